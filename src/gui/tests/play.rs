//! Two people on 3x3.

use egui::accesskit::Live;
use egui::epaint::ColorMode;
use egui::{Color32, Shape};

use super::*;
use crate::gui::model::ModelUpdate;
use crate::gui::style::Palette;
use crate::rules::Player;
use crate::settings::{Settings, ThemeChoice};

#[test]
fn a_win_is_announced_and_scored_and_can_be_undone_and_redone() {
    let mut window = Window::open("");
    window.assert_says("X to move");
    window.play(&[0, 3, 1, 4, 8, 5]);
    assert_eq!(window.harness.get_by_label("O wins").accesskit_node().live(), Live::Polite);
    window.assert_says("Three in a row!");
    window.assert_says("Seat O: Player 2, 1 win");
    window.play(&[2]);
    assert_eq!(window.board(), "XX.OOO..X");
    window.click("New game");
    window.click("Undo");
    window.click("Undo");
    window.assert_says("O to move");
    window.assert_says("Seat O: Player 2, 1 win");
    window.click("Redo");
    window.assert_says("O wins");
    window.assert_rests();
}

#[test]
fn a_full_board_is_a_tie() {
    let mut window = Window::open("");
    window.play(&[0, 4, 8, 1, 7, 6, 2, 5, 3]);
    window.harness.get_by_label("Tie");
    window.assert_says("1 tie");
}

#[test]
fn a_taken_square_and_a_click_off_the_board_change_nothing() {
    let mut window = Window::open("");
    window.play(&[4, 4]);
    window.assert_says("That square is taken");
    window.click_at(window.square(3).left_center() - vec2(2.0, 0.0));
    window.click_at(window.square(8).right_bottom());
    assert_eq!(window.board(), "....X....");
    window.assert_says("O to move");
    window.click_at(window.square(0).right_top());
    window.assert_says("North, O");
}

#[test]
fn clicks_follow_the_board_through_resizes_even_to_nothing() {
    let mut window = Window::open("");
    for (index, size) in [[480.0, 560.0], [3840.0, 2160.0], [700.0, 1400.0]].into_iter().enumerate()
    {
        window.resize([0.0, 0.0]);
        window.click_at(Pos2::ZERO);
        window.resize(size);
        window.click_at(window.square(index).right_bottom() - vec2(1.5, 1.5));
    }
    assert_eq!(window.board(), "XOX......");
}

#[test]
fn the_keyboard_and_a_screen_reader_can_play() {
    let mut window = Window::open("");
    window.press(&[
        Key::ArrowUp,
        Key::Enter,
        Key::ArrowUp,
        Key::ArrowUp,
        Key::ArrowLeft,
        Key::Space,
        Key::Num9,
    ]);
    assert_eq!(window.board(), "O...X...X");
    assert!(window.harness.get_by_label("North West, O").is_focused());
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    window.harness.get_by_label("East, empty").click_accesskit();
    window.settle();
    assert_eq!(window.board(), "O...XX...");
    window.send([Event::Text("?".to_owned())]);
    window.assert_says("Move about the board");
    window.press(&[Key::Escape]);
    assert!(window.harness.get_by_label("North West, O").is_focused());
}

#[test]
fn a_name_can_be_typed_without_setting_off_shortcuts_and_reset() {
    let mut window = Window::open("");
    window.play(&[0, 3, 1, 4]);
    window.click("Seat X");
    window.send([Event::Text("Équipe N° 3?".to_owned())]);
    // The field notes a text for Undo once it has stood for a second.
    window.steps(30);
    window.press(&[Key::N, Key::Num3, Key::Enter]);
    window.assert_says("Équipe N° 3? to move");
    window.play(&[2]);
    window.assert_says("Équipe N° 3? wins");
    window.click_all(&["Menu", "For teachers", "Reset for the next class", "Reset"]);
    window.assert_says("Seat X: Player 1, 0 wins");
    window.click("Seat X");
    window.press_with(Modifiers::COMMAND, Key::Z);
    assert!(!window.says("Équipe"));
}

/// The straight strokes and the rings of this colour on the board. The unit is a square's side,
/// and the origin is the top left corner of the board.
fn painted_in(window: &Window, colour: Color32) -> Vec<String> {
    let board = window.square(0).union(window.square(8));
    let side = board.width() / 3.0;
    let at = |point: Pos2| {
        // Adding zero turns -0.0 into 0.0.
        let Vec2 { x, y } = ((point - board.min) / side * 200.0).round() / 200.0 + Vec2::ZERO;
        format!("({x}, {y})")
    };
    let shapes = window.harness.output().shapes.iter().map(|clipped| &clipped.shape);
    let on_board = shapes.filter(|shape| board.contains(shape.visual_bounding_rect().center()));
    let describe = |shape: &Shape| match shape {
        Shape::Path(path) if path.stroke.color == ColorMode::Solid(colour) => {
            Some(path.points.iter().copied().map(at).collect::<Vec<_>>().join(" to "))
        }
        Shape::Circle(ring) if ring.stroke.color == colour => {
            let radius = (ring.radius + ring.stroke.width / 2.0) / side;
            Some(format!("a ring of {radius:.2} round {}", at(ring.center)))
        }
        _ => None,
    };
    on_board.filter_map(describe).collect()
}

#[test]
fn four_lines_are_painted_and_each_mark_about_the_centre_of_its_square() {
    let palette = Palette::of_theme(egui::Theme::Light);
    let mut window = Window::open("");
    window.apply(ModelUpdate::Settings(Settings {
        theme: ThemeChoice::Light,
        ..Settings::default()
    }));
    window.settle();
    assert!(
        Player::BOTH.iter().all(|&player| painted_in(&window, palette.mark(player)).is_empty())
    );
    window.play(&[2, 3]);
    for size in [[480.0, 560.0], [1920.0, 1080.0]] {
        window.resize(size);
        window.assert_rests();
        assert_eq!(
            painted_in(&window, palette.ink),
            ["(1, 0) to (1, 3)", "(2, 0) to (2, 3)", "(0, 1) to (3, 1)", "(0, 2) to (3, 2)"]
        );
        assert_eq!(
            painted_in(&window, palette.mark(Player::X)),
            ["(2.245, 0.245) to (2.755, 0.755)", "(2.755, 0.245) to (2.245, 0.755)"]
        );
        assert_eq!(
            painted_in(&window, palette.mark(Player::O)),
            ["a ring of 0.27 round (0.5, 1.5)"]
        );
    }
}

#[test]
fn moves_threats_and_wins_have_their_sounds_until_the_switch_is_off() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open_in(folder.path(), "");
    window.play(&[0, 0, 3, 1, 8, 2]);
    let heard: Vec<Sound> = window.sounds.try_iter().collect();
    assert_eq!(heard, [Sound::Move, Sound::Move, Sound::Threat, Sound::Move, Sound::Win]);
    window.choose_from_menu("Sound");
    drop(window);

    let mut window = Window::open_in(folder.path(), "");
    window.click("New game");
    window.assert_says("Player 2 goes first this time");
    window.play(&[4]);
    assert_eq!((window.board().as_str(), window.sounds.try_iter().count()), ("....X....", 0));
}
