//! Saying what went wrong when there is no window to say it in.

use std::any::Any;
use std::backtrace::Backtrace;
use std::io::Write;
use std::process::ExitCode;

use crate::storage::{CRASH_LOG, data_folder};

pub(crate) fn has_display() -> bool {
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
pub(crate) fn exit_with_usage(usage: &clap::Error) -> ! {
    let is_worth_a_box = cfg!(windows) || usage.use_stderr();
    if is_worth_a_box && !has_reader() {
        message_box(&usage.to_string());
    }
    usage.exit()
}

pub(crate) fn report(message: &str) -> ExitCode {
    let _ = writeln!(std::io::stderr(), "{message}");
    message_box(message);
    ExitCode::FAILURE
}

pub(crate) fn report_crash(cause: &str) -> ExitCode {
    let folder = data_folder().unwrap_or_default();
    report(&format!(
        "The game had to stop: {cause}\nYour games are kept, with any {CRASH_LOG}, in {}",
        folder.display()
    ))
}

fn message_box(message: &str) {
    if has_display() {
        rfd::MessageDialog::new().set_title("Tic-tac-toe").set_description(message).show();
    }
}

/// The message that a panic carries.
pub(crate) fn words_of(panic: &(dyn Any + Send)) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic").to_owned()
}

pub(crate) fn log_panics() {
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
