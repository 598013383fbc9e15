//! Who stood to win in each position of a game, which move changed that, and the search that finds
//! it out.

use std::collections::HashMap;

use crate::engine::{Analysis, Budget, GameValue, Searchable, Verdict};
use crate::game::Game;
use crate::rules::{Outcome, Player, Position};

/// What is proven about who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProvenOutcome {
    Wins(Player),
    Tie,
    /// This player gets at least a tie, and may win.
    Safe(Player),
    Unknown,
}

impl ProvenOutcome {
    /// From a verdict for the side to move.
    pub(crate) fn of(verdict: Verdict, mover: Player) -> ProvenOutcome {
        match verdict.value {
            GameValue::Win => ProvenOutcome::Wins(mover),
            GameValue::Loss => ProvenOutcome::Wins(mover.opponent()),
            GameValue::Tie => ProvenOutcome::Tie,
            GameValue::AtLeastTie => ProvenOutcome::Safe(mover),
            GameValue::AtMostTie => ProvenOutcome::Safe(mover.opponent()),
            GameValue::Unknown => ProvenOutcome::Unknown,
        }
    }

    pub(super) fn is_proven(self) -> bool {
        matches!(self, ProvenOutcome::Wins(_) | ProvenOutcome::Tie)
    }

    /// Whether this is known not to be the same as an outcome that is proven.
    fn rules_out(self, proven: ProvenOutcome) -> bool {
        match self {
            ProvenOutcome::Wins(_) | ProvenOutcome::Tie => self != proven,
            ProvenOutcome::Safe(player) => proven == ProvenOutcome::Wins(player.opponent()),
            ProvenOutcome::Unknown => false,
        }
    }
}

/// Where a game took the turn that it kept to its end. A number is the index of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurningPoint {
    /// The search has not got that far.
    Pending,
    /// This move is proven to have made things worse for its player.
    Mistake(usize),
    /// The game stood all the way as it did at its start.
    Never,
}

/// What a search found out about one position.
#[derive(Clone)]
pub(crate) struct PositionAnalysis<P: Position> {
    pub(super) position: P,
    pub(super) analysis: Analysis<P::Move>,
}

#[derive(Clone)]
pub(crate) struct KnownValues<P: Position>(HashMap<P, Analysis<P::Move>>);

impl<P: Position> Default for KnownValues<P> {
    fn default() -> Self {
        KnownValues(HashMap::new())
    }
}

impl<P: Position> KnownValues<P> {
    pub(crate) fn learn(&mut self, PositionAnalysis { position, analysis }: PositionAnalysis<P>) {
        self.0.entry(position).and_modify(|old| *old = old.and(&analysis)).or_insert(analysis);
    }

    pub(crate) fn of(&self, position: &P) -> Option<&Analysis<P::Move>> {
        self.0.get(position)
    }

    /// A move that is proven to keep all that is proven about the position after `count` moves.
    pub(crate) fn best_move(&self, game: &Game<P>, count: usize) -> Option<P::Move> {
        let analysis = self.of(&game.positions()[count])?;
        let value = self.verdicts(game)[count].value;
        let is_guess = matches!(value, GameValue::Unknown | GameValue::AtMostTie);
        if is_guess || analysis.verdict.value != value {
            None
        } else {
            analysis.best.first().copied()
        }
    }

    fn own_verdict(&self, position: &P) -> Verdict {
        match position.outcome() {
            Some(Outcome::Win(_)) => Verdict::within(GameValue::Loss, 0),
            Some(Outcome::Tie) => Verdict::within(GameValue::Tie, 0),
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
            verdicts[index + 1] = verdicts[index + 1].and(of_move.one_move_later());
        }
        // A position is no worse than the move that was made in it.
        for index in (0..game.moves().len()).rev() {
            let of_move = verdicts[index + 1].one_move_earlier();
            verdicts[index] = verdicts[index].and(of_move.on_its_position());
        }
        verdicts
    }

    pub(crate) fn outcomes(&self, game: &Game<P>) -> Vec<ProvenOutcome> {
        let verdicts = self.verdicts(game).into_iter().zip(game.positions());
        verdicts.map(|(verdict, position)| ProvenOutcome::of(verdict, position.to_move())).collect()
    }

    /// The index of each move that is proven to be worse than the position in which it was made.
    pub(crate) fn drops(&self, game: &Game<P>) -> Vec<usize> {
        let verdicts = self.verdicts(game);
        let is_drop = |&index: &usize| {
            verdicts[index + 1].value.for_opponent().at_most() < verdicts[index].value.at_least()
        };
        (0..game.moves().len()).filter(is_drop).collect()
    }

    /// Walks back from the end for as long as the same side stood to win.
    pub(crate) fn turning_point(&self, game: &Game<P>) -> TurningPoint {
        let outcomes = self.outcomes(game);
        let at_end = outcomes[game.moves().len()];
        if !at_end.is_proven() {
            return TurningPoint::Pending;
        }
        match outcomes.iter().rposition(|&outcome| outcome != at_end) {
            None => TurningPoint::Never,
            Some(index) if outcomes[index].rules_out(at_end) => TurningPoint::Mistake(index),
            Some(_) => TurningPoint::Pending,
        }
    }
}

/// The time for a first look at a position, which is enough to prove most.
const FIRST_LOOK_MILLIS: u64 = 150;
/// What is left is worked on in turns of this length, and reported after each.
const TURN_MILLIS: u64 = 1000;

struct ReviewSearch<'a, P: Searchable, R> {
    values: KnownValues<P>,
    cache: &'a P::Cache,
    budget: &'a Budget,
    report: R,
}

/// Values `shown` and its moves, the positions of `game` and the `others`, until nothing is unknown
/// or the budget is spent. It reports each finding at once. `values` is what is known already.
pub(crate) fn search<P: Searchable>(
    shown: P,
    game: &Game<P>,
    others: &[P],
    values: KnownValues<P>,
    cache: &P::Cache,
    budget: &Budget,
    report: impl FnMut(PositionAnalysis<P>),
) {
    let mut search = ReviewSearch { values, cache, budget, report };
    for position in [shown].iter().chain(others).chain(game.positions().iter().rev()) {
        if search.values.of(position).is_none() {
            search.evaluate(*position, FIRST_LOOK_MILLIS);
        }
    }
    while !budget.is_spent() {
        let unproven = search.first_unproven(shown, game, others);
        if let Some(position) = unproven {
            search.evaluate(position, TURN_MILLIS);
        }
        let has_unknown_moves = search.refine(shown);
        if unproven.is_none() && !has_unknown_moves {
            return;
        }
    }
}

impl<P: Searchable, R: FnMut(PositionAnalysis<P>)> ReviewSearch<'_, P, R> {
    fn evaluate(&mut self, position: P, millis: u64) {
        if !self.budget.is_spent()
            && let Some(analysis) = position.evaluate(self.cache, &self.budget.within(millis))
        {
            self.learn(PositionAnalysis { position, analysis });
        }
    }

    /// Works for a while on the moves of a position. Returns whether any is still unknown.
    fn refine(&mut self, position: P) -> bool {
        let unfinished = self.values.of(&position).filter(|analysis| !analysis.is_complete());
        let Some(mut analysis) = unfinished.cloned() else { return false };
        position.refine(&mut analysis, self.cache, &self.budget.within(TURN_MILLIS));
        let has_unknown_moves = !analysis.is_complete();
        self.learn(PositionAnalysis { position, analysis });
        has_unknown_moves
    }

    /// The position on the board comes first. Of the game's positions the later come first, since
    /// the turning point is found by walking back from the end.
    fn first_unproven(&self, shown: P, game: &Game<P>, others: &[P]) -> Option<P> {
        let own = |position: &P| (*position, self.values.own_verdict(position));
        let of_game = game.positions().iter().copied().zip(self.values.verdicts(game)).rev();
        let mut all = [own(&shown)].into_iter().chain(others.iter().map(own)).chain(of_game);
        all.find(|(_, verdict)| !verdict.is_proven()).map(|(position, _)| position)
    }

    fn learn(&mut self, found: PositionAnalysis<P>) {
        self.values.learn(found.clone());
        (self.report)(found);
    }
}
