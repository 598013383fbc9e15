//! What a student is told, in the window and in their file.

use super::wording::{
    ErrorText, FaultExplanation, computer_in_words, doubt_in_words, note_in_words, status_name,
    subject,
};
use crate::grading::fault::{CheckFinding, Fault, FaultCost, GradingCheck, ProgramAction};
use crate::grading::lexicon::printable;
use crate::grading::points::Points;
use crate::grading::report::{ComputerResult, GradeNote, GradeOutcome, GradeReport};
use crate::words::{Message, msg, verbatim};

pub(crate) struct Feedback {
    /// What works, and anything that keeps us from giving points.
    pub(crate) opening: Vec<Message>,
    /// The most important thing that is wrong.
    pub(crate) main: Option<FaultExplanation>,
    /// The other faults, in one sentence.
    pub(crate) others: Option<Message>,
}

impl Feedback {
    pub(crate) fn of(report: &GradeReport) -> Feedback {
        let mut opening = match (&report.outcome, what_works(report)) {
            (GradeOutcome::Empty, _) => vec![msg!("feedback-empty")],
            (GradeOutcome::Unsure(why), _) => vec![why.in_words()],
            (GradeOutcome::Imported(_), _) => vec![msg!("feedback-imported")],
            (_, passed) if passed.is_empty() => Vec::new(),
            (_, passed) => vec![msg!("feedback-works", subjects = Message::list(passed))],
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
        let others: Vec<Message> = wrong.map(|explanation| explanation.title).collect();
        let others =
            (!others.is_empty()).then(|| msg!("feedback-also", faults = Message::list(others)));
        if main.is_none() && report.played().is_some() && report.points.is_some() {
            opening.insert(0, msg!("feedback-no-fault"));
        }
        Feedback { opening, main, others }
    }
}

pub(crate) fn points_in_words(report: &GradeReport) -> Message {
    match (report.teacher_points(), report.points) {
        (Some(points), _) => points_out_of(points, report.max_points()),
        (None, Some(points)) => msg!(
            "points-suggested",
            points = points.to_string(),
            full = report.full_points.to_string()
        ),
        (None, None) => msg!("points-none"),
    }
}

pub(crate) fn points_out_of(points: Points, full: Points) -> Message {
    msg!("points-given", points = points.to_string(), full = full.to_string())
}

/// What the teacher found by reading the code, and their comment. Each stands on a line of its own.
pub(crate) fn from_the_teacher(report: &GradeReport) -> Vec<Message> {
    let judged = |(thing, &full): (&String, &Points)| {
        let points = if *report.teacher.by_eye.get(thing)? { full } else { Points(0.0) };
        Some(msg!("feedback-by-eye", thing, points = points_out_of(points, full)))
    };
    let mut lines: Vec<Message> = report.by_eye.iter().filter_map(judged).collect();
    let comment = printable(report.teacher.comment.trim());
    lines.extend((!comment.is_empty()).then(|| msg!("feedback-comment", comment)));
    lines
}

/// The main thing to know of a program, in a few words that name no student and no file.
pub(crate) fn main_finding(report: &GradeReport) -> Message {
    match (Feedback::of(report).main, &report.outcome, report.computer()) {
        (Some(main), ..) => main.title.capitalised(),
        (None, GradeOutcome::Empty, _) => msg!("finding-empty"),
        (None, GradeOutcome::Imported(_), _) => status_name(report).capitalised(),
        _ if report.is_by_eye_alone() => msg!("finding-by-eye"),
        (None, GradeOutcome::Unsure(why), _) if why.in_words() == msg!("unsure-window") => {
            msg!("finding-window")
        }
        (None, GradeOutcome::Unsure(_), _) => msg!("finding-not-played"),
        _ if report.points.is_none() => msg!("finding-doubt"),
        (None, _, Some(ComputerResult::Unbeaten { .. })) => msg!("finding-unbeaten"),
        (None, ..) => msg!("finding-no-fault"),
    }
}

/// This is for the teacher, and never goes into a student's feedback.
pub(crate) fn same_code_in_words(first: Option<Message>, others: usize) -> Option<Message> {
    Some(match (first?, others) {
        (name, 1) => msg!("same-code", name),
        (name, _) => msg!("same-code-and-more", name, count = others - 1),
    })
}

/// The checks that pass. If its endings are badly broken, none of them is praised.
fn what_works(report: &GradeReport) -> Vec<Message> {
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
        explanation.title = msg!("fault-other-mode", title = explanation.title);
    }
    Some(explanation)
}

/// How it was played, or why it was not.
pub(crate) fn notes(report: &GradeReport) -> Vec<Message> {
    let mut notes = match &report.outcome {
        GradeOutcome::Played(played) => played.notes.iter().map(note_in_words).collect(),
        GradeOutcome::Empty => vec![msg!("feedback-empty")],
        GradeOutcome::NoGame(_) => Vec::new(),
        GradeOutcome::Unsure(why) => vec![why.in_words()],
        GradeOutcome::Imported(imported) => imported.notes.iter().map(verbatim).collect(),
    };
    notes.extend(no_game(report).map(|FaultExplanation { title, error, .. }| match error {
        Some(ErrorText { place, message, .. }) => {
            Message::join([fault_sentence(title), place, verbatim(message)], " ")
        }
        None => fault_sentence(title),
    }));
    notes.extend(report.computer().map(computer_in_words));
    let attempt = report.student.as_ref().and_then(|student| student.attempt.as_ref());
    notes.extend(attempt.map(|attempt| msg!("note-attempt", attempt)));
    notes
}

pub(crate) fn confinement(report: &GradeReport) -> Message {
    match report.outcome {
        // If that is known, its notes say so.
        GradeOutcome::Imported(_) => Message::EMPTY,
        // It was not run at all.
        _ if report.is_by_eye_alone() => Message::EMPTY,
        _ if report.is_confined => msg!("was-confined"),
        _ => msg!("was-not-confined"),
    }
}

/// "It misses the top row."
pub(crate) fn fault_sentence(title: Message) -> Message {
    msg!("feedback-fault", title)
}

pub(crate) fn how_to_see(typed: Message) -> Message {
    msg!("feedback-to-see", typed)
}

pub(crate) fn next_step_sentence(advice: Message) -> Message {
    msg!("feedback-next-step", advice)
}
