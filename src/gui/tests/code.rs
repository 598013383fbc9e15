//! The code in the lessons, and its bugs.

use super::picture::Picture;
use super::*;

impl Window {
    fn type_line(&mut self, line: &str) {
        for letter in line.chars() {
            let key = Key::from_name(&letter.to_string());
            let keys =
                key.into_iter().flat_map(|key| Window::keystroke(Modifiers::NONE, key, None));
            self.send(keys.chain([Event::Text(letter.to_string())]));
        }
        self.press(&[Key::Enter]);
    }

    pub(super) fn choose_lab(&mut self, language: &str) {
        self.click_all(&["Lab: ", &format!("{language},")]);
    }

    fn step_until(&mut self, words: &str) {
        for _ in 0..30 {
            if self.says(words) {
                return;
            }
            self.press(&[Key::PageDown]);
        }
        self.assert_says(words);
    }

    /// The numbered lines that are not scrolled out of view.
    fn lines_in_view(&self) -> Vec<String> {
        let is_numbered = |text: &&str| regex::regex!(r"^[ \d]{2}\d ").is_match(text);
        Picture::of(self)
            .whole_texts()
            .filter(is_numbered)
            .map(|line| line[4..].to_owned())
            .collect()
    }

    /// The lines of the listing, without their numbers.
    fn listing(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for text in self.texts() {
            lines.extend(text.strip_prefix(&format!("{:>3} ", lines.len() + 1)).map(str::to_owned));
        }
        lines
    }
}

#[test]
fn code_is_hidden_until_it_is_asked_for_in_each_lesson() {
    let mut window = Window::open("--lesson turns");
    let lessons = [
        ("Display", "def display"),
        ("Turns", "def move"),
        ("Check", "def check"),
        ("Clicks", "def mouse_pressed"),
        ("Minimax", "def minimax"),
    ];
    for (lesson, function) in lessons {
        window.click(lesson);
        assert!(!window.says("def "));
        window.click("Show code");
        window.wait_for(function);
    }
    window.choose_lab("Rust");
    window.assert_says("fn minimax");
    window.assert_says("player = 'X'");
}

#[test]
fn a_lab_puts_its_lessons_first_and_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let first_tabs = |window: &Window| {
        let mut tabs = ["Array", "Display", "Turns", "Check", "Clicks", "Values"];
        tabs.sort_by(|a, b| window.rect(a).left().total_cmp(&window.rect(b).left()));
        tabs[..3].join(" ")
    };
    let mut window = Window::open_in(folder.path(), "--lesson array");
    assert_eq!(first_tabs(&window), "Array Display Turns");
    window.choose_lab("C++");
    drop(window);
    let window = Window::open_in(folder.path(), "");
    assert_eq!(first_tabs(&window), "Array Clicks Display");
    window.assert_says("enum class Player");
}

#[test]
fn copy_code_gives_only_the_lines_in_view() {
    for (lesson, language, last_line) in
        [("turns", "Python", "main()"), ("clicks", "C++", "int main() {")]
    {
        let mut window = Window::open(&format!("--lesson {lesson}"));
        window.click("Show code");
        window.choose_lab(language);
        window.press(&[Key::PageDown; 3]);
        window.click("Copy code");
        let (copied, in_view) = (window.copied.pop().unwrap(), window.lines_in_view());
        assert!(
            copied.contains(&in_view.join("\n")) && copied.lines().count() <= in_view.len() + 1
        );
        assert!(window.says(last_line) && !copied.contains(last_line));
    }
}

#[test]
fn the_running_line_is_in_view_and_the_class_keeps_its_place() {
    let mut window = Window::open("--lesson turns");
    let shows =
        |window: &Window, code: &str| window.lines_in_view().iter().any(|line| line.contains(code));
    window.click_all(&["Show code", "Center", "North", "East", "Array"]);
    window.choose_lab("Java");
    window.click("Turns");
    assert!(shows(&window, "if (row < 0"), "{:?}", window.lines_in_view());
    window.choose_lab("Python");
    window.click("Bug: ");
    assert!(shows(&window, "* 3"));
    window.click_all(&["Bug: "; 5]);
    assert!(window.says("Row 1 and column 2 are both") && shows(&window, "if row < 0"));
    window.click_all(&["Hide answers", "Bug: ", "Find a"]);
    assert!(shows(&window, "board[row][col] = player") && window.says("Center, empty"));
}

#[test]
fn code_takes_the_boards_room_on_a_projector() {
    for flags in ["--lesson turns", "--lesson check", "--lesson check --board 4x4x4"] {
        let mut window = Window::open(flags);
        window.click("Show code");
        let first_line = window.texts().into_iter().find(|text| text.starts_with("  1 ")).unwrap();
        assert!(window.harness.get_by_label(&first_line).rect().height() >= 25.0);
        assert!(window.lines_in_view().len() >= 16, "{flags}: {}", window.lines_in_view().len());
        for _ in 0..3 {
            window.press_with(Modifiers::COMMAND, Key::Plus);
        }
        assert!(window.lines_in_view().len() >= 11, "{flags}: {}", window.lines_in_view().len());
    }
}

#[test]
fn display_prints_the_board_piece_by_piece() {
    let mut window = Window::open("--lesson display");
    window.play(&[0, 1]);
    let shows = |window: &Window, line: &str| window.texts().iter().any(|text| text == line);
    assert!(shows(&window, " X "));
    window.press(&[Key::PageDown; 3]);
    assert!(shows(&window, " X | O ") && window.says("row = 0   col = 1"));
    window.click_all(&["Next row", "Next row"]);
    assert!(shows(&window, " X | O |   ") && shows(&window, "---+---+---"));
    window.choose_lab("Java");
    assert!(shows(&window, "1 2 0 ") && !window.says("---"));
}

#[test]
fn a_move_in_turns_replaces_those_that_were_undone() {
    let mut window = Window::open("--lesson turns");
    for line in ["0 0", "1 1", "2"] {
        window.type_line(line);
    }
    (0..3).for_each(|_| window.click("Undo"));
    window.type_line("0 1");
    window.step_until("North, X");
    window.assert_says("North West, empty");
}

#[test]
fn turns_takes_a_row_and_a_column_and_asks_again_for_what_it_refuses() {
    let mut window = Window::open("--lesson turns");
    window.type_line("1 2");
    window.step_until("East, X");
    // N and H are shortcuts, and 1 plays a square, except in this lesson.
    for (lines, complaint) in [
        (&["nh1?"][..], "Not a number"),
        (&["3", "0"], "No such square"),
        (&["1,2"], "Already taken"),
    ] {
        for line in lines {
            window.type_line(line);
        }
        window.step_until(complaint);
        window.assert_says("O's turn");
    }
    window.assert_says("Column? 2");
    // A line that is typed before the last move has been stepped through is for the next move.
    for line in ["1 1", "2", "2"] {
        window.type_line(line);
    }
    window.step_until("South East, X");
    window.assert_says("Center, O");
    // A click is a whole move, even when the program has its row already.
    window.type_line("2");
    window.click("North West");
    window.step_until("North West, O");
    assert_eq!(window.board(), ".........");
}

#[test]
fn clicks_follows_a_click_to_its_strokes_and_switches_the_player() {
    let mut window = Window::open("--lesson clicks");
    window.choose_lab("C++");
    window.click("Show code");
    for (index, square, centre, stroke) in [
        (5, "East", "(300, 230)", "crosses it at the centre"),
        (6, "SouthWest", "(100, 330)", "is a circle"),
    ] {
        window.click_at(window.square(index).lerp_inside([0.2, 0.7]));
        window.step_until(&format!("square = Square::{square}"));
        window.step_until(&format!("The centre is {centre}"));
        window.step_until(stroke);
    }
    window.step_until("It waits for X");
    assert!(window.says("East, X") && window.says("South West, O"));
    window.click_at(window.square(3).left_center() - vec2(5.0, 0.0));
    window.step_until("So the click does nothing");
    assert_eq!(window.board(), ".........");
}

#[test]
fn each_bug_changes_the_listing_and_is_shown_beside_the_right_answer() {
    let lessons = [
        (
            "turns",
            &[
                "X fills a column",
                "\"1\" is text, so it crashes",
                "X takes board[1][2]",
                "O takes board[1][1]",
                "O loses the turn",
            ][..],
        ),
        ("check", &["\"tie\"", "None", "\"win\""]),
        ("clicks", &["West"]),
    ];
    for (lesson, bugs) in lessons {
        let mut window = Window::open(&format!("--lesson {lesson}"));
        window.click("Show code");
        let mut listings = vec![window.listing()];
        for wrong in bugs {
            window.click("Bug: ");
            assert!(!listings.contains(&window.listing()));
            listings.push(window.listing());
            window.click("Find a");
            let texts = window.texts();
            assert!(texts.windows(2).any(|pair| pair == ["With the bug", wrong]), "{texts:?}");
            window.assert_says("The right answer");
        }
        window.click("Bug: ");
        assert!(window.says("Bug: none") && !window.says("With the bug"));
    }
}

#[test]
fn array_shows_the_class_and_the_enum_of_the_labs_and_they_paste_back() {
    let mut window = Window::open("--lesson array");
    for (language, line) in
        [("Java", "private int[][] board;"), ("C++", "Player east       = Player::O;")]
    {
        window.play(&[0, 5]);
        window.choose_lab(language);
        window.assert_says(line);
        let code = window.copy();
        window.click("New game");
        window.paste(&code);
        assert_eq!(window.board(), "X....O...");
        window.click("New game");
    }
}

#[test]
fn only_python_is_shown_a_chain_of_comparisons() {
    let mut window = Window::open("--lesson check");
    window.choose_lab("C++");
    window.assert_says("board[0][0] == board[0][1] &&\nboard[0][1] == board[0][2]");
}

#[test]
fn neither_a_bug_nor_the_bounds_give_a_hidden_answer_away() {
    let mut window = Window::open("--lesson turns");
    window.click_all(&["Hide answers", "Bug: ", "Find a"]);
    assert!(window.says("what should?") && !window.says("The right answer"));
    window.click_all(&["Minimax", "A", "Alpha-beta"]);
    window.wait_for("α = −∞");
    window.click("Step over");
    assert!(window.says("What is this position worth") && !window.says("α = "));
}
