//! The moves of a game as a list that scrolls, and as a bar chart of who stood to win.

use egui::{Color32, Rect, Response, Role, ScrollArea, Sense, StrokeKind, Ui, pos2, vec2};

use super::buttons::{highlight_frame, tile};
use super::text::{Text, describe};
use crate::game::Game;
use crate::gui::style::{
    BUTTON_TEXT, GAP, MEDIUM_LINE, Palette, SMALL_LINE, SMALL_TEXT, THICK_LINE,
};
use crate::gui::{input, layout};
use crate::review::ProvenOutcome;
use crate::rules::{Place, Player, Position};
use crate::words::{Audience, Message, msg, short_place_name, verbatim};

const INDENTATION: f32 = 22.0;
const ROW_HEIGHT: f32 = 36.0;

pub(crate) struct MoveRow {
    pub(crate) name: Message,
    pub(crate) remark: Option<Message>,
    pub(crate) colour: Color32,
    pub(crate) is_side_line: bool,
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
        let name = msg!(
            "move-row",
            mover,
            number = index + 1,
            place = short_place_name(game.moves()[index].into_any(), audience)
        );
        MoveRow { name, remark: None, colour: Palette::of(ui).muted, is_side_line: false }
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
            let response = show_row(ui, row, Some(index) == current);
            if has_moved && index == current.unwrap_or(0) {
                response.scroll_to_me(Some(egui::Align::Center));
            }
            if input::is_pressed(&response) {
                pressed = Some(index);
            }
        }
    });
    pressed
}

/// The remark stands at the right of the move, or under it if both do not fit in one row.
fn show_row(ui: &mut Ui, row: &MoveRow, is_current: bool) -> Response {
    let indentation = if row.is_side_line { INDENTATION } else { 0.0 };
    let name = Text::new(row.name.clone(), BUTTON_TEXT).left();
    let remark =
        Text::small(row.remark.clone().unwrap_or(Message::EMPTY)).right().colour(row.colour);
    let width = ui.available_width();
    let is_one_row = indentation + name.width(ui) + remark.width(ui) + 3.0 * GAP <= width;
    let background = ui.painter().add(egui::Shape::Noop);
    let contents = |ui: &mut Ui| {
        ui.set_width((width - 2.0 * GAP - indentation).max(0.0));
        let mut beside = layout::rest(ui);
        name.at_least(ROW_HEIGHT).paint(ui);
        if is_one_row {
            remark.at_least(ROW_HEIGHT).paint(&mut beside);
        } else {
            remark.paint(ui);
            ui.add_space(GAP / 2.0);
        }
    };
    let margin =
        egui::Margin { left: (GAP + indentation) as i8, right: GAP as i8, ..egui::Margin::ZERO };
    let rect = egui::Frame::new().inner_margin(margin).show(ui, contents).response.rect;
    let response = tile(
        ui,
        rect,
        &Message::join([row.name.clone()].into_iter().chain(row.remark.clone()), " "),
    );
    let mut frame = highlight_frame(ui, is_current);
    if response.hovered() && !is_current {
        frame.fill = Palette::of(ui).well;
    }
    ui.painter().set(background, frame.paint(rect - frame.total_margin()));
    response
}

const CHART_HEIGHT: f32 = 2.0 * SMALL_LINE;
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
    let (whole, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CHART_HEIGHT), Sense::hover());
    let (labels, area) = whole.split_left_right_at_x(whole.left() + SMALL_TEXT + GAP);
    let (above, below) = labels.split_top_bottom_at_fraction(0.5);
    Text::small(verbatim(Player::X))
        .bold()
        .colour(palette.mark(Player::X))
        .paint_at(ui, above.center());
    Text::small(verbatim(Player::O))
        .bold()
        .colour(palette.mark(Player::O))
        .paint_at(ui, below.center());

    describe(&response, Role::Image, || msg!("move-chart"));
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
