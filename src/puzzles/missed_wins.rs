//! The forcing wins that people had in their own games, and let go.

use super::puzzle::{Puzzle, Task, length_by, own_moves};
use crate::engine::{Budget, Searchable};
use crate::game::Game;
use crate::players::{Lineup, Who};

/// How many of the latest games on a board are looked through.
pub(crate) const GAMES_SEARCHED: usize = 30;
/// Nobody is blamed for not seeing a longer chain than this.
const LONGEST: usize = 5;

/// The missed win of each game that has one, with no puzzle twice. It stops if it is cancelled.
pub(crate) fn missed_wins<P: Searchable>(
    games: &[(Game<P>, Lineup)],
    budget: &Budget,
) -> Vec<Puzzle<P>> {
    let mut puzzles = Vec::new();
    for (game, lineup) in games.iter().take_while(|_| !budget.is_spent()) {
        if let Some(puzzle) = missed_win(game, lineup)
            && !puzzles.contains(&puzzle)
        {
            puzzles.push(puzzle);
        }
    }
    puzzles
}

/// The shortest forcing win that a person had in a game, where the move they made kept none.
fn missed_win<P: Searchable>(game: &Game<P>, lineup: &Lineup) -> Option<Puzzle<P>> {
    let mut missed = Vec::new();
    for (&position, &place) in game.positions().iter().zip(game.moves()) {
        let mover = position.to_move();
        if lineup.seats[lineup.seat_of(mover)].who == Who::Human
            && let Some(chain) = position.forcing_win(mover)
            && own_moves(&chain) <= LONGEST
            && length_by(&position, place).is_none()
        {
            missed.push((own_moves(&chain), position));
        }
    }
    let (moves, position) = missed.into_iter().min_by_key(|&(moves, _)| moves)?;
    Some(Puzzle { position, task: Task::Win { moves } })
}
