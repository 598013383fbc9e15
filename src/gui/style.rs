//! How the window looks: the sizes, the colours of both themes, the typeface, and egui's `Style`.
//! Sizes are in egui's points, and the zoom makes the window about 720 points high.

use std::num::NonZeroUsize;
use std::sync::Arc;

use damascene_fonts_inter::INTER_VARIABLE;
use egui::epaint::text::VariationCoords;
use egui::style::{ScrollAnimation, ScrollStyle};
use egui::{
    Color32, Context, CursorIcon, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke,
    Style, TextStyle, Theme, ThemePreference, Ui, Vec2, vec2,
};

use crate::rules::Player;
use crate::settings::{Settings, ThemeChoice};

/// Between the window's edge and the page.
pub(crate) const MARGIN: f32 = 14.0;
/// Between two things that stand next to each other.
pub(crate) const GAP: f32 = 10.0;
/// The height of a button or a row of choices.
pub(crate) const CONTROL: f32 = 44.0;
/// The radius of the corners of cards and buttons.
pub(crate) const CORNER: f32 = 12.0;

pub(crate) const THIN_LINE: f32 = 1.25;
pub(crate) const MEDIUM_LINE: f32 = 2.0;
pub(crate) const THICK_LINE: f32 = 3.0;

/// The smallest text: a fortieth of the window's height reads from the back of a classroom.
pub(crate) const SMALL_TEXT: f32 = 18.0;
pub(crate) const BUTTON_TEXT: f32 = 19.0;
pub(crate) const BODY_TEXT: f32 = 21.0;
pub(crate) const LARGE_TEXT: f32 = 25.0;
pub(crate) const STATUS_TEXT: f32 = 32.0;
/// The height of one line of small text.
pub(crate) const SMALL_LINE: f32 = 22.0;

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
    /// Round it, for those who miss the colour.
    pub(crate) glow_edge: Color32,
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
    glow_edge: rgb(0x21_25_2e),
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
    // A yellow that is dark enough to write on looks brown, so the yellow is in the edge.
    glow: rgb(0x4a_3a_8c),
    glow_edge: rgb(0xff_d8_66),
    wash: rgb(0x0a_4f_47),
    good: rgb(0x7f_df_a3),
    bad: rgb(0xff_a6_b4),
    x: rgb(0x7e_c3_ff),
    o: rgb(0xff_ab_6b),
    x_tint: rgb(0x12_43_7a),
    // A dark orange would look brown too.
    o_tint: rgb(0x74_1f_52),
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

const MEDIUM_WEIGHT: f32 = 500.0;
const BOLD_WEIGHT: f32 = 700.0;

pub(super) fn bold_font() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// One of the fonts that come with egui. Its pictures are solid, and so they are clear when small.
const ICON_FONT: &str = "emoji-icon-font";

pub(super) fn icon_font() -> FontFamily {
    FontFamily::Name("icons".into())
}

fn font_definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (family, weight) in [(FontFamily::Proportional, MEDIUM_WEIGHT), (bold_font(), BOLD_WEIGHT)]
    {
        let name = format!("Inter {weight}");
        let coords = VariationCoords::new([(b"wght", weight)]);
        let tweak = FontTweak { coords, ..FontTweak::default() };
        let face = FontData::from_static(INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.clone(), Arc::new(face));
        fonts.families.insert(family, [vec![name], fallbacks.clone()].concat());
    }
    fonts.families.insert(icon_font(), [vec![ICON_FONT.to_owned()], fallbacks].concat());
    fonts
}

const BUTTON_PADDING: Vec2 = vec2(6.0, 4.0);
const TICK_BOX: f32 = 24.0;
const TICK: f32 = 14.0;
const TICK_WIDTH: f32 = 2.5;

const MAX_PASSES: NonZeroUsize = NonZeroUsize::new(5).unwrap();

pub(crate) fn install(ctx: &Context) {
    ctx.set_fonts(font_definitions());
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| {
            set_sizes(style);
            set_colours(style, Palette::of_theme(theme));
        });
    }
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        // `layout::set_zoom` sets the zoom.
        options.zoom_with_keyboard = false;
        // Parts that are placed by their size need a pass to be measured, and they can be nested.
        options.max_passes = MAX_PASSES;
    });
}

/// Takes up the user's choice of theme and of motion.
pub(crate) fn apply_settings(ctx: &Context, settings: &Settings) {
    ctx.set_theme(match settings.theme {
        ThemeChoice::System => ThemePreference::System,
        ThemeChoice::Light => ThemePreference::Light,
        ThemeChoice::Dark => ThemePreference::Dark,
    });
    let animation_time = if settings.motion { Style::default().animation_time } else { 0.0 };
    ctx.all_styles_mut(|style| style.animation_time = animation_time);
}

pub(crate) fn is_motion_on(ui: &Ui) -> bool {
    ui.style().animation_time > 0.0
}

fn set_sizes(style: &mut Style) {
    for font in style.text_styles.values_mut() {
        font.size = SMALL_TEXT;
    }
    style.text_styles.insert(TextStyle::Button, FontId::proportional(BUTTON_TEXT));
    style.spacing.item_spacing = Vec2::splat(GAP);
    style.spacing.button_padding = BUTTON_PADDING;
    style.spacing.interact_size = Vec2::splat(CONTROL);
    style.spacing.icon_width = TICK_BOX;
    style.spacing.icon_width_inner = TICK;
    style.spacing.icon_spacing = GAP;
    // A bar that shows only under the pointer would hide that there is more to see.
    style.spacing.scroll = ScrollStyle { foreground_color: true, ..ScrollStyle::solid() };
    // Otherwise a list whose length has just changed springs back from where it was scrolled to.
    style.spacing.scroll.kinetic.rubber_band = false;
    style.scroll_animation = ScrollAnimation::none();
    style.interaction.selectable_labels = false;
    style.interaction.interact_radius = 0.0;
}

fn set_colours(style: &mut Style, palette: &Palette) {
    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.page;
    visuals.extreme_bg_color = palette.well;
    visuals.text_edit_bg_color = Some(palette.page);
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.glow;
    visuals.selection.stroke.color = palette.ink;
    visuals.text_cursor.stroke.color = palette.ink;
    // A blinking cursor would repaint for ever.
    visuals.text_cursor.blink = false;
    visuals.interact_cursor = Some(CursorIcon::PointingHand);
    // Fading would make disabled text too faint to read, so it has a colour of its own.
    visuals.disabled_alpha = 1.0;

    let widgets = &mut visuals.widgets;
    let fills = [
        (&mut widgets.noninteractive, palette.card),
        (&mut widgets.inactive, palette.card),
        (&mut widgets.hovered, palette.well),
        (&mut widgets.active, palette.well),
    ];
    for (widget, fill) in fills {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(THIN_LINE, palette.edge);
        widget.fg_stroke = Stroke::new(TICK_WIDTH, palette.ink);
        widget.corner_radius = CORNER.into();
        widget.expansion = 0.0;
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
