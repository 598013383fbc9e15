//! Reading a file of `listings/`. It is a correct program as it stands, with tags in its comments:
//!
//! | tag | meaning |
//! |---|---|
//! | `@begin`, `@end` | Only the lines between these are shown |
//! | `@step NAME` | This line is lit at the step of that name |
//! | `@unless VARIANT` | That variant, such as a bug, lacks this line |
//! | `@if VARIANT: CODE` | That variant has this line of code |

use crate::notation::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Turns,
    Check,
    CubeCheck,
    Clicks,
    Minimax,
}

/// The most characters in a line that is shown. A test keeps every listing within it.
pub(crate) const WIDEST_LINE: usize = 55;

/// A listing in one variant, without its tags.
pub(crate) struct Source {
    pub(super) lines: Vec<SourceLine>,
}

pub(crate) struct SourceLine {
    pub(crate) code: String,
    pub(crate) step: Option<&'static str>,
    /// Only this variant has it.
    pub(crate) is_added: bool,
    is_shown: bool,
}

/// The text of a listing, in the order of [`Language::ALL`].
macro_rules! files {
    ($name:literal, $class:literal) => {
        [
            include_str!(concat!("../../listings/", $name, ".py")),
            include_str!(concat!("../../listings/", $class, ".java")),
            include_str!(concat!("../../listings/", $name, ".cpp")),
            include_str!(concat!("../../listings/", $name, ".rs")),
        ]
    };
}

impl Source {
    pub(crate) fn of(topic: Topic, language: Language, variant: Option<&str>) -> Source {
        let files = match topic {
            Topic::Turns => files!("turns", "Turns"),
            Topic::Check => files!("check", "Check"),
            Topic::CubeCheck => files!("cube", "Cube"),
            Topic::Clicks => files!("clicks", "Clicks"),
            Topic::Minimax => files!("minimax", "Minimax"),
        };
        Source::read(files[language as usize], language, variant)
    }

    pub(super) fn read(text: &'static str, language: Language, variant: Option<&str>) -> Source {
        let tag_start = if language == Language::Python { "# @" } else { "// @" };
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
                let (code, step) = (code.trim_end().to_owned(), named("step ").next());
                lines.push(SourceLine { code, step, is_added: addition.is_some(), is_shown });
            }
        }
        Source { lines }
    }

    /// The whole file.
    pub(crate) fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [line.code.as_str(), "\n"]).collect()
    }

    /// The lines for the screen, each with its code moved left as far as the first line's can be.
    pub(crate) fn shown(&self) -> impl Iterator<Item = (&str, &SourceLine)> {
        let lines = self.lines.iter().filter(|line| line.is_shown);
        let first = lines.clone().next().map_or("", |line| &line.code);
        let margin = first.len() - first.trim_start().len();
        lines.map(move |line| (line.code.get(margin..).unwrap_or(""), line))
    }
}
