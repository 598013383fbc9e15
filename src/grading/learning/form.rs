//! The form of a move: what is typed for each of the nine squares.
//!
//! A form has one field of nine choices, as `{1-9}`, or two fields of three, as `{A-C}{1-3}`. It
//! does not say which input is which square. That is learned from the program.

use std::str::FromStr;

use regex::regex;
use serde::Deserialize;

use super::layout::has_a_word;
use super::questions::offered_words;
use crate::grading::lexicon::{self, Keyword};
use crate::grading::program::ProgramReply;
use crate::words::{Message, msg};

/// In a form, this starts a new line.
const ENTER: &str = "{enter}";

/// The forms that we try, the most common first.
const KNOWN: [&str; 37] = [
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
    "{A-C}{enter}{0-2}",
    "{a-c}{enter}{0-2}",
    "{0-2}{enter}{A-C}",
    "{0-2}{enter}{a-c}",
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
pub(crate) struct MoveForm {
    pattern: String,
    /// The text before, between and after the fields.
    between: Vec<String>,
    fields: Vec<Vec<String>>,
}

impl FromStr for MoveForm {
    type Err = Message;

    fn from_str(pattern: &str) -> Result<MoveForm, Message> {
        let with_lines = pattern.replace(ENTER, "\n");
        let mut between = Vec::new();
        let mut fields = Vec::new();
        let mut rest = with_lines.as_str();
        while let Some((before, after)) = rest.split_once('{') {
            let (field, after) = after.split_once('}').ok_or_else(bad_move_form)?;
            between.push(before.to_owned());
            fields.push(choices(field));
            rest = after;
        }
        between.push(rest.to_owned());
        match fields.iter().map(Vec::len).collect::<Vec<_>>()[..] {
            [9] | [3, 3] => Ok(MoveForm { pattern: pattern.to_owned(), between, fields }),
            _ => Err(bad_move_form()),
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

impl TryFrom<String> for MoveForm {
    type Error = Message;

    fn try_from(pattern: String) -> Result<MoveForm, Message> {
        pattern.parse()
    }
}

impl MoveForm {
    /// The forms that are worth trying at this screen, those that suit it best first.
    pub(super) fn likely_on(screen: &ProgramReply) -> Vec<MoveForm> {
        let (text, prompt) = (screen.text(), lexicon::prompt(&screen.lines));
        let (asks_row, asks_column) = (Keyword::Row.is_in(prompt), Keyword::Column.is_in(prompt));
        let wants_two_lines = asks_row != asks_column;
        let wants_two_fields =
            asks_row || asks_column || regex!(r"(?i)co+rd[ie]na|\bx[ ,/]+y\b").is_match(prompt);
        let counts_from_zero = regex!(r"(?-u:\b0\b)").is_match(&text);
        let shows_letters = regex!(r"(?i)\b(b|c|[a-c][0-3]|[0-3][a-c])\b").is_match(&text);
        let known = KNOWN.into_iter().map(str::to_owned).chain(with_own_separator(&text));
        let mut forms: Vec<MoveForm> = known.flat_map(|pattern| pattern.parse()).collect();
        forms.sort_by_key(|form| {
            let misfits = [
                wants_two_fields && form.fields.len() == 1,
                wants_two_lines && !form.pattern.contains(ENTER),
                counts_from_zero && !form.pattern.contains('0'),
                shows_letters != form.fields.iter().any(|field| !lexicon::is_number(&field[0])),
            ];
            misfits.into_iter().filter(|&misfit| misfit).count()
        });
        // Its own keys come after the two likeliest forms, since a board may only be decorated.
        forms.splice(2..2, of_nine_keys(&screen.lines));
        forms
    }

    /// Whether the program itself asks for this form, as with "1-9" or "Row (0, 1 or 2)".
    pub(super) fn is_offered_on(&self, screen: &ProgramReply) -> bool {
        let prompt = lexicon::prompt(&screen.lines);
        let numbers: Vec<&str> = regex!("[0-9]+").find_iter(prompt).map(|n| n.as_str()).collect();
        let field = &self.fields[0];
        let ends = [field[0].as_str(), field[field.len() - 1].as_str()];
        let is_in_prompt = numbers.ends_with(&ends)
            || numbers.ends_with(&field.iter().map(String::as_str).collect::<Vec<_>>());
        if Keyword::Several.is_in(prompt) || Keyword::Mark.is_in(prompt) {
            return false;
        }
        let asks_for_one_field = Keyword::Row.is_in(prompt) != Keyword::Column.is_in(prompt);
        match &self.fields[..] {
            [_] => is_in_prompt,
            fields => {
                is_in_prompt
                    && asks_for_one_field
                    && self.pattern.contains(ENTER)
                    && fields[0] == fields[1]
            }
        }
    }

    /// Whether it asks for a bare "Row:", with nothing on the screen that could mean other than
    /// numbers.
    pub(super) fn is_implied_on(&self, screen: &ProgramReply) -> bool {
        let prompt = lexicon::prompt(&screen.lines);
        Keyword::Row.is_in(prompt)
            && !Keyword::Column.is_in(prompt)
            && self.pattern == "{0-2}{enter}{0-2}"
            && screen.lines.iter().filter(|line| has_a_word(line)).count() <= 2
            && offered_words(prompt).is_empty()
    }

    /// The lines to type for one of the nine inputs.
    pub(crate) fn lines(&self, input: usize) -> Vec<String> {
        self.filled(&self.values(input))
    }

    /// The input, but with a number or a letter that is just too high or too low.
    pub(crate) fn out_of_range(&self, input: usize) -> Vec<Vec<String>> {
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
    pub(crate) fn nonsense(&self, input: usize) -> Vec<Vec<String>> {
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

    /// A letter as a whole move, unless it is no letter or may be part of a good move.
    pub(crate) fn stray_letter(&self, letter: char) -> Option<Vec<String>> {
        let text = letter.to_string();
        let is_stray = !self.fields.iter().flatten().any(|value| value.eq_ignore_ascii_case(&text));
        (letter.is_ascii_alphabetic() && is_stray && self.lines(0).len() == 1).then(|| vec![text])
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

/// The patterns for an example such as `2;3`, with a sign that the known forms do not have.
fn with_own_separator(text: &str) -> Vec<String> {
    let example = regex!(r"\b(?:[0-3]|\p{L}+)([;:./x-])(?:[0-3]|\p{L}+)\b").captures_iter(text);
    let mut signs: Vec<String> = example.map(|found| found[1].to_owned()).collect();
    signs.sort();
    signs.dedup();
    signs.iter().flat_map(|sign| ["1-3", "0-2"].map(|r| format!("{{{r}}}{sign}{{{r}}}"))).collect()
}

/// The form of nine different keys that the screen shows: in one list, or in three rows of three.
fn of_nine_keys(lines: &[String]) -> Option<MoveForm> {
    let keys_in = |line: &str| -> Vec<String> {
        let keys = regex!(r"[\p{L}0-9]+(?:[-_][\p{L}0-9]+)?").find_iter(line);
        keys.map(|key| key.as_str().to_owned()).collect()
    };
    let rows: Vec<Vec<String>> =
        lines.iter().map(|line| keys_in(line)).filter(|row| !row.is_empty()).collect();
    let grids =
        rows.windows(3).filter(|rows| rows.iter().all(|row| row.len() == 3)).map(<[_]>::concat);
    let list =
        regex!(r"(?:[\p{L}0-9_-]+['\x22]? ?[,/] ?['\x22]?){8}[\p{L}0-9_-]+|\((?:\w+ ){8}\w+\)");
    let lists = lines.iter().filter_map(|line| Some(keys_in(list.find(line)?.as_str())));
    let is_new = |keys: &Vec<String>| {
        let are_different =
            keys.iter().enumerate().all(|(index, key)| !keys[..index].contains(key));
        are_different && !keys.iter().all(|key| key.len() == 1 && lexicon::is_number(key))
    };
    format!("{{{}}}", grids.chain(lists).find(is_new)?.join("|")).parse().ok()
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
    let beyond = match field.last().map(String::as_bytes) {
        Some(&[last @ (b'c' | b'C' | b'i' | b'I')]) => Some(char::from(last + 1).to_string()),
        _ => None,
    };
    beyond.filter(|letter| !field.contains(letter)).into_iter().collect()
}

pub(crate) fn bad_move_form() -> Message {
    let examples = "{1-9}, {A-C}{1-3}, {0-2}{enter}{0-2}";
    msg!("rubric-bad-move", examples, last = "{top|mid|low}-{L|M|R}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_known_form_has_nine_different_inputs() {
        for pattern in KNOWN {
            let form: MoveForm = pattern.parse().unwrap();
            let inputs: std::collections::HashSet<_> = (0..9).map(|n| form.lines(n)).collect();
            assert_eq!(inputs.len(), 9, "{pattern}");
        }
    }

    #[test]
    fn a_form_gives_good_and_bad_moves() {
        let form: MoveForm = "{A-C}{enter}{1-3}".parse().unwrap();
        assert_eq!(form.lines(5), ["B", "3"]);
        assert_eq!(form.out_of_range(0), [["D", "1"], ["A", "4"], ["A", "0"], ["A", "-1"]]);
    }

    #[test]
    fn a_form_without_nine_inputs_is_refused() {
        for pattern in ["", "1-9", "{1-8}", "{1-3}", "{1-9", "{9-1}", "{1-3}{1-3}{1-3}"] {
            assert_eq!(pattern.parse::<MoveForm>(), Err(bad_move_form()), "{pattern}");
        }
    }
}
