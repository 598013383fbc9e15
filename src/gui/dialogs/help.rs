//! The list of keys.

use egui::{Context, Grid};

use super::frame::dialog;
use crate::gui::shortcuts::KEY_LIST;
use crate::gui::style::Text;
use crate::gui::style::sizes::{GAP, SMALL_LINE};

const KEYS_WIDTH: f32 = 580.0;

/// Returns whether it is still open.
pub(super) fn show_keys(ctx: &Context) -> bool {
    let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    dialog(ctx, "keys", "Keys", KEYS_WIDTH, |ui| {
        Grid::new("keys").num_columns(2).min_row_height(SMALL_LINE).spacing([2.0 * GAP, GAP]).show(
            ui,
            |ui| {
                for (keys, effect) in KEY_LIST {
                    ui.label(Text::small(keys.replace("Ctrl", control)).bold().rich());
                    ui.add(egui::Label::new(effect).wrap());
                    ui.end_row();
                }
            },
        );
    })
}
