//! Telling one student's project folder from the folder of a class.

use std::path::Path;

use regex::regex;

use super::building::{Language, SourceFile};
use super::lexicon::Pattern;
use super::submission::Submission;
use super::words::name_of;
use crate::notation::read_file;

/// A beginner's project has fewer files and folders at its top than this.
const MAX_ENTRIES: usize = 24;

/// Whether all that a folder holds is one program, its parts, and the usual files of a project.
pub(super) fn is_one_project(entries: &[Submission]) -> bool {
    if entries.len() > MAX_ENTRIES {
        return false;
    }
    let paths: Vec<&Path> = entries.iter().filter_map(Submission::path).collect();
    let sources: Vec<SourceFile> = paths.iter().filter_map(|&path| read_source(path)).collect();
    let is_usual = |path: &Path| Pattern::ProjectFile.is_in(&name_of(path));
    let is_used = |path: &Path| sources.iter().any(|user| uses(user, path, &sources));
    let others: Vec<&&Path> =
        paths.iter().filter(|path| !is_usual(path) && !is_used(path)).collect();
    match others[..] {
        [] => true,
        // A folder beside a README may be the first student to have handed in.
        [only] => paths.len() > 1 && !only.is_dir(),
        _ => false,
    }
}

fn read_source(path: &Path) -> Option<SourceFile> {
    let language = Language::of(path).filter(|_| path.is_file())?;
    Some(SourceFile::new(path.to_owned(), language, &read_file(path).ok()?))
}

/// Whether `part` belongs to the program of `user`. Students may well be called 1.py and board.py,
/// so it is not enough that the code has that word in it.
fn uses(user: &SourceFile, part: &Path, sources: &[SourceFile]) -> bool {
    let name = name_of(part);
    let source = sources.iter().find(|source| source.name == name);
    let imports = regex!(r"(?m)^\s*(?:import|from|#\s*include)\b.*|\brequire\(.*");
    let is_imported = imports
        .find_iter(&user.code)
        .any(|line| SourceFile::new(part.to_owned(), user.language, line.as_str()).mentions(part));
    match source {
        _ if user.name == name => false,
        Some(helper) if !helper.has_main() => {
            helper.language == user.language && user.mentions(part)
        }
        Some(_) => is_imported,
        None => is_imported || (part.is_file() && user.code.contains(&name)),
    }
}
