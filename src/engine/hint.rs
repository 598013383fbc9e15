//! A best move, with the reason for it in plain words.

use fastrand::Rng;

use super::budget::Budget;
use super::searchable::Searchable;
use super::tactics::{threat_count, threats, threats_made};
use super::verdict::{Choice, Value};
use crate::players::Level;
use crate::rules::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint<M> {
    pub(crate) choice: Choice<M>,
    /// Ends a sentence that begins with the place: "blocks the top row".
    pub(crate) reason: String,
}

pub(crate) fn hint<P: Searchable>(
    position: &P,
    memory: &P::Memory,
    budget: &Budget,
) -> Option<Hint<P::Move>> {
    // A fixed seed, so that asking twice gives the same advice.
    let choice = position.choose(Level::Best, memory, budget, &mut Rng::with_seed(0))?;
    Some(Hint { reason: reason(position, &choice), choice })
}

fn reason<P: Position>(position: &P, choice: &Choice<P::Move>) -> String {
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
        Value::Win if !choice.chain.is_empty() => {
            let own_moves = choice.chain.len().div_ceil(2);
            format!("starts a chain of threats that wins in {own_moves} moves")
        }
        Value::Win if made == 1 => "makes a threat that leads to a win".to_owned(),
        Value::Win => "leads to a proven win".to_owned(),
        Value::Loss => "puts up the best fight, but loses against best play".to_owned(),
        _ if stopped >= 2 => format!("stops {} from making two threats there", me.opponent()),
        Value::Tie | Value::AtLeastTie if made == 1 => {
            "makes a threat and keeps at least a tie".to_owned()
        }
        Value::Tie | Value::AtLeastTie => "keeps at least a tie".to_owned(),
        Value::Unknown | Value::AtMostTie => "looks strongest, but that is an estimate".to_owned(),
    }
}
