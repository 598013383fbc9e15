//! Clicks: from a point to a square, and from the square back to the point where its mark is drawn.
//!
//! With the code hidden it shows the sums for the live game, which are in `working.rs`. With the
//! code shown it runs the lab's program, on a board of its own.

mod guides;
mod working;

use egui::{Pos2, Rect, Ui, vec2};

use super::code_view::CodeView;
use super::lesson::Lesson;
use super::lesson_layout::LessonLayout;
use super::program::{ProgramPlayback, ask_about, explain_step};
use super::quiz::{Quiz, bug_buttons, follow_bug_buttons, show_bug_reason};
use crate::gui::context::{Command, ViewContext};
use crate::gui::game_buttons::handle_game_command;
use crate::gui::input;
use crate::gui::style::Palette;
use crate::gui::widgets::geometry::{board_rect, point_to_square, square_size, square_to_point};
use crate::gui::widgets::marks::draw_line;
use crate::gui::widgets::{BoardOptions, Button, Heading, grid};
use crate::lessons::clicks::{
    ClicksStep, DivideFirstBug, LEFT, PenStroke, Pixel, SIZE, TOP, run, wrong_click,
};
use crate::lessons::{LessonBug, ListingName};
use crate::rules::Diagram;
use crate::words::{Message, msg};
use guides::{number_pixels, paint_centre, paint_point};
use working::WorkingView;

/// The width of a stroke, as a part of a square's side.
const STROKE_WIDTH: f32 = 0.07;

#[derive(Default)]
pub(super) struct ClicksLesson {
    bug: Option<DivideFirstBug>,
    working: WorkingView,
    run: ProgramPlayback<Pixel>,
    /// Whether the program was in view in the last frame, so that commands are meant for it.
    shows_program: bool,
}

impl Lesson for ClicksLesson {
    fn name(&self) -> &'static str {
        "clicks"
    }

    fn title(&self) -> Message {
        msg!("lesson-clicks")
    }

    fn has_code(&self) -> bool {
        true
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        self.shows_program = parts.shows_code;
        let buttons = bug_buttons(self.bug, msg!("find-a-click"));
        let pressed = if self.shows_program {
            self.show_program(parts, buttons, quiz, cx)
        } else {
            self.working.show(parts, self.bug, buttons, quiz, cx)
        };
        if follow_bug_buttons(&mut self.bug, pressed, cx.model.settings.code_language).is_some()
            && self.shows_program
        {
            self.run.inputs = Vec::from_iter(wrong_click());
            self.run.go_to_mistake(&self.trace(cx));
        }
    }

    fn own_board(&mut self, cx: &ViewContext) -> Option<Diagram> {
        let trace = self.shows_program.then(|| self.trace(cx))?;
        Some(Diagram::of(&trace[self.run.step(&trace)].board))
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        if self.shows_program {
            let trace = self.trace(cx);
            self.run.handle_command(command, &trace, cx);
        } else {
            handle_game_command(command, cx);
        }
    }
}

impl ClicksLesson {
    fn trace(&self, cx: &ViewContext) -> Vec<ClicksStep> {
        let mut trace = run(&self.run.inputs, self.bug, cx.model.settings.code_language);
        trace.retain(|step| !step.detail.is_repeat);
        trace
    }

    /// Returns which of the bug's `buttons` were pressed.
    fn show_program(
        &mut self,
        parts: &mut LessonLayout,
        buttons: [Button; 2],
        quiz: &mut Quiz,
        cx: &mut ViewContext,
    ) -> [bool; 2] {
        let trace = self.trace(cx);
        let step = self.run.step(&trace);
        let now = &trace[step];
        let question = ask_about(now, quiz, (step, now.detail.point, &now.line));
        let heading = Heading::new(msg!("clicks-advice"), Message::EMPTY);
        parts.show_own_controls(heading, self.run.buttons(&trace), cx);
        let (wanted, pressed) =
            parts.show_steps(|ui| quiz.step_to(ui, question, step, trace.len() - 1, buttons));
        explain_step(parts, now, question);
        show_bug_reason(&mut parts.card, self.bug, quiz);
        let variant = self.bug.map(LessonBug::tag);
        CodeView::new(ListingName::Clicks, variant, Some(now.line.clone()))
            .show(&mut parts.card, cx);
        let click = show_board(&mut parts.board(), now, question.is_hidden);

        if let Some(index) = wanted {
            self.run.go_to(&trace, index);
        }
        if let Some((click, waiting)) =
            click.zip(trace[step..].iter().find(|step| step.awaits_move))
        {
            cx.clear_notice();
            self.run.give(waiting, vec![click]);
        }
        pressed
    }
}

/// Returns a click anywhere in `place`, on the board or beside it, in the listing's pixels.
fn show_board(place: &mut Ui, now: &ClicksStep, hides_answer: bool) -> Option<Pixel> {
    let area = place.available_rect_before_wrap();
    let ui = &mut number_pixels(place);
    let rect = board_rect(ui);
    let lit = if hides_answer { Vec::new() } else { now.lit.clone() };
    let chosen = grid(ui, &now.board, &BoardOptions { lit, ..BoardOptions::plain() });
    paint_step(ui, rect, now);

    let is_clicked =
        input::clicked(ui, |point| area.contains(point).then(|| point_to_square(rect, point)))
            .is_some();
    let by_pointer = input::pointer(ui).filter(|_| is_clicked);
    let point = by_pointer.or(chosen.map(|square| square_to_point(rect, square)))?;
    let offset = ((point - rect.min) / square_size(rect) * SIZE as f32).floor();
    Some([LEFT + offset.x as i32, TOP + offset.y as i32].map(|pixels| pixels.max(0)))
}

fn paint_step(ui: &Ui, board: Rect, now: &ClicksStep) {
    let side = square_size(board).x;
    let scale = side / SIZE as f32;
    let on_screen =
        |[x, y]: Pixel| -> Pos2 { board.min + scale * vec2((x - LEFT) as f32, (y - TOP) as f32) };
    let (width, colour) = (STROKE_WIDTH * side, Palette::of(ui).good);
    for &stroke in &now.detail.strokes {
        match stroke {
            PenStroke::Line(from, to) => draw_line(ui, [from, to].map(on_screen), width, colour),
            PenStroke::Circle { centre, radius } => {
                // egui strokes a circle on its outside.
                let radius = scale * radius as f32 - width / 2.0;
                ui.painter().circle_stroke(on_screen(centre), radius, (width, colour));
            }
        }
    }
    if let Some(point) = now.detail.point {
        paint_point(ui, board, on_screen(point));
    }
    if let Some(centre) = now.detail.centre {
        paint_centre(ui, on_screen(centre));
    }
}
