//! A data folder with many games in it, for measuring what they cost.

use std::io;
use std::path::PathBuf;

use fastrand::Rng;
use jiff::Timestamp;

use crate::game::AnyGame;
use crate::history::HistoryChange;
use crate::play::{Action, PlayState};
use crate::rules::{AnyMove, BoardKind, Position};
use crate::storage::{AppState, DataFolder};

/// A state of play and the folder that it is stored in.
pub struct StorageBenchmark {
    play: PlayState,
    folder: DataFolder,
    rng: Rng,
}

impl StorageBenchmark {
    /// Stores this many random games, half of them on each board, in place of any that are there.
    ///
    /// # Errors
    /// If the folder cannot be written.
    pub fn filled(path: PathBuf, games: usize) -> io::Result<StorageBenchmark> {
        let mut shelf = StorageBenchmark {
            play: PlayState::default(),
            folder: DataFolder::open(path).0,
            rng: Rng::with_seed(1),
        };
        for index in 0..games {
            shelf.apply(Action::SwitchBoard(BoardKind::BOTH[(games - 1 - index) % 2]));
            while shelf.play.game().outcome().is_none() {
                shelf.move_at_random();
            }
            shelf.apply(Action::NewGame);
        }
        let changes = [vec![HistoryChange::Cleared], shelf.play.take_changes()].concat();
        shelf.store(changes)?;
        Ok(shelf)
    }

    /// Makes a move on 3x3, or starts a new game, and waits until that is on the disk.
    ///
    /// # Errors
    /// If the folder cannot be written.
    pub fn store_a_move(&mut self) -> io::Result<()> {
        if self.play.game().outcome().is_some() {
            self.apply(Action::NewGame);
        } else {
            self.move_at_random();
        }
        let changes = self.play.take_changes();
        self.store(changes)
    }

    fn move_at_random(&mut self) {
        let place = match self.play.game() {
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
        let result = self.play.apply(action, Timestamp::now());
        debug_assert!(result.is_ok());
    }

    fn store(&mut self, changes: Vec<HistoryChange>) -> io::Result<()> {
        let play = self.play.snapshot().clone();
        let history_meta = self.play.history().history_meta().clone();
        self.folder.save(&AppState { play, history_meta, ..AppState::default() }, changes)
    }
}
