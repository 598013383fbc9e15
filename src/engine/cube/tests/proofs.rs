//! The prover's wins, losses and ties, against the checkers and against trying everything.

use std::collections::HashMap;

use fastrand::Rng;

use super::checker::{Advice, HoldChecker, WinChecker};
use super::plain::{Marks, Plain};
use crate::engine::budget::Budget;
use crate::engine::cube::analysis::solve;
use crate::engine::cube::pairing::PairingStrategy;
use crate::engine::cube::proof::ProofRole;
use crate::engine::cube::prover::Prover;
use crate::engine::cube::state::{LineSet, SearchPosition};
use crate::engine::cube::table::TranspositionTable;
use crate::engine::searchable::{GameValue, Searchable, Verdict};
use crate::players::Level;
use crate::rules::tests::played;
use crate::rules::{CellSet, Cube, Position};

/// A position of this many marks with no three in it. Both sides play at
/// random, but block every three and allow no fork if they can help it.
fn quiet_position(marks: usize, rng: &mut Rng) -> Cube {
    loop {
        let mut cube = Cube::default();
        for _ in 0..marks {
            let state = SearchPosition::of(&cube);
            let forks = |state: SearchPosition| state.gaps(state.twos()).twice;
            let harmless = state.empty() & !forks(state) & !state.wins();
            let wishes = [state.blocks(), forks(state.pass()), state.empty()];
            let cells = wishes.iter().map(|&wish| wish & harmless).find(|cells| !cells.is_empty());
            let cell = rng.choice(cells.unwrap_or(state.empty()).iter().collect::<Vec<_>>());
            cube = cube.after(cell.unwrap()).unwrap_or(cube);
        }
        let state = SearchPosition::of(&cube);
        if cube.outcome().is_none() && (state.wins() | state.blocks()).is_empty() {
            return cube;
        }
    }
}

/// A position that a short search does not find won by either side.
fn even_position(marks: usize, rng: &mut Rng) -> Cube {
    loop {
        let cube = quiet_position(marks, rng);
        let analysis =
            solve(&cube, &TranspositionTable::default(), &Budget::unlimited().capped(20)).unwrap();
        if analysis.verdict.plies.is_none() {
            return cube;
        }
    }
}

/// The cells of the side to move, then the other side's.
fn marks_of(cube: &Cube) -> Marks {
    let (mine, yours) = SearchPosition::of(cube).sets();
    (mine.bits(), yours.bits())
}

/// The prover's move for the side that holds `mine`, as a bit.
pub(super) fn proven_move(
    prover: &mut Prover,
    (mine, yours): Marks,
    role: ProofRole,
) -> Option<u64> {
    let state = SearchPosition::from_sets((CellSet::from_bits(mine), CellSet::from_bits(yours)));
    prover.advance(&state, role, u64::MAX);
    prover.successful_move(&state, role).map(|cell| 1 << cell.number())
}

fn assert_agrees(verdict: Verdict, score: i32, cube: &Cube) {
    let value = [GameValue::Loss, GameValue::Tie, GameValue::Win][(score.signum() + 1) as usize];
    assert_eq!(verdict.value, value, "{cube:?}");
    if value != GameValue::Tie {
        let (bound, exact) = (i32::from(verdict.plies.unwrap()), 100 - score.abs());
        assert!(bound >= exact && bound % 2 == exact % 2, "{bound} for {exact} in {cube:?}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn every_move_of_an_ending_is_proven_and_agrees_with_trying_everything() {
    let (plain, mut rng) = (Plain::new(), Rng::with_seed(4));
    let mut counts = HashMap::new();
    for round in 0..100 {
        let cube = quiet_position(52 + round % 4, &mut rng);
        let known = &mut HashMap::new();
        let analysis = cube.analyze(&TranspositionTable::default(), &Budget::unlimited()).unwrap();
        assert_agrees(analysis.verdict, plain.score(marks_of(&cube), known), &cube);
        assert_eq!(analysis.verdict_on(analysis.best[0]).value, analysis.verdict.value);
        for (cell, verdict) in analysis.moves {
            let score = plain.score_move(marks_of(&cube), 1 << cell.number(), known);
            assert_agrees(verdict, score, &cube);
            *counts.entry(score.signum()).or_insert(0) += 1;
        }
    }
    assert!([-1, 0, 1].iter().all(|sign| counts[sign] > 10), "{counts:?}");
}

#[test]
fn a_pairing_is_found_exactly_when_there_is_one_and_only_paired_lines_are_set_aside() {
    let (plain, mut rng) = (Plain::new(), Rng::with_seed(5));
    let (mut whole, mut partial) = (0, 0);
    for round in 0..400 {
        let cube = quiet_position(34 + round % 20, &mut rng);
        let state = SearchPosition::of(&cube);
        let pairing = PairingStrategy::of(state.open_lines(), state.empty());
        assert_eq!(pairing.shortfall == 0, plain.has_pairing(marks_of(&cube)), "{cube:?}");

        let outside = pairing.paired & !pairing.contested;
        let set_aside = state.open_lines() & LineSet::meeting(state.empty() & !pairing.contested);
        assert_eq!(PairingStrategy::of(set_aside, outside).shortfall, 0, "{cube:?}");
        whole += usize::from(pairing.shortfall == 0);
        partial += usize::from(pairing.shortfall > 0 && !set_aside.is_empty());
    }
    assert!(whole > 50 && partial > 50, "{whole} and {partial}");
}

#[test]
#[ignore = "a long sweep"]
fn a_proof_of_a_tie_holds_for_both_sides_against_every_move() {
    let (plain, mut rng, table) = (Plain::new(), Rng::with_seed(6), TranspositionTable::default());
    let prover = &mut Prover::new(&table, &Budget::unlimited());
    let mut checker =
        HoldChecker::new(&plain, |(x, o)| proven_move(prover, (o, x), ProofRole::Defender));
    let mut ties = 0;
    for round in 0..400 {
        let cube = quiet_position(30 + round % 10, &mut rng);
        let (mine, yours) = marks_of(&cube);
        let value = solve(&cube, &table, &Budget::unlimited()).unwrap().verdict.value;
        if value == GameValue::Tie && !plain.has_pairing((mine, yours)) {
            assert_eq!(checker.x_moves((mine, yours)), Ok(()));
            assert_eq!(checker.o_moves((yours, mine)), Ok(()));
            ties += 1;
        }
    }
    assert!(ties > 20 && checker.walked.len() > 10_000, "{ties}: {}", checker.walked.len());
}

#[test]
fn a_proof_of_a_loss_beats_every_move() {
    let (plain, mut rng, table) = (Plain::new(), Rng::with_seed(7), TranspositionTable::default());
    let prover = &mut Prover::new(&table, &Budget::unlimited());
    let mut checker = WinChecker::new(&plain, |(x, o)| {
        let cell = proven_move(prover, (x, o), ProofRole::Attacker)?;
        Some(Advice { after: (x | cell, o), last_move: 64 })
    });
    let mut losses = 0;
    for round in 0..600 {
        let cube = quiet_position(7 + round % 10, &mut rng);
        let analysis = solve(&cube, &table, &Budget::unlimited().capped(300)).unwrap();
        if analysis.verdict.value == GameValue::Loss {
            let (mine, yours) = marks_of(&cube);
            assert_eq!(checker.o_moves((yours, mine), 64), Ok(()));
            assert!(analysis.moves.iter().all(|(_, verdict)| verdict.plies.is_some()));
            losses += 1;
        }
    }
    let choices = checker.free_choices.len();
    assert!(losses > 20 && choices > 50, "{losses} losses, {choices} free choices");
}

#[test]
fn the_checkers_refuse_careless_advice() {
    let plain = Plain::new();
    let first_empty = |(x, o): Marks| 1 << (x | o).trailing_ones();
    let mut hold = HoldChecker::new(&plain, |marks| Some(first_empty(marks)));
    assert!(hold.x_moves((1 << 21, 1)).is_err());
    let mut win = WinChecker::new(&plain, |(x, o)| {
        Some(Advice { after: (x | first_empty((x, o)), o), last_move: 64 })
    });
    assert!(win.first_move().is_err());
}

#[test]
#[ignore = "a long sweep"]
fn half_an_answer_is_kept_and_is_true_and_a_safe_move_is_never_passed_over() {
    let mut rng = Rng::with_seed(8);
    let (mut halves, mut safe_choices) = (0, 0);
    for round in 0..1000 {
        if halves > 12 && safe_choices > 3 {
            return;
        }
        let cube = even_position(14 + round % 10, &mut rng);
        let table = TranspositionTable::default();
        let hasty = cube.analyze(&table, &Budget::unlimited().capped(40)).unwrap();
        if hasty.verdict.is_proven() {
            continue;
        }
        let choice = cube.choose(Level::Best, &table, &Budget::unlimited().capped(0), &mut rng);
        let truth = cube
            .analyze(&TranspositionTable::default(), &Budget::unlimited().capped(5000))
            .unwrap();
        for &(cell, verdict) in &hasty.moves {
            let truth = truth.verdict_on(cell).value;
            assert!(verdict.value.at_least() <= truth.at_most(), "{cube:?}");
            assert!(verdict.value.at_most() >= truth.at_least(), "{cube:?}");
            let is_half = matches!(verdict.value, GameValue::AtLeastTie | GameValue::AtMostTie);
            halves += usize::from(is_half && truth.at_least() == truth.at_most());
        }
        if hasty.moves.iter().any(|(_, verdict)| verdict.value.at_least() == GameValue::Tie) {
            assert_eq!(hasty.verdict.value, GameValue::AtLeastTie);
            assert_eq!(hasty.verdict_on(hasty.best[0]).value.at_least(), GameValue::Tie);
            assert_eq!(choice.unwrap().verdict.value.at_least(), GameValue::Tie, "{cube:?}");
            safe_choices += 1;
        }
    }
    panic!("only {halves} halves and {safe_choices} safe choices");
}

#[test]
fn an_analysis_spends_what_is_left_on_the_moves_and_solve_does_not() {
    let cube = played::<Cube>(&[0, 21, 3, 42, 1, 2]);
    let budget = Budget::unlimited().capped(20_000);
    let proven = |moves: &[(_, Verdict)]| moves.iter().filter(|(_, of)| of.is_proven()).count();
    let table = TranspositionTable::default();
    let solved = solve(&cube, &table, &budget).unwrap();
    assert!(solved.verdict.is_proven() && table.opened() < 15_000, "{} nodes", table.opened());
    let analysed = cube.analyze(&TranspositionTable::default(), &budget).unwrap();
    assert!(proven(&analysed.moves) > proven(&solved.moves));
    let wins = analysed.moves.iter().filter(|(_, of)| of.value == GameValue::Win);
    assert_eq!(analysed.verdict.plies, wins.filter_map(|(_, of)| of.plies).min());
}
