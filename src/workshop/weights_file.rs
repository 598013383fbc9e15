//! Finds the numbers in the text of a weights file, and writes others in their places.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Error, ValueDeserializer};

pub(super) struct Number {
    /// Its keys, joined by dots: `attacker.proof.base`.
    pub(super) name: String,
    pub(super) value: f32,
    place: Range<usize>,
}

pub(super) struct WeightsFile<'a> {
    text: &'a str,
    /// In the order of the text.
    pub(super) numbers: Vec<Number>,
}

impl WeightsFile<'_> {
    pub(super) fn read(text: &str) -> Result<WeightsFile<'_>, Error> {
        let mut numbers = Vec::new();
        for (key, value) in DeTable::parse(text)?.into_inner() {
            find_numbers(key.get_ref(), value, &mut numbers)?;
        }
        numbers.sort_by_key(|number| number.place.start);
        Ok(WeightsFile { text, numbers })
    }

    /// The text with each number replaced, and its comments and layout kept.
    pub(super) fn with_values(&self, values: &[f32]) -> String {
        let mut text = self.text.to_owned();
        // From the end, so that the places before it stay right.
        for (number, value) in self.numbers.iter().zip(values).rev() {
            text.replace_range(number.place.clone(), &format!("{value:.4}"));
        }
        text
    }
}

fn find_numbers(name: &str, value: Spanned<DeValue>, found: &mut Vec<Number>) -> Result<(), Error> {
    let place = value.span();
    match value.into_inner() {
        DeValue::Table(table) => {
            for (key, inner) in table {
                find_numbers(&format!("{name}.{}", key.get_ref()), inner, found)?;
            }
        }
        other => {
            let number = ValueDeserializer::from(Spanned::new(place.clone(), other));
            found.push(Number { name: name.to_owned(), value: f32::deserialize(number)?, place });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_found_however_it_is_typed_and_nothing_else_is_changed() {
        for key in ["base = ", "base=", "base\t=\t", "\"base\" = "] {
            for ten in ["10", "+10.0", "1_0", "1e1", "0xA"] {
                let with = |first, second| {
                    format!(
                        "# day = 2026-12-29\r\n[b]\n{key}{first} # 4.5\n[a]\nc.d={{e={second}}}"
                    )
                };
                let text = with(ten, "-1");
                let file = WeightsFile::read(&text).unwrap();
                let found = file.numbers.iter().map(|number| (&*number.name, number.value));
                assert_eq!(found.collect::<Vec<_>>(), [("b.base", 10.0), ("a.c.d.e", -1.0)]);
                assert_eq!(file.with_values(&[0.5, 2.0]), with("0.5000", "2.0000"));
            }
        }
    }
}
