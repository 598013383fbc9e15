//! What a student is told first, which the window shows too, and a whole report as plain text.

use super::wording::{
    ErrorText, FaultExplanation, computer_in_words, doubt_in_words, note_in_words, subject,
};
use crate::grading::dialogue::{TranscriptStep, last_output, transcript};
use crate::grading::fault::{
    CheckFinding, Fault, FaultCost, FaultKind, GradingCheck, ProgramAction,
};
use crate::grading::report::{ComputerResult, GradeNote, GradeOutcome, GradeReport};
use crate::notation::listed;
use crate::rules::{Player, Square};

const EMPTY: &str = "The submission is empty.";
const IMPORTED: &str = "This result was stored as text alone. Press Output to read its feedback, \
    or grade the program again to step through its faults.";

pub(crate) struct Feedback {
    /// What works, and anything that keeps us from giving points.
    pub(crate) opening: Vec<String>,
    /// The most important thing that is wrong.
    pub(crate) main: Option<FaultExplanation>,
    /// The other faults, in one sentence.
    pub(crate) others: Option<String>,
}

impl Feedback {
    pub(crate) fn of(report: &GradeReport) -> Feedback {
        let mut opening = match (&report.outcome, what_works(report)) {
            (GradeOutcome::Empty, _) => vec![EMPTY.to_owned()],
            (GradeOutcome::Unsure(why), _) => vec![why.reason.clone()],
            (GradeOutcome::Imported(_), _) => vec![IMPORTED.to_owned()],
            (_, passed) if passed.is_empty() => Vec::new(),
            (_, passed) => vec![format!("What works: {}.", listed(passed))],
        };
        let notes = report.played().into_iter().flat_map(|played| &played.notes);
        opening.extend(
            notes.filter(|note| !matches!(note, GradeNote::HowPlayed { .. })).map(note_in_words),
        );
        if report.points.is_none() {
            opening.extend(GradingCheck::ALL.into_iter().find_map(|check| {
                match report.finding(check) {
                    Some(CheckFinding::Unsure(doubt)) => Some(doubt_in_words(doubt)),
                    _ => None,
                }
            }));
        }
        let causes =
            report.faults().into_iter().filter(|(_, fault)| fault.cost != FaultCost::Nothing);
        let faults = causes.map(|(_, fault)| FaultExplanation::of(fault));
        let mut wrong = no_game(report).into_iter().chain(faults);
        let main = wrong.next();
        let others = listed(wrong.map(|explanation| explanation.title));
        let others = (!others.is_empty()).then(|| format!("It also {others}."));
        if main.is_none() && report.played().is_some() && report.points.is_some() {
            opening.insert(0, "We found no fault. Well done!".to_owned());
        }
        Feedback { opening, main, others }
    }
}

pub(crate) fn points_in_words(report: &GradeReport) -> String {
    match report.points {
        Some(points) => format!("{points} of {} points suggested", report.full_points),
        None => "no points are suggested, so a teacher must look at it".to_owned(),
    }
}

/// The checks that pass. If its endings are badly broken, none of them is praised.
fn what_works(report: &GradeReport) -> Vec<&'static str> {
    let is_of_endings = |check| check >= GradingCheck::Lines;
    let is_bad =
        |fault: &Fault| fault.cost == FaultCost::TwoSlips || fault.action == ProgramAction::Crashes;
    let has_bad_endings =
        report.faults().iter().any(|&(check, fault)| is_of_endings(check) && is_bad(fault));
    let passed =
        GradingCheck::ALL.into_iter().filter(|&c| report.finding(c) == Some(&CheckFinding::Pass));
    passed.filter(|&check| !(has_bad_endings && is_of_endings(check))).map(subject).collect()
}

fn no_game(report: &GradeReport) -> Option<FaultExplanation> {
    let mut explanation = FaultExplanation::of_breakdown(report.no_game()?);
    if report.played().is_some() {
        explanation.title = format!("has another mode that {}", explanation.title);
    }
    Some(explanation)
}

/// How it was played, or why it was not.
pub(crate) fn notes(report: &GradeReport) -> Vec<String> {
    let mut notes = match &report.outcome {
        GradeOutcome::Played(played) => played.notes.iter().map(note_in_words).collect(),
        GradeOutcome::Empty => vec![EMPTY.to_owned()],
        GradeOutcome::NoGame(_) => Vec::new(),
        GradeOutcome::Unsure(why) => vec![why.reason.clone()],
        GradeOutcome::Imported(imported) => imported.notes.clone(),
    };
    notes.extend(no_game(report).map(|FaultExplanation { title, error, .. }| match error {
        Some(ErrorText { place, message, .. }) => format!("It {title}. {place} {message}"),
        None => format!("It {title}."),
    }));
    notes.extend(report.computer().map(computer_in_words));
    notes
}

pub(crate) fn confinement(report: &GradeReport) -> &'static str {
    match report.outcome {
        // If that is known, its notes say so.
        GradeOutcome::Imported(_) => "",
        _ if report.is_confined => "Grading was confined.",
        _ => "Grading was not confined.",
    }
}

const WIDTH: usize = 80;
/// The width of a drawn board, with the space on both sides of it.
const BOARD_WIDTH: usize = 17;
/// The most lines of a compiler's or a program's output on a screen.
const MAX_OUTPUT_LINES: usize = 6;

/// The points and the faults, for one line-up of a whole class.
pub(crate) fn summary(report: &GradeReport) -> String {
    let mut lines = vec![headline(report)];
    for (check, fault) in report.faults() {
        let FaultExplanation { title, typed, .. } = FaultExplanation::of(fault);
        lines.push(format!("  {check}: it {title}. Type: {}", typed.unwrap_or_default()));
    }
    for check in GradingCheck::ALL {
        if let Some(CheckFinding::Unsure(doubt)) = report.finding(check) {
            lines.push(format!("  {check}: unsure. {}", doubt_in_words(doubt)));
        }
    }
    lines.extend(notes(report).iter().map(|note| format!("  {note}")));
    if !report.is_confined {
        lines.push(format!("  {}", confinement(report)));
    }
    lines.extend(end_of_output(&report.output()));
    lines.join("\n") + "\n"
}

/// One screen for the student: the points, what works, the main fault, and a next step.
pub(crate) fn screen(report: &GradeReport) -> String {
    let Feedback { opening, main, others } = Feedback::of(report);
    let mut paragraphs = vec![headline(report), wrapped(&opening.join(" "))];
    let output = end_of_output(&report.output())
        .filter(|_| main.as_ref().is_none_or(|main| main.error.is_none()));
    match (main, report.computer()) {
        (Some(main), computer) => {
            let faults = report.faults();
            let fault = faults.first().filter(|_| report.no_game().is_none());
            paragraphs.push(explained(&main, fault.map(|&(_, fault)| fault)));
            let last = others.into_iter().chain(computer.map(computer_in_words));
            paragraphs.push(wrapped(&last.collect::<Vec<_>>().join(" ")));
        }
        (None, Some(computer)) => paragraphs.push(against_the_computer(computer)),
        (None, None) => {}
    }
    paragraphs.extend(output.map(|output| format!("It printed:\n{output}")));
    joined(paragraphs)
}

/// The student's file: that screen, and then every check and each fault with the program's output.
pub(crate) fn full_feedback(report: &GradeReport) -> String {
    if let GradeOutcome::Imported(imported) = &report.outcome {
        return imported.feedback.clone();
    }
    let mut paragraphs = vec![screen(report).trim_end().to_owned(), "=".repeat(WIDTH)];
    let checks = GradingCheck::ALL.into_iter().filter_map(|check| {
        let word = report.finding(check)?.word();
        Some(format!("{word:7} {:14} {}", check.to_string(), subject(check)))
    });
    paragraphs.push(checks.collect::<Vec<_>>().join("\n"));
    for check in GradingCheck::ALL {
        if let Some(finding) =
            report.finding(check).filter(|&finding| *finding != CheckFinding::Pass)
        {
            paragraphs.push(format!("{check}:\n{}", finding_in_full(finding)));
        }
    }
    paragraphs.extend(report.computer().map(against_the_computer));
    paragraphs.push(quoted_output(&report.output()));
    paragraphs.push(wrapped(&format!("{} {}", notes(report).join(" "), confinement(report))));
    joined(paragraphs)
}

fn headline(report: &GradeReport) -> String {
    format!("{}: {}, {}", report.name, report.status(), points_in_words(report))
}

/// A finding in words, with all that shows it.
pub(super) fn finding_in_full(finding: &CheckFinding) -> String {
    let with_output = |fault: &Fault| {
        let explanation = explained(&FaultExplanation::of(fault), Some(fault));
        format!("{explanation}\n\nIts output:\n{}", quoted_output(&transcript(&fault.steps)))
    };
    match finding {
        CheckFinding::Pass => "No fault was found.".to_owned(),
        CheckFinding::Fail(fault) => with_output(fault),
        CheckFinding::Unsure(doubt) => {
            wrapped(&format!("We cannot tell. {}", doubt_in_words(doubt)))
        }
        CheckFinding::OutOfReach(doubt) => {
            wrapped(&format!("Not tested in full, which costs nothing. {}", doubt_in_words(doubt)))
        }
    }
}

fn explained(explanation: &FaultExplanation, fault: Option<&Fault>) -> String {
    let FaultExplanation { title, story, typed, error, next_step } = explanation;
    let mut parts = vec![wrapped(&format!("It {title}."))];
    parts.extend(fault.and_then(|fault| match fault.kind {
        // Our drawing would have the lines that it lacks.
        FaultKind::NoGridLines => end_of_output(last_output(&fault.steps)),
        _ => Some(beside_board(&fault.steps, story)),
    }));
    if let Some(ErrorText { place, code, message }) = error {
        parts.push(format!("{place}\n{}", quoted_output(&format!("{code}\n{message}"))));
    }
    let typed = typed
        .as_ref()
        .map(|typed| wrapped(&format!("To see it, type one at a time: {typed}")) + "\n");
    parts.push(typed.unwrap_or_default() + &wrapped(&format!("Next step: {next_step}")));
    parts.join("\n")
}

fn against_the_computer(computer: &ComputerResult) -> String {
    match computer {
        ComputerResult::Beaten(steps) => beside_board(steps, &[computer_in_words(computer)]),
        ComputerResult::Unbeaten { .. } => wrapped(&computer_in_words(computer)),
    }
}

/// The last board of these steps, with sentences to its right.
fn beside_board(steps: &[TranscriptStep], sentences: &[String]) -> String {
    let marks = steps.last().map(|step| step.marks).unwrap_or_default();
    let row = |row| {
        let mark = |column| Square::at(row, column).and_then(|square| marks.at(square));
        let [a, b, c] = [0, 1, 2].map(|column| mark(column).map_or(' ', Player::letter));
        format!("    {a} | {b} | {c}")
    };
    let rule = || "   ---+---+---".to_owned();
    let mut left = [row(0), rule(), row(1), rule(), row(2)].into_iter();
    let mut right = sentences.iter().flat_map(|text| textwrap::wrap(text, WIDTH - BOARD_WIDTH));
    let lines = std::iter::from_fn(|| match (left.next(), right.next()) {
        (None, None) => None,
        (left, right) => {
            let (left, right) = (left.unwrap_or_default(), right.unwrap_or_default());
            Some(format!("{left:BOARD_WIDTH$}{right}").trim_end().to_owned())
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn end_of_output(output: &str) -> Option<String> {
    let lines: Vec<&str> = output.lines().filter(|line| !line.trim().is_empty()).collect();
    let last = &lines[lines.len().saturating_sub(MAX_OUTPUT_LINES)..];
    (!last.is_empty()).then(|| quoted_output(&last.join("\n")))
}

/// Marked, so that a program cannot print what passes for our words.
fn quoted_output(text: &str) -> String {
    let lines = text.lines().map(|line| format!("  > {line}").trim_end().to_owned());
    lines.collect::<Vec<_>>().join("\n")
}

fn wrapped(text: &str) -> String {
    // The two halves of a move stay on one line.
    const UNBROKEN: &str = "\u{a0}then\u{a0}";
    textwrap::fill(&text.trim().replace(" then ", UNBROKEN), WIDTH).replace(UNBROKEN, " then ")
}

fn joined(mut paragraphs: Vec<String>) -> String {
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n") + "\n"
}
