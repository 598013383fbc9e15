//! Pressing as a child on a whiteboard does: slowly, sliding, twice, and with a hand resting.

use egui::{TouchDeviceId, TouchId, TouchPhase};

use super::*;
use crate::gui::widgets::cube::point_on_stack;
use crate::rules::Cell;

impl Window {
    /// Two clicks, with the frames between them that a real double click has, or with none.
    pub(super) fn double_click_at(&mut self, pos: Pos2, frames_between: usize) {
        self.time += PAUSE_SECONDS;
        let click =
            [Event::PointerMoved(pos), Window::button(pos, true), Window::button(pos, false)];
        self.harness.input_mut().events.extend(click.clone());
        self.steps(frames_between);
        self.send(click);
    }

    pub(super) fn double_click(&mut self, name: &str, frames_between: usize) {
        self.double_click_at(self.rect(name).center(), frames_between);
    }
}

fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }
}

#[test]
fn a_press_and_a_release_on_the_same_thing_is_a_click_however_far_it_slid() {
    let mut window = Window::open("");
    let square = window.square(0).shrink(3.0);
    window.slide(square.left_top(), square.right_bottom());
    assert_eq!(window.board(), "X........");
    let button = window.rect("Undo").shrink(3.0);
    window.slide(button.left_center(), button.right_center());
    assert_eq!(window.board(), ".........");

    window.click("4×4×4");
    let cell = window.rect("Layer 0, row 0, column 1").shrink(3.0);
    window.slide(cell.left_top(), cell.right_bottom());
    let on_stack = point_on_stack(&window.harness.ctx, Cell::FIRST);
    window.slide(on_stack, on_stack + vec2(0.0, 15.0));
    assert!(window.board().starts_with("OX."), "{}", window.board());
    assert_eq!(
        point_on_stack(&window.harness.ctx, Cell::FIRST),
        on_stack,
        "a slip turned the cube"
    );
}

#[test]
fn a_press_that_is_let_go_on_something_else_does_nothing() {
    let mut window = Window::open("");
    window.play(&[8]);
    window.slide(window.square(0).center(), window.square(1).center());
    window.slide(window.rect("Undo").center(), window.square(2).center());
    window.slide(window.square(2).center(), window.rect("New game").center());
    assert_eq!(window.board(), "........X");
}

#[test]
fn a_double_click_does_the_thing_once() {
    for frames_between in [0, 3] {
        let mut window = Window::open("");
        window.double_click_at(window.square(0).center(), frames_between);
        assert_eq!(window.board(), "X........");
        assert!(!window.says("is taken"));

        window.double_click("Menu", frames_between);
        window.double_click("Sound", frames_between);
        assert!(!window.model().settings.sound);
        window.click("Close");

        window.double_click("Seat X", frames_between);
        let hard = window.rect("Hard");
        let mut overlaps = (1..9).map(|index| window.square(index).intersect(hard));
        let overlap = overlaps.find(Rect::is_positive).expect("a square lies beneath");
        window.double_click_at(overlap.center(), frames_between);
        window.assert_says("Seat X: Computer, hard");
        assert_eq!(window.board(), "X........");
    }
}

#[test]
fn a_button_that_steps_counts_every_press_even_in_one_frame() {
    for frames_between in [0, 3] {
        let mut window = Window::open("");
        window.play(&[0, 1, 2]);
        window.double_click("Undo", frames_between);
        assert_eq!(window.board(), "X........");
    }
}

#[test]
fn a_slow_tap_places_one_mark() {
    let mut window = Window::open("");
    let pos = window.square(6).center();
    window.send([
        touch(0, TouchPhase::Start, pos),
        Event::PointerMoved(pos),
        Window::button(pos, true),
    ]);
    window.steps(30);
    window.send([touch(0, TouchPhase::End, pos), Window::button(pos, false), Event::PointerGone]);
    assert_eq!(window.board(), "......X..");
    assert!(!window.says("is taken"));
}

#[test]
fn a_resting_hand_neither_blocks_a_tap_nor_makes_one() {
    let mut window = Window::open("");
    // The window system turns only the first finger into the pointer.
    let hand = window.square(8).center();
    window.send([
        touch(0, TouchPhase::Start, hand),
        Event::PointerMoved(hand),
        Window::button(hand, true),
    ]);
    window.time += PAUSE_SECONDS;
    for (finger, name) in [(1, "North West"), (2, "Center"), (3, "Undo")] {
        let pos = window.rect(name).center();
        window.send([touch(finger, TouchPhase::Start, pos)]);
        window.send([
            touch(finger, TouchPhase::End, pos),
            touch(0, TouchPhase::Move, hand),
            Event::PointerMoved(hand),
        ]);
    }
    window.send([touch(0, TouchPhase::End, hand), Window::button(hand, false), Event::PointerGone]);
    assert_eq!(window.board(), "X........");
    window.click("Redo");
    assert_eq!(window.board(), "X...O....");
}

#[test]
fn two_taps_at_once_both_count() {
    let mut window = Window::open("");
    let [first, second] = [0, 8].map(|index| window.square(index).center());
    window.send([touch(0, TouchPhase::Start, first), touch(1, TouchPhase::Start, second)]);
    window.send([touch(0, TouchPhase::End, first), touch(1, TouchPhase::End, second)]);
    assert_eq!(window.board(), "X.......O");
}

#[test]
fn a_finger_that_turns_the_cube_and_comes_back_places_no_mark() {
    let mut window = Window::open("--board 4x4x4");
    let pos = point_on_stack(&window.harness.ctx, Cell::FIRST);
    window.send([
        touch(0, TouchPhase::Start, pos),
        touch(0, TouchPhase::Move, pos + vec2(90.0, 0.0)),
        touch(0, TouchPhase::End, pos),
    ]);
    assert!(!window.board().contains('X'));
}
