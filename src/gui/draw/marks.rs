//! The X and the O, at any size.

use std::f32::consts::{FRAC_PI_2, TAU};

use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::Canvas;
use crate::gui::geometry::{grid_lines, square_to_point};
use crate::rules::{Board, Place, Player, Square};

/// The thickness of a stroke, as a part of the mark's radius.
const THICKNESS: f32 = 0.3;
/// Small marks get a little more, as long as that leaves their shape clear.
const THINNEST: f32 = 2.6;

impl Canvas<'_> {
    pub(crate) fn mark(&self, player: Player, centre: Pos2, radius: f32) {
        self.partial_mark(player, centre, radius, self.palette.mark(player), 1.0);
    }

    /// The mark that a click would make.
    pub(crate) fn faint_mark(&self, player: Player, centre: Pos2, radius: f32) {
        // A solid colour, so that the crossing of the X is no darker than its arms.
        let colour = self.palette.page.lerp_to_gamma(self.palette.mark(player), 0.35);
        self.partial_mark(player, centre, radius, colour, 1.0);
    }

    /// A mark as a pen would have drawn it by the time `progress`, from 0 to 1.
    pub(crate) fn partial_mark(
        &self,
        player: Player,
        centre: Pos2,
        radius: f32,
        colour: Color32,
        progress: f32,
    ) {
        let width = (THICKNESS * radius).max(THINNEST.min(0.36 * radius));
        match player {
            Player::X => {
                for (arm, done) in
                    [(vec2(1.0, 1.0), 2.0 * progress), (vec2(-1.0, 1.0), 2.0 * progress - 1.0)]
                {
                    let (from, to) = (centre - 0.85 * radius * arm, centre + 0.85 * radius * arm);
                    if done > 0.0 {
                        self.line([from, from.lerp(to, done.min(1.0))], width, colour);
                    }
                }
            }
            Player::O if progress >= 1.0 => {
                // egui strokes a circle on its outside.
                self.add(Shape::circle_stroke(
                    centre,
                    0.9 * radius - width / 2.0,
                    Stroke::new(width, colour),
                ));
            }
            Player::O => {
                let point = |step: u8| {
                    centre
                        + 0.9
                            * radius
                            * Vec2::angled(-FRAC_PI_2 - TAU * progress * f32::from(step) / 48.0)
                };
                self.add(Shape::line((0..=48).map(point).collect(), Stroke::new(width, colour)));
                self.dot(point(0), width / 2.0, colour);
                self.dot(point(48), width / 2.0, colour);
            }
        }
    }

    /// A picture of a board, which cannot be clicked.
    pub(crate) fn small_board(&self, rect: Rect, board: &Board) {
        for ends in grid_lines(rect) {
            self.thin_line(ends, 1.4, self.palette.muted);
        }
        for square in Square::all() {
            if let Some(player) = board.mark_at(square) {
                self.mark(player, square_to_point(rect, square), rect.width() / 9.0);
            }
        }
    }
}
