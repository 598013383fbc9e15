//! Tests of the 3x3 engine, against a naive solver and against known counts.

use fastrand::Rng;

use super::solution::{choose, most_testing_moves};
use super::*;
use crate::engine::searchable::{GameValue, Verdict};
use crate::engine::tactics::{blocks, wins};
use crate::engine::tests::contest;
use crate::rules::tests::{diagram, position};
use crate::rules::{Outcome, Place, Player, Position};

/// A second implementation, on plain text, that shares nothing with the first.
mod naive {
    use std::collections::HashMap;

    /// For the side to move: 1, 0 or -1, and the moves to the end.
    pub(super) type Solved = HashMap<String, (i8, u8)>;

    pub(super) fn solve(board: &str, mover: &str, solved: &mut Solved) -> (i8, u8) {
        if let Some(&known) = solved.get(board) {
            return known;
        }
        let b = board.as_bytes();
        let lines = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];
        let lost =
            lines.iter().any(|&(i, d)| b[i] != b'.' && b[i] == b[i + d] && b[i] == b[i + 2 * d]);
        let mut options = Vec::new();
        for i in (0..9).filter(|&i| b[i] == b'.' && !lost) {
            let next = [&board[..i], mover, &board[i + 1..]].concat();
            let (value, plies) = solve(&next, if mover == "X" { "O" } else { "X" }, solved);
            options.push((-value, plies + 1));
        }
        let best = options.into_iter().max_by_key(|&(value, plies)| value * (20 - plies as i8));
        let result = best.unwrap_or((-i8::from(lost), 0));
        solved.insert(board.to_owned(), result);
        result
    }
}

#[test]
fn all_arrangements_agree_with_a_naive_solver() {
    let mut solved = naive::Solved::new();
    naive::solve(".........", "X", &mut solved);
    let verdict = |(value, plies): (i8, u8)| Verdict {
        value: [GameValue::Loss, GameValue::Tie, GameValue::Win][(value + 1) as usize],
        plies: Some(plies),
    };
    for number in 0..19_683_usize {
        let plain: String = (0..9).map(|i| ['.', 'X', 'O'][number / 3_usize.pow(i) % 3]).collect();
        let board = diagram(&plain).position::<Board>();
        assert_eq!(board.is_ok(), solved.contains_key(&plain), "{plain}");
        let Ok(board) = board else { continue };
        let Some(analysis) = analysis(&board) else {
            let won = board.outcome() != Some(Outcome::Tie);
            assert_eq!(solved[&plain], (-i8::from(won), 0), "{plain}");
            continue;
        };
        assert_eq!(analysis.verdict, verdict(solved[&plain]), "{plain}");
        assert_eq!(analysis.moves.len(), plain.matches('.').count());
        for (square, found) in analysis.moves {
            let mut next = plain.clone();
            next.replace_range(square.index()..=square.index(), &board.to_move().to_string());
            let (value, plies) = solved[&next];
            assert_eq!(found, verdict((-value, plies + 1)), "{plain} {square}");
            assert_eq!(analysis.best.contains(&square), found == analysis.verdict);
        }
    }
}

/// The chance that `best` beats a random player. Every tie-break must give the same, and no loss.
fn chance_of_best(board: &Board, me: Player) -> f64 {
    if let Some(outcome) = board.outcome() {
        assert_ne!(outcome, Outcome::Win(me.opponent()));
        return f64::from(outcome == Outcome::Win(me));
    }
    let moves = if board.to_move() == me { most_testing_moves(board) } else { board.legal_moves() };
    let chances: Vec<f64> =
        moves.iter().map(|&m| chance_of_best(&board.after(m).unwrap(), me)).collect();
    assert!(
        board.to_move() != me || chances.iter().all(|chance| (chance - chances[0]).abs() < 1e-9)
    );
    chances.iter().sum::<f64>() / chances.len() as f64
}

#[test]
fn best_never_loses_and_reaches_the_ceiling_against_random_play() {
    assert!((chance_of_best(&Board::new(), Player::X) - 191.0 / 192.0).abs() < 1e-9);
    assert!((chance_of_best(&Board::new(), Player::O) - 866.0 / 945.0).abs() < 1e-9);
    assert_eq!(most_testing_moves(&Board::new()).len(), 4, "it varies among the corners");
}

#[test]
fn every_level_takes_a_win_and_medium_and_hard_always_block() {
    let mut rng = Rng::with_seed(1);
    for board in reachable_boards().filter(|board| board.outcome().is_none()) {
        for level in Level::ALL {
            let square = choose(&board, level, &mut rng).unwrap();
            match (wins(&board), blocks(&board)) {
                (wins, _) if !wins.is_empty() => assert!(wins.contains(&square)),
                (_, blocks)
                    if !blocks.is_empty() && matches!(level, Level::Medium | Level::Hard) =>
                {
                    assert!(blocks.contains(&square), "{level} {board:?}");
                }
                _ => assert!(board.after(square).is_ok()),
            }
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_novice_beats_easy_often_and_hard_seldom() {
    let [easy, medium, hard, best] =
        Level::ALL.map(|level| contest::<Board>(None, Some(level), 2000)[0]);
    assert!(easy > 0.5 && medium > 0.08 && hard > 0.0 && hard < 0.05, "{easy} {medium} {hard}");
    assert!(best < f32::EPSILON);
}

#[test]
#[ignore = "a long sweep"]
fn each_level_clearly_beats_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let [lower, higher] = contest::<Board>(Some(pair[0]), Some(pair[1]), 600);
        assert!(higher > 3.0 * lower && higher > 0.1, "{pair:?}: {lower} {higher}");
    }
}

#[test]
fn the_two_searches_visit_the_known_numbers_of_positions() {
    assert_eq!(recorded(&Board::new(), SearchMethod::Minimax).size(), 549_946);
    assert_eq!(recorded(&Board::new(), SearchMethod::AlphaBeta).size(), 18_297);
}

#[test]
fn every_step_can_be_taken_back_and_every_bound_is_true() {
    let tree = recorded(&position("X...O...."), SearchMethod::AlphaBeta);
    let (mut step, mut bounds) = (TreeStep::Arrive(SearchTree::ROOT), 0);
    while let Some(next) = tree.next(step) {
        assert_eq!(tree.previous(next), Some(step));
        step = next;
        assert_eq!(tree.is_done(step.node(), step), matches!(step, TreeStep::Leave(_)));
        let exact =
            recorded(&tree.board(step.node()), SearchMethod::Minimax).worth(SearchTree::ROOT);
        let ScoreBound::Exactly(truth) = exact else { panic!("minimax gave a bound") };
        match tree.worth(step.node()) {
            ScoreBound::Exactly(score) => assert_eq!(truth, score),
            ScoreBound::AtLeast(score) => assert!(truth >= score),
            ScoreBound::AtMost(score) => assert!(truth <= score),
        }
        bounds += usize::from(tree.worth(step.node()) != exact);
    }
    assert_eq!(step, TreeStep::Leave(SearchTree::ROOT));
    assert!(bounds > 0);
}

#[test]
fn menace_has_304_boxes_and_is_rewarded_by_michies_rule() {
    assert_eq!(Menace::box_count(), 304);
    let mut menace = Menace::default();
    let counts = |menace: &Menace, plain| -> Vec<u32> {
        menace.beads(&position(plain)).iter().map(|&(_, count)| count).collect()
    };
    assert_eq!(counts(&menace, "........."), [4, 4, 4]);
    assert_eq!(counts(&menace, "X...O...."), [3, 3, 3, 3]);
    assert_eq!(counts(&menace, "XO..X...O"), [2; 5]);
    assert_eq!(counts(&menace, "XO.XX.O.O"), [1; 3]);
    let corner = [DrawnBead { board: Board::new(), square: Square::SouthEast }];
    for (result, beads) in MenaceResult::ALL.into_iter().zip([7, 8, 7]) {
        menace.learn(&corner, result);
        assert_eq!(counts(&menace, "........."), [beads, 4, 4]);
    }
}

#[test]
fn menace_resigns_on_an_empty_box_but_refills_the_first() {
    let (mut menace, mut rng) = (Menace::default(), Rng::with_seed(1));
    let mut lose = |board: &Board| {
        menace.draw(board, &mut rng).map(|d| menace.learn(&[d], MenaceResult::Loss))
    };
    let late = position("XO.XX.O.O");
    assert_eq!([(); 4].map(|()| lose(&late)), [Some(false), Some(false), Some(false), None]);
    let refills = (0..24).filter(|_| lose(&Board::new()).unwrap()).count();
    assert_eq!(refills, 2);
}

#[test]
fn menace_learns_against_both_trainers() {
    for trainer in [TrainingOpponent::Random, TrainingOpponent::Perfect] {
        let (mut menace, mut rng) = (Menace::default(), Rng::with_seed(3));
        menace.train(2000, trainer, &Budget::unlimited(), &mut rng);
        let results = menace.results();
        let losses =
            |games: &[MenaceResult]| games.iter().filter(|&&r| r == MenaceResult::Loss).count();
        let (early, late) = (losses(&results[..200]), losses(&results[1800..]));
        assert!(3 * late < 2 * early, "{trainer:?}: {early} losses, then {late}");
    }
}

fn recorded(root: &Board, method: SearchMethod) -> SearchTree {
    SearchTree::record(root, method, &Budget::unlimited()).unwrap()
}

#[test]
fn recording_and_training_stop_when_they_are_cancelled() {
    let cancelled = Budget::cancelled();
    assert!(SearchTree::record(&Board::new(), SearchMethod::Minimax, &cancelled).is_none());
    let mut menace = Menace::default();
    menace.train(1000, TrainingOpponent::Random, &cancelled, &mut Rng::with_seed(1));
    assert_eq!(menace.games(), 0);
}
