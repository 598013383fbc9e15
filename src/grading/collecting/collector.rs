//! Deciding what each chosen path is: one student's work, a class's folder, or a site's download.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::download::{Download, may_be_work};
use super::unpacking::{UnpackingArea, is_archive, is_packed};
use crate::engine::CancelFlag;
use crate::grading::lexicon::{name_of, printable};
use crate::grading::refusal::GradingRefusal;
use crate::grading::submission::{
    MAX_STUDENTS, Submission, entries_in, is_one_project, is_readme, is_results, rubric_in,
};
use crate::grading::submitted_files::{SubmittedFile, SubmittedFiles, parent_of};
use crate::words::{Message, msg};

#[derive(Clone, Default)]
pub(crate) struct CollectOptions {
    /// Each path is one student's, whatever it looks like.
    pub(crate) is_single: bool,
    /// If none is given, the first that lies in a class's folder is taken.
    pub(crate) rubric: Option<PathBuf>,
    /// Which assignment to take from a download that holds several.
    pub(crate) assignment: Option<String>,
}

pub(crate) struct Collector {
    /// As they were given, and then with the rubric that was found.
    pub(crate) options: CollectOptions,
    pub(crate) submissions: Vec<Submission>,
    /// The names of the folders of results that lay among the programs.
    pub(crate) skipped: Vec<String>,
    /// What the teacher should know of a download, in sentences.
    pub(crate) remarks: Vec<Message>,
    pub(crate) area: UnpackingArea,
}

impl Collector {
    pub(crate) fn new(options: &CollectOptions, cancel: &CancelFlag) -> Collector {
        let (options, area) = (options.clone(), UnpackingArea::new(cancel));
        Collector {
            options,
            submissions: Vec::new(),
            skipped: Vec::new(),
            remarks: Vec::new(),
            area,
        }
    }

    pub(crate) fn add_all(&mut self, paths: &[PathBuf]) -> Result<(), GradingRefusal> {
        let mut rest: Vec<&Path> = paths.iter().map(PathBuf::as_path).collect();
        if !self.options.is_single {
            // Results come along with a pattern such as `class/*`.
            let results = rest.extract_if(.., |path| is_results(path));
            self.skipped.extend(results.map(name_of));
            if let ([], [first, ..]) = (&rest[..], paths) {
                return Err(about(first, msg!("class-is-results")).into());
            }
            rest = self.add_parts_of_downloads(rest)?;
        }
        for path in rest {
            self.add(path).map_err(|refusal| refusal.map_cause(|cause| about(path, cause)))?;
        }
        Ok(self.area.check_cancelled()?)
    }

    /// A file that a site named stands for its student, with all their files. Returns the others.
    fn add_parts_of_downloads<'a>(
        &mut self,
        mut paths: Vec<&'a Path>,
    ) -> Result<Vec<&'a Path>, GradingRefusal> {
        let mut by_folder: BTreeMap<&Path, Vec<&Path>> = BTreeMap::new();
        for &path in &paths {
            by_folder.entry(parent_of(path)).or_default().push(path);
        }
        for (folder, entries) in by_folder {
            if let Some(mut download) = Download::around(&entries, folder)? {
                let others = download.keep_owners_of(&entries);
                paths.retain(|path| parent_of(path) != folder || others.contains(path));
                self.submissions.extend(download.into_submissions(&mut self.area));
            }
        }
        Ok(paths)
    }

    fn add(&mut self, path: &Path) -> Result<(), GradingRefusal> {
        let single = Submission::single(path)?;
        let class = if self.options.is_single {
            None
        } else if path.is_dir() {
            // This tells why a folder cannot be read.
            fs::read_dir(path)?;
            self.class_in(path)?
        } else if is_archive(path) {
            let (folder, time) = self.area.unpack_class(path)?;
            match self.download_in(&folder)? {
                None => match innermost(folder) {
                    // One file is one student's, and so is any rubric beside it.
                    folder if entries_in(&folder).len() == 1 => None,
                    folder => self.plain_class_in(&folder)?,
                },
                Some(mut class) => {
                    for student in class.iter_mut().filter_map(|each| each.student.as_mut()) {
                        student.downloaded = time;
                    }
                    Some(class)
                }
            }
        } else {
            None
        };
        let mut class = class.unwrap_or_else(|| vec![single]);
        for submission in class.iter_mut().filter(|each| each.student.is_none()) {
            self.unpack_own_zips(submission);
        }
        class.sort_by_cached_key(|each| (each.name.to_lowercase(), each.name.clone()));
        self.submissions.extend(class);
        Ok(())
    }

    /// `None` if the folder is one student's project.
    fn class_in(&mut self, folder: &Path) -> Result<Option<Vec<Submission>>, GradingRefusal> {
        match self.download_in(folder)? {
            None => self.plain_class_in(folder),
            download => Ok(download),
        }
    }

    fn download_in(&mut self, folder: &Path) -> Result<Option<Vec<Submission>>, GradingRefusal> {
        let Some(mut download) = Download::find(folder)? else { return Ok(None) };
        self.remarks.extend(download.choose_assignment(self.options.assignment.as_deref())?);
        // A student may have handed in a file called rubric.toml.
        let is_a_students = |name: &str| download.site.parts_of(name).is_some();
        self.look_for_rubric(folder, is_a_students)?;
        self.look_for_rubric(&download.folder, is_a_students)?;
        let mut class = self.submissions_among(std::mem::take(&mut download.others))?;
        // The teacher's export of grades may lie there too.
        class.retain(|other| other.path.as_deref().is_some_and(may_be_work));
        if class.len() + download.student_count() > MAX_STUDENTS {
            return Err(msg!("class-too-large").into());
        }
        class.extend(download.into_submissions(&mut self.area));
        Ok(Some(class))
    }

    fn plain_class_in(&mut self, folder: &Path) -> Result<Option<Vec<Submission>>, GradingRefusal> {
        let mut class = self.submissions_among(entries_in(folder))?;
        if class.is_empty() {
            return Err(msg!("class-empty").into());
        }
        // A rubric in a student's own folder would let them set their points.
        if is_one_project(&class) {
            return Ok(None);
        }
        if let [only] = &mut class[..] {
            only.origin = folder.canonicalize().ok();
        }
        class.retain(|entry| !is_readme(&entry.name));
        self.look_for_rubric(folder, |_| false)?;
        Ok(Some(class))
    }

    fn submissions_among(&mut self, entries: Vec<PathBuf>) -> Result<Vec<Submission>, Message> {
        let mut submissions = Vec::new();
        for path in entries {
            self.area.check_cancelled()?;
            if is_results(&path) {
                self.skipped.push(name_of(&path));
            } else if submissions.len() == MAX_STUDENTS {
                return Err(msg!("class-too-large"));
            } else {
                submissions.push(Submission::in_class(path));
            }
        }
        Ok(submissions)
    }

    fn look_for_rubric(
        &mut self,
        folder: &Path,
        is_a_students: impl Fn(&str) -> bool,
    ) -> Result<(), Message> {
        if self.options.rubric.is_none() {
            self.options.rubric = rubric_in(folder, is_a_students)?;
        }
        Ok(())
    }

    fn unpack_own_zips(&mut self, submission: &mut Submission) {
        let Some(path) = &submission.path else { return };
        let files = if path.is_dir() {
            SubmittedFiles::under(path, path).unwrap_or_default().files
        } else {
            vec![SubmittedFile { path: path.clone(), name: name_of(path).into() }]
        };
        if is_packed(&files) {
            submission.source = self.area.gather(files);
        }
    }
}

/// A zip of a folder holds only that folder.
fn innermost(folder: PathBuf) -> PathBuf {
    match &entries_in(&folder)[..] {
        [only] if only.is_dir() => innermost(only.clone()),
        _ => folder,
    }
}

fn about(path: &Path, cause: Message) -> Message {
    msg!("class-refused", cause, path = path.display().to_string()).map_text(printable)
}
