//! What a board shows beside its marks.

use egui::Ui;

use crate::game::Game;
use crate::rules::{Outcome, Position};

/// A board widget: `grid` or `cube`.
pub(crate) type BoardWidget<P> =
    fn(&mut Ui, &P, &BoardOptions<<P as Position>::Move>) -> Option<<P as Position>::Move>;

/// `M` is a square or a cell.
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub(crate) struct BoardOptions<M> {
    pub(crate) last_move: Option<M>,
    /// The places with a glow behind them.
    pub(crate) lit: Vec<M>,
    pub(crate) hint: Option<M>,
    /// Moves to come, by both sides in turn. The cube numbers them.
    pub(crate) chain: Vec<M>,
    /// Whether the place that is pointed at shows the mark that it would get.
    pub(crate) previews: bool,
    pub(crate) shows_win: bool,
    /// Whether a win throws confetti.
    pub(crate) celebrates: bool,
    /// Whether the cube shows threats.
    pub(crate) warns: bool,
    /// Whether the cube shows the open lines through the cell that is pointed at.
    pub(crate) traces_lines: bool,
    /// Whether the cube has its layers in one row or column.
    pub(crate) layers_in_line: bool,
}

impl<M: Copy> BoardOptions<M> {
    pub(crate) fn of<P: Position<Move = M>>(game: &Game<P>) -> BoardOptions<M> {
        BoardOptions::after(game.last_move(), game.position().outcome())
    }

    /// Lights the last move, unless it won: then its line has a band behind it.
    pub(crate) fn after(last_move: Option<M>, outcome: Option<Outcome>) -> BoardOptions<M> {
        let is_won = matches!(outcome, Some(Outcome::Win(_)));
        let lit = if is_won { Vec::new() } else { Vec::from_iter(last_move) };
        BoardOptions { last_move, lit, shows_win: true, ..BoardOptions::plain() }
    }

    /// Nothing but the marks.
    pub(crate) fn plain() -> BoardOptions<M> {
        BoardOptions {
            last_move: None,
            lit: Vec::new(),
            hint: None,
            chain: Vec::new(),
            previews: false,
            shows_win: false,
            celebrates: false,
            warns: false,
            traces_lines: true,
            layers_in_line: false,
        }
    }
}
