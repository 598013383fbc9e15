//! Why a move does not meet the task, and the reply that shows it.

use super::puzzle::{Puzzle, Task, length_by, own_moves};
use crate::engine::{Budget, Searchable, Value, threats};
use crate::rules::{Player, Position};

/// The search for a proof that a move wins all the same. It takes a few hundredths of a second.
const NODES: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The opponent now has a forcing win of this many moves.
    Loses {
        moves: usize,
    },
    /// A line could have been finished.
    NotFinished,
    /// It starts a forcing win, but one that takes `moves` from here, where `enough` would do.
    Slower {
        moves: usize,
        enough: usize,
    },
    /// It makes a threat, but after the block there is no forcing win.
    ChainEnds,
    NoThreat,
}

#[derive(Clone, Debug)]
pub(crate) struct Miss<M> {
    pub(crate) reason: Reason,
    /// What is proven about the move. If it wins all the same, it is no mistake.
    pub(crate) value: Value,
    pub(super) reply: Option<M>,
    /// The rest of the opponent's forcing win, after the reply.
    pub(crate) chain: Vec<M>,
    /// The places on the lines that explain it.
    pub(crate) lit: Vec<M>,
}

/// `place` does not meet the task of `puzzle`, and leads to `after`.
pub(super) fn explain<P: Searchable>(
    puzzle: &Puzzle<P>,
    place: P::Move,
    after: &P,
) -> Miss<P::Move> {
    let me = puzzle.position.to_move();
    if let Some(chain) = after.forcing_win(me.opponent()) {
        let reason = Reason::Loses { moves: own_moves(&chain) };
        let replied = after.after(chain[0]).unwrap_or(*after);
        let lit = places_on_lines(&replied, me.opponent(), 1);
        let reply = Some(chain[0]);
        // Two lit lines explain a fork better than numbers do.
        let chain = if own_moves(&chain) > 2 { chain[1..].to_vec() } else { Vec::new() };
        return Miss { reason, value: Value::Loss, reply, chain, lit };
    }

    let analysis = after.evaluate(&P::Memory::default(), &Budget::unlimited().capped(NODES));
    let length = length_by(&puzzle.position, place);
    let value = match &analysis {
        _ if length.is_some() => Value::Win,
        Some(found) => found.verdict.value.for_opponent(),
        None => Value::Tie,
    };
    let block = threats(after, me).first().map(|&(block, _)| block);
    let reply = block.or(analysis.and_then(|found| found.best.first().copied()));
    let reason = match (puzzle.task, length) {
        (Task::Win { moves: 1 }, _) => Reason::NotFinished,
        (Task::Win { moves: enough }, Some(moves)) => Reason::Slower { moves, enough },
        _ if block.is_some() => Reason::ChainEnds,
        _ => Reason::NoThreat,
    };
    // The line that gets blocked, or else the lines on which a threat could have been made.
    let lit = places_on_lines(after, me, 1);
    let lit = if lit.is_empty() { places_on_lines(&puzzle.position, me, 2) } else { lit };
    Miss { reason, value, reply, chain: Vec::new(), lit }
}

/// The places on the open lines where `player` lacks this many marks.
fn places_on_lines<P: Position>(position: &P, player: Player, missing: usize) -> Vec<P::Move> {
    position.open_lines(player, missing).flat_map(P::places_on).collect()
}
