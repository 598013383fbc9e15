//! A course site's download: knowing it by the names of its files, and sorting those by student.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use regex::{Captures, regex};
use walkdir::WalkDir;

use super::unpacking::{MAX_CLASS_FILES, UnpackingArea, is_archive};
use crate::grading::building::{SourceFile, SourceLanguage};
use crate::grading::lexicon::{name_of, portable_name, printable, stem_of};
use crate::grading::refusal::GradingRefusal;
use crate::grading::sites::{CourseSite, fits};
use crate::grading::student::Student;
use crate::grading::submission::{Submission, SubmissionSource, entries_in, is_clutter};
use crate::grading::submitted_files::SubmittedFile;
use crate::notation::{quoted, read_file, tidy};
use crate::words::{Message, msg, verbatim};

/// How many files of each folder we look at, to tell which site named them.
const SAMPLE_SIZE: usize = 20;

pub(super) struct Download {
    pub(super) site: &'static CourseSite,
    /// The folder that the site's paths start from.
    pub(super) folder: PathBuf,
    files: Vec<DownloadedFile>,
    /// What else lies there, such as late work that came by mail.
    pub(super) others: Vec<PathBuf>,
}

/// A file, and what its path says. `sites.toml` explains the parts.
struct DownloadedFile {
    path: PathBuf,
    /// The file or folder, at the top of the download, that it is or lies in.
    entry: PathBuf,
    owner: String,
    student: Student,
    assignment: Option<String>,
    upload: Option<u64>,
    /// `None` for a receipt, or for text that was typed into the site.
    own_name: Option<String>,
}

impl Download {
    /// The download that is in this folder, or in the only folder within it, and so on.
    pub(super) fn find(folder: &Path) -> Result<Option<Download>, GradingRefusal> {
        let entries = entries_in(folder);
        for site in CourseSite::all() {
            let is_named = |path: &&PathBuf| fits(site.within.as_ref(), &name_of(path));
            if let Some(inner) = entries.iter().find(is_named).filter(|inner| inner.is_dir()) {
                return Download::find(inner);
            }
        }
        match (Download::at(folder, &entries)?, &entries[..]) {
            (None, [only]) if only.is_dir() && !only.is_symlink() => Download::find(only),
            (download, _) => Ok(download),
        }
    }

    /// The download in `folder`, if the name of one of these entries has a student's id in it.
    pub(super) fn around(
        entries: &[&Path],
        folder: &Path,
    ) -> Result<Option<Download>, GradingRefusal> {
        let paths: Vec<String> =
            entries.iter().flat_map(|entry| sample_of(entry, folder)).collect();
        let is_named_by = |site: &CourseSite| {
            site.gives("id") && paths.iter().any(|path| site.parts_of(path).is_some())
        };
        if !CourseSite::all().iter().any(is_named_by) {
            return Ok(None);
        }
        let download = Download::at(folder, &entries_in(folder))?;
        Ok(download.filter(|download| download.site.gives("id")))
    }

    fn at(folder: &Path, entries: &[PathBuf]) -> Result<Option<Download>, GradingRefusal> {
        if entries.len() > MAX_CLASS_FILES {
            return Err(msg!("class-too-large").into());
        }
        let Some(site) = site_of(folder, entries) else { return Ok(None) };
        let mut download =
            Download { site, folder: folder.to_owned(), files: Vec::new(), others: Vec::new() };
        for entry in entries {
            let files_before = download.files.len();
            for (path, text) in files_in(entry, folder) {
                let parts = site.parts_of(&text);
                download.files.extend(parts.map(|it| DownloadedFile::new(site, &it, path, entry)));
                if download.files.len() > MAX_CLASS_FILES {
                    return Err(msg!("archive-too-large").into());
                }
            }
            if download.files.len() == files_before {
                download.others.push(entry.clone());
            }
        }
        Ok((download.has_true_numbers() && !download.is_a_class_under_one_name())
            .then_some(download))
    }

    /// `lab_3_1_ada.py` and `lab_3_1_bo.py` only look like a site's files. A site gives each upload
    /// a number of its own, and each student one too.
    fn has_true_numbers(&self) -> bool {
        let (mut uploads, mut names) = (HashMap::new(), HashMap::new());
        self.files.iter().filter(|file| file.upload.is_some() && file.path == file.entry).all(
            |file| {
                let Student { id, name, .. } = &file.student;
                let stem = stem_of(&file.path);
                // A file that was downloaded twice is called like `game (1).py`.
                let stem = regex!(r" ?\(\d+\)$| (- )?[Cc]opy$").replace(&stem, "").into_owned();
                *uploads.entry((id, file.upload)).or_insert_with(|| stem.clone()) == stem
                    && *names.entry(id).or_insert(name) == name
            },
        )
    }

    /// In `lab_3_1_ada.py` and `lab_3_2_bo.py`, "lab" is no student: it has several programs, and
    /// nobody else has any.
    fn is_a_class_under_one_name(&self) -> bool {
        let name = self.files.first().and_then(|file| file.student.name.as_ref());
        let is_under_it =
            |file: &DownloadedFile| file.upload.is_some() && file.student.name.as_ref() == name;
        if name.is_none() || !self.files.iter().all(is_under_it) {
            return false;
        }
        let files = with_own_names(self.site, &self.files);
        let sources = SourceFile::read_all(files.iter().map(|file| &file.path));
        let is_a_program = |file: &&SubmittedFile| {
            let (own, others): (Vec<&SourceFile>, _) =
                sources.iter().partition(|it| it.path == file.path);
            (is_archive(&file.name) || own.iter().any(|source| source.has_main()))
                && !others.iter().any(|other| other.mentions(&file.name))
        };
        let programs = files
            .iter()
            .filter(is_a_program)
            .filter_map(|file| Path::new(file.name.iter().next()?).file_stem());
        programs.collect::<HashSet<_>>().len() > 1
    }

    /// Leaves only the students who own one of these files or folders. Returns those of no student.
    pub(super) fn keep_owners_of<'a>(&mut self, entries: &[&'a Path]) -> Vec<&'a Path> {
        let owner_of: HashMap<_, _> =
            self.files.iter().map(|file| (file.entry.file_name(), file.owner.clone())).collect();
        let (owned, others): (Vec<&Path>, _) =
            entries.iter().partition(|entry| owner_of.contains_key(&entry.file_name()));
        let owners: HashSet<_> = owned.iter().map(|it| owner_of[&it.file_name()].clone()).collect();
        self.files.retain(|file| owners.contains(&file.owner));
        others
    }

    /// Leaves only one assignment's files. Returns what to tell the teacher, if there were several.
    pub(super) fn choose_assignment(
        &mut self,
        wanted: Option<&str>,
    ) -> Result<Option<Message>, GradingRefusal> {
        let all: BTreeSet<&String> = self.files.iter().flat_map(|file| &file.assignment).collect();
        let names_a_game = regex!(r"(?i)tic\W*tac|\bttt\b|noughts|tres en|velha|morpion");
        let holds_a_game = |assignment: &&String| {
            let files = self.files.iter().filter(|it| it.assignment.as_ref() == Some(assignment));
            files.into_iter().any(DownloadedFile::may_be_a_game)
        };
        let mut fitting: Vec<&String> = match wanted {
            _ if all.is_empty() => return Ok(None),
            Some(wanted) => {
                all.iter().copied().filter(|name| name.eq_ignore_ascii_case(wanted)).collect()
            }
            None if all.len() == 1 => return Ok(None),
            None => all.iter().copied().filter(|name| names_a_game.is_match(name)).collect(),
        };
        if fitting.is_empty() && wanted.is_none() {
            fitting = all.iter().copied().filter(holds_a_game).collect();
        }
        let chosen = match (&fitting[..], wanted) {
            ([only], _) => (*only).clone(),
            ([], Some(name)) => return Err(msg!("class-no-assignment", name = quoted(name)).into()),
            _ => return Err(GradingRefusal::Ambiguous(all.into_iter().cloned().collect())),
        };
        let others = self.files.extract_if(.., |file| file.assignment.as_ref() != Some(&chosen));
        let mut without_it: BTreeSet<String> = others.map(|file| file.owner).collect();
        for file in &self.files {
            without_it.remove(&file.owner);
        }
        let mut sentences = vec![msg!("grade-assignment", name = chosen)];
        if !without_it.is_empty() {
            let names = Message::join(without_it.iter().map(verbatim), "; ");
            sentences.push(msg!("grade-without-assignment", names));
        }
        Ok(Some(Message::join(sentences, " ")))
    }

    pub(super) fn student_count(&self) -> usize {
        self.files.iter().map(|file| &file.owner).collect::<HashSet<_>>().len()
    }

    pub(super) fn into_submissions(self, area: &mut UnpackingArea) -> Vec<Submission> {
        let mut by_owner: BTreeMap<String, Vec<DownloadedFile>> = BTreeMap::new();
        for file in self.files {
            by_owner.entry(file.owner.clone()).or_default().push(file);
        }
        // An id may have a `_` in it, but the name of the assignment is the same for everybody.
        let assignment = shared_start(by_owner.keys()).filter(|_| self.site.gives("owner"));
        let submission = |(owner, files): (String, Vec<DownloadedFile>)| {
            let from_receipt = files.iter().find_map(|file| file.read_receipt(self.site));
            let (files, attempts) = last_attempt(files);
            let last = files.last()?;
            let mut student = last.student.clone();
            student.sequence = last.attempt().or(last.upload);
            student.attempt.take_if(|_| attempts == 1);
            if let Some((name, id)) = from_receipt {
                (student.name, student.id) = (Some(name), Some(id));
            } else if let Some(assignment) = &assignment {
                student.id = Some(owner[assignment.len()..].to_owned());
            }
            let name = student.name.clone().or(student.id.clone()).unwrap_or(owner);
            let path = Some(last.entry.clone());
            let source = match last.own_name {
                Some(_) => area.gather(with_own_names(self.site, &files)),
                None => SubmissionSource::Unreadable(msg!("download-no-file")),
            };
            Some(Submission { student: Some(student), path, ..Submission::new(name, source) })
        };
        by_owner.into_iter().filter_map(submission).collect()
    }
}

/// The site that named most of what could be a student's work.
fn site_of(folder: &Path, entries: &[PathBuf]) -> Option<&'static CourseSite> {
    let samples: Vec<Vec<String>> = entries.iter().map(|entry| sample_of(entry, folder)).collect();
    CourseSite::all().iter().find(|site| {
        let is_named = |sample: &[String]| sample.iter().any(|path| site.parts_of(path).is_some());
        let named = samples.iter().filter(|sample| is_named(sample)).count();
        let others = entries.iter().zip(&samples).filter(|(entry, sample)| {
            !sample.is_empty() && !is_named(sample) && may_be_work(entry)
        });
        // With no ids, `9b/ada/Version 2` could be the work of one student called 9b.
        let signed =
            samples.iter().filter(|it| it.iter().any(|path| fits(site.sign.as_ref(), path)));
        let has_sign = (site.gives("id") || named > 1) && 2 * signed.count() > named;
        let is_certain =
            site.sign.is_none() || has_sign || fits(site.within.as_ref(), &name_of(folder));
        is_certain && named > others.count()
    })
}

pub(super) fn may_be_work(entry: &Path) -> bool {
    entry.is_dir() || is_archive(entry) || SourceLanguage::of(entry).is_some()
}

fn sample_of(entry: &Path, folder: &Path) -> Vec<String> {
    files_in(entry, folder).take(SAMPLE_SIZE).map(|(_, text)| text).collect()
}

/// The plain files at or under `entry`, each with its path from `folder` as the patterns expect it.
fn files_in(entry: &Path, folder: &Path) -> impl Iterator<Item = (PathBuf, String)> {
    let walk = WalkDir::new(entry).follow_root_links(false).into_iter();
    let entries = walk.filter_entry(|it| it.depth() == 0 || !is_clutter(it.path())).flatten();
    entries.filter(|it| it.file_type().is_file()).map(move |file| {
        let within = file.path().strip_prefix(folder).unwrap_or(file.path());
        let parts: Vec<String> = within.iter().map(|part| name_of(Path::new(part))).collect();
        (file.into_path(), parts.join("/"))
    })
}

/// What all of several texts start with, up to a `_`.
fn shared_start<'a>(mut texts: impl Iterator<Item = &'a String>) -> Option<String> {
    let first = texts.next()?;
    let others: Vec<&String> = texts.collect();
    let mut starts = first.rmatch_indices('_').map(|(index, _)| &first[..=index]);
    let shared = starts.find(|start| others.iter().all(|other| other.starts_with(start)))?;
    (!others.is_empty()).then(|| shared.to_owned())
}

/// The files of the last attempt that has any, the latest upload last, and the number of attempts.
fn last_attempt(mut files: Vec<DownloadedFile>) -> (Vec<DownloadedFile>, usize) {
    // A student who has only a receipt or typed text still gets a row.
    if files.iter().any(|file| file.own_name.is_some()) {
        files.retain(|file| file.own_name.is_some());
    }
    let attempts: BTreeSet<Option<u64>> = files.iter().map(DownloadedFile::attempt).collect();
    files.retain(|file| attempts.last() == Some(&file.attempt()));
    files.sort_by_key(|file| file.upload);
    (files, attempts.len())
}

/// Takes off what the site added to their names. Of two versions of one file, the later stays.
fn with_own_names(site: &CourseSite, files: &[DownloadedFile]) -> Vec<SubmittedFile> {
    let sources = SourceFile::read_all(files.iter().map(|file| &file.path));
    let source_at = |path: &Path| sources.iter().find(|source| source.path == path);
    let mut by_name: BTreeMap<String, PathBuf> = BTreeMap::new();
    for file in files {
        let Some(mut name) = file.own_name.clone() else { continue };
        // The student's code shows whether `level-1.txt` was their own name for it.
        if let Some(renamed) = &site.renamed
            && !sources.iter().any(|source| source.mentions(Path::new(&name)))
        {
            let plain = renamed.0.replace(&name, "$1").into_owned();
            // `part-1.py` and `part-2.py` may also be two programs.
            let earlier = by_name.get(&plain).and_then(|path| source_at(path));
            if earlier.zip(source_at(&file.path)).is_none_or(|(old, new)| are_versions(old, new)) {
                name = plain;
            }
        }
        by_name.insert(name, file.path.clone());
    }
    // A name that the site put a prefix on may be `..`, which must not lead out of the folder.
    let portable = |name: &str| name.split('/').map(portable_name).collect();
    by_name.into_iter().map(|(name, path)| SubmittedFile { path, name: portable(&name) }).collect()
}

/// Two files are taken for versions of one unless only the older may be the game.
fn are_versions(older: &SourceFile, newer: &SourceFile) -> bool {
    newer.shows_a_game() || !older.shows_a_game()
}

impl DownloadedFile {
    fn new(site: &CourseSite, parts: &Captures, path: PathBuf, entry: &Path) -> DownloadedFile {
        let part = |name| parts.name(name).map(|part| part.as_str().to_owned());
        let feedback_path = site.feedback.as_ref().zip(part("prefix"));
        let student = Student {
            site: site.name.clone(),
            name: part("student"),
            id: part("id"),
            is_late: site.gives("late").then(|| part("late").is_some()),
            attempt: part("attempt"),
            sequence: None,
            downloaded: None,
            feedback_path: feedback_path.map(|(path, prefix)| path.replace("${prefix}", &prefix)),
        };
        DownloadedFile {
            path,
            entry: entry.to_owned(),
            owner: part("owner").unwrap_or_else(|| {
                [part("student"), part("id")].into_iter().flatten().collect::<Vec<_>>().join("/")
            }),
            student,
            assignment: part("assignment"),
            upload: part("upload").and_then(|number| number.parse().ok()),
            own_name: part("file"),
        }
    }

    /// The digits of `Revision 10` or of a date, as one number.
    fn attempt(&self) -> Option<u64> {
        self.student.attempt.as_ref()?.replace(|sign: char| !sign.is_ascii_digit(), "").parse().ok()
    }

    /// The student's name and id, if this is a receipt that has them.
    fn read_receipt(&self, site: &CourseSite) -> Option<(String, String)> {
        let pattern = site.receipt.as_ref().filter(|_| self.own_name.is_none())?;
        let text = printable(tidy(&read_file(&self.path).ok()?).lines().next()?);
        let parts = pattern.0.captures(&text)?;
        let is_theirs = self.owner.ends_with(&format!("_{}", &parts["id"]));
        is_theirs.then(|| (parts["student"].to_owned(), parts["id"].to_owned()))
    }

    /// A zip could hold anything, so it counts too.
    fn may_be_a_game(&self) -> bool {
        is_archive(&self.path)
            || SourceFile::read(&self.path).ok().flatten().is_some_and(|it| it.shows_a_game())
    }
}
