//! Saving and opening game files. Dialogs and disks are slow, so all of it is a background job.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::Context;
use rfd::FileDialog;

use super::job::Job;
use crate::game::Scoresheet;
use crate::notation::{Document, read_file};
use crate::storage::write_atomically;

/// What came of a file or a paste.
pub(super) enum Arrival {
    /// A game, and what to tell the user about it.
    Game(Box<Scoresheet>, String),
    Saved(String),
    Failed(String),
    Cancelled,
}

pub(super) fn paste(text: &str) -> Arrival {
    read(text, "Pasted")
        .unwrap_or_else(|cause| Arrival::Failed(format!("That cannot be pasted: {cause}.")))
}

pub(super) fn open_now(path: &Path) -> Arrival {
    let opened =
        read_file(path).map_err(|cause| cause.to_string()).and_then(|text| read(&text, "Opened"));
    opened.unwrap_or_else(|cause| {
        Arrival::Failed(format!("{} cannot be opened: {cause}.", file_name(path)))
    })
}

fn read(text: &str, done: &str) -> Result<Arrival, String> {
    let (record, notes) = Document::read(text)
        .and_then(Document::into_scoresheet)
        .map_err(|cause| cause.to_string())?;
    let notice = if notes.is_empty() {
        format!("{done}. Undo leads back to the game before.")
    } else {
        format!("{done}: {}.", notes.join("; "))
    };
    Ok(Arrival::Game(Box::new(record), notice))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) fn open(ctx: &Context, path: PathBuf) -> Job<Arrival> {
    Job::spawn(ctx, move |worker| worker.send(open_now(&path)))
}

pub(super) fn ask_what_to_open(ctx: &Context) -> Job<Arrival> {
    ask(ctx, || FileDialog::new().set_title("Open a game or a board").pick_file(), open_now)
}

pub(super) fn ask_where_to_save(ctx: &Context, record: &Scoresheet) -> Job<Arrival> {
    let text = record.to_text();
    let dialog = || FileDialog::new().set_title("Save game").set_file_name("game.txt").save_file();
    ask(ctx, dialog, move |path| match write_atomically(path, &text) {
        Ok(()) => Arrival::Saved(format!("Saved as {}", file_name(path))),
        Err(cause) => Arrival::Failed(format!("{} cannot be saved: {cause}.", file_name(path))),
    })
}

fn ask(
    ctx: &Context,
    dialog: fn() -> Option<PathBuf>,
    then: impl FnOnce(&Path) -> Arrival + Send + 'static,
) -> Job<Arrival> {
    /// A dialog that could not be shown answers just like one that was cancelled, only sooner.
    const FASTER_THAN_A_PERSON: Duration = Duration::from_millis(250);
    Job::spawn(ctx, move |worker| {
        let asked = Instant::now();
        worker.send(match dialog() {
            Some(path) => then(&path),
            None if asked.elapsed() < FASTER_THAN_A_PERSON => Arrival::Failed(
                "This system showed no file dialog. On Linux, install xdg-desktop-portal or zenity. \
                 A file can also be dropped on the window, and a board copied or pasted."
                    .to_owned(),
            ),
            None => Arrival::Cancelled,
        });
    })
}
