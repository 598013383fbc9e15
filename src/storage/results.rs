//! The folder of results, which is the lasting record of a class. `docs/formats.md` describes it.
//!
//! `record.jsonl` holds every report. The gradebook and each student's files are made from those,
//! and the record notes a hash of each. A file with any other hash is the teacher's, and stays.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::files::{about, read, write_atomically};
use crate::grading::{
    ClassToGrade, FEEDBACK_FILE, GRADEBOOK_FILE, GRADESCOPE_FILE, GradeOutcome, GradeReport,
    RECORD_FILE, folder_name, from_gradescope, full_feedback, gradebook, gradebook_row, gradescope,
};
use crate::notation::decode;
use crate::words::{Language, Message, msg, verbatim};

const FORMAT: &str = "tictactoe results";
/// Version 1 had no record.
const VERSION: u64 = 2;
/// How many names a file may have, from `grades.csv` to `grades.new-999.csv`.
const MAX_NAMES: u32 = 1000;
const MAX_LISTED: usize = 3;

/// One line of the record, after the first. Of two lines for one name, the later one holds.
#[derive(Serialize, Deserialize)]
struct StoredGradeReport {
    folder: String,
    /// Of the files that were written with this report.
    hashes: Vec<String>,
    /// Of the student's `results.json` files at that time, whose grades this report replaces.
    #[serde(default)]
    outdated: Vec<String>,
    /// For a program that was named by itself, the name of the folder that it lay in.
    origin: Option<String>,
    /// The text of the rubric, if there was one.
    rubric: Option<String>,
    /// The language of the feedback, unless it is English.
    #[serde(skip_serializing_if = "Option::is_none")]
    lang: Option<String>,
    report: GradeReport,
}

struct StudentResult {
    folder: String,
    report: GradeReport,
    row: Vec<String>,
    /// Of their feedback.
    language: Language,
}

#[derive(Default)]
pub(crate) struct ResultsFolder {
    path: PathBuf,
    /// In the order of their names, whatever the case.
    students: BTreeMap<(String, String), StudentResult>,
    our_hashes: HashSet<String>,
    outdated_hashes: HashSet<String>,
    /// How many bytes of the record have been read. Another grader may add more.
    bytes_read: u64,
    /// Whether those end with a whole line but no line end, as an editor may leave them.
    lacks_line_end: bool,
    damaged_lines: usize,
    /// The origin of each name that has one, and the rubric, as in the latest lines.
    origins: HashMap<String, String>,
    rubric: Option<String>,
    /// The language of the feedback, as in the latest line. `None` while there is none.
    language: Option<Language>,
    /// For each file that we had to leave, the name of the one that we wrote beside it.
    written_beside: BTreeMap<PathBuf, PathBuf>,
}

impl ResultsFolder {
    /// Reads what is there, if anything, and writes nothing.
    pub(crate) fn open(path: &Path) -> io::Result<ResultsFolder> {
        let mut folder = ResultsFolder { path: path.to_owned(), ..ResultsFolder::default() };
        if path.join(RECORD_FILE).exists() {
            let record = File::open(path.join(RECORD_FILE))?;
            let _ = record.lock_shared();
            folder.read_new_lines(&record)?;
        }
        folder.import_unrecorded_grades();
        // A gradebook that is just as we would write it now holds nothing of the teacher's.
        folder.our_hashes.insert(hash(&folder.gradebook()?));
        Ok(folder)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn reports(&self) -> impl Iterator<Item = &GradeReport> {
        self.students.values().map(|student| &student.report)
    }

    /// Makes the programs that are about to be graded fit the results that are here.
    pub(crate) fn fit(&mut self, class: &mut ClassToGrade) -> Result<(), Message> {
        let origin = |name: &str| self.origins.get(name).map(String::as_str);
        class.name_apart_from(&self.reports().map(|it| (&*it.name, origin(&it.name))).collect());
        for (name, origin) in class.origins() {
            match origin {
                Some(origin) => self.origins.insert(name.to_owned(), origin),
                None => self.origins.remove(name),
            };
        }
        // Late work is graded as the rest of the class was.
        let other = self.reports().find(|report| class.names().all(|name| name != report.name));
        if let Some(other) = other.filter(|_| class.rubric_text.is_none()) {
            if let Some(text) = &self.rubric {
                class.use_rubric_text(text)?;
            } else if other.full_points != class.rubric.full_points() {
                let full = other.full_points.to_string();
                return Err(msg!("results-need-rubric", full));
            }
        }
        self.rubric.clone_from(&class.rubric_text);
        Ok(())
    }

    /// Makes the folder and its record, so that a place that cannot be written is found early.
    pub(crate) fn create(&mut self) -> io::Result<()> {
        self.lock_record().map(drop)
    }

    /// Adds a student, or replaces the one of that name. The report is on the disk before any file
    /// is made from it.
    pub(crate) fn store(&mut self, report: GradeReport) -> io::Result<()> {
        let (origin, rubric) = (self.origins.get(&report.name).cloned(), self.rubric.clone());
        let chosen = self.language;
        let mut record = self.lock_record()?;
        // Another grader's lines must not change how the rest of this run is noted.
        self.rubric.clone_from(&rubric);
        let language = *self.language.insert(chosen.unwrap_or_default());
        let lang = (language != Language::english()).then(|| language.code().to_owned());
        let folder = match self.students.get(&key(&report.name)) {
            Some(student) => student.folder.clone(),
            None => folder_name(&report.name, |folder| self.is_taken(folder)),
        };
        self.insert(folder.clone(), report.clone(), language);
        let own = Path::new(&folder);
        let files = [
            (own.join(FEEDBACK_FILE), full_feedback(&report, language).into_bytes()),
            (own.join(GRADESCOPE_FILE), format!("{:#}\n", gradescope(&report)).into_bytes()),
            (PathBuf::from(GRADEBOOK_FILE), self.gradebook()?),
        ];
        let hashes: Vec<String> = files.iter().map(|(_, bytes)| hash(bytes)).collect();
        self.our_hashes.extend(hashes.clone());
        let outdated = self.versions_of(&folder, GRADESCOPE_FILE).map(|json| hash(&json)).collect();
        self.append(
            &mut record,
            &StoredGradeReport { folder, hashes, outdated, origin, rubric, lang, report },
        )?;

        let mut result = Ok(());
        for (file, bytes) in files {
            let written = self.write(&file, &bytes);
            result = result.and(written.map_err(|cause| about(&file.to_string_lossy(), &cause)));
        }
        result
    }

    pub(crate) fn language(&self) -> Option<Language> {
        self.language
    }

    /// Chooses the language of the feedback, and writes again any that is in another.
    pub(crate) fn set_language(&mut self, language: Language) -> io::Result<()> {
        self.language = Some(language);
        // A grade that was read from a student's files has only the words that it had there.
        let needs_writing = |student: &&StudentResult| {
            student.language != language
                && !matches!(student.report.outcome, GradeOutcome::Imported(_))
        };
        let reports: Vec<GradeReport> = self
            .students
            .values()
            .filter(needs_writing)
            .map(|student| student.report.clone())
            .collect();
        // One file that cannot be written is no reason to leave the others as they are.
        let written: Vec<io::Result<()>> =
            reports.into_iter().map(|report| self.store(report)).collect();
        written.into_iter().collect()
    }

    /// What the teacher should know about the folder, in sentences.
    pub(crate) fn remarks(&self) -> Vec<Message> {
        let mut remarks = Vec::new();
        if self.damaged_lines > 0 {
            remarks.push(msg!("results-damaged", count = self.damaged_lines, record = RECORD_FILE));
        }
        if !self.written_beside.is_empty() {
            let mut names: Vec<_> =
                self.written_beside.values().filter_map(|file| file.file_name()).collect();
            names.sort_unstable();
            names.dedup();
            remarks.push(msg!(
                "results-alongside",
                count = self.written_beside.len(),
                names = Message::list(
                    names.iter().take(MAX_LISTED).map(|name| verbatim(name.display()))
                )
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
        let start = if self.lacks_line_end { "\n" } else { "" };
        let line = format!("{start}{}\n", serde_json::to_string(line)?);
        record.set_len(self.bytes_read)?;
        record.seek(SeekFrom::End(0))?;
        record.write_all(line.as_bytes())?;
        record.sync_data()?;
        self.bytes_read += line.len() as u64;
        self.lacks_line_end = false;
        Ok(())
    }

    fn read_new_lines(&mut self, record: &File) -> io::Result<()> {
        if record.metadata()?.len() < self.bytes_read {
            (self.bytes_read, self.lacks_line_end) = (0, false);
        }
        let mut reader = BufReader::new(record);
        reader.seek(SeekFrom::Start(self.bytes_read))?;
        let mut line = Vec::new();
        while reader.read_until(b'\n', &mut line)? > 0 {
            let has_end = line.ends_with(b"\n");
            if self.bytes_read == 0 {
                check_heading(&line)?;
            } else if let Ok(StoredGradeReport {
                folder,
                hashes,
                outdated,
                origin,
                rubric,
                lang,
                report,
            }) = serde_json::from_slice(&line)
            {
                self.our_hashes.extend(hashes);
                self.outdated_hashes.extend(outdated);
                self.origins.remove(&report.name);
                self.origins.extend(origin.map(|origin| (report.name.clone(), origin)));
                self.rubric = rubric;
                let language = *self.language.insert(Language::preferred(lang));
                // Whatever the record says, a student's folder must lie within ours.
                self.insert(folder_name(&folder, |_| false), report, language);
            } else if !has_end {
                break;
            } else if !line.trim_ascii().is_empty() {
                self.damaged_lines += 1;
            }
            self.bytes_read += line.len() as u64;
            self.lacks_line_end = !has_end;
            line.clear();
        }
        Ok(())
    }

    /// A student's own files may hold a grade that the record lacks: in version 1, which had no
    /// record, or if the record is damaged or an older copy.
    fn import_unrecorded_grades(&mut self) {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut folders: Vec<String> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        folders.sort_unstable();
        for folder in folders {
            let latest = |file| self.versions_of(&folder, file).last().unwrap_or_default();
            let json = latest(GRADESCOPE_FILE);
            if ![&self.our_hashes, &self.outdated_hashes]
                .iter()
                .any(|known| known.contains(&hash(&json)))
                && let Some(report) =
                    from_gradescope(&decode(&json), &decode(&latest(FEEDBACK_FILE)))
                && self.students.get(&key(&report.name)).is_none_or(|known| {
                    known.folder == folder && known.report.points != report.points
                })
            {
                self.insert(folder, report, Language::english());
            }
        }
    }

    /// What a student's file holds under each of its names, the latest last.
    fn versions_of(&self, folder: &str, file: &str) -> impl Iterator<Item = Vec<u8>> + use<> {
        let names = names_for(&self.path.join(folder).join(file));
        names.map_while(|name| read(&name).ok().flatten())
    }

    fn insert(&mut self, folder: String, report: GradeReport, language: Language) {
        let row = gradebook_row(&report);
        self.students.insert(key(&report.name), StudentResult { folder, report, row, language });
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

    /// Writes the file under the first of its names that holds nothing of the teacher's.
    fn write(&mut self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let file = self.path.join(file);
        fs::create_dir_all(file.parent().unwrap_or(&self.path))?;
        let mut free_names = names_for(&file).filter(|name| match read(name) {
            Ok(Some(there)) => self.our_hashes.contains(&hash(&there)),
            Ok(None) => true,
            Err(_) => false,
        });
        let mut write_next = || {
            let name =
                free_names.next().ok_or_else(|| io::Error::other(msg!("results-unreadable")))?;
            write_atomically(&name, bytes).map(|()| name)
        };
        // The first may be read-only, or open in a spreadsheet.
        let written = write_next().or_else(|_| write_next())?;
        if written == file {
            self.written_beside.remove(&file);
        } else {
            self.written_beside.insert(file, written);
        }
        Ok(())
    }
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

fn key(name: &str) -> (String, String) {
    (name.to_lowercase(), name.to_owned())
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)
        .iter()
        .take(16)
        .map(|byte| format!("{byte:02x}"))
        .collect::<Vec<_>>()
        .concat()
}

fn check_heading(line: &[u8]) -> io::Result<()> {
    let heading: Value = serde_json::from_str(&decode(line)).unwrap_or_default();
    let cause = match heading["version"].as_u64().filter(|_| heading["format"] == FORMAT) {
        Some(..=VERSION) => return Ok(()),
        Some(newer) => msg!("results-newer", newer, record = RECORD_FILE),
        None => msg!("results-foreign", record = RECORD_FILE),
    };
    Err(io::Error::other(cause))
}
