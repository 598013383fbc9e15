//! Refusing a board when the words round it give it another meaning, as a legend, layer numbers
//! or a later move can.

use std::collections::HashMap;

use regex::regex;

use super::layout::{NumberedLine, ReadError, TextLayout};
use super::symbols::{is_mark, player_named};
use super::titles::{
    has_words, is_prompt, is_wordy, names_four_layers, numbers, split_caption, without_comment,
    words,
};
use crate::rules::{BoardKind, Diagram, Player};

/// No label of a layer is longer.
const MAX_LABEL: usize = 60;
/// A cube has no more rows than this.
const MAX_PARTS: usize = 16;

pub(super) fn check(
    lines: &[NumberedLine],
    layout: &TextLayout,
    diagram: &Diagram,
) -> Result<(), ReadError> {
    let board = diagram.kind();
    let refuse = |why: String| Err(ReadError::Ambiguous(why));
    if labels_are_out_of_order(lines, if board == BoardKind::Cube { 4 } else { 3 }) {
        return refuse("the labels are out of order: list the lowest number first".to_owned());
    }
    let layers = lines.iter().filter(|(_, line)| regex!(r"(?i)layer \d").is_match(line));
    if board == BoardKind::Grid && layers.count() >= 4 {
        return refuse("there are four layers, but not 64 cells".to_owned());
    }
    let (top, bottom) = (layout.rows[0].line, layout.rows[layout.rows.len() - 1].line);
    if parts_are_out_of_order(lines, top, bottom) {
        return Err(ReadError::Reordered("the text".to_owned(), top));
    }
    let is_a_change = |&&(number, line): &&NumberedLine| {
        let code = without_comment(line).replace(' ', "").replace("==", "");
        // In code or in a prompt such as `Enter a row (0, 1, 2):`, a comma parts no clauses.
        let has_clauses = !line.contains(['(', '[', '{']);
        let parts_clauses = |c| has_clauses && ".!,".contains(c);
        let is_later = regex!(r"\][-+]?=").is_match(&code)
            || line.split(parts_clauses).any(|clause| is_a_later_move(clause, diagram));
        let turns_it_round = regex!(r"::-1\]|\.T\b|\]';?$|order=").is_match(&code);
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

/// Whether a clause tells of a move, as `Computer chose 7` does, or is short and has a place in it.
/// It is no later move if the player that it names is on that place already.
fn is_a_later_move(clause: &str, diagram: &Diagram) -> bool {
    let tells_a_move = regex!(
        r"(?i)\b(computer|cpu|ai|player|x|o) (chose|chooses|pla[yc]e?[sd]|pick(s|ed)|took|takes|move\W+\w?\d)"
    );
    let is_code_or_a_count = regex!(
        r#"(?ix) [=?;"\[] | \w\( | \d-\d | \d \s (moves|rows|marks) | (wins?|mate) \s in \b
        | \b (turn|score|game|round|level|depth|code|figure|exercise|question|page) \b | move \s \d"#
    );
    let clause = regex!(r"(?i)\bp(layer ?)?[12]\b").replace_all(clause, "player");
    let (place, marks) = (numbers(&clause).pop(), diagram.marks());
    let holds = |player, index: usize| marks.get(index) == Some(&Some(player));
    let is_no_news = match (&words(&clause).filter_map(player_named).collect::<Vec<_>>()[..], place)
    {
        (&[player], Some(place)) => holds(player, place) || holds(player, place.wrapping_sub(1)),
        (players, _) => !players.is_empty(),
    };
    let is_short = has_words(&clause) && words(&clause).count() <= 8 && !is_prompt(&clause);
    let has_a_place =
        place.is_some_and(|it| it <= marks.len()) && !is_code_or_a_count.is_match(&clause);
    !is_no_news && (tells_a_move.is_match(&clause) || is_short && has_a_place)
}

/// Whether the parts are columns, or variables whose names do not count up, here or further on.
fn parts_are_out_of_order(lines: &[NumberedLine], top: usize, bottom: usize) -> bool {
    let named_part =
        regex!(r#"(\w+)["']?[\[\]\d]* *(?:=|:|<-) *(?:[\w. !]*[\[{(]|["'][XOxo ._-]{3,}["']|$)"#);
    let own_lines = lines.iter().filter(|(number, _)| (top..=bottom + 1).contains(&(number + 1)));
    let text: String = own_lines.clone().flat_map(|&(_, line)| [line, "\n"]).collect();
    let by_columns =
        regex!(r"(?i)\bcol(umn)?s? ?\d* *[=:] *[^\d ]|frame\(\{|,\S+\] \[|bottom(?s:.*)\btop");
    let parts =
        own_lines.flat_map(|(_, line)| named_part.captures_iter(line.trim_end_matches([':', ' '])));
    let names: Vec<&str> = parts.map(|found| found.extract::<1>().1[0]).take(MAX_PARTS).collect();
    let stem = |name: &str| name[..name.floor_char_boundary(name.len() - 1)].to_owned();
    let counts_up = |names: &[&str]| names.is_sorted_by(|a, b| a < b && stem(a) == stem(b));
    let later = lines.iter().filter(|(number, _)| *number > bottom);
    let used = later.flat_map(|(_, line)| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let used: Vec<&str> = used.filter(|word| names.contains(word)).take(names.len()).collect();
    by_columns.is_match(&text) || names.len() >= 3 && !(counts_up(&names) && counts_up(&used))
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

/// Whether so many rows or layers have labels, such as "Row 2" or "Level D", that do not count up.
fn labels_are_out_of_order(lines: &[NumberedLine], count: usize) -> bool {
    // For each label with one character left out, what the labels have in that place.
    let mut series: HashMap<(&str, &str), Vec<char>> = HashMap::new();
    for label in lines.iter().map(|(_, line)| label(line)).filter(|l| l.len() <= MAX_LABEL) {
        if count == 4 && names_four_layers(label) && !numbers(label).is_sorted() {
            return true;
        }
        for (at, c) in label.char_indices() {
            series.entry((&label[..at], &label[at + c.len_utf8()..])).or_default().push(c);
        }
    }
    series.values().any(|counters| counters.len() == count && !counters.is_sorted())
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
