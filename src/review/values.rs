//! What is known about the positions of a game, and what follows from that.

use std::collections::HashMap;

use crate::engine::{Analysis, Value, Verdict};
use crate::game::Game;
use crate::rules::{Outcome, Player, Position};

/// What is proven about who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Wins(Player),
    Tie,
    /// This player gets at least a tie, and may win.
    Safe(Player),
    Unknown,
}

impl Standing {
    /// From a verdict for the side to move.
    pub(crate) fn of(verdict: Verdict, mover: Player) -> Standing {
        match verdict.value {
            Value::Win => Standing::Wins(mover),
            Value::Loss => Standing::Wins(mover.opponent()),
            Value::Tie => Standing::Tie,
            Value::AtLeastTie => Standing::Safe(mover),
            Value::AtMostTie => Standing::Safe(mover.opponent()),
            Value::Unknown => Standing::Unknown,
        }
    }

    pub(super) fn is_proven(self) -> bool {
        matches!(self, Standing::Wins(_) | Standing::Tie)
    }

    /// Whether this is known not to be the same as a standing that is proven.
    fn rules_out(self, proven: Standing) -> bool {
        match self {
            Standing::Wins(_) | Standing::Tie => self != proven,
            Standing::Safe(player) => proven == Standing::Wins(player.opponent()),
            Standing::Unknown => false,
        }
    }
}

/// Where a game took the turn that it kept to its end. A number is the index of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turning {
    /// The search has not got that far.
    Pending,
    /// This move is proven to have made things worse for its player.
    Slip(usize),
    /// The end is certain from this move on, but may have been so before it.
    Unproven(usize),
    /// The game stood all the way as it did at its start.
    Never,
    /// Not even the last position is proven.
    NothingProven,
}

/// What a search found out about one position.
#[derive(Clone)]
pub(crate) struct Finding<P: Position> {
    pub(super) position: P,
    pub(super) analysis: Analysis<P::Move>,
    /// Whether it had enough time that another try is not worth waiting for.
    pub(super) is_thorough: bool,
}

#[derive(Clone)]
pub(crate) struct Values<P: Position>(HashMap<P, Finding<P>>);

impl<P: Position> Default for Values<P> {
    fn default() -> Self {
        Values(HashMap::new())
    }
}

impl<P: Position> Values<P> {
    pub(crate) fn learn(&mut self, mut finding: Finding<P>) {
        if let Some(old) = self.0.get(&finding.position) {
            let (known, found) = (old.analysis.verdict, finding.analysis.verdict);
            if known.and(found).value != found.value {
                finding.analysis = old.analysis.clone();
            }
            finding.is_thorough |= old.is_thorough;
        }
        self.0.insert(finding.position, finding);
    }

    pub(crate) fn of(&self, position: &P) -> Option<&Analysis<P::Move>> {
        Some(&self.0.get(position)?.analysis)
    }

    /// Whether there is nothing more to wait for about a position.
    pub(crate) fn is_settled(&self, position: &P) -> bool {
        let is_done =
            |finding: &Finding<P>| finding.is_thorough || finding.analysis.verdict.is_proven();
        position.outcome().is_some() || self.0.get(position).is_some_and(is_done)
    }

    /// A move that is proven to keep all that is proven about the position after `count` moves.
    pub(crate) fn best_move(&self, game: &Game<P>, count: usize) -> Option<P::Move> {
        let analysis = self.of(&game.positions()[count])?;
        let value = self.verdicts(game)[count].value;
        let is_guess = matches!(value, Value::Unknown | Value::AtMostTie);
        if is_guess || analysis.verdict.value != value {
            None
        } else {
            analysis.best.first().copied()
        }
    }

    fn own_verdict(&self, position: &P) -> Verdict {
        match position.outcome() {
            Some(Outcome::Win(_)) => Verdict::within(Value::Loss, 0),
            Some(Outcome::Tie) => Verdict::within(Value::Tie, 0),
            None => self.of(position).map_or(Verdict::UNKNOWN, |analysis| analysis.verdict),
        }
    }

    /// For each position of a game, the verdict for its side to move.
    pub(crate) fn verdicts(&self, game: &Game<P>) -> Vec<Verdict> {
        let positions = game.positions();
        let mut verdicts: Vec<Verdict> =
            positions.iter().map(|position| self.own_verdict(position)).collect();
        // The position before may have valued the move, and no move is better than its position.
        for (index, &place) in game.moves().iter().enumerate() {
            let listed = self.of(&positions[index]).map(|analysis| analysis.verdict_on(place));
            let of_move = listed.unwrap_or(Verdict::UNKNOWN).and(verdicts[index].on_any_move());
            if !verdicts[index + 1].is_proven() {
                verdicts[index + 1] = verdicts[index + 1].and(of_move.one_move_later());
            }
        }
        // A position is no worse than the move that was made in it.
        for index in (0..game.moves().len()).rev() {
            let of_move = verdicts[index + 1].one_move_earlier();
            if !verdicts[index].is_proven() {
                verdicts[index] = verdicts[index].and(of_move.on_its_position());
            }
        }
        verdicts
    }

    pub(crate) fn standings(&self, game: &Game<P>) -> Vec<Standing> {
        let verdicts = self.verdicts(game).into_iter().zip(game.positions());
        verdicts.map(|(verdict, position)| Standing::of(verdict, position.to_move())).collect()
    }

    /// Walks back from the end for as long as the same side stood to win.
    pub(crate) fn turning(&self, game: &Game<P>) -> Turning {
        let standings = self.standings(game);
        let end = game.moves().len();
        if !standings[end].is_proven() {
            return if self.is_settled(&game.positions()[end]) {
                Turning::NothingProven
            } else {
                Turning::Pending
            };
        }
        match standings.iter().rposition(|&standing| standing != standings[end]) {
            None => Turning::Never,
            Some(index) if standings[index].rules_out(standings[end]) => Turning::Slip(index),
            Some(index) if self.is_settled(&game.positions()[index]) => Turning::Unproven(index),
            Some(_) => Turning::Pending,
        }
    }
}
