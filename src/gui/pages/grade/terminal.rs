//! Try it: a student's program runs, confined, and the teacher or the class types its input.

use std::hash::Hash;
use std::sync::mpsc::{self, Sender};

use egui::{Align, Key, Label, Layout, ScrollArea, TextEdit, Ui};

use crate::grading::{GradeReport, ProgramToTry, SubmissionSource};
use crate::gui::job::Job;
use crate::gui::style::{BODY_TEXT, CONTROL, Palette, SMALL_TEXT, STATUS_TEXT};
use crate::gui::widgets::{Button, ButtonRow, Text, text_field, translated};
use crate::gui::{input, layout};
use crate::words::{Message, msg};

const MAX_LINE_CHARS: usize = 200;

/// Dropping it ends the program.
#[derive(Default)]
pub(super) struct Terminal {
    /// It covers the page, so that a class sees the game and nobody's points.
    pub(super) is_enlarged: bool,
    state: TerminalState,
    output: String,
    line: String,
    wants_focus: bool,
}

#[derive(Default)]
enum TerminalState {
    #[default]
    NotStarted,
    Checking(Option<Job<ProgramToTry>>),
    /// Confinement has gaps, and the teacher must agree to them.
    Asking(Box<ProgramToTry>),
    Running {
        job: Option<Job<TerminalEvent>>,
        keyboard: Sender<String>,
    },
    Ended(Message),
}

enum TerminalEvent {
    Printed(String),
    Ended(Message),
}

impl Terminal {
    pub(super) fn start_once(&mut self, ui: &Ui, source: &SubmissionSource, report: &GradeReport) {
        if matches!(self.state, TerminalState::NotStarted) {
            self.start(ui, source, report);
        }
    }

    fn start(&mut self, ui: &Ui, source: &SubmissionSource, report: &GradeReport) {
        let (source, report) = (source.clone(), report.clone());
        let job = Job::stream(ui.ctx(), move |cancel, send| {
            send(ProgramToTry::check(source, &report, &cancel));
        });
        self.state = TerminalState::Checking(Some(job.joined_on_drop()));
        self.output.clear();
    }

    fn run(&mut self, ui: &Ui, program: ProgramToTry) {
        let (keyboard, typed) = mpsc::channel();
        let job = Job::stream(ui.ctx(), move |cancel, send| {
            let ending =
                program.run(&typed, &cancel, |output| send(TerminalEvent::Printed(output)));
            send(TerminalEvent::Ended(ending));
        });
        self.state = TerminalState::Running { job: Some(job.joined_on_drop()), keyboard };
        self.wants_focus = true;
    }

    /// Takes in what its jobs have sent.
    pub(super) fn collect(&mut self, ui: &Ui) {
        let failed =
            |cause| TerminalState::Ended(msg!("problem-grading", cause = Message::from(cause)));
        if let TerminalState::Checking(job) = &mut self.state {
            match Job::take_finished(job) {
                Some(Ok(program)) if program.gaps().is_empty() => self.run(ui, program),
                Some(Ok(program)) => self.state = TerminalState::Asking(Box::new(program)),
                Some(Err(cause)) => self.state = failed(cause),
                None => {}
            }
        }
        while let TerminalState::Running { job, .. } = &mut self.state
            && let Some(event) = Job::take_next(job)
        {
            match event {
                Ok(TerminalEvent::Printed(output)) => self.output = output,
                Ok(TerminalEvent::Ended(ending)) => self.state = TerminalState::Ended(ending),
                Err(cause) => self.state = failed(cause),
            }
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, source: &SubmissionSource, report: &GradeReport) {
        layout::below(ui, "terminal controls", |ui| {
            self.show_input(ui);
            self.show_buttons(ui, source, report);
        });
        let words = match &self.state {
            TerminalState::NotStarted => msg!("try-not-started"),
            TerminalState::Asking(program) => gap_warning(program.gaps()),
            TerminalState::Checking(_) | TerminalState::Running { .. }
                if self.output.is_empty() =>
            {
                msg!("try-starting")
            }
            _ => {
                let size = if self.is_enlarged { STATUS_TEXT } else { SMALL_TEXT };
                return show_output(ui, &self.output, Some(self.is_enlarged), size);
            }
        };
        ScrollArea::vertical().id_salt("terminal note").min_scrolled_height(0.0).show(ui, |ui| {
            Text::new(words, BODY_TEXT).colour(Palette::of(ui).muted).left().show(ui);
        });
    }

    fn show_input(&mut self, ui: &mut Ui) {
        match &self.state {
            TerminalState::Running { keyboard, .. } => {
                let name = msg!("try-input");
                let field = TextEdit::singleline(&mut self.line)
                    .id_salt("typed line")
                    .char_limit(MAX_LINE_CHARS);
                let response = text_field(ui, field.hint_text(translated(ui, &name)), &name);
                if response.lost_focus() && input::key_pressed(ui, Key::Enter) {
                    let _ = keyboard.send(std::mem::take(&mut self.line));
                    self.wants_focus = true;
                }
                if std::mem::take(&mut self.wants_focus) {
                    response.request_focus();
                }
            }
            TerminalState::Ended(ending) => {
                Text::small(ending.clone()).left().at_least(CONTROL).announce(ui);
            }
            _ => {}
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, source: &SubmissionSource, report: &GradeReport) {
        let start = match self.state {
            TerminalState::NotStarted => msg!("try-start"),
            TerminalState::Asking(_) => msg!("grade-run-anyway"),
            _ => msg!("try-restart"),
        };
        let enlarge = Button::either(self.is_enlarged, msg!("back"), msg!("try-enlarge"));
        let [starts, toggles] = ButtonRow::new([Button::new(start), enlarge]).show(ui);
        if starts {
            match std::mem::take(&mut self.state) {
                TerminalState::Asking(program) => self.run(ui, *program),
                _ => self.start(ui, source, report),
            }
        }
        self.is_enlarged ^= toggles;
        self.wants_focus |= toggles;
    }
}

/// What the teacher must agree to before anything runs with these gaps in its confinement.
pub(super) fn gap_warning(gaps: Vec<Message>) -> Message {
    Message::join(
        [vec![msg!("grade-not-confined")], gaps, vec![msg!("grade-caution")]].concat(),
        "\n\n",
    )
}

/// A game is read from its end, and each value of `at_end` opens there anew. With `None` the text
/// is read from its start, as a compiler's errors are.
pub(super) fn show_output(
    ui: &mut Ui,
    text: &str,
    at_end: Option<impl Hash + std::fmt::Debug>,
    size: f32,
) {
    let area = ScrollArea::both().stick_to_bottom(at_end.is_some()).id_salt(("output", at_end));
    area.min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
        let label = Label::new(Text::code(text, size).rich(ui)).extend();
        ui.with_layout(Layout::top_down(Align::LEFT), |ui| ui.add(label));
    });
}
