//! Everything that the grader can recognise in a text. The entries are data, sorted by language,
//! in `assets/grading/words.toml` and `patterns.toml`.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::sync::LazyLock;

use regex::{Regex, regex};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// What a word or phrase of a human language means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Word {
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
pub(super) enum Pattern {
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

impl Word {
    pub(super) fn is_in(self, text: &str) -> bool {
        static WORDS: LazyLock<HashMap<Word, Regex>> = LazyLock::new(|| {
            compile(include_str!("../../assets/grading/words.toml"), |phrase| {
                let end = if phrase.ends_with('*') { "" } else { " " };
                format!(" {}{end}", split(phrase).join(" "))
            })
        });
        WORDS[&self].is_match(&format!(" {} ", split(text).join(" ")))
    }
}

impl Pattern {
    pub(super) fn is_in(self, text: &str) -> bool {
        static PATTERNS: LazyLock<HashMap<Pattern, Regex>> = LazyLock::new(|| {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_match_in_any_case_and_script() {
        for text in ["X WINS!", "¡Ganó O!", "Победил игрок 1", "玩家X获胜!", "Congratulations"]
        {
            assert!(Word::Win.is_in(text), "{text}");
        }
        assert!(!Word::Win.is_in("Close the window, I wonder"));
        assert!(Word::Tie.is_in("Cat's game") && !Word::Tie.is_in("Cat takes the game"));
    }
}
