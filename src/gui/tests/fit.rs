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
            let is_inside = clipped.clip_rect.expand(1.0).contains_rect(rect);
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
    let enabled: Vec<_> = buttons.filter(|button| !button.accesskit_node().is_disabled()).collect();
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
        &["How to win"][..],
        &["Seat X"],
        &["Menu"],
        &["Menu", "Keys"],
        &["Menu", "Reset names and scores"],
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
fn the_largest_text_leaves_every_button_in_the_window() {
    for flags in ["--o easy", "--o easy --board 4x4x4", "--lesson check", "--lesson minimax"] {
        let mut window = Window::open(flags);
        for _ in 0..3 {
            window.press_with(Modifiers::COMMAND, Key::Plus);
        }
        for size in SIZES {
            window.resize(size);
            assert_no_buttons_overlap(&window);
            for button in window.harness.get_all_by_role(Role::Button) {
                assert!(
                    window.harness.ctx.content_rect().contains_rect(button.rect()),
                    "{flags} at {size:?}"
                );
            }
        }
    }
}

#[test]
fn every_lesson_fits_and_comes_to_rest() {
    let lessons = [
        ("array", "element", &["Rust"][..]),
        ("array --board 4x4x4", "element", &["Python"]),
        ("clicks", "is in row", &[]),
        ("check", "Result", &["Step"; 8]),
        ("values tests/samples/game-1.txt", "threw away", &[]),
        ("minimax", "of 549,946", &["Alpha-beta"]),
        ("menace", "304", &["Step"]),
        ("menace", "304", &["Train it"]),
        ("check --board 4x4x4", "Switch", &[]),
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
