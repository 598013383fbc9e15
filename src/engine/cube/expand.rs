//! Expanding a node: whether its position can be answered at once, and if not, which moves are left
//! and how much work each is guessed to need. Guesses order a search, and never decide a value.

use super::forcing::quick_threat_search;
use super::pairing::BlockingSearch;
use super::proof::{ProofMove, ProofNode, ProofNumbers, ProofPosition, ProofResult, ProofRole};
use super::state::{FINAL_MOVE, LineSet, SearchPosition};
use super::weights::{EstimateWeights, RoleWeights, scores};
use crate::rules::{Cell, CellSet};

/// The attacker has to win by the move numbered `win_by`.
pub(super) fn expand(
    position: &ProofPosition,
    blocking: &mut BlockingSearch,
    estimator: &MoveEstimator,
    win_by: u8,
) -> ProofNode {
    let state = &position.state;
    let mover = position.key.mover;
    let succeeds = |answer, cell| ProofNode::Answered {
        answer,
        cell: Some(position.orientation.to_canonical().apply(cell)),
    };
    let (i_win_by, you_win_by) = match mover {
        ProofRole::Attacker => (win_by, FINAL_MOVE),
        ProofRole::Defender => (FINAL_MOVE, win_by),
    };
    if let Some(chain) = quick_threat_search(state, i_win_by) {
        let answer = match mover {
            ProofRole::Attacker => ProofResult::Won { last_move: chain.last_move(state) },
            ProofRole::Defender => ProofResult::Held,
        };
        return succeeds(answer, chain.first());
    }
    // A cell on fewer than two live lines is no better than some other cell.
    let live = state.open_lines() | state.pass().open_lines();
    let moves = position.orientation.distinct(live.useful_cells(state.empty()));
    let (moves, fallback) = match mover {
        // With no fork, a win takes at least five more plies.
        ProofRole::Attacker if state.marks() + 5 > win_by || blocking.stops(state) => {
            return ProofNode::new(Vec::new(), ProofResult::Held);
        }
        ProofRole::Attacker => {
            // The defender could be kept to a free three too. But then a proof of a win would hold
            // no answer to the moves that real defenders make.
            let free_three = live.free_three(state.twos(), state.empty());
            // Most proofs of a tie are made of the defender's own threats.
            let defences =
                RemainingDefences::among(free_three.map_or(moves, CellSet::of), state, you_win_by);
            (defences.left, ProofResult::Held)
        }
        ProofRole::Defender if state.empty().is_empty() => {
            return ProofNode::new(Vec::new(), ProofResult::Held);
        }
        ProofRole::Defender => {
            if let Some(hold) = blocking.defence(state) {
                return succeeds(ProofResult::Held, hold.first_move);
            }
            let defences = RemainingDefences::among(moves, state, you_win_by);
            (defences.left, ProofResult::Won { last_move: defences.others_lose_by })
        }
    };
    ProofNode::new(estimator.edges(position, moves), fallback)
}

/// The moves of the side to move, less those that are seen to lose to a forcing win.
pub(super) struct RemainingDefences {
    pub(super) left: CellSet,
    /// The number of the move that ends the longest of those wins.
    pub(super) others_lose_by: u8,
}

impl RemainingDefences {
    /// One chain beats every defence outside its weak spots, so only a handful need a search.
    pub(super) fn among(moves: CellSet, state: &SearchPosition, win_by: u8) -> RemainingDefences {
        let attack = state.pass();
        let Some(threat) = quick_threat_search(&attack, win_by - 1) else {
            return RemainingDefences { left: moves, others_lose_by: 0 };
        };
        let mut untested = moves & threat.weak_spots(&attack);
        let mut left = CellSet::NONE;
        let mut longest = threat.plies();
        while let Some(cell) = untested.first() {
            untested = untested.without(cell);
            match quick_threat_search(&state.play(cell), win_by) {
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
        RemainingDefences { left, others_lose_by: state.marks() + 1 + longest as u8 }
    }
}

// Each feature is measured from its usual size, so that its weight can be tuned apart from `base`.
const USUAL_EMPTY: f32 = 44.0;
const USUAL_CHOICES: f32 = 16.0;
const USUAL_SHORTFALL: f32 = 32.0;
/// Some empty cells are on no open line, so a pairing is further off than the counts say.
const IDLE_CELLS: usize = 8;

/// What the moves of a new node are judged by.
pub(super) struct MoveEstimator<'a> {
    pub(super) weights: &'a RoleWeights,
    pub(super) ordering: &'a MoveOrdering,
    /// The move that the opponent has just made.
    pub(super) against: Option<Cell>,
}

impl MoveEstimator<'_> {
    pub(super) fn edges(&self, position: &ProofPosition, moves: CellSet) -> Vec<ProofMove> {
        let state = &position.state;
        let mover = position.key.mover;
        let attack = if mover == ProofRole::Attacker { *state } else { state.pass() };
        let empty = state.empty().len();
        let shortfall = (2 * attack.open_lines().len() + IDLE_CELLS).saturating_sub(empty);
        let shortfall = ((1 + shortfall) as f32 / USUAL_SHORTFALL).ln();
        let choices = (moves.len() as f32 / USUAL_CHOICES).ln();
        let killer = self.ordering.killer(state.marks());
        let reply = self.ordering.reply(self.against);
        let all_but_lines = |weights: &EstimateWeights, cell: Cell| {
            weights.base
                + weights.empty * (empty as f32 - USUAL_EMPTY)
                + weights.choices * choices
                + weights.shortfall * shortfall
                + weights.killer * f32::from(killer == Some(cell))
                + weights.reply * f32::from(reply == Some(cell))
                + weights.history * self.ordering.history(cell)
        };

        let RoleWeights { proof, disproof, .. } = self.weights;
        let of_lines = scores(state, [&proof.lines, &disproof.lines], LineSet::meeting(moves));
        let symmetry = position.orientation.to_canonical();
        let mut edges = Vec::with_capacity(moves.len());
        for cell in moves.iter() {
            let [for_proof, for_disproof] = of_lines[cell.number()];
            let numbers = ProofNumbers {
                proof: number(for_proof + all_but_lines(proof, cell)),
                disproof: number(for_disproof + all_but_lines(disproof, cell)),
            };
            edges.push(ProofMove::new(symmetry.apply(cell), numbers, mover));
        }
        edges
    }
}

/// Turns the logarithm of an estimate into a proof or disproof number.
fn number(logarithm: f32) -> u32 {
    /// Whole numbers are too coarse for small estimates, so a node counts as this many.
    const ONE_NODE: f32 = 8.0;
    const MAX_LOGARITHM: f32 = 12.0;
    (ONE_NODE * logarithm.min(MAX_LOGARITHM).exp()) as u32 + 1
}

/// The part of a history score that each new success replaces.
const HISTORY_DECAY: f32 = 0.03;

/// The successes of one side of a proof.
#[derive(Clone)]
pub(super) struct MoveOrdering {
    /// By the number of marks on the board.
    killers: [Option<Cell>; 64],
    /// By the cell that the opponent had just played.
    replies: [Option<Cell>; 64],
    /// By cell: from 0, up to 1 if every recent success was there.
    history: [f32; 64],
}

impl Default for MoveOrdering {
    fn default() -> MoveOrdering {
        MoveOrdering { killers: [None; 64], replies: [None; 64], history: [0.0; 64] }
    }
}

impl MoveOrdering {
    pub(super) fn note(&mut self, marks: u8, against: Option<Cell>, success: Cell) {
        self.killers[usize::from(marks)] = Some(success);
        if let Some(against) = against {
            self.replies[against.number()] = Some(success);
        }
        for history in &mut self.history {
            // The floor keeps the numbers from growing so tiny that the processor slows down.
            *history = (*history * (1.0 - HISTORY_DECAY)).max(f32::EPSILON);
        }
        self.history[success.number()] += HISTORY_DECAY;
    }

    pub(super) fn killer(&self, marks: u8) -> Option<Cell> {
        self.killers[usize::from(marks)]
    }

    pub(super) fn reply(&self, against: Option<Cell>) -> Option<Cell> {
        self.replies[against?.number()]
    }

    pub(super) fn history(&self, cell: Cell) -> f32 {
        self.history[cell.number()].sqrt()
    }
}
