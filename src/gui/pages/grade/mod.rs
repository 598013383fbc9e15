//! The Grade page: choosing a folder, asking before anything runs, and laying out the results.

mod detail;
mod results;
mod table;

use std::path::{Path, PathBuf};

use egui::{Context, Key, Ui, vec2};
use rfd::FileDialog;

use crate::grading::{CONFINED, CheckedClass, ClassToGrade};
use crate::gui::context::{Command, Navigate, ViewContext};
use crate::gui::input;
use crate::gui::job::Job;
use crate::gui::layout::{self, PageSize, SizeHints};
use crate::gui::page::Page;
use crate::gui::platform::FileEvent;
use crate::gui::platform::files::{FileTask, file_name};
use crate::gui::style::{BODY_TEXT, CONTROL, LARGE_TEXT, Palette};
use crate::gui::widgets::{Button, Text, confirm, switch};
use crate::notation::{counted, listed, quoted};
use detail::{DetailCard, DetailTopic};
use results::{ChosenPath, ClassResults, shown_cause};

static SIZE_HINTS: SizeHints = SizeHints {
    wide: PageSize { usual: vec2(900.0, 720.0), least: vec2(890.0, 600.0) },
    tall: PageSize { usual: vec2(700.0, 770.0), least: vec2(700.0, 770.0) },
    wide_from: 1.15,
};
/// The part of a wide page that the detail takes, and its height on a tall one.
const DETAIL_SHARE: f32 = 0.35;
const DETAIL_HEIGHT: f32 = 290.0;
const SWITCH_WIDTH: f32 = 150.0;
const PROGRESS_WIDTH: f32 = 170.0;
const MAX_BUTTONS_WIDTH: f32 = 860.0;
const MAX_WELCOME_WIDTH: f32 = 620.0;

const WELCOME: &str = "Choose a folder with one file or folder a student: console tic-tac-toe in \
    Python, Java, C, C++ or JavaScript.\n\nEach program is played as it is. You get suggested \
    points, and for each fault the few moves that show it. The results are stored beside the \
    folder: choose it again to see them.\n\nTo check your own program, choose \
    its file.";
const HIDDEN_OUTPUT: &str = "A program may print its author's name, so its output is not shown \
    while names are hidden.";

#[derive(Default)]
pub(crate) struct GradePage {
    /// Looks at a path that was chosen, and tests the tools and the sandbox. It runs no program.
    checking: Option<Job<Result<ChosenPath, String>>>,
    /// What that found, while the teacher is asked whether to go on.
    offer: Option<ChosenPath>,
    grades: Option<ClassResults>,
    detail: Option<DetailCard>,
    hides_names: bool,
}

impl Page for GradePage {
    fn size_hints(&self, _: &ViewContext) -> &'static SizeHints {
        &SIZE_HINTS
    }

    fn collect_work(&mut self, cx: &mut ViewContext) {
        match Job::take_finished(&mut self.checking) {
            Some(Ok(Ok(choice))) => self.take_choice(choice, cx),
            Some(Ok(Err(cause))) => self.refuse(&cause, cx),
            Some(Err(cause)) => self.refuse(&cause.to_string(), cx),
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
        let mut heading = layout::top(ui, CONTROL);
        let mut footer = layout::bottom(ui, CONTROL);
        self.show_heading(&mut heading, cx);
        self.show_results(ui);
        self.show_footer(&mut footer, cx);
        self.ask(cx);
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        if command == Command::Save
            && let Some(grades) = self.grades.as_ref().filter(|_| self.can_save())
        {
            cx.send(grades.save_elsewhere());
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
            (self.grades, self.detail) = (Some(ClassResults::of(&choice)), None);
        }
        if let Some(results) = choice.results.as_ref().filter(|_| choice.to_run.is_none()) {
            let notice = format!("Opened {}. Nothing was run.", file_name(results.path()));
            cx.notify(notice);
            for remark in results.remarks() {
                cx.report(remark);
            }
        }
        self.offer = must_ask.then_some(choice);
    }

    fn would_lose_results(&self) -> bool {
        self.grades.as_ref().is_some_and(|grades| !grades.is_stored || grades.is_running())
    }

    fn refuse(&self, cause: &str, cx: &mut ViewContext) {
        let cause = shown_cause(cause, self.hides_names);
        cx.report(format!("Nothing was run: {cause}."));
    }

    fn can_save(&self) -> bool {
        let is_ready = |grades: &ClassResults| !grades.is_running() && grades.reports().count() > 0;
        self.grades.as_ref().is_some_and(is_ready)
    }

    fn show_heading(&mut self, ui: &mut Ui, cx: &ViewContext) {
        let mut title = "Grade programs".to_owned();
        if let Some(grades) = &self.grades {
            // The name of a single program is a student's.
            if !self.hides_names {
                title = format!("{title}: {}", file_name(&grades.path));
            }
            let switch_part = &mut layout::right(ui, SWITCH_WIDTH);
            self.hides_names ^= switch(switch_part, "Hide names", self.hides_names);
            let (done, all) = (grades.reports().count(), grades.rows.len());
            let progress = Text::small(format!("{done} of {all} done")).right();
            progress.colour(Palette::of(ui).muted).announce(&mut layout::right(ui, PROGRESS_WIDTH));
        }
        let is_checking = self.checking.is_some();
        match is_checking
            .then_some("Testing this computer…")
            .or(cx.notice().filter(|_| !self.hides_names))
        {
            Some(notice) => Text::small(notice).left().announce(ui),
            None => drop(Text::new(title, LARGE_TEXT).bold().left().show(ui)),
        }
    }

    fn show_results(&mut self, ui: &mut Ui) {
        let Some(grades) = &self.grades else {
            let words =
                &mut layout::centred(&mut layout::card(ui), vec2(MAX_WELCOME_WIDTH, f32::INFINITY));
            Text::new(WELCOME, BODY_TEXT).left().show(words);
            return;
        };
        let side = &mut if SIZE_HINTS.is_wide(ui.ctx()) {
            layout::right(ui, (DETAIL_SHARE * ui.available_width()).floor())
        } else {
            layout::bottom(ui, DETAIL_HEIGHT)
        };
        let main = &mut layout::card(ui);
        let row = self.detail.as_ref().map(|detail| &grades.rows[detail.row]);
        let report = row.and_then(|row| row.shown_report(self.hides_names));
        let mut pressed = None;
        match self.detail.as_mut().zip(report.as_deref()) {
            Some((detail, report)) if detail.shows_output => {
                detail.shows_output = !input::key_pressed(main, Key::Escape);
                if self.hides_names {
                    Text::new(HIDDEN_OUTPUT, BODY_TEXT).show(main);
                } else {
                    detail::show_output(
                        main,
                        &detail.output(report),
                        detail.topic != DetailTopic::Notes,
                    );
                }
            }
            Some((detail, report)) if detail.shows_feedback => {
                detail::show_feedback(main, detail, report);
                detail.shows_feedback &= !input::key_pressed(main, Key::Escape);
            }
            _ => pressed = table::show(main, grades, self.detail.as_ref(), self.hides_names),
        }
        let side = &mut layout::card(side);
        if let Some((detail, report)) = self.detail.as_mut().zip(report.as_deref()) {
            detail.show(side, report);
        } else {
            let key = "Click a name for its feedback, or a ✗ for the moves that show a fault.\n\n\
                ? means that we could not tell.\n\nThe points are a suggestion.";
            Text::new(key, BODY_TEXT).colour(Palette::of(side).muted).show(side);
        }
        if pressed.is_some() {
            self.detail = pressed;
            ui.request_repaint();
        }
    }

    fn show_footer(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let buttons = &mut layout::centred(ui, vec2(MAX_BUTTONS_WIDTH, CONTROL));
        let [choose, file, save, close] = &mut layout::columns(buttons);
        let choose_button = Button::new("Choose a folder");
        let wants_folder = match &self.grades {
            None => choose_button.primary().show(choose),
            Some(grades) if grades.is_running() => {
                if Button::new("Stop").show(choose) {
                    grades.stop();
                }
                false
            }
            Some(_) => choose_button.show(choose),
        };
        if wants_folder {
            cx.send(ask_for_path(
                "Choose the folder with the class's programs",
                FileDialog::pick_folder,
            ));
        }
        let is_running = self.grades.as_ref().is_some_and(ClassResults::is_running);
        if Button::new("Choose a file").enabled(!is_running).show(file) {
            cx.send(ask_for_path("Choose the file with your program", FileDialog::pick_file));
        }
        if let Some(grades) = self.grades.as_ref().filter(|grades| grades.is_stored) {
            if Button::new("Grade again").enabled(grades.has_programs && !is_running).show(save) {
                self.look_at(ui.ctx(), grades.path.clone(), true);
            }
        } else if Button::new("Save results").primary().enabled(self.can_save()).show(save) {
            cx.send(Command::Save);
        }
        if Button::new("Close").show(close) || input::key_pressed(close, Key::Escape) {
            cx.send(Navigate::Back);
        }
    }

    fn ask(&mut self, cx: &mut ViewContext) {
        let Some(choice) = &self.offer else { return };
        let (question, mut paragraphs, yes) = match &choice.to_run {
            None => ("Open the stored results?".to_owned(), Vec::new(), "Open"),
            Some(checked) => {
                let yes = if checked.gaps().is_empty() { "Run" } else { "Run anyway" };
                (self.question(&checked.class, &choice.path), self.warning(checked, choice), yes)
            }
        };
        if self.would_lose_results() {
            paragraphs.push("The results on the screen will be replaced.".to_owned());
        }
        let Some(is_confirmed) = confirm(cx.egui, &question, &paragraphs.join("\n\n"), yes) else {
            return;
        };
        if let Some(choice) = self.offer.take().filter(|_| is_confirmed) {
            self.detail = None;
            self.grades = Some(ClassResults::start(cx.egui, choice));
            cx.clear_notice();
        }
    }

    fn question(&self, class: &ClassToGrade, path: &Path) -> String {
        let (title, programs) = (file_name(path), counted(class.names().len(), "program"));
        match (self.hides_names, class.names().eq([&title])) {
            (true, _) => format!("Run {programs}?"),
            (false, true) => format!("Run {}?", quoted(&title)),
            (false, false) => format!("Run {programs} in {}?", quoted(&title)),
        }
    }

    fn warning(&self, checked: &CheckedClass, choice: &ChosenPath) -> Vec<String> {
        let class = &checked.class;
        let mut paragraphs = checked.gaps();
        if paragraphs.is_empty() {
            paragraphs.push(CONFINED.to_owned());
        } else {
            paragraphs.insert(0, "Confinement does not hold on this computer.".to_owned());
            paragraphs.push("Go on only with code that you would run yourself.".to_owned());
        }
        if let Some(rubric) = &class.rubric_file {
            paragraphs.push(format!("The folder's {} will be used.", file_name(rubric)));
        } else if class.rubric_text.is_some() {
            paragraphs.push("The rubric of the stored results will be used.".to_owned());
        }
        let unknown_names =
            listed(class.unknown_names_in_rubric().take(3).map(|name| quoted(name)));
        if !unknown_names.is_empty() && !self.hides_names {
            paragraphs.push(format!("It names {unknown_names}, which the folder lacks."));
        }
        if !class.skipped.is_empty() && !self.hides_names {
            let names = listed(class.skipped.iter().take(3).map(|name| quoted(name)));
            paragraphs.push(format!("The results in {names} will be skipped."));
        }
        if let Some(results) = choice.results.as_ref().filter(|_| !self.hides_names) {
            let folder = quoted(&file_name(results.path()));
            paragraphs.push(format!("Each result will be stored in the folder {folder}."));
        }
        paragraphs
    }
}

/// The path that is chosen comes back to the page through `open_path`.
fn ask_for_path(title: &str, show: fn(FileDialog) -> Option<PathBuf>) -> FileTask {
    FileTask::ask(FileDialog::new().set_title(title), show, |path| FileEvent::Path(path.to_owned()))
}
