//! The pictures of matchboxes: one with its beads, or those of a game with what they learned.

use egui::{Rect, Ui, Vec2, vec2};

use super::game::{Change, OpenBox};
use crate::engine::grid::{Draw, Menace};
use crate::gui::board::geometry::{board_rect, square_rect};
use crate::gui::board::small_board;
use crate::gui::style::sizes::{CORNER, GAP, LARGE_TEXT, SMALL_LINE, THICK_LINE};
use crate::gui::style::{Palette, Text, highlight, layout};
use crate::notation::{counted, with_commas};
use crate::rules::{Board, Place, Position, Square};

/// The beads in a square fill a grid that is this many times as wide as it is high.
const BEADS_SHAPE: u32 = 2;
const FEWEST_BEAD_ROWS: u32 = 3;
/// With more in one square, each dot stands for ten beads, or a hundred, and so on.
const MOST_DOTS: u32 = 288;
/// The part of a square's height that its number takes, and that number's size beside its width.
const NUMBER_SHARE: f32 = 0.45;
const NUMBER_TEXT: f32 = 0.32;
/// A bead's radius, as a part of the distance between two beads.
const BEAD_RADIUS: f32 = 0.42;
const CHANGE_HEIGHT: f32 = 40.0;
const COMPASS: [&str; 9] = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];

pub(super) fn show(ui: &mut Ui, menace: &Menace, opened: &OpenBox, is_hidden: bool) {
    let palette = Palette::of(ui);
    let most = opened.beads.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let beads_a_dot = 10_u32
        .pow((most.saturating_sub(1) / MOST_DOTS).checked_ilog10().map_or(0, |power| power + 1));
    let caption = caption(menace, opened, beads_a_dot);
    Text::small(caption).colour(palette.muted).show(&mut layout::bottom(ui, 3.0 * SMALL_LINE));

    let board = paint_box(ui, &opened.board, opened.drawn);
    for square in Square::all().filter(|&square| opened.board.mark_at(square).is_none()) {
        let rect = square_rect(board, square).shrink(GAP / 2.0);
        let Some(&(_, count)) = opened.beads.iter().find(|&&(other, _)| other == square) else {
            let twin = COMPASS[Menace::twin_of(&opened.board, square).index()];
            Text::small(format!("like {twin}"))
                .colour(palette.muted)
                .show(&mut layout::within(ui, rect));
            continue;
        };
        let (above, below) = rect.split_top_bottom_at_fraction(NUMBER_SHARE);
        let number = if is_hidden { "?".to_owned() } else { count.to_string() };
        Text::new(number, NUMBER_TEXT * rect.width()).bold().show(&mut layout::within(ui, above));
        if !is_hidden {
            paint_dots(ui, below, count.div_ceil(beads_a_dot), most.div_ceil(beads_a_dot));
        }
    }
}

fn caption(menace: &Menace, opened: &OpenBox, beads_a_dot: u32) -> String {
    let (boxes, games) = (Menace::box_count(), counted(menace.games(), "game"));
    let mut sentences = vec![format!("One of {boxes} boxes, after {games}.")];
    if opened.beads.len() < opened.board.empty_count() {
        sentences.push(
            "Turn or mirror the board, and the other squares are these same moves.".to_owned(),
        );
    }
    if beads_a_dot > 1 {
        sentences.push(format!("A dot is {} beads.", with_commas(beads_a_dot.into())));
    }
    sentences.join(" ")
}

/// Every box of a game, with the beads of the move that was drawn, before and after.
pub(super) fn show_changes(ui: &mut Ui, changes: &[Change]) {
    let caption = Text::small("The beads for each move that it drew, before and after.");
    caption.colour(Palette::of(ui).muted).show(&mut layout::bottom(ui, 2.0 * SMALL_LINE));
    let room = ui.available_rect_before_wrap();
    let size_with = |across: usize| {
        let down = changes.len().div_ceil(across) as f32;
        (room.width() / across as f32 - 2.0 * GAP)
            .min(room.height() / down - CHANGE_HEIGHT - 2.0 * GAP)
    };
    let across =
        (1..=changes.len()).max_by(|&a, &b| size_with(a).total_cmp(&size_with(b))).unwrap_or(1);
    let cell = room.size() / vec2(across as f32, changes.len().div_ceil(across) as f32);
    for (index, change) in changes.iter().enumerate() {
        let middle = vec2((index % across) as f32 + 0.5, (index / across) as f32 + 0.5);
        let size =
            vec2(cell.x - 2.0 * GAP, size_with(across) + CHANGE_HEIGHT + GAP).max(Vec2::ZERO);
        let place = &mut layout::within(ui, Rect::from_center_size(room.min + middle * cell, size));
        let palette = Palette::of(ui);
        let colour = if change.after < change.before { palette.bad } else { palette.good };
        let words = Text::new(format!("{} → {}", change.before, change.after), LARGE_TEXT).bold();
        words.colour(colour).show(&mut layout::bottom(place, CHANGE_HEIGHT));
        let Draw { board, square } = change.draw;
        paint_box(place, &board.after(square).unwrap_or(board), Some(square));
    }
}

/// Returns the place of the board on its lid.
fn paint_box(ui: &Ui, position: &Board, drawn: Option<Square>) -> Rect {
    let lid = board_rect(ui);
    let board = lid.shrink(GAP);
    ui.painter().rect_filled(lid, CORNER, Palette::of(ui).well);
    if let Some(square) = drawn {
        highlight(ui, square_rect(board, square).shrink(THICK_LINE));
    }
    small_board(ui, board, position);
    board
}

/// In rows from the top of `rect`. Every square of a box has dots of one size, at which the
/// fullest just fits, so that their areas can be compared.
fn paint_dots(ui: &Ui, rect: Rect, count: u32, most: u32) {
    let rows =
        (FEWEST_BEAD_ROWS..MOST_DOTS).find(|rows| BEADS_SHAPE * rows * rows >= most).unwrap_or(1);
    let in_a_row = BEADS_SHAPE * rows;
    let pitch = rect.width() / in_a_row as f32;
    for dot in 0..count {
        let (row, column) = (dot / in_a_row, dot % in_a_row);
        let in_this_row = (count - row * in_a_row).min(in_a_row);
        let offset = vec2(column as f32 + 0.5 - in_this_row as f32 / 2.0, row as f32 + 0.5);
        ui.painter().circle_filled(
            rect.center_top() + pitch * offset,
            BEAD_RADIUS * pitch,
            Palette::of(ui).good,
        );
    }
}
