//! Saving and opening files. Dialogs and disks are slow, so they are background jobs.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::Context;
use rfd::FileDialog;
use winit::window::Window;

use crate::game::GameRecord;
use crate::grading::is_archive;
use crate::gui::job::Job;
use crate::notation::{BoardOrGame, read_file};
use crate::rules::Diagram;
use crate::storage::write_atomically;
use crate::words::{Language, Message, msg};

/// A dialog that could not be shown answers just like one that was cancelled, only sooner.
const FASTER_THAN_A_PERSON: Duration = Duration::from_millis(250);

/// What came of a file or a paste.
pub(crate) enum FileEvent {
    /// A game, and what to tell the user about it.
    Game(Box<GameRecord>, Message),
    /// A board that no game reaches.
    Impossible(Diagram),
    /// It is for the page to say what this file or folder means.
    Path(PathBuf),
    /// A folder or a zip, which is no game but may hold programs to grade.
    Class(PathBuf),
    Saved(Message),
    /// A text that is not one board, and why.
    Unread(Message),
    Failed(Message),
    Cancelled,
}

/// Work with a file that a view can ask for.
pub(crate) enum FileTask {
    /// Read a game or a board.
    Read(PathBuf),
    /// Ask the user for a path, and then do something with it.
    Ask {
        dialog: Box<FileDialog>,
        /// One of the dialog's methods, such as `FileDialog::pick_folder`.
        show: fn(FileDialog) -> Option<PathBuf>,
        use_path: Box<dyn FnOnce(&Path) -> FileEvent + Send>,
    },
}

impl FileTask {
    pub(crate) fn ask(
        dialog: FileDialog,
        show: fn(FileDialog) -> Option<PathBuf>,
        use_path: impl FnOnce(&Path) -> FileEvent + Send + 'static,
    ) -> FileTask {
        FileTask::Ask { dialog: Box::new(dialog), show, use_path: Box::new(use_path) }
    }

    pub(crate) fn open_game(language: Language) -> FileTask {
        let mut dialog = FileDialog::new().set_title(language.say(&msg!("file-open-title")));
        // macOS has no choice of filters, and would grey out every other file.
        if !cfg!(target_os = "macos") {
            dialog = dialog.add_filter(
                language.say(&msg!("file-games-and-boards")),
                &["txt", "csv", "tsv", "json"],
            );
            dialog = dialog.add_filter(language.say(&msg!("file-all")), &["*"]);
        }
        FileTask::ask(dialog, FileDialog::pick_file, open_now)
    }

    pub(crate) fn save_game(record: &GameRecord, language: Language) -> FileTask {
        // The filter is also what makes Windows add ".txt" to a bare name.
        let dialog = FileDialog::new()
            .set_title(language.say(&msg!("menu-save")))
            .add_filter(language.say(&msg!("games")), &["txt"]);
        let text = record.to_text();
        let save = move |path: &Path| saved(path, write_atomically(path, text.as_bytes()));
        FileTask::ask(dialog.set_file_name("game.txt"), FileDialog::save_file, save)
    }
}

/// The file tasks that are under way.
pub(crate) struct FileJobs {
    /// A dialog without a parent can be buried by one tap on the game.
    parent: Option<Arc<Window>>,
    dialog: Option<Job<FileEvent>>,
    reading: Option<Job<FileEvent>>,
    /// Tests have no dialogs. They put here the path that the user is to choose next.
    #[cfg(test)]
    pub(crate) next_choice: Option<PathBuf>,
}

impl FileJobs {
    pub(crate) fn new(parent: Option<Arc<Window>>) -> FileJobs {
        FileJobs {
            parent,
            dialog: None,
            reading: None,
            #[cfg(test)]
            next_choice: None,
        }
    }

    pub(crate) fn start(&mut self, ctx: &Context, task: FileTask) {
        match task {
            FileTask::Read(path) => self.reading = Some(Job::spawn(ctx, move |_| open_now(&path))),
            FileTask::Ask { .. } if self.dialog.is_some() => {}
            FileTask::Ask { dialog, show, use_path } => {
                let dialog = match &self.parent {
                    Some(window) => dialog.set_parent(window.as_ref()),
                    None => *dialog,
                };
                #[cfg(test)]
                let show = {
                    let choice = self.next_choice.take();
                    move |dialog| choice.or_else(|| show(dialog))
                };
                self.dialog = Some(Job::spawn(ctx, move |_| {
                    let asked = Instant::now();
                    match show(dialog) {
                        Some(path) => use_path(&path),
                        None if asked.elapsed() < FASTER_THAN_A_PERSON => {
                            FileEvent::Failed(msg!("file-no-dialog"))
                        }
                        None => FileEvent::Cancelled,
                    }
                }));
            }
        }
    }

    pub(crate) fn collect(&mut self) -> Option<FileEvent> {
        let outcome = Job::take_finished(&mut self.dialog)
            .or_else(|| Job::take_finished(&mut self.reading))?;
        Some(outcome.unwrap_or_else(|cause| FileEvent::Failed(msg!("file-failed", cause))))
    }
}

pub(crate) fn paste(text: &str) -> FileEvent {
    read(text, TextSource::Clipboard)
        .unwrap_or_else(|cause| FileEvent::Unread(msg!("file-not-pasted", cause)))
}

pub(crate) fn open_now(path: &Path) -> FileEvent {
    if path.is_dir() || is_archive(path) {
        return FileEvent::Class(path.to_owned());
    }
    let cannot = |cause: Message| msg!("file-not-opened", cause, file = file_name(path));
    match read_file(path) {
        Ok(text) => {
            read(&text, TextSource::File).unwrap_or_else(|cause| FileEvent::Unread(cannot(cause)))
        }
        Err(cause) => FileEvent::Failed(cannot(cause.into())),
    }
}

pub(crate) fn saved(path: &Path, result: std::io::Result<()>) -> FileEvent {
    match result {
        Ok(()) => FileEvent::Saved(msg!("file-saved", file = file_name(path))),
        Err(cause) => FileEvent::Failed(msg!("file-not-saved", file = file_name(path), cause)),
    }
}

#[derive(Clone, Copy)]
enum TextSource {
    Clipboard,
    File,
}

fn read(text: &str, source: TextSource) -> Result<FileEvent, Message> {
    let document = BoardOrGame::read(text)?;
    if let BoardOrGame::Board(reading) = &document {
        let diagram = reading.clone().with_first_from_marks().diagram;
        if diagram.outcome().is_err() {
            return Ok(FileEvent::Impossible(diagram));
        }
    }
    let (record, notes) = document.into_game_record()?;
    let has_notes = !notes.is_empty();
    let notes = Message::join(notes, "; ");
    let notice = match (source, has_notes) {
        (TextSource::Clipboard, false) => msg!("file-pasted"),
        (TextSource::Clipboard, true) => msg!("file-pasted-with-notes", notes),
        (TextSource::File, false) => msg!("file-opened"),
        (TextSource::File, true) => msg!("file-opened-with-notes", notes),
    };
    Ok(FileEvent::Game(Box::new(record), notice))
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
