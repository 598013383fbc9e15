//! Values in words. A number counts the winner's own moves.

use egui::{Color32, Ui};

use crate::engine::{Value, Verdict};
use crate::gui::style::Palette;
use crate::notation::counted;
use crate::review::Standing;
use crate::rules::{BoardKind, Position};

/// A shape for each value, so that colour is never the only sign.
pub(crate) fn sign(ui: &Ui, value: Value) -> (&'static str, Color32) {
    let palette = Palette::of(ui);
    match value {
        Value::Win => ("▲", palette.good),
        Value::Tie => ("=", palette.ink),
        Value::Loss => ("▼", palette.bad),
        Value::AtLeastTie => ("≥", palette.ink),
        Value::AtMostTie => ("≤", palette.ink),
        Value::Unknown => ("?", palette.muted),
    }
}

/// " in 2 moves", " in at most 4 moves", or nothing if the length is not known.
pub(crate) fn how_soon(verdict: Verdict, board: BoardKind) -> String {
    match verdict.winners_moves() {
        None => String::new(),
        // On 4x4x4 a length is only a bound, but no win is quicker than one move.
        Some(moves) if board == BoardKind::Cube && moves > 1 => {
            format!(" in at most {moves} moves")
        }
        Some(moves) => format!(" in {}", counted(moves, "move")),
    }
}

/// What follows from a position with this verdict, or `None` if that is unknown.
pub(crate) fn outlook<P: Position>(position: &P, verdict: Verdict) -> Option<String> {
    match Standing::of(verdict, position.to_move()) {
        Standing::Wins(winner) => {
            Some(format!("With best play, {winner} wins{}.", how_soon(verdict, P::KIND)))
        }
        Standing::Tie => Some("With best play on both sides, this is a tie.".to_owned()),
        Standing::Safe(player) => {
            Some(format!("With best play, {player} gets at least a tie, and may win."))
        }
        Standing::Unknown => None,
    }
}

pub(crate) fn unknown(is_searching: bool) -> &'static str {
    if is_searching {
        "Working it out…"
    } else {
        "The value is unknown: the search found no proof."
    }
}
