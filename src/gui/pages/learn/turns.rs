//! Turns: the loop of a console game, with whatever the class types at it.

use egui::{Align2, Event, FontId, Id, Key, TextEdit, Ui, vec2};

use super::code_view::CodeView;
use super::console::{board_and_console, show_console};
use super::lesson::Lesson;
use super::lesson_layout::{LessonLayout, show_row, show_rows};
use super::program::{ProgramPlayback, ask_about, explain_step};
use super::quiz::{Quiz, bug_buttons, follow_bug_buttons, show_bug_reason};
use crate::gui::context::{Command, ViewContext};
use crate::gui::style::{BODY_TEXT, CONTROL, LARGE_TEXT};
use crate::gui::widgets::text::rename;
use crate::gui::widgets::{BoardOptions, Heading, Text, grid, number_rows_and_columns, translated};
use crate::gui::{input, layout};
use crate::lessons::turns::{
    MAX_TYPED_CHARS, TurnsBug, TurnsEnding, TurnsStage, TurnsStep, run, shortest_input,
};
use crate::lessons::{LessonBug, ListingName};
use crate::rules::{Diagram, Outcome, Square};
use crate::words::{Message, msg};

/// The columns and rows that the console would like.
const CONSOLE_SIZE: [usize; 2] = [16, 14];
/// The size of a row's text, as a part of the row's height.
const TEXT_BY_HEIGHT: f32 = 0.7;

/// It has a board of its own, since a bug can break the rules.
#[derive(Default)]
pub(super) struct TurnsLesson {
    run: ProgramPlayback<String>,
    bug: Option<TurnsBug>,
    field: String,
}

fn field_id() -> Id {
    Id::unique("the input of Turns")
}

impl Lesson for TurnsLesson {
    fn name(&self) -> &'static str {
        "turns"
    }

    fn title(&self) -> Message {
        msg!("lesson-turns")
    }

    fn has_code(&self) -> bool {
        true
    }

    /// Whatever is typed goes to the box, before a letter can be taken for a shortcut.
    fn collect_work(&mut self, cx: &mut ViewContext) {
        let ctx = cx.egui;
        let is_text = |event: &Event| match event {
            Event::Text(text) => text != " ",
            // A letter's key may come a frame before its text.
            Event::Key { key, pressed: true, modifiers, .. } => {
                key.name().len() == 1 && modifiers.is_none()
            }
            _ => false,
        };
        let is_covered = ctx.memory(|memory| memory.top_modal_layer().is_some());
        if !is_covered && ctx.input(|input| input.events.iter().any(is_text)) {
            ctx.memory_mut(|memory| memory.request_focus(field_id()));
        }
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        let trace = self.trace(cx);
        let step = self.run.step(&trace);
        let now = &trace[step];
        let question = ask_about(now, quiz, (&self.run.inputs[..now.inputs_read], step));
        // While the class is asked what this step does, nothing shows that it has been taken.
        let taken = &trace[..step + usize::from(!question.is_hidden)];
        let latest = taken.last().unwrap_or(now);
        let heading = Heading::new(status(latest), msg!("turns-advice"));
        parts.show_own_controls(heading, self.run.buttons(&trace), cx);
        let buttons = bug_buttons(self.bug, msg!("find-a-game"));
        let (wanted, pressed) =
            parts.show_steps(|ui| quiz.step_to(ui, question, step, trace.len() - 1, buttons));
        explain_step(parts, now, question);
        show_bug_reason(&mut parts.card, self.bug, quiz);

        let [mut board, mut console] = if parts.shows_code {
            let variant = self.bug.map(LessonBug::tag);
            CodeView::new(ListingName::Turns, variant, Some(now.line.clone()))
                .show(&mut parts.card, cx);
            board_and_console(&mut parts.board())
        } else {
            let row = &mut layout::side_by_side(&mut parts.card);
            show_stages(
                &mut layout::space(row, row.available_size() * vec2(0.5, 1.0)),
                now.detail.stage,
            );
            [parts.board(), layout::rest(row)]
        };
        let clicked = show_board(&mut board, latest);
        let typed = layout::below(&mut console, "input", |ui| self.show_field(ui));
        let text = console_text(taken, &self.run.inputs[..now.inputs_read]);
        show_console(&mut console, &text, CONSOLE_SIZE);

        if let Some(index) = wanted {
            self.run.go_to(&trace, index);
        }
        let clicked = clicked.map(|square| format!("{} {}", square.row(), square.column()));
        if let Some(text) = clicked.or(typed) {
            cx.clear_notice();
            self.type_lines(lines_in(&text), &trace);
        }
        let language = cx.model.settings.code_language;
        if let Some(bug) = follow_bug_buttons(&mut self.bug, pressed, language)
            && let Some(inputs) = shortest_input(bug, language)
        {
            self.run.inputs = inputs;
            let trace = self.trace(cx);
            self.run.go_to_mistake(&trace);
        }
    }

    fn own_board(&mut self, cx: &ViewContext) -> Option<Diagram> {
        let trace = self.trace(cx);
        Some(Diagram::of(&trace[self.run.step(&trace)].board))
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        let trace = self.trace(cx);
        self.run.handle_command(command, &trace, cx);
    }
}

impl TurnsLesson {
    /// A bug that the lab's language cannot have is switched off.
    fn trace(&mut self, cx: &ViewContext) -> Vec<TurnsStep> {
        let language = cx.model.settings.code_language;
        self.bug = self.bug.filter(|bug| bug.occurs_in(language));
        run(&self.run.inputs, self.bug, language)
    }

    /// Returns the text when Enter is pressed.
    fn show_field(&mut self, ui: &mut Ui) -> Option<String> {
        let field = TextEdit::singleline(&mut self.field)
            .id(field_id())
            .hint_text(translated(ui, &msg!("turns-type-here")))
            .font(FontId::proportional(BODY_TEXT))
            .char_limit(MAX_TYPED_CHARS)
            .align(Align2::CENTER_CENTER);
        let response = ui.add_sized(vec2(ui.available_width(), CONTROL), field);
        rename(&response, &msg!("turns-input"));
        let is_entered = response.lost_focus() && input::key_pressed(ui, Key::Enter);
        is_entered.then(|| std::mem::take(&mut self.field))
    }

    /// One line answers the program's next question, and two are a whole move. If it has no
    /// question left, they begin a new game.
    fn type_lines(&mut self, lines: Vec<String>, trace: &[TurnsStep]) {
        let later = &trace[self.run.step(trace)..];
        let asks_column = |step: &TurnsStep| step.detail.stage == TurnsStage::AskColumn;
        let waiting = match lines.len() {
            0 => return,
            1 => later.iter().find(|step| step.awaits_move || asks_column(step)),
            _ => later.iter().find(|step| step.awaits_move).or_else(|| {
                // A row that has no column yet is given up.
                let last_move = trace.iter().rfind(|step| step.awaits_move);
                last_move.filter(|_| later.last().is_some_and(asks_column))
            }),
        };
        self.run.give(waiting.unwrap_or(&trace[0]), lines);
    }
}

/// The lab's program asks twice, so `1 2` and `1,2` are typed at it as two lines. The languages
/// disagree about the digits of other scripts, so those are replaced.
fn lines_in(text: &str) -> Vec<String> {
    let text = text.replace(|letter: char| letter.is_numeric() && !letter.is_ascii(), "?");
    text.replace(',', " ").split_whitespace().map(str::to_owned).collect()
}

fn status(now: &TurnsStep) -> Message {
    let player = now.detail.player;
    match now.detail.ending {
        Some(TurnsEnding::Win) => Outcome::Win(player).into(),
        Some(TurnsEnding::Tie) => Outcome::Tie.into(),
        Some(TurnsEnding::Error(_)) => msg!("turns-error"),
        None => msg!("turns-status", player),
    }
}

/// Returns the square that was clicked.
fn show_board(ui: &mut Ui, now: &TurnsStep) -> Option<Square> {
    let shows_win = now.detail.ending == Some(TurnsEnding::Win);
    let options = BoardOptions { lit: now.lit.clone(), shows_win, ..BoardOptions::plain() };
    grid(&mut number_rows_and_columns(ui), &now.board, &options)
}

/// What the steps print, with each typed line where the terminal would show it.
fn console_text(steps: &[TurnsStep], typed: &[String]) -> String {
    let mut text = String::new();
    let mut lines_shown = 0;
    for step in steps {
        text.extend(typed[lines_shown..step.inputs_read].iter().flat_map(|line| [line, "\n"]));
        lines_shown = step.inputs_read;
        text += &step.printed;
        if let Some(TurnsEnding::Error(error)) = step.detail.ending {
            text += error;
        }
    }
    text.extend(typed[lines_shown..].iter().flat_map(|line| [line, "\n"]));
    text
}

fn show_stages(ui: &mut Ui, current: TurnsStage) {
    let stages = [
        (TurnsStage::Start, msg!("stage-start")),
        (TurnsStage::BeginTurn, msg!("stage-begin")),
        (TurnsStage::AskRow, msg!("stage-row")),
        (TurnsStage::AskColumn, msg!("stage-column")),
        (TurnsStage::TestRange, msg!("stage-range")),
        (TurnsStage::TestFree, msg!("stage-free")),
        (TurnsStage::Refuse, msg!("stage-refuse")),
        (TurnsStage::Place, msg!("stage-place")),
        (TurnsStage::Display, msg!("stage-display")),
        (TurnsStage::Check, msg!("stage-check")),
        (TurnsStage::Switch, msg!("stage-switch")),
    ];
    show_rows(ui, stages.len(), |ui, height| {
        for (stage, words) in stages {
            let text =
                Text::new(words, LARGE_TEXT.min(TEXT_BY_HEIGHT * height)).left().at_least(height);
            show_row(ui, stage == current, |ui| {
                if stage == current { text.bold() } else { text }.show(ui);
            });
        }
    });
}
