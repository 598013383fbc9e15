//! How a stored report holds players, squares, lines and boards: `#[serde(with =
//! "rules_as_json")]`.
//!
//! Those types are public. If they implemented serde's traits, our stored format would be public
//! too.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

use crate::rules::{Board, LINES, Line, Place, Player, Position, Square};

pub(super) fn serialize<S: Serializer>(
    value: &impl StoredAsJson,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    value.to_json().serialize(serializer)
}

pub(super) fn deserialize<'de, T: StoredAsJson, D: Deserializer<'de>>(
    source: D,
) -> Result<T, D::Error> {
    T::from_json(&Value::deserialize(source)?)
        .ok_or_else(|| D::Error::custom("a mark, a square or a line is unknown"))
}

pub(super) trait StoredAsJson: Sized {
    fn to_json(&self) -> Value;
    fn from_json(json: &Value) -> Option<Self>;
}

impl StoredAsJson for Player {
    fn to_json(&self) -> Value {
        json!(self.letter())
    }

    fn from_json(json: &Value) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| player.to_json() == *json)
    }
}

impl StoredAsJson for Square {
    fn to_json(&self) -> Value {
        json!(self.index())
    }

    fn from_json(json: &Value) -> Option<Square> {
        Square::all().find(|square| square.to_json() == *json)
    }
}

impl StoredAsJson for Line {
    fn to_json(&self) -> Value {
        self.squares.to_vec().to_json()
    }

    fn from_json(json: &Value) -> Option<Line> {
        LINES.into_iter().find(|line| line.to_json() == *json)
    }
}

/// The nine marks in reading order.
impl StoredAsJson for [Option<Player>; 9] {
    fn to_json(&self) -> Value {
        json!(self.iter().map(|mark| mark.map_or('.', Player::letter)).collect::<String>())
    }

    fn from_json(json: &Value) -> Option<Self> {
        let marks = json.as_str()?.chars().map(|letter| Player::from_json(&json!(letter)));
        marks.collect::<Vec<_>>().try_into().ok()
    }
}

/// Who began, and the marks.
impl StoredAsJson for Board {
    fn to_json(&self) -> Value {
        let marks = std::array::from_fn(|index| self.mark_at(Square::from_index(index)?));
        (self.first(), marks).to_json()
    }

    fn from_json(json: &Value) -> Option<Board> {
        let (first, marks): (Player, [Option<Player>; 9]) = StoredAsJson::from_json(json)?;
        Some(Board::for_drawing(first, |square| marks[square.index()]))
    }
}

impl<T: StoredAsJson> StoredAsJson for Option<T> {
    fn to_json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_json)
    }

    fn from_json(json: &Value) -> Option<Self> {
        if json.is_null() { Some(None) } else { T::from_json(json).map(Some) }
    }
}

impl<T: StoredAsJson> StoredAsJson for Vec<T> {
    fn to_json(&self) -> Value {
        self.iter().map(T::to_json).collect()
    }

    fn from_json(json: &Value) -> Option<Self> {
        json.as_array()?.iter().map(T::from_json).collect()
    }
}

impl<A: StoredAsJson, B: StoredAsJson> StoredAsJson for (A, B) {
    fn to_json(&self) -> Value {
        json!([self.0.to_json(), self.1.to_json()])
    }

    fn from_json(json: &Value) -> Option<Self> {
        Some((A::from_json(&json[0])?, B::from_json(&json[1])?))
    }
}
