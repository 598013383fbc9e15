//! The commands that answer questions about boards: `analyze`, `move`, `solve` and `positions`.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use fastrand::Rng;

use super::console::{CliError, named_file, print_error, progress_bar, read_one_board, unreadable};
use super::report::{BoardReport, advice};
use crate::engine::cube::{self, TranspositionTable};
use crate::engine::grid::{self, analysis, reachable_boards};
use crate::engine::{Analysis, Budget, Searchable};
use crate::notation::{InputError, LineReader, ParsedBoard, counted, read_board};
use crate::players::Level;
use crate::rules::{Board, BoardKind, Cell, Cube, Diagram, Place, Player};

fn report(reading: ParsedBoard, cache: &TranspositionTable, millis: u64) -> BoardReport {
    let budget = Budget::millis(millis).on_all_cores();
    match reading.diagram.kind() {
        BoardKind::Grid => BoardReport::new(reading, |board: &Board| board.analyze(&(), &budget)),
        BoardKind::Cube => BoardReport::new(reading, |cube: &Cube| cube.analyze(cache, &budget)),
    }
}

pub(super) fn one_board(
    file: Option<&Path>,
    first: Option<Player>,
    json: bool,
    millis: u64,
) -> Result<(), CliError> {
    Ok(report(read_one_board(file, first)?, &TranspositionTable::default(), millis).print(json)?)
}

pub(super) fn each_line(
    file: Option<&Path>,
    first: Option<Player>,
    json: bool,
    millis: u64,
) -> Result<(), CliError> {
    let lines = match named_file(file) {
        Some(path) => LineReader::new(File::open(path).map_err(|cause| unreadable(file, &cause))?),
        None => LineReader::new(io::stdin()),
    };
    let cache = TranspositionTable::default();
    for_each_board(lines, file, first, |_, reading| match reading {
        Ok(reading) => report(reading, &cache, millis).print(json),
        Err(cause) => writeln!(io::stdout(), "{}", serde_json::json!({ "error": cause })),
    })
}

pub(super) fn moves(
    level: Level,
    first: Option<Player>,
    millis: u64,
    seed: Option<u64>,
) -> Result<(), CliError> {
    let cache = TranspositionTable::default();
    let mut rng = seed.map_or_else(Rng::new, Rng::with_seed);
    for_each_board(LineReader::new(io::stdin()), None, first, |line, reading| {
        let budget = Budget::unlimited().for_move(millis, seed.is_some());
        let answer = reading.and_then(|ParsedBoard { diagram, .. }| match diagram.kind() {
            BoardKind::Grid => choose::<Board>(&diagram, level, &(), &budget, &mut rng),
            BoardKind::Cube => choose::<Cube>(&diagram, level, &cache, &budget, &mut rng),
        });
        match answer {
            Ok(number) => writeln!(io::stdout(), "{number}"),
            Err(cause) => {
                print_error(&format_args!("line {line}: {cause}"));
                writeln!(io::stdout(), "-")
            }
        }
    })
}

fn choose<P: Searchable>(
    diagram: &Diagram,
    level: Level,
    cache: &P::Cache,
    budget: &Budget,
    rng: &mut Rng,
) -> Result<usize, String> {
    let position: P = diagram
        .position()
        .map_err(|why| format!("no game reaches this board: {why}{}", advice(diagram)))?;
    let choice = position.choose(level, cache, budget, rng);
    choice.map(|choice| choice.place.index()).ok_or_else(|| {
        format!(
            "the game is over: {}",
            position.outcome().map(|o| o.to_string()).unwrap_or_default()
        )
    })
}

/// Calls `answer` for each line that is not blank. A line that cannot be read does not stop the
/// rest, but makes the whole a failure.
fn for_each_board(
    lines: LineReader,
    file: Option<&Path>,
    first: Option<Player>,
    mut answer: impl FnMut(usize, Result<ParsedBoard, String>) -> io::Result<()>,
) -> Result<(), CliError> {
    let mut unread = 0;
    for (number, line) in (1..).zip(lines) {
        let reading = match line {
            Ok(text) if text.trim().is_empty() => continue,
            Ok(text) => read_board(&text)
                .and_then(|reading| reading.begun_by(first))
                .map_err(|cause| cause.to_string()),
            Err(InputError::Io(cause)) => return Err(unreadable(file, &cause)),
            Err(too_long) => Err(too_long.to_string()),
        };
        unread += usize::from(reading.is_err());
        answer(number, reading)?;
        io::stdout().flush()?;
    }
    match unread {
        0 => Ok(()),
        _ => Err(CliError::Input(format!("{} could not be read", counted(unread, "line")))),
    }
}

pub(super) fn solve_board(
    file: Option<&Path>,
    first: Option<Player>,
    json: bool,
    millis: Option<u64>,
) -> Result<(), CliError> {
    let reading = read_one_board(file, first)?;
    let budget = millis.map_or_else(Budget::unlimited, Budget::millis).on_all_cores();
    let report = match reading.diagram.kind() {
        BoardKind::Grid => BoardReport::new(reading, grid::analysis),
        BoardKind::Cube => BoardReport::new(reading, |cube| solve_with_progress(cube, &budget)),
    };
    Ok(report.print(json)?)
}

fn solve_with_progress(position: &Cube, budget: &Budget) -> Option<Analysis<Cell>> {
    let cache = &cube::TranspositionTable::default();
    let bar = progress_bar(100, "[{bar:30}] about {pos}%, {elapsed}, {msg}");
    let (finished, wait) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while wait.recv_timeout(Duration::from_millis(100))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                bar.set_position((100.0 * cube::progress(position, cache)) as u64);
                bar.set_message(counted(cache.opened(), "position"));
            }
            bar.finish_and_clear();
        });
        let analysis = cube::solve(position, cache, budget);
        drop(finished);
        analysis
    })
}

pub(super) fn all_positions() -> Result<(), CliError> {
    let report = |board| BoardReport::new(ParsedBoard::of(Diagram::of(&board)), analysis);
    let mut reports: Vec<BoardReport> = reachable_boards().map(report).collect();
    reports.sort_by_cached_key(|r| Reverse((r.board.matches('.').count(), r.board.clone())));

    // No field can hold a comma or a quote, so none needs quoting.
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "board,status,winner,to_move,value,best,plies")?;
    for BoardReport { board, status, winner, to_move, value, best, plies, .. } in reports {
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
