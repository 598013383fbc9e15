//! Boards that are drawn as grids, or saved from a spreadsheet.
//!
//! If the empty squares are just spaces, only its column places a mark. Every way of counting the
//! columns that fits the text is then tried, so that a text with two readings is refused.

use std::ops::Range;

use regex::regex;

use super::borders::{are_labels, ways_to_drop_frame, ways_to_drop_labels, ways_to_drop_rulings};
use super::layout::{NumberedLine, TextLayout, TextRow};
use super::symbols::{is_mark, items};
use super::titles::{
    has_a_stray_mark, is_wordy, may_be_a_row, names_four_layers, split_caption, starts_as_a_row,
    without_comment, words,
};
use crate::words::{Message, msg, verbatim};

/// Every plausible way to take the text apart, the plainest first.
pub(super) fn layouts(lines: &[NumberedLine]) -> Vec<TextLayout> {
    let mut lines: Vec<NumberedLine> =
        lines.iter().map(|&(number, line)| (number, without_comment(line))).collect();
    let is_skipped = |line: &str| is_wordy(line) && !starts_as_a_row(line);
    // If `---` stands beside a row that could not be read, it is a ruling and no empty row.
    let is_dashes = |(_, line): &NumberedLine| regex!("^ *-[- ]*$").is_match(line);
    let is_unread = |(_, line): &NumberedLine| is_skipped(line) && has_a_stray_mark(line);
    if lines.windows(2).any(|two| two.iter().any(is_unread) && two.iter().any(is_dashes)) {
        lines.retain(|line| !is_dashes(line));
    }
    let (titles, mut rest): (Vec<NumberedLine>, Vec<NumberedLine>) =
        lines.iter().partition(|(_, line)| is_skipped(line));
    // Beside such a row, marks with wide gaps are another row, and not nine squares.
    if titles.iter().any(is_unread) {
        rest.retain(|(_, line)| {
            !regex!(r#"^ *["']?([XOxo ]{9}|\S   \S   \S)["']?$"#).is_match(line)
        });
    }
    let mut layouts = layouts_without(&titles, &rest);
    if titles.iter().any(|(_, line)| may_be_a_row(line)) {
        let is_title = |(_, line): &&NumberedLine| is_skipped(line) && !may_be_a_row(line);
        let (titles, rest): (Vec<NumberedLine>, Vec<NumberedLine>) =
            lines.iter().partition(is_title);
        layouts.extend(layouts_without(&titles, &rest));
    }
    layouts
}

fn layouts_without(titles: &[NumberedLine], lines: &[NumberedLine]) -> Vec<TextLayout> {
    let drawn = lines.iter().filter(|(_, line)| !line.trim_matches(' ').is_empty());
    let drawn: Vec<NumberedLine> =
        drawn.map(|&(number, line)| (number, split_caption(line).1)).collect();
    let mut arrangements = vec![labelled_arrangement(titles, lines)];
    // `0:` may number a row of all four layers, or one whole layer.
    let is_numbered = |(_, line): &NumberedLine| line.trim_start().get(1..2) == Some(":");
    if arrangements == [None] && drawn.iter().filter(|line| is_numbered(line)).count() == 4 {
        arrangements.push(Some(false));
    }

    let mut layouts = Vec::new();
    for unruled in ways_to_drop_rulings(&drawn) {
        for unlabelled in ways_to_drop_labels(&unruled) {
            for way in ways_to_drop_frame(&unlabelled) {
                layouts.extend(arrangements.iter().flat_map(|&it| ways_to_split(&way, it)));
            }
            layouts.extend(layouts_in_a_frame(&unlabelled));
        }
        layouts.extend(layout_under_a_heading(&unruled));
    }
    layouts.extend(layouts_by_spacing(lines));
    let skipped = Message::list(titles.iter().map(|(number, _)| verbatim(number)).take(5));
    let note = if titles.len() > 5 {
        msg!("note-many-words-skipped", lines = skipped)
    } else {
        msg!("note-words-skipped", lines = skipped)
    };
    for layout in layouts.iter_mut().filter(|_| !titles.is_empty()) {
        layout.notes.push(note.clone());
    }
    layouts
}

/// Whether the labels say that the layers stand side by side, or that each has a line.
fn labelled_arrangement(titles: &[NumberedLine], lines: &[NumberedLine]) -> Option<bool> {
    let names_a_layer = regex!("(?i)layer|level|plane|floor");
    if lines.iter().any(|(_, line)| names_a_layer.is_match(split_caption(line).0)) {
        return Some(false);
    }
    titles.iter().any(|(_, title)| names_four_layers(title)).then_some(true)
}

fn ways_to_split(lines: &[NumberedLine], side_by_side: Option<bool>) -> Vec<TextLayout> {
    let row = |line: usize, text: &str| TextRow {
        line,
        items: items(text),
        side_by_side: side_by_side.unwrap_or_else(|| is_in_fours(text)),
    };
    let rows: Vec<TextRow> = match lines {
        // On one line, rows may be parted by slashes, bars, commas or spaces.
        &[(number, text)] => {
            let parts =
                |mark| text.trim_matches(' ').split(mark).map(|part| row(number, part)).collect();
            let is_board = |rows: &Vec<TextRow>| {
                matches!(rows.len(), 3 | 4 | 16) && rows.iter().all(|row| row.items.len() > 1)
            };
            let mut parted = ['/', '|', ';', ',', ' '].into_iter().map(parts);
            parted.find(is_board).unwrap_or_else(|| vec![row(number, text)])
        }
        _ => lines.iter().map(|&(number, text)| row(number, text)).collect(),
    };
    let is_spreadsheet = lines.iter().all(|(_, text)| !text.contains('|'));
    let trimmed = Some(without_margins(&rows)).filter(|trimmed| is_spreadsheet && *trimmed != rows);
    let note = msg!("note-margins-skipped");
    let trimmed = trimmed.map(|rows| TextLayout { rows, notes: vec![note] });
    [TextLayout { rows, notes: Vec::new() }].into_iter().chain(trimmed).collect()
}

/// Whether a line of 16 items has a gap or a bar after every fourth.
fn is_in_fours(text: &str) -> bool {
    let in_fours = |gap: &str| {
        let groups = text.split(gap).filter(|group| !group.trim().is_empty());
        groups.map(|group| items(group).len()).eq([4; 4])
    };
    !text.contains('/') && ["|", "\t", "  ", " "].into_iter().any(in_fours)
}

/// The most columns of text from one square to the next.
const MAX_PITCH: usize = 8;

/// The readings of lines that hold nothing but marks and spaces, with any indent.
fn layouts_by_spacing(lines: &[NumberedLine]) -> Vec<TextLayout> {
    let marks: usize = lines.iter().map(|(_, text)| text.replace(' ', "").len()).sum();
    // Among empty lines, one line with a few marks may be just one row.
    let may_be_one_row = lines.len() > 1 && marks <= 3;
    let first = lines.iter().position(|(_, text)| !text.is_empty()).unwrap_or(0);
    let last = lines.iter().rposition(|(_, text)| !text.is_empty()).unwrap_or(0);
    let lines = lines.get(first..=last).unwrap_or_default().iter();
    let lines: Vec<NumberedLine> =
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
fn layouts_in_a_frame(lines: &[NumberedLine]) -> Vec<TextLayout> {
    let is_sign = |c: &char| !c.is_alphanumeric() && !is_mark(&c.to_string());
    let side = lines.first().and_then(|(_, line)| line.trim().chars().next()).filter(is_sign);
    let inside = lines.iter().map(|&(number, line)| {
        Some((number, line.trim().strip_prefix(side?)?.strip_suffix(side?)?))
    });
    let inside: Vec<NumberedLine> = inside.collect::<Option<_>>().unwrap_or_default();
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
fn layout_under_a_heading(lines: &[NumberedLine]) -> Option<TextLayout> {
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
    let (labels, rows): (Vec<&str>, Vec<NumberedLine>) = split.collect::<Option<_>>()?;
    let columns: Vec<usize> = columns.iter().map(|column| column - columns[0]).collect();
    by_columns(&rows, &columns).filter(|_| are_labels(&labels) || labels.concat().is_empty())
}

/// The marks in these columns of the text, if there is nothing else in it.
fn by_columns(lines: &[NumberedLine], columns: &[usize]) -> Option<TextLayout> {
    let row = |&(line, text): &NumberedLine| {
        let mut items = vec![String::new(); columns.len()];
        for (at, letter) in text.chars().enumerate().filter(|&(_, letter)| letter != ' ') {
            let item = &mut items[columns.iter().position(|&column| column == at)?];
            item.push(letter);
            is_mark(item).then_some(())?;
        }
        Some(TextRow { line, items, side_by_side: false })
    };
    let rows = lines.iter().map(row).collect::<Option<_>>()?;
    Some(TextLayout { rows, notes: vec![msg!("note-spaces")] })
}

/// Four layers of four rows, with an empty row between each two.
const SPACED_CUBE_ROWS: usize = 19;

/// The rows without their margins, where it is beyond doubt where the board lies.
fn without_margins(rows: &[TextRow]) -> Vec<TextRow> {
    let is_filled = |item: &String| !item.is_empty();
    let filled_rows: Vec<bool> = rows.iter().map(|row| row.items.iter().any(is_filled)).collect();
    if rows.len() == SPACED_CUBE_ROWS
        && !filled_rows.iter().skip(4).step_by(5).any(|&filled| filled)
    {
        return rows.chunks(5).flat_map(|layer| &layer[..4]).cloned().collect();
    }
    let width = rows.iter().map(|row| row.items.len()).max().unwrap_or(0);
    // Anything this large could be a cube with few marks.
    if rows.len() >= 4 && rows.len() * width >= 64 {
        return rows.to_vec();
    }
    let has_item = |column| rows.iter().any(|row| row.items.get(column).is_some_and(is_filled));
    let filled_columns: Vec<bool> = (0..width).map(has_item).collect();
    let is_one_line = filled_columns.iter().take_while(|&&filled| filled).count() >= 9;
    let (board_height, board_width) = if is_one_line { (1, 9) } else { (3, 3) };
    let columns = filled_range(&filled_columns, board_width, rows.len() == board_height);
    let cut = |row: &TextRow| {
        let items = row.items.iter().take(columns.end).skip(columns.start).cloned().collect();
        TextRow { items, ..*row }
    };
    rows[filled_range(&filled_rows, board_height, width == board_width)].iter().map(cut).collect()
}

/// The `length` places that hold all that is filled: those that it spans exactly, or, if the
/// other direction `fits` a board as it is, the first ones. Otherwise all are kept.
fn filled_range(filled: &[bool], length: usize, fits: bool) -> Range<usize> {
    match (filled.iter().position(|&f| f), filled.iter().rposition(|&f| f)) {
        (Some(first), Some(last)) if last + 1 - first == length => first..last + 1,
        (Some(0), Some(last)) if fits && last < length => 0..length.min(filled.len()),
        _ => 0..filled.len(),
    }
}
