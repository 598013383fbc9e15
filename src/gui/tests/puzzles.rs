//! The tutorial and the puzzles, played through the real App.

use jiff::civil::date;

use super::*;
use crate::gui::widgets::cube::point_on_stack;
use crate::puzzles::{PuzzleKind, PuzzleProgress};
use crate::rules::Cell;

impl Window {
    pub(super) fn click_cell(&mut self, index: usize) {
        self.click(&format!("{},", Cell::from_index(index).unwrap()));
    }
}

#[test]
fn the_tutorial_is_offered_once_and_is_played_from_start_to_end() {
    let mut window = Window::open("");
    window.click("4×4×4");
    window.assert_says("New to 4×4×4?");
    window.click("How to play");
    window.assert_says("1. Finish the row");

    window.click("Next step");
    window.click_cell(63);
    window.wait_for("That does not finish a line, so O blocks the lit one.");
    window.assert_says("Not that one");
    window.assert_says("Layer 0, row 1, column 2, O");
    window.click("Try again");
    window.click_at(point_on_stack(&window.harness.ctx, Cell::from_index(6).unwrap()));
    window.assert_says("Well done!");

    for moves in [&[26][..], &[38], &[42], &[41], &[45], &[0, 48], &[0, 32, 44]] {
        window.click("Next step");
        for &index in moves {
            if window.says(&format!("{}, O", Cell::from_index(index).unwrap())) {
                // O has blocked that one of the two threes.
                window.click_cell(48);
            } else {
                window.click_cell(index);
            }
            window.wait_until(|window| window.says("Good.") || window.says("Well done!"));
        }
        window.assert_says("Well done!");
    }
    window.assert_says("How to play, 8 of 8");
    window.click("Next step");
    window.assert_says("wins in 2 moves");
    window.click("Play");
    assert!(!window.says("New to 4×4×4?"));
    assert!(window.model().play.game().is_blank());
}

/// Solves the 3x3 puzzle on the screen by trying each square in turn.
fn solve_by_trial(window: &mut Window) {
    for index in (0..9).cycle().take(18) {
        window.play(&[index]);
        window.steps(15);
        if window.says("Well done!") {
            return;
        }
        if window.says("Try again") {
            window.click("Try again");
        }
    }
    panic!("nothing solved it: {:?}", window.texts());
}

#[test]
fn progress_comes_back_after_a_restart_and_is_cleared_for_the_next_class() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open_in(folder.path(), "--seed 1");
    window.click("Puzzles");
    window.assert_says("wins in 1 move");
    for _ in 0..2 {
        solve_by_trial(&mut window);
        window.click("Start again");
    }
    assert_eq!(window.model().progress.of(PuzzleKind::Win).solved, 1);
    window.click("Today's puzzle");
    solve_by_trial(&mut window);
    window.assert_rests();
    drop(window);

    let mut window = Window::open_in(folder.path(), "");
    assert_eq!(window.model().progress.of(PuzzleKind::Win).solved, 1);
    window.assert_says("1 day in a row");
    window.click_all(&["Menu", "For teachers", "Reset for the next class", "Reset"]);
    assert_eq!(window.model().progress, PuzzleProgress::default());
}

#[test]
fn a_seed_sets_the_same_puzzle_after_a_reset() {
    let mut window = Window::open("--seed 1 --board 4x4x4");
    let first_puzzle = |window: &mut Window| {
        window.click_all(&["Puzzles", "Defend"]);
        window.copy()
    };
    let before = first_puzzle(&mut window);
    window.click_all(&["Menu", "For teachers", "Reset for the next class"]);
    window.click("Reset");
    assert_eq!(first_puzzle(&mut window), before);
}

#[test]
fn a_win_and_a_block_that_were_missed_in_a_game_are_set_until_they_are_found() {
    let mut window = Window::open("");
    window.play(&[0, 3, 1, 4, 8, 5]);
    window.click("Puzzles");
    window.wait_for("From your games, 2 to try");
    window.click("From your games");
    window.click("Hint");
    window.assert_says("Look at the lit line");
    window.press(&[Key::H]);
    window.assert_says("with the ring round it");
    window.press(&[Key::Enter]);
    window.assert_says("That is the win you could have played.");
    window.press(&[Key::Enter]);
    window.assert_says("O must stop X");
    window.assert_says("This was move 4 against Player 1 (");
    window.click("Review");
    window.wait_for("O missed a block");
    window.click("Close review");
    window.play(&[2]);
    window.assert_says("Well done!");
    window.press(&[Key::Enter]);
    window.assert_says("No missed wins or blocks");
}

#[test]
fn how_to_play_on_3x3_stays_there_and_can_go_back_a_step() {
    let mut window = Window::open("");
    window.click_all(&["Puzzles", "How to play"]);
    window.assert_says("Three in a line wins.");
    window.play(&[2]);
    assert_eq!(window.sounds.try_iter().collect::<Vec<_>>(), [Sound::Solved]);
    window.click("Next step");
    window.assert_says("2. Finish the column");
    window.click("Back");
    window.assert_says("1. Finish the row");
    window.assert_says("How to play, 1 of 5");
    assert_eq!(window.model().progress.tutorial_steps, [1, 0]);
}

#[test]
fn a_puzzle_opens_in_review_and_then_does_not_count_as_easy() {
    let mut window = Window::open("--seed 1");
    window.click("Puzzles");
    let squares = |window: &Window| -> Vec<bool> {
        Square::all().map(|square| window.texts().contains(&format!("{square}, empty"))).collect()
    };
    let puzzle = squares(&window);
    window.click("Review");
    window.wait_for("wins in 1 move");
    assert_eq!(squares(&window), puzzle);
    window.click("Best move");
    window.wait_for("has three in a row");
    let answer = squares(&window).iter().zip(&puzzle).position(|(now, before)| now != before);
    window.click("Close review");
    window.play(&[answer.unwrap()]);
    window.assert_says("Well done!");
    window.assert_says("Win, Level 1 of 9");
}

#[test]
fn a_slower_chain_is_called_a_win_and_is_counted_from_the_move_that_began_it() {
    let mut window = Window::open("");
    window.harness.state_mut().model.progress.tutorial_steps = [0, 7];
    window.click("4×4×4");
    window.click("How to play");
    window.click_cell(44);
    window.wait_for("That way takes 7 moves from here, and 3 are enough.");
    window.assert_says("That wins too");
    window.click_cell(0);
    window.wait_for("Good.");
    window.click_cell(20);
    window.wait_for("That way takes 3 moves from here, and 2 are enough.");
}

#[test]
fn the_puzzle_of_the_day_can_be_finished_after_midnight() {
    let mut window = Window::open("");
    window.harness.state_mut().model.calendar = || date(2026, 12, 31);
    window.click_all(&["Puzzles", "Today's puzzle", "Hint"]);
    window.harness.state_mut().model.calendar = || date(2027, 1, 1);
    solve_by_hints(&mut window);
    window.assert_says("A new day has come");
    window.click("Next puzzle");
    solve_by_hints(&mut window);
    window.assert_says("2 days in a row");

    window.harness.state_mut().model.calendar = || date(2027, 1, 2);
    window.settle();
    assert!(!window.says("Well done!"), "a solved puzzle gives way to the next day's");
}

fn solve_by_hints(window: &mut Window) {
    for _ in 0..3 {
        window.press(&[Key::H, Key::H, Key::Enter]);
        window.steps(15);
        if window.says("Well done!") {
            return;
        }
    }
    panic!("the hints did not solve it: {:?}", window.texts());
}

#[test]
fn after_a_restart_how_to_play_opens_the_first_step_that_is_not_done() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open_in(folder.path(), "--board 4x4x4");
    window.click("How to play");
    window.click("Layer 0, row 1, column 2");
    window.wait_for("Well done!");
    window.click("Play");
    drop(window);
    let mut window = Window::open_in(folder.path(), "");
    window.click("How to play");
    window.assert_says("2. Finish the diagonal");
}
