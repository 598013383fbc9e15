//! Alpha-beta: minimax that skips the moves which cannot change the answer.

use super::minimax::{Notebook, Score, final_score};
use crate::rules::{Board, Player, Position};

/// What each side can already be sure of, by a choice higher up in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    /// X can get at least this.
    pub(crate) alpha: Score,
    /// O can hold X to at most this.
    pub(crate) beta: Score,
}

impl Window {
    pub(super) const UNBOUNDED: Window = Window { alpha: Score::MIN, beta: Score::MAX };

    /// The window once `player` has found a move with this score.
    pub(super) fn narrowed(self, player: Player, score: Score) -> Window {
        match player {
            Player::X => Window { alpha: self.alpha.max(score), ..self },
            Player::O => Window { beta: self.beta.min(score), ..self },
        }
    }
}

/// +1, 0 or -1 from X's side. It is exact if it lies inside `window`, and otherwise a bound.
pub(super) fn alpha_beta(board: &Board, mut window: Window, notebook: &mut impl Notebook) -> Score {
    if let Some(known) = notebook.open(board) {
        return known;
    }
    let mut best: Option<Score> = None;
    for (_, next) in board.successors() {
        let score = alpha_beta(&next, window, notebook);
        best = Some(match board.to_move() {
            Player::X => best.map_or(score, |best| best.max(score)),
            Player::O => best.map_or(score, |best| best.min(score)),
        });
        window = window.narrowed(board.to_move(), score);
        if window.alpha >= window.beta {
            // The other side has something at least as good already, and will not come here.
            break;
        }
    }
    let score = best.unwrap_or_else(|| final_score(board).signum());
    notebook.close(board, score);
    score
}
