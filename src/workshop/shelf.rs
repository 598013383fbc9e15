//! A data folder with many games in it, for measuring what they cost.

use std::io;
use std::path::PathBuf;

use fastrand::Rng;
use jiff::Timestamp;

use crate::game::AnyGame;
use crate::record::Change;
use crate::rules::{AnyMove, BoardKind, Position};
use crate::storage::{Folder, State};
use crate::table::{Action, Table};

/// A table and the folder that it is stored in.
pub struct Shelf {
    table: Table,
    folder: Folder,
    rng: Rng,
}

impl Shelf {
    /// Stores this many random games, half of them on each board, in place of any that are there.
    ///
    /// # Errors
    /// If the folder cannot be written.
    pub fn filled(path: PathBuf, games: usize) -> io::Result<Shelf> {
        let mut shelf =
            Shelf { table: Table::default(), folder: Folder::open(path).0, rng: Rng::with_seed(1) };
        for index in 0..games {
            shelf.apply(Action::SwitchBoard(BoardKind::BOTH[(games - 1 - index) % 2]));
            while shelf.table.game().outcome().is_none() {
                shelf.move_at_random();
            }
            shelf.apply(Action::NewGame);
        }
        let changes = [vec![Change::Cleared], shelf.table.take_changes()].concat();
        shelf.store(changes)?;
        Ok(shelf)
    }

    /// Makes a move on 3x3, or starts a new game, and waits until that is on the disk.
    ///
    /// # Errors
    /// If the folder cannot be written.
    pub fn store_a_move(&mut self) -> io::Result<()> {
        if self.table.game().outcome().is_some() {
            self.apply(Action::NewGame);
        } else {
            self.move_at_random();
        }
        let changes = self.table.take_changes();
        self.store(changes)
    }

    fn move_at_random(&mut self) {
        let place = match self.table.game() {
            AnyGame::Grid(game) => {
                self.rng.choice(game.position().legal_moves()).map(AnyMove::Square)
            }
            AnyGame::Cube(game) => {
                self.rng.choice(game.position().legal_moves()).map(AnyMove::Cell)
            }
        };
        if let Some(place) = place {
            self.apply(Action::Play(place));
        }
    }

    fn apply(&mut self, action: Action) {
        let result = self.table.apply(action, Timestamp::now());
        debug_assert!(result.is_ok());
    }

    fn store(&mut self, changes: Vec<Change>) -> io::Result<()> {
        let table = self.table.contents().clone();
        let ledger = self.table.record().ledger().clone();
        self.folder.save(&State { table, ledger, ..State::default() }, changes)
    }
}
