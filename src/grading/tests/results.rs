//! What is printed and saved.

use std::fs;

use serde_json::{Value, json};

use super::report_on;
use super::stand_in::{Bug, Style};
use crate::grading::fault::{
    CheckFinding, FaultCost, FaultKind, NoGameKind, ProgramAction, UnsureCheckReason, UntestedCase,
};
use crate::grading::report::{ComputerResult, GradeNote, GradeOutcome, GradeReport, UnsureReason};
use crate::grading::results::{json_line, screen};
use crate::storage::ResultsFolder;
use crate::words::{Language, verbatim};

fn save(reports: &[GradeReport], folder: &std::path::Path) {
    let mut results = ResultsFolder::open(folder).unwrap();
    for report in reports {
        results.store(report.clone().into()).unwrap();
    }
}

fn unplayed(name: &str) -> GradeReport {
    let outcome = GradeOutcome::Unsure(UnsureReason::new(verbatim("=1+1"), "\x1b[2J<b>hello"));
    GradeReport::new(name, outcome, 4.0.try_into().unwrap())
}

#[test]
fn the_json_has_the_promised_fields() {
    let line: Value =
        json_line(&report_on(Style::Digits, Bug::MissesDiagonal), &[]).parse().unwrap();
    assert_eq!(
        [&line["name"], &line["status"], &line["points"]],
        [&json!("ada.py"), &json!("graded"), &json!(3)]
    );
    let checks = line["checks"].as_array().unwrap();
    let ids: Vec<&str> = checks.iter().map(|check| check["id"].as_str().unwrap()).collect();
    assert_eq!(
        ids.join(" "),
        "board turns taken range text lines false-win last-move-win tie announces stops"
    );
    assert_eq!(checks[0], json!({"id": "board", "result": "pass"}));
    let fault = &checks[5];
    assert_eq!(
        [&fault["result"], &fault["expected"], &fault["got"]],
        ["fail", "X wins", "asks O for a move"]
    );
    assert_eq!(fault["typed"].as_array().unwrap().len(), 5);
}

#[test]
fn the_file_goes_on_from_the_screen_with_the_programs_own_output() {
    let (report, folder) =
        (report_on(Style::Digits, Bug::CrashesOnText), tempfile::tempdir().unwrap());
    save(std::slice::from_ref(&report), folder.path());
    let page = fs::read_to_string(folder.path().join("ada.py/feedback.txt")).unwrap();
    assert!(page.starts_with(&screen(&report, Language::english())), "{page}");
    for words in ["time: zzz", "The program crashes", "> X, your move: zzz", "> ValueError"] {
        assert!(page.contains(words), "{page}");
    }
    assert!(!screen(&unplayed("a"), Language::english()).contains('\x1b'));
}

#[test]
fn one_screen_has_the_points_the_main_fault_and_a_next_step() {
    let page = screen(&report_on(Style::TwoPrompts, Bug::SeesOnlyRows), Language::english());
    assert!(page.starts_with("ada.py: graded, 2 of 4 points suggested"), "{page}");
    for words in ["What works: drawing the board", "It sees only the rows.", "---+---", "Next step"]
    {
        assert!(page.contains(words), "{page}");
    }
    // Five whole moves, each a row and then a column.
    assert_eq!(page.matches(" then ").count(), 5, "{page}");
    assert!(page.lines().count() <= 24 && page.lines().all(|line| line.len() <= 80), "{page}");
}

#[test]
fn the_json_says_whether_we_beat_a_computer_player() {
    let computer = |style| {
        json_line(&report_on(style, Bug::None), &[]).parse::<Value>().unwrap()["computer"].take()
    };
    assert_eq!(computer(Style::Digits), Value::Null);
    let beaten = computer(Style::Computer);
    assert_eq!(
        (&beaten["result"], beaten["typed"].as_array().unwrap().len()),
        (&json!("beaten"), 3)
    );
}

#[test]
fn saved_names_stay_text_and_stay_apart() {
    let folder = tempfile::tempdir().unwrap();
    let reports =
        ["=SUM(A1)", "../up", "Zoë, \"Z\"", "zoë, _z_", "grades.csv", "a;=b", "Record.jsonl"]
            .map(unplayed);
    save(&reports, folder.path());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), reports.len() + 2);
    let mut table = csv::Reader::from_path(folder.path().join("grades.csv")).unwrap();
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    assert_eq!([&rows[1][0], &rows[5][0], &rows[2][0]], ["'=SUM(A1)", "Zoë, \"Z\"", "a,=b"]);
    assert_eq!(
        [&rows[0][1], &rows[0][2], &rows[0][14]],
        ["unsure", "", "'=1+1 Grading was not confined."]
    );
}

#[test]
fn gradescope_gets_a_valid_file_that_says_so_when_we_are_unsure() {
    let doubtful =
        GradeReport { name: "cy".to_owned(), ..report_on(Style::Chess, Bug::WrongWinner) };
    let folder = tempfile::tempdir().unwrap();
    save(&[report_on(Style::Digits, Bug::NeverTies), unplayed("bob"), doubtful], folder.path());
    let results = |name| -> Value {
        fs::read_to_string(folder.path().join(name).join("results.json")).unwrap().parse().unwrap()
    };
    let graded = results("ada.py");
    let tests = graded["tests"].as_array().unwrap();
    let total = |field| tests.iter().map(|test| test[field].as_u64().unwrap()).sum::<u64>();
    assert_eq!((&graded["score"], total("score"), total("max_score")), (&json!(3), 3, 4));
    assert!(tests.iter().any(|test| test["name"] == "tie" && test["status"] == "failed"));
    for unsure in ["bob", "cy"] {
        let results = results(unsure);
        assert!(results["score"].is_null() && results["output"].to_string().contains("NOT GRADED"));
        // Gradescope needs a score on each, and shows 0 of 0 as passed unless it has a status.
        for test in results["tests"].as_array().unwrap() {
            assert!(test["score"] == 0 && test["status"].is_string(), "{test}");
        }
    }
}

/// A folder of results holds these names, so a renamed variant must keep its old one for serde.
#[test]
fn every_stored_name_can_still_be_read() {
    fn assert_knows<T: serde::de::DeserializeOwned>(names: &str) {
        for name in names.split_whitespace() {
            let error = T::deserialize(json!(name)).err().map(|error| error.to_string());
            assert!(error.is_none_or(|error| !error.contains("unknown variant")), "{name}");
        }
    }
    assert_knows::<FaultKind>(
        "shared-rows move-not-shown move-misplaced breaks-mid-game out-of-turn no-computer-move \
         blanks-win missed-line late-win false-win plays-on win-called-tie wrong-winner no-result \
         early-tie no-tie tie-called-win last-move-tie last-move-missed taken out-of-range text \
         no-grid-lines",
    );
    assert_knows::<ProgramAction>(
        "ends-game ends-game-late exits crashes floods hangs asks-for-move moves-for-computer \
         plays-last-square overwrites takes-as-move passes-turn takes-no-more-moves",
    );
    assert_knows::<NoGameKind>(
        "does-not-compile never-asks missing-int breaks takes-no-move no-turn-loop no-sign-of-a-game",
    );
    assert_knows::<UnsureCheckReason>(
        "not-repeated lost-after-bad-move names-the-loser other-fault computer-player \
         games-not-followed",
    );
    assert_knows::<UntestedCase>("lines sets-of-three last-move-win tie noticed-win third-move");
    assert_knows::<FaultCost>("nothing slip two-slips");
    assert_knows::<CheckFinding>("pass fail unsure out-of-reach");
    assert_knows::<GradeNote>("way-in main-file relies-on-flush translated-from-python2");
    assert_knows::<ComputerResult>("beaten unbeaten");
    assert_knows::<GradeOutcome>("played empty no-game unsure imported");
}
