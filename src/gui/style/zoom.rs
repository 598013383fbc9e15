//! The whole layout grows and shrinks with the window, through egui's zoom factor.

use egui::{Context, Vec2};

use crate::settings::TextSize;

/// The zoom moves in steps, so that resizing does not make new fonts for every frame.
const STEPS_A_UNIT: f32 = 64.0;

/// How many points a page takes up.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// What it fills at the usual text size.
    pub(crate) usual: Vec2,
    /// With large text the window has fewer points. Below this, the page scrolls.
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
        let window = ctx.content_rect();
        window.aspect_ratio() >= self.wide_from && window.width() >= self.wide.least.x
    }

    pub(crate) fn least(&self, ctx: &Context) -> Vec2 {
        if self.is_wide(ctx) { self.wide.least } else { self.tall.least }
    }
}

/// Sets the zoom at which the page fills the window, times the size of text that was chosen.
pub(crate) fn follow(ctx: &Context, needs: &Needs, text_size: TextSize) {
    let window = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    if window.min_elem() < 1.0 {
        return;
    }
    let room = if window.x / window.y >= needs.wide_from { needs.wide } else { needs.tall };
    let fit = (window / room.usual).min_elem();
    let wanted = fit * f32::from(text_size.percent()) / 100.0;
    let zoom = (wanted * STEPS_A_UNIT).ceil() / STEPS_A_UNIT;
    if (zoom - ctx.zoom_factor()).abs() > f32::EPSILON {
        ctx.set_zoom_factor(zoom);
        // A new zoom counts from the next pass, so this one is not worth showing.
        ctx.request_discard("the zoom changed");
    }
}
