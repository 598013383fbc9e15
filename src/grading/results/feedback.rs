//! What a student is told, in the window and in their file.

use super::wording::{
    ErrorText, FaultExplanation, computer_in_words, doubt_in_words, note_in_words, subject,
};
use crate::grading::fault::{CheckFinding, Fault, FaultCost, GradingCheck, ProgramAction};
use crate::grading::report::{GradeNote, GradeOutcome, GradeReport};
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
    match report.points {
        Some(points) => msg!(
            "points-suggested",
            points = points.to_string(),
            full = report.full_points.to_string()
        ),
        None => msg!("points-none"),
    }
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
    notes
}

pub(crate) fn confinement(report: &GradeReport) -> Message {
    match report.outcome {
        // If that is known, its notes say so.
        GradeOutcome::Imported(_) => Message::EMPTY,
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
