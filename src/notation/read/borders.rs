//! Removing what surrounds the items of a drawing: prefixes, rulings, labels and frames. Some look
//! just like marks or blanks, so the text is tried both with them and without.

use regex::regex;

use super::layout::NumberedLine;
use super::symbols::{SEPARATORS, inside_frame, items};
use super::titles::words;

/// A row of 3x3, of one layer, and of four layers side by side.
const ROW_WIDTHS: [usize; 3] = [3, 4, 16];

/// The lines without what a mail, a comment or an editor has put before each of them.
pub(super) fn without_prefix<'a>(lines: &[NumberedLine<'a>]) -> Option<Vec<NumberedLine<'a>>> {
    ["> ", "=> ", "-> ", ">>> ", "# ", "// ", "\t"].into_iter().find_map(|prefix| {
        let strip = |&(number, line): &NumberedLine<'a>| {
            let is_bare = line.trim().is_empty() || line.trim() == prefix.trim();
            let rest =
                line.trim_start_matches(' ').strip_prefix(prefix).or(is_bare.then_some(""))?;
            // Between tabs, the first one stands for an empty square.
            (prefix != "\t" || !rest.contains('\t')).then_some((number, rest))
        };
        lines.iter().map(strip).collect()
    })
}

/// `---+---+---` is a ruling, but `---` and `_|_|_` may be empty rows.
pub(super) fn ways_to_drop_rulings<'a>(lines: &[NumberedLine<'a>]) -> Vec<Vec<NumberedLine<'a>>> {
    let may_be_ruling = |line: &str| regex!(r"^[| ]*[-_=~+:`*][-_=~+:`*| ]*$").is_match(line);
    let may_be_row = |line: &str| {
        let row = inside_frame(line).filter(|inner| !inner.contains('|')).unwrap_or(line);
        let signs = items(row).iter().filter(|item| item.len() == 1).count();
        !line.contains(['+', '=', ':', '`']) && ROW_WIDTHS.contains(&signs)
    };
    let keep = |wanted: &dyn Fn(&str) -> bool| -> Vec<NumberedLine<'a>> {
        lines.iter().copied().filter(|(_, line)| wanted(line)).collect()
    };
    // A tall grid has several lines between two rulings, all but one of them empty.
    let is_filled = |line: &&NumberedLine| !line.1.trim_matches(['|', ' ']).is_empty();
    let bands = lines.split(|(_, line)| may_be_ruling(line));
    let one_a_band = bands.map(|band| match band.iter().filter(is_filled).count() {
        0 => Some(band.iter().take(1).copied().collect()),
        // Among several rows, an empty line is a row too.
        filled if filled > 1 && filled < band.len() => None,
        _ => Some(band.iter().filter(is_filled).copied().collect::<Vec<_>>()),
    });
    let mut ways = vec![
        keep(&|line| !may_be_ruling(line) || may_be_row(line)),
        keep(&|line| !may_be_ruling(line)),
    ];
    if lines.iter().any(|(_, line)| may_be_ruling(line)) {
        ways.extend(one_a_band.collect::<Option<Vec<_>>>().map(|bands| bands.concat()));
    }
    // A Markdown table must have a header, so a board is often given an empty one.
    if let [header, (_, ruling), rows @ ..] = lines
        && !is_filled(&header)
        && may_be_ruling(ruling)
        && !rows.iter().any(|(_, row)| may_be_ruling(row))
    {
        ways.push(rows.to_vec());
    }
    // A board on one line has no bars above or below it. Those are its other rows.
    let with_bars = lines.iter().filter(|(_, line)| line.contains('|')).count();
    ways.retain(|way| way.len() > 1 || with_bars <= 1);
    if lines.len() == 1 {
        ways.push(lines.to_vec());
    }
    ways.dedup();
    ways
}

/// `0 1 2` may number the columns, or be a row of an array. So may the first item of each row.
pub(super) fn ways_to_drop_labels<'a>(lines: &[NumberedLine<'a>]) -> Vec<Vec<NumberedLine<'a>>> {
    let is_heading = |line: &str| are_labels(&words(line).collect::<Vec<_>>());
    let mut ways = vec![lines.to_vec()];
    match lines {
        // Each of four stacked layers has its own heading.
        _ if lines.len() == 4 * (1 + 4) => {
            ways.push(lines.iter().copied().filter(|l| !is_heading(l.1)).collect());
        }
        [first, rest @ ..] if is_heading(first.1) => ways.push(rest.to_vec()),
        [rest @ .., last] if is_heading(last.1) => ways.push(rest.to_vec()),
        _ => {}
    }
    for way in ways.clone() {
        let split = |&(number, line): &NumberedLine<'a>| {
            let (_, [label, rest]) = regex!(r"^[ |]*([^\W_]*)[:)]?(.*)").captures(line)?.extract();
            Some((label, (number, rest)))
        };
        let (labels, rests): (Vec<&str>, Vec<NumberedLine>) = way.iter().filter_map(split).unzip();
        if are_labels(&labels) {
            let after_bar = |&(number, rest): &NumberedLine<'a>| {
                Some((number, rest.trim_start_matches(' ').strip_prefix(SEPARATORS)?))
            };
            ways.extend(rests.iter().map(after_bar).collect::<Option<Vec<_>>>());
            ways.push(rests);
        }
    }
    ways
}

/// Whether these count up or down, once or over and over: `0 1 2`, `A B C`, `3 2 1`.
pub(super) fn are_labels(labels: &[&str]) -> bool {
    let side = if labels.len() == 3 { 3 } else { 4 };
    let text = labels.concat().to_lowercase();
    let counts = |order: &&str| text == order[..side].repeat(labels.len() / side);
    let counts_down = |order: &&str| text.chars().rev().eq(order[..side].chars());
    let orders = ["0123", "1234", "abcd"];
    labels.len() >= side && (orders.iter().any(counts) || orders.iter().any(counts_down))
}

/// Bars at both ends of every line may be a frame, or stand beside empty first and last columns.
pub(super) fn ways_to_drop_frame<'a>(lines: &[NumberedLine<'a>]) -> Vec<Vec<NumberedLine<'a>>> {
    let each = |trim: fn(&'a str) -> Option<&'a str>| -> Option<Vec<NumberedLine<'a>>> {
        lines.iter().map(|&(number, line)| Some((number, trim(line)?))).collect()
    };
    // A loop that prints a bar with every square leaves one over.
    let bar_after = each(|line| line.trim_end().strip_suffix('|'));
    let bar_before = each(|line| line.trim_start().strip_prefix('|'));
    let Some(inside) = each(inside_frame) else {
        return [Some(lines.to_vec()), bar_after, bar_before].into_iter().flatten().collect();
    };
    // Two bars with a mark off the middle between them are a frame, unless a square fits before.
    let may_be_a_column = |(&(_, line), &(_, inner)): (&NumberedLine, &NumberedLine)| {
        let left = inner.len() - inner.trim_start().len();
        let right = inner.len() - inner.trim_end().len();
        let indentation = line.len() - line.trim_start().len();
        inner.contains('|') || left.abs_diff(right) <= 1 || indentation + 1 >= inner.len()
    };
    // If a square fits before the first bar, either outer bar may be the one left over.
    let has_room_before = |(_, line): &NumberedLine| {
        let widths: Vec<usize> = line.split('|').map(str::len).collect();
        matches!(widths[..], [before, square, _, _] | [before, square, _, _, _] if before >= square.max(2))
    };
    let unframed = lines.iter().zip(&inside).all(may_be_a_column).then(|| lines.to_vec());
    let one_over =
        [bar_after, bar_before].into_iter().filter(|_| lines.iter().all(has_room_before));
    [Some(inside), unframed].into_iter().chain(one_over).flatten().collect()
}
