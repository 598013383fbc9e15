//! The stored forms of a seat, a score, a game, the settings and MENACE.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::spelling::Word;
use crate::engine::grid::{Menace, MenaceResult};
use crate::game::AnyGame;
use crate::notation::{Language, from_plain, plain};
use crate::players::{Lineup, Name, PerSeat, Seat, SeatId, Seats, Who};
use crate::record::{GameId, Score, Terms};
use crate::rules::{BoardKind, Player};
use crate::settings::{PageName, Settings, TextSize, ThemeChoice};
use crate::table::Round;

/// Games are stored as moves and loaded by playing them, so only legal games can come back.
pub(super) fn replayed(
    start: &str,
    first: Player,
    moves: &[usize],
    cursor: usize,
) -> Result<AnyGame, String> {
    let diagram = from_plain(start).ok_or("a game starts from no board")?;
    // Nearly all games start empty, and thousands of them are loaded at once.
    let mut game = if diagram.marks().iter().all(Option::is_none) {
        AnyGame::begun_by(diagram.kind(), first)
    } else {
        AnyGame::starting_at(&diagram.begun_by(first)).map_err(|why| why.to_string())?
    };
    for &number in moves {
        game.add_numbered_move(number).ok_or_else(|| format!("move {number} is illegal"))?;
    }
    if cursor > moves.len() {
        return Err("a game stands past its last move".to_owned());
    }
    game.go_to(cursor);
    Ok(game)
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    id: Option<u64>,
    seats: StoredSeats,
    x_seat: Word<SeatId>,
    counts: bool,
    aided: bool,
    start: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    o_began: bool,
    moves: Vec<usize>,
    cursor: usize,
}

impl StoredGame {
    pub(super) fn of(id: Option<GameId>, terms: &Terms, game: &AnyGame) -> StoredGame {
        StoredGame {
            id: id.map(|id| id.0),
            seats: StoredSeats::of(&terms.lineup.seats),
            x_seat: Word(terms.lineup.x_seat),
            counts: terms.counts,
            aided: terms.is_aided,
            start: plain(&game.start_diagram()),
            o_began: game.start_diagram().first() == Player::O,
            moves: game.move_numbers(),
            cursor: game.cursor(),
        }
    }

    fn first(&self) -> Player {
        if self.o_began { Player::O } else { Player::X }
    }

    /// Other moves from the same start.
    pub(super) fn line(&self, moves: &[usize]) -> Result<AnyGame, String> {
        replayed(&self.start, self.first(), moves, moves.len())
    }

    pub(super) fn load(self) -> Result<Round, String> {
        let game = replayed(&self.start, self.first(), &self.moves, self.cursor)?;
        let lineup = Lineup { seats: self.seats.load(), x_seat: self.x_seat.0 };
        Ok(Round {
            id: self.id.map(GameId),
            terms: Terms { lineup, counts: self.counts, is_aided: self.aided },
            game,
        })
    }
}

/// The round, if it is on the board that it was stored under.
pub(super) fn on_board(board: BoardKind, round: Round) -> Result<Round, String> {
    if round.game.kind() == board { Ok(round) } else { Err(format!("it is not on {board}")) }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredSeat {
    who: Word<Who>,
    name: String,
}

/// The left seat and the right seat.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredSeats([StoredSeat; 2]);

impl StoredSeats {
    pub(super) fn of(seats: &Seats) -> StoredSeats {
        let store =
            |seat: &Seat| StoredSeat { who: Word(seat.who), name: seat.name.as_str().to_owned() };
        StoredSeats(seats.0.each_ref().map(store))
    }

    pub(super) fn load(self) -> Seats {
        PerSeat(self.0.map(|seat| Seat { who: seat.who.0, name: Name::new(&seat.name) }))
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StoredScore {
    wins: [u32; 2],
    ties: u32,
}

impl StoredScore {
    pub(super) fn of(score: Score) -> StoredScore {
        StoredScore { wins: score.wins.0, ties: score.ties }
    }

    pub(super) fn load(self) -> Score {
        Score { wins: PerSeat(self.wins), ties: self.ties }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "each is a setting of its own")]
pub(super) struct StoredSettings {
    theme: Word<ThemeChoice>,
    text_percent: u16,
    motion: bool,
    show_threats: bool,
    layers_in_line: bool,
    page: Word<PageName>,
    /// What format 1 has in place of `page`.
    #[serde(skip_serializing)]
    learning: bool,
    lesson: String,
    language: Word<Language>,
    window_size: Option<[f32; 2]>,
}

impl Default for StoredSettings {
    fn default() -> StoredSettings {
        StoredSettings::of(&Settings::default())
    }
}

impl StoredSettings {
    pub(super) fn of(settings: &Settings) -> StoredSettings {
        StoredSettings {
            theme: Word(settings.theme),
            text_percent: settings.text_size.percent(),
            motion: settings.motion,
            show_threats: settings.show_threats,
            layers_in_line: settings.layers_in_line,
            page: Word(settings.page),
            learning: false,
            lesson: settings.lesson.clone(),
            language: Word(settings.language),
            window_size: settings.window_size,
        }
    }

    pub(super) fn load(self) -> Settings {
        Settings {
            theme: self.theme.0,
            text_size: TextSize::near(self.text_percent),
            motion: self.motion,
            show_threats: self.show_threats,
            layers_in_line: self.layers_in_line,
            page: if self.learning { PageName::Learn } else { self.page.0 },
            lesson: self.lesson,
            language: self.language.0,
            window_size: self.window_size,
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StoredMenace {
    boxes: BTreeMap<String, [u32; 9]>,
    /// One letter a game, oldest first.
    history: String,
    games: u64,
}

fn letter(result: MenaceResult) -> char {
    match result {
        MenaceResult::Win => 'w',
        MenaceResult::Tie => 't',
        MenaceResult::Loss => 'l',
    }
}

impl StoredMenace {
    pub(super) fn of(menace: &Menace) -> StoredMenace {
        StoredMenace {
            boxes: menace.changed_boxes().clone(),
            history: menace.results().iter().copied().map(letter).collect(),
            games: menace.games(),
        }
    }

    pub(super) fn load(self) -> Menace {
        let result = |stored| MenaceResult::ALL.into_iter().find(|&kind| letter(kind) == stored);
        let results = self.history.chars().filter_map(result).collect();
        Menace::experienced(self.boxes, results, self.games)
    }
}
