//! A proven win, played out move by move.

use fastrand::Rng;

use crate::engine::{Budget, Searchable, Value, threats};
use crate::players::Level;
use crate::rules::{Player, Position};

/// The winner needs time to find its proof again. Any move of the loser's loses.
const WINNER_MILLIS: u64 = 5000;
const LOSER_MILLIS: u64 = 200;

/// The place where the side to move must block, and the line that forces it to.
pub(crate) fn forced_block<P: Position>(position: &P) -> Option<(P::Move, P::Line)> {
    let can_win = !threats(position, position.to_move()).is_empty();
    if can_win || position.outcome().is_some() {
        return None;
    }
    threats(position, position.to_move().opponent()).first().copied()
}

/// The moves of both sides by which `winner`, who is proven to win, does so against the defence
/// of `best`. `None` if the proof of some move was not found in time.
pub(crate) fn winning_line<P: Searchable>(
    mut position: P,
    winner: Player,
    memory: &P::Memory,
    budget: &Budget,
) -> Option<Vec<P::Move>> {
    let mut rng = Rng::with_seed(0);
    let mut line = Vec::new();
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
