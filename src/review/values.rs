//! What is known about the positions of a game, and what follows from that.

use std::collections::HashMap;

use crate::engine::{Analysis, Value, Verdict};
use crate::game::Game;
use crate::rules::{Outcome, Player, Position};

/// Who wins with best play. Anything but `Unknown` is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Wins(Player),
    Tie,
    Unknown,
}

impl Standing {
    /// From a verdict for the side to move.
    pub(crate) fn of(verdict: Verdict, mover: Player) -> Standing {
        match verdict.value {
            Value::Win => Standing::Wins(mover),
            Value::Loss => Standing::Wins(mover.opponent()),
            Value::Tie => Standing::Tie,
            Value::Unknown => Standing::Unknown,
        }
    }
}

/// Where a game took the turn that it kept to its end. A number is the index of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turning {
    /// The search has not got that far.
    Pending,
    /// This move made things worse for its player. Both values are proven.
    Slip(usize),
    /// The end is certain from this move on, but nothing is proven about the position before it.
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
            if old.analysis.verdict.is_proven() && !finding.analysis.verdict.is_proven() {
                return;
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

    /// A move that is proven to keep the value of a position.
    pub(crate) fn best_move(&self, position: &P) -> Option<P::Move> {
        let analysis = self.of(position)?;
        if analysis.verdict.is_proven() { analysis.best.first().copied() } else { None }
    }

    fn own_verdict(&self, position: &P) -> Verdict {
        match position.outcome() {
            Some(Outcome::Win(_)) => Verdict::within(Value::Loss, 0),
            Some(Outcome::Tie) => Verdict::within(Value::Tie, 0),
            None => self.of(position).map_or(Verdict::UNKNOWN, |analysis| analysis.verdict),
        }
    }

    fn verdict_on_move(&self, position: &P, place: P::Move) -> Verdict {
        let listed = self
            .of(position)
            .and_then(|analysis| analysis.moves.iter().find(|(at, _)| *at == place));
        listed.map_or(Verdict::UNKNOWN, |&(_, verdict)| verdict)
    }

    /// For each position of a game, the verdict for its side to move.
    pub(crate) fn verdicts(&self, game: &Game<P>) -> Vec<Verdict> {
        let positions = game.positions();
        let mut verdicts: Vec<Verdict> =
            positions.iter().map(|position| self.own_verdict(position)).collect();
        // The position before may have valued the move, and in a lost position every move loses.
        for (index, &place) in game.moves().iter().enumerate() {
            let mut of_move = self.verdict_on_move(&positions[index], place);
            if !of_move.is_proven() && verdicts[index].value == Value::Loss {
                of_move = verdicts[index];
            }
            if !verdicts[index + 1].is_proven() {
                verdicts[index + 1] = of_move.one_move_later();
            }
        }
        // A position that has a move into a lost one is won.
        for index in (0..game.moves().len()).rev() {
            if !verdicts[index].is_proven() && verdicts[index + 1].value == Value::Loss {
                verdicts[index] = verdicts[index + 1].one_move_earlier();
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
        if standings[end] == Standing::Unknown {
            return if self.is_settled(&game.positions()[end]) {
                Turning::NothingProven
            } else {
                Turning::Pending
            };
        }
        match standings.iter().rposition(|&standing| standing != standings[end]) {
            None => Turning::Never,
            Some(index) if standings[index] != Standing::Unknown => Turning::Slip(index),
            Some(index) if self.is_settled(&game.positions()[index]) => Turning::Unproven(index),
            Some(_) => Turning::Pending,
        }
    }
}
