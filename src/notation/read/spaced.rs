//! 3x3 boards whose empty squares are just spaces, so that only its column places a mark.

use super::Line;
use super::items::inside_frame;
use super::symbols::is_mark;
use super::titles::words;
use super::trimmings::are_labels;
use super::{Layout, Row};

/// The most columns of text from one square to the next.
const WIDEST_PITCH: usize = 8;

/// The readings with the marks side by side (`XO `) and with a space between them (`X O  `).
pub(super) fn layouts(lines: &[Line]) -> Vec<Layout> {
    let first = lines.iter().position(|(_, text)| !text.is_empty()).unwrap_or(0);
    let last = lines.iter().rposition(|(_, text)| !text.is_empty()).unwrap_or(0);
    let lines = lines.get(first..=last).unwrap_or_default().iter();
    let lines: Vec<Line> =
        lines.map(|&(number, text)| (number, text.trim_matches(['"', '\'']))).collect();
    let letters = || lines.iter().flat_map(|(_, text)| text.chars());
    if !letters().any(|c| c == ' ') || !letters().all(|c| c == ' ' || is_mark(&c.to_string())) {
        return Vec::new();
    }
    let width = match lines.len() {
        1 => 9,
        3 => 3,
        _ => return Vec::new(),
    };
    let lengths = || lines.iter().map(|(_, text)| text.chars().count());
    // An editor may have cut the spaces from the ends of rows, but not if one still has some.
    let may_be_cut = width == 3 && !lines.iter().any(|(_, text)| text.ends_with(' '));
    let fits = |pitch: &usize| {
        let full = pitch * (width - 1) + 1;
        lengths()
            .all(|length| (full..full + pitch).contains(&length) || may_be_cut && length < full)
    };
    let columns = |pitch: usize| (0..width).map(|index| index * pitch).collect::<Vec<_>>();
    [1, 2]
        .into_iter()
        .filter(fits)
        .filter_map(|pitch| by_columns(&lines, &columns(pitch)))
        .collect()
}

/// The readings of `| X   O |`, one for each even spacing that fills the frame.
pub(super) fn in_a_frame(lines: &[Line]) -> Vec<Layout> {
    let inside = lines.iter().map(|&(number, line)| Some((number, inside_frame(line)?)));
    let inside: Vec<Line> = inside.collect::<Option<_>>().unwrap_or_default();
    let width = inside.first().map_or(0, |(_, text)| text.chars().count());
    if inside.len() != 3 || inside.iter().any(|(_, text)| text.chars().count() != width) {
        return Vec::new();
    }
    let mut layouts = Vec::new();
    for pitch in 1..=WIDEST_PITCH {
        let Some(spare) = width.checked_sub(2 * pitch + 1) else { break };
        for left in [spare / 2, spare.div_ceil(2)] {
            layouts.extend(by_columns(&inside, &[left, left + pitch, left + 2 * pitch]));
        }
    }
    layouts
}

/// The reading in which each mark stands right under the label of its column.
pub(super) fn under_a_heading(lines: &[Line]) -> Option<Layout> {
    let [(_, heading), rows @ ..] = lines else { return None };
    let columns: Vec<usize> = heading.match_indices(|c| c != ' ').map(|(at, _)| at).collect();
    if rows.len() != 3 || columns.len() != 3 || !are_labels(&words(heading).collect::<Vec<_>>()) {
        return None;
    }
    // What stands to the left of the first column must be the labels of the rows, if anything.
    let split = rows.iter().map(|&(number, line)| {
        let (label, rest) = line.split_at_checked(columns[0].min(line.len()))?;
        Some((label.trim(), (number, rest)))
    });
    let (labels, rows): (Vec<&str>, Vec<Line>) = split.collect::<Option<_>>()?;
    let columns: Vec<usize> = columns.iter().map(|column| column - columns[0]).collect();
    by_columns(&rows, &columns).filter(|_| are_labels(&labels) || labels.concat().is_empty())
}

/// The marks in these columns of the text, if there is nothing else in it.
fn by_columns(lines: &[Line], columns: &[usize]) -> Option<Layout> {
    let row = |&(line, text): &Line| {
        let mut items = vec![String::new(); columns.len()];
        for (at, letter) in text.chars().enumerate().filter(|&(_, letter)| letter != ' ') {
            let item = &mut items[columns.iter().position(|&column| column == at)?];
            item.push(letter);
            is_mark(item).then_some(())?;
        }
        Some(Row { line, items, side_by_side: false })
    };
    let rows = lines.iter().map(row).collect::<Option<_>>()?;
    Some(Layout { rows, notes: vec!["spaces read as empty squares".to_owned()] })
}
