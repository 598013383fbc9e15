//! A quick look for a forcing win, which a proof takes several times at every position.
//!
//! Unlike `forcing.rs` it may miss one, so finding none proves nothing. In return it is far quicker
//! where there is none: it makes only threes that open something new, and in only one order.

use super::chain::Chain;
use super::lines::{Cover, LineSet};
use super::state::State;
use crate::rules::CellSet;

/// The most positions that one glance opens.
const NODES: u32 = 400;

/// A forcing win for the side to move that is found with little work.
pub(super) fn glance(state: &State) -> Option<Chain> {
    if let Some(win) = state.wins().first() {
        return Some(Chain::winning_at(win));
    }
    let mut search = Glance { chain: Chain::default(), nodes_left: NODES };
    search.attack(state, state.gaps(state.twos()), CellSet::NONE).then_some(search.chain)
}

struct Glance {
    chain: Chain,
    nodes_left: u32,
}

impl Glance {
    /// Whether a chain was found. `threes` holds the gaps of the attacker's twos. Those in `tried`
    /// came to nothing earlier in this chain, and are guessed to do no better now.
    fn attack(&mut self, state: &State, threes: Cover, mut tried: CellSet) -> bool {
        let allowed = state.moves_that_survive();
        if let Some(fork) = (threes.twice & allowed).first() {
            self.chain = Chain::forking_at(fork, state.play(fork).blocks());
            return true;
        }
        let is_forced = !allowed.has_several();
        let mut untried = threes.once & if is_forced { allowed } else { !tried };
        if untried.is_empty() || self.nodes_left == 0 {
            return false;
        }
        self.nodes_left -= 1;

        let mut groups = by_promise(state, threes.once, untried);
        if is_forced {
            groups[0] = untried;
        }
        for group in groups {
            for three in (group & untried).iter() {
                let Some(block) = state.block_for(three) else { continue };
                let after = state.play(three).play(block);
                let new_gaps = after.gaps(state.singles() & LineSet::through(three)).once;
                let old_gaps = threes.once & after.empty();
                // If no twos crossed before, only the new ones can make a fork.
                let next = if threes.twice.is_empty() {
                    Cover { once: old_gaps | new_gaps, twice: old_gaps & new_gaps }
                } else {
                    after.gaps(after.twos())
                };
                if self.attack(&after, next, tried & !new_gaps) {
                    self.chain.prepend(three, block);
                    return true;
                }
                tried = tried.with(three);
            }
            untried &= !group;
        }
        false
    }
}

/// Of the `untried` threes: those that prepare a fork, those that make a new two, and those that
/// make one together with another three. The rest open nothing.
fn by_promise(state: &State, threes: CellSet, untried: CellSet) -> [CellSet; 3] {
    let (_, on_two) = LineSet::crossed_by(threes);
    let kinds = [on_two & state.singles(), state.singles(), on_two & state.untouched()];
    let mut groups = [CellSet::NONE; 3];
    for three in untried.iter() {
        for (group, lines) in groups.iter_mut().zip(kinds) {
            let is_on_one = !(lines & LineSet::through(three)).is_empty();
            *group |= if is_on_one { CellSet::of(three) } else { CellSet::NONE };
        }
    }
    groups
}
