//! The values of the positions of a game, arriving from a background search.

use std::collections::HashMap;
use std::sync::{Arc, mpsc};

use egui::Context;

use crate::engine::{Analysis, Budget, DEFAULT_MILLIS, Searchable, Value, Verdict};
use crate::game::Game;
use crate::gui::job::{Failed, Job};
use crate::rules::Position;

/// The time for each position of the game other than the one on the board.
const GLANCE_MILLIS: u64 = 150;
/// The nodes for each unknown move, pass after pass. Then the search rests.
const EFFORTS: [u64; 4] = [300, 2_000, 8_000, 30_000];
const LONGEST_PASS_MILLIS: u64 = 20_000;

/// A position, and what has been found out about it.
type Finding<P> = (P, Analysis<<P as Position>::Move>);

pub(super) struct Valuation<P: Searchable> {
    known: HashMap<P, Analysis<P::Move>>,
    /// The game that the search is for.
    game: Option<Game<P>>,
    job: Option<Job<()>>,
    findings: Option<mpsc::Receiver<Finding<P>>>,
}

impl<P: Searchable> Default for Valuation<P> {
    fn default() -> Self {
        Valuation { known: HashMap::new(), game: None, job: None, findings: None }
    }
}

/// A move that made the result worse for the side that played it.
pub(super) struct Slip<M> {
    pub(super) lost: Value,
    pub(super) better: M,
}

impl<P: Searchable> Valuation<P> {
    /// Takes in what has arrived, and starts afresh if the game has changed.
    pub(super) fn follow(
        &mut self,
        ctx: &Context,
        game: &Game<P>,
        memory: &Arc<P::Memory>,
    ) -> Result<(), Failed> {
        let ending = Job::take_finished(&mut self.job);
        self.known.extend(self.findings.iter().flat_map(mpsc::Receiver::try_iter));
        if self.game.as_ref() != Some(game) {
            self.known.retain(|position, _| game.positions().contains(position));
            self.start(ctx, game.clone(), memory.clone());
        }
        ending.unwrap_or(Ok(()))
    }

    fn start(&mut self, ctx: &Context, game: Game<P>, memory: Arc<P::Memory>) {
        let (sender, findings) = mpsc::channel();
        let window = ctx.clone();
        let report = move |finding| {
            if sender.send(finding).is_ok() {
                window.request_repaint();
            }
        };
        let known = self.known.clone();
        self.game = Some(game.clone());
        self.findings = Some(findings);
        self.job =
            Some(Job::spawn(ctx, move |budget| search(&game, &known, &memory, &budget, report)));
    }

    pub(super) fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn of(&self, position: &P) -> Option<&Analysis<P::Move>> {
        self.known.get(position)
    }

    /// The verdict on a move of the game, from its own position or from the next one.
    pub(super) fn of_move(&self, game: &Game<P>, number: usize) -> Verdict {
        let before = game.positions()[number];
        let place = game.moves()[number];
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
        let had = before.verdict.value;
        let has = self.of_move(game, number).value;
        if had == Value::Unknown || has == Value::Unknown || has >= had {
            return None;
        }
        Some(Slip { lost: had, better: *before.best.first()? })
    }
}

/// The position on the board first, then the rest of the game, then the board's unknown moves.
/// It uses one thread, so that the window and the computer's own moves keep theirs.
fn search<P: Searchable>(
    game: &Game<P>,
    known: &HashMap<P, Analysis<P::Move>>,
    memory: &P::Memory,
    budget: &Budget,
    report: impl Fn(Finding<P>),
) {
    let now = game.position();
    let current = match known.get(&now) {
        Some(analysis) if analysis.verdict.value != Value::Unknown => Some(analysis.clone()),
        _ => now.analyze(memory, &budget.within(DEFAULT_MILLIS)),
    };
    if let Some(analysis) = &current {
        report((now, analysis.clone()));
    }
    for &position in game.positions().iter().rev() {
        let is_new = position != now && !known.contains_key(&position);
        if is_new
            && !budget.is_spent()
            && let Some(analysis) = position.analyze(memory, &budget.within(GLANCE_MILLIS))
        {
            report((position, analysis));
        }
    }
    let Some(mut analysis) = current else { return };
    for nodes in EFFORTS {
        if budget.is_spent() {
            return;
        }
        now.refine(&mut analysis, memory, &budget.within(LONGEST_PASS_MILLIS), nodes);
        report((now, analysis.clone()));
    }
}
