//! Looking back through a game: who stood to win, which move changed that, and the other ways that
//! it could have gone. It works on a copy, so nothing here can change a game or a score.

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use fastrand::Rng;

use crate::engine::{Analysis, Budget, GameValue, Searchable, Verdict, forced_block};
use crate::game::Game;
use crate::players::Level;
use crate::rules::{IllegalMove, Outcome, Player, Position};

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
    /// The end is certain from this move on, but may have been so before it.
    Unproven(usize),
    /// The game stood all the way as it did at its start.
    Never,
    /// Not even the last position is proven.
    NothingProven,
}

/// What a search found out about one position.
#[derive(Clone)]
pub(crate) struct PositionAnalysis<P: Position> {
    pub(super) position: P,
    pub(super) analysis: Analysis<P::Move>,
    /// Whether it had enough time that another try is not worth waiting for.
    pub(super) is_thorough: bool,
}

#[derive(Clone)]
pub(crate) struct KnownValues<P: Position>(HashMap<P, PositionAnalysis<P>>);

impl<P: Position> Default for KnownValues<P> {
    fn default() -> Self {
        KnownValues(HashMap::new())
    }
}

impl<P: Position> KnownValues<P> {
    pub(crate) fn learn(&mut self, mut found: PositionAnalysis<P>) {
        if let Some(old) = self.0.get(&found.position) {
            let (known, new) = (old.analysis.verdict, found.analysis.verdict);
            if known.and(new).value != new.value {
                found.analysis = old.analysis.clone();
            }
            found.is_thorough |= old.is_thorough;
        }
        self.0.insert(found.position, found);
    }

    pub(crate) fn of(&self, position: &P) -> Option<&Analysis<P::Move>> {
        Some(&self.0.get(position)?.analysis)
    }

    /// Whether there is nothing more to wait for about a position.
    pub(crate) fn is_settled(&self, position: &P) -> bool {
        let is_done =
            |found: &PositionAnalysis<P>| found.is_thorough || found.analysis.verdict.is_proven();
        position.outcome().is_some() || self.0.get(position).is_some_and(is_done)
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

    pub(crate) fn outcomes(&self, game: &Game<P>) -> Vec<ProvenOutcome> {
        let verdicts = self.verdicts(game).into_iter().zip(game.positions());
        verdicts.map(|(verdict, position)| ProvenOutcome::of(verdict, position.to_move())).collect()
    }

    /// Walks back from the end for as long as the same side stood to win.
    pub(crate) fn turning_point(&self, game: &Game<P>) -> TurningPoint {
        let outcomes = self.outcomes(game);
        let end = game.moves().len();
        if !outcomes[end].is_proven() {
            return if self.is_settled(&game.positions()[end]) {
                TurningPoint::NothingProven
            } else {
                TurningPoint::Pending
            };
        }
        match outcomes.iter().rposition(|&outcome| outcome != outcomes[end]) {
            None => TurningPoint::Never,
            Some(index) if outcomes[index].rules_out(outcomes[end]) => TurningPoint::Mistake(index),
            Some(index) if self.is_settled(&game.positions()[index]) => {
                TurningPoint::Unproven(index)
            }
            Some(_) => TurningPoint::Pending,
        }
    }
}

/// The time for a position that somebody is waiting for, and for each of the others.
const THOROUGH_MILLIS: u64 = 2000;
const QUICK_MILLIS: u64 = 150;
/// The moves of the position on the board are reported after each pass. Then the search rests.
const PASS_MILLIS: u64 = 1000;
const PASSES: usize = 30;

struct ReviewSearch<'a, P: Searchable, R> {
    values: KnownValues<P>,
    cache: &'a P::Cache,
    budget: &'a Budget,
    report: R,
}

/// Values `shown` and the positions of `game`, and reports each finding at once. `values` is what
/// is known already.
pub(crate) fn search<P: Searchable>(
    shown: P,
    game: &Game<P>,
    values: KnownValues<P>,
    cache: &P::Cache,
    budget: &Budget,
    report: impl FnMut(PositionAnalysis<P>),
) {
    let mut search = ReviewSearch { values, cache, budget, report };
    search.settle(shown);
    while search.values.turning_point(game) == TurningPoint::Pending && !budget.is_spent() {
        let outcomes = search.values.outcomes(game);
        let Some(index) = outcomes.iter().rposition(|outcome| !outcome.is_proven()) else {
            break;
        };
        search.settle(game.positions()[index]);
    }
    for &position in game.positions().iter().rev() {
        if search.values.of(&position).is_none() {
            search.evaluate(position, QUICK_MILLIS);
        }
    }
    search.refine(shown, 1);
    for (index, &position) in game.positions().iter().enumerate().rev() {
        if !search.values.outcomes(game)[index].is_proven() {
            search.settle(position);
        }
    }
    search.refine(shown, PASSES);
}

impl<P: Searchable, R: FnMut(PositionAnalysis<P>)> ReviewSearch<'_, P, R> {
    fn settle(&mut self, position: P) {
        if !self.values.is_settled(&position) {
            self.evaluate(position, THOROUGH_MILLIS);
        }
    }

    fn evaluate(&mut self, position: P, millis: u64) {
        if !self.budget.is_spent()
            && let Some(analysis) = position.evaluate(self.cache, &self.budget.within(millis))
        {
            self.learn(PositionAnalysis {
                position,
                analysis,
                is_thorough: millis >= THOROUGH_MILLIS,
            });
        }
    }

    fn refine(&mut self, position: P, passes: usize) {
        let Some(mut analysis) = self.values.of(&position).cloned() else { return };
        for _ in 0..passes {
            if analysis.is_complete() || self.budget.is_spent() {
                return;
            }
            position.refine(&mut analysis, self.cache, &self.budget.within(PASS_MILLIS));
            self.learn(PositionAnalysis {
                position,
                analysis: analysis.clone(),
                is_thorough: true,
            });
        }
    }

    fn learn(&mut self, found: PositionAnalysis<P>) {
        self.values.learn(found.clone());
        (self.report)(found);
    }
}

/// The winner needs time to find its proof again. Any move of the loser's loses.
const WINNER_MILLIS: u64 = 5000;
const LOSER_MILLIS: u64 = 200;

/// The moves of both sides by which `winner`, who is proven to win, does so against the defence
/// of `best`. They start with `first`, if given, which must keep the win. `None` if the proof
/// of some move was not found in time.
pub(crate) fn winning_line<P: Searchable>(
    mut position: P,
    winner: Player,
    first: Option<P::Move>,
    cache: &P::Cache,
    budget: &Budget,
) -> Option<Vec<P::Move>> {
    let mut rng = Rng::with_seed(0);
    let mut line = Vec::new();
    if let Some(place) = first {
        position.play(place).ok()?;
        line.push(place);
    }
    while position.outcome().is_none() && !budget.is_spent() {
        let is_winners_turn = position.to_move() == winner;
        let millis = if is_winners_turn { WINNER_MILLIS } else { LOSER_MILLIS };
        let choice = position.choose(Level::Best, cache, &budget.within(millis), &mut rng)?;
        // A forced block is played without a search, but as the only move it keeps the win.
        if is_winners_turn
            && choice.verdict.value != GameValue::Win
            && forced_block(&position).is_none()
        {
            return None;
        }
        position.play(choice.place).ok()?;
        line.push(choice.place);
    }
    position.outcome().map(|_| line)
}

/// Where a line comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VariationKind {
    /// The game as it was played.
    Played,
    /// Another way that it went before moves were taken back.
    TakenBack,
    /// Moves that were tried while looking back.
    Tried,
    /// A proven win, which starts after this many moves.
    Win { from: usize },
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

    /// How many moves a line shares with the game. A win is listed from where it was asked for.
    pub(crate) fn branch_point(&self, index: usize) -> usize {
        let (kind, line) = &self.all[index];
        let pairs = line.moves().iter().zip(self.played().moves());
        let shared = pairs.take_while(|(ours, played)| ours == played).count();
        match *kind {
            VariationKind::Win { from } => from.min(shared),
            _ => shared,
        }
    }

    /// Shows a line after `count` moves. Before its branch point, that is the game itself.
    pub(crate) fn go_to(&mut self, index: usize, count: usize) {
        self.shown = if count <= self.branch_point(index) { 0 } else { index };
        self.all[self.shown].1.go_to(count);
    }

    pub(crate) fn step_back(&mut self) {
        self.go_to(self.shown, self.shown().cursor().saturating_sub(1));
    }

    pub(crate) fn step_on(&mut self) {
        self.go_to(self.shown, self.shown().cursor() + 1);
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

    /// Takes a win out of the lines, and shows the game itself.
    pub(crate) fn hide_win(&mut self) {
        self.all.retain(|(kind, _)| !matches!(kind, VariationKind::Win { .. }));
        self.shown = 0;
    }

    /// Adds a win from the position on the board, in place of any other, and shows its first move.
    pub(crate) fn show_win(&mut self, moves: &[P::Move]) -> Result<(), IllegalMove> {
        let mut line = self.shown().clone();
        let from = line.cursor();
        for &place in moves {
            line.add_move(place)?;
        }
        self.hide_win();
        self.all.push((VariationKind::Win { from }, line));
        self.go_to(self.all.len() - 1, from + 1);
        Ok(())
    }
}
