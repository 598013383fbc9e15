//! The two boards, and how their places are numbered.

use std::fmt::{self, Display};

/// Which of the two boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BoardKind {
    #[default]
    Grid,
    Cube,
}

impl BoardKind {
    pub(crate) const BOTH: [BoardKind; 2] = [BoardKind::Grid, BoardKind::Cube];

    /// The number of places on a line.
    pub(crate) fn side(self) -> usize {
        match self {
            BoardKind::Grid => 3,
            BoardKind::Cube => 4,
        }
    }

    /// The names of the numbers that locate a place, outermost first.
    pub(crate) fn axes(self) -> &'static [&'static str] {
        match self {
            BoardKind::Grid => &["row", "column"],
            BoardKind::Cube => &["layer", "row", "column"],
        }
    }

    pub(crate) fn place_count(self) -> usize {
        self.side().pow(self.axes().len() as u32)
    }

    pub(crate) fn place_word(self) -> &'static str {
        match self {
            BoardKind::Grid => "square",
            BoardKind::Cube => "cell",
        }
    }

    /// The coordinates of the place with this index, in the order of [`Self::axes`].
    pub(crate) fn coordinates(self, index: usize) -> Vec<usize> {
        let powers = (0..self.axes().len() as u32).rev();
        powers.map(|power| index / self.side().pow(power) % self.side()).collect()
    }

    /// "row 1, column 2".
    pub(crate) fn spell_out(self, index: usize) -> String {
        let named = self.axes().iter().zip(self.coordinates(index));
        named.map(|(axis, number)| format!("{axis} {number}")).collect::<Vec<_>>().join(", ")
    }

    /// The reverse of [`Self::coordinates`].
    pub(crate) fn index(self, coordinates: &[usize]) -> usize {
        coordinates.iter().fold(0, |index, coordinate| index * self.side() + coordinate)
    }
}

impl Display for BoardKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            BoardKind::Grid => "3x3",
            BoardKind::Cube => "4x4x4",
        })
    }
}
