//! Which items stand for X, for O and for an empty place.

use std::collections::BTreeSet;

use regex::regex;

use super::error::ReadError;
use crate::notation::words::quoted;
use crate::rules::{BoardKind, Player};

const CROSSES: &str = "Xx×✕✖✗✘❌❎☓⨯ХхΧχ";
const RINGS: &str = "Oo○◯〇⭕ОоΟο";
/// Any other symbol is a blank too, if it is the only one that can be.
const FILLERS: &str = " .-_*?·•□☐⬜⬛空bBeE";
const BLANK_WORDS: &str =
    r"empty blank none null nil nan na undefined nothing free space vide leer vacío vazio \0";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Symbol {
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

fn symbol(item: &str) -> Symbol {
    let word = item.trim().to_lowercase();
    let is_in = |signs: &str| word.chars().count() == 1 && signs.contains(&word);
    match word.as_str() {
        _ if is_in(CROSSES) => Symbol::Mark(Player::X),
        _ if is_in(RINGS) => Symbol::Mark(Player::O),
        _ if is_in(FILLERS) || word.is_empty() => Symbol::Blank,
        "cross" | "player_x" | "playerx" => Symbol::Mark(Player::X),
        "nought" | "naught" | "circle" | "player_o" | "playero" => Symbol::Mark(Player::O),
        word if BLANK_WORDS.split(' ').any(|blank| blank == word) => Symbol::Blank,
        // Arrays of floats print as "1." or "1.0".
        word => regex!(r"\.0*$").replace(word, "").parse().map_or(Symbol::Unknown, Symbol::Number),
    }
}

/// Whether an item is one that boards are written with.
pub(super) fn is_known(item: &str) -> bool {
    symbol(item) != Symbol::Unknown
}

pub(super) fn is_mark(item: &str) -> bool {
    matches!(symbol(item), Symbol::Mark(_))
}

/// The player that a word is the mark of.
pub(super) fn player_named(word: &str) -> Option<Player> {
    match (symbol(word), word.to_lowercase().as_str()) {
        (Symbol::Mark(player), _) => Some(player),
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
    notes: &mut Vec<String>,
) -> Result<Vec<Option<Player>>, ReadError> {
    let mut symbols: Vec<Symbol> = items.iter().map(|item| symbol(item)).collect();
    adopt_filler(items, &mut symbols, notes);
    let not_a_mark = |index: usize| ReadError::NotAMark {
        item: quoted(items[index]),
        place: board.spell_out(index),
    };
    if let Some(index) = symbols.iter().position(|&symbol| symbol == Symbol::Unknown) {
        return Err(not_a_mark(index));
    }
    let (note, meaning) = number_convention(&symbols)?;
    notes.extend(note.map(str::to_owned));
    check_blanks(items, &symbols, board, notes)?;
    let mark = |(index, symbol): (usize, &Symbol)| match *symbol {
        Symbol::Mark(player) => Ok(Some(player)),
        Symbol::Number(number) => meaning(number).ok_or_else(|| not_a_mark(index)),
        Symbol::Blank | Symbol::Unknown => Ok(None),
    };
    symbols.iter().enumerate().map(mark).collect()
}

/// A sign that is taken for a blank must have no other meaning that fits.
fn check_blanks(
    items: &[&str],
    symbols: &[Symbol],
    board: BoardKind,
    notes: &mut Vec<String>,
) -> Result<(), ReadError> {
    let blanks: Vec<usize> = (0..items.len()).filter(|&at| symbols[at] == Symbol::Blank).collect();
    // Underscores draw the lines of a grid too, so they may stand among spaces.
    let is_sign = |item: &str| item.chars().count() == 1 && item != "_" || !is_known(item);
    let Some(&index) = blanks.iter().find(|&&at| is_sign(items[at].trim())) else { return Ok(()) };
    let sign = items[index].trim();
    let sides: [&[usize]; 3] = [&[0, 3, 6], &[2, 5, 8], &[0, 2, 3, 5, 6, 8]];
    let why = if blanks.iter().any(|&at| !items[at].trim().eq_ignore_ascii_case(sign)) {
        "is not a mark, and not the only kind of blank"
    } else if sides.contains(&&blanks[..]) && !".-bB".contains(sign) {
        "could be a blank or the side of a frame"
    } else {
        notes.extend("bBeE".contains(sign).then(|| format!("{} read as empty", quoted(sign))));
        return Ok(());
    };
    let (sign, place) = (quoted(sign), board.spell_out(index));
    Err(ReadError::Ambiguous(format!("{sign} at {place} {why}: write a dot for each empty place")))
}

/// On a board with no known blank, one repeated symbol or word beside the marks must be it.
fn adopt_filler(items: &[&str], symbols: &mut [Symbol], notes: &mut Vec<String>) {
    let others = items.iter().zip(&*symbols).filter(|(_, s)| !matches!(s, Symbol::Mark(_)));
    let others: Vec<&str> = others.map(|(item, _)| *item).collect();
    let Some(&filler) = others.first() else { return };
    // A lone letter could as well be a player's initial.
    let is_letter = filler.chars().count() == 1 && filler.chars().all(char::is_alphabetic);
    let has_both = Player::BOTH.iter().all(|&player| symbols.contains(&Symbol::Mark(player)));
    let is_only_choice = others.iter().all(|&other| other == filler)
        && (has_both || others.len() + 1 >= items.len());
    // One odd item is more likely a slip. In `XO` or `X \\`, a mark would go unread.
    let is_slip = others.len() < 2
        || characters(filler).iter().all(|c| is_known(c))
        || filler.split(|c: char| c.is_ascii_punctuation() || c == ' ').any(is_mark);
    if is_only_choice && !is_known(filler) && !is_letter && !is_slip {
        notes.push(format!("{} read as empty", quoted(filler)));
        symbols.iter_mut().filter(|s| **s == Symbol::Unknown).for_each(|s| *s = Symbol::Blank);
    }
}

/// The content of a place that holds this number, if the board's convention has the number.
type Meaning = fn(i32) -> Option<Option<Player>>;

fn number_convention(symbols: &[Symbol]) -> Result<(Option<&'static str>, Meaning), ReadError> {
    let count = |wanted: Symbol| symbols.iter().filter(|&&symbol| symbol == wanted).count();
    let [x, o] = Player::BOTH.map(|player| count(Symbol::Mark(player)));
    let [minus_ones, zeros, twos] = [-1, 0, 2].map(|n| count(Symbol::Number(n)));
    let blanks = count(Symbol::Blank);
    let noted = |note, meaning: Meaning| Ok((Some(note), meaning));
    let ambiguous = |why: &str| Err(ReadError::Ambiguous(why.to_owned()));

    if x + o + blanks == symbols.len() {
        Ok((None, |_| None))
    } else if blanks == 0 && numbers_name_their_places(symbols) {
        noted("numbers read as empty places", |_| Some(None))
    } else if x + o == 0 {
        let meaning = |number| match number {
            0 => Some(None),
            1 => Some(Some(Player::X)),
            2 | -1 => Some(Some(Player::O)),
            _ => None,
        };
        match (minus_ones, twos) {
            (1.., 1..) => ambiguous("both 2 and -1 appear: use one of them for O"),
            _ if zeros > 0 && blanks > 0 => {
                ambiguous("0 appears beside other blanks, so it could be a player: use X and O")
            }
            (1.., _) => noted("1 read as X, -1 as O, 0 as empty", meaning),
            _ => noted("1 read as X, 2 as O, 0 as empty", meaning),
        }
    } else if o == 0 && (blanks > 0 || x == zeros + 1) {
        noted("0 (zero) read as O", |number| (number == 0).then_some(Some(Player::O)))
    } else if blanks == 0 && (o > 0 || x == 1) {
        noted("0 (zero) read as empty", |number| (number == 0).then_some(None))
    } else if zeros > 0 {
        ambiguous("0 (zero) could be O or empty here: use the letter O, and . for empty")
    } else {
        Ok((None, |_| None))
    }
}

/// Whether each number is that of its own place: from 0, from 1, or as on a keypad.
fn numbers_name_their_places(symbols: &[Symbol]) -> bool {
    let numberings: [fn(i32) -> i32; 3] = [|i| i, |i| i + 1, |i| 7 - i / 3 * 3 + i % 3];
    let fits = |own: i32, symbol: &Symbol| !matches!(symbol, Symbol::Number(it) if *it != own);
    numberings.iter().any(|numbering| (0..).zip(symbols).all(|(at, it)| fits(numbering(at), it)))
}

pub(super) fn characters(text: &str) -> Vec<String> {
    text.chars().map(String::from).collect()
}
