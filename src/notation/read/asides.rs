//! Words round a board that would make it another board: a legend, layer numbers, a list of moves.

use std::collections::HashMap;

use regex::regex;

use super::prompts::is_prompt;
use super::symbols::{is_mark, player_named};
use super::titles::{
    has_words, is_wordy, names_four_layers, numbers, split_caption, without_comment, words,
};
use super::{Layout, Line, ReadError};
use crate::rules::{BoardKind, Diagram, Player};

/// No label of a layer is longer.
const MAX_LABEL: usize = 60;

pub(super) fn check(lines: &[Line], layout: &Layout, diagram: &Diagram) -> Result<(), ReadError> {
    let board = diagram.kind();
    let refuse = |why: String| Err(ReadError::Ambiguous(why));
    if board == BoardKind::Cube && layers_are_out_of_order(lines) {
        return refuse("the layers are out of order: list them from the lowest number".to_owned());
    }
    let (top, bottom) = (layout.rows[0].line, layout.rows[layout.rows.len() - 1].line);
    if parts_are_out_of_order(lines, top, bottom) {
        return Err(ReadError::Reordered("the name".to_owned(), top));
    }
    let is_a_change = |&&(number, line): &&Line| {
        let code = without_comment(line).replace(' ', "").replace("==", "");
        let is_later = regex!(r"\][-+]?=").is_match(&code)
            || line.split_inclusive(['.', '!']).any(|sentence| is_a_later_move(sentence, diagram));
        let turns_it_round = regex!(r"::-1\]|[\])]\.T\b|\]';?$|order=").is_match(&code);
        number > bottom && is_later || number >= bottom && turns_it_round
    };
    if let Some((number, _)) = lines.iter().find(is_a_change) {
        return Err(ReadError::Changed(*number));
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
        // Three moves on the cube look just like a 3x3 board of numbers.
        if board == BoardKind::Grid && regex!(r"(?i)moves *[:=] *($|[^\w ])|4x4x4").is_match(line) {
            return refuse(format!("by line {number}, these numbers are moves and not a board"));
        }
    }
    Ok(())
}

/// Whether it is a short sentence with a place in it, such as `Computer chose 7`. It is no later
/// move if the number counts something, or if the player that it names is on that place already.
fn is_a_later_move(line: &str, diagram: &Diagram) -> bool {
    let is_code_or_a_count = regex!(
        r#"(?ix) [=?;"] | \w\( | \d-\d | \d \s (moves|rows|marks) | ^\W* (move|figure|exercise|puzzle) \s
        | \b (turn | (wins?|mate) \s in | score | game | round | level | depth | code | after \s move) \b"#
    );
    let line = regex!(r"(?i)\bplayer ?[12]\b").replace_all(line, "player");
    let (numbers, marks) = (numbers(&line), diagram.marks());
    let players: Vec<Player> = words(&line).filter_map(player_named).collect();
    let is_made = match (&players[..], &numbers[..]) {
        (&[player], &[number]) => [number, number.wrapping_sub(1)]
            .iter()
            .any(|&index| marks.get(index) == Some(&Some(player))),
        _ => players.len() > 1,
    };
    let tells_a_move =
        regex!(r"(?i)\b(computer|cpu|ai|player) (cho+se|pla[yc]e?[sd]|pick|took|takes)");
    let names_a_place = numbers.iter().all(|&it| it <= marks.len())
        && (!numbers.is_empty() || players.is_empty() && tells_a_move.is_match(&line));
    let is_short_sentence = has_words(&line) && words(&line).count() <= 8 && !is_prompt(&line);
    names_a_place && is_short_sentence && !is_made && !is_code_or_a_count.is_match(&line)
}

/// Whether rows or layers are variables whose names do not count upwards, here or further on.
fn parts_are_out_of_order(lines: &[Line], top: usize, bottom: usize) -> bool {
    let named_part =
        regex!(r#"(\w+)["']?[\[\]\d]* *(?:=|:|<-) *(?:[\w. !]*[\[{(]|["'][XOxo ._-]{3,}["']|$)"#);
    let own_lines = lines.iter().filter(|(number, _)| (top..=bottom + 1).contains(&(number + 1)));
    let parts =
        own_lines.flat_map(|(_, line)| named_part.captures_iter(line.trim_end_matches([':', ' '])));
    let names: Vec<&str> = parts.map(|found| found.extract::<1>().1[0]).take(MAX_LABEL).collect();
    let stem = |name: &str| name[..name.floor_char_boundary(name.len() - 1)].to_owned();
    let counts_up = |names: &[&str]| names.is_sorted_by(|a, b| a < b && stem(a) == stem(b));
    let later = lines.iter().filter(|(number, _)| *number > bottom);
    let used = later.flat_map(|(_, line)| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let used: Vec<&str> = used.filter(|word| names.contains(word)).take(names.len()).collect();
    names.len() >= 3 && !(counts_up(&names) && counts_up(&used))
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

/// Whether the layers have labels such as "Layer 3" or "Level D" that do not count upwards.
fn layers_are_out_of_order(lines: &[Line]) -> bool {
    // For each label with one character left out, what the labels have in that place.
    let mut series: HashMap<(&str, &str), Vec<char>> = HashMap::new();
    for label in lines.iter().map(|(_, line)| label(line)).filter(|l| l.len() <= MAX_LABEL) {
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
