//! One class's reports: those that were stored, and those that arrive from a thread, which stores
//! each before it sends it.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::mpsc::TryRecvError;
use std::sync::{Mutex, PoisonError};

use egui::Context;
use rustc_hash::FxBuildHasher;

use super::worker::Worker;
use crate::grading::{Cancel, CheckedClass, Class, RECORD_FILE, Report, is_results};
use crate::gui::shell::files::{file_name, results_beside};
use crate::storage::ResultsFolder;

/// What lies at a path that the user chose. Nothing has been run to find it out.
pub(super) struct Choice {
    pub(super) path: PathBuf,
    /// `None` if there is nothing to run.
    pub(super) to_run: Option<CheckedClass>,
    /// `None` for a single file that belongs to no stored class.
    pub(super) results: Option<ResultsFolder>,
}

impl Choice {
    /// Of a class, only the programs that have no stored result are to be run, unless `runs_all`.
    pub(super) fn at(path: PathBuf, runs_all: bool, cancel: &Cancel) -> Result<Choice, String> {
        let open = |folder: &Path| {
            ResultsFolder::open(folder)
                .map_err(|cause| format!("{} cannot be opened: {cause}", file_name(folder)))
        };
        let parent = path.parent().unwrap_or(&path);
        if is_results(&path) {
            let results = open(if path.is_dir() { &path } else { parent })?;
            if results.reports().next().is_none() {
                return Err(format!("{} is not a whole folder of results", file_name(&path)));
            }
            return Ok(Choice { path, to_run: None, results: Some(results) });
        }
        let mut class = Class::at(std::slice::from_ref(&path), false, None)?;
        let is_one_student = class.paths().eq([&path]);
        let mut results = if class.names().len() == 1 && is_results(&results_beside(parent)) {
            // It is late work, and is graded as one of its class.
            class = Class::at(&[parent.to_owned()], false, None)?;
            class.retain(|_, other| other == Some(&path) || other == Some(parent));
            Some(open(&results_beside(parent))?)
        } else {
            // The terminal may have stored them inside the class's folder.
            let folder = match (results_beside(&path), &class.skipped[..]) {
                (beside, [inside])
                    if !beside.exists() && path.join(inside).join(RECORD_FILE).exists() =>
                {
                    path.join(inside)
                }
                (beside, _) => beside,
            };
            path.is_dir().then(|| open(&folder)).transpose()?
        };
        if let Some(results) = results.as_ref().filter(|_| !runs_all && !is_one_student) {
            class.retain(|name, _| results.reports().all(|report| report.name != name));
        }
        let has_programs = class.names().len() > 0;
        if let Some(results) = results.as_mut().filter(|_| has_programs) {
            results.fit(&mut class)?;
        }
        Ok(Choice { path, to_run: has_programs.then(|| class.check(cancel)), results })
    }
}

pub(super) struct Grades {
    /// What the user chose: a class, a program or a folder of results.
    pub(super) path: PathBuf,
    pub(super) rows: Vec<Row>,
    /// Whether the reports are in a folder of results.
    pub(super) is_stored: bool,
    /// Whether there are programs at the path, and not just results.
    pub(super) has_programs: bool,
    worker: Option<Worker<Progress>>,
}

enum Progress {
    Graded(Box<Report>),
    NotStored(String),
    Remark(String),
}

pub(super) struct Row {
    name: String,
    /// Its place while names are hidden. The usual order would give the names away.
    hidden_place: usize,
    report: Option<Report>,
    /// Its program is still to be run. Any report is an earlier one.
    pub(super) is_waiting: bool,
}

impl Grades {
    /// The stored reports, and a row for each program that is to be run.
    pub(super) fn of(choice: &Choice) -> Grades {
        let stored = choice.results.iter().flat_map(ResultsFolder::reports).cloned();
        let to_run = choice.to_run.iter().flat_map(|checked| checked.class.names());
        Grades {
            path: choice.path.clone(),
            rows: rows_for(stored.collect(), to_run),
            is_stored: choice.results.is_some(),
            has_programs: choice
                .results
                .as_ref()
                .is_none_or(|results| !choice.path.starts_with(results.path())),
            worker: None,
        }
    }

    /// The one place in the window that runs other people's code.
    pub(super) fn start(window: &Context, choice: Choice) -> Grades {
        let mut grades = Grades::of(&choice);
        let Some(checked) = choice.to_run else { return grades };
        for row in &mut grades.rows {
            row.is_waiting = checked.class.names().any(|name| name == row.name);
        }
        let results = choice.results.map(Mutex::new);
        grades.worker = Some(Worker::spawn(window, move |cancel, send| {
            let lock = || Some(results.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner));
            checked.grade(cancel, |_, report| {
                if let Some(Err(cause)) = lock().map(|mut results| results.store(report.clone())) {
                    send(Progress::NotStored(cause.to_string()));
                }
                send(Progress::Graded(Box::new(report)));
            });
            lock()
                .iter()
                .flat_map(|results| results.remarks())
                .map(Progress::Remark)
                .for_each(send);
        }));
        grades
    }

    #[cfg(test)]
    pub(super) fn finished(reports: Vec<Report>) -> Grades {
        let rows = rows_for(reports, std::iter::empty());
        Grades { path: "class".into(), rows, is_stored: false, has_programs: true, worker: None }
    }

    /// Takes in what has arrived. Returns what the user must be told.
    pub(super) fn collect(&mut self, hides_names: bool) -> Vec<String> {
        let mut problems = Vec::new();
        while let Some(worker) = &self.worker {
            match worker.try_receive() {
                Ok(Progress::Graded(report)) => {
                    if let Some(row) = self.rows.iter_mut().find(|row| row.name == report.name) {
                        (row.report, row.is_waiting) = (Some(*report), false);
                    }
                }
                Ok(Progress::NotStored(cause)) if self.is_stored => {
                    self.is_stored = false;
                    let cause = shown_cause(&cause, hides_names);
                    problems.push(format!(
                        "The results cannot be stored beside the programs: {cause}. When grading \
                         has ended, press Save results to choose another place."
                    ));
                }
                Ok(Progress::NotStored(_)) => {}
                Ok(Progress::Remark(remark)) => problems.push(remark),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    self.worker = None;
                    self.rows.iter_mut().for_each(|row| row.is_waiting = false);
                }
            }
        }
        problems
    }

    pub(super) fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    pub(super) fn stop(&self) {
        if let Some(worker) = &self.worker {
            worker.stop();
        }
    }

    pub(super) fn reports(&self) -> impl Iterator<Item = &Report> {
        self.rows.iter().filter_map(Row::report)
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
pub(super) fn shown_cause(cause: &str, hides_names: bool) -> &str {
    if hides_names { "the cause is not shown while names are hidden" } else { cause }
}

fn rows_for<'a>(reports: Vec<Report>, others: impl Iterator<Item = &'a str>) -> Vec<Row> {
    let row = |name: &str, report| Row {
        name: name.to_owned(),
        hidden_place: 0,
        report,
        is_waiting: false,
    };
    let mut rows: Vec<Row> =
        reports.into_iter().map(|report| row(&report.name.clone(), Some(report))).collect();
    rows.extend(others.map(|name| row(name, None)));
    rows.sort_by_cached_key(|row| FxBuildHasher.hash_one(&row.name));
    // The sort is stable, so of two rows with one name, the one with a report stays.
    rows.dedup_by(|later, earlier| later.name == earlier.name);
    for (place, row) in rows.iter_mut().enumerate() {
        row.hidden_place = place;
    }
    rows.sort_by_cached_key(|row| row.name.to_lowercase());
    rows
}

impl Row {
    pub(super) fn name(&self, is_hidden: bool) -> String {
        if is_hidden { format!("Program {}", self.hidden_place + 1) } else { self.name.clone() }
    }

    /// Its report, unless that is about to be replaced.
    pub(super) fn report(&self) -> Option<&Report> {
        self.report.as_ref().filter(|_| !self.is_waiting)
    }

    /// The report as it may be shown.
    pub(super) fn shown_report(&self, hides_names: bool) -> Option<Cow<'_, Report>> {
        let report = self.report()?;
        let anonymous = || Cow::Owned(report.clone().anonymous(self.name(true)));
        Some(if hides_names { anonymous() } else { Cow::Borrowed(report) })
    }
}
