//! Who can play, a person or the computer at one of four levels, and the two seats that they take.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::rules::Player;

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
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
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum PlayerKind {
    #[default]
    Human,
    Computer(Level),
}

impl PlayerKind {
    pub(crate) const ALL: [PlayerKind; 5] = [
        PlayerKind::Human,
        PlayerKind::Computer(Level::Easy),
        PlayerKind::Computer(Level::Medium),
        PlayerKind::Computer(Level::Hard),
        PlayerKind::Computer(Level::Best),
    ];
}

impl fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PlayerKind::Human => f.write_str("human"),
            PlayerKind::Computer(level) => level.fmt(f),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a player is human, easy, medium, hard or best")]
pub(crate) struct UnknownPlayer;

impl FromStr for PlayerKind {
    type Err = UnknownPlayer;

    fn from_str(word: &str) -> Result<PlayerKind, UnknownPlayer> {
        PlayerKind::ALL
            .into_iter()
            .find(|who| who.to_string().eq_ignore_ascii_case(word))
            .ok_or(UnknownPlayer)
    }
}

/// A typed name, cleaned so that it is safe on one line of a file or a terminal. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlayerName(String);

impl PlayerName {
    pub(crate) const MAX_CHARS: usize = 40;

    pub(crate) fn new(typed: &str) -> PlayerName {
        let is_gap = |c: char| c.is_whitespace() || is_invisible_command(c);
        let words: Vec<&str> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
        let short: String = words.join(" ").chars().take(PlayerName::MAX_CHARS).collect();
        PlayerName(short.trim_end().to_owned())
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
    pub(crate) who: PlayerKind,
    pub(crate) name: PlayerName,
}

/// Which seat. A seat keeps its place whichever mark it plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum SeatId {
    #[default]
    Left,
    Right,
}

impl SeatId {
    pub(crate) const BOTH: [SeatId; 2] = [SeatId::Left, SeatId::Right];

    pub(crate) fn other(self) -> SeatId {
        match self {
            SeatId::Left => SeatId::Right,
            SeatId::Right => SeatId::Left,
        }
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PerSeat<T>(pub(crate) [T; 2]);

pub(crate) type Seats = PerSeat<Seat>;

impl<T> Index<SeatId> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: SeatId) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<SeatId> for PerSeat<T> {
    fn index_mut(&mut self, seat: SeatId) -> &mut T {
        &mut self.0[seat as usize]
    }
}

impl Seats {
    /// The seats in which people sit.
    pub(crate) fn people(&self) -> Vec<SeatId> {
        SeatId::BOTH.into_iter().filter(|&id| self[id].who == PlayerKind::Human).collect()
    }

    /// If one person faces the computer, that person's seat and the computer's level.
    pub(crate) fn person_and_level(&self) -> Option<(SeatId, Level)> {
        match self.0.each_ref().map(|seat| seat.who) {
            [PlayerKind::Human, PlayerKind::Computer(level)] => Some((SeatId::Left, level)),
            [PlayerKind::Computer(level), PlayerKind::Human] => Some((SeatId::Right, level)),
            _ => None,
        }
    }
}

/// The players of one game, and which of them plays X.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lineup {
    pub(crate) seats: Seats,
    pub(crate) x_seat: SeatId,
}

impl Lineup {
    pub(crate) fn seat_of(&self, player: Player) -> SeatId {
        match player {
            Player::X => self.x_seat,
            Player::O => self.x_seat.other(),
        }
    }

    pub(crate) fn mark_of(&self, seat: SeatId) -> Player {
        if seat == self.x_seat { Player::X } else { Player::O }
    }

    /// Who plays X, and who plays O.
    pub(crate) fn players(&self) -> [Seat; 2] {
        Player::BOTH.map(|player| self.seats[self.seat_of(player)].clone())
    }
}
