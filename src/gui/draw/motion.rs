//! The model changes at once. This lets the picture follow it.

use super::Canvas;
use crate::game::Game;
use crate::rules::Position;

const MARK_SECONDS: f64 = 0.2;
const STROKE_SECONDS: f64 = 0.25;

/// Remembers when a board last gained a mark.
pub(crate) struct Motion<P> {
    shown: P,
    since: f64,
}

impl<P: Position> Default for Motion<P> {
    fn default() -> Self {
        Motion { shown: P::default(), since: f64::NEG_INFINITY }
    }
}

impl<P: Position> Motion<P> {
    /// How far the last mark is drawn, and then any winning stroke, each from 0 to 1.
    pub(crate) fn follow(&mut self, canvas: &Canvas, game: &Game<P>, is_on: bool) -> (f32, f32) {
        if game.position() != self.shown {
            let is_one_move_on =
                game.last_move().is_some_and(|last| self.shown.after(last) == Ok(game.position()));
            self.since = if is_on && is_one_move_on { canvas.now() } else { f64::NEG_INFINITY };
            self.shown = game.position();
        }
        let age = canvas.now() - self.since;
        let (mark, stroke) = (age / MARK_SECONDS, (age - MARK_SECONDS) / STROKE_SECONDS);
        if mark < 1.0 || stroke < 1.0 && self.shown.outcome().is_some() {
            canvas.ui.ctx().request_repaint();
        }
        (mark.clamp(0.0, 1.0) as f32, stroke.clamp(0.0, 1.0) as f32)
    }
}
