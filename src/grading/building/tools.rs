//! The compilers and interpreters that are installed. Each is looked for once, when first needed.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::source_file::Language;

#[derive(Default)]
pub(in crate::grading) struct Tools([OnceLock<Option<PathBuf>>; 5]);

/// How to find the tool for a language.
struct Search {
    /// What to tell the teacher to install.
    title: &'static str,
    names: &'static [&'static str],
    /// Windows and macOS ship placeholders that only offer to install a tool, so each is tried out.
    trial: &'static [&'static str],
    /// The trial prints the real program's path. A version manager's link to it would not work in
    /// a bare environment, and is slow.
    prints_path: bool,
}

impl Tools {
    /// The error says what is missing.
    pub(super) fn for_language(&self, language: Language) -> Result<&Path, String> {
        let search = Search::of(language);
        let tool = self.0[language as usize].get_or_init(|| search.run());
        let names = search.names.join(", ");
        tool.as_deref().ok_or_else(|| {
            format!("This computer needs {} to run it. Looked for: {names}.", search.title)
        })
    }
}

impl Search {
    fn of(language: Language) -> Search {
        let compiler =
            |title, names| Search { title, names, trial: &["--version"], prints_path: false };
        let interpreter = |title, names, trial| Search { title, names, trial, prints_path: true };
        match language {
            Language::Python => interpreter(
                "Python 3",
                &["python3", "python", "py"],
                &["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"],
            ),
            Language::JavaScript => {
                interpreter("Node.js", &["node", "nodejs"], &["-p", "process.execPath"])
            }
            Language::Java => Search { trial: &["-version"], ..compiler("a Java JDK", &["javac"]) },
            Language::C => compiler("a C compiler", &["cc", "gcc", "clang"]),
            Language::Cpp => compiler("a C++ compiler", &["c++", "g++", "clang++"]),
        }
    }

    fn run(&self) -> Option<PathBuf> {
        self.names.iter().flat_map(which::which_global).find_map(|path| self.try_out(path))
    }

    fn try_out(&self, path: PathBuf) -> Option<PathBuf> {
        let mut command = Command::new(&path);
        command.args(self.trial).stdin(Stdio::null());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let output = command.output().ok().filter(|output| output.status.success())?;
        let printed = String::from_utf8_lossy(&output.stdout);
        Some(if self.prints_path { printed.trim().into() } else { path })
    }
}
