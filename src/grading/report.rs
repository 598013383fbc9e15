//! What grading says of one submission.
//!
//! A folder of results stores reports under the names of these fields and variants, and of those
//! in the types that they hold. To rename one, give serde its old name.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use super::fault::{Breakdown, Fault};
use super::findings::{Check, Finding, Findings};
use super::program::Halt;
use super::talk::{Step, transcript};
use super::words::{printable, printable_lines};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) name: String,
    pub(crate) verdict: Verdict,
    /// A suggestion. `None` if we are unsure.
    pub(crate) points: Option<Points>,
    pub(crate) full_points: Points,
    /// Whether it could reach neither the user's files nor the network.
    pub(crate) is_confined: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Played(Box<Played>),
    Empty,
    NoGame(Breakdown),
    Unsure(Why),
    Imported(Imported),
}

/// What is known of a grade that was stored as words alone, with no report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Imported {
    /// `pass`, `fail` or `unsure` for each check. It is empty if the program was not played.
    pub(super) checks: BTreeMap<Check, String>,
    pub(super) notes: Vec<String>,
    pub(super) feedback: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Played {
    pub(super) findings: Findings,
    /// How it was played, and the like. They cost nothing.
    pub(super) notes: Vec<Note>,
    pub(super) computer: Option<ComputerPlayer>,
    /// Another game on its menu that crashes. What that costs is for the teacher to say.
    pub(super) broken_mode: Option<Breakdown>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Note {
    WayIn {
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
pub(crate) enum ComputerPlayer {
    /// With our shortest win.
    Beaten(Vec<Step>),
    /// That is no proof that it cannot be. The answers chose its level.
    Unbeaten { games: usize, answers: Vec<String> },
}

/// Why we cannot grade a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Why {
    pub(crate) reason: String,
    /// What the program or its compiler printed.
    pub(crate) output: String,
}

/// A number that is finite and not negative.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize)]
#[serde(try_from = "Scalar")]
pub(crate) struct Points(pub(super) f64);

/// A value in a rubric. People put quotes round numbers, and leave them off.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a number, or text in quotes, is needed")]
pub(super) enum Scalar {
    Number(f64),
    Text(String),
}

impl Report {
    pub(crate) fn status(&self) -> &'static str {
        match (&self.verdict, self.points) {
            (_, None) | (Verdict::Unsure(_), _) => "unsure",
            (Verdict::Imported(imported), _) if imported.checks.is_empty() => "no game",
            (Verdict::Played(_) | Verdict::Imported(_), _) => "graded",
            (Verdict::Empty | Verdict::NoGame(_), _) => "no game",
        }
    }

    /// `pass`, `fail` or `unsure`. `None` if the program was not played.
    pub(crate) fn word_for(&self, check: Check) -> Option<&str> {
        match &self.verdict {
            Verdict::Imported(imported) => imported.checks.get(&check).map(String::as_str),
            _ => self.finding(check).map(Finding::word),
        }
    }

    pub(super) fn played(&self) -> Option<&Played> {
        match &self.verdict {
            Verdict::Played(played) => Some(played),
            _ => None,
        }
    }

    /// `None` if the program was not played.
    pub(crate) fn finding(&self, check: Check) -> Option<&Finding> {
        self.played()?.findings.get(&check)
    }

    /// The most important comes first.
    pub(crate) fn faults(&self) -> Vec<(Check, &Fault)> {
        let fault_of = |check| Some((check, self.finding(check)?.fault()?));
        let mut faults: Vec<_> = Check::ALL.into_iter().filter_map(fault_of).collect();
        faults.sort_by_key(|(_, fault)| (Reverse(fault.cost), fault.kind));
        faults
    }

    pub(crate) fn computer(&self) -> Option<&ComputerPlayer> {
        self.played()?.computer.as_ref()
    }

    /// What keeps it, or one of its modes, from being a game.
    pub(super) fn breakdown(&self) -> Option<&Breakdown> {
        match &self.verdict {
            Verdict::NoGame(breakdown) => Some(breakdown),
            _ => self.played()?.broken_mode.as_ref(),
        }
    }

    /// What a program that was not played printed, or its compiler did.
    pub(crate) fn output(&self) -> String {
        match &self.verdict {
            Verdict::Unsure(why) => why.output.clone(),
            Verdict::Imported(imported) => imported.feedback.clone(),
            _ => self.breakdown().map(|breakdown| transcript(&breakdown.steps)).unwrap_or_default(),
        }
    }
}

impl Verdict {
    pub(super) fn unsure(reason: impl fmt::Display) -> Verdict {
        Verdict::Unsure(Why::new(reason, ""))
    }

    /// All that a program which was not played printed, or its compiler did.
    pub(super) fn output(&self) -> Option<String> {
        match self {
            Verdict::NoGame(breakdown) => Some(transcript(&breakdown.steps)),
            Verdict::Unsure(why) => Some(why.output.clone()),
            Verdict::Played(_) | Verdict::Empty | Verdict::Imported(_) => None,
        }
    }
}

impl From<Played> for Verdict {
    fn from(played: Played) -> Verdict {
        Verdict::Played(Box::new(played))
    }
}

impl From<Halt> for Verdict {
    fn from(halt: Halt) -> Verdict {
        match halt {
            Halt::Hindered { cause, output } => Verdict::Unsure(Why::new(cause, &output)),
            other => Verdict::unsure(other),
        }
    }
}

impl Played {
    pub(super) fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.findings.values().filter_map(Finding::fault)
    }
}

impl Why {
    pub(super) fn new(reason: impl fmt::Display, output: &str) -> Why {
        Why { reason: printable(&reason.to_string()), output: printable_lines(output.trim_end()) }
    }
}

impl From<Scalar> for String {
    fn from(scalar: Scalar) -> String {
        match scalar {
            Scalar::Number(number) => number.to_string(),
            Scalar::Text(text) => text,
        }
    }
}

impl TryFrom<Scalar> for Points {
    type Error = &'static str;

    fn try_from(scalar: Scalar) -> Result<Points, &'static str> {
        String::from(scalar).trim().parse().unwrap_or(f64::NAN).try_into()
    }
}

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Points, &'static str> {
        if (0.0..=1e6).contains(&number) {
            Ok(Points(number.abs()))
        } else {
            Err("points are a number from 0 to 1,000,000")
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Whole points are written as `3`, and not as `3.0`.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_u64(self.0 as u64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}
