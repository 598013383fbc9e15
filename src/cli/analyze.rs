//! The commands that answer questions about boards: `analyze`, `move`, `solve` and `positions`.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use fastrand::Rng;
use serde::Serialize;

use super::console::{
    CliError, counted, named_file, print_error, progress_bar, read_one_board, unreadable,
};
use crate::engine::cube::{self, TranspositionTable};
use crate::engine::grid::{analysis, reachable_boards};
use crate::engine::{Analysis, Budget, GameValue, Searchable, Verdict};
use crate::notation::{InputError, LineReader, ParsedBoard, grid, plain, read_board};
use crate::players::Level;
use crate::rules::{Board, BoardKind, Cell, Cube, Diagram, Outcome, Place, Player, Position};
use crate::words::{Message, line_name, verbatim};

fn analyze_board(reading: ParsedBoard, cache: &TranspositionTable, millis: u64) -> BoardReport {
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
    Ok(analyze_board(read_one_board(file, first)?, &TranspositionTable::default(), millis)
        .print(json)?)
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
        Ok(reading) => analyze_board(reading, &cache, millis).print(json),
        Err(cause) => writeln!(io::stdout(), "{}", serde_json::json!({ "error": cause })),
    })
}

pub(super) fn print_moves(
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
    let position: P = diagram.position().map_err(|why| {
        format!("no game reaches this board: {}{}", Message::from(why), advice(diagram))
    })?;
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
            Err(too_long) => Err(Message::from(too_long).to_string()),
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
        BoardKind::Grid => BoardReport::new(reading, crate::engine::grid::analysis),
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

/// The verdict on one board, as JSON for programs and in sentences for people.
///
/// Scripts rely on these field names: add to them, but never change one.
#[derive(Serialize)]
pub(super) struct BoardReport {
    #[serde(skip)]
    diagram: Diagram,
    pub(super) board: String,
    pub(super) status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    pub(super) winner: Option<char>,
    pub(super) to_move: Option<char>,
    #[serde(skip)]
    verdict: Option<Verdict>,
    pub(super) value: Option<&'static str>,
    #[serde(flatten)]
    bounds: Option<ValueBounds>,
    pub(super) plies: Option<u8>,
    pub(super) best: Vec<usize>,
    moves: Vec<MoveReport>,
    lines: Vec<LineReport>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct MoveReport {
    #[serde(rename = "move")]
    number: usize,
    #[serde(skip)]
    verdict: Verdict,
    value: &'static str,
    #[serde(flatten)]
    bounds: Option<ValueBounds>,
    plies: Option<u8>,
    #[serde(skip)]
    name: String,
}

/// What is known about a value that is not proven.
#[derive(Serialize)]
struct ValueBounds {
    at_least: &'static str,
    at_most: &'static str,
}

impl ValueBounds {
    fn of(verdict: Verdict) -> Option<ValueBounds> {
        let at_least = value_name(verdict.value.at_least());
        let at_most = value_name(verdict.value.at_most());
        if verdict.is_proven() { None } else { Some(ValueBounds { at_least, at_most }) }
    }
}

#[derive(Serialize)]
struct LineReport {
    player: char,
    name: String,
    places: Vec<usize>,
}

impl BoardReport {
    pub(super) fn new<P: Position>(
        ParsedBoard { diagram, notes, .. }: ParsedBoard,
        analyze: impl FnOnce(&P) -> Option<Analysis<P::Move>>,
    ) -> BoardReport {
        let position = diagram.position::<P>();
        let (status, winner) = match position.map(|position| position.outcome()) {
            Err(_) => ("impossible", None),
            Ok(None) => ("playing", None),
            Ok(Some(Outcome::Tie)) => ("tied", None),
            Ok(Some(Outcome::Win(winner))) => ("won", Some(winner.letter())),
        };
        let playing = position.ok().filter(|position| position.outcome().is_none());
        let analysis = playing.as_ref().and_then(analyze);
        let verdict = analysis.as_ref().map(|analysis| analysis.verdict);
        let (best, moves) = analysis.map(|a| (a.best, a.moves)).unwrap_or_default();
        let valued = |(place, verdict): (P::Move, Verdict)| MoveReport {
            number: place.index(),
            verdict,
            value: value_name(verdict.value),
            bounds: ValueBounds::of(verdict),
            plies: verdict.plies,
            name: place.to_string(),
        };
        BoardReport {
            board: plain(&diagram),
            status,
            reason: position.err().map(|why| Message::from(why).to_string()),
            winner,
            to_move: playing.map(|position| position.to_move().letter()),
            verdict,
            value: verdict.map(|verdict| value_name(verdict.value)),
            bounds: verdict.and_then(ValueBounds::of),
            plies: verdict.and_then(|verdict| verdict.plies),
            best: best.into_iter().map(Place::index).collect(),
            moves: moves.into_iter().map(valued).collect(),
            lines: complete_lines::<P>(&diagram),
            notes: notes.iter().map(Message::to_string).collect(),
            diagram,
        }
    }

    pub(super) fn print(&self, json: bool) -> io::Result<()> {
        if json {
            return writeln!(io::stdout(), "{}", serde_json::to_string(self)?);
        }
        let mut out = io::stdout().lock();
        writeln!(out, "{}", grid(&self.diagram))?;
        for note in &self.notes {
            writeln!(out, "Note: {note}.")?;
        }
        writeln!(out, "{}", self.sentence())?;
        for line in &self.lines {
            writeln!(out, "{} has {}.", line.player, line.name)?;
        }
        let width = self.moves.iter().map(|valued| valued.name.len()).max().unwrap_or(0);
        for MoveReport { number, verdict, name, .. } in &self.moves {
            let best = if self.best.contains(number) { " (best)" } else { "" };
            writeln!(out, "  {number:>2}  {name:width$}  {verdict}{best}")?;
        }
        Ok(())
    }

    fn sentence(&self) -> String {
        if let Some(reason) = &self.reason {
            return format!("No game reaches this board: {reason}{}.", advice(&self.diagram));
        }
        let (Some(mover), Some(verdict)) = (self.to_move, self.verdict) else {
            return self.winner.map_or("Tie.".to_owned(), |winner| format!("{winner} has won."));
        };
        let bound = if self.diagram.kind() == BoardKind::Cube { "at most " } else { "" };
        let soon = self.plies.map_or(String::new(), |plies| {
            format!(" in {bound}{}, counting both sides", counted(plies, "move"))
        });
        let best = self.moves.iter().filter(|valued| self.best.contains(&valued.number));
        let best = Message::list(best.map(|valued| verbatim(&valued.name)));
        match verdict.value {
            GameValue::Win => format!("{mover} to move wins{soon}. Best: {best}."),
            GameValue::Loss => format!("{mover} to move loses against best play{soon}."),
            GameValue::Tie => format!("{mover} to move. With best play it is a tie."),
            GameValue::AtLeastTie => {
                format!("{mover} to move gets at least a tie, and may win. Safe: {best}.")
            }
            GameValue::AtMostTie => {
                format!("{mover} to move gets at most a tie, and may lose. Best guess: {best}.")
            }
            GameValue::Unknown => {
                format!(
                    "{mover} to move. Its value was not proven in the time. Best guess: {best}."
                )
            }
        }
    }
}

/// Half an answer is `unknown` here, and is told by `at_least` and `at_most`.
fn value_name(value: GameValue) -> &'static str {
    match value {
        GameValue::Win => "win",
        GameValue::Tie => "tie",
        GameValue::Loss => "loss",
        GameValue::AtLeastTie | GameValue::AtMostTie | GameValue::Unknown => "unknown",
    }
}

/// What to add to the reason why no game reaches a board.
pub(super) fn advice(diagram: &Diagram) -> &'static str {
    let could_be_os = diagram.first() == Player::X && diagram.needs_other_first();
    if could_be_os { ". If O began, add --first o" } else { "" }
}

fn complete_lines<P: Position>(diagram: &Diagram) -> Vec<LineReport> {
    let of = |player: Player| {
        diagram.complete_lines::<P>(player).into_iter().map(move |line| LineReport {
            player: player.letter(),
            name: line_name(P::places_on(line)).to_string(),
            places: P::places_on(line).map(Place::index).collect(),
        })
    };
    Player::BOTH.into_iter().flat_map(of).collect()
}
