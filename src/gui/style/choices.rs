//! A row of choices in one rounded well, of which one is the current one.

use egui::emath::GuiRounding;
use egui::{
    Align, Atom, Button, Color32, FontId, Layout, Rect, RichText, Stroke, Ui, UiBuilder, vec2,
};

use super::fonts;
use super::palette::Palette;
use super::sizes::{CONTROL, SMALL_TEXT};
use super::tile::focus_ring;
use crate::gui::input::presses;

/// Between the edge of the well and the choices.
const RIM: f32 = 3.0;
/// The room at either side of a choice's words.
const PADDING: f32 = 14.0;
const RADIUS: f32 = CONTROL / 2.0;

/// In a justified layout it fills the width, as egui's widgets do. Returns the choice that was pressed.
pub(crate) fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    options: &[(T, &str)],
    current: T,
) -> Option<T> {
    let natural_width = choices_width(ui, options);
    let width = if ui.layout().horizontal_justify() { ui.available_width() } else { natural_width };
    let spare = (width - natural_width) / options.len() as f32;
    let (_, well) = ui.allocate_space(vec2(width, CONTROL));
    ui.painter().rect_filled(well, RADIUS, Palette::of(ui).well);

    let mut row = row_in(ui, well.shrink(RIM));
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
    options.iter().map(|(_, words)| choice_width(ui, words)).sum::<f32>() + 2.0 * RIM
}

/// Measured in bold, so that nothing shifts when a choice becomes the current one.
fn choice_width(ui: &Ui, words: &str) -> f32 {
    fonts::width_of(ui, words, FontId::new(SMALL_TEXT, fonts::bold())) + 2.0 * PADDING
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
        font.family = fonts::bold();
    }
    let centred = (Atom::grow(), RichText::new(words).font(font), Atom::grow());
    let button = Button::new(centred).gap(0.0).selected(is_current).corner_radius(RADIUS);
    let response = ui.add(button.min_size(vec2(width, 0.0)));
    focus_ring(ui, &response, RADIUS);
    presses::is_pressed(&response)
}
