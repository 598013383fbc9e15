//! A game that is played before we can read the board, to learn from.

use super::layout::{has_a_word, shows_new_mark};
use crate::grading::program::Reply;

pub(super) struct Sample {
    /// What the program showed before our first move.
    pub(super) opening: Vec<String>,
    /// Which of the form's nine inputs was typed, and the reply.
    pub(super) moves: Vec<(usize, Reply)>,
}

impl Sample {
    pub(super) fn screens(&self) -> impl Iterator<Item = &[String]> {
        self.moves.iter().map(|(_, reply)| reply.lines.as_slice())
    }

    /// Whether a mark has appeared. One that we do not know shows as a change of a single sign.
    pub(super) fn may_show_a_move(&self) -> bool {
        let differ_by_one = |old: &String, new: &String| {
            let changes = old.chars().zip(new.chars()).filter(|(old, new)| old != new);
            changes.count() == 1 && !has_a_word(new)
        };
        let earlier = std::iter::once(self.opening.as_slice()).chain(self.screens());
        earlier.zip(self.screens()).any(|(before, after)| {
            let mut new_lines = after.iter().filter(|line| !before.contains(line));
            shows_new_mark(&self.opening, after)
                || new_lines.any(|new| before.iter().any(|old| differ_by_one(old, new)))
        })
    }
}
