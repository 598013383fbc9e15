//! Confinement for `lab/test_check.py`, which calls a function in a student's Python file.

use std::fs;
use std::path::Path;

use super::building::{Confinement, SourceLanguage, Toolchains};
use super::running::{ScratchFolder, run_to_end};
use super::submission::SubmissionSource;
use super::submitted_files::SubmittedFiles;
use crate::engine::CancelFlag;
use crate::words::{Message, msg};

/// Runs `script --here FILE` in the sandbox, on a copy of the student's files. Returns its output.
pub(crate) fn run_lab_test(
    script: &Path,
    file: &Path,
    cancel: &CancelFlag,
) -> Result<String, Message> {
    let ours = SubmissionSource::Alone(script.to_owned());
    let toolchains = Toolchains::for_sources([&ours].into_iter(), Confinement::On, cancel);
    if !toolchains.gaps().is_empty() {
        let gaps = Message::join(toolchains.gaps(), "\n");
        return Err(msg!("cli-not-confined", gaps, danger = msg!("cli-danger")));
    }
    let python = toolchains.tool(SourceLanguage::Python)?;

    let scratch = ScratchFolder::new()?;
    SubmittedFiles::of(&SubmissionSource::Main(file.to_owned()))?.copy_to(&scratch.work())?;
    let copy = scratch.built().join("test_check.py");
    fs::copy(script, &copy)?;
    let mut command = python.command_in(&scratch);
    let name = Path::new(".").join(file.file_name().unwrap_or_default());
    command.words.extend([copy.into(), "--here".into(), name.into()]);
    Ok(run_to_end(&command, &scratch.work(), None, cancel)?.output)
}
