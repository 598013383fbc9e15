//! The submissions that are graded together, side by side.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsString;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::thread;

use super::building::{Confinement, SourceLanguage, Toolchains};
use super::collecting::{CollectOptions, Collector, UnpackingArea};
use super::grader::Grader;
use super::lexicon::{name_of, printable};
use super::program::parallel_map;
use super::refusal::GradingRefusal;
use super::report::{GradeOutcome, GradeReport};
use super::rubric::{Lab, Rubric};
use super::running::{WaitDetection, max_runs};
use super::student::Student;
use super::submission::{Submission, SubmissionSource};
use super::submitted_files::{CodeVersion, SubmittedFiles};
use crate::engine::CancelFlag;
use crate::words::{Message, msg};

/// Most of a program's time goes on waiting, and one that hangs must leave room for the others.
const PROGRAMS_PER_CORE: usize = 3;

/// Making one runs nothing. Only [`CheckedClass::grade`] runs a student's code.
pub(crate) struct ClassToGrade {
    members: Vec<ClassMember>,
    /// It holds the unpacked files for as long as they are needed.
    _unpacked: UnpackingArea,
    pub(crate) rubric: Rubric,
    /// Where the rubric was read from.
    pub(crate) rubric_file: Option<PathBuf>,
    /// What it says. A folder of results keeps this for late work.
    pub(crate) rubric_text: Option<String>,
    /// The names of the folders of results that lay among the programs.
    pub(crate) skipped: Vec<String>,
    /// What the teacher should know of a download, in sentences.
    pub(crate) remarks: Vec<Message>,
    pub(crate) seed: u64,
    pub(crate) waiting: WaitDetection,
    pub(crate) confinement: Confinement,
}

/// A submission, and what its files were when the class was read.
pub(crate) struct ClassMember {
    pub(super) submission: Submission,
    pub(crate) code: Option<CodeVersion>,
    language: Option<SourceLanguage>,
}

/// A class whose tools have been found and tested.
pub(crate) struct CheckedClass {
    pub(crate) class: ClassToGrade,
    toolchains: Toolchains,
}

/// A report, with what else a folder of results keeps of it.
#[derive(Clone)]
pub(crate) struct GradedWork {
    pub(crate) report: GradeReport,
    pub(crate) source: Option<SubmissionSource>,
    /// For a program that came by itself, the name of the folder that it lies in.
    pub(crate) origin: Option<String>,
    pub(crate) rubric_text: Option<String>,
}

impl ClassMember {
    fn new(submission: Submission) -> ClassMember {
        let submitted = SubmittedFiles::of(&submission.source).ok();
        let mut files = submitted.iter().flat_map(|submitted| &submitted.files);
        let language = files.find_map(|file| SourceLanguage::of(&file.name));
        ClassMember { submission, code: submitted.and_then(|files| files.version()), language }
    }

    /// A student who was graded before, given the copy of their files that was kept.
    pub(crate) fn of_stored(report: &GradeReport, kept: SubmissionSource) -> ClassMember {
        let submission = Submission::new(report.name.clone(), kept);
        ClassMember::new(Submission { student: report.student.clone(), ..submission })
    }

    pub(crate) fn has_code(&self) -> bool {
        self.code.as_ref().is_some_and(|code| code.code_hash.is_some())
    }

    pub(crate) fn files_hash(&self) -> Option<&str> {
        self.code.as_ref().map(|code| code.hash.as_str())
    }

    pub(crate) fn name(&self) -> &str {
        &self.submission.name
    }

    /// The file or folder that it was found as.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.submission.path.as_deref()
    }

    pub(crate) fn student(&self) -> Option<&Student> {
        self.submission.student.as_ref()
    }
}

impl ClassToGrade {
    /// Each path is a source file, one student's project, a folder with one file or folder a
    /// student, or a course site's download. Any of the last three may be a zip.
    pub(crate) fn at(
        paths: &[PathBuf],
        options: &CollectOptions,
        cancel: &CancelFlag,
    ) -> Result<ClassToGrade, GradingRefusal> {
        let mut collector = Collector::new(options, cancel);
        collector.add_all(paths)?;
        tell_namesakes_apart(&mut collector.submissions);
        Ok(ClassToGrade::of(collector)?)
    }

    pub(crate) fn of_command(
        words: Vec<OsString>,
        options: &CollectOptions,
    ) -> Result<ClassToGrade, Message> {
        let mut collector = Collector::new(options, &CancelFlag::default());
        collector.submissions.push(Submission::of_command(words));
        ClassToGrade::of(collector)
    }

    fn of(collector: Collector) -> Result<ClassToGrade, Message> {
        let Collector { options, submissions, skipped, remarks, area } = collector;
        let member = |submission| area.check_cancelled().map(|()| ClassMember::new(submission));
        let mut class = ClassToGrade {
            members: submissions.into_iter().map(member).collect::<Result<_, _>>()?,
            _unpacked: area,
            rubric: Rubric::default(),
            rubric_file: None,
            rubric_text: None,
            skipped,
            remarks,
            seed: 0,
            waiting: WaitDetection::default(),
            confinement: Confinement::default(),
        };
        if let Some(file) = options.rubric {
            class.use_rubric_file(file)?;
        }
        Ok(class)
    }

    pub(crate) fn members_mut(&mut self) -> &mut Vec<ClassMember> {
        &mut self.members
    }

    pub(crate) fn members(&self) -> &[ClassMember] {
        &self.members
    }

    pub(crate) fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.members.iter().map(ClassMember::name)
    }

    /// The lab that most of the programs are in the language of. The mouse lab runs nothing, so it
    /// is never assumed.
    pub(crate) fn likely_lab(&self) -> Lab {
        let in_java = self.members.iter().filter(|it| it.language == Some(SourceLanguage::Java));
        if 2 * in_java.count() > self.members.len() { Lab::Java } else { Lab::Python }
    }

    /// Gives a student who has a stored result that result's name, and keeps the others from taking
    /// such a name. `stored` holds each report, with its origin.
    pub(crate) fn name_as_in(&mut self, stored: &[(&GradeReport, Option<&str>)]) {
        let origins = stored.iter().map(|(report, origin)| (&*report.name, *origin)).collect();
        self.name_lone_programs_apart_from(&origins);

        let students: HashMap<&str, Option<&Student>> =
            stored.iter().map(|(report, _)| (&*report.name, report.student.as_ref())).collect();
        let mut names: HashMap<_, &str> =
            students.iter().filter_map(|(&name, &it)| Some((it?.identity(), name))).collect();
        for Submission { name, student, path, .. } in
            self.members.iter_mut().map(|it| &mut it.submission)
        {
            let Some(student) = student else { continue };
            // Results from before the site's names were understood are named like its folders.
            let entry = path.as_deref().map(name_of).unwrap_or_default();
            if let Some(known) = names.remove(&student.identity()) {
                known.clone_into(name);
            } else if students.get(&*entry) == Some(&None) {
                *name = entry;
            } else if let (Some(Some(_)), Some(id)) = (students.get(&**name), &student.id) {
                *name = format!("{name} ({id})");
            }
        }
    }

    /// Makes sure that a program which came by itself does not take the name of another student.
    fn name_lone_programs_apart_from(&mut self, stored: &BTreeMap<&str, Option<&str>>) {
        let holds_students = |folder: &Path| stored.keys().any(|name| folder.join(name).exists());
        let is_alone = self.members.len() == 1;
        for Submission { name, origin, .. } in self.members.iter_mut().map(|it| &mut it.submission)
        {
            let Some(folder) = origin.clone() else { continue };
            let folder_name = name_of(&folder);
            let is_a_students_folder = || {
                !holds_students(&folder)
                    && (stored.contains_key(&*folder_name)
                        || folder.parent().is_some_and(holds_students))
            };
            if is_alone && is_a_students_folder() && folder.join(&name).is_file() {
                // The class calls `cat/game.py` just `cat`.
                (*name, *origin) = (folder_name, None);
            } else if stored.get(&**name).copied().flatten().is_some_and(|it| it != folder_name) {
                *name = format!("{folder_name}/{name}");
            }
        }
    }

    pub(crate) fn use_rubric_file(&mut self, file: PathBuf) -> Result<(), Message> {
        let (rubric, text) = Rubric::read(&file)?;
        (self.rubric, self.rubric_file, self.rubric_text) = (rubric, Some(file), Some(text));
        Ok(())
    }

    pub(crate) fn use_rubric_text(&mut self, text: &str) -> Result<(), Message> {
        let mut rubric = Rubric::parse(text)?;
        let names: HashSet<&str> = self.names().collect();
        rubric.programs.retain(|name, _| names.contains(name.as_str()));
        (self.rubric, self.rubric_text) = (rubric, Some(text.to_owned()));
        Ok(())
    }

    /// Goes back to the default.
    pub(crate) fn forget_rubric(&mut self) {
        (self.rubric, self.rubric_file, self.rubric_text) = (Rubric::default(), None, None);
    }

    pub(crate) fn retain(&mut self, is_wanted: impl Fn(&ClassMember) -> bool) {
        for member in self.members.extract_if(.., |member| !is_wanted(member)) {
            self.rubric.programs.remove(member.name());
        }
    }

    /// The programs that the rubric names and the class lacks. They may be misspelled.
    pub(crate) fn unknown_names_in_rubric(&self) -> impl Iterator<Item = &String> {
        self.rubric.programs.keys().filter(|&named| !self.names().any(|name| name == named))
    }

    /// Finds the tools that it needs, and tries the sandbox with each. That takes a second or two.
    pub(crate) fn check(self, cancel: &CancelFlag) -> CheckedClass {
        let sources = self.members.iter().map(|member| &member.submission.source);
        let toolchains = Toolchains::for_sources(sources, self.confinement, cancel);
        CheckedClass { class: self, toolchains }
    }
}

impl CheckedClass {
    /// What confinement leaves open, in sentences. The user must agree to it before grading.
    pub(crate) fn gaps(&self) -> Vec<Message> {
        if self.class.rubric.plays_programs() { self.toolchains.gaps() } else { Vec::new() }
    }

    /// Hands over each report as it is finished, with its place in [`ClassToGrade::names`]. When
    /// this returns, every process has ended and every scratch folder is gone.
    pub(crate) fn grade(&self, cancel: &CancelFlag, take: impl Fn(usize, GradedWork) + Sync) {
        let places: Vec<usize> = (0..self.class.members.len()).collect();
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        parallel_map(&places, max_runs().min(PROGRAMS_PER_CORE * cores), |&place| {
            if cancel.is_requested() {
                return;
            }
            let work = self.grade_one(&self.class.members[place], cancel);
            // Ctrl+C may have ended the program too, which must not count against it.
            if !cancel.is_requested() {
                take(place, work);
            }
        });
    }

    fn grade_one(&self, member: &ClassMember, cancel: &CancelFlag) -> GradedWork {
        let CheckedClass { class, toolchains } = self;
        let Submission { name, source, origin, student, .. } = &member.submission;
        let (rubric, seed, waiting) = (&class.rubric, class.seed, class.waiting);
        let grader = Grader { toolchains, hints: rubric.hints_for(name), seed, waiting, cancel };
        let outcome = if rubric.plays_programs() {
            rubric.excuse(unsure_on_panic(|| grader.grade(source)))
        } else {
            GradeOutcome::unsure(msg!("unsure-by-eye"))
        };
        let report = GradeReport {
            points: rubric.points(&outcome),
            is_confined: toolchains.confines(source),
            student: student.clone(),
            code: member.code.clone(),
            by_eye: rubric.by_eye.clone(),
            ..GradeReport::new(name, outcome, rubric.full_points())
        };
        GradedWork {
            report,
            source: Some(source.clone()),
            origin: origin.as_deref().map(name_of),
            rubric_text: class.rubric_text.clone(),
        }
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

/// Submissions that share a name get their ids added, or else are called by their paths.
fn tell_namesakes_apart(submissions: &mut [Submission]) {
    let with_id = |each: &Submission| {
        let id = each.student.as_ref()?.id.as_ref()?;
        Some(format!("{} ({id})", each.name))
    };
    let by_path = |each: &Submission| Some(printable(&each.path.as_ref()?.to_string_lossy()));
    for other_name in [with_id, by_path] {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for submission in &*submissions {
            *counts.entry(submission.name.clone()).or_default() += 1;
        }
        for submission in submissions.iter_mut().filter(|each| counts[&each.name] > 1) {
            if let Some(name) = other_name(submission) {
                submission.name = name;
            }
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
