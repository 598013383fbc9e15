//! Where a program shows each square. A layout is guessed from a screen with marks on it, and
//! `protocol.rs` then tests the guess against the moves that were typed.

use std::collections::BTreeMap;

use regex::regex;

use crate::grading::dialogue::ShownMarks;
use crate::rules::Player;

/// What programs print for X and for O.
const SYMBOLS: [[char; 2]; 10] = [
    ['X', 'O'],
    ['x', 'o'],
    ['X', '0'],
    ['x', '0'],
    ['X', 'o'],
    ['x', 'O'],
    ['X', 'Y'],
    ['A', 'B'],
    ['*', '#'],
    ['1', '2'],
];
/// Cyrillic and Greek letters, signs and emoji that are read as the letter that they look like.
const LOOK_ALIKES: [(char, &str); 4] = [
    ('X', "\u{425}\u{3a7}❌✖✕✗✘×"),
    ('O', "\u{41e}\u{39f}⭕○◯●"),
    ('x', "\u{445}"),
    ('o', "\u{43e}"),
];
const BARS: [char; 9] = ['|', '│', '┃', '║', '¦', ',', '[', ']', '\t'];
/// The most lines from one row of squares to the next.
const MAX_ROW_HEIGHT: usize = 7;
/// How many of the columns in which marks were seen are tried as a board's.
const COLUMNS_TRIED: usize = 7;

/// How a line is laid on a grid of characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LineSpacing {
    AsPrinted,
    /// Each item takes one character, for boards whose items change in width, such as `None`.
    Squeezed,
}

/// Which lines are the board, if the frame alone leaves a doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BoardAnchor {
    /// A heading of numbers above it can look like a first row.
    Lowest,
    /// So can numbers below it look like a last row.
    Highest,
    /// Its rows can be all blank, so only the count of blank lines below it tells where it ends.
    AboveBlankLines(usize),
}

type CharGrid = Vec<Vec<char>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardLayout {
    view: LineSpacing,
    symbols: [char; 2],
    columns: [usize; 3],
    /// The number of lines from one row of squares to the next.
    row_height: usize,
    /// All that stands between and just beside the squares, line by line.
    frame: CharGrid,
    anchor: BoardAnchor,
}

impl BoardLayout {
    /// Every layout that may explain these screens.
    pub(super) fn guesses(screens: &[&[String]]) -> Vec<BoardLayout> {
        let mut layouts = Vec::new();
        for view in [LineSpacing::AsPrinted, LineSpacing::Squeezed] {
            let grids: Vec<CharGrid> = screens.iter().map(|lines| view.grid(lines)).collect();
            for symbols in SYMBOLS.into_iter().chain(growing_signs(&grids)) {
                for columns in likely_columns(&grids, symbols) {
                    let bare = BoardLayout {
                        view,
                        symbols,
                        columns,
                        row_height: 1,
                        frame: CharGrid::new(),
                        anchor: BoardAnchor::Lowest,
                    };
                    if !bare.overlooks_a_side(&grids) {
                        layouts.extend(bare.framed_by_fullest(&grids));
                    }
                }
            }
        }
        let others: Vec<BoardLayout> =
            layouts.iter().flat_map(|each| each.other_anchors(screens)).collect();
        layouts.extend(others);
        layouts
    }

    /// This layout with each other anchor that makes a difference on these screens.
    fn other_anchors(&self, screens: &[&[String]]) -> Vec<BoardLayout> {
        let mut anchors = vec![BoardAnchor::Highest];
        if !self.has_lines() {
            anchors.extend([0, 1, 2].map(BoardAnchor::AboveBlankLines));
        }
        let differs = |other: &BoardLayout| {
            screens.iter().take(3).any(|lines| other.boards(lines) != self.boards(lines))
        };
        anchors
            .into_iter()
            .map(|anchor| BoardLayout { anchor, ..self.clone() })
            .filter(differs)
            .collect()
    }

    /// Whether one of its symbols never stands in its columns, while some other mark does.
    fn overlooks_a_side(&self, grids: &[CharGrid]) -> bool {
        let is_seen = |symbol| {
            let mut columns =
                grids.iter().flatten().flat_map(|line| columns_of(line, [symbol, symbol]));
            columns.any(|column| self.columns.contains(&column))
        };
        let mut others = "XOxo0".chars().filter(|letter| !self.symbols.contains(letter));
        !self.symbols.into_iter().all(is_seen) && others.any(is_seen)
    }

    /// This layout with each frame in which the most marks stand. A taller frame must hold more
    /// than a lower one, which stays a guess too, since the taller may span two boards.
    fn framed_by_fullest(mut self, grids: &[CharGrid]) -> Vec<BoardLayout> {
        let mut layouts = Vec::new();
        let mut most = 1;
        for row_height in 1..=MAX_ROW_HEIGHT {
            self.row_height = row_height;
            let windows = || grids.iter().flat_map(|grid| grid.windows(self.height()));
            let count = |lines| self.marks_in(lines).count();
            most = windows().map(count).fold(most, usize::max);
            for lines in windows().filter(|lines| count(lines) == most) {
                let layout = BoardLayout { frame: self.frame_of(lines), ..self.clone() };
                if !layouts.contains(&layout) {
                    layouts.push(layout);
                }
            }
        }
        layouts
    }

    /// Every board among these lines, in order, each with the number of its first line.
    pub(crate) fn boards(&self, lines: &[String]) -> Vec<(usize, ShownMarks)> {
        let grid = self.view.grid(lines);
        let height = self.height();
        let is_board =
            |&top: &usize| self.is_board(&grid[top..top + height], &grid[top + height..]);
        let mut tops: Vec<usize> =
            (0..(grid.len() + 1).saturating_sub(height)).filter(is_board).collect();
        if self.anchor != BoardAnchor::Highest {
            tops.reverse();
        }
        // Of two boards that overlap, the one that is found first counts.
        tops.dedup_by(|next, kept| next.abs_diff(*kept) < height);
        tops.sort_unstable();
        tops.into_iter().map(|top| (top, self.marks_in(&grid[top..top + height]))).collect()
    }

    /// The latest of the boards with the most marks. An empty one may be a key, or a new game.
    pub(crate) fn fullest(&self, lines: &[String]) -> Option<ShownMarks> {
        let boards = self.boards(lines).into_iter().map(|(_, marks)| marks);
        boards.max_by_key(|marks| marks.count()).filter(|marks| marks.count() > 0)
    }

    /// The board before our first move, which has a mark if the program began.
    pub(crate) fn opening(&self, lines: &[String]) -> ShownMarks {
        let mut boards = self.boards(lines).into_iter().map(|(_, marks)| marks);
        boards.rfind(|marks| marks.count() == 1).unwrap_or_default()
    }

    /// The lines that are no part of a board.
    pub(crate) fn other_lines(&self, lines: &[String]) -> Vec<String> {
        let mut lines = lines.to_vec();
        for (top, _) in self.boards(&lines).into_iter().rev() {
            lines.drain(top..top + self.height());
        }
        lines
    }

    /// Whether more than spaces, or the commas and quotes of a printed list, part the squares.
    pub(crate) fn has_lines(&self) -> bool {
        let is_drawn = |sign: &char| !" ,'\".".contains(*sign);
        self.frame.iter().any(|line| line[1..line.len() - 1].iter().any(is_drawn))
    }

    pub(crate) fn symbol(&self, player: Player) -> char {
        self.symbols[usize::from(player == Player::O)]
    }

    fn height(&self) -> usize {
        2 * self.row_height + 1
    }

    fn is_board(&self, lines: &[Vec<char>], below: &[Vec<char>]) -> bool {
        let mut rows = lines.iter().step_by(self.row_height);
        // With spaces alone for a frame, blank lines would pass for rows.
        let is_visible = |row: &Vec<char>| row.iter().any(|&sign| sign != ' ');
        let is_framed = |(index, line): (usize, &Vec<char>)| {
            self.frame_of_line(index, line).eq(self.frame[index].iter().copied())
        };
        let is_anchored = || {
            below.iter().position(is_visible).map(BoardAnchor::AboveBlankLines) == Some(self.anchor)
                && self.marks_in(lines).count() > 0
        };
        let is_row = |row: &Vec<char>| (is_visible(row) || is_anchored()) && !self.is_word(row);
        lines.iter().enumerate().all(is_framed)
            && (self.has_lines() || (rows.all(is_row) && self.has_one_sign_for_free(lines)))
    }

    /// Where nothing parts the squares, a short prompt such as `X > ` would pass for a row.
    fn has_one_sign_for_free(&self, lines: &[Vec<char>]) -> bool {
        let rows = lines.iter().step_by(self.row_height);
        let signs = rows.flat_map(|row| self.columns.map(|column| at(row, column)));
        let mut free = signs.filter(|sign| !sign.is_alphanumeric() && !self.symbols.contains(sign));
        free.next().is_none_or(|first| free.all(|sign| sign == first))
    }

    /// Where nothing parts the squares, a word of three letters would pass for a row.
    fn is_word(&self, row: &[char]) -> bool {
        let is_stray = |sign: char| sign.is_alphabetic() && !self.symbols.contains(&sign);
        self.columns[2] - self.columns[0] == 2 && self.columns.iter().any(|&c| is_stray(at(row, c)))
    }

    fn marks_in(&self, lines: &[Vec<char>]) -> ShownMarks {
        ShownMarks::from_fn(|square| {
            let sign = at(&lines[square.row() * self.row_height], self.columns[square.column()]);
            self.symbols.iter().position(|&symbol| symbol == sign).map(|index| Player::BOTH[index])
        })
    }

    fn frame_of(&self, lines: &[Vec<char>]) -> CharGrid {
        let frame = |(index, line): (usize, &Vec<char>)| self.frame_of_line(index, line).collect();
        lines.iter().enumerate().map(frame).collect()
    }

    /// A line from just left of the squares to just right of them, without what may change.
    fn frame_of_line(&self, index: usize, line: &[char]) -> impl Iterator<Item = char> {
        let is_row = index.is_multiple_of(self.row_height);
        (self.columns[0] - 1..=self.columns[2] + 1).map(move |column| {
            let sign = at(line, column);
            let is_square = is_row && self.columns.contains(&column);
            if is_square || sign.is_ascii_digit() { ' ' } else { sign }
        })
    }
}

fn at(line: &[char], column: usize) -> char {
    line.get(column).copied().unwrap_or(' ')
}

/// The columns of a line in which one of the symbols stands, and not as part of a word.
fn columns_of(line: &[char], symbols: [char; 2]) -> impl Iterator<Item = usize> {
    // Some programs draw their bars with I or l.
    let is_other_letter =
        move |sign: char| sign.is_alphabetic() && !symbols.contains(&sign) && !"Il".contains(sign);
    (1..line.len()).filter(move |&column| {
        symbols.contains(&line[column])
            && !is_other_letter(line[column - 1])
            && !is_other_letter(at(line, column + 1))
    })
}

/// Each three evenly spaced columns, out of those in which the symbols stand most often.
fn likely_columns(grids: &[CharGrid], symbols: [char; 2]) -> Vec<[usize; 3]> {
    let mut counts = BTreeMap::<usize, usize>::new();
    for line in grids.iter().flatten() {
        for column in columns_of(line, symbols) {
            *counts.entry(column).or_default() += 1;
        }
    }
    let mut columns: Vec<usize> = counts.keys().copied().collect();
    columns.sort_by_key(|column| std::cmp::Reverse(counts[column]));
    columns.truncate(COLUMNS_TRIED);
    columns.sort_unstable();
    let mut triples = Vec::new();
    for (index, &left) in columns.iter().enumerate() {
        for (index, &middle) in columns.iter().enumerate().skip(index + 1) {
            let is_even = |right: &&usize| (*right - middle).abs_diff(middle - left) <= 2;
            triples.extend(columns[index + 1..].iter().filter(is_even).map(|&r| [left, middle, r]));
        }
    }
    triples
}

/// The marks of a program that uses none of the usual ones: the two signs that become more common
/// as a game goes on. The first is that of the side that began.
fn growing_signs(grids: &[CharGrid]) -> Option<[char; 2]> {
    let count = |grid: &CharGrid, sign| {
        grid.iter().map(|line| columns_of(line, [sign, sign]).count()).sum::<usize>()
    };
    let mut signs: Vec<char> = grids.iter().flatten().flatten().copied().collect();
    signs.sort_unstable();
    signs.dedup();
    // A reply may hold more boards than the one before it, and so more of their frame.
    signs.retain(|sign| !sign.is_whitespace() && !BARS.contains(sign) && !"-─_=.".contains(*sign));
    // How much more often a turn adds to a sign than takes from it.
    let gains = |sign| {
        let counts: Vec<usize> = grids.iter().map(|grid| count(grid, sign)).collect();
        counts.windows(2).map(|turns| turns[1].cmp(&turns[0]) as i32).sum::<i32>()
    };
    signs.sort_by_cached_key(|&sign| std::cmp::Reverse(gains(sign)));
    let mut pair = *signs.first_chunk::<2>().filter(|pair| gains(pair[1]) > 0)?;
    pair.sort_by_key(|&sign| std::cmp::Reverse(count(&grids[0], sign)));
    let is_usual = |sign: &char| "XOxo".contains(*sign);
    match pair.iter().position(is_usual) {
        Some(_) if pair.iter().all(is_usual) => return None,
        // A letter keeps its side.
        Some(index) if "Xx".contains(pair[index]) != (index == 0) => pair.reverse(),
        _ => {}
    }
    Some(pair)
}

/// Whether one move has put the same mark into three rows, or three times into one.
pub(super) fn shows_three_equal_rows(before: &[String], after: &[String]) -> bool {
    let marks = |line: &String| columns_of(&LineSpacing::AsPrinted.line(line), ['X', 'O']).count();
    let is_row = |line: &&String| !before.contains(line) && !has_a_word(line);
    let rows: Vec<&String> = after.iter().filter(is_row).filter(|line| marks(line) > 0).collect();
    let without_label = |row: &str| row.replace(|sign: char| sign.is_ascii_digit(), "");
    match rows[..] {
        [row] => marks(row) == 3 && !(row.contains('X') && row.contains('O')),
        [a, b, c] => without_label(a) == without_label(b) && without_label(b) == without_label(c),
        _ => false,
    }
}

/// Whether a line has a word in it, and so is no row of a board.
pub(super) fn has_a_word(line: &str) -> bool {
    regex!(r"\p{L}{3}")
        .find_iter(line)
        .any(|word| !word.as_str().chars().all(|c| "XOxoIlNne".contains(c)))
}

/// Whether `after` has a line with a new mark on it and no sentence, as a row of a board would.
pub(crate) fn shows_new_mark(before: &[String], after: &[String]) -> bool {
    let has_mark = |line: &[char]| SYMBOLS.iter().any(|&pair| columns_of(line, pair).count() > 0);
    let is_like_a_row =
        |line: &String| !has_a_word(line) && has_mark(&LineSpacing::AsPrinted.line(line));
    let rows: Vec<&String> = after.iter().filter(|line| is_like_a_row(line)).collect();
    let has_three_rows = after.iter().filter(|line| !line.trim().is_empty()).count() >= 3;
    has_three_rows && rows.iter().any(|row| !before.contains(row))
}

impl LineSpacing {
    fn grid(self, lines: &[String]) -> CharGrid {
        lines.iter().map(|line| self.line(line)).collect()
    }

    /// It starts with a space, so that every square has a column to its left.
    fn line(self, line: &str) -> Vec<char> {
        let mut signs = vec![' '];
        match self {
            LineSpacing::AsPrinted => signs.extend(line.chars()),
            LineSpacing::Squeezed if line.contains(BARS) => {
                for piece in line.split_inclusive(BARS) {
                    let item = piece.trim_end_matches(BARS);
                    signs.push(squeezed(item));
                    signs.extend(piece[item.len()..].chars());
                }
            }
            LineSpacing::Squeezed => {
                signs.extend(line.split_whitespace().flat_map(|item| [squeezed(item), ' ']));
            }
        }
        signs.into_iter().map(plain).collect()
    }
}

fn plain(sign: char) -> char {
    let is_alike = |(_, alikes): &&(char, &str)| !sign.is_ascii() && alikes.contains(sign);
    LOOK_ALIKES.iter().find(is_alike).map_or(sign, |&(letter, _)| letter)
}

fn squeezed(item: &str) -> char {
    match item.trim_matches([' ', '\'', '"', '_', '\u{fe0f}']) {
        "" if item.contains('_') => '_',
        "None" => ' ',
        // The other side is 1.
        "-1" => '2',
        core => core.chars().last().unwrap_or(' '),
    }
}
