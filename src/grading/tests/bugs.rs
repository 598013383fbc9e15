//! Each bug fails its own check, and no other.

use super::stand_in::{Bug, Style};
use super::{StandIn, report_on};
use crate::grading::dialogue::typed;
use crate::grading::fault::{CheckFinding, GradingCheck};
use crate::grading::points::Points;
use crate::grading::report::GradeReport;
use crate::grading::rubric::InputHints;
use crate::words::Language;

/// Each bug, the check that it fails, and the points that are left.
const BUGS: [(Bug, GradingCheck, f64); 21] = [
    (Bug::NoGridLines, GradingCheck::Board, 3.0),
    (Bug::NeverSwitches, GradingCheck::Turns, 2.0),
    (Bug::Overwrites, GradingCheck::Taken, 3.0),
    (Bug::TakenLosesTurn, GradingCheck::Taken, 3.0),
    (Bug::WrapsRound, GradingCheck::Range, 3.0),
    (Bug::CrashesOnRange, GradingCheck::Range, 3.0),
    (Bug::CrashesOnText, GradingCheck::Text, 3.0),
    (Bug::FloodsOnText, GradingCheck::Text, 3.0),
    (Bug::MissesDiagonal, GradingCheck::Lines, 3.0),
    (Bug::MissesColumns, GradingCheck::Lines, 2.0),
    (Bug::SeesOnlyRows, GradingCheck::Lines, 2.0),
    (Bug::CornersWin, GradingCheck::FalseWin, 3.0),
    (Bug::TestsTieFirst, GradingCheck::LastMoveWin, 3.0),
    (Bug::AddsTie, GradingCheck::LastMoveWin, 3.0),
    (Bug::NeverTies, GradingCheck::Tie, 3.0),
    (Bug::TiesEarly, GradingCheck::Tie, 3.0),
    (Bug::HangsWhenFull, GradingCheck::Tie, 3.0),
    (Bug::CountsRefusals, GradingCheck::Tie, 3.0),
    (Bug::NoResult, GradingCheck::Announces, 3.0),
    (Bug::WrongWinner, GradingCheck::Announces, 3.0),
    (Bug::GoesOn, GradingCheck::Stops, 3.0),
];

fn failed(report: &GradeReport) -> Vec<GradingCheck> {
    report.faults().into_iter().map(|(check, _)| check).collect()
}

/// `but` holds the bugs that cannot be shown in this style.
fn assert_each_bug_is_found(style: Style, but: &[Bug]) {
    let mut mistakes = Vec::new();
    let faultless = [(Bug::None, GradingCheck::Board, 4.0)];
    for (bug, check, points) in faultless.into_iter().chain(BUGS) {
        if but.contains(&bug) {
            continue;
        }
        let checks = if bug == Bug::None { vec![] } else { vec![check] };
        let report = report_on(style, bug);
        if failed(&report) != checks || report.points != Some(Points(points)) {
            mistakes.push(format!(
                "{bug:?} {}",
                crate::grading::summary(&report, &[], Language::english())
            ));
        }
    }
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}

#[test]
fn digits() {
    assert_each_bug_is_found(Style::Digits, &[]);
}

#[test]
#[ignore = "a long sweep"]
fn names_and_a_keypad() {
    assert_each_bug_is_found(Style::Keypad, &[]);
}

#[test]
#[ignore = "a long sweep"]
fn row_and_column() {
    assert_each_bug_is_found(Style::RowAndColumn, &[]);
}

#[test]
#[ignore = "a long sweep"]
fn two_prompts() {
    assert_each_bug_is_found(Style::TwoPrompts, &[Bug::AddsTie]);
    // "X wins" and "Board is full" are both true.
    assert_eq!(failed(&report_on(Style::TwoPrompts, Bug::AddsTie)), []);
}

#[test]
#[ignore = "a long sweep"]
fn a_menu_and_another_language() {
    assert_each_bug_is_found(Style::Chess, &[Bug::WrongWinner]);
    // For all that we know, "Voittaja" means loser.
    assert_eq!(report_on(Style::Chess, Bug::WrongWinner).status().word(), "unsure");
}

#[test]
fn words_and_no_prompt() {
    assert_each_bug_is_found(Style::Words, &[Bug::WrapsRound]);
}

#[test]
#[ignore = "a long sweep"]
fn a_computer_player() {
    assert_each_bug_is_found(Style::Computer, &[Bug::NeverSwitches, Bug::CountsRefusals]);
}

#[test]
#[ignore = "a long sweep"]
fn playing_the_last_square_unasked_is_no_fault() {
    for style in [Style::Digits, Style::Computer] {
        let report = report_on(style, Bug::FillsLastSquare);
        let summary = crate::grading::summary(&report, &[], Language::english());
        assert_eq!((failed(&report), report.points), (vec![], Some(Points(4.0))), "{summary}");
        for check in [GradingCheck::Tie, GradingCheck::LastMoveWin] {
            assert!(matches!(report.finding(check), Some(CheckFinding::Pass)), "{summary}");
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_win_on_a_last_square_that_is_neither_asked_for_nor_drawn_is_left_open() {
    for style in [Style::Digits, Style::Chess, Style::Computer] {
        let report = report_on(style, Bug::FillsLastSquareUnseen);
        let summary = crate::grading::summary(&report, &[], Language::english());
        assert_eq!(failed(&report), [], "{summary}");
        assert!(report.finding(GradingCheck::LastMoveWin).unwrap().doubt().is_some(), "{summary}");
    }
}

#[test]
fn a_game_for_two_is_not_said_to_have_a_computer_player() {
    let summary = crate::grading::screen(
        &report_on(Style::Digits, Bug::FillsLastSquareAfterWin),
        Language::english(),
    );
    assert!(summary.contains(r#"says "O wins", and then plays the last square"#), "{summary}");
}

#[test]
fn a_fault_is_shown_by_the_fewest_moves() {
    for (bug, moves) in [
        (Bug::MissesDiagonal, 5),
        (Bug::CornersWin, 5),
        (Bug::CrashesOnText, 1),
        (Bug::Overwrites, 2),
    ] {
        let report = report_on(Style::Digits, bug);
        let (_, fault) = report.faults()[0];
        assert_eq!(typed(&fault.steps).len(), moves, "{bug:?}");
    }
}

#[test]
fn a_fault_that_cannot_be_repeated_is_unsure() {
    // These runs are among the chosen games, which come before any repeat.
    let bug_of_run =
        Box::new(|run| if (5..25).contains(&run) { Bug::MissesColumns } else { Bug::None });
    let report = StandIn { bug_of_run, ..StandIn::new(Style::Digits, Bug::None) }
        .report(&InputHints::default());
    assert_eq!(failed(&report), []);
    assert!(matches!(report.finding(GradingCheck::Lines), Some(CheckFinding::Unsure(_))));
    assert_eq!((report.status().word(), report.points), ("unsure", None));
}

#[test]
fn the_teacher_can_give_input_hints() {
    let secret = StandIn::new(Style::Secret, Bug::MissesDiagonal);
    let lost = secret.report(&InputHints::default());
    assert_eq!((lost.status().word(), lost.points), ("unsure", None));
    assert!(crate::grading::notes(&lost)[0].to_string().contains("can be given in a rubric"));
    assert!(lost.output().starts_with("Password:"));

    let hints =
        InputHints { answers: Some(vec!["sesame".to_owned()]), form: "{1-3}@{1-3}".parse().ok() };
    assert_eq!(failed(&secret.report(&hints)), [GradingCheck::Lines]);
}
