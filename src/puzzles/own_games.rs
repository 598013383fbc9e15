//! The wins and the blocks that a person missed in their games, as puzzles. They are the mistakes
//! that Review names, so the two cannot disagree.

use super::puzzle::{Puzzle, PuzzleTask};
use crate::engine::{Budget, Searchable};
use crate::game::Game;
use crate::history::GameId;
use crate::players::{Lineup, PlayerKind};
use crate::review::{Mistake, MistakeKind, mistakes_in, most_basic};

/// How many of the latest games on a board are looked through.
pub(crate) const GAMES_SEARCHED: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OwnPuzzle<P> {
    pub(crate) puzzle: Puzzle<P>,
    pub(crate) game: GameId,
    /// The index of the move in that game.
    pub(crate) index: usize,
}

/// From each game, the most basic win and the last block that a person missed, with no puzzle twice.
/// It stops if it is cancelled.
pub(crate) fn own_puzzles<P: Searchable>(
    games: &[(GameId, Game<P>, Lineup)],
    budget: &Budget,
) -> Vec<OwnPuzzle<P>> {
    let mut puzzles: Vec<OwnPuzzle<P>> = Vec::new();
    for (id, game, lineup) in games {
        let mut mistakes = mistakes_in(game, budget);
        mistakes.retain(|mistake| {
            lineup.seats[lineup.seat_of(mistake.position.to_move())].who == PlayerKind::Human
        });
        let wins =
            mistakes.iter().filter(|mistake| matches!(mistake.kind, MistakeKind::MissedWin { .. }));
        let blocks = mistakes.iter().filter(|mistake| mistake.kind == MistakeKind::MissedBlock);
        let mut chosen: Vec<_> = most_basic(wins).into_iter().chain(most_basic(blocks)).collect();
        chosen.sort_by_key(|mistake| mistake.chain.len());
        for &Mistake { kind, position, index, .. } in chosen {
            let task = match kind {
                MistakeKind::MissedWin { moves } => PuzzleTask::Win { moves },
                _ => PuzzleTask::Block,
            };
            let puzzle = Puzzle { position, task };
            if puzzles.iter().all(|earlier| earlier.puzzle != puzzle) {
                puzzles.push(OwnPuzzle { puzzle, game: *id, index });
            }
        }
    }
    puzzles
}
