//! The words round a board. They may say whose turn it is. If they give the board another meaning,
//! as a legend, layer numbers or a later move can, it is refused.

use std::collections::HashMap;

use regex::regex;

use super::layout::{NumberedLine, ParsedBoard, ReadError, TextLayout};
use super::symbols::{is_mark, player_named};
use super::titles::{
    self, has_words, is_prompt, is_wordy, names_four_layers, numbers, split_caption,
    without_comment, words,
};
use crate::rules::{BoardKind, Diagram, Player};
use crate::words::{Message, msg};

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
pub(super) fn with_stated_turn(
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
            reading.notes.push(msg!("note-o-began", line));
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
    } else if to_move.is_match(phrase) || regex!("^ (juega|le toca a) [xo] $").is_match(phrase) {
        Some(TurnClaim::ToMove)
    } else {
        (!no_turn.is_match(phrase) && !is_done(phrase)).then_some(TurnClaim::Unclear)
    }
}

/// No label of a layer is longer.
const MAX_LABEL: usize = 60;
/// A cube has no more rows than this.
const MAX_PARTS: usize = 16;

pub(super) fn check_for_contradictions(
    lines: &[NumberedLine],
    layout: &TextLayout,
    diagram: &Diagram,
) -> Result<(), ReadError> {
    let board = diagram.kind();
    let refuse = |why: Message| Err(ReadError::Ambiguous(why));
    if labels_are_out_of_order(lines, if board == BoardKind::Cube { 4 } else { 3 }) {
        return refuse(msg!("read-labels-out-of-order"));
    }
    let layers = lines.iter().filter(|(_, line)| regex!(r"(?i)layer \d").is_match(line));
    if board == BoardKind::Grid && layers.count() >= 4 {
        return refuse(msg!("read-four-layers"));
    }
    let (top, bottom) = (layout.rows[0].line, layout.rows[layout.rows.len() - 1].line);
    if parts_are_out_of_order(lines, top, bottom) {
        return Err(ReadError::Reordered(msg!("read-the-text"), top));
    }
    let is_a_change = |&&(number, line): &&NumberedLine| {
        let code = without_comment(line).replace(' ', "").replace("==", "");
        // In code or in a prompt such as `Enter a row (0, 1, 2):`, a comma parts no clauses.
        let has_clauses = !line.contains(['(', '[', '{']);
        let parts_clauses = |c| has_clauses && ".!,".contains(c);
        let is_later = regex!(r"\][-+]?=").is_match(&code)
            || line.split(parts_clauses).any(|clause| is_a_later_move(clause, diagram));
        // Python's `[::-1]`, NumPy's `.T` and `order=`, and MATLAB's `]'`.
        let turns_it_round = regex!(r"::-1\]|\.T\b|\]';?$|order=").is_match(&code);
        number > bottom && is_later || number >= bottom && turns_it_round
    };
    if let Some((number, _)) = lines.iter().find(is_a_change) {
        return Err(ReadError::Changed(*number));
    }
    // Only numbers can be taken to mean something else.
    if layout.rows.iter().flat_map(|row| &row.items).any(|item| is_mark(item)) {
        return Ok(());
    }
    for (number, line) in lines {
        if is_other_legend(line) {
            return refuse(msg!("read-other-legend", number = *number));
        }
        // Three moves on the cube look just like a 3x3 board of numbers.
        if board == BoardKind::Grid && regex!(r"(?i)moves *[:=] *($|[^\w ])|4x4x4").is_match(line) {
            return refuse(msg!("read-moves-not-board", number = *number));
        }
    }
    Ok(())
}

/// Whether a clause tells of a move, as `Computer chose 7` does, or is short and has a place in it.
/// It is no later move if the player that it names is on that place already.
fn is_a_later_move(clause: &str, diagram: &Diagram) -> bool {
    let tells_a_move = regex!(
        r"(?i)\b(computer|cpu|ai|player|x|o) (chose|chooses|pla[yc]e?[sd]|pick(s|ed)|took|takes|move\W+\w?\d)"
    );
    // These have a number that is no place: `x = 5`, `1-9`, `3 moves`, `wins in 2` or `Round 4`.
    let is_code_or_a_count = regex!(
        r#"(?ix) [=?;"\[] | \w\( | \d-\d | \d \s (moves|rows|marks) | (wins?|mate) \s in \b
        | \b (turn|score|game|round|level|depth|code|figure|exercise|question|page) \b | move \s \d"#
    );
    let clause = regex!(r"(?i)\bp(layer ?)?[12]\b").replace_all(clause, "player");
    let (place, marks) = (numbers(&clause).pop(), diagram.marks());
    let holds = |player, index: usize| marks.get(index) == Some(&Some(player));
    let is_no_news = match (&words(&clause).filter_map(player_named).collect::<Vec<_>>()[..], place)
    {
        (&[player], Some(place)) => holds(player, place) || holds(player, place.wrapping_sub(1)),
        (players, _) => !players.is_empty(),
    };
    let is_short = has_words(&clause) && words(&clause).count() <= 8 && !is_prompt(&clause);
    let has_a_place =
        place.is_some_and(|it| it <= marks.len()) && !is_code_or_a_count.is_match(&clause);
    !is_no_news && (tells_a_move.is_match(&clause) || is_short && has_a_place)
}

/// Whether the parts are columns, or variables whose names do not count up, here or further on.
fn parts_are_out_of_order(lines: &[NumberedLine], top: usize, bottom: usize) -> bool {
    // A name that is given a list or a row of marks, as in `top = [` or `"row1": "XO."`.
    let named_part =
        regex!(r#"(\w+)["']?[\[\]\d]* *(?:=|:|<-) *(?:[\w. !]*[\[{(]|["'][XOxo ._-]{3,}["']|$)"#);
    let own_lines = lines.iter().filter(|(number, _)| (top..=bottom + 1).contains(&(number + 1)));
    let text: String = own_lines.clone().flat_map(|&(_, line)| [line, "\n"]).collect();
    // `col 1:`, a pandas `DataFrame({`, R's `[,1] [,2]`, or a bottom row before a top one.
    let by_columns =
        regex!(r"(?i)\bcol(umn)?s? ?\d* *[=:] *[^\d ]|frame\(\{|,\S+\] \[|bottom(?s:.*)\btop");
    let parts =
        own_lines.flat_map(|(_, line)| named_part.captures_iter(line.trim_end_matches([':', ' '])));
    let names: Vec<&str> = parts.map(|found| found.extract::<1>().1[0]).take(MAX_PARTS).collect();
    let stem = |name: &str| name[..name.floor_char_boundary(name.len() - 1)].to_owned();
    let counts_up = |names: &[&str]| names.is_sorted_by(|a, b| a < b && stem(a) == stem(b));
    let later = lines.iter().filter(|(number, _)| *number > bottom);
    let used = later.flat_map(|(_, line)| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let used: Vec<&str> = used.filter(|word| names.contains(word)).take(names.len()).collect();
    by_columns.is_match(&text) || names.len() >= 3 && !(counts_up(&names) && counts_up(&used))
}

/// Whether it gives something another number than the usual: `#define O 1`, `2 = X`,
/// `X, O = 2, 1` or `enum { EMPTY, O, X }`.
fn is_other_legend(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let is_number = |word: &str| ["-1", "0", "1", "2"].contains(&word);
    let terms: Vec<&str> =
        words.filter(|word| is_number(word) || usual_numbers(word).is_some()).collect();
    let clash = |name: &str, number: &str| {
        is_number(number) && usual_numbers(name).is_some_and(|usual| !usual.contains(&number))
    };
    match terms[..] {
        [a, b, first, second] if is_mark(a) && is_mark(b) => clash(a, first) || clash(b, second),
        [a, b, c] if text.contains("enum") => clash(a, "0") || clash(b, "1") || clash(c, "2"),
        _ if text.contains([',', ';']) => text.split([',', ';']).any(is_other_legend),
        _ => terms.as_chunks().0.iter().any(|[a, b]| clash(a, b) || clash(b, a)),
    }
}

fn usual_numbers(name: &str) -> Option<&'static [&'static str]> {
    match player_named(name) {
        Some(Player::X) => Some(&["1"]),
        Some(Player::O) => Some(&["2", "-1"]),
        None => name.eq_ignore_ascii_case("empty").then_some(&["0"]),
    }
}

/// Whether so many rows or layers have labels, such as "Row 2" or "Level D", that do not count up.
fn labels_are_out_of_order(lines: &[NumberedLine], count: usize) -> bool {
    // For each label with one character left out, what the labels have in that place.
    let mut series: HashMap<(&str, &str), Vec<char>> = HashMap::new();
    let labels = lines.iter().map(|(_, line)| label(line)).filter(|l| l.len() <= MAX_LABEL);
    let labels: Vec<&str> = labels.collect();
    // Without a II, an I is a letter, as in `Row G`, `Row H` and `Row I`.
    let has_a_two = labels.iter().any(|&label| numbers(&with_digits(label)).contains(&2));
    let in_digits = |label| if has_a_two { with_digits(label) } else { label.to_owned() };
    let labels: Vec<String> = labels.into_iter().map(in_digits).collect();
    for label in &labels {
        if count == 4 && names_four_layers(label) && !numbers(label).is_sorted() {
            return true;
        }
        for (at, c) in label.char_indices() {
            series.entry((&label[..at], &label[at + c.len_utf8()..])).or_default().push(c);
        }
    }
    series.values().any(|counters| counters.len() == count && !counters.is_sorted())
}

/// The label with a digit for each number from 0 to 4 that is in Roman numerals or in words.
fn with_digits(label: &str) -> String {
    let number_word = regex!(
        r"(?ix) \b(?: (zero|zéro|cero|null)
        | (i|one|first|1st|uno|primer[oa]?|um|primeir[oa]|un|premi[eè]re?|eins|erste[rs]?)
        | (ii|two|second|2nd|dos|segund[oa]|dois|deux|deuxième|zwei|zweite[rs]?)
        | (iii|three|third|3rd|tr[eê]s|tercer[oa]?|terceir[oa]|trois|troisième|drei|dritte[rs]?)
        | (iv|four|fourth|4th|[cq]uatro|[cq]uart[oa]|quatre|quatrième|vier|vierte[rs]?) )\b"
    );
    // The number of groups before the one that matched is the digit.
    let digit = |found: &regex::Captures| {
        found.iter().skip(1).take_while(Option::is_none).count().to_string()
    };
    number_word.replace_all(label, digit).into_owned()
}

/// The title, the comment or the caption on a line.
fn label(line: &str) -> &str {
    let code = without_comment(line);
    let comment = &line[code.len()..];
    if is_wordy(code) && !code.contains(['[', '{']) {
        code.trim()
    } else if comment.is_empty() {
        split_caption(code).0.trim()
    } else {
        comment.trim()
    }
}
