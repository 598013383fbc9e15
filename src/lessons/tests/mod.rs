//! The steps against our rules. `real.rs` compares them with the listings as they really run.

mod real;

use std::collections::HashSet;

use regex::Regex;

use super::check::{self, CheckBug, CheckResult};
use super::clicks::{Click, DivideFirstBug};
use super::turns::{self, TurnsBug};
use super::{LessonBug, Listing, ListingName, MAX_LINE_CHARS};
use crate::engine::grid::reachable_boards;
use crate::notation::{CodeLanguage, CodeSyntax, without_spacing};
use crate::rules::{CUBE_LINES, CellSet, Cube, Outcome, Square};

fn with_and_without<B: LessonBug>(language: CodeLanguage) -> impl Iterator<Item = Option<B>> {
    let bugs = B::ALL.iter().copied().filter(move |bug| bug.occurs_in(language));
    std::iter::once(None).chain(bugs.map(Some))
}

fn whole_text(listing: &Listing) -> String {
    listing.lines.iter().flat_map(|line| [line.code.as_str(), "\n"]).collect()
}

/// Each topic in all of its variants.
fn listings(language: CodeLanguage) -> [Vec<Listing>; 6] {
    fn tags<B: LessonBug>(language: CodeLanguage) -> Vec<Option<&'static str>> {
        with_and_without::<B>(language).map(|bug| bug.map(B::tag)).collect()
    }
    let topics = [
        (ListingName::Display, vec![None]),
        (ListingName::Turns, tags::<TurnsBug>(language)),
        (ListingName::Check, tags::<CheckBug>(language)),
        (ListingName::CubeCheck, vec![None]),
        (ListingName::Clicks, tags::<DivideFirstBug>(language)),
        (ListingName::Minimax, vec![None, Some("alpha-beta")]),
    ];
    topics.map(|(topic, tags)| {
        tags.into_iter().map(|tag| Listing::of(topic, language, tag)).collect()
    })
}

#[test]
fn every_variant_differs_fits_the_card_and_shows_its_steps() {
    for variants in CodeLanguage::ALL.into_iter().flat_map(listings) {
        let texts: HashSet<String> = variants.iter().map(Listing::shown_text).collect();
        assert_eq!(texts.len(), variants.len());
        for listing in variants {
            assert!(!whole_text(&listing).contains('@'));
            let steps = listing.lines.iter().filter_map(|line| line.step);
            assert!(steps.eq(listing.shown().filter_map(|(_, line)| line.step)));
            for (code, _) in listing.shown() {
                assert!(code.len() <= MAX_LINE_CHARS, "{code}");
            }
        }
    }
}

#[test]
fn python_is_shown_with_only_what_a_beginner_has_met() {
    // A type hint, a comprehension or a conditional expression, a pattern, or a dictionary.
    let advanced = Regex::new(r"->|\w: \w|\S +(for|if) |\bre\.|\bmatch\b|\blambda\b|\{").unwrap();
    for listing in listings(CodeLanguage::Python).into_iter().flatten() {
        for (line, _) in listing.shown() {
            assert!(!advanced.is_match(line.split('#').next().unwrap()), "{line}");
        }
    }
}

#[test]
fn each_lab_is_shown_with_the_names_of_its_handout() {
    use {CodeLanguage as In, ListingName as Of};
    let handouts = [
        (In::Python, Of::Display, "def display(board):"),
        (In::Python, Of::Turns, "def main():;def move(board, player):;\nmain()\n"),
        (In::Python, Of::Check, "def check(board):"),
        (
            In::Java,
            Of::Turns,
            "class Tictactoe;Tictactoe() {;void makeMove(;void playGame(;boolean checkWin(;boolean checkDraw(",
        ),
        (In::Java, Of::Check, "boolean checkWin(;boolean checkDraw("),
        (
            In::Cpp,
            Of::Clicks,
            "enum class Square;enum class Player;Square point_to_square(;Point square_to_point(",
        ),
        (
            In::Cpp,
            Of::Clicks,
            "void draw_player(;void draw(;void mouse_pressed(;void initialize(;Player current_player",
        ),
    ];
    for (language, topic, names) in handouts {
        let shown = Listing::of(topic, language, None).shown_text();
        for name in names.split(';') {
            assert!(shown.contains(name), "{name}");
        }
    }
}

#[test]
fn turns_does_not_show_how_to_find_a_win() {
    let finds_win = Regex::new(r#"return (true|(Some\()?"win")"#).unwrap();
    for language in CodeLanguage::ALL {
        let listing = Listing::of(ListingName::Turns, language, None);
        assert!(finds_win.is_match(&whole_text(&listing)));
        assert!(!finds_win.is_match(&listing.shown_text()));
    }
}

#[test]
fn the_rust_listing_of_clicks_has_the_two_functions_of_our_own_window() {
    let function = |source: &str, name: &str| {
        let start = source.find(&format!("fn {name}(")).unwrap();
        let length = source[start..].find("\n}").unwrap();
        without_spacing(&source[start..][..length], CodeSyntax::Rust)
    };
    let shown = Listing::of(ListingName::Clicks, CodeLanguage::Rust, None).shown_text();
    for name in ["point_to_square", "square_to_point"] {
        assert_eq!(
            function(&shown, name),
            function(include_str!("../../gui/widgets/geometry.rs"), name)
        );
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
        for (&bug, expected) in
            TurnsBug::ALL.iter().zip(["1 1", "1 1", "1 -1", "1 1 1 1", "1 1 1 1"])
        {
            if bug.occurs_in(language) {
                let typed = turns::shortest_input(bug, language).unwrap();
                assert_eq!(typed.join(" "), expected);
                assert!(
                    turns::run(&typed, None, language).iter().all(|step| step.mistake.is_none())
                );
            }
        }
    }
}

#[test]
fn minus_one_wraps_round_in_python_and_leaves_the_array_elsewhere() {
    let wrong = |language| {
        let trace = turns::run(&["-1", "0"].map(str::to_owned), Some(TurnsBug::MinusOne), language);
        trace.into_iter().find_map(|step| step.mistake).unwrap().wrong.to_string()
    };
    assert_eq!(
        CodeLanguage::ALL.map(wrong),
        ["X takes board[2][0]", "It crashes", "It reads outside the array", "It crashes"]
    );
}

#[test]
fn integer_division_accepts_a_click_just_left_of_the_board() {
    let click = Click { x: 78, y: 300, left: 85, top: 120, size: 141 };
    assert_eq!((click.column(), click.square(None)), (0, None));
    assert_eq!(click.square(Some(DivideFirstBug)), Some(Square::West));
    assert_eq!(click.exposing(7).map(|found| found.x), Some(78));
}
