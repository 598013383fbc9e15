//! The game changes at once. This lets the picture follow it.
//!
//! What a board must remember from frame to frame is kept in egui's memory, as egui's own
//! widgets do it, so that a caller has nothing to keep.

use egui::{Id, Ui};

use super::look::Look;
use super::marks::WHOLE;
use crate::gui::style::theme;
use crate::rules::Position;

const MARK_SECONDS: f64 = 0.2;
const LINE_SECONDS: f64 = 0.25;
const CONFETTI_SECONDS: f64 = 1.2;
const TAKEN_SECONDS: f64 = 0.7;
const LONG_AGO: f64 = f64::NEG_INFINITY;

/// How far the last mark is drawn, and then any winning line and confetti, each from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Progress<M> {
    last_move: Option<M>,
    of_last_mark: f32,
    pub(crate) of_line: f32,
    pub(crate) of_confetti: f32,
}

impl<M: PartialEq + Copy> Progress<M> {
    pub(crate) fn of_mark(self, place: M) -> f32 {
        if Some(place) == self.last_move { self.of_last_mark } else { WHOLE }
    }
}

pub(crate) fn progress<P: Position>(
    ui: &Ui,
    position: &P,
    look: &Look<P::Move>,
) -> Progress<P::Move> {
    let last_move = look.last_move;
    let id = Id::unique("motion");
    let now = ui.input(|input| input.time);
    let (shown, mut since) = ui.data(|data| data.get_temp(id)).unwrap_or((*position, LONG_AGO));
    if shown != *position {
        let is_one_move_on = last_move.is_some_and(|last| shown.after(last) == Ok(*position));
        since = if is_one_move_on && theme::is_motion_on(ui) { now } else { LONG_AGO };
    }
    ui.data_mut(|data| data.insert_temp(id, (*position, since)));

    let mark = (now - since) / MARK_SECONDS;
    let line = (now - since - MARK_SECONDS) / LINE_SECONDS;
    let confetti = if look.celebrates && look.shows_win {
        (now - since - MARK_SECONDS) / CONFETTI_SECONDS
    } else {
        1.0
    };
    if mark < 1.0 || confetti < 1.0 || line < 1.0 && position.outcome().is_some() {
        ui.ctx().request_repaint();
    }
    let [of_last_mark, of_line, of_confetti] =
        [mark, line, confetti].map(|part| part.clamp(0.0, 1.0) as f32);
    Progress { last_move, of_last_mark, of_line, of_confetti }
}

/// A place that was chosen a moment ago although it is taken.
pub(crate) fn just_refused<P: Position>(
    ui: &Ui,
    position: &P,
    chosen: Option<P::Move>,
) -> Option<P::Move> {
    let id = Id::unique("taken");
    let now = ui.input(|input| input.time);
    if let Some(place) = chosen
        && position.mark_at(place).is_some()
    {
        ui.data_mut(|data| data.insert_temp(id, (place, now + TAKEN_SECONDS)));
    }
    let (place, until): (P::Move, f64) = ui.data(|data| data.get_temp(id))?;
    if now >= until || position.mark_at(place).is_none() {
        ui.data_mut(|data| data.remove::<(P::Move, f64)>(id));
        return None;
    }
    ui.ctx().request_repaint_after_secs((until - now) as f32);
    Some(place)
}
