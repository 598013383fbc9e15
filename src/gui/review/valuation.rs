//! The values of the positions of a game, arriving from a background search.

use std::sync::Arc;

use crate::engine::{Budget, Searchable};
use crate::game::Game;
use crate::gui::job::Job;
use crate::gui::scene::Scene;
use crate::review::{Finding, Values, search};

pub(crate) struct Valuation<P: Searchable> {
    pub(crate) values: Values<P>,
    /// The position and the moves that the search is for.
    subject: Option<(P, Vec<P>)>,
    job: Option<Job<Finding<P>>>,
}

impl<P: Searchable> Default for Valuation<P> {
    fn default() -> Self {
        Valuation { values: Values::default(), subject: None, job: None }
    }
}

impl<P: Searchable> Valuation<P> {
    pub(crate) fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    /// Stops the search. What it has found is kept, and [`Self::follow`] takes it up again.
    pub(crate) fn pause(&mut self) {
        while let Some(Ok(finding)) = Job::take_next(&mut self.job) {
            self.values.learn(finding);
        }
        self.subject = None;
        self.job = None;
    }

    /// Takes in what has arrived, and searches afresh if the game or the position has changed.
    pub(crate) fn follow(
        &mut self,
        scene: &mut Scene,
        shown: P,
        game: &Game<P>,
        memory: &Arc<P::Memory>,
    ) {
        while let Some(result) = Job::take_next(&mut self.job) {
            match result {
                Ok(finding) => self.values.learn(finding),
                Err(cause) => scene.report(format!("The search stopped: {cause}.")),
            }
        }
        let subject = Some((shown, game.positions().to_vec()));
        if self.subject == subject {
            return;
        }
        self.subject = subject;

        let game = game.clone();
        let known = self.values.clone();
        let memory = memory.clone();
        // One thread, so that the window and the computer's own moves keep theirs.
        self.job = Some(Job::stream(scene.egui, move |cancel, send| {
            let budget = Budget::unlimited().with_cancel_flag(cancel);
            search(shown, &game, known, &memory, &budget, send);
        }));
    }
}
