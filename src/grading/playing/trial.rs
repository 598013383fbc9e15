//! One game from start to end, and the record of it that is judged.

use super::sitting::{BadMove, ExtraMove, Seen, Sitting, Subject};
use crate::grading::lexicon::Word;
use crate::grading::program::{Halt, Patience, State};
use crate::grading::talk::Step;
use crate::rules::{Board, Outcome, Player, Position, Square};

/// How often a program that draws lots is started until the right side begins.
const MAX_DRAWS: usize = 8;

pub(crate) struct Trial {
    /// What it said before our first move.
    pub(crate) opening: Vec<String>,
    /// The moves of both sides.
    pub(crate) moves: Vec<Square>,
    pub(crate) turns: Vec<Turn>,
    pub(crate) sequel: Sequel,
    /// A further move of ours landed on a new board.
    pub(crate) has_restarted: bool,
    pub(crate) steps: Vec<Step>,
}

/// A game in which we move for both sides.
pub(crate) struct Script<'a> {
    /// Who begins, if the program allows.
    pub(crate) first: Player,
    pub(crate) moves: &'a [Square],
    /// A move to be refused, and the index of the good move that it comes before.
    pub(crate) bad_move: Option<(usize, BadMove)>,
}

/// One move of ours, and the program's reply.
pub(crate) struct Turn {
    pub(crate) square: Square,
    /// The board as the rules have it, after any move of the computer's.
    pub(crate) board: Board,
    pub(crate) seen: Seen,
    /// The lines that are no part of a board.
    pub(crate) text: Vec<String>,
    pub(crate) state: State,
    /// The number of steps up to its end.
    pub(crate) steps: usize,
}

/// What came after the last turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    /// The program treats the game as over.
    Over,
    AsksForMove,
    /// It asks for one more move, and then ends the game.
    EndsLate,
    /// Its computer player moved after the end.
    ComputerMovesOn,
    /// Its computer player left a turn out.
    NoReply,
    OutOfTurn,
    /// Our move did not appear on its square.
    Misplaced,
    /// We lost track of the game.
    Unclear,
}

impl Trial {
    /// Plays until the game ends, or `choose` has no move.
    pub(super) fn play(
        subject: Subject,
        patience: Patience,
        bad_move: Option<(usize, BadMove)>,
        mut choose: impl FnMut(&Board) -> Option<Square>,
    ) -> Result<Trial, Halt> {
        let mut sitting = Sitting::open(subject, patience)?;
        let opening = sitting.text();
        let mut turns = Vec::new();
        let sequel = loop {
            if !sitting.talk.is_waiting() {
                break Sequel::Over;
            }
            let next =
                if sitting.board.outcome().is_none() { choose(&sitting.board) } else { None };
            let Some(square) = next else {
                break match sitting.try_extra_move()? {
                    ExtraMove::Refused => Sequel::Over,
                    ExtraMove::TakenAsTheLast if sitting.board.outcome().is_some() => {
                        Sequel::EndsLate
                    }
                    ExtraMove::Taken | ExtraMove::TakenAsTheLast => Sequel::AsksForMove,
                };
            };
            let bad = bad_move.filter(|&(turn, _)| turn == turns.len()).map(|(_, bad)| bad);
            if let Some(sequel) = take_turn(subject, &mut sitting, square, bad, &mut turns)? {
                break sequel;
            }
        };
        let Sitting { moves, has_restarted, talk, .. } = sitting;
        Ok(Trial { opening, moves, turns, sequel, has_restarted, steps: talk.steps })
    }

    pub(crate) fn script(
        subject: Subject,
        patience: Patience,
        script: &Script,
    ) -> Result<Trial, Halt> {
        let &Script { first, moves, bad_move } = script;
        let mut draws = 0;
        loop {
            draws += 1;
            let is_last_draw = draws == MAX_DRAWS;
            let mut moves = moves.iter().copied();
            let choose = |board: &Board| {
                moves
                    .next()
                    .filter(|_| board.first() == first || board.empty_count() == 9 || is_last_draw)
            };
            let trial = Trial::play(subject, patience, bad_move, choose)?;
            if is_last_draw || trial.turns.is_empty() || trial.board().first() == first {
                return Ok(trial);
            }
        }
    }

    /// Whether each move was seen as the rules have it.
    pub(crate) fn was_followed(&self) -> bool {
        !matches!(self.sequel, Sequel::Unclear | Sequel::OutOfTurn | Sequel::Misplaced)
    }

    /// Whether it ended as a tie. A program may call one as soon as no line can be made.
    pub(crate) fn is_tie(&self) -> bool {
        let board = self.board();
        (board.is_full() || self.sequel == Sequel::Over) && !can_be_won(&board)
    }

    /// The board at the end.
    pub(crate) fn board(&self) -> Board {
        self.turns.last().map(|turn| turn.board).unwrap_or_default()
    }

    /// The turns after which the game went on, by the rules and in the program.
    pub(crate) fn middle_turns(&self) -> &[Turn] {
        let goes_on = self.sequel == Sequel::AsksForMove && self.board().outcome().is_none();
        &self.turns[..self.turns.len().saturating_sub(usize::from(!goes_on))]
    }
}

impl Turn {
    pub(crate) fn mover(&self) -> Option<Player> {
        self.board.mark_at(self.square)
    }
}

/// Whether any legal moves from here make a line.
pub(crate) fn can_be_won(board: &Board) -> bool {
    matches!(board.outcome(), Some(Outcome::Win(_)))
        || board.successors().any(|(_, next)| can_be_won(&next))
}

/// Plays one move, after the bad one if there is one. Returns the sequel if no other can follow.
fn take_turn(
    subject: Subject,
    sitting: &mut Sitting,
    square: Square,
    bad: Option<BadMove>,
    turns: &mut Vec<Turn>,
) -> Result<Option<Sequel>, Halt> {
    let was_asked = turns.is_empty() || sitting.asks_for_move();
    let bad_lines = bad.and_then(|bad| sitting.lines_of(bad, subject.manner.input_for(square)));
    let bad_lines = bad_lines.filter(|_| was_asked);
    if let Some(lines) = &bad_lines {
        sitting.type_bad_move(lines)?;
    }
    let mut seen = sitting.type_move(square)?;
    if bad_lines.is_some() {
        // After a refusal, some programs wait for a key without a word.
        if seen == Seen::Nothing && sitting.asks_for_move() {
            seen = sitting.type_move(square)?;
        }
        let has_ended = seen == Seen::Nothing && !sitting.talk.is_waiting();
        if !has_ended && !matches!(seen, Seen::Move { .. }) {
            return Ok(Some(Sequel::Unclear));
        }
    }
    let is_last = sitting.board.after(square).is_ok_and(|board| board.outcome().is_some());
    match seen {
        Seen::Move { .. } => {}
        // Our move went to a new game, or to some question that follows a game.
        Seen::NewGame => return Ok(Some(Sequel::Over)),
        _ if !was_asked => return Ok(Some(Sequel::Over)),
        // A last board may be drawn in its own way, with the line picked out.
        Seen::Unreadable | Seen::OutOfTurn if is_last => seen = Seen::Nothing,
        Seen::Unreadable | Seen::OutOfTurn | Seen::Nothing => {}
    }
    sitting.accept(square, seen);
    let sequel = match seen {
        Seen::Nothing | Seen::Unreadable if subject.manner.faulty_square == Some(square) => {
            Some(if is_last { Sequel::Unclear } else { Sequel::Misplaced })
        }
        Seen::Unreadable => Some(Sequel::Unclear),
        Seen::OutOfTurn => Some(Sequel::OutOfTurn),
        Seen::Move { reply: Some(_) } => is_last.then_some(Sequel::ComputerMovesOn),
        _ if subject.manner.has_computer && !is_last => without_reply(sitting, seen),
        _ => None,
    };
    let (state, steps) = (sitting.talk.reply.state, sitting.talk.steps.len());
    turns.push(Turn { square, board: sitting.board, seen, text: sitting.text(), state, steps });
    Ok(sequel)
}

/// It was the computer's turn, and no move of its own is on the screen.
fn without_reply(sitting: &mut Sitting, seen: Seen) -> Option<Sequel> {
    let last_moves =
        sitting.board.successors().filter_map(|(s, board)| Some((s, board.outcome()?)));
    let claims_win = sitting.text().iter().any(|line| Word::ComputerWins.is_in(line));
    // Many programs do not draw the last move.
    match last_moves.collect::<Vec<_>>()[..] {
        [(square, outcome)] if claims_win || outcome == Outcome::Tie => {
            sitting.record(square);
            None
        }
        [] if !sitting.asks_for_move() => Some(Sequel::Over),
        [] if seen != Seen::Nothing => Some(Sequel::NoReply),
        _ => Some(Sequel::Unclear),
    }
}
