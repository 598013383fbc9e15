//! What one student handed in, finding those in a class's folder, and telling one student's project
//! folder from the folder of a class.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use regex::regex;

use super::building::{SourceFile, SourceLanguage};
use super::lexicon::{LexiconPattern, name_of, printable};
use super::student::Student;
use crate::notation::decode;
use crate::words::{Language, Message, msg, verbatim};

pub(crate) const RECORD_FILE: &str = "record.jsonl";
pub(crate) const GRADES_FILE: &str = "grades.csv";
pub(crate) const FEEDBACK_FILE: &str = "feedback.txt";
pub(crate) const GRADESCOPE_FILE: &str = "results.json";
/// How many folders down we look for results, as in `out/autumn/9b/ada`.
const MAX_RESULTS_DEPTH: usize = 3;
pub(super) const MAX_STUDENTS: usize = 1000;

/// What systems, course sites and tools leave in a folder. Hidden files are left out too.
const CLUTTER: [&str; 6] =
    ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "submission_metadata.yml", "venv"];

#[derive(Clone, Debug)]
pub(super) struct Submission {
    pub(super) name: String,
    pub(super) source: SubmissionSource,
    /// For one that was named by itself, or is alone in its class, the folder that it lies in.
    pub(super) origin: Option<PathBuf>,
    pub(super) student: Option<Student>,
    /// The file or folder that it was found as. Its source may be an unpacked copy.
    pub(super) path: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub(crate) enum SubmissionSource {
    /// A file in a class's folder. The files beside it are other students'.
    Alone(PathBuf),
    /// A file that was named. It may need the files beside it.
    Main(PathBuf),
    Folder(PathBuf),
    /// It runs as given, in the current folder.
    Command(Vec<OsString>),
    /// Its files cannot be had, for this cause.
    Unreadable(Message),
}

impl Submission {
    pub(super) fn new(name: String, source: SubmissionSource) -> Submission {
        Submission { name, source, origin: None, student: None, path: None }
    }

    pub(super) fn of_command(words: Vec<OsString>) -> Submission {
        let name = printable(&words.join(OsStr::new(" ")).to_string_lossy());
        Submission::new(name, SubmissionSource::Command(words))
    }

    /// One student's file or folder, which was named by itself.
    pub(super) fn single(path: &Path) -> io::Result<Submission> {
        // The name of the folder `.` is in its full path.
        let full_path = path.canonicalize()?;
        let submission = if path.is_dir() {
            Submission::new(name_of(&full_path), SubmissionSource::Folder(path.into()))
        } else {
            Submission::new(name_of(path), SubmissionSource::Main(path.into()))
        };
        let origin = full_path.parent().map(Path::to_owned);
        Ok(Submission { origin, path: Some(path.to_owned()), ..submission })
    }

    /// A file or a folder in a class's folder.
    pub(super) fn in_class(path: PathBuf) -> Submission {
        let source = if path.is_dir() {
            SubmissionSource::Folder(path.clone())
        } else {
            SubmissionSource::Alone(path.clone())
        };
        let name = name_of(&path);
        Submission { path: Some(path), ..Submission::new(name, source) }
    }
}

/// Whether it is a table of grades or a folder of results that we wrote, whatever the teacher has since
/// added or taken away, or a folder with nothing but those.
pub(crate) fn is_results(path: &Path) -> bool {
    is_results_within(path, MAX_RESULTS_DEPTH)
}

fn is_results_within(path: &Path, depth: usize) -> bool {
    if !path.is_dir() {
        return begins_as_results(path);
    }
    let entries = entries_in(path);
    let (folders, files): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.is_dir());
    // Format 1 has no record, and is known by its students' folders.
    let students = folders.iter().filter(|folder| is_one_students_results(folder)).count();
    let has_grades = || files.iter().any(|file| begins_as_results(file));
    let has_code = files.iter().any(|file| SourceLanguage::of(file).is_some());
    let is_format_1 = students > 0 && (has_grades() || students == folders.len() && !has_code);
    let holds_only_results = || {
        depth > 0
            && !entries.is_empty()
            && entries.iter().all(|entry| is_results_within(entry, depth - 1))
    };
    begins_as_results(&path.join(RECORD_FILE))
        || is_format_1
        || is_one_students_results(path)
        || holds_only_results()
}

fn is_one_students_results(folder: &Path) -> bool {
    let is_ours = regex!(r"^(feedback(\.new.*)?\.txt|results(\.new.*)?\.json)$");
    let files = entries_in(folder);
    files.len() > 1 && files.iter().all(|file| is_ours.is_match(&name_of(file)))
}

pub(super) fn entries_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut entries: Vec<PathBuf> = entries.filter(|entry| !is_clutter(entry)).collect();
    entries.sort();
    entries
}

/// Whether a file begins as one of ours does, even after a spreadsheet has saved it.
fn begins_as_results(file: &Path) -> bool {
    let mut start = Vec::new();
    // Opening a pipe would wait for ever.
    let _ = file.is_file().then(|| fs::File::open(file)?.take(128).read_to_end(&mut start));
    let start = decode(&start);
    // A student's feedback begins with their name and their status, in any of our languages.
    let statuses = [msg!("status-graded"), msg!("status-no-game"), msg!("status-unsure")];
    let mut headlines = Language::all().flat_map(|language| {
        statuses.each_ref().map(|status| format!(": {}, ", language.say(status)))
    });
    let first_line = start.lines().next().unwrap_or_default();
    regex!(r"^\W*(name\W+status\W+points|format\W+tictactoe results|output_format\W+text)\W")
        .is_match(&start)
        || headlines.any(|headline| first_line.contains(&headline))
}

pub(super) fn is_clutter(path: &Path) -> bool {
    is_left_by_a_tool(&name_of(path)) || is_named_rubric(path)
}

pub(super) fn is_left_by_a_tool(name: &str) -> bool {
    name.starts_with('.') || CLUTTER.contains(&name)
}

/// `rubric.toml`, `Rubric (1).TOML` or `lab-rubric.pdf`, but not a student's `rubric.py`.
fn is_named_rubric(path: &Path) -> bool {
    let is_document = regex!(r"(?i)\.(toml|txt|md|pdf|docx?|odt|rtf|xlsx?|ya?ml)$");
    let name = name_of(path);
    name.to_lowercase().contains("rubric") && is_document.is_match(&name)
}

/// It is a sign of a project, but in a class it is nobody's work.
pub(super) fn is_readme(name: &str) -> bool {
    regex!(r"(?i)^readme(\.(md|txt))?$").is_match(name)
}

/// The file in a folder that is meant as its rubric, however its name was typed.
pub(super) fn rubric_in(
    folder: &Path,
    is_a_students: impl Fn(&str) -> bool,
) -> Result<Option<PathBuf>, Message> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_for_us = regex!(r"(?i)^([^.].*\.toml(\.txt)?|rubric\.txt)$");
    let mut rubrics: Vec<PathBuf> = entries
        .filter(|path| is_named_rubric(path) && is_for_us.is_match(&name_of(path)))
        .filter(|path| !is_a_students(&name_of(path)))
        .collect();
    rubrics.sort();
    if rubrics.len() > 1 {
        let names = Message::list(rubrics.iter().map(|path| verbatim(name_of(path))));
        return Err(msg!("class-several-rubrics", names));
    }
    Ok(rubrics.pop())
}

/// A beginner's project has fewer files and folders at its top than this.
const MAX_ENTRIES: usize = 24;

/// Whether all that a folder holds is one program, its parts, and the usual files of a project.
pub(super) fn is_one_project(entries: &[Submission]) -> bool {
    if entries.len() > MAX_ENTRIES {
        return false;
    }
    let paths: Vec<&Path> = entries.iter().filter_map(|entry| entry.path.as_deref()).collect();
    let sources = SourceFile::read_all(&paths);
    let is_usual = |path: &Path| LexiconPattern::ProjectFile.is_in(&name_of(path));
    let is_used = |path: &Path| sources.iter().any(|user| uses(user, path, &sources));
    let others: Vec<&&Path> =
        paths.iter().filter(|path| !is_usual(path) && !is_used(path)).collect();
    match others[..] {
        [] => true,
        // A folder beside a README may be the first student to have handed in.
        [only] => paths.len() > 1 && !only.is_dir(),
        _ => false,
    }
}

/// Whether `part` belongs to the program of `user`.
fn uses(user: &SourceFile, part: &Path, sources: &[SourceFile]) -> bool {
    let name = name_of(part);
    let source = sources.iter().find(|source| source.name == name);
    match source {
        _ if user.name == name => false,
        Some(helper) if !helper.has_main() => {
            helper.language == user.language && user.mentions(part)
        }
        Some(_) => user.imports(part),
        None => user.imports(part) || (part.is_file() && user.code.contains(&name)),
    }
}
