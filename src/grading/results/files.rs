//! The gradebook's table, and the names of the students' folders beside it.

use std::io;

use super::feedback::{confinement, notes};
use crate::grading::findings::Check;
use crate::grading::report::Report;

/// Without it, Excel reads UTF-8 as an old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// In bytes. Systems allow 255.
const MAX_FOLDER_NAME: usize = 200;

pub(crate) fn gradebook<'a>(rows: impl Iterator<Item = &'a [String]>) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut heading = Vec::from(["name", "status", "points"].map(str::to_owned));
    heading.extend(Check::ALL.map(|check| check.to_string()));
    heading.push("notes".to_owned());
    table.write_record(heading)?;
    for row in rows {
        table.write_record(row)?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

pub(crate) fn gradebook_row(report: &Report) -> Vec<String> {
    let points = report.points.map(|points| points.to_string()).unwrap_or_default();
    let mut row = vec![as_text(&report.name), report.status().to_owned(), points];
    row.extend(Check::ALL.map(|check| report.word_for(check).unwrap_or_default().to_owned()));
    row.push(as_text(format!("{} {}", notes(report).join(" "), confinement(report)).trim_end()));
    row
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    // Where Excel expects semicolons between cells, one would start a new cell.
    let cell = cell.replace(';', ",");
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

/// A name that every system allows, and that is not taken.
pub(crate) fn folder_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let name = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let numbered = |ending: String| {
        let start = &name[..name.floor_char_boundary(MAX_FOLDER_NAME - ending.len())];
        let start = Some(start.trim_matches(['.', ' '])).filter(|start| !start.is_empty());
        format!("{}{ending}", start.unwrap_or("_"))
    };
    let endings =
        std::iter::once(String::new()).chain((2..u32::MAX).map(|number| format!(" ({number})")));
    endings.map(numbered).find(|folder| !is_taken(folder)).unwrap_or_default()
}
