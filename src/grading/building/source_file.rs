//! One file of source code: the little that we need to read from it, and the changes that make it
//! run here as it did for its author.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::{Regex, regex};
use serde::Deserialize;

use crate::grading::lexicon::{Keyword, LexiconPattern, name_of, stem_of};
use crate::notation::{CodeSyntax, TokenKind, read_file, tidy, tokens};
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SourceLanguage {
    Python,
    Java,
    C,
    #[strum(to_string = "C++")]
    Cpp,
    JavaScript,
}

pub(crate) struct SourceFile {
    pub(crate) path: PathBuf,
    /// The name that it was handed in with.
    pub(crate) name: String,
    pub(crate) language: SourceLanguage,
    /// Its text as the student wrote it.
    pub(crate) text: String,
    /// The same without comments.
    pub(crate) code: String,
}

impl SourceLanguage {
    pub(crate) fn of(path: &Path) -> Option<SourceLanguage> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            // Notepad adds it to whatever name is typed.
            "txt" => SourceLanguage::of(Path::new(path.file_stem()?)),
            "py" | "pyw" | "ipynb" => Some(SourceLanguage::Python),
            "java" => Some(SourceLanguage::Java),
            "c" => Some(SourceLanguage::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(SourceLanguage::Cpp),
            "js" | "mjs" | "cjs" => Some(SourceLanguage::JavaScript),
            _ => None,
        }
    }

    pub(crate) fn syntax(self) -> CodeSyntax {
        if self == SourceLanguage::Python { CodeSyntax::Python } else { CodeSyntax::Braces }
    }

    /// The text without comments.
    fn code_of(self, text: &str) -> String {
        let is_comment = |kind| {
            kind == TokenKind::Comment
                || (kind == TokenKind::TripleQuoted && self == SourceLanguage::Python)
        };
        let tokens = tokens(text, self.syntax());
        tokens.filter(|&(kind, _)| !is_comment(kind)).map(|(_, token)| token).collect()
    }
}

impl SourceFile {
    pub(crate) fn new(path: PathBuf, language: SourceLanguage, text: &str) -> SourceFile {
        let name = name_of(&path);
        SourceFile { path, name, language, text: text.to_owned(), code: language.code_of(text) }
    }

    /// `None` if its name is not that of source code. Of a notebook, only the code is read.
    pub(crate) fn read(path: &Path) -> io::Result<Option<SourceFile>> {
        // Opening a pipe would wait for ever.
        let Some(language) = SourceLanguage::of(path).filter(|_| path.is_file()) else {
            return Ok(None);
        };
        let text = tidy(&read_file(path).map_err(|cause| io::Error::other(Message::from(cause)))?);
        let source = SourceFile::new(path.to_owned(), language, &text);
        if !source.is_notebook() {
            return Ok(Some(source));
        }
        let is_damaged = |_| io::Error::other(msg!("copy-bad-notebook", name = &source.name));
        let code = code_of_notebook(&text).map_err(is_damaged)?;
        Ok(Some(SourceFile::new(source.path, language, &code)))
    }

    /// Those of the files that are source code and can be read.
    pub(crate) fn read_all(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Vec<SourceFile> {
        paths.into_iter().filter_map(|path| SourceFile::read(path.as_ref()).ok()?).collect()
    }

    pub(crate) fn is_notebook(&self) -> bool {
        regex!(r"(?i)\.ipynb(\.txt)?$").is_match(&self.name)
    }

    pub(crate) fn is_python_2(&self) -> bool {
        self.language == SourceLanguage::Python && LexiconPattern::Python2.is_in(&self.code)
    }

    /// Whether it makes a board of one row that is used three times.
    pub(crate) fn shares_rows(&self) -> bool {
        let is_a_list = |name: &str| self.code.replace(' ', "").contains(&format!("{name}=["));
        let mut lists =
            regex!(r"= *\[ *(\p{L}\w*) *, *(\w+) *, *(\w+) *\]").captures_iter(&self.code);
        LexiconPattern::SharedRows.is_in(&self.code)
            || lists.any(|list| list[1] == list[2] && list[2] == list[3] && is_a_list(&list[1]))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.code.trim().is_empty()
    }

    /// Whether its code has a mark or a word such as "board" in it.
    pub(crate) fn shows_a_game(&self) -> bool {
        LexiconPattern::Mark.is_in(&self.code) || Keyword::Game.is_in(&self.code)
    }

    /// Whether a program can start here. Any script can.
    pub(crate) fn has_main(&self) -> bool {
        matches!(self.language, SourceLanguage::Python | SourceLanguage::JavaScript)
            || LexiconPattern::Main.is_in(&self.code)
    }

    /// Whether it names this file or folder anywhere, with or without the extension.
    pub(crate) fn mentions(&self, path: &Path) -> bool {
        has_word(&stem_of(path), &self.code)
    }

    /// Whether an import, an include or a require names this file or folder. Students may well be
    /// called 1.py and board.py, so it is not enough that the code has that word in it.
    pub(crate) fn imports(&self, path: &Path) -> bool {
        let statement = regex!(
            r"(?mx) (?: ^ | [:;] ) \s* (?: import \s [^;\n]* | from \s+ \S+ \s+ import \b )"
        );
        let with_a_path = regex!(
            r#"(?mx) ^ \s* \# \s* include \s* \S+
            | \b (?: from | import ) \s* ["'] \./ [^"'\n]*
            | \b (?: require | import | import_module | __import__ ) \s* \( [^)\n]*"#
        );
        let statements = strings().split(&self.code).flat_map(|code| statement.find_iter(code));
        // Of `lib.main` or `./lib/main.js`, only the first part lies beside this file.
        let is_first = |before: &str| !regex!(r"\w[./]$").is_match(before);
        statements.chain(with_a_path.find_iter(&self.code)).any(|import| {
            let import = import.as_str();
            places_of(&stem_of(path), import).any(|start| is_first(&import[..start]))
        })
    }

    /// Whether one of its strings has the whole name of this file or folder, as a path would.
    pub(crate) fn quotes(&self, path: &Path) -> bool {
        let name = name_of(path);
        strings().find_iter(&self.code).map(|string| string.as_str()).any(|string| {
            if name.contains('.') {
                has_word(&name, string)
            } else {
                string.split(['/', '\\', '"', '\'', '`']).any(|part| part == name)
            }
        })
    }

    /// Whether it has this word outside its strings.
    pub(crate) fn has_identifier(&self, word: &str) -> bool {
        strings().split(&self.code).any(|code| has_word(word, code))
    }

    /// The classes that a file of Java declares.
    pub(crate) fn java_classes(&self) -> impl Iterator<Item = &str> {
        let declarations =
            regex!(r"\b(?:class|enum|interface|record)\s+(\w+)").captures_iter(&self.code);
        declarations.map(|found| found.extract::<1>().1[0])
    }
}

fn strings() -> &'static Regex {
    regex!(r#""(\\.|[^"\n])*"|'(\\.|[^'\n])*'|`[^`]*`"#)
}

fn has_word(word: &str, text: &str) -> bool {
    places_of(word, text).next().is_some()
}

/// Where it stands in the text as a whole word.
fn places_of(word: &str, text: &str) -> impl Iterator<Item = usize> {
    let is_in_word = |sign: char| sign.is_alphanumeric() || sign == '_';
    text.match_indices(word).map(|(start, _)| start).filter(move |&start| {
        !text[..start].ends_with(is_in_word) && !text[start + word.len()..].starts_with(is_in_word)
    })
}

/// What a file of Java declares at its top level. Java ties the names of files to those of classes,
/// and course sites rename files.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct JavaOutline {
    package: Option<String>,
    /// The file must be named after this class.
    pub(super) public_class: Option<String>,
    class_with_main: Option<String>,
}

impl JavaOutline {
    /// `code` has no comments.
    pub(super) fn of(code: &str) -> JavaOutline {
        let tokens = regex!(
            r#"(?x) "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | [{}]
                | \bpackage\s+(?<package>[\w.]+)
                | (?<public>\bpublic\s+(?:\w+\s+)*?)? \b(?:class|enum|interface|record)\s+(?<class>\w+)
                | (?<main>\bvoid\s+main\s*\()"#
        );
        let mut outline = JavaOutline::default();
        let mut depth = 0;
        let mut class = None;
        for token in tokens.captures_iter(code) {
            let part = |name| token.name(name).map(|part| part.as_str().to_owned());
            depth += i32::from(&token[0] == "{") - i32::from(&token[0] == "}");
            outline.package = outline.package.or(part("package"));
            if depth == 0 && part("class").is_some() {
                class = part("class");
                outline.public_class = outline.public_class.or(part("public").and(part("class")));
            }
            if part("main").is_some() {
                outline.class_with_main = outline.class_with_main.or(class.clone());
            }
        }
        outline
    }

    /// The name that `java` starts it by. A `main` outside any class is in one named as its file.
    pub(super) fn main_class(&self, file_stem: &str) -> String {
        let class = self.class_with_main.as_deref().unwrap_or(file_stem);
        match &self.package {
            Some(package) => format!("{package}.{class}"),
            None => class.to_owned(),
        }
    }
}

#[derive(Deserialize)]
struct SourceRewrites {
    rewrite: Vec<SourceRewrite>,
}

#[derive(Deserialize)]
struct SourceRewrite {
    languages: Vec<SourceLanguage>,
    unless: Option<LexiconPattern>,
    find: String,
    replace: String,
}

#[derive(Deserialize)]
struct JupyterNotebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    #[serde(rename = "cell_type")]
    kind: String,
    source: NotebookCellText,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum NotebookCellText {
    Whole(String),
    Lines(Vec<String>),
}

/// The text after every change in `rewrites.toml` that applies to it.
pub(super) fn rewritten(text: &str, language: SourceLanguage) -> String {
    static REWRITES: LazyLock<Vec<(Regex, SourceRewrite)>> = LazyLock::new(|| {
        let file = include_str!("../../../assets/grading/rewrites.toml");
        let rewrites: SourceRewrites = toml::from_str(file).expect("the file is valid");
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
fn code_of_notebook(json: &str) -> serde_json::Result<String> {
    let notebook: JupyterNotebook = serde_json::from_str(json)?;
    let cells = notebook.cells.into_iter().filter(|cell| cell.kind == "code");
    let text = |cell: NotebookCell| match cell.source {
        NotebookCellText::Whole(text) => text + "\n",
        NotebookCellText::Lines(lines) => lines.concat() + "\n",
    };
    Ok(cells.map(text).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(name: &str, text: &str) -> SourceFile {
        SourceFile::new(name.into(), SourceLanguage::of(Path::new(name)).unwrap(), text)
    }

    #[test]
    fn comments_alone_are_blank() {
        assert!(file("a.PY", "# to do\n'''my\ngame'''\n").is_blank());
        assert!(file("a.c", "/* int main() {\n} */ // later").is_blank());
        assert!(!file("a.py", "print('#')").is_blank());
        assert!(file("a.c", "char *s = \"/*\"; int main() {} /* */").has_main());
    }

    #[test]
    fn only_a_whole_word_mentions_a_file() {
        let main = file("main.py", "import board_tools  # and rules");
        assert!(main.mentions(Path::new("board_tools.py")));
        assert!(!main.mentions(Path::new("board.py")) && !main.mentions(Path::new("rules.py")));
    }

    #[test]
    fn the_main_class_is_the_outer_one_that_holds_main() {
        let outline = JavaOutline::of(
            r#"package lab.one; public final class Board { String s = "{ class Not"; }
            class Game { enum Mark { X } public static void main(String[] a) {} }"#,
        );
        assert_eq!(outline.public_class.as_deref(), Some("Board"));
        assert_eq!(outline.main_class("smith_123"), "lab.one.Game");
    }

    #[test]
    fn a_sleep_is_skipped_unless_it_may_be_a_time_limit() {
        for (language, code, expected) in [
            (SourceLanguage::Python, "time.sleep(1 - f(x))", "time.sleep(0 * (1 - f(x)))"),
            (
                SourceLanguage::Java,
                "try { Thread.sleep(900); }",
                "try { Thread.sleep(0 * (900)); }",
            ),
            (
                SourceLanguage::Cpp,
                "  this_thread::sleep_for(2s);",
                "  this_thread::sleep_for(0 * (2s));",
            ),
        ] {
            assert_eq!(rewritten(code, language), expected);
        }
        for (language, code) in [
            (SourceLanguage::Python, "import threading\ntime.sleep(9)"),
            (SourceLanguage::Python, "def sleep(time):"),
            (SourceLanguage::C, "void sleep(int time);"),
            (SourceLanguage::Cpp, "void Ui::sleep(int time) {}"),
        ] {
            assert_eq!(rewritten(code, language), code);
        }
    }
}
