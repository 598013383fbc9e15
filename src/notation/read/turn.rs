//! What the words round a board say about whose turn it is.

use super::symbols::player_named;
use super::titles::{has_words, split_caption, without_comment, words};
use super::{Layout, Line, ReadError, Reading, prompts};
use crate::rules::Player;

const BEGAN: &[&str] = &[
    "began",
    "begins",
    "starts",
    "started",
    "starting",
    "goes first",
    "moves first",
    "went first",
    "is first",
    "first player",
    "first x",
    "first o",
];
const TO_MOVE: &[&str] = &[
    "turn",
    "turno",
    "tour",
    "dran",
    "zug",
    "next",
    "current player",
    "thinking",
    "to move",
    "to play",
    "to go",
    "s move",
    "your move",
];
const MOVED_LAST: &[&str] =
    &["just moved", "just played", "last move", "moved last", "after x s", "after o s"];
/// Other ways to write a player or a turn.
const SPELLINGS: [(&str, &str); 6] = [
    ("0's", "O's"),
    ("xIsNext", "X next"),
    ("currentPlayer", "turn"),
    ("player =", "turn"),
    ("player=", "turn "),
    ("\"player\":", "turn "),
];
/// Words with which a player is named for another reason.
const NO_TURN: &[&str] = &[
    "makes", "plays", "moves to", "chooses", "places", "last", "wins", "winner", "you", "computer",
    "ai", "human", "score",
];
const DONE: &[&str] = &["made", "played", "moved", "chose", "placed", "took", "won"];

#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Began,
    ToMove,
    MovedLast,
    /// A prompt below the board names the player.
    Asked,
    /// The player is named in words that are not known.
    Unclear,
}

/// The reading, with who began as the text has it.
pub(super) fn obey(
    lines: &[Line],
    layout: &Layout,
    mut reading: Reading,
) -> Result<Reading, ReadError> {
    let refuse = |why: String| Err(ReadError::Ambiguous(why));
    let claims = claims(lines, layout);
    let ahead = reading.diagram.ahead();
    let is_playing = |first| reading.diagram.begun_by(first).outcome() == Ok(None);
    let has_a_turn = is_playing(ahead.unwrap_or(Player::X));

    // A prompt gives way to a statement, and prompts to both players say nothing.
    let is_asked =
        |asked| claims.iter().any(|&(_, player, claim)| (player, claim) == (asked, Claim::Asked));
    let is_stated = claims.iter().any(|&(.., claim)| claim == Claim::ToMove);
    let prompts_count = !is_stated && !Player::BOTH.into_iter().all(is_asked);

    let mut said: Option<(usize, Player)> = None;
    for &(line, player, claim) in &claims {
        let first = match claim {
            Claim::Began => player,
            Claim::ToMove if has_a_turn && ahead == Some(player) => {
                return refuse(format!(
                    "by line {line} it is {player}'s turn, but {player} has more marks"
                ));
            }
            Claim::ToMove if has_a_turn => ahead.unwrap_or(player),
            Claim::Asked if has_a_turn && ahead.is_none() && prompts_count => player,
            Claim::MovedLast if has_a_turn && ahead.is_none() => player.opponent(),
            _ => continue,
        };
        if said.is_some_and(|(_, other)| other != first) {
            return refuse(format!("line {line} disagrees about whose turn it is"));
        }
        said = Some((line, first));
    }

    if let Some((line, first)) = said {
        reading.diagram = reading.diagram.begun_by(first);
        reading.tells_first = true;
        if first == Player::O {
            reading.notes.push(format!("by line {line}, O began"));
        }
    } else if let Some((line, ..)) = claims.iter().find(|&&(.., claim)| claim == Claim::Unclear)
        && has_a_turn
        && ahead.is_none()
        && claims.iter().all(|&(_, player, _)| player == Player::O)
    {
        return refuse(format!("line {line} names O: write \"X to move\" or \"O to move\""));
    }
    Ok(reading)
}

/// Each phrase that names one player, with its line.
fn claims(lines: &[Line], layout: &Layout) -> Vec<(usize, Player, Claim)> {
    let top = layout.rows.first().map_or(0, |row| row.line);
    // What was said before a move was typed above the board is about an earlier board.
    let is_typed_above =
        |&index: &usize| lines[index].0 < top && prompts::is_answered(lines, index);
    let past = (0..lines.len()).rfind(is_typed_above).map_or(0, |index| lines[index].0);
    let mut claims = Vec::new();
    for &(number, line) in lines {
        let is_prompt = prompts::is_prompt(line);
        for phrase in phrases(line, is_prompt) {
            let player = match named(&phrase)[..] {
                [player] => player,
                [_, _]
                    if number > past && (has_any(&phrase, TO_MOVE) || has_any(&phrase, BEGAN)) =>
                {
                    claims.push((number, Player::O, Claim::Unclear));
                    continue;
                }
                _ => continue,
            };
            let claim = match claim_of(&phrase) {
                Some(Claim::Began) if !is_prompt => Claim::Began,
                _ if number <= past => continue,
                Some(Claim::MovedLast) => Claim::MovedLast,
                _ if has_any(&phrase, &["x to move", "o to move", "x to go", "o to go"]) => {
                    Claim::ToMove
                }
                None if has_any(&phrase, DONE) => continue,
                // Above the board, a prompt may be for a move that is on it already.
                _ if is_prompt && number < top => Claim::Unclear,
                _ if is_prompt => Claim::Asked,
                Some(claim) => claim,
                None => continue,
            };
            let is_denied = !is_prompt && has_any(&phrase, &["not", "false"]);
            claims.push((number, if is_denied { player.opponent() } else { player }, claim));
        }
    }
    claims
}

/// The sentences, fields and comment of a line, in small letters with a space round each word.
fn phrases(line: &str, is_prompt: bool) -> impl Iterator<Item = String> {
    let code = without_comment(line);
    let is_code = !is_prompt && code.contains(['[', '{']);
    let ends_a_field = move |c| "|;".contains(c) || is_code && ",[]{}".contains(c);
    let fields = split_caption(code).1.split(ends_a_field).chain([&line[code.len()..]]);
    let sentences =
        fields.flat_map(|field| field.split(". ")).filter(|sentence| has_words(sentence));
    // A sentence about both players is taken clause by clause.
    let clauses = sentences.flat_map(|sentence| {
        let is_about_both = named(sentence).len() == 2;
        sentence.split(move |c| c == ',' && is_about_both)
    });
    clauses.filter(|clause| has_words(clause)).map(|phrase| {
        let phrase =
            SPELLINGS.iter().fold(phrase.to_owned(), |text, (from, to)| text.replace(from, to));
        format!(" {} ", words(&phrase).collect::<Vec<_>>().join(" ").to_lowercase())
    })
}

fn has_any(phrase: &str, list: &[&str]) -> bool {
    list.iter().any(|words| phrase.contains(&format!(" {words} ")))
}

fn named(phrase: &str) -> Vec<Player> {
    // `x` is no player in "Enter x and y" or "row x column".
    let has_other_x = words(phrase).any(|word| word == "y") || phrase.contains("row x col");
    let names = || words(phrase).filter(|&word| !(has_other_x && word == "x"));
    let is_named = |&player: &Player| names().any(|word| player_named(word) == Some(player));
    Player::BOTH.into_iter().filter(is_named).collect()
}

fn claim_of(phrase: &str) -> Option<Claim> {
    if has_any(phrase, BEGAN) && !has_any(phrase, &["row", "column", "layer"]) {
        Some(Claim::Began)
    } else if has_any(phrase, MOVED_LAST) {
        Some(if has_any(phrase, &["turn"]) { Claim::Unclear } else { Claim::MovedLast })
    } else if has_any(phrase, TO_MOVE) {
        Some(Claim::ToMove)
    } else {
        (!has_any(phrase, NO_TURN) && !has_any(phrase, DONE)).then_some(Claim::Unclear)
    }
}
