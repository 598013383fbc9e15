//! A whole report as plain text, for the terminal and for the student's file.

use super::feedback::{
    Feedback, confinement, fault_sentence, from_the_teacher, how_to_see, next_step_sentence, notes,
    points_in_words, same_code_in_words,
};
use super::wording::{
    ErrorText, FaultExplanation, check_name, computer_in_words, doubt_in_words, one_then_other,
    status_name, subject,
};
use crate::grading::dialogue::{TranscriptStep, last_output, transcript};
use crate::grading::fault::{CheckFinding, Fault, FaultKind, GradingCheck};
use crate::grading::report::{ComputerResult, GradeOutcome, GradeReport};
use crate::rules::{Player, Square};
use crate::words::{Language, Message, msg, verbatim};

const WIDTH: usize = 80;
/// The width of a drawn board, with the space on both sides of it.
const BOARD_WIDTH: usize = 17;
/// The most lines of a compiler's or a program's output on a screen.
const MAX_OUTPUT_LINES: usize = 6;

/// The points and the faults, for the teacher's list of a whole class.
pub(crate) fn summary(report: &GradeReport, same_as: &[&str], language: Language) -> String {
    let mut remarks = Vec::new();
    for (check, fault) in report.faults() {
        let FaultExplanation { title, typed, .. } = FaultExplanation::of(fault);
        remarks.push(msg!(
            "summary-fault",
            title,
            check = check_name(check),
            typed = typed.unwrap_or(Message::EMPTY)
        ));
    }
    for check in GradingCheck::ALL {
        if let Some(CheckFinding::Unsure(doubt)) = report.finding(check) {
            remarks.push(msg!(
                "summary-unsure",
                check = check_name(check),
                doubt = doubt_in_words(doubt)
            ));
        }
    }
    remarks.extend(notes(report));
    remarks.extend(same_code_in_words(same_as.first().map(verbatim), same_as.len()));
    if !report.is_confined {
        remarks.push(confinement(report));
    }
    let mut lines = vec![headline(report, language)];
    lines.extend(remarks.iter().map(|remark| format!("  {}", language.say(remark))));
    lines.extend(end_of_output(&report.output()));
    lines.join("\n") + "\n"
}

/// One screen for the student: the points, what works, the main fault, and a next step.
pub(crate) fn screen(report: &GradeReport, language: Language) -> String {
    let Feedback { opening, main, others } = Feedback::of(report);
    let mut paragraphs = vec![
        headline(report, language),
        teachers_lines(report, language),
        wrapped(opening, language),
    ];
    let output = end_of_output(&report.output())
        .filter(|_| main.as_ref().is_none_or(|main| main.error.is_none()));
    match (main, report.computer()) {
        (Some(main), computer) => {
            let faults = report.faults();
            let fault = faults.first().filter(|_| report.no_game().is_none());
            paragraphs.push(explained(&main, fault.map(|&(_, fault)| fault), language));
            let last = others.into_iter().chain(computer.map(computer_in_words));
            paragraphs.push(wrapped(last, language));
        }
        (None, Some(computer)) => paragraphs.push(against_the_computer(computer, language)),
        (None, None) => {}
    }
    paragraphs.extend(
        output.map(|output| format!("{}\n{output}", language.say(&msg!("feedback-printed")))),
    );
    joined(paragraphs)
}

/// The student's file: that screen, and then every check and each fault with the program's output.
pub(crate) fn full_feedback(report: &GradeReport, language: Language) -> String {
    if let GradeOutcome::Imported(imported) = &report.outcome {
        if report.teacher_points().is_none() && from_the_teacher(report).is_empty() {
            return imported.feedback.clone();
        }
        // Its first line has the suggested points.
        let stored = imported.feedback.split_once('\n').unwrap_or_default().1.trim().to_owned();
        return joined(vec![headline(report, language), teachers_lines(report, language), stored]);
    }
    let mut paragraphs = vec![screen(report, language).trim_end().to_owned(), "=".repeat(WIDTH)];
    paragraphs.push(table_of_checks(report, language));
    for check in GradingCheck::ALL {
        if let Some(finding) =
            report.finding(check).filter(|&finding| *finding != CheckFinding::Pass)
        {
            paragraphs.push(format!(
                "{}:\n{}",
                language.say(&check_name(check)),
                finding_in_full(finding, language)
            ));
        }
    }
    paragraphs.extend(report.computer().map(|computer| against_the_computer(computer, language)));
    paragraphs.push(quoted_output(&report.output()));
    paragraphs.push(wrapped(notes(report).into_iter().chain([confinement(report)]), language));
    joined(paragraphs)
}

/// A line for each check: its result, its name and what it is about.
fn table_of_checks(report: &GradeReport, language: Language) -> String {
    let results = [msg!("result-pass"), msg!("result-fail"), msg!("status-unsure")]
        .map(|word| language.say(&word));
    let names = GradingCheck::ALL.map(|check| language.say(&check_name(check)));
    let [result_width, name_width] = [&results[..], &names]
        .map(|column| column.iter().map(|word| word.chars().count() + 1).max().unwrap_or(0));
    let line = |(check, name): (GradingCheck, &String)| {
        let result = match report.finding(check)? {
            CheckFinding::Pass => &results[0],
            CheckFinding::Fail(_) => &results[1],
            CheckFinding::Unsure(_) | CheckFinding::OutOfReach(_) => &results[2],
        };
        Some(format!("{result:result_width$} {name:name_width$} {}", language.say(&subject(check))))
    };
    GradingCheck::ALL.into_iter().zip(&names).filter_map(line).collect::<Vec<_>>().join("\n")
}

fn headline(report: &GradeReport, language: Language) -> String {
    let [status, points] =
        [status_name(report), points_in_words(report)].map(|part| language.say(&part));
    format!("{}: {status}, {points}", report.name)
}

pub(super) fn teachers_lines(report: &GradeReport, language: Language) -> String {
    let lines = from_the_teacher(report).into_iter().map(|line| wrapped([line], language));
    lines.collect::<Vec<_>>().join("\n")
}

/// A finding in words, with all that shows it.
pub(super) fn finding_in_full(finding: &CheckFinding, language: Language) -> String {
    let with_output = |fault: &Fault| {
        let explanation = explained(&FaultExplanation::of(fault), Some(fault), language);
        let heading = language.say(&msg!("feedback-output"));
        format!("{explanation}\n\n{heading}\n{}", quoted_output(&transcript(&fault.steps)))
    };
    match finding {
        CheckFinding::Pass => language.say(&msg!("feedback-pass")),
        CheckFinding::Fail(fault) => with_output(fault),
        CheckFinding::Unsure(doubt) => {
            wrapped([msg!("feedback-unsure"), doubt_in_words(doubt)], language)
        }
        CheckFinding::OutOfReach(doubt) => {
            wrapped([msg!("feedback-out-of-reach"), doubt_in_words(doubt)], language)
        }
    }
}

fn explained(explanation: &FaultExplanation, fault: Option<&Fault>, language: Language) -> String {
    let FaultExplanation { title, story, typed, error, next_step } = explanation;
    let mut parts = vec![wrapped([fault_sentence(title.clone())], language)];
    parts.extend(fault.and_then(|fault| match fault.kind {
        // Our drawing would have the lines that it lacks.
        FaultKind::NoGridLines => end_of_output(last_output(&fault.steps)),
        _ => Some(beside_board(&fault.steps, story, language)),
    }));
    if let Some(ErrorText { place, code, message }) = error {
        parts.push(format!(
            "{}\n{}",
            language.say(place),
            quoted_output(&format!("{code}\n{message}"))
        ));
    }
    parts.extend(typed.clone().map(|typed| wrapped([how_to_see(typed)], language)));
    parts.push(wrapped([next_step_sentence(next_step.clone())], language));
    parts.join("\n")
}

fn against_the_computer(computer: &ComputerResult, language: Language) -> String {
    match computer {
        ComputerResult::Beaten(steps) => {
            beside_board(steps, &[computer_in_words(computer)], language)
        }
        ComputerResult::Unbeaten { .. } => wrapped([computer_in_words(computer)], language),
    }
}

/// The last board of these steps, with sentences to its right.
fn beside_board(steps: &[TranscriptStep], sentences: &[Message], language: Language) -> String {
    let marks = steps.last().map(|step| step.marks).unwrap_or_default();
    let row = |row| {
        let mark = |column| Square::at(row, column).and_then(|square| marks.at(square));
        let [a, b, c] = [0, 1, 2].map(|column| mark(column).map_or(' ', Player::letter));
        format!("    {a} | {b} | {c}")
    };
    let rule = || "   ---+---+---".to_owned();
    let mut left = [row(0), rule(), row(1), rule(), row(2)].into_iter();
    let sentences: Vec<String> = sentences.iter().map(|sentence| language.say(sentence)).collect();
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

/// Sentences as one paragraph.
fn wrapped(sentences: impl IntoIterator<Item = Message>, language: Language) -> String {
    // The two halves of a move stay on one line.
    let then = language.say(&one_then_other(Message::EMPTY, Message::EMPTY));
    let unbroken = then.replace(' ', "\u{a0}");
    let text = language.say(&Message::join(sentences, " "));
    textwrap::fill(&text.trim().replace(&then, &unbroken), WIDTH).replace(&unbroken, &then)
}

fn joined(mut paragraphs: Vec<String>) -> String {
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n") + "\n"
}
