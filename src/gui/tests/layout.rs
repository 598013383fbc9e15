//! Where things stand on a page, and how large they are.

use super::cube::on_stack;
use super::*;
use crate::gui::style::MARGIN;
use crate::rules::Cell;

pub(super) const LOST_ON_GRID: &str =
    "tictactoe game 1\nboard: 3x3\nO: easy\n0 0\n0 1\n1 1\n2 2\n1 0\n1 2\n2 0";
pub(super) const LOST_ON_CUBE: &str = "tictactoe game 1\nboard: 4x4x4\nO: easy\n\
    0 0 0\n1 0 1\n0 0 3\n1 0 0\n0 3 0\n1 0 2\n2 2 0\n1 0 3";

impl Window {
    fn in_pixels(&self, rect: Rect) -> Rect {
        rect * self.harness.ctx.zoom_factor()
    }

    fn cell_in_pixels(&self, index: usize) -> Rect {
        self.in_pixels(self.rect(&format!("{},", Cell::from_index(index).unwrap())))
    }

    fn controls(&self) -> Vec<(String, Rect)> {
        let buttons = self.harness.query_all_by_role(Role::Button);
        buttons.map(|node| (node.accesskit_node().label().unwrap(), node.rect())).collect()
    }
}

/// Each page that shows the cube, with the least side of a cell at 1280x720 and whether it has
/// the stack.
fn pages_with_the_cube() -> impl Iterator<Item = (Window, f32, bool)> {
    let pages: [(&str, &[&str], f32, bool); 7] = [
        ("array", &[], 56.5, true),
        ("array", &["Menu", "Set up"], 56.5, true),
        ("array", &["Puzzles", "How to play"], 49.75, true),
        ("array", &["Review"], 43.0, true),
        ("array", &["Learn"], 43.0, false),
        ("check", &["Learn"], 43.0, false),
        ("values", &["Learn"], 43.0, false),
    ];
    pages.into_iter().map(|(lesson, presses, least_side, has_stack)| {
        let mut window = Window::open(&format!("--lesson {lesson}"));
        window.click("Play");
        window.paste(LOST_ON_CUBE);
        window.click_all(presses);
        (window, least_side, has_stack)
    })
}

#[test]
fn on_every_page_a_line_through_the_layers_is_straight() {
    for (mut window, ..) in pages_with_the_cube() {
        for size in [[1280.0, 720.0], [1024.0, 768.0], [480.0, 560.0], [600.0, 1200.0]] {
            window.resize(size);
            // From corner to corner, through the middle of the cube.
            let [a, b, c, d] = [0, 21, 42, 63].map(|index| window.cell_in_pixels(index).center());
            assert!((b - a - (c - b)).length() < 1.0 && (c - b - (d - c)).length() < 1.0);
            let to_next_layer = window.cell_in_pixels(16).center() - a;
            let across = if size[0] > size[1] { to_next_layer.y } else { to_next_layer.min_elem() };
            assert!(across.abs() < 0.1, "{to_next_layer:?} at {size:?}");
        }
        let to_next_layer = window.cell_in_pixels(16).center() - window.cell_in_pixels(0).center();
        assert!(to_next_layer.y > 0.0, "a tall window has a column");
    }
}

#[test]
fn the_cells_and_the_stack_are_large() {
    for (mut window, least_side, has_stack) in pages_with_the_cube() {
        let side = window.cell_in_pixels(1).left() - window.cell_in_pixels(0).left();
        assert!(side >= least_side, "{side} in {:?}", window.texts().first());
        for size in
            [[1280.0, 720.0], [1024.0, 768.0], [480.0, 560.0]].into_iter().filter(|_| has_stack)
        {
            window.resize(size);
            let stack = Rect::from_points(
                &Cell::all().map(|cell| on_stack(&window, cell)).collect::<Vec<_>>(),
            );
            let height = window.in_pixels(stack).height();
            assert!(height > size[1] / 5.0, "{height} at {size:?}");
        }
    }
}

#[test]
fn the_top_bar_is_the_same_on_every_page_and_has_the_switch_only_where_it_works() {
    let pages: [(&[&str], bool); 9] = [
        (&["Review"], false),
        (&["Puzzles"], true),
        (&["Learn"], true),
        (&["Minimax"], false),
        (&["Menu", "Games"], false),
        (&["Menu", "For teachers", "Grade programs"], false),
        (&["Menu", "Set up"], true),
        (&["Play"], true),
        (&["4×4×4"], true),
    ];
    for size in [[480.0, 560.0], [1024.0, 768.0], [1920.0, 1080.0]] {
        let mut window = Window::open("");
        window.paste(LOST_ON_GRID);
        window.resize(size);
        let bar =
            |window: &Window| ["Puzzles", "Menu"].map(|name| window.in_pixels(window.rect(name)));
        let on_play = bar(&window);
        for (presses, has_switch) in pages {
            window.click_all(presses);
            assert_eq!(bar(&window), on_play, "after {presses:?}");
            let shows_switch = window.controls().iter().any(|(name, _)| name == "4×4×4");
            assert_eq!(shows_switch, has_switch, "after {presses:?}");
        }
    }
}

#[test]
fn no_button_appears_where_another_has_just_been() {
    for size in [[480.0, 560.0], [1024.0, 768.0], [1920.0, 1080.0], [600.0, 1200.0]] {
        for game in [LOST_ON_GRID, LOST_ON_CUBE] {
            let mut window = Window::open("");
            window.resize(size);
            window.paste(game);
            for pressed in ["Undo", "Redo", "New game", "Play a friend", "Play the computer"] {
                let before = window.controls();
                window.click(pressed);
                for name in ["New game", "Undo", "Redo", "Review", "Go first", "Go second"] {
                    let after = window.controls();
                    let Some((_, now)) = after.iter().find(|(other, _)| other == name) else {
                        continue;
                    };
                    let was_there = before.iter().find(|(_, rect)| rect.intersects(*now));
                    let is_same = was_there.is_none_or(|(other, rect)| {
                        other == name && rect.center().distance(now.center()) < 1.0
                    });
                    assert!(is_same, "{name} after {pressed} at {size:?}: {was_there:?}");
                }
            }
        }
    }
}

#[test]
fn larger_text_scrolls_no_page_at_its_first_step_and_no_3x3_game_at_all() {
    for (flags, presses, steps, last_button) in [
        ("--board 4x4x4", &[][..], 1, "How to play"),
        ("--lesson turns", &[], 1, "Step"),
        ("", &[], 3, "Hint"),
        ("", &["Puzzles"], 3, "Next puzzle"),
    ] {
        let mut window = Window::open(flags);
        window.click_all(presses);
        for _ in 0..steps {
            window.press_with(Modifiers::COMMAND, Key::Plus);
        }
        let page = window.harness.ctx.content_rect().shrink(MARGIN - 1.0);
        assert!(page.contains_rect(window.rect(last_button)), "{last_button}");
    }
}

#[test]
fn the_largest_text_leaves_the_buttons_of_a_3x3_review_in_view() {
    let mut window = Window::open("");
    window.paste(LOST_ON_GRID);
    window.click("Review");
    for _ in 0..3 {
        window.press_with(Modifiers::COMMAND, Key::Plus);
    }
    for size in [[1280.0, 720.0], [480.0, 560.0]] {
        window.resize(size);
        assert!(window.harness.ctx.content_rect().contains_rect(window.rect("Close review")));
    }
}

#[test]
fn the_grid_keeps_its_distance_from_the_seats_and_the_buttons() {
    let mut window = Window::open("--o easy");
    for size in [[1024.0, 768.0], [1280.0, 1024.0], [1920.0, 1080.0]] {
        window.resize(size);
        assert!(window.square(0).left() - window.rect("Seat X").right() >= 24.0);
        assert!(window.rect("New game").left() - window.square(2).right() >= 24.0);
    }
}

#[test]
fn longer_words_leave_the_grid_most_of_the_height() {
    let mut window = Window::open("--o easy --lang es");
    window.resize([1024.0, 768.0]);
    assert!(3.0 * window.in_pixels(window.rect("Centro")).height() > 0.55 * 768.0);
}
