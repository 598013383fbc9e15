//! The colours of the light and the dark theme.

use egui::{Color32, Theme, Ui};

use crate::rules::Player;

pub(crate) struct Palette {
    pub(crate) page: Color32,
    pub(crate) card: Color32,
    /// Behind a row of choices.
    pub(crate) well: Color32,
    pub(crate) edge: Color32,
    pub(crate) ink: Color32,
    pub(crate) muted: Color32,
    /// The words on a button that cannot be pressed.
    pub(crate) dim: Color32,
    /// Behind the thing to look at, such as the last move.
    pub(crate) glow: Color32,
    /// Behind the cells of lines that are pointed out.
    pub(crate) wash: Color32,
    pub(crate) good: Color32,
    pub(crate) bad: Color32,
    x: Color32,
    o: Color32,
    x_tint: Color32,
    o_tint: Color32,
    /// How much of its colour a faint mark has.
    faintness: f32,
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
    dim: rgb(0x6b_70_7c),
    glow: rgb(0xff_e4_94),
    wash: rgb(0xd9_e8_e2),
    good: rgb(0x12_69_3a),
    bad: rgb(0xae_1d_3a),
    x: rgb(0x09_5c_ab),
    o: rgb(0xa8_3f_00),
    x_tint: rgb(0xcf_e4_fb),
    o_tint: rgb(0xfd_de_c6),
    faintness: 0.4,
};

const DARK: Palette = Palette {
    page: rgb(0x16_19_20),
    card: rgb(0x23_28_33),
    well: rgb(0x2c_32_3f),
    edge: rgb(0x66_70_85),
    ink: rgb(0xf2_ef_e8),
    muted: rgb(0xb9_c0_cf),
    dim: rgb(0x8c_95_a8),
    glow: rgb(0x58_48_12),
    wash: rgb(0x27_47_45),
    good: rgb(0x7f_df_a3),
    bad: rgb(0xff_a6_b4),
    x: rgb(0x7e_c3_ff),
    o: rgb(0xff_ab_6b),
    x_tint: rgb(0x1f_3f_61),
    o_tint: rgb(0x57_36_20),
    faintness: 0.52,
};

impl Palette {
    pub(crate) fn of(ui: &Ui) -> &'static Palette {
        Palette::of_theme(ui.ctx().theme())
    }

    pub(crate) fn of_theme(theme: Theme) -> &'static Palette {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    pub(crate) fn mark(&self, player: Player) -> Color32 {
        match player {
            Player::X => self.x,
            Player::O => self.o,
        }
    }

    /// Behind a player's marks, on a line that is theirs.
    pub(crate) fn tint(&self, player: Player) -> Color32 {
        match player {
            Player::X => self.x_tint,
            Player::O => self.o_tint,
        }
    }

    /// For a mark that is not there yet. It is solid, so the crossing of an X is no darker.
    pub(crate) fn faint_mark(&self, player: Player) -> Color32 {
        self.page.lerp_to_gamma(self.mark(player), self.faintness)
    }
}

#[cfg(test)]
mod tests {
    use egui::Rgba;

    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour: Color32| {
            let linear = Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        let ratio = luminance(a) / luminance(b);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn every_text_colour_has_enough_contrast_on_every_background() {
        for p in [&LIGHT, &DARK] {
            for text in [p.ink, p.muted, p.good, p.bad, p.x, p.o] {
                for background in [p.page, p.card, p.well, p.glow, p.wash, p.x_tint, p.o_tint] {
                    assert!(contrast(text, background) >= 4.5, "{text:?} on {background:?}");
                }
            }
            assert!(contrast(p.dim, p.page) >= 4.5);
        }
    }

    #[test]
    fn in_the_dark_faint_marks_and_disabled_buttons_stand_out() {
        for player in Player::BOTH {
            assert!(contrast(DARK.faint_mark(player), DARK.page) >= 3.0);
            assert!(contrast(DARK.faint_mark(player), DARK.mark(player)) >= 2.0);
        }
        assert!(contrast(DARK.edge, DARK.page) >= 3.0);
        assert!(contrast(DARK.dim, DARK.ink) >= 2.0);
    }
}
