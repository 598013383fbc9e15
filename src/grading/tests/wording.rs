//! Correct programs that word things in their own way are not accused.

use super::StandIn;
use super::stand_in::{Bug, Style};
use crate::grading::findings::Check;
use crate::grading::rubric::WayIn;

/// The checks that fail if a correct program's words are replaced with others.
fn failed(style: Style, rewording: &'static [(&str, &str)]) -> Vec<Check> {
    let report = StandIn { rewording, ..StandIn::new(style, Bug::None) }.report(&WayIn::default());
    assert_eq!(report.status(), "graded", "{rewording:?}");
    report.faults().map(|(check, _)| check).collect()
}

#[test]
fn unusual_results_are_no_fault() {
    for rewording in [
        &[(" wins", " wins! No one can stop you.")][..],
        &[(" wins", " wins\nThat was almost a tie.")],
        &[("X wins", "Well done X. Cat takes the game")],
        &[("X wins", "Game over: X"), ("O wins", "Game over: O"), ("It's a draw", "Game over: -")],
        &[("X wins", "***\n* X *"), ("O wins", "***\n* O *"), ("It's a draw", "***\n* TIE *")],
        &[("X wins", "O has been defeated"), ("O wins", "X has been defeated")],
    ] {
        assert_eq!(failed(Style::Digits, rewording), [], "{rewording:?}");
    }
    let points = &[("Player 1 won", "You win 1 point"), ("Player 2 won", "You win 1 point")];
    assert_eq!(failed(Style::RowAndColumn, points), []);
}

#[test]
fn unusual_prompts_and_complaints_are_no_fault() {
    for rewording in [
        &[("your move: ", "press Enter after typing your square: ")][..],
        &[("That will not do.", "For example:\nX|O|X\n-----\n |O| \n-----\nX| |O")],
        &[("|", " "), ("-----", "- - -"), ("X", "\u{425}")],
    ] {
        assert_eq!(failed(Style::Digits, rewording), [], "{rewording:?}");
    }
}

#[test]
fn a_tie_that_follows_every_win_is_a_fault() {
    assert_eq!(failed(Style::Digits, &[(" wins", " wins\nIt's a draw")]), [Check::Announces]);
}
