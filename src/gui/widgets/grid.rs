//! The 3x3 board on the screen: a `Board` goes in, and the square that was chosen comes out.
//!
//! It does not play the move, and knows nothing of who asked.

use egui::{Sense, Ui};

use super::effects::{self, BoardOptions};
use super::geometry::{board_rect, grid_lines, point_to_square, square_size, square_to_point};
use super::marks::{draw_line, draw_mark};
use super::{cursor, overlays};
use crate::gui::input;
use crate::gui::style::Palette;
use crate::rules::{Board, Square};

/// The width of a grid line, as a part of a square's side.
const LINE_WIDTH: f32 = 0.04;

/// Draws the board in what is left of `ui`. Returns the square that was chosen in this frame.
/// `options` says what to show beside the marks, such as a lit square or a hint.
pub(crate) fn grid(ui: &mut Ui, board: &Board, options: &BoardOptions<Square>) -> Option<Square> {
    // Take the space.
    let rect = board_rect(ui);
    let side = square_size(rect).x;
    ui.allocate_rect(rect, Sense::hover());

    // Turn a click into a square. Unlike egui's own click, this one forgives a slow press or a
    // small slip of the hand, and is never the second half of a double click.
    let clicked = input::clicked(ui, |point| point_to_square(rect, point));
    // The keyboard and a screen reader can choose one too.
    let chosen = clicked.or(cursor::chosen_square(ui, rect, board));

    let progress = effects::animation_progress(ui, board, options);
    overlays::winning_bands(ui, rect, board, options, progress.of_line);
    overlays::highlights(ui, rect, options);

    // Draw the four grid lines.
    for ends in grid_lines(rect) {
        draw_line(ui, ends, LINE_WIDTH * side, Palette::of(ui).ink);
    }

    // Draw each mark about the centre of its square.
    for square in Square::all() {
        if let Some(player) = board.mark_at(square) {
            let centre = square_to_point(rect, square);
            draw_mark(ui, player, centre, side, progress.of_mark(square));
        }
    }

    overlays::previews_and_rings(ui, rect, board, options, chosen);
    effects::throw_confetti(ui, rect, progress.of_confetti);
    chosen
}
