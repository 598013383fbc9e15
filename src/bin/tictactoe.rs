//! The game in a window.

// On Windows, a double-click must not open a console as well.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tictactoe::run_window()
}
