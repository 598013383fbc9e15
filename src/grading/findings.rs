//! The checks, and what can be found for each.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::talk::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Check {
    Board,
    Turns,
    Taken,
    Range,
    Text,
    Lines,
    FalseWin,
    LastMoveWin,
    Tie,
    Announces,
    Stops,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Pass,
    Fail(Fault),
    /// Why we cannot tell.
    Unsure(String),
    /// What kept us from testing it: a computer player, or another fault. It costs nothing.
    OutOfReach(String),
}

/// A fault, with the run that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) expected: String,
    pub(crate) got: String,
    pub(crate) steps: Vec<Step>,
    /// It spoils most games, and so counts as two slips.
    pub(crate) is_serious: bool,
}

pub(crate) type Findings = BTreeMap<Check, Finding>;

impl Check {
    pub(crate) const ALL: [Check; 11] = [
        Check::Board,
        Check::Turns,
        Check::Taken,
        Check::Range,
        Check::Text,
        Check::Lines,
        Check::FalseWin,
        Check::LastMoveWin,
        Check::Tie,
        Check::Announces,
        Check::Stops,
    ];

    /// Whether a fault of this kind can spoil most games.
    pub(super) fn can_be_serious(self) -> bool {
        matches!(self, Check::Turns | Check::Lines | Check::FalseWin)
    }

    /// What a program does that passes.
    pub(crate) fn aim(self) -> &'static str {
        match self {
            Check::Board => "shows each move on a board, with lines between the squares",
            Check::Turns => "lets the two sides alternate",
            Check::Taken => "asks the same player again after a taken square",
            Check::Range => "asks the same player again after a number too high or too low",
            Check::Text => "asks the same player again after letters or an empty line",
            Check::Lines => "ends the game on each of the eight lines, for both players",
            Check::FalseWin => "ends the game on no other three squares",
            Check::LastMoveWin => "calls a win on the ninth move a win, and only that",
            Check::Tie => "calls a tie on a full board with no line, and not too early",
            Check::Announces => "says the result, and names no wrong winner",
            Check::Stops => "takes no move after the end",
        }
    }

    /// What a program does that fails.
    pub(crate) fn failing(self) -> &'static str {
        match self {
            Check::Board => "does not draw the board in full",
            Check::Turns => "does not take turns",
            Check::Taken => "trips on a taken square",
            Check::Range => "trips on a number out of range",
            Check::Text => "trips on text",
            Check::Lines => "misses a line",
            Check::FalseWin => "ends without a line",
            Check::LastMoveWin => "gets a ninth-move win wrong",
            Check::Tie => "gets a tie wrong",
            Check::Announces => "does not say the right result",
            Check::Stops => "goes on after the end",
        }
    }
}

/// Its name in the JSON, the CSV and the rubric.
impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Finding {
    pub(crate) fn fault(&self) -> Option<&Fault> {
        match self {
            Finding::Fail(fault) => Some(fault),
            _ => None,
        }
    }

    /// Why it is neither a pass nor a fail.
    pub(crate) fn doubt(&self) -> Option<&str> {
        match self {
            Finding::Unsure(reason) | Finding::OutOfReach(reason) => Some(reason),
            _ => None,
        }
    }

    pub(crate) fn explanation(&self, check: Check) -> String {
        match self {
            Finding::Pass => format!("It {}.", check.aim()),
            Finding::Fail(_) => format!("It {}.", check.failing()),
            Finding::Unsure(reason) => format!("We cannot tell. {reason}"),
            Finding::OutOfReach(reason) => {
                format!("Not tested in full, which costs nothing. {reason}")
            }
        }
    }

    pub(super) fn word(&self) -> &'static str {
        match self {
            Finding::Pass => "pass",
            Finding::Fail(_) => "fail",
            Finding::Unsure(_) | Finding::OutOfReach(_) => "unsure",
        }
    }
}
