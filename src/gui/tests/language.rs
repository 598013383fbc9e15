//! Which language the window and a class's feedback are in.

use std::fs;

use super::*;
use crate::settings::Settings;
use crate::words::Language;

#[test]
fn the_language_of_the_menu_is_kept_and_that_of_the_flag_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open_in(folder.path(), "--lang es");
    window.click("Centro");
    window.assert_says("Nueva partida");
    drop(window);

    let mut window = Window::open_in(folder.path(), "");
    window.click_all(&["Menu", "Español"]);
    window.assert_says("English");
    window.click("Cerrar");
    drop(window);

    Window::open_in(folder.path(), "--lang en").assert_says("New game");
    Window::open_in(folder.path(), "").assert_says("Nueva partida");
}

#[test]
fn the_system_decides_only_until_a_language_is_chosen() {
    let mut options = WindowOptions::default();
    options.system_language = Language::preferred(["tlh", "es_MX.UTF-8", "en"].map(String::from));
    assert_eq!(options.language(&Settings::default()).code(), "es");
    let chosen = Settings { language: Some(Language::english()), ..Settings::default() };
    assert_eq!(options.language(&chosen).code(), "en");
}

#[test]
fn the_sample_that_has_a_language_opens_in_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy("tests/samples/state-2-language.json", folder.path().join("state.json")).unwrap();
    fs::copy("tests/samples/games-2.jsonl", folder.path().join("games.jsonl")).unwrap();
    let window = Window::open_in(folder.path(), "");
    assert!(window.says("Aprender") && !window.says("Cerrar"), "{:?}", window.texts());
}

#[test]
fn a_name_stays_text_and_a_refusal_is_translated() {
    let mut window = Window::open("--lang es");
    window.paste("tictactoe game 1\nboard: 3x3\nX: human { $player }");
    window.assert_says("Juega { $player }");
    window.paste("tictactoe game 1\nboard: 3x3\n1 1\n1 1");
    assert!(window.says("ya la ocupa X") && !window.says("taken"), "{:?}", window.texts());
}

#[test]
fn a_class_has_its_own_language_and_keeps_it() {
    let parent = tempfile::tempdir().unwrap();
    let class = parent.path().join("9b");
    fs::create_dir(&class).unwrap();
    fs::write(class.join("ada.py"), "").unwrap();
    let feedback = || fs::read_to_string(parent.path().join("9b-grades/ada.py/feedback.txt"));
    let mut window = Window::open("");
    window.drop_path(&class);
    window.wait_for("Run \"ada.py\"?");
    window.click("Run");
    window.wait_for("1 of 1 graded");
    window.click("Español");
    window.wait_until(|_| feedback().is_ok_and(|text| text.contains("vacía")));

    let mut window = Window::open("");
    window.drop_path(&parent.path().join("9b-grades"));
    window.wait_for("1 of 1 graded");
    window.click_all(&["ada.py:", "Feedback"]);
    window.assert_says("vacía");
    window.click("The whole class");
    window.click("English");
    window.wait_until(|_| feedback().is_ok_and(|text| text.contains("The submission is empty.")));
}
