//! What we have seen of a program's computer player, and so what it is likely to do.

use rustc_hash::FxHashMap;

use crate::rules::{Board, Player, Position, Square};

/// How many sightings a guess is worth, for a player that has and has not been seen to vary.
const GUESS_IF_VARIED: f64 = 4.0;
const GUESS_IF_STEADY: f64 = 0.05;

/// The chance that a guess is wrong. A player that blocks most lines may overlook one.
const SURPRISE: f64 = 0.05;

#[derive(Default)]
pub(super) struct Habits {
    replies: FxHashMap<Board, Vec<Square>>,
    has_varied: bool,
    has_missed_a_win: bool,
    has_missed_a_block: bool,
}

impl Habits {
    pub(super) fn note(&mut self, board: Board, reply: Square) {
        let wins = completing(&board, board.to_move());
        let blocks = completing(&board, board.to_move().opponent());
        self.has_missed_a_win |= !wins.is_empty() && !wins.contains(&reply);
        self.has_missed_a_block |=
            wins.is_empty() && !blocks.is_empty() && !blocks.contains(&reply);
        let replies = self.replies.entry(board).or_default();
        self.has_varied |= replies.iter().any(|&earlier| earlier != reply);
        replies.push(reply);
    }

    /// Its possible moves, with chances that add up to one. A square may be listed twice.
    pub(super) fn chances(&self, board: &Board) -> Vec<(Square, f64)> {
        let seen = self.replies.get(board).map_or(&[][..], Vec::as_slice);
        let guesses = self.guesses(board);
        let guess_weight = if self.has_varied { GUESS_IF_VARIED } else { GUESS_IF_STEADY };
        let total = seen.len() as f64 + guess_weight;
        let share = |part: f64, squares: Vec<Square>| {
            let each = part * guess_weight / total / squares.len() as f64;
            squares.into_iter().map(move |square| (square, each))
        };
        let seen = seen.iter().map(|&square| (square, 1.0 / total));
        seen.chain(share(1.0 - SURPRISE, guesses))
            .chain(share(SURPRISE, board.legal_moves()))
            .collect()
    }

    /// It is taken to win and to block until it is seen not to.
    fn guesses(&self, board: &Board) -> Vec<Square> {
        let wins = completing(board, board.to_move());
        let blocks = completing(board, board.to_move().opponent());
        if !self.has_missed_a_win && !wins.is_empty() {
            wins
        } else if !self.has_missed_a_block && !blocks.is_empty() {
            blocks
        } else {
            board.legal_moves()
        }
    }
}

/// The free squares that would give `player` a line.
fn completing(board: &Board, player: Player) -> Vec<Square> {
    let squares = board.open_lines(player, 1).flat_map(|line| line.squares);
    squares.filter(|&square| board.mark_at(square).is_none()).collect()
}
