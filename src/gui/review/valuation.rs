//! The values of the positions of a game, arriving from a background search.

use std::sync::{Arc, mpsc};

use egui::Context;

use crate::engine::Searchable;
use crate::game::Game;
use crate::gui::job::Job;
use crate::gui::scene::{Request, Scene};
use crate::review::{Finding, Values, search};

pub(crate) struct Valuation<P: Searchable> {
    pub(crate) values: Values<P>,
    /// The position and the moves that the search is for.
    subject: Option<(P, Vec<P>)>,
    job: Option<Job<()>>,
    findings: Option<mpsc::Receiver<Finding<P>>>,
}

impl<P: Searchable> Default for Valuation<P> {
    fn default() -> Self {
        Valuation { values: Values::default(), subject: None, job: None, findings: None }
    }
}

impl<P: Searchable> Valuation<P> {
    pub(crate) fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    /// Stops the search. What it has found is kept, and [`Self::follow`] takes it up again.
    pub(crate) fn pause(&mut self) {
        (self.subject, self.job) = (None, None);
    }

    /// Takes in what has arrived, and searches afresh if the game or the position has changed.
    pub(crate) fn follow(
        &mut self,
        ctx: &Context,
        scene: &mut Scene,
        shown: P,
        game: &Game<P>,
        memory: &Arc<P::Memory>,
    ) {
        if let Some(Err(cause)) = Job::take_finished(&mut self.job) {
            scene.requests.push(Request::Problem(format!("The search stopped: {cause}.")));
        }
        for finding in self.findings.iter().flat_map(mpsc::Receiver::try_iter) {
            self.values.learn(finding);
        }
        let subject = Some((shown, game.positions().to_vec()));
        if self.subject == subject {
            return;
        }
        self.subject = subject;

        let (sender, findings) = mpsc::channel();
        let window = ctx.clone();
        let report = move |finding| {
            if sender.send(finding).is_ok() {
                window.request_repaint();
            }
        };
        let game = game.clone();
        let known = self.values.clone();
        let memory = memory.clone();
        self.findings = Some(findings);
        // One thread, so that the window and the computer's own moves keep theirs.
        self.job = Some(Job::spawn(ctx, move |budget| {
            search(shown, &game, known, &memory, &budget, report);
        }));
    }
}
