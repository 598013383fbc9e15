//! Playing against the computer, and watching two.

use super::*;

#[test]
fn two_clicks_seat_the_computer_and_it_answers_after_a_pause() {
    let mut window = Window::open("--seed 1");
    window.click("Seat O");
    window.click("Best");
    window.assert_says("Your move");
    window.play(&[0, 1]);
    assert_eq!(
        window.board(),
        "X........",
        "a click on its turn placed a mark, or it was too quick"
    );
    window.wait_for("Your move");
    assert_eq!(window.board(), "X...O....");
    window.click("Undo");
    window.assert_rests();
    assert_eq!(window.board(), ".........");
    window.click("Go second");
    window.wait_for("Your move");
    window.assert_says("Seat O: You");
}

#[test]
fn an_interrupted_move_never_lands() {
    for interruption in [&["Undo"][..], &["New game"], &["Seat O", "Person"], &["4×4×4"]] {
        let mut window = Window::open("--o easy");
        window.play(&[0]);
        for name in interruption {
            window.click(name);
        }
        window.assert_rests();
        assert!(!window.board().contains('O'), "{interruption:?}");
    }
}

#[test]
fn two_computers_can_be_paused() {
    let mut window = Window::open("--x best --o best");
    window.wait_for("O to move");
    window.click("Pause");
    let paused = window.board();
    window.assert_rests();
    assert_eq!(window.board(), paused);
    window.click("Continue");
    window.wait_for("1 tie");
}

#[test]
fn a_hint_says_why_and_goes_with_the_next_move() {
    let mut window = Window::open("");
    window.play(&[0, 4, 1]);
    window.click("Hint");
    window.wait_for("North East blocks the top row");
    window.play(&[2]);
    assert!(!window.says("blocks"));
}
