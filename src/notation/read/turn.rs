//! What the words round a board say about whose turn it is.

use regex::regex;

use super::layout::{NumberedLine, ParsedBoard, ReadError};
use super::symbols::player_named;
use super::titles::{self, has_words, numbers, split_caption, without_comment, words};
use crate::rules::{Diagram, Player};

#[derive(Clone, Copy, PartialEq)]
enum TurnClaim {
    Began,
    ToMove,
    MovedLast,
    /// A prompt below the board names the player.
    Asked,
    /// The player is named in words that are not known.
    Unclear,
    /// The words are about the turn of somebody who may have either mark.
    Open,
}

/// The reading, with who began as the text has it.
pub(super) fn apply_to(
    lines: &[NumberedLine],
    top: usize,
    mut reading: ParsedBoard,
) -> Result<ParsedBoard, ReadError> {
    let claims = claims(lines, top, &reading.diagram);
    let ahead = reading.diagram.ahead();
    let has_a_turn = reading.diagram.begun_by(ahead.unwrap_or(Player::X)).outcome() == Ok(None);
    let could_be_either = has_a_turn && ahead.is_none();

    // A prompt gives way to a statement, and prompts to both players say nothing.
    let is_asked = |asked| {
        claims.iter().any(|&(_, player, claim)| (player, claim) == (asked, TurnClaim::Asked))
    };
    let is_stated = claims.iter().any(|&(.., claim)| claim == TurnClaim::ToMove);
    let prompts_count = !is_stated && !Player::BOTH.into_iter().all(is_asked);

    let mut said: Option<(usize, Player)> = None;
    for &(line, player, claim) in &claims {
        let first = match claim {
            TurnClaim::Began => player,
            TurnClaim::ToMove if has_a_turn && ahead == Some(player) => {
                return Err(ReadError::NotTheirTurn(line, player));
            }
            TurnClaim::ToMove if has_a_turn => ahead.unwrap_or(player),
            TurnClaim::Asked if could_be_either && prompts_count => player,
            TurnClaim::MovedLast if could_be_either => player.opponent(),
            _ => continue,
        };
        if said.is_some_and(|(_, other)| other != first) {
            return Err(ReadError::TurnsDisagree(line));
        }
        said = Some((line, first));
    }

    let names_only_o = claims.iter().all(|&(_, player, _)| player == Player::O);
    let is_doubtful =
        |claim| claim == TurnClaim::Open || claim == TurnClaim::Unclear && names_only_o;
    if let Some((line, first)) = said {
        reading.diagram = reading.diagram.begun_by(first);
        reading.tells_first = true;
        if first == Player::O {
            reading.notes.push(format!("by line {line}, O began"));
        }
    } else if could_be_either && let Some(doubt) = claims.iter().find(|it| is_doubtful(it.2)) {
        return Err(ReadError::TurnUnclear(doubt.0));
    }
    Ok(reading)
}

/// Each phrase that bears on one player's turn, with its line.
fn claims(
    lines: &[NumberedLine],
    top: usize,
    diagram: &Diagram,
) -> Vec<(usize, Player, TurnClaim)> {
    // What was said before a move was typed above the board is about an earlier board.
    let is_typed_above = |&index: &usize| lines[index].0 < top && titles::is_answered(lines, index);
    let past = (0..lines.len()).rfind(is_typed_above).map_or(0, |index| lines[index].0);
    let reader_is_o = regex!(r"(?i)\byou('re| are| play)? ?(playing|player|as)? ?\W?O\b");
    let reader_is_o = lines.iter().any(|(_, line)| reader_is_o.is_match(line));
    let mut claims = Vec::new();
    for &(number, line) in lines {
        let is_prompt = titles::is_prompt(line);
        for phrase in phrases(line, is_prompt) {
            let player = match named(&phrase)[..] {
                [player] if !regex!(" (second|is over) ").is_match(&phrase) => player,
                [] if reader_is_o && (is_prompt || phrase.contains(" your ")) => Player::O,
                _ if number > past
                    && leaves_turn_open(&phrase, is_prompt, number > top, diagram) =>
                {
                    claims.push((number, Player::O, TurnClaim::Open));
                    continue;
                }
                _ => continue,
            };
            let claim = match claim_of(&phrase) {
                Some(TurnClaim::Began) if !is_prompt => TurnClaim::Began,
                _ if number <= past => continue,
                Some(TurnClaim::MovedLast) => TurnClaim::MovedLast,
                _ if regex!(" [xo] to (move|go) ").is_match(&phrase) => TurnClaim::ToMove,
                None if is_done(&phrase) => continue,
                // Above the board, a prompt may be for a move that is on it already.
                _ if is_prompt && number < top => TurnClaim::Unclear,
                _ if is_prompt => TurnClaim::Asked,
                Some(claim) => claim,
                None => continue,
            };
            let is_denied = !is_prompt && regex!(" (not|false) ").is_match(&phrase);
            claims.push((number, if is_denied { player.opponent() } else { player }, claim));
        }
    }
    claims
}

/// Whether a phrase is about the turn of somebody whose mark it does not tell.
fn leaves_turn_open(phrase: &str, is_prompt: bool, is_below: bool, diagram: &Diagram) -> bool {
    let is_about_turn = claim_of(phrase).is_some_and(|claim| claim != TurnClaim::Unclear);
    let names_another =
        regex!(r" (player ?2|player two|p2|second player|computer|cpu|ai|bot|opponent) ");
    if !named(phrase).is_empty() {
        is_about_turn || named(phrase).len() == 1
    } else if is_done(phrase) && !is_prompt {
        // If an O is on the place that was just played, it is X's turn as usual.
        let is_o = |index: usize| diagram.marks().get(index) == Some(&Some(Player::O));
        numbers(phrase)
            .last()
            .map_or(names_another.is_match(phrase), |number| !is_o(number.wrapping_sub(1)))
    } else if names_another.is_match(phrase) {
        is_about_turn
            || (is_prompt || is_below) && !regex!(" (your|vs|wins|score) ").is_match(phrase)
    } else {
        let is_harmless =
            regex!(r" (your?|turn \d+|next (move|step)|who|whose|what|game|start(ing)?) |^ \w+ $");
        is_about_turn && !is_prompt && !is_harmless.is_match(phrase)
    }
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
        // Programs and careless typists have other ways to write a player or a turn.
        let phrase = regex!(r"\b(xIsNext|isX\w*|xTurn)\b")
            .replace_all(phrase, "X next")
            .replace("0's", "O's");
        let phrase = regex!(r#"currentPlayer|player *=|"(player|active|current)":|turn"? *[:=]"#)
            .replace_all(&phrase, " turn =");
        let phrase = regex!(r"turn =[ =:\x22]*(2|-1)\b").replace_all(&phrase, "player 2 turn");
        format!(" {} ", words(&phrase).collect::<Vec<_>>().join(" ").to_lowercase())
    })
}

fn is_done(phrase: &str) -> bool {
    regex!(" (made|play(s|ed)|moved|moves to|chose|chooses|place[sd]|pick(s|ed)|took|takes|won) ")
        .is_match(phrase)
}

fn named(phrase: &str) -> Vec<Player> {
    // `x` is no player in "Enter x and y" or "row x column".
    let has_other_x = words(phrase).any(|word| word == "y") || phrase.contains("row x col");
    let names = || words(phrase).filter(|&word| !(has_other_x && word == "x"));
    let is_named = |&player: &Player| names().any(|word| player_named(word) == Some(player));
    Player::BOTH.into_iter().filter(is_named).collect()
}

fn claim_of(phrase: &str) -> Option<TurnClaim> {
    let began =
        regex!(" (beg(an|ins)|start(s|ed|ing)|(goes|moves|went|is) first|first (player|x|o)) ");
    let moved_last = regex!(
        " ((just|has) (moved|played)|last ?(move|player|[xo])|(moved|played|went) last|after [xo] s) "
    );
    let to_move = regex!(
        " (turno?|tour|dran|zug|next|current player|thinking|waiting for|to (move|play|go)|(s|your) move) "
    );
    // With these, a player is named for another reason.
    let no_turn = regex!(" (makes|last|wins|winner|you|computer|ai|human|score) ");
    if began.is_match(phrase) && !regex!(" (row|column|layer|starts as) ").is_match(phrase) {
        Some(TurnClaim::Began)
    } else if moved_last.is_match(phrase) {
        Some(if phrase.contains(" turn ") { TurnClaim::Unclear } else { TurnClaim::MovedLast })
    } else if to_move.is_match(phrase) {
        Some(TurnClaim::ToMove)
    } else {
        (!no_turn.is_match(phrase) && !is_done(phrase)).then_some(TurnClaim::Unclear)
    }
}
