//! What a player sees at a glance, on either board.

use std::collections::HashSet;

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
