//! Colours and typefaces.

use std::sync::Arc;

use eframe::egui::epaint::text::VariationCoords;
use eframe::egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontTweak, Theme};

use crate::rules::Player;

pub(super) struct Palette {
    pub(super) page: Color32,
    pub(super) card: Color32,
    /// Behind a row of choices.
    pub(super) well: Color32,
    pub(super) edge: Color32,
    pub(super) ink: Color32,
    pub(super) muted: Color32,
    /// Behind the thing to look at, such as the last move.
    pub(super) glow: Color32,
    /// Behind the cells of lines that are pointed out.
    pub(super) wash: Color32,
    pub(super) good: Color32,
    pub(super) bad: Color32,
    x: Color32,
    o: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Palette = Palette {
    page: rgb(0xfa_f7_f2),
    card: rgb(0xff_ff_ff),
    well: rgb(0xec_e7_dc),
    edge: rgb(0xb9_b2_a3),
    ink: rgb(0x21_25_2e),
    muted: rgb(0x53_59_68),
    glow: rgb(0xff_e4_94),
    wash: rgb(0xd9_e8_e2),
    good: rgb(0x12_69_3a),
    bad: rgb(0xae_1d_3a),
    x: rgb(0x09_5c_ab),
    o: rgb(0xa8_3f_00),
};

const DARK: Palette = Palette {
    page: rgb(0x16_19_20),
    card: rgb(0x23_28_33),
    well: rgb(0x2c_32_3f),
    edge: rgb(0x59_62_75),
    ink: rgb(0xf2_ef_e8),
    muted: rgb(0xb9_c0_cf),
    glow: rgb(0x58_48_12),
    wash: rgb(0x27_47_45),
    good: rgb(0x7f_df_a3),
    bad: rgb(0xff_a6_b4),
    x: rgb(0x7e_c3_ff),
    o: rgb(0xff_ab_6b),
};

impl Palette {
    pub(super) fn of(theme: Theme) -> &'static Palette {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    pub(super) fn mark(&self, player: Player) -> Color32 {
        match player {
            Player::X => self.x,
            Player::O => self.o,
        }
    }
}

pub(super) fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub(super) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, family, weight) in
        [("inter", FontFamily::Proportional, 500.0), ("inter-bold", bold(), 700.0)]
    {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let face = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.to_owned(), Arc::new(face));
        fonts.families.insert(family, [&[name.to_owned()], &fallbacks[..]].concat());
    }
    ctx.set_fonts(fonts);

    for theme in [Theme::Light, Theme::Dark] {
        let palette = Palette::of(theme);
        ctx.style_mut_of(theme, |style| {
            style.visuals.override_text_color = Some(palette.ink);
            style.visuals.weak_text_color = Some(palette.muted);
            style.visuals.selection.bg_fill = palette.glow;
            style.visuals.selection.stroke.color = palette.ink;
            style.visuals.text_cursor.stroke.color = palette.ink;
            // A blinking cursor would repaint for ever.
            style.visuals.text_cursor.blink = false;
        });
    }
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        // The layout follows the window, so zooming would change nothing.
        options.zoom_with_keyboard = false;
        // Small children press slowly and their hands slip.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 12.0;
    });
}

#[cfg(test)]
mod tests {
    use eframe::egui::Rgba;

    use super::*;

    #[test]
    fn every_text_colour_has_enough_contrast_on_every_background() {
        let luminance = |colour: Color32| {
            let linear = Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        for p in [&LIGHT, &DARK] {
            for text in [p.ink, p.muted, p.good, p.bad, p.x, p.o] {
                for background in [p.page, p.card, p.well, p.glow, p.wash] {
                    let ratio = luminance(text) / luminance(background);
                    assert!(ratio.max(1.0 / ratio) >= 4.5, "{text:?} on {background:?}: {ratio}");
                }
            }
        }
    }
}
