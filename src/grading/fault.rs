//! The checks, what can be found for each, and what can be wrong with a program. All of it is data,
//! and `results/wording.rs` puts it into words.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::dialogue::TranscriptStep;
use super::program::RunState;
use super::rules_as_json;
use crate::rules::{Board, Line, Player, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GradingCheck {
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
pub(crate) enum CheckFinding {
    Pass,
    Fail(Box<Fault>),
    /// We cannot tell, and it could cost points.
    Unsure(UnsureCheckReason),
    /// A computer player or another fault kept us from testing it, which costs nothing.
    OutOfReach(UnsureCheckReason),
}

/// Why a check neither passed nor failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum UnsureCheckReason {
    NotRepeated(Box<Fault>),
    LostAfterBadMove,
    /// This line names the loser, in words that are not in the lexicon.
    NamesTheLoser(String),
    OtherFault,
    ComputerPlayer(UntestedCase),
    GamesNotFollowed(UntestedCase),
}

/// What a check needs to see, and no game reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum UntestedCase {
    Lines(#[serde(with = "rules_as_json")] Vec<(Player, Line)>),
    SetsOfThree(usize),
    LastMoveWin,
    Tie,
    NoticedWin,
    ThirdMove,
}

pub(crate) type CheckFindings = BTreeMap<GradingCheck, CheckFinding>;

impl GradingCheck {
    pub(crate) const ALL: [GradingCheck; 11] = [
        GradingCheck::Board,
        GradingCheck::Turns,
        GradingCheck::Taken,
        GradingCheck::Range,
        GradingCheck::Text,
        GradingCheck::Lines,
        GradingCheck::FalseWin,
        GradingCheck::LastMoveWin,
        GradingCheck::Tie,
        GradingCheck::Announces,
        GradingCheck::Stops,
    ];

    /// The check that a fault of this kind fails.
    pub(super) fn failed_by(kind: FaultKind) -> GradingCheck {
        use FaultKind as Kind;
        match kind {
            Kind::SharedRows | Kind::MoveNotShown | Kind::MoveMisplaced | Kind::NoGridLines => {
                GradingCheck::Board
            }
            Kind::BreaksMidGame | Kind::OutOfTurn | Kind::NoComputerMove => GradingCheck::Turns,
            Kind::Taken => GradingCheck::Taken,
            Kind::OutOfRange => GradingCheck::Range,
            Kind::Text => GradingCheck::Text,
            Kind::MissedLine | Kind::LateWin => GradingCheck::Lines,
            Kind::BlanksWin | Kind::FalseWin => GradingCheck::FalseWin,
            Kind::LastMoveTie | Kind::LastMoveMissed => GradingCheck::LastMoveWin,
            Kind::EarlyTie | Kind::NoTie | Kind::TieCalledWin => GradingCheck::Tie,
            Kind::WinCalledTie | Kind::WrongWinner | Kind::NoResult => GradingCheck::Announces,
            Kind::PlaysOn => GradingCheck::Stops,
        }
    }

    /// Whether a fault that we are unsure of could count as two slips.
    pub(super) fn can_be_serious(self) -> bool {
        matches!(self, GradingCheck::Turns | GradingCheck::Lines | GradingCheck::FalseWin)
    }
}

/// Its name in the JSON, the CSV and the rubric.
impl fmt::Display for GradingCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl CheckFinding {
    pub(crate) fn fault(&self) -> Option<&Fault> {
        match self {
            CheckFinding::Fail(fault) => Some(fault),
            _ => None,
        }
    }

    pub(super) fn fault_mut(&mut self) -> Option<&mut Fault> {
        match self {
            CheckFinding::Fail(fault) => Some(fault),
            _ => None,
        }
    }

    /// Why it is neither a pass nor a fail.
    pub(crate) fn doubt(&self) -> Option<&UnsureCheckReason> {
        match self {
            CheckFinding::Unsure(doubt) | CheckFinding::OutOfReach(doubt) => Some(doubt),
            _ => None,
        }
    }

    pub(super) fn word(&self) -> &'static str {
        match self {
            CheckFinding::Pass => "pass",
            CheckFinding::Fail(_) => "fail",
            CheckFinding::Unsure(_) | CheckFinding::OutOfReach(_) => "unsure",
        }
    }
}

impl From<Fault> for CheckFinding {
    fn from(fault: Fault) -> CheckFinding {
        CheckFinding::Fail(Box::new(fault))
    }
}

/// A fault in a game, with the run that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub(super) kind: FaultKind,
    /// It shows at the last of these.
    pub(crate) steps: Vec<TranscriptStep>,
    /// The board at that moment, as the rules have it.
    #[serde(with = "rules_as_json")]
    pub(super) board: Board,
    /// The lines in which the program then gave a result.
    pub(super) said: Vec<String>,
    pub(super) action: ProgramAction,
    /// Every line that it was seen to miss.
    #[serde(with = "rules_as_json")]
    pub(super) missed_lines: Vec<Line>,
    /// The one player whose lines it misses, if it sees the other's.
    #[serde(with = "rules_as_json")]
    pub(super) missed_player: Option<Player>,
    /// The squares that the winner held in all of its false wins.
    #[serde(with = "rules_as_json")]
    pub(crate) false_line: Vec<Square>,
    /// The same game goes well if no move is refused in it.
    pub(super) follows_refusal: bool,
    pub(super) cost: FaultCost,
    pub(super) error: Option<ErrorSite>,
}

/// The most basic comes first, since a student should mend it first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum FaultKind {
    SharedRows,
    MoveNotShown,
    MoveMisplaced,
    BreaksMidGame,
    OutOfTurn,
    NoComputerMove,
    BlanksWin,
    MissedLine,
    LateWin,
    FalseWin,
    PlaysOn,
    WinCalledTie,
    WrongWinner,
    NoResult,
    EarlyTie,
    NoTie,
    TieCalledWin,
    LastMoveTie,
    LastMoveMissed,
    Taken,
    OutOfRange,
    Text,
    NoGridLines,
}

/// What the program did at the moment of a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ProgramAction {
    EndsGame,
    EndsGameLate,
    Exits,
    Crashes,
    Floods,
    Hangs,
    AsksForMove(#[serde(with = "rules_as_json")] Option<Player>),
    MovesForComputer,
    PlaysLastSquare,
    Overwrites,
    TakesAsMove,
    PassesTurn,
    TakesNoMoreMoves,
}

/// How many slips a fault counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum FaultCost {
    /// It has the same cause as another fault, which is counted.
    Nothing = 0,
    Slip = 1,
    /// It spoils most games.
    TwoSlips = 2,
}

/// Why a program, or one of its modes, holds no game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct NoGameCause {
    pub(super) kind: NoGameKind,
    pub(super) steps: Vec<TranscriptStep>,
    pub(super) error: Option<ErrorSite>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum NoGameKind {
    DoesNotCompile,
    NeverAsks(ProgramAction),
    MissingInt,
    Breaks(ProgramAction),
    TakesNoMove,
    NoTurnLoop,
    NoSignOfAGame,
}

/// The place in the student's own code that an error message names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ErrorSite {
    /// The name that the file was handed in with.
    pub(super) file: String,
    /// `None` in a notebook, whose lines have no numbers.
    pub(super) line: Option<usize>,
    pub(super) code: String,
    pub(super) message: String,
}

impl Fault {
    pub(super) fn new(
        kind: FaultKind,
        steps: Vec<TranscriptStep>,
        board: Board,
        action: ProgramAction,
    ) -> Fault {
        Fault {
            kind,
            steps,
            board,
            said: Vec::new(),
            action,
            missed_lines: Vec::new(),
            missed_player: None,
            false_line: Vec::new(),
            follows_refusal: false,
            cost: FaultCost::Slip,
            error: None,
        }
    }
}

impl NoGameCause {
    pub(super) fn new(kind: NoGameKind, steps: Vec<TranscriptStep>) -> NoGameCause {
        NoGameCause { kind, steps, error: None }
    }
}

impl From<RunState> for ProgramAction {
    fn from(state: RunState) -> ProgramAction {
        match state {
            RunState::Waiting => ProgramAction::EndsGame,
            RunState::Exited => ProgramAction::Exits,
            RunState::Crashed => ProgramAction::Crashes,
            RunState::Flooding => ProgramAction::Floods,
            RunState::Hanging => ProgramAction::Hangs,
        }
    }
}
