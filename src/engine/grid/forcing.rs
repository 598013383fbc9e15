//! The search for a forcing win on 3x3: a chain of threats that ends in two at once.

use crate::engine::tactics::{blocks, wins};
use crate::rules::{Board, Player, Position, Square};

/// No side makes more moves than this in a game.
const LONGEST: u8 = 5;

/// The moves of both sides in the shortest forcing win, if `attacker` were to move.
pub(super) fn shortest(board: &Board, attacker: Player) -> Option<Vec<Square>> {
    let first = if board.to_move() == attacker { board.first() } else { board.first().opponent() };
    let board = Board::for_drawing(first, |square| board.mark_at(square));
    (1..=LONGEST).find_map(|moves| within(&board, moves))
}

fn within(board: &Board, moves: u8) -> Option<Vec<Square>> {
    if let Some(&win) = wins(board).first() {
        return Some(vec![win]);
    }
    if moves == 1 {
        return None;
    }
    board.successors().filter(|(_, after)| wins(after).is_empty()).find_map(|(threat, after)| {
        let block = *blocks(&after).first()?;
        let rest = within(&after.after(block).ok()?, moves - 1)?;
        Some([vec![threat, block], rest].concat())
    })
}
