//! `solve`: a proof by search alone, with a progress bar.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use super::failure::Failure;
use super::progress::progress_bar;
use super::report::Report;
use super::source::read_one_board;
use crate::engine::{Analysis, Budget, cube, grid};
use crate::notation::counted;
use crate::rules::{BoardKind, Cell, Cube, Player};

pub(super) fn run(
    file: Option<&Path>,
    first: Option<Player>,
    json: bool,
    millis: Option<u64>,
) -> Result<(), Failure> {
    let reading = read_one_board(file, first)?;
    let budget = millis.map_or_else(Budget::unlimited, Budget::millis).on_all_cores();
    let report = match reading.diagram.kind() {
        BoardKind::Grid => Report::new(reading, grid::analysis),
        BoardKind::Cube => Report::new(reading, |cube| solve_with_progress(cube, &budget)),
    };
    Ok(report.print(json)?)
}

fn solve_with_progress(position: &Cube, budget: &Budget) -> Option<Analysis<Cell>> {
    let memory = &cube::Memory::default();
    let bar = progress_bar(100, "[{bar:30}] about {pos}%, {elapsed}, {msg}");
    let (finished, wait) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while wait.recv_timeout(Duration::from_millis(100))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                bar.set_position((100.0 * cube::progress(position, memory)) as u64);
                bar.set_message(counted(memory.opened(), "position"));
            }
            bar.finish_and_clear();
        });
        let analysis = cube::solve(position, memory, budget);
        drop(finished);
        analysis
    })
}
