//! Stepping through a lesson, and keeping each answer hidden until the class has guessed.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Id, Ui};

use crate::gui::clicker::{self, Stride};
use crate::gui::scene::Scene;
use crate::gui::style::{Button, layout};
use crate::table::Action;

/// Whether there is a step to go back to, and one to go on to.
#[derive(Clone, Copy)]
pub(super) struct Ways {
    pub(super) back: bool,
    pub(super) forward: bool,
}

/// A question of the moment, and whether its answer is hidden.
#[derive(Clone, Copy)]
pub(super) struct Question {
    id: Id,
    pub(super) is_hidden: bool,
}

impl Question {
    /// The answer, or a question mark in its place.
    pub(super) fn or_hidden(self, answer: impl Into<String>) -> String {
        if self.is_hidden { "?".to_owned() } else { answer.into() }
    }
}

#[derive(Default)]
pub(super) struct Quiz {
    is_on: bool,
    /// The question whose answer was last revealed.
    revealed: Option<Id>,
    /// What the clicker asked for in this frame.
    clicker: Option<Stride>,
}

impl Quiz {
    pub(super) fn new(is_on: bool) -> Quiz {
        Quiz { is_on, ..Quiz::default() }
    }

    pub(super) fn is_on(&self) -> bool {
        self.is_on
    }

    pub(super) fn ask(&self, about: impl Hash + Debug) -> Question {
        let id = Id::unique(about);
        Question { id, is_hidden: self.is_on && self.revealed != Some(id) }
    }

    pub(super) fn reveal(&mut self, question: Question) {
        self.revealed = Some(question.id);
    }

    /// Takes the clicker's keys, before the board can.
    pub(super) fn listen(&mut self, ui: &Ui) {
        self.clicker = clicker::stride(ui);
    }

    pub(super) fn clicker(&self) -> Option<Stride> {
        self.clicker
    }

    /// Back and Step. While the answer is hidden, Step becomes Reveal.
    pub(super) fn stepper(
        &mut self,
        ui: &mut Ui,
        question: Question,
        ways: Ways,
    ) -> Option<Stride> {
        let [mut left, mut right] = layout::columns(ui);
        let can_go_on = ways.forward || question.is_hidden;
        let back = Button::new("Back").stepping().enabled(ways.back);
        let step = Button::new(if question.is_hidden { "Reveal" } else { "Step" });
        let went_back = back.show(&mut left) || self.clicker == Some(Stride::Back);
        let went_on = step.stepping().primary().enabled(can_go_on).show(&mut right)
            || self.clicker == Some(Stride::Forward);

        if went_back && ways.back {
            Some(Stride::Back)
        } else if went_on && question.is_hidden {
            self.reveal(question);
            None
        } else if went_on && ways.forward {
            Some(Stride::Forward)
        } else {
            None
        }
    }

    /// A stepper for steps that are numbered from 0 to `last`. Returns the one to go to.
    pub(super) fn step_to(
        &mut self,
        ui: &mut Ui,
        question: Question,
        step: usize,
        last: usize,
    ) -> Option<usize> {
        let ways = Ways { back: step > 0, forward: step < last };
        Some(match self.stepper(ui, question, ways)? {
            Stride::Back => step - 1,
            Stride::Forward => step + 1,
        })
    }

    /// A stepper that goes through the moves of the game at the table.
    pub(super) fn step_through_game(&mut self, ui: &mut Ui, question: Question, scene: &mut Scene) {
        let game = scene.game();
        if let Some(cursor) = self.step_to(ui, question, game.cursor(), game.length()) {
            scene.send(Action::GoTo(cursor));
        }
    }
}
