//! The moves of a game as a list that scrolls, and as a bar chart of who stood to win.

use egui::{Color32, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::buttons::{highlight, tile};
use super::text::Text;
use crate::engine::{GameValue, Verdict};
use crate::game::Game;
use crate::gui::style::{
    BUTTON_TEXT, CONTROL, CORNER, GAP, MEDIUM_LINE, Palette, SMALL_LINE, SMALL_TEXT, THICK_LINE,
};
use crate::gui::wording::{Audience, place_name, sign};
use crate::gui::{input, layout};
use crate::review::ProvenOutcome;
use crate::rules::{AnyMove, Place, Player, Position};

const INDENTATION: f32 = 22.0;

pub(crate) struct MoveRow {
    pub(crate) name: String,
    pub(crate) remark: String,
    pub(crate) colour: Color32,
    pub(crate) is_side_line: bool,
}

/// A place, short enough for a list. A cell is its layer, row and column.
pub(crate) fn short_name(place: AnyMove, audience: Audience) -> String {
    match place {
        AnyMove::Square(_) => place_name(place, audience).replace("the ", ""),
        AnyMove::Cell(cell) => format!("({}, {}, {})", cell.layer(), cell.row(), cell.column()),
    }
}

impl MoveRow {
    /// "3. X top left", with no remark.
    pub(crate) fn of<P: Position>(
        ui: &Ui,
        game: &Game<P>,
        index: usize,
        audience: Audience,
    ) -> MoveRow {
        let mover = game.positions()[index].to_move();
        let name = format!(
            "{}. {mover} {}",
            index + 1,
            short_name(game.moves()[index].into_any(), audience)
        );
        MoveRow { name, remark: String::new(), colour: Palette::of(ui).muted, is_side_line: false }
    }

    /// Says what the move leads to for its player, or what it threw away. `before` and `after`
    /// are the verdicts on the positions round it. Returns whether it threw something away.
    pub(crate) fn judge(&mut self, ui: &Ui, before: Verdict, after: Verdict) -> bool {
        let value = after.value.for_opponent();
        let is_mistake = value.at_most() < before.value.at_least();
        let (shape, colour) = sign(ui, value);
        self.colour = if is_mistake { Palette::of(ui).bad } else { colour };
        self.remark = match value {
            GameValue::Loss if is_mistake => format!("{shape} lost it"),
            _ if is_mistake => format!("{shape} missed a win"),
            _ => format!("{shape} {}", Verdict::of(value)),
        };
        is_mistake
    }
}

/// Returns the index of the row that was pressed.
pub(crate) fn show_move_list(
    ui: &mut Ui,
    rows: &[MoveRow],
    current: Option<usize>,
) -> Option<usize> {
    let id = ui.unique_id();
    let view = (current, ui.available_size());
    let has_moved = ui.data(|data| data.get_temp(id)) != Some(view);
    ui.data_mut(|data| data.insert_temp(id, view));
    let mut pressed = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, row) in rows.iter().enumerate() {
            let place = &mut layout::row(ui, CONTROL);
            if has_moved && index == current.unwrap_or(0) {
                place.scroll_to_rect(place.max_rect(), Some(egui::Align::Center));
            }
            if show_row(place, row, Some(index) == current) {
                pressed = Some(index);
            }
        }
    });
    pressed
}

/// Returns whether it was pressed.
fn show_row(ui: &mut Ui, row: &MoveRow, is_current: bool) -> bool {
    let mut rect = ui.max_rect();
    let response = tile(ui, rect, format!("{} {}", row.name, row.remark).trim_end());
    if is_current {
        highlight(ui, rect);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, CORNER, Palette::of(ui).well);
    }
    if row.is_side_line {
        rect.min.x += INDENTATION;
    }
    let inside = &mut layout::within(ui, rect.shrink2(vec2(GAP, 0.0)));
    let name = Text::new(&row.name, BUTTON_TEXT).left();
    name.paint(&layout::left(inside, name.width(ui).ceil()));
    Text::small(&row.remark).right().colour(row.colour).paint(inside);
    input::is_pressed(&response)
}

pub(crate) const CHART_HEIGHT: f32 = 2.0 * SMALL_LINE;
const MAX_BAR_WIDTH: f32 = 140.0;
/// The part of its place that a bar fills, across.
const BAR_SHARE: f32 = 0.8;

/// A bar for each position: up if X stood to win, down for O, and a dash for a tie. A hollow bar
/// means that this side gets at least a tie.
///
/// `shown` is the number of moves on the board. Returns that number for a bar that was clicked.
pub(crate) fn show_outcome_chart(
    ui: &mut Ui,
    outcomes: &[ProvenOutcome],
    shown: Option<usize>,
) -> Option<usize> {
    let palette = Palette::of(ui);
    let labels = layout::left(ui, SMALL_TEXT).max_rect();
    let (above, below) = labels.split_top_bottom_at_fraction(0.5);
    Text::small("X").bold().colour(palette.mark(Player::X)).paint_at(ui, above.center());
    Text::small("O").bold().colour(palette.mark(Player::O)).paint_at(ui, below.center());

    let area = ui.available_rect_before_wrap();
    let response = ui.allocate_rect(area, Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, "Who stood to win. The list of moves says the same.")
    });
    let pitch = (area.width() / outcomes.len() as f32).min(MAX_BAR_WIDTH);
    let place = |index: usize| {
        Rect::from_min_size(
            pos2(area.left() + index as f32 * pitch, area.top()),
            vec2(pitch, area.height()),
        )
    };

    for (index, outcome) in outcomes.iter().enumerate() {
        let bar = place(index).scale_from_center2(vec2(BAR_SHARE, BAR_SHARE));
        let (up, down) = bar.split_top_bottom_at_fraction(0.5);
        let dash = Rect::from_center_size(bar.center(), vec2(bar.width(), THICK_LINE));
        let painter = ui.painter();
        match *outcome {
            ProvenOutcome::Wins(Player::X) => {
                painter.rect_filled(up, MEDIUM_LINE, palette.mark(Player::X))
            }
            ProvenOutcome::Wins(Player::O) => {
                painter.rect_filled(down, MEDIUM_LINE, palette.mark(Player::O))
            }
            ProvenOutcome::Tie => painter.rect_filled(dash, MEDIUM_LINE, palette.muted),
            ProvenOutcome::Safe(player) => {
                let bar = if player == Player::X { up } else { down };
                painter.rect_stroke(
                    bar,
                    MEDIUM_LINE,
                    (1.0, palette.mark(player)),
                    StrokeKind::Inside,
                )
            }
            ProvenOutcome::Unknown => {
                painter.circle_stroke(bar.center(), MEDIUM_LINE, (1.0, palette.muted))
            }
        };
        if Some(index) == shown {
            painter.rect_stroke(
                place(index),
                THICK_LINE,
                (MEDIUM_LINE, palette.ink),
                StrokeKind::Middle,
            );
        }
    }
    input::clicked(ui, |point| (0..outcomes.len()).find(|&index| place(index).contains(point)))
}
