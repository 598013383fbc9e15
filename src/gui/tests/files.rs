//! Pasting, opening, and coming back after a restart.

use std::path::PathBuf;
use std::sync::Arc;

use super::*;
use crate::gui::context::Dialog;
use crate::words::verbatim;

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_paste_is_an_undoable_step_and_a_bad_one_changes_nothing() {
    let mut window = Window::open("");
    window.play(&[4]);
    let copied = window.copy();
    window.paste("{{1,2,0},{0,1,0},{0,0,2}}");
    window.assert_says("1 read as X");
    window.paste("OO.......");
    window.assert_says("X has 0 marks and O has 2");
    window.click("Cancel");
    assert_eq!(window.board(), "XO..X...O");
    window.click("Undo");
    assert_eq!(window.board(), "....X....");
    window.click("New game");
    window.paste(&copied);
    assert_eq!(window.board(), "....X....");
}

#[test]
fn a_dropped_file_opens_unless_a_move_in_it_is_illegal() {
    let (mut window, folder) = (Window::open(""), tempfile::tempdir().unwrap());
    let bad = folder.path().join("bad.txt");
    std::fs::write(&bad, "tictactoe game 1\nboard: 3x3\n1 1\n1 1").unwrap();
    for (path, words) in [
        ("tests/samples/game-1.txt".into(), "Zoë to move"),
        (bad, "line 4: Center cannot be played"),
    ] {
        window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
        window.wait_for(words);
        assert_eq!(window.board(), "XO..X...O");
    }
}

#[test]
fn everything_comes_back_and_flags_displace_it_only_until_undo() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open_in(folder.path(), "");
    window.play(&[0, 3, 1, 4, 2]);
    window.click("New game");
    window.play(&[4, 0]);
    window.click_all(&["Undo", "Menu", "Settings", "Dark"]);
    drop(window);

    for flags in ["--o hard", "tests/samples/game-1.txt"] {
        let mut window = Window::open_in(folder.path(), flags);
        window.assert_says("Seat O: Computer");
        for _ in 0..3 {
            if window.board() != "....X...." {
                window.click("Undo");
            }
        }
        assert_eq!(window.board(), "....X....");
        window.assert_says("Seat X: Player 2");
    }
    let window = Window::open_in(folder.path(), "");
    window.assert_says("Seat O: Player 1, 1 win");
    assert_eq!(window.model().settings.theme, crate::settings::ThemeChoice::Dark);
}

#[test]
fn a_damaged_store_is_reported_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("state.json"), "{").unwrap();
    let mut window = Window::open_in(folder.path(), "");
    window.assert_says("MENACE start fresh");
    window.press(&[Key::Escape, Key::Num5]);
    assert_eq!(window.board(), "....X....");
}

#[test]
fn a_problem_that_opens_in_the_same_frame_as_the_menu_comes_back() {
    let mut window = Window::open("");
    window.apply(Dialog::Problem(verbatim("The disk is full.")));
    window.step();
    window.apply(Dialog::Keys);
    window.settle();
    window.press(&[Key::Escape]);
    window.wait_for("The disk is full.");
}
