//! The grader against stand-ins for beginners' programs: each style with each bug.

mod bugs;
mod downloads;
mod gradebook;
mod results;
mod rubrics;
pub(crate) mod stand_in;
mod wording;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::grader::outcome_of;
use super::program::{GradeError, Program, ProgramReply, ProgramRun, RunState, WaitPolicy};
use super::report::GradeReport;
use super::rubric::{InputHints, Rubric};
use super::{ClassToGrade, CollectOptions, GradedWork, GradingRefusal};
use crate::engine::CancelFlag;
use stand_in::{Bug, Ending, Game, Style};

/// Runs a stand-in in this process, with no terminal between.
struct StandIn {
    style: Style,
    /// The bug of each run, by its number.
    bug_of_run: Box<dyn Fn(u64) -> Bug + Sync>,
    runs: AtomicU64,
    /// Words that it prints, each with what to print instead.
    rewording: &'static [(&'static str, &'static str)],
}

impl StandIn {
    fn new(style: Style, bug: Bug) -> StandIn {
        StandIn {
            style,
            bug_of_run: Box::new(move |_| bug),
            runs: AtomicU64::new(0),
            rewording: &[],
        }
    }

    fn report(&self, hints: &InputHints) -> GradeReport {
        let outcome = outcome_of(self, hints, 0).unwrap();
        let rubric = Rubric::default();
        let (points, full_points) = (rubric.points(&outcome), rubric.full_points());
        GradeReport {
            points,
            is_confined: true,
            ..GradeReport::new("ada.py", outcome, full_points)
        }
    }
}

impl Program for StandIn {
    fn start(&self, _: WaitPolicy) -> Result<Box<dyn ProgramRun + '_>, GradeError> {
        let run = self.runs.fetch_add(1, Ordering::Relaxed);
        Ok(Box::new((self, Game::start(self.style, (self.bug_of_run)(run), run))))
    }

    fn runs_at_once(&self) -> usize {
        1
    }

    fn time_taken(&self) -> Duration {
        Duration::ZERO
    }
}

impl ProgramRun for (&StandIn, Game) {
    fn type_line(&mut self, line: &str) {
        self.1.take(line);
    }

    fn reply(&mut self) -> Result<ProgramReply, GradeError> {
        let (stand_in, game) = self;
        let mut output = std::mem::take(&mut game.output);
        for (words, others) in stand_in.rewording {
            output = output.replace(words, others);
        }
        let lines = output.split('\n').map(str::to_owned).collect();
        let state = match game.ending {
            None => RunState::Waiting,
            Some(Ending::Exits) => RunState::Exited,
            Some(Ending::Crashes) => RunState::Crashed,
            Some(Ending::Floods) => RunState::Flooding,
            Some(Ending::Hangs) => RunState::Hanging,
        };
        Ok(ProgramReply { lines, state })
    }
}

pub(crate) fn report_on(style: Style, bug: Bug) -> GradeReport {
    StandIn::new(style, bug).report(&InputHints::default())
}

/// A report with no files.
impl From<GradeReport> for GradedWork {
    fn from(report: GradeReport) -> GradedWork {
        GradedWork { report, source: None, origin: None, rubric_text: None }
    }
}

pub(crate) fn zip_of<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, contents) in files {
        zip.start_file(name, options).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Writes the files into a zip or a folder, whichever the path is named like.
pub(crate) fn write_class<T: AsRef<[u8]>>(path: &Path, files: &[(&str, T)]) -> PathBuf {
    if super::is_archive(path) {
        fs::write(path, zip_of(files)).unwrap();
    } else {
        for (name, contents) in files {
            fs::create_dir_all(path.join(name).parent().unwrap()).unwrap();
            fs::write(path.join(name), contents).unwrap();
        }
    }
    path.to_owned()
}

pub(crate) fn class_at(path: &Path) -> Result<ClassToGrade, GradingRefusal> {
    ClassToGrade::at(&[path.to_owned()], &CollectOptions::default(), &CancelFlag::default())
}

/// Stores a class as if each of its programs had got one of these reports, in turn.
pub(crate) fn store_class(
    results: &mut crate::storage::ResultsFolder,
    path: &Path,
    reports: &[GradeReport],
) {
    let mut class = class_at(path).unwrap();
    results.match_students_of(&mut class);
    for (member, report) in class.members().iter().zip(reports.iter().cycle()) {
        let (name, student) = (member.name().to_owned(), member.student().cloned());
        let report = GradeReport { name, student, code: member.code.clone(), ..report.clone() };
        let source = Some(member.submission.source.clone());
        results.store(GradedWork { source, ..report.into() }).unwrap();
    }
    results.write_table().unwrap();
}
