//! On Linux the window system does not say whether the desktop is dark, so we ask the desktop.

use eframe::egui::{Context, Event, Theme};
use zbus::zvariant::OwnedValue;

/// Asks at the start, and again whenever the user comes back to the window.
pub(super) fn follow(ctx: &Context) {
    let came_back = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
    if ctx.cumulative_pass_nr() > 0 && !came_back {
        return;
    }
    let ctx = ctx.clone();
    std::thread::spawn(move || {
        if let Ok(theme) = pollster::block_on(desktop_theme())
            && ctx.options_mut(|options| std::mem::replace(&mut options.fallback_theme, theme))
                != theme
        {
            ctx.request_repaint();
        }
    });
}

async fn desktop_theme() -> zbus::Result<Theme> {
    const PREFERS_DARK: u32 = 1;
    let bus = zbus::Connection::session().await?;
    let (portal, settings) =
        (Some("org.freedesktop.portal.Desktop"), Some("org.freedesktop.portal.Settings"));
    let key = ("org.freedesktop.appearance", "color-scheme");
    let reply =
        bus.call_method(portal, "/org/freedesktop/portal/desktop", settings, "Read", &key).await?;
    let scheme: u32 = reply.body().deserialize::<OwnedValue>()?.downcast_ref()?;
    Ok(Theme::from_dark_mode(scheme == PREFERS_DARK))
}
