//! The Play page: where its parts go in a wide and in a tall window, and showing them.

use eframe::egui::Rect;

use super::board_view::{BoardView, Picture, board_rect};
use super::controls::{self, MESSAGE_HEIGHT, STATUS_HEIGHT};
use super::cube::CubeView;
use super::dialogs::Dialog;
use super::draw::{Button, Canvas};
use super::layout::{CONTROL, Cut, GAP, MARGIN, rows, split};
use super::{Scene, seats, wording};
use crate::rules::BoardKind;
use crate::settings::Settings;
use crate::table::SeatId;

const SEAT_HEIGHT: f32 = 74.0;

/// The views of the two boards, which Play and Learn share.
#[derive(Default)]
pub(super) struct Boards {
    pub(super) grid: BoardView,
    pub(super) cube: CubeView,
}

struct Parts {
    seats: [Rect; 2],
    ties: Rect,
    turn_order: Rect,
    status: Rect,
    message: Rect,
    board: Rect,
    buttons: [Rect; 4],
    /// "Show threats" and "How to win", on 4x4x4.
    cube_tools: Option<[Rect; 2]>,
}

impl Parts {
    /// The seats stand to the left of the board and the buttons to its right.
    fn wide_grid(mut area: Rect, has_turn_order: bool) -> Parts {
        let (status, message) = (area.cut_top(STATUS_HEIGHT), area.cut_top(MESSAGE_HEIGHT));
        let board = area.centred(area.width() - 2.0 * 226.0, area.height() - 12.0).largest_square();
        let order_height = if has_turn_order { CONTROL + 2.0 * GAP } else { 0.0 };
        let mut left = area
            .with_max_x(board.left() - MARGIN)
            .centred(250.0, 2.0 * 168.0 + CONTROL + order_height);
        let right = area.with_min_x(board.right() + MARGIN).centred(190.0, 4.0 * 56.0 + 3.0 * 14.0);
        let turn_order = left.cut_bottom(order_height).cut_bottom(CONTROL);
        let seats = [left.cut_top(168.0), left.cut_bottom(168.0)];
        Parts {
            seats,
            ties: left,
            turn_order,
            status,
            message,
            board,
            buttons: rows(right, 14.0),
            cube_tools: None,
        }
    }

    /// The cube needs the width, so the seats flank the status.
    fn wide_cube(mut area: Rect, bar: Rect, has_turn_order: bool) -> Parts {
        let mut top = area.cut_top(STATUS_HEIGHT + MESSAGE_HEIGHT);
        let width = (0.26 * top.width()).clamp(250.0, 300.0);
        let (mut left, mut right) = (top.cut_left(width), top.cut_right(width));
        let seats = [left.cut_top(SEAT_HEIGHT), right.cut_top(SEAT_HEIGHT)];
        let mut middle = top.shrink2([GAP, 0.0].into());
        let mut bottom = area.bottom_row();
        let cube_tools = Some([bottom.cut_left(170.0), bottom.cut_right(170.0).cut_right(140.0)]);
        let buttons = split(bottom.centred(560.0, CONTROL), [1.0; 4], GAP);
        let status = middle.cut_top(STATUS_HEIGHT);
        let mut turn_order = bar.centred(if has_turn_order { 340.0 } else { 100.0 }, CONTROL);
        let ties = turn_order.cut_left(100.0);
        Parts { seats, ties, turn_order, status, message: middle, board: area, buttons, cube_tools }
    }

    fn tall(mut area: Rect, board: BoardKind, has_turn_order: bool) -> Parts {
        let [left, ties, right] =
            split(area.cut_top(SEAT_HEIGHT + 6.0).cut_top(SEAT_HEIGHT), [3.6, 1.0, 3.6], 2.0);
        let buttons = split(area.bottom_row().centred(600.0, CONTROL), [1.0; 4], GAP);
        let (turn_order, cube_tools) = match (board, has_turn_order) {
            (BoardKind::Grid, false) => (Rect::NOTHING, None),
            (BoardKind::Grid, true) => (area.cut_top(CONTROL + 4.0).centred(240.0, CONTROL), None),
            (BoardKind::Cube, _) => {
                let [threats, order, help] =
                    split(area.bottom_row().centred(600.0, CONTROL), [1.3, 1.8, 1.1], GAP);
                (order, Some([threats, help]))
            }
        };
        let (status, message) = (area.cut_top(STATUS_HEIGHT), area.cut_top(MESSAGE_HEIGHT));
        Parts {
            seats: [left, right],
            ties,
            turn_order,
            status,
            message,
            board: area.shrink(4.0),
            buttons,
            cube_tools,
        }
    }
}

/// `bar` is the free middle of the top bar, and `area` is everything below it.
pub(super) fn show(
    canvas: &mut Canvas,
    bar: Rect,
    area: Rect,
    is_wide: bool,
    scene: Scene,
    boards: &mut Boards,
) {
    let table = scene.table;
    let lone_person = <[SeatId; 1]>::try_from(table.people()).ok();
    let parts = match (is_wide, table.board()) {
        (true, BoardKind::Grid) => Parts::wide_grid(area, lone_person.is_some()),
        (true, BoardKind::Cube) => Parts::wide_cube(area, bar, lone_person.is_some()),
        (false, board) => Parts::tall(area, board, lone_person.is_some()),
    };
    for (id, rect) in SeatId::BOTH.into_iter().zip(parts.seats) {
        seats::seat(canvas, rect, table, id);
    }
    seats::ties(canvas, parts.ties, table);
    if let Some([person]) = lone_person {
        seats::turn_order(canvas, parts.turn_order, table, person);
    }
    controls::message(canvas, parts.message, scene);
    controls::status(canvas, parts.status, wording::status(table));
    match table.board() {
        BoardKind::Grid => {
            boards.grid.show(canvas, board_rect(canvas, parts.board), &Picture::live(scene));
        }
        BoardKind::Cube => boards.cube.show(canvas, parts.board, scene),
    }
    controls::game_buttons(canvas, parts.buttons, scene);
    if let Some([threats, help]) = parts.cube_tools {
        let show_threats = scene.settings.show_threats;
        if canvas.switch(threats, "Show threats", show_threats) {
            canvas.send(Settings { show_threats: !show_threats, ..scene.settings.clone() });
        }
        if canvas.button(help, Button::new("How to win")) {
            canvas.send(Dialog::HowToWin);
        }
    }
}
