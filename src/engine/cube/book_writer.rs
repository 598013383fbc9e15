//! Turns a winning strategy into the records of the opening book.

use std::collections::{BTreeMap, HashMap};

use super::book::record_key;
use super::expand::Defences;
use super::forcing::Forcing;
use super::question::{Answer, Key, Question, Role};
use super::state::{Sets, State};
use crate::engine::budget::Budget;
use crate::rules::Cell;

/// The contents of `book.bin`, from X's move in each canonical position.
pub(super) fn write(moves: &HashMap<Sets, Cell>) -> Vec<u8> {
    let mut walk = Walk { moves, forcing: Forcing::default(), known: HashMap::new() };
    let mut records = BTreeMap::new();
    for (&sets, cell) in moves {
        let last_move = walk.last_move(&State::from_sets(sets), Role::Attacker);
        records.insert(record_key(sets), [cell.number() as u8, last_move]);
    }
    records.into_iter().flat_map(|(key, entry)| key.into_iter().chain(entry)).collect()
}

struct Walk<'a> {
    moves: &'a HashMap<Sets, Cell>,
    forcing: Forcing,
    known: HashMap<Key, u8>,
}

impl Walk<'_> {
    /// The number of the move by which X has won, against the longest defence.
    fn last_move(&mut self, state: &State, mover: Role) -> u8 {
        let key = match Question::after_blocks(state, mover) {
            Ok(question) => question.key,
            Err(Answer::Won { last_move }) => return last_move,
            Err(Answer::Held) => unreachable!("a winning strategy never loses"),
        };
        if let Some(&last_move) = self.known.get(&key) {
            return last_move;
        }
        let state = State::from_sets(key.sets);
        let last_move = if key.mover == Role::Defender {
            let defences = Defences::among(state.empty(), &state);
            let ends =
                defences.left.iter().map(|cell| self.last_move(&state.play(cell), Role::Attacker));
            ends.fold(defences.others_lose_by, u8::max)
        } else if let Ok(Some(chain)) = self.forcing.shortest(&state, &Budget::unlimited()) {
            chain.last_move(&state)
        } else {
            self.last_move(&state.play(self.moves[&key.sets]), Role::Defender)
        };
        self.known.insert(key, last_move);
        last_move
    }
}
