//! What both boards need in order to be played by keyboard and by screen reader.

use eframe::egui::{FocusDirection, Id, Key, Rect, Response, Role, Sense, WidgetInfo};

use super::draw::Canvas;
use crate::rules::{Place, Player};

const ARROWS: [(Key, [isize; 2]); 4] = [
    (Key::ArrowUp, [-1, 0]),
    (Key::ArrowDown, [1, 0]),
    (Key::ArrowLeft, [0, -1]),
    (Key::ArrowRight, [0, 1]),
];

/// The place that the keyboard points at. It shows only while it has the focus.
pub(super) struct Cursor<M> {
    pub(super) place: M,
    moved_at: f64,
}

impl<M: Place> Cursor<M> {
    pub(super) fn at(place: M) -> Self {
        Cursor { place, moved_at: f64::NEG_INFINITY }
    }

    fn id(place: M) -> Id {
        Id::unique(place)
    }

    pub(super) fn shown(&self, canvas: &Canvas) -> Option<M> {
        canvas.ui.memory(|memory| memory.has_focus(Self::id(self.place))).then_some(self.place)
    }

    /// The place being pointed at: by the keyboard if it has been used since the pointer last
    /// moved, and otherwise by the pointer, which is over `hovered`.
    pub(super) fn pointed(&self, canvas: &Canvas, hovered: Option<M>) -> Option<M> {
        let pointer_rests =
            f64::from(canvas.ui.input(|input| input.pointer.time_since_last_movement()));
        let keys_are_newer = pointer_rests >= canvas.now() - self.moved_at;
        self.shown(canvas).filter(|_| keys_are_newer || hovered.is_none()).or(hovered)
    }

    pub(super) fn go_to(&mut self, canvas: &Canvas, place: M) {
        (self.place, self.moved_at) = (place, canvas.now());
        canvas.ui.memory_mut(|memory| {
            memory.request_focus(Self::id(place));
            // egui would otherwise take an arrow key as a wish to move to another widget.
            memory.move_focus(FocusDirection::None);
        });
    }

    /// Follows the arrow keys. `step` gives the place that lies so many rows and columns away.
    /// The first press only brings the cursor into view.
    pub(super) fn follow_keys(
        &mut self,
        canvas: &Canvas,
        step: impl Fn(M, [isize; 2]) -> Option<M>,
    ) {
        for (key, direction) in ARROWS {
            if canvas.pressed(key) {
                let next = self.shown(canvas).and_then(|place| step(place, direction));
                self.go_to(canvas, next.unwrap_or(self.place));
            }
        }
        let nothing_has_focus = canvas.ui.memory(|memory| memory.focused().is_none());
        if nothing_has_focus && (canvas.pressed(Key::Enter) || canvas.pressed(Key::Space)) {
            self.go_to(canvas, self.place);
        }
    }

    /// Makes a place a button with a name like "Center, X". Tab stops only at the cursor's, so
    /// that the board is one stop and not 64.
    pub(super) fn button(
        &self,
        canvas: &Canvas,
        rect: Rect,
        place: M,
        mark: Option<Player>,
    ) -> Response {
        let sense = if place == self.place { Sense::click() } else { Sense::CLICK };
        let response = canvas.interact(rect, Self::id(place), sense);
        let name = || {
            mark.map_or_else(|| format!("{place}, empty"), |player| format!("{place}, {player}"))
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        response
    }
}

/// Shows for a moment that a place which was clicked is taken.
pub(super) struct TakenCue<M>(Option<(M, f64)>);

impl<M> Default for TakenCue<M> {
    fn default() -> Self {
        TakenCue(None)
    }
}

impl<M: Place> TakenCue<M> {
    const SECONDS: f64 = 0.7;

    pub(super) fn start(&mut self, canvas: &Canvas, place: M) {
        self.0 = Some((place, canvas.now() + Self::SECONDS));
    }

    pub(super) fn place(&self, canvas: &Canvas) -> Option<M> {
        let (place, end) = self.0.filter(|&(_, end)| canvas.now() < end)?;
        canvas.ui.ctx().request_repaint_after_secs((end - canvas.now()) as f32);
        Some(place)
    }
}
