//! Tells the words around a drawing from the drawing itself.

use regex::regex;

use super::items::{inside_frame, items};
use super::symbols::{characters, is_known, is_mark};

/// The line up to a comment or a remark.
pub(crate) fn without_comment(line: &str) -> &str {
    let comment = regex!(r"# |// |/\* |<-|←|  \(").find(line).map(|found| found.start());
    comment
        .filter(|&at| has_words(&line[at..]) || line[at..].contains('='))
        .map_or(line, |at| &line[..at])
}

/// A caption such as `Row 0:` or `board =` and the row after it, or else no caption and the line.
pub(super) fn split_caption(line: &str) -> (&str, &str) {
    let is_caption = |text: &str| has_words(text) && !regex!("(?i)score|turn").is_match(text);
    match line.split_once([':', '=']) {
        Some((caption, rest)) if is_caption(caption) && is_plain_row(rest) => (caption, rest),
        _ => ("", line),
    }
}

/// Whether there are at least three items, all of which boards are written with.
pub(super) fn is_plain_row(text: &str) -> bool {
    let items = items(text);
    items.len() >= 3 && items.iter().all(|item| is_known(item))
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether there is a word that is neither an item, as `None` is, nor a run of marks, as `XOX` is.
pub(super) fn has_words(line: &str) -> bool {
    words(line).any(|word| {
        word.chars().count() > 1 && !is_known(word) && !characters(word).iter().all(|c| is_mark(c))
    })
}

/// Whether a line looks like a title: `X to move`, `0:` or `z=0`.
pub(super) fn is_wordy(line: &str) -> bool {
    let line = split_caption(line).1.trim();
    let is_short_label = line.ends_with(':') && words(line).count() == 1
        || line.contains('=') && words(line).count() == 2;
    has_words(line) || is_short_label
}

/// Whether a line with words in it could still be a row: `X vide O` and `xob`, but also `X vs O`.
pub(super) fn may_be_a_row(line: &str) -> bool {
    let items = items(line);
    let starts_with_a_repeat =
        matches!(&items[..], [first, second, ..] if first == second && !first.is_empty());
    items.len() >= 3 && (starts_with_a_repeat || items.iter().any(|item| is_mark(item)))
}

/// Whether it has a mark that no sentence about the game accounts for.
pub(super) fn has_a_stray_mark(line: &str) -> bool {
    words(line).any(is_mark) && !regex!(r"(?i)move|turn|play|win|\b(to|vs|is|are)\b").is_match(line)
}

/// Whether a line with words in it starts as a row with a mark, so that it is no title.
pub(super) fn starts_as_a_row(line: &str) -> bool {
    let has_bars = line.contains('|');
    let parts: Vec<&str> =
        if has_bars { line.split('|').collect() } else { line.split_whitespace().collect() };
    let known = parts.iter().take_while(|part| is_known(part)).count();
    let is_in_boxes = inside_frame(line).is_some() && parts.len() > 4;
    let enough = if has_bars { 2 } else { 3 };
    (known >= enough || is_in_boxes) && words(line).any(is_mark)
}

pub(super) fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// Whether one title numbers all four layers, as it does above layers that stand side by side.
pub(super) fn names_four_layers(title: &str) -> bool {
    let mut numbers = numbers(title);
    numbers.sort_unstable();
    numbers == [0, 1, 2, 3] || numbers == [1, 2, 3, 4]
}
