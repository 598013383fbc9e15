//! The opening table: against itself, against the book, and against proofs made afresh.

use std::io;
use std::sync::Mutex;

use fastrand::Rng;

use super::checker::{Advice, WinChecker};
use super::plain::Plain;
use super::proofs::proven_move;
use crate::engine::budget::Budget;
use crate::engine::cube::analysis::solve;
use crate::engine::cube::book;
use crate::engine::cube::openings::{
    MAX_MARKS, OPENINGS, OpeningEntry, POSITIONS, entry_for, successors,
};
use crate::engine::cube::openings_builder::build;
use crate::engine::cube::proof::ProofRole;
use crate::engine::cube::prover::{ProofContext, Prover};
use crate::engine::cube::state::{Bitboards, SearchPosition, marks_in};
use crate::engine::cube::symmetry::canonical;
use crate::engine::cube::table::TranspositionTable;
use crate::engine::searchable::{GameValue, Searchable, Verdict};
use crate::players::Level;
use crate::rules::tests::played;
use crate::rules::{Cell, Cube, Player, Position};

fn entry(sets: Bitboards) -> OpeningEntry {
    entry_for(canonical(sets).0).unwrap()
}

fn after(sets: Bitboards, cell: Cell) -> Bitboards {
    SearchPosition::from_sets(sets).play(cell).sets()
}

/// The position in which `first` began, and is to move.
fn cube_of((mine, yours): Bitboards, first: Player) -> Cube {
    let holders = [(mine, first), (yours, first.opponent())];
    let holder = |cell| holders.iter().find(|(cells, _)| cells.contains(cell));
    Cube::for_drawing(first, |cell| holder(cell).map(|&(_, player)| player))
}

/// Positions with four marks and this value, in a seeded order.
fn sample(value: GameValue) -> impl Iterator<Item = (SearchPosition, OpeningEntry)> {
    let mut positions: Vec<Bitboards> = POSITIONS.iter().copied().collect();
    positions.retain(|&sets| marks_in(sets) == MAX_MARKS && entry(sets).verdict.value == value);
    Rng::with_seed(1).shuffle(&mut positions);
    positions.into_iter().map(|sets| (SearchPosition::from_sets(sets), entry(sets)))
}

#[test]
fn every_position_has_an_entry_that_agrees_with_those_of_its_moves() {
    let mut counts = [0; 5];
    for &sets in POSITIONS.iter() {
        counts[usize::from(marks_in(sets))] += 1;
        let OpeningEntry { verdict, cell } = entry(sets);
        assert_eq!(cell.is_none(), verdict.value == GameValue::Loss, "{sets:?}");
        assert!(cell.is_none_or(|cell| !(sets.0 | sets.1).contains(cell)), "{sets:?}");
        if marks_in(sets) == MAX_MARKS {
            continue;
        }
        let of_move = |after| entry(after).verdict.one_move_earlier();
        let moves: Vec<Verdict> = successors(sets).map(|(_, after)| of_move(after)).collect();
        assert_eq!(Some(verdict.value), moves.iter().map(|of| of.value).max(), "{sets:?}");
        let lengths = moves.iter().filter(|of| of.value == verdict.value).filter_map(|of| of.plies);
        let length = if verdict.value == GameValue::Win { lengths.min() } else { lengths.max() };
        assert_eq!(verdict.plies, length, "{sets:?}");
        assert!(cell.is_none_or(|cell| of_move(after(sets, cell)) == verdict), "{sets:?}");
    }
    assert_eq!(counts, [1, 2, 35, 757, 20_851]);
    assert_eq!(OPENINGS.len(), 2 * POSITIONS.len());
}

#[test]
fn the_positions_and_moves_of_the_book_are_wins_in_the_table() {
    let mut met = 0;
    for &sets in POSITIONS.iter() {
        let Some(cell) = book::entry_for(sets).and_then(|entry| entry.cell) else { continue };
        assert_eq!(entry(sets).verdict.value, GameValue::Win);
        if marks_in(sets) < MAX_MARKS {
            assert_eq!(entry(after(sets, cell)).verdict.value, GameValue::Loss);
        }
        met += 1;
    }
    assert!(met > 500, "{met}");
}

/// Whether the checker, which is given the moves of a new proof, finds that the entry's move wins as
/// soon as is said. Of a lost position it checks every move.
fn walk(plain: &Plain, state: &SearchPosition, entry: OpeningEntry) -> Result<(), String> {
    let last_move = state.marks() + entry.verdict.plies.unwrap();
    let table = TranspositionTable::default();
    let context = ProofContext { win_by: last_move, ..ProofContext::new(&table) };
    let prover = &mut Prover::with_context(context, &Budget::unlimited());
    let mut checker = WinChecker::new(plain, |(x, o)| {
        let cell = proven_move(prover, (x, o), ProofRole::Attacker)?;
        Some(Advice { after: (x | cell, o), last_move: last_move.into() })
    });
    let (loser, winner) = entry.cell.map_or(*state, |cell| state.play(cell)).sets();
    checker.o_moves((winner.bits(), loser.bits()), last_move.into())
}

#[test]
#[ignore = "a long sweep"]
fn a_sample_of_every_value_is_proven_afresh_and_so_are_its_moves() {
    for (value, count) in [(GameValue::Win, 40), (GameValue::Loss, 4), (GameValue::Tie, 2)] {
        for (state, entry) in sample(value).take(count) {
            let cube = cube_of(state.sets(), Player::X);
            let table = TranspositionTable::default();
            let value_of = |cube| solve(&cube, &table, &Budget::unlimited()).unwrap().verdict.value;
            if let Some(cell) = entry.cell {
                assert_eq!(value_of(cube.after(cell).unwrap()), value.for_opponent(), "{cube:?}");
            }
            assert_eq!(value_of(cube), value, "{cube:?}");
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_checker_walks_a_sample_of_wins_and_losses_in_as_few_moves_as_is_said() {
    // The longer ones would take minutes.
    let is_short = |(_, entry): &(_, OpeningEntry)| entry.verdict.plies < Some(29);
    let wins = sample(GameValue::Win).filter(is_short).take(12);
    let plain = Plain::new();
    for (state, entry) in wins.chain(sample(GameValue::Loss).filter(is_short).take(1)) {
        assert_eq!(walk(&plain, &state, entry), Ok(()));
    }
}

#[test]
fn the_checker_refuses_an_entry_whose_win_is_said_to_be_too_quick() {
    let (state, entry) =
        sample(GameValue::Win).min_by_key(|(_, entry)| entry.verdict.plies).unwrap();
    let too_quick = Verdict::within(GameValue::Win, 9);
    let plain = Plain::new();
    assert_eq!(walk(&plain, &state, entry), Ok(()));
    assert!(walk(&plain, &state, OpeningEntry { verdict: too_quick, ..entry }).is_err());
}

#[test]
fn each_of_the_first_four_moves_has_its_value_with_no_search_whoever_began() {
    let (mut rng, no_search) = (Rng::with_seed(2), Budget::unlimited().capped(0));
    let mut values = Vec::new();
    for round in 0..60 {
        let first = if round % 2 == 0 { Player::X } else { Player::O };
        let mut cube = cube_of(Bitboards::default(), first);
        for marks in 0..=MAX_MARKS {
            let sets = SearchPosition::of(&cube).sets();
            let (table, known) = (TranspositionTable::default(), entry(sets).verdict);
            let analysis = cube.analyze(&table, &no_search).unwrap();
            assert_eq!(analysis.verdict.value, known.value, "{cube:?}");
            assert_eq!(analysis.verdict.plies.is_some(), known.plies.is_some(), "{cube:?}");
            assert!(analysis.verdict.plies <= known.plies, "{cube:?}");
            assert_eq!(analysis.verdict_on(analysis.best[0]).value, known.value, "{cube:?}");
            let table = TranspositionTable::default();
            let choice = cube.choose(Level::Best, &table, &no_search, &mut rng).unwrap();
            assert_eq!(choice.verdict.value, known.value, "{cube:?}");
            if marks < MAX_MARKS {
                let of_move = |cell| entry(after(sets, cell)).verdict.value.for_opponent();
                assert!(analysis.moves.iter().all(|&(cell, of)| of.value == of_move(cell)));
                assert_eq!(of_move(choice.place), known.value, "{cube:?}");
            }
            values.push(known.value);
            cube = cube.after(rng.choice(cube.legal_moves()).unwrap()).unwrap();
        }
    }
    let kinds = [GameValue::Win, GameValue::Tie, GameValue::Loss];
    assert!(kinds.iter().all(|kind| values.contains(kind)));
}

#[test]
fn in_a_lost_opening_best_leaves_the_fewest_ways_to_win_or_else_loses_most_slowly() {
    let reply_to = |cube: Cube| {
        let table = TranspositionTable::default();
        let choice = cube.choose(Level::Best, &table, &Budget::unlimited(), &mut Rng::with_seed(1));
        choice.unwrap().place
    };
    assert!([3, 12, 48, 63].contains(&reply_to(played(&[0])).number()));
    assert!([22, 42].contains(&reply_to(played(&[1])).number()));

    let cube = played::<Cube>(&[0, 63, 3]);
    let sets = SearchPosition::of(&cube).sets();
    assert_eq!(entry(sets).verdict.value, GameValue::Loss);
    assert_eq!(entry(after(sets, reply_to(cube))).verdict.one_move_earlier(), entry(sets).verdict);
}

#[test]
fn the_builder_goes_on_where_it_was_stopped() {
    let quickest = sample(GameValue::Win).filter(|(_, entry)| entry.verdict.plies < Some(18));
    let lost = quickest.take(20).map(|(state, _)| POSITIONS.get_index_of(&state.sets()).unwrap());
    let mut file = OPENINGS.to_vec();
    for index in lost.chain(0..40) {
        file[2 * index..][..2].fill(0);
    }

    assert!(build(book::BOOK.to_vec(), |_, _| panic!("another file was written to")).is_err());

    // Each save is the file and how many positions are left.
    let saves = Mutex::new(Vec::new());
    let save = |file: &[u8], left| saves.lock().unwrap().push((file.to_vec(), left));
    let stopped = build(file, |file, left| {
        if left < 15 {
            return Err(io::ErrorKind::Interrupted.into());
        }
        save(file, left);
        Ok(())
    });
    assert!(stopped.is_err());
    let (file, _) = saves.lock().unwrap().drain(..).next_back().unwrap();
    let finished = build(file, |file, left| {
        save(file, left);
        Ok(())
    });
    assert!(finished.is_ok());

    let saves = saves.into_inner().unwrap();
    assert_eq!(saves[0].1, 14);
    let (file, _) = saves.last().unwrap();
    for (index, &sets) in POSITIONS.iter().enumerate() {
        let made = OpeningEntry::read(file, index).unwrap();
        assert_eq!(made.verdict.value, entry_for(sets).unwrap().verdict.value);
    }
}
