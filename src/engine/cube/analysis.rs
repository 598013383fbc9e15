//! The value of a position and of each of its moves, as far as the budget can prove them.

use super::best::{PROVING_SHARE, decide, forced, prove_value};
use super::memory::Memory;
use super::node::Role;
use super::prover::{Prover, Standing};
use super::state::{State, has_several};
use super::symmetry::{distinct_moves, equivalent_moves};
use crate::engine::{Analysis, Budget, Choice, Value, Verdict};
use crate::rules::{Cell, Cube, Position, cells_in};

/// The effort for each move but the best. It is small so that a list of boards goes quickly.
const NODES_A_MOVE: u64 = 32;
/// The part of the time that is not kept back for valuing those moves.
const DECIDING_SHARE: f32 = 0.95;

pub(super) fn analyze(cube: &Cube, memory: &Memory, budget: &Budget) -> Option<Analysis<Cell>> {
    run(cube, &mut Prover::with_book(memory, budget), PROVING_SHARE)
}

/// Like an analysis, but by search alone and with nearly all of the budget spent on the proof.
pub(crate) fn solve(cube: &Cube, memory: &Memory, budget: &Budget) -> Option<Analysis<Cell>> {
    run(cube, &mut Prover::new(memory, budget), 1.0)
}

fn run(cube: &Cube, prover: &mut Prover, share: f32) -> Option<Analysis<Cell>> {
    let state = cube.outcome().is_none().then(|| State::of(cube))?;
    let choice =
        prover.with_share(DECIDING_SHARE, |prover| valued_choice(&state, prover, share))?;
    let best: Vec<Cell> = cells_in(equivalent_moves(state.sets(), choice.place)).collect();
    let known = |cell| if best.contains(&cell) { choice.verdict } else { Verdict::UNKNOWN };
    let moves = cells_in(state.empty()).map(|cell| (cell, known(cell))).collect();
    let mut analysis = Analysis { verdict: choice.verdict, best, moves };
    value_moves(&state, &mut analysis, prover, NODES_A_MOVE);
    Some(analysis)
}

/// What `best` plays. Unlike in a game, a forced block is followed up to find its value.
fn valued_choice(state: &State, prover: &mut Prover, share: f32) -> Option<Choice<Cell>> {
    let Some(mut choice) = forced(state, prover) else { return decide(state, prover, share) };
    if choice.verdict == Verdict::UNKNOWN {
        let reply = valued_choice(&state.play(choice.place), prover, share);
        choice.verdict =
            reply.map_or(Verdict::within(Value::Tie, 0), |reply| reply.verdict).one_move_earlier();
    }
    Some(choice)
}

/// Spends up to `nodes` more on each move whose value is unknown.
pub(super) fn value_moves(
    state: &State,
    analysis: &mut Analysis<Cell>,
    prover: &mut Prover,
    nodes: u64,
) {
    for cell in cells_in(distinct_moves(state.sets())) {
        if !analysis.moves.contains(&(cell, Verdict::UNKNOWN)) {
            continue;
        }
        let mut verdict = value_move(state, cell, prover, nodes);
        // In a lost position every move loses.
        if verdict == Verdict::UNKNOWN && analysis.verdict.value == Value::Loss {
            verdict = analysis.verdict;
        }
        let alike = equivalent_moves(state.sets(), cell);
        for (_, known) in analysis.moves.iter_mut().filter(|(other, _)| alike & other.bit() != 0) {
            *known = verdict;
        }
        if verdict.value == Value::Win && analysis.verdict.value != Value::Win {
            (analysis.verdict, analysis.best) = (verdict, cells_in(alike).collect());
        }
    }
}

fn value_move(state: &State, cell: Cell, prover: &mut Prover, nodes: u64) -> Verdict {
    if state.wins() & cell.bit() != 0 {
        return Verdict::within(Value::Win, 1);
    }
    let after = state.play(cell);
    if let Some(chain) = prover.shortest_chain(&after) {
        return Verdict::within(Value::Loss, chain.plies() + 1);
    }
    if has_several(after.blocks()) {
        return Verdict::within(Value::Win, 3);
    }
    let blocked = Cell::first_in(after.blocks()).map(|block| after.play(block));
    match blocked.and_then(|blocked| prover.shortest_chain(&blocked)) {
        Some(chain) => Verdict::within(Value::Win, chain.plies() + 2),
        None => Verdict::of(prove_value(&after, prover, nodes).for_opponent()),
    }
}

/// A guess, from 0 to 1, at how much of a running proof is done.
pub(crate) fn progress(cube: &Cube, memory: &Memory) -> f32 {
    let done = |role| {
        let Standing::Open(key) = Standing::of(&State::of(cube), role) else { return None };
        memory.with(key, |entry| {
            entry.work as f32 / (entry.work as f32 + entry.node.numbers(key.mover).proof as f32)
        })
    };
    [Role::Attacker, Role::Defender].into_iter().filter_map(done).fold(0.0, f32::max)
}
