//! Setting up a position, games that O began, and boards that no game reaches.

use super::*;

#[test]
fn a_position_is_set_up_by_mouse_and_key_and_played_on() {
    let mut window = Window::open("");
    window.click("Menu");
    window.click("Set up");
    window.play(&[0, 1]);
    window.assert_says("X has 2 marks and O has 0");
    window.press(&[Key::Num2, Key::O, Key::Num5]);
    window.click("O to move");
    assert_eq!(window.board(), ".........");
    window.click("Play on");
    window.play(&[8]);
    assert_eq!(window.board(), "X...O...O");
}

#[test]
fn a_board_with_o_ahead_was_begun_by_o_and_is_so_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "");
    window.paste("OO..X....");
    window.assert_says("O must have begun");
    assert!(window.copy().ends_with("O began.\n"));
    drop(window);
    let mut window = Window::open_in(folder.path(), "");
    window.play(&[2]);
    assert_eq!(window.board(), "OOX.X....");
}

#[test]
fn array_and_check_take_a_board_that_no_game_reaches_and_leave_the_game_alone() {
    let mut window = Window::open("--lesson check");
    window.play(&[8]);
    window.paste("XXXOOO...");
    window.assert_says("both X and O have a line");
    window.assert_says("All of the top row holds X");
    window.click("Array");
    window.play(&[7]);
    window.assert_says("No game reaches this");
    window.click("My game");
    assert!(!window.says("No game reaches this"));
    assert_eq!(window.board(), "........X");
}

#[test]
fn a_file_that_no_game_reaches_opens_in_set_up_which_has_both_boards() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("board.txt");
    std::fs::write(&file, "XXX......").unwrap();
    let options = WindowOptions::parse_from(["tictactoe".into(), file]);
    let mut window = Window::open("");
    for request in options.requests(window.model()) {
        window.apply(request);
    }
    window.settle();
    window.assert_says("X has 3 marks and O has 0");
    window.click("4×4×4");
    window.assert_says("Pick a cell to place X");
}

#[test]
fn a_text_that_is_refused_comes_with_an_offer_to_set_the_board_up() {
    let mut window = Window::open("");
    window.paste("  X\n  O\n  X");
    window.assert_says("this could be");
    window.click("Set up");
    window.assert_says("Set up a position");
}
