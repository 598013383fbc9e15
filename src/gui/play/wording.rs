//! What the window says about the table.

use crate::game::Game;
use crate::gui::scene::Scene;
use crate::notation::listed;
use crate::players::Who;
use crate::rules::{Board, BoardKind, Cube, IllegalMove, Outcome, Player, Position};
use crate::table::{AtTable, Refusal, SeatId, Table};

/// The words on a seat.
pub(crate) fn seat_title(table: &Table, id: SeatId) -> String {
    let seat = table.seat(id);
    match (seat.who, seat.name.as_str()) {
        (Who::Computer(level), _) => format!("Computer, {level}"),
        (Who::Human, "") if table.people().len() == 1 => "You".to_owned(),
        (Who::Human, "") => format!("Player {}", id as u8 + 1),
        (Who::Human, name) => name.to_owned(),
    }
}

pub(crate) fn status(table: &Table) -> String {
    match table.series().outcome() {
        Some(Outcome::Tie) => "Tie".to_owned(),
        Some(Outcome::Win(winner)) => match title_of(table, winner) {
            Some(title) => format!("{title} wins"),
            None => "You win".to_owned(),
        },
        None if table.mover() != Some(Who::Human) && table.contents().paused => "Paused".to_owned(),
        None => match title_of(table, table.series().to_move()) {
            Some(title) => format!("{title} to move"),
            None => "Your move".to_owned(),
        },
    }
}

/// What the status calls a player, or `None` for the one person who faces the computer.
fn title_of(table: &Table, player: Player) -> Option<String> {
    let seat = table.seat(table.seat_of(player));
    let is_against_computer = table.people().len() == 1;
    match (seat.who, seat.name.as_str()) {
        (Who::Computer(_), _) if is_against_computer => Some("Computer".to_owned()),
        (Who::Human, "") if is_against_computer => None,
        (Who::Computer(_), _) | (Who::Human, "") => Some(player.to_string()),
        (Who::Human, name) => Some(name.to_owned()),
    }
}

/// An answer to what the user just did, or a hint.
pub(crate) fn news<'a>(scene: &Scene<'a>) -> Option<&'a str> {
    if scene.computer.is_finding_hint() {
        return scene.notice.or(Some("Looking for the best move…"));
    }
    scene.notice.or(scene.computer.advice().map(|advice| advice.sentence.as_str()))
}

pub(crate) fn last_move_at(table: &Table) -> String {
    match table.board() {
        BoardKind::Grid => last_move(Board::game(table)),
        BoardKind::Cube => last_move(Cube::game(table)),
    }
}

pub(crate) fn last_move<P: Position>(game: &Game<P>) -> String {
    let position = game.position();
    let Some(place) = game.last_move() else {
        let word = P::KIND.place_word();
        let side = P::KIND.side();
        return if position == P::default() {
            format!("Pick a {word}. Get {side} in a line to win.")
        } else {
            String::new()
        };
    };
    let player = position.to_move().opponent();
    let lines: Vec<P::Line> = position.open_lines(player, 0).collect();
    match lines.len() {
        0 => format!("{player} played {place}"),
        _ if P::KIND == BoardKind::Cube => format!("{player} made four in a line at {place}"),
        _ => format!("{player} played {place} and made {}", listed(lines)),
    }
}

pub(crate) fn refusal(refusal: Refusal, table: &Table) -> Option<String> {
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
