//! The class that is on the screen: a row for each student, kept up to date as reports arrive.

use std::collections::HashSet;

use egui::Context;

use super::request::{ClassPlace, title_of};
use super::writer::{ClassEvent, ResultsWriter};
use crate::grading::{CheckedClass, GradeReport, SameCode, TeacherDecision, hash};
use crate::storage::ResultsFolder;
use crate::words::{Language, Message, msg, verbatim};

pub(super) struct OpenClass {
    pub(super) place: ClassPlace,
    /// In the order of the list.
    pub(super) rows: Vec<StudentRow>,
    pub(super) same_code: SameCode,
    /// The language of the students' feedback.
    pub(super) language: Language,
    /// Whether all of it is in a folder that lasts.
    pub(super) is_kept: bool,
    pub(super) is_running: bool,
    pub(super) writer: ResultsWriter,
    hides_names: bool,
}

pub(super) struct StudentRow {
    pub(super) name: String,
    report: Option<GradeReport>,
    /// Its program is still to be run. Any report is an earlier one.
    pub(super) is_waiting: bool,
}

impl StudentRow {
    /// Its report, unless that is about to be replaced.
    pub(super) fn report(&self) -> Option<&GradeReport> {
        self.report.as_ref().filter(|_| !self.is_waiting)
    }
}

impl OpenClass {
    /// A class that has stored feedback keeps its language.
    pub(super) fn new(
        window: &Context,
        place: ClassPlace,
        results: ResultsFolder,
        language: Language,
    ) -> OpenClass {
        let row = |report: &GradeReport| StudentRow {
            name: report.name.clone(),
            report: Some(report.clone()),
            is_waiting: false,
        };
        let mut class = OpenClass {
            place,
            rows: results.reports().map(row).collect(),
            same_code: SameCode::default(),
            language: results.language().unwrap_or(language),
            is_kept: !results.is_temporary(),
            is_running: false,
            writer: ResultsWriter::new(window, results),
            hides_names: false,
        };
        class.find_same_code();
        class
    }

    pub(super) fn run(&mut self, window: &Context, checked: CheckedClass) {
        let mut names: HashSet<&str> = checked.class.names().collect();
        for row in &mut self.rows {
            row.is_waiting = names.remove(&*row.name);
        }
        let new_row =
            |name: &str| StudentRow { name: name.to_owned(), report: None, is_waiting: true };
        self.rows.extend(names.into_iter().map(new_row));
        self.sort_rows();
        self.is_running = true;
        self.writer.grade(window, checked, self.language);
    }

    pub(super) fn hides_names(&self) -> bool {
        self.hides_names
    }

    pub(super) fn hide_names(&mut self, hides_names: bool) {
        self.hides_names = hides_names;
        self.sort_rows();
    }

    /// The usual order would give hidden names away, so the rows are then shuffled.
    fn sort_rows(&mut self) {
        let hides_names = self.hides_names;
        self.rows.sort_by_cached_key(|row| {
            let key = if hides_names { hash(row.name.as_bytes()) } else { row.name.to_lowercase() };
            (key, row.name.clone())
        });
    }

    pub(super) fn index_of(&self, name: &str) -> Option<usize> {
        self.rows.iter().position(|row| row.name == name)
    }

    /// What a student is called on the screen.
    pub(super) fn shown_name(&self, name: &str) -> Message {
        match self.hides_names.then(|| self.index_of(name)) {
            Some(index) => msg!("results-alias", number = index.map_or(0, |index| index + 1)),
            None => verbatim(name),
        }
    }

    pub(super) fn reports(&self) -> impl Iterator<Item = &GradeReport> {
        self.rows.iter().filter_map(StudentRow::report)
    }

    /// One program that somebody checks, most likely its author. It needs no list and no gradebook.
    pub(super) fn is_one_program(&self) -> bool {
        self.rows.len() == 1 && !self.is_kept
    }

    /// The next student after this row who needs the teacher. The search goes round the end.
    pub(super) fn next_to_decide(&self, current: Option<usize>) -> Option<usize> {
        let later = current.map_or(0, |index| index + 1)..self.rows.len();
        let needs_teacher =
            |&index: &usize| self.rows[index].report().is_some_and(GradeReport::needs_teacher);
        later.chain(0..current.unwrap_or(0)).find(needs_teacher)
    }

    pub(super) fn decide(&mut self, index: usize, decision: TeacherDecision) {
        let Some(report) = &mut self.rows[index].report else { return };
        report.teacher = decision.clone();
        self.writer.decide(&report.name, decision);
    }

    /// Takes in what has arrived. Returns the events that the teacher must be told of.
    pub(super) fn collect(&mut self) -> Vec<ClassEvent> {
        let (mut events, mut has_new_reports) = (Vec::new(), false);
        while let Some(event) = self.writer.next_event() {
            match event {
                Ok(ClassEvent::Graded(report)) => {
                    self.take_report(*report);
                    has_new_reports = true;
                }
                Ok(ClassEvent::Finished) => self.finish(),
                Ok(ClassEvent::Moved { results, is_temporary }) => {
                    if !is_temporary {
                        self.place.title = title_of(&results);
                    }
                    (self.place.results, self.is_kept) = (results, !is_temporary);
                }
                // It is said once, though every further report may fail too.
                Ok(ClassEvent::NotStored(cause)) => {
                    if std::mem::take(&mut self.is_kept) {
                        events.push(ClassEvent::Problem(msg!("results-not-stored", cause)));
                    }
                }
                Ok(other) => events.push(other),
                Err(cause) => {
                    self.finish();
                    self.is_kept = false;
                    events.push(ClassEvent::Problem(msg!("problem-grading", cause)));
                }
            }
        }
        if has_new_reports {
            self.find_same_code();
        }
        events
    }

    fn take_report(&mut self, mut report: GradeReport) {
        let Some(index) = self.index_of(&report.name) else { return };
        let row = &mut self.rows[index];
        // The window has the teacher's latest word, which the folder may not have yet.
        if let Some(earlier) = row.report.take() {
            report.teacher = earlier.teacher;
        }
        (row.report, row.is_waiting) = (Some(report), false);
    }

    fn finish(&mut self) {
        self.is_running = false;
        self.rows.iter_mut().for_each(|row| row.is_waiting = false);
    }

    fn find_same_code(&mut self) {
        let reports = self.rows.iter().filter_map(|row| row.report.as_ref());
        self.same_code = SameCode::among(reports.map(|it| (it.name.as_str(), it.code.as_ref())));
    }
}
