//! Points, and how they are read and written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use crate::words::{Message, msg};

/// A number that is finite and not negative.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize)]
#[serde(try_from = "RubricValue")]
pub(crate) struct Points(pub(crate) f64);

/// A value in a rubric. People put quotes round numbers, and leave them off.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a number, or text in quotes, is needed")]
pub(super) enum RubricValue {
    Number(f64),
    Text(String),
}

impl Points {
    /// The same share of another maximum, to two decimal places.
    pub(super) fn scaled(self, out_of: Points, maximum: Points) -> Points {
        if out_of == maximum {
            return self;
        }
        let share = if out_of.0 > 0.0 { self.0 / out_of.0 } else { 0.0 };
        Points((share * maximum.0 * 100.0).round() / 100.0)
    }

    /// Rounded, since 0.1 + 0.2 would otherwise be shown as 0.30000000000000004.
    pub(super) fn total(parts: impl IntoIterator<Item = Points>) -> Points {
        Points((parts.into_iter().fold(0.0, |sum, part| sum + part.0) * 1e6).round() / 1e6)
    }
}

impl From<RubricValue> for String {
    fn from(scalar: RubricValue) -> String {
        match scalar {
            RubricValue::Number(number) => number.to_string(),
            RubricValue::Text(text) => text,
        }
    }
}

impl TryFrom<RubricValue> for Points {
    type Error = Message;

    fn try_from(scalar: RubricValue) -> Result<Points, Message> {
        String::from(scalar).parse()
    }
}

/// The decimal sign may be a point or a comma.
impl FromStr for Points {
    type Err = Message;

    fn from_str(text: &str) -> Result<Points, Message> {
        text.trim().replace(',', ".").parse().unwrap_or(f64::NAN).try_into()
    }
}

impl TryFrom<f64> for Points {
    type Error = Message;

    fn try_from(number: f64) -> Result<Points, Message> {
        if (0.0..=1e6).contains(&number) { Ok(Points(number.abs())) } else { Err(bad_points()) }
    }
}

pub(super) fn bad_points() -> Message {
    msg!("rubric-bad-points")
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
