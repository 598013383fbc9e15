//! Comparing what a program claimed and did after each move with what the rules say.

use super::claim::{OutputProfile, ResultAnnouncement, ResultClaim, player_asked};
use crate::grading::fault::{Fault, FaultKind, ProgramAction};
use crate::grading::learning::Protocol;
use crate::grading::playing::{EndState, GameLog, GradingGames, ScreenChange, TurnLog, can_be_won};
use crate::grading::program::RunState;
use crate::rules::{Board, Outcome, Player, Position, Square};

/// What the rules say of a board.
#[derive(Clone, Copy)]
enum BoardStatus {
    Open,
    /// The board is not full, but no line can be made any more.
    TieAhead,
    Won(Player),
    WonOnLastMove(Player),
    Tied,
}

/// What the program does next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ProgramReaction {
    GoesOn,
    Ends,
    /// It ends every game that gets this far, although squares are free.
    RunsOut,
    EndsOneMoveLate,
    /// It crashes, hangs or prints without end.
    Breaks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TurnJudgement {
    Right,
    Wrong(FaultKind),
    Doubtful,
}

/// The one table of what is right after a move. The first row that fits counts.
#[rustfmt::skip]
#[expect(clippy::match_same_arms, reason = "each row of the table stands for itself")]
fn compare(truth: BoardStatus, claim: ResultClaim, next: ProgramReaction) -> TurnJudgement {
    use ResultClaim::{Names, Nothing, Tie, Unclear, Win, WinAndTie};
    use FaultKind as Kind;
    use TurnJudgement::{Doubtful, Right, Wrong};
    use ProgramReaction::{Breaks, Ends, EndsOneMoveLate, GoesOn, RunsOut};
    use BoardStatus::{Open, TieAhead, Tied, Won, WonOnLastMove};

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
pub(super) struct SuspectedFault {
    pub(super) fault: Fault,
    /// The index of the game among those that were played.
    pub(super) game: usize,
    /// Our moves up to it.
    pub(super) moves: Vec<Square>,
}

/// It knows the program's ways from all the games, and judges one at a time.
pub(super) struct GameJudge<'a> {
    protocol: &'a Protocol,
    pub(super) profile: OutputProfile<'a>,
    /// Whether its computer player's moves are usually drawn.
    shows_replies: bool,
    /// The fewest free squares that any game got down to.
    min_free_squares: usize,
}

impl<'a> GameJudge<'a> {
    pub(super) fn new(games: &GradingGames<'a>) -> GameJudge<'a> {
        let protocol = games.subject.protocol;
        let turns = || games.logs.iter().flat_map(|log| &log.turns);
        GameJudge {
            protocol,
            profile: OutputProfile::of(&games.logs, protocol),
            shows_replies: turns()
                .any(|turn| matches!(turn.seen, ScreenChange::Move { reply: Some(_) })),
            min_free_squares: turns().map(|turn| turn.board.empty_count()).min().unwrap_or(0),
        }
    }

    /// The first suspected fault of each kind in one game. `game` is its index.
    pub(super) fn suspects_in(&self, log: &GameLog, game: usize) -> Vec<SuspectedFault> {
        let mut suspects: Vec<SuspectedFault> = Vec::new();
        for (index, turn) in log.turns.iter().enumerate() {
            let goes_on = index < log.middle_turns().len();
            let announcement = self.profile.read(log, turn, goes_on);
            let kinds = if goes_on {
                [
                    self.fault_of_the_board(turn),
                    judge_turn(turn, &announcement, ProgramReaction::GoesOn).fault(),
                ]
            } else {
                [self.judge_ending(log, turn, &announcement).fault(), None]
            };
            for kind in kinds.into_iter().flatten() {
                if suspects.iter().any(|suspect| suspect.fault.kind == kind) {
                    continue;
                }
                let steps = log.steps[..turn.steps].to_vec();
                let end_state = if goes_on { EndState::AsksForMove } else { log.end_state };
                let fault = Fault::new(kind, steps, turn.board, self.action(turn, end_state));
                let fault = Fault { said: announcement.lines.clone(), ..fault };
                let moves = log.turns[..=index].iter().map(|turn| turn.square).collect();
                suspects.push(SuspectedFault { fault, game, moves });
            }
        }
        suspects
    }

    /// A result that names only the loser, in words that we do not know.
    pub(super) fn doubtful_result(&self, log: &GameLog) -> Option<String> {
        let turn = log.turns.last()?;
        let announcement = self.profile.read(log, turn, false);
        let is_doubtful = self.judge_ending(log, turn, &announcement) == TurnJudgement::Doubtful;
        announcement.lines.into_iter().next().filter(|_| is_doubtful)
    }

    fn fault_of_the_board(&self, turn: &TurnLog) -> Option<FaultKind> {
        if turn.seen == ScreenChange::Nothing {
            Some(FaultKind::MoveNotShown)
        } else {
            (!self.protocol.layout.has_lines()).then_some(FaultKind::NoGridLines)
        }
    }

    fn judge_ending(
        &self,
        log: &GameLog,
        turn: &TurnLog,
        announcement: &ResultAnnouncement,
    ) -> TurnJudgement {
        let is_over = turn.board.outcome().is_some();
        let sounds_final = announcement.sounds_final || log.has_restarted;
        let next = match (log.end_state, turn.state) {
            (EndState::OutOfTurn, _) => return TurnJudgement::Wrong(FaultKind::OutOfTurn),
            (EndState::Misplaced, _) => return TurnJudgement::Wrong(FaultKind::MoveMisplaced),
            (EndState::NoReply, _) if self.shows_replies && !sounds_final => {
                return TurnJudgement::Wrong(FaultKind::NoComputerMove);
            }
            (EndState::NoReply | EndState::Unclear, _) => return TurnJudgement::Right,
            (EndState::AsksForMove | EndState::ComputerMovesOn, _) => ProgramReaction::GoesOn,
            (EndState::EndsLate, _) => ProgramReaction::EndsOneMoveLate,
            (EndState::Over, RunState::Flooding | RunState::Hanging) if is_over => {
                ProgramReaction::GoesOn
            }
            (EndState::Over, RunState::Flooding | RunState::Hanging | RunState::Crashed) => {
                ProgramReaction::Breaks
            }
            // It may only have asked for a move in words that we had not heard.
            (EndState::Over, RunState::Waiting) if !is_over && !sounds_final => {
                return TurnJudgement::Right;
            }
            (EndState::Over, _) if self.runs_out_at(&turn.board) => ProgramReaction::RunsOut,
            (EndState::Over, _) => ProgramReaction::Ends,
        };
        let is_right = |board: Board| {
            compare(BoardStatus::of(&board), announcement.claim, next) == TurnJudgement::Right
        };
        if self.unseen_endings(turn).any(is_right) {
            return TurnJudgement::Right;
        }
        judge_turn(turn, announcement, next)
    }

    /// Whether its loop seems to count too few moves. One that ends sooner has some other fault.
    fn runs_out_at(&self, board: &Board) -> bool {
        (1..=3).contains(&self.min_free_squares) && board.empty_count() == self.min_free_squares
    }

    /// How the game may have ended if it played the last square itself, and did not draw it.
    fn unseen_endings(&self, turn: &TurnLog) -> impl Iterator<Item = Board> + use<> {
        let mut boards = vec![turn.board];
        if self.protocol.has_computer && !matches!(turn.seen, ScreenChange::Move { reply: Some(_) })
        {
            boards.extend(turn.board.successors().map(|(_, board)| board));
        }
        boards.into_iter().filter_map(|board| match board.legal_moves()[..] {
            [last] => board.after(last).ok(),
            _ => None,
        })
    }

    fn action(&self, turn: &TurnLog, end_state: EndState) -> ProgramAction {
        match end_state {
            EndState::ComputerMovesOn if self.protocol.has_computer => {
                ProgramAction::MovesForComputer
            }
            EndState::ComputerMovesOn => ProgramAction::PlaysLastSquare,
            EndState::EndsLate => ProgramAction::EndsGameLate,
            EndState::AsksForMove => ProgramAction::AsksForMove(player_asked(turn)),
            _ => turn.state.into(),
        }
    }
}

fn judge_turn(
    turn: &TurnLog,
    announcement: &ResultAnnouncement,
    next: ProgramReaction,
) -> TurnJudgement {
    compare(BoardStatus::of(&turn.board), announcement.claim, next)
}

impl TurnJudgement {
    fn fault(self) -> Option<FaultKind> {
        match self {
            TurnJudgement::Wrong(kind) => Some(kind),
            TurnJudgement::Right | TurnJudgement::Doubtful => None,
        }
    }
}

impl BoardStatus {
    fn of(board: &Board) -> BoardStatus {
        match board.outcome() {
            Some(Outcome::Win(winner)) if board.is_full() => BoardStatus::WonOnLastMove(winner),
            Some(Outcome::Win(winner)) => BoardStatus::Won(winner),
            Some(Outcome::Tie) => BoardStatus::Tied,
            None if can_be_won(board) => BoardStatus::Open,
            None => BoardStatus::TieAhead,
        }
    }
}
