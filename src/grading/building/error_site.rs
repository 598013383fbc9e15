//! Finding the student's own line in a compiler's error or a stack trace.

use regex::regex;

use super::source_file::{Language, SourceFile};
use super::work::Work;
use crate::grading::fault::ErrorSite;
use crate::grading::lexicon::Pattern;
use crate::grading::words::printable;

impl Work {
    pub(crate) fn error_site(&self, output: &str) -> Option<ErrorSite> {
        let is_message = |line: &&str| regex!(r"(Error|Exception)\b|\berror: ").is_match(line);
        let lines = || output.lines().map(str::trim);
        if !Pattern::Error.is_in(output) && !output.contains("error: ") {
            return None;
        }
        let mut sites = lines().filter_map(|line| self.line_named_in(line));
        let first = sites.next()?;
        // Python names the innermost call last, and the others name it first.
        let ((source, line), message) = if first.0.language == Language::Python {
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
