//! Exact answers on 3x3: the value of every position, which minimax works out the first time that
//! one is needed, and the shortest forcing win.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::minimax::{MinimaxScore, SearchObserver, minimax};
use crate::engine::searchable::all_best;
use crate::engine::tactics::{blocks, wins};
use crate::engine::verdict::{Analysis, GameValue, Verdict};
use crate::rules::{Board, Player, Position, Square};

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
pub(super) fn shortest_forcing_win(board: &Board, attacker: Player) -> Option<Vec<Square>> {
    let first = if board.to_move() == attacker { board.first() } else { board.first().opponent() };
    let board = Board::for_drawing(first, |square| board.mark_at(square));
    (1..=MAX_OWN_MOVES).find_map(|moves| forcing_win_within(&board, moves))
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
