//! Every view, at the sizes of common screens: all of its text is whole, inside and large enough.
//! The harness itself fails a test that draws a glyph which the fonts lack.

use egui::Shape;

use super::*;

const SIZES: [[f32; 2]; 6] = [
    [480.0, 560.0],
    [960.0, 660.0],
    [1024.0, 768.0],
    [1280.0, 720.0],
    [1280.0, 1024.0],
    [3840.0, 2160.0],
];

#[track_caller]
fn assert_fits(window: &mut Window) {
    for size in SIZES.map(Vec2::from) {
        window.resize(size);
        let zoom = window.harness.ctx.zoom_factor();
        let mut texts = 0;
        for clipped in &window.harness.output().shapes {
            let Shape::Text(text) = &clipped.shape else { continue };
            let words = text.galley.text();
            let rect = text.visual_bounding_rect();
            assert!(!text.galley.elided, "{words:?} is cut short at {size:?}");
            let is_stretched = text.galley.job.justify && text.galley.rows.len() > 1;
            assert!(!is_stretched, "{words:?} has its letters pulled apart at {size:?}");
            // A list may scroll, but nothing may stick out to the side.
            let is_inside = clipped.clip_rect.left() - 1.0 <= rect.left()
                && rect.right() <= clipped.clip_rect.right() + 1.0;
            assert!(words.trim().is_empty() || is_inside, "{words:?} is outside at {size:?}");
            for section in &text.galley.job.sections {
                let is_large = section.format.font_id.size * zoom >= size.y / 40.0;
                assert!(is_large || size.x < size.y, "{words:?} is too small at {size:?}");
            }
            texts += 1;
        }
        assert!(texts > 5);
        assert_no_buttons_overlap(window);
    }
}

#[track_caller]
fn assert_no_buttons_overlap(window: &Window) {
    let buttons = window.harness.get_all_by_role(Role::Button);
    // The rows of a list of moves lie under other things once they scroll out of view.
    let is_a_move = |name: String| {
        name.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok())
    };
    let is_in_play = |button: &egui_kittest::Node| {
        !button.accesskit_node().is_disabled()
            && !button.accesskit_node().label().is_some_and(is_a_move)
    };
    let enabled: Vec<_> = buttons.filter(is_in_play).collect();
    for button in &enabled {
        assert!(
            window.harness.ctx.content_rect().contains_rect(button.rect()),
            "{button:?} is outside at {:?}",
            window.size
        );
    }
    for (index, button) in enabled.iter().enumerate() {
        for other in &enabled[..index] {
            let names = [button, other].map(|node| node.accesskit_node().label());
            let is_apart = !button.rect().shrink(1.0).intersects(other.rect());
            assert!(is_apart, "{names:?} overlap at {:?}", window.size);
        }
    }
}

#[test]
fn play_and_its_dialogs_fit() {
    for (board, moves) in [
        ("3x3", "0 1\n1 1\n0 2\n1 2\n1 0\n2 1\n2 0\n2 2"),
        ("4x4x4", "0 0 0\n0 1 0\n1 0 1\n0 1 1\n2 0 2\n0 2 3"),
    ] {
        let mut window = Window::open("");
        window.paste(&format!("tictactoe game 1\nboard: {board}\nX: human Les Étoiles Filantes de la 6e B 🚀\nO: medium\n{moves}"));
        window.click("Hint");
        window.wait_for(" wins with ");
        assert_fits(&mut window);
    }
    let mut window = Window::open("--board 4x4x4");
    for names in [
        &["Seat X"][..],
        &["Menu"],
        &["Menu", "Games"],
        &["Menu", "Keys"],
        &["Menu", "Reset for the next class"],
    ] {
        for name in names {
            window.click(name);
        }
        assert_fits(&mut window);
        window.click("Close");
    }
    window.paste("X.O.X.O...");
    assert_fits(&mut window);
}

#[test]
#[ignore = "a long sweep"]
fn endings_the_list_of_games_and_reviews_fit() {
    let on_cube = "board: 4x4x4\nO: easy\n0 0 0\n1 0 1\n0 0 3\n1 0 0\n0 3 0\n1 0 2\n2 2 0\n1 0 3";
    for game in ["board: 3x3\nO: easy\n0 0\n0 1\n1 1\n2 2\n1 0\n1 2\n2 0", on_cube] {
        let mut window = Window::open("");
        window.paste(&format!("tictactoe game 1\n{game}"));
        window.click("Menu");
        window.click("Light");
        window.click("Close");
        assert_fits(&mut window);
        window.click("Review");
        window.wait_for("lost the game");
        assert_fits(&mut window);
    }
    let mut window = Window::open("");
    window.play(&[0, 3, 1, 4, 2]);
    window.click("Menu");
    window.click("Games");
    assert_fits(&mut window);
}

#[test]
#[ignore = "a long sweep"]
fn puzzles_and_the_tutorial_fit() {
    let mut window = Window::open("--seed 1");
    window.click("Puzzles");
    for topic in ["Stop a fork", "From your games", "How to play", "Defend", "Win in 2"] {
        window.click(topic);
        assert_fits(&mut window);
    }
    window.click("How to play");
    window.click_cell(63);
    window.wait_for("Try again");
    assert_fits(&mut window);
}

#[test]
#[ignore = "a long sweep"]
fn set_up_and_a_board_that_no_game_reaches_fit() {
    for board in ["XXXOOO...".to_owned(), format!("{:.<64}", "OOO")] {
        let mut window = Window::open("");
        window.paste(&board);
        assert_fits(&mut window);
        window.click("Open a lesson");
        assert_fits(&mut window);
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_largest_text_leaves_every_button_in_the_window() {
    for flags in ["--o easy", "--o easy --board 4x4x4", "--lesson check", "--lesson minimax"] {
        let mut window = Window::open(flags);
        for _ in 0..3 {
            window.press_with(Modifiers::COMMAND, Key::Plus);
        }
        for size in SIZES {
            window.resize(size);
            assert_no_buttons_overlap(&window);
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn every_lesson_fits_and_comes_to_rest() {
    let lessons = [
        ("array", "element", &["Rust"][..]),
        ("array --board 4x4x4", "element", &["Python"]),
        ("clicks", "is in row", &[]),
        ("check", "Result", &["Step"; 8]),
        ("values tests/samples/game-1.txt", "was better", &[]),
        ("minimax", "of 549,946", &["Alpha-beta"]),
        ("menace", "304", &["Step"]),
        ("menace", "304", &["Train it"]),
        ("clicks --board 4x4x4", "Switch", &[]),
        ("array", "element", &["Java", "As a class"]),
        ("array", "element", &["C++", "As an enum"]),
        ("turns", "Display", &["Center", "Step"]),
        ("turns", "Display", &["Show code", "Java", "Bug", "Find"]),
        ("clicks", "is in row", &["Bug", "Find"]),
        ("clicks", "is in row", &["Show code", "Rust"]),
        ("check", "Result", &["Show code", "Rust", "Bug", "Bug", "Find"]),
        ("check --board 4x4x4", "Result", &[]),
        ("check --board 4x4x4", "Result", &["Show code", "Rust"]),
        ("minimax", "of 549,946", &["Alpha-beta", "Show code", "Rust"]),
        ("minimax", "of 549,946", &["A", "Alpha-beta"]),
    ];
    for (flags, ready, presses) in lessons {
        let mut window = Window::open(&format!("--lesson {flags}"));
        window.wait_for(ready);
        for name in presses {
            window.click(name);
        }
        window.wait_until(|window| !window.says("Searching"));
        assert_fits(&mut window);
        window.assert_rests();
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_grades_fit() {
    let mut window = Window::open("");
    window.show_grades();
    assert_fits(&mut window);
    window.click("ada.py, lines: fails");
    assert_fits(&mut window);
}
