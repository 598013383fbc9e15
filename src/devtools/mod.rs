//! Tools for working on the project. They are in no package, and may change at any time.

mod tuner;

use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;
use fastrand::Rng;
use jiff::Timestamp;

use crate::engine::cube::{self, TranspositionTable};
use crate::engine::{Budget, GameValue};
use crate::game::AnyGame;
use crate::history::HistoryChange;
use crate::notation::{plain, read_board};
use crate::play::{Action, PlayState};
use crate::puzzles::{PuzzleKind, make};
use crate::rules::{AnyMove, Board, BoardKind, Cube, Diagram, Position};
use crate::storage::{AppState, DataFolder, write_atomically};
use crate::words::Message;

#[cfg(feature = "gui")]
pub use crate::gui::frame_benchmark::{FrameBenchmark, VIEWS};

/// Whether a text is read as a board.
#[must_use]
pub fn is_a_board(text: &str) -> bool {
    read_board(text).is_ok()
}

#[derive(Parser)]
enum DevCommand {
    /// Rebuild the opening book
    Book { file: PathBuf },
    /// Prove what a file of the opening table still lacks. It may be stopped and run again
    Openings { file: PathBuf },
    /// Print 4x4x4 boards to tune on, one a line
    Training {
        count: usize,
        /// The most nodes that one takes to prove
        #[arg(long, default_value_t = 12_000)]
        nodes: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Improve a file of weights in place, on the 4x4x4 boards of standard input
    Tune {
        file: PathBuf,
        #[command(flatten)]
        settings: tuner::TunerSettings,
    },
    /// Time the making of each kind of puzzle, over all its steps
    Puzzles,
    /// Time the forcing search over the 4x4x4 boards that start the lines of standard input
    Forcing,
    /// Fill a data folder with random games, to see how the window starts with that many
    #[cfg(feature = "gui")]
    Games { count: usize, folder: PathBuf },
}

/// Runs the `devtools` program.
///
/// # Errors
/// If a file or the input cannot be used.
pub fn run() -> Result<(), Box<dyn Error>> {
    let start = Instant::now();
    match DevCommand::parse() {
        DevCommand::Book { file } => {
            let book =
                cube::book_builder::build(|news| println!("{news} after {:.0?}", start.elapsed()));
            std::fs::write(file, book)?;
        }
        DevCommand::Openings { file } => {
            let so_far = if file.exists() { std::fs::read(&file)? } else { Vec::new() };
            // A file that cannot be written should be known before the work, and not after it.
            write_atomically(&file, &so_far)
                .map_err(|cause| format!("{}: {cause}", file.display()))?;
            cube::openings_builder::build(so_far, |bytes, left| {
                println!("{left} positions left after {:.0?}", start.elapsed());
                write_atomically(&file, bytes)
            })?;
        }
        #[cfg(feature = "gui")]
        DevCommand::Games { count, folder } => drop(StorageBenchmark::filled(folder, count)?),
        DevCommand::Training { count, nodes, seed } => {
            for position in tuner::training_positions(count, nodes, seed) {
                println!("{}", plain(&Diagram::of(&position)));
            }
        }
        DevCommand::Tune { file, settings } => {
            let report = |nodes| println!("{nodes:.0} nodes a proof after {:.0?}", start.elapsed());
            let text = std::fs::read_to_string(&file)?;
            std::fs::write(file, tuner::tune(&text, &boards_from_input()?, &settings, report)?)?;
        }
        DevCommand::Puzzles => PuzzleKind::ALL.into_iter().for_each(time_puzzles),
        DevCommand::Forcing => {
            let boards = BenchmarkPositions(boards_from_input()?);
            let start = Instant::now();
            let wins = boards.forcing_wins();
            println!(
                "{wins} forcing wins in {} positions, {:.3} s",
                boards.0.len(),
                start.elapsed().as_secs_f64()
            );
        }
    }
    Ok(())
}

fn time_puzzles(kind: PuzzleKind) {
    const A_STEP: usize = 40;
    let mut rng = fastrand::Rng::with_seed(1);
    let mut times = Vec::new();
    let mut made = 0;
    for step in (0..=PuzzleKind::MAX_STEP).flat_map(|step| [step; A_STEP]) {
        let start = Instant::now();
        made += usize::from(match kind.board() {
            BoardKind::Grid => make::<Board>(&kind.spec(step), &mut rng).is_some(),
            BoardKind::Cube => make::<Cube>(&kind.spec(step), &mut rng).is_some(),
        });
        times.push(start.elapsed());
    }
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{kind:?}: {made} of {}, median {median:.1?}, slowest {slowest:.1?}", times.len());
}

fn boards_from_input() -> Result<Vec<Cube>, Box<dyn Error>> {
    std::io::stdin().lines().map(|line| parse(&line?)).collect()
}

fn parse(line: &str) -> Result<Cube, Box<dyn Error>> {
    let board = read_board(line.split(' ').next().unwrap_or(line)).map_err(Message::from)?;
    Ok(board.diagram.position().map_err(Message::from)?)
}

/// 4x4x4 positions to measure searches on.
pub struct BenchmarkPositions(Vec<Cube>);

impl BenchmarkPositions {
    /// Positions after 6 to 31 random moves, the same ones every time.
    #[must_use]
    pub fn random(count: usize) -> BenchmarkPositions {
        let mut rng = fastrand::Rng::with_seed(1);
        let game = |_| {
            let length = rng.usize(6..32);
            (0..length).try_fold(Cube::default(), |cube, _| {
                cube.after(rng.choice(cube.legal_moves())?).ok()
            })
        };
        BenchmarkPositions(
            (0..).filter_map(game).filter(|cube| cube.outcome().is_none()).take(count).collect(),
        )
    }

    /// In how many of them the side to move has a forcing win.
    #[must_use]
    pub fn forcing_wins(&self) -> usize {
        cube::count_forcing_wins(&self.0)
    }
}

/// Proves that X wins from the empty board, with no book. Returns whether it did.
#[must_use]
pub fn prove_first_move(threads: usize) -> bool {
    let analysis = cube::solve(
        &Cube::default(),
        &TranspositionTable::default(),
        &Budget::unlimited().with_threads(threads),
    );
    analysis.is_some_and(|analysis| analysis.verdict.value == GameValue::Win)
}

/// A state of play and the folder that it is stored in.
pub struct StorageBenchmark {
    play: PlayState,
    folder: DataFolder,
    rng: Rng,
}

impl StorageBenchmark {
    /// Stores this many random games, half of them on each board, in place of any that are there.
    ///
    /// # Errors
    /// If the folder cannot be written.
    pub fn filled(path: PathBuf, games: usize) -> io::Result<StorageBenchmark> {
        let mut benchmark = StorageBenchmark {
            play: PlayState::default(),
            folder: DataFolder::open(path).0,
            rng: Rng::with_seed(1),
        };
        for index in 0..games {
            benchmark.apply(Action::SwitchBoard(BoardKind::BOTH[(games - 1 - index) % 2]));
            while benchmark.play.game().outcome().is_none() {
                benchmark.move_at_random();
            }
            benchmark.apply(Action::NewGame);
        }
        let changes = [vec![HistoryChange::Cleared], benchmark.play.take_changes()].concat();
        benchmark.store(changes)?;
        Ok(benchmark)
    }

    /// Makes a move on 3x3, or starts a new game, and waits until that is on the disk.
    ///
    /// # Errors
    /// If the folder cannot be written.
    pub fn store_a_move(&mut self) -> io::Result<()> {
        if self.play.game().outcome().is_some() {
            self.apply(Action::NewGame);
        } else {
            self.move_at_random();
        }
        let changes = self.play.take_changes();
        self.store(changes)
    }

    fn move_at_random(&mut self) {
        let place = match self.play.game() {
            AnyGame::Grid(game) => {
                self.rng.choice(game.position().legal_moves()).map(AnyMove::Square)
            }
            AnyGame::Cube(game) => {
                self.rng.choice(game.position().legal_moves()).map(AnyMove::Cell)
            }
        };
        if let Some(place) = place {
            self.apply(Action::Play(place));
        }
    }

    fn apply(&mut self, action: Action) {
        let result = self.play.apply(action, Timestamp::now());
        debug_assert!(result.is_ok());
    }

    fn store(&mut self, changes: Vec<HistoryChange>) -> io::Result<()> {
        let play = self.play.snapshot().clone();
        let history_meta = self.play.history().meta().clone();
        self.folder.save(&AppState { play, history_meta, ..AppState::default() }, changes)
    }
}
