//! Turns: the loop of a console game, with whatever the class types at it.

use egui::{Align, Align2, Event, FontId, Id, Key, Layout, TextEdit, Ui, vec2};

use super::code_view::CodeView;
use super::lesson::{Lesson, LessonLayout, say};
use super::quiz::{Quiz, show_bug_reason, show_bug_switch, show_wrong_and_right};
use crate::gui::context::{Command, ViewContext};
use crate::gui::style::{BODY_TEXT, CONTROL, CORNER, GAP, LARGE_TEXT, Palette, SMALL_LINE};
use crate::gui::widgets::geometry::{board_rect, square_size, square_to_point};
use crate::gui::widgets::{BoardOptions, Heading, Text, grid, highlight};
use crate::gui::{game_view, input, layout};
use crate::lessons::check::CheckResult;
use crate::lessons::turns::{
    MAX_DIGITS, TurnsBug, TurnsEvent, TurnsInputError, TurnsStep, run, shortest_input,
};
use crate::lessons::{LessonBug, ListingName};
use crate::notation::CodeLanguage;
use crate::rules::{Board, Diagram, Outcome, Place, Square};

const FIELD_WIDTH: f32 = 130.0;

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

    fn title(&self) -> &'static str {
        "Turns"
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
        let language = cx.model.settings.language;
        let trace = self.trace(cx);
        let now = &trace[self.step];
        let mut question = quiz.ask((&self.typed[..now.lines_read], self.step));
        question.is_hidden &= question_for(now).is_some();
        let mut line = self.show_board(parts, &trace, cx);

        let [mut sentence, mut stepper, mut switch] = parts.wide_footer();
        show_bug_reason(&mut parts.card, self.bug, quiz);
        let field = &mut layout::right(&mut sentence, FIELD_WIDTH);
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
        match question_for(now) {
            Some(words) if question.is_hidden => say(&mut sentence, words),
            _ if now.is_wrong => {
                let right = format!("{} is asked again", now.player);
                show_wrong_and_right(&mut sentence, &mistake(now, language), &right);
            }
            _ => say(&mut sentence, explanation(now, language)),
        }
        line = self.show_field(field).or(line);

        let wanted = quiz.step_to(&mut stepper, question, self.step, trace.len() - 1);
        self.step = wanted.unwrap_or(self.step);
        if let Some(line) = line {
            self.type_line(line, cx);
        }
        self.show_bugs(&mut switch, cx);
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
                cx.notify("This board is the program's own.");
            }
        }
    }
}

impl TurnsLesson {
    /// Another bug or language can make the run shorter, so the step is kept within it.
    fn trace(&mut self, cx: &ViewContext) -> Vec<TurnsStep> {
        let trace = run(&self.typed, self.bug, cx.model.settings.language);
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
        let message = "Click a square or type a line, then press Step.";
        Heading::new(status(now), message).or_notice(cx.notice()).show(&mut parts.heading);
        let lit = match now.event {
            TurnsEvent::TestFree { square, .. } | TurnsEvent::Place(square) => vec![square],
            _ => Vec::new(),
        };
        let options = BoardOptions {
            lit,
            shows_win: now.event == TurnsEvent::Announce,
            ..BoardOptions::plain()
        };
        number_free_squares(&parts.board, &now.board);
        let square = grid(&mut parts.board, &now.board, &options);
        game_view::history_buttons(
            &mut parts.buttons,
            cx,
            self.step > 0,
            self.step + 1 < trace.len(),
        );
        square.map(|square| (square.index() + 1).to_string())
    }

    /// Returns the line when Enter is pressed.
    fn show_field(&mut self, ui: &mut Ui) -> Option<String> {
        let field = TextEdit::singleline(&mut self.field)
            .id(field_id())
            .hint_text("Type here")
            .font(FontId::proportional(BODY_TEXT))
            .char_limit(MAX_DIGITS)
            .align(Align2::CENTER_CENTER);
        let response = layout::centred(ui, egui::vec2(FIELD_WIDTH, CONTROL)).add(field);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label("Input"));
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
            return cx.notify("The program has ended. Press New game.");
        };
        cx.clear_notice();
        self.typed.truncate(trace[question].lines_read);
        self.typed.push(line);
        self.step = question + 1;
    }

    fn show_bugs(&mut self, ui: &mut Ui, cx: &ViewContext) {
        let wanted = show_bug_switch(ui, &mut self.bug, "Find a game");
        if let Some(typed) = wanted.and_then(|bug| shortest_input(bug, cx.model.settings.language))
        {
            self.typed = typed;
            self.step = self.trace(cx).iter().position(|step| step.is_wrong).unwrap_or(0);
        }
    }
}

pub(super) fn status(now: &TurnsStep) -> String {
    match (&now.event, now.board.outcome()) {
        (TurnsEvent::Announce, Some(outcome)) => outcome.to_string(),
        (TurnsEvent::LeaveArray { .. }, _) => "Out of bounds".to_owned(),
        _ => format!("{}'s turn", now.player),
    }
}

/// What the class can be asked before this step is explained.
fn question_for(now: &TurnsStep) -> Option<String> {
    Some(match &now.event {
        _ if now.is_wrong => "What happens here, and what should?".to_owned(),
        TurnsEvent::TestNumber { text, .. } => format!("Is \"{text}\" a number?"),
        TurnsEvent::TestRange { number, .. } => format!("Does {number} pass this test?"),
        TurnsEvent::TestFree { square, .. } => format!("Is {} free?", named(*square)),
        TurnsEvent::Check(_) => "What does check return?".to_owned(),
        _ => return None,
    })
}

pub(super) fn explanation(now: &TurnsStep, language: CodeLanguage) -> String {
    let player = now.player;
    match &now.event {
        TurnsEvent::Display => "Each turn starts by showing the board.".to_owned(),
        TurnsEvent::Ask => format!("It asks {player} for a square, and waits for a line."),
        TurnsEvent::TestNumber { text, is_number: true } => format!("\"{text}\" is a number."),
        TurnsEvent::TestNumber { text, .. } => {
            format!("\"{text}\" is not plain digits, so it is refused.")
        }
        TurnsEvent::TestRange { number: number @ 1..=9, .. } => format!("{number} is from 1 to 9."),
        TurnsEvent::TestRange { number, passes: true } => {
            format!("{number} is not above 9, so it passes.")
        }
        TurnsEvent::TestRange { number, .. } => format!("{number} is not from 1 to 9."),
        TurnsEvent::TestFree { square, is_free: true } => format!("{} is free.", named(*square)),
        TurnsEvent::TestFree { square, .. } => format!("{} is taken.", named(*square)),
        TurnsEvent::LeaveArray { .. } => mistake(now, language),
        TurnsEvent::Refuse(_) => format!("It says why, and asks {player} again. No turn is lost."),
        TurnsEvent::Place(square) => format!("Only now does {player} go on {square}."),
        TurnsEvent::Check(outcome) => {
            let (answer, meaning) = match outcome {
                None => (CheckResult::NotOver, "the game goes on"),
                Some(Outcome::Tie) => (CheckResult::Tie, "the game is over"),
                Some(Outcome::Win(_)) => (CheckResult::Win, "the game is over"),
            };
            format!("check returns {}, so {meaning}.", answer.written_in(language))
        }
        TurnsEvent::Announce => "It says the result, and stops.".to_owned(),
        TurnsEvent::Switch => format!("The turn passes from {player} to {}.", player.opponent()),
    }
}

/// What a bug does at this step.
pub(super) fn mistake(now: &TurnsStep, language: CodeLanguage) -> String {
    let player = now.player;
    match (&now.event, language) {
        (TurnsEvent::Place(square), _) => format!("{player} takes {square}"),
        (TurnsEvent::Refuse(TurnsInputError::Taken), _) => format!("{player} loses the turn"),
        // C++ does not test an index, so anything may happen.
        (_, CodeLanguage::Cpp) => "It leaves the array".to_owned(),
        _ => "It crashes".to_owned(),
    }
}

/// "Center (5)": the board shows numbers, and the other lessons use names.
fn named(square: Square) -> String {
    format!("{square} ({})", square.index() + 1)
}

const STAGES: [&str; 9] = [
    "Display the board",
    "Ask for a square",
    "Is it a number?",
    "Is it from 1 to 9?",
    "Is the square free?",
    "If not, refuse it",
    "Place the mark",
    "Check for the end",
    "Switch player",
];
/// The size of a square's number, as a part of its side.
const NUMBER_TEXT: f32 = 0.2;
/// The size of a row's text, as a part of the row's height.
const TEXT_BY_HEIGHT: f32 = 0.7;

/// The place in [`STAGES`].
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
    let [stages, console] = &mut layout::columns(ui);
    let current = trace.last().map(|now| stage_of(&now.event));
    let height = stages.available_height() / STAGES.len() as f32;
    stages.spacing_mut().item_spacing.y = 0.0;
    for (index, words) in STAGES.into_iter().enumerate() {
        let row = &mut layout::row(stages, height);
        let mut text = Text::new(words, LARGE_TEXT.min(TEXT_BY_HEIGHT * height)).left();
        if current == Some(index) {
            highlight(row, row.max_rect());
            text = text.bold();
        }
        text.show(&mut layout::within(row, row.max_rect().shrink2(vec2(GAP, 0.0))));
    }
    show_console(console, trace, typed);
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
    inside.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for line in &lines[lines.len().saturating_sub(room)..] {
            Text::new(*line, BODY_TEXT).code().left().show(&mut layout::row(ui, line_height));
        }
    });
}

/// Writes on each free square the number that stands for it.
fn number_free_squares(ui: &Ui, board: &Board) {
    let rect = board_rect(ui);
    for square in Square::all().filter(|&square| board.mark_at(square).is_none()) {
        let number = Text::new((square.index() + 1).to_string(), NUMBER_TEXT * square_size(rect).x);
        number.colour(Palette::of(ui).muted).paint_at(ui, square_to_point(rect, square));
    }
}
