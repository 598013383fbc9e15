//! Words round a board that would make it another board: a legend, layer numbers, a list of moves.

use std::collections::HashMap;

use super::symbols::{is_mark, player_named};
use super::titles::{is_wordy, names_four_layers, numbers, split_caption, without_comment, words};
use super::{Layout, Line, ReadError};
use crate::rules::{BoardKind, Diagram, Player};

/// No label of a layer is longer.
const LONGEST_LABEL: usize = 60;
/// What shows that a line changes an element, makes a move, or turns the whole list round.
const ASSIGNMENTS: [&str; 3] = ["]=", "]+=", "]-="];
const MOVING_VERBS: [&str; 8] =
    ["plays", "played", "takes", "took", "chooses", "chose", "places", "placed"];
const REARRANGEMENTS: [&str; 3] = ["::-1]", ").T", "].T"];

pub(super) fn check(lines: &[Line], layout: &Layout, diagram: &Diagram) -> Result<(), ReadError> {
    let board = diagram.kind();
    let refuse = |why: String| Err(ReadError::Ambiguous(why));
    if board == BoardKind::Cube && layers_are_out_of_order(lines) {
        return refuse(
            "the layers are numbered out of order: list them from the lowest number".to_owned(),
        );
    }
    let bottom = layout.rows.last().map_or(0, |row| row.line);
    let is_a_change = |&&(number, line): &&Line| {
        let code = without_comment(line).replace(' ', "").replace("==", "");
        let has_any = |signs: &[&str]| signs.iter().any(|sign| code.contains(sign));
        let is_later = number > bottom && (has_any(&ASSIGNMENTS) || is_a_later_move(line, diagram));
        is_later || number >= bottom && has_any(&REARRANGEMENTS)
    };
    if let Some((number, _)) = lines.iter().find(is_a_change) {
        return refuse(format!("line {number} changes the board: give the board as it ends up"));
    }
    // Only numbers can be taken to mean something else.
    if layout.rows.iter().flat_map(|row| &row.items).any(|item| is_mark(item)) {
        return Ok(());
    }
    for (number, line) in lines {
        if is_other_legend(line) {
            return refuse(format!(
                "line {number} gives other numbers than 1 for X, 2 or -1 for O and 0 for empty"
            ));
        }
        if announces_moves(line, board) {
            return refuse(format!("by line {number}, these numbers are moves and not a board"));
        }
    }
    Ok(())
}

/// Whether it is like `X plays 7`, and there is no X there yet, counting from 0 or from 1.
fn is_a_later_move(line: &str, diagram: &Diagram) -> bool {
    let is_a_verb = |word: &str| MOVING_VERBS.contains(&word.to_lowercase().as_str());
    if !words(line).any(is_a_verb) {
        return false;
    }
    let (Some(player), &[number]) = (words(line).find_map(player_named), &numbers(line)[..]) else {
        return false;
    };
    let number = number as usize;
    let holds_it = |index| diagram.marks().get(index) == Some(&Some(player));
    !holds_it(number) && !number.checked_sub(1).is_some_and(holds_it)
}

/// Whether it gives something another number than the usual: `#define O 1`, `2 = X`,
/// `X, O = 2, 1` or `enum { EMPTY, O, X }`.
fn is_other_legend(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let is_number = |word: &str| ["-1", "0", "1", "2"].contains(&word);
    let terms: Vec<&str> =
        words.filter(|word| is_number(word) || usual_numbers(word).is_some()).collect();
    let clash = |name: &str, number: &str| {
        is_number(number) && usual_numbers(name).is_some_and(|usual| !usual.contains(&number))
    };
    match terms[..] {
        [a, b, first, second] if is_mark(a) && is_mark(b) => clash(a, first) || clash(b, second),
        [a, b, c] if text.contains("enum") => clash(a, "0") || clash(b, "1") || clash(c, "2"),
        _ if text.contains([',', ';']) => text.split([',', ';']).any(is_other_legend),
        _ => terms.as_chunks().0.iter().any(|[a, b]| clash(a, b) || clash(b, a)),
    }
}

fn usual_numbers(name: &str) -> Option<&'static [&'static str]> {
    match player_named(name) {
        Some(Player::X) => Some(&["1"]),
        Some(Player::O) => Some(&["2", "-1"]),
        None => name.eq_ignore_ascii_case("empty").then_some(&["0"]),
    }
}

/// Three moves on the cube look just like a 3x3 board of numbers.
fn announces_moves(line: &str, board: BoardKind) -> bool {
    let line = line.to_lowercase();
    let heads_a_list = line.split_once([':', '=']).is_some_and(|(name, rest)| {
        name.trim().ends_with("moves") && !rest.trim().starts_with(char::is_alphanumeric)
    });
    board == BoardKind::Grid && (heads_a_list || line.contains("4x4x4"))
}

/// Whether the layers have labels such as "Layer 3" or "Level D" that do not count upwards.
fn layers_are_out_of_order(lines: &[Line]) -> bool {
    // For each label with one character left out, what the labels have in that place.
    let mut series: HashMap<(&str, &str), Vec<char>> = HashMap::new();
    for label in lines.iter().map(|(_, line)| label(line)).filter(|l| l.len() <= LONGEST_LABEL) {
        if names_four_layers(label) && !numbers(label).is_sorted() {
            return true;
        }
        for (at, c) in label.char_indices() {
            series.entry((&label[..at], &label[at + c.len_utf8()..])).or_default().push(c);
        }
    }
    series.values().any(|counters| counters.len() == 4 && !counters.is_sorted())
}

/// The title, the comment or the caption on a line.
fn label(line: &str) -> &str {
    let code = without_comment(line);
    let comment = &line[code.len()..];
    if is_wordy(code) && !code.contains(['[', '{']) {
        code.trim()
    } else if comment.is_empty() {
        split_caption(code).0.trim()
    } else {
        comment.trim()
    }
}
