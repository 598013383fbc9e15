//! Boards as text.

use crate::rules::{BoardKind, Diagram, Player};

/// 9 or 64 of `X`, `O` and `.`, in reading order.
pub(crate) fn plain(diagram: &Diagram) -> String {
    diagram.marks().iter().map(|mark| mark.map_or('.', Player::letter)).collect()
}

/// The reverse of [`plain`]. Unlike `read_board`, it accepts nothing else.
pub(crate) fn from_plain(text: &str) -> Option<Diagram> {
    let mark = |letter| match letter {
        'X' => Some(Some(Player::X)),
        'O' => Some(Some(Player::O)),
        '.' => Some(None),
        _ => None,
    };
    Diagram::new(text.chars().map(mark).collect::<Option<_>>()?)
}

/// The board drawn with numbered rows and columns. On 4x4x4 the layers stand side by side.
pub(crate) fn grid(diagram: &Diagram) -> String {
    let lines = match diagram.kind() {
        BoardKind::Grid => ruled_grid(diagram.marks()),
        BoardKind::Cube => layers(diagram.marks()),
    };
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// [`grid`], and who began if that was not X, so that it reads back as the same position.
pub(crate) fn grid_with_first(diagram: &Diagram) -> String {
    match diagram.first() {
        Player::X => grid(diagram),
        Player::O => grid(diagram) + "O began.\n",
    }
}

fn joined(marks: &[Option<Player>], empty: char, separator: &str) -> String {
    let letters = marks.iter().map(|mark| mark.map_or(empty, Player::letter).to_string());
    letters.collect::<Vec<_>>().join(separator)
}

fn ruled_grid(marks: &[Option<Player>]) -> Vec<String> {
    let mut lines = vec!["    0   1   2".to_owned()];
    for (row, marks) in marks.chunks(3).enumerate() {
        if row > 0 {
            lines.push("   ---+---+---".to_owned());
        }
        lines.push(format!("{row}   {}", joined(marks, ' ', " | ")));
    }
    lines
}

fn layers(marks: &[Option<Player>]) -> Vec<String> {
    let across = |label: &str, part: &dyn Fn(usize) -> String| {
        format!("{label}   {}", [0, 1, 2, 3].map(part).join("     "))
    };
    let mut lines = vec![
        across(" ", &|layer| format!("Layer {layer}")),
        across(" ", &|_| "0 1 2 3".to_owned()),
    ];
    lines.extend((0..4).map(|row| {
        across(&row.to_string(), &|layer| joined(&marks[16 * layer + 4 * row..][..4], '.', " "))
    }));
    lines
}
