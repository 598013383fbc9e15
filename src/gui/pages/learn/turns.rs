//! Turns: the loop of a console game, with whatever the class types at it.

use egui::{Align2, Event, FontId, Id, Key, TextEdit, Ui};

use super::code_view::CodeView;
use super::lesson::Lesson;
use super::lesson_layout::{LessonLayout, say, say_beside, show_row, show_rows};
use super::quiz::{Quiz, bug_buttons, follow_bug_buttons, show_bug_reason, show_wrong_and_right};
use crate::gui::context::{Command, ViewContext};
use crate::gui::game_buttons::GameButtons;
use crate::gui::style::{BODY_TEXT, CORNER, GAP, LARGE_TEXT, Palette, SMALL_LINE};
use crate::gui::widgets::geometry::{board_rect, square_size, square_to_point};
use crate::gui::widgets::{BoardOptions, Heading, Text, grid, translated};
use crate::gui::{input, layout};
use crate::lessons::check::CheckResult;
use crate::lessons::turns::{
    MAX_DIGITS, TurnsBug, TurnsEvent, TurnsInputError, TurnsStep, run, shortest_input,
};
use crate::lessons::{LessonBug, ListingName};
use crate::notation::CodeLanguage;
use crate::rules::{Board, Diagram, Outcome, Place, Square};
use crate::words::{Message, msg, place_title, verbatim};

/// It has a board of its own, since a bug can break the rules.
#[derive(Default)]
pub(super) struct TurnsLesson {
    /// The lines that have been typed at the program. All else follows from them.
    typed: Vec<String>,
    step: usize,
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
        let language = cx.model.settings.code_language;
        let trace = self.trace(cx);
        let now = &trace[self.step];
        let mut question = quiz.ask((&self.typed[..now.lines_read], self.step));
        question.is_hidden &= question_for(now).is_some();
        let mut line = self.show_board(parts, &trace, cx);

        let buttons = bug_buttons(self.bug, msg!("find-a-game"));
        let (wanted, pressed) =
            parts.show_steps(|ui| quiz.step_to(ui, question, self.step, trace.len() - 1, buttons));
        let show_sentence = |ui: &mut Ui| match question_for(now) {
            Some(words) if question.is_hidden => say(ui, words),
            _ if now.is_wrong => {
                let right = msg!("turns-asked-again", player = now.player);
                show_wrong_and_right(ui, mistake(now, language), right);
            }
            _ => say(ui, explanation(now, language)),
        };
        let hint = msg!("turns-type-here");
        let width = Text::new(hint.clone(), BODY_TEXT).width(&parts.card) + 3.0 * GAP;
        let show_field = |ui: &mut Ui| self.show_field(ui, translated(ui, &hint));
        line = parts.show_sentence(|ui| say_beside(ui, width, show_sentence, show_field)).or(line);
        show_bug_reason(&mut parts.card, self.bug, quiz);
        if parts.shows_code {
            let code = CodeView::new(
                ListingName::Turns,
                self.bug.map(LessonBug::tag),
                Some(now.step.clone()),
            );
            code.show(&mut parts.card, cx);
        } else {
            show_stages(&mut parts.card, &trace[..=self.step], &self.typed);
        }

        self.step = wanted.unwrap_or(self.step);
        if let Some(line) = line {
            self.type_line(line, cx);
        }
        self.follow_bug_buttons(pressed, cx);
    }

    fn own_board(&mut self, cx: &ViewContext) -> Option<Diagram> {
        let trace = self.trace(cx);
        Some(Diagram::of(&trace[self.step].board))
    }

    /// Undo and Redo go from one question of the program to the next.
    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        let trace = self.trace(cx);
        let is_question = |&step: &usize| trace[step].event == TurnsEvent::Ask;
        match command {
            Command::NewGame => (self.typed, self.step) = (Vec::new(), 0),
            Command::Undo => self.step = (0..self.step).rfind(is_question).unwrap_or(0),
            Command::Redo => {
                self.step =
                    (self.step + 1..trace.len()).find(is_question).unwrap_or(trace.len() - 1);
            }
            Command::CopyBoard => {
                cx.copy_board(&Diagram::of(&trace[self.step].board));
            }
            Command::Hint | Command::CopyGame | Command::Save => {
                cx.notify(msg!("turns-own-board"));
            }
        }
    }
}

impl TurnsLesson {
    /// Another bug or language can make the run shorter, so the step is kept within it.
    fn trace(&mut self, cx: &ViewContext) -> Vec<TurnsStep> {
        let trace = run(&self.typed, self.bug, cx.model.settings.code_language);
        self.step = self.step.min(trace.len() - 1);
        trace
    }

    /// Returns the number of a square that was clicked, as if it had been typed.
    fn show_board(
        &self,
        parts: &mut LessonLayout,
        trace: &[TurnsStep],
        cx: &mut ViewContext,
    ) -> Option<String> {
        let now = &trace[self.step];
        let message = msg!("turns-advice");
        let buttons = GameButtons {
            can_undo: self.step > 0,
            can_redo: self.step + 1 < trace.len(),
            last: None,
        };
        parts.show_own_controls(Heading::new(status(now), message), buttons, cx);
        let lit = match now.event {
            TurnsEvent::TestFree { square, .. } | TurnsEvent::Place(square) => vec![square],
            _ => Vec::new(),
        };
        let options = BoardOptions {
            lit,
            shows_win: now.event == TurnsEvent::Announce,
            ..BoardOptions::plain()
        };
        let place = &mut parts.board();
        number_free_squares(place, &now.board);
        let square = grid(place, &now.board, &options);

        square.map(|square| (square.index() + 1).to_string())
    }

    /// Returns the line when Enter is pressed.
    fn show_field(&mut self, ui: &mut Ui, hint: String) -> Option<String> {
        let field = TextEdit::singleline(&mut self.field)
            .id(field_id())
            .hint_text(hint)
            .font(FontId::proportional(BODY_TEXT))
            .char_limit(MAX_DIGITS)
            .align(Align2::CENTER_CENTER);
        let response = ui.add_sized(ui.available_size(), field);
        let name = translated(ui, &msg!("turns-input"));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
        if !(response.lost_focus() && input::key_pressed(ui, Key::Enter)) {
            return None;
        }
        Some(std::mem::take(&mut self.field).trim().to_owned())
    }

    /// The line answers the program's next question, in place of any later ones.
    fn type_line(&mut self, line: String, cx: &mut ViewContext) {
        let trace = self.trace(cx);
        let Some(question) =
            (self.step..trace.len()).find(|&step| trace[step].event == TurnsEvent::Ask)
        else {
            return cx.notify(msg!("turns-ended"));
        };
        cx.clear_notice();
        self.typed.truncate(trace[question].lines_read);
        self.typed.push(line);
        self.step = question + 1;
    }

    fn follow_bug_buttons(&mut self, pressed: [bool; 2], cx: &ViewContext) {
        let wanted = follow_bug_buttons(&mut self.bug, pressed);
        if let Some(typed) =
            wanted.and_then(|bug| shortest_input(bug, cx.model.settings.code_language))
        {
            self.typed = typed;
            self.step = self.trace(cx).iter().position(|step| step.is_wrong).unwrap_or(0);
        }
    }
}

pub(super) fn status(now: &TurnsStep) -> Message {
    match (&now.event, now.board.outcome()) {
        (TurnsEvent::Announce, Some(outcome)) => outcome.into(),
        (TurnsEvent::LeaveArray { .. }, _) => msg!("turns-out-of-bounds"),
        _ => msg!("turns-status", player = now.player),
    }
}

/// What the class can be asked before this step is explained.
fn question_for(now: &TurnsStep) -> Option<Message> {
    Some(match &now.event {
        _ if now.is_wrong => msg!("turns-ask-bug"),
        TurnsEvent::TestNumber { text, .. } => msg!("turns-ask-number", text),
        TurnsEvent::TestRange { number, .. } => msg!("turns-ask-range", number = *number),
        TurnsEvent::TestFree { square, .. } => msg!("turns-ask-free", square = named(*square)),
        TurnsEvent::Check(_) => msg!("turns-ask-check"),
        _ => return None,
    })
}

pub(super) fn explanation(now: &TurnsStep, language: CodeLanguage) -> Message {
    let player = now.player;
    match &now.event {
        TurnsEvent::Display => msg!("turns-display"),
        TurnsEvent::Ask => msg!("turns-ask", player),
        TurnsEvent::TestNumber { text, is_number: true } => msg!("turns-is-number", text),
        TurnsEvent::TestNumber { text, .. } => msg!("turns-not-number", text),
        TurnsEvent::TestRange { number: number @ 1..=9, .. } => {
            msg!("turns-in-range", number = *number)
        }
        TurnsEvent::TestRange { number, passes: true } => msg!("turns-not-above", number = *number),
        TurnsEvent::TestRange { number, .. } => msg!("turns-out-of-range", number = *number),
        TurnsEvent::TestFree { square, is_free: true } => {
            msg!("lesson-square-free", square = named(*square))
        }
        TurnsEvent::TestFree { square, .. } => msg!("turns-taken", square = named(*square)),
        TurnsEvent::LeaveArray { .. } => mistake(now, language),
        TurnsEvent::Refuse(_) => msg!("turns-refuse", player),
        TurnsEvent::Place(square) => msg!("turns-place", player, square = place_title(*square)),
        TurnsEvent::Check(outcome) => {
            let answer = match outcome {
                None => CheckResult::NotOver,
                Some(Outcome::Tie) => CheckResult::Tie,
                Some(Outcome::Win(_)) => CheckResult::Win,
            };
            let value = answer.written_in(language);
            if outcome.is_some() {
                msg!("turns-check-over", value)
            } else {
                msg!("turns-check-goes-on", value)
            }
        }
        TurnsEvent::Announce => msg!("turns-announce"),
        TurnsEvent::Switch => msg!("turns-switch", player, next = player.opponent()),
    }
}

/// What a bug does at this step.
pub(super) fn mistake(now: &TurnsStep, language: CodeLanguage) -> Message {
    let player = now.player;
    match (&now.event, language) {
        (TurnsEvent::Place(square), _) => {
            msg!("turns-takes", player, square = place_title(*square))
        }
        (TurnsEvent::Refuse(TurnsInputError::Taken), _) => msg!("turns-turn-lost", player),
        // C++ does not test an index, so anything may happen.
        (_, CodeLanguage::Cpp) => msg!("turns-leaves-array"),
        _ => msg!("turns-crashes"),
    }
}

/// "Center (5)": the board shows numbers, and the other lessons use names.
fn named(square: Square) -> Message {
    msg!("turns-numbered-square", square = place_title(square), number = square.index() + 1)
}

/// The size of a square's number, as a part of its side.
const NUMBER_TEXT: f32 = 0.2;
/// The size of a row's text, as a part of the row's height.
const TEXT_BY_HEIGHT: f32 = 0.7;

fn stages() -> [Message; 9] {
    [
        msg!("stage-display"),
        msg!("stage-ask"),
        msg!("stage-number"),
        msg!("stage-range"),
        msg!("stage-free"),
        msg!("stage-refuse"),
        msg!("stage-place"),
        msg!("stage-check"),
        msg!("stage-switch"),
    ]
}

/// The place in [`stages`].
fn stage_of(event: &TurnsEvent) -> usize {
    match event {
        TurnsEvent::Display => 0,
        TurnsEvent::Ask => 1,
        TurnsEvent::TestNumber { .. } => 2,
        TurnsEvent::TestRange { .. } => 3,
        TurnsEvent::TestFree { .. } | TurnsEvent::LeaveArray { .. } => 4,
        TurnsEvent::Refuse(_) => 5,
        TurnsEvent::Place(_) => 6,
        TurnsEvent::Check(_) | TurnsEvent::Announce => 7,
        TurnsEvent::Switch => 8,
    }
}

/// The last step of the trace is the present one.
fn show_stages(ui: &mut Ui, trace: &[TurnsStep], typed: &[String]) {
    let current = trace.last().map(|now| stage_of(&now.event));
    layout::rest(ui).columns_const(|[list, console]| {
        show_rows(list, stages().len(), |ui, height| {
            for (index, words) in stages().into_iter().enumerate() {
                let text = Text::new(words, LARGE_TEXT.min(TEXT_BY_HEIGHT * height))
                    .left()
                    .at_least(height);
                let is_current = current == Some(index);
                show_row(ui, is_current, |ui| {
                    if is_current { text.bold() } else { text }.show(ui);
                });
            }
        });
        show_console(console, trace, typed);
    });
}

fn show_console(ui: &mut Ui, trace: &[TurnsStep], typed: &[String]) {
    let mut text = String::new();
    for step in trace {
        if matches!(step.event, TurnsEvent::TestNumber { .. }) {
            text += &typed[step.lines_read - 1];
            text.push('\n');
        }
        text += &step.printed;
    }
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, CORNER, Palette::of(ui).well);
    let inside = &mut layout::within(ui, rect.shrink(GAP));
    let line_height = SMALL_LINE + GAP / 2.0;
    let lines: Vec<&str> = text.lines().collect();
    let room = (inside.available_height() / line_height) as usize;
    inside.spacing_mut().item_spacing.y = 0.0;
    for line in &lines[lines.len().saturating_sub(room)..] {
        Text::code(line, BODY_TEXT).left().cut_to(line_height).show(inside);
    }
}

/// Writes on each free square the number that stands for it.
fn number_free_squares(ui: &Ui, board: &Board) {
    let rect = board_rect(ui);
    for square in Square::all().filter(|&square| board.mark_at(square).is_none()) {
        let number = Text::new(verbatim(square.index() + 1), NUMBER_TEXT * square_size(rect).x);
        number.colour(Palette::of(ui).muted).paint_at(ui, square_to_point(rect, square));
    }
}
