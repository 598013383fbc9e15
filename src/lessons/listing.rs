//! A listing, the steps that it takes, and the bugs that can be switched on in it.
//!
//! Each file in `assets/listings/` is a correct program as it stands, with tags in its comments:
//!
//! | tag | meaning |
//! |---|---|
//! | `@begin`, `@end` | Only the lines between these are shown |
//! | `@step NAME` | This line is lit at the step of that name |
//! | `@unless VARIANT` | That variant, such as a bug, lacks this line |
//! | `@if VARIANT: CODE` | That variant has this line of code |
//!
//! Students have not met type hints, so Python's are left out when a file is read.

use regex::regex;

use crate::engine::grid::ScoreBound;
use crate::notation::CodeLanguage;
use crate::rules::{Player, Square};
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ListingName {
    Display,
    Turns,
    Check,
    CubeCheck,
    Clicks,
    Minimax,
}

/// The most characters in a line that is shown. A test keeps every listing within it.
pub(crate) const MAX_LINE_CHARS: usize = 55;

/// A listing in one variant, without its tags.
pub(crate) struct Listing {
    pub(super) lines: Vec<ListingLine>,
}

pub(crate) struct ListingLine {
    pub(crate) code: String,
    pub(crate) step: Option<&'static str>,
    /// Only this variant has it.
    pub(crate) is_added: bool,
    is_shown: bool,
}

/// The text of a listing, in the order of [`CodeLanguage::ALL`].
macro_rules! files {
    ($name:literal, $class:literal) => {
        [
            include_str!(concat!("../../assets/listings/", $name, ".py")),
            include_str!(concat!("../../assets/listings/", $class, ".java")),
            include_str!(concat!("../../assets/listings/", $name, ".cpp")),
            include_str!(concat!("../../assets/listings/", $name, ".rs")),
        ]
    };
}

impl Listing {
    pub(crate) fn of(topic: ListingName, language: CodeLanguage, variant: Option<&str>) -> Listing {
        let files = match topic {
            ListingName::Display => files!("display", "Display"),
            ListingName::Turns => files!("turns", "Turns"),
            ListingName::Check => files!("check", "Check"),
            ListingName::CubeCheck => files!("cube", "Cube"),
            ListingName::Clicks => files!("clicks", "Clicks"),
            ListingName::Minimax => files!("minimax", "Minimax"),
        };
        Listing::read(files[language as usize], language, variant)
    }

    pub(super) fn read(
        text: &'static str,
        language: CodeLanguage,
        variant: Option<&str>,
    ) -> Listing {
        let is_python = language == CodeLanguage::Python;
        let tag_start = if is_python { "# @" } else { "// @" };
        let mut lines = Vec::new();
        let mut is_shown = false;
        for line in text.lines() {
            let (before, tags) = line.split_once(tag_start).unwrap_or((line, ""));
            let addition = tags.strip_prefix("if ").and_then(|rest| rest.split_once(": "));
            let (code, tags) = match (tags, addition) {
                ("begin" | "end", _) => {
                    is_shown = tags == "begin";
                    continue;
                }
                (_, Some((name, _))) if Some(name) != variant => continue,
                (_, Some((_, added))) => {
                    let (code, tags) = added.split_once(tag_start).unwrap_or((added, ""));
                    ([before, code].concat(), tags)
                }
                (_, None) => (before.to_owned(), tags),
            };
            let named = |tag| tags.split(" @").filter_map(move |each| each.strip_prefix(tag));
            if !named("unless ").any(|name| Some(name) == variant) {
                let code = code.trim_end();
                let code = if is_python && is_shown && is_signature(code) {
                    without_hints(code)
                } else {
                    code.to_owned()
                };
                let step = named("step ").next();
                lines.push(ListingLine { code, step, is_added: addition.is_some(), is_shown });
            }
        }
        Listing { lines }
    }

    /// The lines for the screen. The rest of the file may be the class's homework.
    pub(crate) fn shown_text(&self) -> String {
        self.shown().flat_map(|(code, _)| [code, "\n"]).collect()
    }

    /// The lines for the screen, each with its code moved left as far as the first line's can be.
    pub(crate) fn shown(&self) -> impl Iterator<Item = (&str, &ListingLine)> {
        let lines = self.lines.iter().filter(|line| line.is_shown);
        let first = lines.clone().next().map_or("", |line| &line.code);
        let margin = first.len() - first.trim_start().len();
        lines.map(move |line| (line.code.get(margin..).unwrap_or(""), line))
    }
}

/// Whether a line of Python is the first or the last of a function's head.
fn is_signature(line: &str) -> bool {
    line.starts_with("def ") || line.contains(") -> ")
}

/// `def f(a: int) -> str:` becomes `def f(a):`.
fn without_hints(line: &str) -> String {
    regex!(r": \w+([,)])| -> [^:]+").replace_all(line, "$1").into_owned()
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ListingStep {
    /// The name after `@step` on that line.
    pub(crate) label: &'static str,
    /// The variables that matter there.
    pub(crate) values: Vec<(&'static str, VariableValue)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum VariableValue {
    Number(i32),
    /// A number that the listing has a name for.
    Constant(&'static str, i32),
    Score(i8),
    Mark(Player),
    /// A value of the enum `Player`.
    Player(Player),
    /// A value of the enum `Square`.
    Square(Square),
    Text(String),
}

impl ListingStep {
    pub(super) fn new(
        label: &'static str,
        values: &[(&'static str, VariableValue)],
    ) -> ListingStep {
        ListingStep { label, values: values.to_vec() }
    }
}

impl VariableValue {
    pub(crate) fn written_in(&self, language: CodeLanguage) -> String {
        let is_dotted = matches!(language, CodeLanguage::Python | CodeLanguage::Java);
        let separator = if is_dotted { "." } else { "::" };
        match self {
            VariableValue::Player(player) => format!("Player{separator}{player}"),
            VariableValue::Square(square) => format!("Square{separator}{square:?}"),
            VariableValue::Number(number) => number.to_string(),
            VariableValue::Constant(name, _) => (*name).to_owned(),
            VariableValue::Score(score) => ScoreBound::Exactly(*score).to_string(),
            VariableValue::Mark(player) => language.value(Some(*player)),
            VariableValue::Text(text) => format!("\"{text}\""),
        }
    }
}

/// A bug that can be switched on in a listing.
pub(crate) trait LessonBug: Copy + PartialEq + 'static {
    const ALL: &[Self];

    /// Whether a program in this language can have it.
    fn occurs_in(self, _: CodeLanguage) -> bool {
        true
    }

    /// What the tags in the listing call it.
    fn tag(self) -> &'static str;

    /// What its switch says.
    fn title(self) -> Message;

    /// Why it goes wrong, in one line.
    fn reason(self) -> Message;
}
