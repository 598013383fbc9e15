//! Dividing a page with egui's panels, and zooming it to the size of the window.
//!
//! Each function that divides returns the part as a `Ui` of its own. A view can thus divide its
//! space first and then fill the parts in reading order, which is the order that Tab follows.

use egui::emath::GuiRounding;
use egui::{Align, CentralPanel, Context, Frame, Layout, Margin, Panel, Rect, Ui, UiBuilder, Vec2};

use super::style::{CORNER, GAP, MARGIN, Palette, THIN_LINE};
use crate::settings::TextSize;

/// A strip along the top. What is left of `ui` starts a gap below it.
pub(crate) fn top(ui: &mut Ui, height: f32) -> Ui {
    strip(ui, Panel::top(ui.next_auto_id()), height, Margin { bottom: GAP as i8, ..Margin::ZERO })
}

pub(crate) fn bottom(ui: &mut Ui, height: f32) -> Ui {
    strip(ui, Panel::bottom(ui.next_auto_id()), height, Margin { top: GAP as i8, ..Margin::ZERO })
}

pub(crate) fn left(ui: &mut Ui, width: f32) -> Ui {
    let width = width.min(ui.available_width() - GAP);
    strip(ui, Panel::left(ui.next_auto_id()), width, Margin { right: GAP as i8, ..Margin::ZERO })
}

pub(crate) fn right(ui: &mut Ui, width: f32) -> Ui {
    let width = width.min(ui.available_width() - GAP);
    strip(ui, Panel::right(ui.next_auto_id()), width, Margin { left: GAP as i8, ..Margin::ZERO })
}

fn strip(ui: &mut Ui, panel: Panel, size: f32, gap: Margin) -> Ui {
    let panel = panel.resizable(false).show_separator_line(false);
    let panel = panel.exact_size((size + GAP).round_ui()).frame(Frame::NONE.inner_margin(gap));
    let mut part = panel.show(ui, rest).inner;
    // A panel would cut off the focus ring of a button at its edge.
    part.set_clip_rect(ui.clip_rect());
    part
}

/// All that is left. A widget that is added to it is as wide as it is.
pub(crate) fn rest(ui: &mut Ui) -> Ui {
    within(ui, ui.available_rect_before_wrap())
}

/// The middle of what is left, at most this large.
pub(crate) fn centred(ui: &mut Ui, size: Vec2) -> Ui {
    let left_over = ui.available_rect_before_wrap();
    within(ui, Rect::from_center_size(left_over.center(), size.min(left_over.size())))
}

pub(crate) fn within(ui: &mut Ui, rect: Rect) -> Ui {
    // egui keeps its layout on a fine grid, so that sums of sizes are exact.
    let rect = rect.round_ui();
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down_justified(Align::Center)))
}

/// What is left, in equal parts from left to right.
pub(crate) fn columns<const N: usize>(ui: &mut Ui) -> [Ui; N] {
    rest(ui).columns_const(|columns: &mut [Ui; N]| columns.each_mut().map(rest))
}

/// The inside of a card that covers what is left.
pub(crate) fn card(ui: &mut Ui) -> Ui {
    CentralPanel::no_frame().frame(card_frame(Palette::of(ui))).show(ui, rest).inner
}

pub(crate) fn card_frame(palette: &Palette) -> Frame {
    let frame = Frame::new().fill(palette.card).stroke((THIN_LINE, palette.edge));
    frame.corner_radius(CORNER).inner_margin(MARGIN)
}

/// The next row of a `Ui` that grows with its contents, as a dialog or a list does.
pub(crate) fn row(ui: &mut Ui, height: f32) -> Ui {
    let (_, rect) = ui.allocate_space(Vec2::new(ui.available_width(), height));
    within(ui, rect)
}

/// A place of this size in the middle of the top bar if it fits there, or else at the top of `ui`.
pub(crate) fn in_bar_or_below(ui: &mut Ui, bar: &mut Ui, size: Vec2) -> Ui {
    if size.x <= bar.available_width() {
        centred(bar, size)
    } else {
        centred(&mut top(ui, size.y), size)
    }
}

/// The zoom moves in steps, so that resizing does not make new fonts for every frame.
const STEPS_A_UNIT: f32 = 64.0;

/// How many points a page takes up.
#[derive(Clone, Copy)]
pub(crate) struct PageSize {
    /// What it fills at the usual text size.
    pub(crate) usual: Vec2,
    /// Larger text leaves the window fewer points. The text grows only until this is left.
    pub(crate) least: Vec2,
}

/// The room that a page needs with its parts side by side, and one above the other.
#[derive(Clone, Copy)]
pub(crate) struct SizeHints {
    pub(crate) wide: PageSize,
    pub(crate) tall: PageSize,
    /// The window's width over its height, from which the page is wide.
    pub(crate) wide_from: f32,
}

impl SizeHints {
    pub(crate) fn is_wide(&self, ctx: &Context) -> bool {
        let window = window_size(ctx);
        window.x >= self.wide_from * window.y
    }

    fn room(&self, ctx: &Context) -> PageSize {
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
pub(crate) fn set_zoom(ctx: &Context, size_hints: &SizeHints, text_size: TextSize) {
    let window = window_size(ctx);
    if window.min_elem() < 1.0 {
        return;
    }
    let room = size_hints.room(ctx);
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
