//! Writing a board: as plain letters, as a drawing, and as source code in the languages that
//! classes use.

use std::ops::Range;

use super::tokens::CodeSyntax;
use crate::rules::{BoardKind, Diagram, Player};
use crate::words::{Language, msg};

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
    grid_in(Language::english(), diagram)
}

/// The same for a reader of another language. Only the English one can be read back.
pub(crate) fn grid_in(language: Language, diagram: &Diagram) -> String {
    let lines = match diagram.kind() {
        BoardKind::Grid => ruled_grid(diagram.marks()),
        BoardKind::Cube => layers(language, diagram.marks()),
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

fn layers(language: Language, marks: &[Option<Player>]) -> Vec<String> {
    let across = |label: &str, part: &dyn Fn(usize) -> String| {
        format!("{label}   {}", [0, 1, 2, 3].map(part).join("     "))
    };
    let mut lines = vec![
        across(" ", &|layer| format!("{:7}", language.say(&msg!("cube-layer", layer)))),
        across(" ", &|_| "0 1 2 3".to_owned()),
    ];
    lines.extend((0..4).map(|row| {
        across(&row.to_string(), &|layer| joined(&marks[16 * layer + 4 * row..][..4], '.', " "))
    }));
    lines
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum CodeLanguage {
    #[default]
    Python,
    Java,
    Cpp,
    Rust,
}

/// The declaration of a board, and where each of its elements stands in it.
pub(crate) struct BoardCode {
    pub(crate) lines: Vec<String>,
    /// For each place in reading order, its line and its columns. The code is all ASCII.
    pub(crate) elements: Vec<(usize, Range<usize>)>,
}

impl BoardCode {
    pub(crate) fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }
}

/// A 3x3 board as a Java class, with a private array and a constructor.
pub(crate) fn java_class(diagram: &Diagram) -> BoardCode {
    filled(include_str!("../../assets/listings/Tictactoe.java"), "0", diagram, |mark| {
        CodeLanguage::Java.value(mark)
    })
}

/// A 3x3 board as nine C++ variables with compass names.
pub(crate) fn compass_enum(diagram: &Diagram) -> BoardCode {
    let value = |mark: Option<Player>| mark.map_or("None".to_owned(), |player| player.to_string());
    filled(include_str!("../../assets/listings/board.cpp"), "None", diagram, value)
}

/// The file of an empty board, with the marks in place of each `blank` after its first line.
fn filled(
    file: &str,
    blank: &str,
    diagram: &Diagram,
    value: fn(Option<Player>) -> String,
) -> BoardCode {
    let mut listing = BoardCode {
        lines: file.lines().take(1).map(str::to_owned).collect(),
        elements: Vec::new(),
    };
    let mut marks = diagram.marks().iter().copied();
    for empty_line in file.lines().skip(1) {
        let mut pieces = empty_line.split(blank);
        let mut line = pieces.next().unwrap_or_default().to_owned();
        for (piece, mark) in pieces.zip(&mut marks) {
            let start = line.len();
            line += &value(mark);
            listing.elements.push((listing.lines.len(), start..line.len()));
            line += piece;
        }
        listing.lines.push(line);
    }
    listing
}

impl CodeLanguage {
    pub(crate) const ALL: [CodeLanguage; 4] =
        [CodeLanguage::Python, CodeLanguage::Java, CodeLanguage::Cpp, CodeLanguage::Rust];

    pub(crate) fn name(self) -> &'static str {
        match self {
            CodeLanguage::Python => "Python",
            CodeLanguage::Java => "Java",
            CodeLanguage::Cpp => "C++",
            CodeLanguage::Rust => "Rust",
        }
    }

    pub(crate) fn syntax(self) -> CodeSyntax {
        match self {
            CodeLanguage::Python => CodeSyntax::Python,
            CodeLanguage::Java | CodeLanguage::Cpp => CodeSyntax::Braces,
            CodeLanguage::Rust => CodeSyntax::Rust,
        }
    }

    /// How this language writes a mark, or the lack of one.
    pub(crate) fn value(self, mark: Option<Player>) -> String {
        let letter = mark.map_or(' ', Player::letter);
        match (self, mark) {
            (CodeLanguage::Python, _) => format!("\"{letter}\""),
            (CodeLanguage::Rust, _) => format!("'{letter}'"),
            (CodeLanguage::Java | CodeLanguage::Cpp, None) => "0".to_owned(),
            (CodeLanguage::Java | CodeLanguage::Cpp, Some(Player::X)) => "1".to_owned(),
            (CodeLanguage::Java | CodeLanguage::Cpp, Some(Player::O)) => "2".to_owned(),
        }
    }

    /// `board[1][2]`, in every one of the languages.
    pub(crate) fn element(board: BoardKind, index: usize) -> String {
        let coordinates: Vec<_> = board.coordinates(index).iter().map(usize::to_string).collect();
        format!("board[{}]", coordinates.join("]["))
    }

    /// The statement that puts a mark on the board.
    pub(crate) fn assignment(self, board: BoardKind, index: usize, player: Player) -> String {
        format!(
            "{} = {}{}",
            CodeLanguage::element(board, index),
            self.value(Some(player)),
            self.end()
        )
    }

    pub(crate) fn listing(self, diagram: &Diagram) -> BoardCode {
        let board = diagram.kind();
        let (open, close) = match self {
            CodeLanguage::Python | CodeLanguage::Rust => ('[', ']'),
            CodeLanguage::Java | CodeLanguage::Cpp => ('{', '}'),
        };
        let mut lines = vec![format!("{} = {open}", self.declaration(board))];
        let mut elements = Vec::new();
        for (row, marks) in diagram.marks().chunks(board.side()).enumerate() {
            let mut line = match (board, row % 4) {
                (BoardKind::Grid, _) => format!("    {open}"),
                (BoardKind::Cube, 0) => format!("    {open}{open}"),
                (BoardKind::Cube, _) => format!("     {open}"),
            };
            for (column, &mark) in marks.iter().enumerate() {
                line += if column > 0 { ", " } else { "" };
                let start = line.len();
                line += &self.value(mark);
                elements.push((lines.len(), start..line.len()));
            }
            let ends_layer = board == BoardKind::Cube && row % 4 == 3;
            line.extend([Some(close), ends_layer.then_some(close), Some(',')].iter().flatten());
            lines.push(line);
        }
        lines.push(format!("{close}{}", self.end()));
        BoardCode { lines, elements }
    }

    fn declaration(self, board: BoardKind) -> String {
        let depth = board.axes().len();
        match self {
            CodeLanguage::Python => "board".to_owned(),
            CodeLanguage::Java => format!("int{} board", "[]".repeat(depth)),
            CodeLanguage::Cpp => {
                format!("int board{}", format!("[{}]", board.side()).repeat(depth))
            }
            CodeLanguage::Rust => "let mut board".to_owned(),
        }
    }

    fn end(self) -> &'static str {
        if self == CodeLanguage::Python { "" } else { ";" }
    }
}
