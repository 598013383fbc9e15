//! egui's `Style`, set so that its own widgets take our colours and sizes.

use egui::style::{ScrollAnimation, ScrollStyle};
use egui::{
    Context, CursorIcon, FontId, Stroke, Style, TextStyle, Theme, ThemePreference, Ui, Vec2, vec2,
};

use super::fonts;
use super::palette::Palette;
use super::sizes::{BUTTON_TEXT, CONTROL, CORNER, GAP, SMALL_TEXT, THIN_LINE};
use crate::settings::{Settings, ThemeChoice};

const BUTTON_PADDING: Vec2 = vec2(6.0, 4.0);
const TICK_BOX: f32 = 24.0;
const TICK: f32 = 14.0;
const TICK_WIDTH: f32 = 2.5;

pub(crate) fn install(ctx: &Context) {
    ctx.set_fonts(fonts::definitions());
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| {
            set_sizes(style);
            set_colours(style, Palette::of_theme(theme));
        });
    }
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        // `zoom.rs` sets the zoom.
        options.zoom_with_keyboard = false;
    });
}

/// Takes up the user's choice of theme and of motion.
pub(crate) fn follow(ctx: &Context, settings: &Settings) {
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
