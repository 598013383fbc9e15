//! The two seats with their scores.

use egui::{Stroke, StrokeKind, Ui, Vec2, vec2};

use super::wording::seat_title;
use crate::gui::board::marks::{WHOLE, draw_mark};
use crate::gui::input::presses;
use crate::gui::style::sizes::{BODY_TEXT, CORNER, LARGE_TEXT, MEDIUM_LINE, THICK_LINE, THIN_LINE};
use crate::gui::style::{Palette, Text, layout, tile};
use crate::notation::counted;
use crate::players::SeatId;
use crate::rules::{Outcome, Player};
use crate::table::Table;

/// A tall seat has its mark and score above the name. A low one has all in one row.
pub(super) const TALL_SEAT_HEIGHT: f32 = 168.0;
pub(super) const LOW_SEAT_HEIGHT: f32 = 82.0;
pub(super) const TIES_WIDTH: f32 = 56.0;
const TALL_FROM: f32 = 110.0;

const TALL_PADDING: Vec2 = vec2(18.0, 12.0);
const LOW_PADDING: Vec2 = vec2(12.0, 8.0);
const TALL_MARK: f32 = 54.0;
const LOW_MARK: f32 = 26.0;
const TALL_SCORE_TEXT: f32 = 44.0;
/// A mark fills less than its square, so its square is this much larger than the room for it.
const MARK_BOOST: f32 = 1.4;
/// The small "v" that says that a seat opens.
const CHEVRON: [Vec2; 3] = [vec2(-5.5, -2.5), vec2(0.0, 3.0), vec2(5.5, -2.5)];
const CHEVRON_WIDTH: f32 = 11.0;

/// A seat is a button that opens its own settings. Returns whether it was pressed.
pub(super) fn seat(ui: &mut Ui, table: &Table, id: SeatId) -> bool {
    let palette = Palette::of(ui);
    let player = table.lineup().mark_of(id);
    let title = seat_title(table.seats(), id);
    let wins = table.score().wins[id];

    // The parts round a seat come and go with the players. An id of its own keeps the focus on it.
    let ui =
        &mut ui.new_child(egui::UiBuilder::new().scope_id(egui::Id::unique(("seat", id as u8))));
    let rect = ui.available_rect_before_wrap();
    let response = tile(ui, rect, &format!("Seat {player}: {title}, {}", counted(wins, "win")));
    let fill = if response.hovered() { palette.well } else { palette.card };
    let outline = if is_active(table, player) {
        Stroke::new(THICK_LINE, palette.mark(player))
    } else {
        Stroke::new(THIN_LINE, palette.edge)
    };
    ui.painter().rect(rect, CORNER, fill, outline, StrokeKind::Inside);

    let is_tall = rect.height() >= TALL_FROM;
    let inside =
        &mut layout::within(ui, rect.shrink2(if is_tall { TALL_PADDING } else { LOW_PADDING }));
    if is_tall {
        mark_and_score(
            &mut layout::top(inside, TALL_MARK),
            player,
            wins,
            TALL_MARK,
            TALL_SCORE_TEXT,
        );
    } else {
        mark_and_score(inside, player, wins, LOW_MARK, LARGE_TEXT);
    }
    let centre = layout::right(inside, CHEVRON_WIDTH).max_rect().center();
    ui.painter().line(CHEVRON.map(|offset| centre + offset).to_vec(), (MEDIUM_LINE, palette.muted));
    Text::new(title, BODY_TEXT).bold().left().paint(inside);
    presses::is_pressed(&response)
}

/// Whether a player is to move, or has won.
fn is_active(table: &Table, player: Player) -> bool {
    match table.game().outcome() {
        Some(outcome) => outcome == Outcome::Win(player),
        None => table.game().to_move() == player,
    }
}

/// The mark at the left end of `row` and the score at its right end.
fn mark_and_score(row: &mut Ui, player: Player, wins: u32, mark_width: f32, score_size: f32) {
    let centre = layout::left(row, mark_width).max_rect().center();
    draw_mark(row, player, centre, MARK_BOOST * mark_width, WHOLE);
    let score = Text::new(wins.to_string(), score_size).bold();
    let centre = layout::right(row, score.width(row)).max_rect().center();
    score.paint_at(row, centre);
}

pub(super) fn ties(ui: &mut Ui, table: &Table) {
    let ties = counted(table.score().ties, "tie");
    Text::small(ties).colour(Palette::of(ui).muted).show(ui);
}
