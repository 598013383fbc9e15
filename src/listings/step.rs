//! One line of a listing as it is about to run.

use crate::engine::grid::Worth;
use crate::notation::Language;
use crate::rules::Player;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    /// The name after `@step` on that line.
    pub(crate) label: &'static str,
    /// The variables that matter there.
    pub(crate) values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Number(i32),
    /// A number that the listing has a name for.
    Constant(&'static str, i32),
    Score(i8),
    Mark(Player),
    Text(String),
}

impl Step {
    pub(super) fn new(label: &'static str, values: &[(&'static str, Value)]) -> Step {
        Step { label, values: values.to_vec() }
    }
}

impl Value {
    pub(crate) fn written_in(&self, language: Language) -> String {
        match self {
            Value::Number(number) => number.to_string(),
            Value::Constant(name, _) => (*name).to_owned(),
            Value::Score(score) => Worth::Exactly(*score).to_string(),
            Value::Mark(player) => language.value(Some(*player)),
            Value::Text(text) => format!("\"{text}\""),
        }
    }
}
