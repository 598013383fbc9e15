//! 3x3 boards whose empty squares are just spaces, so that only its column places a mark.

use super::Line;
use super::symbols::is_mark;
use super::{Layout, Row};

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
    let layout = |pitch: usize| {
        let rows = lines.iter().map(|&line| row(line, pitch, width)).collect::<Option<_>>()?;
        Some(Layout { rows, notes: vec!["spaces read as empty squares".to_owned()] })
    };
    [1, 2].into_iter().filter(fits).filter_map(layout).collect()
}

/// The marks at every `pitch`-th column, if there are none in between.
fn row((line, text): Line, pitch: usize, width: usize) -> Option<Row> {
    let mut items = vec![String::new(); width];
    for (column, letter) in text.chars().enumerate().filter(|&(_, letter)| letter != ' ') {
        items.get_mut(column / pitch).filter(|_| column % pitch == 0)?.push(letter);
    }
    Some(Row { line, items, side_by_side: false })
}
