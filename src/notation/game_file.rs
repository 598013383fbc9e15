//! Game files: a version, the board, the players, who began, an optional start, and the moves.
//!
//! `docs/formats.md` describes the format. A move is written as people type it in the terminal:
//! `1 2`, `1,2` or `(1, 2)`.

use super::input::{MAX_BYTES, tidy};
use super::read::{self, ParsedBoard, ReadError, read_board};
use super::words::{listed, quoted};
use super::write::plain;
use crate::game::{AnyGame, Game, GameRecord};
use crate::players::{PlayerName, Seat};
use crate::rules::{BoardKind, Diagram, ImpossibleBoard, Place, Player, Position};

const HEADING: &str = "tictactoe game";
/// Version 2 adds the line `first`. A game that X began is still written as version 1.
const VERSIONS: [u32; 2] = [1, 2];

/// What a file or a paste can hold.
#[derive(Debug)]
pub(crate) enum BoardOrGame {
    Board(ParsedBoard),
    Game(GameRecord),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OpenGameError {
    #[error(transparent)]
    Board(#[from] ReadError),
    #[error("no game reaches that board: {0}")]
    Impossible(#[from] ImpossibleBoard),
    #[error("line {0}: {1}")]
    Line(usize, String),
}

impl BoardOrGame {
    pub(crate) fn read(text: &str) -> Result<BoardOrGame, OpenGameError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLarge.into());
        }
        let text = tidy(text);
        let mut lines = (1..).zip(text.lines().map(str::trim));
        let mut lines =
            lines.by_ref().filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        // Whatever comes before the heading, such as the top of a mail, is not part of the game.
        let Some((number, version)) = lines.find_map(|(n, line)| Some((n, version_in(line)?)))
        else {
            let cause =
                || OpenGameError::Line(1, format!("a game file must start with \"{HEADING} 1\""));
            let looks_like_a_game = ["moves:", "board: 3x3", "board: 4x4x4"]
                .iter()
                .any(|key| text.to_lowercase().lines().any(|line| line.trim().starts_with(key)));
            return read_board(&text)
                .map(BoardOrGame::Board)
                .map_err(|error| if looks_like_a_game { cause() } else { error.into() });
        };
        if !VERSIONS.contains(&version) {
            let cause = format!("this program reads versions 1 and 2 of game files, not {version}");
            return Err(OpenGameError::Line(number, cause));
        }
        let mut draft = GameFileParser::default();
        for (number, line) in lines {
            draft.take(line).map_err(|cause| OpenGameError::Line(number, cause))?;
        }
        let game = draft.game.ok_or_else(|| OpenGameError::Line(number, NO_BOARD.to_owned()))?;
        let named = draft.players.iter().any(Option::is_some);
        let players = named.then(|| draft.players.map(Option::unwrap_or_default));
        Ok(BoardOrGame::Game(GameRecord { game, players }))
    }

    /// The board, or the last position of the game.
    pub(crate) fn into_reading(self) -> ParsedBoard {
        match self {
            BoardOrGame::Board(reading) => reading,
            BoardOrGame::Game(record) => ParsedBoard::of(record.game.diagram()),
        }
    }

    /// A game to go on with, and what was assumed while reading it.
    pub(crate) fn into_game_record(self) -> Result<(GameRecord, Vec<String>), OpenGameError> {
        Ok(match self {
            BoardOrGame::Game(record) => (record, Vec::new()),
            BoardOrGame::Board(reading) => {
                let ParsedBoard { diagram, notes, .. } = reading.with_first_from_marks();
                (GameRecord { game: AnyGame::starting_at(&diagram)?, players: None }, notes)
            }
        })
    }
}

fn version_in(line: &str) -> Option<u32> {
    let words =
        without_comment(line).split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    words.strip_prefix(HEADING)?.trim().parse().ok()
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or(line).trim()
}

const NO_BOARD: &str = "the game must first say \"board: 3x3\" or \"board: 4x4x4\"";

/// A game file that has been read so far.
#[derive(Default)]
struct GameFileParser {
    game: Option<AnyGame>,
    players: [Option<Seat>; 2],
    keys: Vec<String>,
}

impl GameFileParser {
    fn take(&mut self, line: &str) -> Result<(), String> {
        let Some((key, value)) = line.split_once(':').filter(|(key, _)| !key.contains('#')) else {
            return self.take_move(line);
        };
        let (key, value) = (key.trim().to_lowercase(), value.trim());
        if self.keys.contains(&key) {
            return Err(format!("{} is given twice", quoted(&key)));
        }
        match key.as_str() {
            "board" => self.game = Some(AnyGame::empty(parse_board(without_comment(value))?)),
            "x" => self.players[0] = Some(parse_seat(value)?),
            "o" => self.players[1] = Some(parse_seat(value)?),
            "first" => self.begin_with(without_comment(value))?,
            "start" => self.start_at(value)?,
            "moves" if without_comment(value).is_empty() => {}
            "moves" => self.take_move(value)?,
            _ => return Err(format!("{} is not board, x, o, first, start or moves", quoted(&key))),
        }
        self.keys.push(key);
        Ok(())
    }

    fn begin_with(&mut self, text: &str) -> Result<(), String> {
        let game = self.game.as_mut().ok_or(NO_BOARD)?;
        if !game.is_blank() {
            return Err("who is first must come before the start and the moves".to_owned());
        }
        let first = Player::named(text).ok_or_else(|| format!("{} is not X or O", quoted(text)))?;
        *game = AnyGame::begun_by(game.kind(), first);
        Ok(())
    }

    fn start_at(&mut self, text: &str) -> Result<(), String> {
        let game = self.game.as_mut().ok_or(NO_BOARD)?;
        if game.length() > 0 {
            return Err("the start must come before the moves".to_owned());
        }
        // Here `#` may also be a blank.
        let text = read::without_comment(text);
        let diagram = read_board(text).map_err(|error| format!("in the start, {error}"))?.diagram;
        if diagram.kind() != game.kind() {
            return Err(format!("the start is not a {} board", game.kind()));
        }
        let diagram = diagram.begun_by(game.start_diagram().first());
        *game =
            AnyGame::starting_at(&diagram).map_err(|why| OpenGameError::from(why).to_string())?;
        Ok(())
    }

    fn take_move(&mut self, line: &str) -> Result<(), String> {
        let text = without_comment(line);
        match self.game.as_mut().ok_or(NO_BOARD)? {
            AnyGame::Grid(game) => replay(game, text),
            AnyGame::Cube(game) => replay(game, text),
        }
    }
}

fn parse_board(text: &str) -> Result<BoardKind, String> {
    let name = text.to_lowercase().replace(' ', "").replace('×', "x");
    name.parse().map_err(|_| format!("{} is not 3x3 or 4x4x4", quoted(text)))
}

fn parse_seat(text: &str) -> Result<Seat, String> {
    let (who, name) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let who = who.parse().map_err(|rule| format!("{rule}, then a name; found {}", quoted(who)))?;
    Ok(Seat { who, name: PlayerName::new(name) })
}

fn replay<P: Position>(game: &mut Game<P>, text: &str) -> Result<(), String> {
    let coordinates = parse_coordinates(text, P::KIND, 0).map_err(|error| error.to_string())?;
    let place = P::Move::from_index(P::KIND.index(&coordinates))
        .filter(|_| coordinates.len() == P::KIND.axes().len())
        .ok_or_else(|| format!("a move needs its {}", listed(P::KIND.axes())))?;
    game.add_move(place).map_err(|why| format!("{place} cannot be played: {why}"))
}

impl GameRecord {
    /// The game file, with the whole game: undone moves are in it too.
    pub(crate) fn to_text(&self) -> String {
        let version = if self.game.start_diagram().first() == Player::X { 1 } else { 2 };
        let mut lines =
            vec![format!("{HEADING} {version}"), format!("board: {}", self.game.kind())];
        for (player, seat) in Player::BOTH.iter().zip(self.players.iter().flatten()) {
            lines.push(format!("{player}: {} {}", seat.who, seat.name.as_str()));
        }
        lines.extend(match &self.game {
            AnyGame::Grid(game) => game_lines(game),
            AnyGame::Cube(game) => game_lines(game),
        });
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

fn game_lines<P: Position>(game: &Game<P>) -> Vec<String> {
    let mut lines = Vec::new();
    let first = game.start().first();
    if first != Player::X {
        lines.push(format!("first: {first}"));
    }
    if game.start() != P::begun_by(first) {
        lines.push(format!("start: {}", plain(&Diagram::of(&game.start()))));
    }
    lines.push("moves:".to_owned());
    lines.push(format!("# {}", P::KIND.axes().join(" ")));
    lines.extend(game.moves().iter().map(|place| {
        let coordinates = P::KIND.coordinates(place.index());
        coordinates.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
    }));
    lines
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CoordinateError {
    #[error("{typed} is not a number: the {axis} is {choices}")]
    NotANumber { typed: String, axis: &'static str, choices: &'static str },
    #[error("there is no {axis} {typed}: the {axis} is {choices}")]
    OutOfRange { typed: String, axis: &'static str, choices: &'static str },
    #[error("there are too many numbers: give only the {0}")]
    TooMany(String),
}

/// The coordinates in `text`, which follow the `known` ones already given. There may be too few.
pub(crate) fn parse_coordinates(
    text: &str,
    board: BoardKind,
    known: usize,
) -> Result<Vec<usize>, CoordinateError> {
    let axes = &board.axes()[known..];
    let choices = match board {
        BoardKind::Grid => "0, 1 or 2",
        BoardKind::Cube => "0, 1, 2 or 3",
    };
    let words = text.split(|c: char| c.is_whitespace() || ",;()[]".contains(c));
    let parse = |(index, word): (usize, &str)| {
        let &axis = axes.get(index).ok_or_else(|| CoordinateError::TooMany(listed(axes)))?;
        match word.parse::<i64>() {
            Ok(number) if (0..board.side() as i64).contains(&number) => Ok(number as usize),
            Ok(number) => {
                Err(CoordinateError::OutOfRange { typed: number.to_string(), axis, choices })
            }
            Err(_) if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(CoordinateError::OutOfRange { typed: quoted(word), axis, choices })
            }
            Err(_) => Err(CoordinateError::NotANumber { typed: quoted(word), axis, choices }),
        }
    };
    words.filter(|word| !word.is_empty()).enumerate().map(parse).collect()
}
