//! The window's size, full screen, and the desktop's theme. The window opens at the size that the
//! user last gave it, as far as today's screen allows.
//!
//! Sizes here are in the system's own units, which the zoom does not change.

use egui::{Context, Vec2, vec2};
use winit::dpi::{LogicalPosition, LogicalSize, PhysicalSize};
use winit::window::Window;

use crate::gui::context::ViewContext;

pub(crate) const DEFAULT_SIZE: Vec2 = vec2(960.0, 660.0);
pub(crate) const MIN_SIZE: Vec2 = vec2(400.0, 420.0);
/// Room for a title bar and a task bar.
const SCREEN_MARGIN: Vec2 = vec2(20.0, 90.0);
/// For this long after fitting, or after full screen, a new size is the system's doing.
const SECONDS_TO_SETTLE: f64 = 1.0;

/// The window in one frame.
#[derive(Clone, Copy)]
struct WindowSizeSample {
    time: f64,
    size: Vec2,
    /// On Wayland it is unknown until the window shows.
    screen: Option<Vec2>,
    /// Neither full screen, nor maximised, nor minimised.
    is_ordinary: bool,
}

#[derive(Debug, PartialEq)]
enum WindowSizeChange {
    Resize(Vec2),
    Store(Vec2),
}

#[derive(Default)]
pub(crate) struct WindowSize {
    is_to_fill_screen: bool,
    is_fitted: bool,
    was_ordinary: bool,
    last_size: Vec2,
    settled_at: f64,
}

impl WindowSize {
    pub(crate) fn new(is_to_fill_screen: bool) -> WindowSize {
        WindowSize { is_to_fill_screen, ..WindowSize::default() }
    }

    pub(crate) fn follow(&mut self, window: &Window, cx: &mut ViewContext) {
        let ctx = cx.egui;
        let in_units = |size: PhysicalSize<u32>| {
            let size = size.to_logical::<f32>(window.scale_factor());
            vec2(size.width, size.height)
        };
        let viewport = ctx.input(|input| input.viewport().clone());
        let reading = WindowSizeSample {
            time: ctx.input(|input| input.time),
            size: in_units(window.inner_size()),
            screen: window.current_monitor().map(|monitor| in_units(monitor.size())),
            is_ordinary: ![viewport.fullscreen, viewport.maximized, viewport.minimized]
                .contains(&Some(true)),
        };
        match self.change(reading, cx.model.settings.window_size) {
            Some(WindowSizeChange::Resize(size)) => resize_about_centre(window, reading.size, size),
            Some(WindowSizeChange::Store(size)) => {
                cx.change_settings(|settings| settings.window_size = Some(size.into()));
            }
            None => {}
        }
        // On Windows, a window that is created full screen is then shrunk to its usual size.
        if std::mem::take(&mut self.is_to_fill_screen) {
            set_full_screen(ctx, true);
        }
    }

    fn change(
        &mut self,
        now: WindowSizeSample,
        stored: Option<[f32; 2]>,
    ) -> Option<WindowSizeChange> {
        let has_changed = now.size != self.last_size;
        self.last_size = now.size;
        if !self.was_ordinary {
            self.settled_at = now.time + SECONDS_TO_SETTLE;
        }
        self.was_ordinary = now.is_ordinary;
        if !now.is_ordinary {
            return None;
        }
        if let Some(screen) = now.screen
            && !self.is_fitted
        {
            self.is_fitted = true;
            self.settled_at = now.time + SECONDS_TO_SETTLE;
            let wanted = stored.map_or(DEFAULT_SIZE, Vec2::from);
            let fitted = wanted.min(screen - SCREEN_MARGIN).max(MIN_SIZE);
            return (fitted != now.size).then_some(WindowSizeChange::Resize(fitted));
        }
        (has_changed && now.time > self.settled_at).then_some(WindowSizeChange::Store(now.size))
    }
}

fn resize_about_centre(window: &Window, from: Vec2, to: Vec2) {
    // Wayland neither tells a window its place nor lets it choose one.
    if let Ok(corner) = window.outer_position() {
        let corner = corner.to_logical::<f32>(window.scale_factor());
        let shift = (from - to) / 2.0;
        window.set_outer_position(LogicalPosition::new(corner.x + shift.x, corner.y + shift.y));
    }
    let _ = window.request_inner_size(LogicalSize::new(to.x, to.y));
}

pub(crate) fn is_full_screen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

pub(crate) fn set_full_screen(ctx: &Context, is_on: bool) {
    ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(is_on));
}

/// On Linux the window system does not say whether the desktop is dark, so this asks the desktop,
/// and then listens for changes for as long as the program runs.
#[cfg(target_os = "linux")]
pub(crate) fn follow_system_theme(ctx: Context) {
    let use_mode = move |mode: dark_light::Mode| {
        let theme = egui::Theme::from_dark_mode(mode == dark_light::Mode::Dark);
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

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: Vec2 = vec2(1366.0, 768.0);
    const LARGE: Option<[f32; 2]> = Some([3000.0, 2000.0]);
    const CUT_DOWN: Vec2 = vec2(1346.0, 678.0);

    fn at(time: f64, size: Vec2) -> WindowSizeSample {
        WindowSizeSample { time, size, screen: Some(LAPTOP), is_ordinary: true }
    }

    #[test]
    fn the_window_is_fitted_once_the_screen_is_known() {
        let mut window = WindowSize::default();
        assert_eq!(
            window.change(WindowSizeSample { screen: None, ..at(0.0, DEFAULT_SIZE) }, LARGE),
            None
        );
        assert_eq!(
            window.change(at(0.1, DEFAULT_SIZE), LARGE),
            Some(WindowSizeChange::Resize(CUT_DOWN))
        );
        let nonsense = Some([-1.0, 0.0]);
        let change = WindowSize::default().change(at(0.0, DEFAULT_SIZE), nonsense);
        assert_eq!(change, Some(WindowSizeChange::Resize(MIN_SIZE)));
    }

    #[test]
    fn only_a_size_that_the_user_chose_is_stored() {
        let mut window = WindowSize::default();
        window.change(at(0.0, DEFAULT_SIZE), LARGE);
        let full_screen = WindowSizeSample { is_ordinary: false, ..at(10.0, LAPTOP) };
        for reading in [
            at(0.2, CUT_DOWN),
            at(9.0, CUT_DOWN),
            full_screen,
            at(20.0, LAPTOP),
            at(20.1, CUT_DOWN),
        ] {
            assert_eq!(window.change(reading, LARGE), None, "at {}", reading.time);
        }
        let chosen = vec2(700.0, 600.0);
        assert_eq!(window.change(at(30.0, chosen), LARGE), Some(WindowSizeChange::Store(chosen)));
    }
}
