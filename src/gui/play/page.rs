//! The Play page: where its parts go in a wide and in a tall window.

use egui::{Ui, vec2};

use super::controls::{self, HEADING_HEIGHT};
use super::live_board;
use super::seat_dialog::SeatDialog;
use super::seats::{self, LOW_SEAT_HEIGHT, TALL_SEAT_HEIGHT, TIES_WIDTH};
use crate::gui::cube::cube;
use crate::gui::dialogs::help;
use crate::gui::page::Page;
use crate::gui::scene::{Command, Scene};
use crate::gui::style::sizes::{CONTROL, GAP, MARGIN, SMALL_LINE};
use crate::gui::style::zoom::{Needs, Room};
use crate::gui::style::{Button, layout, switch};
use crate::rules::{Board, BoardKind, Cube};
use crate::table::SeatId;

static NEEDS: Needs = Needs {
    wide: Room { usual: vec2(900.0, 720.0), least: vec2(740.0, 480.0) },
    tall: Room { usual: vec2(600.0, 720.0), least: vec2(500.0, 590.0) },
    wide_from: 1.25,
};

/// In a wide window: the least part of the width at either side of the 3x3 board, and what stands there.
const FLANK_SHARE: f32 = 0.25;
const SEAT_WIDTH: f32 = 250.0;
const BUTTON_WIDTH: f32 = 190.0;
const BUTTON_HEIGHT: f32 = 56.0;
const BUTTON_ROW_WIDTH: f32 = 560.0;
const TURN_ORDER_WIDTH: f32 = 240.0;
/// The room for "Show threats", and for "How to win".
const CUBE_TOOL_WIDTH: f32 = 150.0;
/// The part of the width that a seat takes beside the heading.
const SEAT_SHARE: f32 = 0.27;

#[derive(Default)]
pub(crate) struct Play {
    seat_dialog: Option<SeatDialog>,
    shows_how_to_win: bool,
}

struct Parts {
    seats: [Ui; 2],
    ties: Ui,
    /// "Go first" and "Go second", while one person plays the computer.
    turn_order: Option<Ui>,
    heading: Ui,
    board: Ui,
    buttons: [Ui; 4],
    cube_tools: Option<[Ui; 2]>,
}

impl Page for Play {
    fn needs(&self) -> &'static Needs {
        &NEEDS
    }

    fn show(&mut self, ui: &mut Ui, bar: &mut Ui, scene: &mut Scene) {
        let table = scene.table;
        let people = table.people();
        let has_turn_order = people.len() == 1;
        let mut parts = match table.board() {
            board if !NEEDS.is_wide(ui.ctx()) => tall(ui, board, has_turn_order),
            BoardKind::Grid => wide_grid(ui, has_turn_order),
            BoardKind::Cube => wide_cube(ui, bar, has_turn_order),
        };

        for (id, place) in SeatId::BOTH.into_iter().zip(&mut parts.seats) {
            if seats::seat(place, table, id) {
                self.seat_dialog = Some(SeatDialog::new(table, id));
            }
        }
        seats::ties(&mut parts.ties, table);
        if let Some(place) = &mut parts.turn_order {
            seats::turn_order(place, scene, people[0]);
        }
        controls::table_heading(&mut parts.heading, scene);
        match table.board() {
            BoardKind::Grid => {
                live_board::show_grid(&mut parts.board, scene, &live_board::look::<Board>(scene));
            }
            BoardKind::Cube => {
                live_board::show_cube(
                    &mut parts.board,
                    scene,
                    &live_board::look::<Cube>(scene),
                    cube,
                );
            }
        }
        controls::table_buttons(&mut parts.buttons, scene);
        if let Some([threats, help]) = &mut parts.cube_tools {
            if switch(threats, "Show threats", scene.settings.show_threats) {
                scene.change_settings(|settings| settings.show_threats = !settings.show_threats);
            }
            self.shows_how_to_win |= Button::new("How to win").show(help);
        }

        self.seat_dialog.take_if(|dialog| !dialog.show(ui.ctx(), scene));
        if self.shows_how_to_win {
            self.shows_how_to_win = help::how_to_win(ui.ctx());
        }
    }

    fn answer(&mut self, command: Command, scene: &mut Scene) {
        controls::answer_for_table(command, scene);
    }
}

/// The seats stand to the left of the board and the buttons to its right.
fn wide_grid(ui: &mut Ui, has_turn_order: bool) -> Parts {
    let heading = layout::top(ui, HEADING_HEIGHT);
    let flank = (FLANK_SHARE * ui.available_width())
        .max((ui.available_width() - ui.available_height()) / 2.0 - MARGIN);
    let mut left = layout::left(ui, flank);
    let mut right = layout::right(ui, flank);

    let between_seats = SMALL_LINE + 2.0 * GAP;
    let below_seats = if has_turn_order { CONTROL + GAP } else { 0.0 };
    let height = 2.0 * TALL_SEAT_HEIGHT + between_seats + below_seats;
    let column = &mut layout::centred(&mut left, vec2(SEAT_WIDTH, height));
    let turn_order = has_turn_order.then(|| layout::bottom(column, CONTROL));
    let seat_height = (column.available_height() - between_seats) / 2.0;
    let seats = [layout::top(column, seat_height), layout::bottom(column, seat_height)];
    let ties = layout::rest(column);

    let column = &mut layout::centred(&mut right, vec2(BUTTON_WIDTH, 4.0 * (BUTTON_HEIGHT + GAP)));
    column.spacing_mut().interact_size.y = BUTTON_HEIGHT;
    let buttons = std::array::from_fn(|_| layout::top(column, BUTTON_HEIGHT));
    Parts { seats, ties, turn_order, heading, board: layout::rest(ui), buttons, cube_tools: None }
}

/// The cube needs the width, so the seats flank the heading and the rest goes in the top bar.
fn wide_cube(ui: &mut Ui, bar: &mut Ui, has_turn_order: bool) -> Parts {
    let order_width = if has_turn_order { TURN_ORDER_WIDTH + GAP } else { 0.0 };
    let middle = &mut layout::centred(bar, vec2(TIES_WIDTH + order_width, CONTROL));
    let turn_order = has_turn_order.then(|| layout::right(middle, TURN_ORDER_WIDTH));
    let ties = layout::rest(middle);

    let top = &mut layout::top(ui, HEADING_HEIGHT);
    let seat_width = SEAT_WIDTH.max(SEAT_SHARE * ui.available_width());
    let seats = [layout::left(top, seat_width), layout::right(top, seat_width)];
    let heading = layout::rest(top);

    let bottom = &mut layout::bottom(ui, CONTROL);
    let cube_tools = Some(cube_tools(bottom));
    let buttons = button_row(bottom);
    Parts { seats, ties, turn_order, heading, board: layout::rest(ui), buttons, cube_tools }
}

/// Everything stands above or below the board.
fn tall(ui: &mut Ui, board: BoardKind, has_turn_order: bool) -> Parts {
    let top = &mut layout::top(ui, LOW_SEAT_HEIGHT);
    let seat_width = (top.available_width() - TIES_WIDTH) / 2.0 - GAP;
    let seats = [layout::left(top, seat_width), layout::right(top, seat_width)];
    let ties = layout::rest(top);
    let heading = layout::top(ui, HEADING_HEIGHT);
    let buttons = button_row(&mut layout::bottom(ui, CONTROL));

    let mut tools = None;
    let mut turn_order = None;
    if board == BoardKind::Cube || has_turn_order {
        let row = &mut layout::bottom(ui, CONTROL);
        if board == BoardKind::Cube {
            tools = Some(cube_tools(row));
        }
        if has_turn_order {
            turn_order = Some(layout::centred(row, vec2(TURN_ORDER_WIDTH, CONTROL)));
        }
    }
    Parts { seats, ties, turn_order, heading, board: layout::rest(ui), buttons, cube_tools: tools }
}

fn cube_tools(row: &mut Ui) -> [Ui; 2] {
    [layout::left(row, CUBE_TOOL_WIDTH), layout::right(row, CUBE_TOOL_WIDTH)]
}

fn button_row(row: &mut Ui) -> [Ui; 4] {
    layout::columns(&mut layout::centred(row, vec2(BUTTON_ROW_WIDTH, CONTROL)))
}
