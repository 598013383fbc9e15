//! Running `tictactoe-cli grade` on files that a test makes.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const CLI: &str = env!("CARGO_BIN_EXE_tictactoe-cli");
pub(crate) const PYTHON: &str = include_str!("../programs/game.py");
pub(crate) const JAVA: &str = include_str!("../programs/Game.java");
pub(crate) const C: &str = include_str!("../programs/game.c");
pub(crate) const JAVASCRIPT: &str = include_str!("../programs/game.js");

/// Cargo builds no example for `cargo test --test grade`, so it is asked for this one.
static STAND_IN: LazyLock<PathBuf> = LazyLock::new(|| {
    let arguments = ["build", "--example", "stand-in", "--message-format", "json"];
    let built = reports(&Command::new(env!("CARGO")).args(arguments).output().unwrap());
    built.iter().find_map(|message| message["executable"].as_str()).unwrap().into()
});

/// A folder to work in, and a temporary folder of its own.
pub(crate) struct TestFolder {
    files: TempDir,
    temporary: TempDir,
}

impl TestFolder {
    pub(crate) fn with(files: &[(&str, &str)]) -> TestFolder {
        let folder =
            TestFolder { files: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() };
        for (name, text) in files {
            folder.add(name, text);
        }
        folder
    }

    pub(crate) fn add(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.files.path().join(name)
    }

    /// `STAND-IN` and `OURS` stand for the paths of those programs.
    pub(crate) fn command(&self, words: &str) -> Command {
        let mut command = Command::new(CLI);
        command.arg("grade").current_dir(self.files.path());
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.temporary.path())));
        command.args(words.split(' ').map(|word| match word {
            "STAND-IN" => STAND_IN.as_os_str(),
            "OURS" => CLI.as_ref(),
            _ => word.as_ref(),
        }));
        command
    }

    pub(crate) fn run(&self, words: &str) -> Output {
        let output = self.command(words).output().unwrap();
        self.assert_is_clean();
        output
    }

    pub(crate) fn assert_is_clean(&self) {
        assert_eq!(fs::read_dir(self.temporary.path()).unwrap().count(), 0);
    }

    pub(crate) fn grades(&self, words: &str) -> Vec<String> {
        grades(&self.run(&format!("--json {words}")))
    }
}

/// For each program: its status, its points, and the checks that it fails.
pub(crate) fn grades(output: &Output) -> Vec<String> {
    let grade = |report: &Value| {
        let mut words =
            vec![report["status"].as_str().unwrap().to_owned(), report["points"].to_string()];
        let failed =
            report["checks"].as_array().unwrap().iter().filter(|check| check["result"] == "fail");
        words.extend(failed.map(|check| check["id"].as_str().unwrap().to_owned()));
        words.join(" ")
    };
    reports(output).iter().map(grade).collect()
}

pub(crate) fn reports(output: &Output) -> Vec<Value> {
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout).lines().map(|line| line.parse().unwrap()).collect()
}

pub(crate) fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}
