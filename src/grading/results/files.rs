//! A report as JSON, as the file that Gradescope reads, and as a row of `grades.csv`. Other
//! programs read these, so they are always in English.

use std::collections::BTreeMap;
use std::io;

use regex::regex;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::feedback::{Feedback, confinement, notes};
use super::text::{finding_in_full, screen, teachers_lines};
use super::wording::{doubt_in_words, got};
use crate::grading::dialogue::{transcript, typed};
use crate::grading::fault::{CheckFinding, Fault, GradingCheck};
use crate::grading::lexicon::{portable_name, printable, printable_lines};
use crate::grading::points::Points;
use crate::grading::report::{ComputerResult, GradeOutcome, GradeReport, ImportedGrade};
use crate::grading::student::TeacherDecision;
use crate::words::{Language, Message};

#[derive(Serialize)]
struct ReportJson<'a> {
    name: &'a str,
    student: Option<&'a str>,
    id: Option<&'a str>,
    late: Option<bool>,
    status: &'a str,
    points: Option<Points>,
    teacher_points: Option<Points>,
    comment: Option<&'a str>,
    max_points: Points,
    confined: bool,
    same_as: &'a [&'a str],
    checks: [CheckJson<'a>; GradingCheck::ALL.len()],
    computer: Option<Value>,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    output: String,
}

#[derive(Serialize)]
struct CheckJson<'a> {
    id: GradingCheck,
    result: &'a str,
    #[serde(flatten)]
    evidence: Option<EvidenceJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct EvidenceJson<'a> {
    typed: Vec<&'a str>,
    expected: String,
    got: String,
    output: String,
}

/// `same_as` are the names of the others who handed in the same code.
pub(crate) fn json_line(report: &GradeReport, same_as: &[&str]) -> String {
    let check_line = |id| {
        let finding = report.finding(id);
        let evidence = finding.and_then(CheckFinding::fault).map(|fault| EvidenceJson {
            typed: typed(&fault.steps),
            expected: expected(fault),
            got: got(fault).to_string(),
            output: transcript(&fault.steps),
        });
        let reason = match finding {
            Some(finding) => finding.doubt().map(|doubt| doubt_in_words(doubt).to_string()),
            None => Some("It was not played.".to_owned()),
        };
        CheckJson { id, result: finding.map_or("unsure", CheckFinding::word), evidence, reason }
    };
    let student = report.student.as_ref();
    let line = ReportJson {
        name: &report.name,
        student: student.and_then(|student| student.name.as_deref()),
        id: student.and_then(|student| student.id.as_deref()),
        late: student.and_then(|student| student.is_late),
        teacher_points: report.teacher_points(),
        comment: Some(report.teacher.comment.trim()).filter(|comment| !comment.is_empty()),
        same_as,
        status: report.status().word(),
        points: report.points,
        max_points: report.max_points(),
        confined: report.is_confined,
        checks: GradingCheck::ALL.map(check_line),
        computer: report.computer().map(|computer| match computer {
            ComputerResult::Beaten(steps) => json!({ "result": "beaten", "typed": typed(steps) }),
            ComputerResult::Unbeaten { games, .. } => {
                json!({ "result": "unbeaten", "typed": [], "games": games })
            }
        }),
        notes: notes(report).iter().map(Message::to_string).collect(),
        output: report.output(),
    };
    serde_json::to_string(&line).expect("it holds only text and finite numbers")
}

const NOT_GRADED: &str = "NOT GRADED YET. This program could not be graded automatically, so your \
    teacher must look at it. The 0 shown is not your grade.";

/// The first test carries all the points, since checks have none of their own. Gradescope refuses
/// a file with no score, so where we are unsure the tests have 0, and the file says what that means.
pub(crate) fn gradescope(report: &GradeReport) -> Value {
    let english = Language::english();
    let suggestion = GradeReport { teacher: TeacherDecision::default(), ..report.clone() };
    let mut story = vec![screen(&suggestion, english)];
    let on_screen = Feedback::of(report).opening;
    let other_notes = notes(report).into_iter().filter(|note| !on_screen.contains(note));
    story.extend([Message::join(other_notes, "\n"), confinement(report)].map(|it| it.to_string()));
    let mut checks = Vec::new();
    for check in GradingCheck::ALL {
        let output =
            report.finding(check).map(|it| finding_in_full(it, english)).unwrap_or_default();
        let status = match report.word_for(check) {
            Some("pass") => "passed",
            Some("fail") => "failed",
            // As a test, an unsure check would be shown as passed or as failed.
            Some(_) => {
                story.push(format!("{check}: {output}"));
                continue;
            }
            None => continue,
        };
        checks.push(json!({
            "name": check, "status": status, "score": 0, "max_score": 0, "output": output
        }));
    }
    let mut points = json!({
        "name": "Suggested points",
        "score": 0,
        "max_score": report.full_points,
        "output": story.join("\n").trim_end(),
    });
    // Gradescope would otherwise show a program's output as HTML.
    let mut results = json!({ "output_format": "text", "test_output_format": "text", "test_name_format": "text" });
    if let Some(score) = report.grade().or(report.points) {
        results["score"] = json!(score);
        points["score"] =
            json!(report.overriding_points().or(report.points).unwrap_or(Points(0.0)));
        let from_teacher = teachers_lines(report, english);
        if !from_teacher.is_empty() {
            results["output"] = json!(from_teacher);
        }
    } else {
        results["output"] = json!(NOT_GRADED);
        points["name"] = json!("Not graded yet: your teacher must look at it");
        points["status"] = json!("failed");
    }
    results["tests"] = std::iter::once(points).chain(checks).collect();
    results
}

/// Reads back what it can from such a file, and keeps the student's feedback with it.
pub(crate) fn from_gradescope(text: &str, feedback: &str) -> Option<GradeReport> {
    let results: Value = serde_json::from_str(text).ok()?;
    let (points, tests) = results["tests"].as_array()?.split_first()?;
    let mut story = points["output"].as_str()?.lines().map(printable);
    // The teacher may have changed the score, so the suggestion is read from our own sentence.
    let headline = story.next()?;
    let (name, grade) = headline.rsplit_once(": ")?;
    let suggested = regex!(r"([\d.]+) of ").captures(grade).map(|found| json!(found[1]));
    let word = |test: &Value| match test["status"].as_str() {
        Some("passed") => "pass",
        Some("failed") => "fail",
        _ => "unsure",
    };
    let check = |test: &Value| {
        Some((GradingCheck::deserialize(&test["name"]).ok()?, word(test).to_owned()))
    };
    let mut checks: BTreeMap<GradingCheck, String> = tests.iter().filter_map(check).collect();
    // For a program that was not played, the one note is followed by its output.
    let notes = story.take(if checks.is_empty() { 1 } else { usize::MAX }).collect();
    if !checks.is_empty() {
        for check in GradingCheck::ALL {
            checks.entry(check).or_insert_with(|| "unsure".to_owned());
        }
    }
    let imported = ImportedGrade { checks, notes, feedback: printable_lines(feedback) };
    let full_points = Points::deserialize(&points["max_score"]).ok()?;
    Some(GradeReport {
        points: suggested.and_then(|number| Points::deserialize(number).ok()),
        ..GradeReport::new(name, GradeOutcome::Imported(imported), full_points)
    })
}

/// Without it, Excel reads UTF-8 as an old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// In bytes. Systems allow 255.
const MAX_FOLDER_NAME: usize = 200;

/// The columns after `notes`, which the first version of `grades.csv` lacked.
pub(crate) const LATER_COLUMNS: [&str; 5] = ["student", "id", "late", "grade", "comment"];

/// The heading of `grades.csv`.
pub(crate) fn grades_heading() -> Vec<String> {
    let mut heading = Vec::from(["name", "status", "points"].map(str::to_owned));
    heading.extend(GradingCheck::ALL.map(|check| check.to_string()));
    heading.extend(["notes"].into_iter().chain(LATER_COLUMNS).map(str::to_owned));
    heading
}

pub(crate) fn grades_row(report: &GradeReport) -> Vec<String> {
    let number = |points: Option<Points>| points.map(|it| it.to_string()).unwrap_or_default();
    let text = |text: Option<&String>| text.map(|text| as_text(text)).unwrap_or_default();
    let student = report.student.as_ref();
    let late = student.and_then(|student| student.is_late).map(|is| if is { "yes" } else { "no" });
    let mut row =
        vec![as_text(&report.name), report.status().word().to_owned(), number(report.points)];
    row.extend(
        GradingCheck::ALL.map(|check| report.word_for(check).unwrap_or_default().to_owned()),
    );
    row.extend([
        as_text(
            format!("{} {}", Message::join(notes(report), " "), confinement(report)).trim_end(),
        ),
        text(student.and_then(|student| student.name.as_ref())),
        text(student.and_then(|student| student.id.as_ref())),
        late.unwrap_or_default().to_owned(),
        number(report.grade()),
        as_text(report.teacher.comment.trim()),
    ]);
    row
}

pub(crate) fn csv_file<'a>(rows: impl Iterator<Item = &'a [String]>) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        table.write_record(row)?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    // Where Excel expects semicolons between cells, one would start a new cell.
    let cell = cell.replace(';', ",");
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

/// A name that every system allows, and that is not taken.
pub(crate) fn folder_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let name = portable_name(name);
    let numbered = |ending: String| {
        let start = &name[..name.floor_char_boundary(MAX_FOLDER_NAME - ending.len())];
        let start = Some(start.trim_matches(['.', ' '])).filter(|start| !start.is_empty());
        format!("{}{ending}", start.unwrap_or("_"))
    };
    let endings =
        std::iter::once(String::new()).chain((2..u32::MAX).map(|number| format!(" ({number})")));
    endings.map(numbered).find(|folder| !is_taken(folder)).unwrap_or_default()
}

/// What should have happened, in a few words.
fn expected(fault: &Fault) -> String {
    match (GradingCheck::failed_by(fault.kind), fault.board.outcome()) {
        (GradingCheck::Taken | GradingCheck::Range | GradingCheck::Text, _) => {
            "the same player is asked again, with the board unchanged".to_owned()
        }
        (GradingCheck::Board, _) => {
            "a board with the move on it, and lines between the squares".to_owned()
        }
        (GradingCheck::Stops, Some(outcome)) => format!("{outcome}, and the game stops"),
        (_, Some(outcome)) => outcome.to_string(),
        (_, None) => format!("the game goes on, with {} to move", fault.board.to_move()),
    }
}
