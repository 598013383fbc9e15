//! The games played on one board, one after another, and the score that they add up to.

use super::{PerSeat, SeatId, Seats};
use crate::game::Game;
use crate::rules::{Outcome, Player, Position};

/// How many games Undo can go back through.
pub(crate) const MAX_ROUNDS: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) wins: PerSeat<u32>,
    pub(crate) ties: u32,
}

/// One game of a series.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Round<P: Position> {
    pub(crate) game: Game<P>,
    pub(crate) x_seat: SeatId,
    /// Set for a game that was opened when it was already over: it was not played here.
    pub(crate) replay: bool,
    /// Where the cursor stood when the next game replaced this one.
    pub(crate) left_at: usize,
    /// If this game brought its own players, the ones on the other side of the Undo or Redo.
    pub(crate) other_seats: Option<Seats>,
}

impl<P: Position> Round<P> {
    pub(crate) fn new(game: Game<P>, x_seat: SeatId) -> Self {
        let replay = game.position().outcome().is_some();
        Round { game, x_seat, replay, left_at: 0, other_seats: None }
    }

    fn add_to(&self, mut score: Score) -> Score {
        if self.replay || self.game.start() != P::default() {
            return score;
        }
        let count = match self.game.position().outcome() {
            Some(Outcome::Win(Player::X)) => &mut score.wins[self.x_seat],
            Some(Outcome::Win(Player::O)) => &mut score.wins[self.x_seat.other()],
            Some(Outcome::Tie) => &mut score.ties,
            None => return score,
        };
        *count = count.saturating_add(1);
        score
    }

    fn trade_seats(&mut self, seats: &mut Seats) {
        if let Some(other) = &mut self.other_seats {
            std::mem::swap(other, seats);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series<P: Position> {
    /// The score of the games that are too old to be in `earlier`.
    pub(crate) banked: Score,
    /// The games that Undo returns to, oldest first.
    pub(crate) earlier: Vec<Round<P>>,
    pub(crate) current: Round<P>,
    /// The games that Redo returns to, the next one last.
    pub(crate) later: Vec<Round<P>>,
}

impl<P: Position> Series<P> {
    /// Starts `round`, keeping the game that it replaces for Undo.
    pub(super) fn begin(&mut self, round: Round<P>) {
        let mut replaced = std::mem::replace(&mut self.current, round);
        replaced.left_at = replaced.game.cursor();
        self.earlier.push(replaced);
        self.later.clear();
        if self.earlier.len() > MAX_ROUNDS {
            self.banked = self.earlier.remove(0).add_to(self.banked);
        }
    }
}

/// A series, for code that does not care which board it is played on.
pub(crate) trait AnySeries {
    fn outcome(&self) -> Option<Outcome>;
    fn to_move(&self) -> Player;
    fn x_seat(&self) -> SeatId;
    /// How many moves of the current game are on the board.
    fn cursor(&self) -> usize;
    /// How many moves the current game has, the undone ones included.
    fn length(&self) -> usize;
    fn games_before(&self) -> usize;
    fn can_redo(&self) -> bool;
    /// Worked out from the games as they stand, so Undo and Redo cannot put it wrong.
    fn score(&self) -> Score;
    fn new_game(&mut self, x_seat: SeatId);
    fn go_to(&mut self, cursor: usize);
    /// Returns to the game that the current one replaced.
    fn previous_game(&mut self, seats: &mut Seats);
    /// Goes on to the next game, if the current one stands where it was left.
    fn next_game(&mut self, seats: &mut Seats) -> bool;
}

impl<P: Position> AnySeries for Series<P> {
    fn outcome(&self) -> Option<Outcome> {
        self.current.game.position().outcome()
    }

    fn to_move(&self) -> Player {
        self.current.game.position().to_move()
    }

    fn x_seat(&self) -> SeatId {
        self.current.x_seat
    }

    fn cursor(&self) -> usize {
        self.current.game.cursor()
    }

    fn length(&self) -> usize {
        self.current.game.moves().len()
    }

    fn games_before(&self) -> usize {
        self.earlier.len()
    }

    fn can_redo(&self) -> bool {
        self.current.game.can_redo() || !self.later.is_empty()
    }

    fn score(&self) -> Score {
        let rounds = self.earlier.iter().chain([&self.current]);
        rounds.fold(self.banked, |score, round| round.add_to(score))
    }

    fn new_game(&mut self, x_seat: SeatId) {
        if self.current.game.is_blank() {
            self.current.x_seat = x_seat;
        } else {
            self.begin(Round::new(Game::default(), x_seat));
        }
    }

    fn go_to(&mut self, cursor: usize) {
        self.current.game.go_to(cursor);
    }

    fn previous_game(&mut self, seats: &mut Seats) {
        let Some(previous) = self.earlier.pop() else { return };
        let mut undone = std::mem::replace(&mut self.current, previous);
        undone.game.go_to(0);
        undone.trade_seats(seats);
        // After a New game pressed by mistake, Redo is for the moves undone before it.
        let by_mistake = undone.game.is_blank() && self.later.is_empty();
        if !(by_mistake && self.current.game.can_redo()) {
            self.later.push(undone);
        }
    }

    fn next_game(&mut self, seats: &mut Seats) -> bool {
        if self.cursor() < self.current.left_at.min(self.length()) {
            return false;
        }
        let Some(mut next) = self.later.pop() else { return false };
        next.trade_seats(seats);
        self.earlier.push(std::mem::replace(&mut self.current, next));
        true
    }
}
