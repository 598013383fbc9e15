//! A common bug that no single reply shows: a refused move uses up one of the nine turns.

use crate::grading::findings::Fault;
use crate::grading::playing::{Seen, Sitting, Subject};
use crate::grading::program::{Halt, Patience};

/// The inputs of the first eight moves of a game that the ninth wins.
const EIGHT_MOVES: [usize; 8] = [0, 4, 8, 1, 7, 6, 2, 3];

/// For a game between two people, in which a taken square is refused.
pub(super) fn fault(subject: Subject) -> Result<Option<Fault>, Halt> {
    let is_suspect = early_end(subject, true, Patience::Usual)?.is_some();
    // It must go on without the bad move, or the bad move is not the cause.
    if !is_suspect || early_end(subject, false, Patience::Careful)?.is_some() {
        return Ok(None);
    }
    early_end(subject, true, Patience::Careful)
}

fn early_end(
    subject: Subject,
    has_bad_move: bool,
    patience: Patience,
) -> Result<Option<Fault>, Halt> {
    let mut sitting = Sitting::open(subject, patience)?;
    for (turn, input) in EIGHT_MOVES.into_iter().enumerate() {
        let square = subject.manner.keys[input];
        let mut seen = sitting.type_move(square)?;
        if seen == Seen::Nothing && turn == 1 {
            // After a refusal, some programs wait for a key without a word.
            seen = sitting.type_move(square)?;
        }
        let is_last = turn + 1 == EIGHT_MOVES.len();
        let goes_on = matches!(seen, Seen::Move { .. }) && sitting.talk.is_waiting();
        if !goes_on && !is_last {
            return Ok(None);
        }
        sitting.accept(square, seen);
        if has_bad_move && turn == 0 {
            sitting.type_move(square)?;
        }
    }
    if sitting.asks_for_move() && !sitting.shows_a_new_board() {
        return Ok(None);
    }
    Ok(Some(Fault {
        expected: "the game goes on, since the last square makes a line".to_owned(),
        got: "ends a move early, having counted the move that it refused".to_owned(),
        steps: sitting.talk.steps,
        is_serious: false,
    }))
}
