//! A CSV file in which single cells can be changed, while every other byte stays as it was.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::notation::encoding_of;
use crate::words::{Message, msg};

const MAX_BYTES: u64 = 16 << 20;
/// A spreadsheet program saves with whichever its country uses.
const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// How the files of Excel and `LibreOffice` begin, in their own formats.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

pub(super) struct Spreadsheet {
    text: String,
    encoding: &'static Encoding,
    pub(super) separator: char,
    /// The first row holds the headings. Any title above them is left out.
    rows: Vec<Vec<SheetCell>>,
}

struct SheetCell {
    value: String,
    /// Where it stands in the text, with its quotes.
    place: Range<usize>,
}

impl Spreadsheet {
    pub(super) fn read(path: &Path) -> Result<Spreadsheet, Message> {
        if !fs::metadata(path)?.is_file() {
            return Err(msg!("copy-not-plain"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        if WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)) {
            return Err(msg!("gradebook-workbook"));
        }
        if bytes.len() as u64 > MAX_BYTES {
            return Err(msg!("store-over-limit", limit = MAX_BYTES >> 20));
        }
        let encoding = encoding_of(&bytes);
        let text = encoding.decode_without_bom_handling(&bytes).0.into_owned();
        if encoded(&text, encoding) != bytes {
            return Err(msg!("gradebook-not-text"));
        }
        let tables = SEPARATORS.map(|separator| (separator, rows_of(&text, separator)));
        // With the right separator, most rows are as long as the headings.
        let cells_in_full_rows = |rows: &[Vec<SheetCell>]| {
            rows.iter().map(Vec::len).filter(|&cells| cells == rows[0].len()).sum::<usize>()
        };
        let best = tables.into_iter().max_by_key(|(_, rows)| cells_in_full_rows(rows));
        let best = best.filter(|(_, rows)| !rows.is_empty());
        let (separator, rows) = best.ok_or_else(|| msg!("gradebook-not-text"))?;
        Ok(Spreadsheet { text, encoding, separator, rows })
    }

    pub(super) fn columns(&self) -> Range<usize> {
        0..self.rows[0].len()
    }

    /// Those below the headings.
    pub(super) fn rows(&self) -> Range<usize> {
        1..self.rows.len()
    }

    pub(super) fn heading(&self, column: usize) -> &str {
        self.cell(0, column)
    }

    /// A row that ends early has empty cells from there on.
    pub(super) fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.value.trim())
    }

    /// The file, with new values at these rows and columns.
    pub(super) fn with_changes(&self, changes: &BTreeMap<(usize, usize), String>) -> Vec<u8> {
        let mut text = String::new();
        let mut copied = 0;
        let mut previous = None;
        for (&(row, column), value) in changes {
            let cells = &self.rows[row];
            let end = cells[cells.len() - 1].place.end;
            let place = cells.get(column).map_or(end..end, |cell| cell.place.clone());
            text += &self.text[copied..place.start];
            // A short row is made long enough.
            let last_column = previous.filter(|&(its_row, _)| its_row == row).map_or(0, |it| it.1);
            let missing = column.saturating_sub(last_column.max(cells.len() - 1));
            text.extend(std::iter::repeat_n(self.separator, missing));
            let needs_quotes = value.contains([self.separator, '"', '\r', '\n']);
            if needs_quotes || self.text[place.clone()].starts_with('"') {
                text.extend(["\"", &value.replace('"', "\"\""), "\""]);
            } else {
                text += value;
            }
            (copied, previous) = (place.end, Some((row, column)));
        }
        encoded(&(text + &self.text[copied..]), self.encoding)
    }
}

/// A letter that an old encoding lacks is written as HTML writes it.
fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    // The crate follows the web, which never writes UTF-16.
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

/// The rows from the first that has two cells with something in them.
fn rows_of(text: &str, separator: char) -> Vec<Vec<SheetCell>> {
    let mut reader = ReaderBuilder::new().delimiter(separator as u8).build();
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    let mut value = vec![0; text.len() + 1];
    let (mut start, mut read, mut written) = (0, 0, 0);
    loop {
        let (result, more_read, more_written) =
            reader.read_field(&text.as_bytes()[read..], &mut value[written..]);
        (read, written) = (read + more_read, written + more_written);
        match result {
            ReadFieldResult::Field { record_end } => {
                // What was read has the separator or the line ends round it.
                let after_line_end = text[start..read].trim_start_matches(['\r', '\n']);
                let raw = if record_end {
                    after_line_end.trim_end_matches(['\r', '\n'])
                } else {
                    after_line_end.strip_suffix(separator).unwrap_or(after_line_end)
                };
                let first = if raw.is_empty() && !row.is_empty() {
                    start
                } else {
                    read - after_line_end.len()
                };
                let value = String::from_utf8_lossy(&value[..written]).into_owned();
                row.push(SheetCell { value, place: first..first + raw.len() });
                (start, written) = (read, 0);
                if record_end {
                    rows.push(std::mem::take(&mut row));
                }
            }
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::OutputFull | ReadFieldResult::End => break,
        }
    }
    let is_title =
        |row: &Vec<SheetCell>| row.iter().filter(|it| !it.value.trim().is_empty()).count() < 2;
    rows.into_iter().skip_while(is_title).collect()
}
