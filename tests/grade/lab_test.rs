//! `lab/test_check.py`, the test of a student's own `check(board)`.

use std::fs;
use std::process::{Command, Output};

use crate::folder::{CLI, PYTHON, TestFolder, text};

/// The script lies alone, as a student may get it. The grader is on the `PATH` or nowhere.
fn run(folder: &TestFolder, arguments: &str, has_grader: bool) -> Output {
    folder.add("lab/test_check.py", include_str!("../../lab/test_check.py"));
    let python = which::which(if cfg!(windows) { "python" } else { "python3" }).unwrap();
    let path = std::env::var_os("PATH").unwrap();
    let grader = std::path::Path::new(CLI).parent().unwrap().to_owned();
    let others = std::env::split_paths(&path)
        .filter(|it| which::which_in("tictactoe-cli", Some(it), ".").is_err());
    let path = std::env::join_paths(has_grader.then_some(grader).into_iter().chain(others));
    let mut command = Command::new(python);
    command.arg("lab/test_check.py").args(arguments.split(' ')).current_dir(folder.path(""));
    command.env("PATH", path.unwrap()).env_remove("CARGO_TARGET_DIR").output().unwrap()
}

#[test]
#[ignore = "needs Python"]
fn it_passes_a_right_check_and_shows_a_wrong_one() {
    let tie_first = "    if ' ' not in squares:\n        return 'tie'\n    for a, b, c";
    let folder = TestFolder::with(&[
        ("right.py", &format!("from names import ask\nname = input(ask)\nprint(name)\n{PYTHON}")),
        ("names.py", "ask = 'Name?'"),
        ("wrong.py", &PYTHON.replace("    for a, b, c", tie_first)),
    ]);
    let (right, wrong) = (run(&folder, "right.py", true), run(&folder, "wrong.py none.py", true));
    assert_eq!(text(&right.stdout).trim_end(), "right.py: right on all 5,478 boards");
    assert_eq!([right.status.code(), wrong.status.code()], [Some(0), Some(1)]);
    assert!(text(&wrong.stdout).contains("should return 'win', but returns 'tie'"));
    assert!(text(&wrong.stdout).contains("none.py: is no file"));
}

#[test]
#[ignore = "needs Python"]
fn the_students_code_is_confined_or_is_not_run() {
    let folder = TestFolder::with(&[("own/notes.txt", "kept")]);
    let decoy = folder.path("own/notes.txt");
    for module in ["lab/subprocess.py", "lab/__future__.py"] {
        folder.add(module, &format!("open(r'{}', 'w')", decoy.display()));
    }
    folder.add("ada/a.py", &format!("open(r'{}', 'w')\n{PYTHON}", decoy.display()));
    assert!(text(&run(&folder, "ada/a.py", true).stdout).contains("PermissionError"));
    assert!(text(&run(&folder, "ada/a.py", false).stderr).starts_with("Nothing was run"));
    assert_eq!(fs::read_to_string(&decoy).unwrap(), "kept");

    assert!(run(&folder, "--unconfined ada/a.py", false).status.success());
    assert_eq!(fs::read_to_string(&decoy).unwrap(), "");
}
