//! The Grade page.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Event, Key, Modifiers};

use super::Window;
use crate::engine::CancelFlag;
use crate::grading::tests::stand_in::{Bug, Style};
use crate::grading::tests::{report_on, store_class, write_class};
use crate::grading::{ClassToGrade, CollectOptions, GradeReport};
use crate::gui::context::Subpage;
use crate::gui::pages::grade::GradePage;
use crate::gui::platform::FileEvent;
use crate::storage::ResultsFolder;

/// Ada and Cy have the same code.
const DOWNLOAD: [(&str, &str); 3] = [
    ("ada_101_1_game.py", "print('Lovelace')"),
    ("bob_LATE_102_2_game.py", "import tkinter"),
    ("cy_103_3_game.py", "print( 'Lovelace' )"),
];

impl Window {
    pub(super) fn open_grading(&mut self) {
        self.click_all(&["Menu", "For teachers", "Grade programs"]);
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.as_ref().unwrap().path().join(name)
    }

    /// Opens `9b.zip`, in which Ada misses a line, Bob needs the teacher, and Cy's computer loses.
    pub(super) fn show_grades(&mut self) {
        let reports = [
            (Style::Digits, Bug::MissesDiagonal),
            (Style::Secret, Bug::None),
            (Style::Computer, Bug::TestsTieFirst),
        ];
        self.show_stored(&reports.map(|(style, bug)| report_on(style, bug)));
    }

    pub(super) fn show_stored(&mut self, reports: &[GradeReport]) {
        let download = write_class(&self.path("9b.zip"), &DOWNLOAD);
        store_class(&mut ResultsFolder::open(&self.path("9b-grades")).unwrap(), &download, reports);
        self.drop_path(&download);
        self.wait_for("All is kept");
    }

    pub(super) fn drop_path(&mut self, path: &Path) {
        self.apply(FileEvent::Path(path.to_owned()));
    }

    fn choose_in(&mut self, button: &str, path: &Path) {
        self.harness.state_mut().files.next_choice = Some(path.to_owned());
        self.click(button);
    }

    fn run_when_asked(&mut self, question: &str) {
        self.wait_for(question);
        self.click(if self.says("Run anyway") { "Run anyway" } else { "Run" });
        self.wait_until(|window| !window.says(" done"));
    }

    fn type_text(&mut self, text: &str) {
        for sign in text.chars() {
            self.send([Event::Text(sign.to_string())]);
        }
    }

    /// Closes the window, and opens the last class in a new one.
    fn restarted(mut self) -> Window {
        let folder = self.folder.take().unwrap();
        drop(self);
        let mut window = Window::open_in(folder.path(), "");
        window.folder = Some(folder);
        window.open_grading();
        window.click("9b (");
        window.wait_for("All is kept");
        window
    }
}

#[test]
fn a_class_can_be_dropped_on_any_page_and_nothing_runs_until_the_teacher_says_so() {
    let mut window = Window::open("");
    let class = write_class(&window.path("9b"), &[("ada.py", ""), ("bob.py", "")]);
    window.drop_path(&class);
    window.wait_for("Run 2 programs?");
    window.assert_says("Each program is confined");
    window.click("Cancel");
    assert!(!window.says("ada.py") && !window.path("9b-grades").exists());

    window.choose_in("Choose a folder", &class);
    window.run_when_asked("Run 2 programs?");
    window.assert_says("ada.py: points 0. Holds no code");
    window.assert_says("2 of 2 graded. All is kept.");
    window.assert_rests();
}

#[test]
fn only_new_and_changed_work_is_run_when_a_class_is_opened_again() {
    let mut window = Window::open("");
    let class = write_class(&window.path("9b"), &[("ada.py", ""), ("bob.py", "")]);
    window.drop_path(&class);
    window.run_when_asked("Run 2 programs?");
    window.drop_path(&write_class(&class, &[("bob.py", "# soon"), ("cy.py", "")]));
    window.wait_for("The code of \"bob.py\" has changed");
    window.run_when_asked("Run 2 programs?");
    window.drop_path(&class);
    window.wait_for("Nothing new");
    window.click_all(&["Close", "Grade all again"]);
    window.run_when_asked("Run 3 programs?");

    // The copy that was kept is run, once the folder is gone.
    fs::remove_dir_all(&class).unwrap();
    let mut window = window.restarted();
    window.click_all(&["bob.py:", "Run again"]);
    window.run_when_asked("Run \"bob.py\"?");
    window.wait_for("# soon");

    window.drop_path("tests/samples/results-1".as_ref());
    window.wait_for("5 of 6 graded");
    window.click_all(&["bob:", "Output"]);
    window.assert_says("Expected: X wins");
}

#[test]
fn the_keyboard_alone_decides_and_that_survives_a_restart_and_late_work() {
    let mut window = Window::open("");
    window.show_grades();
    window.press(&[Key::Enter]);
    window.wait_for("import tkinter");
    window.type_text("25");
    window.press(&[Key::Enter]);
    window.assert_says("Type a number from 0 to 4");
    window.assert_says("bob: points ?");
    window.press(&[Key::Backspace]);
    window.type_text(",5");
    window.send(
        Window::keystroke(Modifiers::NONE, Key::C, None)
            .into_iter()
            .take(1)
            .chain([Event::Text("c".into())]),
    );
    window.send(Window::keystroke(Modifiers::NONE, Key::C, None).into_iter().skip(1));
    window.type_text("See 1 me");
    window.press(&[Key::ArrowUp, Key::C]);
    window.type_text("Good");

    let mut window = window.restarted();
    window.assert_says("bob: points 2.5. 102 · Late · Could not be played · Your points");
    window.assert_says("ada: points 3. 101 · Misses the rising diagonal · Same code as cy");
    let late = [("bob_LATE_102_4_game-1.py", ""), ("di_LATE_104_5_a.py", ""), DOWNLOAD[0]];
    window.click("Add late work");
    window.choose_in("Choose a zip", &write_class(&window.path("late.zip"), &late));
    window.run_when_asked("Run 2 programs?");
    window.assert_says(
        "bob: points 2.5. 102 · Late · Holds no code · Code changed since you graded it",
    );
    window.click_all(&["Next to decide", "Feedback"]);
    window.assert_says("From your teacher: See 1 me");
    window.press(&[Key::C]);
    window.type_text("!");
    window.assert_says("3 of 4 graded");
    window.click("2");
    window.assert_says("4 of 4 graded");
    window.click("ada:");
    window.assert_says("From your teacher: Good");
}

#[test]
fn a_file_that_follows_typed_text_is_run_and_the_earlier_points_are_marked() {
    let mut window = Window::open("");
    let bob = ("bob_2_3_b.py", "b");
    window.drop_path(&write_class(&window.path("9b.zip"), &[("ada_1_text.html", ""), bob]));
    window.run_when_asked("Run 2 programs?");
    window.click_all(&["ada:", "1"]);
    window.drop_path(&write_class(&window.path("9b.zip"), &[("ada_LATE_1_4_a.py", ""), bob]));
    window.run_when_asked("Run \"ada\"?");
    window.assert_says("Code changed since you graded it");
}

#[test]
fn a_download_joins_the_class_that_has_its_work_whatever_it_is_called() {
    let mut window = Window::open("");
    window.show_grades();
    let again = write_class(&window.path("9b (1).zip"), &[DOWNLOAD[0], ("di_104_5_a.py", "")]);
    window.drop_path(&again);
    window.wait_for("New in this class: \"di\"");
    window.run_when_asked("Run \"di\"?");
    window.assert_says("3 of 4 graded");

    window.drop_path(&write_class(
        &window.path("9b.zip"),
        &[("ada_101_8_a.py", "a"), ("bob_102_9_a.py", "b"), DOWNLOAD[2]],
    ));
    window.wait_for("9b 2-grades");
    window.run_when_asked("Run 3 programs?");
    window.click_all(&["Other classes", "9b ("]);
    window.wait_for("3 of 4 graded");
}

#[test]
fn the_gradebook_is_filled_in_the_column_that_the_teacher_names() {
    let mut window = Window::open("");
    window.show_grades();
    let export = "Student,ID,Quiz (1),Lab (2)\nPoints Possible,,5,10\nAda,101,5,\nBob,102,5,\n";
    fs::write(window.path("export.csv"), export).unwrap();
    window.choose_in("Fill in the gradebook", &window.path("export.csv"));
    window.wait_for("Which column");
    window.click("Lab (2)");
    window.wait_for("until you decide: bob");
    window.assert_says("left out: cy");
    let filled = fs::read_to_string(window.path("9b-grades/gradebook.csv")).unwrap();
    assert_eq!(filled, export.replace("101,5,", "101,5,7.5"));
    window.click_all(&["Close", "Save feedback"]);
    window.wait_for("feedback.zip");
}

#[test]
fn a_bad_rubric_leaves_the_class_waiting_for_a_good_one() {
    let mut window = Window::open("");
    window.drop_path(&write_class(&window.path("9b"), &[("ada.py", ""), ("bob.py", "")]));
    window.wait_for("Run 2 programs?");
    let rubric = window.path("mine.toml");
    fs::write(&rubric, "empty = lots").unwrap();
    window.choose_in("Another rubric", &rubric);
    window.wait_for("line 1");
    fs::write(&rubric, "empty = 0.5").unwrap();
    window.choose_in("Another rubric", &rubric);
    window.wait_until(|window| !window.says("line 1"));
    window.assert_says("mine.toml");
    window.run_when_asked("Run 2 programs?");
    window.assert_says("ada.py: points 0.5");

    // Late work is graded like the rest of its class, whatever is dropped on its question.
    fs::write(&rubric, "empty = 2").unwrap();
    window.drop_path(&write_class(&window.path("9b"), &[("cy.py", "")]));
    window.wait_for("Run \"cy.py\"?");
    window.drop_path(&rubric);
    window.wait_for("a class has one rubric");
    window.run_when_asked("Run \"cy.py\"?");
    window.assert_says("cy.py: points 0.5");
}

#[test]
fn a_mouse_lab_is_graded_by_eye() {
    let mut window = Window::open("");
    window.drop_path(&write_class(
        &window.path("9b"),
        &[("ada.cpp", "int main() {}"), ("bob.cpp", "")],
    ));
    window.wait_for("Run 2 programs?");
    window.click("Mouse lab");
    window.assert_says("no program is run");
    window.click("Open");
    window.wait_for("All is kept");
    window.assert_says("0 of 2 graded");
    window.press(&[Key::Enter, Key::A]);
    window.click("draw_player");
    window.press(&[Key::ArrowDown, Key::A, Key::A]);
    window.assert_says("bob.cpp: points 0");
    window.type_text("6.5");
    let mut window = window.restarted();
    window.assert_says("bob.cpp: points 6.5");
    window.click_all(&["ada.cpp: points 6", "Feedback"]);
    window.assert_says("ada.cpp: 6 of 7 points");
    window.assert_says("draw_player: 0 of 1 points");
}

#[test]
fn the_summary_leads_to_a_lesson_and_the_class_lasts_until_a_reset() {
    let mut window = Window::open("--board 4x4x4");
    window.show_grades();
    window.assert_says("1 program has a fault in: all eight lines");
    window.assert_says("ada; cy");
    window.click("Lesson: Check");
    assert!(window.model().settings.lesson == "check" && window.says("North West"));
    window.open_grading();
    window.assert_says("2 of 3 graded");
    window.click_all(&["Menu", "For teachers", "Reset for the next class", "Reset"]);
    window.open_grading();
    assert!(!window.says("2 of 3 graded") && !window.says("9b"));
}

#[test]
fn hidden_names_show_nowhere_whatever_a_program_printed() {
    let mut window = Window::open("");
    let record = fs::read_to_string("tests/samples/results-2/record.jsonl").unwrap();
    let free_text =
        regex::Regex::new(r#""(name|output|file|code|message|reason|main-file)":"|"said":\[""#);
    let record = free_text.unwrap().replace_all(&record, "${0}Lovelace ");
    let older = write_class(&window.path("Lovelace"), &[("record.jsonl", &*record)]);
    window.show_grades();
    window.click("ada:");
    window.press(&[Key::C]);
    window.type_text("Lovelace");
    window.click_all(&["The whole class", "Hide names"]);
    for students in [3, 6] {
        for number in 1..=students {
            for name in [&format!("Program {number}:"), "Code", "Output", "Try it", "Feedback"] {
                window.click(name);
                let is_named = ["Lovelace", "ada", "101"].iter().any(|name| window.says(name));
                assert!(!is_named, "{:?}", window.texts());
            }
        }
        if students == 3 {
            window.drop_path(&older);
            window.wait_for("of 6 graded");
        }
    }
    window.drop_path(&window.path("Lovelace.py"));
    window.wait_for("not shown while names are hidden");
    assert!(!window.says("Lovelace"));
}

#[test]
fn the_teacher_is_told_what_is_open_before_anything_runs_unconfined() {
    // This test's own binary is no launcher, so the self-test fails.
    let class = ClassToGrade::of_command(vec!["no-such-game".into()], &CollectOptions::default());
    let mut window = Window::open("");
    let page = GradePage::asking(&window.harness.ctx, class.unwrap().check(&CancelFlag::default()));
    window.harness.state_mut().pages.keep(Subpage::Grade, Box::new(page));
    window.open_grading();
    window.assert_says("could read your files, change or delete your files and use the network");
    assert!(!window.says("Each program is confined"));
    window.click("Run anyway");
    window.wait_for("Grading was not confined.");
}

#[test]
fn a_fault_is_stepped_through_beside_the_code_and_the_output() {
    let mut window = Window::open("");
    window.show_grades();
    window.click("ada:");
    window.wait_for("1 print('Lovelace')");
    for words in ["so X wins", "The program asks O for a move", "Center, X"] {
        window.assert_says(words);
    }
    let prompts = |window: &Window| window.texts().concat().matches("your move").count();
    window.click("Output");
    let prompts_at_end = prompts(&window);
    window.click("Step");
    window.assert_says("Center, empty");
    assert!(!window.says("so X wins"));
    assert_eq!(prompts_at_end, 6 * prompts(&window));

    window.click("Try it");
    window.type_text("1");
    window.assert_says("ada: points 3");

    window.click_all(&["cy:", "Checks", "We beat its computer player"]);
    assert!(window.says("Typed: ") && !window.says("so X wins"));
}

#[test]
fn a_student_checks_one_file_and_may_save_the_result() {
    let mut window = Window::open("");
    let folder = write_class(&window.path("mine"), &[("mine.py", ""), ("other.py", "")]);
    window.open_grading();
    window.drop_path(&folder.join("mine.py"));
    window.run_when_asked("Run \"mine.py\"?");
    window.wait_for("mine.py: 0 of 4 points suggested");
    assert!(!window.says("gradebook") && fs::read_dir(&folder).unwrap().count() == 2);
    window.choose_in("Save results", &window.path(""));
    window.wait_for("All is kept");
    assert_eq!(ResultsFolder::open(&window.path("mine.py-grades")).unwrap().reports().count(), 1);
}

#[test]
fn results_that_cannot_be_stored_beside_the_class_wait_to_be_saved() {
    let mut window = Window::open("");
    fs::write(window.path("9b-grades"), "A file is in the way").unwrap();
    window.drop_path(&write_class(&window.path("9b"), &[("ada.py", "# a"), ("bob.py", "")]));
    window.run_when_asked("Run 2 programs?");
    window.wait_for("press Save results");
    window.click_all(&["Close", "ada.py:", "3"]);
    window.assert_says("Not saved");
    window.choose_in("Save results", &window.path("elsewhere"));
    window.wait_for("All is kept");
    let mut window = window.restarted();
    window.click("ada.py: points 3");
    window.wait_for("# a");
}

#[test]
fn stop_keeps_what_is_done_and_runs_no_more() {
    const PROGRAMS: usize = 100;
    let mut window = Window::open("");
    let names: Vec<String> = (0..PROGRAMS).map(|number| format!("{number}.py")).collect();
    let files: Vec<_> = names.iter().map(|name| (&**name, "")).collect();
    window.drop_path(&write_class(&window.path("9b"), &files));
    window.wait_for("Run 100 programs");
    // While the record is locked, grading cannot get past its first results.
    let results = write_class(&window.path("9b-grades"), &[("record.jsonl", "")]);
    let record = fs::File::open(results.join("record.jsonl")).unwrap();
    record.lock().unwrap();
    window.click("Run");
    // Only the rows that are in view are drawn.
    assert!((3..20).contains(&window.texts().concat().matches("Waiting").count()));
    window.click("Stop");
    drop(record);
    window.wait_for("All is kept");
    let done =
        fs::read_to_string(results.join("grades.csv")).unwrap_or_default().lines().skip(1).count();
    assert!(done < PROGRAMS);
    window.assert_says(&format!("{done} of 100 graded"));
}

#[test]
fn the_sample_that_has_earlier_classes_offers_them() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy("tests/samples/state-2-classes.json", folder.path().join("state.json")).unwrap();
    let mut window = Window::open_in(folder.path(), "");
    window.open_grading();
    window.click("9b (Downloads)");
    window.wait_for("Nothing was run");
}
