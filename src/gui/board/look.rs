//! What a board shows beside its marks.

use crate::game::Game;
use crate::rules::Position;

/// `M` is a square or a cell.
pub(crate) struct Look<M> {
    pub(crate) last_move: Option<M>,
    /// The places with a glow behind them.
    pub(crate) lit: Vec<M>,
    pub(crate) hint: Option<M>,
    /// Moves to come, by both sides in turn. The cube numbers them.
    pub(crate) chain: Vec<M>,
    /// Whether the place that is pointed at shows the mark that it would get.
    pub(crate) previews: bool,
    pub(crate) strikes_lines: bool,
    /// Whether the cube shows threats.
    pub(crate) warns: bool,
}

impl<M: Copy> Look<M> {
    /// Lights the last move and any winning lines.
    pub(crate) fn of<P: Position<Move = M>>(game: &Game<P>) -> Look<M> {
        let position = game.position();
        let winning_lines = position.open_lines(position.to_move().opponent(), 0);
        Look {
            last_move: game.last_move(),
            lit: winning_lines.flat_map(P::places_on).chain(game.last_move()).collect(),
            hint: None,
            chain: Vec::new(),
            previews: false,
            strikes_lines: true,
            warns: false,
        }
    }
}
