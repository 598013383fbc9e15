//! Review's list: the game's moves, each followed by the side lines that were played in its place.

use egui::Ui;

use super::move_list::{self, Row};
use super::valuation::Valuation;
use crate::engine::{Searchable, Verdict};
use crate::gui::play::wording::Voice;
use crate::review::{Line, Lines};

/// A press on a row shows the position after its move.
pub(super) fn show<P: Searchable>(ui: &mut Ui, lines: &mut Lines<P>, valuation: &Valuation<P>) {
    let played = lines.played();
    let verdicts = valuation.values.verdicts(played);
    let mut rows = Vec::new();
    // For each row, its line and the number of moves up to it.
    let mut targets = Vec::new();
    for index in 0..=played.moves().len() {
        if index < played.moves().len() {
            let mut row = Row::of(ui, played, index, Voice::Child);
            row.judge(ui, verdicts[index], verdicts[index + 1]);
            if verdicts[index + 1] == Verdict::UNKNOWN && valuation.is_searching() {
                "…".clone_into(&mut row.remark);
            }
            rows.push(row);
            targets.push((0, index + 1));
        }
        for (number, (kind, line)) in lines.all().iter().enumerate() {
            if *kind == Line::Played || lines.branch_point(number) != index {
                continue;
            }
            for later in index..line.moves().len() {
                let remark = label(*kind).to_owned();
                rows.push(Row {
                    remark,
                    is_side_line: true,
                    ..Row::of(ui, line, later, Voice::Child)
                });
                targets.push((number, later + 1));
            }
        }
    }
    let shown = (lines.shown_index(), lines.shown().cursor());
    if let Some(row) =
        move_list::show(ui, &rows, targets.iter().position(|&target| target == shown))
    {
        let (line, count) = targets[row];
        lines.go_to(line, count);
    }
}

fn label(line: Line) -> &'static str {
    match line {
        Line::Played => "",
        Line::TakenBack => "taken back",
        Line::Tried => "your try",
        Line::Win { .. } => "best play",
    }
}
