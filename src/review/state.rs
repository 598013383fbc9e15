//! Where somebody is in the review of one game: the position on the board, the mistake that is
//! selected, and any try at a better move.

use super::mistakes::{Mistake, most_basic};
use super::values::{KnownValues, TurningPoint};
use super::variations::{VariationKind, Variations};
use crate::engine::{GameValue, Searchable};
use crate::rules::{IllegalMove, Outcome, Player};

/// What to do with the best move, once the search has found it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnswerRequest {
    Show,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RetryStatus {
    /// No move has been tried yet.
    Asking,
    NotFound,
    Found,
}

/// A second go at one move of the game.
#[derive(Clone, Copy)]
struct Retry {
    index: usize,
    /// Whether the last try avoids the named mistake. `None` before a try, or if the move has no
    /// named mistake and its value decides.
    avoids_mistake: Option<bool>,
}

pub(crate) struct ReviewState<P: Searchable> {
    variations: Variations<P>,
    /// `None` until they have been found.
    mistakes: Option<Vec<Mistake<P>>>,
    /// The side that a person played against the computer.
    person: Option<Player>,
    /// The index of the move that Try again retries: the last mistake that was on the board.
    selected: Option<usize>,
    /// Whether to go to the first mistake to show when it is found. Any step ends that.
    is_opening: bool,
    retry: Option<Retry>,
    /// The tries that avoided a named mistake, each with the index of that mistake.
    better_moves: Vec<(usize, P::Move)>,
    request: Option<AnswerRequest>,
    hint: Option<P::Move>,
}

impl<P: Searchable> ReviewState<P> {
    pub(crate) fn new(variations: Variations<P>, person: Option<Player>) -> Self {
        ReviewState {
            variations,
            mistakes: None,
            person,
            selected: None,
            is_opening: true,
            retry: None,
            better_moves: Vec::new(),
            request: None,
            hint: None,
        }
    }

    pub(crate) fn variations(&self) -> &Variations<P> {
        &self.variations
    }

    pub(crate) fn position(&self) -> P {
        self.variations.shown().position()
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.is_opening
    }

    pub(crate) fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub(crate) fn hint(&self) -> Option<P::Move> {
        self.hint
    }

    pub(crate) fn awaits_answer(&self) -> bool {
        self.request.is_some()
    }

    pub(crate) fn knows_mistakes(&self) -> bool {
        self.mistakes.is_some()
    }

    pub(crate) fn set_mistakes(&mut self, mistakes: Vec<Mistake<P>>) {
        self.mistakes = Some(mistakes);
    }

    fn mistakes(&self) -> &[Mistake<P>] {
        self.mistakes.as_deref().unwrap_or_default()
    }

    pub(crate) fn mistake_at(&self, index: usize) -> Option<&Mistake<P>> {
        self.mistakes().iter().find(|mistake| mistake.index == index)
    }

    /// The index of the game's own move that led to the position on the board. `None` at the start,
    /// on a side line and during a retry.
    pub(crate) fn shown_move(&self) -> Option<usize> {
        let is_in_game = self.variations.shown_kind() == VariationKind::Played;
        self.variations
            .shown()
            .cursor()
            .checked_sub(1)
            .filter(|_| is_in_game && self.retry.is_none())
    }

    /// The loser's most basic mistake. With no loser it is the person's, or else anybody's.
    pub(crate) fn main_mistake(&self) -> Option<&Mistake<P>> {
        let of = |player: Player| {
            most_basic(
                self.mistakes().iter().filter(|mistake| mistake.position.to_move() == player),
            )
        };
        match self.variations.played().positions().last()?.outcome() {
            Some(Outcome::Win(winner)) => of(winner.opponent()),
            _ => self.person.and_then(of).or(most_basic(self.mistakes().iter())),
        }
    }

    /// Takes up what the searches have found since it was last called.
    pub(crate) fn follow(&mut self, values: &KnownValues<P>) {
        if self.is_opening && self.mistakes.is_some() {
            let named = self.main_mistake().map(|mistake| mistake.index);
            match (named, values.turning_point(self.variations.played())) {
                (Some(index), _) | (None, TurningPoint::Mistake(index)) => self.select(index),
                (None, TurningPoint::Pending) => {}
                (None, TurningPoint::Never) => self.is_opening = false,
            }
        }
        if let Some(index) = self.shown_move()
            && (self.mistake_at(index).is_some()
                || values.drops(self.variations.played()).contains(&index))
        {
            self.selected = Some(index);
        }
        if self.request.is_some()
            && let Some(answer) = self.answer(values)
        {
            self.hint = Some(answer);
            if self.request.take() == Some(AnswerRequest::Play) {
                // The answer is a legal move.
                let _ = self.choose(answer, values);
            }
        }
    }

    /// Shows a line after `count` moves. What was asked for in the last position is dropped.
    pub(crate) fn go_to(&mut self, line: usize, count: usize) {
        self.variations.go_to(line, count);
        self.is_opening = false;
        (self.retry, self.request, self.hint) = (None, None, None);
    }

    /// Goes this many moves on, or back, along the line that is shown.
    pub(crate) fn step(&mut self, moves: isize) {
        let count = self.variations.shown().cursor().saturating_add_signed(moves);
        self.go_to(self.variations.shown_index(), count);
    }

    pub(crate) fn select(&mut self, index: usize) {
        self.go_to(0, index + 1);
        self.selected = Some(index);
    }

    /// The mistake after the position on the board, going round to the first again. Changes of value
    /// count only in a game with no named mistake.
    pub(crate) fn next_mistake(&self, values: &KnownValues<P>) -> Option<usize> {
        let mut indices: Vec<usize> = self.mistakes().iter().map(|mistake| mistake.index).collect();
        if indices.is_empty() {
            indices = values.drops(self.variations.played());
        }
        let passed = self.retry.map_or(self.variations.shown().cursor(), |retry| retry.index + 1);
        let next = indices.iter().find(|&&index| index >= passed).or(indices.first());
        next.copied().filter(|&index| Some(index) != self.shown_move())
    }

    /// Goes back to just before the selected mistake, for a better move to be found.
    pub(crate) fn try_again(&mut self) {
        if let Some(index) = self.selected {
            self.go_to(0, index);
            self.retry = Some(Retry { index, avoids_mistake: None });
        }
    }

    /// The index of the move that is being retried, and how that is going.
    pub(crate) fn retry(&self, values: &KnownValues<P>) -> Option<(usize, RetryStatus)> {
        let Retry { index, avoids_mistake } = self.retry?;
        let shown = self.variations.shown();
        if shown.cursor() == index {
            return Some((index, RetryStatus::Asking));
        }
        let is_found = avoids_mistake.unwrap_or_else(|| {
            let verdicts = values.verdicts(shown);
            let keeps = verdicts[index + 1].value.for_opponent().at_least();
            keeps > GameValue::Loss && keeps >= verdicts[index].value.at_least()
        });
        Some((index, if is_found { RetryStatus::Found } else { RetryStatus::NotFound }))
    }

    /// The index of the move that is being retried, until a better one is found.
    fn open_retry(&self, values: &KnownValues<P>) -> Option<usize> {
        self.retry(values)
            .filter(|&(_, status)| status != RetryStatus::Found)
            .map(|(index, _)| index)
    }

    /// Plays a move as a side line. At a mistake it is a try at a better move, in place of the last.
    pub(crate) fn choose(
        &mut self,
        place: P::Move,
        values: &KnownValues<P>,
    ) -> Result<(), IllegalMove> {
        let retried = self.selected.filter(|_| self.is_at_mistake(values));
        if let Some(index) = retried {
            // A place that is taken must leave the board as it is.
            self.variations.played().positions()[index].after(place)?;
            self.variations.go_to(0, index);
        }
        self.variations.try_move(place)?;
        self.step(0);
        if let Some(index) = retried {
            let avoids_mistake = self.mistake_at(index).map(|mistake| mistake.is_avoided_by(place));
            self.retry = Some(Retry { index, avoids_mistake });
            if avoids_mistake == Some(true) {
                self.better_moves.push((index, place));
            }
        }
        Ok(())
    }

    /// Whether `place` was tried in place of the move with this index, and avoids its mistake.
    pub(crate) fn is_better_move(&self, index: usize, place: P::Move) -> bool {
        self.better_moves.contains(&(index, place))
    }

    /// Whether a move, a hint or a game from here is to take the place of the selected mistake. It is
    /// so while that mistake is on the board, and in a retry until a better move is found.
    pub(crate) fn is_at_mistake(&self, values: &KnownValues<P>) -> bool {
        self.open_retry(values).is_some()
            || self.selected.is_some() && self.selected == self.shown_move()
    }

    pub(crate) fn ask(&mut self, request: AnswerRequest, values: &KnownValues<P>) {
        if self.is_at_mistake(values) {
            self.try_again();
        } else {
            self.step(0);
        }
        self.request = self.position().outcome().is_none().then_some(request);
    }

    /// The best move in the position on the board. In a retry it is one that avoids the mistake.
    fn answer(&self, values: &KnownValues<P>) -> Option<P::Move> {
        let shown = self.variations.shown();
        let best = values.best_move(shown, shown.cursor());
        let Some(mistake) = self.open_retry(values).and_then(|index| self.mistake_at(index)) else {
            return best;
        };
        // Several moves may avoid it, so wait until the search has had its first look for the best.
        let is_ready = values.of(&shown.position()).is_some() || mistake.chain.len() == 1;
        is_ready.then(|| best.filter(|&best| mistake.is_avoided_by(best)).unwrap_or(mistake.better))
    }
}
