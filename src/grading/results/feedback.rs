//! What a student is told first. The terminal, the file and the window all show this.

use super::wording::{
    ErrorText, Explanation, computer_in_words, doubt_in_words, note_in_words, subject,
};
use crate::grading::fault::{Action, Cost, Fault};
use crate::grading::findings::{Check, Finding};
use crate::grading::report::{Note, Report, Verdict};
use crate::notation::listed;

const EMPTY: &str = "The submission is empty.";
const IMPORTED: &str = "This result was stored as text alone. Press Output to read its feedback, \
    or grade the program again to step through its faults.";

pub(crate) struct Feedback {
    /// What works, and anything that keeps us from giving points.
    pub(crate) opening: Vec<String>,
    /// The most important thing that is wrong.
    pub(crate) main: Option<Explanation>,
    /// The other faults, in one sentence.
    pub(crate) others: Option<String>,
}

impl Feedback {
    pub(crate) fn of(report: &Report) -> Feedback {
        let mut opening = match (&report.verdict, what_works(report)) {
            (Verdict::Empty, _) => vec![EMPTY.to_owned()],
            (Verdict::Unsure(why), _) => vec![why.reason.clone()],
            (Verdict::Imported(_), _) => vec![IMPORTED.to_owned()],
            (_, passed) if passed.is_empty() => Vec::new(),
            (_, passed) => vec![format!("What works: {}.", listed(passed))],
        };
        let notes = report.played().into_iter().flat_map(|played| &played.notes);
        opening.extend(notes.filter(|note| !matches!(note, Note::WayIn { .. })).map(note_in_words));
        if report.points.is_none() {
            opening.extend(Check::ALL.into_iter().find_map(|check| match report.finding(check) {
                Some(Finding::Unsure(doubt)) => Some(doubt_in_words(doubt)),
                _ => None,
            }));
        }
        let causes = report.faults().into_iter().filter(|(_, fault)| fault.cost != Cost::Nothing);
        let faults = causes.map(|(_, fault)| Explanation::of(fault));
        let mut wrong = breakdown(report).into_iter().chain(faults);
        let main = wrong.next();
        let others = listed(wrong.map(|explanation| explanation.title));
        let others = (!others.is_empty()).then(|| format!("It also {others}."));
        if main.is_none() && report.played().is_some() && report.points.is_some() {
            opening.insert(0, "We found no fault. Well done!".to_owned());
        }
        Feedback { opening, main, others }
    }
}

pub(crate) fn points_in_words(report: &Report) -> String {
    match report.points {
        Some(points) => format!("{points} of {} points suggested", report.full_points),
        None => "no points are suggested, so a teacher must look at it".to_owned(),
    }
}

/// The checks that pass. If its endings are badly broken, none of them is praised.
fn what_works(report: &Report) -> Vec<&'static str> {
    let is_of_endings = |check| check >= Check::Lines;
    let is_bad = |fault: &Fault| fault.cost == Cost::TwoSlips || fault.action == Action::Crashes;
    let has_bad_endings =
        report.faults().iter().any(|&(check, fault)| is_of_endings(check) && is_bad(fault));
    let passed = Check::ALL.into_iter().filter(|&c| report.finding(c) == Some(&Finding::Pass));
    passed.filter(|&check| !(has_bad_endings && is_of_endings(check))).map(subject).collect()
}

fn breakdown(report: &Report) -> Option<Explanation> {
    let mut explanation = Explanation::of_breakdown(report.breakdown()?);
    if report.played().is_some() {
        explanation.title = format!("has another mode that {}", explanation.title);
    }
    Some(explanation)
}

/// How it was played, or why it was not.
pub(crate) fn notes(report: &Report) -> Vec<String> {
    let mut notes = match &report.verdict {
        Verdict::Played(played) => played.notes.iter().map(note_in_words).collect(),
        Verdict::Empty => vec![EMPTY.to_owned()],
        Verdict::NoGame(_) => Vec::new(),
        Verdict::Unsure(why) => vec![why.reason.clone()],
        Verdict::Imported(imported) => imported.notes.clone(),
    };
    notes.extend(breakdown(report).map(|Explanation { title, error, .. }| match error {
        Some(ErrorText { place, message, .. }) => format!("It {title}. {place} {message}"),
        None => format!("It {title}."),
    }));
    notes.extend(report.computer().map(computer_in_words));
    notes
}

pub(crate) fn confinement(report: &Report) -> &'static str {
    match report.verdict {
        // If that is known, its notes say so.
        Verdict::Imported(_) => "",
        _ if report.is_confined => "Grading was confined.",
        _ => "Grading was not confined.",
    }
}
