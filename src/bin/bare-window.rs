//! The least that eframe can be: one label. `scripts/lightness.py` measures the game against it.

use egui::{CentralPanel, ViewportBuilder};

fn main() -> eframe::Result {
    // Chosen at run time, so that both renderers are in the binary, as in the game's.
    let renderer = std::env::var("TICTACTOE_RENDERER").ok().and_then(|name| name.parse().ok());
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default().with_inner_size([960.0, 660.0]),
        renderer: renderer.unwrap_or(eframe::Renderer::Glow),
        centered: true,
        ..Default::default()
    };
    eframe::run_ui_native("Tic-tac-toe", options, |ui, _| {
        CentralPanel::default().show(ui, |ui| ui.label("X to move"));
    })
}
