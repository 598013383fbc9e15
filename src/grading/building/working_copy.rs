//! A student's files, copied to a scratch folder, and finding the line in them that an error names.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use regex::regex;

use super::source_file::{self, SourceFile, SourceLanguage, rewritten};
use crate::grading::fault::ErrorSite;
use crate::grading::lexicon::{LexiconPattern, printable};
use crate::grading::report::GradeOutcome;
use crate::grading::submitted_files::SubmittedFiles;
use crate::words::msg;

#[derive(Default)]
pub(crate) struct WorkingCopy {
    pub(super) sources: Vec<SourceFile>,
    /// The first source is known to be the main one.
    is_main_known: bool,
    /// It holds something, such as an essay, that we cannot run.
    has_other_files: bool,
}

impl WorkingCopy {
    pub(crate) fn of(submitted: &SubmittedFiles, scratch: &Path) -> io::Result<WorkingCopy> {
        let mut copy = WorkingCopy {
            sources: Vec::new(),
            is_main_known: submitted.is_main_known,
            has_other_files: submitted.has_links,
        };
        for file in &submitted.files {
            let place = file.place_in(scratch)?;
            match SourceFile::read(&file.path)? {
                // A renamed file may have taken this name.
                _ if place.exists() => copy.has_other_files = true,
                Some(source) => copy.add_source(source, place)?,
                None => copy.has_other_files |= fs::copy(&file.path, &place)? > 0,
            }
        }
        copy.restore_java_names()?;
        Ok(copy)
    }

    /// Editors save in many encodings. The copy is in UTF-8.
    fn add_source(&mut self, mut source: SourceFile, place: PathBuf) -> io::Result<()> {
        let file = std::mem::replace(&mut source.path, place);
        // Compilers and imports go by the extension.
        let is_txt = source.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt"));
        if is_txt && !file.with_extension("").exists() {
            source.path.set_extension("");
        }
        let runnable = rewritten(&source.text, source.language);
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

    pub(crate) fn shows_a_game(&self) -> bool {
        self.sources.iter().any(SourceFile::shows_a_game)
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
