//! Saying what went wrong.

use std::io::{self, Write};

/// Why a command ends with exit code 1.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0}")]
    Input(String),
    #[error("cannot write the answer: {0}")]
    Output(#[from] io::Error),
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn complain(message: &dyn std::fmt::Display) {
    let _ = writeln!(io::stderr(), "tictactoe-cli: {message}");
}
