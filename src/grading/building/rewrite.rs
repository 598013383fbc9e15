//! Turning what a student handed in into code that runs here as it did for them.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use super::source_file::Language;
use crate::grading::lexicon::Pattern;

#[derive(Deserialize)]
struct Rewrites {
    rewrite: Vec<Rewrite>,
}

#[derive(Deserialize)]
struct Rewrite {
    languages: Vec<Language>,
    unless: Option<Pattern>,
    find: String,
    replace: String,
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    #[serde(rename = "cell_type")]
    kind: String,
    source: CellText,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

/// The text after every change in `rewrites.toml` that applies to it.
pub(super) fn rewritten(text: &str, language: Language) -> String {
    static REWRITES: LazyLock<Vec<(Regex, Rewrite)>> = LazyLock::new(|| {
        let file = include_str!("../../../assets/grading/rewrites.toml");
        let rewrites: Rewrites = toml::from_str(file).expect("the file is valid");
        let regex = |find| Regex::new(&format!("(?m){find}")).expect("the pattern is valid");
        rewrites.rewrite.into_iter().map(|each| (regex(each.find.clone()), each)).collect()
    });
    let mut text = text.to_owned();
    for (regex, rewrite) in REWRITES.iter() {
        if rewrite.languages.contains(&language) && !rewrite.unless.is_some_and(|p| p.is_in(&text))
        {
            text = regex.replace_all(&text, &rewrite.replace).into_owned();
        }
    }
    text
}

/// The code cells of a Jupyter notebook, from top to bottom.
pub(super) fn code_of_notebook(json: &str) -> serde_json::Result<String> {
    let notebook: Notebook = serde_json::from_str(json)?;
    let cells = notebook.cells.into_iter().filter(|cell| cell.kind == "code");
    let text = |cell: Cell| match cell.source {
        CellText::Whole(text) => text + "\n",
        CellText::Lines(lines) => lines.concat() + "\n",
    };
    Ok(cells.map(text).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_is_skipped_unless_it_may_be_a_time_limit() {
        for (language, code, expected) in [
            (Language::Python, "time.sleep(1 - f(x))", "time.sleep(0 * (1 - f(x)))"),
            (Language::Java, "try { Thread.sleep(900); }", "try { Thread.sleep(0 * (900)); }"),
            (Language::Cpp, "  this_thread::sleep_for(2s);", "  this_thread::sleep_for(0 * (2s));"),
        ] {
            assert_eq!(rewritten(code, language), expected);
        }
        for (language, code) in [
            (Language::Python, "import threading\ntime.sleep(9)"),
            (Language::Python, "def sleep(time):"),
            (Language::C, "void sleep(int time);"),
            (Language::Cpp, "void Ui::sleep(int time) {}"),
        ] {
            assert_eq!(rewritten(code, language), code);
        }
    }
}
