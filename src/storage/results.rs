//! The folder of results, which is the lasting record of a class. `docs/formats.md` describes it.
//!
//! `record.jsonl` holds every report. The gradebook and each student's files are made from those,
//! and the record notes a hash of each. A file with any other hash is the teacher's, and stays.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::atomic::{read, write_atomically};
use super::data_files::{MAX_BYTES, about};
use crate::grading::{
    FEEDBACK_FILE, GRADEBOOK_FILE, GRADESCOPE_FILE, RECORD_FILE, Report, folder_name,
    from_gradescope, full_feedback, gradebook, gradebook_row, gradescope,
};
use crate::notation::{counted, decode, listed};

const FORMAT: &str = "tictactoe results";
/// Version 1 had no record.
const VERSION: u64 = 2;
const MAX_LISTED: usize = 3;

/// One line of the record, after the first. Of two lines for one name, the later one holds.
#[derive(Serialize, Deserialize)]
struct RecordLine {
    folder: String,
    /// Of the files that were written with this report.
    hashes: Vec<String>,
    report: Report,
}

struct Student {
    folder: String,
    report: Report,
    row: Vec<String>,
}

pub(crate) struct ResultsFolder {
    path: PathBuf,
    /// In the order of their names, whatever the case.
    students: BTreeMap<(String, String), Student>,
    our_hashes: HashSet<String>,
    /// How many bytes of the record have been read. Another grader may add more.
    bytes_read: u64,
    damaged_lines: usize,
    /// For each file that we had to leave, the name of the one that we wrote beside it.
    written_beside: BTreeMap<PathBuf, PathBuf>,
}

impl ResultsFolder {
    /// Reads what is there, if anything, and writes nothing.
    pub(crate) fn open(path: &Path) -> io::Result<ResultsFolder> {
        let mut folder = ResultsFolder {
            path: path.to_owned(),
            students: BTreeMap::new(),
            our_hashes: HashSet::new(),
            bytes_read: 0,
            damaged_lines: 0,
            written_beside: BTreeMap::new(),
        };
        if path.join(RECORD_FILE).exists() {
            folder.read_new_lines(&File::open(path.join(RECORD_FILE))?)?;
        }
        folder.import_unrecorded_students();
        // A gradebook that is just as we would write it now holds nothing of the teacher's.
        folder.our_hashes.insert(hash(&folder.gradebook()?));
        Ok(folder)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn reports(&self) -> impl Iterator<Item = &Report> {
        self.students.values().map(|student| &student.report)
    }

    /// Makes the folder and its record, so that a place that cannot be written is found early.
    pub(crate) fn create(&mut self) -> io::Result<()> {
        self.lock_record().map(drop)
    }

    /// Adds a student, or replaces the one of that name. The report is on the disk before any file
    /// is made from it.
    pub(crate) fn store(&mut self, report: Report) -> io::Result<()> {
        let mut record = self.lock_record()?;
        let folder = match self.students.get(&key(&report.name)) {
            Some(student) => student.folder.clone(),
            None => folder_name(&report.name, |folder| self.is_taken(folder)),
        };
        self.insert(folder.clone(), report.clone());
        let own = Path::new(&folder);
        let files = [
            (own.join(FEEDBACK_FILE), full_feedback(&report).into_bytes()),
            (own.join(GRADESCOPE_FILE), format!("{:#}\n", gradescope(&report)).into_bytes()),
            (PathBuf::from(GRADEBOOK_FILE), self.gradebook()?),
        ];
        let hashes: Vec<String> = files.iter().map(|(_, bytes)| hash(bytes)).collect();
        self.our_hashes.extend(hashes.clone());
        self.append(&mut record, &RecordLine { folder, hashes, report })?;

        let mut result = Ok(());
        for (file, bytes) in files {
            let written = self.write(&file, &bytes);
            result = result.and(written.map_err(|cause| about(&file.to_string_lossy(), &cause)));
        }
        result
    }

    /// What the teacher should know about the folder, in sentences.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if self.damaged_lines > 0 {
            remarks.push(format!(
                "{RECORD_FILE} has {}. A student who is missing, or has no details, must be graded again.",
                counted(self.damaged_lines, "damaged line")
            ));
        }
        if !self.written_beside.is_empty() {
            let mut names: Vec<_> =
                self.written_beside.values().filter_map(|file| file.file_name()).collect();
            names.sort_unstable();
            names.dedup();
            remarks.push(format!(
                "You may have changed or opened {} in the results, so nothing there was \
                 overwritten. The latest results are alongside, as {}.",
                counted(self.written_beside.len(), "file"),
                listed(names.iter().take(MAX_LISTED).map(|name| name.display()))
            ));
        }
        remarks
    }

    /// The record, with all its lines read. Nobody else can add to it until it is dropped.
    fn lock_record(&mut self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let path = self.path.join(RECORD_FILE);
        let mut record =
            File::options().create(true).truncate(false).read(true).write(true).open(path)?;
        // Some network drives have no locks.
        let _ = record.lock();
        self.read_new_lines(&record)?;
        if self.bytes_read == 0 {
            self.append(&mut record, &json!({ "format": FORMAT, "version": VERSION }))?;
        }
        Ok(record)
    }

    /// Writes after the last whole line, and so over any that a kill cut off.
    fn append(&mut self, record: &mut File, line: &impl Serialize) -> io::Result<()> {
        let line = serde_json::to_string(line)? + "\n";
        record.set_len(self.bytes_read)?;
        record.seek(SeekFrom::End(0))?;
        record.write_all(line.as_bytes())?;
        record.sync_data()?;
        self.bytes_read += line.len() as u64;
        Ok(())
    }

    fn read_new_lines(&mut self, record: &File) -> io::Result<()> {
        if record.metadata()?.len() < self.bytes_read {
            self.bytes_read = 0;
        }
        let mut reader = BufReader::new(record);
        reader.seek(SeekFrom::Start(self.bytes_read))?;
        let mut line = Vec::new();
        while reader.read_until(b'\n', &mut line)? > 0 {
            let is_whole = line.ends_with(b"\n");
            if self.bytes_read == 0 {
                check_heading(&line)?;
            } else if let Ok(RecordLine { folder, hashes, report }) = serde_json::from_slice(&line)
            {
                self.our_hashes.extend(hashes);
                // Whatever the record says, a student's folder must lie within ours.
                self.insert(folder_name(&folder, |_| false), report);
            } else if is_whole && !line.trim_ascii().is_empty() {
                self.damaged_lines += 1;
            }
            self.bytes_read += if is_whole { line.len() as u64 } else { 0 };
            line.clear();
        }
        Ok(())
    }

    /// Version 1 kept each student's grade only in their own files.
    fn import_unrecorded_students(&mut self) {
        let folders = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut folders: Vec<String> =
            folders.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        folders.retain(|folder| !self.is_taken(folder));
        folders.sort_unstable();
        for folder in folders {
            let text_of = |name| {
                let bytes = read(&self.path.join(&folder).join(name), MAX_BYTES);
                decode(&bytes.ok().flatten().unwrap_or_default())
            };
            if let Some(report) =
                from_gradescope(&text_of(GRADESCOPE_FILE), &text_of(FEEDBACK_FILE))
                && !self.students.contains_key(&key(&report.name))
            {
                self.insert(folder, report);
            }
        }
    }

    fn insert(&mut self, folder: String, report: Report) {
        let row = gradebook_row(&report);
        self.students.insert(key(&report.name), Student { folder, report, row });
    }

    /// Some systems ignore the case of a name.
    fn is_taken(&self, folder: &str) -> bool {
        let others = self.students.values().map(|student| student.folder.as_str());
        let lower_case = folder.to_lowercase();
        self.path.join(folder).is_file()
            || others
                .chain([GRADEBOOK_FILE, RECORD_FILE])
                .any(|other| other.to_lowercase() == lower_case)
    }

    fn gradebook(&self) -> io::Result<Vec<u8>> {
        gradebook(self.students.values().map(|student| &student.row[..]))
    }

    /// Writes `grades.csv`, or if that is the teacher's, `grades.new.csv`, `grades.new-2.csv` and so on.
    fn write(&mut self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let file = self.path.join(file);
        fs::create_dir_all(file.parent().unwrap_or(&self.path))?;
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        let names = (0..1000).map(|number| match number {
            0 => file.clone(),
            1 => file.with_extension(format!("new.{extension}")),
            _ => file.with_extension(format!("new-{number}.{extension}")),
        });
        let is_ours = |name: &PathBuf| {
            read(name, MAX_BYTES).is_ok_and(|there| {
                there.is_none_or(|there| self.our_hashes.contains(&hash(&there)))
            })
        };
        let mut result = Err(io::Error::other("it cannot be read"));
        // The first may be read-only, or open in a spreadsheet.
        for name in names.filter(is_ours).take(2) {
            result = write_atomically(&name, bytes).map(|()| name);
            if result.is_ok() {
                break;
            }
        }
        let written = result?;
        if written != file {
            self.written_beside.insert(file, written);
        }
        Ok(())
    }
}

fn key(name: &str) -> (String, String) {
    (name.to_lowercase(), name.to_owned())
}

fn hash(bytes: &[u8]) -> String {
    let digest: [u8; 32] = Sha256::digest(bytes).into();
    let (halves, _) = digest.as_chunks();
    format!("{:032x}", u128::from_be_bytes(halves[0]))
}

fn check_heading(line: &[u8]) -> io::Result<()> {
    let heading: Value = serde_json::from_str(&decode(line)).unwrap_or_default();
    let cause = match heading["version"].as_u64().filter(|_| heading["format"] == FORMAT) {
        Some(..=VERSION) => return Ok(()),
        Some(newer) => format!("comes from a newer version of the game (format {newer})"),
        None => "does not begin as a record of results does".to_owned(),
    };
    Err(io::Error::other(format!("its {RECORD_FILE} {cause}")))
}
