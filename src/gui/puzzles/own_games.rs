//! The wins that were missed in the latest games, found in the background.

use crate::engine::Searchable;
use crate::game::{AnyGame, Game};
use crate::gui::job::Job;
use crate::gui::scene::Scene;
use crate::puzzles::{GAMES_SEARCHED, Progress, Puzzle, missed_wins};

pub(super) struct OwnGames<P: Searchable> {
    /// The latest first.
    missed: Vec<Puzzle<P>>,
    job: Option<Job<Vec<Puzzle<P>>>>,
    /// The length of the record and its next number, which between them change whenever it does.
    searched: Option<(usize, u64)>,
    /// Picks out the games on this board.
    on_board: fn(&AnyGame) -> Option<&Game<P>>,
}

impl<P: Searchable> OwnGames<P> {
    pub(super) fn new(on_board: fn(&AnyGame) -> Option<&Game<P>>) -> Self {
        OwnGames { missed: Vec::new(), job: None, searched: None, on_board }
    }

    /// Takes in what was found, and searches afresh if the record has changed.
    pub(super) fn follow(&mut self, scene: &mut Scene) {
        match Job::take_finished(&mut self.job) {
            Some(Ok(missed)) => self.missed = missed,
            Some(Err(cause)) => {
                scene.report(format!("The search stopped: {cause}."));
            }
            None => {}
        }
        let record = scene.model.table.record();
        let present = Some((record.entries().len(), record.ledger().next_number));
        if self.searched == present {
            return;
        }
        self.searched = present;
        let latest = record.entries().iter().rev().filter_map(|entry| {
            Some(((self.on_board)(entry.game())?.clone(), entry.terms.lineup.clone()))
        });
        let games: Vec<_> = latest.take(GAMES_SEARCHED).collect();
        self.job = Some(Job::spawn(scene.egui, move |budget| missed_wins(&games, &budget)));
    }

    pub(super) fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    /// How many have not been found since.
    pub(super) fn left(&self, progress: &Progress) -> usize {
        self.missed.iter().filter(|puzzle| !progress.has_found(&puzzle.position)).count()
    }

    /// The next of those after `present`, going round to the first again.
    pub(super) fn after(
        &self,
        present: Option<&Puzzle<P>>,
        progress: &Progress,
    ) -> Option<Puzzle<P>> {
        let index = self.missed.iter().position(|puzzle| Some(puzzle) == present);
        let (earlier, later) = self.missed.split_at(index.map_or(0, |index| index + 1));
        later.iter().chain(earlier).copied().find(|puzzle| !progress.has_found(&puzzle.position))
    }
}
