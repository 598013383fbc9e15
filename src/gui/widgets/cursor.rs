//! Playing either board by keyboard and by screen reader.
//!
//! Each place is an invisible button. The cursor is the one that has the keyboard's focus.

use egui::{Context, FocusDirection, Id, Key, Rect, Role, Sense, Ui};

use super::geometry::{point_to_square, square_rect};
use super::text::describe;
use crate::gui::input;
use crate::rules::{Board, Cell, Place, Position, Square};
use crate::words::{Message, msg, place_title};

/// A number of rows down and of columns to the right.
pub(crate) type CursorOffset = [isize; 2];

const ARROWS: [(Key, CursorOffset); 4] = [
    (Key::ArrowUp, [-1, 0]),
    (Key::ArrowDown, [1, 0]),
    (Key::ArrowLeft, [0, -1]),
    (Key::ArrowRight, [0, 1]),
];

/// Where the cursor was last put, and when.
#[derive(Clone, Copy)]
struct BoardCursor<M> {
    place: M,
    moved_at: f64,
}

fn remembered<M: Place>(ctx: &Context) -> Option<BoardCursor<M>> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

/// Where the cursor is, or will be when it comes into view.
pub(crate) fn place_or<M: Place>(ui: &Ui, home: M) -> M {
    remembered(ui.ctx()).map_or(home, |cursor| cursor.place)
}

/// The place that has the keyboard's focus.
pub(crate) fn shown<M: Place>(ui: &Ui) -> Option<M> {
    let focused = ui.memory(egui::Memory::focused)?;
    M::all().find(|&place| Id::unique(place) == focused)
}

pub(crate) fn is_on_a_board(ui: &Ui) -> bool {
    shown::<Square>(ui).is_some() || shown::<Cell>(ui).is_some()
}

pub(crate) fn go_to<M: Place>(ctx: &Context, place: M) {
    let moved_at = ctx.input(|input| input.time);
    ctx.data_mut(|data| data.insert_temp(Id::NULL, BoardCursor { place, moved_at }));
    ctx.memory_mut(|memory| {
        memory.request_focus(Id::unique(place));
        // egui would otherwise take an arrow key as a wish to move to another widget.
        memory.move_focus(FocusDirection::None);
    });
}

/// The cursor's place or the `hovered` one, whichever of keyboard and pointer was used last.
pub(crate) fn pointed<M: Place>(ui: &Ui, hovered: Option<M>) -> Option<M> {
    let pointer_moved_at =
        ui.input(|input| input.time - f64::from(input.pointer.time_since_last_movement()));
    let keys_are_newer =
        remembered::<M>(ui.ctx()).is_some_and(|cursor| cursor.moved_at >= pointer_moved_at);
    if keys_are_newer { shown(ui).or(hovered) } else { hovered.or(shown(ui)) }
}

/// Follows the arrow keys, and returns the place that was chosen by key or by screen reader.
/// `neighbour` gives the place that lies one step from another.
pub(crate) fn chosen<P: Position>(
    ui: &Ui,
    position: &P,
    home: P::Move,
    rect_of: impl Fn(P::Move) -> Rect,
    neighbour: impl Fn(P::Move, CursorOffset) -> Option<P::Move>,
) -> Option<P::Move> {
    follow_keys(ui, place_or(ui, home), neighbour);
    let tab_stop = shown(ui).unwrap_or(place_or(ui, home));
    let mut chosen = None;
    for place in P::Move::all() {
        // Tab stops only at the cursor, so that the board is one stop and not 64.
        let sense = if place == tab_stop { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(rect_of(place), Id::unique(place), sense);
        describe(&response, Role::Button, || name(position, place));
        if input::is_pressed_without_pointer(&response) {
            chosen = Some(place);
        } else if response.clicked() {
            // Somebody who takes up the mouse no longer needs the cursor.
            response.surrender_focus();
        }
    }
    chosen
}

/// "Center, X".
fn name<P: Position>(position: &P, place: P::Move) -> Message {
    match position.mark_at(place) {
        Some(player) => msg!("place-with-mark", player, place = place_title(place)),
        None => msg!("place-empty", place = place_title(place)),
    }
}

/// While the cursor is hidden, the first key only brings it into view, at `resting_place`.
fn follow_keys<M: Place>(
    ui: &Ui,
    resting_place: M,
    neighbour: impl Fn(M, CursorOffset) -> Option<M>,
) {
    for (key, step) in ARROWS {
        if input::key_pressed(ui, key) {
            let next = shown(ui).map(|place| neighbour(place, step).unwrap_or(place));
            go_to(ui.ctx(), next.unwrap_or(resting_place));
        }
    }
    let nothing_has_focus = ui.memory(egui::Memory::focused).is_none();
    if nothing_has_focus
        && (input::key_pressed(ui, Key::Enter) || input::key_pressed(ui, Key::Space))
    {
        go_to(ui.ctx(), resting_place);
    }
}

/// [`chosen`] for the 3x3 board, where the keys 1 to 9 choose a square too.
pub(super) fn chosen_square(ui: &Ui, rect: Rect, board: &Board) -> Option<Square> {
    let neighbour = |square: Square, [down, right]: CursorOffset| {
        let row = square.row().checked_add_signed(down)?;
        let column = square.column().checked_add_signed(right)?;
        Square::at(row, column)
    };
    let by_cursor =
        chosen(ui, board, Square::Center, |square| square_rect(rect, square), neighbour);
    by_cursor.or_else(|| {
        Square::all().find(|square| input::key_pressed(ui, input::DIGITS[square.index() + 1]))
    })
}

/// [`pointed`] for the 3x3 board.
pub(crate) fn pointed_square(ui: &Ui, rect: Rect) -> Option<Square> {
    pointed(ui, input::pointer(ui).and_then(|point| point_to_square(rect, point)))
}
