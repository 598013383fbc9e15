//! What the lessons share that run a whole program: its inputs, and the console that it prints to.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Rect, Ui, vec2};

use super::lesson_layout::LessonLayout;
use super::quiz::{Quiz, QuizQuestion};
use crate::gui::context::{Command, ViewContext};
use crate::gui::game_buttons::GameButtons;
use crate::gui::layout;
use crate::gui::style::{CORNER, GAP, Palette, SMALL_TEXT, THICK_LINE};
use crate::gui::widgets::{CODE_LINE_HEIGHT, Text};
use crate::lessons::ProgramStep;
use crate::rules::Diagram;
use crate::words::msg;

const BOARD_SHARE_ABOVE_CONSOLE: f32 = 0.45;

/// What has been given to a program, and the step that is shown. All else follows from these.
pub(super) struct ProgramRun<I> {
    pub(super) inputs: Vec<I>,
    pub(super) step: usize,
}

impl<I> Default for ProgramRun<I> {
    fn default() -> Self {
        ProgramRun { inputs: Vec::new(), step: 0 }
    }
}

impl<I> ProgramRun<I> {
    /// Another bug or language can make the run shorter, so the step is kept within it.
    pub(super) fn keep_within<D>(&mut self, trace: &[ProgramStep<D>]) {
        self.step = self.step.min(trace.len() - 1);
    }

    /// Gives the inputs to the program where it waits at step `waiting`, in place of any later ones.
    pub(super) fn give<D>(&mut self, trace: &[ProgramStep<D>], waiting: usize, inputs: Vec<I>) {
        self.inputs.truncate(trace[waiting].inputs_read);
        self.inputs.extend(inputs);
        self.step = waiting + 1;
    }

    /// The first step from the present one at which the program waits for a move.
    pub(super) fn next_move<D>(&self, trace: &[ProgramStep<D>]) -> Option<usize> {
        (self.step..trace.len()).find(|&step| trace[step].awaits_move)
    }

    pub(super) fn buttons<D>(&self, trace: &[ProgramStep<D>]) -> GameButtons {
        GameButtons { can_undo: self.step > 0, can_redo: self.step + 1 < trace.len(), last: None }
    }

    /// Undo and Redo go from one move to the next.
    pub(super) fn handle_command<D>(
        &mut self,
        command: Command,
        trace: &[ProgramStep<D>],
        cx: &mut ViewContext,
    ) {
        let awaits_move = |&step: &usize| trace[step].awaits_move;
        match command {
            Command::NewGame => *self = ProgramRun::default(),
            Command::Undo => self.step = (0..self.step).rfind(awaits_move).unwrap_or(0),
            Command::Redo => {
                self.step =
                    (self.step + 1..trace.len()).find(awaits_move).unwrap_or(trace.len() - 1);
            }
            Command::CopyBoard => cx.copy_board(&Diagram::of(&trace[self.step].board)),
            Command::Hint | Command::CopyGame | Command::Save => {
                cx.notify(msg!("program-own-board"));
            }
        }
    }
}

/// The question of a step, which `about` tells from all others. Most steps have none to hide.
pub(super) fn ask_about<D>(
    now: &ProgramStep<D>,
    quiz: &Quiz,
    about: impl Hash + Debug,
) -> QuizQuestion {
    let mut question = quiz.ask(about);
    question.is_hidden &= now.question.is_some() || now.mistake.is_some();
    question
}

/// The step's question while its answer is hidden, and otherwise its mistake or its sentence.
pub(super) fn explain_step<D>(
    parts: &mut LessonLayout,
    now: &ProgramStep<D>,
    question: QuizQuestion,
) {
    match (&now.mistake, &now.question) {
        (Some(_), _) if question.is_hidden => parts.explain(msg!("program-ask-bug")),
        (Some(mistake), _) => parts.explain_bug(mistake.clone()),
        (None, Some(words)) if question.is_hidden => parts.explain(words.clone()),
        (None, _) => parts.explain(now.sentence.clone()),
    }
}

/// The two halves of `ui`, side by side.
pub(super) fn halves(ui: &mut Ui) -> [Ui; 2] {
    let size = vec2((ui.available_width() - GAP) / 2.0, ui.available_height());
    let row = &mut layout::side_by_side(ui);
    [layout::space(row, size), layout::rest(row)]
}

/// The places of a board and its console. In a narrow space the board stands above the console.
pub(super) fn board_and_console(ui: &mut Ui) -> [Ui; 2] {
    let room = ui.available_size();
    if room.x > room.y {
        return halves(ui);
    }
    [layout::space(ui, vec2(room.x, BOARD_SHARE_ABOVE_CONSOLE * room.y)), layout::rest(ui)]
}

/// Fills `ui` with the last lines of `text` and a cursor after them. The text is as large as leaves
/// room for this many columns and rows.
pub(super) fn show_console(ui: &mut Ui, text: &str, [columns, rows]: [usize; 2]) {
    let palette = Palette::of(ui);
    let rect = ui.available_rect_before_wrap();
    ui.painter().rect_filled(rect, CORNER, palette.well);
    let inside = rect.shrink(GAP);
    let by_width =
        SMALL_TEXT * inside.width() / Text::code("0".repeat(columns), SMALL_TEXT).width(ui);
    let size =
        by_width.min(inside.height() / rows as f32 / CODE_LINE_HEIGHT).max(SMALL_TEXT).floor();
    let height = CODE_LINE_HEIGHT * size;

    let lines: Vec<&str> = text.split('\n').collect();
    let first = lines.len().saturating_sub((inside.height() / height) as usize);
    for (index, line) in lines[first..].iter().enumerate() {
        let text = Text::code(line, size).left();
        let corner = inside.min + vec2(0.0, index as f32 * height);
        let row = Rect::from_min_size(corner, vec2(text.width(ui) + 1.0, height));
        let place = &mut layout::within(ui, row);
        place.shrink_clip_rect(rect);
        text.fill(place);
        if first + index + 1 == lines.len() {
            let cursor = row.right()..=row.right() + size / 2.0;
            place.painter().hline(cursor, row.bottom() - THICK_LINE, (THICK_LINE, palette.good));
        }
    }
}
