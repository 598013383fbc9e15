//! The progress bar of the commands that take a while.

use indicatif::{ProgressBar, ProgressStyle};

/// It draws on standard error, and only if that is a terminal.
pub(super) fn progress_bar(length: u64, template: &str) -> ProgressBar {
    let bar = ProgressBar::new(length);
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style.progress_chars("=> "));
    }
    bar
}
