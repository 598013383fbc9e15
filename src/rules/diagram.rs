//! A board as somebody wrote it down, which may be one that no game reaches.

use super::{BoardKind, Place, Player, Position};

/// Marks in reading order. Unlike a [`Position`], it cannot be played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagram {
    kind: BoardKind,
    marks: Vec<Option<Player>>,
}

/// Why no game that X starts reaches a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Impossible {
    #[error("O has more marks than X ({o} to {x}), but X moves first")]
    TooManyO { x: usize, o: usize },
    #[error("X has {x} marks and O has {o}, but turns alternate")]
    TooManyX { x: usize, o: usize },
    #[error("both X and O have a line, so play went on after a win")]
    BothWon,
    #[error("play went on after a win by {0}")]
    PlayedOn(Player),
    #[error("it is not a {0} board")]
    OtherBoard(BoardKind),
}

impl Diagram {
    /// `None` unless there are as many marks as one of the boards has places.
    pub(crate) fn new(marks: Vec<Option<Player>>) -> Option<Diagram> {
        let kind = BoardKind::BOTH.into_iter().find(|kind| kind.place_count() == marks.len())?;
        Some(Diagram { kind, marks })
    }

    pub(crate) fn of<P: Position>(position: &P) -> Diagram {
        let marks = P::Move::all().map(|place| position.mark_at(place)).collect();
        Diagram { kind: P::KIND, marks }
    }

    pub(crate) fn kind(&self) -> BoardKind {
        self.kind
    }

    pub(crate) fn marks(&self) -> &[Option<Player>] {
        &self.marks
    }

    pub(crate) fn complete_lines<P: Position>(&self, player: Player) -> Vec<P::Line> {
        let is_complete = |&line: &P::Line| P::places_on(line).all(|p| self.holds(player, p));
        P::LINES.iter().copied().filter(is_complete).collect()
    }

    /// The position with these marks, made by playing them through the rules.
    pub(crate) fn position<P: Position>(&self) -> Result<P, Impossible> {
        if self.kind != P::KIND {
            return Err(Impossible::OtherBoard(P::KIND));
        }
        let [xs, os] = Player::BOTH.map(|player| self.moves_in_order::<P>(player));
        let (x, o) = (xs.len(), os.len());
        if o > x {
            return Err(Impossible::TooManyO { x, o });
        }
        if x > o + 1 {
            return Err(Impossible::TooManyX { x, o });
        }
        let mut position = P::default();
        for turn in 0..x + o {
            let place = [&xs, &os][turn % 2][turn / 2];
            position.play(place).map_err(|_| self.why_play_stopped::<P>())?;
        }
        Ok(position)
    }

    /// A player's places, ending with one that lies on all their complete lines if there is one,
    /// since only that move can have ended the game.
    fn moves_in_order<P: Position>(&self, player: Player) -> Vec<P::Move> {
        let lines = self.complete_lines::<P>(player);
        let mut places: Vec<_> = P::Move::all().filter(|&p| self.holds(player, p)).collect();
        places.sort_by_key(|&p| lines.iter().all(|&line| P::places_on(line).any(|on| on == p)));
        places
    }

    fn why_play_stopped<P: Position>(&self) -> Impossible {
        match Player::BOTH.map(|player| self.complete_lines::<P>(player).is_empty()) {
            [false, false] => Impossible::BothWon,
            [false, true] => Impossible::PlayedOn(Player::X),
            [true, _] => Impossible::PlayedOn(Player::O),
        }
    }

    fn holds(&self, player: Player, place: impl Place) -> bool {
        self.marks.get(place.index()) == Some(&Some(player))
    }
}
