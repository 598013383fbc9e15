//! Splitting source code into tokens, well enough to colour it and to leave out its comments.

use std::sync::LazyLock;

use regex::Regex;

/// Our languages differ in little else that matters here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodeSyntax {
    /// Comments start with `#`, and indentation makes the blocks.
    Python,
    /// C, C++, Java and JavaScript.
    Braces,
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Space,
    Comment,
    /// A string or a character, with its quotes.
    Quoted,
    /// A string in three quotes, which Python also uses as a comment.
    TripleQuoted,
    Number,
    Keyword,
    /// A name or a sign.
    Other,
}

const PYTHON_KEYWORDS: &str = "False None True and as assert break class continue def del elif \
    else except finally for from global if import in is lambda nonlocal not or pass raise return \
    try while with yield";
const BRACES_KEYWORDS: &str = "auto bool boolean break case catch char class const continue \
    default define do double else enum extends false final float for function if import include \
    int let long namespace new null package private protected public return static struct switch \
    this throw throws true try typedef unsigned using var void while";
const RUST_KEYWORDS: &str = "as const continue else enum false fn for if impl in let loop match \
    mut return struct true type use while";

/// The tokens in order. Together they are the whole text.
pub(crate) fn tokens(code: &str, syntax: CodeSyntax) -> impl Iterator<Item = (TokenKind, &str)> {
    fn pattern(particular: &str) -> Regex {
        // What is never closed runs to the end, so that no text is searched twice.
        let common = r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\w+|\s+|."#;
        Regex::new(&format!("{particular}|{common}")).expect("the pattern is valid")
    }
    static PYTHON: LazyLock<Regex> = LazyLock::new(|| pattern("#.*|(?s:'''.*?''')"));
    static BRACES: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"//.*|(?s:/\*.*?(?:\*/|\z))|`[^`]*`"));
    let pattern = if syntax == CodeSyntax::Python { &PYTHON } else { &BRACES };
    pattern.find_iter(code).map(move |token| (kind_of(token.as_str(), syntax), token.as_str()))
}

fn kind_of(token: &str, syntax: CodeSyntax) -> TokenKind {
    let (keywords, comments): (&str, &[&str]) = match syntax {
        CodeSyntax::Python => (PYTHON_KEYWORDS, &["#"]),
        CodeSyntax::Braces => (BRACES_KEYWORDS, &["//", "/*"]),
        CodeSyntax::Rust => (RUST_KEYWORDS, &["//", "/*"]),
    };
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| token.starts_with(start));
    if token.starts_with(char::is_whitespace) {
        TokenKind::Space
    } else if starts_with_any(comments) {
        TokenKind::Comment
    } else if starts_with_any(&["\"\"\"", "'''"]) {
        TokenKind::TripleQuoted
    } else if starts_with_any(&["\"", "'", "`"]) {
        TokenKind::Quoted
    } else if token.starts_with(char::is_numeric) {
        TokenKind::Number
    } else if token.len() > 1 && keywords.split(' ').any(|keyword| keyword == token) {
        TokenKind::Keyword
    } else {
        TokenKind::Other
    }
}

/// The code with one space between its tokens and no comments. Two programs give the same text if
/// they differ only in those. Python's indentation has a meaning, so each line keeps its level.
pub(crate) fn without_spacing(code: &str, syntax: CodeSyntax) -> String {
    let is_python = syntax == CodeSyntax::Python;
    let mut result = String::new();
    let mut open_brackets = 0;
    // The indentation of each block that is open, and of a line that has no token yet.
    let mut blocks = Vec::new();
    let mut new_line = is_python.then_some(0);
    for (kind, token) in tokens(code, syntax) {
        match (kind, token.rsplit_once('\n')) {
            (TokenKind::Space, Some((_, indentation))) if is_python && open_brackets <= 0 => {
                new_line = Some(indentation.len());
            }
            (TokenKind::Space | TokenKind::Comment, _) => {}
            (TokenKind::TripleQuoted, _) if new_line.is_some() => {}
            _ => {
                if let Some(indentation) = new_line.take() {
                    blocks.retain(|&block| block < indentation);
                    blocks.push(indentation);
                    result.extend(["\n", &"\t".repeat(blocks.len())]);
                }
                open_brackets += i32::from(matches!(token, "(" | "[" | "{"));
                open_brackets -= i32::from(matches!(token, ")" | "]" | "}"));
                result.extend([token, " "]);
            }
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_sign_in_a_string_starts_no_comment() {
        let found: Vec<_> = tokens("if '#'//9# x", CodeSyntax::Python).collect();
        let kinds: Vec<_> = found.iter().map(|(kind, _)| format!("{kind:?}")).collect();
        assert_eq!(kinds.join(" "), "Keyword Space Quoted Other Other Number Comment");
        assert_eq!(tokens("/* a /* b\n/* c", CodeSyntax::Braces).count(), 1);
    }

    #[test]
    fn only_spacing_and_comments_are_left_out() {
        let python = |code| without_spacing(code, CodeSyntax::Python);
        let original = python("for a in [1,\n  2]:\n    print(' ')\n    f()\n");
        let respaced = "\"\"\"By Bo\"\"\"\n\nfor a in [1,2] :  # two\n\tprint( ' ' )\n\n\tf()";
        assert_eq!(python(respaced), original);
        assert_ne!(python("for a in [1, 2]:\n    print(' ')\nf()\n"), original);
        assert_ne!(python("for a in [1, 2]:\n    print('')\n    f()\n"), original);
        let java = |code| without_spacing(code, CodeSyntax::Braces);
        assert_eq!(java("if (a)\n{ /* x */\n  b(); // y\n}"), java("if(a){b();}"));
    }
}
