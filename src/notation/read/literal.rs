//! Boards written in a programming language: as lists, as JSON, or as nine variables with compass
//! names.

use std::ops::RangeInclusive;

use regex::regex;

use super::layout::{NumberedLine, ReadError, TextLayout, TextRow};
use super::symbols::{characters, is_known, is_mark, look_like_a_board};
use crate::notation::quoting::quoted;
use crate::rules::Square;
use crate::words::{msg, verbatim};

#[derive(Debug, PartialEq)]
enum CodeToken {
    Open,
    /// A name and the round bracket after it.
    Call(String),
    Close,
    /// `;`, which ends a row inside a list.
    RowEnd,
    Equals,
    /// A name, a number, or what stands between quotes.
    Item(String),
}

/// The rows of the innermost lists and the lines that they span, if any list looks like a board.
pub(super) fn layout(
    lines: &[NumberedLine],
) -> Result<Option<(TextLayout, RangeInclusive<usize>)>, ReadError> {
    let tokens = tokens(lines);
    let has_r_rows =
        lines.iter().any(|(_, line)| regex!(r"^[^#]*(byrow *= *T|rbind\(|np\.)").is_match(line));
    let mut last_line = 0;
    let mut rows = Vec::new();
    // The rows found so far in the outermost list that is still open.
    let mut pending: Vec<TextRow> = Vec::new();
    let mut open: Option<TextRow> = None;
    // For each list that is open, a function round it that may reorder it, if there is one.
    let mut calls: Vec<Option<&str>> = Vec::new();
    for (index, (line, token)) in tokens.iter().enumerate() {
        let new_row = || TextRow { line: *line, items: Vec::new(), side_by_side: false };
        if calls.is_empty() && !rows.is_empty() && is_a_change(&tokens[..index], &tokens[index..]) {
            return Err(ReadError::Changed(*line));
        }
        let reordering = calls.last().copied().flatten();
        match token {
            CodeToken::Open => {
                calls.push(reordering);
                open = Some(new_row());
            }
            CodeToken::Call(name) => {
                calls.push(reordering.or((!keeps_the_order(name, has_r_rows)).then_some(name)));
                // After the board, what is passed to a function is no part of it.
                open = (rows.is_empty() || makes_a_list(name)).then(new_row);
            }
            CodeToken::RowEnd if open.is_some() => pending.extend(open.replace(new_row())),
            CodeToken::Close => {
                if let Some(name) = reordering.filter(|_| open.iter().any(is_part_of_a_board)) {
                    return Err(ReadError::Reordered(verbatim(quoted(name)), *line));
                }
                calls.pop();
                pending.extend(open.take().into_iter().flat_map(spread_strings));
                if calls.is_empty() && pending.iter().any(is_part_of_a_board) {
                    rows.append(&mut pending);
                    last_line = *line;
                } else if calls.is_empty() {
                    pending.clear();
                }
            }
            CodeToken::Item(item) => {
                if let Some(row) = &mut open {
                    row.items.push(item.clone());
                }
            }
            CodeToken::RowEnd | CodeToken::Equals => {}
        }
    }
    rows.extend(pending.into_iter().filter(is_part_of_a_board));
    rows.retain(|row| !row.items.is_empty());
    if let Some(row) = rows.iter().find(|row| row.items.iter().any(|item| item.ends_with(':'))) {
        return Err(ReadError::Reordered(msg!("read-a-dictionary"), row.line));
    }
    let Some((first, last)) = rows.first().zip(rows.last()) else { return Ok(None) };
    let span = first.line..=last.line.max(last_line);
    Ok(Some((TextLayout { rows, notes: Vec::new() }, span)))
}

fn is_part_of_a_board(row: &TextRow) -> bool {
    row.items.len() >= 3 && look_like_a_board(&row.items)
}

fn makes_a_list(function: &str) -> bool {
    regex!(r"(?i)array|list|vec|tuple|tensor|^(of|c|matrix|rbind|dataframe)$").is_match(function)
}

fn changes_a_list(function: &str) -> bool {
    regex!(
        "^(set|put|play($|[^e])|place|make|move($|[^s])|mark|insert|append|push|swap|fill|update)"
    )
    .is_match(function)
        || regex!("replace|revers|transpos|flip|rotat|rot90|zip").is_match(function)
}

/// A function that we do not know may turn the board round. R fills a matrix by columns.
fn keeps_the_order(function: &str, has_r_rows: bool) -> bool {
    let takes_a_board = regex!(
        "(?i)board|grid|game|state|_move|^(cube|tic|new|from|return|print|show|display|assert|expect|check|winner|minimax|eval)"
    );
    let is_known = makes_a_list(function) || takes_a_board.is_match(function);
    is_known && !changes_a_list(function) && (!["c", "matrix"].contains(&function) || has_r_rows)
}

/// Whether the statement at this point is like `board[1][2] = "O"`, `b.set(…)` or `go(4, "X")`.
fn is_a_change(before: &[(usize, CodeToken)], after: &[(usize, CodeToken)]) -> bool {
    match (before, after) {
        (_, [(_, CodeToken::Equals), (_, CodeToken::Equals), ..]) => false,
        ([.., (_, CodeToken::Item(_)), (_, CodeToken::Close)], [(_, CodeToken::Equals), ..]) => {
            true
        }
        (_, [(_, CodeToken::Call(name)), inside @ ..]) => {
            let arguments = inside.iter().map_while(|(_, token)| match token {
                CodeToken::Item(item) => Some(item),
                _ => None,
            });
            let is_a_move = arguments.clone().any(|item| is_mark(item))
                && arguments.clone().any(|item| item.parse::<u8>().is_ok());
            changes_a_list(name) || is_a_move && !keeps_the_order(name, false)
        }
        _ => false,
    }
}

/// A list of strings such as `["XO ", " X ", "  O"]` holds a row in each string.
fn spread_strings(row: TextRow) -> Vec<TextRow> {
    let is_row =
        |item: &String| item.chars().count() > 2 && characters(item).iter().all(|c| is_known(c));
    let is_number = |item: &String| {
        is_known(item) && item.contains(['-', '.']) && item.contains(char::is_numeric)
    };
    if matches!(row.items.len(), 1 | 3 | 4 | 16)
        && row.items.iter().all(|item| is_row(item) && !is_number(item))
    {
        row.items.iter().map(|item| TextRow { items: characters(item), ..row.clone() }).collect()
    } else {
        vec![row]
    }
}

/// Splits code into tokens, each with its line, leaving out comments and commas.
fn tokens(lines: &[NumberedLine]) -> Vec<(usize, CodeToken)> {
    let pieces = regex!(
        r#"(?x) (?s: /\* .*? (?: \*/ | \z ) ) | (?: // | \# ) .*   # a comment
        | " [^"\n]* " | ' [^'\n]* ' | ` [^`\n]* `                # a string
        | [\[\]{}();=,\n]                                        # a sign
        | [^\[\]{}();=,\s"'`\#]+ \(?                             # a word, or a call"#
    );
    let code = lines.iter().map(|&(_, line)| line).collect::<Vec<_>>().join("\n");
    let code = regex!(r"\b(?:Some|Taken|Occupied|Just)(?:\(([^(),\n]+)\)| (\w+))")
        .replace_all(&code, "$1$2");
    let mut tokens = Vec::new();
    let mut index = 0;
    for piece in pieces.find_iter(&code) {
        let (text, after) = (piece.as_str(), &code[piece.end()..]);
        let token = match text.as_bytes() {
            [b'[' | b'{' | b'('] => Some(CodeToken::Open),
            [b']' | b'}' | b')'] => Some(CodeToken::Close),
            [b';'] => Some(CodeToken::RowEnd),
            [b'='] => Some(CodeToken::Equals),
            [b',' | b'\n' | b'#', ..] | [b'/', b'/' | b'*', ..] => None,
            [b'"' | b'\'' | b'`', ..] => Some(CodeToken::Item(text[1..text.len() - 1].to_owned())),
            [.., b'('] => Some(CodeToken::Call(last_name(&text[..text.len() - 1]).to_owned())),
            _ => Some(CodeToken::Item(last_name(text).to_owned())),
        };
        // Java prints a blank as nothing but a space: `[ , X,  ]`.
        let is_blank = matches!(text, "[" | ",") && after.trim_start_matches(' ').starts_with(',')
            || text == "," && after.starts_with("  ]");
        let blank = is_blank.then(|| CodeToken::Item(String::new()));
        tokens.extend(token.into_iter().chain(blank).map(|token| (lines[index].0, token)));
        index += text.matches('\n').count();
    }
    tokens
}

/// `X` from `Player::X` or `Mark.X`.
fn last_name(word: &str) -> &str {
    let is_name = |name: &&str| name.starts_with(char::is_alphabetic);
    word.rsplit(['.', ':']).next().filter(is_name).unwrap_or(word)
}

/// The plain form of the board, if each square is given a value exactly once.
pub(super) fn from_compass_variables(text: &str) -> Option<String> {
    let assignments = regex!(r"(\w+) *= *(?:\w+(?:::|\.))?(\w+) *[;,]").captures_iter(text);
    let assignments: Vec<_> = assignments.map(|found| found.extract().1).collect();
    let letter_of = |square: Square| {
        let is_named = |[name, _]: &&[&str; 2]| {
            name.replace('_', "").eq_ignore_ascii_case(&square.to_string().replace(' ', ""))
        };
        let [[_, value]] = assignments.iter().filter(is_named).collect::<Vec<_>>()[..] else {
            return None;
        };
        match *value {
            "X" | "O" => Some(*value),
            "None" | "NONE" | "Empty" | "EMPTY" => Some("."),
            _ => None,
        }
    };
    Square::all().map(letter_of).collect()
}
