//! `puzzles`: wins to find, as a worksheet with the answers last or as JSON.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use fastrand::Rng;
use serde::Serialize;

use super::console::CliError;
use crate::engine::Searchable;
use crate::notation::{grid_in, plain};
use crate::puzzles::{Puzzle, PuzzleSpec, make};
use crate::rules::{Board, BoardKind, Cube, Diagram, Place, Player};
use crate::words::{Language, Message, msg};

/// After this many repeats in a row, there are taken to be no more puzzles of a length.
const MAX_REPEATS: usize = 2000;
/// In characters.
const WIDTH: usize = 78;

#[derive(clap::Args)]
pub(super) struct WorksheetOptions {
    /// Which board
    #[arg(long, default_value = "4x4x4", ignore_case = true)]
    board: BoardKind,
    /// The winner's moves: 1 to 3 on 3x3, 1 to 10 on 4x4x4 [default: a mix, the easiest first]
    #[arg(long, value_name = "N")]
    moves: Option<usize>,
    /// How many puzzles, up to 10000
    #[arg(long, value_name = "N", default_value_t = 6)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// Repeat a worksheet
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
    /// The language of the worksheet: en, es, pt, fr or de [default: en]
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,
}

/// Scripts rely on these field names: add to them, but never change one.
#[derive(Serialize)]
struct WorksheetPuzzle {
    #[serde(skip)]
    diagram: Diagram,
    /// The moves of both sides in one of the wins.
    #[serde(skip)]
    chain: Vec<usize>,
    #[serde(skip)]
    winner: Player,
    board: String,
    to_move: char,
    moves: usize,
    solutions: Vec<usize>,
}

pub(super) fn run(options: &WorksheetOptions) -> Result<(), CliError> {
    let problems = match options.board {
        BoardKind::Grid => problems::<Board>(options, 3, &(1..=2))?,
        BoardKind::Cube => problems::<Cube>(options, 10, &(2..=4))?,
    };
    let mut out = io::stdout().lock();
    if !options.json {
        return Ok(write_sheet(
            &mut out,
            &problems,
            options.board,
            options.lang.unwrap_or_default(),
        )?);
    }
    for problem in &problems {
        writeln!(out, "{}", serde_json::to_string(problem).map_err(io::Error::from)?)?;
    }
    Ok(())
}

/// No two are the same. `mix` holds the lengths that are used if none is asked for.
fn problems<P: Searchable>(
    options: &WorksheetOptions,
    longest: usize,
    mix: &RangeInclusive<usize>,
) -> Result<Vec<WorksheetPuzzle>, CliError> {
    let refusal = |why: Message| CliError::Input(options.lang.unwrap_or_default().say(&why));
    if options.moves.is_some_and(|moves| !(1..=longest).contains(&moves)) {
        return Err(refusal(msg!("worksheet-bad-moves", longest, board = P::KIND)));
    }
    let mut rng = options.seed.map_or_else(Rng::new, Rng::with_seed);
    let count = usize::from(options.count);
    let mut seen = HashSet::new();
    let mut problems: Vec<WorksheetPuzzle> = Vec::new();
    for index in 0..count {
        let moves = options.moves.unwrap_or(mix.start() + index * mix.clone().count() / count);
        let marks = match P::KIND {
            BoardKind::Grid => 2..=7,
            BoardKind::Cube => 6 + moves..=12 + moves,
        };
        let spec = PuzzleSpec { defends: false, moves: moves..=moves, marks };
        let mut made = std::iter::from_fn(|| make::<P>(&spec, &mut rng)).take(MAX_REPEATS);
        let puzzle = made.find(|puzzle| seen.insert(puzzle.position.shape())).ok_or_else(|| {
            let found = problems.iter().filter(|problem| problem.moves == moves).count();
            refusal(msg!("worksheet-too-few", found, moves))
        })?;
        problems.push(WorksheetPuzzle::of(&puzzle, moves));
    }
    Ok(problems)
}

impl WorksheetPuzzle {
    fn of<P: Searchable>(puzzle: &Puzzle<P>, moves: usize) -> WorksheetPuzzle {
        let diagram = Diagram::of(&puzzle.position);
        let chain = puzzle.position.forcing_win(puzzle.position.to_move()).unwrap_or_default();
        WorksheetPuzzle {
            chain: chain.into_iter().map(Place::index).collect(),
            winner: puzzle.position.to_move(),
            board: plain(&diagram),
            diagram,
            to_move: puzzle.position.to_move().letter(),
            moves,
            solutions: puzzle.solutions().into_iter().map(Place::index).collect(),
        }
    }
}

fn write_sheet(
    out: &mut impl Write,
    problems: &[WorksheetPuzzle],
    board: BoardKind,
    language: Language,
) -> io::Result<()> {
    let say = |message: Message| language.say(&message);
    writeln!(out, "{}", textwrap::fill(&say(msg!("worksheet-task", board)), WIDTH))?;
    writeln!(out, "{}", say(msg!("worksheet-counting")))?;
    for (number, problem) in (1..).zip(problems) {
        let task = msg!("task-win", solver = problem.winner, moves = problem.moves);
        writeln!(out, "\n{number}. {}.\n", say(task))?;
        write!(out, "{}", grid_in(language, &problem.diagram))?;
    }
    writeln!(out, "\n\n{}", say(msg!("worksheet-answers")))?;
    for (number, problem) in (1..).zip(problems) {
        writeln!(
            out,
            "\n{number}. {}",
            say(msg!("worksheet-solutions", count = problem.solutions.len()))
        )?;
        for &index in &problem.solutions {
            writeln!(out, "     {}", say(answer(board, index)))?;
        }
        writeln!(out, "   {}", say(msg!("worksheet-chain")))?;
        for (ply, &index) in problem.chain.iter().enumerate() {
            writeln!(out, "     {}: {}", problem.winner.after(ply), say(answer(board, index)))?;
        }
    }
    Ok(())
}

/// A place as it stands on a line of its own, which some languages word otherwise than in a sentence.
fn answer(board: BoardKind, index: usize) -> Message {
    match board.coordinates(index)[..] {
        [layer, row, column] => msg!("worksheet-cell", layer, row, column),
        _ => msg!("worksheet-square", row = index / board.side(), column = index % board.side()),
    }
}
