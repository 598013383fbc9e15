//! What the Check lesson says of each step.

use super::view::View;
use crate::listings::check::{Answer, Test};
use crate::notation::Language;
use crate::rules::{LINES, Place, Position};

/// "the top row" on 3x3, and "this line" on the cube.
pub(super) fn name_of<M: Place>(line: &[M]) -> String {
    let is_same = |named: &&crate::rules::Line| {
        line.len() == named.squares.len()
            && named
                .squares
                .iter()
                .all(|square| line.iter().any(|place| place.index() == square.index()))
    };
    LINES.iter().find(is_same).map_or("this line".to_owned(), ToString::to_string)
}

pub(super) fn question<P: Position>(view: &View<P>) -> String {
    match view.line() {
        _ if view.is_returning() => "So what does the function return?".to_owned(),
        Some(line) => format!("Does anybody win on {}?", name_of(line)),
        None => "Is the board full, and when should we ask that?".to_owned(),
    }
}

pub(super) fn sentence<P: Position>(view: &View<P>, language: Language) -> String {
    if view.is_returning() {
        let answer = view.call.answer();
        let reason = match answer {
            Answer::Win => " at once, and looks no further",
            Answer::Tie => ": the board is full, with no line",
            Answer::NotOver => ": the game is not over",
        };
        return format!("It returns {}{reason}.", answer.written_in(language));
    }
    let test = &view.call.tests[view.step];
    let Some(line) = &test.line else {
        let words = match (test.is_true, view.step == 0) {
            (true, true) => "The board is full, so no line is ever looked at.",
            (false, true) => "The board is not full, so it goes on to the lines.",
            (true, false) => {
                "The board is full. We ask this last, since the last move could have won."
            }
            (false, false) => "The board is not full, so it is no tie.",
        };
        return words.to_owned();
    };
    let name = name_of(line);
    match (view.position.mark_at(line[0]), test.is_true) {
        (Some(owner), true) => format!("All of {name} holds {owner}, so {owner} has won."),
        (None, true) => format!("All of {name} is empty, and that passes for a win."),
        _ if is_blank(&view.position, line) => "They are equal, but blanks are no win.".to_owned(),
        _ => format!("The marks on {name} differ, so nobody wins there."),
    }
}

/// A word or two for the table.
pub(super) fn verdict<P: Position>(position: &P, test: &Test<P::Move>) -> &'static str {
    match &test.line {
        None if test.is_true => "yes",
        None => "no",
        Some(_) if test.is_true => "a win",
        Some(line) if is_blank(position, line) => "all empty",
        Some(_) => "not equal",
    }
}

fn is_blank<P: Position>(position: &P, line: &[P::Move]) -> bool {
    line.iter().all(|&place| position.mark_at(place).is_none())
}
