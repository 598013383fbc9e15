//! The Grade page.

use std::fs;

use egui::Key;

use super::Window;
use crate::engine::CancelFlag;
use crate::grading::tests::report_on;
use crate::grading::tests::stand_in::{Bug, Style};
use crate::grading::{ClassToGrade, GradeReport};
use crate::gui::context::Subpage;
use crate::gui::pages::grade::GradePage;
use crate::gui::platform::FileEvent;

impl Window {
    pub(super) fn open_grading(&mut self) {
        self.click("Menu");
        self.click("Grade programs");
    }

    /// The page with a class in which `ada.py` misses a line.
    pub(super) fn show_grades(&mut self) {
        let ada = report_on(Style::Digits, Bug::MissesDiagonal);
        let lost = GradeReport { name: "bob.java".into(), ..report_on(Style::Secret, Bug::None) };
        self.open_grading_with(GradePage::showing(vec![ada, lost]));
    }

    fn open_grading_with(&mut self, page: GradePage) {
        self.harness.state_mut().pages.keep(Subpage::Grade, Box::new(page));
        self.open_grading();
    }

    pub(super) fn drop_folder(&mut self, folder: &std::path::Path) {
        self.apply(FileEvent::Path(folder.to_owned()));
    }
}

#[test]
fn nothing_runs_until_the_teacher_says_so() {
    let parent = tempfile::tempdir().unwrap();
    let class = parent.path().join("9b");
    fs::create_dir(&class).unwrap();
    fs::write(class.join("ada.py"), "").unwrap();
    let mut window = Window::open("");
    window.drop_folder(&class);
    window.wait_for("That is a folder");
    window.press(&[Key::Escape]);

    window.open_grading();
    window.drop_folder(&class);
    window.wait_for("Run 1 program in");
    window.assert_says("Each program is confined");
    window.click("Cancel");
    assert!(!window.says("of 1 done"));

    window.drop_folder(&class);
    window.wait_for("Run 1 program in");
    window.click("Run");
    window.wait_for("ada.py: 0 of 4 points");
    window.assert_says("1 of 1 done");
}

#[test]
fn a_class_is_stored_as_it_goes_and_only_its_late_work_is_run_later() {
    let parent = tempfile::tempdir().unwrap();
    let class = parent.path().join("9b");
    fs::create_dir(&class).unwrap();
    let reopened = |path: &std::path::Path| {
        let mut window = Window::open("");
        window.open_grading();
        window.drop_folder(path);
        window
    };
    for (names, question, end) in [
        (&["ada.py", "bob.py"][..], "Run 2 programs", "2 of 2"),
        (&["cy.py"], "Run 1 program", "3 of 3"),
    ] {
        for name in names {
            fs::write(class.join(name), "").unwrap();
        }
        let mut window = reopened(&class);
        window.wait_for(question);
        window.click("Run");
        window.wait_for(end);
    }
    reopened(&parent.path().join("9b-grades")).wait_for("3 of 3 done");
    let mut window = reopened(&class);
    window.wait_for("Opened 9b-grades. Nothing was run.");
    window.assert_says("cy.py: no game, points 0");
    window.click("Grade again");
    window.wait_for("Run 3 programs");

    let mut window = reopened("tests/samples/results-1".as_ref());
    window.wait_for("6 of 6 done");
    window.click_all(&["bob, lines: fails", "Output"]);
    window.assert_says("Expected: X wins");
}

#[test]
fn hidden_names_show_nowhere_whatever_a_program_printed() {
    let record = fs::read_to_string("tests/samples/results-2/record.jsonl").unwrap();
    let free_text =
        regex::Regex::new(r#""(output|file|code|message|reason|main-file)":"|"said":\[""#);
    let record = free_text.unwrap().replace_all(&record, "${0}Lovelace ");
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("Lovelace")).unwrap();
    fs::write(folder.path().join("Lovelace/record.jsonl"), &*record).unwrap();
    let mut window = Window::open("");
    window.open_grading();
    window.drop_folder(&folder.path().join("Lovelace"));
    window.wait_for("6 of 6 done");
    window.click("cy:");
    window.assert_says("Lovelace");
    window.click("Table");
    window.click("Hide names");
    for number in 1..=6 {
        for name in [&format!("Program {number}:"), "Output", "Feedback", "Table"] {
            if window.texts().iter().any(|text| text.starts_with(name)) {
                window.click(name);
            }
            assert!(!window.says("Lovelace"), "{:?}", window.texts());
        }
    }
    window.drop_folder(&folder.path().join("Lovelace.py"));
    window.wait_for("Nothing was run: ");
    assert!(!window.says("Lovelace"));
}

#[test]
fn the_teacher_is_told_what_is_open_before_anything_runs_unconfined() {
    // This test's own binary is no launcher, so the self-test fails.
    let class = ClassToGrade::of_command(vec!["no-such-game".into()], None).unwrap();
    let mut window = Window::open("");
    window.open_grading_with(GradePage::asking(class.check(&CancelFlag::default())));
    window.assert_says("could read your files, change or delete your files and use the network");
    assert!(!window.says("Each program is confined") && !window.says("of 1 done"));

    window.click("Run anyway");
    window.wait_for("1 of 1 done");
    window.assert_says("Grading was not confined.");
}

#[test]
fn a_fault_is_stepped_through_beside_the_output() {
    let mut window = Window::open("");
    window.show_grades();
    window.click("ada.py, lines: fails");
    let title = "It misses the rising diagonal";
    for words in [title, "so X wins", "The program asks O for a move", "Center, X"] {
        window.assert_says(words);
    }
    let prompts = |window: &Window| window.texts().concat().matches("your move").count();
    window.click("Output");
    let prompts_at_end = prompts(&window);
    window.click("Step");
    window.assert_says("Center, empty");
    assert!(!window.says("so X wins"));
    assert_eq!(prompts_at_end, 6 * prompts(&window));
}

#[test]
fn a_student_checks_one_file_and_reads_the_feedback() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["mine.py", "other.py"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let mut window = Window::open("");
    window.open_grading();
    window.drop_folder(&folder.path().join("mine.py"));
    window.wait_for("Run \"mine.py\"?");
    let run = if window.says("Run anyway") { "Run anyway" } else { "Run" };
    window.click(run);
    window.wait_for("mine.py: 0 of 4 points suggested");
    window.assert_says("1 of 1 done");
}

#[test]
fn a_name_opens_the_feedback_with_the_main_fault_and_our_win() {
    let mut window = Window::open("");
    let reports = [Style::Computer, Style::Digits].map(|s| report_on(s, Bug::TestsTieFirst));
    let [ada, bob] = reports;
    window.open_grading_with(GradePage::showing(vec![
        ada,
        GradeReport { name: "bob.py".into(), ..bob },
    ]));
    window.click("ada.py: graded, points 3");
    for words in ["3 of 4 points", "What works", "so X wins", "Next step"] {
        window.assert_says(words);
    }
    window.click("Our win");
    assert!(window.says("We beat its computer player") && !window.says("so X wins"));
    window.click("Table");
    assert!(window.says("bob.py") && !window.says("Next step"));
}

#[test]
fn names_can_be_hidden_and_results_last_until_a_reset() {
    let mut window = Window::open("");
    window.show_grades();
    window.click("ada.py, lines: fails");
    window.click("Hide names");
    assert!(!window.says("ada") && window.says("misses the rising"));

    window.click("Play");
    window.open_grading();
    window.assert_says("2 of 2 done");
    for button in ["Menu", "Reset for the next class", "Reset"] {
        window.click(button);
    }
    window.open_grading();
    assert!(!window.says("2 of 2 done"));
}

#[test]
fn save_results_writes_a_folder_that_opens_again() {
    let parent = tempfile::tempdir().unwrap();
    let mut window = Window::open("");
    window.show_grades();
    window.harness.state_mut().files.next_choice = Some(parent.path().to_owned());
    window.click("Save results");
    window.wait_for("Saved as 9b-grades");

    let mut window = Window::open("");
    window.open_grading();
    window.drop_folder(&parent.path().join("9b-grades"));
    window.wait_for("2 of 2 done");
    window.assert_says("ada.py: graded, points 3");
}

#[test]
fn stop_keeps_what_is_done_and_runs_no_more() {
    const PROGRAMS: usize = 100;
    let parent = tempfile::tempdir().unwrap();
    let (class, results) = (parent.path().join("9b"), parent.path().join("9b-grades"));
    fs::create_dir(&class).unwrap();
    for number in 0..PROGRAMS {
        fs::write(class.join(format!("{number}.py")), "").unwrap();
    }
    let mut window = Window::open("");
    window.open_grading();
    window.drop_folder(&class);
    window.wait_for("Run 100 programs");
    // While the history is locked, grading cannot get past its first results.
    fs::create_dir(&results).unwrap();
    let record = fs::File::create(results.join("record.jsonl")).unwrap();
    record.lock().unwrap();
    window.click("Run");
    window.assert_says("waiting");
    window.click("Stop");
    drop(record);
    window.wait_until(|window| window.says("not run") && !window.says("waiting"));
    let gradebook = fs::read_to_string(results.join("grades.csv")).unwrap_or_default();
    let done = gradebook.lines().skip(1).count();
    assert!(done < PROGRAMS);
    window.assert_says(&format!("{done} of 100 done"));
}
