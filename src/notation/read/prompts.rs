//! A program's questions, such as `Enter move (1-9):`, and what was typed in answer.

use regex::regex;

use super::shape::Line;
use super::symbols::is_mark;
use super::titles::{has_words, words};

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
fn is_answered_below(lines: &[Line], index: usize) -> bool {
    let Some((_, next)) = lines.get(index + 1) else { return false };
    // Three numbers are a row of a board, unless nothing follows them.
    let is_last = || lines[index + 2..].iter().all(|(_, line)| line.trim().is_empty());
    (is_answer(next, 2) || is_answer(next, 3) && is_last())
        && typed_after(lines[index].1) == Some("")
}

pub(super) fn is_answered(lines: &[Line], index: usize) -> bool {
    typed_after(lines[index].1).is_some_and(|typed| !typed.is_empty())
        || is_answered_below(lines, index)
}

/// The lines that are neither prompts nor answers, and a note if there were any.
pub(super) fn set_aside<'a>(lines: &[Line<'a>]) -> (Vec<Line<'a>>, Option<String>) {
    let mut rest = Vec::new();
    let mut note = None;
    for (index, &(number, line)) in lines.iter().enumerate() {
        if is_prompt(line) {
            let answer = if is_answered(lines, index) { " and its answer" } else { "" };
            note.get_or_insert_with(|| format!("the prompt on line {number}{answer} passed over"));
        } else if index == 0 || !is_answered_below(lines, index - 1) {
            rest.push((number, line));
        }
    }
    (rest, note)
}
