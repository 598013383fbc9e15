//! The code in the lessons, and its bugs.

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
}

#[test]
fn code_is_hidden_until_it_is_asked_for_in_each_lesson() {
    let mut window = Window::open("--lesson turns");
    let lessons = [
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
    window.click("Rust");
    window.assert_says("fn minimax");
    window.assert_says("player = 'X'");
}

#[test]
fn turns_refuses_what_the_class_types_and_asks_the_same_player_again() {
    let mut window = Window::open("--lesson turns");
    window.type_line("5");
    window.press(&[Key::PageDown; 7]);
    window.assert_says("Center, X");
    // N and H are shortcuts, and 1 plays a square, except in this lesson.
    for (line, steps, complaint) in
        [("nh1?", 1, "not a number"), ("10", 2, "not a square"), ("5", 3, "is taken")]
    {
        window.type_line(line);
        window.press(&vec![Key::ArrowRight; steps]);
        window.assert_says("asks O again");
        window.assert_says(complaint);
        window.assert_says(&format!("O, 1 to 9? {line}"));
    }
    window.click("North West");
    window.press(&[Key::PageDown; 3]);
    window.assert_says("North West, O");
    assert_eq!(window.board(), ".........");
}

#[test]
fn each_bug_changes_the_listing_and_is_shown_beside_the_right_answer() {
    let lessons = [
        ("turns", &["X takes South East", "O takes North West", "O loses the turn"][..]),
        ("check", &["\"tie\"", "None", "\"win\""]),
        ("clicks", &["West"]),
    ];
    let listing = |window: &Window| {
        window.texts().into_iter().filter(|text| text.starts_with("    ")).collect::<Vec<_>>()
    };
    for (lesson, bugs) in lessons {
        let mut window = Window::open(&format!("--lesson {lesson}"));
        window.click("Show code");
        let mut listings = vec![listing(&window)];
        for wrong in bugs {
            window.click("Bug: ");
            assert!(!listings.contains(&listing(&window)));
            listings.push(listing(&window));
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
fn array_offers_a_class_and_an_enum_that_paste_back() {
    let mut window = Window::open("--lesson array");
    for (language, form, line) in
        [("Java", "As a class", "private int[][] board;"), ("C++", "", "Mark east      = O;")]
    {
        window.play(&[0, 5]);
        window.click(language);
        if !form.is_empty() {
            window.click(form);
        }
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
    window.click_all(&["Show code", "C++", "Hide code"]);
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
