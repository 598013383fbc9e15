//! Puts Arabic and Hebrew words in their order.
//!
//! egui draws each such word rightly, but sets the words from left to right.

use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_bidi_mirroring::get_mirrored;
use unicode_segmentation::UnicodeSegmentation;

pub(super) fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && ParagraphBidiInfo::new(text, Some(Level::ltr())).has_rtl()
}

/// One row of text, with its words in the order in which they stand from left to right.
pub(super) fn in_screen_order(row: &str) -> String {
    if !has_right_to_left(row) {
        return row.to_owned();
    }
    let (levels, runs) = ParagraphBidiInfo::new(row, Some(Level::ltr())).visual_runs(0..row.len());
    let mut ordered = String::new();
    for run in runs {
        if levels[run.start].is_ltr() {
            ordered += &row[run];
        } else {
            for word in row[run].split_word_bounds().rev() {
                ordered.extend(word.chars().map(|c| get_mirrored(c).unwrap_or(c)));
            }
        }
    }
    ordered
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_that_run_from_right_to_left_change_places() {
        let (team, light) = ("فريق", "النور");
        let cases = [
            (format!("{team} {light} wins"), format!("{light} {team} wins")),
            (format!("{team} 12"), format!("12 {team}")),
            (format!("{team} ({light})"), format!("({light}) {team}")),
            ("Zoë (6B) wins".to_owned(), "Zoë (6B) wins".to_owned()),
        ];
        for (typed, shown) in cases {
            assert_eq!(in_screen_order(&typed), shown);
        }
    }
}
