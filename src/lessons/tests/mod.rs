//! The steps against our rules. `real.rs` compares them with the listings as they really run.

mod real;

use std::collections::HashSet;

use super::check::{self, CheckBug, CheckResult};
use super::clicks::{Click, DivideFirstBug};
use super::turns::{self, TurnsBug, TurnsEvent};
use super::{LessonBug, Listing, ListingName, MAX_LINE_CHARS};
use crate::engine::grid::reachable_boards;
use crate::notation::CodeLanguage;
use crate::rules::{CUBE_LINES, CellSet, Cube, Outcome, Square};

fn tags<B: LessonBug>() -> Vec<Option<&'static str>> {
    std::iter::once(None).chain(B::ALL.iter().map(|bug| Some(bug.tag()))).collect()
}

#[test]
fn every_variant_differs_fits_the_card_and_shows_its_steps() {
    let topics = [
        (ListingName::Turns, tags::<TurnsBug>()),
        (ListingName::Check, tags::<CheckBug>()),
        (ListingName::CubeCheck, vec![None]),
        (ListingName::Clicks, tags::<DivideFirstBug>()),
        (ListingName::Minimax, vec![None, Some("alpha-beta")]),
    ];
    for (topic, variants) in topics {
        for language in CodeLanguage::ALL {
            let sources = variants.iter().map(|&variant| Listing::of(topic, language, variant));
            assert_eq!(
                sources.clone().map(|source| source.text()).collect::<HashSet<_>>().len(),
                variants.len()
            );
            for source in sources {
                assert!(!source.text().contains('@'));
                let steps = source.lines.iter().filter_map(|line| line.step);
                assert!(steps.eq(source.shown().filter_map(|(_, line)| line.step)));
                for (code, _) in source.shown() {
                    assert!(code.len() <= MAX_LINE_CHARS, "{code}");
                }
            }
        }
    }
}

#[test]
fn check_answers_as_the_rules_do() {
    for board in reachable_boards() {
        let expected = match board.outcome() {
            Some(Outcome::Win(_)) => CheckResult::Win,
            Some(Outcome::Tie) => CheckResult::Tie,
            None => CheckResult::NotOver,
        };
        assert_eq!(check::on_grid(&board, None).answer(), expected);
    }
}

#[test]
fn the_loops_make_the_76_lines_of_the_cube_by_kind() {
    let lines = check::on_cube(&Cube::default()).tests.into_iter().filter_map(|test| test.line);
    let sets: Vec<CellSet> = lines.map(|line| line.iter().copied().collect()).collect();
    assert_eq!(sets.iter().collect::<HashSet<_>>().len(), CUBE_LINES.len());
    let running = |set| {
        let line = CUBE_LINES.iter().find(|line| line.cells() == set).unwrap();
        line.changes().into_iter().filter(|&changes| changes).count()
    };
    let kinds: Vec<usize> = sets.into_iter().map(running).collect();
    assert_eq!(kinds, [vec![1; 48], vec![2; 24], vec![3; 4]].concat());
}

#[test]
fn the_searches_find_shortest_games() {
    let lengths = CheckBug::ALL.iter().map(|&bug| check::shortest_game(bug).unwrap().moves().len());
    assert_eq!(lengths.collect::<Vec<_>>(), [9, 5, 1]);
    for language in CodeLanguage::ALL {
        for (&bug, expected) in TurnsBug::ALL.iter().zip(["0", "1 1", "1 1"]) {
            let typed = turns::shortest_input(bug, language).unwrap();
            assert_eq!(typed.join(" "), expected);
            assert!(turns::run(&typed, Some(bug), language).iter().any(|entry| entry.is_wrong));
            assert!(!turns::run(&typed, None, language).iter().any(|entry| entry.is_wrong));
        }
    }
}

#[test]
fn minus_one_wraps_round_in_python_and_leaves_the_array_elsewhere() {
    let wrong = |language| {
        let trace = turns::run(&["0".to_owned()], Some(TurnsBug::MinusOne), language);
        trace.into_iter().find(|entry| entry.is_wrong).unwrap().event
    };
    assert_eq!(wrong(CodeLanguage::Python), TurnsEvent::Place(Square::SouthEast));
    assert_eq!(wrong(CodeLanguage::Java), TurnsEvent::LeaveArray { row: 0, column: -1 });
}

#[test]
fn integer_division_accepts_a_click_just_left_of_the_board() {
    let click = Click { x: 78, y: 300, left: 85, top: 120, size: 141 };
    assert_eq!((click.column(), click.square(None)), (0, None));
    assert_eq!(click.square(Some(DivideFirstBug)), Some(Square::West));
    assert_eq!(click.exposing(7).map(|found| found.x), Some(78));
}
