//! Finding the compiler or interpreter that is installed for a language.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::source_file::SourceLanguage;
use crate::engine::CancelFlag;
use crate::grading::confining::{Sandbox, installation_of};
use crate::grading::program::GradeError;
use crate::grading::running::{CommandLine, ScratchFolder, run_to_end, search_path};
use crate::words::{Message, msg};

#[derive(Clone)]
pub(crate) struct LanguageTool {
    pub(super) path: PathBuf,
    /// What it says when it is asked for its version.
    pub(crate) version: String,
    /// What it and its programs may read beside the student's files, or `None` for anything.
    pub(super) sandbox: Option<Sandbox>,
}

/// How to find the tool for a language.
struct ToolSearch {
    /// What to tell the teacher to install.
    title: Message,
    names: &'static [&'static str],
    version_flag: &'static str,
    /// The arguments that make an interpreter print its real path. A version manager's link to it
    /// would not work in a bare environment, and is slow.
    path_query: Option<&'static [&'static str]>,
}

impl LanguageTool {
    /// The first that works, as yet unconfined. The error says what is missing.
    pub(super) fn find(
        language: SourceLanguage,
        cancel: &CancelFlag,
    ) -> Result<LanguageTool, Message> {
        let search = ToolSearch::of(language);
        let found = search.names.iter().filter_map(|name| find_on_path(Path::new(name)));
        for path in found.filter_map(|path| search.real_path(path)) {
            if let Some(version) = search.version(&path, cancel)? {
                return Ok(LanguageTool { path, version, sandbox: None });
            }
        }
        let (title, names) = (search.title, search.names.join(", "));
        Err(msg!("tool-missing", title, names))
    }

    /// The tool with no arguments yet, run among the student's files and able to read them.
    pub(crate) fn command_in(&self, scratch: &ScratchFolder) -> CommandLine {
        CommandLine {
            words: vec![self.path.clone().into()],
            folder: scratch.work(),
            sandbox: self.sandbox.clone().map(|sandbox| sandbox.also_reading([scratch.root()])),
            prints_utf8: false,
        }
    }

    pub(super) fn confined(self) -> LanguageTool {
        LanguageTool {
            sandbox: Some(Sandbox::new().also_reading(installation_of(&self.path))),
            ..self
        }
    }
}

/// The current folder is never searched, since it may be a student's.
pub(super) fn find_on_path(name: &Path) -> Option<PathBuf> {
    which::which_in_global(name, Some(search_path())).ok()?.find(|path| path.is_absolute())
}

impl ToolSearch {
    fn of(language: SourceLanguage) -> ToolSearch {
        let usual =
            |title, names| ToolSearch { title, names, version_flag: "--version", path_query: None };
        match language {
            SourceLanguage::Python => ToolSearch {
                path_query: Some(&["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"]),
                ..usual(msg!("tool-python"), &["python3", "python", "py"])
            },
            SourceLanguage::JavaScript => ToolSearch {
                path_query: Some(&["-p", "process.execPath"]),
                ..usual(msg!("tool-node"), &["node", "nodejs"])
            },
            SourceLanguage::Java => {
                ToolSearch { version_flag: "-version", ..usual(msg!("tool-java"), &["javac"]) }
            }
            SourceLanguage::C => usual(msg!("tool-c"), &["cc", "gcc", "clang"]),
            SourceLanguage::Cpp => usual(msg!("tool-cpp"), &["c++", "g++", "clang++"]),
        }
    }

    /// `None` if it does not work in a bare environment, which must never be blamed on a student.
    /// Windows and macOS ship placeholders that only offer to install a tool.
    fn version(&self, tool: &Path, cancel: &CancelFlag) -> Result<Option<String>, GradeError> {
        let scratch = ScratchFolder::new()?;
        let words = vec![tool.into(), self.version_flag.into()];
        let command =
            CommandLine { words, folder: scratch.work(), sandbox: None, prints_utf8: false };
        match run_to_end(&command, &scratch.work(), None, cancel) {
            Ok(log) => Ok((log.is_success && !log.output.trim().is_empty()).then_some(log.output)),
            Err(GradeError::Hindered { .. } | GradeError::OutOfTime) => Ok(None),
            Err(error) => Err(error),
        }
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
