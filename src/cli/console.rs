//! What the commands share: reading the input, reporting an error, and the progress bar.

use std::io::{self, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use crate::notation::{BoardOrGame, ParsedBoard, read_file, read_text};
use crate::rules::Player;
use crate::words::{Argument, Message};

/// Why a command ends with exit code 1.
#[derive(Debug, thiserror::Error)]
pub(super) enum CliError {
    #[error("{0}")]
    Input(String),
    #[error("cannot write the answer: {0}")]
    Output(#[from] io::Error),
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn print_error(message: &dyn std::fmt::Display) {
    let _ = writeln!(io::stderr(), "tictactoe-cli: {message}");
}

/// The file that was named, unless it is `-`, which by custom means standard input.
pub(super) fn named_file(file: Option<&Path>) -> Option<&Path> {
    file.filter(|&path| path != Path::new("-"))
}

pub(super) fn unreadable(file: Option<&Path>, cause: &dyn std::fmt::Display) -> CliError {
    let source = named_file(file).map_or("the input".into(), Path::to_string_lossy);
    CliError::Input(format!("cannot read {}: {cause}", source.replace(char::is_control, "?")))
}

/// The one board in a file, or on standard input.
pub(super) fn read_one_board(
    file: Option<&Path>,
    first: Option<Player>,
) -> Result<ParsedBoard, CliError> {
    let text = named_file(file).map_or_else(|| read_text(io::stdin()), read_file);
    let text = text.map_err(|cause| unreadable(file, &Message::from(cause)))?;
    let document = BoardOrGame::read(&text).map_err(|cause| unreadable(file, &cause))?;
    document.into_reading().begun_by(first).map_err(|cause| unreadable(file, &cause))
}

/// It draws on standard error, and only if that is a terminal.
pub(super) fn progress_bar(length: u64, template: &str) -> ProgressBar {
    let bar = ProgressBar::new(length);
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style.progress_chars("=> "));
    }
    bar
}

/// "1 move", "2 moves". It is for the commands that speak only English.
pub(super) fn counted(count: impl Into<Argument>, noun: &str) -> String {
    let number = Message::number(count).to_string();
    if number == "1" { format!("1 {noun}") } else { format!("{number} {noun}s") }
}
