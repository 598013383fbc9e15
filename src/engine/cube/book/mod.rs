//! The opening book: X's move in every position of a winning strategy where X has a free choice.

#[cfg(feature = "workshop")]
pub(crate) mod builder;
#[cfg(test)]
mod checker;
mod records;

pub(super) use records::{look_up, move_in};
