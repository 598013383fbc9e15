//! The window's words for players, moves and values. A number of moves counts the winner's own
//! moves.

use egui::{Color32, Ui};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::style::Palette;
use crate::engine::{GameValue, Searchable, Verdict, threat_count, threats};
use crate::game::{AnyGame, Game};
use crate::play::{ActionError, PlayState};
use crate::players::{Level, Lineup, PlayerKind, SeatId, Seats};
use crate::review::{ProvenOutcome, short_win};
use crate::rules::{BoardKind, Cube, IllegalMove, Outcome, Place, Player, Position};
use crate::words::{Audience, Message, level_name, line_name, msg, place_name, verbatim};

/// "Easy".
pub(crate) fn level_title(level: Level) -> Message {
    level_name(level).capitalised()
}

pub(crate) fn how_it_plays(level: Level, board: BoardKind) -> Message {
    match (level, board) {
        (Level::Easy, BoardKind::Grid) => msg!("easy-on-grid"),
        (Level::Easy, BoardKind::Cube) => msg!("easy-on-cube"),
        (Level::Medium, BoardKind::Grid) => msg!("medium-on-grid"),
        (Level::Medium, BoardKind::Cube) => msg!("medium-on-cube"),
        (Level::Hard, BoardKind::Grid) => msg!("hard-on-grid"),
        (Level::Hard, BoardKind::Cube) => msg!("hard-on-cube"),
        (Level::Best, BoardKind::Grid) => msg!("best-on-grid"),
        (Level::Best, BoardKind::Cube) => msg!("best-on-cube"),
    }
}

/// "25 Dec 2026 at 14:05", where the player is.
pub(crate) fn date_and_time(time: Timestamp) -> Message {
    let time = time.to_zoned_datetime(TimeZone::system());
    msg!(
        "games-time",
        day = i32::from(time.day()),
        month = i32::from(time.month()),
        year = i32::from(time.year()),
        time = time.strftime("%H:%M").to_string()
    )
}

/// The words on a seat.
pub(crate) fn seat_title(seats: &Seats, id: SeatId) -> Message {
    match (seats[id].who, seats[id].name.as_str()) {
        (PlayerKind::Computer(level), _) => msg!("seat-computer", level = level_name(level)),
        (PlayerKind::Human, "") if seats.people().len() == 1 => msg!("seat-you"),
        (PlayerKind::Human, "") => msg!("seat-player", number = id as u8 + 1),
        (PlayerKind::Human, name) => verbatim(name),
    }
}

pub(crate) fn status(play: &PlayState) -> Message {
    match play.game().outcome() {
        Some(Outcome::Tie) => Outcome::Tie.into(),
        Some(Outcome::Win(winner)) => match PlayerTitle::of(&play.lineup(), winner) {
            PlayerTitle::You => msg!("status-you-win"),
            PlayerTitle::Computer => msg!("status-computer-wins"),
            PlayerTitle::Named(winner) => msg!("outcome-win", winner),
        },
        None if play.mover() != Some(PlayerKind::Human) && play.computer_waits() => {
            msg!("status-paused")
        }
        None => match PlayerTitle::of(&play.lineup(), play.game().to_move()) {
            PlayerTitle::You => msg!("status-your-move"),
            PlayerTitle::Computer => msg!("status-computer-to-move"),
            PlayerTitle::Named(name) => msg!("status-to-move", name),
        },
    }
}

/// What the status calls a player.
pub(crate) enum PlayerTitle {
    /// The one person who faces the computer.
    You,
    Computer,
    /// By a name, or else by their mark.
    Named(String),
}

impl PlayerTitle {
    pub(crate) fn of(lineup: &Lineup, player: Player) -> PlayerTitle {
        let seat = &lineup.seats[lineup.seat_of(player)];
        let is_against_computer = lineup.seats.person_and_level().is_some();
        match (seat.who, seat.name.as_str()) {
            (PlayerKind::Computer(_), _) if is_against_computer => PlayerTitle::Computer,
            (PlayerKind::Human, "") if is_against_computer => PlayerTitle::You,
            (PlayerKind::Computer(_), _) | (PlayerKind::Human, "") => {
                PlayerTitle::Named(player.to_string())
            }
            (PlayerKind::Human, name) => PlayerTitle::Named(name.to_owned()),
        }
    }
}

pub(crate) fn threat_warning(cube: &Cube) -> Option<Message> {
    if cube.outcome().is_some() {
        return None;
    }
    // The side to move comes first, since it can carry its threat out.
    let mut players = [cube.to_move(), cube.to_move().opponent()].into_iter();
    let (player, (cell, _)) =
        players.find_map(|player| Some((player, *threats(cube, player).first()?)))?;
    Some(match threat_count(cube, player) {
        1 => msg!("threat-at", player, place = place_name(cell.into_any(), Audience::Child)),
        count => msg!("threats-in", player, count),
    })
}

pub(crate) fn last_move_sentence(play: &PlayState, audience: Audience) -> Message {
    match play.game() {
        AnyGame::Grid(game) => last_move(game, audience),
        AnyGame::Cube(game) => last_move(game, audience),
    }
}

pub(crate) fn last_move<P: Position>(game: &Game<P>, audience: Audience) -> Message {
    let position = game.position();
    let Some(place) = game.last_move() else {
        return if position == P::begun_by(position.first()) {
            msg!("game-start", board = P::KIND)
        } else {
            Message::EMPTY
        };
    };
    let player = position.to_move().opponent();
    let place = place_name(place.into_any(), audience);
    let lines: Vec<P::Line> = position.open_lines(player, 0).collect();
    if lines.is_empty() {
        msg!("played", player, place)
    } else if P::KIND == BoardKind::Cube {
        msg!("played-four", player, place)
    } else {
        msg!(
            "played-line",
            player,
            place,
            lines = Message::list(lines.into_iter().map(|line| line_name(P::places_on(line))))
        )
    }
}

pub(crate) fn refusal(refusal: ActionError, play: &PlayState) -> Option<Message> {
    Some(match refusal {
        ActionError::Illegal(IllegalMove::Taken(_)) => taken(play.board()),
        ActionError::Illegal(IllegalMove::GameOver) => msg!("refusal-over"),
        ActionError::ComputersTurn if play.computer_waits() => msg!("refusal-paused"),
        ActionError::ComputersTurn => msg!("refusal-computer"),
        ActionError::NothingToUndo | ActionError::Stale => return None,
    })
}

pub(crate) fn taken(board: BoardKind) -> Message {
    msg!("refusal-taken", board)
}

/// A shape for each value, so that colour is never the only sign.
pub(crate) fn sign(ui: &Ui, value: GameValue) -> (Message, Color32) {
    let palette = Palette::of(ui);
    let (shape, colour) = match value {
        GameValue::Win => ('▲', palette.good),
        GameValue::Tie => ('=', palette.ink),
        GameValue::Loss => ('▼', palette.bad),
        GameValue::AtLeastTie => ('≥', palette.ink),
        GameValue::AtMostTie => ('≤', palette.ink),
        GameValue::Unknown => ('?', palette.muted),
    };
    (verbatim(shape), colour)
}

/// What a move with this value does: "wins".
pub(crate) fn value_name(value: GameValue) -> Message {
    match value {
        GameValue::Win => msg!("value-wins"),
        GameValue::Tie => msg!("value-ties"),
        GameValue::Loss => msg!("value-loses"),
        GameValue::AtLeastTie => msg!("value-at-least-tie"),
        GameValue::AtMostTie => msg!("value-at-most-tie"),
        GameValue::Unknown => msg!("value-unknown"),
    }
}

/// What a move did if it made things worse for its player, and left them this value.
pub(crate) fn drop_name(value: GameValue) -> Message {
    if value == GameValue::Loss { msg!("move-fell-behind") } else { msg!("move-lost-lead") }
}

/// What a block has done, in the position just after it.
pub(crate) fn about_block<P: Searchable>(after: &P) -> Message {
    let other = after.to_move();
    if short_win(after).is_some() {
        msg!("solved-late-block", other)
    } else {
        msg!("solved-block", other)
    }
}

/// What is known of the number of moves that the winner needs.
pub(crate) enum WinLength {
    Unknown,
    Exactly(u8),
    AtMost(u8),
}

impl WinLength {
    pub(crate) fn of(verdict: Verdict, board: BoardKind) -> WinLength {
        match verdict.winners_moves() {
            None => WinLength::Unknown,
            // On 4x4x4 a length is only a bound, but no win is quicker than one move.
            Some(moves) if board == BoardKind::Cube && moves > 1 => WinLength::AtMost(moves),
            Some(moves) => WinLength::Exactly(moves),
        }
    }
}

/// What follows from a position with this verdict, or `None` if that is unknown.
pub(crate) fn outlook<P: Position>(position: &P, verdict: Verdict) -> Option<Message> {
    match ProvenOutcome::of(verdict, position.to_move()) {
        ProvenOutcome::Wins(winner) => Some(match WinLength::of(verdict, P::KIND) {
            WinLength::Unknown => msg!("outlook-wins", winner),
            WinLength::Exactly(moves) => msg!("outlook-wins-in", winner, moves),
            WinLength::AtMost(moves) => msg!("outlook-wins-within", winner, moves),
        }),
        ProvenOutcome::Tie => Some(msg!("outlook-tie")),
        ProvenOutcome::Safe(player) => Some(msg!("outlook-safe", player)),
        ProvenOutcome::Unknown => None,
    }
}
