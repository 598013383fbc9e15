//! The terminal program, `tictactoe-cli`, and its commands.

mod analyze;
mod console;
mod grade;
mod play;
mod worksheet;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::PossibleValue;
use clap::{Parser, Subcommand, ValueEnum};

use crate::engine::DEFAULT_MILLIS;
use crate::grading::launch_if_asked;
use crate::players::{Level, PlayerKind};
use crate::rules::{BoardKind, Player};
use console::{CliError, print_error};

/// Tic-tac-toe in a terminal, on 3x3 and 4x4x4.
#[derive(Parser)]
#[command(name = "tictactoe-cli", version)]
struct CliArguments {
    #[command(subcommand)]
    command: CliCommand,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Play a game, against a person or the computer
    Play {
        /// Which board
        #[arg(long, default_value = "3x3", ignore_case = true)]
        board: BoardKind,
        /// Who plays X: human, easy, medium, hard or best
        #[arg(long, value_name = "WHO", default_value = "human")]
        x: PlayerKind,
        /// Who plays O: human, easy, medium, hard or best
        #[arg(long, value_name = "WHO", default_value = "human")]
        o: PlayerKind,
        /// Who begins: x or o
        #[arg(long, value_name = "MARK", default_value = "x", value_parser = mark)]
        first: Player,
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
        /// Who began: x or o [default: x, unless the text says whose turn it is]
        #[arg(long, value_name = "MARK", value_parser = mark)]
        first: Option<Player>,
        /// The most time to think about one board
        #[arg(long, value_name = "N", default_value_t = DEFAULT_MILLIS)]
        millis: u64,
    },
    /// Read one board a line, and answer each with the number of a move
    Move {
        /// How well to play
        #[arg(long, default_value = "best", ignore_case = true)]
        level: Level,
        /// Who began: x or o [default: x, unless the text says whose turn it is]
        #[arg(long, value_name = "MARK", value_parser = mark)]
        first: Option<Player>,
        /// The most time to think about one board
        #[arg(long, value_name = "N", default_value_t = DEFAULT_MILLIS)]
        millis: u64,
        /// Repeat the computer's choices
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Print every reachable 3x3 board with its value, as CSV
    Positions,
    /// Prove the value of a board by search alone, without the opening table or book
    Solve {
        /// A board or a game file [default: standard input]
        file: Option<PathBuf>,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
        /// Who began: x or o [default: x, unless the text says whose turn it is]
        #[arg(long, value_name = "MARK", value_parser = mark)]
        first: Option<Player>,
        /// The most time to think [default: no limit]
        #[arg(long, value_name = "N")]
        millis: Option<u64>,
    },
    /// Play students' console tic-tac-toe programs, and suggest points for each
    Grade(Box<grade::GradeOptions>),
    /// Print puzzles as a worksheet, with the answers last
    Puzzles(worksheet::WorksheetOptions),
    /// Run the lab's test of a function, confined. Only that test calls this
    #[command(hide = true)]
    LabTest { script: PathBuf, file: PathBuf },
}

fn mark(text: &str) -> Result<Player, &'static str> {
    Player::named(text).ok_or("a mark is x or o")
}

/// Runs `tictactoe-cli` with the arguments of this process.
#[must_use]
pub fn run_terminal() -> ExitCode {
    launch_if_asked();
    let result = match CliArguments::parse().command {
        CliCommand::Play { board, x, o, first, seed } => play::run(board, [x, o], first, seed),
        CliCommand::Analyze { file, json, each_line: false, first, millis } => {
            analyze::one_board(file.as_deref(), first, json, millis)
        }
        CliCommand::Analyze { file, json, each_line: true, first, millis } => {
            analyze::each_line(file.as_deref(), first, json, millis)
        }
        CliCommand::Move { level, first, millis, seed } => {
            analyze::print_moves(level, first, millis, seed)
        }
        CliCommand::Positions => analyze::all_positions(),
        CliCommand::Solve { file, json, first, millis } => {
            analyze::solve_board(file.as_deref(), first, json, millis)
        }
        CliCommand::Puzzles(options) => worksheet::run(&options),
        CliCommand::LabTest { script, file } => grade::lab_test(&script, &file),
        CliCommand::Grade(options) => return exit_code(grade::run(&options)),
    };
    exit_code(result.map(|()| ExitCode::SUCCESS))
}

fn exit_code(result: Result<ExitCode, CliError>) -> ExitCode {
    match result {
        Ok(code) => code,
        Err(CliError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            print_error(&failure);
            ExitCode::FAILURE
        }
    }
}

impl ValueEnum for BoardKind {
    fn value_variants<'a>() -> &'a [BoardKind] {
        &BoardKind::BOTH
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            BoardKind::Grid => PossibleValue::new("3x3").alias("3×3"),
            BoardKind::Cube => PossibleValue::new("4x4x4").alias("4×4×4"),
        })
    }
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Level] {
        &Level::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)))
    }
}
