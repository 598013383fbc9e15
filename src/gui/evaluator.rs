//! The values of the positions of a game, as they arrive from a background search.

use std::sync::Arc;

use super::context::ViewContext;
use super::job::Job;
use crate::engine::{Budget, Searchable};
use crate::game::Game;
use crate::review::{KnownValues, PositionAnalysis, search};
use crate::words::msg;

pub(crate) struct GameEvaluator<P: Searchable> {
    pub(crate) values: KnownValues<P>,
    /// The position and the moves that the search is for.
    subject: Option<(P, Vec<P>)>,
    job: Option<Job<PositionAnalysis<P>>>,
}

impl<P: Searchable> Default for GameEvaluator<P> {
    fn default() -> Self {
        GameEvaluator { values: KnownValues::default(), subject: None, job: None }
    }
}

impl<P: Searchable> GameEvaluator<P> {
    /// Stops the search. What it has found is kept, and [`Self::follow`] takes it up again.
    pub(crate) fn pause(&mut self) {
        while let Some(Ok(found)) = Job::take_next(&mut self.job) {
            self.values.learn(found);
        }
        self.subject = None;
        self.job = None;
    }

    /// Takes in what has arrived, and searches afresh if the game or the position has changed.
    /// The `others` are valued too, but not their moves.
    pub(crate) fn follow(
        &mut self,
        cx: &mut ViewContext,
        shown: P,
        game: &Game<P>,
        others: Vec<P>,
        cache: &Arc<P::Cache>,
    ) {
        while let Some(result) = Job::take_next(&mut self.job) {
            match result {
                Ok(found) => self.values.learn(found),
                Err(cause) => cx.report(msg!("problem-search", cause)),
            }
        }
        let subject = Some((shown, game.positions().to_vec()));
        if self.subject == subject {
            return;
        }
        self.subject = subject;

        let game = game.clone();
        let known = self.values.clone();
        let cache = cache.clone();
        // One thread, so that the window and the computer's own moves keep theirs.
        self.job = Some(Job::stream(cx.egui, move |cancel, send| {
            let budget = Budget::unlimited().with_cancel_flag(cancel);
            search(shown, &game, &others, known, &cache, &budget, send);
        }));
    }
}
