//! Finding out what a chosen path holds, where its results belong, and which programs need running.
//! All of this reads the disk, so it is done in a job. It runs no student's program.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};
use std::slice;

use crate::engine::CancelFlag;
use crate::grading::{
    CheckedClass, ClassMember, ClassToGrade, CollectOptions, GradingRefusal, Lab, RECORD_FILE,
    is_archive, is_results,
};
use crate::gui::platform::files::file_name;
use crate::storage::{ResultsFolder, kept_code};
use crate::words::{Message, msg};

const RESULTS_ENDING: &str = "-grades";

#[derive(Clone)]
pub(super) struct ClassRequest {
    pub(super) action: ClassAction,
    pub(super) options: CollectOptions,
}

#[derive(Clone)]
pub(super) enum ClassAction {
    /// A new download may belong to one of these earlier classes.
    Open {
        path: PathBuf,
        earlier: Vec<PathBuf>,
    },
    AddLateWork {
        path: PathBuf,
        class: ClassPlace,
    },
    /// One student, or else all.
    RunAgain {
        name: Option<String>,
        class: ClassPlace,
    },
}

/// Where a class is on the disk.
#[derive(Clone)]
pub(super) struct ClassPlace {
    pub(super) title: String,
    pub(super) results: PathBuf,
    /// The folder or the file in which the teacher may change the programs.
    pub(super) programs: Option<PathBuf>,
}

/// What a request found.
pub(super) struct FoundClass {
    pub(super) place: ClassPlace,
    pub(super) results: ResultsFolder,
    /// `None` if there is nothing to run.
    pub(super) to_run: Option<PlannedRun>,
    /// A sentence that names the students for whom later work is stored.
    pub(super) later_work: Option<Message>,
}

pub(super) struct PlannedRun {
    pub(super) checked: CheckedClass,
    /// The students who are new to a class that has results.
    pub(super) added: Vec<String>,
    /// The students whose code is not the code that was graded.
    pub(super) changed: Vec<String>,
    /// Only if no stored result stays can the rubric be changed.
    pub(super) is_whole_class: bool,
    /// The rubric that was found or chosen, unless it is a lab's.
    pub(super) own_rubric: Option<String>,
}

impl From<ClassAction> for ClassRequest {
    fn from(action: ClassAction) -> ClassRequest {
        ClassRequest { action, options: CollectOptions::default() }
    }
}

impl ClassRequest {
    pub(super) fn answer(&self, cancel: &CancelFlag) -> Result<FoundClass, GradingRefusal> {
        let read = |paths: &[PathBuf]| ClassToGrade::at(paths, &self.options, cancel);
        let (place, results, mut class) = match &self.action {
            ClassAction::Open { path, .. } if is_results(path) => return Ok(stored_class(path)?),
            ClassAction::Open { path, earlier } => open(&path::absolute(path)?, earlier, read)?,
            ClassAction::AddLateWork { path, class: place } => {
                let (results, mut class) =
                    (open_results(&place.results)?, read(slice::from_ref(path))?);
                // A rubric that came with it may be the student's.
                class.forget_rubric();
                (place.clone(), results, class)
            }
            ClassAction::RunAgain { name, class: place } => {
                let results = open_results(&place.results)?;
                let class = to_run_again(name.as_deref(), place, &results, read)?;
                (place.clone(), results, class)
            }
        };
        let mut later_work = None;
        if !matches!(self.action, ClassAction::RunAgain { .. }) {
            later_work = results.match_students_of(&mut class);
            keep_new_or_changed(&mut class, &results);
        }
        if class.members().is_empty() {
            return Ok(FoundClass { place, results, to_run: None, later_work });
        }
        let stored = class.members().iter().filter_map(|it| Some((it, results.report(it.name())?)));
        let is_whole_class = stored.clone().count() == results.reports().count();
        let changed = stored.filter(|(member, report)| has_changed(member, report.files_hash()));
        let changed = changed.map(|(member, _)| member.name().to_owned()).collect();
        let is_added =
            |name: &&str| results.reports().next().is_some() && results.report(name).is_none();
        let added = class.names().filter(is_added).map(str::to_owned).collect();
        // A lab that was chosen in the window holds for the rest of its class.
        if !is_whole_class && results.rubric_text().and_then(Lab::with_rubric).is_some() {
            class.forget_rubric();
        }
        results.lend_rubric_to(&mut class)?;
        if class.rubric_text.is_none() && is_whole_class {
            class.use_rubric_text(class.likely_lab().rubric_text())?;
        }
        let own_rubric = own_rubric_of(&class);
        let run =
            PlannedRun { checked: class.check(cancel), added, changed, is_whole_class, own_rubric };
        Ok(FoundClass { place, results, to_run: Some(run), later_work })
    }
}

/// The text of the class's rubric, unless it is a lab's.
pub(super) fn own_rubric_of(class: &ClassToGrade) -> Option<String> {
    class.rubric_text.clone().filter(|text| Lab::with_rubric(text).is_none())
}

/// `path` is a folder of results, or a file in one.
fn stored_class(path: &Path) -> Result<FoundClass, Message> {
    let folder = path::absolute(if path.is_dir() { path } else { path.parent().unwrap_or(path) })?;
    let results = open_results(&folder)?;
    if results.reports().next().is_none() {
        return Err(msg!("results-not-whole", folder = file_name(path)));
    }
    let title = title_of(&folder);
    let programs = Some(folder.with_file_name(&title)).filter(|it| *it != folder && it.is_dir());
    Ok(FoundClass {
        place: ClassPlace { title, results: folder, programs },
        results,
        to_run: None,
        later_work: None,
    })
}

fn open(
    path: &Path,
    earlier: &[PathBuf],
    read: impl Fn(&[PathBuf]) -> Result<ClassToGrade, GradingRefusal>,
) -> Result<(ClassPlace, ResultsFolder, ClassToGrade), GradingRefusal> {
    let mut class = read(&[path.to_owned()])?;
    let parent = path.parent().unwrap_or(path);
    let mut programs = path;
    let is_from_a_site = class.members().iter().any(|member| member.student().is_some());
    let results = match class.members() {
        [only] if is_results(&results_beside(parent)) => {
            // It is graded as one of its class, and stored with them.
            let student = only.student().cloned();
            class = read(&[parent.to_owned()])?;
            class.retain(|member| match &student {
                Some(student) => {
                    member.student().is_some_and(|it| it.identity() == student.identity())
                }
                None => [Some(path), Some(parent)].contains(&member.path()),
            });
            programs = parent;
            open_results(&results_beside(parent))?
        }
        _ if !path.is_dir() && !is_archive(path) => ResultsFolder::temporary()?,
        _ if is_from_a_site || is_archive(path) => results_of_download(path, &class, earlier)?,
        _ => open_results(&results_of_folder(path, &class))?,
    };
    let title = if results.is_temporary() { file_name(path) } else { title_of(results.path()) };
    let programs = (!is_archive(programs)).then(|| programs.to_owned());
    Ok((ClassPlace { title, results: results.path().to_owned(), programs }, results, class))
}

/// Leaves the students who have no result, and those whose code has changed.
fn keep_new_or_changed(class: &mut ClassToGrade, results: &ResultsFolder) {
    let is_alone = class.members().len() == 1;
    class.retain(|member| match results.report(member.name()) {
        Some(report) if report.code.is_some() => has_changed(member, report.files_hash()),
        // Either it had no files that could be read, or it was stored before hashes were.
        Some(report) => is_alone || (member.code.is_some() && report.points.is_none()),
        None => true,
    });
}

fn has_changed(member: &ClassMember, graded_hash: Option<&str>) -> bool {
    graded_hash.is_some_and(|hash| member.files_hash() != Some(hash))
}

/// The teacher's own files where they are still there, and otherwise the copies that were kept.
fn to_run_again(
    name: Option<&str>,
    place: &ClassPlace,
    results: &ResultsFolder,
    read: impl Fn(&[PathBuf]) -> Result<ClassToGrade, GradingRefusal>,
) -> Result<ClassToGrade, GradingRefusal> {
    let is_wanted = |other: &str| name.is_none_or(|name| name == other);
    let mut class =
        match read(place.programs.iter().find(|it| it.exists()).map_or(&[], slice::from_ref)) {
            Err(GradingRefusal::Ambiguous(_)) => read(&[])?,
            class => class?,
        };
    results.match_students_of(&mut class);
    // A site's folder may by now hold the download of another assignment.
    let has_copy =
        |member: &ClassMember| results.report(member.name()).is_some_and(|it| it.code.is_some());
    class.retain(|member| {
        is_wanted(member.name()) && (member.student().is_none() || !has_copy(member))
    });
    let found: HashSet<String> = class.names().map(str::to_owned).collect();
    for report in results.reports().filter(|it| is_wanted(&it.name) && !found.contains(&it.name)) {
        let kept = kept_code(results.path(), report);
        class.members_mut().extend(kept.map(|kept| ClassMember::of_stored(report, kept)));
    }
    if class.members().is_empty() {
        return Err(msg!("grade-code-not-kept").into());
    }
    Ok(class)
}

fn open_results(folder: &Path) -> Result<ResultsFolder, Message> {
    ResultsFolder::open(folder)
        .map_err(|cause| msg!("results-not-opened", folder = file_name(folder), cause))
}

/// `9b-grades` for `9b` or `9b.zip`.
pub(super) fn results_name(title: &str) -> String {
    let title = Path::new(title);
    let stem = if is_archive(title) { title.with_extension("") } else { title.to_owned() };
    format!("{}{RESULTS_ENDING}", stem.display())
}

/// `9b` for `9b-grades`.
pub(super) fn title_of(results: &Path) -> String {
    let name = file_name(results);
    name.strip_suffix(RESULTS_ENDING).unwrap_or(&name).to_owned()
}

fn results_beside(class: &Path) -> PathBuf {
    class.with_file_name(results_name(&file_name(class)))
}

/// The usual folder, unless the terminal has stored the results inside the class.
fn results_of_folder(path: &Path, class: &ClassToGrade) -> PathBuf {
    let beside = results_beside(path);
    match &class.skipped[..] {
        [inside] if !beside.exists() && path.join(inside).join(RECORD_FILE).exists() => {
            path.join(inside)
        }
        _ => beside,
    }
}

/// Canvas calls every download `submissions.zip`, and a browser renames the second. So a download
/// belongs to the results that have most of its work, and otherwise it gets a folder of its own.
fn results_of_download(
    path: &Path,
    class: &ClassToGrade,
    earlier: &[PathBuf],
) -> Result<ResultsFolder, Message> {
    // Unchanged starter code makes a few students' files the same in two assignments.
    let has_its_work = |results: &ResultsFolder| {
        let with_code = class.members().iter().filter(|member| member.has_code());
        let in_both: Vec<_> =
            with_code.filter_map(|it| Some((it, results.report(it.name())?))).collect();
        let unchanged =
            in_both.iter().filter(|(member, report)| report.code == member.code).count();
        unchanged > 0 && 2 * unchanged >= in_both.len()
    };
    let usual = results_of_folder(path, class);
    let mut folder = usual.clone();
    for number in 2_u32.. {
        let results = open_results(&folder)?;
        let is_unused = results.reports().next().is_none();
        // Results that were stored without hashes can only be known by their name.
        let has_no_hashes = !is_unused && results.reports().all(|report| report.code.is_none());
        if has_its_work(&results) || has_no_hashes {
            return Ok(results);
        }
        if is_unused {
            break;
        }
        folder = path.with_file_name(results_name(&format!("{} {number}", title_of(&usual))));
    }
    let mut earlier = earlier.iter().filter_map(|folder| ResultsFolder::open(folder).ok());
    earlier.find(has_its_work).map_or_else(|| open_results(&folder), Ok)
}
