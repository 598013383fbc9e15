//! Running a student's program for a person, who types its input and reads its output.

use std::sync::mpsc::Receiver;

use super::building::{Confinement, SourceDialect, Toolchains, WorkingCopy};
use super::lexicon::{LexiconPattern, printable_lines};
use super::report::{GradeNote, GradeOutcome, GradeReport};
use super::running::{ScratchFolder, run_for_a_person};
use super::submission::SubmissionSource;
use super::submitted_files::SubmittedFiles;
use crate::engine::CancelFlag;
use crate::words::{Message, msg};

/// Making one runs nothing of the student's.
pub(crate) struct ProgramToTry {
    source: SubmissionSource,
    toolchains: Toolchains,
    /// These two are as they were when it was graded.
    main_file: Option<String>,
    dialect: SourceDialect,
}

impl ProgramToTry {
    /// Finds its tools, and tries the sandbox with them.
    pub(crate) fn check(
        source: SubmissionSource,
        report: &GradeReport,
        cancel: &CancelFlag,
    ) -> ProgramToTry {
        let toolchains = Toolchains::for_sources([&source].into_iter(), Confinement::On, cancel);
        let has_note = |note| report.played().is_some_and(|played| played.notes.contains(&note));
        let dialect = if has_note(GradeNote::TranslatedFromPython2) {
            SourceDialect::Python2
        } else if has_note(GradeNote::ReliesOnFlush) {
            SourceDialect::FlushDiscards
        } else {
            SourceDialect::AsWritten
        };
        ProgramToTry {
            source,
            toolchains,
            main_file: report.main_file().map(str::to_owned),
            dialect,
        }
    }

    /// What confinement leaves open, in sentences. The user must agree to it before it is run.
    pub(crate) fn gaps(&self) -> Vec<Message> {
        self.toolchains.gaps()
    }

    /// Types each line that arrives, and calls `show` with all its output whenever that changes.
    /// Returns how it ended, in a sentence. By then its processes and its files are gone.
    pub(crate) fn run(
        &self,
        typed: &Receiver<String>,
        cancel: &CancelFlag,
        show: impl Fn(String),
    ) -> Message {
        let show = |output: &str| show(printable_lines(output));
        let run = || -> Result<Message, Message> {
            let unreadable = |cause: std::io::Error| msg!("unsure-unreadable", cause);
            let scratch = ScratchFolder::new().map_err(|cause| msg!("unsure-no-scratch", cause))?;
            let files = SubmittedFiles::of(&self.source).map_err(unreadable)?;
            let copy = WorkingCopy::of(&files, &scratch.work()).map_err(unreadable)?;
            let mains = copy.main_files();
            let graded = mains.iter().find(|file| Some(&file.name) == self.main_file.as_ref());
            let main = graded.or(mains.first()).ok_or_else(|| msg!("try-no-code"))?;
            if LexiconPattern::Window.is_in(&main.code) {
                return Err(msg!("unsure-window"));
            }
            let tool = self.toolchains.tool(main.language)?;
            let command =
                copy.build(main, tool, self.dialect, &scratch, cancel).map_err(|failure| {
                    show(&failure.output().unwrap_or_default());
                    match failure {
                        GradeOutcome::Unsure(why) => why.in_words(),
                        _ => msg!("feedback-fault", title = msg!("fault-does-not-compile")),
                    }
                })?;
            Ok(run_for_a_person(&command, &scratch, typed, cancel, show)?)
        };
        run().unwrap_or_else(|cause| cause)
    }
}
