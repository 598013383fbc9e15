//! A teacher's own command, `grade -- COMMAND`, and what it may read.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::compile::JAVA_FOLDERS;
use super::tools::find_on_path;
use super::work::{MAX_BYTES, MAX_FILES};
use crate::grading::confining::{Sandbox, installation_of};
use crate::grading::running::{CommandLine, Scratch, copy_folder, entries_to_copy, search_path};

/// In bytes: as much as we read of a file that a command names.
const MAX_SCRIPT: u64 = 1 << 20;

pub(crate) struct PreparedCommand {
    pub(crate) line: CommandLine,
    /// The text of the scripts that it names.
    pub(crate) scripts: Vec<String>,
}

/// Unconfined, it runs in the current folder. Confined, it runs in a copy, where it can save
/// files. If a copy would not do, it runs in the folder itself, which it can then only read.
pub(crate) fn prepare_command(
    words: &[OsString],
    is_confined: bool,
    scratch: &Scratch,
) -> io::Result<PreparedCommand> {
    let folder = env::current_dir()?;
    let Ok(program) = which::which_in(&words[0], Some(search_path()), &folder) else {
        return Err(io::Error::other(format!("no program {} was found.", words[0].display())));
    };
    let mut line = CommandLine { words: words.to_vec(), folder, sandbox: None, prints_utf8: false };
    let mut names = names_in(words);
    let scripts: Vec<String> = names.iter().filter_map(|name| text_of(name)).collect();
    if !is_confined {
        return Ok(PreparedCommand { line, scripts });
    }
    names.extend(interpreter_of(&program));

    // Windows marks a folder for good to open it, so there the copy must do for the current one.
    let named = words.iter().map(Path::new).filter(|path| cfg!(unix) || path.is_absolute());
    let mut sandbox = Sandbox::new().also_reading(named).also_reading([scratch.root()]);
    for name in &names {
        let file = Some(line.folder.join(name)).filter(|file| file.is_file());
        let tool = file.iter().cloned().chain(find_on_path(name));
        sandbox = sandbox.also_reading(tool.flat_map(|tool| installation_of(&tool)));
    }
    line.sandbox = Some(sandbox.also_reading(cfg!(unix).then_some(&line.folder)));

    let reaches_up = names.iter().any(|name| name.starts_with(".."));
    if !reaches_up && can_be_copied(&line.folder) {
        copy_folder(&line.folder, &scratch.work())?;
        line.folder = scratch.work();
    }
    if Path::new(&words[0]).file_stem().is_some_and(|tool| tool == "java") {
        line.words.splice(1..1, JAVA_FOLDERS.map(OsString::from));
    }
    Ok(PreparedCommand { line, scripts })
}

/// The words, and their parts, as in `sh -c "ruby game.rb"`, `--file=a.txt` or `-cp a.jar:b.jar`.
fn names_in(words: &[OsString]) -> Vec<PathBuf> {
    let texts = words.iter().filter_map(|word| word.to_str());
    let parts = texts.flat_map(|text| text.split([' ', '=', ':', ';', '"', '\'']));
    let mut names: Vec<PathBuf> = words.iter().map(PathBuf::from).collect();
    names.extend(parts.map(PathBuf::from));
    names.sort();
    names.dedup();
    names
}

/// The program that a script's `#!` line starts. A student wrote that line, so a file that it
/// names counts only if it can be run.
fn interpreter_of(script: &Path) -> Option<PathBuf> {
    let text = text_of(script)?;
    let mut words = text.lines().next()?.strip_prefix("#!")?.split_whitespace();
    find_on_path(Path::new(words.find(|word| !word.ends_with("/env") && !word.starts_with('-'))?))
}

/// `None` if it is no file of text.
fn text_of(file: &Path) -> Option<String> {
    fs::metadata(file).ok().filter(fs::Metadata::is_file)?;
    io::read_to_string(File::open(file).ok()?.take(MAX_SCRIPT)).ok()
}

/// Whether it holds few enough files, and none that we cannot read.
fn can_be_copied(folder: &Path) -> bool {
    let mut bytes = 0;
    entries_to_copy(folder).enumerate().all(|(count, entry)| {
        let Ok(entry) = entry else { return false };
        bytes += entry.metadata().map_or(0, |facts| facts.len());
        let kind = entry.file_type();
        let is_plain = kind.is_dir()
            || kind.is_symlink()
            || (kind.is_file() && File::open(entry.path()).is_ok());
        is_plain && count <= MAX_FILES && bytes <= MAX_BYTES
    })
}
