//! Somebody's go at one puzzle: their moves, the replies, and the hints.

use super::miss::{Miss, explain};
use super::progress::Ending;
use super::puzzle::{Puzzle, Task};
use crate::engine::{Searchable, Value, forced_block};
use crate::game::Game;
use crate::rules::IllegalMove;

pub(crate) enum Stage<'a, M> {
    Solving,
    /// A move was made, and the reply is not on the board yet.
    Replying,
    Missed(&'a Miss<M>),
    Solved,
}

/// What the hints so far show about the next move.
#[derive(Clone)]
pub(crate) struct Hint<M> {
    /// The places on a line that matters.
    pub(crate) line: Vec<M>,
    /// From the second hint on, the move itself.
    pub(crate) place: Option<M>,
}

pub(crate) struct Attempt<P: Searchable> {
    puzzle: Puzzle<P>,
    /// A reply that is still to be shown stands after its cursor.
    game: Game<P>,
    /// The last move, if it missed, and the number of moves before it.
    miss: Option<(Miss<P::Move>, usize)>,
    hint: Option<Hint<P::Move>>,
    /// Whether there has been a hint or a mistake. Starting again does not undo that.
    has_struggled: bool,
}

impl<P: Searchable> Attempt<P> {
    pub(crate) fn new(puzzle: Puzzle<P>) -> Attempt<P> {
        let game = Game::starting_at(puzzle.position);
        Attempt { puzzle, game, miss: None, hint: None, has_struggled: false }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle<P> {
        &self.puzzle
    }

    pub(crate) fn game(&self) -> &Game<P> {
        &self.game
    }

    pub(crate) fn hint(&self) -> Option<&Hint<P::Move>> {
        self.hint.as_ref()
    }

    pub(crate) fn stage(&self) -> Stage<'_, P::Move> {
        let is_done = match self.puzzle.task {
            Task::Win { .. } => self.game.position().outcome().is_some(),
            Task::Defend => self.game.cursor() > 0,
        };
        match &self.miss {
            _ if self.game.can_redo() => Stage::Replying,
            Some((miss, _)) => Stage::Missed(miss),
            None if is_done => Stage::Solved,
            None => Stage::Solving,
        }
    }

    /// How it would count if it were left now. `None` for a puzzle that was only looked at.
    pub(crate) fn ending(&self) -> Option<Ending> {
        match (matches!(self.stage(), Stage::Solved), self.has_struggled) {
            (true, false) => Some(Ending::Easily),
            (true, true) => Some(Ending::WithTrouble),
            (false, true) => Some(Ending::GivenUp),
            (false, false) => None,
        }
    }

    /// The position on the board, with what is left of the task.
    pub(crate) fn remainder(&self) -> Puzzle<P> {
        let task = match self.puzzle.task {
            Task::Win { moves } => Task::Win { moves: moves - self.game.cursor() / 2 },
            Task::Defend => Task::Defend,
        };
        Puzzle { position: self.game.position(), task }
    }

    /// Judges a move. It is ignored unless the stage is [`Stage::Solving`].
    pub(crate) fn play(&mut self, place: P::Move) -> Result<(), IllegalMove> {
        if !matches!(self.stage(), Stage::Solving) {
            return Ok(());
        }
        let puzzle = self.remainder();
        let before = self.game.cursor();
        self.game.add_move(place)?;
        self.hint = None;
        let after = self.game.position();
        let reply = if !puzzle.is_met_by(place) {
            let miss = explain(&puzzle, place, &after);
            self.has_struggled |= miss.value != Value::Win;
            let reply = miss.reply;
            self.miss = Some((miss, before));
            reply
        } else if puzzle.task == Task::Defend {
            None
        } else {
            // Any other defence loses at once, so the block is the most stubborn.
            forced_block(&after).map(|(block, _)| block)
        };
        if let Some(reply) = reply {
            self.game.add_move(reply)?;
            self.game.go_to(before + 1);
        }
        Ok(())
    }

    pub(crate) fn show_reply(&mut self) {
        self.game.go_to(self.game.moves().len());
    }

    /// Takes back a move that missed, or else all the moves.
    pub(crate) fn take_back(&mut self) {
        self.game.go_to(self.miss.take().map_or(0, |(_, before)| before));
        self.game.forget_undone_moves();
        self.hint = None;
    }

    /// The first hint for a move shows a line, and the second the place.
    pub(crate) fn ask_for_hint(&mut self) {
        if self.miss.is_some() {
            self.take_back();
        }
        if !matches!(self.stage(), Stage::Solving) {
            return;
        }
        let puzzle = self.remainder();
        let Some(&solution) = puzzle.solutions().first() else { return };
        let place = self.hint.is_some().then_some(solution);
        self.hint = Some(Hint { line: fullest_line(&puzzle, solution), place });
        self.has_struggled = true;
    }
}

/// The open line through `place` that is nearest to complete, for the side that attacks.
fn fullest_line<P: Searchable>(puzzle: &Puzzle<P>, place: P::Move) -> Vec<P::Move> {
    let me = puzzle.position.to_move();
    let attacker = if puzzle.task == Task::Defend { me.opponent() } else { me };
    for player in [attacker, attacker.opponent()] {
        for missing in 1..=4 {
            let mut lines = puzzle.position.open_lines(player, missing);
            if let Some(line) = lines.find(|&line| P::places_on(line).any(|on| on == place)) {
                return P::places_on(line).collect();
            }
        }
    }
    vec![place]
}
