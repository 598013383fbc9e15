//! A proven win, played out move by move.

use fastrand::Rng;

use crate::engine::{Budget, Searchable, Value, forced_block};
use crate::players::Level;
use crate::rules::Player;

/// The winner needs time to find its proof again. Any move of the loser's loses.
const WINNER_MILLIS: u64 = 5000;
const LOSER_MILLIS: u64 = 200;

/// The moves of both sides by which `winner`, who is proven to win, does so against the defence
/// of `best`. They start with `first`, if given, which must keep the win. `None` if the proof
/// of some move was not found in time.
pub(crate) fn winning_line<P: Searchable>(
    mut position: P,
    winner: Player,
    first: Option<P::Move>,
    memory: &P::Memory,
    budget: &Budget,
) -> Option<Vec<P::Move>> {
    let mut rng = Rng::with_seed(0);
    let mut line = Vec::new();
    if let Some(place) = first {
        position.play(place).ok()?;
        line.push(place);
    }
    while position.outcome().is_none() && !budget.is_spent() {
        let is_winners_turn = position.to_move() == winner;
        let millis = if is_winners_turn { WINNER_MILLIS } else { LOSER_MILLIS };
        let choice = position.choose(Level::Best, memory, &budget.within(millis), &mut rng)?;
        // A forced block is played without a search, but as the only move it keeps the win.
        if is_winners_turn
            && choice.verdict.value != Value::Win
            && forced_block(&position).is_none()
        {
            return None;
        }
        position.play(choice.place).ok()?;
        line.push(choice.place);
    }
    position.outcome().map(|_| line)
}
