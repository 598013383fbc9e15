//! `grade`: playing a class's programs, with a progress bar.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;

use clap::Args;
use walkdir::WalkDir;

use super::console::{CliError, print_error, progress_bar};
use crate::engine::CancelFlag;
use crate::grading::{
    CheckedClass, ClassToGrade, Confinement, GradeReport, InputHints, MoveForm, Points,
    WaitDetection, confinement_promise, is_results, json_line, printable, screen, summary,
};
use crate::notation::quoted;
use crate::storage::ResultsFolder;
use crate::words::{Language, Message, msg, verbatim};

const BELOW_THE_MINIMUM: u8 = 3;
/// What shells report after Ctrl+C.
const INTERRUPTED: u8 = 130;

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
#[command(
    override_usage = "tictactoe-cli grade [OPTIONS] <PATH>...\n       \
        tictactoe-cli grade [OPTIONS] -- <COMMAND>...",
    after_help = confinement_promise().to_string()
)]
pub(super) struct GradeOptions {
    /// A source file, a student's project, or a folder with one file or folder a student
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    paths: Vec<PathBuf>,
    /// A command to run as given, in a copy of the current folder
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Take a folder as one student's program, and not as a class
    #[arg(long, conflicts_with = "command")]
    single: bool,
    /// Print one JSON object a program
    #[arg(long)]
    json: bool,
    /// Keep the results in this folder: a CSV for the gradebook, and each student's feedback.
    /// Other students' results there stay
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How points are given [default: rubric.toml in the class's folder, if there is one]
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,
    /// Exit with 3 if a program gets fewer points, or is unsure
    #[arg(long, value_name = "N", value_parser = points)]
    min_points: Option<Points>,
    /// Vary the games against a computer player
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// An answer to an opening question. Give it once for each, in order
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<Vec<String>>,
    /// The form of a move, such as {1-9}, {A-C}{1-3} or {0-2}{enter}{0-2}
    #[arg(long = "move", value_name = "FORM")]
    form: Option<MoveForm>,
    /// Take silence to mean that a program waits for input, as on Windows and macOS
    #[arg(long)]
    wait_for_silence: bool,
    /// Let programs use your files and the network, as you can
    #[arg(long)]
    unconfined: bool,
    /// The language of the feedback, such as en or es. JSON and the CSV stay in English [default: en, but stored results keep theirs]
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,
}

fn points(text: &str) -> Result<Points, Message> {
    Points::try_from(text.parse().unwrap_or(f64::NAN))
}

pub(super) fn run(options: &GradeOptions) -> Result<ExitCode, CliError> {
    let mut class = options.class().map_err(|cause| options.refusal(&cause))?;
    let results = options.out.as_deref().map(|folder| {
        options
            .open_results(folder, &mut class)
            .map_err(|cause| options.cannot_save(folder, &cause))
    });
    let mut results = results.transpose()?;
    options.apply_to(&mut class);
    introduce(&class, options);
    let cancel = CancelFlag::default();
    let on_signal = cancel.clone();
    ctrlc::set_handler(move || on_signal.request()).map_err(io::Error::other)?;
    let checked = class.check(&cancel);
    let gaps = checked.gaps();
    if !gaps.is_empty() && !cancel.is_requested() {
        let refusal = msg!(
            "cli-not-confined",
            gaps = Message::join(gaps, "\n"),
            danger = unconfined_danger()
        );
        return Err(options.refusal(&refusal));
    }
    if let Some(results) = &mut results {
        let created = results.create().and_then(|()| {
            results.set_language(options.lang.or(results.language()).unwrap_or_default())
        });
        created.map_err(|cause| options.cannot_save(results.path(), &cause))?;
    }

    // If one result cannot be stored, the others are still wanted.
    let mut storing = Ok(());
    let (reports, printing) = grade_and_print(&checked, &cancel, options, |report| {
        if let Some(results) = &mut results
            && let Err(cause) = results.store(report.clone())
        {
            storing = Err(options.cannot_save(results.path(), &cause));
        }
    });
    results.iter().flat_map(ResultsFolder::remarks).for_each(|remark| options.remark(&remark));
    storing?;
    if cancel.is_requested() {
        let count = reports.len();
        options.remark(&if results.is_some() {
            msg!("cli-stopped-and-saved", count)
        } else {
            msg!("cli-stopped", count)
        });
        return Ok(ExitCode::from(INTERRUPTED));
    }
    if let Some(least) = options.min_points
        && reports.iter().any(|report| report.points.is_none_or(|points| points < least))
    {
        return Ok(ExitCode::from(BELOW_THE_MINIMUM));
    }
    printing?;
    Ok(ExitCode::SUCCESS)
}

impl GradeOptions {
    fn class(&self) -> Result<ClassToGrade, Message> {
        if self.command.is_empty() {
            ClassToGrade::at(&self.paths, self.single, self.rubric.as_deref())
        } else {
            ClassToGrade::of_command(self.command.clone(), self.rubric.as_deref())
        }
    }

    fn apply_to(&self, class: &mut ClassToGrade) {
        let hints = InputHints { answers: self.answer.clone(), form: self.form.clone() };
        class.rubric.play = hints.or(&class.rubric.play);
        class.seed = self.seed;
        if self.wait_for_silence {
            class.waiting = WaitDetection::BySilence;
        }
        if self.unconfined {
            class.confinement = Confinement::Off;
        }
    }

    /// Opens the folder for the results, and makes sure that it is not graded itself.
    fn open_results(&self, folder: &Path, class: &mut ClassToGrade) -> io::Result<ResultsFolder> {
        if let Ok(folder) = folder.canonicalize() {
            let full = |path: &Path| path.canonicalize().unwrap_or_default();
            // An empty one may have been made in the class's folder, ready for the results.
            let has_no_files = |path: &Path| {
                WalkDir::new(path).into_iter().flatten().all(|entry| entry.file_type().is_dir())
            };
            class.retain(|_, path| {
                !path.is_some_and(|path| folder.starts_with(full(path)) && has_no_files(path))
            });
            let holds_programs = |path: &Path| {
                let path = full(path);
                path == folder || (path.is_file() && path.parent() == Some(&folder))
            };
            let named = self.paths.iter().map(PathBuf::as_path).filter(|path| !is_results(path));
            if named.chain(class.paths()).any(holds_programs) {
                let advice = msg!("cli-out-has-programs");
                return Err(io::Error::other(advice));
            }
        }
        let mut results = ResultsFolder::open(folder)?;
        results.fit(class).map_err(io::Error::other)?;
        Ok(results)
    }

    fn language(&self) -> Language {
        self.lang.unwrap_or_default()
    }

    fn remark(&self, message: &Message) {
        print_error(&printable(&self.language().say(message)));
    }

    fn refusal(&self, message: &Message) -> CliError {
        CliError::Input(self.language().say(message))
    }

    fn cannot_save(&self, folder: &Path, cause: &io::Error) -> CliError {
        let refusal = msg!("cli-cannot-save", cause, folder = folder.display().to_string());
        self.refusal(&refusal.map_text(printable))
    }

    fn text_of(&self, report: &GradeReport, class_size: usize) -> String {
        if self.json {
            json_line(report) + "\n"
        } else if class_size == 1 {
            screen(report, self.language())
        } else {
            summary(report, self.language()) + "\n"
        }
    }
}

fn unconfined_danger() -> Message {
    msg!("cli-danger")
}

fn introduce(class: &ClassToGrade, options: &GradeOptions) {
    if options.unconfined && !options.json {
        options.remark(&msg!("cli-unconfined", danger = unconfined_danger()));
    }
    if let Some(file) = class.rubric_file.as_ref().filter(|_| options.rubric.is_none()) {
        options.remark(&msg!("cli-rubric", file = file.display().to_string()));
    }
    if class.rubric_file.is_none() && class.rubric_text.is_some() {
        options.remark(&msg!("cli-stored-rubric"));
    }
    if !class.skipped.is_empty() {
        options
            .remark(&msg!("cli-skips", names = Message::list(class.skipped.iter().map(verbatim))));
    }
    let unknown_names: Vec<&String> = class.unknown_names_in_rubric().collect();
    if let Some(first) = unknown_names.first() {
        let count = unknown_names.len();
        options.remark(&msg!("cli-unknown-names", count, name = quoted(first)));
    }
}

/// Prints each report once those before it are done. If printing fails, grading goes on, since
/// the files and the exit code are still wanted.
fn grade_and_print(
    checked: &CheckedClass,
    cancel: &CancelFlag,
    options: &GradeOptions,
    mut on_finished: impl FnMut(&GradeReport),
) -> (Vec<GradeReport>, io::Result<()>) {
    let size = checked.class.names().len();
    let progress = options.language().say(&msg!("grade-progress", done = "{pos}", all = "{len}"));
    let bar = progress_bar(size as u64, &format!("[{{bar:30}}] {progress}, {{elapsed}}"));
    bar.enable_steady_tick(std::time::Duration::from_millis(500));
    let mut slots: Vec<Option<GradeReport>> = vec![None; size];
    let mut printed = 0;
    let mut printing = Ok(());
    let (sender, finished) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || {
            checked.grade(cancel, |place, report| drop(sender.send((place, report))));
        });
        for (place, report) in finished {
            on_finished(&report);
            slots[place] = Some(report);
            bar.inc(1);
            while let Some(Some(report)) = slots.get(printed).filter(|_| printing.is_ok()) {
                let text = options.text_of(report, size);
                printing = bar.suspend(|| io::stdout().write_all(text.as_bytes()));
                printed += 1;
            }
        }
    });
    bar.finish_and_clear();
    (slots.into_iter().flatten().collect(), printing)
}
