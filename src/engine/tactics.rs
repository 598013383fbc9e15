//! Threats and blocks on either board, and the hint, which explains a move by them.

use std::collections::HashSet;

use fastrand::Rng;

use super::budget::Budget;
use super::searchable::{ChosenMove, GameValue, Searchable};
use crate::players::Level;
use crate::rules::{Player, Position};

/// Each place where `player` could complete a line, with that line.
pub(crate) fn threats<P: Position>(position: &P, player: Player) -> Vec<(P::Move, P::Line)> {
    let gap = |line| P::places_on(line).find(|&place| position.mark_at(place).is_none());
    position.open_lines(player, 1).filter_map(|line| Some((gap(line)?, line))).collect()
}

/// In how many different places `player` could complete a line.
pub(crate) fn threat_count<P: Position>(position: &P, player: Player) -> usize {
    let places: HashSet<P::Move> =
        threats(position, player).into_iter().map(|(place, _)| place).collect();
    places.len()
}

/// The place where the side to move must block, and the line that forces it to.
pub(crate) fn forced_block<P: Position>(position: &P) -> Option<(P::Move, P::Line)> {
    let can_win = !threats(position, position.to_move()).is_empty();
    if can_win || position.outcome().is_some() {
        return None;
    }
    threats(position, position.to_move().opponent()).first().copied()
}

/// The places where the side to move wins at once.
pub(super) fn wins<P: Position>(position: &P) -> Vec<P::Move> {
    threats(position, position.to_move()).into_iter().map(|(place, _)| place).collect()
}

/// The places where the opponent is about to win.
pub(super) fn blocks<P: Position>(position: &P) -> Vec<P::Move> {
    threats(position, position.to_move().opponent()).into_iter().map(|(place, _)| place).collect()
}

/// How many threats `player` would make with a mark on `place`.
pub(super) fn threats_made<P: Position>(position: &P, player: Player, place: P::Move) -> usize {
    position.open_lines(player, 2).filter(|&line| P::places_on(line).any(|on| on == place)).count()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint<M> {
    pub(crate) choice: ChosenMove<M>,
    /// Ends a sentence that begins with the place: "blocks the top row".
    pub(crate) reason: String,
}

pub(crate) fn hint<P: Searchable>(
    position: &P,
    cache: &P::Cache,
    budget: &Budget,
) -> Option<Hint<P::Move>> {
    // A fixed seed, so that asking twice gives the same advice.
    let choice = position.choose(Level::Best, cache, budget, &mut Rng::with_seed(0))?;
    Some(Hint { reason: reason(position, &choice), choice })
}

fn reason<P: Position>(position: &P, choice: &ChosenMove<P::Move>) -> String {
    let me = position.to_move();
    let place = choice.place;
    let threatened_by = |player| threats(position, player).into_iter().find(|&(at, _)| at == place);
    if let Some((_, line)) = threatened_by(me) {
        return format!("wins with {line}");
    }
    if let Some((_, line)) = threatened_by(me.opponent()) {
        return match threat_count(position, me.opponent()) {
            1 => format!("blocks {line}"),
            count => format!("blocks {line}, but of {count} threats only one can be stopped"),
        };
    }
    let made = threats_made(position, me, place);
    let stopped = threats_made(position, me.opponent(), place);
    match choice.verdict.value {
        _ if made >= 2 => "makes two threats".to_owned(),
        GameValue::Win if !choice.chain.is_empty() => {
            let own_moves = choice.chain.len().div_ceil(2);
            format!("starts a chain of threats that wins in {own_moves} moves")
        }
        GameValue::Win if made == 1 => "makes a threat that leads to a win".to_owned(),
        GameValue::Win => "leads to a proven win".to_owned(),
        GameValue::Loss => "puts up the best fight, but loses against best play".to_owned(),
        _ if stopped >= 2 => format!("stops {} from making two threats there", me.opponent()),
        GameValue::Tie | GameValue::AtLeastTie if made == 1 => {
            "makes a threat and keeps at least a tie".to_owned()
        }
        GameValue::Tie | GameValue::AtLeastTie => "keeps at least a tie".to_owned(),
        GameValue::Unknown | GameValue::AtMostTie => {
            "looks strongest, but that is an estimate".to_owned()
        }
    }
}
