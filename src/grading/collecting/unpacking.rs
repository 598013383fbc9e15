//! Unpacking zips within limits, and giving each student a folder with their files in it.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::engine::CancelFlag;
use crate::grading::building::SourceFile;
use crate::grading::lexicon::{name_of, portable_name};
use crate::grading::running::ScratchFolder;
use crate::grading::submission::{SubmissionSource, is_left_by_a_tool};
use crate::grading::submitted_files::{MAX_BYTES, MAX_FILES, SubmittedFile, SubmittedFiles};
use crate::words::{Message, msg};

/// For a class's zip, and again for all of its students' zips together.
pub(super) const MAX_CLASS_FILES: usize = 20_000;
const MAX_CLASS_BYTES: u64 = 1 << 30;
/// The most folders that a file may lie in.
const MAX_DEPTH: usize = 32;
/// A student's zip may hold a zip, and that no other.
const MAX_NESTING: usize = 2;

pub(crate) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// How much may still be unpacked.
struct UnpackingQuota {
    files: usize,
    bytes: u64,
    refusal: Message,
}

impl UnpackingQuota {
    fn for_a_class() -> UnpackingQuota {
        let refusal = msg!("archive-too-large");
        UnpackingQuota { files: MAX_CLASS_FILES, bytes: MAX_CLASS_BYTES, refusal }
    }

    fn for_a_student() -> UnpackingQuota {
        UnpackingQuota { files: MAX_FILES, bytes: MAX_BYTES, refusal: msg!("copy-too-large") }
    }

    fn take(&mut self, entries: &[ArchiveEntry]) -> io::Result<()> {
        let bytes = entries.iter().fold(0, |sum, entry| entry.size.saturating_add(sum));
        let left = self.files.checked_sub(entries.len()).zip(self.bytes.checked_sub(bytes));
        (self.files, self.bytes) = left.ok_or_else(|| io::Error::other(self.refusal.clone()))?;
        Ok(())
    }
}

struct ArchiveEntry {
    index: usize,
    name: PathBuf,
    size: u64,
    time: Option<DateTime>,
}

/// A scratch folder for one class. Dropping it removes all that was unpacked.
pub(crate) struct UnpackingArea {
    /// It is made when it is first needed.
    scratch: Option<ScratchFolder>,
    folders_made: usize,
    for_all_students: UnpackingQuota,
    cancel: CancelFlag,
}

impl UnpackingArea {
    pub(crate) fn new(cancel: &CancelFlag) -> UnpackingArea {
        let for_all_students = UnpackingQuota::for_a_class();
        UnpackingArea { scratch: None, folders_made: 0, for_all_students, cancel: cancel.clone() }
    }

    /// Returns a folder with what the class's zip holds, and the time of its newest file.
    pub(super) fn unpack_class(
        &mut self,
        archive: &Path,
    ) -> io::Result<(PathBuf, Option<DateTime>)> {
        let (mut zip, entries) = list_archive(archive)?;
        UnpackingQuota::for_a_class().take(&entries)?;
        let time = entries.iter().filter_map(|entry| entry.time).max();
        Ok((self.unpack(&mut zip, entries)?.0, time))
    }

    /// A folder with one student's files under their own names, and their zips unpacked. What goes
    /// wrong here is that student's alone, so it is no error.
    pub(super) fn gather(&mut self, files: Vec<SubmittedFile>) -> SubmissionSource {
        let gather = || -> io::Result<SubmissionSource> {
            let files =
                self.open_archives(files, MAX_NESTING, &mut UnpackingQuota::for_a_student())?;
            let submitted = SubmittedFiles { files, ..SubmittedFiles::default() };
            submitted.check_size()?;
            let folder = self.new_folder()?;
            submitted.copy_to(&folder).map(|()| SubmissionSource::Folder(folder))
        };
        gather().unwrap_or_else(|cause| SubmissionSource::Unreadable(cause.into()))
    }

    /// The same files, with what each zip holds in its place.
    fn open_archives(
        &mut self,
        files: Vec<SubmittedFile>,
        nesting: usize,
        quota: &mut UnpackingQuota,
    ) -> io::Result<Vec<SubmittedFile>> {
        if !is_packed(&files) {
            return Ok(files);
        }
        let nesting =
            nesting.checked_sub(1).ok_or_else(|| io::Error::other(msg!("archive-nested")))?;
        let (archives, mut opened): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| is_archive(&file.name));
        let is_alone = archives.len() == 1 && opened.is_empty();
        for archive in archives {
            let (mut zip, entries) = list_archive(&archive.path)?;
            quota.take(&entries)?;
            self.for_all_students.take(&entries)?;
            let (_, inside) = self.unpack(&mut zip, entries)?;
            let folder = if is_alone { PathBuf::new() } else { archive.name.with_extension("") };
            for file in self.open_archives(inside, nesting, quota)? {
                opened.push(SubmittedFile { name: folder.join(&file.name), ..file });
            }
        }
        Ok(opened)
    }

    /// Returns the new folder, and the files in it.
    fn unpack(
        &mut self,
        zip: &mut ZipArchive<BufReader<File>>,
        entries: Vec<ArchiveEntry>,
    ) -> io::Result<(PathBuf, Vec<SubmittedFile>)> {
        let folder = self.new_folder()?;
        let mut files = Vec::new();
        for ArchiveEntry { index, name, .. } in entries {
            self.check_cancelled()?;
            let file = SubmittedFile { path: folder.join(&name), name };
            // The limits were tested on the size that the zip states. The crate reads no further.
            let mut contents = zip.by_index(index).map_err(unreadable)?;
            io::copy(&mut contents, &mut File::create(file.place_in(&folder)?)?)
                .map_err(|cause| unreadable(cause.into()))?;
            files.push(file);
        }
        Ok((folder, files))
    }

    fn new_folder(&mut self) -> io::Result<PathBuf> {
        self.check_cancelled()?;
        let scratch = match self.scratch.take() {
            Some(scratch) => scratch,
            None => ScratchFolder::new()?,
        };
        self.folders_made += 1;
        let folder = self.scratch.insert(scratch).work().join(self.folders_made.to_string());
        fs::create_dir(&folder).map(|()| folder)
    }

    /// It is an error once the user has asked to stop.
    pub(crate) fn check_cancelled(&self) -> io::Result<()> {
        if self.cancel.is_requested() {
            return Err(io::Error::other(msg!("class-stopped")));
        }
        Ok(())
    }
}

/// Whether the student's game may be in a zip. One that lies beside their game is likely an old copy.
pub(super) fn is_packed(files: &[SubmittedFile]) -> bool {
    let sources = || SourceFile::read_all(files.iter().map(|file| &file.path));
    files.iter().any(|file| is_archive(&file.name))
        && !sources().iter().any(SourceFile::shows_a_game)
}

/// The zip, and the files in it that are worth unpacking. Links are never unpacked.
fn list_archive(path: &Path) -> io::Result<(ZipArchive<BufReader<File>>, Vec<ArchiveEntry>)> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(msg!("copy-not-plain")));
    }
    let zip = ZipArchive::new(BufReader::new(File::open(path)?)).map_err(unreadable)?;
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(unreadable)?;
        let full_name = entry.name().map_err(unreadable)?;
        // Windows PowerShell writes its own separator into zips.
        let mut parts: Vec<&str> = full_name.split(['/', '\\']).collect();
        parts.retain(|part| !["", "."].contains(part));
        if parts.contains(&"..") {
            let name = name_of(Path::new(parts[parts.len() - 1]));
            return Err(io::Error::other(msg!("archive-escapes", name)));
        }
        if parts.len() > MAX_DEPTH + 1 {
            return Err(io::Error::other(msg!("archive-too-deep", folders = MAX_DEPTH)));
        }
        if entry.is_file() && !parts.is_empty() && !parts.iter().any(|part| is_left_by_a_tool(part))
        {
            let name = parts.into_iter().map(portable_name).collect();
            // A tool that keeps no times writes the default one.
            let time = entry.last_modified().filter(|&time| time != zip::DateTime::default());
            let time = time.and_then(|time| time.try_into().ok());
            entries.push(ArchiveEntry { index, name, size: entry.size(), time });
        }
    }
    Ok((zip, entries))
}

fn unreadable(error: ZipError) -> io::Error {
    match error {
        // The disk's own errors, such as that it is full, have a number.
        ZipError::Io(cause) if cause.raw_os_error().is_some() => cause,
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
            io::Error::other(msg!("archive-password"))
        }
        _ => io::Error::other(msg!("archive-damaged")),
    }
}
