//! The X and the O, at any size.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Color32, Pos2, Ui, Vec2, vec2};

use crate::gui::style::Palette;
use crate::rules::Player;

/// Sizes, as parts of the side of the square that holds the mark.
const X_REACH: f32 = 0.255;
const O_RADIUS: f32 = 0.27;
const STROKE: f32 = 0.09;
/// Small marks get a thicker stroke, as far as that leaves their shape clear.
const MAX_STROKE: f32 = 0.11;
const THIN_STROKE_POINTS: f32 = 2.6;
/// The straight pieces that a part of an O is made of.
const ARC_PIECES: u8 = 48;

/// The `progress` of a mark that is all there.
pub(crate) const WHOLE: f32 = 1.0;

/// A mark in a square of this `side`, as far as a pen has got with it: `progress` is 0 to 1.
pub(crate) fn draw_mark(ui: &Ui, player: Player, centre: Pos2, side: f32, progress: f32) {
    draw_in(Palette::of(ui).mark(player), ui, player, centre, side, progress);
}

/// A mark that is not there yet.
pub(crate) fn draw_faint_mark(ui: &Ui, player: Player, centre: Pos2, side: f32) {
    draw_in(Palette::of(ui).faint_mark(player), ui, player, centre, side, WHOLE);
}

fn draw_in(colour: Color32, ui: &Ui, player: Player, centre: Pos2, side: f32, progress: f32) {
    match player {
        Player::X => draw_x(ui, centre, side, colour, progress),
        Player::O => draw_o(ui, centre, side, colour, progress),
    }
}

fn draw_x(ui: &Ui, centre: Pos2, side: f32, colour: Color32, progress: f32) {
    // Each arm takes half of the time.
    let arms = [(vec2(1.0, 1.0), 2.0 * progress), (vec2(-1.0, 1.0), 2.0 * progress - 1.0)];
    for (direction, done) in arms {
        let from = centre - X_REACH * side * direction;
        let to = centre + X_REACH * side * direction;
        if done > 0.0 {
            draw_line(ui, [from, from.lerp(to, done.min(WHOLE))], stroke_width(side), colour);
        }
    }
}

fn draw_o(ui: &Ui, centre: Pos2, side: f32, colour: Color32, progress: f32) {
    let width = stroke_width(side);
    let radius = O_RADIUS * side;
    if progress >= WHOLE {
        // egui strokes a circle on its outside.
        ui.painter().circle_stroke(centre, radius - width / 2.0, (width, colour));
        return;
    }
    // From the top, against the clock.
    let point = |piece: u8| {
        let turn = progress * f32::from(piece) / f32::from(ARC_PIECES);
        centre + radius * Vec2::angled(-FRAC_PI_2 - TAU * turn)
    };
    ui.painter().line((0..=ARC_PIECES).map(point).collect(), (width, colour));
    for end in [point(0), point(ARC_PIECES)] {
        ui.painter().circle_filled(end, width / 2.0, colour);
    }
}

fn stroke_width(side: f32) -> f32 {
    (STROKE * side).max(THIN_STROKE_POINTS).min(MAX_STROKE * side)
}

/// A line with round ends.
pub(crate) fn draw_line(ui: &Ui, ends: [Pos2; 2], width: f32, colour: Color32) {
    // Not `line_segment`, which egui moves onto whole pixels and so away from the round ends.
    ui.painter().line(ends.to_vec(), (width, colour));
    for end in ends {
        ui.painter().circle_filled(end, width / 2.0, colour);
    }
}
