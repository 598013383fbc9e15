//! Playing chosen games against a program whose manner is known, and recording what it does.

mod games;
mod goal;
mod habits;
mod sitting;
mod steering;
mod trial;

pub(super) use games::Games;
pub(super) use goal::Goal;
pub(super) use sitting::{BadMove, Seen, Sitting, Subject};
pub(super) use trial::{Script, Sequel, Trial, Turn, can_be_won};
