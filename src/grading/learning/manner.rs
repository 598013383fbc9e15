//! All that we need to know of a program to play it.

use std::collections::HashSet;

use super::fit::{Fit, Keys};
use super::form::Form;
use super::layout::Layout;
use super::questions::{Choice, Mode};
use crate::grading::words;
use crate::rules::{Player, Square};

pub(crate) struct Manner {
    /// The answers to its opening questions.
    pub(crate) answers: Vec<String>,
    /// What each of those questions offered.
    pub(super) questions: Vec<Vec<Choice>>,
    pub(crate) form: Form,
    pub(crate) layout: Layout,
    /// The square of each of the form's inputs.
    pub(crate) keys: Keys,
    /// A square on which our move never appeared.
    pub(crate) faulty_square: Option<Square>,
    /// The mark that our first move made. Some programs draw lots for it.
    pub(crate) our_mark: Player,
    /// Whether it plays the other side itself.
    pub(crate) has_computer: bool,
    /// Whether we chose what its menu calls hard.
    pub(super) is_hard: bool,
    /// The outlines of the prompts at which it took a move.
    prompts: HashSet<String>,
    /// Those at which it took the second line of a move.
    second_prompts: HashSet<String>,
}

impl Manner {
    pub(super) fn new(
        answers: Vec<String>,
        questions: Vec<Vec<Choice>>,
        form: Form,
        fit: Fit,
        second_prompts: HashSet<String>,
    ) -> Manner {
        let Fit { layout, keys, prompts, our_mark, has_computer, missed, .. } = fit;
        let our_mark = our_mark.unwrap_or(Player::X);
        let faulty_square = missed.map(|input| keys[input]);
        let is_hard = answers.iter().zip(&questions).any(|(answer, choices)| {
            choices.contains(&Choice { answer: answer.clone(), mode: Some(Mode::HardComputer) })
        });
        Manner {
            answers,
            questions,
            form,
            layout,
            keys,
            faulty_square,
            our_mark,
            has_computer,
            is_hard,
            prompts,
            second_prompts,
        }
    }

    pub(crate) fn input_for(&self, square: Square) -> usize {
        self.keys.iter().position(|&key| key == square).unwrap_or_default()
    }

    pub(crate) fn lines_for(&self, square: Square) -> Vec<String> {
        self.form.lines(self.input_for(square))
    }

    /// Whether these lines, which hold no board, end as they do when it asks for a move.
    pub(crate) fn asks_for_move(&self, lines: &[String]) -> bool {
        self.prompts.contains(&words::outline(words::prompt(lines)))
    }

    /// A program that reads no input goes on printing in the line of its prompt.
    pub(crate) fn starts_with_prompt(&self, line: &str) -> bool {
        let outline = words::outline(line);
        self.prompts.iter().any(|prompt| !prompt.is_empty() && outline.starts_with(prompt))
    }

    /// Whether these lines end as they do when it has a row and asks for a column.
    pub(crate) fn asks_for_second_line(&self, lines: &[String]) -> bool {
        self.second_prompts.contains(&words::outline(words::prompt(lines)))
    }
}
