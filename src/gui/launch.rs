//! Opening the window. It always starts, or says why.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{Command, ExitCode};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Parser;
use eframe::egui::{Context, ViewportBuilder};
use eframe::{NativeOptions, Renderer};

use super::app::App;
use super::options::Options;
use super::window_size::{self, DEFAULT_SIZE, SMALLEST_SIZE};
use crate::storage::data_folder;

/// Names the renderer to try first: `glow` (OpenGL, the default) or `wgpu`.
const RENDERER: &str = "TICTACTOE_RENDERER";
/// Set for the second attempt, to what went wrong in the first.
const FIRST_FAILURE: &str = "TICTACTOE_FIRST_FAILURE";
const CRASH_LOG: &str = "crash.log";

static HAS_DRAWN: AtomicBool = AtomicBool::new(false);

/// Runs `tictactoe` with the arguments of this process.
#[must_use]
pub fn run_window() -> ExitCode {
    let options = Options::try_parse().unwrap_or_else(|usage| {
        // On Windows this program has no console for clap to print to.
        if cfg!(windows) {
            message_box(&usage.to_string());
        }
        usage.exit()
    });
    log_panics();
    let renderer =
        std::env::var(RENDERER).ok().and_then(|name| name.parse().ok()).unwrap_or(Renderer::Glow);
    let cause = match catch_unwind(AssertUnwindSafe(|| open(&options, renderer))) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => error.to_string(),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic").to_owned()
        }
    };
    if HAS_DRAWN.load(Ordering::Relaxed) {
        let folder = data_folder().unwrap_or_default();
        return fail(&format!(
            "The game had to stop: {cause}\nYour games are kept, with any {CRASH_LOG}, in {}",
            folder.display()
        ));
    }
    let failure = format!("{renderer}: {cause}");
    let failures = match std::env::var(FIRST_FAILURE) {
        Ok(first) => format!("{first}\n{failure}"),
        Err(_) if !has_display() => {
            "There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.".to_owned()
        }
        Err(_) => match start_again(renderer, &failure) {
            Ok(exit) => return exit,
            Err(error) => format!("{failure}\nThe program could not be started again: {error}"),
        },
    };
    fail(&format!(
        "The window could not be opened.\n{failures}\nYou can still play in a terminal: tictactoe-cli play"
    ))
}

fn native_options(renderer: Renderer, fullscreen: bool) -> NativeOptions {
    let mut viewport = ViewportBuilder::default()
        .with_title("Tic-tac-toe")
        .with_app_id("tictactoe")
        .with_inner_size(DEFAULT_SIZE)
        .with_min_inner_size(SMALLEST_SIZE)
        .with_fullscreen(fullscreen);
    if let Ok(icon) = eframe::icon_data::from_png_bytes(include_bytes!("../../packaging/icon.png"))
    {
        viewport = viewport.with_icon(icon);
    }
    let mut options =
        NativeOptions { viewport, renderer, centered: true, ..NativeOptions::default() };
    // Vulkan has crashed on Intel drivers where DX12 works (wgpu issue 9845).
    if cfg!(windows)
        && let eframe::egui_wgpu::WgpuSetup::CreateNew(setup) = &mut options.wgpu_options.wgpu_setup
    {
        setup.instance_descriptor.backends = eframe::wgpu::Backends::DX12;
    }
    options
}

fn open(options: &Options, renderer: Renderer) -> eframe::Result {
    eframe::run_native(
        "tictactoe",
        native_options(renderer, options.fullscreen),
        Box::new(|creation| {
            #[cfg(target_os = "linux")]
            super::system_theme::follow(creation.egui_ctx.clone());
            Ok(Box::new(Window(App::new(&creation.egui_ctx, options, data_folder()))))
        }),
    )
}

/// The app, together with what only a real window needs.
struct Window(App);

impl eframe::App for Window {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.cumulative_frame_nr() > 0 {
            HAS_DRAWN.store(true, Ordering::Relaxed);
        }
    }

    fn ui(&mut self, ui: &mut eframe::egui::Ui, frame: &mut eframe::Frame) {
        window_size::follow(ui.ctx(), &mut self.0);
        self.0.ui(ui, frame);
    }

    fn clear_color(&self, visuals: &eframe::egui::Visuals) -> [f32; 4] {
        self.0.clear_color(visuals)
    }
}

/// Tries the other renderer in a new process, since a failed one can leave this one unusable.
fn start_again(failed: Renderer, failure: &str) -> std::io::Result<ExitCode> {
    let other = if failed == Renderer::Glow { Renderer::Wgpu } else { Renderer::Glow };
    let mut command = Command::new(std::env::current_exe()?);
    command
        .args(std::env::args_os().skip(1))
        .env(RENDERER, other.to_string())
        .env(FIRST_FAILURE, failure);
    let status = command.status()?;
    match status.code() {
        Some(0) => Ok(ExitCode::SUCCESS),
        // It has said why.
        Some(1) => Ok(ExitCode::FAILURE),
        _ => Err(std::io::Error::other(format!("{other} ended with {status}"))),
    }
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

fn fail(message: &str) -> ExitCode {
    let _ = writeln!(std::io::stderr(), "{message}");
    if has_display() {
        message_box(message);
    }
    ExitCode::FAILURE
}

fn message_box(message: &str) {
    rfd::MessageDialog::new().set_title("Tic-tac-toe").set_description(message).show();
}

fn log_panics() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual_hook(panic);
        if let Some(folder) = data_folder() {
            let trace = std::backtrace::Backtrace::force_capture();
            let log = format!(
                "tictactoe {} on {}\n{panic}\n{trace}\n",
                env!("CARGO_PKG_VERSION"),
                std::env::consts::OS
            );
            let _ = std::fs::create_dir_all(&folder)
                .and_then(|()| std::fs::write(folder.join(CRASH_LOG), log));
        }
    }));
}
