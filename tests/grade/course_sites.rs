//! From a course site's download to its gradebook, and Gradescope's autograder.

use std::fs;
use std::io::Write;

use serde_json::{Value, json};

use crate::folder::{JAVA, TestFolder, reports, text};

fn add_zip(folder: &TestFolder, name: &str, files: &[(&str, &str)]) {
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.path(name)).unwrap());
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn a_download_and_late_work_reach_the_gradebook() {
    let export = "Student,ID,Quiz (1),Lab (2)\nPoints Possible,,5,10\nAda,1,5,\nBo,2,5,\nCy,3,5,\n";
    let folder = TestFolder::with(&[("export.csv", export), ("rubric.toml", "empty = 1")]);
    add_zip(&folder, "9b.zip", &[("ada_1_7_a.py", "import turtle"), ("bo_2_8_b.py", "")]);
    add_zip(&folder, "late.zip", &[("cy_LATE_3_9_c.py", "import  turtle  # mine")]);
    let refused = folder.run("--unconfined --out out --gradebook export.csv 9b.zip");
    assert!(text(&refused.stderr).contains("--column") && !folder.path("out").exists());
    assert_eq!(folder.run("--gradebook export.csv 9b.zip").status.code(), Some(2));

    folder.run("--unconfined --out out --rubric rubric.toml 9b.zip");
    let late =
        folder.run("--unconfined --json --out out --gradebook export.csv --column Lab late.zip");
    let fields = ["name", "student", "id", "late", "same_as", "teacher_points", "comment"];
    let cy = reports(&late).remove(0);
    assert_eq!(
        json!(fields.map(|it| cy.get(it).unwrap())),
        json!(["cy", "cy", "3", true, ["ada"], null, null])
    );
    assert!(text(&late.stderr).contains("until you decide: ada; cy"));
    let filled = fs::read_to_string(folder.path("out/gradebook.csv")).unwrap();
    assert_eq!(filled, export.replace("Bo,2,5,", "Bo,2,5,2.5"));
    assert!(
        folder.path("out/feedback.zip").exists() && folder.path("out/feedback/cy.txt").exists()
    );
}

/// The test program, with its `main` in a class of its own.
fn java_in_two_files() -> [String; 2] {
    let main = "public class Main { public static void main(String[] a) { Game.play(a); } }";
    [main.to_owned(), JAVA.replace("void main", "void play")]
}

#[test]
#[ignore = "needs Java"]
fn two_files_from_canvas_are_one_program() {
    let (folder, [main, game]) = (TestFolder::with(&[]), java_in_two_files());
    add_zip(&folder, "9b.zip", &[("ada_1_7_Main-1.java", &main), ("ada_1_8_Game-1.java", &game)]);
    assert_eq!(folder.grades("9b.zip"), ["graded 4"]);
}

#[test]
#[ignore = "needs Python"]
#[cfg(target_os = "linux")]
fn gradescope_gets_a_valid_result_whatever_happens() {
    let run = |files: &[(&str, &str)]| -> Value {
        let autograder = TestFolder::with(files);
        autograder.add("results/stdout", "");
        fs::create_dir_all(autograder.path("source")).unwrap();
        fs::copy(crate::folder::CLI, autograder.path("source/tictactoe-cli")).unwrap();
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/lab/gradescope/run_autograder");
        let mut command = std::process::Command::new(script);
        // The user `nobody` can run only the system's own Python.
        command.current_dir(autograder.path("")).env("PATH", "/usr/bin:/bin");
        assert!(command.output().unwrap().status.success());
        fs::read_to_string(autograder.path("results/results.json")).unwrap().parse().unwrap()
    };
    let two_files = [
        ("submission/main.py", "import rules"),
        ("submission/rules.py", crate::folder::PYTHON),
        ("source/Rubric for 9b.TOML.txt", "points = [10, 5]"),
    ];
    assert_eq!(run(&two_files)["score"], 10);
    let two_rubrics = run(&[&two_files[..], &[("source/rubric.toml", "")]].concat());
    assert!(two_rubrics["score"].is_null());
    for rubric in ["", "not a rubric"] {
        let unsure = run(&[("submission/a.py", "import turtle"), ("source/rubric.toml", rubric)]);
        assert!(unsure["output"].to_string().contains("NOT GRADED") && unsure["score"].is_null());
        assert_eq!(unsure["tests"][0]["score"], 0);
        assert!(unsure.to_string().matches("It opens a window").count() < 2);
    }
}
