//! Choosing an opponent, endings, and the list of games.

use super::*;
use crate::gui::context::Request;
use crate::play::Action;

impl Window {
    /// Plays for the person and for the computer, so that the game is known beforehand.
    pub(super) fn play_both_sides(&mut self, squares: &[usize]) {
        for &index in squares {
            let action = Action::ComputerPlays(
                self.model().play.revision(),
                Square::from_index(index).unwrap().into_any(),
            );
            self.apply(Request::Action(action));
        }
        self.settle();
    }

    fn rows(&self) -> Vec<String> {
        self.texts().into_iter().filter(|text| text.contains(". X: ")).collect()
    }

    pub(super) fn choose_from_menu(&mut self, name: &str) {
        self.click("Menu");
        self.click(name);
    }
}

#[test]
fn one_press_plays_the_computer_and_beating_it_earns_a_star_and_the_next_level() {
    let mut window = Window::open("");
    window.click("Play the computer");
    window.assert_says("Easy chases its own line");
    window.play_both_sides(&[0, 3, 1, 4, 2]);
    window.assert_says("You win!");
    window.assert_says("earned a star");
    window.click("Try Medium");
    window.assert_says("Seat O: Computer, medium, 0 wins");
    window.assert_says("Seat X: You, 0 wins");
    window.click("Play the computer");
    window.assert_says("★ You won 1 game, tied 0 and lost 0.");
    window.click("Close");
    window.click("Play a friend");
    window.assert_says("Seat O: Player 2");
}

#[test]
fn a_win_with_a_hint_scores_but_earns_no_star() {
    let mut window = Window::open("--o easy");
    window.play_both_sides(&[0, 3, 1, 4]);
    window.click("Hint");
    window.wait_for("Top right wins");
    window.play(&[2]);
    window.assert_says("Seat X: You, 1 win");
    assert!(window.says("to earn a star") && !window.says("Try Medium"));
}

#[test]
fn go_first_means_the_person_in_the_computers_dialog_too() {
    let mut window = Window::open("--o easy");
    window.click("Seat O");
    window.click("Go second");
    window.assert_says("Seat O: You");
}

#[test]
fn a_win_is_celebrated_only_while_motion_is_on() {
    for has_motion in [true, false] {
        let mut window = Window::open("");
        if !has_motion {
            window.click_all(&["Menu", "Settings", "Animate marks and wins"]);
            window.click("Close");
        }
        window.play(&[0, 3, 1, 4, 2]);
        window.steps(10);
        let during = window.harness.output().shapes.len();
        window.assert_rests();
        assert_eq!(during > window.harness.output().shapes.len() + 40, has_motion);
    }
}

#[test]
fn games_are_listed_newest_first_to_copy_resume_and_delete() {
    let mut window = Window::open("");
    window.play(&[4, 0]);
    window.click("New game");
    window.play(&[0, 3, 1, 4, 2]);
    window.choose_from_menu("Games");
    let rows = window.rows();
    assert!(
        rows.len() == 2 && rows[0].starts_with("X won") && rows[1].starts_with("Unfinished"),
        "{rows:?}"
    );
    assert!(window.copy().contains("X | X | X"));

    window.click("Unfinished");
    window.click("Resume");
    assert_eq!(window.board(), "O...X....");
    window.assert_says("Seat O: Player 2, 1 win");

    window.choose_from_menu("Games");
    window.click("Delete");
    window.assert_says("cannot be undone");
    window.click("Delete");
    assert_eq!(window.rows().len(), 1);
    window.click("Close");
    window.assert_says("Seat O: Player 2, 0 wins");
}

#[test]
fn the_score_goes_to_zero_alone_and_a_reset_clears_everything() {
    let mut window = Window::open("--lesson menace");
    window.click_all(&["Train it", "10", "Train"]);
    window.wait_for("After 10 games");
    window.click("Play");
    window.play(&[0, 3, 1, 4, 2]);
    window.click_all(&["Menu", "For teachers", "Set the score to zero"]);
    window.assert_says("Seat X: Player 1, 0 wins");
    assert_eq!(window.model().play.history().entries().len(), 1);
    window.click_all(&["Menu", "For teachers", "Reset for the next class"]);
    window.click("Reset");
    assert_eq!(
        (window.model().play.history().entries().len(), window.model().menace.games()),
        (0, 0)
    );
}

#[test]
fn games_has_totals_and_opens_a_review_by_enter_and_by_a_double_click() {
    let mut window = Window::open("--o easy");
    window.play_both_sides(&[0, 3, 1, 8, 2]);
    window.choose_from_menu("Games");
    window.assert_says("3×3: 1 game");
    window.assert_says("Against the computer: 1 won, 0 tied, 0 lost.");
    window.assert_says("★ Easy");
    assert!(!window.says("★ Medium"));
    window.press(&[Key::Enter]);
    window.wait_for("The computer missed a block");
    window.click_all(&["Close review", "X won"]);
    assert!(!window.says("Close review"));
    window.time += PAUSE_SECONDS;
    window.double_click("X won", 1);
    window.assert_says("Close review");
}
