//! A board as somebody wrote it down, which may be one that no game reaches.

use super::board::Board;
use super::cube::Cube;
use super::player::{Outcome, Player};
use super::position::{BoardKind, Place, Position};

/// Marks in reading order, and who began. Unlike a [`Position`], it cannot be played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagram {
    kind: BoardKind,
    marks: Vec<Option<Player>>,
    first: Player,
}

/// Why no game reaches a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImpossibleBoard {
    SecondIsAhead { first: Player, more: usize, fewer: usize },
    Uneven { x: usize, o: usize },
    BothWon,
    PlayedOn(Player),
    OtherBoard(BoardKind),
}

impl Diagram {
    /// `None` unless there are as many marks as one of the boards has places. X began.
    pub(crate) fn new(marks: Vec<Option<Player>>) -> Option<Diagram> {
        let kind = BoardKind::BOTH.into_iter().find(|kind| kind.place_count() == marks.len())?;
        Some(Diagram { kind, marks, first: Player::X })
    }

    pub(crate) fn of<P: Position>(position: &P) -> Diagram {
        let marks = P::Move::all().map(|place| position.mark_at(place)).collect();
        Diagram { kind: P::KIND, marks, first: position.first() }
    }

    pub(crate) fn empty(kind: BoardKind) -> Diagram {
        Diagram { kind, marks: vec![None; kind.place_count()], first: Player::X }
    }

    pub(crate) fn begun_by(&self, first: Player) -> Diagram {
        Diagram { first, ..self.clone() }
    }

    /// The same marks, with who began chosen so that it is this player's turn.
    pub(crate) fn with_turn_of(&self, mover: Player) -> Diagram {
        let is_firsts_turn = self.marks.iter().flatten().count().is_multiple_of(2);
        self.begun_by(if is_firsts_turn { mover } else { mover.opponent() })
    }

    /// Puts a mark on an empty place, or takes away the one that is there.
    pub(crate) fn toggle(&mut self, place: impl Place, mark: Player) {
        if let Some(content) = self.marks.get_mut(place.index()) {
            *content = if content.is_none() { Some(mark) } else { None };
        }
    }

    pub(crate) fn first(&self) -> Player {
        self.first
    }

    /// The player who has more marks. They must have begun.
    pub(crate) fn ahead(&self) -> Option<Player> {
        let count = |player| self.marks.iter().filter(|&&mark| mark == Some(player)).count();
        Player::BOTH.into_iter().find(|&player| count(player) > count(player.opponent()))
    }

    /// Whether a game reaches these marks only if the other player began.
    pub(crate) fn needs_other_first(&self) -> bool {
        self.outcome().is_err() && self.begun_by(self.first.opponent()).outcome().is_ok()
    }

    /// How the game that reaches it stands.
    pub(crate) fn outcome(&self) -> Result<Option<Outcome>, ImpossibleBoard> {
        Ok(match self.kind {
            BoardKind::Grid => self.position::<Board>()?.outcome(),
            BoardKind::Cube => self.position::<Cube>()?.outcome(),
        })
    }

    /// See [`Position::for_drawing`].
    pub(crate) fn for_drawing<P: Position>(&self) -> P {
        P::for_drawing(self.first, |place| *self.marks.get(place.index())?)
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
    pub(crate) fn position<P: Position>(&self) -> Result<P, ImpossibleBoard> {
        if self.kind != P::KIND {
            return Err(ImpossibleBoard::OtherBoard(P::KIND));
        }
        let first = self.first;
        let moves = [first, first.opponent()].map(|player| self.moves_in_order::<P>(player));
        let [firsts, seconds] = moves.each_ref().map(Vec::len);
        if seconds > firsts {
            return Err(ImpossibleBoard::SecondIsAhead { first, more: seconds, fewer: firsts });
        }
        if firsts > seconds + 1 {
            let (x, o) = if first == Player::X { (firsts, seconds) } else { (seconds, firsts) };
            return Err(ImpossibleBoard::Uneven { x, o });
        }
        let mut position = P::begun_by(first);
        for turn in 0..firsts + seconds {
            let place = moves[turn % 2][turn / 2];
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

    fn why_play_stopped<P: Position>(&self) -> ImpossibleBoard {
        match Player::BOTH.map(|player| self.complete_lines::<P>(player).is_empty()) {
            [false, false] => ImpossibleBoard::BothWon,
            [false, true] => ImpossibleBoard::PlayedOn(Player::X),
            [true, _] => ImpossibleBoard::PlayedOn(Player::O),
        }
    }

    fn holds(&self, player: Player, place: impl Place) -> bool {
        self.marks.get(place.index()) == Some(&Some(player))
    }
}
