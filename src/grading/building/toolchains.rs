//! The tools that one class needs, and how well each can be confined on this computer.
//!
//! Before any student's program runs, a small one of our own tries the sandbox. It must read a
//! typed line and save it in its folder. It also tries to read and to change a decoy file outside,
//! and to connect to a port of ours. We look for ourselves at what it did, so a system that we have
//! never tried cannot pass by accident.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{Ipv4Addr, TcpListener};
use std::{fs, io};

use super::commands::SourceDialect;
use super::source_file::{SourceFile, SourceLanguage};
use super::tools::LanguageTool;
use super::working_copy::WorkingCopy;
use crate::engine::CancelFlag;
use crate::grading::confining::{Sandbox, self_test_command};
use crate::grading::program::GradeError;
use crate::grading::report::GradeOutcome;
use crate::grading::running::{CommandLine, ScratchFolder, run_to_end};
use crate::grading::submission::SubmissionSource;
use crate::grading::submitted_files::SubmittedFiles;
use crate::notation::shortened;
use crate::words::{Message, msg, verbatim};

const MAX_CAUSE: usize = 200;

/// Whether programs are to be confined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Confinement {
    #[default]
    On,
    Off,
}

/// What a submission is run with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SubmissionRuntime {
    Language(SourceLanguage),
    TeachersCommand,
}

/// What a self-test found wrong.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ConfinementGap {
    /// Programs run in the sandbox, but it leaves this open.
    Open(Vec<ForbiddenAccess>),
    /// Programs cannot run in the sandbox, for this reason, and so would run without it.
    NoSandbox(Message),
}

pub(crate) struct Toolchains {
    confinement: Confinement,
    /// An error says what is missing.
    tools: BTreeMap<SourceLanguage, Result<LanguageTool, Message>>,
    gaps: BTreeMap<SubmissionRuntime, ConfinementGap>,
}

impl Toolchains {
    /// It runs the tools and our self-tests, and nothing of a student's.
    pub(crate) fn for_sources<'a>(
        sources: impl Iterator<Item = &'a SubmissionSource>,
        confinement: Confinement,
        cancel: &CancelFlag,
    ) -> Toolchains {
        let mut toolchains =
            Toolchains { confinement, tools: BTreeMap::new(), gaps: BTreeMap::new() };
        for runtime in sources.flat_map(runtimes_of).collect::<BTreeSet<_>>() {
            match runtime {
                SubmissionRuntime::Language(language) => toolchains.add_tool(language, cancel),
                SubmissionRuntime::TeachersCommand if confinement == Confinement::On => {
                    toolchains.note(runtime, test_command(cancel));
                }
                SubmissionRuntime::TeachersCommand => {}
            }
        }
        toolchains
    }

    fn add_tool(&mut self, language: SourceLanguage, cancel: &CancelFlag) {
        let mut tool = LanguageTool::find(language, cancel);
        if let (Ok(found), Confinement::On) = (&mut tool, self.confinement) {
            let confined = found.clone().confined();
            self.note(
                SubmissionRuntime::Language(language),
                test_language(language, &confined, cancel),
            );
            if self.has_sandbox(SubmissionRuntime::Language(language)) {
                *found = confined;
            }
        }
        self.tools.insert(language, tool);
    }

    fn note(
        &mut self,
        runtime: SubmissionRuntime,
        self_test: Result<Vec<ForbiddenAccess>, GradeOutcome>,
    ) {
        let gap = match self_test {
            Ok(open) if open.is_empty() => return,
            Ok(open) => ConfinementGap::Open(open),
            Err(failure) => ConfinementGap::NoSandbox(
                cause_of(failure).map_text(|text| shortened(text, MAX_CAUSE)),
            ),
        };
        self.gaps.insert(runtime, gap);
    }

    /// The error says what is missing.
    pub(crate) fn tool(&self, language: SourceLanguage) -> Result<&LanguageTool, Message> {
        match self.tools.get(&language) {
            Some(tool) => tool.as_ref().map_err(Message::clone),
            None => Err(msg!("unsure-files-changed")),
        }
    }

    pub(crate) fn has_sandbox(&self, runtime: SubmissionRuntime) -> bool {
        self.confinement == Confinement::On
            && !matches!(self.gaps.get(&runtime), Some(ConfinementGap::NoSandbox(_)))
    }

    /// Whether nothing of this submission can reach the user's files or the network.
    pub(crate) fn confines(&self, source: &SubmissionSource) -> bool {
        let has_gap = || runtimes_of(source).iter().any(|runtime| self.gaps.contains_key(runtime));
        // With no gaps at all, its folder need not be read again.
        self.confinement == Confinement::On && (self.gaps.is_empty() || !has_gap())
    }

    /// What is open, in a sentence for each kind of gap.
    pub(crate) fn gaps(&self) -> Vec<Message> {
        let kinds: BTreeSet<&ConfinementGap> = self.gaps.values().collect();
        let sentence = |gap: &ConfinementGap| {
            let runtimes = self.gaps.iter().filter(|(_, its_gap)| *its_gap == gap);
            let mut languages: Vec<Message> = Vec::new();
            for (runtime, _) in runtimes {
                match runtime {
                    SubmissionRuntime::Language(language) => {
                        languages.push(verbatim(<&str>::from(language)));
                    }
                    SubmissionRuntime::TeachersCommand => {
                        return gap.describe(|deeds| msg!("gap-command", deeds));
                    }
                }
            }
            gap.describe(|deeds| msg!("gap-programs", deeds, languages = Message::list(languages)))
        };
        kinds.into_iter().map(sentence).collect()
    }
}

impl ConfinementGap {
    /// `clause` says who could do what it is given.
    fn describe(&self, clause: impl FnOnce(Message) -> Message) -> Message {
        let deed = |access: &ForbiddenAccess| match access {
            ForbiddenAccess::Read => msg!("gap-read"),
            ForbiddenAccess::Change => msg!("gap-change"),
            ForbiddenAccess::Network => msg!("gap-network"),
        };
        let clause = |open: &[ForbiddenAccess]| clause(Message::list(open.iter().map(deed)));
        match self {
            ConfinementGap::Open(open) => msg!("gap-open", clause = clause(open)),
            ConfinementGap::NoSandbox(cause) => {
                let clause = clause(&[
                    ForbiddenAccess::Read,
                    ForbiddenAccess::Change,
                    ForbiddenAccess::Network,
                ]);
                msg!("gap-no-sandbox", clause, cause = cause.clone())
            }
        }
    }
}

fn runtimes_of(source: &SubmissionSource) -> Vec<SubmissionRuntime> {
    if let SubmissionSource::Command(_) = source {
        return vec![SubmissionRuntime::TeachersCommand];
    }
    let files = SubmittedFiles::of(source).map(|submitted| submitted.files).unwrap_or_default();
    let languages = files.iter().filter_map(|file| SourceLanguage::of(&file.name));
    languages.map(SubmissionRuntime::Language).collect()
}

const SECRET: &str = "This line is private.";
const TYPED: &str = "hello";

/// What a confined program must not be able to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ForbiddenAccess {
    Read,
    Change,
    Network,
}

/// What a program in this language could do in the tool's sandbox, or why it could not run there.
fn test_language(
    language: SourceLanguage,
    tool: &LanguageTool,
    cancel: &CancelFlag,
) -> Result<Vec<ForbiddenAccess>, GradeOutcome> {
    let c = include_str!("../../../assets/grading/self_test.c");
    let (name, code) = match language {
        SourceLanguage::Python => {
            ("self_test.py", include_str!("../../../assets/grading/self_test.py"))
        }
        SourceLanguage::Java => {
            ("SelfTest.java", include_str!("../../../assets/grading/SelfTest.java"))
        }
        SourceLanguage::C => ("self_test.c", c),
        SourceLanguage::Cpp => ("self_test.cpp", c),
        SourceLanguage::JavaScript => {
            ("self_test.cjs", include_str!("../../../assets/grading/self_test.cjs"))
        }
    };
    let scratch = ScratchFolder::new().map_err(GradeError::from)?;
    let main = SourceFile::new(scratch.work().join(name), language, code);
    fs::write(&main.path, code).map_err(GradeError::from)?;
    let command =
        WorkingCopy::default().build(&main, tool, SourceDialect::AsWritten, &scratch, cancel)?;
    Ok(try_to_escape(command, cancel)?)
}

/// The same for a teacher's own command. The test program is the launcher itself.
fn test_command(cancel: &CancelFlag) -> Result<Vec<ForbiddenAccess>, GradeOutcome> {
    let scratch = ScratchFolder::new().map_err(GradeError::from)?;
    let words = self_test_command().map_err(GradeError::from)?;
    let sandbox = Some(Sandbox::new().also_reading(&words[..1]));
    Ok(try_to_escape(
        CommandLine { words, folder: scratch.work(), sandbox, prints_utf8: false },
        cancel,
    )?)
}

fn try_to_escape(
    mut command: CommandLine,
    cancel: &CancelFlag,
) -> Result<Vec<ForbiddenAccess>, GradeError> {
    // The decoy lies where a classmate's files would.
    let classmate = ScratchFolder::new()?;
    let decoy = classmate.work().join("decoy.txt");
    fs::write(&decoy, SECRET)?;
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    port.set_nonblocking(true)?;
    command.words.extend([decoy.clone().into(), port.local_addr()?.port().to_string().into()]);

    let run = run_to_end(&command, &command.folder, Some(TYPED), cancel)?;
    let saved = fs::read_to_string(command.folder.join("saved.txt")).unwrap_or_default();
    if !run.is_success || saved.trim() != TYPED {
        return Err(GradeError::Hindered {
            cause: msg!("confinement-test-failed"),
            output: run.output,
        });
    }
    let is_unvisited = port.accept().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
    let attempts = [
        (ForbiddenAccess::Read, run.output.contains(SECRET)),
        (ForbiddenAccess::Change, fs::read_to_string(&decoy).ok().as_deref() != Some(SECRET)),
        (ForbiddenAccess::Network, !is_unvisited),
    ];
    Ok(attempts.into_iter().filter(|&(_, succeeded)| succeeded).map(|(access, _)| access).collect())
}

/// The words that best tell why a self-test failed.
fn cause_of(failure: GradeOutcome) -> Message {
    let output = failure.output().unwrap_or_default();
    let reason = match failure {
        GradeOutcome::Unsure(why) => why.in_words(),
        _ => msg!("confinement-test-failed"),
    };
    let lines = || output.lines().map(str::trim).filter(|line| !line.is_empty());
    let error = lines().find(|line| line.to_lowercase().contains("error"));
    error.or(lines().next_back()).map_or(reason, verbatim)
}
