//! Tells titles, comments and a program's prompts from the drawing that they stand beside.

use regex::regex;

use super::layout::NumberedLine;
use super::symbols::{characters, inside_frame, is_known, is_mark, items};
use crate::words::{Message, msg};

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

/// If the line is a prompt, what was typed after it on the same line.
fn typed_after(line: &str) -> Option<&str> {
    let (question, typed) = line.rsplit_once([':', '?', '>']).unwrap_or((line, ""));
    let has_end = question.len() < line.len();
    let asking =
        regex!(r"(?i)\b(enter|choose|pick|select|type|input|which|where|please|your|choice)\b");
    let asks = asking.is_match(question)
        || has_end && (line.contains('?') || question.trim_end().ends_with([')', ']']));
    let may_hold_a_board = regex!(r"[{|]|\[\[").is_match(line)
        || !has_end && line.contains(['[', '='])
        || words(line).filter(|word| is_mark(word)).count() > 2;
    let is_a_shells = line.trim() == ">>>";
    let is_prompt = asks && has_words(question) && !may_hold_a_board || is_a_shells;
    (is_prompt && (typed.trim().is_empty() || is_answer(typed, 3))).then_some(typed.trim())
}

pub(super) fn is_prompt(line: &str) -> bool {
    typed_after(line).is_some()
}

/// Whether this is a place as a person types it, in at most so many parts: `5`, `b2` or `1, 2`.
fn is_answer(text: &str, most_parts: usize) -> bool {
    regex!(r"^[[:alnum:] ,]*[0-9][[:alnum:] ,]*$").is_match(text)
        && words(text).count() <= most_parts
        && words(text).all(|word| word.len() <= 2 && !is_mark(word))
}

/// Whether the line at `index` is a prompt that has its answer on the next line.
fn is_answered_below(lines: &[NumberedLine], index: usize) -> bool {
    let Some((_, next)) = lines.get(index + 1) else { return false };
    // Three numbers are a row of a board, unless nothing follows them.
    let is_last = || lines[index + 2..].iter().all(|(_, line)| line.trim().is_empty());
    (is_answer(next, 2) || is_answer(next, 3) && is_last())
        && typed_after(lines[index].1) == Some("")
}

pub(super) fn is_answered(lines: &[NumberedLine], index: usize) -> bool {
    typed_after(lines[index].1).is_some_and(|typed| !typed.is_empty())
        || is_answered_below(lines, index)
}

/// The lines that are neither prompts nor answers, and a note if there were any.
pub(super) fn without_prompts<'a>(
    lines: &[NumberedLine<'a>],
) -> (Vec<NumberedLine<'a>>, Option<Message>) {
    let mut rest = Vec::new();
    let mut note = None;
    for (index, &(number, line)) in lines.iter().enumerate() {
        if is_prompt(line) {
            note.get_or_insert_with(|| {
                if is_answered(lines, index) {
                    msg!("note-prompt-and-answer", number)
                } else {
                    msg!("note-prompt", number)
                }
            });
        } else if index == 0 || !is_answered_below(lines, index - 1) {
            rest.push((number, line));
        }
    }
    (rest, note)
}
