//! Boards drawn as grids, or saved from a spreadsheet.

use regex::regex;

use super::items::items;
use super::margins::without_margins;
use super::shape::{Layout, Line, Row};
use super::spaced;
use super::titles::{
    has_a_stray_mark, is_wordy, may_be_a_row, names_four_layers, split_caption, starts_as_a_row,
    without_comment,
};
use super::trimmings::{ways_to_drop_frame, ways_to_drop_labels, ways_to_drop_rulings};
use crate::notation::words::listed;

/// Every plausible way to take the text apart, the plainest first.
pub(super) fn layouts(lines: &[Line]) -> Vec<Layout> {
    let mut lines: Vec<Line> =
        lines.iter().map(|&(number, line)| (number, without_comment(line))).collect();
    let is_skipped = |line: &str| is_wordy(line) && !starts_as_a_row(line);
    // If `---` stands beside a row that could not be read, it is a ruling and no empty row.
    let is_dashes = |(_, line): &Line| regex!("^ *-[- ]*$").is_match(line);
    let is_unread = |(_, line): &Line| is_skipped(line) && has_a_stray_mark(line);
    if lines.windows(2).any(|two| two.iter().any(is_unread) && two.iter().any(is_dashes)) {
        lines.retain(|line| !is_dashes(line));
    }
    let (titles, mut rest): (Vec<Line>, Vec<Line>) =
        lines.iter().partition(|(_, line)| is_skipped(line));
    // Beside such a row, marks with wide gaps are another row, and not nine squares.
    if titles.iter().any(is_unread) {
        rest.retain(|(_, line)| {
            !regex!(r#"^ *["']?([XOxo ]{9}|\S   \S   \S)["']?$"#).is_match(line)
        });
    }
    let mut layouts = layouts_without(&titles, &rest);
    if titles.iter().any(|(_, line)| may_be_a_row(line)) {
        let is_title = |(_, line): &&Line| is_skipped(line) && !may_be_a_row(line);
        let (titles, rest): (Vec<Line>, Vec<Line>) = lines.iter().partition(is_title);
        layouts.extend(layouts_without(&titles, &rest));
    }
    layouts
}

fn layouts_without(titles: &[Line], lines: &[Line]) -> Vec<Layout> {
    let drawn = lines.iter().filter(|(_, line)| !line.trim_matches(' ').is_empty());
    let drawn: Vec<Line> = drawn.map(|&(number, line)| (number, split_caption(line).1)).collect();
    let mut arrangements = vec![labelled_arrangement(titles, lines)];
    // `0:` may number a row of all four layers, or one whole layer.
    let is_numbered = |(_, line): &Line| line.trim_start().get(1..2) == Some(":");
    if arrangements == [None] && drawn.iter().filter(|line| is_numbered(line)).count() == 4 {
        arrangements.push(Some(false));
    }

    let mut layouts = Vec::new();
    for unruled in ways_to_drop_rulings(&drawn) {
        for unlabelled in ways_to_drop_labels(&unruled) {
            for way in ways_to_drop_frame(&unlabelled) {
                layouts.extend(arrangements.iter().flat_map(|&it| ways_to_split(&way, it)));
            }
            layouts.extend(spaced::in_a_frame(&unlabelled));
        }
        layouts.extend(spaced::under_a_heading(&unruled));
    }
    layouts.extend(spaced::layouts(lines));
    let skipped = listed(titles.iter().map(|(number, _)| number).take(5));
    let more = if titles.len() > 5 { " and more" } else { "" };
    for layout in layouts.iter_mut().filter(|_| !titles.is_empty()) {
        layout.notes.push(format!("words on line {skipped}{more} skipped"));
    }
    layouts
}

/// Whether the labels say that the layers stand side by side, or that each has a line.
fn labelled_arrangement(titles: &[Line], lines: &[Line]) -> Option<bool> {
    let names_a_layer = regex!("(?i)layer|level|plane|floor");
    if lines.iter().any(|(_, line)| names_a_layer.is_match(split_caption(line).0)) {
        return Some(false);
    }
    titles.iter().any(|(_, title)| names_four_layers(title)).then_some(true)
}

fn ways_to_split(lines: &[Line], side_by_side: Option<bool>) -> Vec<Layout> {
    let row = |line: usize, text: &str| Row {
        line,
        items: items(text),
        side_by_side: side_by_side.unwrap_or_else(|| is_in_fours(text)),
    };
    let rows: Vec<Row> = match lines {
        // On one line, rows may be parted by slashes, bars, commas or spaces.
        &[(number, text)] => {
            let parts =
                |mark| text.trim_matches(' ').split(mark).map(|part| row(number, part)).collect();
            let is_board = |rows: &Vec<Row>| {
                matches!(rows.len(), 3 | 4 | 16) && rows.iter().all(|row| row.items.len() > 1)
            };
            let mut parted = ['/', '|', ';', ',', ' '].into_iter().map(parts);
            parted.find(is_board).unwrap_or_else(|| vec![row(number, text)])
        }
        _ => lines.iter().map(|&(number, text)| row(number, text)).collect(),
    };
    let is_spreadsheet = lines.iter().all(|(_, text)| !text.contains('|'));
    let trimmed = Some(without_margins(&rows)).filter(|trimmed| is_spreadsheet && *trimmed != rows);
    let note = "empty rows or columns beside the board skipped".to_owned();
    let trimmed = trimmed.map(|rows| Layout { rows, notes: vec![note] });
    [Layout { rows, notes: Vec::new() }].into_iter().chain(trimmed).collect()
}

/// Whether a line of 16 items has a gap or a bar after every fourth.
fn is_in_fours(text: &str) -> bool {
    let in_fours = |gap: &str| {
        let groups = text.split(gap).filter(|group| !group.trim().is_empty());
        groups.map(|group| items(group).len()).eq([4; 4])
    };
    !text.contains('/') && ["|", "\t", "  ", " "].into_iter().any(in_fours)
}
