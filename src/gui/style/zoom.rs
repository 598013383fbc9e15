//! The whole layout grows and shrinks with the window, through egui's zoom factor.

use egui::{Context, Rect, Vec2};

use crate::settings::TextSize;

/// The zoom moves in steps, so that resizing does not make new fonts for every frame.
const STEPS_A_UNIT: f32 = 64.0;

/// How many points a page takes up.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// What it fills at the usual text size.
    pub(crate) usual: Vec2,
    /// Larger text leaves the window fewer points. The text grows only until this is left.
    pub(crate) least: Vec2,
}

/// The room that a page needs with its parts side by side, and one above the other.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    pub(crate) wide: Room,
    pub(crate) tall: Room,
    /// The window's width over its height, from which the page is wide.
    pub(crate) wide_from: f32,
}

impl Needs {
    pub(crate) fn is_wide(&self, ctx: &Context) -> bool {
        let window = window_size(ctx);
        window.x >= self.wide_from * window.y
    }

    fn room(&self, ctx: &Context) -> Room {
        if self.is_wide(ctx) { self.wide } else { self.tall }
    }

    /// The whole window, or more while the zoom has yet to catch up with its size.
    pub(crate) fn page_rect(&self, ctx: &Context) -> Rect {
        let window = ctx.content_rect();
        Rect::from_min_size(window.min, window.size().max(self.room(ctx).least))
    }
}

/// The size that the window has whatever the zoom.
fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// Sets the zoom at which the page fills the window, times the size of text that was chosen.
pub(crate) fn follow(ctx: &Context, needs: &Needs, text_size: TextSize) {
    let window = window_size(ctx);
    if window.min_elem() < 1.0 {
        return;
    }
    let room = needs.room(ctx);
    let fit = (window / room.usual).min_elem();
    let wanted = fit * f32::from(text_size.percent()) / 100.0;
    let most = (window / room.least).min_elem();
    let steps = (wanted * STEPS_A_UNIT).ceil().min((most * STEPS_A_UNIT).floor());
    let zoom = steps.max(1.0) / STEPS_A_UNIT;
    if (zoom - ctx.zoom_factor()).abs() > f32::EPSILON {
        ctx.set_zoom_factor(zoom);
        // A new zoom counts from the next pass, so this one is not worth showing.
        ctx.request_discard("the zoom changed");
    }
}
