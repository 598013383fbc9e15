//! A game and its side lines: the other ways that it went, or could have gone.

use crate::game::Game;
use crate::rules::{IllegalMove, Position};

/// Where a line comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VariationKind {
    /// The game as it was played.
    Played,
    /// Another way that it went before moves were taken back.
    TakenBack,
    /// Moves that were tried while looking back.
    Tried,
}

pub(crate) struct Variations<P: Position> {
    /// The game itself comes first. Each line holds all its moves from the start.
    all: Vec<(VariationKind, Game<P>)>,
    shown: usize,
}

impl<P: Position> Variations<P> {
    /// Shows the end of the game.
    pub(crate) fn new(mut game: Game<P>, taken_back: Vec<Game<P>>) -> Variations<P> {
        game.go_to(game.moves().len());
        let mut all = vec![(VariationKind::Played, game)];
        all.extend(taken_back.into_iter().map(|line| (VariationKind::TakenBack, line)));
        Variations { all, shown: 0 }
    }

    pub(crate) fn played(&self) -> &Game<P> {
        &self.all[0].1
    }

    pub(crate) fn all(&self) -> &[(VariationKind, Game<P>)] {
        &self.all
    }

    /// The line that is shown, with its cursor at the position on the board.
    pub(crate) fn shown(&self) -> &Game<P> {
        &self.all[self.shown].1
    }

    pub(crate) fn shown_index(&self) -> usize {
        self.shown
    }

    pub(crate) fn shown_kind(&self) -> VariationKind {
        self.all[self.shown].0
    }

    /// How many moves a line shares with the game.
    pub(crate) fn branch_point(&self, index: usize) -> usize {
        let (_, line) = &self.all[index];
        let pairs = line.moves().iter().zip(self.played().moves());
        pairs.take_while(|(ours, played)| ours == played).count()
    }

    /// The positions that the game itself does not reach.
    pub(crate) fn positions_on_side_lines(&self) -> impl Iterator<Item = P> {
        let after_branch =
            |index: usize| &self.all[index].1.positions()[self.branch_point(index) + 1..];
        (1..self.all.len()).flat_map(after_branch).copied()
    }

    /// Shows a line after `count` moves. Before its branch point, that is the game itself.
    pub(crate) fn go_to(&mut self, index: usize, count: usize) {
        self.shown = if count <= self.branch_point(index) { 0 } else { index };
        self.all[self.shown].1.go_to(count);
    }

    /// Plays a move from the position on the board. Unless it is the game's own, it is a side line.
    pub(crate) fn try_move(&mut self, place: P::Move) -> Result<(), IllegalMove> {
        let mut tried = self.shown().clone();
        tried.add_move(place)?;
        let count = tried.cursor();
        let has_it = |(kind, line): &(VariationKind, Game<P>)| {
            matches!(kind, VariationKind::Played | VariationKind::Tried)
                && line.moves().starts_with(tried.moves())
        };
        let index = if let Some(index) = self.all.iter().position(has_it) {
            index
        } else if self.shown_kind() == VariationKind::Tried && !self.shown().can_redo() {
            self.all[self.shown].1 = tried;
            self.shown
        } else {
            self.all.push((VariationKind::Tried, tried));
            self.all.len() - 1
        };
        self.go_to(index, count);
        Ok(())
    }
}
