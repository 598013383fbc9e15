//! Display: how two nested loops print the board, piece by piece.

use egui::Ui;

use super::code_view::{CodeView, show_values};
use super::console::{board_and_console, show_console};
use super::lesson::Lesson;
use super::lesson_layout::LessonLayout;
use super::program::{ask_about, explain_step};
use super::quiz::Quiz;
use crate::gui::context::ViewContext;
use crate::gui::game_view;
use crate::gui::style::LARGE_TEXT;
use crate::gui::widgets::{BoardOptions, Button, grid, number_rows_and_columns};
use crate::lessons::ListingName;
use crate::lessons::display::{DisplayStep, output, run};
use crate::rules::Board;
use crate::words::{Message, msg};

/// The columns and rows that the whole output and the cursor need.
const CONSOLE_SIZE: [usize; 2] = [12, 6];

#[derive(Default)]
pub(super) struct DisplayLesson {
    /// It stays while the board changes, so that the output can be watched as marks are added.
    step: usize,
}

impl Lesson for DisplayLesson {
    fn name(&self) -> &'static str {
        "display"
    }

    fn title(&self) -> Message {
        msg!("lesson-display")
    }

    fn takes_any_marks(&self) -> bool {
        true
    }

    fn has_code(&self) -> bool {
        true
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        let language = cx.model.settings.code_language;
        let board: Board = cx.diagram().for_drawing();
        let trace = run(&board, language);
        let last = trace.len() - 1;
        let step = self.step.min(last);
        let now = &trace[step];
        let question = ask_about(now, quiz, (board, step));
        parts.show_game_controls(cx);

        let next_row = Button::new(msg!("display-next-row")).stepping().enabled(step < last);
        let (wanted, [skips]) =
            parts.show_steps(|ui| quiz.step_to(ui, question, step, last, [next_row]));
        explain_step(parts, now, question);

        // What this step prints would give the answer away.
        let printed = output(&trace[..step + usize::from(!question.is_hidden)]);
        if parts.shows_code {
            let [mut place, mut console] = board_and_console(&mut parts.board());
            show_board(&mut place, now, cx);
            show_console(&mut console, &printed, CONSOLE_SIZE);
            CodeView::new(ListingName::Display, None, Some(now.line.clone()))
                .show(&mut parts.card, cx);
        } else {
            show_board(&mut parts.board(), now, cx);
            show_values(&mut parts.card, Some(&now.line), language, LARGE_TEXT);
            show_console(&mut parts.card, &printed, CONSOLE_SIZE);
        }

        let ends_row = |&later: &usize| trace[later].printed == "\n";
        let end_of_row = (step + 1..=last).find(ends_row).unwrap_or(last);
        self.step = if skips { end_of_row } else { wanted.unwrap_or(step) };
    }
}

fn show_board(ui: &mut Ui, now: &DisplayStep, cx: &mut ViewContext) {
    let options =
        BoardOptions { lit: now.lit.clone(), last_move: None, ..game_view::board_options(cx) };
    let ui = &mut number_rows_and_columns(ui);
    if !game_view::show_inspected(ui, cx, &now.lit, grid) {
        game_view::show_grid(ui, cx, &options);
    }
}
