//! Threats and blocks on either board, and the hint, which explains a move by them.

use std::collections::HashSet;

use fastrand::Rng;

use super::budget::Budget;
use super::searchable::{ChosenMove, GameValue, Searchable};
use crate::players::Level;
use crate::rules::{Outcome, Player, Position};
use crate::words::{Message, line_name, msg};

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
pub(crate) fn threats_made<P: Position>(position: &P, player: Player, place: P::Move) -> usize {
    position.open_lines_through(place, player, 2).count()
}

/// The lines that a move completes. If it completes none, those on which it makes a threat.
pub(crate) fn lines_made_by<P: Position>(position: &P, place: P::Move) -> Vec<P::Line> {
    let through_it = |missing| -> Vec<P::Line> {
        position.open_lines_through(place, position.to_move(), missing).collect()
    };
    let completed = through_it(1);
    if completed.is_empty() { through_it(2) } else { completed }
}

/// How many moves of a chain are the winner's.
pub(crate) fn own_moves<M>(chain: &[M]) -> usize {
    chain.len().div_ceil(2)
}

/// The winner's moves in the shortest forcing win that starts at `place`, if one does.
pub(crate) fn chain_length_from<P: Searchable>(position: &P, place: P::Move) -> Option<usize> {
    let me = position.to_move();
    let after = position.after(place).ok()?;
    if after.outcome() == Some(Outcome::Win(me)) {
        return Some(1);
    }
    let (block, _) = forced_block(&after)?;
    let blocked = after.after(block).ok()?;
    Some(1 + own_moves(&blocked.forcing_win(me)?))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint<M> {
    pub(crate) choice: ChosenMove<M>,
    pub(crate) reason: HintReason,
}

/// Why a move is suggested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HintReason {
    /// With the name of the line.
    Wins(Message),
    Blocks {
        line: Message,
        threats: usize,
    },
    MakesTwoThreats,
    StartsChain {
        moves: usize,
    },
    StopsTwoThreats(Player),
    /// Only the search knows why. This is what it has proven.
    Searched {
        value: GameValue,
        makes_threat: bool,
    },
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

fn reason<P: Position>(position: &P, choice: &ChosenMove<P::Move>) -> HintReason {
    let me = position.to_move();
    let place = choice.place;
    let threatened_by = |player| {
        let (_, line) = threats(position, player).into_iter().find(|&(at, _)| at == place)?;
        Some(line_name(P::places_on(line)))
    };
    if let Some(line) = threatened_by(me) {
        return HintReason::Wins(line);
    }
    if let Some(line) = threatened_by(me.opponent()) {
        return HintReason::Blocks { line, threats: threat_count(position, me.opponent()) };
    }

    let made = threats_made(position, me, place);
    let stopped = threats_made(position, me.opponent(), place);
    match choice.verdict.value {
        _ if made >= 2 => HintReason::MakesTwoThreats,
        GameValue::Win if !choice.chain.is_empty() => {
            HintReason::StartsChain { moves: own_moves(&choice.chain) }
        }
        value if stopped < 2 || matches!(value, GameValue::Win | GameValue::Loss) => {
            HintReason::Searched { value, makes_threat: made == 1 }
        }
        _ => HintReason::StopsTwoThreats(me.opponent()),
    }
}

impl HintReason {
    /// "Top right blocks the top row". `place` is what the reader calls the move.
    pub(crate) fn about(&self, place: Message) -> Message {
        match self.clone() {
            HintReason::Wins(line) => msg!("hint-wins", place, line),
            HintReason::Blocks { line, threats: 1 } => msg!("hint-blocks", place, line),
            HintReason::Blocks { line, threats } => msg!("hint-blocks-one", place, line, threats),
            HintReason::MakesTwoThreats => msg!("hint-two-threats", place),
            HintReason::StartsChain { moves } => msg!("hint-chain", place, moves),
            HintReason::StopsTwoThreats(opponent) => msg!("hint-stops-fork", place, opponent),
            HintReason::Searched { value, makes_threat } => match (value, makes_threat) {
                (GameValue::Win, true) => msg!("hint-threat-wins", place),
                (GameValue::Win, false) => msg!("hint-proven-win", place),
                (GameValue::Loss, _) => msg!("hint-loses", place),
                (GameValue::Tie | GameValue::AtLeastTie, true) => msg!("hint-threat-ties", place),
                (GameValue::Tie | GameValue::AtLeastTie, false) => msg!("hint-ties", place),
                (GameValue::Unknown | GameValue::AtMostTie, _) => msg!("hint-estimate", place),
            },
        }
    }
}
