//! How `best` decides: a forcing win, the book, a proof, or else the safest strong move.

use std::cmp::{Ordering, Reverse};

use fastrand::Rng;

use super::book;
use super::forcing::ThreatChain;
use super::proof::{ProofResult, ProofRole, ProofStatus};
use super::prover::Prover;
use super::state::SearchPosition;
use super::symmetry::{CanonicalSymmetries, canonical, distinct_moves};
use super::weights::heuristic_scores;
use crate::engine::searchable::{ChosenMove, GameValue, Verdict};
use crate::rules::Cell;

/// What a move is chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchPurpose {
    Play,
    Analysis,
}

pub(super) fn choose(
    state: &SearchPosition,
    prover: &mut Prover,
    rng: &mut Rng,
) -> Option<ChosenMove<Cell>> {
    let mut choice = forced(state, prover)
        .or_else(|| book_move(state))
        .or_else(|| decide(state, prover, SearchPurpose::Play))?;
    if choice.chain.is_empty() {
        let alike = CanonicalSymmetries::of(state.sets()).equivalent_moves(choice.place);
        choice.place = rng.choice(alike.iter().collect::<Vec<Cell>>())?;
    }
    Some(choice)
}

/// The move that needs no thought: the start of the shortest forcing win, or a block.
pub(super) fn forced(state: &SearchPosition, prover: &mut Prover) -> Option<ChosenMove<Cell>> {
    if let Some(chain) = prover.shortest_chain(state) {
        let verdict = Verdict::within(GameValue::Win, chain.plies());
        return Some(ChosenMove { place: chain.first(), verdict, chain: chain.moves().collect() });
    }
    let verdict = if state.blocks().has_several() {
        Verdict::within(GameValue::Loss, 2)
    } else {
        Verdict::UNKNOWN
    };
    Some(ChosenMove::new(state.blocks().first()?, verdict))
}

/// The opening table may know a quicker win. But the book knows every move to the end, so a player
/// who keeps to it wins however little time there is.
fn book_move(state: &SearchPosition) -> Option<ChosenMove<Cell>> {
    let (sets, symmetry) = canonical(state.sets());
    let entry = book::entry_for(sets)?;
    Some(ChosenMove::new(symmetry.undo(entry.cell?), entry.verdict))
}

/// The best move where [`forced`] has none.
pub(super) fn decide(
    state: &SearchPosition,
    prover: &mut Prover,
    purpose: SearchPurpose,
) -> Option<ChosenMove<Cell>> {
    // The part of the time that goes to proving the value, before the rest goes to choosing a move.
    let share = match purpose {
        SearchPurpose::Play => 0.75,
        SearchPurpose::Analysis => 0.9,
    };
    let mut search = ValueSearch::open(state, prover);
    prover.with_share(share, |prover| search.run(prover, u64::MAX));
    if let Some(win) = winning_move(state, &search, prover) {
        return Some(win);
    }
    // Only a player gains from knowing which of the losing moves is the most stubborn.
    let is_brief = purpose == SearchPurpose::Analysis && search.verdict().value == GameValue::Loss;
    let mut choice = safest_move(state, prover, is_brief)?;
    // With a safe move in hand, the rest of the time can go to looking for a win.
    if choice.verdict.value == GameValue::AtLeastTie {
        search.run(prover, u64::MAX);
    }
    choice.verdict = choice.verdict.and(search.verdict().on_any_move());
    winning_move(state, &search, prover).or(Some(choice))
}

fn winning_move(
    state: &SearchPosition,
    search: &ValueSearch,
    prover: &Prover,
) -> Option<ChosenMove<Cell>> {
    Some(ChosenMove::new(prover.successful_move(state, ProofRole::Attacker)?, search.verdict()))
}

/// A move, and how the proof that it loses stands.
struct CandidateMove {
    cell: Cell,
    after: SearchPosition,
    score: f32,
    /// How much it looks like a win that there was no time to prove.
    promise: f32,
    refutation: ProofStatus,
}

impl CandidateMove {
    /// A move that is proven safe comes before any other, and one that is proven to lose comes
    /// last. Between them, a move is good if it looks strong, its win near and its refutation far
    /// off.
    fn merit(&self) -> (GameValue, f32) {
        /// How much the evaluation counts, beside the work left to refute the move.
        const SCORE_WEIGHT: f32 = 0.5;
        /// How much the work left to show that it is safe counts against it.
        const DOUBT: f32 = 0.3;
        match self.refutation {
            ProofStatus::Answered(ProofResult::Held) => (GameValue::AtLeastTie, self.score),
            ProofStatus::Answered(ProofResult::Won { .. }) => (GameValue::Loss, self.score),
            ProofStatus::Open(numbers) => {
                let safety = (numbers.proof as f32).ln() - DOUBT * (numbers.disproof as f32).ln();
                (GameValue::Unknown, SCORE_WEIGHT * self.score + safety + self.promise)
            }
        }
    }
}

/// Tries to refute the moves, giving ever more effort to ever fewer, and picks the one that
/// stands up best.
fn safest_move(
    state: &SearchPosition,
    prover: &mut Prover,
    is_brief: bool,
) -> Option<ChosenMove<Cell>> {
    let (mut candidates, slowest_chain) = candidates(state, prover);
    let mut width = candidates.len();
    let mut nodes = MIN_STEP_NODES;
    loop {
        candidates.sort_by(|a, b| b.merit().partial_cmp(&a.merit()).unwrap_or(Ordering::Equal));
        let Some(leader) = candidates.first() else { break };
        match leader.merit() {
            (GameValue::Loss, _) => break,
            (GameValue::AtLeastTie, _) => {
                let cell = stronger_safe_move(&candidates, prover).unwrap_or(leader.cell);
                return Some(ChosenMove::new(cell, Verdict::of(GameValue::AtLeastTie)));
            }
            _ if prover.is_spent() || is_brief && nodes == MAX_STEP_NODES => {
                return Some(ChosenMove::new(leader.cell, Verdict::UNKNOWN));
            }
            _ => {}
        }
        for candidate in candidates.iter_mut().take(width) {
            if !prover.is_spent() {
                candidate.refutation = prover.advance(&candidate.after, ProofRole::Attacker, nodes);
            }
        }
        width = (width / 2).max(2);
        nodes = (2 * nodes).min(MAX_STEP_NODES);
    }

    // Everything loses, so set the problem that took most work to solve. The opening table's answers
    // take none, so among those the fewest ways to win decide, and then the slowest loss.
    let plies_to_lose = |candidate: &CandidateMove| match candidate.refutation {
        ProofStatus::Answered(ProofResult::Won { last_move }) => {
            Some(usize::from(last_move - state.marks()))
        }
        _ => None,
    };
    let hardness = |candidate: &&CandidateMove| {
        let work = prover.work(&candidate.after, ProofRole::Attacker);
        let ways_to_win = prover.winning_moves(&candidate.after);
        (candidate.after.blocks().is_empty(), work, Reverse(ways_to_win), plies_to_lose(candidate))
    };
    let hardest = candidates.iter().rev().max_by_key(hardness).map(|candidate| candidate.cell);
    let proofs = candidates.iter().filter_map(plies_to_lose);
    let plies = proofs.chain(slowest_chain.map(|(_, chain)| chain.plies() + 1)).max()?;
    let cell = hardest.or(slowest_chain.map(|(cell, _)| cell))?;
    Some(ChosenMove::new(cell, Verdict::within(GameValue::Loss, plies)))
}

/// The first move to be proven safe is often a passive one, so a few that look stronger get a try.
fn stronger_safe_move(by_merit: &[CandidateMove], prover: &mut Prover) -> Option<Cell> {
    const TRIES: usize = 4;
    let (safe, others) = by_merit.split_first()?;
    let stronger = others.iter().filter(|other| other.score > safe.score).take(TRIES);
    for candidate in stronger {
        let refutation = prover.advance(&candidate.after, ProofRole::Attacker, MAX_STEP_NODES);
        if refutation == ProofStatus::Answered(ProofResult::Held) {
            return Some(candidate.cell);
        }
    }
    None
}

/// The moves that allow no forcing win; and of the others, the one that allows only the longest.
fn candidates(
    state: &SearchPosition,
    prover: &mut Prover,
) -> (Vec<CandidateMove>, Option<(Cell, ThreatChain)>) {
    /// A three only puts the question off, and cannot be played again when it is needed.
    const COST_OF_A_THREE: f32 = 3.0;
    let scores = heuristic_scores(state);
    // The table may have forgotten what follows this move, but not that it is safe.
    let safe = prover.successful_move(state, ProofRole::Defender);
    let mut candidates = Vec::new();
    let mut slowest: Option<(Cell, ThreatChain)> = None;
    for cell in (distinct_moves(state.sets()) | safe.into_iter().collect()).iter() {
        let after = state.play(cell);
        if let Some(chain) = prover.shortest_chain(&after) {
            if slowest.is_none_or(|(_, other)| chain.plies() > other.plies()) {
                slowest = Some((cell, chain));
            }
            continue;
        }
        let cost = if after.blocks().is_empty() { 0.0 } else { COST_OF_A_THREE };
        let refutation = if safe == Some(cell) {
            ProofStatus::Answered(ProofResult::Held)
        } else {
            prover.advance(&after, ProofRole::Attacker, 1)
        };
        let promise = promise(&after, prover);
        candidates.push(CandidateMove {
            cell,
            after,
            promise,
            score: scores[cell.number()] - cost,
            refutation,
        });
    }
    (candidates, slowest)
}

/// A win is likely after a move on which its proof has worked long, and has little left to do.
fn promise(after: &SearchPosition, prover: &mut Prover) -> f32 {
    const WEIGHT: f32 = 0.5;
    /// Beyond what an open proof gets, either way.
    const CERTAIN: f32 = 5.0;
    match prover.advance(after, ProofRole::Defender, 1) {
        ProofStatus::Answered(ProofResult::Won { .. }) => CERTAIN,
        ProofStatus::Answered(ProofResult::Held) => -CERTAIN,
        ProofStatus::Open(left) => {
            let done = 1.0 + prover.work(after, ProofRole::Defender) as f32;
            WEIGHT * (done / left.proof as f32).ln()
        }
    }
}

/// The fewest and the most nodes that one goal is given before the other is considered.
const MIN_STEP_NODES: u64 = 16;
const MAX_STEP_NODES: u64 = 4096;

#[derive(Clone, Copy)]
pub(super) struct ValueSearch {
    state: SearchPosition,
    mine: ProofStatus,
    yours: ProofStatus,
    /// The nodes that it has been given so far.
    spent: u64,
}

impl ValueSearch {
    pub(super) fn open(state: &SearchPosition, prover: &mut Prover) -> ValueSearch {
        let mine = prover.advance(state, ProofRole::Attacker, 1);
        let yours = prover.advance(state, ProofRole::Defender, 1);
        ValueSearch { state: *state, mine, yours, spent: 0 }
    }

    /// Spares the work of finding out again that a side cannot win.
    pub(super) fn take_as_proven(&mut self, value: GameValue) {
        if value.at_most() < GameValue::Win {
            self.mine = ProofStatus::Answered(ProofResult::Held);
        }
        if value.at_least() > GameValue::Loss {
            self.yours = ProofStatus::Answered(ProofResult::Held);
        }
    }

    /// For the side to move. It is a tie only when neither side wins.
    pub(super) fn verdict(&self) -> Verdict {
        const HELD: ProofStatus = ProofStatus::Answered(ProofResult::Held);
        let until = |last_move: u8| usize::from(last_move - self.state.marks());
        match (self.mine, self.yours) {
            (ProofStatus::Answered(ProofResult::Won { last_move }), _) => {
                Verdict::within(GameValue::Win, until(last_move))
            }
            (_, ProofStatus::Answered(ProofResult::Won { last_move })) => {
                Verdict::within(GameValue::Loss, until(last_move))
            }
            (HELD, HELD) => Verdict::of(GameValue::Tie),
            (HELD, _) => Verdict::of(GameValue::AtMostTie),
            (_, HELD) => Verdict::of(GameValue::AtLeastTie),
            _ => Verdict::UNKNOWN,
        }
    }

    /// Works until the value is proven, `nodes` are spent in all, or the budget runs out.
    pub(super) fn run(&mut self, prover: &mut Prover, nodes: u64) -> Verdict {
        while !self.verdict().is_proven() && self.spent < nodes && !prover.is_spent() {
            self.step(prover);
        }
        self.verdict()
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// The work so far, and a guess at the work that is left. The cheapest is the one to go on
    /// with.
    pub(super) fn cost(&self) -> u64 {
        self.spent + u64::from(work_to_prove(self.mine).min(work_to_prove(self.yours)))
    }

    /// Works for a while on whichever proof looks nearer.
    pub(super) fn step(&mut self, prover: &mut Prover) {
        let turn = (self.spent / 2).clamp(MIN_STEP_NODES, MAX_STEP_NODES);
        self.spent += turn;
        if work_to_prove(self.mine) <= work_to_prove(self.yours) {
            self.mine = prover.advance(&self.state, ProofRole::Attacker, turn);
        } else {
            self.yours = prover.advance(&self.state, ProofRole::Defender, turn);
        }
    }
}

fn work_to_prove(status: ProofStatus) -> u32 {
    match status {
        ProofStatus::Open(numbers) => numbers.proof,
        ProofStatus::Answered(_) => u32::MAX,
    }
}
