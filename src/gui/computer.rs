//! The computer's moves and hints, thought out in the background.

use std::sync::Arc;

use egui::Context;

use super::job::{Job, JobFailed};
use crate::engine::cube::TranspositionTable;
use crate::engine::{DEFAULT_MILLIS, HintReason, Searchable, hint, rng_for};
use crate::game::AnyGame;
use crate::play::{Action, PlayState, Revision};
use crate::players::Level;
use crate::rules::{AnyMove, Place};

/// The computer's mark never comes sooner than this, so that the eye can follow.
const PAUSE_SECONDS: f64 = 0.5;

/// A hint, ready to show on either board.
pub(super) struct FoundHint {
    pub(super) place: AnyMove,
    pub(super) reason: HintReason,
    /// If it starts a forcing win, all the moves of that win.
    pub(super) chain: Vec<AnyMove>,
    pub(super) shows_chain: bool,
}

/// What has come of the computer's work.
pub(super) enum EngineEvent {
    Move(Action),
    NoMove(JobFailed),
    NoHint(JobFailed),
}

/// The work for one state of play.
#[derive(Default)]
struct ComputerJobs {
    revision: Revision,
    thinking: Option<Job<Option<AnyMove>>>,
    /// The time at which the move may appear.
    due: f64,
    finding_hint: Option<Job<Option<FoundHint>>>,
    /// Whether Enter was pressed before the hint was there.
    plays_hint: bool,
    found_hint: Option<FoundHint>,
}

#[derive(Default)]
pub(super) struct Computer {
    pub(super) cube_cache: Arc<TranspositionTable>,
    seed: Option<u64>,
    /// Makes each game of a seeded run a different one.
    pub(super) games_started: usize,
    work: ComputerJobs,
}

impl Computer {
    pub(super) fn new(seed: Option<u64>) -> Computer {
        Computer { seed, ..Computer::default() }
    }

    pub(super) fn found_hint(&self) -> Option<&FoundHint> {
        self.work.found_hint.as_ref()
    }

    #[cfg(test)]
    pub(super) fn is_thinking(&self) -> bool {
        self.work.thinking.is_some()
    }

    pub(super) fn is_finding_hint(&self) -> bool {
        self.work.finding_hint.is_some()
    }

    /// Drops the work that a change of the game or the seats has made useless.
    pub(super) fn follow(&mut self, play: &PlayState) {
        if self.work.revision != play.revision() {
            self.work = ComputerJobs { revision: play.revision(), ..ComputerJobs::default() };
        }
    }

    /// Starts to think if it is the computer's turn, and returns anything that is finished.
    pub(super) fn collect(&mut self, ctx: &Context, play: &PlayState) -> Option<EngineEvent> {
        self.follow(play);
        match play.computer_to_move() {
            Some(level) => self.collect_move(ctx, play, level),
            None => self.collect_hint(),
        }
    }

    fn collect_move(
        &mut self,
        ctx: &Context,
        play: &PlayState,
        level: Level,
    ) -> Option<EngineEvent> {
        let now = ctx.input(|input| input.time);
        if self.work.thinking.is_none() {
            self.work.due = now + PAUSE_SECONDS;
            self.work.thinking = Some(match play.game() {
                AnyGame::Grid(game) => self.think(ctx, game.position(), level, Arc::default()),
                AnyGame::Cube(game) => {
                    self.think(ctx, game.position(), level, self.cube_cache.clone())
                }
            });
        }
        if now < self.work.due {
            return None;
        }
        match Job::take_finished(&mut self.work.thinking)? {
            Ok(place) => Some(EngineEvent::Move(Action::ComputerPlays(self.work.revision, place?))),
            Err(failed) => Some(EngineEvent::NoMove(failed)),
        }
    }

    /// Asks for a frame when the pause is over. A hidden window draws none, and so rests.
    pub(super) fn wake_when_due(&self, ctx: &Context) {
        let seconds = self.work.due - ctx.input(|input| input.time);
        if seconds > 0.0 {
            ctx.request_repaint_after_secs(seconds as f32);
        }
    }

    fn collect_hint(&mut self) -> Option<EngineEvent> {
        let found_hint = match Job::take_finished(&mut self.work.finding_hint)? {
            Ok(found_hint) => self.work.found_hint.insert(found_hint?),
            Err(failed) => return Some(EngineEvent::NoHint(failed)),
        };
        self.work.plays_hint.then_some(EngineEvent::Move(Action::Play(found_hint.place)))
    }

    /// The first request finds a hint. A second shows its whole chain, and a third hides that.
    pub(super) fn request_hint(&mut self, ctx: &Context, play: &PlayState) {
        if let Some(found_hint) = &mut self.work.found_hint {
            found_hint.shows_chain = !found_hint.shows_chain && found_hint.chain.len() > 1;
        } else if !self.is_finding_hint() {
            self.work.plays_hint = false;
            self.work.finding_hint = Some(match play.game() {
                AnyGame::Grid(game) => find_hint(ctx, game.position(), Arc::default(), self.seed),
                AnyGame::Cube(game) => {
                    find_hint(ctx, game.position(), self.cube_cache.clone(), self.seed)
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
        cache: Arc<P::Cache>,
    ) -> Job<Option<AnyMove>> {
        let is_seeded = self.seed.is_some();
        let mut rng = rng_for(self.seed, (position, self.games_started));
        Job::spawn(ctx, move |budget| {
            let budget = budget.for_move(DEFAULT_MILLIS, is_seeded);
            let choice = position.choose(level, &cache, &budget, &mut rng)?;
            Some(choice.place.into_any())
        })
    }
}

fn find_hint<P: Searchable>(
    ctx: &Context,
    position: P,
    cache: Arc<P::Cache>,
    seed: Option<u64>,
) -> Job<Option<FoundHint>> {
    Job::spawn(ctx, move |budget| {
        let hint = hint(&position, &cache, &budget.for_move(DEFAULT_MILLIS, seed.is_some()))?;
        Some(FoundHint {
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
        let play = PlayState::default();
        let mut computer = Computer::default();
        computer.request_hint(&ctx, &play);
        computer.play_hint_when_found();
        let mut news = None;
        while computer.is_finding_hint() {
            news = computer.collect(&ctx, &play);
        }
        let Some(EngineEvent::Move(action)) = news else { panic!("the hint was not played") };
        assert_eq!(action, Action::Play(computer.found_hint().unwrap().place));
    }
}
