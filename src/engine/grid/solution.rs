//! Exact answers on 3x3, which minimax works out the first time that one is needed, and the four
//! levels. The weaker levels go wrong as people do: by not looking far enough.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::LazyLock;

use fastrand::Rng;

use super::minimax::{MinimaxScore, SearchObserver, minimax};
use crate::engine::searchable::{Analysis, GameValue, Verdict, all_best};
use crate::engine::tactics::{blocks, threats_made, wins};
use crate::players::Level;
use crate::rules::{Board, LINES, Outcome, Player, Position, Square};

static SCORES: LazyLock<HashMap<Board, MinimaxScore>> = LazyLock::new(|| {
    let mut scores = HashMap::new();
    for first in Player::BOTH {
        minimax(&Board::begun_by(first), &mut scores);
    }
    scores
});

impl SearchObserver for HashMap<Board, MinimaxScore> {
    fn open(&mut self, board: &Board) -> Option<MinimaxScore> {
        self.get(board).copied()
    }

    fn close(&mut self, board: &Board, score: MinimaxScore) {
        self.insert(*board, score);
    }
}

/// All the boards that a game can reach when X begins, in no particular order.
pub(crate) fn reachable_boards() -> impl Iterator<Item = Board> {
    SCORES.keys().copied().filter(|board| board.first() == Player::X)
}

/// The minimax score from the side of `player`.
fn score_for(player: Player, board: &Board) -> MinimaxScore {
    // A `Board` changes only by legal moves, so minimax has met every one.
    match player {
        Player::X => SCORES[board],
        Player::O => -SCORES[board],
    }
}

fn verdict(board: &Board) -> Verdict {
    let score = score_for(board.to_move(), board);
    let value = match score.cmp(&0) {
        Ordering::Greater => GameValue::Win,
        Ordering::Equal => GameValue::Tie,
        Ordering::Less => GameValue::Loss,
    };
    let empty_at_the_end = usize::from(score.unsigned_abs()).saturating_sub(1);
    Verdict::within(value, board.empty_count() - empty_at_the_end)
}

pub(super) fn verdict_on(board: &Board, square: Square) -> Verdict {
    board.after(square).map_or(Verdict::UNKNOWN, |next| verdict(&next).one_move_earlier())
}

/// Every move that wins fastest, or else ties, or else loses slowest.
pub(super) fn best_moves(board: &Board) -> Vec<(Square, Board)> {
    all_best(board.successors(), |(_, next)| score_for(board.to_move(), next))
}

pub(crate) fn analysis(board: &Board) -> Option<Analysis<Square>> {
    board.outcome().is_none().then(|| Analysis {
        verdict: verdict(board),
        best: best_moves(board).into_iter().map(|(square, _)| square).collect(),
        moves: board.successors().map(|(square, _)| (square, verdict_on(board, square))).collect(),
    })
}

/// No side makes more moves than this in a game.
const MAX_OWN_MOVES: u8 = 5;

/// The moves of both sides in the shortest forcing win, if `attacker` were to move.
pub(super) fn shortest_forcing_win(
    board: &Board,
    attacker: Player,
    max_moves: usize,
) -> Option<Vec<Square>> {
    let first = if board.to_move() == attacker { board.first() } else { board.first().opponent() };
    let board = Board::for_drawing(first, |square| board.mark_at(square));
    (1..=MAX_OWN_MOVES).take(max_moves).find_map(|moves| forcing_win_within(&board, moves))
}

fn forcing_win_within(board: &Board, moves: u8) -> Option<Vec<Square>> {
    if let Some(&win) = wins(board).first() {
        return Some(vec![win]);
    }
    if moves == 1 {
        return None;
    }
    board.successors().filter(|(_, after)| wins(after).is_empty()).find_map(|(threat, after)| {
        let block = *blocks(&after).first()?;
        let rest = forcing_win_within(&after.after(block).ok()?, moves - 1)?;
        Some([vec![threat, block], rest].concat())
    })
}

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
