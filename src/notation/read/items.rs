//! Splits one line of a drawing into its items.

use super::symbols::{characters, is_known};

pub(super) const SEPARATORS: [char; 6] = ['|', '\t', ';', ',', '&', '!'];

/// The items on a line: in boxes, between separators, between spaces, or one to a character.
pub(super) fn items(line: &str) -> Vec<String> {
    let line = line.trim_matches(' ');
    let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator));
    if let Some(boxes) = between('[', line, ']') {
        boxes.split(']').map(|item| bare(item.trim_matches([' ', '[']))).collect()
    } else if let Some(separator) = separator {
        let parts: Vec<&str> = line.split(separator).collect();
        let of_four_layers = parts.len() == 4 && parts.iter().all(|part| items(part).len() == 4);
        if of_four_layers {
            parts.into_iter().flat_map(items).collect()
        } else {
            parts.into_iter().map(bare).collect()
        }
    } else if let Some(string) = between('"', line, '"').or(between('\'', line, '\'')) {
        // Inside quotes a space is a square, if that makes a row or a board.
        if matches!(string.chars().count(), 3 | 9 | 64) {
            characters(string)
        } else {
            items(string.trim_matches([' ', '"', '\'']))
        }
    } else {
        let words: Vec<&str> = line.split([' ', '/']).filter(|word| !word.is_empty()).collect();
        let is_run_of_four = |word: &&str| {
            word.chars().count() == 4 && (!is_known(word) || !word.contains(char::is_alphabetic))
        };
        if words.len() == 1 || words.iter().all(is_run_of_four) {
            characters(&words.concat())
        } else {
            words.into_iter().map(bare).collect()
        }
    }
}

/// What stands between the bars at the two ends of a line.
pub(super) fn inside_frame(line: &str) -> Option<&str> {
    between('|', line.trim(), '|')
}

pub(super) fn between(open: char, text: &str, close: char) -> Option<&str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

/// `X` from `"X"` or `_X_`, and `_` from `___`.
fn bare(item: &str) -> String {
    let item = item.trim().trim_matches(['"', '\'']).trim();
    let inner = item.trim_matches('_');
    if inner.is_empty() && !item.is_empty() { "_" } else { inner }.to_owned()
}
