//! Game files: a version, the board, the players, who began, an optional start, and the moves.
//!
//! `docs/formats.md` describes the format. A move is written as people type it in the terminal:
//! `1 2`, `1,2` or `(1, 2)`.

use super::input::{MAX_BYTES, tidy};
use super::quoting::quoted;
use super::read::{self, ParsedBoard, ReadError, read_board};
use super::write::plain;
use crate::game::{AnyGame, Game, GameRecord};
use crate::players::{PlayerName, Seat};
use crate::rules::{BoardKind, Diagram, Place, Player, Position};
use crate::words::{Message, axis_names, msg, place_title};

const HEADING: &str = "tictactoe game";
/// Version 2 adds the line `first`. A game that X began is still written as version 1.
const VERSIONS: [u32; 2] = [1, 2];

/// What a file or a paste can hold.
#[derive(Debug)]
pub(crate) enum BoardOrGame {
    Board(ParsedBoard),
    Game(GameRecord),
}

impl BoardOrGame {
    pub(crate) fn read(text: &str) -> Result<BoardOrGame, Message> {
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
            let cause = || at_line(1, msg!("game-file-heading", heading = HEADING));
            let looks_like_a_game = ["moves:", "board: 3x3", "board: 4x4x4"]
                .iter()
                .any(|key| text.to_lowercase().lines().any(|line| line.trim().starts_with(key)));
            return read_board(&text)
                .map(BoardOrGame::Board)
                .map_err(|error| if looks_like_a_game { cause() } else { error.into() });
        };
        if !VERSIONS.contains(&version) {
            let cause = msg!("game-file-version", version);
            return Err(at_line(number, cause));
        }
        let mut draft = GameFileParser::default();
        for (number, line) in lines {
            draft.take(line).map_err(|cause| at_line(number, cause))?;
        }
        let game = draft.game.ok_or_else(|| at_line(number, msg!("game-file-no-board")))?;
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
    pub(crate) fn into_game_record(self) -> Result<(GameRecord, Vec<Message>), Message> {
        Ok(match self {
            BoardOrGame::Game(record) => (record, Vec::new()),
            BoardOrGame::Board(reading) => {
                let ParsedBoard { diagram, notes, .. } = reading.with_first_from_marks();
                (GameRecord { game: starting_at(&diagram)?, players: None }, notes)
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

/// A game file that has been read so far.
#[derive(Default)]
struct GameFileParser {
    game: Option<AnyGame>,
    players: [Option<Seat>; 2],
    keys: Vec<String>,
}

impl GameFileParser {
    fn take(&mut self, line: &str) -> Result<(), Message> {
        let Some((key, value)) = line.split_once(':').filter(|(key, _)| !key.contains('#')) else {
            return self.take_move(line);
        };
        let (key, value) = (key.trim().to_lowercase(), value.trim());
        if self.keys.contains(&key) {
            return Err(msg!("game-file-twice", key = quoted(&key)));
        }
        match key.as_str() {
            "board" => self.game = Some(AnyGame::empty(parse_board(without_comment(value))?)),
            "x" => self.players[0] = Some(parse_seat(value)?),
            "o" => self.players[1] = Some(parse_seat(value)?),
            "first" => self.begin_with(without_comment(value))?,
            "start" => self.start_at(value)?,
            "moves" if without_comment(value).is_empty() => {}
            "moves" => self.take_move(value)?,
            _ => return Err(msg!("game-file-unknown-key", key = quoted(&key))),
        }
        self.keys.push(key);
        Ok(())
    }

    fn begin_with(&mut self, text: &str) -> Result<(), Message> {
        let game = self.game.as_mut().ok_or(msg!("game-file-no-board"))?;
        if !game.is_blank() {
            return Err(msg!("game-file-first-late"));
        }
        let first =
            Player::named(text).ok_or_else(|| msg!("game-file-not-a-mark", text = quoted(text)))?;
        *game = AnyGame::begun_by(game.kind(), first);
        Ok(())
    }

    fn start_at(&mut self, text: &str) -> Result<(), Message> {
        let game = self.game.as_mut().ok_or(msg!("game-file-no-board"))?;
        if game.length() > 0 {
            return Err(msg!("game-file-start-late"));
        }
        // Here `#` may also be a blank.
        let text = read::without_comment(text);
        let diagram = read_board(text).map_err(|error| msg!("game-file-in-start", error))?.diagram;
        if diagram.kind() != game.kind() {
            return Err(msg!("game-file-other-board", board = game.kind()));
        }
        let diagram = diagram.begun_by(game.start_diagram().first());
        *game = starting_at(&diagram)?;
        Ok(())
    }

    fn take_move(&mut self, line: &str) -> Result<(), Message> {
        let text = without_comment(line);
        match self.game.as_mut().ok_or(msg!("game-file-no-board"))? {
            AnyGame::Grid(game) => replay(game, text),
            AnyGame::Cube(game) => replay(game, text),
        }
    }
}

fn parse_board(text: &str) -> Result<BoardKind, Message> {
    let name = text.to_lowercase().replace(' ', "").replace('×', "x");
    name.parse().map_err(|_| msg!("game-file-not-a-board", text = quoted(text)))
}

fn parse_seat(text: &str) -> Result<Seat, Message> {
    let (who, name) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let who = who.parse().map_err(|_| msg!("game-file-player", text = quoted(who)))?;
    Ok(Seat { who, name: PlayerName::new(name) })
}

fn replay<P: Position>(game: &mut Game<P>, text: &str) -> Result<(), Message> {
    let coordinates = parse_coordinates(text, P::KIND, 0)?;
    let place = P::Move::from_index(P::KIND.index(&coordinates))
        .filter(|_| coordinates.len() == P::KIND.axes().len())
        .ok_or_else(|| msg!("game-file-short-move", axes = Message::list(axis_names(P::KIND))))?;
    game.add_move(place).map_err(|why| msg!("game-file-illegal", why, place = place_title(place)))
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

/// The coordinates in `text`, which follow the `known` ones already given. There may be too few.
pub(crate) fn parse_coordinates(
    text: &str,
    board: BoardKind,
    known: usize,
) -> Result<Vec<usize>, Message> {
    let axes = &axis_names(board)[known..];

    let words = text.split(|c: char| c.is_whitespace() || ",;()[]".contains(c));
    let parse = |(index, word): (usize, &str)| {
        let too_many = || msg!("coordinates-too-many", axes = Message::list(axes.to_vec()));
        let axis = axes.get(index).cloned().ok_or_else(too_many)?;
        let out_of_range =
            |typed: String| msg!("coordinates-out-of-range", typed, board, axis = axis.clone());
        match word.parse::<i64>() {
            Ok(number) if (0..board.side() as i64).contains(&number) => Ok(number as usize),
            Ok(number) => Err(out_of_range(number.to_string())),
            Err(_) if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(out_of_range(quoted(word)))
            }
            Err(_) => Err(msg!("coordinates-not-a-number", axis, board, typed = quoted(word))),
        }
    };
    words.filter(|word| !word.is_empty()).enumerate().map(parse).collect()
}

fn at_line(number: usize, cause: Message) -> Message {
    msg!("game-file-line", number, cause)
}

fn starting_at(diagram: &Diagram) -> Result<AnyGame, Message> {
    AnyGame::starting_at(diagram).map_err(|reason| msg!("game-file-impossible", reason))
}
