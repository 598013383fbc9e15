//! egui's button and checkbox, in our looks and with our idea of a press.

use egui::{Align, Atom, Checkbox, FontId, Layout, RichText, Stroke, Ui, vec2};

use super::fonts;
use super::palette::Palette;
use super::sizes::{BUTTON_TEXT, CORNER, MEDIUM_LINE};
use super::tile::focus_ring;
use crate::gui::input::presses;

/// The room at either side of the words, on a button that is only as wide as they are.
const PADDING: f32 = 16.0;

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
        if self.is_stepping {
            presses::is_stepped(&response)
        } else {
            presses::is_pressed(&response)
        }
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
            let words = words.font(FontId::new(BUTTON_TEXT, fonts::bold())).color(palette.page);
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
        fonts::width_of(ui, self.words, FontId::new(BUTTON_TEXT, fonts::bold())) + 2.0 * PADDING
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
    presses::is_pressed(&response)
}
