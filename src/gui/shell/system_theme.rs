//! On Linux the window system does not say whether the desktop is dark, so we ask the desktop.

use dark_light::Mode;
use egui::{Context, Theme};

/// Asks now, and then listens for changes for as long as the program runs.
pub(crate) fn follow(ctx: Context) {
    let use_mode = move |mode: Mode| {
        let theme = Theme::from_dark_mode(mode == Mode::Dark);
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    };
    // A desktop that cannot answer leaves the theme light.
    std::thread::spawn(move || {
        if let Ok(mode) = dark_light::detect() {
            use_mode(mode);
        }
        if let Ok(changes) = dark_light::subscribe() {
            changes.iter().for_each(use_mode);
        }
    });
}
