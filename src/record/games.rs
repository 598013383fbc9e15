//! The list of games, and what can be read off it.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::score::is_reversed;
use super::{Entry, GameId, Opening, Pairing, Score, Terms};
use crate::game::AnyGame;
use crate::players::{Level, Seats};
use crate::rules::BoardKind;

/// What the record holds beside its games. It stays small however many there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    /// The next id or number to give out.
    pub(crate) next_number: u64,
    pub(crate) openings: BTreeMap<Pairing, Opening>,
}

/// A change that has yet to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// A new game, or a newer form of one that is kept already.
    Kept(Box<Entry>),
    /// Games were removed, and these are all that is left.
    Rewritten(Vec<Entry>),
}

#[derive(Debug, Default)]
pub(crate) struct Record {
    /// Oldest first.
    entries: Vec<Entry>,
    ledger: Ledger,
    changes: Vec<Change>,
}

impl Record {
    pub(crate) fn with(entries: Vec<Entry>, mut ledger: Ledger) -> Record {
        // The ledger is stored after the games, so a kill can leave it one step behind.
        for entry in &entries {
            let highest = entry.number.max(entry.id.0);
            ledger.next_number = ledger.next_number.max(highest.saturating_add(1));
        }
        Record { entries, ledger, changes: Vec::new() }
    }

    /// Oldest first.
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub(crate) fn get(&self, id: GameId) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.id == id)
    }

    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    pub(crate) fn new_id(&mut self) -> GameId {
        GameId(self.new_number())
    }

    fn new_number(&mut self) -> u64 {
        let number = self.ledger.next_number;
        self.ledger.next_number = number.saturating_add(1);
        number
    }

    /// Records how a game went. One that has ended before keeps that ending until it ends again.
    pub(crate) fn keep(&mut self, id: GameId, terms: &Terms, game: AnyGame, now: Timestamp) {
        let index = self.entries.iter().rposition(|entry| entry.id == id);
        if let Some(old) = index.map(|index| &mut self.entries[index])
            && old.ending().is_some()
            && (game.ending().is_none() || game.move_numbers() == old.game().move_numbers())
        {
            let before = old.clone();
            old.add_side_line(game);
            if *old != before {
                self.changes.push(Change::Kept(Box::new(old.clone())));
            }
            return;
        }
        let mut entry = Entry::new(id, self.new_number(), Some(now), terms.clone(), game);
        if let Some(old) = index.map(|index| self.entries.remove(index)) {
            for line in old.side_lines.iter().chain([old.game()]) {
                entry.add_side_line(line.clone());
            }
        }
        self.changes.push(Change::Kept(Box::new(entry.clone())));
        self.entries.push(entry);
    }

    pub(crate) fn note_help(&mut self, id: GameId) {
        if let Some(entry) = self.entries.iter_mut().rfind(|entry| entry.id == id) {
            entry.terms.is_aided = true;
            self.changes.push(Change::Kept(Box::new(entry.clone())));
        }
    }

    pub(crate) fn delete(&mut self, id: GameId) {
        self.entries.retain(|entry| entry.id != id);
        self.changes = vec![Change::Rewritten(self.entries.clone())];
    }

    pub(crate) fn clear(&mut self) {
        self.entries.clear();
        self.ledger.openings.clear();
        self.changes = vec![Change::Rewritten(Vec::new())];
    }

    /// The score of these players on this board, with the wins in the order of `seats`.
    pub(crate) fn score(&self, board: BoardKind, seats: &Seats) -> Score {
        let pairing = Pairing::of(board, seats);
        let opening = self.ledger.openings.get(&pairing).copied().unwrap_or_default();
        let mut score = opening.balance;
        for entry in &self.entries {
            let its_seats = &entry.terms.lineup.seats;
            let is_scored =
                entry.terms.counts && entry.ending().is_some() && entry.number >= opening.since;
            if !is_scored || Pairing::of(entry.game().kind(), its_seats) != pairing {
                continue;
            }
            let count = match entry.winner() {
                Some(seat) if is_reversed(its_seats) => &mut score.wins[seat.other()],
                Some(seat) => &mut score.wins[seat],
                None => &mut score.ties,
            };
            *count = count.saturating_add(1);
        }
        score.turned_for(seats)
    }

    /// Starts the count for these players again. Their games stay.
    pub(crate) fn zero_score(&mut self, board: BoardKind, seats: &Seats) {
        let opening = Opening { since: self.ledger.next_number, balance: Score::default() };
        self.ledger.openings.insert(Pairing::of(board, seats), opening);
    }

    /// How often a person has beaten a level with no help.
    pub(crate) fn times_beaten(&self, board: BoardKind, level: Level) -> usize {
        let beats_it =
            |entry: &Entry| entry.terms.level_beaten(board, entry.ending()) == Some(level);
        self.entries.iter().filter(|entry| entry.game().kind() == board && beats_it(entry)).count()
    }

    pub(crate) fn is_beaten(&self, board: BoardKind, level: Level) -> bool {
        self.times_beaten(board, level) > 0
    }

    /// The level above the strongest that has been beaten.
    pub(crate) fn level_to_try(&self, board: BoardKind) -> Level {
        match Level::ALL.into_iter().rfind(|&level| self.is_beaten(board, level)) {
            Some(beaten) => beaten.next().unwrap_or(beaten),
            None => Level::Easy,
        }
    }
}
