//! Splitting a line into items, and telling which items stand for X, for O and for an empty place.

use std::collections::BTreeSet;

use regex::regex;

use super::layout::ReadError;
use crate::notation::quoting::quoted;
use crate::rules::{BoardKind, Player};
use crate::words::{Message, msg, place_at};

pub(super) const SEPARATORS: [char; 6] = ['|', '\t', ';', ',', '&', '!'];

/// The items on a line: in boxes, between separators, between spaces, or one to a character.
pub(super) fn items(line: &str) -> Vec<String> {
    let line = line.trim_matches(' ');
    let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator));
    if let Some(boxes) = between('[', line, ']') {
        boxes.split(']').map(|item| bare(item.trim_matches([' ', '[']))).collect()
    } else if let Some(separator) = separator {
        let parts: Vec<&str> = line.split(separator).collect();
        let of_four_layers = parts.len() == 4 && parts.iter().all(|part| items(part).len() == 4);
        if of_four_layers {
            parts.into_iter().flat_map(items).collect()
        } else {
            parts.into_iter().map(bare).collect()
        }
    } else if let Some(string) = between('"', line, '"').or(between('\'', line, '\'')) {
        // Inside quotes a space is a square, if that makes a row or a board.
        if matches!(string.chars().count(), 3 | 9 | 64) {
            characters(string)
        } else {
            items(string.trim_matches([' ', '"', '\'']))
        }
    } else {
        let words: Vec<&str> = line.split([' ', '/']).filter(|word| !word.is_empty()).collect();
        let is_run_of_four = |word: &&str| {
            word.chars().count() == 4 && (!is_known(word) || !word.contains(char::is_alphabetic))
        };
        if words.len() == 1 || words.iter().all(is_run_of_four) {
            characters(&words.concat())
        } else {
            words.into_iter().map(bare).collect()
        }
    }
}

/// What stands between the bars at the two ends of a line.
pub(super) fn inside_frame(line: &str) -> Option<&str> {
    between('|', line.trim(), '|')
}

pub(super) fn between(open: char, text: &str, close: char) -> Option<&str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

/// `X` from `"X"` or `_X_`, and `_` from `___`.
fn bare(item: &str) -> String {
    let item = item.trim().trim_matches(['"', '\'']).trim();
    let inner = item.trim_matches('_');
    if inner.is_empty() && !item.is_empty() { "_" } else { inner }.to_owned()
}

const CROSSES: &str = "Xx×✕✖✗✘❌❎☓⨯ХхΧχ";
const RINGS: &str = "Oo○◯〇⭕ОоΟο";
/// Any other symbol is a blank too, if it is the only one that can be.
const FILLERS: &str = " .-_*?·•□☐⬜⬛空bBeE";
const BLANK_WORDS: &str =
    r"empty blank none null nil nan na undefined nothing free space vide leer vacío vazio \0";

#[derive(Clone, Copy, Debug, PartialEq)]
enum BoardSymbol {
    Mark(Player),
    Blank,
    Number(i32),
    Unknown,
}

/// Replaces typographic characters with the ones on a keyboard, and drops the invisible ones.
pub(super) fn to_ascii(c: char) -> Option<char> {
    Some(match c {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{ad}' => {
            return None;
        }
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '‐'..='―' | '−' | '─' | '━' | '═' | '╌' | '┄' | '‾' | '¯' => '-',
        '│' | '┃' | '║' | '¦' | '┆' | '┊' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0)?,
        '\t' | '\n' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

fn symbol(item: &str) -> BoardSymbol {
    let word = item.trim().to_lowercase();
    let is_in = |signs: &str| word.chars().count() == 1 && signs.contains(&word);
    match word.as_str() {
        _ if is_in(CROSSES) => BoardSymbol::Mark(Player::X),
        _ if is_in(RINGS) => BoardSymbol::Mark(Player::O),
        _ if is_in(FILLERS) || word.is_empty() => BoardSymbol::Blank,
        "cross" | "player_x" | "playerx" => BoardSymbol::Mark(Player::X),
        "nought" | "naught" | "circle" | "player_o" | "playero" => BoardSymbol::Mark(Player::O),
        word if BLANK_WORDS.split(' ').any(|blank| blank == word) => BoardSymbol::Blank,
        // Arrays of floats print as "1." or "1.0".
        word => regex!(r"\.0*$")
            .replace(word, "")
            .parse()
            .map_or(BoardSymbol::Unknown, BoardSymbol::Number),
    }
}

/// Whether an item is one that boards are written with.
pub(super) fn is_known(item: &str) -> bool {
    symbol(item) != BoardSymbol::Unknown
}

pub(super) fn is_mark(item: &str) -> bool {
    matches!(symbol(item), BoardSymbol::Mark(_))
}

/// The player that a word is the mark of.
pub(super) fn player_named(word: &str) -> Option<Player> {
    match (symbol(word), word.to_lowercase().as_str()) {
        (BoardSymbol::Mark(player), _) => Some(player),
        (_, "crosses") => Some(Player::X),
        (_, "noughts" | "naughts") => Some(Player::O),
        _ => None,
    }
}

/// Whether most of these items are ones that boards are written with, which a title's are not.
pub(super) fn look_like_a_board(items: &[String]) -> bool {
    let is_word = |item: &&String| item.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let strange_words = items.iter().filter(is_word).filter(|item| !is_known(item));
    // A word that repeats is a filler, such as another language's "empty".
    2 * strange_words.collect::<BTreeSet<_>>().len() < items.len()
}

pub(super) fn marks(
    items: &[&str],
    board: BoardKind,
    notes: &mut Vec<Message>,
) -> Result<Vec<Option<Player>>, ReadError> {
    let mut symbols: Vec<BoardSymbol> = items.iter().map(|item| symbol(item)).collect();
    adopt_filler(items, &mut symbols, notes);
    let not_a_mark = |index: usize| ReadError::NotAMark {
        item: quoted(items[index]),
        place: place_at(board, index),
    };
    if let Some(index) = symbols.iter().position(|&symbol| symbol == BoardSymbol::Unknown) {
        return Err(not_a_mark(index));
    }
    let (note, meaning) = number_convention(&symbols)?;
    notes.extend(note);
    check_blanks(items, &symbols, board, notes)?;
    let mark = |(index, symbol): (usize, &BoardSymbol)| match *symbol {
        BoardSymbol::Mark(player) => Ok(Some(player)),
        BoardSymbol::Number(number) => meaning(number).ok_or_else(|| not_a_mark(index)),
        BoardSymbol::Blank | BoardSymbol::Unknown => Ok(None),
    };
    symbols.iter().enumerate().map(mark).collect()
}

/// A sign that is taken for a blank must have no other meaning that fits.
fn check_blanks(
    items: &[&str],
    symbols: &[BoardSymbol],
    board: BoardKind,
    notes: &mut Vec<Message>,
) -> Result<(), ReadError> {
    let blanks: Vec<usize> =
        (0..items.len()).filter(|&at| symbols[at] == BoardSymbol::Blank).collect();
    // Underscores draw the lines of a grid too, so they may stand among spaces.
    let is_sign = |item: &str| item.chars().count() == 1 && item != "_" || !is_known(item);
    let Some(&index) = blanks.iter().find(|&&at| is_sign(items[at].trim())) else { return Ok(()) };
    let sign = items[index].trim();
    let sides: [&[usize]; 3] = [&[0, 3, 6], &[2, 5, 8], &[0, 2, 3, 5, 6, 8]];
    let place = place_at(board, index);
    let why = if blanks.iter().any(|&at| !items[at].trim().eq_ignore_ascii_case(sign)) {
        msg!("read-two-blanks", place, sign = quoted(sign))
    } else if sides.contains(&&blanks[..]) && !".-bB".contains(sign) {
        msg!("read-blank-or-frame", place, sign = quoted(sign))
    } else {
        notes
            .extend("bBeE".contains(sign).then(|| msg!("note-read-as-empty", sign = quoted(sign))));
        return Ok(());
    };
    Err(ReadError::Ambiguous(why))
}

/// On a board with no known blank, one repeated symbol or word beside the marks must be it.
fn adopt_filler(items: &[&str], symbols: &mut [BoardSymbol], notes: &mut Vec<Message>) {
    let others = items.iter().zip(&*symbols).filter(|(_, s)| !matches!(s, BoardSymbol::Mark(_)));
    let others: Vec<&str> = others.map(|(item, _)| *item).collect();
    let Some(&filler) = others.first() else { return };
    // A lone letter could as well be a player's initial.
    let is_letter = filler.chars().count() == 1 && filler.chars().all(char::is_alphabetic);
    let has_both = Player::BOTH.iter().all(|&player| symbols.contains(&BoardSymbol::Mark(player)));
    let is_only_choice = others.iter().all(|&other| other == filler)
        && (has_both || others.len() + 1 >= items.len());
    // One odd item is more likely a slip. In `XO` or `X \\`, a mark would go unread.
    let is_slip = others.len() < 2
        || characters(filler).iter().all(|c| is_known(c))
        || filler.split(|c: char| c.is_ascii_punctuation() || c == ' ').any(is_mark);
    if is_only_choice && !is_known(filler) && !is_letter && !is_slip {
        notes.push(msg!("note-read-as-empty", sign = quoted(filler)));
        symbols
            .iter_mut()
            .filter(|s| **s == BoardSymbol::Unknown)
            .for_each(|s| *s = BoardSymbol::Blank);
    }
}

/// The content of a place that holds this number, if the board's convention has the number.
type NumberMeaning = fn(i32) -> Option<Option<Player>>;

fn number_convention(
    symbols: &[BoardSymbol],
) -> Result<(Option<Message>, NumberMeaning), ReadError> {
    let count = |wanted: BoardSymbol| symbols.iter().filter(|&&symbol| symbol == wanted).count();
    let [x, o] = Player::BOTH.map(|player| count(BoardSymbol::Mark(player)));
    let [minus_ones, zeros, twos] = [-1, 0, 2].map(|n| count(BoardSymbol::Number(n)));
    let blanks = count(BoardSymbol::Blank);
    let noted = |note, meaning: NumberMeaning| Ok((Some(note), meaning));
    let ambiguous = |why| Err(ReadError::Ambiguous(why));

    if x + o + blanks == symbols.len() {
        Ok((None, |_| None))
    } else if blanks == 0 && numbers_name_their_places(symbols) {
        noted(msg!("note-numbers-empty"), |_| Some(None))
    } else if x + o == 0 {
        let meaning = |number| match number {
            0 => Some(None),
            1 => Some(Some(Player::X)),
            2 | -1 => Some(Some(Player::O)),
            _ => None,
        };
        match (minus_ones, twos) {
            (1.., 1..) => ambiguous(msg!("read-two-numbers-for-o")),
            _ if zeros > 0 && blanks > 0 => ambiguous(msg!("read-zero-beside-blanks")),
            (1.., _) => noted(msg!("note-minus-one"), meaning),
            _ => noted(msg!("note-two"), meaning),
        }
    } else if o == 0 && (blanks > 0 || x == zeros + 1) {
        noted(msg!("note-zero-as-o"), |number| (number == 0).then_some(Some(Player::O)))
    } else if blanks == 0 && (o > 0 || x == 1) {
        noted(msg!("note-zero-as-empty"), |number| (number == 0).then_some(None))
    } else if zeros > 0 {
        ambiguous(msg!("read-zero-unclear"))
    } else {
        Ok((None, |_| None))
    }
}

/// Whether each number is that of its own place: from 0, from 1, or as on a keypad.
fn numbers_name_their_places(symbols: &[BoardSymbol]) -> bool {
    let numberings: [fn(i32) -> i32; 3] = [|i| i, |i| i + 1, |i| 7 - i / 3 * 3 + i % 3];
    let fits =
        |own: i32, symbol: &BoardSymbol| !matches!(symbol, BoardSymbol::Number(it) if *it != own);
    numberings.iter().any(|numbering| (0..).zip(symbols).all(|(at, it)| fits(numbering(at), it)))
}

pub(super) fn characters(text: &str) -> Vec<String> {
    text.chars().map(String::from).collect()
}
