//! The stored forms of a seat, a score, the settings and MENACE.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::spelling::Word;
use crate::engine::grid::{Menace, MenaceResult};
use crate::notation::Language;
use crate::players::{Name, Seat, Who};
use crate::settings::{PageName, Settings, TextSize, ThemeChoice};
use crate::table::{PerSeat, Score, Seats};

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    who: Word<Who>,
    name: String,
}

/// The left seat and the right seat.
#[derive(Serialize, Deserialize)]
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

#[derive(Serialize, Deserialize)]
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
#[serde(default)]
pub(super) struct StoredSettings {
    theme: Word<ThemeChoice>,
    text_percent: u16,
    motion: bool,
    show_threats: bool,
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
            learning: settings.page == PageName::Learn,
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
            page: if self.learning { PageName::Learn } else { PageName::Play },
            lesson: self.lesson,
            language: self.language.0,
            window_size: self.window_size,
        }
    }
}

#[derive(Serialize, Deserialize)]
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
