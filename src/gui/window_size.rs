//! The window opens at the size it last had, as far as today's screen allows.

use eframe::egui::{Context, Vec2, ViewportCommand, vec2};

use super::app::App;
use crate::settings::Settings;

pub(super) const DEFAULT_SIZE: Vec2 = vec2(960.0, 660.0);
pub(super) const SMALLEST_SIZE: Vec2 = vec2(400.0, 420.0);
/// Room for a title bar and a task bar.
const SCREEN_MARGIN: Vec2 = vec2(20.0, 90.0);
/// The first frames may still have the size from before the window was fitted.
const FRAMES_TO_SETTLE: u64 = 3;

fn fitted(stored: Option<[f32; 2]>, screen: Option<Vec2>) -> Vec2 {
    let wanted = stored.map_or(DEFAULT_SIZE, Vec2::from);
    // If the screen's size is unknown, only the default is sure to fit.
    let room = screen.map_or(DEFAULT_SIZE, |screen| screen - SCREEN_MARGIN);
    wanted.min(room).max(SMALLEST_SIZE)
}

pub(super) fn follow(ctx: &Context, app: &mut App) {
    let viewport = ctx.input(|input| input.viewport().clone());
    if [viewport.fullscreen, viewport.maximized, viewport.minimized].contains(&Some(true)) {
        return;
    }
    let size = ctx.content_rect().size().round();
    if ctx.cumulative_pass_nr() == 0 {
        // A second frame is also how `launch` learns that the first one was drawn.
        ctx.request_repaint();
        let wanted = fitted(app.settings.window_size, viewport.monitor_size);
        if wanted != size {
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(wanted));
            if let Some(screen) = viewport.monitor_size {
                let corner = (screen - wanted - SCREEN_MARGIN / 2.0) / 2.0;
                ctx.send_viewport_cmd(ViewportCommand::OuterPosition(
                    corner.max(Vec2::ZERO).to_pos2(),
                ));
            }
        }
    } else if ctx.cumulative_pass_nr() > FRAMES_TO_SETTLE
        && app.settings.window_size.map_or(DEFAULT_SIZE, Vec2::from) != size
    {
        app.apply(ctx, Settings { window_size: Some(size.into()), ..app.settings.clone() }.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_from_a_larger_screen_is_cut_down_to_this_one() {
        let laptop = Some(vec2(1366.0, 768.0));
        assert_eq!(fitted(Some([3840.0, 2160.0]), laptop), vec2(1346.0, 678.0));
        assert_eq!(fitted(Some([3840.0, 2160.0]), None), DEFAULT_SIZE);
        assert_eq!(fitted(Some([700.0, 600.0]), laptop), vec2(700.0, 600.0));
        assert_eq!(fitted(Some([-1.0, 0.0]), laptop), SMALLEST_SIZE);
    }
}
