//! Who can sit down to a game: a person, or the computer at one of four levels.

use std::fmt;
use std::str::FromStr;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Best,
}

impl Level {
    pub(crate) const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];

    /// The next level up.
    pub(crate) fn next(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| level > self)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Best => "best",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Who {
    #[default]
    Human,
    Computer(Level),
}

impl Who {
    pub(crate) const ALL: [Who; 5] = [
        Who::Human,
        Who::Computer(Level::Easy),
        Who::Computer(Level::Medium),
        Who::Computer(Level::Hard),
        Who::Computer(Level::Best),
    ];
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Who::Human => f.write_str("human"),
            Who::Computer(level) => level.fmt(f),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a player is human, easy, medium, hard or best")]
pub(crate) struct UnknownPlayer;

impl FromStr for Who {
    type Err = UnknownPlayer;

    fn from_str(word: &str) -> Result<Who, UnknownPlayer> {
        Who::ALL
            .into_iter()
            .find(|who| who.to_string().eq_ignore_ascii_case(word))
            .ok_or(UnknownPlayer)
    }
}

/// A typed name, cleaned so that it is safe on one line of a file or a terminal. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Name(String);

impl Name {
    pub(crate) const MAX_CHARS: usize = 40;

    pub(crate) fn new(typed: &str) -> Name {
        let is_gap = |c: char| c.is_whitespace() || is_invisible_command(c);
        let words: Vec<&str> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
        let short: String = words.join(" ").chars().take(Name::MAX_CHARS).collect();
        Name(short.trim_end().to_owned())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// Terminal escapes, byte-order marks and overrides of the writing direction.
fn is_invisible_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Who sits in a seat, and their name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seat {
    pub(crate) who: Who,
    pub(crate) name: Name,
}
