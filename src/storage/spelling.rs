//! The words that the stored files use for boards, seats and the like.
//!
//! They are listed here, and not derived from the types, so that a renaming elsewhere cannot
//! change the format.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notation::{Language, quoted};
use crate::players::{Level, SeatId, Who};
use crate::puzzles::Kind;
use crate::rules::BoardKind;
use crate::settings::{PageName, ThemeChoice};

/// A type with a few values, each stored as a word.
pub(super) trait Spelled: Copy + 'static {
    const ALL: &'static [Self];
    fn word(self) -> &'static str;
}

/// A value that is stored as its word.
#[derive(Clone, Copy, Default)]
pub(super) struct Word<T>(pub(super) T);

impl<T: Spelled> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.word())
    }
}

impl<'de, T: Spelled> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        match T::ALL.iter().find(|value| value.word().eq_ignore_ascii_case(&word)) {
            Some(&value) => Ok(Word(value)),
            None => Err(D::Error::custom(format!("{} is unknown", quoted(&word)))),
        }
    }
}

impl Spelled for BoardKind {
    const ALL: &'static [Self] = &BoardKind::BOTH;

    fn word(self) -> &'static str {
        match self {
            BoardKind::Grid => "3x3",
            BoardKind::Cube => "4x4x4",
        }
    }
}

impl Spelled for SeatId {
    const ALL: &'static [Self] = &SeatId::BOTH;

    fn word(self) -> &'static str {
        match self {
            SeatId::Left => "left",
            SeatId::Right => "right",
        }
    }
}

impl Spelled for Who {
    const ALL: &'static [Self] = &Who::ALL;

    fn word(self) -> &'static str {
        match self {
            Who::Human => "human",
            Who::Computer(Level::Easy) => "easy",
            Who::Computer(Level::Medium) => "medium",
            Who::Computer(Level::Hard) => "hard",
            Who::Computer(Level::Best) => "best",
        }
    }
}

impl Spelled for ThemeChoice {
    const ALL: &'static [Self] = &[ThemeChoice::System, ThemeChoice::Light, ThemeChoice::Dark];

    fn word(self) -> &'static str {
        match self {
            ThemeChoice::System => "system",
            ThemeChoice::Light => "light",
            ThemeChoice::Dark => "dark",
        }
    }
}

impl Spelled for PageName {
    const ALL: &'static [Self] = &[PageName::Play, PageName::Puzzles, PageName::Learn];

    fn word(self) -> &'static str {
        match self {
            PageName::Play => "play",
            PageName::Puzzles => "puzzles",
            PageName::Learn => "learn",
        }
    }
}

impl Spelled for Language {
    const ALL: &'static [Self] = &Language::ALL;

    fn word(self) -> &'static str {
        match self {
            Language::Python => "python",
            Language::Java => "java",
            Language::Cpp => "cpp",
            Language::Rust => "rust",
        }
    }
}

impl Spelled for Kind {
    const ALL: &'static [Self] = &Kind::ALL;

    fn word(self) -> &'static str {
        match self {
            Kind::Win => "win",
            Kind::Block => "block",
            Kind::Fork => "fork",
            Kind::StopAFork => "stop-a-fork",
            Kind::WinIn2 => "win-in-2",
            Kind::WinIn3 => "win-in-3",
            Kind::WinIn4Or5 => "win-in-4-or-5",
            Kind::LongChain => "long-chain",
            Kind::Defend => "defend",
        }
    }
}
