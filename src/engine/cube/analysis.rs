//! The value of a position, as far as the budget can prove them.

use super::best::{Purpose, decide, forced};
use super::memory::Memory;
use super::move_values::{find_chains, learn, prove_moves};
use super::prover::Prover;
use super::question::{Question, Role, Status};
use super::state::State;
use super::symmetry::Orientation;
use super::weights::TUNED;
use crate::engine::budget::Budget;
use crate::engine::verdict::{Analysis, Choice, Value, Verdict};
use crate::rules::{Cell, Cube, Position};

/// The effort for each move once the position is proven, if its moves are not asked for.
const NODES_A_MOVE: u64 = 32;
/// The part of the time that is not kept back for the other moves.
const DECIDING_SHARE: f32 = 0.9;

pub(super) fn evaluate(cube: &Cube, memory: &Memory, budget: &Budget) -> Option<Analysis<Cell>> {
    run(cube, &mut Prover::with_book(memory, budget))
}

/// The value of a position by search alone, with no book.
pub(crate) fn solve(cube: &Cube, memory: &Memory, budget: &Budget) -> Option<Analysis<Cell>> {
    run(cube, &mut Prover::new(memory, budget))
}

fn run(cube: &Cube, prover: &mut Prover) -> Option<Analysis<Cell>> {
    let state = cube.outcome().is_none().then(|| State::of(cube))?;
    let choice = prover.with_share(DECIDING_SHARE, |prover| valued_choice(&state, prover))?;
    let mut analysis = Analysis {
        verdict: choice.verdict.on_its_position(),
        best: Orientation::of(state.sets()).equivalent_moves(choice.place).iter().collect(),
        moves: state.empty().iter().map(|cell| (cell, Verdict::UNKNOWN)).collect(),
    };
    // The choice is the best move, so if it is proven not to win, that was proven of all.
    analysis.verdict = analysis.verdict.and(choice.verdict.on_any_move());
    learn(&state, &mut analysis, choice.place, choice.verdict);
    find_chains(&state, &mut analysis, prover);
    prove_moves(&state, &mut analysis, prover, NODES_A_MOVE);
    if !analysis.verdict.is_proven() {
        prove_moves(&state, &mut analysis, prover, u64::MAX);
    }
    Some(analysis)
}

/// What `best` plays. Unlike in a game, a forced block is followed up to find its value.
fn valued_choice(state: &State, prover: &mut Prover) -> Option<Choice<Cell>> {
    let Some(mut choice) = forced(state, prover) else {
        return decide(state, prover, Purpose::Analysis);
    };
    if choice.verdict == Verdict::UNKNOWN {
        let reply = valued_choice(&state.play(choice.place), prover);
        choice.verdict =
            reply.map_or(Verdict::within(Value::Tie, 0), |reply| reply.verdict).one_move_earlier();
    }
    Some(choice)
}

/// A guess, from 0 to 1, at how much of a running proof is done.
pub(crate) fn progress(cube: &Cube, memory: &Memory) -> f32 {
    let done = |role| {
        let key = Question::after_blocks(&State::of(cube), role).ok()?.key;
        memory.with(key, |entry| match entry.node.status(key.mover, TUNED.of(key.mover)) {
            Status::Open(left) => entry.work as f32 / (entry.work as f32 + left.proof as f32),
            Status::Answered(_) => 0.0,
        })
    };
    [Role::Attacker, Role::Defender].into_iter().filter_map(done).fold(0.0, f32::max)
}
