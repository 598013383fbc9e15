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
    CheckedClass, ClassMember, ClassToGrade, CollectOptions, Confinement, GradeReport, Gradebook,
    GradedWork, GradingRefusal, InputHints, MoveForm, Points, SameCode, Student, WaitDetection,
    confinement_promise, is_results, json_line, printable, run_lab_test, screen, summary,
};
use crate::notation::quoted;
use crate::storage::{ResultsFolder, export_feedback, export_gradebook};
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
    /// A source file, a student's project, a folder with one file or folder a student, or a course
    /// site's download. A folder may be a zip
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    paths: Vec<PathBuf>,
    /// A command to run as given, in a copy of the current folder
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Take a folder or a zip as one student's program, and not as a class
    #[arg(long, conflicts_with = "command")]
    single: bool,
    /// Print one JSON object a program
    #[arg(long)]
    json: bool,
    /// Keep the results in this folder: a table of the grades, and each student's feedback.
    /// Other students' results there stay
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Your course site's export of grades. It is written to DIR/gradebook.csv, with one column filled in
    #[arg(long, value_name = "FILE", requires = "out")]
    gradebook: Option<PathBuf>,
    /// The column to fill in, if the export has several
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
    /// The assignment to grade, if a download from Teams has several
    #[arg(long, value_name = "NAME")]
    assignment: Option<String>,
    /// How points are given [default: rubric.toml in the class's folder, if there is one]
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,
    /// Exit with 3 if a program gets fewer points, or is unsure
    #[arg(long, value_name = "N")]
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
    /// The language of the feedback: en, es, pt, fr or de. JSON and the CSV stay in English [default: en, but stored results keep theirs]
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,
}

pub(super) fn run(options: &GradeOptions) -> Result<ExitCode, CliError> {
    let cancel = cancel_on_ctrl_c()?;
    let mut class = match options.class(&cancel) {
        _ if cancel.is_requested() => return Ok(ExitCode::from(INTERRUPTED)),
        class => class?,
    };
    let results = options.out.as_deref().map(|folder| {
        options
            .open_results(folder, &mut class)
            .map_err(|cause| options.cannot_save(folder, &cause))
    });
    let mut results = results.transpose()?;
    let stored = || results.iter().flat_map(ResultsFolder::reports);
    // A gradebook that cannot be filled in is refused before anything is run.
    let gradebook = options.open_gradebook(&class, stored())?;
    let same_code = SameCode::among(
        stored()
            .map(|report| (report.name.as_str(), report.code.as_ref()))
            .chain(class.members().iter().map(|member| (member.name(), member.code.as_ref()))),
    );
    options.apply_to(&mut class);
    introduce(&class, options);
    let checked = class.check(&cancel);
    let gaps = checked.gaps();
    if !gaps.is_empty() && !cancel.is_requested() {
        let refusal =
            msg!("cli-not-confined", gaps = Message::join(gaps, "\n"), danger = msg!("cli-danger"));
        return Err(options.refusal(&refusal));
    }
    if let Some(results) = &mut results {
        let created = results.begin_run(options.lang.or(results.language()).unwrap_or_default());
        created.map_err(|cause| options.cannot_save(results.path(), &cause))?;
    }

    // If one result cannot be stored, the others are still wanted.
    let mut storing = Ok(());
    let (reports, printing) = grade_and_print(&checked, &cancel, options, &same_code, |work| {
        let report = work.report.clone();
        let Some(results) = &mut results else { return report };
        if let Err(cause) = results.store(work) {
            storing = Err(cause);
            return report;
        }
        // The stored one has the teacher's decision.
        results.report(&report.name).cloned().unwrap_or(report)
    });
    if let Some(results) = &mut results {
        let is_whole = storing.is_ok() && !cancel.is_requested();
        let exported = options.export(results, gradebook.as_ref().filter(|_| is_whole));
        results.remarks().iter().for_each(|remark| options.remark(remark));
        storing.and(exported).map_err(|cause| options.cannot_save(results.path(), &cause))?;
    }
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

/// `lab/test_check.py` calls this for each student.
pub(super) fn lab_test(script: &Path, file: &Path) -> Result<(), CliError> {
    let output = run_lab_test(script, file, &cancel_on_ctrl_c()?);
    let output = output.map_err(|cause| CliError::Input(cause.to_string()))?;
    // The verdict is one line, which the terminal may have wrapped.
    Ok(writeln!(io::stdout(), "{}", printable(&output.replace('\n', "")))?)
}

/// Ctrl+C only asks the grader to stop, so that it can still remove its scratch folders.
fn cancel_on_ctrl_c() -> io::Result<CancelFlag> {
    let cancel = CancelFlag::default();
    let on_signal = cancel.clone();
    ctrlc::set_handler(move || on_signal.request()).map_err(io::Error::other)?;
    Ok(cancel)
}

impl GradeOptions {
    fn class(&self, cancel: &CancelFlag) -> Result<ClassToGrade, CliError> {
        let options = CollectOptions {
            is_single: self.single,
            rubric: self.rubric.clone(),
            assignment: self.assignment.clone(),
        };
        if !self.command.is_empty() {
            let class = ClassToGrade::of_command(self.command.clone(), &options);
            return class.map_err(|cause| self.refusal(&cause));
        }
        let mut class = ClassToGrade::at(&self.paths, &options, cancel)
            .map_err(|refusal| self.or_ask(refusal, |names| msg!("cli-which-assignment", names)))?;
        // The export may lie among the programs.
        if let Some(Ok(export)) = self.gradebook.as_deref().map(Path::canonicalize) {
            class.retain(|it| {
                it.path().and_then(|path| path.canonicalize().ok()).as_ref() != Some(&export)
            });
        }
        Ok(class)
    }

    fn open_gradebook<'a>(
        &self,
        class: &'a ClassToGrade,
        stored: impl Iterator<Item = &'a GradeReport>,
    ) -> Result<Option<Gradebook>, CliError> {
        let Some(export) = &self.gradebook else { return Ok(None) };
        let mut students: Vec<&Student> = stored.filter_map(|it| it.student.as_ref()).collect();
        students.extend(class.members().iter().filter_map(ClassMember::student));
        let gradebook = Gradebook::open(export, &students, self.column.as_deref());
        gradebook
            .map(Some)
            .map_err(|refusal| self.or_ask(refusal, |names| msg!("cli-which-column", names)))
    }

    /// Writes the files that are made for the whole class.
    fn export(&self, results: &mut ResultsFolder, gradebook: Option<&Gradebook>) -> io::Result<()> {
        results.write_table()?;
        let mut remarks = export_feedback(results)?.remarks;
        if let Some(gradebook) = gradebook {
            let notice = export_gradebook(results, gradebook)?;
            remarks.extend([notice.summary, notice.remarks].concat());
        }
        for remark in &remarks {
            self.remark(remark);
        }
        Ok(())
    }

    /// The terminal cannot ask, so `question` names the flag that would answer.
    fn or_ask(&self, refusal: GradingRefusal, question: fn(Message) -> Message) -> CliError {
        self.refusal(&match refusal {
            GradingRefusal::Refused(cause) => cause,
            GradingRefusal::Ambiguous(names) => {
                question(Message::join(names.iter().map(verbatim), "\n"))
            }
        })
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
            class.retain(|member| {
                !member
                    .path()
                    .is_some_and(|path| folder.starts_with(full(path)) && has_no_files(path))
            });
            let holds_programs = |path: &Path| {
                let path = full(path);
                path == folder || (path.is_file() && path.parent() == Some(&folder))
            };
            let named = self.paths.iter().map(PathBuf::as_path).filter(|path| !is_results(path));
            if named.chain(class.members().iter().filter_map(ClassMember::path)).any(holds_programs)
            {
                let advice = msg!("cli-out-has-programs");
                return Err(io::Error::other(advice));
            }
        }
        let results = ResultsFolder::open(folder)?;
        if let Some(remark) = results.match_students_of(class) {
            self.remark(&remark);
        }
        results.lend_rubric_to(class).map_err(io::Error::other)?;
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

    fn text_of(&self, report: &GradeReport, class_size: usize, same_code: &SameCode) -> String {
        let same_as = same_code.others(&report.name, report.code.as_ref());
        if self.json {
            json_line(report, &same_as) + "\n"
        } else if class_size == 1 {
            screen(report, self.language())
        } else {
            summary(report, &same_as, self.language()) + "\n"
        }
    }
}

fn introduce(class: &ClassToGrade, options: &GradeOptions) {
    if options.unconfined && !options.json {
        options.remark(&msg!("cli-unconfined", danger = msg!("cli-danger")));
    }
    if let Some(file) = class.rubric_file.as_ref().filter(|_| options.rubric.is_none()) {
        options.remark(&msg!("cli-rubric", file = file.display().to_string()));
    }
    if class.rubric_file.is_none() && class.rubric_text.is_some() {
        options.remark(&msg!("cli-stored-rubric"));
    }
    for remark in &class.remarks {
        options.remark(remark);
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
    same_code: &SameCode,
    mut keep: impl FnMut(GradedWork) -> GradeReport,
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
            checked.grade(cancel, |place, work| drop(sender.send((place, work))));
        });
        for (place, work) in finished {
            slots[place] = Some(keep(work));
            bar.inc(1);
            while let Some(Some(report)) = slots.get(printed).filter(|_| printing.is_ok()) {
                let text = options.text_of(report, size, same_code);
                printing = bar.suspend(|| io::stdout().write_all(text.as_bytes()));
                printed += 1;
            }
        }
    });
    bar.finish_and_clear();
    (slots.into_iter().flatten().collect(), printing)
}
