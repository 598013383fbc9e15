//! From findings to points.

use crate::grading::fault::{
    CheckFinding, CheckFindings, Fault, FaultKind, GradingCheck, NoGameCause, NoGameKind,
    ProgramAction, UnsureCheckReason,
};
use crate::grading::report::{GradeOutcome, PlayedGrade};
use crate::grading::rubric::{Lab, Rubric};
use crate::rules::Board;
use crate::words::Message;

fn fail() -> CheckFinding {
    Fault::new(FaultKind::NoTie, Vec::new(), Board::new(), ProgramAction::Exits).into()
}

fn unsure() -> CheckFinding {
    CheckFinding::Unsure(UnsureCheckReason::LostAfterBadMove)
}

fn no_game() -> GradeOutcome {
    GradeOutcome::NoGame(NoGameCause::new(NoGameKind::NoTurnLoop, Vec::new()))
}

/// The points of a program that passes all but these.
fn points(rubric: &str, others: &[(GradingCheck, CheckFinding)]) -> Option<f64> {
    let mut findings =
        CheckFindings::from(GradingCheck::ALL.map(|check| (check, CheckFinding::Pass)));
    findings.extend(others.iter().cloned());
    let outcome = PlayedGrade { findings, ..PlayedGrade::default() }.into();
    Rubric::parse(rubric).unwrap().points(&outcome).map(|points| points.0)
}

#[test]
fn the_default_points() {
    assert_eq!(points("", &[]), Some(4.0));
    assert_eq!(
        points(
            "",
            &[GradingCheck::Taken, GradingCheck::Range, GradingCheck::Text].map(|c| (c, fail()))
        ),
        Some(3.0)
    );
    assert_eq!(
        points("", &[GradingCheck::Text, GradingCheck::Tie].map(|c| (c, fail()))),
        Some(2.0)
    );
    assert_eq!(points("", &GradingCheck::ALL.map(|c| (c, fail()))), Some(2.0));
    assert_eq!(
        points(
            "",
            &[(GradingCheck::Lines, CheckFinding::OutOfReach(UnsureCheckReason::OtherFault))]
        ),
        Some(4.0)
    );
    let others = [no_game(), GradeOutcome::Empty, GradeOutcome::unsure(Message::EMPTY)];
    let others = others.map(|outcome| Rubric::default().points(&outcome).map(|points| points.0));
    assert_eq!(others, [Some(1.0), Some(0.0), None]);
}

#[test]
fn doubt_takes_the_points_away_only_if_it_could_change_them() {
    assert_eq!(points("", &[(GradingCheck::Text, unsure())]), None);
    assert_eq!(
        points("", &[(GradingCheck::Text, unsure()), (GradingCheck::Range, fail())]),
        Some(3.0)
    );
    assert_eq!(points("ignore = ['text']", &[(GradingCheck::Text, unsure())]), Some(4.0));
    assert_eq!(points("points = [4, 4, 2]", &[(GradingCheck::Lines, unsure())]), None);
}

#[test]
fn a_rubric_changes_the_scale_and_the_groups() {
    let bad_moves = [GradingCheck::Taken, GradingCheck::Range].map(|check| (check, fail()));
    assert_eq!(points("\u{feff}points = [10, 8.5, 7]\r\n", &bad_moves), Some(8.5));
    assert_eq!(points("points = [10, 8.5, 7]\ntogether = []", &bad_moves), Some(7.0));
}

#[test]
fn the_sample_of_the_released_format_opens_whole() {
    let text = include_str!("../../../tests/samples/rubric-1.toml");
    assert_eq!(
        points(text, &[(GradingCheck::Board, fail()), (GradingCheck::Tie, fail())]),
        Some(8.5)
    );
    let rubric = Rubric::parse(text).unwrap();
    assert_eq!(rubric.hints_for("07.py").answers.unwrap(), ["Ann", "Bo", "2"]);
    assert_eq!(rubric.points(&no_game()).map(|points| points.0), Some(2.0));
}

#[test]
fn each_lab_has_its_rubric() {
    let [python, java, mouse] = Lab::ALL.map(|lab| Rubric::parse(lab.rubric_text()).unwrap());
    assert_eq!(python, Rubric::default());
    let with_board_fault = |kind| {
        let mut findings =
            CheckFindings::from(GradingCheck::ALL.map(|check| (check, CheckFinding::Pass)));
        findings.insert(
            GradingCheck::Board,
            Fault::new(kind, Vec::new(), Board::new(), ProgramAction::Exits).into(),
        );
        let outcome = GradeOutcome::from(PlayedGrade { findings, ..PlayedGrade::default() });
        [&python, &java]
            .map(|rubric| rubric.points(&rubric.excuse(outcome.clone())).unwrap().to_string())
    };
    assert_eq!(with_board_fault(FaultKind::NoGridLines), ["3", "4"]);
    assert_eq!(with_board_fault(FaultKind::MoveNotShown), ["3", "3"]);
    assert!(!mouse.plays_programs() && mouse.by_eye.keys().nth(1).unwrap() == "point_to_square");
}

#[test]
fn quotes_round_a_number_make_no_difference() {
    let quoted = Rubric::parse("points = ['6', 4]\nno_game = \"1\"\n[play]\nanswers = ['2', 'y']");
    assert_eq!(quoted, Rubric::parse("points = [6, 4]\nno_game = 1\n[play]\nanswers = [2, 'y']"));
    assert!(quoted.is_ok());
}

#[test]
fn no_game_gets_no_more_than_a_faulty_one() {
    let points = Rubric::parse("points = [1, 0.5]").unwrap().points(&no_game());
    assert_eq!(points.map(|points| points.0), Some(0.5));
}

#[test]
fn one_programs_hints_come_before_those_for_all() {
    let text = "[play]\nanswers = ['y']\nmove = '{0-8}'\n[programs.'ada.py']\nanswers = []";
    let rubric = Rubric::parse(text).unwrap();
    assert_eq!(rubric.hints_for("ada.py").answers, Some(vec![]));
    assert_eq!(rubric.hints_for("ada.py").form, "{0-8}".parse().ok());
    assert_eq!(rubric.hints_for("bob.py").answers, Some(vec!["y".to_owned()]));
}

#[test]
fn a_bad_rubric_is_refused_with_its_cause() {
    for (text, cause) in [
        ("\npionts = [4]", "line 2, `pionts = [4]`: there is no key `pionts`"),
        ("points = []", "such as [4, 3, 2]"),
        ("points = [2, 3, 4]", "such as [4, 3, 2]"),
        ("points = 4", "found the number `4`, expected a list in square brackets"),
        ("grid_lines = 'integer'", "found the text \"integer\", expected true or false"),
        ("ignore = [board]", "string values must be quoted"),
        ("no_game = 'one'", "points are a number"),
        ("points = 10, 8, 5", "write each line like `points = [4, 3, 2]`"),
        ("no_game = 5", "cannot be more than"),
        ("[by_eye]\n'' = 1", "named in 1 to 40 letters"),
        ("no_game = -1", "from 0 to"),
        ("empty = nan", "from 0 to"),
        ("ignore = ['line']", "there is no check `line`"),
        ("together = [['tie'], ['tie', 'text']]", "`tie` is in two groups"),
        ("[play]\nmove = '1-9'", "line 2, `move = '1-9'`: a move has one field"),
    ] {
        let error = Rubric::parse(text).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
