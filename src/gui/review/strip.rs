//! Who stood to win, position by position: a bar up for X, down for O, a dash for a tie. A hollow
//! bar is half an answer: that side gets at least a tie.

use egui::{Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::gui::input::presses;
use crate::gui::style::sizes::{MEDIUM_LINE, SMALL_LINE, SMALL_TEXT, THICK_LINE};
use crate::gui::style::{Palette, Text, layout};
use crate::review::Standing;
use crate::rules::Player;

pub(crate) const HEIGHT: f32 = 2.0 * SMALL_LINE;
const WIDEST_BAR: f32 = 140.0;
/// The part of its place that a bar fills, across.
const BAR_SHARE: f32 = 0.8;

/// `shown` is the number of moves on the board. Returns that number for a bar that was clicked.
pub(crate) fn show(ui: &mut Ui, standings: &[Standing], shown: Option<usize>) -> Option<usize> {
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
    let pitch = (area.width() / standings.len() as f32).min(WIDEST_BAR);
    let place = |index: usize| {
        Rect::from_min_size(
            pos2(area.left() + index as f32 * pitch, area.top()),
            vec2(pitch, area.height()),
        )
    };

    for (index, standing) in standings.iter().enumerate() {
        let bar = place(index).scale_from_center2(vec2(BAR_SHARE, BAR_SHARE));
        let (up, down) = bar.split_top_bottom_at_fraction(0.5);
        let dash = Rect::from_center_size(bar.center(), vec2(bar.width(), THICK_LINE));
        let painter = ui.painter();
        match *standing {
            Standing::Wins(Player::X) => {
                painter.rect_filled(up, MEDIUM_LINE, palette.mark(Player::X))
            }
            Standing::Wins(Player::O) => {
                painter.rect_filled(down, MEDIUM_LINE, palette.mark(Player::O))
            }
            Standing::Tie => painter.rect_filled(dash, MEDIUM_LINE, palette.muted),
            Standing::Safe(player) => {
                let bar = if player == Player::X { up } else { down };
                painter.rect_stroke(
                    bar,
                    MEDIUM_LINE,
                    (1.0, palette.mark(player)),
                    StrokeKind::Inside,
                )
            }
            Standing::Unknown => {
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
    presses::clicked(ui, |point| (0..standings.len()).find(|&index| place(index).contains(point)))
}
