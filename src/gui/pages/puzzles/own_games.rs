//! The search through one board's latest games for puzzles, which runs in the background.

use crate::engine::Searchable;
use crate::game::{AnyGame, Game};
use crate::gui::context::ViewContext;
use crate::gui::job::Job;
use crate::history::HistoryEntry;
use crate::puzzles::{GAMES_SEARCHED, OwnPuzzle, Puzzle, PuzzleProgress, own_puzzles};
use crate::words::msg;

pub(super) struct OwnPuzzleSearch<P: Searchable> {
    /// The latest first.
    puzzles: Vec<OwnPuzzle<P>>,
    job: Option<Job<Vec<OwnPuzzle<P>>>>,
    /// The length of the history and its next number, which between them change whenever it does.
    searched: Option<(usize, u64)>,
    /// Picks out the games on this board.
    on_board: fn(&AnyGame) -> Option<&Game<P>>,
}

impl<P: Searchable> OwnPuzzleSearch<P> {
    pub(super) fn new(on_board: fn(&AnyGame) -> Option<&Game<P>>) -> Self {
        OwnPuzzleSearch { puzzles: Vec::new(), job: None, searched: None, on_board }
    }

    /// Takes in what was found, and searches afresh if the history has changed.
    pub(super) fn follow(&mut self, cx: &mut ViewContext) {
        match Job::take_finished(&mut self.job) {
            Some(Ok(puzzles)) => self.puzzles = puzzles,
            Some(Err(cause)) => cx.report(msg!("problem-search", cause)),
            None => {}
        }
        let history = cx.model.play.history();
        let present = Some((history.entries().len(), history.meta().next_number));
        if self.searched == present {
            return;
        }
        self.searched = present;
        let latest = history.entries().iter().rev().filter_map(|entry| {
            Some((entry.id, (self.on_board)(entry.game())?.clone(), entry.meta.lineup.clone()))
        });
        let games: Vec<_> = latest.take(GAMES_SEARCHED).collect();
        self.job = Some(Job::spawn(cx.egui, move |budget| own_puzzles(&games, &budget)));
    }

    pub(super) fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    /// How many have not been found since.
    pub(super) fn left(&self, progress: &PuzzleProgress) -> usize {
        self.puzzles.iter().filter(|own| !progress.has_found(&own.puzzle.position)).count()
    }

    /// The next of those after `present`, going round to the first again.
    pub(super) fn after(
        &self,
        present: Option<&Puzzle<P>>,
        progress: &PuzzleProgress,
    ) -> Option<Puzzle<P>> {
        let index = self.puzzles.iter().position(|own| Some(&own.puzzle) == present);
        let (earlier, later) = self.puzzles.split_at(index.map_or(0, |index| index + 1));
        let mut puzzles = later.iter().chain(earlier).map(|own| own.puzzle);
        puzzles.find(|puzzle| !progress.has_found(&puzzle.position))
    }

    /// The game that a puzzle comes from, and the index of the move in it.
    pub(super) fn origin<'a>(
        &self,
        puzzle: &Puzzle<P>,
        cx: &ViewContext<'a>,
    ) -> Option<(&'a HistoryEntry, usize)> {
        let own = self.puzzles.iter().find(|own| own.puzzle == *puzzle)?;
        Some((cx.model.play.history().get(own.game)?, own.index))
    }
}
