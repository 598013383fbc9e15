//! The computer's moves and hints, thought out in the background.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::Context;

use super::job::Job;
use crate::engine::cube::Memory;
use crate::engine::{Budget, DEFAULT_MILLIS, Searchable, hint, rng_for};
use crate::players::Level;
use crate::rules::{AnyMove, Board, BoardKind, Cube, Place};
use crate::table::{Action, AtTable, Table, Ticket};

/// The computer's mark never comes sooner than this, so that the eye can follow.
const PAUSE_SECONDS: f64 = 0.5;

/// A hint, ready to show on either board.
pub(super) struct Advice {
    pub(super) sentence: String,
    /// The index of the advised place.
    pub(super) place: usize,
    /// If it starts a forcing win, the indices of all its moves.
    pub(super) chain: Vec<usize>,
    pub(super) shows_chain: bool,
}

enum Hinting {
    Thinking(Job<Advice>),
    Shown(Advice),
}

pub(super) struct Computer {
    pub(super) memory: Arc<Memory>,
    seed: Option<u64>,
    /// Makes each game of a seeded session a different one.
    pub(super) games_started: usize,
    /// The state of the table that the work below is for.
    ticket: Ticket,
    /// The move being chosen, and the time at which it may appear.
    thinking: Option<(Job<AnyMove>, f64)>,
    hinting: Option<Hinting>,
}

impl Computer {
    pub(super) fn new(seed: Option<u64>) -> Computer {
        Computer {
            memory: Arc::default(),
            seed,
            games_started: 0,
            ticket: Ticket::default(),
            thinking: None,
            hinting: None,
        }
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        match &self.hinting {
            Some(Hinting::Shown(advice)) => Some(advice),
            _ => None,
        }
    }

    pub(super) fn is_finding_hint(&self) -> bool {
        matches!(self.hinting, Some(Hinting::Thinking(_)))
    }

    /// Drops work that the table has outrun, starts what it needs, and returns a finished move.
    pub(super) fn update(&mut self, ctx: &Context, table: &Table) -> Option<Action> {
        self.retire_old_work(table);
        if let Some(Hinting::Thinking(job)) = &self.hinting
            && let Some(advice) = job.poll()
        {
            self.hinting = Some(Hinting::Shown(advice));
        }
        let level = table.computer_to_move()?;
        let now = ctx.input(|input| input.time);
        if self.thinking.is_none() {
            let job = match table.board() {
                BoardKind::Grid => self.think::<Board>(ctx, Arc::default(), table, level),
                BoardKind::Cube => self.think::<Cube>(ctx, self.memory.clone(), table, level),
            };
            self.thinking = Some((job, now + PAUSE_SECONDS));
        }
        let (job, due) = self.thinking.as_ref()?;
        if now < *due {
            ctx.request_repaint_after(Duration::from_secs_f64(due - now));
            return None;
        }
        job.poll().map(|place| Action::ComputerPlays(self.ticket, place))
    }

    /// The first request finds a hint. A second shows its whole chain.
    pub(super) fn request_hint(&mut self, ctx: &Context, table: &Table) {
        self.retire_old_work(table);
        match (&mut self.hinting, table.board()) {
            (Some(Hinting::Shown(advice)), _) => {
                advice.shows_chain = !advice.shows_chain && advice.chain.len() > 1;
            }
            (Some(Hinting::Thinking(_)), _) => {}
            (None, BoardKind::Grid) => self.find_hint::<Board>(ctx, Arc::default(), table),
            (None, BoardKind::Cube) => self.find_hint::<Cube>(ctx, self.memory.clone(), table),
        }
    }

    fn retire_old_work(&mut self, table: &Table) {
        if self.ticket != table.ticket() {
            (self.ticket, self.thinking, self.hinting) = (table.ticket(), None, None);
        }
    }

    fn budget(&self) -> Budget {
        Budget::for_move(DEFAULT_MILLIS, self.seed.is_some())
    }

    fn think<P: Searchable + AtTable>(
        &self,
        ctx: &Context,
        memory: Arc<P::Memory>,
        table: &Table,
        level: Level,
    ) -> Job<AnyMove> {
        let (position, budget) = (P::game(table).position(), self.budget());
        let mut rng = rng_for(self.seed, (position, self.games_started));
        Job::spawn(ctx, move |worker| {
            if let Some(choice) =
                position.choose(level, &memory, &worker.cancellable(budget), &mut rng)
            {
                worker.send(choice.place.into_any());
            }
        })
    }

    fn find_hint<P: Searchable + AtTable>(
        &mut self,
        ctx: &Context,
        memory: Arc<P::Memory>,
        table: &Table,
    ) {
        let (position, budget) = (P::game(table).position(), self.budget());
        let job = Job::spawn(ctx, move |worker| {
            if let Some(hint) = hint(&position, &memory, &worker.cancellable(budget)) {
                worker.send(Advice {
                    sentence: format!("{} {}", hint.choice.place, hint.reason),
                    place: hint.choice.place.index(),
                    chain: hint.choice.chain.into_iter().map(Place::index).collect(),
                    shows_chain: false,
                });
            }
        });
        self.hinting = Some(Hinting::Thinking(job));
    }
}
