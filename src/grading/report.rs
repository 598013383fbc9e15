//! What grading says of one submission, and the same with nothing that could name its author.
//!
//! A folder of results stores reports under the names of these fields and variants, and of those
//! in the types that they hold. To rename one, give serde its old name.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::dialogue::{TranscriptStep, transcript};
use super::fault::{
    CheckFinding, CheckFindings, Fault, FaultCost, GradingCheck, NoGameCause, UnsureCheckReason,
};
use super::lexicon::{printable, printable_lines};
use super::points::Points;
use super::program::GradeError;
use super::student::{PointsOutOf, Student, TeacherDecision};
use super::submitted_files::CodeVersion;
use crate::words::{Message, msg, verbatim};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GradeReport {
    pub(crate) name: String,
    #[serde(rename = "verdict")]
    pub(crate) outcome: GradeOutcome,
    /// A suggestion. `None` if we are unsure.
    pub(crate) points: Option<Points>,
    pub(crate) full_points: Points,
    /// Whether it could reach neither the user's files nor the network.
    pub(crate) is_confined: bool,
    /// `None` unless it came from a course site.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) student: Option<Student>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) code: Option<CodeVersion>,
    /// What the rubric leaves to the teacher's eye. These points come on top of `full_points`.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub(crate) by_eye: IndexMap<String, Points>,
    #[serde(skip)]
    pub(crate) teacher: TeacherDecision,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GradeOutcome {
    Played(Box<PlayedGrade>),
    Empty,
    NoGame(NoGameCause),
    Unsure(UnsureReason),
    Imported(ImportedGrade),
}

/// What is known of a grade that was stored as words alone, with no report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ImportedGrade {
    /// `pass`, `fail` or `unsure` for each check. It is empty if the program was not played.
    pub(super) checks: BTreeMap<GradingCheck, String>,
    pub(super) notes: Vec<String>,
    pub(super) feedback: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayedGrade {
    pub(super) findings: CheckFindings,
    /// How it was played, and the like. They cost nothing.
    pub(super) notes: Vec<GradeNote>,
    pub(super) computer: Option<ComputerResult>,
    /// Another game on its menu that crashes. What that costs is for the teacher to say.
    pub(super) broken_mode: Option<NoGameCause>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum GradeNote {
    #[serde(rename = "way-in")]
    HowPlayed {
        answers: Vec<String>,
        top_left: Vec<String>,
        has_computer: bool,
    },
    /// The file that it started in, if it could have been another.
    MainFile(String),
    ReliesOnFlush,
    TranslatedFromPython2,
}

/// How we did against a program's computer player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ComputerResult {
    /// With our shortest win.
    Beaten(Vec<TranscriptStep>),
    /// That is no proof that it cannot be. The answers chose its level.
    Unbeaten { games: usize, answers: Vec<String> },
}

/// Why we cannot grade a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct UnsureReason {
    /// In English.
    pub(crate) reason: String,
    /// The same for any language. See [`Self::in_words`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    message: Option<Message>,
    /// What the program or its compiler printed.
    pub(crate) output: String,
}

#[derive(Clone, Copy)]
pub(crate) enum GradeStatus {
    Graded,
    NoGame,
    Unsure,
}

impl GradeStatus {
    /// As JSON and `grades.csv` have it.
    pub(crate) fn word(self) -> &'static str {
        match self {
            GradeStatus::Graded => "graded",
            GradeStatus::NoGame => "no game",
            GradeStatus::Unsure => "unsure",
        }
    }
}

impl GradeReport {
    /// With no points yet.
    pub(super) fn new(name: &str, outcome: GradeOutcome, full_points: Points) -> GradeReport {
        GradeReport {
            name: name.to_owned(),
            outcome,
            points: None,
            full_points,
            is_confined: false,
            student: None,
            code: None,
            by_eye: IndexMap::new(),
            teacher: TeacherDecision::default(),
        }
    }

    /// What goes into the gradebook, out of [`Self::max_points`]. `None` until it is decided.
    pub(crate) fn grade(&self) -> Option<Points> {
        let mut parts = Vec::new();
        match self.overriding_points() {
            Some(points) if self.is_by_eye_alone() => return Some(points),
            None if self.is_by_eye_alone() => {}
            points => parts.push(points.or(self.points)?),
        }
        for (thing, &points) in &self.by_eye {
            parts.extend(self.teacher.by_eye.get(thing)?.then_some(points));
        }
        Some(Points::total(parts))
    }

    pub(crate) fn max_points(&self) -> Points {
        Points::total(self.by_eye.values().copied().chain([self.full_points]))
    }

    /// Whether playing it earns no points, as for a program with a window of its own.
    pub(crate) fn is_by_eye_alone(&self) -> bool {
        self.full_points.0 == 0.0 && !self.by_eye.is_empty()
    }

    /// The most that the teacher can type. It stands for the points of playing, if there are any.
    pub(crate) fn max_overriding_points(&self) -> Points {
        if self.is_by_eye_alone() { self.max_points() } else { self.full_points }
    }

    /// What the teacher typed, out of that.
    pub(crate) fn overriding_points(&self) -> Option<Points> {
        let PointsOutOf { points, out_of } = self.teacher.points?;
        Some(points.scaled(out_of, self.max_overriding_points()))
    }

    /// The grade, if the teacher had a part in it.
    pub(crate) fn teacher_points(&self) -> Option<Points> {
        self.grade().filter(|_| self.teacher.points.is_some() || !self.by_eye.is_empty())
    }

    pub(crate) fn feedback_path(&self) -> Option<&str> {
        self.student.as_ref()?.feedback_path.as_deref()
    }

    pub(crate) fn files_hash(&self) -> Option<&str> {
        self.code.as_ref().map(|code| code.hash.as_str())
    }

    /// What a decision notes of the code that it is about. It is empty if a course site had no
    /// file of this student's, and `None` if nothing is known.
    pub(crate) fn code_to_decide_on(&self) -> Option<&str> {
        self.files_hash().or(self.student.as_ref().map(|_| ""))
    }

    /// Whether the teacher's points or comment were given for other code than this.
    pub(crate) fn has_changed_since_decision(&self) -> bool {
        let TeacherDecision { points, by_eye, comment, code } = &self.teacher;
        let is_empty = points.is_none() && by_eye.is_empty() && comment.is_empty();
        !is_empty && code.as_deref().is_some_and(|seen| Some(seen) != self.code_to_decide_on())
    }

    pub(crate) fn needs_teacher(&self) -> bool {
        self.grade().is_none() || self.has_changed_since_decision()
    }

    /// The file and the line that the main error names.
    pub(crate) fn error_line(&self) -> Option<(&str, usize)> {
        let of_a_fault = || self.faults().first()?.1.error.as_ref();
        let site = self.no_game().and_then(|no_game| no_game.error.as_ref()).or_else(of_a_fault)?;
        Some((&site.file, site.line?))
    }

    /// The file that was played, if it could have been another.
    pub(crate) fn main_file(&self) -> Option<&str> {
        self.played()?.notes.iter().find_map(|note| match note {
            GradeNote::MainFile(name) => Some(name.as_str()),
            _ => None,
        })
    }

    pub(crate) fn status(&self) -> GradeStatus {
        match (&self.outcome, self.points) {
            (_, None) | (GradeOutcome::Unsure(_), _) => GradeStatus::Unsure,
            (GradeOutcome::Imported(imported), _) if imported.checks.is_empty() => {
                GradeStatus::NoGame
            }
            (GradeOutcome::Played(_) | GradeOutcome::Imported(_), _) => GradeStatus::Graded,
            (GradeOutcome::Empty | GradeOutcome::NoGame(_), _) => GradeStatus::NoGame,
        }
    }

    /// `pass`, `fail` or `unsure`. `None` if the program was not played.
    pub(crate) fn word_for(&self, check: GradingCheck) -> Option<&str> {
        match &self.outcome {
            GradeOutcome::Imported(imported) => imported.checks.get(&check).map(String::as_str),
            _ => self.finding(check).map(CheckFinding::word),
        }
    }

    pub(super) fn played(&self) -> Option<&PlayedGrade> {
        match &self.outcome {
            GradeOutcome::Played(played) => Some(played),
            _ => None,
        }
    }

    /// `None` if the program was not played.
    pub(crate) fn finding(&self, check: GradingCheck) -> Option<&CheckFinding> {
        self.played()?.findings.get(&check)
    }

    /// The most important comes first.
    pub(crate) fn faults(&self) -> Vec<(GradingCheck, &Fault)> {
        let fault_of = |check| Some((check, self.finding(check)?.fault()?));
        let mut faults: Vec<_> = GradingCheck::ALL.into_iter().filter_map(fault_of).collect();
        faults.sort_by_key(|(_, fault)| (Reverse(fault.cost), fault.kind));
        faults
    }

    /// The checks that it fails, but for those that another fault explains.
    pub(crate) fn failed_checks(&self) -> impl Iterator<Item = GradingCheck> {
        let faults = self.faults().into_iter();
        faults.filter(|(_, fault)| fault.cost != FaultCost::Nothing).map(|(check, _)| check)
    }

    pub(crate) fn computer(&self) -> Option<&ComputerResult> {
        self.played()?.computer.as_ref()
    }

    /// What keeps it, or one of its modes, from being a game.
    pub(super) fn no_game(&self) -> Option<&NoGameCause> {
        match &self.outcome {
            GradeOutcome::NoGame(no_game) => Some(no_game),
            _ => self.played()?.broken_mode.as_ref(),
        }
    }

    /// What a program that was not played printed, or its compiler did.
    pub(crate) fn output(&self) -> String {
        match &self.outcome {
            GradeOutcome::Unsure(why) => why.output.clone(),
            GradeOutcome::Imported(imported) => imported.feedback.clone(),
            _ => self.no_game().map(|no_game| transcript(&no_game.steps)).unwrap_or_default(),
        }
    }
}

impl GradeOutcome {
    pub(super) fn unsure(reason: Message) -> GradeOutcome {
        GradeOutcome::Unsure(UnsureReason::new(reason, ""))
    }

    /// All that a program which was not played printed, or its compiler did.
    pub(super) fn output(&self) -> Option<String> {
        match self {
            GradeOutcome::NoGame(no_game) => Some(transcript(&no_game.steps)),
            GradeOutcome::Unsure(why) => Some(why.output.clone()),
            GradeOutcome::Played(_) | GradeOutcome::Empty | GradeOutcome::Imported(_) => None,
        }
    }
}

impl From<PlayedGrade> for GradeOutcome {
    fn from(played: PlayedGrade) -> GradeOutcome {
        GradeOutcome::Played(Box::new(played))
    }
}

impl From<GradeError> for GradeOutcome {
    fn from(error: GradeError) -> GradeOutcome {
        match error {
            GradeError::Hindered { cause, output } => {
                GradeOutcome::Unsure(UnsureReason::new(cause, &output))
            }
            other => GradeOutcome::unsure(other.into()),
        }
    }
}

impl PlayedGrade {
    pub(super) fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.findings.values().filter_map(CheckFinding::fault)
    }
}

impl UnsureReason {
    pub(super) fn new(reason: Message, output: &str) -> UnsureReason {
        let message = reason.map_text(printable);
        UnsureReason {
            reason: message.to_string(),
            message: Some(message),
            output: printable_lines(output.trim_end()),
        }
    }

    /// A stored message is used only if it still says what it said, so the catalogues are free to
    /// change. Otherwise the English is shown.
    pub(super) fn in_words(&self) -> Message {
        let message = self.message.clone().filter(|message| message.to_string() == self.reason);
        message.unwrap_or_else(|| verbatim(&self.reason))
    }
}

const LEFT_OUT: &str = "…";

impl GradeReport {
    /// The report for the projector. A student's name may stand in anything that they wrote or that
    /// their program printed, and no search would find every form of it, so all such text is left
    /// out.
    pub(crate) fn anonymous(mut self, alias: String) -> GradeReport {
        (self.name, self.student) = (alias, None);
        self.teacher.comment.clear();
        match &mut self.outcome {
            GradeOutcome::Played(played) => clear_played(played),
            GradeOutcome::NoGame(no_game) => clear_no_game(no_game),
            GradeOutcome::Unsure(why) => *why = UnsureReason::new(msg!("unsure-hidden"), LEFT_OUT),
            GradeOutcome::Imported(ImportedGrade { checks: _, notes, feedback }) => {
                (*notes, *feedback) = (Vec::new(), LEFT_OUT.to_owned());
            }
            GradeOutcome::Empty => {}
        }
        self
    }
}

fn clear_played(PlayedGrade { findings, notes, computer, broken_mode }: &mut PlayedGrade) {
    for finding in findings.values_mut() {
        match finding {
            CheckFinding::Fail(fault) => clear_fault(fault),
            CheckFinding::Unsure(doubt) | CheckFinding::OutOfReach(doubt) => match doubt {
                UnsureCheckReason::NotRepeated(fault) => clear_fault(fault),
                UnsureCheckReason::NamesTheLoser(line) => LEFT_OUT.clone_into(line),
                _ => {}
            },
            CheckFinding::Pass => {}
        }
    }
    notes.retain(|note| !matches!(note, GradeNote::MainFile(_)));
    if let Some(ComputerResult::Beaten(steps)) = computer {
        clear_steps(steps);
    }
    broken_mode.iter_mut().for_each(clear_no_game);
}

fn clear_fault(fault: &mut Fault) {
    clear_steps(&mut fault.steps);
    fault.said.fill(LEFT_OUT.to_owned());
    fault.error = None;
}

fn clear_no_game(no_game: &mut NoGameCause) {
    clear_steps(&mut no_game.steps);
    no_game.error = None;
}

fn clear_steps(steps: &mut [TranscriptStep]) {
    for step in steps {
        LEFT_OUT.clone_into(&mut step.output);
    }
}
