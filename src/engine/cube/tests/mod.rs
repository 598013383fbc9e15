//! Tests of the 4x4x4 engine, against naive searches that use only the rules.

mod book;
mod checker;
mod openings;
mod plain;
mod proofs;

use std::collections::HashSet;

use super::expand::RemainingDefences;
use super::forcing::{ThreatSearch, quick_threat_search};
use super::proof::{ProofMove, ProofNode, ProofNumbers, ProofResult, ProofRole, ProofStatus};
use super::state::{FINAL_MOVE, LineSet};
use super::symmetry::distinct_moves;
use super::*;
use crate::engine::searchable::GameValue;
use crate::engine::tactics::{blocks, threats_made, wins};
use crate::engine::tests::contest;
use crate::rules::tests::played;
use crate::rules::{CUBE_LINES, CellSet, Outcome, Place};

fn choose(cube: &Cube, level: Level, nodes: u64, rng: &mut Rng) -> ChosenMove<Cell> {
    cube.choose(level, &TranspositionTable::default(), &Budget::unlimited().capped(nodes), rng)
        .unwrap()
}

/// A position after about `plies` random moves, with every threat blocked on the way.
fn plausible(plies: usize, rng: &mut Rng) -> Cube {
    loop {
        let mut cube = Cube::default();
        for _ in 0..plies {
            let cell = blocks(&cube).pop().or_else(|| rng.choice(cube.legal_moves()));
            cube = cell.and_then(|cell| cube.after(cell).ok()).unwrap_or(cube);
        }
        if cube.outcome().is_none() && wins(&cube).is_empty() {
            return cube;
        }
    }
}

fn naive_forcing(cube: &Cube, length: u8) -> bool {
    let follows_up = |(cell, after): (Cell, Cube)| {
        threats_made(cube, cube.to_move(), cell) > 0
            && wins(&after).is_empty()
            && naive_forcing(&after.after(blocks(&after)[0]).unwrap(), length - 1)
    };
    !wins(cube).is_empty() || length > 1 && cube.successors().any(follows_up)
}

#[test]
fn the_192_symmetries_differ_and_take_lines_to_lines() {
    let lines: HashSet<CellSet> = CUBE_LINES.iter().map(|line| line.cells()).collect();
    for &line in &lines {
        assert!(Symmetry::all().all(|symmetry| lines.contains(&symmetry.image_of((line, line)).0)));
    }
    let lopsided = (CellSet::from_bits(0b10_0000_0000_0000_0100_0011), CellSet::from_bits(1 << 40));
    let images: HashSet<_> = Symmetry::all().map(|symmetry| symmetry.image_of(lopsided)).collect();
    assert_eq!(images.len(), 192);
    assert_eq!(
        distinct_moves(SearchPosition::default().sets()).bits(),
        0b11,
        "two kinds of first move"
    );
}

#[test]
fn all_images_of_a_position_have_one_canonical_image() {
    let mut rng = Rng::with_seed(1);
    for round in 0..100 {
        let sets = SearchPosition::of(&plausible(round % 20, &mut rng)).sets();
        let images = Symmetry::all().map(|symmetry| canonical(symmetry.image_of(sets)).0);
        assert_eq!(images.collect::<HashSet<_>>().len(), 1);
    }
}

#[test]
fn every_line_is_won_and_blocked() {
    let mut rng = Rng::with_seed(1);
    for line in CUBE_LINES {
        let mut cells: Vec<usize> = line.cells().iter().map(Place::index).collect();
        rng.shuffle(&mut cells);
        let mut others: Vec<usize> = (!line.cells()).iter().map(Place::index).collect();
        rng.shuffle(&mut others);
        let moves = [cells[0], others[0], cells[1], others[1], cells[2], others[2]];
        let (to_block, to_win) = (played::<Cube>(&moves[..5]), played::<Cube>(&moves));
        for level in Level::ALL {
            let win = choose(&to_win, level, 1, &mut rng).place;
            assert_eq!(to_win.after(win).unwrap().outcome(), Some(Outcome::Win(Player::X)));
            assert!(level == Level::Easy || choose(&to_block, level, 1, &mut rng).place == win);
        }
    }
}

#[test]
fn the_forcing_search_agrees_with_a_naive_one() {
    let (mut rng, mut forcing) = (Rng::with_seed(2), ThreatSearch::default());
    let mut lengths = HashSet::new();
    for round in 0..150 {
        let cube = plausible(8 + round % 9, &mut rng);
        let length = forcing
            .shortest(&SearchPosition::of(&cube), &Budget::unlimited())
            .unwrap()
            .map(|chain| chain.length());
        lengths.insert(length);
        match length {
            Some(length) if length > 5 => assert!(!naive_forcing(&cube, 4)),
            Some(length) => {
                assert!(naive_forcing(&cube, length) && !naive_forcing(&cube, length - 1));
            }
            None => assert!(!naive_forcing(&cube, 5), "{cube:?}"),
        }
    }
    assert!(lengths.len() >= 6, "too few kinds of position: {lengths:?}");
}

#[test]
fn a_chain_wins_by_the_rules_and_survives_any_mark_off_its_weak_spots() {
    let (mut rng, mut forcing) = (Rng::with_seed(3), ThreatSearch::default());
    let (mut longest, mut missed, mut chains) = (0, 0, Vec::new());
    for round in 0..300 {
        let cube = plausible(10 + round % 14, &mut rng);
        let state = SearchPosition::of(&cube);
        let sure = forcing.any(&state, &Budget::unlimited()).unwrap();
        let glimpsed = quick_threat_search(&state, FINAL_MOVE);
        assert!(glimpsed.is_none() || sure.is_some(), "{cube:?}");
        missed += usize::from(glimpsed.is_none() && sure.is_some());
        chains.extend([sure, glimpsed].into_iter().flatten().map(|chain| (cube, chain)));
    }
    for (cube, chain) in chains {
        let state = SearchPosition::of(&cube);
        longest = longest.max(chain.length());
        let end = chain.moves().fold(cube, |now, cell| {
            assert!(
                now.to_move() == cube.to_move()
                    || wins(&now).is_empty() && blocks(&now).contains(&cell)
            );
            now.after(cell).unwrap()
        });
        assert_eq!(end.outcome(), Some(Outcome::Win(cube.to_move())));
        for extra in (state.empty() & !chain.weak_spots(&state)).iter() {
            assert!(
                forcing
                    .within(&state.pass().play(extra), chain.length(), &Budget::unlimited())
                    .unwrap()
                    .is_some()
            );
        }
    }
    assert!(longest >= 10 && missed < 5, "{longest} moves at most, {missed} missed at a glance");
}

#[test]
fn a_lost_position_lasts_as_long_as_its_longest_defence() {
    let cells: Vec<Cell> = Cell::all().take(3).collect();
    let edge =
        |&cell| ProofMove::new(cell, ProofNumbers { proof: 1, disproof: 1 }, ProofRole::Defender);
    let mut node =
        ProofNode::new(cells.iter().map(edge).collect(), ProofResult::Won { last_move: 20 });
    for (cell, last_move) in cells.into_iter().zip([24, 30, 22]) {
        node.update(
            ProofRole::Defender,
            cell,
            ProofStatus::Answered(ProofResult::Won { last_move }),
        );
    }
    assert!(matches!(node, ProofNode::Answered { answer: ProofResult::Won { last_move: 30 }, .. }));
}

#[test]
fn a_quick_search_finds_no_chain_that_ends_too_late() {
    let (mut rng, mut forcing, mut just_in_time) = (Rng::with_seed(9), ThreatSearch::default(), 0);
    for round in 0..200 {
        let state = SearchPosition::of(&plausible(10 + round % 14, &mut rng));
        let Some(shortest) = forcing.shortest(&state, &Budget::unlimited()).unwrap() else {
            continue;
        };
        let last_move = shortest.last_move(&state);
        assert!(quick_threat_search(&state, last_move - 1).is_none());
        just_in_time += usize::from(quick_threat_search(&state, last_move).is_some());
    }
    assert!(just_in_time > 100, "only {just_in_time}");
}

#[test]
fn a_defence_that_is_dropped_loses_to_a_chain_as_soon_as_is_said() {
    let (mut rng, mut forcing, mut dropped) = (Rng::with_seed(8), ThreatSearch::default(), 0);
    for round in 0..200 {
        let state = SearchPosition::of(&plausible(9 + round % 8, &mut rng));
        if !state.blocks().is_empty() {
            continue;
        }
        let defences = RemainingDefences::among(state.empty(), &state, FINAL_MOVE);
        for cell in (state.empty() & !defences.left).iter() {
            let after = state.play(cell);
            let chain = forcing.shortest(&after, &Budget::unlimited()).unwrap().unwrap();
            assert!(chain.last_move(&after) <= defences.others_lose_by);
            dropped += 1;
        }
    }
    assert!(dropped > 1000, "only {dropped}");
}

/// X has a proven win here, but no forcing one.
fn deep_win() -> Cube {
    played(&[0, 21, 3, 42])
}

#[test]
fn a_proof_is_found_on_several_threads_and_in_a_small_table() {
    let (state, limit) = (SearchPosition::of(&deep_win()), 600_000);
    let table = TranspositionTable::with_limit(limit);
    let mut prover = Prover::new(&table, &Budget::unlimited().with_threads(3));
    assert_eq!(table.bytes(), 0);
    assert!(prover.shortest_chain(&state).is_none());
    let status = prover.advance(&state, ProofRole::Attacker, 500_000);
    assert!(matches!(status, ProofStatus::Answered(ProofResult::Won { .. })), "{status:?}");
    prover.advance(&SearchPosition::default(), ProofRole::Defender, 10_000);
    assert!(table.opened() >= 10_000, "too few nodes to fill the table");
    assert!((limit / 10..=limit).contains(&table.bytes()), "{} bytes", table.bytes());
}

#[test]
fn a_search_that_is_cancelled_or_out_of_nodes_says_unknown() {
    let cancelled = Budget::cancelled();
    for (budget, nodes) in [(cancelled, 1..20), (Budget::unlimited().capped(500), 500..520)] {
        let table = TranspositionTable::default();
        assert_eq!(solve(&Cube::default(), &table, &budget).unwrap().verdict, Verdict::UNKNOWN);
        assert!(nodes.contains(&table.opened()), "{} nodes", table.opened());
    }
}

#[test]
fn best_opens_on_any_seven_line_cell_and_wins_as_x_with_no_search() {
    let (mut rng, mut openings) = (Rng::with_seed(5), HashSet::new());
    for _ in 0..12 {
        let mut cube = Cube::default();
        while cube.outcome().is_none() {
            let level = if cube.to_move() == Player::X { Level::Best } else { Level::Hard };
            let choice = choose(&cube, level, 0, &mut rng);
            if cube == Cube::default() {
                assert_eq!(LineSet::through(choice.place).len(), 7);
                assert_eq!(choice.verdict.value, GameValue::Win);
                openings.insert(choice.place);
            }
            cube.play(choice.place).unwrap();
        }
        assert_eq!(cube.outcome(), Some(Outcome::Win(Player::X)));
    }
    assert!(openings.len() > 4);
}

#[test]
fn best_steps_around_a_forcing_win_or_else_resists_longest() {
    let (mut rng, mut forcing) = (Rng::with_seed(6), ThreatSearch::default());
    let mut length = |cube: &Cube| {
        forcing
            .shortest(&SearchPosition::of(cube), &Budget::unlimited())
            .unwrap()
            .map_or(u8::MAX, |c| c.length())
    };
    let mut lost = 0;
    for round in 0..200 {
        let cube = plausible(9 + round % 8, &mut rng);
        if length(&cube) == u8::MAX {
            let longest = cube.successors().map(|(_, after)| length(&after)).max().unwrap();
            let chosen = cube.after(choose(&cube, Level::Best, 50, &mut rng).place).unwrap();
            assert_eq!(length(&chosen), longest);
            lost += usize::from(longest < u8::MAX);
        }
    }
    assert!(lost > 0);
}

#[test]
fn each_level_takes_most_points_from_the_one_below_and_the_novice_beats_easy() {
    assert!(contest::<Cube>(None, Some(Level::Easy), 100)[0] > 0.55);
    for pair in Level::ALL.windows(2) {
        let [lower, higher] = contest::<Cube>(Some(pair[0]), Some(pair[1]), 60);
        assert!(higher + (1.0 - lower - higher) / 2.0 > 0.72, "{pair:?}: {lower} {higher}");
    }
}
