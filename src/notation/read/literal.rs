//! Boards written as lists in a programming language, or as JSON.

use std::ops::RangeInclusive;

use super::symbols::{characters, is_known, is_mark, look_like_a_board};
use super::{Layout, Line, ReadError, Row};

/// How the names of calls that change a list begin.
const CHANGES: [&str; 16] = [
    "set",
    "put",
    "play",
    "place",
    "make",
    "move",
    "mark",
    "insert",
    "append",
    "push",
    "swap",
    "reverse",
    "fill",
    "update",
    "replace",
    "transpose",
];

#[derive(Debug, PartialEq)]
enum Token {
    Open,
    Close,
    /// `;`, which ends a row inside a list.
    RowEnd,
    Equals,
    /// A name, a number, or what stands between quotes.
    Item(String),
}

/// The rows of the innermost lists and the lines that they span, or `None` if no list holds
/// anything like a board.
pub(super) fn layout(lines: &[Line]) -> Result<Option<(Layout, RangeInclusive<usize>)>, ReadError> {
    let tokens = tokens(lines);
    let mut last_line = 0;
    let mut rows = Vec::new();
    // The rows found so far in the outermost list that is still open.
    let mut pending: Vec<Row> = Vec::new();
    let mut open: Option<Row> = None;
    let mut depth = 0_usize;
    for (index, (line, token)) in tokens.iter().enumerate() {
        let new_row = || Row { line: *line, items: Vec::new(), side_by_side: false };
        if depth == 0 && !rows.is_empty() && is_a_change(&tokens[..index], &tokens[index..]) {
            let why = format!("line {line} changes the board: give the board as it ends up");
            return Err(ReadError::Ambiguous(why));
        }
        match token {
            Token::Open => {
                depth += 1;
                open = Some(new_row());
            }
            Token::RowEnd if open.is_some() => pending.extend(open.replace(new_row())),
            Token::Close => {
                depth = depth.saturating_sub(1);
                pending.extend(open.take().into_iter().flat_map(spread_strings));
                if depth == 0 && pending.iter().any(is_part_of_a_board) {
                    rows.append(&mut pending);
                    last_line = *line;
                } else if depth == 0 {
                    pending.clear();
                }
            }
            Token::Item(item) => {
                if let Some(row) = &mut open {
                    row.items.push(item.clone());
                }
            }
            Token::RowEnd | Token::Equals => {}
        }
    }
    rows.extend(pending.into_iter().filter(is_part_of_a_board));
    rows.retain(|row| !row.items.is_empty());
    if let Some(row) = rows.iter().find(|row| row.items.iter().any(|item| item.ends_with(':'))) {
        let why = format!(
            "line {} has a dictionary, whose keys may be in any order: give a list",
            row.line
        );
        return Err(ReadError::Ambiguous(why));
    }
    let Some((first, last)) = rows.first().zip(rows.last()) else { return Ok(None) };
    let span = first.line..=last.line.max(last_line);
    Ok(Some((Layout { rows, notes: Vec::new() }, span)))
}

fn is_part_of_a_board(row: &Row) -> bool {
    row.items.len() >= 3 && look_like_a_board(&row.items)
}

/// Whether the code at this point is like `board[1][2] = "O"`, `b.set(…)` or `go(4, "X")`.
fn is_a_change(before: &[(usize, Token)], after: &[(usize, Token)]) -> bool {
    match (before, after) {
        ([.., (_, Token::Item(_)), (_, Token::Close)], [(_, Token::Equals), ..]) => true,
        ([.., (line, Token::Item(name))], [(same, Token::Open), inside @ ..]) if line == same => {
            let arguments = || {
                inside.iter().map_while(|(_, token)| match token {
                    Token::Item(item) => Some(item),
                    _ => None,
                })
            };
            let is_number = |item: &String| item.parse::<u8>().is_ok();
            CHANGES.iter().any(|verb| name.starts_with(verb)) && !name.starts_with("player")
                || arguments().any(|item| is_mark(item)) && arguments().any(is_number)
        }
        _ => false,
    }
}

/// A list of strings such as `["XO ", " X ", "  O"]` holds a row in each string.
fn spread_strings(row: Row) -> Vec<Row> {
    let is_row =
        |item: &String| item.chars().count() > 2 && characters(item).iter().all(|c| is_known(c));
    let is_number = |item: &String| {
        is_known(item) && item.contains(['-', '.']) && item.contains(char::is_numeric)
    };
    if matches!(row.items.len(), 1 | 3 | 4 | 16)
        && row.items.iter().all(|item| is_row(item) && !is_number(item))
    {
        row.items.iter().map(|item| Row { items: characters(item), ..row.clone() }).collect()
    } else {
        vec![row]
    }
}

/// Splits code into tokens, each with its line, leaving out comments and commas.
fn tokens(lines: &[Line]) -> Vec<(usize, Token)> {
    let mut tokens = Vec::new();
    let mut in_comment = false;
    for &(line, mut rest) in lines {
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            rest = match first {
                _ if in_comment => {
                    in_comment = !rest.contains("*/");
                    rest.split_once("*/").map_or("", |(_, code)| code)
                }
                '/' if after.starts_with('*') => {
                    in_comment = true;
                    &after[1..]
                }
                '/' if after.starts_with('/') => "",
                '#' => "",
                // Java prints a blank as nothing but a space: `[ , X,  ]`.
                '[' | ','
                    if after.trim_start().starts_with(',')
                        || first == ',' && after.starts_with("  ]") =>
                {
                    tokens.extend(punctuation(first).map(|token| (line, token)));
                    tokens.push((line, Token::Item(String::new())));
                    after
                }
                '"' | '\'' | '`' => match after.split_once(first) {
                    Some((inside, code)) => {
                        tokens.push((line, Token::Item(inside.to_owned())));
                        code
                    }
                    None => after,
                },
                _ if is_word_part(first) => {
                    let (word, code) =
                        rest.split_at(rest.find(|c| !is_word_part(c)).unwrap_or(rest.len()));
                    tokens.push((line, Token::Item(last_name(word).to_owned())));
                    code
                }
                _ => {
                    tokens.extend(punctuation(first).map(|token| (line, token)));
                    unwrap_some(&mut tokens);
                    after
                }
            };
        }
    }
    tokens
}

fn punctuation(c: char) -> Option<Token> {
    match c {
        '[' | '{' | '(' => Some(Token::Open),
        ']' | '}' | ')' => Some(Token::Close),
        ';' => Some(Token::RowEnd),
        '=' => Some(Token::Equals),
        _ => None,
    }
}

fn is_word_part(c: char) -> bool {
    !c.is_whitespace() && !",\"'`#".contains(c) && punctuation(c).is_none()
}

/// `X` from `Player::X` or `Mark.X`.
fn last_name(word: &str) -> &str {
    let is_name = |name: &&str| name.starts_with(char::is_alphabetic);
    word.rsplit(['.', ':']).next().filter(is_name).unwrap_or(word)
}

/// Turns a `Some(X)` at the end of the tokens into `X`.
fn unwrap_some(tokens: &mut Vec<(usize, Token)>) {
    if let [.., (_, Token::Item(name)), (_, Token::Open), (_, Token::Item(_)), (_, Token::Close)] =
        tokens.as_slice()
        && ["Some", "Taken", "Occupied"].contains(&name.as_str())
    {
        let item = tokens.drain(tokens.len() - 4..).nth(2);
        tokens.extend(item);
    }
}
