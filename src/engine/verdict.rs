//! What the engine knows about a position or a move.

use std::fmt;

use serde::{Serialize, Serializer};

/// The result with best play, from worst to best. Anything but `Unknown` is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Value {
    Loss,
    Unknown,
    Tie,
    Win,
}

impl Value {
    pub(crate) fn for_opponent(self) -> Value {
        match self {
            Value::Win => Value::Loss,
            Value::Loss => Value::Win,
            same => same,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Value::Loss => "loss",
            Value::Unknown => "unknown",
            Value::Tie => "tie",
            Value::Win => "win",
        })
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A value for the side to move, and how soon it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Verdict {
    pub(crate) value: Value,
    /// Moves by both sides to the end: exact on 3x3, a proven upper bound on 4x4x4.
    pub(crate) plies: Option<u8>,
}

impl Verdict {
    pub(crate) const UNKNOWN: Verdict = Verdict::of(Value::Unknown);

    pub(crate) const fn of(value: Value) -> Verdict {
        Verdict { value, plies: None }
    }

    pub(crate) fn within(value: Value, plies: usize) -> Verdict {
        Verdict { value, plies: Some(plies as u8) }
    }

    /// The reverse of [`Self::one_move_earlier`].
    pub(crate) fn one_move_later(self) -> Verdict {
        Verdict {
            value: self.value.for_opponent(),
            plies: self.plies.map(|plies| plies.saturating_sub(1)),
        }
    }

    pub(crate) fn is_proven(self) -> bool {
        self.value != Value::Unknown
    }

    /// How many moves the winner makes, if somebody wins and the length is known.
    pub(crate) fn winners_moves(self) -> Option<u8> {
        match self.value {
            Value::Win => Some(self.plies?.div_ceil(2)),
            Value::Loss => Some(self.plies? / 2),
            Value::Tie | Value::Unknown => None,
        }
    }

    /// The verdict on the move that led to a position with this verdict.
    pub(crate) fn one_move_earlier(self) -> Verdict {
        Verdict { value: self.value.for_opponent(), plies: self.plies.map(|plies| plies + 1) }
    }
}

/// "wins in 3", "ties", "loses" or "unknown".
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.value {
            Value::Win => "wins",
            Value::Loss => "loses",
            Value::Tie => return f.write_str("ties"),
            Value::Unknown => return f.write_str("unknown"),
        };
        match self.plies {
            Some(plies) => write!(f, "{verb} in {plies}"),
            None => f.write_str(verb),
        }
    }
}

/// A chosen move, and what is known to follow from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice<M> {
    pub(crate) place: M,
    pub(crate) verdict: Verdict,
    /// If the move starts a forcing win on 4x4x4, the moves of both sides to its end.
    pub(crate) chain: Vec<M>,
}

impl<M> Choice<M> {
    pub(super) fn new(place: M, verdict: Verdict) -> Self {
        Choice { place, verdict, chain: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis<M> {
    pub(crate) verdict: Verdict,
    pub(crate) best: Vec<M>,
    /// Every legal move in reading order, valued for the side that plays it.
    pub(crate) moves: Vec<(M, Verdict)>,
}
