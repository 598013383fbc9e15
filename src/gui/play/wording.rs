//! What the window says about the table.

use crate::engine::{threat_count, threats};
use crate::game::{AnyGame, Game};
use crate::notation::listed;
use crate::players::{Level, Lineup, SeatId, Seats, Who};
use crate::rules::{AnyMove, BoardKind, Cube, IllegalMove, Outcome, Place, Player, Position};
use crate::table::{Refusal, Table};

/// Who is being spoken to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Voice {
    Child,
    /// A programmer knows the squares by the points of the compass.
    Programmer,
}

#[rustfmt::skip]
const SQUARES_FOR_A_CHILD: [&str; 9] = [
    "top left",    "top middle",    "top right",
    "middle left", "the middle",    "middle right",
    "bottom left", "bottom middle", "bottom right",
];

/// A place, as it stands in the middle of a sentence.
pub(crate) fn place_name(place: AnyMove, voice: Voice) -> String {
    match (place, voice) {
        (AnyMove::Square(square), Voice::Child) => SQUARES_FOR_A_CHILD[square.index()].to_owned(),
        (AnyMove::Square(square), Voice::Programmer) => square.to_string(),
        (AnyMove::Cell(cell), _) => BoardKind::Cube.spell_out(cell.index()),
    }
}

pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "Easy".
pub(crate) fn level_title(level: Level) -> String {
    capitalised(level.name())
}

pub(crate) fn how_it_plays(level: Level, board: BoardKind) -> &'static str {
    match (level, board) {
        (Level::Easy, BoardKind::Grid) => "Easy chases its own line, and often misses yours.",
        (Level::Easy, BoardKind::Cube) => "Easy often misses a line through the layers.",
        (Level::Medium, BoardKind::Grid) => "Medium always blocks, but falls for a trap.",
        (Level::Medium, BoardKind::Cube) => "Medium always blocks, and sets simple traps.",
        (Level::Hard, BoardKind::Grid) => "Hard sees most traps coming, but not all.",
        (Level::Hard, BoardKind::Cube) => "Hard finds chains of up to five threats.",
        (Level::Best, BoardKind::Grid) => "Best never loses. Can you tie?",
        (Level::Best, BoardKind::Cube) => "Best always wins if it goes first.",
    }
}

/// The words on a seat.
pub(crate) fn seat_title(seats: &Seats, id: SeatId) -> String {
    match (seats[id].who, seats[id].name.as_str()) {
        (Who::Computer(level), _) => format!("Computer, {level}"),
        (Who::Human, "") if seats.people().len() == 1 => "You".to_owned(),
        (Who::Human, "") => format!("Player {}", id as u8 + 1),
        (Who::Human, name) => name.to_owned(),
    }
}

pub(crate) fn status(table: &Table) -> String {
    match table.game().outcome() {
        Some(Outcome::Tie) => "Tie".to_owned(),
        // A win belongs to whoever played it, even if the seats have changed since.
        Some(Outcome::Win(winner)) => match title_of(&table.terms().lineup, winner) {
            Some(title) => format!("{title} wins"),
            None => "You win!".to_owned(),
        },
        None if table.mover() != Some(Who::Human) && table.computer_waits() => "Paused".to_owned(),
        None => match title_of(&table.lineup(), table.game().to_move()) {
            Some(title) => format!("{title} to move"),
            None => "Your move".to_owned(),
        },
    }
}

/// What the status calls a player, or `None` for the one person who faces the computer.
fn title_of(lineup: &Lineup, player: Player) -> Option<String> {
    let seat = &lineup.seats[lineup.seat_of(player)];
    let is_against_computer = lineup.seats.person_and_level().is_some();
    match (seat.who, seat.name.as_str()) {
        (Who::Computer(_), _) if is_against_computer => Some("Computer".to_owned()),
        (Who::Human, "") if is_against_computer => None,
        (Who::Computer(_), _) | (Who::Human, "") => Some(player.to_string()),
        (Who::Human, name) => Some(name.to_owned()),
    }
}

pub(crate) fn threat_warning(cube: &Cube) -> Option<String> {
    if cube.outcome().is_some() {
        return None;
    }
    // The side to move comes first, since it can carry its threat out.
    let mut players = [cube.to_move(), cube.to_move().opponent()].into_iter();
    let (player, (cell, _)) =
        players.find_map(|player| Some((player, *threats(cube, player).first()?)))?;
    Some(match threat_count(cube, player) {
        1 => format!("{player} threatens to win at {}.", place_name(cell.into_any(), Voice::Child)),
        count => format!("{player} threatens to win in {count} places."),
    })
}

pub(crate) fn last_move_at(table: &Table, voice: Voice) -> String {
    match table.game() {
        AnyGame::Grid(game) => last_move(game, voice),
        AnyGame::Cube(game) => last_move(game, voice),
    }
}

/// "three in a row".
pub(crate) fn goal(board: BoardKind) -> &'static str {
    match board {
        BoardKind::Grid => "three in a row",
        BoardKind::Cube => "four in a row",
    }
}

pub(crate) fn last_move<P: Position>(game: &Game<P>, voice: Voice) -> String {
    let position = game.position();
    let Some(place) = game.last_move() else {
        return if position == P::begun_by(position.first()) {
            format!("Pick a {}. Get {} to win.", P::KIND.place_word(), goal(P::KIND))
        } else {
            String::new()
        };
    };
    let player = position.to_move().opponent();
    let place = place_name(place.into_any(), voice);
    let lines: Vec<P::Line> = position.open_lines(player, 0).collect();
    if lines.is_empty() {
        format!("{player} played {place}")
    } else if P::KIND == BoardKind::Cube {
        format!("{player} made four in a row at {place}")
    } else {
        format!("{player} played {place} and made {}", listed(lines))
    }
}

pub(crate) fn refusal(refusal: Refusal, table: &Table) -> Option<String> {
    Some(match refusal {
        Refusal::Illegal(IllegalMove::Taken(_)) => taken(table.board()),
        Refusal::Illegal(IllegalMove::GameOver) => {
            "This game is over. Press Review or New game.".to_owned()
        }
        Refusal::ComputersTurn if table.computer_waits() => {
            "It is the computer's turn. Press Continue.".to_owned()
        }
        Refusal::ComputersTurn => "It is the computer's turn.".to_owned(),
        Refusal::NothingToUndo | Refusal::Stale => return None,
    })
}

pub(crate) fn taken(board: BoardKind) -> String {
    format!("That {} is taken. Pick an empty one.", board.place_word())
}
