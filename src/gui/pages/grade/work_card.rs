//! One student's work: their code, what it printed, a run of it, and the feedback that they get.

use std::path::Path;

use egui::{ScrollArea, Ui};

use super::fault_card::FaultCard;
use super::terminal::{Terminal, show_output};
use crate::grading::{
    ErrorText, FaultExplanation, Feedback, GradeReport, SubmissionSource, SubmittedFiles,
    computer_in_words, fault_sentence, from_the_teacher, how_to_see, next_step_sentence,
    points_in_words,
};
use crate::gui::job::Job;
use crate::gui::style::{BODY_TEXT, LARGE_TEXT, Palette, SMALL_TEXT};
use crate::gui::widgets::{ColouredCode, Text, choices};
use crate::storage::kept_code;
use crate::words::{Language, Message, msg, verbatim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WorkTab {
    /// In a tall window the fault has no card of its own.
    Fault,
    Code,
    Output,
    TryIt,
    Feedback,
}

pub(super) struct WorkCard {
    pub(super) tab: WorkTab,
    pub(super) fault: FaultCard,
    pub(super) terminal: Terminal,
    source: Option<SubmissionSource>,
    reading: Option<Job<ColouredCode>>,
    code: ColouredCode,
    has_shown_code: bool,
}

/// How a student's work is to be shown.
#[derive(Clone, Copy)]
pub(super) struct WorkOptions {
    pub(super) has_fault_tab: bool,
    pub(super) hides_names: bool,
    pub(super) feedback_language: Language,
}

impl WorkCard {
    pub(super) fn new(ui: &Ui, report: &GradeReport, results: &Path, tab: WorkTab) -> WorkCard {
        let source = kept_code(results, report);
        let reading = source.clone().map(|source| {
            let report = report.clone();
            Job::spawn(ui.ctx(), move |_| read_code(&source, &report))
        });
        let (fault, terminal, code) =
            (FaultCard::of(report), Terminal::default(), ColouredCode::default());
        WorkCard { tab, fault, terminal, source, reading, code, has_shown_code: false }
    }

    /// `shown` is the report without what could name its author, if names are hidden.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        report: &GradeReport,
        shown: &GradeReport,
        options: WorkOptions,
    ) {
        if let Some(code) = Job::take_finished(&mut self.reading) {
            self.code = code.unwrap_or_default();
        }
        if self.tab == WorkTab::Fault && !options.has_fault_tab {
            self.tab = WorkTab::Code;
        }
        if !self.terminal.is_enlarged {
            self.show_tabs(ui, report, options);
        }
        let note =
            |ui: &mut Ui, words| Text::new(words, BODY_TEXT).colour(Palette::of(ui).muted).fill(ui);
        match (self.tab, &self.source) {
            (WorkTab::Fault, _) => self.fault.show(ui, shown),
            (WorkTab::Feedback, _) => show_feedback(ui, shown, options.feedback_language),
            (WorkTab::Code | WorkTab::Output, _) if options.hides_names => {
                note(ui, msg!("work-hidden"));
            }
            (WorkTab::Output, _) => match self.fault.output(report) {
                (output, _) if output.is_empty() => note(ui, msg!("work-no-output")),
                (output, is_a_game) => {
                    show_output(ui, &output, is_a_game.then_some(output.len()), SMALL_TEXT);
                }
            },
            (WorkTab::Code | WorkTab::TryIt, None) => {
                note(ui, msg!("grade-sentence", clause = msg!("grade-code-not-kept")));
            }
            (WorkTab::TryIt, Some(source)) => self.terminal.show(ui, source, report),
            (WorkTab::Code, _) if self.reading.is_some() => {}
            (WorkTab::Code, _) if self.code.is_empty() => note(ui, msg!("try-no-code")),
            (WorkTab::Code, _) => {
                let is_new = !std::mem::replace(&mut self.has_shown_code, true);
                self.code.show(ui, SMALL_TEXT, is_new.then(|| self.code.first_row_to_see()));
            }
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui, report: &GradeReport, options: WorkOptions) {
        let tabs = [
            (WorkTab::Fault, msg!("work-fault")),
            (WorkTab::Code, msg!("work-code")),
            (WorkTab::Output, msg!("work-output")),
            (WorkTab::TryIt, msg!("work-try-it")),
            (WorkTab::Feedback, msg!("work-feedback")),
        ];
        let Some(tab) = choices(ui, &tabs[usize::from(!options.has_fault_tab)..], self.tab) else {
            return;
        };
        self.tab = tab;
        // A program may print its author's name, so with names hidden it waits for Start.
        if let Some(source) =
            self.source.as_ref().filter(|_| tab == WorkTab::TryIt && !options.hides_names)
        {
            self.terminal.start_once(ui, source, report);
        }
    }
}

/// The file that was played comes first.
fn read_code(source: &SubmissionSource, report: &GradeReport) -> ColouredCode {
    let mut files = SubmittedFiles::of(source).map(|files| files.sources()).unwrap_or_default();
    files.sort_by_key(|file| (Some(&*file.name) != report.main_file(), !file.has_main()));
    let mut code = ColouredCode::default();
    for file in files {
        let error = report.error_line().filter(|&(name, _)| name == file.name);
        code.add_file(&file.name, &file.text, file.language.syntax(), error.map(|(_, line)| line));
    }
    code
}

/// It is in the language of the feedback, as the student will read it.
fn show_feedback(ui: &mut Ui, report: &GradeReport, language: Language) {
    let Feedback { opening, main, others } = Feedback::of(report);
    let text = |message: Message, size| Text::new(verbatim(language.say(&message)), size).left();
    ScrollArea::vertical()
        .id_salt(("feedback", &report.name))
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .show(ui, |ui| {
            text(
                Message::join([verbatim(&report.name), points_in_words(report)], ": "),
                LARGE_TEXT,
            )
            .bold()
            .show(ui);
            for sentence in from_the_teacher(report).into_iter().chain(opening) {
                text(sentence, SMALL_TEXT).show(ui);
            }
            if let Some(FaultExplanation { title, typed, error, next_step, .. }) = main {
                text(fault_sentence(title), BODY_TEXT).bold().show(ui);
                if let Some(ErrorText { place, code, message }) = error {
                    text(place, SMALL_TEXT).show(ui);
                    Text::code(format_args!("{code}\n{message}"), SMALL_TEXT).left().show(ui);
                }
                for sentence in
                    typed.map(how_to_see).into_iter().chain([next_step_sentence(next_step)])
                {
                    text(sentence, SMALL_TEXT).show(ui);
                }
            }
            for sentence in others.into_iter().chain(report.computer().map(computer_in_words)) {
                text(sentence, SMALL_TEXT).show(ui);
            }
        });
}
