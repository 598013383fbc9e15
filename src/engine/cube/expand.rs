//! Opening a position for the first time: which moves are in question, and how they look.

use super::evaluation::{advantage, cell_scores};
use super::forcing::Forcing;
use super::node::{Edge, Key, Node, Numbers, Role};
use super::state::{ALL_LINES, State};
use super::symmetry::distinct_moves;
use crate::rules::{Cell, cells_in};

pub(super) fn expand(key: Key, forcing: &mut Forcing) -> Node {
    let state = State::from_sets(key.sets);
    if attack_is_spent(&state, key.mover) {
        return if key.mover == Role::Attacker { Node::Fails } else { Node::Succeeds(None) };
    }
    if let Some(chain) = forcing.glance(&state) {
        return Node::Succeeds(Some(chain.first()));
    }
    let edges = match key.mover {
        Role::Attacker => attacks(&state),
        Role::Defender => defences(&state, forcing),
    };
    if edges.is_empty() { Node::Fails } else { Node::Open(edges) }
}

/// The test of Erdős and Selfridge. Give each line that is open to the attacker a weight that
/// doubles with each of its marks, so that a complete line weighs 16. A defender who always takes
/// the heaviest cell keeps the total from growing, so below 16 no line will ever be completed.
fn attack_is_spent(state: &State, mover: Role) -> bool {
    let (attack, growth) = match mover {
        // One move can at most double the total.
        Role::Attacker => (*state, 2),
        Role::Defender => (state.pass(), 1),
    };
    let open = ALL_LINES & !attack.you.one;
    let weight =
        open.count_ones() + (open & attack.me.one).count_ones() + 2 * attack.twos().count_ones();
    growth * weight < 16
}

/// Turns the logarithm of an estimate into a proof or disproof number.
fn number(logarithm: f32) -> u32 {
    (8.0 * logarithm.min(12.0).exp()) as u32 + 1
}

// The numbers in these two functions are tuned together with the weights of the evaluation.

fn attacks(state: &State) -> Box<[Edge]> {
    let (scores, lead) = (cell_scores(state), advantage(state));
    let threes = state.gaps(state.twos()).0;
    let edge = |cell: Cell| {
        let (promise, is_three) = (scores[cell.number()], f32::from(threes & cell.bit() != 0));
        let proof = number(4.84 - 0.46 * is_three - lead - promise);
        let disproof = number(-1.55 + 0.21 * promise + 1.08 * lead);
        Edge::new(cell, Numbers { proof, disproof })
    };
    cells_in(distinct_moves(state.sets())).map(edge).collect()
}

fn defences(state: &State, forcing: &mut Forcing) -> Box<[Edge]> {
    let (scores, lead) = (cell_scores(&state.pass()), advantage(&state.pass()));
    let threes = state.gaps(state.twos()).0;
    let edge = |cell: Cell| {
        // A defence is as good as the cell would have been for the attacker.
        let (spoiled, is_three) = (scores[cell.number()], f32::from(threes & cell.bit() != 0));
        let proof = number(-0.3 - 0.68 * is_three - 1.2 * lead + 0.34 * spoiled);
        let disproof = number(1.68 + 0.61 * is_three - 0.33 * spoiled);
        Edge::new(cell, Numbers { proof, disproof })
    };
    cells_in(surviving_defences(state, forcing)).map(edge).collect()
}

/// The defender's distinct moves, less those that are seen to lose to a forcing win.
///
/// One chain beats every defence outside its weak spots, so only a handful need a search.
pub(super) fn surviving_defences(state: &State, forcing: &mut Forcing) -> u64 {
    let (moves, attack) = (distinct_moves(state.sets()), state.pass());
    let Some(threat) = forcing.glance(&attack) else { return moves };
    let mut untested = moves & threat.weak_spots(&attack);
    let mut survivors = 0;
    while let Some(cell) = Cell::first_in(untested) {
        untested &= !cell.bit();
        match forcing.glance(&state.play(cell)) {
            // What wins against this mark also wins without it.
            Some(chain) => {
                let spots = chain.weak_spots(&attack);
                (untested, survivors) = (untested & spots, survivors & spots);
            }
            None => survivors |= cell.bit(),
        }
    }
    survivors
}
