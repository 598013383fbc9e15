//! From one submission to its verdict.

use std::ffi::OsString;

use super::building::{Dialect, Runtime, SourceFile, Toolbox, Work, prepare_command};
use super::findings::Finding;
use super::lexicon::Pattern;
use super::obstacles::Obstacles;
use super::program::Halt;
use super::report::{Note, Verdict, Why};
use super::rubric::WayIn;
use super::running::{CommandLine, Executable, Scratch, Waiting};
use super::submission::Source;
use super::talk::last_output;
use super::verdict::{refine_with_source, verdict_on};
use crate::engine::CancelFlag;

/// Of a student's several files, this many are tried as the main one.
const MAX_MAIN_FILES: usize = 3;
const CONFINED_COMMAND: &str = " (Without --unconfined, a command can read only the current folder \
    and what it names, and cannot run a program that it has just compiled.)";
const NOTEBOOK: &str = "Its cells hold no working game when they are run from top to bottom. They \
    may need another order.";
const PYTHON_2: &str = "It is written for Python 2. This computer has Python 3, and could not \
    translate it faithfully.";

/// All that is needed to examine one submission.
pub(super) struct Examiner<'a> {
    pub(super) toolbox: &'a Toolbox,
    pub(super) way_in: WayIn,
    pub(super) seed: u64,
    pub(super) waiting: Waiting,
    pub(super) cancel: &'a CancelFlag,
}

impl Examiner<'_> {
    pub(super) fn examine(&self, source: &Source) -> Verdict {
        let scratch = match Scratch::new() {
            Ok(scratch) => scratch,
            Err(cause) => return Verdict::unsure(format!("No scratch folder was made: {cause}.")),
        };
        let folder = scratch.work();
        let work = match source {
            Source::Command(words) => return self.examine_command(words, &scratch),
            Source::Alone(file) => Work::of_file(file, &folder),
            Source::Main(file) => Work::of_main_file(file, &folder),
            Source::Folder(student) => Work::of_folder(student, &folder),
        };
        match work {
            Ok(work) => self.examine_work(&work, &scratch),
            Err(cause) => Verdict::unsure(format!("It could not be read: {cause}.")),
        }
    }

    fn examine_command(&self, words: &[OsString], scratch: &Scratch) -> Verdict {
        let is_confined = self.toolbox.has_sandbox(Runtime::TeachersCommand);
        match prepare_command(words, is_confined, scratch) {
            Ok(command) => {
                let code = command.scripts.iter().map(String::as_str);
                let obstacles = Obstacles::new(is_confined, "", code);
                let mut verdict = self.run(command.line, &obstacles, scratch);
                if is_confined && let Verdict::Unsure(why) = &mut verdict {
                    why.reason += CONFINED_COMMAND;
                }
                verdict
            }
            Err(cause) => Halt::from(cause).into(),
        }
    }

    fn examine_work(&self, work: &Work, scratch: &Scratch) -> Verdict {
        let main_files = work.main_files();
        let mut failures = Vec::new();
        for file in main_files.iter().take(MAX_MAIN_FILES) {
            let mut verdict = self.examine_main(work, file, scratch);
            if let Verdict::Played(played) = &mut verdict {
                played
                    .notes
                    .extend((main_files.len() > 1).then(|| Note::MainFile(file.name.clone())));
                return verdict;
            }
            failures.push(verdict);
        }
        if main_files.len() > MAX_MAIN_FILES {
            failures.push(Verdict::unsure(
                "It has many files, and we found no main one. Name it to grade it.",
            ));
        }
        // It is "no game" only if that holds for every file.
        failures.sort_by_key(|verdict| {
            (!matches!(verdict, Verdict::Unsure(_)), *verdict == Verdict::Empty)
        });
        failures.into_iter().next().unwrap_or_else(|| work.verdict_without_code())
    }

    fn examine_main(&self, work: &Work, main: &SourceFile, scratch: &Scratch) -> Verdict {
        if Pattern::Window.is_in(&main.code) {
            return Verdict::unsure("It opens a window. Only console programs can be played.");
        }
        let tool = match self.toolbox.tool(main.language) {
            Ok(tool) => tool,
            Err(missing) => return Verdict::unsure(missing),
        };
        let is_confined = self.toolbox.has_sandbox(Runtime::Language(main.language));
        let obstacles = Obstacles::new(is_confined, &tool.version, work.code());
        let build_and_run = |dialect| match work.build(main, tool, dialect, scratch, self.cancel) {
            Ok(command) => self.run(command, &obstacles, scratch),
            Err(verdict) => obstacles.excuse(verdict),
        };
        let mut verdict = build_and_run(Dialect::AsWritten);
        if work.has(Pattern::FlushesInput) && checks_not_passed(&verdict) > 0 {
            // We cannot know which kind of system the student had, so the better result counts.
            let other = build_and_run(Dialect::FlushDiscards);
            if checks_not_passed(&other) < checks_not_passed(&verdict) {
                verdict = with_note(other, Note::ReliesOnFlush);
            }
        } else if let Some(output) = failure_of_python_2(&verdict).filter(|_| main.is_python_2()) {
            let other = build_and_run(Dialect::Python2);
            verdict = if is_faithful_translation(&other) {
                with_note(other, Note::TranslatedFromPython2)
            } else {
                Verdict::Unsure(Why::new(PYTHON_2, &output))
            };
        }
        match refine_with_source(verdict, work) {
            broken @ Verdict::NoGame(_) if main.is_notebook() => {
                Verdict::Unsure(Why::new(NOTEBOOK, &broken.output().unwrap_or_default()))
            }
            verdict => verdict,
        }
    }

    fn run(&self, command: CommandLine, obstacles: &Obstacles, scratch: &Scratch) -> Verdict {
        let program = Executable::new(command, obstacles, scratch, self.waiting, self.cancel);
        // Each round learns of another pause, and the program's deadline ends the last.
        loop {
            match verdict_on(&program, &self.way_in, self.seed) {
                Err(Halt::MisreadPause) => {}
                Err(halt) => return halt.into(),
                Ok(verdict) => return obstacles.excuse(verdict),
            }
        }
    }
}

/// A program that was not played counts as worse than any that was.
fn checks_not_passed(verdict: &Verdict) -> usize {
    let Verdict::Played(played) = verdict else { return usize::MAX };
    played.findings.values().filter(|&finding| *finding != Finding::Pass).count()
}

/// The output of a program that was not played, or that crashed in a line of Python 2.
fn failure_of_python_2(verdict: &Verdict) -> Option<String> {
    let Verdict::Played(played) = verdict else { return verdict.output() };
    let mut outputs = played.faults().map(|fault| last_output(&fault.steps));
    outputs
        .find(|output| Pattern::Error.is_in(output) && Pattern::Python2.is_in(output))
        .map(str::to_owned)
}

/// Whether it was played, and showed no error that our translation may have put into it.
fn is_faithful_translation(verdict: &Verdict) -> bool {
    let Verdict::Played(played) = verdict else { return false };
    !played.faults().any(|fault| Pattern::TranslationError.is_in(last_output(&fault.steps)))
}

fn with_note(mut verdict: Verdict, note: Note) -> Verdict {
    if let Verdict::Played(played) = &mut verdict {
        played.notes.push(note);
    }
    verdict
}
