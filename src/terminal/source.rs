//! Reading from the file that a command names, or from standard input.

use std::io;
use std::path::Path;

use super::failure::Failure;
use crate::notation::{Document, Reading, read_file, read_text};
use crate::rules::Player;

/// The file that was named, unless it is `-`, which by custom means standard input.
pub(super) fn named_file(file: Option<&Path>) -> Option<&Path> {
    file.filter(|&path| path != Path::new("-"))
}

pub(super) fn unreadable(file: Option<&Path>, cause: &dyn std::fmt::Display) -> Failure {
    let source = named_file(file).map_or("the input".into(), Path::to_string_lossy);
    Failure::Input(format!("cannot read {}: {cause}", source.replace(char::is_control, "?")))
}

/// The one board in a file, or on standard input.
pub(super) fn read_one_board(
    file: Option<&Path>,
    first: Option<Player>,
) -> Result<Reading, Failure> {
    let text = named_file(file).map_or_else(|| read_text(io::stdin()), read_file);
    let text = text.map_err(|cause| unreadable(file, &cause))?;
    let document = Document::read(&text).map_err(|cause| unreadable(file, &cause))?;
    document.into_reading().begun_by(first).map_err(|cause| unreadable(file, &cause))
}
