//! The terminal face: `tictactoe-cli` and its commands.

mod analyze;
mod answer_key;
mod play;
mod report;
mod solve;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::engine::DEFAULT_MILLIS;
use crate::notation::{Document, Reading, read_file, read_text};
use crate::players::{Level, Who};
use crate::rules::BoardKind;

/// Tic-tac-toe in a terminal, on 3x3 and 4x4x4.
#[derive(Parser)]
#[command(name = "tictactoe-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game, against a person or the computer
    Play {
        /// Which board
        #[arg(long, default_value = "3x3", ignore_case = true)]
        board: BoardKind,
        /// Who plays X: human, easy, medium, hard or best
        #[arg(long, value_name = "WHO", default_value = "human")]
        x: Who,
        /// Who plays O: human, easy, medium, hard or best
        #[arg(long, value_name = "WHO", default_value = "human")]
        o: Who,
        /// Repeat the computer's choices
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Say what a board is worth, and what each move leads to
    Analyze {
        /// A board or a game file [default: standard input]
        file: Option<PathBuf>,
        /// Print one JSON object a board
        #[arg(long)]
        json: bool,
        /// Read one board a line, and answer each
        #[arg(long)]
        each_line: bool,
        /// The most time to think about one board
        #[arg(long, value_name = "N", default_value_t = DEFAULT_MILLIS)]
        millis: u64,
    },
    /// Read one board a line, and answer each with the number of a move
    Move {
        /// How well to play
        #[arg(long, default_value = "best", ignore_case = true)]
        level: Level,
        /// The most time to think about one board
        #[arg(long, value_name = "N", default_value_t = DEFAULT_MILLIS)]
        millis: u64,
        /// Repeat the computer's choices
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Print every reachable 3x3 board with its value, as CSV
    Positions,
    /// Prove the value of a board by search alone, without the opening book
    Solve {
        /// A board or a game file [default: standard input]
        file: Option<PathBuf>,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
        /// The most time to think [default: no limit]
        #[arg(long, value_name = "N")]
        millis: Option<u64>,
    },
}

/// Why a command ends with exit code 1.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Input(String),
    #[error("cannot write the answer: {0}")]
    Output(#[from] io::Error),
}

/// Runs `tictactoe-cli` with the arguments of this process.
#[must_use]
pub fn run_terminal() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Play { board, x, o, seed } => play::run(board, [x, o], seed),
        Command::Analyze { file, json, each_line: false, millis } => {
            analyze::one_board(file.as_deref(), json, millis)
        }
        Command::Analyze { file, json, each_line: true, millis } => {
            analyze::each_line(file.as_deref(), json, millis)
        }
        Command::Move { level, millis, seed } => analyze::moves(level, millis, seed),
        Command::Positions => answer_key::print(),
        Command::Solve { file, json, millis } => solve::run(file.as_deref(), json, millis),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            complain(&failure);
            ExitCode::FAILURE
        }
    }
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn complain(message: &dyn std::fmt::Display) {
    let _ = writeln!(io::stderr(), "tictactoe-cli: {message}");
}

/// The file that was named, unless it is `-`, which by custom means standard input.
fn named_file(file: Option<&Path>) -> Option<&Path> {
    file.filter(|&path| path != Path::new("-"))
}

fn unreadable(file: Option<&Path>, cause: &dyn std::fmt::Display) -> Failure {
    let source = named_file(file).map_or("the input".into(), Path::to_string_lossy);
    Failure::Input(format!("cannot read {}: {cause}", source.replace(char::is_control, "?")))
}

/// The one board in a file, or on standard input.
fn read_one_board(file: Option<&Path>) -> Result<Reading, Failure> {
    let text = named_file(file).map_or_else(|| read_text(io::stdin()), read_file);
    let text = text.map_err(|cause| unreadable(file, &cause))?;
    Ok(Document::read(&text).map_err(|cause| unreadable(file, &cause))?.into_reading())
}
