//! Arranging a page with egui's layouts, and zooming it to the size of the window.
//!
//! Controls take the room that their words need, and the board or the picture gets the rest. So a
//! view first adds what stands above, then what stands [`below`] and beside, and last the board.

use egui::emath::GuiRounding;
use egui::{
    Align, Align2, Aligned, CentralPanel, Context, Frame, Layout, Rect, ScrollArea, Ui, UiBuilder,
    Vec2, vec2,
};

use super::style::{CORNER, GAP, MARGIN, Palette, THIN_LINE};
use crate::settings::TextSize;

/// Puts the contents at the bottom of what is left of `ui`. What comes next stands above them.
///
/// egui remembers their size under `name`, so no two parts of a page may have the same name.
pub(crate) fn below<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Aligned::new(Align2::LEFT_BOTTOM).id_salt(name).show(ui, contents).inner
}

/// What is left of `ui`, for a [`column`] at either side and then the [`rest`] between them.
pub(crate) fn side_by_side(ui: &mut Ui) -> Ui {
    let builder = UiBuilder::new().max_rect(ui.available_rect_before_wrap());
    let mut row = ui.new_child(builder.layout(Layout::left_to_right(Align::Min)));
    row.spacing_mut().item_spacing.x = GAP;
    row
}

/// A column of this width, at an edge or in the middle of `ui`. It is as high as its contents.
pub(crate) fn column<R>(
    ui: &mut Ui,
    name: &str,
    (align, width): (Align2, f32),
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let size = vec2(width.min(ui.available_width()).round_ui(), ui.available_height());
    let add = |ui: &mut Ui| {
        let builder = UiBuilder::new().max_rect(Rect::from_min_size(ui.max_rect().min, size));
        let filled = |ui: &mut Ui| {
            ui.set_min_width(size.x);
            contents(ui)
        };
        ui.scope_builder(builder.layout(FILLING), filled).inner
    };
    // In a justified layout, egui would take the column to be as wide as all of `ui`.
    if ui.layout().horizontal_justify() {
        return Aligned::new(align).id_salt(name).show(&mut side_by_side(ui), add).inner;
    }
    Aligned::new(align).id_salt(name).show(ui, add).inner
}

/// From the top down, with every widget as wide as the space.
pub(crate) const FILLING: Layout = Layout {
    main_dir: egui::Direction::TopDown,
    main_wrap: false,
    main_align: Align::Center,
    main_justify: false,
    cross_align: Align::Center,
    cross_justify: true,
};

/// All that is left.
pub(crate) fn rest(ui: &mut Ui) -> Ui {
    within(ui, ui.available_rect_before_wrap())
}

/// The next part of `ui`, at most this large. It is for a picture, which has no size of its own.
pub(crate) fn space(ui: &mut Ui, size: Vec2) -> Ui {
    let (_, rect) = ui.allocate_space(size.min(ui.available_size()).max(Vec2::ZERO));
    within(ui, rect)
}

/// Gives the contents what is left of `ui`, or this height and a scroll bar if less is left.
pub(crate) fn at_least<R>(
    ui: &mut Ui,
    name: &str,
    height: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    if height <= ui.available_height() {
        return contents(&mut rest(ui));
    }
    let show = |ui: &mut Ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        contents(&mut within(ui, rect))
    };
    ScrollArea::vertical().id_salt(name).min_scrolled_height(0.0).show(ui, show).inner
}

/// What is left, but no wider than this, and in the middle.
pub(crate) fn narrowed(ui: &mut Ui, width: f32) -> Ui {
    let spare = (ui.available_width() - width).max(0.0);
    within(ui, ui.available_rect_before_wrap().shrink2(vec2(spare / 2.0, 0.0)))
}

pub(crate) fn within(ui: &mut Ui, rect: Rect) -> Ui {
    // egui keeps its layout on a fine grid, so that sums of sizes are exact.
    let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::ZERO)).round_ui();
    ui.new_child(UiBuilder::new().max_rect(rect).layout(FILLING))
}

/// Widgets from left to right, in the middle of `ui` and in as many rows as they need.
pub(crate) fn centred_row<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let row = Aligned::new(Align2::CENTER_TOP).id_salt(name);
    let wrapped = |ui: &mut Ui| {
        // A row is as high as its contents, and they stand at its top.
        let size = vec2(ui.available_width(), 0.0);
        ui.allocate_ui_with_layout(
            size,
            Layout::left_to_right(Align::Min).with_main_wrap(true),
            contents,
        )
        .inner
    };
    ui.vertical(|ui| row.show(ui, wrapped).inner).inner
}

/// In a row that wraps, moves on so that the next widgets, of this width, end at the right edge.
pub(crate) fn skip_to_right(row: &mut Ui, width: f32) {
    if row.available_size_before_wrap().x < width + 1.0 {
        row.end_row();
    }
    row.add_space((row.available_size_before_wrap().x - width - 0.5).floor().max(0.0));
}

/// The inside of a card that covers what is left.
pub(crate) fn card(ui: &mut Ui) -> Ui {
    let frame = card_frame(Palette::of(ui));
    let mut inside = CentralPanel::no_frame().frame(frame).show(ui, rest).inner;
    // The panel would hide anything that does not fit, and such a fault should be seen.
    inside.set_clip_rect(ui.clip_rect());
    inside
}

pub(crate) fn card_frame(palette: &Palette) -> Frame {
    let frame = Frame::new().fill(palette.card).stroke((THIN_LINE, palette.edge));
    frame.corner_radius(CORNER).inner_margin(MARGIN)
}

/// Controls of one kind that stand in a row, or in several if their words need that.
pub(crate) struct ControlGrid {
    /// The least width of each.
    pub(crate) widths: Vec<f32>,
    pub(crate) height: f32,
    pub(crate) gap: f32,
}

impl ControlGrid {
    /// The width that they need in one row.
    pub(crate) fn width(&self) -> f32 {
        self.width_of(&self.widths)
    }

    fn width_of(&self, row: &[f32]) -> f32 {
        row.iter().map(|width| width + self.gap).sum::<f32>() - self.gap
    }

    /// How many stand in each row. The rows are as few and as even as will fit.
    pub(crate) fn per_row(&self, width: f32, most: usize) -> usize {
        let count = self.widths.len();
        let fits = |&per_row: &usize| per_row <= most && self.width_for(per_row) <= width + 0.5;
        (1..=count).map(|rows| count.div_ceil(rows)).find(fits).unwrap_or(1)
    }

    /// The least width in which this many stand in each row.
    pub(crate) fn width_for(&self, per_row: usize) -> f32 {
        self.widths.chunks(per_row).map(|row| self.width_of(row)).fold(0.0, f32::max)
    }

    /// The height that they need in this width.
    pub(crate) fn height_in(&self, width: f32) -> f32 {
        self.height_for(self.per_row(width, self.widths.len()))
    }

    fn height_for(&self, per_row: usize) -> f32 {
        self.widths.len().div_ceil(per_row) as f32 * (self.height + self.gap) - self.gap
    }

    /// Takes room of this width from `ui`, and returns the place of each control.
    pub(crate) fn allocate(&self, ui: &mut Ui, width: f32, per_row: usize) -> Vec<Rect> {
        let size = vec2(width, self.height_for(per_row));
        let mut corner = ui.allocate_space(size).1.center() - size / 2.0;
        let mut places = Vec::new();
        for row in self.widths.chunks(per_row) {
            // They are equally wide if their words allow. Otherwise each gets as much to spare.
            let equal = (width + self.gap) / row.len() as f32 - self.gap;
            let are_equal = self.gap > 0.0 && row.iter().all(|&least| least <= equal);
            let spare = (width - self.width_of(row)) / row.len() as f32;
            let mut next = corner;
            for least in row {
                let size = vec2(if are_equal { equal } else { least + spare }, self.height);
                places.push(Rect::from_min_size(next, size));
                next.x += size.x + self.gap;
            }
            corner.y += self.height + self.gap;
        }
        places
    }
}

/// The window's width over its height, from which a page has its parts side by side.
const WIDE_FROM: f32 = 1.1;
/// The zoom moves in steps, so that resizing does not make new fonts for every frame.
const STEPS_A_UNIT: f32 = 64.0;

/// How many points the window has. It is the same on every page, so the top bar keeps its size.
struct WindowPoints {
    /// At the usual size of text.
    usual: Vec2,
    /// Larger text leaves the window fewer points. The text grows only until this is left.
    least: Vec2,
}

const WIDE: WindowPoints = WindowPoints { usual: vec2(900.0, 720.0), least: vec2(860.0, 520.0) };
const TALL: WindowPoints = WindowPoints { usual: vec2(720.0, 840.0), least: vec2(600.0, 620.0) };

pub(crate) fn is_wide(ctx: &Context) -> bool {
    let window = window_size(ctx);
    window.x >= WIDE_FROM * window.y
}

fn window_points(ctx: &Context) -> WindowPoints {
    if is_wide(ctx) { WIDE } else { TALL }
}

/// The whole window, or more while the zoom has yet to catch up with its size.
pub(crate) fn window_rect(ctx: &Context) -> Rect {
    let window = ctx.content_rect();
    Rect::from_min_size(window.min, window.size().max(window_points(ctx).least))
}

/// The size that the window has whatever the zoom.
fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// Sets the zoom at which a page fills the window, times the size of text that was chosen.
pub(crate) fn set_zoom(ctx: &Context, text_size: TextSize) {
    let window = window_size(ctx);
    if window.min_elem() < 1.0 {
        return;
    }
    let points = window_points(ctx);
    let fit = (window / points.usual).min_elem();
    let wanted = fit * f32::from(text_size.percent()) / 100.0;
    let most = (window / points.least).min_elem();
    let steps = (wanted * STEPS_A_UNIT).ceil().min((most * STEPS_A_UNIT).floor());
    let zoom = steps.max(1.0) / STEPS_A_UNIT;
    if (zoom - ctx.zoom_factor()).abs() > f32::EPSILON {
        ctx.set_zoom_factor(zoom);
        // A new zoom counts from the next pass, so this one is not worth showing.
        ctx.request_discard("the zoom changed");
    }
}

/// Whether egui is about to begin its first frame again, at the right zoom. Drawing now would only
/// make letters of the wrong size, which is most of what starting costs.
pub(crate) fn awaits_first_zoom(ctx: &Context) -> bool {
    ctx.cumulative_pass_nr() == 0 && ctx.will_discard()
}
