//! Making puzzles: the weaker levels play each other until a position fits the recipe.

use fastrand::Rng;
use jiff::civil::Date;

use super::kind::{Kind, Recipe};
use super::puzzle::{Puzzle, Task, own_moves};
use crate::engine::{Budget, Searchable, Value, threats};
use crate::players::Level;
use crate::rules::BoardKind;

/// After this many games, a recipe is taken to be one that no position fits.
const MOST_GAMES: usize = 20_000;
/// How often a move is chosen again before its game is given up.
const MOST_TRIES: usize = 10;
/// The puzzle of the day is the same for everyone, so it is of middling difficulty.
const DAILY_STEP: u8 = 4;

pub(crate) fn make<P: Searchable>(recipe: &Recipe, rng: &mut Rng) -> Option<Puzzle<P>> {
    let memory = P::Memory::default();
    let puzzle = (0..MOST_GAMES).find_map(|_| from_one_game::<P>(recipe, &memory, rng))?;
    Some(Puzzle { position: puzzle.position.turned_at_random(rng), ..puzzle })
}

/// It depends on nothing but the date, so it needs no network.
pub(crate) fn of_the_day<P: Searchable>(day: Date) -> Option<Puzzle<P>> {
    let number = 366 * u64::from(day.year().unsigned_abs()) + day.day_of_year() as u64;
    let kinds: &[Kind] = match P::KIND {
        BoardKind::Grid => &[Kind::Fork, Kind::StopAFork],
        BoardKind::Cube => &[Kind::WinIn3, Kind::Defend, Kind::WinIn4Or5],
    };
    let kind = kinds[number as usize % kinds.len()];
    make(&kind.recipe(DAILY_STEP), &mut Rng::with_seed(number))
}

fn from_one_game<P: Searchable>(
    recipe: &Recipe,
    memory: &P::Memory,
    rng: &mut Rng,
) -> Option<Puzzle<P>> {
    let mut position = P::default();
    let fewest = rng.u8(*recipe.marks.start() as u8..=*recipe.marks.end() as u8);
    let defender = position.first().after(fewest.into());
    for marks in 1..=*recipe.marks.end() {
        let mover = position.to_move();
        // A defender on the cube may have no three to make, which chance alone seldom leaves.
        let keeps_apart = recipe.defends && P::KIND == BoardKind::Cube && mover == defender;
        let mut tries = (0..MOST_TRIES).filter_map(|_| after_a_weak_move(&position, memory, rng));
        position =
            tries.find(|after| !keeps_apart || after.open_lines(mover, 2).next().is_none())?;
        if marks >= fewest.into()
            && let Some(puzzle) = fitting(position, recipe, memory)
        {
            return Some(puzzle);
        }
    }
    None
}

fn after_a_weak_move<P: Searchable>(position: &P, memory: &P::Memory, rng: &mut Rng) -> Option<P> {
    // Medium alone would leave no easy win on the board.
    let level = if rng.u8(..4) > 0 { Level::Easy } else { Level::Medium };
    position.after(position.choose(level, memory, &Budget::unlimited(), rng)?.place).ok()
}

fn fitting<P: Searchable>(position: P, recipe: &Recipe, memory: &P::Memory) -> Option<Puzzle<P>> {
    let me = position.to_move();
    let winner = if recipe.defends { me.opponent() } else { me };
    // A block that has to be made at once would give the first move away.
    let is_urgent = *recipe.moves.start() > 1 && !threats(&position, me.opponent()).is_empty();
    if is_urgent {
        return None;
    }
    let moves = own_moves(&position.forcing_win(winner)?);
    if !recipe.moves.contains(&moves) {
        return None;
    }
    let task = if recipe.defends { Task::Defend } else { Task::Win { moves } };
    let puzzle = Puzzle { position, task };
    if recipe.defends && !is_fair_defence(&puzzle, memory) {
        return None;
    }
    let right_moves = puzzle.solutions().len();
    (0 < right_moves && right_moves < position.legal_moves().len()).then_some(puzzle)
}

/// Whether every move that meets the task is a real defence.
fn is_fair_defence<P: Searchable>(puzzle: &Puzzle<P>, memory: &P::Memory) -> bool {
    let position = &puzzle.position;
    let me = position.to_move();
    if position.forcing_win(me).is_some() {
        return false;
    }
    match P::KIND {
        // A three would put the chain off for a move, and stop nothing.
        BoardKind::Cube => position.open_lines(me, 2).next().is_none(),
        // Here everything is known, so a move that is called right must not lose at all.
        BoardKind::Grid => position.analyze(memory, &Budget::unlimited()).is_some_and(|analysis| {
            let holds = |&place: &P::Move| analysis.verdict_on(place).value != Value::Loss;
            puzzle.solutions().iter().all(holds)
        }),
    }
}
