//! `tictactoe-cli grade` on real processes. The ignored tests need other languages installed.

#![cfg(test)]

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const CLI: &str = env!("CARGO_BIN_EXE_tictactoe-cli");
const PYTHON: &str = include_str!("programs/game.py");
const JAVA: &str = include_str!("programs/Game.java");
const C: &str = include_str!("programs/game.c");

/// A folder to work in, with a temporary folder of its own inside.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        fs::create_dir(desk.path(".tmp")).unwrap();
        for (name, text) in files {
            fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
            fs::write(desk.path(name), text).unwrap();
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `STAND-IN` and `OURS` stand for the paths of those programs.
    fn command(&self, words: &str) -> Command {
        let stand_in =
            Path::new(CLI).with_file_name("examples/stand-in").with_extension(EXE_EXTENSION);
        assert!(stand_in.exists(), "first run: cargo build --examples");
        let mut command = Command::new(CLI);
        command.arg("grade").current_dir(self.0.path());
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path(".tmp"))));
        command.args(words.split(' ').map(|word| match word {
            "STAND-IN" => stand_in.as_os_str(),
            "OURS" => CLI.as_ref(),
            _ => word.as_ref(),
        }));
        command
    }

    fn run(&self, words: &str) -> Output {
        let output = self.command(words).output().unwrap();
        self.assert_is_clean();
        output
    }

    fn assert_is_clean(&self) {
        assert_eq!(fs::read_dir(self.path(".tmp")).unwrap().count(), 0);
    }

    fn grades(&self, words: &str) -> Vec<String> {
        grades(&self.run(&format!("--json {words}")))
    }
}

/// For each program: its status, its points, and the checks that it fails.
fn grades(output: &Output) -> Vec<String> {
    let grade = |line: &str| {
        let report: Value = line.parse().unwrap();
        let mut words =
            vec![report["status"].as_str().unwrap().to_owned(), report["points"].to_string()];
        let failed =
            report["checks"].as_array().unwrap().iter().filter(|check| check["result"] == "fail");
        words.extend(failed.map(|check| check["id"].as_str().unwrap().to_owned()));
        words.join(" ")
    };
    text(&output.stdout).lines().map(grade).collect()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn faults_are_found_through_a_real_terminal() {
    let desk = Desk::with(&[]);
    assert_eq!(desk.grades("-- STAND-IN Keypad MissesDiagonal fancy"), ["graded 3 lines"]);
    assert_eq!(desk.grades("-- STAND-IN TwoPrompts FloodsOnText"), ["graded 3 text"]);
}

#[test]
fn waiting_for_silence_finds_the_same() {
    let desk = Desk::with(&[]);
    let words = "--wait-for-silence -- STAND-IN Digits MissesDiagonal dramatic";
    assert_eq!(desk.grades(words), ["graded 3 lines"]);
}

#[test]
fn our_own_game_gets_full_points() {
    assert_eq!(Desk::with(&[]).grades("-- OURS play"), ["graded 4"]);
}

#[test]
fn the_exit_code_is_three_only_below_a_minimum() {
    let desk = Desk::with(&[("empty.py", "# to do\n"), ("essay.docx", "words")]);
    let code = |words| desk.run(words).status.code();
    assert_eq!(code("."), Some(0));
    assert_eq!(code("--min-points 0 empty.py"), Some(0));
    assert_eq!(code("--min-points 0.5 empty.py"), Some(3));
    assert_eq!(code("--min-points 0 essay.docx"), Some(3));
    assert_eq!(code("--min-points many empty.py"), Some(2));
    assert_eq!(code("missing.py"), Some(1));
    assert_eq!(code("--out . ."), Some(1));
}

#[test]
fn a_class_is_its_folder_without_clutter_or_earlier_results() {
    let desk = Desk::with(&[
        ("class/ada/game.py", ""),
        ("class/bob.c", C),
        ("class/__MACOSX/bob.c", C),
        ("class/.DS_Store", "x"),
        ("class/rubric.toml", "empty = 0.5"),
    ]);
    for _ in 0..2 {
        // With no compiler to be found, that is our problem.
        let output =
            desk.command("--json --out class/results class").env("PATH", "").output().unwrap();
        assert_eq!(grades(&output), ["no game 0.5", "unsure null"]);
    }
    let feedback = fs::read_to_string(desk.path("class/results/bob.c/feedback.txt")).unwrap();
    assert!(feedback.contains("needs a C compiler"), "{feedback}");
}

#[test]
fn a_program_sees_none_of_our_variables_and_sends_us_no_escape_code() {
    let output =
        Desk::with(&[]).command("-- STAND-IN tells").env("PASSWORD", "sesame").output().unwrap();
    let page = text(&output.stdout);
    assert!(page.contains("no game, 1 of 4") && page.contains("TERM"), "{page}");
    assert!(!page.contains("sesame") && !page.contains('\x1b'), "{page}");
    assert!(text(&output.stderr).contains("not a sandbox"));
}

#[cfg(target_os = "linux")]
#[test]
fn an_interruption_leaves_no_process_and_no_file() {
    use rustix::process::{Pid, Signal, kill_process};

    fn wait_until(is_done: impl Fn() -> bool) {
        let pause = || std::thread::sleep(std::time::Duration::from_millis(20));
        assert!((0..1000).inspect(|_| pause()).any(|_| is_done()));
    }
    let desk = Desk::with(&[]);
    let ids = || -> Vec<String> {
        let names = fs::read_dir(desk.path("")).unwrap().map(|entry| entry.unwrap().file_name());
        names.filter_map(|name| Some(name.to_str()?.strip_suffix(".pid")?.to_owned())).collect()
    };
    // A process that has ended has no command line, even before it is reaped.
    let is_alive =
        |id: &String| fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|line| !line.is_empty());
    let mut grader = desk.command("--json -- STAND-IN hangs with-a-child").spawn().unwrap();
    wait_until(|| ids().len() == 2);
    assert!(ids().iter().all(is_alive));
    kill_process(Pid::from_child(&grader), Signal::INT).unwrap();
    assert_eq!(grader.wait().unwrap().code(), Some(130));
    wait_until(|| !ids().iter().any(is_alive));
    desk.assert_is_clean();
}

#[test]
#[ignore = "needs Python, Java and C"]
fn a_class_in_three_languages() {
    let desk = Desk::with(&[
        ("class/1 Zoë.py", &PYTHON.replace('\n', "\r\n")),
        ("class/2.py", &PYTHON.replace(", (2, 4, 6)", "")),
        ("class/3_1234_Game.java", JAVA),
        (
            "class/4/src/lab/Game.java",
            &format!("package lab;\n{}", JAVA.replace("\"Draw\"", "\"\"")),
        ),
        ("class/5.c", C),
        ("class/6.c", &C.replace("int key", "key")),
        ("class/7.py", "import no_such_library"),
        ("class/8.py", "print('Welcome'"),
        ("class/9.py", "import tkinter"),
    ]);
    let expected = [
        "graded 4",
        "graded 3 lines",
        "graded 4",
        "graded 3 tie",
        "graded 3 text",
        "no game 1",
        "unsure null",
        "no game 1",
        "unsure null",
    ];
    assert_eq!(desk.grades("--out results class"), expected);
    assert!(
        fs::read_to_string(desk.path("results/6.c/feedback.txt")).unwrap().contains("undeclared")
    );
}

#[test]
#[ignore = "needs Python, Java, C++ and Node.js"]
fn a_program_that_hangs_or_hoards_holds_up_no_other() {
    let desk = Desk::with(&[
        ("1.py", "while True: pass"),
        ("2.cpp", &C.replace("stdio.h", "cstdio")),
        ("3.js", include_str!("programs/game.js")),
        ("4/Game (old).java", &JAVA.replace(", \"246\"", "")),
        ("4/Game.java", JAVA),
        ("5.py", &format!("hoard = bytearray(2**31)\n{PYTHON}")),
    ]);
    let hoarder = if cfg!(target_os = "linux") { "no game 1" } else { "graded 4" };
    assert_eq!(desk.grades("."), ["unsure null", "graded 3 text", "graded 4", "graded 4", hoarder]);
}

#[test]
#[ignore = "needs Python and C"]
fn a_main_file_brings_the_files_that_it_needs() {
    let desk = Desk::with(&[
        // It would crash if a run found the file of an earlier one.
        ("ada/start.py", "open('saved.txt', 'x')\nimport rules"),
        ("ada/rules.py", PYTHON),
        ("bob/start.c", "int play(void);\nint main(void) { return play(); }"),
        ("bob/rules.c", &C.replace("main", "play")),
    ]);
    assert_eq!(desk.grades("ada/start.py bob/start.c"), ["graded 4", "graded 3 text"]);
    assert_eq!(desk.grades("."), ["graded 4", "graded 3 text"]);
    assert!(!desk.path("ada/saved.txt").exists());
}

#[test]
#[ignore = "needs Python"]
fn the_lab_test_passes_a_right_check_and_shows_a_wrong_one() {
    let tie_first = "    if ' ' not in squares:\n        return 'tie'\n    for a, b, c";
    let desk = Desk::with(&[
        ("right.py", &format!("name = input()\n{PYTHON}")),
        ("wrong.py", &PYTHON.replace("    for a, b, c", tie_first)),
    ]);
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("lab/test_check.py");
    let test = |file| Command::new("python3").arg(&script).arg(desk.path(file)).output().unwrap();
    let (right, wrong) = (test("right.py"), test("wrong.py"));
    assert!(right.status.success() && text(&right.stdout).contains("all 5,478 boards"));
    assert_eq!(wrong.status.code(), Some(1));
    assert!(text(&wrong.stdout).contains("should return 'win', but returns 'tie'"));
}
