//! What the engines of the two boards have in common: the questions that they answer, and the types
//! of their answers.

use std::cmp::Reverse;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use fastrand::Rng;

use super::budget::Budget;
use crate::players::Level;
use crate::rules::{Player, Position};

/// A board that the computer can play on. Once the game is over, the answer is `None`.
pub(crate) trait Searchable: Position {
    /// What its searches keep from one move to the next.
    type Cache: Default + Send + Sync;

    fn choose(
        &self,
        level: Level,
        cache: &Self::Cache,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<ChosenMove<Self::Move>>;

    /// The moves of both sides in the shortest win in which every move of `attacker`'s makes a
    /// threat, if it were `attacker`'s turn. `attacker` may make at most this many `moves`.
    fn forcing_win_within(&self, attacker: Player, moves: usize) -> Option<Vec<Self::Move>>;

    /// The same, of any length.
    fn forcing_win(&self, attacker: Player) -> Option<Vec<Self::Move>> {
        self.forcing_win_within(attacker, Self::KIND.place_count())
    }

    /// The same position, turned or mirrored at random.
    fn turned_at_random(&self, rng: &mut Rng) -> Self;

    /// What positions have in common if they are not worth telling apart.
    fn shape(&self) -> Self;

    /// The value of the position. It stops once that is proven, so many moves may be unknown.
    fn evaluate(&self, cache: &Self::Cache, budget: &Budget) -> Option<Analysis<Self::Move>>;

    /// Spends the budget on the moves that `analysis` has not proven yet.
    fn refine(&self, analysis: &mut Analysis<Self::Move>, cache: &Self::Cache, budget: &Budget);

    /// The value of the position first, and with what is left of the budget, of every move.
    fn analyze(&self, cache: &Self::Cache, budget: &Budget) -> Option<Analysis<Self::Move>> {
        let mut analysis = self.evaluate(cache, budget)?;
        self.refine(&mut analysis, cache, budget);
        Some(analysis)
    }
}

/// The generator for one move of a seeded game. It depends on the situation and not on earlier
/// draws, so a hint or an Undo along the way does not change how the game goes on.
pub(crate) fn rng_for(seed: Option<u64>, situation: impl Hash) -> Rng {
    let Some(seed) = seed else { return Rng::new() };
    let mut hasher = DefaultHasher::new();
    (seed, situation).hash(&mut hasher);
    Rng::with_seed(hasher.finish())
}

/// Every item that has the greatest key.
pub(super) fn all_best<T, K: Ord + Copy>(
    items: impl IntoIterator<Item = T>,
    mut key: impl FnMut(&T) -> K,
) -> Vec<T> {
    let keyed: Vec<(K, T)> = items.into_iter().map(|item| (key(&item), item)).collect();
    let best = keyed.iter().map(|&(key, _)| key).max();
    keyed.into_iter().filter(|&(key, _)| Some(key) == best).map(|(_, item)| item).collect()
}

/// What is proven about the result with best play. The order is that in which a player would
/// choose: no risk is taken for the chance of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GameValue {
    Loss,
    AtMostTie,
    Unknown,
    Tie,
    AtLeastTie,
    Win,
}

impl GameValue {
    /// The value that is known to lie from `worst` to `best`, each a loss, a tie or a win.
    pub(crate) fn between(worst: GameValue, best: GameValue) -> GameValue {
        match (worst, best) {
            (GameValue::Loss, GameValue::Tie) => GameValue::AtMostTie,
            (GameValue::Loss, GameValue::Win) => GameValue::Unknown,
            (GameValue::Tie, GameValue::Win) => GameValue::AtLeastTie,
            _ => worst,
        }
    }

    /// The worst that it can be: a loss, a tie or a win.
    pub(crate) fn at_least(self) -> GameValue {
        match self {
            GameValue::Loss | GameValue::AtMostTie | GameValue::Unknown => GameValue::Loss,
            GameValue::Tie | GameValue::AtLeastTie => GameValue::Tie,
            GameValue::Win => GameValue::Win,
        }
    }

    /// The best that it can be.
    pub(crate) fn at_most(self) -> GameValue {
        self.for_opponent().at_least().for_opponent()
    }

    pub(crate) fn for_opponent(self) -> GameValue {
        match self {
            GameValue::Loss => GameValue::Win,
            GameValue::AtMostTie => GameValue::AtLeastTie,
            GameValue::Unknown | GameValue::Tie => self,
            GameValue::AtLeastTie => GameValue::AtMostTie,
            GameValue::Win => GameValue::Loss,
        }
    }
}

/// A value for the side to move, and how soon it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) value: GameValue,
    /// Moves by both sides to the end: exact on 3x3, a proven upper bound on 4x4x4.
    pub(crate) plies: Option<u8>,
}

impl Verdict {
    pub(crate) const UNKNOWN: Verdict = Verdict::of(GameValue::Unknown);

    pub(crate) const fn of(value: GameValue) -> Verdict {
        Verdict { value, plies: None }
    }

    pub(crate) fn within(value: GameValue, plies: usize) -> Verdict {
        Verdict { value, plies: Some(plies as u8) }
    }

    /// All that two verdicts on the same thing prove between them.
    pub(crate) fn and(self, other: Verdict) -> Verdict {
        let worst = self.value.at_least().max(other.value.at_least());
        let best = self.value.at_most().min(other.value.at_most());
        debug_assert!(worst <= best, "{self} and {other} contradict each other");
        let plies = self.plies.into_iter().chain(other.plies).min();
        Verdict { value: GameValue::between(worst, best), plies }
    }

    /// What this verdict on a position proves about any move in it: none is better.
    pub(crate) fn on_any_move(self) -> Verdict {
        match self.value {
            GameValue::Loss => self,
            value => Verdict::of(GameValue::between(GameValue::Loss, value.at_most())),
        }
    }

    /// What this verdict on a move proves about the position that it is made in: it is no worse.
    pub(crate) fn on_its_position(self) -> Verdict {
        match self.value {
            GameValue::Win => self,
            value => Verdict::of(GameValue::between(value.at_least(), GameValue::Win)),
        }
    }

    /// The verdict on the move that led to a position with this verdict.
    pub(crate) fn one_move_earlier(self) -> Verdict {
        Verdict { value: self.value.for_opponent(), plies: self.plies.map(|plies| plies + 1) }
    }

    /// The reverse of [`Self::one_move_earlier`].
    pub(crate) fn one_move_later(self) -> Verdict {
        Verdict {
            value: self.value.for_opponent(),
            plies: self.plies.map(|plies| plies.saturating_sub(1)),
        }
    }

    /// Higher is better. Of two wins, the one that is proven to be quicker is better.
    pub(super) fn rank(self) -> (GameValue, Reverse<Option<u8>>) {
        (self.value, Reverse(self.plies.filter(|_| self.value == GameValue::Win)))
    }

    /// Whether the whole answer is known, and not just half of it.
    pub(crate) fn is_proven(self) -> bool {
        self.value.at_least() == self.value.at_most()
    }

    /// How many moves the winner makes, if somebody wins and the length is known.
    pub(crate) fn winners_moves(self) -> Option<u8> {
        match self.value {
            GameValue::Win => Some(self.plies?.div_ceil(2)),
            GameValue::Loss => Some(self.plies? / 2),
            _ => None,
        }
    }
}

/// "wins in 3", "ties", "loses", "at least a tie" or "unknown".
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.value {
            GameValue::Win => "wins",
            GameValue::Loss => "loses",
            GameValue::Tie => return f.write_str("ties"),
            GameValue::AtLeastTie => return f.write_str("at least a tie"),
            GameValue::AtMostTie => return f.write_str("at most a tie"),
            GameValue::Unknown => return f.write_str("unknown"),
        };
        match self.plies {
            Some(plies) => write!(f, "{verb} in {plies}"),
            None => f.write_str(verb),
        }
    }
}

/// A chosen move, and what is known to follow from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChosenMove<M> {
    pub(crate) place: M,
    pub(crate) verdict: Verdict,
    /// If the move starts a forcing win on 4x4x4, the moves of both sides to its end.
    pub(crate) chain: Vec<M>,
}

impl<M> ChosenMove<M> {
    pub(super) fn new(place: M, verdict: Verdict) -> Self {
        ChosenMove { place, verdict, chain: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis<M> {
    pub(crate) verdict: Verdict,
    pub(crate) best: Vec<M>,
    /// Every legal move in reading order, valued for the side that plays it.
    pub(crate) moves: Vec<(M, Verdict)>,
}

impl<M: Copy + PartialEq> Analysis<M> {
    pub(crate) fn verdict_on(&self, place: M) -> Verdict {
        let listed = self.moves.iter().find(|&&(other, _)| other == place);
        listed.map_or(Verdict::UNKNOWN, |&(_, verdict)| verdict)
    }

    /// All that two analyses of the same position prove between them.
    pub(crate) fn and(&self, newer: &Analysis<M>) -> Analysis<M> {
        let moves = newer.moves.iter().map(|&(place, of)| (place, of.and(self.verdict_on(place))));
        // The best move is that of the analysis which is sure of more.
        let is_surer =
            self.verdict.on_its_position().rank() > newer.verdict.on_its_position().rank();
        let best = if is_surer { &self.best } else { &newer.best };
        Analysis {
            verdict: self.verdict.and(newer.verdict),
            best: best.clone(),
            moves: moves.collect(),
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.moves.iter().all(|(_, verdict)| verdict.is_proven())
    }
}
