//! Looking back through a game.

use super::layout::{LOST_ON_CUBE, LOST_ON_GRID};
use super::picture::Picture;
use super::*;

/// O's first move loses.
fn reviewing_a_loss() -> Window {
    let mut window = Window::open("--x easy");
    window.play_both_sides(&[0, 1, 4, 8, 3, 5, 6]);
    window.assert_says("Press Review to see why.");
    window.click("Review");
    window.wait_for("Move 2 lost the game");
    window
}

#[test]
fn the_smallest_window_lists_at_least_five_moves() {
    for game in [LOST_ON_GRID, LOST_ON_CUBE] {
        let mut window = Window::open("");
        window.resize([480.0, 560.0]);
        window.paste(game);
        window.click("Review");
        window.wait_for("lost the game");
        let is_move =
            |text: &&str| text.split_once(". ").is_some_and(|(n, _)| n.parse::<u8>().is_ok());
        let picture = Picture::of(&window);
        let moves: Vec<&str> = picture.whole_texts().filter(is_move).collect();
        assert!(moves.len() >= 5, "{moves:?}");
    }
}

#[test]
fn it_opens_on_the_move_that_lost_and_judges_each_try_and_changes_nothing() {
    let mut window = reviewing_a_loss();
    let play = window.model().play.snapshot().clone();
    let games = window.model().play.history().entries().to_vec();
    window.assert_says("X can now force a win in 3 moves.");
    assert!(!window.says("Best is"));
    for (square, verdict) in [(8, "No, that loses"), (4, "Yes, that holds")] {
        window.click("Try again");
        window.assert_says("Find a better move 2 for O");
        window.play(&[square]);
        window.wait_for(verdict);
    }
    window.assert_says("2. O middle your try");
    window.click("Try again");
    window.click("Hint");
    window.assert_says("Best is the middle");
    window.assert_rests();

    window.click("Close review");
    window.assert_says("Computer wins");
    assert_eq!(
        (window.model().play.snapshot(), window.model().play.history().entries()),
        (&play, &games[..])
    );
}

#[test]
fn it_steps_by_button_by_key_and_by_row() {
    let mut window = reviewing_a_loss();
    window.click("Next");
    window.assert_says("Move 3: X played the middle");
    window.press(&[Key::End, Key::ArrowLeft]);
    window.assert_says("Move 6: O played middle right");
    window.click("First");
    window.assert_says("The start");
    window.click("4. O bottom right");
    window.assert_says("With best play, X wins in 2 moves.");
}

#[test]
fn a_win_on_the_cube_is_stepped_through_with_each_block() {
    let mut window = Window::open("");
    // X passes a forcing win by, and O finishes a row.
    window.paste(
        "tictactoe game 1\nboard: 4x4x4\n0 0 0\n1 0 1\n0 0 3\n1 0 0\n0 3 0\n1 0 2\n2 2 0\n1 0 3",
    );
    window.click("Review");
    window.wait_for("Move 7 lost the game");
    window.click("5. X");
    window.wait_for("With best play, X wins");
    window.click("Try again");
    window.click("Layer 1, row 0, column 3");
    window.wait_for("Yes, that wins");
    window.assert_says("X wins in at most");
    window.click("Show the win");
    window.wait_for("O plays");
    let mut has_forced_a_block = false;
    for _ in 0..30 {
        has_forced_a_block |=
            window.says("so O must block at layer") || window.says("O can stop only one");
        window.press(&[Key::PageDown]);
    }
    assert!(has_forced_a_block);
    window.assert_says("X has four in a row.");
}

#[test]
fn a_game_with_no_mistake_says_so_and_an_earlier_ending_is_a_side_line() {
    let mut window = Window::open("");
    window.play(&[0, 4, 8, 1, 2, 7]);
    window.click("Undo");
    window.click("Undo");
    window.play(&[7, 6, 2, 5, 3]);
    window.click("Menu");
    window.click("Games");
    window.click("Review");
    window.wait_for("Nobody made a mistake");
    window.assert_says("5. X top right taken back");
    window.press(&[Key::Escape]);
    window.assert_says("1 game");
}
