//! The first guess at the work that each move leaves. Guesses set the order of a search, and never
//! decide a value.

use super::evaluation::scores;
use super::lines::LineSet;
use super::node::Edge;
use super::question::{Numbers, Question, Role};
use super::recall::Recall;
use super::weights::{Estimate, ForRole};
use crate::rules::{Cell, CellSet};

// Each feature is measured from its usual size, so that its weight can be tuned apart from `base`.
const USUAL_EMPTY: f32 = 44.0;
const USUAL_CHOICES: f32 = 16.0;
const USUAL_SHORTFALL: f32 = 32.0;
/// Some empty cells are on no open line, so a pairing is further off than the counts say.
const IDLE_CELLS: usize = 8;

/// What the moves of a new node are judged by.
pub(super) struct Judge<'a> {
    pub(super) weights: &'a ForRole,
    pub(super) recall: &'a Recall,
    /// The move that the opponent has just made.
    pub(super) against: Option<Cell>,
}

impl Judge<'_> {
    pub(super) fn edges(&self, question: &Question, moves: CellSet) -> Vec<Edge> {
        let state = &question.state;
        let mover = question.key.mover;
        let attack = if mover == Role::Attacker { *state } else { state.pass() };
        let empty = state.empty().len();
        let shortfall = (2 * attack.open_lines().len() + IDLE_CELLS).saturating_sub(empty);
        let shortfall = ((1 + shortfall) as f32 / USUAL_SHORTFALL).ln();
        let choices = (moves.len() as f32 / USUAL_CHOICES).ln();
        let killer = self.recall.killer(state.marks());
        let reply = self.recall.reply(self.against);
        let all_but_lines = |weights: &Estimate, cell: Cell| {
            weights.base
                + weights.empty * (empty as f32 - USUAL_EMPTY)
                + weights.choices * choices
                + weights.shortfall * shortfall
                + weights.killer * f32::from(killer == Some(cell))
                + weights.reply * f32::from(reply == Some(cell))
                + weights.habit * self.recall.habit(cell)
        };

        let ForRole { proof, disproof, .. } = self.weights;
        let of_lines = scores(state, [&proof.lines, &disproof.lines], LineSet::meeting(moves));
        let symmetry = question.orientation.to_canonical();
        let mut edges = Vec::with_capacity(moves.len());
        for cell in moves.iter() {
            let [for_proof, for_disproof] = of_lines[cell.number()];
            let numbers = Numbers {
                proof: number(for_proof + all_but_lines(proof, cell)),
                disproof: number(for_disproof + all_but_lines(disproof, cell)),
            };
            edges.push(Edge::new(symmetry.apply(cell), numbers, mover));
        }
        edges
    }
}

/// Turns the logarithm of an estimate into a proof or disproof number.
fn number(logarithm: f32) -> u32 {
    /// Whole numbers are too coarse for small estimates, so a node counts as this many.
    const ONE_NODE: f32 = 8.0;
    const LARGEST_LOGARITHM: f32 = 12.0;
    (ONE_NODE * logarithm.min(LARGEST_LOGARITHM).exp()) as u32 + 1
}
