//! What the window says about the table.

use super::Scene;
use crate::game::Game;
use crate::notation::listed;
use crate::players::Who;
use crate::rules::{Board, BoardKind, Cube, IllegalMove, Outcome, Player, Position};
use crate::table::{AtTable, Refusal, SeatId, Table};

/// The words on a seat.
pub(super) fn seat_title(table: &Table, id: SeatId) -> String {
    let seat = table.seat(id);
    match (seat.who, seat.name.as_str()) {
        (Who::Computer(level), _) => format!("Computer, {level}"),
        (Who::Human, "") if table.people().len() == 1 => "You".to_owned(),
        (Who::Human, "") => format!("Player {}", id as u8 + 1),
        (Who::Human, name) => name.to_owned(),
    }
}

pub(super) fn status(table: &Table) -> String {
    let series = table.series();
    let (player, has_won) = match series.outcome() {
        Some(Outcome::Tie) => return Outcome::Tie.to_string(),
        Some(Outcome::Win(winner)) => (winner, true),
        None => (series.to_move(), false),
    };
    let seat = table.seat(table.seat_of(player));
    let is_against_computer = table.people().len() == 1;
    let about = |who: &str| format!("{who} {}", if has_won { "wins" } else { "to move" });
    match (seat.who, seat.name.as_str()) {
        (Who::Computer(_), _) if !has_won && table.contents().paused => "Paused".to_owned(),
        (Who::Computer(_), _) if is_against_computer => about("Computer"),
        (Who::Human, "") if is_against_computer => {
            if has_won { "You win" } else { "Your move" }.to_owned()
        }
        (Who::Computer(_), _) | (Who::Human, "") => about(&player.to_string()),
        (Who::Human, name) => about(name),
    }
}

/// The line under the status: an answer to the user, a hint, or else the last move.
pub(super) fn message(scene: Scene) -> String {
    let advice = scene.advice.map(|advice| advice.sentence.as_str());
    scene.notice.or(advice).map_or_else(
        || match scene.table.board() {
            BoardKind::Grid => last_move(Board::game(scene.table)),
            BoardKind::Cube => last_move(Cube::game(scene.table)),
        },
        str::to_owned,
    )
}

pub(super) fn last_move<P: Position>(game: &Game<P>) -> String {
    let position = game.position();
    let Some(place) = game.last_move() else {
        let (word, side) = (P::KIND.place_word(), P::KIND.side());
        return if position == P::default() {
            format!("Pick a {word}. Get {side} in a line to win.")
        } else {
            String::new()
        };
    };
    let player: Player = position.to_move().opponent();
    let lines: Vec<P::Line> = position.open_lines(player, 0).collect();
    match lines.len() {
        0 => format!("{player} played {place}"),
        _ if P::KIND == BoardKind::Cube => format!("{player} made four in a line at {place}"),
        _ => format!("{player} played {place} and made {}", listed(lines)),
    }
}

pub(super) fn refusal(refusal: Refusal, table: &Table) -> Option<String> {
    Some(match refusal {
        Refusal::Illegal(IllegalMove::Taken(_)) => {
            format!("That {} is taken. Pick an empty one.", table.board().place_word())
        }
        Refusal::Illegal(IllegalMove::GameOver) => "This game is over. Press New game.".to_owned(),
        Refusal::ComputersTurn if table.contents().paused => {
            "It is the computer's turn. Press Continue.".to_owned()
        }
        Refusal::ComputersTurn => "It is the computer's turn.".to_owned(),
        Refusal::NothingToUndo | Refusal::Stale => return None,
    })
}
