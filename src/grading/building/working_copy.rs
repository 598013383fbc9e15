//! A student's files, copied to a scratch folder, and finding the line in them that an error names.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use regex::regex;
use walkdir::WalkDir;

use super::source_file::{self, SourceFile, SourceLanguage, code_of_notebook, rewritten};
use crate::grading::fault::ErrorSite;
use crate::grading::lexicon::{LexiconPattern, name_of, printable};
use crate::grading::report::GradeOutcome;
use crate::grading::submission::is_clutter;
use crate::notation::{read_file, tidy};
use crate::words::{Message, msg};

pub(super) const MAX_FILES: usize = 2000;
pub(super) const MAX_BYTES: u64 = 32 << 20;

#[derive(Default)]
pub(crate) struct WorkingCopy {
    pub(super) sources: Vec<SourceFile>,
    /// The first source is known to be the main one.
    is_main_known: bool,
    /// It holds something, such as an archive, that we cannot run.
    has_other_files: bool,
}

impl WorkingCopy {
    pub(crate) fn of_file(file: &Path, scratch: &Path) -> io::Result<WorkingCopy> {
        let mut copy = WorkingCopy { is_main_known: true, ..WorkingCopy::default() };
        copy.copy_all(file, parent_of(file), scratch)?;
        Ok(copy)
    }

    pub(crate) fn of_folder(folder: &Path, scratch: &Path) -> io::Result<WorkingCopy> {
        let mut copy = WorkingCopy::default();
        copy.copy_all(folder, folder, scratch)?;
        Ok(copy)
    }

    /// The file, and what it needs of those beside it. It may lie among all the teacher's
    /// downloads, so the rest is left, as is anything that cannot be copied.
    pub(crate) fn of_main_file(file: &Path, scratch: &Path) -> io::Result<WorkingCopy> {
        let mut copy = WorkingCopy::of_file(file, scratch)?;
        let folder = parent_of(file);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut others: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        others.retain(|other| other.file_name() != file.file_name() && !is_clutter(other));
        while let Some(index) = others.iter().position(|other| copy.needs(other)) {
            let _ = copy.copy_all(&others.swap_remove(index), folder, scratch);
        }
        Ok(copy)
    }

    /// In C, the file that defines a function need not be named by the one that calls it.
    fn needs(&self, other: &Path) -> bool {
        let language = self.sources.first().map(|main| main.language);
        let may_be_linked = matches!(language, Some(SourceLanguage::C | SourceLanguage::Cpp));
        let is_code = SourceLanguage::of(other) == language
            || regex!(r"(?i)\.h(pp)?$").is_match(&name_of(other));
        (may_be_linked && is_code) || self.sources.iter().any(|source| source.mentions(other))
    }

    /// Copies `named`, which is a file or a folder, to the place in `to` that it has in `from`.
    fn copy_all(&mut self, named: &Path, from: &Path, to: &Path) -> io::Result<()> {
        for file in files_under(named)? {
            let name = Path::new(file.file_name().unwrap_or_default());
            let copy = to.join(file.strip_prefix(from).unwrap_or(name));
            fs::create_dir_all(parent_of(&copy))?;
            match SourceLanguage::of(&file) {
                // A link is not followed, and a renamed file may have taken this name.
                _ if (file.is_symlink() && file != named) || copy.exists() => {
                    self.has_other_files = true;
                }
                Some(language) => self.copy_source(&file, copy, language)?,
                None => self.has_other_files |= fs::copy(&file, &copy)? > 0,
            }
        }
        self.restore_java_names()
    }

    /// Editors save in many encodings. The copy is in UTF-8.
    fn copy_source(
        &mut self,
        file: &Path,
        copy: PathBuf,
        language: SourceLanguage,
    ) -> io::Result<()> {
        let mut text =
            tidy(&read_file(file).map_err(|cause| io::Error::other(Message::from(cause)))?);
        let mut source = SourceFile::new(copy, language, &text);
        if source.is_notebook() {
            let is_damaged = |_| io::Error::other(msg!("copy-bad-notebook", name = &source.name));
            text = code_of_notebook(&text).map_err(is_damaged)?;
            source = SourceFile::new(source.path, language, &text);
        }
        // Compilers and imports go by the extension.
        let is_txt = source.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt"));
        if is_txt && !file.with_extension("").exists() {
            source.path.set_extension("");
        }
        let runnable = rewritten(&text, language);
        // A line such as `# coding: latin-1` would no longer be true.
        let encoding_line = regex!(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[\w.-]+");
        fs::write(&source.path, encoding_line.replace(&runnable, "${1}utf-8").as_bytes())?;
        self.sources.push(source);
        Ok(())
    }

    fn restore_java_names(&mut self) -> io::Result<()> {
        for source in
            self.sources.iter_mut().filter(|source| source.language == SourceLanguage::Java)
        {
            let Some(class) = source_file::JavaOutline::of(&source.code).public_class else {
                continue;
            };
            let proper = source.path.with_file_name(class + ".java");
            if !proper.exists() {
                fs::rename(&source.path, &proper)?;
                source.path = proper;
            }
        }
        Ok(())
    }

    /// The files that the program may start in, the likeliest first.
    pub(crate) fn main_files(&self) -> Vec<&SourceFile> {
        let count = if self.is_main_known { 1 } else { self.sources.len() };
        let mut files: Vec<&SourceFile> = self.sources.iter().take(count).collect();
        files.retain(|file| {
            !file.is_blank() && !file.path.to_string_lossy().contains("node_modules")
        });
        if files.iter().any(|file| file.has_main()) {
            files.retain(|file| file.has_main());
        }
        files.sort_by_cached_key(|file| {
            let is_test = file.name.to_lowercase().contains("test");
            let mut others = self.sources.iter().filter(|other| other.path != file.path);
            let is_imported = others.any(|other| other.mentions(&file.path));
            let is_well_named = regex!("(?i)main|tic|ttt").is_match(&file.name);
            (is_test, is_imported, !is_well_named, Reverse(file.code.len()))
        });
        files
    }

    /// The text of each source file, without comments.
    pub(crate) fn code(&self) -> impl Iterator<Item = &str> {
        self.sources.iter().map(|source| source.code.as_str())
    }

    pub(crate) fn has(&self, pattern: LexiconPattern) -> bool {
        self.code().any(|code| pattern.is_in(code))
    }

    pub(crate) fn shares_rows(&self) -> bool {
        self.sources.iter().any(SourceFile::shares_rows)
    }

    /// The outcome if there is no main file.
    pub(crate) fn verdict_without_code(&self) -> GradeOutcome {
        if self.has_other_files {
            GradeOutcome::unsure(msg!("unsure-no-code"))
        } else {
            GradeOutcome::Empty
        }
    }
}

/// The language of each source file at or under `path`.
pub(super) fn languages_in(path: &Path) -> impl Iterator<Item = SourceLanguage> {
    files_under(path).into_iter().flatten().filter_map(|file| SourceLanguage::of(&file))
}

fn parent_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The plain files and the links at or under `path`.
fn files_under(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() && !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(msg!("copy-not-plain")));
    }
    let mut files = Vec::new();
    let mut bytes = 0;
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.path())) {
        let entry = entry?;
        if entry.path().is_file() || (entry.depth() > 0 && entry.file_type().is_symlink()) {
            bytes += fs::metadata(entry.path()).map_or(0, |file| file.len());
            files.push(entry.into_path());
        }
        if files.len() > MAX_FILES || bytes > MAX_BYTES {
            return Err(io::Error::other(msg!("copy-too-large")));
        }
    }
    Ok(files)
}

impl WorkingCopy {
    pub(crate) fn error_site(&self, output: &str) -> Option<ErrorSite> {
        let is_message = |line: &&str| regex!(r"(Error|Exception)\b|\berror: ").is_match(line);
        let lines = || output.lines().map(str::trim);
        if !LexiconPattern::Error.is_in(output) && !output.contains("error: ") {
            return None;
        }
        let mut sites = lines().filter_map(|line| self.line_named_in(line));
        let first = sites.next()?;
        // Python names the innermost call last, and the others name it first.
        let ((source, line), message) = if first.0.language == SourceLanguage::Python {
            (sites.next_back().unwrap_or(first), lines().rfind(is_message)?)
        } else {
            (first, lines().find(is_message)?)
        };
        let start = regex!(r#"^.*(\berror: |in thread "\w+" (java\.\w+\.)?)"#);
        Some(ErrorSite {
            file: source.name.clone(),
            line: (!source.is_notebook()).then_some(line),
            code: printable(
                &source.text.lines().nth(line.checked_sub(1)?)?.trim().replace('\t', " "),
            ),
            message: start.replace(message, "").into_owned(),
        })
    }

    /// `File "game.py", line 7`, `game.c:7:3: error` or `(Game.java:7)`.
    fn line_named_in(&self, text: &str) -> Option<(&SourceFile, usize)> {
        self.sources.iter().find_map(|source| {
            let (before, after) = text.split_once(source.path.file_name()?.to_str()?)?;
            let number = regex!(r#"^(?:", line |:)([0-9]+)"#).captures(after)?[1].parse().ok()?;
            let is_whole_name = before.is_empty() || before.ends_with(['"', '/', '\\', '(']);
            // The path of one of Python's own files may end in the same name.
            (is_whole_name && !before.to_lowercase().contains("lib")).then_some((source, number))
        })
    }
}
