//! One class's reports: those that were stored, and those that arrive from a thread, which stores
//! each before it sends it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use egui::Context;
use rfd::FileDialog;
use sha2::{Digest, Sha256};

use crate::engine::CancelFlag;
use crate::grading::{CheckedClass, ClassToGrade, GradeReport, RECORD_FILE, is_results};
use crate::gui::job::Job;
use crate::gui::platform::FileEvent;
use crate::gui::platform::files::{FileTask, file_name, saved};
use crate::storage::ResultsFolder;
use crate::words::{Language, Message, msg, verbatim};

/// What lies at a path that the user chose. Nothing has been run to find it out.
pub(super) struct ChosenPath {
    pub(super) path: PathBuf,
    /// `None` if there is nothing to run.
    pub(super) to_run: Option<CheckedClass>,
    /// `None` for a single file that belongs to no stored class.
    pub(super) results: Option<ResultsFolder>,
}

impl ChosenPath {
    /// Of a class, only the programs that have no stored result are to be run, unless `runs_all`.
    pub(super) fn at(
        path: PathBuf,
        runs_all: bool,
        cancel: &CancelFlag,
    ) -> Result<ChosenPath, Message> {
        if is_results(&path) {
            return ChosenPath::of_results(path);
        }
        let mut class = ClassToGrade::at(std::slice::from_ref(&path), false, None)?;
        let is_one_student = class.paths().eq([&path]);
        let parent = path.parent().unwrap_or(&path);
        let is_late_work = class.names().len() == 1 && is_results(&results_beside(parent));
        let folder = if is_late_work {
            // It is graded as one of its class, and stored with them.
            class = ClassToGrade::at(&[parent.to_owned()], false, None)?;
            class.retain(|_, other| other == Some(&path) || other == Some(parent));
            Some(results_beside(parent))
        } else {
            path.is_dir().then(|| results_of(&path, &class))
        };
        let mut results = folder.as_deref().map(open_results).transpose()?;
        if let Some(results) = &mut results {
            if !runs_all && !is_one_student {
                class.retain(|name, _| results.reports().all(|report| report.name != name));
            }
            if class.names().len() > 0 {
                results.fit(&mut class)?;
            }
        }
        let has_programs = class.names().len() > 0;
        Ok(ChosenPath { path, to_run: has_programs.then(|| class.check(cancel)), results })
    }

    /// `path` is a folder of results, or a file in one.
    fn of_results(path: PathBuf) -> Result<ChosenPath, Message> {
        let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
        let results = open_results(folder)?;
        if results.reports().next().is_none() {
            return Err(msg!("results-not-whole", folder = file_name(&path)));
        }
        Ok(ChosenPath { path, to_run: None, results: Some(results) })
    }
}

fn open_results(folder: &Path) -> Result<ResultsFolder, Message> {
    ResultsFolder::open(folder)
        .map_err(|cause| msg!("results-not-opened", folder = file_name(folder), cause))
}

/// Where the window keeps the results of a class: `9b-grades` for the folder `9b`.
fn results_beside(class: &Path) -> PathBuf {
    class.with_file_name(format!("{}-grades", file_name(class)))
}

/// The usual folder for a class's results, unless the terminal has stored them inside the class.
fn results_of(path: &Path, class: &ClassToGrade) -> PathBuf {
    let beside = results_beside(path);
    match &class.skipped[..] {
        [inside] if !beside.exists() && path.join(inside).join(RECORD_FILE).exists() => {
            path.join(inside)
        }
        _ => beside,
    }
}

pub(super) struct ClassResults {
    /// What the user chose: a class, a program or a folder of results.
    pub(super) path: PathBuf,
    pub(super) rows: Vec<ResultRow>,
    /// The folder of results that holds the reports, if one does.
    folder: Option<PathBuf>,
    /// Whether there are programs at the path, and not just results.
    pub(super) has_programs: bool,
    job: Option<Job<GradingEvent>>,
}

enum GradingEvent {
    Graded(Box<GradeReport>),
    NotStored(Message),
    NotTranslated(Message),
    Remark(Message),
}

pub(super) struct ResultRow {
    name: String,
    /// Its place while names are hidden. The usual order would give the names away.
    hidden_place: usize,
    report: Option<GradeReport>,
    /// Its program is still to be run. Any report is an earlier one.
    pub(super) is_waiting: bool,
}

impl ClassResults {
    /// The stored reports, and a row for each program that is to be run.
    pub(super) fn of(choice: &ChosenPath) -> ClassResults {
        let stored = choice.results.iter().flat_map(ResultsFolder::reports).cloned();
        let to_run = choice.to_run.iter().flat_map(|checked| checked.class.names());
        ClassResults {
            path: choice.path.clone(),
            rows: rows_for(stored.collect(), to_run),
            folder: choice.results.as_ref().map(|results| results.path().to_owned()),
            has_programs: choice
                .results
                .as_ref()
                .is_none_or(|results| !choice.path.starts_with(results.path())),
            job: None,
        }
    }

    /// The one place in the window that runs other people's code.
    pub(super) fn start(window: &Context, choice: ChosenPath, language: Language) -> ClassResults {
        let mut grades = ClassResults::of(&choice);
        let Some(checked) = choice.to_run else { return grades };
        for row in &mut grades.rows {
            row.is_waiting = checked.class.names().any(|name| name == row.name);
        }
        let results = choice.results.map(Mutex::new);
        let job = Job::stream(window, move |cancel, send| {
            let lock = || Some(results.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner));
            if let Some(Err(cause)) = lock().map(|mut results| results.set_language(language)) {
                send(GradingEvent::NotStored(cause.into()));
            }
            checked.grade(&cancel, |_, report| {
                if let Some(Err(cause)) = lock().map(|mut results| results.store(report.clone())) {
                    send(GradingEvent::NotStored(cause.into()));
                }
                send(GradingEvent::Graded(Box::new(report)));
            });
            lock()
                .iter()
                .flat_map(|results| results.remarks())
                .map(GradingEvent::Remark)
                .for_each(send);
        });
        // Dropping the job must end every program and remove every scratch folder.
        grades.job = Some(job.joined_on_drop());
        grades
    }

    #[cfg(test)]
    pub(super) fn finished(reports: Vec<GradeReport>) -> ClassResults {
        let rows = rows_for(reports, std::iter::empty());
        ClassResults { path: "9b".into(), rows, folder: None, has_programs: true, job: None }
    }

    /// Takes in what has arrived. Returns what the user must be told.
    pub(super) fn collect(&mut self, hides_names: bool) -> Vec<Message> {
        let mut problems = Vec::new();
        while let Some(result) = Job::take_next(&mut self.job) {
            match result {
                Ok(GradingEvent::Graded(report)) => {
                    if let Some(row) = self.rows.iter_mut().find(|row| row.name == report.name) {
                        (row.report, row.is_waiting) = (Some(*report), false);
                    }
                }
                Ok(GradingEvent::NotStored(cause)) if self.is_stored() => {
                    self.folder = None;
                    let cause = shown_cause(cause, hides_names);
                    problems.push(msg!("results-not-stored", cause));
                }
                Ok(GradingEvent::NotStored(_)) => {}
                Ok(GradingEvent::NotTranslated(cause)) => {
                    problems.push(msg!(
                        "results-not-translated",
                        cause = shown_cause(cause, hides_names)
                    ));
                }
                Ok(GradingEvent::Remark(remark)) => problems.push(remark),
                Err(cause) => problems.push(msg!("problem-grading", cause)),
            }
        }
        if !self.is_running() {
            self.rows.iter_mut().for_each(|row| row.is_waiting = false);
        }
        problems
    }

    pub(super) fn is_stored(&self) -> bool {
        self.folder.is_some()
    }

    /// Writes the stored feedback again, in another language.
    pub(super) fn translate(&mut self, window: &Context, language: Language) {
        let Some(folder) = self.folder.clone() else { return };
        let job = Job::stream(window, move |_, send| {
            let translated = ResultsFolder::open(&folder)
                .and_then(|mut results| results.set_language(language).map(|()| results.remarks()));
            match translated {
                Ok(remarks) => remarks.into_iter().map(GradingEvent::Remark).for_each(send),
                Err(cause) => send(GradingEvent::NotTranslated(cause.into())),
            }
        });
        self.job = Some(job.joined_on_drop());
    }

    pub(super) fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn stop(&self) {
        if let Some(job) = &self.job {
            job.stop();
        }
    }

    /// Asks where the results are to go, and stores them there.
    pub(super) fn save_elsewhere(
        &self,
        language: Language,
        feedback_language: Language,
    ) -> FileTask {
        let name = file_name(&results_beside(&self.path));
        let dialog =
            FileDialog::new().set_title(language.say(&msg!("results-save-title", name = &name)));
        let reports: Vec<GradeReport> = self.reports().cloned().collect();
        FileTask::ask(dialog, FileDialog::pick_folder, move |parent| {
            let folder = parent.join(name);
            let stored = ResultsFolder::open(&folder).and_then(|mut results| {
                results.set_language(feedback_language)?;
                reports.into_iter().try_for_each(|report| results.store(report))?;
                Ok(results.remarks())
            });
            match stored {
                Ok(remarks) if !remarks.is_empty() => {
                    FileEvent::Failed(Message::join(remarks, " "))
                }
                other => saved(&folder, other.map(drop)),
            }
        })
    }

    pub(super) fn reports(&self) -> impl Iterator<Item = &GradeReport> {
        self.rows.iter().filter_map(ResultRow::report)
    }

    /// The indices of the rows, from the top of the table down.
    pub(super) fn order(&self, hides_names: bool) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.rows.len()).collect();
        if hides_names {
            order.sort_by_key(|&index| self.rows[index].hidden_place);
        }
        order
    }
}

/// The cause of a failure names a file, and so perhaps a student.
pub(super) fn shown_cause(cause: Message, hides_names: bool) -> Message {
    if hides_names { msg!("results-hidden-cause") } else { cause }
}

fn rows_for<'a>(
    reports: Vec<GradeReport>,
    others: impl Iterator<Item = &'a str>,
) -> Vec<ResultRow> {
    let row = |name: &str, report| ResultRow {
        name: name.to_owned(),
        hidden_place: 0,
        report,
        is_waiting: false,
    };
    let mut rows: Vec<ResultRow> =
        reports.into_iter().map(|report| row(&report.name.clone(), Some(report))).collect();
    rows.extend(others.map(|name| row(name, None)));
    rows.sort_by_cached_key(|row| Sha256::digest(&row.name));
    // The sort is stable, so of two rows with one name, the one with a report stays.
    rows.dedup_by(|later, earlier| later.name == earlier.name);
    for (place, row) in rows.iter_mut().enumerate() {
        row.hidden_place = place;
    }
    rows.sort_by_cached_key(|row| row.name.to_lowercase());
    rows
}

impl ResultRow {
    pub(super) fn name(&self, is_hidden: bool) -> Message {
        if is_hidden {
            msg!("results-alias", number = self.hidden_place + 1)
        } else {
            verbatim(&self.name)
        }
    }

    /// Its report, unless that is about to be replaced.
    pub(super) fn report(&self) -> Option<&GradeReport> {
        self.report.as_ref().filter(|_| !self.is_waiting)
    }

    /// The report as it may be shown.
    pub(super) fn shown_report(
        &self,
        hides_names: bool,
        language: Language,
    ) -> Option<Cow<'_, GradeReport>> {
        let report = self.report()?;
        let anonymous = || Cow::Owned(report.clone().anonymous(language.say(&self.name(true))));
        Some(if hides_names { anonymous() } else { Cow::Borrowed(report) })
    }
}
