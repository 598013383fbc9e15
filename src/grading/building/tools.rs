//! The compilers and interpreters that are installed. Each is looked for once, when first needed.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::source_file::Language;
use crate::grading::running::{CommandLine, Scratch, run_to_end};
use crate::grading::together::Cancel;

#[derive(Default)]
pub(in crate::grading) struct Tools([OnceLock<Option<PathBuf>>; 5]);

/// How to find the tool for a language.
struct Search {
    /// What to tell the teacher to install.
    title: &'static str,
    names: &'static [&'static str],
    version_flag: &'static str,
    /// The arguments that make an interpreter print its real path. A version manager's link to it
    /// would not work in a bare environment, and is slow.
    path_query: Option<&'static [&'static str]>,
}

impl Tools {
    /// The error says what is missing.
    pub(super) fn for_language(
        &self,
        language: Language,
        scratch: &Scratch,
        cancel: &Cancel,
    ) -> Result<&Path, String> {
        let search = Search::of(language);
        let tool = self.0[language as usize].get_or_init(|| search.run(scratch, cancel));
        let names = search.names.join(", ");
        tool.as_deref().ok_or_else(|| {
            format!(
                "This computer needs {} that works in a bare environment. Looked for: {names}.",
                search.title
            )
        })
    }
}

impl Search {
    fn of(language: Language) -> Search {
        let usual =
            |title, names| Search { title, names, version_flag: "--version", path_query: None };
        match language {
            Language::Python => Search {
                path_query: Some(&["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"]),
                ..usual("a Python 3", &["python3", "python", "py"])
            },
            Language::JavaScript => Search {
                path_query: Some(&["-p", "process.execPath"]),
                ..usual("a Node.js", &["node", "nodejs"])
            },
            Language::Java => {
                Search { version_flag: "-version", ..usual("a Java JDK", &["javac"]) }
            }
            Language::C => usual("a C compiler", &["cc", "gcc", "clang"]),
            Language::Cpp => usual("a C++ compiler", &["c++", "g++", "clang++"]),
        }
    }

    /// Each is tried as it will be run, so that its failure is never blamed on a student. Windows
    /// and macOS ship placeholders that only offer to install a tool.
    fn run(&self, scratch: &Scratch, cancel: &Cancel) -> Option<PathBuf> {
        let works = |tool: &PathBuf| {
            let words = vec![tool.into(), self.version_flag.into()];
            let trial =
                run_to_end(&CommandLine { words, folder: scratch.home().into() }, scratch, cancel);
            trial.is_ok_and(|trial| trial.is_success && !trial.output.trim().is_empty())
        };
        let found = self.names.iter().flat_map(which::which_global);
        found.filter_map(|path| self.real_path(path)).find(works)
    }

    fn real_path(&self, path: PathBuf) -> Option<PathBuf> {
        let Some(arguments) = self.path_query else { return Some(path) };
        let mut command = Command::new(path);
        command.args(arguments).stdin(Stdio::null());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let output = command.output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().into())
    }
}
