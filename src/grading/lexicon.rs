//! Everything that the grader can recognise in a text. The entries are data, sorted by language,
//! in `assets/grading/words.toml` and `patterns.toml`.
//!
//! A program's own sentences are the weakest evidence. Wherever it can, the grader compares one
//! reply with another instead.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::path::Path;
use std::sync::LazyLock;

use regex::{Regex, regex};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// What a word or phrase of a human language means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Keyword {
    /// Somebody has won or lost.
    Win,
    Tie,
    /// "Nobody wins" has the word for a win, and means a tie.
    NoWinner,
    /// With it, a sentence about a win may mean anything.
    Negation,
    BoardFull,
    /// The player whom the sentence names may be the loser.
    Loss,
    PersonWins,
    ComputerWins,
    /// Here "O" can be nothing but the mark.
    NoughtWins,
    /// With "if" or "never", "you win" states no result.
    Condition,
    /// The number after it is a name.
    Player,
    Farewell,
    PlayAgain,
    Press,
    AnyKey,
    /// More is wanted than a press of Enter.
    Typing,
    /// Something to type instead of a move, such as "quit".
    Command,
    EmptyLine,
    /// The prompt wants more than one thing, or has a form of its own.
    Several,
    Or,
    Yes,
    No,
    /// It is answered with yes or no.
    Question,
    // These tell what a prompt asks for.
    Name,
    Move,
    Row,
    Column,
    Mark,
    Size,
    PlayerCount,
    Coin,
    Instructions,
    Difficulty,
    // These tell the options of a menu apart.
    Computer,
    TwoPeople,
    Play,
    Quit,
    Hard,
    /// A word that the code of a tic-tac-toe is likely to hold.
    Game,
}

/// What a piece of source code, or of a tool's output, shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LexiconPattern {
    /// The start of what a language prints as a program dies.
    Error,
    /// An error that comes from the code, whatever was typed.
    Bug,
    /// The exception to that: a value is missing, perhaps because our input was not understood.
    DependsOnInput,
    /// Text was used as a number.
    MissingInt,
    /// An error that translating Python 2 can cause, since `/` has changed its meaning.
    TranslationError,
    /// A file, the network or a signal was forbidden.
    Refusal,
    Shortage,
    /// A library or file is missing that the student may well have had.
    MissingPart,
    /// The compiler does not know a name, which a header that we lack may define.
    UnknownName,
    /// The linker found a function in none of the files, or in two.
    LinkError,
    /// The compiler says that a later version of it takes this code.
    NewerTool,
    // Correct code can give these errors, if Python is older than 3.8, 3.9 and so on.
    BeforePython8,
    BeforePython9,
    BeforePython10,
    BeforePython12,
    BeforePython14,
    /// The shell does not know a command of Windows, such as `pause`.
    ShellComplaint,
    // These are the lines of an error message that show the code.
    QuotedCode,
    Carets,
    // These are found in source code.
    OutsidePath,
    AllowedPath,
    Network,
    Huge,
    Resource,
    Colour,
    /// A loop, or a function that may call itself.
    Loop,
    Mark,
    Cube,
    Window,
    Threads,
    Main,
    FlushesInput,
    SharedRows,
    Python2,
    NewerJava,
    /// The name of a file or folder that belongs to a project, and is no student's submission.
    ProjectFile,
}

impl Keyword {
    pub(super) fn is_in(self, text: &str) -> bool {
        static WORDS: LazyLock<HashMap<Keyword, Regex>> = LazyLock::new(|| {
            compile(include_str!("../../assets/grading/words.toml"), |phrase| {
                let end = if phrase.ends_with('*') { "" } else { " " };
                format!(" {}{end}", split(phrase).join(" "))
            })
        });
        WORDS[&self].is_match(&format!(" {} ", split(text).join(" ")))
    }
}

impl LexiconPattern {
    pub(super) fn is_in(self, text: &str) -> bool {
        static PATTERNS: LazyLock<HashMap<LexiconPattern, Regex>> = LazyLock::new(|| {
            compile(include_str!("../../assets/grading/patterns.toml"), |pattern| {
                format!("(?im-u:{pattern})")
            })
        });
        PATTERNS[&self].is_match(text)
    }
}

/// One regular expression for each key, which matches its entries in every language.
fn compile<Key>(file: &str, to_regex: fn(&str) -> String) -> HashMap<Key, Regex>
where
    Key: DeserializeOwned + Eq + Hash,
{
    let languages: BTreeMap<String, HashMap<Key, Vec<String>>> =
        toml::from_str(file).expect("the lexicon is valid");
    let mut alternatives: HashMap<Key, Vec<String>> = HashMap::new();
    for (key, entries) in languages.into_values().flatten() {
        alternatives.entry(key).or_default().extend(entries.iter().map(|entry| to_regex(entry)));
    }
    let join = |parts: Vec<String>| Regex::new(&parts.join("|")).expect("the lexicon is valid");
    alternatives.into_iter().map(|(key, parts)| (key, join(parts))).collect()
}

/// The words and numbers of a text, in lower case. Each Chinese character counts as a word.
pub(super) fn split(text: &str) -> Vec<String> {
    let words = regex!(r"\p{Han}|[\p{L}--\p{Han}]+|[0-9]+").find_iter(text);
    words.map(|word| word.as_str().to_lowercase()).collect()
}

/// The names that we give when asked. A program that marks squares with initials gets X and O.
pub(super) const NAMES: [&str; 2] = ["Xena", "Otto"];

pub(super) fn is_number(word: &str) -> bool {
    matches!(word, "one" | "two") || word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word may stand for one of the players, and so change from turn to turn.
pub(super) fn may_name_a_player(word: &str) -> bool {
    // The second pair is Cyrillic.
    matches!(word, "x" | "o" | "\u{445}" | "\u{43e}")
        || is_number(word)
        || NAMES.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// What stays the same in a line, whoever moves and wherever: "Player X (1-9):" gives "player".
/// A line with no such words gives its punctuation, since a banner may be drawn in it.
pub(super) fn outline(line: &str) -> String {
    let wording = wording(line);
    if !wording.is_empty() {
        return wording;
    }
    let mut signs: Vec<char> = line.chars().filter(|sign| !sign.is_alphanumeric()).collect();
    signs.retain(|sign| !sign.is_whitespace());
    signs.sort_unstable();
    signs.dedup();
    signs.into_iter().collect()
}

fn wording(line: &str) -> String {
    let mut words = split(line);
    words.retain(|word| !may_name_a_player(word));
    words.join(" ")
}

/// The line that asks for input: the last with any wording, if it is near the end.
pub(super) fn prompt(lines: &[String]) -> &str {
    const NEAR: usize = 3;
    let mut last_lines = lines.iter().rev().filter(|line| !line.trim().is_empty()).take(NEAR);
    last_lines.find(|line| !wording(line).is_empty()).map_or("", |line| line.trim())
}

/// "Press Enter to go on", but not "Type a number and press Enter".
pub(super) fn is_pause(line: &str) -> bool {
    Keyword::Press.is_in(line)
        && Keyword::AnyKey.is_in(line)
        && !Keyword::Typing.is_in(line)
        && !regex!("[0-9].{1,4}[0-9]").is_match(line)
}

/// "(y/n)" or "sim ou não".
pub(super) fn offers_yes_or_no(line: &str) -> bool {
    const NEAR: usize = 4;
    let words = split(&line.replace('\'', ""));
    let is_offer = |(index, word): (usize, &String)| {
        Keyword::Yes.is_in(word)
            && words[index..].iter().take(NEAR).any(|word| Keyword::No.is_in(word))
    };
    Keyword::No.is_in(line) && words.iter().enumerate().any(is_offer)
}

pub(super) fn offers_another_game(line: &str) -> bool {
    Keyword::PlayAgain.is_in(line) || offers_yes_or_no(line)
}

/// "Game over" and "Thanks for playing" say nothing of the result.
pub(super) fn is_farewell(line: &str) -> bool {
    Keyword::Farewell.is_in(line) || offers_another_game(line) || is_pause(line)
}

/// "It's a draw" or "No one wins", but not a line of a score board.
pub(super) fn calls_a_tie(line: &str) -> bool {
    let has_only_tie =
        Keyword::Tie.is_in(line) && !Keyword::Win.is_in(line) && !Keyword::Negation.is_in(line);
    (has_only_tie || denies_a_win(line)) && !is_score(line)
}

/// "No one wins", which some programs also say while a game goes on.
pub(super) fn denies_a_win(line: &str) -> bool {
    Keyword::NoWinner.is_in(line)
}

pub(super) fn calls_a_win(line: &str) -> bool {
    Keyword::Win.is_in(line)
        && !Keyword::Negation.is_in(line)
        && !Keyword::Tie.is_in(line)
        && !denies_a_win(line)
        && !is_score(line)
}

/// "Wins: 3" or "X 2, O 1". The number in "Player 1" is a name.
fn is_score(line: &str) -> bool {
    let words = split(line);
    let is_count = |index: usize| {
        words[index].starts_with(|sign: char| sign.is_ascii_digit())
            && (index == 0 || !Keyword::Player.is_in(&words[index - 1]))
    };
    let counts: Vec<usize> = (0..words.len()).filter(|&index| is_count(index)).collect();
    counts.len() > 1 || counts.first().is_some_and(|index| index + 1 == words.len())
}

/// Whether a line such as "Type 0 to quit" gives a meaning to what we would type as a bad move.
pub(super) fn names_as_command(line: &str, typed: &str) -> bool {
    let is_part = |sign: char| sign.is_alphanumeric() || sign == '-';
    let names_it = match typed {
        "" => Keyword::EmptyLine.is_in(line),
        _ => line.split(|sign| !is_part(sign)).any(|word| word.eq_ignore_ascii_case(typed)),
    };
    names_it && Keyword::Command.is_in(line)
}

/// Text that is safe to show: no control character, and none that turns the line round.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe = |letter: char| {
        let turns_text = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        turns_text || letter.is_control()
    };
    text.replace(is_unsafe, "\u{fffd}")
}

/// The same for a text of several lines, which stay lines.
pub(super) fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// The name of a file or a folder, safe to show.
pub(super) fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// The file's name, without its extension.
pub(super) fn stem_of(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

/// The nearest name that every system allows a file to have.
pub(super) fn portable_name(name: &str) -> String {
    let name = printable(name).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let name = name.trim_end_matches(['.', ' ']);
    let is_device = regex::regex!(r"(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)").is_match(name);
    if name.is_empty() || (cfg!(windows) && is_device) {
        format!("_{name}")
    } else {
        name.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_match_in_any_case_and_script() {
        for text in ["X WINS!", "¡Ganó O!", "Победил игрок 1", "玩家X获胜!", "Congratulations"]
        {
            assert!(Keyword::Win.is_in(text), "{text}");
        }
        assert!(!Keyword::Win.is_in("Close the window, I wonder"));
        assert!(Keyword::Tie.is_in("Cat's game") && !Keyword::Tie.is_in("Cat takes the game"));
    }

    #[test]
    fn results_are_told_apart_from_score_boards() {
        for tie in ["It's a draw!", "no one wins", "Tie game", "Nobody won", "Ninguém venceu"] {
            assert!(calls_a_tie(tie) && !calls_a_win(tie), "{tie}");
        }
        for win in ["X wins", "You loose", "Congratulations, Xena", "The winner is player 2"] {
            assert!(calls_a_win(win) && !calls_a_tie(win), "{win}");
        }
        for score in ["Tie: 0", "Win  Loss  Draw", "X wins: 1, ties: 0", "Player 1 wins: 2"] {
            assert!(!calls_a_win(score) && !calls_a_tie(score), "{score}");
        }
    }

    #[test]
    fn a_prompt_has_one_outline_for_both_players() {
        assert_eq!(outline("Xena (X), pick from [1, 2]:"), outline("Otto (O), pick from [7]:"));
        assert_ne!(outline("Row:"), outline("Column:"));
    }

    #[test]
    fn a_number_that_quits_is_no_bad_move() {
        assert!(names_as_command("Choose 1-9 (0 quits):", "0"));
        assert!(!names_as_command("Choose 1-9 (q quits):", "0"));
    }

    #[test]
    fn a_request_for_a_move_is_no_pause() {
        assert!(is_pause("Press ENTER to continue..."));
        assert!(is_pause("Pass the keyboard and press Enter"));
        assert!(is_pause("Presione una tecla para continuar . . ."));
        assert!(!is_pause("Type 1-9 and press Enter"));
    }
}
