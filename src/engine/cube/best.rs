//! How `best` decides: a forcing win, the book, a proof, or else the safest strong move.

use fastrand::Rng;

use super::book;
use super::chain::Chain;
use super::evaluation::cell_scores;
use super::node::{Numbers, Role};
use super::prover::Prover;
use super::state::{State, has_several};
use super::symmetry::{distinct_moves, equivalent_moves};
use crate::engine::{Choice, Value, Verdict};
use crate::rules::{Cell, cells_in};

/// The part of the time that goes to proving the value, before the rest goes to choosing a move.
pub(super) const PROVING_SHARE: f32 = 0.6;
/// The fewest and the most nodes that one goal is given before the other is considered.
const SHORTEST_TURN: u64 = 32;
const LONGEST_TURN: u64 = 4096;

pub(super) fn choose(state: &State, prover: &mut Prover, rng: &mut Rng) -> Option<Choice<Cell>> {
    let mut choice = forced(state, prover).or_else(|| decide(state, prover, PROVING_SHARE))?;
    if choice.chain.is_empty() {
        let alike: Vec<Cell> = cells_in(equivalent_moves(state.sets(), choice.place)).collect();
        choice.place = rng.choice(alike)?;
    }
    Some(choice)
}

/// The move that needs no thought: the start of the shortest forcing win, or a block.
pub(super) fn forced(state: &State, prover: &mut Prover) -> Option<Choice<Cell>> {
    if let Some(chain) = prover.shortest_chain(state) {
        let verdict = Verdict::within(Value::Win, chain.plies());
        return Some(Choice { place: chain.first(), verdict, chain: chain.moves().collect() });
    }
    let verdict = if has_several(state.blocks()) {
        Verdict::within(Value::Loss, 2)
    } else {
        Verdict::UNKNOWN
    };
    Some(Choice::new(Cell::first_in(state.blocks())?, verdict))
}

/// The best move where [`forced`] has none. `share` of the budget goes to proving the value.
pub(super) fn decide(state: &State, prover: &mut Prover, share: f32) -> Option<Choice<Cell>> {
    let won = |cell| Choice::new(cell, Verdict::of(Value::Win));
    if let Some(cell) = book::look_up(state).filter(|_| prover.uses_book()) {
        return Some(won(cell));
    }
    let value = prover.with_share(share, |prover| prove_value(state, prover, u64::MAX));
    match prover.successful_move(state, Role::Attacker) {
        Some(cell) => Some(won(cell)),
        None => safest_move(state, prover, value),
    }
}

/// Works on "I win" and "you win", always on the one that looks nearer, for about `nodes` nodes.
/// It is a tie only when both are disproven.
pub(super) fn prove_value(state: &State, prover: &mut Prover, nodes: u64) -> Value {
    let mut mine = prover.advance(state, Role::Attacker, 1);
    let mut yours = prover.advance(state, Role::Defender, 1);
    let mut spent = 0;
    loop {
        match (mine, yours) {
            (Numbers::PROVEN, _) => return Value::Win,
            (_, Numbers::PROVEN) => return Value::Loss,
            (Numbers::DISPROVEN, Numbers::DISPROVEN) => return Value::Tie,
            _ if spent >= nodes || prover.is_spent() => return Value::Unknown,
            _ => {}
        }
        let turn = (spent / 2).clamp(SHORTEST_TURN, LONGEST_TURN);
        spent += turn;
        if mine.proof <= yours.proof {
            mine = prover.advance(state, Role::Attacker, turn);
        } else {
            yours = prover.advance(state, Role::Defender, turn);
        }
    }
}

/// A move, and how the proof that it loses stands.
struct Candidate {
    cell: Cell,
    after: State,
    looks: f32,
    refutation: Numbers,
}

impl Candidate {
    /// A move is good if it looks strong and its refutation looks far off.
    fn merit(&self) -> f32 {
        /// How much the evaluation counts, beside the work left to refute the move.
        const LOOKS: f32 = 0.5;
        /// How much the work left to show that it is safe counts against it.
        const DOUBT: f32 = 0.3;
        let Numbers { proof, disproof } = self.refutation;
        match self.refutation {
            Numbers::PROVEN => f32::NEG_INFINITY,
            Numbers::DISPROVEN => self.looks + 1000.0,
            _ => LOOKS * self.looks + (proof as f32).ln() - DOUBT * (disproof as f32).ln(),
        }
    }
}

/// Tries to refute the moves, giving ever more effort to ever fewer, and picks the one that
/// stands up best. `value` is what is already proven about the position.
fn safest_move(state: &State, prover: &mut Prover, value: Value) -> Option<Choice<Cell>> {
    /// A three only puts the question off, and cannot be played again when it is needed.
    const COST_OF_A_THREE: f32 = 3.0;
    let scores = cell_scores(state);
    let mut candidates = Vec::new();
    let mut slowest_loss: Option<(Cell, Chain)> = None;
    for cell in cells_in(distinct_moves(state.sets())) {
        let after = state.play(cell);
        if let Some(chain) = prover.shortest_chain(&after) {
            slowest_loss =
                slowest_loss.filter(|(_, c)| c.plies() >= chain.plies()).or(Some((cell, chain)));
            continue;
        }
        let looks = scores[cell.number()] - if after.blocks() == 0 { 0.0 } else { COST_OF_A_THREE };
        candidates.push(Candidate {
            cell,
            after,
            looks,
            refutation: prover.advance(&after, Role::Attacker, 1),
        });
    }
    if candidates.is_empty() {
        let (cell, chain) = slowest_loss?;
        return Some(Choice::new(cell, Verdict::within(Value::Loss, chain.plies() + 1)));
    }

    let (mut width, mut nodes) = (candidates.len(), SHORTEST_TURN);
    loop {
        candidates.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
        if candidates[0].refutation.is_solved() || prover.is_spent() {
            break;
        }
        for candidate in candidates.iter_mut().take(width) {
            if !prover.is_spent() {
                candidate.refutation = prover.advance(&candidate.after, Role::Attacker, nodes);
            }
        }
        (width, nodes) = ((width / 2).max(2), (2 * nodes).min(LONGEST_TURN));
    }
    let (chosen, value) = match candidates[0].refutation {
        // Everything loses, so set the problem that took most work to solve.
        Numbers::PROVEN => {
            let hardness =
                |c: &Candidate| (c.after.blocks() == 0, prover.work(&c.after, Role::Attacker));
            let by_hardness = |a: &&Candidate, b: &&Candidate| {
                hardness(a).cmp(&hardness(b)).then(a.looks.total_cmp(&b.looks))
            };
            (candidates.iter().max_by(by_hardness)?, Value::Loss)
        }
        Numbers::DISPROVEN => (&candidates[0], value),
        _ => (&candidates[0], if value == Value::Loss { value } else { Value::Unknown }),
    };
    Some(Choice::new(chosen.cell, Verdict::of(value)))
}
