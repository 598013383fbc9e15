//! The list of games, and what can be read off it.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::entry::{Entry, GameId, Terms};
use super::score::{Opening, Pairing, Score, is_reversed};
use crate::game::AnyGame;
use crate::players::{Level, Name, Seat, SeatId, Seats, Who};
use crate::rules::BoardKind;

/// What the record holds beside its games. It stays small however many there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    /// The number of the next game to be recorded.
    pub(crate) next_number: u64,
    pub(crate) openings: BTreeMap<Pairing, Opening>,
}

/// A change that has yet to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// A new game, or a newer form of one that is kept already.
    Kept(Box<Entry>),
    Deleted(GameId),
    /// Everything was cleared for the next class.
    Cleared,
}

#[derive(Debug, Default)]
pub(crate) struct Record {
    /// Oldest first.
    entries: Vec<Entry>,
    ledger: Ledger,
    changes: Vec<Change>,
    next_id: u64,
}

impl Record {
    pub(crate) fn with(entries: Vec<Entry>, mut ledger: Ledger) -> Record {
        // The ledger is stored apart from the games, and so it may be behind them.
        ledger.next_number = ledger.next_number.max(number_after(&entries));
        Record { entries, ledger, changes: Vec::new(), next_id: GameId::random().0 }
    }

    pub(crate) fn into_parts(self) -> (Vec<Entry>, Ledger) {
        (self.entries, self.ledger)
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
        self.next_id += 1;
        GameId(self.next_id)
    }

    fn new_number(&mut self) -> u64 {
        let number = self.ledger.next_number;
        self.ledger.next_number = number.saturating_add(1);
        number
    }

    /// Records how a game went. One that has ended before keeps that ending until it ends again.
    pub(crate) fn keep(&mut self, id: GameId, terms: &Terms, game: AnyGame, now: Timestamp) {
        let keeps_its_ending = |old: &Entry| {
            old.ending().is_some()
                && (game.ending().is_none() || game.move_numbers() == old.game().move_numbers())
        };
        match self.entries.iter().rposition(|entry| entry.id == id) {
            Some(index) if keeps_its_ending(&self.entries[index]) => {
                self.add_side_line(index, game);
            }
            index => {
                let entry = Entry::new(id, self.new_number(), Some(now), terms.clone(), game);
                self.add_in_place_of(index, entry);
            }
        }
    }

    /// Gives a name to the player of a game, as when a winner types theirs after the ending.
    pub(crate) fn rename(&mut self, id: GameId, seat: SeatId, player: &Seat, name: &Name) {
        if let Some(entry) = self.entries.iter_mut().rfind(|entry| entry.id == id)
            && entry.terms.lineup.seats[seat] == *player
        {
            entry.terms.lineup.seats[seat].name = name.clone();
            self.changes.push(Change::Kept(Box::new(entry.clone())));
        }
    }

    fn add_side_line(&mut self, index: usize, line: AnyGame) {
        let entry = &mut self.entries[index];
        let before = entry.side_lines.clone();
        entry.add_side_line(line);
        if entry.side_lines != before {
            self.changes.push(Change::Kept(Box::new(entry.clone())));
        }
    }

    /// Adds an entry as the newest. It takes over the lines and the tick of the one that it replaces.
    fn add_in_place_of(&mut self, index: Option<usize>, mut entry: Entry) {
        if let Some(index) = index {
            let old = self.entries.remove(index);
            entry.has_earned_tick |= old.has_earned_tick;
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
        self.changes.push(Change::Deleted(id));
    }

    pub(crate) fn clear(&mut self) {
        self.entries.clear();
        self.ledger.openings.clear();
        self.changes.push(Change::Cleared);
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
            if !is_scored || entry.pairing() != pairing {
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
        let pairing = Pairing { board, players: [Who::Human, Who::Computer(level)] };
        self.entries
            .iter()
            .filter(|entry| entry.has_earned_tick && entry.pairing() == pairing)
            .count()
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

/// The first number that is later than those of all these games.
pub(crate) fn number_after(entries: &[Entry]) -> u64 {
    entries.iter().map(|entry| entry.number.saturating_add(1)).max().unwrap_or(0)
}
