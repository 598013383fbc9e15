//! `record.jsonl`: every report and every decision of the teacher's, a line each. Lines are only
//! ever added, and several graders may add them at once.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::grading::{GradeReport, RECORD_FILE, TeacherDecision};
use crate::notation::decode;
use crate::words::msg;

const FORMAT: &str = "tictactoe results";
/// Version 1 had no record.
const VERSION: u64 = 2;

/// A line after the first. Of two lines of one kind for one name, the later one holds.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum RecordLine {
    Report {
        folder: String,
        #[serde(flatten)]
        files: StudentFiles,
        /// For a program that was named by itself, the name of the folder that it lay in.
        origin: Option<String>,
        /// The text of the rubric, if there was one.
        rubric: Option<String>,
        report: Box<GradeReport>,
    },
    Decision {
        name: String,
        teacher: TeacherDecision,
        #[serde(flatten)]
        files: StudentFiles,
    },
    /// The hashes of files that are the whole class's, such as `grades.csv`.
    Written { written: Vec<String> },
}

/// What is known of the student's files that were written with a line.
#[derive(Serialize, Deserialize)]
pub(super) struct StudentFiles {
    pub(super) hashes: Vec<String>,
    /// Of the student's `results.json` files at that time, whose grades this line replaces.
    #[serde(default)]
    pub(super) outdated: Vec<String>,
    /// The language of the feedback, unless it is English.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) lang: Option<String>,
}

/// How far a record has been read. Another grader may add more.
#[derive(Default)]
pub(super) struct RecordCursor {
    bytes_read: u64,
    /// Whether those end with a whole line but no line end, as an editor may leave them.
    lacks_line_end: bool,
    pub(super) damaged_lines: usize,
}

impl RecordCursor {
    pub(super) fn read_new_lines(&mut self, record: &File) -> io::Result<Vec<RecordLine>> {
        if record.metadata()?.len() < self.bytes_read {
            (self.bytes_read, self.lacks_line_end) = (0, false);
        }
        let mut reader = BufReader::new(record);
        reader.seek(SeekFrom::Start(self.bytes_read))?;
        let (mut lines, mut line) = (Vec::new(), Vec::new());
        while reader.read_until(b'\n', &mut line)? > 0 {
            let has_end = line.ends_with(b"\n");
            if self.bytes_read == 0 {
                check_heading(&line)?;
            } else if let Ok(whole) = serde_json::from_slice(&line) {
                lines.push(whole);
            } else if !has_end {
                break;
            } else if !line.trim_ascii().is_empty() {
                self.damaged_lines += 1;
            }
            self.bytes_read += line.len() as u64;
            self.lacks_line_end = !has_end;
            line.clear();
        }
        Ok(lines)
    }

    /// Gives an empty record its first line.
    pub(super) fn begin(&mut self, record: &mut File) -> io::Result<()> {
        if self.bytes_read == 0 {
            self.append(record, &json!({ "format": FORMAT, "version": VERSION }))?;
        }
        Ok(())
    }

    /// Writes after the last whole line, and so over any that a kill cut off.
    pub(super) fn append(&mut self, record: &mut File, line: &impl Serialize) -> io::Result<()> {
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
