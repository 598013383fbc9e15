//! Tools for working on the project, such as the builder of the opening book.

use std::process::ExitCode;

fn main() -> ExitCode {
    if let Err(error) = tictactoe::devtools::run() {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
