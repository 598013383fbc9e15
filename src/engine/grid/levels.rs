//! The four levels on 3x3. The weaker ones go wrong as people do: by not looking far enough.

use std::collections::HashMap;

use fastrand::Rng;

use super::solution::{best_moves, verdict_on};
use crate::engine::searchable::all_best;
use crate::engine::tactics::{blocks, threats_made, wins};
use crate::engine::verdict::GameValue;
use crate::players::Level;
use crate::rules::{Board, LINES, Outcome, Player, Position, Square};

/// How often `easy` looks up from its own line to notice a threat.
const EASY_ATTENTION: f32 = 0.25;
/// `hard` sees a fork coming, but not the quiet move that prepares one.
const HARD_HORIZON: u8 = 5;
/// Chances are counted out of 9!, so that every average over the empty squares is a whole number.
const CERTAIN: u32 = 362_880;

pub(super) fn choose(board: &Board, level: Level, rng: &mut Rng) -> Option<Square> {
    if board.outcome().is_some() {
        return None;
    }
    let moves = match level {
        Level::Best => most_testing_moves(board),
        _ if !wins(board).is_empty() => wins(board),
        Level::Easy if rng.f32() > EASY_ATTENTION => extending_own_line(board),
        _ if !blocks(board).is_empty() => blocks(board),
        Level::Easy => board.legal_moves(),
        Level::Medium => extending_own_line(board),
        Level::Hard => best_within_horizon(board, rng),
    };
    rng.choice(moves)
}

fn extending_own_line(board: &Board) -> Vec<Square> {
    all_best(board.legal_moves(), |&square| threats_made(board, board.to_move(), square) > 0)
}

fn best_within_horizon(board: &Board, rng: &mut Rng) -> Vec<Square> {
    let seen = |square| {
        let verdict = verdict_on(board, square);
        if verdict.plies <= Some(HARD_HORIZON) { verdict.value } else { GameValue::Tie }
    };
    // Like most people it likes the centre, then the corners, but not every time.
    let mut liking = |square| {
        let lines = LINES.iter().filter(|line| line.squares.contains(&square)).count();
        10 * lines + rng.usize(..24)
    };
    all_best(board.legal_moves(), |&square| (seen(square), liking(square)))
}

/// Among the best moves, those that give a random opponent the most chance to go wrong.
pub(super) fn most_testing_moves(board: &Board) -> Vec<Square> {
    let mut known = HashMap::new();
    // Where all is lost anyway, it still blocks one of the threats.
    let chance = |(square, next): &(Square, Board)| {
        (chance_to_win(next, board.to_move(), &mut known), blocks(board).contains(square))
    };
    all_best(best_moves(board), chance).into_iter().map(|(square, _)| square).collect()
}

/// The chance, out of [`CERTAIN`], that `me` wins by best moves against random ones.
fn chance_to_win(board: &Board, me: Player, known: &mut HashMap<Board, u32>) -> u32 {
    if let Some(&chance) = known.get(board) {
        return chance;
    }
    let of = |(_, next): (Square, Board)| chance_to_win(&next, me, known);
    let chance = match board.outcome() {
        Some(Outcome::Win(winner)) if winner == me => CERTAIN,
        Some(_) => 0,
        None if board.to_move() == me => best_moves(board).into_iter().map(of).max().unwrap_or(0),
        None => board.successors().map(of).sum::<u32>() / board.empty_count() as u32,
    };
    known.insert(*board, chance);
    chance
}
