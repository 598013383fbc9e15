//! `analyze` and `move`: answers about the boards that are handed in.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use fastrand::Rng;

use super::failure::{Failure, complain};
use super::report::{Report, advice};
use super::source::{named_file, read_one_board, unreadable};
use crate::engine::cube::Memory;
use crate::engine::{Budget, Searchable};
use crate::notation::{InputError, Lines, Reading, counted, read_board};
use crate::players::Level;
use crate::rules::{Board, BoardKind, Cube, Diagram, Place, Player};

fn report(reading: Reading, memory: &Memory, millis: u64) -> Report {
    let budget = Budget::millis(millis).on_all_cores();
    match reading.diagram.kind() {
        BoardKind::Grid => Report::new(reading, |board: &Board| board.analyze(&(), &budget)),
        BoardKind::Cube => Report::new(reading, |cube: &Cube| cube.analyze(memory, &budget)),
    }
}

pub(super) fn one_board(
    file: Option<&Path>,
    first: Option<Player>,
    json: bool,
    millis: u64,
) -> Result<(), Failure> {
    Ok(report(read_one_board(file, first)?, &Memory::default(), millis).print(json)?)
}

pub(super) fn each_line(
    file: Option<&Path>,
    first: Option<Player>,
    json: bool,
    millis: u64,
) -> Result<(), Failure> {
    let lines = match named_file(file) {
        Some(path) => Lines::new(File::open(path).map_err(|cause| unreadable(file, &cause))?),
        None => Lines::new(io::stdin()),
    };
    let memory = Memory::default();
    for_each_board(lines, file, first, |_, reading| match reading {
        Ok(reading) => report(reading, &memory, millis).print(json),
        Err(cause) => writeln!(io::stdout(), "{}", serde_json::json!({ "error": cause })),
    })
}

pub(super) fn moves(
    level: Level,
    first: Option<Player>,
    millis: u64,
    seed: Option<u64>,
) -> Result<(), Failure> {
    let memory = Memory::default();
    let mut rng = seed.map_or_else(Rng::new, Rng::with_seed);
    for_each_board(Lines::new(io::stdin()), None, first, |line, reading| {
        let budget = Budget::unlimited().for_move(millis, seed.is_some());
        let answer = reading.and_then(|Reading { diagram, .. }| match diagram.kind() {
            BoardKind::Grid => choose::<Board>(&diagram, level, &(), &budget, &mut rng),
            BoardKind::Cube => choose::<Cube>(&diagram, level, &memory, &budget, &mut rng),
        });
        match answer {
            Ok(number) => writeln!(io::stdout(), "{number}"),
            Err(cause) => {
                complain(&format_args!("line {line}: {cause}"));
                writeln!(io::stdout(), "-")
            }
        }
    })
}

fn choose<P: Searchable>(
    diagram: &Diagram,
    level: Level,
    memory: &P::Memory,
    budget: &Budget,
    rng: &mut Rng,
) -> Result<usize, String> {
    let position: P = diagram
        .position()
        .map_err(|why| format!("no game reaches this board: {why}{}", advice(diagram)))?;
    let choice = position.choose(level, memory, budget, rng);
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
    lines: Lines,
    file: Option<&Path>,
    first: Option<Player>,
    mut answer: impl FnMut(usize, Result<Reading, String>) -> io::Result<()>,
) -> Result<(), Failure> {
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
        _ => Err(Failure::Input(format!("{} could not be read", counted(unread, "line")))),
    }
}
