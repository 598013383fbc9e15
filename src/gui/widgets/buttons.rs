//! Buttons, switches and rows of choices, in our style and with our idea of a press.

use egui::emath::GuiRounding;
use egui::{
    Align, Atom, Checkbox, Color32, CursorIcon, FontId, Layout, Rect, Response, RichText, Role,
    Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2,
};

use crate::gui::input;
use crate::gui::style::{
    self, BUTTON_TEXT, CONTROL, CORNER, MEDIUM_LINE, Palette, SMALL_TEXT, THICK_LINE,
};

/// The room at either side of the words, on a button that is only as wide as they are.
const BUTTON_PADDING: f32 = 16.0;

#[must_use]
#[derive(Clone, Copy)]
pub(crate) struct Button<'a> {
    words: &'a str,
    is_primary: bool,
    is_enabled: bool,
    is_stepping: bool,
}

impl<'a> Button<'a> {
    pub(crate) fn new(words: &'a str) -> Self {
        Button { words, is_primary: false, is_enabled: true, is_stepping: false }
    }

    /// Makes it the one that stands out.
    pub(crate) fn primary(self) -> Self {
        Button { is_primary: true, ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Button { is_enabled, ..self }
    }

    /// Makes both halves of a double click count, as they should for Undo.
    pub(crate) fn stepping(self) -> Self {
        Button { is_stepping: true, ..self }
    }

    /// Returns whether it was pressed.
    pub(crate) fn show(self, ui: &mut Ui) -> bool {
        let response = self.add_to(ui);
        if self.is_stepping { input::is_stepped(&response) } else { input::is_pressed(&response) }
    }

    pub(crate) fn add_to(self, ui: &mut Ui) -> egui::Response {
        let palette = Palette::of(ui);
        let words = RichText::new(self.words);
        let centred = |words: RichText| {
            egui::Button::new((Atom::grow(), words, Atom::grow())).gap(0.0).truncate()
        };
        let button = if !self.is_enabled {
            centred(words.color(palette.dim)).fill(palette.page)
        } else if self.is_primary {
            let words =
                words.font(FontId::new(BUTTON_TEXT, style::bold_font())).color(palette.page);
            centred(words).fill(palette.ink).stroke(Stroke::NONE)
        } else {
            centred(words)
        };
        let width =
            if ui.layout().horizontal_justify() { ui.available_width() } else { self.width(ui) };
        let response = ui.add_enabled(self.is_enabled, button.min_size(vec2(width, 0.0)));
        focus_ring(ui, &response, CORNER);
        response
    }

    /// The width that suits its words.
    pub(crate) fn width(self, ui: &Ui) -> f32 {
        style::text_width(ui, self.words, FontId::new(BUTTON_TEXT, style::bold_font()))
            + 2.0 * BUTTON_PADDING
    }
}

/// A box to tick. Returns whether it was pressed.
pub(crate) fn switch(ui: &mut Ui, words: &str, is_on: bool) -> bool {
    let outline = Stroke::new(MEDIUM_LINE, Palette::of(ui).ink);
    let add = |ui: &mut Ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            widget.bg_stroke = outline;
        }
        // egui flips this copy. The caller makes the real change.
        let mut copy = is_on;
        ui.add(Checkbox::new(&mut copy, words))
    };
    let response = ui.with_layout(Layout::top_down_justified(Align::LEFT), add).inner;
    focus_ring(ui, &response, CORNER);
    input::is_pressed(&response)
}

/// Between the edge of the well and the choices.
const CHOICES_MARGIN: f32 = 3.0;
/// The room at either side of a choice's words.
const CHOICE_PADDING: f32 = 14.0;
const CHOICE_RADIUS: f32 = CONTROL / 2.0;

/// In a justified layout it fills the width, as egui's widgets do. Returns the choice that was
/// pressed.
pub(crate) fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    options: &[(T, &str)],
    current: T,
) -> Option<T> {
    let natural_width = choices_width(ui, options);
    let width = if ui.layout().horizontal_justify() { ui.available_width() } else { natural_width };
    let spare = (width - natural_width) / options.len() as f32;
    let (_, well) = ui.allocate_space(vec2(width, CONTROL));
    ui.painter().rect_filled(well, CHOICE_RADIUS, Palette::of(ui).well);

    let mut row = row_in(ui, well.shrink(CHOICES_MARGIN));
    let mut pressed = None;
    for &(option, words) in options {
        let width = (choice_width(&row, words) + spare).floor_ui();
        if choice(&mut row, words, option == current, width) {
            pressed = Some(option);
        }
    }
    pressed
}

/// The width that suits these choices.
pub(crate) fn choices_width<T>(ui: &Ui, options: &[(T, &str)]) -> f32 {
    options.iter().map(|(_, words)| choice_width(ui, words)).sum::<f32>() + 2.0 * CHOICES_MARGIN
}

/// Measured in bold, so that nothing shifts when a choice becomes the current one.
fn choice_width(ui: &Ui, words: &str) -> f32 {
    style::text_width(ui, words, FontId::new(SMALL_TEXT, style::bold_font())) + 2.0 * CHOICE_PADDING
}

fn row_in(ui: &mut Ui, rect: Rect) -> Ui {
    let palette = Palette::of(ui);
    let mut row =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    row.spacing_mut().item_spacing.x = 0.0;
    row.spacing_mut().button_padding.x = 0.0;
    row.spacing_mut().interact_size.y = rect.height();
    let visuals = row.visuals_mut();
    visuals.selection.bg_fill = palette.ink;
    visuals.selection.stroke.color = palette.page;
    visuals.widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
    visuals.widgets.hovered.weak_bg_fill = palette.card;
    for widget in
        [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active]
    {
        widget.bg_stroke = Stroke::NONE;
    }
    row
}

fn choice(ui: &mut Ui, words: &str, is_current: bool, width: f32) -> bool {
    let mut font = FontId::proportional(SMALL_TEXT);
    if is_current {
        font.family = style::bold_font();
    }
    let centred = (Atom::grow(), RichText::new(words).font(font), Atom::grow());
    let button =
        egui::Button::new(centred).gap(0.0).selected(is_current).corner_radius(CHOICE_RADIUS);
    let response = ui.add(button.min_size(vec2(width, 0.0)));
    focus_ring(ui, &response, CHOICE_RADIUS);
    input::is_pressed(&response)
}

/// Between a widget and the ring round it.
const RING_GAP: f32 = 2.0;

/// Makes `rect` a button that a screen reader calls `name`. The caller paints it.
pub(crate) fn tile(ui: &mut Ui, rect: Rect, name: &str) -> Response {
    let response = ui.allocate_rect(rect, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    focus_ring(ui, &response, CORNER);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Shows that a widget has the keyboard's focus, if it has.
fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let ring = response.rect.expand(RING_GAP);
        let stroke = (THICK_LINE, Palette::of(ui).ink);
        ui.painter().rect_stroke(ring, radius + RING_GAP, stroke, StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Paints the background of the thing to look at. The outline is for those who miss the colour.
pub(crate) fn highlight(ui: &Ui, rect: Rect) {
    const RADIUS: f32 = 8.0;
    let palette = Palette::of(ui);
    ui.painter().rect(rect, RADIUS, palette.glow, (MEDIUM_LINE, palette.ink), StrokeKind::Inside);
}
