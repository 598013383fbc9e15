//! Keys, presenters' clickers and screen readers.

use super::*;

#[test]
fn the_digit_row_plays_on_a_french_keyboard_and_the_keypad_still_moves() {
    let mut window = Window::open("");
    window.send(Window::keystroke(Modifiers::NONE, Key::Quote, Some(Key::Num4)));
    window.send(Window::keystroke(Modifiers::NONE, Key::Minus, Some(Key::Num6)));
    window.send(Window::keystroke(Modifiers::NONE, Key::ArrowUp, Some(Key::Num8)));
    assert_eq!(window.board(), "...X.O...");
}

#[test]
fn keys_that_arrive_in_one_frame_all_count() {
    let mut window = Window::open("");
    window.send(
        [Key::Num9, Key::Num1, Key::Num5]
            .into_iter()
            .flat_map(|key| Window::keystroke(Modifiers::NONE, key, None)),
    );
    assert_eq!(window.board(), "O...X...X");
}

#[test]
fn h_and_then_enter_plays_the_hint_however_soon_enter_comes() {
    for waits in [true, false] {
        let mut window = Window::open("");
        window.play(&[0, 4, 1]);
        window.press(&[Key::ArrowDown, Key::ArrowDown]);
        window.harness.input_mut().events.extend(Window::keystroke(Modifiers::NONE, Key::H, None));
        if waits {
            window.wait_for("blocks the top row");
        }
        window.press(&[Key::Enter]);
        window.wait_for("X to move");
        assert_eq!(window.board(), "XXO.O....");
    }
}

#[test]
fn after_a_hint_enter_still_plays_where_the_cursor_was_taken() {
    let mut window = Window::open("");
    window.play(&[0, 4, 1]);
    window.press(&[Key::H]);
    window.wait_for("blocks the top row");
    window.press(&[Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    assert_eq!(window.board(), "XX..O..O.");
}

#[test]
fn in_a_lesson_the_arrows_step_unless_the_board_has_the_focus() {
    let mut window = Window::open("--lesson check");
    window.press(&[Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft]);
    window.assert_says("board[1][0] == board[1][1] == board[1][2]");
    window.press(&[Key::Enter, Key::ArrowRight, Key::Enter]);
    assert_eq!(window.board(), ".....X...");
    window.assert_says("board[1][0] == board[1][1] == board[1][2]");
}

#[test]
fn a_clicker_and_a_mac_can_enter_full_screen() {
    for (modifiers, key) in [
        (Modifiers::NONE, Key::F5),
        (Modifiers::NONE, Key::F11),
        (Modifiers::MAC_CMD | Modifiers::CTRL, Key::F),
    ] {
        let mut window = Window::open("");
        window.press_with(modifiers, key);
        assert!(window.viewport_commands.contains(&ViewportCommand::Fullscreen(true)), "{key:?}");
    }
}

#[test]
fn text_can_be_enlarged_and_stays_so() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open_in(folder.path(), "");
    let usual = window.harness.ctx.zoom_factor();
    for key in [Key::Plus, Key::Equals, Key::Minus] {
        window.press_with(Modifiers::COMMAND, key);
    }
    window.click_all(&["Menu", "Settings", "Larger text"]);
    window.assert_says("130%");
    drop(window);

    let mut window = Window::open_in(folder.path(), "");
    assert!((window.harness.ctx.zoom_factor() / usual - 1.3).abs() < 0.02);
    window.play(&[8]);
    assert_eq!(window.board(), "........X");
}

#[test]
fn a_dialog_takes_the_focus_and_nothing_behind_it_can_be_pressed() {
    let mut window = Window::open("");
    window.click("Menu");
    window.settle();
    assert!(window.harness.get_by_role(Role::Dialog).accesskit_node().is_modal());
    assert!(window.harness.get_by_label("Close").is_focused());
    window.harness.get_by_label("Center, empty").click_accesskit();
    window.press(&[Key::Num1]);
    window.harness.get_by_label("4×4×4").click_accesskit();
    window.press(&[Key::Enter]);
    assert_eq!(window.board(), ".........");
    assert!(window.harness.query_by_role(Role::Dialog).is_none());
}

#[test]
fn the_focus_comes_back_to_a_seat_whose_player_was_changed() {
    let mut window = Window::open("--o easy");
    let focused_seat = |window: &Window| {
        let mut buttons = window.harness.query_all_by_role(Role::Button);
        let focused = buttons.find(|node| node.accesskit_node().is_focused());
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    };
    for _ in 0..20 {
        if !focused_seat(&window).starts_with("Seat X") {
            window.press(&[Key::Tab]);
        }
    }
    window.press(&[Key::Enter, Key::Tab, Key::Enter]);
    assert!(window.model().play.seats().people().is_empty());
    assert!(focused_seat(&window).starts_with("Seat X"), "{}", focused_seat(&window));
}
