//! A board held in nine variables with compass names, as the Array lesson writes it for C++.

use regex::regex;

use crate::rules::{Place, Square};

/// The plain form of the board, if each square is given a value exactly once.
pub(super) fn plain_form(text: &str) -> Option<String> {
    let assignments = regex!(r"(\w+) *= *(\w+) *[;,]").captures_iter(text);
    let assignments: Vec<_> = assignments.map(|found| found.extract().1).collect();
    let letter_of = |square: Square| {
        let is_named = |[name, _]: &&[&str; 2]| {
            name.replace('_', "").eq_ignore_ascii_case(&square.to_string().replace(' ', ""))
        };
        let [[_, value]] = assignments.iter().filter(is_named).collect::<Vec<_>>()[..] else {
            return None;
        };
        ["X", "O", "EMPTY"].contains(value).then(|| value.replace("EMPTY", "."))
    };
    Square::all().map(letter_of).collect()
}
