//! The submissions that are graded together, side by side.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::thread;

use super::building::{Confinement, Toolchains};
use super::grader::Grader;
use super::lexicon::{name_of, printable};
use super::program::parallel_map;
use super::report::{GradeOutcome, GradeReport};
use super::rubric::Rubric;
use super::running::{WaitDetection, max_runs};
use super::submission::{Submission, is_one_project, is_readme, is_results, rubric_in};
use crate::engine::CancelFlag;
use crate::words::{Message, msg};

/// Most of a program's time goes on waiting, and one that hangs must leave room for the others.
const PROGRAMS_PER_CORE: usize = 3;

/// Making one runs nothing. Only [`CheckedClass::grade`] runs a student's code.
pub(crate) struct ClassToGrade {
    submissions: Vec<Submission>,
    pub(crate) rubric: Rubric,
    /// Where the rubric was read from.
    pub(crate) rubric_file: Option<PathBuf>,
    /// What it says. A folder of results keeps this for late work.
    pub(crate) rubric_text: Option<String>,
    /// The names of the folders of results that lay among the programs.
    pub(crate) skipped: Vec<String>,
    pub(crate) seed: u64,
    pub(crate) waiting: WaitDetection,
    pub(crate) confinement: Confinement,
}

/// A class whose tools have been found and tested.
pub(crate) struct CheckedClass {
    pub(crate) class: ClassToGrade,
    toolchains: Toolchains,
}

impl ClassToGrade {
    /// Each path is a source file, one student's project, or a folder with one file or folder a
    /// student. If no rubric is given, the first that lies in a class's folder is taken.
    pub(crate) fn at(
        paths: &[PathBuf],
        is_single: bool,
        rubric: Option<&Path>,
    ) -> Result<ClassToGrade, Message> {
        let (mut submissions, mut skipped) = (Vec::new(), Vec::new());
        let mut rubric = rubric.map(Path::to_owned);
        for path in paths {
            let cannot = |cause: Message| {
                msg!("class-refused", cause, path = path.display().to_string()).map_text(printable)
            };
            if !is_single && is_results(path) {
                // It comes along with a pattern such as `class/*`.
                if paths.iter().all(|path| is_results(path)) {
                    return Err(cannot(msg!("class-is-results")));
                }
                skipped.push(name_of(path));
                continue;
            }
            let class = if is_single || !path.is_dir() {
                None
            } else {
                Some(Submission::all_in(path, &mut skipped).map_err(|cause| cannot(cause.into()))?)
            };
            if let Some(class) = class.filter(|entries| !is_one_project(entries)) {
                submissions.extend(class.into_iter().filter(|entry| !is_readme(&entry.name)));
                // A rubric in a student's own folder would let them set their points.
                if rubric.is_none() {
                    rubric = rubric_in(path).map_err(cannot)?;
                }
            } else {
                submissions.push(Submission::single(path).map_err(|cause| cannot(cause.into()))?);
            }
        }
        tell_namesakes_apart(&mut submissions);
        Ok(ClassToGrade { skipped, ..ClassToGrade::of(submissions, rubric.as_deref())? })
    }

    pub(crate) fn of_command(
        words: Vec<OsString>,
        rubric: Option<&Path>,
    ) -> Result<ClassToGrade, Message> {
        ClassToGrade::of(vec![Submission::of_command(words)], rubric)
    }

    fn of(
        submissions: Vec<Submission>,
        rubric_file: Option<&Path>,
    ) -> Result<ClassToGrade, Message> {
        let (rubric, rubric_text) = rubric_file.map(Rubric::read).transpose()?.unzip();
        Ok(ClassToGrade {
            submissions,
            rubric: rubric.unwrap_or_default(),
            rubric_file: rubric_file.map(Path::to_owned),
            rubric_text,
            skipped: Vec::new(),
            seed: 0,
            waiting: WaitDetection::default(),
            confinement: Confinement::default(),
        })
    }

    pub(crate) fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.submissions.iter().map(|submission| submission.name.as_str())
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.submissions.iter().filter_map(Submission::path)
    }

    /// Each name, with the name of the folder that its program lies in if it came by itself.
    pub(crate) fn origins(&self) -> impl Iterator<Item = (&str, Option<String>)> {
        self.submissions
            .iter()
            .map(|each| (each.name.as_str(), each.origin.as_deref().map(name_of)))
    }

    /// Makes sure that a program which came by itself does not take the name of another student.
    /// `stored` holds the names that have results, each with its origin.
    pub(crate) fn name_apart_from(&mut self, stored: &BTreeMap<&str, Option<&str>>) {
        let holds_students = |folder: &Path| stored.keys().any(|name| folder.join(name).exists());
        let is_alone = self.submissions.len() == 1;
        for Submission { name, origin, .. } in &mut self.submissions {
            let Some(folder) = origin.clone() else { continue };
            let folder_name = name_of(&folder);
            let is_a_students_folder = !holds_students(&folder)
                && (stored.contains_key(&*folder_name)
                    || folder.parent().is_some_and(holds_students));
            if is_alone && is_a_students_folder && folder.join(&name).is_file() {
                // The class calls `cat/game.py` just `cat`.
                (*name, *origin) = (folder_name, None);
            } else if stored.get(&**name).copied().flatten().is_some_and(|it| it != folder_name) {
                *name = format!("{folder_name}/{name}");
            }
        }
    }

    pub(crate) fn use_rubric_text(&mut self, text: &str) -> Result<(), Message> {
        self.rubric = Rubric::parse(text)?;
        self.rubric.programs.retain(|name, _| self.submissions.iter().any(|it| it.name == *name));
        self.rubric_text = Some(text.to_owned());
        Ok(())
    }

    /// Leaves out the submissions for which `is_wanted` is false. It is given each name and path.
    pub(crate) fn retain(&mut self, is_wanted: impl Fn(&str, Option<&Path>) -> bool) {
        for Submission { name, .. } in
            self.submissions.extract_if(.., |each| !is_wanted(&each.name, each.path()))
        {
            self.rubric.programs.remove(&name);
        }
    }

    /// The programs that the rubric names and the class lacks. They may be misspelled.
    pub(crate) fn unknown_names_in_rubric(&self) -> impl Iterator<Item = &String> {
        self.rubric.programs.keys().filter(|&named| !self.names().any(|name| name == named))
    }

    /// Finds the tools that it needs, and tries the sandbox with each. That takes a second or two.
    pub(crate) fn check(self, cancel: &CancelFlag) -> CheckedClass {
        let sources = self.submissions.iter().map(|submission| &submission.source);
        let toolchains = Toolchains::for_sources(sources, self.confinement, cancel);
        CheckedClass { class: self, toolchains }
    }
}

impl CheckedClass {
    /// What confinement leaves open, in sentences. The user must agree to it before grading.
    pub(crate) fn gaps(&self) -> Vec<Message> {
        self.toolchains.gaps()
    }

    /// Hands over each report as it is finished, with its place in [`ClassToGrade::names`]. When
    /// this returns, every process has ended and every scratch folder is gone.
    pub(crate) fn grade(&self, cancel: &CancelFlag, take: impl Fn(usize, GradeReport) + Sync) {
        let CheckedClass {
            class: ClassToGrade { submissions, rubric, seed, waiting, .. },
            toolchains,
        } = self;
        let places: Vec<usize> = (0..submissions.len()).collect();
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        parallel_map(&places, max_runs().min(PROGRAMS_PER_CORE * cores), |&place| {
            if cancel.is_requested() {
                return;
            }
            let Submission { name, source, .. } = &submissions[place];
            let hints = rubric.hints_for(name);
            let grader = Grader { toolchains, hints, seed: *seed, waiting: *waiting, cancel };
            let outcome = unsure_on_panic(|| grader.grade(source));
            // Ctrl+C may have ended the program too, which must not count against it.
            if !cancel.is_requested() {
                let (points, full_points) = (rubric.points(&outcome), rubric.full_points());
                let is_confined = toolchains.confines(source);
                let name = name.clone();
                take(place, GradeReport { name, outcome, points, full_points, is_confined });
            }
        });
    }
}

/// A bug of ours that one submission brings out must not cost the rest of the class.
///
/// It runs on a plain thread if one can be had. A thread of rayon's would look for other work in
/// its own pool while it waits for this submission's runs.
fn unsure_on_panic(grade: impl Fn() -> GradeOutcome + Sync) -> GradeOutcome {
    let outcome = thread::scope(|scope| match thread::Builder::new().spawn_scoped(scope, &grade) {
        Ok(thread) => thread.join(),
        Err(_) => catch_unwind(AssertUnwindSafe(&grade)),
    });
    outcome.unwrap_or_else(|_| GradeOutcome::unsure(msg!("unsure-panic")))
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

/// What the user is promised before a class is run.
pub(crate) fn confinement_promise() -> Message {
    msg!("confinement-promise")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_in_any_run_makes_one_verdict_unsure() {
        let outcome = unsure_on_panic(|| {
            parallel_map(&[1, 2, 3], 3, |&run| assert_ne!(run, 2, "on purpose"));
            GradeOutcome::Empty
        });
        assert!(
            matches!(outcome, GradeOutcome::Unsure(why) if why.reason.contains("inside the grader"))
        );
    }
}
