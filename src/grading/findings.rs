//! The checks, and what can be found for each.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::fault::{Fault, FaultKind};
use super::rules_as_json;
use crate::rules::{Line, Player};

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Finding {
    Pass,
    Fail(Box<Fault>),
    /// We cannot tell, and it could cost points.
    Unsure(Doubt),
    /// A computer player or another fault kept us from testing it, which costs nothing.
    OutOfReach(Doubt),
}

/// Why a check neither passed nor failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Doubt {
    NotRepeated(Box<Fault>),
    LostAfterBadMove,
    /// This line names the loser, in words that are not in the lexicon.
    NamesTheLoser(String),
    OtherFault,
    ComputerPlayer(Untested),
    GamesNotFollowed(Untested),
}

/// What a check needs to see, and no game reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Untested {
    Lines(#[serde(with = "rules_as_json")] Vec<(Player, Line)>),
    SetsOfThree(usize),
    LastMoveWin,
    Tie,
    NoticedWin,
    ThirdMove,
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

    /// The check that a fault of this kind fails.
    pub(super) fn failed_by(kind: FaultKind) -> Check {
        use FaultKind as Kind;
        match kind {
            Kind::SharedRows | Kind::MoveNotShown | Kind::MoveMisplaced | Kind::NoGridLines => {
                Check::Board
            }
            Kind::BreaksMidGame | Kind::OutOfTurn | Kind::NoComputerMove => Check::Turns,
            Kind::Taken => Check::Taken,
            Kind::OutOfRange => Check::Range,
            Kind::Text => Check::Text,
            Kind::MissedLine | Kind::LateWin => Check::Lines,
            Kind::BlanksWin | Kind::FalseWin => Check::FalseWin,
            Kind::LastMoveTie | Kind::LastMoveMissed => Check::LastMoveWin,
            Kind::EarlyTie | Kind::NoTie | Kind::TieCalledWin => Check::Tie,
            Kind::WinCalledTie | Kind::WrongWinner | Kind::NoResult => Check::Announces,
            Kind::PlaysOn => Check::Stops,
        }
    }

    /// Whether a fault that we are unsure of could count as two slips.
    pub(super) fn can_be_serious(self) -> bool {
        matches!(self, Check::Turns | Check::Lines | Check::FalseWin)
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

    pub(super) fn fault_mut(&mut self) -> Option<&mut Fault> {
        match self {
            Finding::Fail(fault) => Some(fault),
            _ => None,
        }
    }

    /// Why it is neither a pass nor a fail.
    pub(crate) fn doubt(&self) -> Option<&Doubt> {
        match self {
            Finding::Unsure(doubt) | Finding::OutOfReach(doubt) => Some(doubt),
            _ => None,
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

impl From<Fault> for Finding {
    fn from(fault: Fault) -> Finding {
        Finding::Fail(Box::new(fault))
    }
}
