//! What can be wrong with a program, as data. `results/wording.rs` puts it into words.

use serde::{Deserialize, Serialize};

use super::program::State;
use super::rules_as_json;
use super::talk::Step;
use crate::rules::{Board, Line, Player, Square};

/// A fault in a game, with the run that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub(super) kind: FaultKind,
    /// It shows at the last of these.
    pub(crate) steps: Vec<Step>,
    /// The board at that moment, as the rules have it.
    #[serde(with = "rules_as_json")]
    pub(super) board: Board,
    /// The lines in which the program then gave a result.
    pub(super) said: Vec<String>,
    pub(super) action: Action,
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
    pub(super) cost: Cost,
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
pub(super) enum Action {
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
pub(super) enum Cost {
    /// It has the same cause as another fault, which is counted.
    Nothing = 0,
    Slip = 1,
    /// It spoils most games.
    TwoSlips = 2,
}

/// Why a program, or one of its modes, holds no game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Breakdown {
    pub(super) kind: BreakdownKind,
    pub(super) steps: Vec<Step>,
    pub(super) error: Option<ErrorSite>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum BreakdownKind {
    DoesNotCompile,
    NeverAsks(Action),
    MissingInt,
    Breaks(Action),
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
    pub(super) fn new(kind: FaultKind, steps: Vec<Step>, board: Board, action: Action) -> Fault {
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
            cost: Cost::Slip,
            error: None,
        }
    }
}

impl Breakdown {
    pub(super) fn new(kind: BreakdownKind, steps: Vec<Step>) -> Breakdown {
        Breakdown { kind, steps, error: None }
    }
}

impl From<State> for Action {
    fn from(state: State) -> Action {
        match state {
            State::Waiting => Action::EndsGame,
            State::Exited => Action::Exits,
            State::Crashed => Action::Crashes,
            State::Flooding => Action::Floods,
            State::Hanging => Action::Hangs,
        }
    }
}
