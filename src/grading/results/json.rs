//! A report as JSON: our own line, and the file that Gradescope reads.

use std::collections::BTreeMap;

use regex::regex;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::feedback::{confinement, notes};
use super::text::{finding_in_full, screen};
use super::wording::{doubt_in_words, expected, got};
use crate::grading::findings::{Check, Finding};
use crate::grading::report::{ComputerPlayer, Imported, Points, Report, Verdict};
use crate::grading::talk::{transcript, typed};
use crate::grading::words::{printable, printable_lines};

#[derive(Serialize)]
struct Line<'a> {
    name: &'a str,
    status: &'a str,
    points: Option<Points>,
    max_points: Points,
    confined: bool,
    checks: [CheckLine<'a>; Check::ALL.len()],
    computer: Option<Value>,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    output: String,
}

#[derive(Serialize)]
struct CheckLine<'a> {
    id: Check,
    result: &'a str,
    #[serde(flatten)]
    evidence: Option<Evidence<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct Evidence<'a> {
    typed: Vec<&'a str>,
    expected: String,
    got: String,
    output: String,
}

pub(crate) fn json_line(report: &Report) -> String {
    let check_line = |id| {
        let finding = report.finding(id);
        let evidence = finding.and_then(Finding::fault).map(|fault| Evidence {
            typed: typed(&fault.steps),
            expected: expected(fault),
            got: got(fault),
            output: transcript(&fault.steps),
        });
        let reason = match finding {
            Some(finding) => finding.doubt().map(doubt_in_words),
            None => Some("It was not played.".to_owned()),
        };
        CheckLine { id, result: finding.map_or("unsure", Finding::word), evidence, reason }
    };
    let line = Line {
        name: &report.name,
        status: report.status(),
        points: report.points,
        max_points: report.full_points,
        confined: report.is_confined,
        checks: Check::ALL.map(check_line),
        computer: report.computer().map(|computer| match computer {
            ComputerPlayer::Beaten(steps) => json!({ "result": "beaten", "typed": typed(steps) }),
            ComputerPlayer::Unbeaten { games, .. } => {
                json!({ "result": "unbeaten", "typed": [], "games": games })
            }
        }),
        notes: notes(report),
        output: report.output(),
    };
    serde_json::to_string(&line).expect("it holds only text and finite numbers")
}

/// The first test carries all the points, since checks have none of their own. Where we are
/// unsure there is no score at all, and so no zero.
pub(crate) fn gradescope(report: &Report) -> Value {
    let story = [screen(report), notes(report).join("\n"), confinement(report).to_owned()];
    let mut points = json!({
        "name": "Suggested points",
        "max_score": report.full_points,
        "output": story.join("\n").trim_end(),
    });
    // Gradescope would otherwise show a program's output as HTML.
    let mut results = json!({ "output_format": "text", "test_output_format": "text", "test_name_format": "text" });
    let checks =
        Check::ALL.into_iter().filter_map(|check| Some(test(check, report.finding(check)?)));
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
pub(crate) fn from_gradescope(text: &str, feedback: &str) -> Option<Report> {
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
    let check =
        |test: &Value| Some((Check::deserialize(&test["name"]).ok()?, word(test).to_owned()));
    let checks: BTreeMap<Check, String> = tests.iter().filter_map(check).collect();
    // For a program that was not played, the one note is followed by its output.
    let notes = story.take(if checks.is_empty() { 1 } else { usize::MAX }).collect();
    Some(Report {
        name: name.to_owned(),
        verdict: Verdict::Imported(Imported { checks, notes, feedback: printable_lines(feedback) }),
        points: suggested.and_then(|number| Points::deserialize(number).ok()),
        full_points: Points::deserialize(&points["max_score"]).ok()?,
        is_confined: false,
    })
}

fn test(check: Check, finding: &Finding) -> Value {
    let output = finding_in_full(finding);
    let mut test = json!({ "name": check, "max_score": 0, "output": output });
    match finding {
        Finding::Pass => test["status"] = json!("passed"),
        Finding::Fail(_) => test["status"] = json!("failed"),
        Finding::Unsure(_) | Finding::OutOfReach(_) => {}
    }
    test
}
