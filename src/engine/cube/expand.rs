//! Opening a position for the first time: whether it can be answered at once, and if not, which
//! moves are in question.

use super::blocking::Blocking;
use super::estimate::Judge;
use super::glance::glance;
use super::node::Node;
use super::question::{Answer, Question, Role};
use super::state::State;
use crate::rules::CellSet;

pub(super) fn expand(question: &Question, blocking: &mut Blocking, judge: &Judge) -> Node {
    let state = &question.state;
    let mover = question.key.mover;
    let succeeds = |answer, cell| Node::Answered {
        answer,
        cell: Some(question.orientation.to_canonical().apply(cell)),
    };
    if let Some(chain) = glance(state) {
        let answer = match mover {
            Role::Attacker => Answer::Won { last_move: chain.last_move(state) },
            Role::Defender => Answer::Held,
        };
        return succeeds(answer, chain.first());
    }
    // A cell on fewer than two live lines is no better than some other cell.
    let live = state.open_lines() | state.pass().open_lines();
    let moves = question.orientation.distinct(live.useful_cells(state.empty()));
    match mover {
        Role::Attacker if blocking.stops(state) => Node::new(Vec::new(), Answer::Held),
        Role::Attacker => {
            // The defender could be kept to a free three too. But then a proof of a win would hold
            // no answer to the moves that real defenders make.
            let free_three = live.free_three(state.twos(), state.empty());
            Node::new(judge.edges(question, free_three.map_or(moves, CellSet::of)), Answer::Held)
        }
        Role::Defender if state.empty().is_empty() => Node::new(Vec::new(), Answer::Held),
        Role::Defender => {
            if let Some(hold) = blocking.defence(state) {
                return succeeds(Answer::Held, hold.first_move);
            }
            let defences = Defences::among(moves, state);
            let fallback = Answer::Won { last_move: defences.others_lose_by };
            Node::new(judge.edges(question, defences.left), fallback)
        }
    }
}

/// The defender's moves, less those that are seen to lose to a forcing win.
pub(super) struct Defences {
    pub(super) left: CellSet,
    /// The number of the move that ends the longest of those wins.
    pub(super) others_lose_by: u8,
}

impl Defences {
    /// One chain beats every defence outside its weak spots, so only a handful need a search.
    pub(super) fn among(moves: CellSet, state: &State) -> Defences {
        let attack = state.pass();
        let Some(threat) = glance(&attack) else {
            return Defences { left: moves, others_lose_by: 0 };
        };
        let mut untested = moves & threat.weak_spots(&attack);
        let mut left = CellSet::NONE;
        let mut longest = threat.plies();
        while let Some(cell) = untested.first() {
            untested = untested.without(cell);
            match glance(&state.play(cell)) {
                // What wins against this mark also wins without it.
                Some(chain) => {
                    let spots = chain.weak_spots(&attack);
                    untested &= spots;
                    left &= spots;
                    longest = longest.max(chain.plies());
                }
                None => left = left.with(cell),
            }
        }
        Defences { left, others_lose_by: state.marks() + 1 + longest as u8 }
    }
}
