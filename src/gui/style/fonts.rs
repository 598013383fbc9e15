//! The typeface: Inter, in two weights. Other alphabets come from the system's fonts.

use std::sync::Arc;

use damascene_fonts_inter::INTER_VARIABLE;
use egui::epaint::text::VariationCoords;
use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Ui};

const MEDIUM_WEIGHT: f32 = 500.0;
const BOLD_WEIGHT: f32 = 700.0;

pub(super) fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub(super) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (family, weight) in [(FontFamily::Proportional, MEDIUM_WEIGHT), (bold(), BOLD_WEIGHT)] {
        let name = format!("Inter {weight}");
        let coords = VariationCoords::new([(b"wght", weight)]);
        let tweak = FontTweak { coords, ..FontTweak::default() };
        let face = FontData::from_static(INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.clone(), Arc::new(face));
        fonts.families.insert(family, [vec![name], fallbacks.clone()].concat());
    }
    fonts
}

/// How wide the words are on one line.
pub(super) fn width_of(ui: &Ui, words: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(words.to_owned(), font, Color32::PLACEHOLDER).size().x
}
