//! The Grade page. It takes the paths that the teacher chooses, and carries out what its class
//! (`class_view.rs`) and its dialogs (`dialogs.rs`) ask for.

mod class;
mod class_view;
mod decision;
mod dialogs;
mod fault_card;
mod list;
mod request;
mod run_question;
mod summary;
mod terminal;
mod work_card;
mod writer;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

use egui::{Key, Ui};
use rfd::FileDialog;

use crate::grading::GradingRefusal;
use crate::gui::context::{Command, Navigate, ViewContext};
use crate::gui::input;
use crate::gui::job::Job;
use crate::gui::page::{Page, usual_min_height};
use crate::gui::platform::FileEvent;
use crate::gui::platform::files::{FileTask, file_name};
use crate::gui::style::{CONTROL, LARGE_TEXT};
use crate::gui::widgets::Text;
use crate::storage::ExportNotice;
use crate::words::{Message, msg, verbatim};
use class::OpenClass;
use class_view::{ClassCommand, ClassView};
use dialogs::{DialogAnswer, GradeDialog, PathUse, show_welcome};
use request::{ClassAction, ClassRequest, FoundClass, results_name};
use run_question::RunQuestion;
use writer::ClassEvent;

/// In less of the top bar than this, the title is left out.
const MIN_TITLE_WIDTH: f32 = 160.0;
const MAX_RECENT_CLASSES: usize = 8;

type ChosenPath = (PathUse, PathBuf);
type AnsweredRequest = (ClassRequest, Result<FoundClass, GradingRefusal>);

pub(crate) struct GradePage {
    view: Option<ClassView>,
    /// Looks at what was chosen, and tests the tools and the sandbox.
    looking: Option<Job<AnsweredRequest>>,
    /// It waits until that job has stopped, since waiting for the job would block the window.
    next_request: Option<ClassRequest>,
    /// The first is on the screen.
    dialogs: VecDeque<GradeDialog>,
    /// The system's file dialogs send the paths that were chosen in them.
    chosen_paths: (Sender<ChosenPath>, Receiver<ChosenPath>),
    /// Escape takes the focus from a field before we can see that it had it.
    was_typing: bool,
}

impl Default for GradePage {
    fn default() -> GradePage {
        GradePage {
            view: None,
            looking: None,
            next_request: None,
            dialogs: VecDeque::new(),
            chosen_paths: mpsc::channel(),
            was_typing: false,
        }
    }
}

impl Page for GradePage {
    fn min_height(&self, cx: &ViewContext) -> f32 {
        if self.view.is_some() { usual_min_height(cx) } else { 0.0 }
    }

    fn collect_work(&mut self, cx: &mut ViewContext) {
        while let Ok((purpose, path)) = self.chosen_paths.1.try_recv() {
            self.use_path(purpose, path, cx);
        }
        match Job::take_next(&mut self.looking).filter(|_| self.next_request.is_none()) {
            Some(Ok((_, Ok(found)))) => self.take_class(found, cx),
            Some(Ok((request, Err(GradingRefusal::Ambiguous(names))))) => {
                self.dialogs.push_back(GradeDialog::WhichAssignment(Box::new(request), names));
            }
            Some(Ok((_, Err(GradingRefusal::Refused(cause))))) => {
                self.report(msg!("grade-refused", cause), cx);
            }
            Some(Err(cause)) => self.report(msg!("grade-refused", cause), cx),
            None => {}
        }
        if let Some(request) = self.next_request.take_if(|_| self.looking.is_none()) {
            let job = Job::stream(cx.egui, move |cancel, send| {
                send((request.clone(), request.answer(&cancel)));
            });
            self.looking = Some(job.joined_on_drop());
        }
        for event in self.view.as_mut().map(|view| view.class.collect()).unwrap_or_default() {
            self.tell_of(event, cx);
        }
        self.remember_class(cx);
    }

    fn show(&mut self, ui: &mut Ui, bar: &mut Ui, cx: &mut ViewContext) {
        self.show_title(ui, bar);
        let has_escape = self.was_typing || self.view.as_ref().is_some_and(ClassView::is_enlarged);
        if !has_escape && input::key_pressed(ui, Key::Escape) {
            cx.send(Navigate::Back);
        }
        match self.view.as_mut().map(|view| view.show(ui, cx)) {
            Some(Some(command)) => self.carry_out(command, cx),
            Some(None) => {}
            None => {
                if let Some(answer) = show_welcome(ui, cx) {
                    self.take_answer(answer, cx);
                }
            }
        }
        self.was_typing = ui.ctx().text_edit_focused();
        if let Some(dialog) = self.dialogs.pop_front() {
            let (still_open, answer) = dialog.show(self.class(), cx);
            if let Some(dialog) = still_open {
                self.dialogs.push_front(dialog);
            }
            if let Some(answer) = answer {
                self.take_answer(answer, cx);
            }
        }
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        if command == Command::Save
            && self.class().is_some_and(|class| !class.is_kept && !class.is_running)
        {
            self.carry_out(ClassCommand::SaveResults, cx);
        }
    }

    /// What a dropped file is for shows from the dialog that is open, or from its name.
    fn open_path(&mut self, path: &Path, cx: &mut ViewContext) {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let purpose = match (self.dialogs.front(), extension.as_str()) {
            (Some(GradeDialog::LateWork), _) => PathUse::LateWork,
            (Some(GradeDialog::Run(..)), "toml") => PathUse::Rubric,
            (_, "csv" | "tsv" | "xls" | "xlsx") if self.class().is_some_and(|it| it.is_kept) => {
                PathUse::Gradebook
            }
            _ => PathUse::Class,
        };
        self.use_path(purpose, path.to_owned(), cx);
    }

    fn open_class(&mut self, path: PathBuf, cx: &mut ViewContext) {
        self.use_path(PathUse::Class, path, cx);
    }

    fn leave(&mut self) {
        if let Some(view) = &mut self.view {
            view.close_cards();
        }
    }

    fn has_work(&self) -> bool {
        true
    }
}

impl GradePage {
    /// The page as it asks whether to run these programs.
    #[cfg(test)]
    pub(crate) fn asking(ctx: &egui::Context, checked: crate::grading::CheckedClass) -> GradePage {
        let results = crate::storage::ResultsFolder::temporary().unwrap();
        let place = request::ClassPlace {
            title: "9b".into(),
            results: results.path().into(),
            programs: None,
        };
        let run = request::PlannedRun {
            checked,
            added: Vec::new(),
            changed: Vec::new(),
            is_whole_class: true,
            own_rubric: None,
        };
        let question = Box::new(RunQuestion::new(run, Vec::new()));
        let class = OpenClass::new(ctx, place, results, crate::words::Language::english());
        GradePage {
            dialogs: [GradeDialog::Run(question, Some(Box::new(class)))].into(),
            ..GradePage::default()
        }
    }

    fn class(&self) -> Option<&OpenClass> {
        self.view.as_ref().map(|view| &view.class)
    }

    fn hides_names(&self) -> bool {
        self.class().is_some_and(OpenClass::hides_names)
    }

    /// The cause of a problem names a file, and so perhaps a student.
    fn report(&self, problem: Message, cx: &mut ViewContext) {
        cx.report(if self.hides_names() { msg!("grade-hidden-problem") } else { problem });
    }

    fn ask_for(
        &self,
        purpose: PathUse,
        title: &Message,
        show: fn(FileDialog) -> Option<PathBuf>,
        cx: &mut ViewContext,
    ) {
        let (dialog, sender) = (
            FileDialog::new().set_title(cx.model.language.say(title)),
            self.chosen_paths.0.clone(),
        );
        cx.send(FileTask::ask(dialog, show, move |path| {
            let _ = sender.send((purpose, path.to_owned()));
            FileEvent::Cancelled
        }));
    }

    fn use_path(&mut self, purpose: PathUse, path: PathBuf, cx: &mut ViewContext) {
        if self.class().is_some_and(|class| class.is_running) {
            return cx.report(msg!("grade-busy"));
        }
        let dialog = self.dialogs.pop_front();
        match (purpose, self.class(), dialog) {
            (PathUse::Class, ..) => {
                self.look(ClassAction::Open {
                    path,
                    earlier: cx.model.settings.recent_classes.clone(),
                });
            }
            (PathUse::LateWork, Some(class), _) => {
                self.look(ClassAction::AddLateWork { path, class: class.place.clone() });
            }
            (PathUse::Rubric, _, Some(GradeDialog::Run(mut question, other))) => {
                question.use_rubric_file(path);
                self.dialogs.push_front(GradeDialog::Run(question, other));
            }
            (PathUse::Gradebook, Some(class), _) => class.writer.fill_gradebook(path, None),
            (PathUse::Results, Some(class), _) => {
                class.writer.save_as(
                    path.join(results_name(&class.place.title)),
                    class.reports().cloned().collect(),
                );
            }
            // What it was chosen for was closed meanwhile.
            _ => {}
        }
        cx.egui.request_repaint();
    }

    fn look(&mut self, action: ClassAction) {
        self.send_request(action.into());
    }

    fn send_request(&mut self, request: ClassRequest) {
        if let Some(job) = &self.looking {
            job.stop();
        }
        self.next_request = Some(request);
        // A question that is still waiting may be about the class that is being left.
        self.dialogs.clear();
    }

    fn carry_out(&mut self, command: ClassCommand, cx: &mut ViewContext) {
        let Some(class) = self.class() else { return };
        match command {
            ClassCommand::FillGradebook => self.ask_for(
                PathUse::Gradebook,
                &msg!("grade-export-title"),
                FileDialog::pick_file,
                cx,
            ),
            ClassCommand::SaveFeedback => class.writer.save_feedback(),
            ClassCommand::SaveResults => {
                let title = msg!("results-save-title", name = results_name(&class.place.title));
                self.ask_for(PathUse::Results, &title, FileDialog::pick_folder, cx);
            }
            ClassCommand::AddLateWork => self.dialogs.push_back(GradeDialog::LateWork),
            ClassCommand::OtherClasses => self.dialogs.push_back(GradeDialog::OtherClasses),
            ClassCommand::RunAgain(name) => {
                self.look(ClassAction::RunAgain { name, class: class.place.clone() });
            }
        }
        cx.egui.request_repaint();
    }

    /// Stored results are shown at once, unless they would replace some that are not stored.
    fn take_class(&mut self, found: FoundClass, cx: &mut ViewContext) {
        if self.class().is_some_and(|class| class.is_running) {
            return cx.report(msg!("grade-busy"));
        }
        let FoundClass { place, results, to_run, later_work } = found;
        let later_work = later_work.filter(|_| !self.hides_names());
        let is_open = self.class().is_some_and(|class| class.place.results == place.results);
        let would_lose = !is_open && self.class().is_some_and(|class| !class.is_kept);
        let mut remarks = Vec::from_iter(would_lose.then(|| msg!("grade-replaces")));
        if !results.is_temporary() && !is_open && !self.hides_names() {
            remarks.insert(0, msg!("grade-stores", folder = file_name(&place.results)));
        }
        remarks.extend(later_work.clone());
        let problems = if is_open || to_run.is_some() { Vec::new() } else { results.remarks() };
        let mut other = (!is_open)
            .then(|| Box::new(OpenClass::new(cx.egui, place, results, cx.model.language)));
        if let Some(class) = other.take_if(|class| !class.rows.is_empty() && !would_lose) {
            self.show_class(*class);
        }
        for problem in problems {
            self.report(problem, cx);
        }
        self.dialogs.extend(match (to_run, other) {
            (Some(run), other) => {
                Some(GradeDialog::Run(Box::new(RunQuestion::new(run, remarks)), other))
            }
            (None, Some(other)) => Some(GradeDialog::Replace(other)),
            (None, None) => is_open.then(|| GradeDialog::Tell {
                title: msg!("grade-nothing-new"),
                words: later_work.unwrap_or_else(|| msg!("grade-all-graded")),
            }),
        });
    }

    fn show_class(&mut self, mut class: OpenClass) {
        class.hide_names(self.hides_names());
        self.view = Some(ClassView::new(class));
    }

    fn tell_of(&mut self, event: ClassEvent, cx: &mut ViewContext) {
        match event {
            ClassEvent::Problem(problem) => self.report(problem, cx),
            ClassEvent::WhichColumn { export, headings } => {
                self.dialogs.push_back(GradeDialog::WhichColumn(export, headings));
            }
            ClassEvent::Exported(ExportNotice { summary, mut remarks }) => {
                if self.hides_names() && !remarks.is_empty() {
                    remarks = vec![msg!("grade-hidden-remarks")];
                }
                let words = Message::join([summary, remarks].concat(), "\n\n");
                self.dialogs.push_back(GradeDialog::Tell { title: msg!("grade-saved"), words });
            }
            _ => {}
        }
    }

    /// Puts the open class first among the earlier ones.
    fn remember_class(&self, cx: &mut ViewContext) {
        let Some(class) = self.class().filter(|it| it.is_kept && it.reports().next().is_some())
        else {
            return;
        };
        if cx.model.settings.recent_classes.first() != Some(&class.place.results) {
            cx.change_settings(|settings| {
                settings.recent_classes.retain(|other| *other != class.place.results);
                settings.recent_classes.insert(0, class.place.results.clone());
                settings.recent_classes.truncate(MAX_RECENT_CLASSES);
            });
        }
    }

    fn show_title(&self, ui: &mut Ui, bar: &mut Ui) {
        // The name of a single program is a student's.
        let class = self.class().filter(|class| !class.hides_names());
        let title = class.map_or(msg!("grade-programs"), |class| verbatim(&class.place.title));
        let has_room = bar.available_width() >= MIN_TITLE_WIDTH;
        if self.looking.is_some() || self.next_request.is_some() {
            Text::small(msg!("grade-reading")).cut_to(CONTROL).announce(if has_room {
                bar
            } else {
                ui
            });
        } else if has_room && !self.view.as_ref().is_some_and(ClassView::is_enlarged) {
            Text::new(title, LARGE_TEXT).bold().cut_to(CONTROL).show(bar);
        }
    }

    fn take_answer(&mut self, answer: DialogAnswer, cx: &mut ViewContext) {
        match answer {
            DialogAnswer::AskForFile(purpose, title) => {
                self.ask_for(purpose, &title, FileDialog::pick_file, cx);
            }
            DialogAnswer::AskForFolder(purpose, title) => {
                self.ask_for(purpose, &title, FileDialog::pick_folder, cx);
            }
            DialogAnswer::Request(request) => self.send_request(*request),
            DialogAnswer::Show(class) => self.show_class(*class),
            DialogAnswer::Run(checked, other_class) => {
                if let Some(class) = other_class {
                    self.show_class(*class);
                }
                if let Some(view) = &mut self.view {
                    view.close_cards();
                    view.class.run(cx.egui, *checked);
                }
            }
            DialogAnswer::FillColumn(export, heading) => {
                if let Some(class) = self.class() {
                    class.writer.fill_gradebook(export, Some(heading));
                }
            }
        }
        cx.egui.request_repaint();
    }
}
