//! Trying the sandbox with a small program of our own, before any student's runs.
//!
//! The program must read a typed line and save it in its folder. It also tries to read and to
//! change a decoy file outside, and to connect to a port of ours. We look for ourselves at what
//! it did, so a system that we have never tried cannot pass by accident.

use std::net::{Ipv4Addr, TcpListener};
use std::{fs, io};

use super::compile::Dialect;
use super::source_file::{Language, SourceFile};
use super::tools::Tool;
use super::work::Work;
use crate::engine::CancelFlag;
use crate::grading::confining::{Sandbox, self_test_command};
use crate::grading::program::Halt;
use crate::grading::report::Verdict;
use crate::grading::running::{CommandLine, Scratch, run_to_end};

const SECRET: &str = "This line is private.";
const TYPED: &str = "hello";
const FAILED: &str = "Our test program did not work.";

/// What a confined program must not be able to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    Read,
    Change,
    Network,
}

/// What a program in this language could do in the tool's sandbox, or why it could not run there.
pub(super) fn test_language(
    language: Language,
    tool: &Tool,
    cancel: &CancelFlag,
) -> Result<Vec<Access>, Verdict> {
    let c = include_str!("../../../assets/grading/self_test.c");
    let (name, code) = match language {
        Language::Python => ("self_test.py", include_str!("../../../assets/grading/self_test.py")),
        Language::Java => ("SelfTest.java", include_str!("../../../assets/grading/SelfTest.java")),
        Language::C => ("self_test.c", c),
        Language::Cpp => ("self_test.cpp", c),
        Language::JavaScript => {
            ("self_test.cjs", include_str!("../../../assets/grading/self_test.cjs"))
        }
    };
    let scratch = Scratch::new().map_err(Halt::from)?;
    let main = SourceFile::new(scratch.work().join(name), language, code);
    fs::write(&main.path, code).map_err(Halt::from)?;
    let command = Work::default().build(&main, tool, Dialect::AsWritten, &scratch, cancel)?;
    Ok(attempt(command, cancel)?)
}

/// The same for a teacher's own command. The test program is the launcher itself.
pub(super) fn test_command(cancel: &CancelFlag) -> Result<Vec<Access>, Verdict> {
    let scratch = Scratch::new().map_err(Halt::from)?;
    let words = self_test_command().map_err(Halt::from)?;
    let sandbox = Some(Sandbox::new().also_reading(&words[..1]));
    Ok(attempt(CommandLine { words, folder: scratch.work(), sandbox, prints_utf8: false }, cancel)?)
}

fn attempt(mut command: CommandLine, cancel: &CancelFlag) -> Result<Vec<Access>, Halt> {
    // The decoy lies where a classmate's files would.
    let classmate = Scratch::new()?;
    let decoy = classmate.work().join("decoy.txt");
    fs::write(&decoy, SECRET)?;
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    port.set_nonblocking(true)?;
    command.words.extend([decoy.clone().into(), port.local_addr()?.port().to_string().into()]);

    let run = run_to_end(&command, &command.folder, Some(TYPED), cancel)?;
    let saved = fs::read_to_string(command.folder.join("saved.txt")).unwrap_or_default();
    if !run.is_success || saved.trim() != TYPED {
        return Err(Halt::Hindered { cause: FAILED.to_owned(), output: run.output });
    }
    let is_unvisited = port.accept().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
    let attempts = [
        (Access::Read, run.output.contains(SECRET)),
        (Access::Change, fs::read_to_string(&decoy).ok().as_deref() != Some(SECRET)),
        (Access::Network, !is_unvisited),
    ];
    Ok(attempts.into_iter().filter(|&(_, succeeded)| succeeded).map(|(access, _)| access).collect())
}

/// The words that best tell why a self-test failed.
pub(super) fn cause_of(failure: Verdict) -> String {
    let output = failure.output().unwrap_or_default();
    let reason = match failure {
        Verdict::Unsure(why) => why.reason,
        _ => FAILED.to_owned(),
    };
    let lines = || output.lines().map(str::trim).filter(|line| !line.is_empty());
    let error = lines().find(|line| line.to_lowercase().contains("error"));
    error.or(lines().next_back()).map_or(reason, str::to_owned)
}
