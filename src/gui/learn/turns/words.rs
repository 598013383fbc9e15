//! What the Turns lesson says of each step.

use crate::listings::check::Answer;
use crate::listings::turns::{Deed, Moment, Refusal};
use crate::notation::Language;
use crate::rules::{Outcome, Place, Square};

pub(super) fn status(now: &Moment) -> String {
    match (&now.deed, now.board.outcome()) {
        (Deed::Announce, Some(outcome)) => outcome.to_string(),
        (Deed::LeaveArray { .. }, _) => "Out of bounds".to_owned(),
        _ => format!("{}'s turn", now.player),
    }
}

/// What the class can be asked before this step is explained.
pub(super) fn question(now: &Moment) -> Option<String> {
    Some(match &now.deed {
        _ if now.is_wrong => "What happens here, and what should?".to_owned(),
        Deed::TestNumber { text, .. } => format!("Is \"{text}\" a number?"),
        Deed::TestRange { number, .. } => format!("Does {number} pass this test?"),
        Deed::TestFree { square, .. } => format!("Is {} free?", named(*square)),
        Deed::Check(_) => "What does check return?".to_owned(),
        _ => return None,
    })
}

pub(super) fn sentence(now: &Moment, language: Language) -> String {
    let player = now.player;
    match &now.deed {
        Deed::Display => "Each turn starts by showing the board.".to_owned(),
        Deed::Ask => format!("It asks {player} for a square, and waits for a line."),
        Deed::TestNumber { text, is_number: true } => format!("\"{text}\" is a number."),
        Deed::TestNumber { text, .. } => {
            format!("\"{text}\" is not plain digits, so it is refused.")
        }
        Deed::TestRange { number: number @ 1..=9, .. } => format!("{number} is from 1 to 9."),
        Deed::TestRange { number, passes: true } => {
            format!("{number} is not above 9, so it passes.")
        }
        Deed::TestRange { number, .. } => format!("{number} is not from 1 to 9."),
        Deed::TestFree { square, is_free: true } => format!("{} is free.", named(*square)),
        Deed::TestFree { square, .. } => format!("{} is taken.", named(*square)),
        Deed::LeaveArray { .. } => mistake(now, language),
        Deed::Refuse(_) => format!("It says why, and asks {player} again. No turn is lost."),
        Deed::Place(square) => format!("Only now does {player} go on {square}."),
        Deed::Check(outcome) => {
            let (answer, meaning) = match outcome {
                None => (Answer::NotOver, "the game goes on"),
                Some(Outcome::Tie) => (Answer::Tie, "the game is over"),
                Some(Outcome::Win(_)) => (Answer::Win, "the game is over"),
            };
            format!("check returns {}, so {meaning}.", answer.written_in(language))
        }
        Deed::Announce => "It says the result, and stops.".to_owned(),
        Deed::Switch => format!("The turn passes from {player} to {}.", player.opponent()),
    }
}

/// What a bug does at this step.
pub(super) fn mistake(now: &Moment, language: Language) -> String {
    let player = now.player;
    match (&now.deed, language) {
        (Deed::Place(square), _) => format!("{player} takes {square}"),
        (Deed::Refuse(Refusal::Taken), _) => format!("{player} loses the turn"),
        // C++ does not test an index, so anything may happen.
        (_, Language::Cpp) => "It leaves the array".to_owned(),
        _ => "It crashes".to_owned(),
    }
}

/// "Center (5)": the board shows numbers, and the other lessons use names.
fn named(square: Square) -> String {
    format!("{square} ({})", square.index() + 1)
}
