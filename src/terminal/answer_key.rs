//! `positions`: every reachable 3x3 board as CSV, to test students' programs against.

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};

use super::failure::Failure;
use super::report::Report;
use crate::engine::grid::{analysis, reachable_boards};
use crate::notation::Reading;
use crate::rules::Diagram;

pub(super) fn print() -> Result<(), Failure> {
    let report = |board| Report::new(Reading::of(Diagram::of(&board)), analysis);
    let mut reports: Vec<Report> = reachable_boards().map(report).collect();
    reports.sort_by_cached_key(|r| Reverse((r.board.matches('.').count(), r.board.clone())));

    // No field can hold a comma or a quote, so none needs quoting.
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "board,status,winner,to_move,value,best,plies")?;
    for Report { board, status, winner, to_move, value, best, plies, .. } in reports {
        let best = best.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let [winner, to_move] = [winner, to_move].map(or_blank);
        let (value, plies) = (or_blank(value), or_blank(plies));
        writeln!(out, "{board},{status},{winner},{to_move},{value},{best},{plies}")?;
    }
    Ok(out.flush()?)
}

fn or_blank(field: Option<impl ToString>) -> String {
    field.map(|field| field.to_string()).unwrap_or_default()
}
