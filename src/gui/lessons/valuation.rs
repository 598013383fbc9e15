//! The values of the positions of a game, arriving from a background search.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::Context;

use crate::engine::{Analysis, Budget, DEFAULT_MILLIS, Searchable, Value, Verdict};
use crate::game::Game;
use crate::gui::job::{Job, Worker};

/// The time for each position of the game other than the one on the board.
const GLANCE_MILLIS: u64 = 150;
/// The nodes for each unknown move, pass after pass. Then the search rests.
const EFFORTS: [u64; 4] = [300, 2_000, 8_000, 30_000];
const LONGEST_PASS_MILLIS: u64 = 20_000;

enum News<P: Searchable> {
    Found(P, Analysis<P::Move>),
    Finished,
}

pub(super) struct Valuation<P: Searchable> {
    known: HashMap<P, Analysis<P::Move>>,
    /// The game that the search is for.
    game: Option<Game<P>>,
    job: Option<Job<News<P>>>,
}

impl<P: Searchable> Default for Valuation<P> {
    fn default() -> Self {
        Valuation { known: HashMap::new(), game: None, job: None }
    }
}

/// A move that made the result worse for the side that played it.
pub(super) struct Slip<M> {
    pub(super) lost: Value,
    pub(super) better: M,
}

impl<P: Searchable> Valuation<P> {
    /// Takes in what has arrived, and starts afresh if the game has changed.
    pub(super) fn follow(&mut self, ctx: &Context, game: &Game<P>, memory: &Arc<P::Memory>) {
        while let Some(news) = self.job.as_ref().and_then(Job::poll) {
            match news {
                News::Found(position, analysis) => drop(self.known.insert(position, analysis)),
                News::Finished => self.job = None,
            }
        }
        if self.game.as_ref() != Some(game) {
            self.game = Some(game.clone());
            self.known.retain(|position, _| game.positions().contains(position));
            let (game, known, memory) = (game.clone(), self.known.clone(), memory.clone());
            self.job = Some(Job::spawn(ctx, move |worker| search(&game, &known, &memory, worker)));
        }
    }

    pub(super) fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn of(&self, position: &P) -> Option<&Analysis<P::Move>> {
        self.known.get(position)
    }

    /// The verdict on a move of the game, from its own position or from the next one.
    pub(super) fn of_move(&self, game: &Game<P>, number: usize) -> Verdict {
        let (before, place) = (game.positions()[number], game.moves()[number]);
        let listed = self
            .of(&before)
            .and_then(|analysis| analysis.moves.iter().find(|(other, _)| *other == place));
        let from_next =
            self.of(&game.positions()[number + 1]).map(|next| next.verdict.one_move_earlier());
        let verdicts = listed.map(|&(_, verdict)| verdict).into_iter().chain(from_next);
        verdicts
            .into_iter()
            .find(|verdict| verdict.value != Value::Unknown)
            .unwrap_or(Verdict::UNKNOWN)
    }

    /// Only where both values are proven.
    pub(super) fn slip(&self, game: &Game<P>, number: usize) -> Option<Slip<P::Move>> {
        let before = self.of(&game.positions()[number])?;
        let (had, has) = (before.verdict.value, self.of_move(game, number).value);
        let is_proven = had != Value::Unknown && has != Value::Unknown;
        before
            .best
            .first()
            .filter(|_| is_proven && has < had)
            .map(|&better| Slip { lost: had, better })
    }
}

/// The position on the board first, then the rest of the game, then the board's unknown moves.
fn search<P: Searchable>(
    game: &Game<P>,
    known: &HashMap<P, Analysis<P::Move>>,
    memory: &P::Memory,
    worker: &Worker<News<P>>,
) {
    // One thread, so that the window and the computer's own moves keep theirs.
    let budget = |millis| worker.cancellable(Budget::millis(millis));
    let is_cancelled = || worker.cancellable(Budget::unlimited()).is_spent();
    let now = game.position();
    let settled =
        known.get(&now).filter(|analysis| analysis.verdict.value != Value::Unknown).cloned();
    let current = settled.or_else(|| now.analyze(memory, &budget(DEFAULT_MILLIS)));
    if let Some(analysis) = &current {
        worker.send(News::Found(now, analysis.clone()));
    }
    let others = game
        .positions()
        .iter()
        .rev()
        .filter(|&position| *position != now && !known.contains_key(position));
    for position in others.take_while(|_| !is_cancelled()) {
        if let Some(analysis) = position.analyze(memory, &budget(GLANCE_MILLIS)) {
            worker.send(News::Found(*position, analysis));
        }
    }
    if let Some(mut analysis) = current {
        for nodes in EFFORTS.into_iter().take_while(|_| !is_cancelled()) {
            now.refine(&mut analysis, memory, &budget(LONGEST_PASS_MILLIS), nodes);
            worker.send(News::Found(now, analysis.clone()));
        }
    }
    worker.send(News::Finished);
}
