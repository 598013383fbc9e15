//! Playing against the computer, and watching two.

use super::*;
use crate::game::AnyGame;
use crate::play::Action;
use crate::rules::{BoardKind, Cell};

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
    for (board, place, other_board) in
        [("3x3", "Center", "4×4×4"), ("4x4x4", "Layer 1, row 1, column 1", "3×3")]
    {
        let interruptions = [
            (&["Undo"][..], 0),
            (&["New game"], 0),
            (&["Seat O", "Person"], 1),
            (&[other_board], 1),
        ];
        for (interruption, marks) in interruptions {
            let mut window = Window::open(&format!("--o easy --board {board}"));
            window.click(place);
            let late_move = match window.model().play.game() {
                AnyGame::Grid(_) => Square::North.into_any(),
                AnyGame::Cube(_) => Cell::FIRST.into_any(),
            };
            let late_move = Action::ComputerPlays(window.model().play.revision(), late_move);
            for name in interruption {
                assert!(window.model().computer.is_thinking(), "{name} interrupts nothing");
                window.click(name);
            }
            assert!(!window.model().computer.is_thinking());
            // Even a move that got past the cancelled job must be refused.
            window.apply(late_move);
            window.assert_rests();
            let marks_on = |board| window.model().play.snapshot().game_on(board).game.cursor();
            let on_both_boards = marks_on(BoardKind::Grid) + marks_on(BoardKind::Cube);
            assert_eq!(on_both_boards, marks, "{interruption:?} on {board}");
        }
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
    window.wait_for("Top right blocks the top row");
    window.play(&[2]);
    assert!(!window.says("blocks"));
}

#[test]
fn a_hidden_window_does_not_wake_for_the_computers_pause() {
    let mut window = Window::open("--o easy");
    window.play(&[0]);
    let ctx = window.harness.ctx.clone();
    let (sender, wake_ups) = std::sync::mpsc::channel();
    ctx.set_request_repaint_callback(move |request| sender.send(request.delay).unwrap_or(()));
    for _ in 0..5 {
        let _ = ctx.run_logic(&egui::RawInput::default(), |ctx| {
            eframe::App::logic(window.harness.state_mut(), ctx, &mut eframe::Frame::_new_kittest());
        });
    }
    assert!(wake_ups.try_iter().all(|delay| delay.is_zero()));
}
