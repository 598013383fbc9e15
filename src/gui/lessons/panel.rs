//! What the lessons' panels have in common: the sentence, the steps, and hiding the answer.

use std::hash::Hash;

use eframe::egui::{Id, Key, Rect, vec2};

use crate::gui::board_view::board_rect;
use crate::gui::draw::{Button, Canvas, Text};
use crate::gui::geometry::square_to_point;
use crate::gui::layout::{CONTROL, Cut, GAP, split};
use crate::rules::{Place, Square};
use crate::table::{Action, Table};

const SENTENCE_HEIGHT: f32 = 68.0;

/// Keeps each answer hidden until the class has guessed.
#[derive(Default)]
pub(super) struct Quiz {
    is_on: bool,
    /// The question whose answer was last revealed.
    revealed: Option<Id>,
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stride {
    Back,
    Forward,
}

impl Quiz {
    pub(super) fn switch(&mut self, canvas: &Canvas, rect: Rect) {
        if canvas.switch(rect, "Hide answers", self.is_on) {
            *self = Quiz { is_on: !self.is_on, revealed: None };
        }
    }

    pub(super) fn is_on(&self) -> bool {
        self.is_on
    }

    pub(super) fn reveal(&mut self, question: Question) {
        self.revealed = Some(question.id);
    }

    pub(super) fn ask(&self, about: impl Hash + std::fmt::Debug) -> Question {
        let id = Id::unique(about);
        Question { id, is_hidden: self.is_on && self.revealed != Some(id) }
    }

    /// Back and Step, which a presenter's clicker also presses. While the answer is hidden,
    /// Step becomes Reveal. `can` says whether there is anything behind and anything ahead.
    pub(super) fn stepper(
        &mut self,
        canvas: &Canvas,
        rect: Rect,
        question: Question,
        can: [bool; 2],
    ) -> Option<Stride> {
        let [back, forward] = split(rect, [1.0; 2], GAP);
        let can_go_on = can[1] || question.is_hidden;
        let name = if question.is_hidden { "Reveal" } else { "Step" };
        let went_back = canvas.button(back, Button::new("Back").enabled(can[0]));
        let went_on =
            canvas.button(forward, Button::new(name).id("Step").primary().enabled(can_go_on));
        let stride = if went_back || can[0] && canvas.pressed(Key::PageUp) {
            Stride::Back
        } else if went_on || can_go_on && canvas.pressed(Key::PageDown) {
            Stride::Forward
        } else {
            return None;
        };
        canvas.ui.ctx().request_repaint();
        if stride == Stride::Forward && question.is_hidden {
            self.reveal(question);
            return None;
        }
        Some(stride)
    }

    /// A stepper, cut from the bottom of `panel`, that goes through the moves of the game.
    pub(super) fn step_through_game(
        &mut self,
        canvas: &mut Canvas,
        panel: &mut Rect,
        question: Question,
        table: &Table,
    ) {
        let (cursor, length) = (table.series().cursor(), table.series().length());
        match self.stepper(canvas, stepper_row(panel), question, [cursor > 0, cursor < length]) {
            Some(Stride::Back) => canvas.send(Action::GoTo(cursor - 1)),
            Some(Stride::Forward) => canvas.send(Action::GoTo(cursor + 1)),
            None => {}
        }
    }
}

pub(super) fn stepper_row(panel: &mut Rect) -> Rect {
    panel.cut_bottom(CONTROL).centred(260.0, CONTROL)
}

pub(super) fn sentence_row(panel: &mut Rect) -> Rect {
    panel.cut_bottom(SENTENCE_HEIGHT + 4.0).cut_top(SENTENCE_HEIGHT)
}

/// The one plain sentence that says what is happening now.
pub(super) fn say(canvas: &Canvas, rect: Rect, sentence: impl Into<String>) {
    canvas.live_label("sentence", rect, &Text::new(sentence, 24.0).bold());
}

/// Numbers the rows and columns of a board in `area`, and returns where the board goes.
pub(super) fn numbered_board(canvas: &Canvas, area: Rect) -> Rect {
    const BORDER: f32 = 26.0;
    let square = area.largest_square();
    let board =
        board_rect(canvas, Rect::from_min_max(square.min + vec2(BORDER, BORDER), square.max));
    for on_diagonal in Square::all().filter(|square| square.row() == square.column()) {
        let centre = square_to_point(board, on_diagonal);
        let number =
            Text::new(on_diagonal.row().to_string(), 22.0).code().colour(canvas.palette.muted);
        canvas.caption([centre.x, board.top() - BORDER / 2.0].into(), &number);
        canvas.caption([board.left() - BORDER / 2.0, centre.y].into(), &number);
    }
    board
}
