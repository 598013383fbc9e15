//! Reading JSON in which some values are wrong, so that only those values are lost.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

use crate::notation::shortened;
use crate::play::ActiveGame;
use crate::rules::BoardKind;
use crate::words::{Message, msg, verbatim};

/// A file with more wrong values than this is not worth picking through.
const MAX_WRONG_VALUES: usize = 200;
const MAX_LISTED: usize = 4;
const MAX_CHARS: usize = 100;

/// The parts of a file that could not be used, each with the cause.
#[derive(Default)]
pub(super) struct DamageReport(Vec<Message>);

impl DamageReport {
    /// Takes out each value that does not fit, so that its default stands in for it. If it has no
    /// default, the next try takes out the value that it was a part of.
    pub(super) fn read<T: DeserializeOwned + Default>(&mut self, mut json: Value) -> T {
        for _ in 0..MAX_WRONG_VALUES {
            let error = match serde_path_to_error::deserialize(&json) {
                Ok(value) => return value,
                Err(error) => error,
            };
            self.note(verbatim(shortened(
                &format!("{} ({})", error.path(), error.inner()),
                MAX_CHARS,
            )));
            if remove(&mut json, error.path()).is_none() {
                break;
            }
        }
        self.0 = vec![msg!("damage-all")];
        T::default()
    }

    pub(super) fn check_game(
        &mut self,
        board: BoardKind,
        game: Result<ActiveGame, Message>,
    ) -> Option<ActiveGame> {
        game.map_err(|cause| self.note(msg!("damage-game", cause, board))).ok()
    }

    fn note(&mut self, part: Message) {
        self.0.push(part);
    }

    /// `None` if there is no damage.
    pub(super) fn in_words(&self) -> Option<Message> {
        let more = (self.0.len() > MAX_LISTED).then_some(msg!("damage-more"));
        let parts = self.0.iter().take(MAX_LISTED).cloned().chain(more);
        (!self.0.is_empty()).then(|| Message::list(parts))
    }
}

/// Removes a field of an object, or an object from a list. A list of plain values goes as a
/// whole, since a game with one move left out would be another game.
fn remove(json: &mut Value, path: &Path) -> Option<Value> {
    let mut steps: Vec<&Segment> = path.iter().collect();
    while let Some(last) = steps.pop() {
        let parent = steps.iter().try_fold(&mut *json, |value, step| match step {
            Segment::Map { key } | Segment::Enum { variant: key } => value.get_mut(key),
            Segment::Seq { index } => value.get_mut(index),
            Segment::Unknown => None,
        });
        match (parent, last) {
            (Some(Value::Object(fields)), Segment::Map { key }) => return fields.remove(key),
            (Some(Value::Array(items)), &Segment::Seq { index })
                if items.iter().any(Value::is_object) && index < items.len() =>
            {
                return Some(items.remove(index));
            }
            _ => {}
        }
    }
    None
}
