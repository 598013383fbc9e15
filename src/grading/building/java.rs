//! Java ties the names of files to those of classes, and course sites rename files.

use regex::regex;

/// What a file of Java declares at its top level.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Outline {
    package: Option<String>,
    /// The file must be named after this class.
    pub(super) public_class: Option<String>,
    class_with_main: Option<String>,
}

impl Outline {
    /// `code` has no comments.
    pub(super) fn of(code: &str) -> Outline {
        let tokens = regex!(
            r#"(?x) "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | [{}]
                | \bpackage\s+(?<package>[\w.]+)
                | (?<public>\bpublic\s+(?:\w+\s+)*?)? \b(?:class|enum|interface|record)\s+(?<class>\w+)
                | (?<main>\bvoid\s+main\s*\()"#
        );
        let mut outline = Outline::default();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_the_outer_one_that_holds_main() {
        let outline = Outline::of(
            r#"package lab.one; public final class Board { String s = "{ class Not"; }
            class Game { enum Mark { X } public static void main(String[] a) {} }"#,
        );
        assert_eq!(outline.public_class.as_deref(), Some("Board"));
        assert_eq!(outline.main_class("smith_123"), "lab.one.Game");
    }
}
