//! The computer's moves and hints, thought out in the background.

use std::sync::Arc;

use egui::Context;

use super::job::{Failed, Job};
use crate::engine::cube::Memory;
use crate::engine::{DEFAULT_MILLIS, Searchable, hint, rng_for};
use crate::game::AnyGame;
use crate::players::Level;
use crate::rules::{AnyMove, Place};
use crate::table::{Action, Table, Ticket};

/// The computer's mark never comes sooner than this, so that the eye can follow.
const PAUSE_SECONDS: f64 = 0.5;

/// A hint, ready to show on either board.
pub(super) struct Advice {
    pub(super) place: AnyMove,
    /// Ends a sentence that begins with the place.
    pub(super) reason: String,
    /// If it starts a forcing win, all the moves of that win.
    pub(super) chain: Vec<AnyMove>,
    pub(super) shows_chain: bool,
}

/// What has come of the computer's work.
pub(super) enum News {
    Move(Action),
    NoMove(Failed),
    NoHint(Failed),
}

/// The work for one state of the table.
#[derive(Default)]
struct Work {
    ticket: Ticket,
    thinking: Option<Job<Option<AnyMove>>>,
    /// The time at which the move may appear.
    due: f64,
    finding_hint: Option<Job<Option<Advice>>>,
    /// Whether Enter was pressed before the hint was there.
    plays_hint: bool,
    advice: Option<Advice>,
}

#[derive(Default)]
pub(super) struct Computer {
    pub(super) cube_memory: Arc<Memory>,
    seed: Option<u64>,
    /// Makes each game of a seeded run a different one.
    pub(super) games_started: usize,
    work: Work,
}

impl Computer {
    pub(super) fn new(seed: Option<u64>) -> Computer {
        Computer { seed, ..Computer::default() }
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.work.advice.as_ref()
    }

    #[cfg(test)]
    pub(super) fn is_thinking(&self) -> bool {
        self.work.thinking.is_some()
    }

    pub(super) fn is_finding_hint(&self) -> bool {
        self.work.finding_hint.is_some()
    }

    /// Drops the work that a change at the table has made useless.
    pub(super) fn follow(&mut self, table: &Table) {
        if self.work.ticket != table.ticket() {
            self.work = Work { ticket: table.ticket(), ..Work::default() };
        }
    }

    /// Starts to think if it is the computer's turn, and returns anything that is finished.
    pub(super) fn collect(&mut self, ctx: &Context, table: &Table) -> Option<News> {
        self.follow(table);
        match table.computer_to_move() {
            Some(level) => self.collect_move(ctx, table, level),
            None => self.collect_hint(),
        }
    }

    fn collect_move(&mut self, ctx: &Context, table: &Table, level: Level) -> Option<News> {
        let now = ctx.input(|input| input.time);
        if self.work.thinking.is_none() {
            self.work.due = now + PAUSE_SECONDS;
            self.work.thinking = Some(match table.game() {
                AnyGame::Grid(game) => self.think(ctx, game.position(), level, Arc::default()),
                AnyGame::Cube(game) => {
                    self.think(ctx, game.position(), level, self.cube_memory.clone())
                }
            });
        }
        if now < self.work.due {
            return None;
        }
        match Job::take_finished(&mut self.work.thinking)? {
            Ok(place) => Some(News::Move(Action::ComputerPlays(self.work.ticket, place?))),
            Err(failed) => Some(News::NoMove(failed)),
        }
    }

    /// Asks for a frame when the pause is over. A hidden window draws none, and so rests.
    pub(super) fn wake_when_due(&self, ctx: &Context) {
        let seconds = self.work.due - ctx.input(|input| input.time);
        if seconds > 0.0 {
            ctx.request_repaint_after_secs(seconds as f32);
        }
    }

    fn collect_hint(&mut self) -> Option<News> {
        let advice = match Job::take_finished(&mut self.work.finding_hint)? {
            Ok(advice) => self.work.advice.insert(advice?),
            Err(failed) => return Some(News::NoHint(failed)),
        };
        self.work.plays_hint.then_some(News::Move(Action::Play(advice.place)))
    }

    /// The first request finds a hint. A second shows its whole chain, and a third hides that.
    pub(super) fn request_hint(&mut self, ctx: &Context, table: &Table) {
        if let Some(advice) = &mut self.work.advice {
            advice.shows_chain = !advice.shows_chain && advice.chain.len() > 1;
        } else if !self.is_finding_hint() {
            self.work.plays_hint = false;
            self.work.finding_hint = Some(match table.game() {
                AnyGame::Grid(game) => find_hint(ctx, game.position(), Arc::default(), self.seed),
                AnyGame::Cube(game) => {
                    find_hint(ctx, game.position(), self.cube_memory.clone(), self.seed)
                }
            });
        }
    }

    pub(super) fn play_hint_when_found(&mut self) {
        self.work.plays_hint = true;
    }

    fn think<P: Searchable>(
        &self,
        ctx: &Context,
        position: P,
        level: Level,
        memory: Arc<P::Memory>,
    ) -> Job<Option<AnyMove>> {
        let is_seeded = self.seed.is_some();
        let mut rng = rng_for(self.seed, (position, self.games_started));
        Job::spawn(ctx, move |budget| {
            let budget = budget.for_move(DEFAULT_MILLIS, is_seeded);
            let choice = position.choose(level, &memory, &budget, &mut rng)?;
            Some(choice.place.into_any())
        })
    }
}

fn find_hint<P: Searchable>(
    ctx: &Context,
    position: P,
    memory: Arc<P::Memory>,
    seed: Option<u64>,
) -> Job<Option<Advice>> {
    Job::spawn(ctx, move |budget| {
        let hint = hint(&position, &memory, &budget.for_move(DEFAULT_MILLIS, seed.is_some()))?;
        Some(Advice {
            reason: hint.reason,
            place: hint.choice.place.into_any(),
            chain: hint.choice.chain.into_iter().map(Place::into_any).collect(),
            shows_chain: false,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_that_was_accepted_early_is_played_when_it_comes() {
        let ctx = Context::default();
        let table = Table::default();
        let mut computer = Computer::default();
        computer.request_hint(&ctx, &table);
        computer.play_hint_when_found();
        let mut news = None;
        while computer.is_finding_hint() {
            news = computer.collect(&ctx, &table);
        }
        let Some(News::Move(action)) = news else { panic!("the hint was not played") };
        assert_eq!(action, Action::Play(computer.advice().unwrap().place));
    }
}
