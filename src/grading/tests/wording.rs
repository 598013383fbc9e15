//! Correct programs that word things in their own way are not accused.

use super::StandIn;
use super::stand_in::{Bug, Style};
use crate::grading::fault::GradingCheck;
use crate::grading::rubric::InputHints;

/// The checks that fail if a correct program's words are replaced with others.
fn failed(style: Style, rewording: &'static [(&str, &str)]) -> Vec<GradingCheck> {
    let report =
        StandIn { rewording, ..StandIn::new(style, Bug::None) }.report(&InputHints::default());
    assert_eq!(report.status().word(), "graded", "{rewording:?}");
    report.faults().into_iter().map(|(check, _)| check).collect()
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
    let faults = failed(Style::Digits, &[(" wins", " wins\nIt's a draw")]);
    assert_eq!(faults, [GradingCheck::Announces, GradingCheck::LastMoveWin]);
}

#[test]
fn a_word_with_two_meanings_accuses_nobody() {
    for rewording in [
        &[("X wins", "O primeiro jogador venceu"), ("O wins", "O segundo jogador venceu")][..],
        &[("X wins", "O jogador X venceu!"), ("O wins", "O jogador O venceu!")],
        &[("X wins", "O vencedor foi o xis"), ("O wins", "O vencedor foi a bola")],
        &[("It's a draw", "The winner is: nobody"), (" wins", " is the winner")],
        &[(" wins", " wins! Well played, both of you.")],
        &[("It's a draw", "A tie.\nYou won't beat me!")],
        &[("It's a draw", "Ingen player won")],
        &[("X wins", "Not a draw: X takes it"), ("O wins", "Not a draw: O takes it")],
        &[(" wins", " is the champion, so I draw a line")],
        &[("It's a draw", "Ninguém ganhou"), (" wins", " ganhou")],
        &[("It's a draw", "Draw\nPlay again to win!"), (" wins", " wins\nPlay again to win!")],
    ] {
        assert_eq!(failed(Style::Digits, rewording), [], "{rewording:?}");
    }
}

#[test]
fn a_wrong_result_is_caught_in_plain_words_of_any_language() {
    for (rewording, check) in [
        (
            &[("X wins", "O jogador o venceu!"), ("O wins", "O jogador X venceu!")][..],
            GradingCheck::Announces,
        ),
        (&[("X wins", "Победил O")], GradingCheck::Announces),
        (&[("It's a draw", "Player 0 wins"), ("X wins", "Player X wins")], GradingCheck::Tie),
        (&[("It's a draw", "X voitti"), (" wins", " voitti")], GradingCheck::Tie),
    ] {
        assert_eq!(failed(Style::Digits, rewording), [check], "{rewording:?}");
    }
}
