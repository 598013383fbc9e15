//! Comparing what a program claimed and did after each move with what the rules say.

use super::claim::{Announcement, Claim, OutputProfile};
use super::winner::player_asked;
use crate::grading::fault::{Action, Fault, FaultKind};
use crate::grading::learning::Manner;
use crate::grading::playing::{Games, Seen, Sequel, Trial, Turn, can_be_won};
use crate::grading::program::State;
use crate::rules::{Board, Outcome, Player, Position, Square};

/// What the rules say of a board.
#[derive(Clone, Copy)]
enum Truth {
    Open,
    /// The board is not full, but no line can be made any more.
    TieAhead,
    Won(Player),
    WonOnLastMove(Player),
    Tied,
}

/// What the program does next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    GoesOn,
    Ends,
    /// It ends every game that gets this far, although squares are free.
    RunsOut,
    EndsOneMoveLate,
    /// It crashes, hangs or prints without end.
    Breaks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Judgement {
    Right,
    Wrong(FaultKind),
    Doubtful,
}

/// The one table of what is right after a move. The first row that fits counts.
#[rustfmt::skip]
#[expect(clippy::match_same_arms, reason = "each row of the table stands for itself")]
fn compare(truth: Truth, claim: Claim, next: Next) -> Judgement {
    use Claim::{Names, Nothing, Tie, Unclear, Win, WinAndTie};
    use FaultKind as Kind;
    use Judgement::{Doubtful, Right, Wrong};
    use Next::{Breaks, Ends, EndsOneMoveLate, GoesOn, RunsOut};
    use Truth::{Open, TieAhead, Tied, Won, WonOnLastMove};

    match (truth, claim, next) {
        (Open | TieAhead, Nothing | Unclear,   GoesOn)  => Right,
        (Open | TieAhead, Nothing | Unclear,   Breaks)  => Wrong(Kind::BreaksMidGame),
        (TieAhead,        Nothing | Unclear | Tie, _)   => Right,
        (Open,            Tie | Unclear,       _)       => Wrong(Kind::EarlyTie),
        (Open | TieAhead, _,                   RunsOut) => Wrong(Kind::EarlyTie),
        (Open | TieAhead, _,                   _)       => Wrong(Kind::FalseWin),

        (Won(_),           Nothing,         GoesOn)          => Wrong(Kind::MissedLine),
        (Won(_),           Nothing,         EndsOneMoveLate) => Wrong(Kind::LateWin),
        (WonOnLastMove(_), Tie | WinAndTie, _)               => Wrong(Kind::LastMoveTie),
        (WonOnLastMove(_), Nothing,         _)               => Wrong(Kind::LastMoveMissed),
        (Tied,             Nothing,         _)               => Wrong(Kind::NoTie),
        (_,                _,               GoesOn | EndsOneMoveLate) => Wrong(Kind::PlaysOn),

        (Won(_), Nothing,         _) => Wrong(Kind::NoResult),
        (Won(_), Tie | WinAndTie, _) => Wrong(Kind::WinCalledTie),
        (Won(winner) | WonOnLastMove(winner), Win(Some(named)), _) if named != winner
                                     => Wrong(Kind::WrongWinner),
        (Won(winner) | WonOnLastMove(winner), Names(named), _) if named != winner
                                     => Doubtful,
        (Won(_) | WonOnLastMove(_), Win(_) | Names(_) | Unclear, Ends | RunsOut | Breaks) => Right,

        (Tied, Win(_) | Names(_) | WinAndTie, _) => Wrong(Kind::TieCalledWin),
        (Tied, Tie | Unclear,                 _) => Right,
    }
}

/// What seems to be a fault. It is reported only if it can be repeated.
#[derive(Clone)]
pub(super) struct Case {
    pub(super) fault: Fault,
    /// The index of the game among those that were played.
    pub(super) game: usize,
    /// Our moves up to it.
    pub(super) moves: Vec<Square>,
}

/// It knows the program's ways from all the games, and judges one at a time.
pub(super) struct Judge<'a> {
    manner: &'a Manner,
    pub(super) profile: OutputProfile<'a>,
    /// Whether its computer player's moves are usually drawn.
    shows_replies: bool,
    /// The fewest free squares that any game got down to.
    min_free_squares: usize,
}

impl<'a> Judge<'a> {
    pub(super) fn new(games: &Games<'a>) -> Judge<'a> {
        let manner = games.subject.manner;
        let turns = || games.trials.iter().flat_map(|trial| &trial.turns);
        Judge {
            manner,
            profile: OutputProfile::of(&games.trials, manner),
            shows_replies: turns().any(|turn| matches!(turn.seen, Seen::Move { reply: Some(_) })),
            min_free_squares: turns().map(|turn| turn.board.empty_count()).min().unwrap_or(0),
        }
    }

    /// The first case of each kind of fault in one game. `game` is its index.
    pub(super) fn cases_in(&self, trial: &Trial, game: usize) -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        for (index, turn) in trial.turns.iter().enumerate() {
            let goes_on = index < trial.middle_turns().len();
            let announcement = self.profile.read(trial, turn, goes_on);
            let kinds = if goes_on {
                [
                    self.fault_of_the_board(turn),
                    judge_turn(turn, &announcement, Next::GoesOn).fault(),
                ]
            } else {
                [self.judge_ending(trial, turn, &announcement).fault(), None]
            };
            for kind in kinds.into_iter().flatten() {
                if cases.iter().any(|case| case.fault.kind == kind) {
                    continue;
                }
                let steps = trial.steps[..turn.steps].to_vec();
                let sequel = if goes_on { Sequel::AsksForMove } else { trial.sequel };
                let fault = Fault::new(kind, steps, turn.board, self.action(turn, sequel));
                let fault = Fault { said: announcement.lines.clone(), ..fault };
                let moves = trial.turns[..=index].iter().map(|turn| turn.square).collect();
                cases.push(Case { fault, game, moves });
            }
        }
        cases
    }

    /// A result that names only the loser, in words that we do not know.
    pub(super) fn doubtful_result(&self, trial: &Trial) -> Option<String> {
        let turn = trial.turns.last()?;
        let announcement = self.profile.read(trial, turn, false);
        let is_doubtful = self.judge_ending(trial, turn, &announcement) == Judgement::Doubtful;
        announcement.lines.into_iter().next().filter(|_| is_doubtful)
    }

    fn fault_of_the_board(&self, turn: &Turn) -> Option<FaultKind> {
        if turn.seen == Seen::Nothing {
            Some(FaultKind::MoveNotShown)
        } else {
            (!self.manner.layout.has_lines()).then_some(FaultKind::NoGridLines)
        }
    }

    fn judge_ending(&self, trial: &Trial, turn: &Turn, announcement: &Announcement) -> Judgement {
        let is_over = turn.board.outcome().is_some();
        let sounds_final = announcement.sounds_final || trial.has_restarted;
        let next = match (trial.sequel, turn.state) {
            (Sequel::OutOfTurn, _) => return Judgement::Wrong(FaultKind::OutOfTurn),
            (Sequel::Misplaced, _) => return Judgement::Wrong(FaultKind::MoveMisplaced),
            (Sequel::NoReply, _) if self.shows_replies && !sounds_final => {
                return Judgement::Wrong(FaultKind::NoComputerMove);
            }
            (Sequel::NoReply | Sequel::Unclear, _) => return Judgement::Right,
            (Sequel::AsksForMove | Sequel::ComputerMovesOn, _) => Next::GoesOn,
            (Sequel::EndsLate, _) => Next::EndsOneMoveLate,
            (Sequel::Over, State::Flooding | State::Hanging) if is_over => Next::GoesOn,
            (Sequel::Over, State::Flooding | State::Hanging | State::Crashed) => Next::Breaks,
            // It may only have asked for a move in words that we had not heard.
            (Sequel::Over, State::Waiting) if !is_over && !sounds_final => return Judgement::Right,
            (Sequel::Over, _) if self.runs_out_at(&turn.board) => Next::RunsOut,
            (Sequel::Over, _) => Next::Ends,
        };
        let is_right =
            |board: Board| compare(Truth::of(&board), announcement.claim, next) == Judgement::Right;
        if self.unseen_endings(turn).any(is_right) {
            return Judgement::Right;
        }
        judge_turn(turn, announcement, next)
    }

    /// Whether its loop seems to count too few moves. One that ends sooner has some other fault.
    fn runs_out_at(&self, board: &Board) -> bool {
        (1..=3).contains(&self.min_free_squares) && board.empty_count() == self.min_free_squares
    }

    /// How the game may have ended if it played the last square itself, and did not draw it.
    fn unseen_endings(&self, turn: &Turn) -> impl Iterator<Item = Board> + use<> {
        let mut boards = vec![turn.board];
        if self.manner.has_computer && !matches!(turn.seen, Seen::Move { reply: Some(_) }) {
            boards.extend(turn.board.successors().map(|(_, board)| board));
        }
        boards.into_iter().filter_map(|board| match board.legal_moves()[..] {
            [last] => board.after(last).ok(),
            _ => None,
        })
    }

    fn action(&self, turn: &Turn, sequel: Sequel) -> Action {
        match sequel {
            Sequel::ComputerMovesOn if self.manner.has_computer => Action::MovesForComputer,
            Sequel::ComputerMovesOn => Action::PlaysLastSquare,
            Sequel::EndsLate => Action::EndsGameLate,
            Sequel::AsksForMove => Action::AsksForMove(player_asked(turn)),
            _ => turn.state.into(),
        }
    }
}

fn judge_turn(turn: &Turn, announcement: &Announcement, next: Next) -> Judgement {
    compare(Truth::of(&turn.board), announcement.claim, next)
}

impl Judgement {
    fn fault(self) -> Option<FaultKind> {
        match self {
            Judgement::Wrong(kind) => Some(kind),
            Judgement::Right | Judgement::Doubtful => None,
        }
    }
}

impl Truth {
    fn of(board: &Board) -> Truth {
        match board.outcome() {
            Some(Outcome::Win(winner)) if board.is_full() => Truth::WonOnLastMove(winner),
            Some(Outcome::Win(winner)) => Truth::Won(winner),
            Some(Outcome::Tie) => Truth::Tied,
            None if can_be_won(board) => Truth::Open,
            None => Truth::TieAhead,
        }
    }
}
