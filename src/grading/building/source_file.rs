//! One file of source code, and the little that we need to read from it.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::{Regex, regex};
use serde::Deserialize;

use crate::grading::lexicon::Pattern;
use crate::grading::words::name_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    Python,
    Java,
    C,
    Cpp,
    JavaScript,
}

pub(crate) struct SourceFile {
    /// Its place in the scratch folder.
    pub(super) path: PathBuf,
    /// The name that it was handed in with.
    pub(crate) name: String,
    pub(crate) language: Language,
    /// Its text as the student wrote it.
    pub(super) text: String,
    /// The same without comments.
    pub(crate) code: String,
}

impl Language {
    pub(crate) fn of(path: &Path) -> Option<Language> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            // Notepad adds it to whatever name is typed.
            "txt" => Language::of(Path::new(path.file_stem()?)),
            "py" | "pyw" | "ipynb" => Some(Language::Python),
            "java" => Some(Language::Java),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            "js" | "mjs" | "cjs" => Some(Language::JavaScript),
            _ => None,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Language::Python => "Python",
            Language::Java => "Java",
            Language::C => "C",
            Language::Cpp => "C++",
            Language::JavaScript => "JavaScript",
        }
    }

    /// The text without comments. Strings are matched too, since one may hold `#` or `//`.
    fn code_of(self, text: &str) -> String {
        const STRING: &str = r#"("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"#;
        fn pattern(comment: &str) -> Regex {
            Regex::new(&format!("{comment}|{STRING}")).expect("the pattern is valid")
        }
        static PYTHON: LazyLock<Regex> =
            LazyLock::new(|| pattern(r#"#.*|(?s:""".*?"""|'''.*?''')"#));
        static OTHERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"//.*|(?s:/\*.*?\*/)"));
        let comments = if self == Language::Python { &PYTHON } else { &OTHERS };
        comments.replace_all(text, "$1").into_owned()
    }
}

impl SourceFile {
    pub(crate) fn new(path: PathBuf, language: Language, text: &str) -> SourceFile {
        let name = name_of(&path);
        SourceFile { path, name, language, text: text.to_owned(), code: language.code_of(text) }
    }

    pub(crate) fn is_notebook(&self) -> bool {
        regex!(r"(?i)\.ipynb(\.txt)?$").is_match(&self.name)
    }

    pub(crate) fn is_python_2(&self) -> bool {
        self.language == Language::Python && Pattern::Python2.is_in(&self.code)
    }

    /// Whether it makes a board of one row that is used three times.
    pub(crate) fn shares_rows(&self) -> bool {
        let is_a_list = |name: &str| self.code.replace(' ', "").contains(&format!("{name}=["));
        let mut lists =
            regex!(r"= *\[ *(\p{L}\w*) *, *(\w+) *, *(\w+) *\]").captures_iter(&self.code);
        Pattern::SharedRows.is_in(&self.code)
            || lists.any(|list| list[1] == list[2] && list[2] == list[3] && is_a_list(&list[1]))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.code.trim().is_empty()
    }

    /// Whether a program can start here. Any script can.
    pub(crate) fn has_main(&self) -> bool {
        matches!(self.language, Language::Python | Language::JavaScript)
            || Pattern::Main.is_in(&self.code)
    }

    /// Whether it names this file or folder, as an import would.
    pub(crate) fn mentions(&self, path: &Path) -> bool {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_in_word = |sign: char| sign.is_alphanumeric() || sign == '_';
        self.code.match_indices(stem.as_ref()).any(|(start, found)| {
            !self.code[..start].ends_with(is_in_word)
                && !self.code[start + found.len()..].starts_with(is_in_word)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(name: &str, text: &str) -> SourceFile {
        SourceFile::new(name.into(), Language::of(Path::new(name)).unwrap(), text)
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
}
