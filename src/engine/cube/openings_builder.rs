//! Makes the opening table. The positions with four marks are proven one by one, and the rest
//! follow from those by minimax.

use std::io;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::best::ValueSearch;
use super::openings::{MAX_MARKS, OpeningEntry, POSITIONS, successors};
use super::proof::{ProofResult, ProofRole, ProofStatus};
use super::prover::{ProofContext, Prover};
use super::state::{SearchPosition, marks_in};
use super::table::TranspositionTable;
use crate::engine::budget::Budget;
use crate::engine::searchable::{GameValue, Verdict};

const MEMORY_BYTES: usize = 8 << 30;
/// A try at a win that is longer than this would take too much time.
const MAX_TRY_PLIES: u8 = 37;

/// Proves the positions with four marks that `file` still lacks, and works out those with
/// fewer. `save` is given the file and the count still to do after each, so no work is lost if the
/// program is stopped.
pub(crate) fn build(
    mut file: Vec<u8>,
    save: impl Fn(&[u8], usize) -> io::Result<()> + Sync,
) -> io::Result<()> {
    if file.is_empty() {
        file = vec![0; 2 * POSITIONS.len()];
    } else if file.len() != 2 * POSITIONS.len() {
        return Err(io::Error::other("this file is not an opening table: its length is wrong"));
    }
    let is_missing = |&index: &usize| {
        marks_in(POSITIONS[index]) == MAX_MARKS && OpeningEntry::read(&file, index).is_none()
    };
    let missing: Vec<usize> = (0..POSITIONS.len()).filter(is_missing).collect();
    // Positions that differ in one mark share much of their proofs.
    let table = TranspositionTable::with_limit(MEMORY_BYTES);
    let shared = Mutex::new((file, missing.len()));
    missing.into_iter().par_bridge().try_for_each(|index| {
        let entry = prove(&SearchPosition::from_sets(POSITIONS[index]), &table);
        let (file, left) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
        entry.write(file, index);
        *left -= 1;
        save(file, *left)
    })?;

    let (mut file, _) = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
    for index in (0..POSITIONS.len()).rev().filter(|&index| marks_in(POSITIONS[index]) < MAX_MARKS)
    {
        best_of_moves(&file, index).write(&mut file, index);
    }
    save(&file, 0)
}

fn prove(state: &SearchPosition, table: &TranspositionTable) -> OpeningEntry {
    let prover = &mut Prover::new(table, &Budget::unlimited());
    let verdict = ValueSearch::open(state, prover).run(prover, u64::MAX);
    let role =
        if verdict.value == GameValue::Win { ProofRole::Attacker } else { ProofRole::Defender };
    let first = OpeningEntry { verdict, cell: prover.successful_move(state, role) };
    let Some(plies) = verdict.plies else { return first };

    // The first proof that is found is often of a win twice as long as need be. So shorter ones are
    // tried by iterative deepening, with twice the work for each further move of the winner's.
    let shorter = (1..plies.min(MAX_TRY_PLIES + 1)).filter(|shorter| shorter % 2 == plies % 2);
    let mut proofs = shorter.filter_map(|plies| prove_within(state, plies, 1 << (plies / 2)));
    proofs.next().unwrap_or(first)
}

/// Proves from nothing that the game is won within this many moves: by the side to move if the number
/// is odd, and otherwise by its opponent.
fn prove_within(state: &SearchPosition, plies: u8, nodes: u64) -> Option<OpeningEntry> {
    let (value, role) = if plies % 2 == 1 {
        (GameValue::Win, ProofRole::Attacker)
    } else {
        (GameValue::Loss, ProofRole::Defender)
    };
    let table = TranspositionTable::default();
    let context = ProofContext { win_by: state.marks() + plies, ..ProofContext::new(&table) };
    let prover = &mut Prover::with_context(context, &Budget::unlimited());
    let ProofStatus::Answered(ProofResult::Won { last_move }) = prover.advance(state, role, nodes)
    else {
        return None;
    };
    let verdict = Verdict::within(value, usize::from(last_move - state.marks()));
    Some(OpeningEntry { verdict, cell: prover.successful_move(state, role) })
}

/// The quickest win, else a tie, else the slowest loss.
fn best_of_moves(file: &[u8], index: usize) -> OpeningEntry {
    let moves = successors(POSITIONS[index]).map(|(cell, after)| {
        let entry =
            POSITIONS.get_index_of(&after).and_then(|index| OpeningEntry::read(file, index));
        let entry = entry.expect("the positions with more marks are proven first");
        (cell, entry.verdict.one_move_earlier())
    });
    let best = moves.max_by_key(|&(_, verdict)| (verdict.rank(), verdict.plies));
    let (cell, verdict) = best.expect("there are empty cells");
    OpeningEntry { verdict, cell: (verdict.value != GameValue::Loss).then_some(cell) }
}
