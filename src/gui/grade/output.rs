//! What a student's program printed, as a terminal would show it.

use egui::{Align, Label, Layout, ScrollArea, Ui};

use crate::gui::style::Text;

/// A game is read from its end, and a compiler's errors from their start.
pub(super) fn show(ui: &mut Ui, text: &str, starts_at_end: bool) {
    // Each step has a scroll position of its own, so each opens at its newest lines.
    let area = ScrollArea::both().id_salt(text).auto_shrink(false);
    area.stick_to_bottom(starts_at_end).show(ui, |ui| {
        let label = Label::new(Text::small(text).code().rich()).extend();
        ui.with_layout(Layout::top_down(Align::LEFT), |ui| ui.add(label));
    });
}
