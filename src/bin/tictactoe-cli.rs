//! The game in a terminal.

fn main() -> std::process::ExitCode {
    tictactoe::run_terminal()
}
