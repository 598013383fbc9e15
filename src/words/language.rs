//! The languages that the program speaks. Each is a folder of Fluent files in `assets/words/`.

use std::fmt;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use super::message::{Argument, Message, msg};

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/words");
static CATALOGUES: LazyLock<Vec<Catalogue>> =
    LazyLock::new(|| FOLDERS.dirs().map(Catalogue::new).collect());

struct Catalogue {
    /// The name of its folder, such as `es`.
    code: &'static str,
    folder: &'static Dir<'static>,
    /// The files are parsed when the first message is needed.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Language(&'static Catalogue);

impl Language {
    pub(crate) fn all() -> impl Iterator<Item = Language> {
        CATALOGUES.iter().map(Language)
    }

    pub(crate) fn english() -> Language {
        Language::all().find(|language| language.code() == "en").expect("English is compiled in")
    }

    /// The first of the user's locales that has a catalogue, or else English.
    pub(crate) fn preferred(locales: impl IntoIterator<Item = String>) -> Language {
        locales.into_iter().find_map(|locale| locale.parse().ok()).unwrap_or_default()
    }

    pub(crate) fn code(self) -> &'static str {
        self.0.code
    }

    /// Its name in itself, such as "Español".
    pub(crate) fn name(self) -> String {
        self.say(&msg!("language-name"))
    }

    pub(crate) fn say(self, message: &Message) -> String {
        match message {
            Message::Verbatim(text) => text.clone(),
            Message::Joined(parts, separator) => {
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(separator)
            }
            Message::Entry { key, arguments } => {
                let mut values = FluentArgs::new();
                for (name, argument) in arguments {
                    match argument {
                        Argument::Number(number) => values.set(name.as_ref(), *number),
                        Argument::Message(inner) => values.set(name.as_ref(), self.say(inner)),
                    }
                }
                // English fills the gaps of a translation that is still being written.
                let text = format(self.0.bundle(), key, &values);
                text.or_else(|| format(Language::english().0.bundle(), key, &values))
                    .unwrap_or_else(|| key.to_string())
            }
        }
    }
}

/// `None` if the entry is missing, or names a variable that has no value.
fn format(bundle: &FluentBundle<FluentResource>, key: &str, values: &FluentArgs) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(values), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

impl Catalogue {
    fn new(folder: &'static Dir) -> Catalogue {
        let code = folder.path().to_str().unwrap_or_default();
        Catalogue { code, folder, bundle: OnceLock::new() }
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| self.parse())
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.code.parse().ok()));
        // Fluent would put invisible characters round each value, which would end up in files.
        bundle.set_use_isolating(false);
        for text in self.folder.files().filter_map(|file| file.contents_utf8()) {
            // A test reports any mistake in a file. Here, the entries that are right are kept.
            let resource = FluentResource::try_new(text.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        let separator = format(&bundle, "thousands-separator", &FluentArgs::new());
        let separator = separator.unwrap_or_default();
        // Adding a function fails only if a catalogue has an entry of the same name.
        let _ = bundle.add_function("NUMBER", move |values, _| match values {
            [FluentValue::Number(number)] => grouped(number.value as u64, &separator).into(),
            _ => FluentValue::Error,
        });
        let _ = bundle.add_function("CAPITAL", |values, _| match values {
            [FluentValue::String(words)] => capitalised(words).into(),
            _ => FluentValue::Error,
        });
        bundle
    }
}

/// The digits in groups of three.
fn grouped(number: u64, separator: &str) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{}{separator}{:03}", grouped(number / 1000, separator), number % 1000),
    }
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// In English, which is what the terminal and all JSON speak.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::english().say(self))
    }
}

impl Default for Language {
    fn default() -> Language {
        Language::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.code() == other.code()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// Reads `es`, and also a locale such as `es-MX`, which gets `es` unless it has a folder of its own.
impl FromStr for Language {
    type Err = String;

    fn from_str(locale: &str) -> Result<Language, String> {
        let without_encoding = locale.split('.').next().unwrap_or_default();
        let wanted = without_encoding.parse::<LanguageIdentifier>().unwrap_or_default();
        let with_code = |code: String| Language::all().find(|language| language.code() == code);
        let found =
            with_code(wanted.to_string()).or_else(|| with_code(wanted.language.to_string()));
        found.ok_or_else(|| {
            let codes: Vec<&str> = Language::all().map(Language::code).collect();
            format!("the languages are {}", codes.join(", "))
        })
    }
}

#[cfg(test)]
mod for_tests {
    use super::*;
    use crate::words::tests::lengthened;

    impl Language {
        /// English, with an accent on every letter and 40% more letters. Text that stays plain came
        /// from no catalogue.
        pub(crate) fn pseudo() -> Language {
            static PSEUDO: LazyLock<Catalogue> = LazyLock::new(|| {
                let english = Language::english().0;
                let mut bundle = english.parse();
                bundle.set_transform(Some(|text| lengthened(text).into()));
                Catalogue { code: "pseudo", folder: english.folder, bundle: bundle.into() }
            });
            Language(&PSEUDO)
        }

        /// The name and the text of each of its files.
        pub(crate) fn files(self) -> impl Iterator<Item = (String, &'static str)> {
            let files = self.0.folder.files();
            files.map(|file| (file.path().display().to_string(), file.contents_utf8().unwrap()))
        }
    }
}
