//! The folder of results: one table for the gradebook, and a folder for each student.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use super::feedback::{confinement, notes};
use super::json::gradescope;
use super::text::full_feedback;
use crate::grading::findings::{Check, Finding};
use crate::grading::report::Report;
use crate::grading::submission::GRADEBOOK_FILE;

/// Without it, Excel reads UTF-8 as an old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// In bytes. Systems allow 255, and a number may be added.
const LONGEST_FOLDER_NAME: usize = 200;

pub(crate) fn save<'a>(
    reports: impl Iterator<Item = &'a Report> + Clone,
    folder: &Path,
) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join(GRADEBOOK_FILE), gradebook(reports.clone())?)?;
    let mut taken = HashSet::from([GRADEBOOK_FILE.to_owned()]);
    for report in reports {
        let own = folder.join(folder_name(&report.name, &mut taken));
        fs::create_dir_all(&own)?;
        fs::write(own.join("feedback.txt"), full_feedback(report))?;
        fs::write(own.join("results.json"), format!("{:#}\n", gradescope(report)))?;
    }
    Ok(())
}

fn gradebook<'a>(reports: impl Iterator<Item = &'a Report>) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut heading = Vec::from(["name", "status", "points"].map(str::to_owned));
    heading.extend(Check::ALL.map(|check| check.to_string()));
    heading.push("notes".to_owned());
    table.write_record(heading)?;
    for report in reports {
        let points = report.points.map(|points| points.to_string()).unwrap_or_default();
        let mut row = vec![as_text(&report.name), report.status().to_owned(), points];
        row.extend(
            Check::ALL.map(|check| report.finding(check).map_or("", Finding::word).to_owned()),
        );
        row.push(as_text(&format!("{} {}", notes(report).join(" "), confinement(report))));
        table.write_record(row)?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    // Where Excel expects semicolons between cells, one would start a new cell.
    let cell = cell.replace(';', ",");
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

/// A name that every system allows, and that differs from those taken even if case is ignored.
fn folder_name(name: &str, taken: &mut HashSet<String>) -> String {
    let name = &name[..name.floor_char_boundary(LONGEST_FOLDER_NAME)];
    let name = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let name = Some(name.trim_matches(['.', ' '])).filter(|name| !name.is_empty()).unwrap_or("_");
    let mut unique = name.to_owned();
    let mut number = 1;
    while !taken.insert(unique.to_lowercase()) {
        number += 1;
        unique = format!("{name} ({number})");
    }
    unique
}
