//! `tictactoe-cli grade` on real processes. The ignored tests need other languages installed, and
//! a system that can confine them. The others need neither, and so run unconfined.

#![cfg(test)]

mod confinement;
mod course_sites;
mod folder;
mod lab_test;
mod machine;
mod regression;

use std::fs;

use folder::{C, JAVA, JAVASCRIPT, PYTHON, TestFolder, grades, reports, text};

#[test]
fn faults_are_found_through_a_real_terminal() {
    let folder = TestFolder::with(&[]);
    assert_eq!(
        folder.grades("--unconfined -- STAND-IN Keypad MissesDiagonal fancy"),
        ["graded 3 lines"]
    );
    assert_eq!(
        folder.grades("--unconfined -- STAND-IN TwoPrompts FloodsOnText"),
        ["graded 3 text"]
    );
}

#[test]
#[ignore = "waits out every silence"]
fn waiting_for_silence_finds_the_same() {
    let folder = TestFolder::with(&[]);
    let words = "--unconfined --wait-for-silence -- STAND-IN Digits MissesDiagonal";
    assert_eq!(folder.grades(words), ["graded 3 lines"]);
}

#[test]
fn our_own_game_gets_full_points() {
    assert_eq!(TestFolder::with(&[]).grades("--unconfined -- OURS play"), ["graded 4"]);
}

#[test]
fn the_exit_code_is_three_only_below_a_minimum() {
    let folder = TestFolder::with(&[("empty.py", "# to do\n"), ("essay.docx", "words")]);
    let code = |words| folder.run(&format!("--unconfined {words}")).status.code();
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
    let folder = TestFolder::with(&[
        ("class/ada/game.py", ""),
        ("class/bob.c", C),
        ("class/__MACOSX/bob.c", C),
        ("class/.DS_Store", "x"),
        ("class/rubric.toml", "empty = 0.5"),
    ]);
    for _ in 0..2 {
        // With no compiler to be found, that is our problem.
        let output =
            folder.command("--json --out class/results class").env("PATH", "").output().unwrap();
        assert_eq!(grades(&output), ["no game 0.5", "unsure null"]);
    }
    let feedback = fs::read_to_string(folder.path("class/results/bob.c/feedback.txt")).unwrap();
    assert!(feedback.contains("needs a C compiler"), "{feedback}");
}

#[test]
fn results_are_never_taken_for_a_student_and_a_late_one_is_added() {
    let folder =
        TestFolder::with(&[("class/ada/game.py", ""), ("class/bob.py", ""), ("late/cy.py", "")]);
    fs::create_dir_all(folder.path("class/out/9b")).unwrap();
    let count =
        |words: &str| folder.grades(&format!("--unconfined --out class/out/9b {words}")).len();
    assert_eq!([count("class"), count("late/cy.py")], [2, 1]);
    folder.add("class/out/9b/notes.py", "");
    assert_eq!([count("class"), count("class/bob.py class/out")], [2, 1]);
    let table = fs::read_to_string(folder.path("class/out/9b/grades.csv")).unwrap();
    assert_eq!(table.lines().count(), 1 + 3);
    for (words, cause) in
        [("class/out/9b", "holds results"), ("--out class/ada class", "holds programs")]
    {
        assert!(text(&folder.run(words).stderr).contains(cause));
    }
}

#[test]
fn late_work_gets_the_rubric_of_its_class_and_replaces_nobody_else() {
    let folder = TestFolder::with(&[("class/rubric.toml", "empty = 0.5")]);
    let (dan, eve) = ("late/dan/main.py", "late/eve/main.py");
    for file in ["class/ada.py", "class/bob.py", "ada.py", dan, eve] {
        folder.add(file, "");
    }
    for path in ["class", "ada.py", dan, eve, eve, dan] {
        assert_eq!(folder.grades(&format!("--unconfined --out results {path}"))[0], "no game 0.5");
    }
    let table = fs::read_to_string(folder.path("results/grades.csv")).unwrap();
    let names: Vec<_> = table.lines().skip(1).filter_map(|row| row.split(',').next()).collect();
    assert_eq!(names, ["ada.py", "bob.py", "eve/main.py", "main.py"]);
}

#[test]
fn only_the_feedback_is_translated_and_late_work_gets_the_language_of_its_class() {
    let folder = TestFolder::with(&[("class/ada.py", ""), ("late/bob.py", "")]);
    let read = |file: &str| fs::read_to_string(folder.path(file)).unwrap();
    let in_spanish = folder.run("--unconfined --lang es --out es class");
    assert!(text(&in_spanish.stdout).contains("vacía"));
    folder.run("--unconfined --out en class");
    for file in ["grades.csv", "ada.py/results.json"] {
        assert_eq!(read(&format!("es/{file}")), read(&format!("en/{file}")));
    }
    folder.run("--unconfined --out es late/bob.py");
    assert!(read("es/bob.py/feedback.txt").contains("vacía"));
}

#[test]
fn a_late_students_folder_is_called_as_the_class_would_call_it() {
    let folder = TestFolder::with(&[("9b/ann/game.py", ""), ("9b/ben/game.py", "")]);
    folder.grades("--unconfined --out results 9b");
    folder.add("9b/cat/game.py", "");
    folder.add("9b/dan/game.py", "");
    for path in ["9b/cat", "9b/dan/game.py", "9b/ben"] {
        folder.grades(&format!("--unconfined --out results {path}"));
    }
    let table = fs::read_to_string(folder.path("results/grades.csv")).unwrap();
    let names: Vec<_> = table.lines().skip(1).filter_map(|row| row.split(',').next()).collect();
    assert_eq!(names, ["ann", "ben", "cat", "dan"]);
}

#[test]
fn a_project_is_one_program_and_a_class_is_many() {
    let names = |files: &[(&str, &str)], flags: &str| {
        let folder = TestFolder::with(&[]);
        for (name, text) in files {
            folder.add(&format!("lab/{name}"), text);
        }
        let output =
            folder.command(&format!("--json {flags}lab")).env("PATH", "").output().unwrap();
        let names = reports(&output).into_iter().map(|report| report["name"].to_string());
        names.collect::<String>().replace("\"\"", " ").replace('"', "")
    };
    let python = [("main.py", "import board"), ("board.py", "a = 1"), ("README.md", "Mine")];
    let java = [("src/Main.java", JAVA), ("pom.xml", ""), ("target/Main.class", "")];
    let c = [("main.c", "#include \"board.h\"\nint main() {}"), ("board.h", ""), ("board.c", "")];
    let picture = [("main.py", "from board import *"), ("board.py", "a = 1"), ("board.png", "")];
    for project in [python, java, c, picture] {
        assert_eq!(names(&project, ""), "lab", "{project:?}");
    }
    let class = [("1.py", "board = 2"), ("2.py", "board = 1"), ("board.py", "a = 1 + 2")];
    assert_eq!(names(&class, ""), "1.py 2.py board.py");
    let class = [("1.py", ""), ("2.py", ""), ("board.py", "input(f'{p} from 1-2')")];
    assert_eq!(names(&class, ""), "1.py 2.py board.py");
    let class = [("ada.js", "let fs = require('fs'); let board = 1"), ("board.js", "board = 2")];
    assert_eq!(names(&class, ""), "ada.js board.js");
    assert_eq!(names(&class, "--single "), "lab");
}

#[test]
fn a_rubric_is_found_however_its_name_was_typed() {
    for name in ["rubric.TOML", "Rubric (1).toml", "rubric.toml.txt"] {
        let folder =
            TestFolder::with(&[("ada.py", ""), ("rubric.pdf", "words"), (name, "empty = '0.5'")]);
        assert_eq!(folder.grades("--unconfined ."), ["no game 0.5"], "{name}");
        // A student's own rubric counts for nothing.
        assert_eq!(folder.grades("--unconfined --single ."), ["no game 0"]);
        folder.add("old rubric.toml", "");
        assert!(text(&folder.run("--unconfined .").stderr).contains("several rubrics"));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_notebook_is_run_from_top_to_bottom() {
    let notebook = |cells: &[&str]| {
        let cell = |code| serde_json::json!({ "cell_type": "code", "source": [code] });
        let mut cells: Vec<_> = cells.iter().map(cell).collect();
        cells.push(serde_json::json!({ "cell_type": "markdown", "source": "The end." }));
        serde_json::json!({ "cells": cells }).to_string()
    };
    let (functions, call) = PYTHON.rsplit_once("\n\n").unwrap();
    let folder = TestFolder::with(&[
        ("1.ipynb", &notebook(&["!pip install nothing", functions, call])),
        ("2.ipynb", &notebook(&[call, functions])),
        ("3.ipynb", "{ \"cells\": ["),
    ]);
    assert_eq!(folder.grades("."), ["graded 4", "unsure null", "unsure null"]);
}

#[test]
fn a_program_sees_none_of_our_variables_and_sends_us_no_escape_code() {
    let output = TestFolder::with(&[])
        .command("--unconfined -- STAND-IN tells")
        .env("PASSWORD", "sesame")
        .output()
        .unwrap();
    let page = text(&output.stdout);
    assert!(page.contains("no game, 1 of 4") && page.contains("TERM"), "{page}");
    assert!(!page.contains("sesame") && !page.contains('\x1b'), "{page}");
    assert!(text(&output.stderr).contains("send anything that you can"));
}

#[test]
#[ignore = "needs Python, Java and C"]
fn a_class_in_three_languages() {
    let folder = TestFolder::with(&[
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
    assert_eq!(folder.grades("--out results class"), expected);
    assert!(
        fs::read_to_string(folder.path("results/6.c/feedback.txt")).unwrap().contains("undeclared")
    );
}

#[test]
#[ignore = "needs Python, Java, C++ and Node.js"]
fn a_program_that_hangs_or_hoards_holds_up_no_other() {
    let folder = TestFolder::with(&[
        ("1.py", "while True: pass"),
        ("2.cpp", &C.replace("stdio.h", "cstdio")),
        ("3.js", JAVASCRIPT),
        ("4/Game (old).java", &JAVA.replace(", \"246\"", "")),
        ("4/Game.java", JAVA),
        ("5.py", &format!("hoard = bytearray(2**31)\n{PYTHON}")),
    ]);
    // macOS looks only at the memory that a program has touched.
    let hoarder = if cfg!(target_os = "macos") { "graded 4" } else { "unsure null" };
    assert_eq!(
        folder.grades("."),
        ["unsure null", "graded 3 text", "graded 4", "graded 4", hoarder]
    );
}

#[test]
#[ignore = "needs Python and C"]
fn a_main_file_brings_the_files_that_it_needs() {
    let folder = TestFolder::with(&[
        // It would crash if a run found the file of an earlier one.
        ("ada/start.py", "open('saved.txt', 'x')\nimport rules"),
        ("ada/rules.py", PYTHON),
        ("bob/start.c", "int play(void);\nint main(void) { return play(); }"),
        ("bob/rules.c", &C.replace("main", "play")),
    ]);
    assert_eq!(folder.grades("ada/start.py bob/start.c"), ["graded 4", "graded 3 text"]);
    assert_eq!(folder.grades("."), ["graded 4", "graded 3 text"]);
    assert!(!folder.path("ada/saved.txt").exists());

    // A classmate's file defines the same function, and we cannot tell whose is whose.
    folder.add("bob/cy.c", "int play(void) { return 0; }");
    assert_eq!(folder.grades("bob/start.c"), ["unsure null"]);

    // A class that is named like a variable, and has a main method, may be a classmate's.
    let main = "public static void main(String[] a) { new board(); }";
    folder.add("cy/Main.java", &format!("public class Main {{ {main} }}"));
    assert_eq!(folder.grades("cy/Main.java"), ["no game 1"]);
    folder.add("cy/board.java", &format!("public class board {{ {main} }}"));
    assert_eq!(folder.grades("cy/Main.java"), ["unsure null"]);
}
