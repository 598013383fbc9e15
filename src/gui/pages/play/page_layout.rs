//! Where the parts of the Play page go, in a wide and in a tall window.

use egui::{Ui, vec2};

use super::seats::{LOW_SEAT_HEIGHT, TALL_SEAT_HEIGHT, TIES_WIDTH};
use crate::gui::layout;
use crate::gui::style::{CONTROL, GAP, MARGIN, SMALL_LINE};
use crate::gui::widgets::HEADING_HEIGHT;
use crate::rules::BoardKind;

/// In a wide window: the least part of the width at either side of the 3x3 board.
const FLANK_SHARE: f32 = 0.25;
const SEAT_WIDTH: f32 = 250.0;
/// The part of the width that a seat takes beside the heading.
const SEAT_SHARE: f32 = 0.27;
const BUTTON_WIDTH: f32 = 200.0;
const BUTTON_HEIGHT: f32 = 56.0;
const BUTTON_ROW_WIDTH: f32 = 560.0;
const TURN_ORDER_WIDTH: f32 = 230.0;

pub(crate) struct PlayLayout {
    pub(crate) seats: [Ui; 2],
    pub(crate) ties: Ui,
    pub(crate) heading: Ui,
    pub(crate) board: Ui,
    pub(crate) buttons: [Ui; 4],
    pub(crate) computer: Option<OpponentLayout>,
    pub(crate) cube_tools: Option<[Ui; 3]>,
}

/// The parts that are there only while one person plays the computer.
pub(crate) struct OpponentLayout {
    pub(crate) turn_order: Ui,
    /// Where the next level is offered. With `None` it takes the place of the turn order.
    pub(crate) offer: Option<Ui>,
}

impl PlayLayout {
    /// The seats stand to the left of the board and the buttons to its right.
    pub(crate) fn wide_grid(ui: &mut Ui, has_computer: bool) -> PlayLayout {
        let heading = layout::top(ui, HEADING_HEIGHT);
        let beside_square = (ui.available_width() - ui.available_height()) / 2.0 - MARGIN;
        let flank = beside_square.max(FLANK_SHARE * ui.available_width());
        let mut left = layout::left(ui, flank);
        let mut right = layout::right(ui, flank);

        let between_seats = SMALL_LINE + 2.0 * GAP;
        let below_seats = if has_computer { CONTROL + GAP } else { 0.0 };
        let height = 2.0 * TALL_SEAT_HEIGHT + between_seats + below_seats;
        let column = &mut layout::centred(&mut left, vec2(SEAT_WIDTH, height));
        let turn_order = has_computer.then(|| layout::bottom(column, CONTROL));
        let seat_height = (column.available_height() - between_seats) / 2.0;
        let seats = [layout::top(column, seat_height), layout::bottom(column, seat_height)];
        let ties = layout::rest(column);

        // The four buttons stay in the middle, with room for the offer above them.
        let height = BUTTON_HEIGHT.min(right.available_height() / 6.0 - GAP);
        let column = &mut layout::centred(&mut right, vec2(BUTTON_WIDTH, 6.0 * (height + GAP)));
        column.spacing_mut().interact_size.y = height;
        let offer = Some(layout::top(column, height));
        let buttons = std::array::from_fn(|_| layout::top(column, height));
        let computer = turn_order.map(|turn_order| OpponentLayout { turn_order, offer });
        PlayLayout {
            seats,
            ties,
            heading,
            board: layout::rest(ui),
            buttons,
            computer,
            cube_tools: None,
        }
    }

    /// The cube needs the width, so the seats flank the heading and the rest stands in one column.
    pub(crate) fn wide_cube(ui: &mut Ui, has_computer: bool) -> PlayLayout {
        let top = &mut layout::top(ui, HEADING_HEIGHT);
        let seat_width = SEAT_WIDTH.max(SEAT_SHARE * ui.available_width());
        let seats = [layout::left(top, seat_width), layout::right(top, seat_width)];
        let heading = layout::rest(top);

        let column = &mut layout::right(ui, BUTTON_WIDTH);
        let ties = layout::top(column, SMALL_LINE);
        let turn_order = has_computer.then(|| layout::top(column, CONTROL));
        let buttons = std::array::from_fn(|_| layout::top(column, CONTROL));
        let foot = &mut layout::bottom(column, 3.0 * (CONTROL + GAP) - GAP);
        let tools = std::array::from_fn(|_| layout::row(foot, CONTROL));
        let computer = turn_order.map(|turn_order| OpponentLayout { turn_order, offer: None });
        PlayLayout {
            seats,
            ties,
            heading,
            board: layout::rest(ui),
            buttons,
            computer,
            cube_tools: Some(tools),
        }
    }

    /// Everything stands above or below the board.
    pub(crate) fn tall(ui: &mut Ui, board: BoardKind, has_computer: bool) -> PlayLayout {
        let top = &mut layout::top(ui, LOW_SEAT_HEIGHT);
        let seat_width = (top.available_width() - TIES_WIDTH) / 2.0 - GAP;
        let seats = [layout::left(top, seat_width), layout::right(top, seat_width)];
        let ties = layout::rest(top);
        let heading = layout::top(ui, HEADING_HEIGHT);

        let cube_tools = (board == BoardKind::Cube)
            .then(|| layout::columns(&mut bottom_row(ui, BUTTON_ROW_WIDTH)));
        let buttons = layout::columns(&mut bottom_row(ui, BUTTON_ROW_WIDTH));
        let computer = has_computer
            .then(|| OpponentLayout { turn_order: bottom_row(ui, TURN_ORDER_WIDTH), offer: None });
        PlayLayout { seats, ties, heading, board: layout::rest(ui), buttons, computer, cube_tools }
    }
}

fn bottom_row(ui: &mut Ui, width: f32) -> Ui {
    layout::centred(&mut layout::bottom(ui, CONTROL), vec2(width, CONTROL))
}
