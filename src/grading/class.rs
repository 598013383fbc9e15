//! The submissions that are graded together, side by side.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use super::examine::Examiner;
use super::report::Report;
use super::rubric::Rubric;
use super::running::Waiting;
use super::submission::{RUBRIC_FILE, Submission};
use super::together::{Cancel, side_by_side};
use super::words::printable;

/// Most of a program's time goes on waiting, and one that hangs must leave room for the others.
const PROGRAMS_PER_CORE: usize = 3;

/// Making one runs nothing. Only [`Class::grade`] does.
#[derive(Clone)]
pub(crate) struct Class {
    submissions: Vec<Submission>,
    pub(crate) rubric: Rubric,
    /// Where the rubric was read from.
    pub(crate) rubric_file: Option<PathBuf>,
    pub(crate) seed: u64,
    pub(crate) waiting: Waiting,
}

impl Class {
    /// Each path is a source file, or a folder with one file or folder a student. If no rubric is
    /// given, the first that lies in one of these folders is taken.
    pub(crate) fn at(paths: &[PathBuf], rubric: Option<&Path>) -> Result<Class, String> {
        let mut submissions = Vec::new();
        for path in paths {
            let cannot = |cause| printable(&format!("cannot grade {}: {cause}", path.display()));
            submissions.extend(Submission::all_at(path).map_err(cannot)?);
        }
        tell_namesakes_apart(&mut submissions);
        let found = paths.iter().map(|path| path.join(RUBRIC_FILE)).find(|file| file.is_file());
        Class::of(submissions, rubric.or(found.as_deref()))
    }

    pub(crate) fn of_command(words: Vec<OsString>, rubric: Option<&Path>) -> Result<Class, String> {
        Class::of(vec![Submission::of_command(words)], rubric)
    }

    fn of(submissions: Vec<Submission>, rubric_file: Option<&Path>) -> Result<Class, String> {
        Ok(Class {
            submissions,
            rubric: rubric_file.map(Rubric::read).transpose()?.unwrap_or_default(),
            rubric_file: rubric_file.map(Path::to_owned),
            seed: 0,
            waiting: Waiting::default(),
        })
    }

    pub(crate) fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.submissions.iter().map(|submission| submission.name.as_str())
    }

    /// The programs that the rubric names and the class lacks. They may be misspelled.
    pub(crate) fn strangers_in_rubric(&self) -> impl Iterator<Item = &String> {
        self.rubric.programs.keys().filter(|&named| !self.names().any(|name| name == named))
    }

    /// Hands over each report as it is finished, with its place in [`Class::names`]. When this
    /// returns, every process has ended and every scratch folder is gone.
    pub(crate) fn grade(&self, cancel: &Cancel, take: impl Fn(usize, Report) + Sync) {
        let examiner = Examiner::new(self.seed, self.waiting, cancel);
        let places: Vec<usize> = (0..self.submissions.len()).collect();
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        side_by_side(&places, PROGRAMS_PER_CORE * cores, |&place| {
            if cancel.is_requested() {
                return;
            }
            let Submission { name, source } = &self.submissions[place];
            let verdict = examiner.examine(source, &self.rubric.way_into(name));
            // Ctrl+C may have ended the program too, which must not count against it.
            if !cancel.is_requested() {
                let points = self.rubric.points(&verdict);
                let full_points = self.rubric.full_points();
                take(place, Report { name: name.clone(), verdict, points, full_points });
            }
        });
    }
}

/// Submissions that share a name are called by their paths.
fn tell_namesakes_apart(submissions: &mut [Submission]) {
    let names: Vec<String> = submissions.iter().map(|each| each.name.clone()).collect();
    for submission in submissions {
        let is_shared = names.iter().filter(|&name| *name == submission.name).count() > 1;
        if is_shared && let Some(path) = submission.path() {
            submission.name = printable(&path.to_string_lossy());
        }
    }
}
