//! A game that is played before we can read the board, to learn from.

use super::layout::{has_a_word, shows_new_mark};
use crate::grading::program::{Reply, State};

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

    /// How many moves in a row changed the marks, with the game going on.
    pub(super) fn moves_shown(&self) -> usize {
        let earlier = std::iter::once(self.opening.as_slice()).chain(self.screens());
        let replies = earlier.zip(&self.moves).map(|(before, (_, reply))| (before, reply));
        replies
            .take_while(|(before, reply)| {
                reply.state == State::Waiting && shows_new_mark(before, &reply.lines)
            })
            .count()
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
