//! What one student handed in, and finding those in a class's folder.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::lexicon::regex;
use super::words::printable;
use crate::notation::listed;

pub(super) const GRADEBOOK_FILE: &str = "grades.csv";
const MOST_STUDENTS: usize = 1000;

/// What systems, course sites and tools leave in a folder. Hidden files are left out too.
const CLUTTER: [&str; 6] =
    ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "submission_metadata.yml", "venv"];

#[derive(Clone, Debug)]
pub(super) struct Submission {
    pub(super) name: String,
    pub(super) source: Source,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    /// A file in a class's folder. The files beside it are other students'.
    Alone(PathBuf),
    /// A file that was named. It may need the files beside it.
    Main(PathBuf),
    Folder(PathBuf),
    /// It runs as given, in the current folder.
    Command(Vec<OsString>),
}

impl Submission {
    pub(super) fn of_command(words: Vec<OsString>) -> Submission {
        let name = printable(&words.join(OsStr::new(" ")).to_string_lossy());
        Submission { name, source: Source::Command(words) }
    }

    /// One student's file or folder.
    pub(super) fn single(path: &Path) -> io::Result<Submission> {
        Ok(if fs::metadata(path)?.is_dir() {
            // The name of the folder `.` is in its full path.
            Submission { name: name_of(&path.canonicalize()?), source: Source::Folder(path.into()) }
        } else {
            Submission { name: name_of(path), source: Source::Main(path.into()) }
        })
    }

    /// All those in a class's folder, by name.
    pub(super) fn all_in(folder: &Path) -> io::Result<Vec<Submission>> {
        let mut submissions = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if is_clutter(&path) || holds_our_results(&path) {
                continue;
            }
            if submissions.len() == MOST_STUDENTS {
                return Err(io::Error::other("it holds more than the limit of 1,000 submissions"));
            }
            let name = name_of(&path);
            let source = if path.is_dir() { Source::Folder(path) } else { Source::Alone(path) };
            submissions.push(Submission { name, source });
        }
        if submissions.is_empty() {
            return Err(io::Error::other("it holds no submissions"));
        }
        submissions.sort_by_cached_key(|each| (each.name.to_lowercase(), each.name.clone()));
        Ok(submissions)
    }

    pub(super) fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::Alone(path) | Source::Main(path) | Source::Folder(path) => Some(path),
            Source::Command(_) => None,
        }
    }
}

fn holds_our_results(folder: &Path) -> bool {
    let gradebook = folder.join(GRADEBOOK_FILE);
    let has_code = || {
        fs::read_dir(folder).into_iter().flatten().flatten().any(|entry| {
            entry.path().is_file() && entry.path() != gradebook && !is_clutter(&entry.path())
        })
    };
    gradebook.is_file() && !has_code()
}

pub(super) fn is_clutter(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with('.') || CLUTTER.contains(&name.as_str()) || is_named_rubric(path)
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
pub(super) fn rubric_in(folder: &Path) -> Result<Option<PathBuf>, String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_for_us = regex!(r"(?i)^([^.].*\.toml(\.txt)?|rubric\.txt)$");
    let mut rubrics: Vec<PathBuf> = entries
        .filter(|path| is_named_rubric(path) && is_for_us.is_match(&name_of(path)))
        .collect();
    rubrics.sort();
    if rubrics.len() > 1 {
        let names = listed(rubrics.iter().map(|path| name_of(path)));
        return Err(format!(
            "it holds several rubrics, {names}; keep one, or name it with --rubric"
        ));
    }
    Ok(rubrics.pop())
}

pub(super) fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
