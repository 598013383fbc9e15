//! The window's words for places, players, levels and values. A number of moves counts the winner's
//! own moves.

use egui::{Color32, Ui};

use super::style::Palette;
use crate::engine::{GameValue, Verdict, threat_count, threats};
use crate::game::{AnyGame, Game};
use crate::notation::{counted, listed};
use crate::play::{ActionError, PlayState};
use crate::players::{Level, Lineup, PlayerKind, SeatId, Seats};
use crate::review::ProvenOutcome;
use crate::rules::{AnyMove, BoardKind, Cube, IllegalMove, Outcome, Place, Player, Position};

/// Who is being spoken to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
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
pub(crate) fn place_name(place: AnyMove, audience: Audience) -> String {
    match (place, audience) {
        (AnyMove::Square(square), Audience::Child) => {
            SQUARES_FOR_A_CHILD[square.index()].to_owned()
        }
        (AnyMove::Square(square), Audience::Programmer) => square.to_string(),
        (AnyMove::Cell(cell), _) => BoardKind::Cube.spell_out(cell.index()),
    }
}

pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "Easy".
pub(crate) fn level_title(level: Level) -> String {
    capitalised(level.into())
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
        (PlayerKind::Computer(level), _) => format!("Computer, {level}"),
        (PlayerKind::Human, "") if seats.people().len() == 1 => "You".to_owned(),
        (PlayerKind::Human, "") => format!("Player {}", id as u8 + 1),
        (PlayerKind::Human, name) => name.to_owned(),
    }
}

pub(crate) fn status(play: &PlayState) -> String {
    match play.game().outcome() {
        Some(Outcome::Tie) => "Tie".to_owned(),
        // A win belongs to whoever played it, even if the seats have changed since.
        Some(Outcome::Win(winner)) => match title_of(&play.meta().lineup, winner) {
            Some(title) => format!("{title} wins"),
            None => "You win!".to_owned(),
        },
        None if play.mover() != Some(PlayerKind::Human) && play.computer_waits() => {
            "Paused".to_owned()
        }
        None => match title_of(&play.lineup(), play.game().to_move()) {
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
        (PlayerKind::Computer(_), _) if is_against_computer => Some("Computer".to_owned()),
        (PlayerKind::Human, "") if is_against_computer => None,
        (PlayerKind::Computer(_), _) | (PlayerKind::Human, "") => Some(player.to_string()),
        (PlayerKind::Human, name) => Some(name.to_owned()),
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
        1 => format!(
            "{player} threatens to win at {}.",
            place_name(cell.into_any(), Audience::Child)
        ),
        count => format!("{player} threatens to win in {count} places."),
    })
}

pub(crate) fn last_move_sentence(play: &PlayState, audience: Audience) -> String {
    match play.game() {
        AnyGame::Grid(game) => last_move(game, audience),
        AnyGame::Cube(game) => last_move(game, audience),
    }
}

/// "three in a row".
pub(crate) fn goal(board: BoardKind) -> &'static str {
    match board {
        BoardKind::Grid => "three in a row",
        BoardKind::Cube => "four in a row",
    }
}

pub(crate) fn last_move<P: Position>(game: &Game<P>, audience: Audience) -> String {
    let position = game.position();
    let Some(place) = game.last_move() else {
        return if position == P::begun_by(position.first()) {
            format!("Pick a {}. Get {} to win.", P::KIND.place_word(), goal(P::KIND))
        } else {
            String::new()
        };
    };
    let player = position.to_move().opponent();
    let place = place_name(place.into_any(), audience);
    let lines: Vec<P::Line> = position.open_lines(player, 0).collect();
    if lines.is_empty() {
        format!("{player} played {place}")
    } else if P::KIND == BoardKind::Cube {
        format!("{player} made four in a row at {place}")
    } else {
        format!("{player} played {place} and made {}", listed(lines))
    }
}

pub(crate) fn refusal(refusal: ActionError, play: &PlayState) -> Option<String> {
    Some(match refusal {
        ActionError::Illegal(IllegalMove::Taken(_)) => taken(play.board()),
        ActionError::Illegal(IllegalMove::GameOver) => {
            "This game is over. Press Review or New game.".to_owned()
        }
        ActionError::ComputersTurn if play.computer_waits() => {
            "It is the computer's turn. Press Continue.".to_owned()
        }
        ActionError::ComputersTurn => "It is the computer's turn.".to_owned(),
        ActionError::NothingToUndo | ActionError::Stale => return None,
    })
}

pub(crate) fn taken(board: BoardKind) -> String {
    format!("That {} is taken. Pick an empty one.", board.place_word())
}

/// A shape for each value, so that colour is never the only sign.
pub(crate) fn sign(ui: &Ui, value: GameValue) -> (&'static str, Color32) {
    let palette = Palette::of(ui);
    match value {
        GameValue::Win => ("▲", palette.good),
        GameValue::Tie => ("=", palette.ink),
        GameValue::Loss => ("▼", palette.bad),
        GameValue::AtLeastTie => ("≥", palette.ink),
        GameValue::AtMostTie => ("≤", palette.ink),
        GameValue::Unknown => ("?", palette.muted),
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
    match ProvenOutcome::of(verdict, position.to_move()) {
        ProvenOutcome::Wins(winner) => {
            Some(format!("With best play, {winner} wins{}.", how_soon(verdict, P::KIND)))
        }
        ProvenOutcome::Tie => Some("With best play on both sides, this is a tie.".to_owned()),
        ProvenOutcome::Safe(player) => {
            Some(format!("With best play, {player} gets at least a tie, and may win."))
        }
        ProvenOutcome::Unknown => None,
    }
}

pub(crate) fn unknown(is_searching: bool) -> &'static str {
    if is_searching {
        "Working it out…"
    } else {
        "The value is unknown: the search found no proof."
    }
}
