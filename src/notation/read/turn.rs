//! What the words round a board say about whose turn it is.

use super::symbols::player_named;
use super::titles::{has_words, split_caption, without_comment, words};
use super::{Layout, Line, ReadError, Reading, prompts};
use crate::rules::Player;

const BEGAN: [&str; 6] = ["first", "began", "begins", "starts", "started", "starting"];
const TO_MOVE: [&str; 13] = [
    "turn",
    "turno",
    "tour",
    "dran",
    "zug",
    "next",
    "current",
    "currentplayer",
    "to move",
    "to play",
    "to go",
    "s move",
    "your move",
];
/// Words with which a player is named for another reason.
const NO_TURN: [&str; 18] = [
    "played", "plays", "moved", "moves", "chose", "chooses", "placed", "places", "took", "last",
    "after", "wins", "won", "you", "computer", "ai", "human", "score",
];

#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Began,
    ToMove,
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
            _ => continue,
        };
        if let Some((earlier, _)) = said.filter(|&(_, other)| other != first) {
            return refuse(format!("lines {earlier} and {line} disagree about whose turn it is"));
        }
        said = Some((line, first));
    }

    if let Some((line, first)) = said {
        reading.diagram = reading.diagram.begun_by(first);
        reading.tells_first = true;
        if first == Player::O {
            reading.notes.push(format!("by line {line}, O began"));
        }
    } else if let Some((line, ..)) = claims.first()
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
    let mut claims = Vec::new();
    for (index, &(number, line)) in lines.iter().enumerate() {
        let is_prompt = prompts::is_prompt(line);
        // Above the board, a prompt may be for a move that is on it already.
        if is_prompt && number < top && prompts::is_answered(lines, index) {
            continue;
        }
        let code = without_comment(line);
        let is_code = !is_prompt && code.contains(['[', '{']);
        let parts =
            split_caption(code).1.split(|c| "|;".contains(c) || is_code && ",[]{}".contains(c));
        for phrase in parts.chain([&line[code.len()..]]) {
            let Some(player) = only_player(phrase) else { continue };
            let claim = match (is_prompt, number < top) {
                (true, true) => Some(Claim::Unclear),
                (true, false) => Some(Claim::ToMove),
                (false, _) => claim_of(phrase),
            };
            claims.extend(claim.map(|claim| (number, player, claim)));
        }
    }
    claims
}

fn only_player(phrase: &str) -> Option<Player> {
    // `x` is also an axis, as in "Enter x and y".
    let names_axes = words(phrase).any(|word| word.eq_ignore_ascii_case("y"));
    let mut named = words(phrase).filter_map(player_named);
    let player = named.next()?;
    (has_words(phrase) && !names_axes && named.all(|other| other == player)).then_some(player)
}

fn claim_of(phrase: &str) -> Option<Claim> {
    let spaced = format!(" {} ", words(phrase).collect::<Vec<_>>().join(" ").to_lowercase());
    let has_any = |list: &[&str]| list.iter().any(|words| spaced.contains(&format!(" {words} ")));
    let sets_player = [" player x ", " player o "].contains(&spaced.as_str())
        && (phrase.contains('=') || phrase.contains("\":"));
    if has_any(&BEGAN) && !has_any(&["row", "column", "layer"]) {
        Some(Claim::Began)
    } else if has_any(&TO_MOVE) && !has_any(&["after", "last", "was"]) || sets_player {
        Some(Claim::ToMove)
    } else {
        (!has_any(&NO_TURN)).then_some(Claim::Unclear)
    }
}
