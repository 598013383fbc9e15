//! The mistakes that a person can see: those that a short chain of threats proves.
//!
//! They do not depend on the value of the game. X wins 4x4x4 in theory, so there a missed block by O
//! changes no value, and yet it is why O lost.

use crate::engine::{
    Budget, Searchable, chain_length_from, forced_block, lines_made_by, own_moves, threat_count,
    threats_made,
};
use crate::game::Game;

/// The longest forcing win that counts as short. Three marks in an open plane of the cube win in six,
/// and that is how a player who blocks every three usually loses.
const MAX_SHORT_WIN: usize = 6;
/// Nobody is blamed for not finding a longer win than this.
const MAX_MISSED_WIN: usize = 5;
/// How many threats of its own a defence may make before it stops the forcing win. On 3x3 that
/// covers every defence.
const MAX_COUNTER_THREATS: usize = 3;

/// A number of moves counts the winner's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MistakeKind {
    MissedWin { moves: usize },
    MissedBlock,
    AllowedFork,
    AllowedForcedWin { moves: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake<P: Searchable> {
    pub(crate) kind: MistakeKind,
    /// The index of the move in its game.
    pub(crate) index: usize,
    /// The position in which the move was made.
    pub(crate) position: P,
    /// The moves of both sides in the win that was missed or allowed.
    pub(crate) chain: Vec<P::Move>,
    /// The lines that the first move of that win completes or threatens.
    pub(crate) lines: Vec<P::Line>,
    /// A move that avoids the mistake.
    pub(crate) better: P::Move,
}

/// The mistakes of both sides, in order, with at most one for a move. It stops if it is cancelled.
pub(crate) fn mistakes_in<P: Searchable>(game: &Game<P>, budget: &Budget) -> Vec<Mistake<P>> {
    let indices = (0..game.moves().len()).take_while(|_| !budget.is_spent());
    let mistake_at = |index| {
        most_basic([missed_win(game, index), allowed_win(game, index)].iter().flatten()).cloned()
    };
    indices.filter_map(mistake_at).collect()
}

/// The one that takes the least looking ahead to see, and of several such, the last.
pub(crate) fn most_basic<'a, P: Searchable>(
    mistakes: impl DoubleEndedIterator<Item = &'a Mistake<P>>,
) -> Option<&'a Mistake<P>> {
    mistakes.rev().min_by_key(|mistake| match mistake.kind {
        MistakeKind::MissedWin { .. } => mistake.chain.len(),
        // The mistake itself comes before the opponent's chain.
        _ => 1 + mistake.chain.len(),
    })
}

impl<P: Searchable> Mistake<P> {
    /// Whether playing `place` instead is proven not to be this mistake.
    pub(crate) fn is_avoided_by(&self, place: P::Move) -> bool {
        match self.kind {
            MistakeKind::MissedWin { moves } => keeps_win(&self.position, place, moves),
            MistakeKind::MissedBlock => place == self.better,
            _ => is_defence(&self.position, place, MAX_COUNTER_THREATS),
        }
    }
}

/// The shortest forcing win for the side to move, if it is short.
pub(crate) fn short_win<P: Searchable>(position: &P) -> Option<Vec<P::Move>> {
    position.forcing_win_within(position.to_move(), MAX_SHORT_WIN)
}

fn missed_win<P: Searchable>(game: &Game<P>, index: usize) -> Option<Mistake<P>> {
    let position = game.positions()[index];
    let chain = position.forcing_win_within(position.to_move(), MAX_MISSED_WIN)?;
    let moves = own_moves(&chain);
    if keeps_win(&position, game.moves()[index], moves) {
        return None;
    }
    let (kind, better) = (MistakeKind::MissedWin { moves }, chain[0]);
    Some(Mistake { kind, index, position, lines: lines_made_by(&position, better), chain, better })
}

/// Whether `place` still forces the win, in a position with a forcing win of this many `moves`. A
/// win in one has to be taken.
fn keeps_win<P: Searchable>(position: &P, place: P::Move, moves: usize) -> bool {
    let length = chain_length_from(position, place);
    if moves == 1 {
        return length == Some(1);
    }
    let cannot_be_stopped = |after: P| {
        after.outcome().is_none() && after.successors().all(|(_, next)| short_win(&next).is_some())
    };
    length.is_some() || position.after(place).is_ok_and(cannot_be_stopped)
}

fn allowed_win<P: Searchable>(game: &Game<P>, index: usize) -> Option<Mistake<P>> {
    let (position, after) = (game.positions()[index], game.positions()[index + 1]);
    let chain = short_win(&after)?;
    let (kind, better) = match own_moves(&chain) {
        1 => (MistakeKind::MissedBlock, only_block(&position)?),
        2 => (MistakeKind::AllowedFork, defence(&position, MAX_COUNTER_THREATS)?),
        moves => {
            (MistakeKind::AllowedForcedWin { moves }, defence(&position, MAX_COUNTER_THREATS)?)
        }
    };
    Some(Mistake { kind, index, position, lines: lines_made_by(&after, chain[0]), chain, better })
}

/// The move that stops every win in one. Against two threats there is none.
fn only_block<P: Searchable>(position: &P) -> Option<P::Move> {
    let (block, _) = forced_block(position)?;
    (threat_count(position, position.to_move().opponent()) == 1).then_some(block)
}

/// A move that leaves the opponent no short forcing win.
fn defence<P: Searchable>(position: &P, counter_threats: usize) -> Option<P::Move> {
    let mut moves = position.legal_moves();
    // Quiet moves come first, since they are quicker to check and easier to understand.
    moves.sort_by_cached_key(|&place| threats_made(position, position.to_move(), place) > 0);
    moves.into_iter().find(|&place| is_defence(position, place, counter_threats))
}

fn is_defence<P: Searchable>(position: &P, place: P::Move, counter_threats: usize) -> bool {
    let Ok(after) = position.after(place) else { return false };
    if short_win(&after).is_some() {
        return false;
    }
    // A threat may only put the opponent's win off, so there must be a defence after the block too.
    let Some((block, _)) = forced_block(&after) else { return true };
    after.after(block).is_ok_and(|blocked| {
        blocked.outcome().is_some()
            || short_win(&blocked).is_some()
            || counter_threats > 1 && defence(&blocked, counter_threats - 1).is_some()
    })
}
