//! Boards drawn as grids, or saved from a spreadsheet.
//!
//! Around the marks there may be titles, rulings, a frame, and labels for rows and columns. Some
//! of these look just like marks or blanks (`0 1 2`, `---`), so each is tried both ways.

use super::items::{SEPARATORS, items};
use super::margins::without_margins;
use super::titles::{
    is_wordy, layers_are_out_of_order, may_be_a_row, without_caption, without_comment, words,
};
use super::{Layout, ReadError, Row, spaced};
use crate::notation::listed;

/// Far more than any drawing of one board has. It keeps the tries below quick.
const MAX_LINES: usize = 200;

/// A line of the text, with its number.
pub(super) type Line<'a> = (usize, &'a str);

/// Every plausible way to take the text apart, the plainest first.
pub(super) fn layouts(text: &str) -> Result<Vec<Layout>, ReadError> {
    let lines: Vec<Line> = (1..).zip(text.lines().map(without_comment)).collect();
    let (titles, rest): (Vec<Line>, Vec<Line>) = lines.iter().partition(|(_, line)| is_wordy(line));
    if layers_are_out_of_order(&titles) {
        let why = "the layers are numbered out of order: list them from the lowest number";
        return Err(ReadError::Ambiguous(why.to_owned()));
    }
    let mut layouts = layouts_without(&titles, &rest);
    if titles.iter().any(|(_, line)| may_be_a_row(line)) {
        let is_title = |(_, line): &&Line| is_wordy(line) && !may_be_a_row(line);
        let (titles, rest): (Vec<Line>, Vec<Line>) = lines.iter().partition(is_title);
        layouts.extend(layouts_without(&titles, &rest));
    }
    Ok(layouts)
}

fn layouts_without(titles: &[Line], lines: &[Line]) -> Vec<Layout> {
    let drawn = lines.iter().filter(|(_, line)| !line.trim_matches(' ').is_empty());
    let drawn: Vec<Line> =
        drawn.map(|&(n, line)| (n, without_caption(line))).take(MAX_LINES).collect();

    let mut layouts: Vec<Layout> = Vec::new();
    for lines in ways_to_drop_rulings(&drawn) {
        for lines in ways_to_drop_labels(&lines) {
            layouts.extend(
                ways_to_split(&lines).into_iter().map(|rows| Layout { rows, notes: Vec::new() }),
            );
        }
    }
    layouts.extend(spaced::layouts(lines));
    let skipped: Vec<usize> = titles.iter().map(|(number, _)| *number).take(5).collect();
    for layout in layouts.iter_mut().filter(|_| !skipped.is_empty()) {
        let more = if titles.len() > skipped.len() { " and more" } else { "" };
        layout.notes.push(format!("words on line {}{more} skipped", listed(&skipped)));
    }
    layouts
}

/// `---+---+---` is a ruling, but `---` and `_|_|_` may be empty rows.
fn ways_to_drop_rulings<'a>(lines: &[Line<'a>]) -> Vec<Vec<Line<'a>>> {
    let is_stroke = |c: char| "-_=~+:`".contains(c);
    let may_be_ruling = |line: &str| {
        line.contains(is_stroke) && line.chars().all(|c| is_stroke(c) || "| ".contains(c))
    };
    let may_be_row = |line: &str| {
        !line.contains(['+', '=', ':', '`'])
            && matches!(items(line).iter().filter(|item| item.len() == 1).count(), 3 | 4 | 16)
    };
    let keep = |wanted: &dyn Fn(&str) -> bool| -> Vec<Line<'a>> {
        lines.iter().copied().filter(|(_, line)| wanted(line)).collect()
    };
    // A tall grid has several lines between two rulings, all but one of them empty.
    let is_filled = |line: &&Line| !line.1.trim_matches(['|', ' ']).is_empty();
    let bands = lines.split(|(_, line)| may_be_ruling(line));
    let one_a_band = bands.flat_map(|band| match band.iter().filter(is_filled).count() {
        0 => band.iter().take(1).collect::<Vec<_>>(),
        _ => band.iter().filter(is_filled).collect(),
    });
    let mut ways = vec![
        keep(&|line| !may_be_ruling(line) || may_be_row(line)),
        keep(&|line| !may_be_ruling(line)),
    ];
    if lines.iter().any(|(_, line)| may_be_ruling(line)) {
        ways.push(one_a_band.copied().collect());
    }
    if lines.len() == 1 {
        ways.push(lines.to_vec());
    }
    ways.dedup();
    ways
}

fn ways_to_drop_labels<'a>(lines: &[Line<'a>]) -> Vec<Vec<Line<'a>>> {
    let is_heading = |line: &str| are_labels(&words(line).collect::<Vec<_>>());
    let mut ways = vec![lines.to_vec()];
    match lines {
        // Each of four stacked layers has its own heading.
        _ if lines.len() == 20 => {
            ways.push(lines.iter().copied().filter(|l| !is_heading(l.1)).collect());
        }
        [first, rest @ ..] if is_heading(first.1) => ways.push(rest.to_vec()),
        [rest @ .., last] if is_heading(last.1) => ways.push(rest.to_vec()),
        _ => {}
    }
    for way in ways.clone() {
        let (labels, rests): (Vec<&str>, Vec<Line>) = way
            .iter()
            .map(|&(number, line)| {
                let line = line.trim_start_matches([' ', '|']);
                let end = line.find(|c: char| !c.is_alphanumeric()).unwrap_or(line.len());
                (
                    &line[..end],
                    (number, line[end..].strip_prefix([':', ')']).unwrap_or(&line[end..])),
                )
            })
            .unzip();
        if are_labels(&labels) {
            let after_bar = |&(number, rest): &Line<'a>| {
                Some((number, rest.trim_start_matches(' ').strip_prefix(SEPARATORS)?))
            };
            ways.extend(rests.iter().map(after_bar).collect::<Option<Vec<_>>>());
            ways.push(rests);
        }
    }
    ways
}

/// Whether these count up or down, once or over and over: `0 1 2`, `A B C`, `3 2 1`.
fn are_labels(labels: &[&str]) -> bool {
    let side = if labels.len() == 3 { 3 } else { 4 };
    let text = labels.concat().to_lowercase();
    let counts = |order: &&str| text == order[..side].repeat(labels.len() / side);
    let counts_down = |order: &&str| text.chars().rev().eq(order[..side].chars());
    let orders = ["0123", "1234", "abcd"];
    labels.len() >= side && (orders.iter().any(counts) || orders.iter().any(counts_down))
}

fn ways_to_split(lines: &[Line]) -> Vec<Vec<Row>> {
    let row = |line: usize, text: &str| Row {
        line,
        items: items(text),
        grouped: text.trim().contains([' ', '|', '\t']) && !text.contains('/') && is_in_fours(text),
    };
    let rows: Vec<Row> = match lines {
        // On one line, rows may be parted by slashes, bars or spaces.
        [(number, text)] => {
            let parts = |mark| {
                text.trim_matches(' ')
                    .split(mark)
                    .map(|part| row(*number, part))
                    .collect::<Vec<_>>()
            };
            let parted = ['/', '|', ';', ',', ' '].map(parts);
            let is_board = |rows: &Vec<Row>| {
                matches!(rows.len(), 3 | 4 | 16) && rows.iter().all(|row| row.items.len() > 1)
            };
            parted.into_iter().find(is_board).unwrap_or_else(|| vec![row(*number, text)])
        }
        _ => lines.iter().map(|&(number, text)| row(number, text)).collect(),
    };
    let trimmed = without_margins(&rows);
    let mut ways = vec![rows, trimmed];
    ways.dedup();
    ways
}

/// Whether a line of 16 items has a wider gap, or a bar, after every fourth.
fn is_in_fours(text: &str) -> bool {
    let in_fours = |gap: &str| {
        let groups = text.split(gap).filter(|group| !group.trim().is_empty());
        groups.map(|group| items(group).len()).eq([4; 4])
    };
    ["|", "\t", "  ", " "].into_iter().any(in_fours)
}
