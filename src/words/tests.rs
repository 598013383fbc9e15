//! Checks the catalogues against each other and against every `msg!` in the source.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::*;
use crate::rules::{Cell, LINES, Place, Square};

/// For each key, the names of its variables.
type Variables = BTreeMap<String, BTreeSet<String>>;

/// The text of the pseudo-language.
pub(super) fn lengthened(text: &str) -> String {
    const ACCENTED: &str = "áƀćďéƒğĥíĵķĺḿńóṕɋŕśţúṽŵẋýźÁƁĆĎÉƑĞĤÍĴĶĹḾŃÓṔɊŔŚŢÚṼŴẊÝŹ";
    let accented =
        |plain| ('a'..='z').chain('A'..='Z').zip(ACCENTED.chars()).find(|p| p.0 == plain);
    let mut longer = String::new();
    let mut length = 0;
    for (count, plain) in (1..).zip(text.chars()) {
        let letter = accented(plain).map(|(_, letter)| letter);
        longer.push(letter.unwrap_or(plain));
        length += 1;
        while let Some(letter) = letter.filter(|_| 10 * length < 14 * count) {
            longer.extend(letter.to_lowercase());
            length += 1;
        }
    }
    longer
}

fn note_variables(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    fn note(expression: &InlineExpression<&str>, names: &mut BTreeSet<String>) {
        match expression {
            InlineExpression::VariableReference { id } => drop(names.insert(id.name.to_owned())),
            InlineExpression::FunctionReference { id, arguments } => {
                assert!(["NUMBER", "CAPITAL"].contains(&id.name), "there is no {}()", id.name);
                arguments.positional.iter().for_each(|inner| note(inner, names));
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("{other:?} is not a variable. Does it lack its $?"),
        }
    }
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inner) } => {
                note(inner, names);
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                note(selector, names);
                for variant in variants {
                    note_variables(&variant.value, names);
                }
            }
        }
    }
}

fn in_catalogue(language: Language) -> Variables {
    let mut entries = Variables::new();
    for (file, text) in language.files() {
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            panic!("{file}, line {line}: {}", errors[0])
        });
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (key, mut names) = (message.id.name, BTreeSet::new());
            note_variables(&message.value.unwrap(), &mut names);
            assert!(entries.insert(key.to_owned(), names).is_none(), "{file} repeats {key}");
        }
    }
    entries
}

/// Finds each `msg!("key", name, other = ...)`, even inside another macro.
fn note_uses(tokens: TokenStream, uses: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        note_uses(group.stream(), uses);
        let is_call = matches!(&tokens[..index], [.., name, bang]
            if name.to_string() == "msg" && bang.to_string() == "!");
        let inside: Vec<String> = group.stream().into_iter().map(|it| it.to_string()).collect();
        if is_call && inside[0].starts_with('"') {
            let names = inside.windows(2).filter(|pair| pair[0] == ",").map(|pair| pair[1].clone());
            uses.push((inside[0].trim_matches('"').to_owned(), names.collect()));
        }
    }
}

#[test]
fn the_source_uses_exactly_the_english_entries_and_their_variables() {
    let mut uses = vec![("thousands-separator".to_owned(), BTreeSet::new())];
    for file in walkdir::WalkDir::new("src").into_iter().map(Result::unwrap) {
        if file.path().extension().is_some_and(|it| it == "rs") {
            note_uses(std::fs::read_to_string(file.path()).unwrap().parse().unwrap(), &mut uses);
        }
    }
    let mut unused = in_catalogue(Language::english());
    let english = unused.clone();
    for (key, names) in uses {
        assert_eq!(english.get(&key), Some(&names), "the variables of {key}");
        unused.remove(&key);
    }
    assert!(unused.is_empty(), "nothing uses {:?}", unused.keys());
}

#[test]
fn every_language_has_the_english_entries_and_their_variables() {
    let english = in_catalogue(Language::english());
    for language in Language::all() {
        let translated = in_catalogue(language);
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{key} in {language:?}");
        }
    }
}

#[test]
fn english_names_places_and_lines_as_the_rules_do() {
    for square in Square::all() {
        assert_eq!(place_title(square).to_string(), square.to_string());
    }
    for cell in Cell::all() {
        assert_eq!(place_title(cell).to_string(), cell.to_string());
    }
    for line in LINES {
        assert_eq!(line_name(line.squares).to_string(), line.to_string());
    }
}

#[test]
fn a_line_of_the_cube_is_named_by_its_direction() {
    let name = |first: usize, step: usize| {
        line_name((0..4).filter_map(|place| Cell::from_index(first + place * step))).to_string()
    };
    let names = [(20, 1), (18, 4), (32, 5), (6, 16), (4, 17), (2, 20), (0, 21)]
        .map(|(first, step)| name(first, step));
    assert_eq!(
        names,
        [
            "row 1 of layer 1",
            "column 2 of layer 1",
            "a diagonal of layer 2",
            "the line straight down row 1, column 2",
            "a diagonal down row 1 of every layer",
            "a diagonal down column 2 of every layer",
            "a diagonal from corner to corner"
        ]
    );
}

#[test]
fn a_users_text_stays_text() {
    let name = "{ $winner } NUMBER(1) { list }\n*[other]";
    let message = msg!("outcome-win", winner = name);
    assert_eq!(message.to_string(), format!("{name} wins"));
    assert!(Language::pseudo().say(&message).starts_with(name));
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_has_no_plain_letter() {
    let longer = lengthened("Set up a game of two");
    assert_eq!(longer.chars().count(), 28);
    assert!(!longer.contains(|letter: char| letter.is_ascii_alphabetic()));
}
