//! All that we need to know of a program to play it.

use std::collections::HashSet;
use std::fmt;

use super::fit::{Fit, Keys};
use super::form::Form;
use super::layout::Layout;
use crate::grading::words;
use crate::notation::{listed, quoted};
use crate::rules::{Player, Square};

pub(in crate::grading) struct Manner {
    /// The answers to its opening questions.
    pub(in crate::grading) answers: Vec<String>,
    pub(in crate::grading) form: Form,
    pub(in crate::grading) layout: Layout,
    /// The square of each of the form's inputs.
    pub(in crate::grading) keys: Keys,
    /// The mark that our first move made. Some programs draw lots for it.
    pub(in crate::grading) our_mark: Player,
    /// Whether it plays the other side itself.
    pub(in crate::grading) has_computer: bool,
    /// The outlines of the prompts at which it took a move.
    prompts: HashSet<String>,
    /// Those at which it took the second line of a move.
    second_prompts: HashSet<String>,
}

impl Manner {
    pub(super) fn new(
        answers: Vec<String>,
        form: Form,
        fit: Fit,
        second_prompts: HashSet<String>,
    ) -> Manner {
        let Fit { layout, keys, prompts, our_mark, has_computer, .. } = fit;
        let our_mark = our_mark.unwrap_or(Player::X);
        Manner { answers, form, layout, keys, our_mark, has_computer, prompts, second_prompts }
    }

    pub(in crate::grading) fn input_for(&self, square: Square) -> usize {
        self.keys.iter().position(|&key| key == square).unwrap_or_default()
    }

    pub(in crate::grading) fn lines_for(&self, square: Square) -> Vec<String> {
        self.form.lines(self.input_for(square))
    }

    /// Whether these lines, which hold no board, end as they do when it asks for a move.
    pub(in crate::grading) fn asks_for_move(&self, lines: &[String]) -> bool {
        self.prompts.contains(&words::outline(words::prompt(lines)))
    }

    /// Whether these lines end as they do when it has a row and asks for a column.
    pub(in crate::grading) fn asks_for_second_line(&self, lines: &[String]) -> bool {
        self.second_prompts.contains(&words::outline(words::prompt(lines)))
    }
}

/// How it was played, for the teacher.
impl fmt::Display for Manner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = if self.has_computer { "against its computer player" } else { "as two people" };
        let top_left = self.lines_for(Square::NorthWest).join(" then ");
        write!(f, "Played {sides}, with moves as {} (top left is {top_left})", self.form)?;
        if !self.answers.is_empty() {
            write!(f, ", after answering {}", listed(self.answers.iter().map(|a| quoted(a))))?;
        }
        write!(f, ".")
    }
}
