//! The end of a game: what to say about it, and what to offer next.

use super::wording::{capitalised, goal, level_title};
use crate::players::Level;
use crate::rules::{BoardKind, Outcome};
use crate::table::Table;

/// The level that the game on the board has just earned a try against.
pub(super) fn next_level(table: &Table) -> Option<Level> {
    table.terms().level_beaten(table.board(), table.game().outcome())?.next()
}

pub(super) fn sentence(table: &Table, outcome: Outcome) -> String {
    let terms = table.terms();
    let board = table.board();
    let what_happened = match outcome {
        Outcome::Win(_) => format!("{}!", capitalised(goal(board))),
        Outcome::Tie => format!("Nobody has {}.", goal(board)),
    };
    if !terms.counts {
        return format!("{what_happened} Not scored: it was opened, or a player changed.");
    }
    let Some((person, level)) = terms.lineup.seats.person_and_level() else { return what_happened };
    let name = level_title(level);
    match outcome {
        Outcome::Win(winner) if terms.lineup.seat_of(winner) != person => {
            "Press Review to see why.".to_owned()
        }
        Outcome::Tie if (board, level) != (BoardKind::Grid, Level::Best) => what_happened,
        _ if terms.is_aided && !table.record().is_beaten(board, level) => {
            "Well done! Now do it with no hint or undo, to earn the tick.".to_owned()
        }
        Outcome::Tie => "Nobody can do better than that against Best.".to_owned(),
        Outcome::Win(_) if table.record().times_beaten(board, level) == 1 && !terms.is_aided => {
            format!("You have beaten {name}, and earned its tick!")
        }
        Outcome::Win(_) => format!("You have beaten {name} again."),
    }
}
