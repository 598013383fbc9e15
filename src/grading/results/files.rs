//! A report as JSON, as the file that Gradescope reads, and as a row of the gradebook. Other
//! programs read these, so they are always in English.

use std::collections::BTreeMap;
use std::io;

use regex::regex;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::feedback::{confinement, notes};
use super::text::{finding_in_full, screen};
use super::wording::{doubt_in_words, got};
use crate::grading::dialogue::{transcript, typed};
use crate::grading::fault::{CheckFinding, Fault, GradingCheck};
use crate::grading::lexicon::{printable, printable_lines};
use crate::grading::report::{ComputerResult, GradeOutcome, GradeReport, ImportedGrade, Points};
use crate::words::{Language, Message};

#[derive(Serialize)]
struct ReportJson<'a> {
    name: &'a str,
    status: &'a str,
    points: Option<Points>,
    max_points: Points,
    confined: bool,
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

pub(crate) fn json_line(report: &GradeReport) -> String {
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
    let line = ReportJson {
        name: &report.name,
        status: report.status().word(),
        points: report.points,
        max_points: report.full_points,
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

/// The first test carries all the points, since checks have none of their own. Where we are
/// unsure there is no score at all, and so no zero.
pub(crate) fn gradescope(report: &GradeReport) -> Value {
    let story = [
        screen(report, Language::english()),
        Message::join(notes(report), "\n").to_string(),
        confinement(report).to_string(),
    ];
    let mut points = json!({
        "name": "Suggested points",
        "max_score": report.full_points,
        "output": story.join("\n").trim_end(),
    });
    // Gradescope would otherwise show a program's output as HTML.
    let mut results = json!({ "output_format": "text", "test_output_format": "text", "test_name_format": "text" });
    let checks =
        GradingCheck::ALL.into_iter().filter_map(|check| Some(test(check, report.finding(check)?)));
    let mut checks: Vec<Value> = checks.collect();
    if let Some(score) = report.points {
        results["score"] = json!(score);
        points["score"] = json!(score);
        for check in &mut checks {
            check["score"] = json!(0);
        }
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
    let checks: BTreeMap<GradingCheck, String> = tests.iter().filter_map(check).collect();
    // For a program that was not played, the one note is followed by its output.
    let notes = story.take(if checks.is_empty() { 1 } else { usize::MAX }).collect();
    Some(GradeReport {
        name: name.to_owned(),
        outcome: GradeOutcome::Imported(ImportedGrade {
            checks,
            notes,
            feedback: printable_lines(feedback),
        }),
        points: suggested.and_then(|number| Points::deserialize(number).ok()),
        full_points: Points::deserialize(&points["max_score"]).ok()?,
        is_confined: false,
    })
}

fn test(check: GradingCheck, finding: &CheckFinding) -> Value {
    let output = finding_in_full(finding, Language::english());
    let mut test = json!({ "name": check, "max_score": 0, "output": output });
    match finding {
        CheckFinding::Pass => test["status"] = json!("passed"),
        CheckFinding::Fail(_) => test["status"] = json!("failed"),
        CheckFinding::Unsure(_) | CheckFinding::OutOfReach(_) => {}
    }
    test
}

/// Without it, Excel reads UTF-8 as an old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// In bytes. Systems allow 255.
const MAX_FOLDER_NAME: usize = 200;

pub(crate) fn gradebook<'a>(rows: impl Iterator<Item = &'a [String]>) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut heading = Vec::from(["name", "status", "points"].map(str::to_owned));
    heading.extend(GradingCheck::ALL.map(|check| check.to_string()));
    heading.push("notes".to_owned());
    table.write_record(heading)?;
    for row in rows {
        table.write_record(row)?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

pub(crate) fn gradebook_row(report: &GradeReport) -> Vec<String> {
    let points = report.points.map(|points| points.to_string()).unwrap_or_default();
    let mut row = vec![as_text(&report.name), report.status().word().to_owned(), points];
    row.extend(
        GradingCheck::ALL.map(|check| report.word_for(check).unwrap_or_default().to_owned()),
    );
    row.push(as_text(
        format!("{} {}", Message::join(notes(report), " "), confinement(report)).trim_end(),
    ));
    row
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    // Where Excel expects semicolons between cells, one would start a new cell.
    let cell = cell.replace(';', ",");
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

/// A name that every system allows, and that is not taken.
pub(crate) fn folder_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let name = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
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
