//! The 4x4x4 board, in both of its views.

use super::*;
use crate::rules::Cell;

pub(super) fn on_stack(window: &Window, cell: Cell) -> Pos2 {
    crate::gui::widgets::cube::point_on_stack(&window.harness.ctx, cell)
}

#[test]
#[ignore = "a long sweep"]
fn all_64_cells_can_be_clicked_in_both_views_at_several_angles_and_sizes() {
    let mut window = Window::open("--board 4x4x4");
    for (size, drag) in [
        ([1280.0, 720.0], vec2(0.0, 0.0)),
        ([480.0, 560.0], vec2(50.0, -90.0)),
        ([900.0, 1600.0], vec2(-260.0, 40.0)),
    ] {
        window.resize(size);
        let from = on_stack(&window, Cell::FIRST);
        if drag != Vec2::ZERO {
            window.send([Event::PointerMoved(from), Window::button(from, true)]);
            window.send([Event::PointerMoved(from + drag)]);
            window.send([
                Event::PointerMoved(from + drag / 2.0),
                Window::button(from + drag / 2.0, false),
            ]);
            assert_ne!(on_stack(&window, Cell::FIRST), from, "the drag did not turn the cube");
            assert!(!window.board().contains('X'), "the drag placed a mark");
        }
        for cell in Cell::all() {
            for point in [on_stack(&window, cell), window.rect(&format!("{cell}, empty")).center()]
            {
                window.click_at(point);
                assert_eq!(window.board().find('X'), Some(cell.index()), "{cell} at {size:?}");
                window.press(&[Key::N]);
            }
        }
    }
}

#[test]
fn a_game_by_keyboard_and_each_board_keeps_its_own() {
    let mut window = Window::open("");
    window.play(&[4]);
    window.click("4×4×4");
    window.press(&[Key::ArrowDown]);
    for layer in [Key::Num0, Key::Num1, Key::Num2] {
        window.press(&[layer, Key::Enter, Key::ArrowDown, Key::Enter, Key::ArrowUp]);
    }
    let before = on_stack(&window, Cell::FIRST);
    window.press(&[Key::D, Key::Num3, Key::Enter]);
    assert_ne!(on_stack(&window, Cell::FIRST), before);
    window.assert_says("Layer 2, row 1, column 0, O");
    window.assert_says("X wins");
    window.click("3×3");
    assert_eq!(window.board(), "....X....");
    window.assert_says("Seat X: Player 1, 0 wins");
}

#[test]
fn a_turned_cube_can_be_set_straight() {
    let mut window = Window::open("--board 4x4x4");
    let straight = on_stack(&window, Cell::FIRST);
    assert!(!window.says("Set straight"));
    window.press(&[Key::D]);
    window.click("Set straight");
    assert_eq!(on_stack(&window, Cell::FIRST), straight);
}

#[test]
fn a_hint_on_a_forcing_win_can_show_its_chain() {
    let mut window = Window::open("");
    window.paste(&format!("{:.<64}", "X..X........X....O........O..........O"));
    window.click("Hint");
    window.wait_for("starts a chain of threats");
    window.click("Show chain");
    window.assert_says("Hide chain");
    window.assert_rests();
}

#[test]
fn a_threat_is_announced_and_facing_two_the_hint_says_so() {
    let mut window = Window::open("--board 4x4x4");
    for cell in [0, 16, 1, 21, 2] {
        window.click(&Cell::from_index(cell).unwrap().to_string());
    }
    window.assert_says("X threatens to win at layer 0, row 0, column 3.");
    window.paste(&format!("{:.<64}", "XXX.X...X.......O.....O..O......O"));
    window.click("Hint");
    window.wait_for("of 2 threats only one can be stopped");
}

#[test]
fn the_pointer_traces_lines_through_an_empty_cell_but_not_through_the_move_it_made() {
    let mut window = Window::open("--board 4x4x4");
    let dots = |window: &mut Window| {
        window.steps(10);
        let is_dot = |shape: &egui::Shape| matches!(shape, egui::Shape::Circle(dot) if dot.radius > 3.5 && dot.fill.is_opaque());
        window.harness.output().shapes.iter().filter(|clipped| is_dot(&clipped.shape)).count()
    };
    window.send([Event::PointerMoved(window.rect("Layer 0, row 0, column 0").center())]);
    let before = dots(&mut window);
    window.click_cell(0);
    assert_eq!((before, dots(&mut window)), (21, 0));
}
