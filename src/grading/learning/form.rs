//! The form of a move: what is typed for each of the nine squares.
//!
//! A form has one field of nine choices, as `{1-9}`, or two fields of three, as `{A-C}{1-3}`. It
//! does not say which input is which square. That is learned from the program.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use crate::grading::words::says;

/// In a form, this starts a new line.
const ENTER: &str = "{enter}";

/// The forms that we try, the most common first.
const KNOWN: [&str; 33] = [
    "{1-9}",
    "{0-8}",
    "{1-3} {1-3}",
    "{0-2} {0-2}",
    "{1-3}{enter}{1-3}",
    "{0-2}{enter}{0-2}",
    "{1-3},{1-3}",
    "{0-2},{0-2}",
    "{A-C}{1-3}",
    "{a-c}{1-3}",
    "{1-3}{1-3}",
    "{0-2}{0-2}",
    "{1-3}{A-C}",
    "{1-3}{a-c}",
    "{top|mid|low}-{L|M|R}",
    "{A-C}{enter}{1-3}",
    "{a-c}{enter}{1-3}",
    "{1-3}{enter}{A-C}",
    "{1-3}{enter}{a-c}",
    "{1-3}, {1-3}",
    "{0-2}, {0-2}",
    "{A-C} {1-3}",
    "{a-c} {1-3}",
    "{A-C}{0-2}",
    "{a-c}{0-2}",
    "{a-i}",
    "{A-I}",
    "{NW|N|NE|W|C|E|SW|S|SE}",
    "{nw|n|ne|w|c|e|sw|s|se}",
    "{T|M|B}{L|M|R}",
    "{top|middle|bottom} {left|middle|right}",
    "({1-3},{1-3})",
    "({0-2},{0-2})",
];

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Form {
    pattern: String,
    /// The text before, between and after the fields.
    between: Vec<String>,
    fields: Vec<Vec<String>>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a move has one field of nine choices or two of three, such as {{1-9}}, {{A-C}}{{1-3}}, \
     {{0-2}}{{enter}}{{0-2}} or {{top|mid|low}}-{{L|M|R}}"
)]
pub(crate) struct BadForm;

impl FromStr for Form {
    type Err = BadForm;

    fn from_str(pattern: &str) -> Result<Form, BadForm> {
        let with_lines = pattern.replace(ENTER, "\n");
        let mut between = Vec::new();
        let mut fields = Vec::new();
        let mut rest = with_lines.as_str();
        while let Some((before, after)) = rest.split_once('{') {
            let (field, after) = after.split_once('}').ok_or(BadForm)?;
            between.push(before.to_owned());
            fields.push(choices(field));
            rest = after;
        }
        between.push(rest.to_owned());
        match fields.iter().map(Vec::len).collect::<Vec<_>>()[..] {
            [9] | [3, 3] => Ok(Form { pattern: pattern.to_owned(), between, fields }),
            _ => Err(BadForm),
        }
    }
}

/// The choices of `a-c` or of `top|mid|low`.
fn choices(field: &str) -> Vec<String> {
    match *field.as_bytes() {
        [first, b'-', last] => (first..=last).map(|byte| char::from(byte).to_string()).collect(),
        _ => field.split('|').map(str::to_owned).collect(),
    }
}

impl TryFrom<String> for Form {
    type Error = BadForm;

    fn try_from(pattern: String) -> Result<Form, BadForm> {
        pattern.parse()
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pattern.fmt(f)
    }
}

impl Form {
    /// The known forms, those that suit what the program has printed first.
    pub(super) fn likely_after(screen: &str, prompt: &str) -> Vec<Form> {
        let asks_row = says!(prompt, r"\brow");
        let asks_column = says!(prompt, r"\bcol");
        let wants_two_lines = asks_row != asks_column;
        let wants_two_fields = asks_row || asks_column || says!(prompt, r"coordinate|\bx[ ,/]+y\b");
        let counts_from_zero = says!(screen, r"\b0\b");
        let mut forms: Vec<Form> = KNOWN.iter().flat_map(|pattern| pattern.parse()).collect();
        forms.sort_by_key(|form| {
            let misfits = [
                wants_two_fields && form.fields.len() == 1,
                wants_two_lines && !form.pattern.contains(ENTER),
                counts_from_zero != form.pattern.contains('0'),
            ];
            misfits.into_iter().filter(|&misfit| misfit).count()
        });
        forms
    }

    /// The lines to type for one of the nine inputs.
    pub(in crate::grading) fn lines(&self, input: usize) -> Vec<String> {
        self.filled(&self.values(input))
    }

    /// The input, but with a number or a letter that is just too high or too low.
    pub(in crate::grading) fn out_of_range(&self, input: usize) -> Vec<Vec<String>> {
        let mut moves = Vec::new();
        for (index, field) in self.fields.iter().enumerate() {
            for value in values_beyond(field) {
                moves.push(self.filled_but(input, index, &value));
            }
        }
        if moves.is_empty() {
            moves.push(vec!["10".to_owned()]);
        }
        moves
    }

    /// Letters and an empty line, as a whole move and in each field of the input. The letter is
    /// none that programs take for quit, help or a row.
    pub(in crate::grading) fn nonsense(&self, input: usize) -> Vec<Vec<String>> {
        let mut moves = vec![vec!["zzz".to_owned()], vec![String::new()]];
        if self.fields.len() > 1 {
            moves.extend((0..self.fields.len()).map(|index| self.filled_but(input, index, "z")));
        }
        // Some programs judge nothing until they have both lines.
        if let [_, second] = &self.lines(input)[..] {
            moves[0].push(second.clone());
            moves[1].push(second.clone());
        }
        moves
    }

    fn values(&self, input: usize) -> Vec<&str> {
        match &self.fields[..] {
            [first, second] => vec![&first[input / 3], &second[input % 3]],
            fields => fields.iter().map(|field| field[input].as_str()).collect(),
        }
    }

    fn filled_but(&self, input: usize, field: usize, value: &str) -> Vec<String> {
        let mut values = self.values(input);
        values[field] = value;
        self.filled(&values)
    }

    fn filled(&self, values: &[&str]) -> Vec<String> {
        let mut text = self.between[0].clone();
        for (value, after) in values.iter().zip(&self.between[1..]) {
            text += value;
            text += after;
        }
        text.split('\n').map(str::to_owned).collect()
    }
}

/// For `1-3`, these are 4, 0 and -1. For `a-c` there is only d, and for words nothing.
fn values_beyond(field: &[String]) -> Vec<String> {
    let numbers: Vec<i64> =
        field.iter().flat_map(|value| value.parse::<i32>()).map(i64::from).collect();
    if let (Some(lowest), Some(highest)) = (numbers.iter().min(), numbers.iter().max()) {
        let mut values = vec![highest + 1, lowest - 1, (lowest - 1).min(-1)];
        values.dedup();
        return values.iter().map(i64::to_string).collect();
    }
    match field.last().map(String::as_bytes) {
        Some(&[last @ (b'c' | b'C' | b'i' | b'I')]) => vec![char::from(last + 1).to_string()],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_known_form_has_nine_different_inputs() {
        for pattern in KNOWN {
            let form: Form = pattern.parse().unwrap();
            let inputs: std::collections::HashSet<_> = (0..9).map(|n| form.lines(n)).collect();
            assert_eq!(inputs.len(), 9, "{pattern}");
        }
    }

    #[test]
    fn a_form_gives_good_and_bad_moves() {
        let form: Form = "{A-C}{enter}{1-3}".parse().unwrap();
        assert_eq!(form.lines(5), ["B", "3"]);
        assert_eq!(form.out_of_range(0), [["D", "1"], ["A", "4"], ["A", "0"], ["A", "-1"]]);
    }

    #[test]
    fn a_form_without_nine_inputs_is_refused() {
        for pattern in ["", "1-9", "{1-8}", "{1-3}", "{1-9", "{9-1}", "{1-3}{1-3}{1-3}"] {
            assert_eq!(pattern.parse::<Form>(), Err(BadForm), "{pattern}");
        }
    }
}
