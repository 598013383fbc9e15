//! Tells the words around a drawing from the drawing itself.

use super::drawing::Line;
use super::items::items;
use super::symbols::{is_known, is_mark};

pub(super) fn without_comment(line: &str) -> &str {
    let comment = ["# ", "// "].iter().filter_map(|start| line.find(start)).min();
    comment.filter(|&at| has_words(&line[at..])).map_or(line, |at| &line[..at])
}

/// The part after a caption such as `Row 0:` or `board =`, if that part is a row.
pub(super) fn without_caption(line: &str) -> &str {
    let is_row =
        |rest| items(rest).iter().filter(|item| is_known(item)).count() >= 3 && !has_words(rest);
    match line.split_once([':', '=']) {
        Some((caption, rest)) if has_words(caption) && is_row(rest) => rest,
        _ => line,
    }
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether there is a word that is neither an item nor mostly a run of them, as `XOQ` is.
fn has_words(line: &str) -> bool {
    words(line).any(|word| {
        let marks = word.chars().filter(|c| is_known(&c.to_string())).count();
        let has_mark = word.chars().any(|c| is_mark(&c.to_string()));
        let length = word.chars().count();
        length > 1 && !is_known(word) && marks < length && !(has_mark && 3 * marks >= 2 * length)
    })
}

pub(super) fn is_wordy(line: &str) -> bool {
    has_words(without_caption(line))
}

/// Whether a line with words in it could still be a row: `X vide O`, but also `X vs O`.
pub(super) fn may_be_a_row(line: &str) -> bool {
    let items = items(line);
    let repeats_a_word =
        matches!(&items[..], [first, second, ..] if has_words(first) && first == second);
    items.len() >= 3
        && words(line).count() > 1
        && (repeats_a_word || items.iter().any(|item| is_mark(item)))
}

/// Layers under titles such as "Layer 3", "Layer 2" are not in the order that they would be read.
pub(super) fn layers_are_out_of_order(titles: &[Line]) -> bool {
    let numbers = titles.iter().flat_map(|(_, title)| words(title));
    let numbers: Vec<u32> = numbers.filter_map(|word| word.parse().ok()).collect();
    let mut sorted = numbers.clone();
    sorted.sort_unstable();
    (sorted == [0, 1, 2, 3] || sorted == [1, 2, 3, 4]) && numbers != sorted
}
