//! The code in the lessons, and its bugs.

use super::*;

impl Window {
    fn type_line(&mut self, line: &str) {
        self.click_at(self.harness.get_by_label("Input").rect().center());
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
    // N and H are shortcuts, and 1 plays a square, except in the box.
    for (line, complaint) in [("nh1?", "no number"), ("10", "no square"), ("5", "is taken")] {
        window.type_line(line);
        while !window.says("asks O again") {
            window.press(&[Key::PageDown]);
        }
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
        (
            "turns",
            &[
                ("if n > 9:", "X takes South East"),
                ("Nothing tests", "O takes North West"),
                ("", "O loses the turn"),
            ][..],
        ),
        ("check", &[("", "\"tie\""), ("is forgotten", "None"), ("", "\"win\"")]),
        ("clicks", &[("if col < 0", "West")]),
    ];
    for (lesson, bugs) in lessons {
        let mut window = Window::open(&format!("--lesson {lesson}"));
        window.click("Show code");
        for (code, wrong) in bugs {
            window.click("Bug: ");
            window.assert_says(code);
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
