//! The stored forms of a game, the settings, MENACE and the progress in Puzzles. They are types of
//! their own, so that a change elsewhere in the program does not change the format.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::engine::grid::{Menace, MenaceResult};
use crate::game::AnyGame;
use crate::history::{GameId, GameMeta, Score};
use crate::notation::{CodeLanguage, from_plain, plain, quoted};
use crate::play::ActiveGame;
use crate::players::{Lineup, PerSeat, PlayerKind, PlayerName, Seat, SeatId, Seats};
use crate::puzzles::{
    DailyStreak, PracticeStats, PuzzleKind, PuzzleProgress, PuzzleTopic, tutorial,
};
use crate::rules::{BoardKind, Player};
use crate::settings::{PageName, Settings, TextSize, ThemeChoice};
use crate::words::{Message, msg};

/// A value that is stored as its name: `Display` writes that, and `FromStr` reads it. A test holds
/// every such name fixed.
#[derive(Clone, Copy, Default)]
pub(super) struct StoredAsName<T>(pub(super) T);

impl<T: Display> Serialize for StoredAsName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr> Deserialize<'de> for StoredAsName<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let unknown = |_| D::Error::custom(format!("{} is unknown", quoted(&name)));
        name.parse().map(StoredAsName).map_err(unknown)
    }
}

/// Games are stored as moves and loaded by playing them, so only legal games can come back.
pub(super) fn replayed(
    start: &str,
    first: Player,
    moves: &[usize],
    cursor: usize,
) -> Result<AnyGame, Message> {
    let diagram = from_plain(start).ok_or(msg!("stored-no-start"))?;
    // Nearly all games start empty, and thousands of them are loaded at once.
    let mut game = if diagram.marks().iter().all(Option::is_none) {
        AnyGame::begun_by(diagram.kind(), first)
    } else {
        AnyGame::starting_at(&diagram.begun_by(first))?
    };
    for &number in moves {
        game.add_numbered_move(number).ok_or_else(|| msg!("stored-illegal-move", number))?;
    }
    if cursor > moves.len() {
        return Err(msg!("stored-past-the-end"));
    }
    game.go_to(cursor);
    Ok(game)
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    id: Option<u64>,
    seats: StoredSeats,
    x_seat: StoredAsName<SeatId>,
    counts: bool,
    aided: bool,
    start: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    o_began: bool,
    moves: Vec<usize>,
    cursor: usize,
}

impl StoredGame {
    pub(super) fn of(id: Option<GameId>, meta: &GameMeta, game: &AnyGame) -> StoredGame {
        StoredGame {
            id: id.map(|id| id.0),
            seats: StoredSeats::of(&meta.lineup.seats),
            x_seat: StoredAsName(meta.lineup.x_seat),
            counts: meta.counts,
            aided: meta.is_aided,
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
    pub(super) fn line(&self, moves: &[usize]) -> Result<AnyGame, Message> {
        replayed(&self.start, self.first(), moves, moves.len())
    }

    pub(super) fn load(self) -> Result<ActiveGame, Message> {
        let game = replayed(&self.start, self.first(), &self.moves, self.cursor)?;
        let lineup = Lineup { seats: self.seats.load(), x_seat: self.x_seat.0 };
        Ok(ActiveGame {
            id: self.id.map(GameId),
            meta: GameMeta { lineup, counts: self.counts, is_aided: self.aided },
            game,
        })
    }
}

/// The game, if it is on the board that it was stored under.
pub(super) fn on_board(board: BoardKind, active: ActiveGame) -> Result<ActiveGame, Message> {
    if active.game.kind() == board { Ok(active) } else { Err(msg!("stored-other-board", board)) }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredSeat {
    who: StoredAsName<PlayerKind>,
    name: String,
}

/// The left seat and the right seat.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredSeats([StoredSeat; 2]);

impl StoredSeats {
    pub(super) fn of(seats: &Seats) -> StoredSeats {
        let store = |seat: &Seat| StoredSeat {
            who: StoredAsName(seat.who),
            name: seat.name.as_str().to_owned(),
        };
        StoredSeats(seats.0.each_ref().map(store))
    }

    pub(super) fn load(self) -> Seats {
        PerSeat(self.0.map(|seat| Seat { who: seat.who.0, name: PlayerName::new(&seat.name) }))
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
    theme: StoredAsName<ThemeChoice>,
    text_percent: u16,
    motion: bool,
    sound: bool,
    show_threats: bool,
    /// An earlier release had a choice of how the layers stand.
    #[serde(skip_serializing)]
    layers_in_line: bool,
    page: StoredAsName<PageName>,
    /// What format 1 has in place of `page`.
    #[serde(skip_serializing)]
    learning: bool,
    lesson: String,
    /// The language of the listings.
    language: StoredAsName<CodeLanguage>,
    /// The language of the window, as `--lang` names it.
    #[serde(skip_serializing_if = "Option::is_none")]
    lang: Option<String>,
    window_size: Option<[f32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    recent_classes: Vec<String>,
}

impl Default for StoredSettings {
    fn default() -> StoredSettings {
        StoredSettings::of(&Settings::default())
    }
}

impl StoredSettings {
    pub(super) fn of(settings: &Settings) -> StoredSettings {
        StoredSettings {
            theme: StoredAsName(settings.theme),
            text_percent: settings.text_size.percent(),
            motion: settings.motion,
            sound: settings.sound,
            show_threats: settings.show_threats,
            layers_in_line: false,
            page: StoredAsName(settings.page),
            learning: false,
            lesson: settings.lesson.clone(),
            language: StoredAsName(settings.code_language),
            lang: settings.language.map(|language| language.code().to_owned()),
            window_size: settings.window_size,
            recent_classes: settings
                .recent_classes
                .iter()
                .filter_map(|path| Some(path.to_str()?.to_owned()))
                .collect(),
        }
    }

    pub(super) fn load(self) -> Settings {
        Settings {
            theme: self.theme.0,
            text_size: TextSize::near(self.text_percent),
            motion: self.motion,
            sound: self.sound,
            show_threats: self.show_threats,
            page: if self.learning { PageName::Learn } else { self.page.0 },
            lesson: self.lesson,
            code_language: self.language.0,
            // A language that this build lacks is no reason to refuse the file.
            language: self.lang.and_then(|code| code.parse().ok()),
            window_size: self.window_size,
            recent_classes: self.recent_classes.into_iter().map(Into::into).collect(),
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

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StoredProgress {
    topics: [Option<StoredPuzzleTopic>; 2],
    /// The steps that are done on 4x4x4.
    tutorial: usize,
    tutorial_3x3: usize,
    solved_days: [Option<Date>; 2],
    kinds: Vec<StoredPractice>,
    last_day: Option<Date>,
    days: u32,
    earlier: Option<(Date, u32)>,
    found: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredPractice {
    kind: StoredAsName<PuzzleKind>,
    solved: u32,
    step: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredPuzzleTopic {
    Tutorial(usize),
    Day(Date),
    Practice(StoredAsName<PuzzleKind>),
    OwnGames,
}

impl StoredPuzzleTopic {
    fn of(topic: PuzzleTopic) -> StoredPuzzleTopic {
        match topic {
            PuzzleTopic::Tutorial(step) => StoredPuzzleTopic::Tutorial(step),
            PuzzleTopic::Day(day) => StoredPuzzleTopic::Day(day),
            PuzzleTopic::Practice(kind) => StoredPuzzleTopic::Practice(StoredAsName(kind)),
            PuzzleTopic::OwnGames => StoredPuzzleTopic::OwnGames,
        }
    }

    fn load(self) -> PuzzleTopic {
        match self {
            StoredPuzzleTopic::Tutorial(step) => PuzzleTopic::Tutorial(step),
            StoredPuzzleTopic::Day(day) => PuzzleTopic::Day(day),
            StoredPuzzleTopic::Practice(kind) => PuzzleTopic::Practice(kind.0),
            StoredPuzzleTopic::OwnGames => PuzzleTopic::OwnGames,
        }
    }
}

impl StoredProgress {
    pub(super) fn of(progress: &PuzzleProgress) -> StoredProgress {
        let stored = |(&kind, &PracticeStats { solved, step })| StoredPractice {
            kind: StoredAsName(kind),
            solved,
            step,
        };
        StoredProgress {
            topics: progress.topics.map(|topic| topic.map(StoredPuzzleTopic::of)),
            tutorial: progress.tutorial_steps[BoardKind::Cube as usize],
            tutorial_3x3: progress.tutorial_steps[BoardKind::Grid as usize],
            solved_days: progress.solved_days,
            kinds: progress.practice.iter().map(stored).collect(),
            last_day: progress.streak.map(|streak| streak.last_day),
            days: progress.streak.map_or(0, |streak| streak.days),
            earlier: progress.earlier_streak.map(|streak| (streak.last_day, streak.days)),
            found: progress.found.clone(),
        }
    }

    pub(super) fn load(self) -> PuzzleProgress {
        let loaded = |StoredPractice { kind, solved, step }| {
            (kind.0, PracticeStats { solved, step: step.min(PuzzleKind::MAX_STEP) })
        };
        PuzzleProgress {
            topics: self.topics.map(|topic| topic.map(StoredPuzzleTopic::load)),
            tutorial_steps: [
                self.tutorial_3x3.min(tutorial::steps(BoardKind::Grid).len()),
                self.tutorial.min(tutorial::steps(BoardKind::Cube).len()),
            ],
            solved_days: self.solved_days,
            practice: self.kinds.into_iter().map(loaded).collect(),
            streak: self.last_day.map(|last_day| DailyStreak { last_day, days: self.days }),
            earlier_streak: self.earlier.map(|(last_day, days)| DailyStreak { last_day, days }),
            found: self.found,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_names<T: Copy + Display + FromStr + PartialEq>(values: &[T], names: &str) {
        assert_eq!(values.len(), names.split(' ').count());
        for (&value, name) in values.iter().zip(names.split(' ')) {
            assert_eq!(serde_json::to_value(StoredAsName(value)).unwrap(), name);
            let read: StoredAsName<T> = serde_json::from_value(name.to_uppercase().into()).unwrap();
            assert!(read.0 == value, "{name}");
        }
    }

    #[test]
    fn no_stored_name_changes() {
        assert_names(&BoardKind::BOTH, "3x3 4x4x4");
        assert_names(&SeatId::BOTH, "left right");
        assert_names(&PlayerKind::ALL, "human easy medium hard best");
        assert_names(
            &[ThemeChoice::System, ThemeChoice::Light, ThemeChoice::Dark],
            "system light dark",
        );
        assert_names(&[PageName::Play, PageName::Puzzles, PageName::Learn], "play puzzles learn");
        assert_names(&CodeLanguage::ALL, "python java cpp rust");
        let kinds = "win block fork stop-a-fork win-in-2 win-in-3 win-in-4-or-5 long-chain defend";
        assert_names(&PuzzleKind::ALL, kinds);
    }
}
