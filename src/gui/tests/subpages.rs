//! Work on a page is still there after another has been open.

use super::*;
use crate::gui::model::ModelUpdate;
use crate::settings::Settings;

impl Window {
    /// The nine squares as a screen reader names them.
    fn squares(&self) -> Vec<String> {
        let is_square = |text: &String| Square::all().any(|at| text.starts_with(&format!("{at},")));
        self.texts().into_iter().filter(is_square).collect()
    }
}

#[test]
fn a_position_in_set_up_stays_until_it_is_cancelled() {
    let mut window = Window::open("");
    window.choose_from_menu("Set up");
    window.play(&[0, 4]);
    let marks = window.squares();
    window.choose_from_menu("Set up");
    window.click("Puzzles");
    window.choose_from_menu("Games");
    window.click("Play");
    window.choose_from_menu("Set up");
    assert_eq!(window.squares(), marks);
    window.click("Cancel");
    window.choose_from_menu("Set up");
    window.assert_says("Center, empty");
}

#[test]
fn a_review_keeps_its_side_line_and_set_up_opens_on_it() {
    let mut window = Window::open("");
    window.play(&[0, 3, 1, 4, 2]);
    window.click("Review");
    window.wait_for_mistake();
    window.click("First");
    window.play(&[8, 7]);
    let side_line = window.squares();
    window.click_all(&["Learn", "Play", "Review"]);
    assert_eq!(window.squares(), side_line);
    window.choose_from_menu("Set up");
    window.assert_says("Set up a position");
    assert_eq!(window.squares(), side_line);
}

#[test]
fn a_half_solved_puzzle_waits_in_its_topic_and_a_restart_returns_to_that_topic() {
    for topic in ["Fork,", "Today's puzzle"] {
        let folder = tempfile::tempdir().unwrap();
        let mut window = Window::open_in(folder.path(), "--seed 1");
        window.click_all(&["Puzzles", topic]);
        let start = window.squares();
        window.press(&[Key::H, Key::H, Key::Enter]);
        window.steps(15);
        let half_solved = window.squares();
        assert_ne!(half_solved, start);
        for detour in [&[topic][..], &["Block,", topic], &["Play", "Puzzles"]] {
            window.click_all(detour);
            assert_eq!(window.squares(), half_solved, "{detour:?}");
        }
        window.choose_from_menu("Set up");
        assert_eq!(window.squares(), half_solved);

        let topics = window.model().progress.topics;
        drop(window);
        let window = Window::open_in(folder.path(), "");
        assert_eq!(window.model().progress.topics, topics);
    }
}

#[test]
fn a_search_is_taken_up_at_the_step_where_it_was_left() {
    let mut window = Window::open("--lesson minimax");
    window.paste("XO..XOOX.");
    window.wait_for("Position 1 of");
    window.click_all(&["Step", "Play", "Learn"]);
    window.wait_for("Position 2 of");
}

#[test]
fn a_resize_keeps_the_notice() {
    let mut window = Window::open("");
    window.paste("X........");
    let settings = Settings { window_size: Some([900.0, 700.0]), ..Settings::default() };
    window.apply(ModelUpdate::Settings(settings));
    window.settle();
    window.assert_says("Pasted");
}
