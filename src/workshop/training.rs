//! The positions that the weights are tuned on. They come from games played here, so none is taken
//! from a set that the engine is measured on.

use fastrand::Rng;

use crate::engine::cube::{Memory, TUNED, nodes_to_prove};
use crate::engine::{Budget, Searchable};
use crate::players::Level;
use crate::rules::{Cube, Position};

/// A game starts with this many random moves.
const OPENING_MOVES: std::ops::RangeInclusive<usize> = 2..=6;
const NODES_A_MOVE: u64 = 600;
/// Half of the positions have early numbers of marks, and are mostly wins. Most of the rest are
/// ties. With fewer marks there are so few positions that every set has the same ones.
const STAGES: [std::ops::Range<usize>; 2] = [5..14, 14..44];
/// A position is too easy to learn from if it takes less than this part of the limit.
const EASIEST: u64 = 30;

/// `count` positions that each take up to `nodes` to prove.
pub(super) fn positions(count: usize, nodes: u64, seed: u64) -> Vec<Cube> {
    let mut rng = Rng::with_seed(seed);
    let mut found = [Vec::new(), Vec::new()];
    while found.iter().any(|of_stage| of_stage.len() < count / 2) {
        for (marks, position) in game(&mut rng).into_iter().enumerate() {
            let Some(stage) = STAGES.iter().position(|stage| stage.contains(&marks)) else {
                continue;
            };
            // An analysis values every move, not just those that are played.
            let position = if rng.bool() { after_any_move(position, &mut rng) } else { position };
            if found[stage].len() < count / 2
                && (nodes / EASIEST..nodes).contains(&nodes_to_prove(&position, &TUNED, nodes))
            {
                found[stage].push(position);
            }
        }
    }
    found.concat()
}

/// The positions of one game, of `hard` or `best` against itself.
fn game(rng: &mut Rng) -> Vec<Cube> {
    let level = if rng.bool() { Level::Hard } else { Level::Best };
    let opening = rng.usize(OPENING_MOVES);
    let memory = Memory::default();
    let budget = Budget::unlimited().capped(NODES_A_MOVE);
    let mut positions = Vec::new();
    let mut position = Cube::default();
    while position.outcome().is_none() {
        positions.push(position);
        position = if positions.len() <= opening {
            after_any_move(position, rng)
        } else {
            let choice = position.choose(level, &memory, &budget, rng);
            let Some(next) = choice.and_then(|choice| position.after(choice.place).ok()) else {
                break;
            };
            next
        };
    }
    positions
}

fn after_any_move(position: Cube, rng: &mut Rng) -> Cube {
    let successors: Vec<_> = position.successors().collect();
    rng.choice(successors).map_or(position, |(_, next)| next)
}
