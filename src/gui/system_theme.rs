//! On Linux the window system does not say whether the desktop is dark, so we ask the desktop.

use std::process::Command;

use eframe::egui::{Context, Event, Theme};

/// Asks at the start, and again whenever the user comes back to the window.
pub(super) fn follow(ctx: &Context) {
    let came_back = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
    if ctx.cumulative_pass_nr() > 0 && !came_back {
        return;
    }
    let ctx = ctx.clone();
    std::thread::spawn(move || {
        if let Some(theme) = desktop_theme()
            && ctx.options_mut(|options| std::mem::replace(&mut options.fallback_theme, theme))
                != theme
        {
            ctx.request_repaint();
        }
    });
}

/// Through `dbus-send`, since a D-Bus client of our own would add 400 kB for this one question.
fn desktop_theme() -> Option<Theme> {
    const PREFERS_DARK: &str = "uint32 1";
    // With no session bus, `dbus-send` would start one and leave it running.
    std::env::var_os("DBUS_SESSION_BUS_ADDRESS")?;
    let reply = Command::new("dbus-send")
        .args(["--session", "--print-reply=literal", "--dest=org.freedesktop.portal.Desktop"])
        .args(["/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings.Read"])
        .args(["string:org.freedesktop.appearance", "string:color-scheme"])
        .output()
        .ok()?;
    let is_dark = String::from_utf8_lossy(&reply.stdout).trim_end().ends_with(PREFERS_DARK);
    reply.status.success().then_some(Theme::from_dark_mode(is_dark))
}
