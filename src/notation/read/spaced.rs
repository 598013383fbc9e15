//! 3x3 boards whose empty squares are just spaces, so that only its column places a mark.
//!
//! Every way of counting the columns that fits the text is tried, so that a text which could be
//! counted in two ways is refused.

use super::shape::{Layout, Line, Row};
use super::symbols::is_mark;
use super::titles::words;
use super::trimmings::are_labels;

/// The most columns of text from one square to the next.
const MAX_PITCH: usize = 8;

/// The readings of lines that hold nothing but marks and spaces, with any indent.
pub(super) fn layouts(lines: &[Line]) -> Vec<Layout> {
    let marks: usize = lines.iter().map(|(_, text)| text.replace(' ', "").len()).sum();
    // Among empty lines, one line with a few marks may be just one row.
    let may_be_one_row = lines.len() > 1 && marks <= 3;
    let first = lines.iter().position(|(_, text)| !text.is_empty()).unwrap_or(0);
    let last = lines.iter().rposition(|(_, text)| !text.is_empty()).unwrap_or(0);
    let lines = lines.get(first..=last).unwrap_or_default().iter();
    let lines: Vec<Line> =
        lines.map(|&(number, text)| (number, text.trim_matches(['"', '\'']))).collect();
    let (width, max_indent) = match lines.len() {
        _ if marks == 0 || !lines.iter().any(|(_, text)| text.contains(' ')) => return Vec::new(),
        1 if !may_be_one_row => (9, 0),
        3 => (3, lines[0].1.len().min(10 * MAX_PITCH)),
        _ => return Vec::new(),
    };
    // An editor may have cut the spaces from the ends of rows, but not if one still has some.
    let may_be_cut = width == 3 && !lines.iter().any(|(_, text)| text.ends_with(' '));
    let layout = |indent: usize, pitch: usize| {
        let columns: Vec<usize> = (0..width).map(|index| indent + index * pitch).collect();
        let full = columns[width - 1] + 1;
        let fits = |length| (full..full + pitch).contains(&length) || may_be_cut && length < full;
        let all_fit = lines.iter().all(|(_, text)| fits(text.chars().count()));
        by_columns(&lines, &columns).filter(|_| all_fit)
    };
    let ways =
        (1..=MAX_PITCH).flat_map(|pitch| (0..=max_indent).map(move |indent| (indent, pitch)));
    ways.filter_map(|(indent, pitch)| layout(indent, pitch)).collect()
}

/// The readings of `| X   O |`, one for each even spacing that fills the frame. A frame may be
/// drawn with any sign, even one that could be a blank.
pub(super) fn in_a_frame(lines: &[Line]) -> Vec<Layout> {
    let is_sign = |c: &char| !c.is_alphanumeric() && !is_mark(&c.to_string());
    let side = lines.first().and_then(|(_, line)| line.trim().chars().next()).filter(is_sign);
    let inside = lines.iter().map(|&(number, line)| {
        Some((number, line.trim().strip_prefix(side?)?.strip_suffix(side?)?))
    });
    let inside: Vec<Line> = inside.collect::<Option<_>>().unwrap_or_default();
    let width = inside.first().map_or(0, |(_, text)| text.chars().count());
    if inside.len() != 3 || inside.iter().any(|(_, text)| text.chars().count() != width) {
        return Vec::new();
    }
    let mut layouts = Vec::new();
    for pitch in 1..=MAX_PITCH {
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
