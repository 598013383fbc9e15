//! Making puzzles. The weaker levels play each other until a position is of the kind that is
//! wanted.

use std::ops::RangeInclusive;

use fastrand::Rng;
use jiff::civil::Date;

use super::puzzle::{Puzzle, PuzzleTask};
use crate::engine::{Budget, GameValue, Searchable, own_moves, threats};
use crate::players::Level;
use crate::rules::BoardKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum PuzzleKind {
    Win,
    Block,
    Fork,
    StopAFork,
    #[strum(to_string = "win-in-2")]
    WinIn2,
    #[strum(to_string = "win-in-3")]
    WinIn3,
    #[strum(to_string = "win-in-4-or-5")]
    WinIn4Or5,
    LongChain,
    Defend,
}

/// What a position must be like to become a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct PuzzleSpec {
    /// Whether the forcing win is the opponent's, and is to be stopped.
    pub(crate) defends: bool,
    /// The winner's moves in the shortest forcing win.
    pub(crate) moves: RangeInclusive<usize>,
    pub(crate) marks: RangeInclusive<usize>,
}

impl PuzzleKind {
    /// Each kind has steps from 0 to this.
    pub(crate) const MAX_STEP: u8 = 8;

    pub(crate) const ALL: [PuzzleKind; 9] = [
        PuzzleKind::Win,
        PuzzleKind::Block,
        PuzzleKind::Fork,
        PuzzleKind::StopAFork,
        PuzzleKind::WinIn2,
        PuzzleKind::WinIn3,
        PuzzleKind::WinIn4Or5,
        PuzzleKind::LongChain,
        PuzzleKind::Defend,
    ];

    pub(crate) fn board(self) -> BoardKind {
        match self {
            PuzzleKind::Win | PuzzleKind::Block | PuzzleKind::Fork | PuzzleKind::StopAFork => {
                BoardKind::Grid
            }
            _ => BoardKind::Cube,
        }
    }

    pub(crate) fn on(board: BoardKind) -> impl Iterator<Item = PuzzleKind> {
        PuzzleKind::ALL.into_iter().filter(move |kind| kind.board() == board)
    }

    /// A higher step has more marks to see through, and a longer chain where the kind allows.
    pub(crate) fn spec(self, step: u8) -> PuzzleSpec {
        let step = usize::from(step.min(PuzzleKind::MAX_STEP));
        // Each kind starts with about the fewest marks that its positions can have, and stays
        // where they are common enough to be found at once.
        let (defends, moves, marks) = match self {
            PuzzleKind::Win => (false, 1..=1, 4 + step / 4..=5 + step / 4),
            PuzzleKind::Block => (true, 1..=1, 3 + step / 3..=4 + step / 3),
            PuzzleKind::Fork => (false, 2..=2, 4..=4 + step / 4),
            PuzzleKind::StopAFork => (true, 2..=2, 3..=3 + step / 4),
            PuzzleKind::WinIn2 => (false, 2..=2, 8 + step..=9 + 2 * step),
            PuzzleKind::WinIn3 => (false, 3..=3, 8 + step..=10 + 2 * step),
            PuzzleKind::WinIn4Or5 => (false, 4 + step / 6..=4 + step / 5, 8 + step..=11 + step),
            PuzzleKind::LongChain => (false, 6 + step / 4..=6 + step / 2, 10 + step..=14 + step),
            PuzzleKind::Defend => (true, 2 + step / 6..=4 + step / 2, 7..=10 + step / 4),
        };
        PuzzleSpec { defends, moves, marks }
    }
}

/// After this many games, it is assumed that no position fits the spec.
const MAX_GAMES: usize = 20_000;
/// How often a move is chosen again before its game is given up.
const MAX_TRIES: usize = 10;
/// The puzzle of the day is the same for everyone, so it is of middling difficulty.
const DAILY_STEP: u8 = 4;

pub(crate) fn make<P: Searchable>(spec: &PuzzleSpec, rng: &mut Rng) -> Option<Puzzle<P>> {
    let cache = P::Cache::default();
    let puzzle = (0..MAX_GAMES).find_map(|_| from_one_game::<P>(spec, &cache, rng))?;
    Some(Puzzle { position: puzzle.position.turned_at_random(rng), ..puzzle })
}

/// It depends on nothing but the date, so it needs no network.
pub(crate) fn of_the_day<P: Searchable>(day: Date) -> Option<Puzzle<P>> {
    let number = 366 * u64::from(day.year().unsigned_abs()) + day.day_of_year() as u64;
    let kinds: &[PuzzleKind] = match P::KIND {
        BoardKind::Grid => &[PuzzleKind::Fork, PuzzleKind::StopAFork],
        BoardKind::Cube => &[PuzzleKind::WinIn3, PuzzleKind::Defend, PuzzleKind::WinIn4Or5],
    };
    let kind = kinds[number as usize % kinds.len()];
    make(&kind.spec(DAILY_STEP), &mut Rng::with_seed(number))
}

fn from_one_game<P: Searchable>(
    spec: &PuzzleSpec,
    cache: &P::Cache,
    rng: &mut Rng,
) -> Option<Puzzle<P>> {
    let mut position = P::default();
    let fewest = rng.u8(*spec.marks.start() as u8..=*spec.marks.end() as u8);
    let defender = position.first().after(fewest.into());
    for marks in 1..=*spec.marks.end() {
        let mover = position.to_move();
        // A defender on the cube may have no three to make, which chance alone seldom leaves.
        let keeps_apart = spec.defends && P::KIND == BoardKind::Cube && mover == defender;
        let mut tries = (0..MAX_TRIES).filter_map(|_| after_a_weak_move(&position, cache, rng));
        position =
            tries.find(|after| !keeps_apart || after.open_lines(mover, 2).next().is_none())?;
        if marks >= fewest.into()
            && let Some(puzzle) = fitting(position, spec, cache)
        {
            return Some(puzzle);
        }
    }
    None
}

fn after_a_weak_move<P: Searchable>(position: &P, cache: &P::Cache, rng: &mut Rng) -> Option<P> {
    // Medium alone would leave no easy win on the board.
    let level = if rng.u8(..4) > 0 { Level::Easy } else { Level::Medium };
    position.after(position.choose(level, cache, &Budget::unlimited(), rng)?.place).ok()
}

fn fitting<P: Searchable>(position: P, spec: &PuzzleSpec, cache: &P::Cache) -> Option<Puzzle<P>> {
    let me = position.to_move();
    let winner = if spec.defends { me.opponent() } else { me };
    // A block that has to be made at once would give the first move away.
    let is_urgent = *spec.moves.start() > 1 && !threats(&position, me.opponent()).is_empty();
    if is_urgent {
        return None;
    }
    let moves = own_moves(&position.forcing_win(winner)?);
    if !spec.moves.contains(&moves) {
        return None;
    }
    let task = match (spec.defends, moves) {
        (true, 1) => PuzzleTask::Block,
        (true, _) => PuzzleTask::Defend,
        (false, _) => PuzzleTask::Win { moves },
    };
    let puzzle = Puzzle { position, task };
    if spec.defends && !is_fair_defence(&puzzle, cache) {
        return None;
    }
    let right_moves = puzzle.solutions().len();
    (0 < right_moves && right_moves < position.legal_moves().len()).then_some(puzzle)
}

/// Whether every move that meets the task is a real defence.
fn is_fair_defence<P: Searchable>(puzzle: &Puzzle<P>, cache: &P::Cache) -> bool {
    let position = &puzzle.position;
    let me = position.to_move();
    if position.forcing_win(me).is_some() {
        return false;
    }
    match P::KIND {
        // A three would put the chain off for a move, and stop nothing.
        BoardKind::Cube => position.open_lines(me, 2).next().is_none(),
        // Here everything is known, so a move that is called right must not lose at all.
        BoardKind::Grid => position.analyze(cache, &Budget::unlimited()).is_some_and(|analysis| {
            let holds = |&place: &P::Move| analysis.verdict_on(place).value != GameValue::Loss;
            puzzle.solutions().iter().all(holds)
        }),
    }
}
