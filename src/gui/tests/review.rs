//! Looking back through a game.

use super::layout::{LOST_ON_CUBE, LOST_ON_GRID};
use super::picture::Picture;
use super::*;

pub(super) const MISSED_BLOCK_ON_CUBE: &str =
    "tictactoe game 1\nboard: 4x4x4\n0 0 0\n1 1 1\n0 0 3\n1 2 2\n0 0 1\n2 1 1\n0 0 2";

impl Window {
    /// Until Review has opened on a named mistake.
    pub(super) fn wait_for_mistake(&mut self) {
        self.wait_until(|window| window.texts().iter().any(|text| text.starts_with("Move ")));
    }
}

/// O's first move loses.
fn reviewing_a_loss() -> Window {
    let mut window = Window::open("--x easy");
    window.play_both_sides(&[0, 1, 4, 8, 3, 5, 6]);
    window.assert_says("Press Review to see why.");
    window.click("Review");
    window.wait_for("You allowed a forced win");
    window
}

#[test]
fn the_smallest_window_lists_at_least_five_moves() {
    for game in [LOST_ON_GRID, LOST_ON_CUBE] {
        let mut window = Window::open("");
        window.resize([480.0, 560.0]);
        window.paste(game);
        window.click("Review");
        window.wait_for_mistake();
        let is_move =
            |text: &&str| text.split_once(". ").is_some_and(|(n, _)| n.parse::<u8>().is_ok());
        let picture = Picture::of(&window);
        let moves: Vec<&str> = picture.whole_texts().filter(is_move).collect();
        assert!(moves.len() >= 5, "{moves:?}");
    }
}

#[test]
fn it_opens_on_the_mistake_and_judges_each_try_and_changes_nothing() {
    let mut window = reviewing_a_loss();
    let play = window.model().play.snapshot().clone();
    let games = window.model().play.history().entries().to_vec();
    window.assert_says("Move 2: now X can win in 3 moves");
    assert!(!window.says("Try the middle"));
    assert!(!window.says("loses") && window.texts().contains(&"3. X middle".to_owned()));
    window.click("Try again");
    window.assert_says("Find a better move 2 for O");
    for (square, verdict) in [(8, "Not that one"), (4, "Yes, that stops it")] {
        window.play(&[square]);
        window.wait_for(verdict);
    }
    window.wait_for("2. O bottom right ▼ loses");
    window.wait_for("2. O middle ✓ better: ties");
    window.play(&[8]);
    window.assert_says("X plays bottom right");
    window.click("Try again");
    window.click("Hint");
    window.assert_says("Try the middle");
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
fn on_the_cube_a_missed_block_is_named_although_x_was_always_winning() {
    let mut window = Window::open("");
    window.paste(MISSED_BLOCK_ON_CUBE);
    window.click("Review");
    window.wait_for("O missed a block");
    window.wait_for(
        "Move 6: X already had three in this line. Against best play, a block would only",
    );
    // The question mark is the obvious thing to click.
    window.click_cell(2);
    window.assert_says("Yes, that blocks it");
    window.assert_says("Layer 0, row 0, column 2, O");
    window.wait_for("6. O (0, 0, 2) ✓ better: loses later");
    window.click("Try again");
    window.press(&[Key::H]);
    window.assert_says("That stops X from finishing the line.");
    window.press(&[Key::Enter]);
    window.assert_says("Yes, that blocks it");
}

#[test]
fn best_move_plays_a_win_out_with_each_block() {
    let mut window = Window::open("");
    // X has a forcing win, which starts with the block that it misses.
    window.paste(LOST_ON_CUBE);
    window.click("Review");
    window.wait_for("You missed a block");
    assert!(!window.says("delayed"));
    let mut has_forced_a_block = false;
    for _ in 0..30 {
        window.click("Best move");
        window.wait_until(|window| !window.says("Working it out"));
        has_forced_a_block |=
            window.says("O must block at layer") || window.says("O can stop only one");
    }
    window.assert_says("X has four in a row.");
    assert!(has_forced_a_block);
}

#[test]
fn play_from_here_goes_on_with_the_same_players_and_does_not_score_again() {
    let mut window = Window::open("");
    window.play(&[0, 3, 1, 8, 2]);
    window.click("Review");
    window.wait_for("O missed a block");
    window.click("Play from here");
    window.assert_says("O to move");
    window.play(&[7, 2]);
    window.assert_says("Not scored");
    window.assert_says("Player 1, 1 win");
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
    window.wait_for("6. O bottom middle ▲ wins");
    window.assert_says("5. X top right taken back ▼ loses");
    window.press(&[Key::Escape]);
    window.assert_says("1 game");
}
