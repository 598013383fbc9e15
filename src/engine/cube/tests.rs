//! Tests of the 4x4x4 engine, against naive searches that use only the rules.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::forcing::Forcing;
use super::node::{Numbers, Role};
use super::symmetry::{Symmetry, canonical, distinct_moves};
use super::*;
use crate::engine::Value;
use crate::engine::tactics::{blocks, threats_made, wins};
use crate::engine::tests::contest;
use crate::rules::tests::{TIED_CUBE, played, position};
use crate::rules::{CUBE_LINES, Outcome, Place, Player, cells_in};

fn choose(cube: &Cube, level: Level, nodes: u64, rng: &mut Rng) -> Choice<Cell> {
    cube.choose(level, &Memory::default(), &Budget::unlimited().capped(nodes), rng).unwrap()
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

fn naive_value(cube: &Cube, known: &mut HashMap<Cube, Value>) -> Value {
    if let Some(&value) = known.get(cube) {
        return value;
    }
    let value = match cube.outcome() {
        Some(Outcome::Win(_)) => Value::Loss,
        Some(Outcome::Tie) => Value::Tie,
        None => cube
            .successors()
            .map(|(_, next)| naive_value(&next, known).for_opponent())
            .max()
            .unwrap(),
    };
    known.insert(*cube, value);
    value
}

#[test]
fn the_192_symmetries_differ_and_take_lines_to_lines() {
    let lines: HashSet<u64> = CUBE_LINES.iter().map(|line| line.set()).collect();
    for &line in &lines {
        assert!(Symmetry::all((line, 0)).all(|((image, _), _)| lines.contains(&image)));
    }
    let lopsided = (0b10_0000_0000_0000_0100_0011, 1 << 40);
    let images: HashSet<_> = Symmetry::all(lopsided).map(|(image, _)| image).collect();
    assert_eq!(images.len(), 192);
    assert!(images.iter().all(|&image| canonical(image).0 == canonical(lopsided).0));
    assert_eq!(distinct_moves((0, 0)), 0b11, "there are two kinds of first move");
}

#[test]
fn every_line_is_won_and_blocked() {
    let mut rng = Rng::with_seed(1);
    for line in CUBE_LINES {
        let mut cells: Vec<usize> = cells_in(line.set()).map(Place::index).collect();
        rng.shuffle(&mut cells);
        let mut others: Vec<usize> = cells_in(!line.set()).map(Place::index).collect();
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
    let (mut rng, mut forcing) = (Rng::with_seed(2), Forcing::new(&Budget::unlimited()));
    let mut lengths = HashSet::new();
    for round in 0..150 {
        let cube = plausible(8 + round % 9, &mut rng);
        let length = forcing.shortest(&State::of(&cube)).unwrap().map(|chain| chain.length());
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
    let (mut rng, mut forcing) = (Rng::with_seed(3), Forcing::new(&Budget::unlimited()));
    let mut longest = 0;
    for round in 0..300 {
        let cube = plausible(10 + round % 14, &mut rng);
        let state = State::of(&cube);
        let Some(chain) = forcing.any(&state).unwrap() else { continue };
        longest = longest.max(chain.length());
        let end = chain.moves().fold(cube, |now, cell| {
            assert!(
                now.to_move() == cube.to_move()
                    || wins(&now).is_empty() && blocks(&now).contains(&cell)
            );
            now.after(cell).unwrap()
        });
        assert_eq!(end.outcome(), Some(Outcome::Win(cube.to_move())));
        for extra in cells_in(state.empty() & !chain.weak_spots(&state)) {
            assert!(forcing.within(&state.pass().play(extra), chain.length()).unwrap().is_some());
        }
    }
    assert!(longest >= 10);
}

#[test]
fn endgame_values_agree_with_a_full_search() {
    let (mut rng, mut values) = (Rng::with_seed(4), HashSet::new());
    for round in 0..120 {
        let mut letters: Vec<char> = TIED_CUBE.chars().collect();
        for mark in "XOXOXOXO".chars().chain((round % 2 == 0).then_some('O')) {
            let holding: Vec<usize> = (0..64).filter(|&cell| letters[cell] == mark).collect();
            letters[rng.choice(holding).unwrap()] = '.';
        }
        let cube: Cube = position(&letters.into_iter().collect::<String>());
        let mut known = HashMap::new();
        let analysis = solve(&cube, &Memory::default(), &Budget::unlimited()).unwrap();
        assert_eq!(analysis.verdict.value, naive_value(&cube, &mut known), "{cube:?}");
        values.insert(analysis.verdict.value.to_string());
        for (cell, verdict) in analysis.moves {
            let truth = naive_value(&cube.after(cell).unwrap(), &mut known).for_opponent();
            assert!(verdict.value == truth || verdict.value == Value::Unknown);
            assert!(truth == analysis.verdict.value || !analysis.best.contains(&cell));
        }
    }
    assert_eq!(values.len(), 3, "{values:?}");
}

/// X has a proven win here, but no forcing one.
fn deep_win() -> Cube {
    played(&[0, 21, 3, 42])
}

#[test]
fn a_proof_is_found_on_several_threads_and_in_a_small_table() {
    let (state, limit) = (State::of(&deep_win()), 600_000);
    let memory = Memory::with_limit(limit);
    let mut prover = Prover::new(&memory, &Budget::unlimited().with_threads(3));
    assert_eq!(memory.bytes(), 0);
    assert!(prover.shortest_chain(&state).is_none());
    assert_eq!(prover.advance(&state, Role::Attacker, 500_000), Numbers::PROVEN);
    assert_ne!(prover.advance(&state, Role::Defender, 5_000), Numbers::PROVEN);
    assert!(memory.bytes() <= limit, "{} bytes", memory.bytes());
}

#[test]
fn a_search_that_is_cancelled_or_out_of_nodes_says_unknown() {
    let cancelled = Budget::unlimited().with_cancel_flag(Arc::new(true.into()));
    for budget in [cancelled, Budget::unlimited().capped(50)] {
        let memory = Memory::default();
        assert_eq!(solve(&Cube::default(), &memory, &budget).unwrap().verdict, Verdict::UNKNOWN);
        assert!(memory.opened() < 100);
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
                assert_eq!(state::lines_through(choice.place).count_ones(), 7);
                assert_eq!(choice.verdict.value, Value::Win);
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
    let (mut rng, mut forcing) = (Rng::with_seed(6), Forcing::new(&Budget::unlimited()));
    let mut length =
        |cube: &Cube| forcing.shortest(&State::of(cube)).unwrap().map_or(u8::MAX, |c| c.length());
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
