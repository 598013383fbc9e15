//! The Grade page: choosing a folder, asking before anything runs, and laying out the results.

mod detail;
mod results;
mod table;

use std::path::{Path, PathBuf};

use egui::{Context, Key, Sides, Ui, vec2};
use rfd::FileDialog;

use crate::grading::{CheckedClass, ClassToGrade, confinement_promise};
use crate::gui::context::{Command, Navigate, ViewContext};
use crate::gui::job::Job;
use crate::gui::page::{Page, usual_min_height};
use crate::gui::platform::FileEvent;
use crate::gui::platform::files::{FileTask, file_name};
use crate::gui::style::{BODY_TEXT, CONTROL, LARGE_TEXT, Palette};
use crate::gui::widgets::{Button, ButtonRow, Text, confirm, language_choices, switch, translated};
use crate::gui::{input, layout};
use crate::notation::quoted;
use crate::storage::ResultsFolder;
use crate::words::{Language, Message, msg, verbatim};
use detail::{DetailCard, DetailTopic};
use results::{ChosenPath, ClassResults, shown_cause};

/// The part of a wide page that the detail takes, and of a tall one.
const DETAIL_SHARE: f32 = 0.35;
const DETAIL_SHARE_IF_TALL: f32 = 0.46;
const MAX_WELCOME_WIDTH: f32 = 620.0;

#[derive(Default)]
pub(crate) struct GradePage {
    /// Looks at a path that was chosen, and tests the tools and the sandbox. It runs no program.
    checking: Option<Job<Result<ChosenPath, Message>>>,
    /// What that found, while the teacher is asked whether to go on.
    offer: Option<ChosenPath>,
    grades: Option<ClassResults>,
    detail: Option<DetailCard>,
    hides_names: bool,
    /// The language of the students' feedback. `None` while it is that of the window.
    feedback_language: Option<Language>,
}

impl Page for GradePage {
    fn min_height(&self, cx: &ViewContext) -> f32 {
        if self.grades.is_some() { usual_min_height(cx) } else { 0.0 }
    }

    fn collect_work(&mut self, cx: &mut ViewContext) {
        match Job::take_finished(&mut self.checking) {
            Some(Ok(Ok(choice))) => self.take_choice(choice, cx),
            Some(Ok(Err(cause))) => self.refuse(cause, cx),
            Some(Err(cause)) => self.refuse(cause.into(), cx),
            None => {}
        }
        if let Some(grades) = &mut self.grades {
            for problem in grades.collect(self.hides_names) {
                cx.report(problem);
            }
            // A student who checks one program has no use for a table.
            if let ([only], None) = (&grades.rows[..], &self.detail) {
                let topic = only.report().map(DetailTopic::first_of);
                self.detail = topic.map(|topic| DetailCard::with_feedback(0, topic));
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Ui, cx: &mut ViewContext) {
        self.show_heading(ui, cx);
        layout::below(ui, "footer", |ui| {
            layout::centred_row(ui, "languages", |ui| self.show_languages(ui, cx));
            self.show_footer(ui, cx);
        });
        self.show_results(ui, cx);
        self.ask(cx);
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        if command == Command::Save
            && let Some(grades) = self.grades.as_ref().filter(|_| self.can_save())
        {
            cx.send(grades.save_elsewhere(cx.model.language, self.feedback_language(cx)));
        }
    }

    fn open_path(&mut self, path: &Path, cx: &mut ViewContext) {
        self.look_at(cx.egui, path.to_owned(), false);
    }

    fn has_work(&self) -> bool {
        true
    }
}

impl GradePage {
    #[cfg(test)]
    pub(crate) fn showing(reports: Vec<crate::grading::GradeReport>) -> GradePage {
        GradePage { grades: Some(ClassResults::finished(reports)), ..GradePage::default() }
    }

    #[cfg(test)]
    pub(crate) fn asking(checked: CheckedClass) -> GradePage {
        let choice = ChosenPath { path: "class".into(), to_run: Some(checked), results: None };
        GradePage { offer: Some(choice), ..GradePage::default() }
    }

    fn look_at(&mut self, ctx: &Context, path: PathBuf, runs_all: bool) {
        let job =
            Job::stream(ctx, move |cancel, send| send(ChosenPath::at(path, runs_all, &cancel)));
        self.checking = Some(job.joined_on_drop());
        self.offer = None;
    }

    /// Stored results are shown at once, unless they would replace some that are not stored.
    fn take_choice(&mut self, choice: ChosenPath, cx: &mut ViewContext) {
        let has_stored = choice.results.iter().any(|results| results.reports().next().is_some());
        let must_ask = choice.to_run.is_some() || self.would_lose_results();
        if has_stored && !self.would_lose_results() {
            self.feedback_language = self.language_of(&choice);
            (self.grades, self.detail) = (Some(ClassResults::of(&choice)), None);
        }
        if let Some(results) = choice.results.as_ref().filter(|_| choice.to_run.is_none()) {
            let notice = msg!("grade-opened", folder = file_name(results.path()));
            cx.notify(notice);
            for remark in results.remarks() {
                cx.report(remark);
            }
        }
        self.offer = must_ask.then_some(choice);
    }

    /// A class that has stored feedback keeps its language.
    fn language_of(&self, choice: &ChosenPath) -> Option<Language> {
        choice.results.as_ref().and_then(ResultsFolder::language).or(self.feedback_language)
    }

    fn feedback_language(&self, cx: &ViewContext) -> Language {
        self.feedback_language.unwrap_or(cx.model.language)
    }

    fn show_languages(&mut self, ui: &mut Ui, cx: &ViewContext) {
        let is_running = self.grades.as_ref().is_some_and(ClassResults::is_running);
        Text::small(msg!("grade-language")).at_least(CONTROL).show(ui);
        let current = self.feedback_language(cx);
        let pressed = ui.add_enabled_ui(!is_running, |ui| language_choices(ui, current)).inner;
        if let Some(language) = pressed {
            self.feedback_language = Some(language);
            if let Some(grades) = &mut self.grades {
                grades.translate(cx.egui, language);
            }
        }
    }

    fn would_lose_results(&self) -> bool {
        self.grades.as_ref().is_some_and(|grades| !grades.is_stored() || grades.is_running())
    }

    fn refuse(&self, cause: Message, cx: &mut ViewContext) {
        let cause = shown_cause(cause, self.hides_names);
        cx.report(msg!("grade-refused", cause));
    }

    fn can_save(&self) -> bool {
        let is_ready = |grades: &ClassResults| !grades.is_running() && grades.reports().count() > 0;
        self.grades.as_ref().is_some_and(is_ready)
    }

    fn show_heading(&mut self, ui: &mut Ui, cx: &ViewContext) {
        // The name of a single program is a student's.
        let title = match self.grades.as_ref().filter(|_| !self.hides_names) {
            Some(grades) => msg!("grade-title", name = file_name(&grades.path)),
            None => msg!("grade-programs"),
        };
        let checking = self.checking.is_some().then(|| msg!("grade-testing"));
        let notice = checking.or(cx.notice().filter(|_| !self.hides_names));
        let show_title = |ui: &mut Ui| match notice {
            Some(notice) => Text::small(notice).left().at_least(CONTROL).announce(ui),
            None => drop(Text::new(title, LARGE_TEXT).bold().left().cut_to(CONTROL).show(ui)),
        };
        Sides::new().shrink_left().show(ui, show_title, |ui| {
            let Some(grades) = &self.grades else { return };
            self.hides_names ^= switch(ui, &msg!("grade-hide-names"), self.hides_names);
            let (done, all) = (grades.reports().count(), grades.rows.len());
            if grades.is_running() && Button::new(msg!("stop")).show(ui) {
                grades.stop();
            }
            Text::small(msg!("grade-progress", done, all))
                .colour(Palette::of(ui).muted)
                .announce(ui);
        });
    }

    fn show_results(&mut self, ui: &mut Ui, cx: &ViewContext) {
        let feedback_language = self.feedback_language(cx);
        let Some(grades) = &self.grades else {
            let place = &mut layout::narrowed(&mut layout::card(ui), MAX_WELCOME_WIDTH);
            Text::new(msg!("grade-welcome"), BODY_TEXT).left().fill(place);
            return;
        };
        let room = ui.available_size();
        let (mut parts, size) = if layout::is_wide(ui.ctx()) {
            (layout::side_by_side(ui), vec2((1.0 - DETAIL_SHARE) * room.x, room.y))
        } else {
            (layout::rest(ui), vec2(room.x, (1.0 - DETAIL_SHARE_IF_TALL) * room.y))
        };
        let main = &mut layout::card(&mut layout::space(&mut parts, size));
        let row = self.detail.as_ref().map(|detail| &grades.rows[detail.row]);
        let report = row.and_then(|row| row.shown_report(self.hides_names, cx.model.language));
        let mut pressed = None;
        match self.detail.as_mut().zip(report.as_deref()) {
            Some((detail, report)) if detail.shows_output => {
                detail.shows_output = !input::key_pressed(main, Key::Escape);
                if self.hides_names {
                    Text::new(msg!("grade-hidden-output"), BODY_TEXT).fill(main);
                } else {
                    detail::show_output(
                        main,
                        &detail.output(report),
                        detail.topic != DetailTopic::Notes,
                    );
                }
            }
            Some((detail, report)) if detail.shows_feedback => {
                detail::show_feedback(main, detail, report, feedback_language);
                detail.shows_feedback &= !input::key_pressed(main, Key::Escape);
            }
            _ => pressed = table::show(main, grades, self.detail.as_ref(), self.hides_names),
        }
        let side = &mut layout::card(&mut layout::rest(&mut parts));
        if let Some((detail, report)) = self.detail.as_mut().zip(report.as_deref()) {
            detail.show(side, report);
        } else {
            let key = msg!("grade-key");
            Text::new(key, BODY_TEXT).colour(Palette::of(side).muted).fill(side);
        }
        if pressed.is_some() {
            self.detail = pressed;
            ui.request_repaint();
        }
    }

    fn show_footer(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let is_running = self.grades.as_ref().is_some_and(ClassResults::is_running);
        let stored = self.grades.as_ref().filter(|grades| grades.is_stored());
        let folder = Button::new(msg!("grade-choose-folder")).enabled(!is_running);
        let again = Button::either(stored.is_some(), msg!("grade-again"), msg!("grade-save"));
        let buttons = ButtonRow::new([
            if self.grades.is_none() { folder.primary() } else { folder },
            Button::new(msg!("grade-choose-file")).enabled(!is_running),
            match stored {
                Some(grades) => again.enabled(grades.has_programs && !is_running),
                None => again.primary().enabled(self.can_save()),
            },
            Button::new(msg!("close")),
        ]);
        let [wants_folder, wants_file, saves, closes] = buttons.show(ui);
        if wants_folder {
            let title = msg!("grade-folder-title");
            cx.send(ask_for_path(translated(ui, &title), FileDialog::pick_folder));
        }
        if wants_file {
            let title = msg!("grade-file-title");
            cx.send(ask_for_path(translated(ui, &title), FileDialog::pick_file));
        }
        match stored {
            Some(grades) if saves => self.look_at(ui.ctx(), grades.path.clone(), true),
            None if saves => cx.send(Command::Save),
            _ => {}
        }
        if closes || input::key_pressed(ui, Key::Escape) {
            cx.send(Navigate::Back);
        }
    }

    fn ask(&mut self, cx: &mut ViewContext) {
        let Some(choice) = &self.offer else { return };
        let (question, mut paragraphs, yes) = match &choice.to_run {
            None => (msg!("grade-open-question"), Vec::new(), msg!("open")),
            Some(checked) => {
                let yes =
                    if checked.gaps().is_empty() { msg!("run") } else { msg!("grade-run-anyway") };
                (self.question(&checked.class, &choice.path), self.warning(checked, choice), yes)
            }
        };
        if choice.to_run.is_some() {
            let language = self.language_of(choice).unwrap_or(cx.model.language).name();
            paragraphs.push(msg!("grade-feedback-language", language));
        }
        if self.would_lose_results() {
            paragraphs.push(msg!("grade-replaces"));
        }
        let Some(is_confirmed) = confirm(cx.egui, question, Message::join(paragraphs, "\n\n"), yes)
        else {
            return;
        };
        if let Some(choice) = self.offer.take().filter(|_| is_confirmed) {
            self.feedback_language = self.language_of(&choice);
            self.detail = None;
            let language = *self.feedback_language.get_or_insert(cx.model.language);
            self.grades = Some(ClassResults::start(cx.egui, choice, language));
            cx.clear_notice();
        }
    }

    fn question(&self, class: &ClassToGrade, path: &Path) -> Message {
        let (title, programs) = (file_name(path), class.names().len());
        match (self.hides_names, class.names().eq([&title])) {
            (true, _) => msg!("grade-run-count", programs),
            (false, true) => msg!("grade-run-one", name = quoted(&title)),
            (false, false) => msg!("grade-run-folder", programs, folder = quoted(&title)),
        }
    }

    fn warning(&self, checked: &CheckedClass, choice: &ChosenPath) -> Vec<Message> {
        let class = &checked.class;
        let mut paragraphs = checked.gaps();
        if paragraphs.is_empty() {
            paragraphs.push(confinement_promise());
        } else {
            paragraphs.insert(0, msg!("grade-not-confined"));
            paragraphs.push(msg!("grade-caution"));
        }
        if let Some(rubric) = &class.rubric_file {
            paragraphs.push(msg!("grade-folder-rubric", file = file_name(rubric)));
        } else if class.rubric_text.is_some() {
            paragraphs.push(msg!("grade-stored-rubric"));
        }
        if class.unknown_names_in_rubric().next().is_some() && !self.hides_names {
            let names = Message::list(
                class.unknown_names_in_rubric().take(3).map(|name| verbatim(quoted(name))),
            );
            paragraphs.push(msg!("grade-unknown-names", names));
        }
        if !class.skipped.is_empty() && !self.hides_names {
            let names =
                Message::list(class.skipped.iter().take(3).map(|name| verbatim(quoted(name))));
            paragraphs.push(msg!("grade-skips", names));
        }
        if let Some(results) = choice.results.as_ref().filter(|_| !self.hides_names) {
            let folder = quoted(&file_name(results.path()));
            paragraphs.push(msg!("grade-stores", folder));
        }
        paragraphs
    }
}

/// The path that is chosen comes back to the page through `open_path`.
fn ask_for_path(title: String, show: fn(FileDialog) -> Option<PathBuf>) -> FileTask {
    FileTask::ask(FileDialog::new().set_title(title), show, |path| FileEvent::Path(path.to_owned()))
}
