//! A board held in nine variables with compass names, as the Array lesson writes it for C++.

use std::sync::LazyLock;

use regex::Regex;

use crate::rules::{Place, Square};

/// The plain form of the board, if each square is given a value exactly once.
pub(super) fn plain_form(text: &str) -> Option<String> {
    static ASSIGNMENT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\w+) *= *(\w+) *[;,]").expect("the pattern is valid"));
    let assignments: Vec<_> =
        ASSIGNMENT.captures_iter(text).map(|found| found.extract().1).collect();
    let letter_of = |square: Square| {
        let is_named = |[name, _]: &&[&str; 2]| {
            name.replace('_', "").eq_ignore_ascii_case(&square.to_string().replace(' ', ""))
        };
        match assignments.iter().filter(is_named).collect::<Vec<_>>()[..] {
            [[_, "X"]] => Some('X'),
            [[_, "O"]] => Some('O'),
            [[_, "EMPTY"]] => Some('.'),
            _ => None,
        }
    };
    Square::all().map(letter_of).collect()
}
