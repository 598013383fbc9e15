//! A short shower of the winner's marks.

use std::f32::consts::TAU;

use egui::{Rect, Ui, Vec2};
use fastrand::Rng;

use super::marks::{WHOLE, draw_mark};
use crate::rules::Player;

const PIECES: usize = 40;
/// Sizes, as parts of the board's height.
const PIECE_SIDE: f32 = 0.09;
const SHORTEST_FLIGHT: f32 = 0.3;
const LONGEST_FLIGHT: f32 = 0.9;
const FALL: f32 = 0.35;

/// Paints the shower as it is at `progress`, from 0 to 1. At either end there is nothing to see.
pub(crate) fn throw(ui: &Ui, board: Rect, winner: Player, progress: f32) {
    if progress <= 0.0 || progress >= 1.0 {
        return;
    }
    // The same seed in every frame gives each piece the same flight.
    let mut rng = Rng::with_seed(1);
    let time_left = 1.0 - progress;
    let flown = 1.0 - time_left * time_left * time_left;
    let fallen = FALL * progress * progress * Vec2::DOWN;
    for _ in 0..PIECES {
        let flight =
            egui::lerp(SHORTEST_FLIGHT..=LONGEST_FLIGHT, rng.f32()) * Vec2::angled(TAU * rng.f32());
        let centre = board.center() + board.height() * (flown * flight + fallen);
        draw_mark(ui, winner, centre, PIECE_SIDE * board.height() * time_left.sqrt(), WHOLE);
    }
}
