//! Opening the window. It always starts or says why, even if there is no window to say it in.

use std::any::Any;
use std::backtrace::Backtrace;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::process::{Command, ExitCode};
use std::sync::{Arc, OnceLock};

use eframe::{NativeOptions, Renderer};
use egui::{Context, ViewportBuilder};

use super::app::App;
use super::options::WindowOptions;
use super::platform::{DEFAULT_SIZE, MIN_SIZE};
use crate::grading::launch_if_asked;
use crate::settings::Settings;
use crate::storage::{CRASH_LOG, Store, data_folder};
use crate::words::{Language, Message, msg, verbatim};

/// Names the renderer to try first: `glow` (OpenGL, the default) or `wgpu`.
const RENDERER: &str = "TICTACTOE_RENDERER";
/// Set for the second attempt, to what went wrong in the first.
const FIRST_FAILURE: &str = "TICTACTOE_FIRST_FAILURE";

/// Runs `tictactoe` with the arguments of this process.
#[must_use]
pub fn run_window() -> ExitCode {
    launch_if_asked();
    let options =
        WindowOptions::read(std::env::args_os()).unwrap_or_else(|usage| exit_with_usage(&usage));
    log_panics();
    let named = std::env::var(RENDERER).ok().and_then(|name| name.parse().ok());
    let renderer = named.unwrap_or(Renderer::Glow);

    // The stored choice of language may be out of reach when the window fails.
    let language = options.language(&Settings::default());
    let window = Arc::default();
    let cause = match catch_unwind(AssertUnwindSafe(|| open(&options, renderer, &window))) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => error.to_string(),
        Err(panic) => words_of(panic.as_ref()),
    };
    // A second frame is begun only if the first one reached the screen.
    if window.get().is_some_and(|ctx| ctx.cumulative_frame_nr() > 1) {
        return report_crash(&cause, language);
    }
    let failure = format!("{renderer}: {cause}");
    let failures = match std::env::var(FIRST_FAILURE) {
        Ok(first) => verbatim(format_args!("{first}\n{failure}")),
        Err(_) if !has_display() => msg!("launch-no-display"),
        Err(_) => match start_again(renderer, &failure) {
            Ok(exit) => return exit,
            Err(error) => {
                Message::join([verbatim(failure), msg!("launch-no-restart", error)], "\n")
            }
        },
    };
    report_failure(&language.say(&msg!("launch-failed", failures)))
}

/// Runs the game until it is closed. `window` is filled in as soon as there is one.
fn open(
    options: &WindowOptions,
    renderer: Renderer,
    window: &Arc<OnceLock<Context>>,
) -> eframe::Result {
    let to_wake = window.clone();
    let wake = move || to_wake.get().into_iter().for_each(Context::request_repaint);
    // The games are read while the system makes the window, so that many of them cost no time.
    std::thread::scope(|scope| {
        let loading = scope.spawn(|| Store::open(data_folder(), wake));
        let create = |creation: &eframe::CreationContext| {
            window.get_or_init(|| creation.egui_ctx.clone());
            close_on_interrupt(creation.egui_ctx.clone());
            #[cfg(target_os = "linux")]
            crate::gui::platform::window::follow_system_theme(creation.egui_ctx.clone());
            let (store, loaded) = loading.join().unwrap_or_else(|panic| resume_unwind(panic));
            App::new(creation, options, store, loaded, super::platform::speaker::start_speaker())
        };
        eframe::run_native(
            "tictactoe",
            native_options(renderer),
            Box::new(|creation| Ok(Box::new(create(creation)))),
        )
    })
}

/// Ctrl+C in a terminal closes the window in good order, so that grading leaves nothing behind.
fn close_on_interrupt(window: Context) {
    // If the system refuses, Ctrl+C just ends the process.
    let _ = ctrlc::set_handler(move || window.send_viewport_cmd(egui::ViewportCommand::Close));
}

fn native_options(renderer: Renderer) -> NativeOptions {
    let mut viewport = ViewportBuilder::default()
        .with_title("Tic-tac-toe")
        .with_app_id("tictactoe")
        .with_inner_size(DEFAULT_SIZE)
        .with_min_inner_size(MIN_SIZE);
    if let Ok(icon) = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")) {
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

/// Whether somebody can read what is printed: in a terminal, through a pipe or in a file.
#[cfg(unix)]
fn has_reader() -> bool {
    use std::io::IsTerminal;
    use std::os::unix::fs::FileTypeExt;

    let is_kept = |stream: std::fs::Metadata| stream.is_file() || stream.file_type().is_fifo();
    std::io::stderr().is_terminal()
        || std::io::stdin().is_terminal()
        || std::fs::metadata("/dev/stderr").is_ok_and(is_kept)
}

/// On Windows this program has no console.
#[cfg(not(unix))]
fn has_reader() -> bool {
    false
}

/// Ends the program with clap's words. After a double click, only a box can show them.
fn exit_with_usage(usage: &clap::Error) -> ! {
    let is_worth_a_box = cfg!(windows) || usage.use_stderr();
    if is_worth_a_box && !has_reader() {
        message_box(&usage.to_string());
    }
    usage.exit()
}

fn report_failure(message: &str) -> ExitCode {
    let _ = writeln!(std::io::stderr(), "{message}");
    message_box(message);
    ExitCode::FAILURE
}

fn report_crash(cause: &str, language: Language) -> ExitCode {
    let folder = data_folder().unwrap_or_default();
    report_failure(&language.say(&msg!(
        "launch-crashed",
        cause,
        log = CRASH_LOG,
        folder = folder.display().to_string()
    )))
}

fn message_box(message: &str) {
    if has_display() {
        rfd::MessageDialog::new().set_title("Tic-tac-toe").set_description(message).show();
    }
}

/// The message that a panic carries.
fn words_of(panic: &(dyn Any + Send)) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic").to_owned()
}

fn log_panics() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual_hook(panic);
        let Some(folder) = data_folder() else { return };
        let version = env!("CARGO_PKG_VERSION");
        let system = std::env::consts::OS;
        let log =
            format!("tictactoe {version} on {system}\n{panic}\n{}\n", Backtrace::force_capture());
        // If even this fails, there is nobody left to tell.
        let _ = std::fs::create_dir_all(&folder);
        let _ = std::fs::write(folder.join(CRASH_LOG), log);
    }));
}
