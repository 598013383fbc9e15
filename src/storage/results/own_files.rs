//! Writing into a folder of results without ever replacing what the teacher wrote there.
//!
//! The record notes a hash of each file that we write. A file with any other hash is the teacher's.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::grading::hash;
use crate::storage::files::{read, write_atomically};
use crate::words::{Message, msg, verbatim};

/// How many names a file may have, from `grades.csv` to `grades.new-999.csv`.
const MAX_NAMES: u32 = 1000;
const MAX_LISTED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileScope {
    Student,
    Class,
}

#[derive(Default)]
pub(super) struct OwnFiles {
    pub(super) hashes: HashSet<String>,
    /// Of the files for the whole class. They are kept apart, since such a file may be a copy of
    /// feedback that the teacher edited, and the original must stay theirs.
    pub(super) class_hashes: HashSet<String>,
    /// For each file that we had to leave, the name of the one that we wrote beside it.
    written_beside: BTreeMap<PathBuf, PathBuf>,
}

impl OwnFiles {
    pub(super) fn is_ours(&self, contents: &[u8]) -> bool {
        self.hashes.contains(&hash(contents))
    }

    /// Writes the file under the first of its names that holds nothing of the teacher's, and
    /// returns that name.
    pub(super) fn write(
        &mut self,
        file: &Path,
        bytes: &[u8],
        scope: FileScope,
    ) -> io::Result<PathBuf> {
        let may_replace = |there: &[u8]| {
            self.is_ours(there)
                || (scope == FileScope::Class && self.class_hashes.contains(&hash(there)))
        };
        fs::create_dir_all(file.parent().unwrap_or(file))?;
        let mut free_names = names_for(file).filter_map(|name| match read(&name) {
            Ok(Some(there)) if !may_replace(&there) => None,
            Ok(there) => Some((name, there)),
            Err(_) => None,
        });
        let mut write_next = || match free_names.next() {
            Some((name, Some(there))) if there == bytes => Ok(name),
            Some((name, _)) => write_atomically(&name, bytes).map(|()| name),
            None => Err(io::Error::other(msg!("results-unreadable"))),
        };
        // The first may be read-only, or open in a spreadsheet.
        let written = write_next().or_else(|_| write_next())?;
        if written == file {
            self.written_beside.remove(file);
        } else {
            self.written_beside.insert(file.to_owned(), written.clone());
        }
        Ok(written)
    }

    /// Tells of the files that were written beside the teacher's, if there are any.
    pub(super) fn remark(&self) -> Option<Message> {
        let mut names: Vec<_> =
            self.written_beside.values().filter_map(|file| file.file_name()).collect();
        names.sort_unstable();
        names.dedup();
        let names = Message::list(names.iter().take(MAX_LISTED).map(|it| verbatim(it.display())));
        let count = self.written_beside.len();
        (count > 0).then(|| msg!("results-alongside", count, names))
    }
}

/// What a file holds under each of its names, the latest last.
pub(super) fn versions_of(file: &Path) -> impl Iterator<Item = Vec<u8>> + use<> {
    names_for(file).map_while(|name| read(&name).ok().flatten())
}

/// `grades.csv`, `grades.new.csv`, `grades.new-2.csv` and so on.
fn names_for(file: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let file = file.to_owned();
    let extension = file.extension().unwrap_or_default().to_string_lossy().into_owned();
    (0..MAX_NAMES).map(move |number| match number {
        0 => file.clone(),
        1 => file.with_extension(format!("new.{extension}")),
        _ => file.with_extension(format!("new-{number}.{extension}")),
    })
}
