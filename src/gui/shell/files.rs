//! Saving and opening files. Dialogs and disks are slow, so they are background jobs.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::Context;
use rfd::FileDialog;
use winit::window::Window;

use crate::game::Scoresheet;
use crate::grading::Report;
use crate::gui::job::Job;
use crate::notation::{Document, read_file};
use crate::rules::Diagram;
use crate::storage::{ResultsFolder, write_atomically};

/// A dialog that could not be shown answers just like one that was cancelled, only sooner.
const FASTER_THAN_A_PERSON: Duration = Duration::from_millis(250);
const NO_DIALOG: &str = "This system showed no file dialog. On Linux, install xdg-desktop-portal \
    or zenity. A file or a folder can also be dropped on the window, and a board copied or pasted.";

/// What came of a file or a paste.
pub(crate) enum Arrival {
    /// A game, and what to tell the user about it.
    Game(Box<Scoresheet>, String),
    /// A board that no game reaches.
    Impossible(Diagram),
    /// It is for the page to say what this file or folder means.
    Path(PathBuf),
    Saved(String),
    /// A text that is not one board, and why.
    Unread(String),
    Failed(String),
    Cancelled,
}

pub(crate) struct Files {
    /// A dialog without a parent can be buried by one tap on the game.
    parent: Option<Arc<Window>>,
    dialog: Option<Job<Arrival>>,
    reading: Option<Job<Arrival>>,
}

impl Files {
    pub(crate) fn new(parent: Option<Arc<Window>>) -> Files {
        Files { parent, dialog: None, reading: None }
    }

    pub(crate) fn collect(&mut self) -> Option<Arrival> {
        let outcome = Job::take_finished(&mut self.dialog)
            .or_else(|| Job::take_finished(&mut self.reading))?;
        Some(
            outcome.unwrap_or_else(|cause| Arrival::Failed(format!("That did not work: {cause}."))),
        )
    }

    pub(crate) fn open(&mut self, ctx: &Context, path: PathBuf) {
        self.reading = Some(Job::spawn(ctx, move |_| open_now(&path)));
    }

    pub(crate) fn ask_what_to_open(&mut self, ctx: &Context) {
        let mut dialog = self.new_dialog("Open a game or a board");
        // macOS has no choice of filters, and would grey out every other file.
        if !cfg!(target_os = "macos") {
            dialog = dialog.add_filter("Games and boards", &["txt", "csv", "tsv", "json"]);
            dialog = dialog.add_filter("All files", &["*"]);
        }
        self.ask(ctx, move || dialog.pick_file(), open_now);
    }

    pub(crate) fn ask_where_to_save(&mut self, ctx: &Context, sheet: &Scoresheet) {
        // The filter is also what makes Windows add ".txt" to a bare name.
        let dialog =
            self.new_dialog("Save game").add_filter("Games", &["txt"]).set_file_name("game.txt");
        let text = sheet.to_text();
        self.ask(
            ctx,
            move || dialog.save_file(),
            move |path| saved(path, write_atomically(path, text.as_bytes())),
        );
    }

    pub(crate) fn ask_for_class(&mut self, ctx: &Context) {
        let dialog = self.new_dialog("Choose the folder with the class's programs");
        self.ask(ctx, move || dialog.pick_folder(), |path| Arrival::Path(path.to_owned()));
    }

    pub(crate) fn ask_for_program(&mut self, ctx: &Context) {
        let dialog = self.new_dialog("Choose the file with your program");
        self.ask(ctx, move || dialog.pick_file(), |path| Arrival::Path(path.to_owned()));
    }

    pub(crate) fn ask_where_to_save_grades(
        &mut self,
        ctx: &Context,
        class: &str,
        reports: Vec<Report>,
    ) {
        let name = file_name(&results_beside(Path::new(class)));
        let dialog = self.new_dialog(&format!("Choose where to put the folder {name}"));
        let save = move |parent: &Path| {
            let folder = parent.join(name);
            let stored = ResultsFolder::open(&folder).and_then(|mut results| {
                reports.into_iter().try_for_each(|report| results.store(report))?;
                Ok(results.remarks().join(" "))
            });
            match stored {
                Ok(remarks) if !remarks.is_empty() => Arrival::Failed(remarks),
                other => saved(&folder, other.map(drop)),
            }
        };
        self.ask(ctx, move || dialog.pick_folder(), save);
    }

    fn new_dialog(&self, title: &str) -> FileDialog {
        let dialog = FileDialog::new().set_title(title);
        match &self.parent {
            Some(window) => dialog.set_parent(window.as_ref()),
            None => dialog,
        }
    }

    fn ask(
        &mut self,
        ctx: &Context,
        show_dialog: impl FnOnce() -> Option<PathBuf> + Send + 'static,
        use_file: impl FnOnce(&Path) -> Arrival + Send + 'static,
    ) {
        if self.dialog.is_some() {
            return;
        }
        self.dialog = Some(Job::spawn(ctx, move |_| {
            let asked = Instant::now();
            match show_dialog() {
                Some(path) => use_file(&path),
                None if asked.elapsed() < FASTER_THAN_A_PERSON => {
                    Arrival::Failed(NO_DIALOG.to_owned())
                }
                None => Arrival::Cancelled,
            }
        }));
    }
}

pub(crate) fn paste(text: &str) -> Arrival {
    read(text, "Pasted")
        .unwrap_or_else(|cause| Arrival::Unread(format!("That cannot be pasted: {cause}.")))
}

pub(crate) fn open_now(path: &Path) -> Arrival {
    if path.is_dir() {
        let problem = "That is a folder, and not a game. To grade the programs in it, open the \
            Menu and press Grade programs.";
        return Arrival::Failed(problem.to_owned());
    }
    let cannot = |cause: String| format!("{} cannot be opened: {cause}.", file_name(path));
    match read_file(path) {
        Ok(text) => read(&text, "Opened").unwrap_or_else(|cause| Arrival::Unread(cannot(cause))),
        Err(cause) => Arrival::Failed(cannot(cause.to_string())),
    }
}

fn saved(path: &Path, result: std::io::Result<()>) -> Arrival {
    match result {
        Ok(()) => Arrival::Saved(format!("Saved as {}", file_name(path))),
        Err(cause) => Arrival::Failed(format!("{} cannot be saved: {cause}.", file_name(path))),
    }
}

fn read(text: &str, done: &str) -> Result<Arrival, String> {
    let document = Document::read(text).map_err(|cause| cause.to_string())?;
    if let Document::Board(reading) = &document {
        let diagram = reading.clone().with_first_from_marks().diagram;
        if diagram.outcome().is_err() {
            return Ok(Arrival::Impossible(diagram));
        }
    }
    let (sheet, notes) = document.into_scoresheet().map_err(|cause| cause.to_string())?;
    let notice = if notes.is_empty() {
        format!("{done}. Undo leads back to the game before.")
    } else {
        format!("{done}: {}.", notes.join("; "))
    };
    Ok(Arrival::Game(Box::new(sheet), notice))
}

/// Where the window keeps the results of a class: `9b-grades` for the folder `9b`.
pub(crate) fn results_beside(class: &Path) -> PathBuf {
    class.with_file_name(format!("{}-grades", file_name(class)))
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
