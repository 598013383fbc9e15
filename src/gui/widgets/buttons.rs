//! Buttons, switches and rows of choices, in our style and with our idea of a press. Each is as
//! wide as its words need.

use egui::{
    Align, Align2, Atoms, Checkbox, Color32, CursorIcon, Frame, Layout, Rect, Response, Role,
    Sense, Stroke, StrokeKind, TextWrapMode, Ui, vec2,
};

use super::icons::{Icon, centred_label, icon_width};
use super::text::{Text, describe, rename};
use crate::gui::input;
use crate::gui::layout::{self, ControlGrid};
use crate::gui::style::{BUTTON_TEXT, CONTROL, CORNER, GAP, MEDIUM_LINE, Palette, THICK_LINE};
use crate::words::{Language, Message, verbatim};

/// The room at either side of a button's words: as a rule, and in a row that is short of space.
const BUTTON_PADDING: f32 = 16.0;
const TIGHT_PADDING: f32 = 9.0;
/// Where a row has room, a button with a short word is still this wide.
const ROOMY_WIDTH: f32 = 130.0;

#[must_use]
#[derive(Clone)]
pub(crate) struct Button {
    words: Message,
    icon: Option<Icon>,
    /// What it says at other times.
    other_words: Vec<Message>,
    is_primary: bool,
    is_enabled: bool,
    is_stepping: bool,
}

impl Button {
    pub(crate) fn new(words: Message) -> Self {
        Button {
            words,
            icon: None,
            other_words: Vec::new(),
            is_primary: false,
            is_enabled: true,
            is_stepping: false,
        }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Button { icon: Some(icon), ..self }
    }

    /// Gives it room for what it says at other times, so that it keeps its size.
    pub(crate) fn room_for(self, other_words: impl Into<Vec<Message>>) -> Self {
        Button { other_words: other_words.into(), ..self }
    }

    /// One that says `on` or `off`, and has room for either.
    pub(crate) fn either(is_on: bool, on: Message, off: Message) -> Self {
        Button::new(if is_on { on.clone() } else { off.clone() }).room_for([on, off])
    }

    /// Makes it the one that stands out.
    pub(crate) fn primary(self) -> Self {
        Button { is_primary: true, ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Button { is_enabled, ..self }
    }

    /// Makes both halves of a double click count, as they should for Undo.
    pub(crate) fn stepping(self) -> Self {
        Button { is_stepping: true, ..self }
    }

    /// Returns whether it was pressed.
    pub(crate) fn show(&self, ui: &mut Ui) -> bool {
        let response = self.add_to(ui);
        if self.is_stepping { input::is_stepped(&response) } else { input::is_pressed(&response) }
    }

    pub(crate) fn add_to(&self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let words = Text::new(self.words.clone(), BUTTON_TEXT);
        let button = if !self.is_enabled {
            centred_button(centred_label(ui, self.icon, words, palette.dim)).fill(palette.page)
        } else if self.is_primary {
            centred_button(centred_label(ui, self.icon, words.bold(), palette.page))
                .fill(palette.ink)
                .stroke(Stroke::NONE)
        } else {
            centred_button(centred_label(ui, self.icon, words, palette.ink))
        };
        let width =
            if ui.layout().horizontal_justify() { ui.available_width() } else { self.width(ui) };
        let (_, place) = ui.allocate_space(vec2(width, ui.spacing().interact_size.y));
        let response =
            layout::within(ui, place).add_enabled(self.is_enabled, button.min_size(place.size()));
        rename(&response, &self.words);
        focus_ring(ui, &response, CORNER);
        response
    }

    /// The width that suits its words. They are measured in bold, which any button may become.
    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        let width = |words: &Message| Text::new(words.clone(), BUTTON_TEXT).bold().width(ui);
        let widest = self.other_words.iter().map(width).fold(width(&self.words), f32::max);
        widest + icon_width(self.icon) + 2.0 * BUTTON_PADDING
    }

    /// Its width in a row that is short of space.
    pub(crate) fn least_width(&self, ui: &Ui) -> f32 {
        self.width(ui) - 2.0 * (BUTTON_PADDING - TIGHT_PADDING)
    }
}

fn centred_button(label: Atoms<'static>) -> egui::Button<'static> {
    egui::Button::new(label).gap(0.0).truncate()
}

/// Buttons side by side in the middle of the space. They wrap into more rows when they must.
#[must_use]
pub(crate) struct ButtonRow {
    buttons: Vec<Button>,
    most_in_a_row: usize,
    fills_width: bool,
}

impl ButtonRow {
    pub(crate) fn new(buttons: impl IntoIterator<Item = Button>) -> ButtonRow {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        ButtonRow { most_in_a_row: buttons.len(), buttons, fills_width: false }
    }

    /// With no more than this many in a row, and as wide as the space.
    pub(crate) fn in_columns(self, columns: usize) -> ButtonRow {
        ButtonRow { most_in_a_row: columns, fills_width: true, ..self }
    }

    /// The width in which all of them are equally wide and have room to spare.
    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        let widest = self.buttons.iter().map(|button| button.width(ui)).fold(ROOMY_WIDTH, f32::max);
        self.most_in_a_row as f32 * (widest + GAP) - GAP
    }

    pub(crate) fn grid(&self, ui: &Ui) -> ControlGrid {
        let widths = self.buttons.iter().map(|button| button.least_width(ui)).collect();
        ControlGrid { widths, height: ui.spacing().interact_size.y, gap: GAP }
    }

    pub(crate) fn without_icons(&self) -> ButtonRow {
        let plain = |button: &Button| Button { icon: None, ..button.clone() };
        ButtonRow { buttons: self.buttons.iter().map(plain).collect(), ..*self }
    }

    /// Returns the index of the one that was pressed.
    pub(crate) fn pressed(&self, ui: &mut Ui) -> Option<usize> {
        let width =
            if self.fills_width { f32::INFINITY } else { self.width(ui) }.min(ui.available_width());
        // Icons are left out before they would cost a row.
        let plain = self.without_icons();
        let (grid, plain_grid) = (self.grid(ui), plain.grid(ui));
        let per_row = plain_grid.per_row(width, self.most_in_a_row);
        let icons_fit = grid.per_row(width, self.most_in_a_row) == per_row;
        let (row, grid) = if icons_fit { (self, grid) } else { (&plain, plain_grid) };
        let places = grid.allocate(ui, width, per_row);
        let mut pressed = None;
        for (index, (button, place)) in row.buttons.iter().zip(places).enumerate() {
            if button.show(&mut layout::within(ui, place)) {
                pressed = Some(index);
            }
        }
        pressed
    }

    /// Returns for each whether it was pressed.
    pub(crate) fn show<const N: usize>(&self, ui: &mut Ui) -> [bool; N] {
        debug_assert_eq!(N, self.buttons.len());
        let pressed = self.pressed(ui);
        std::array::from_fn(|index| pressed == Some(index))
    }
}

/// A box to tick. Returns whether it was pressed.
pub(crate) fn switch(ui: &mut Ui, words: &Message, is_on: bool) -> bool {
    let size = vec2(switch_width(ui, words), CONTROL);
    // A justified layout gives it the whole width, of which it uses only a part.
    let (_, room) = ui.allocate_space(size);
    let place =
        Align2([ui.layout().horizontal_align(), Align::Center]).align_size_within_rect(size, room);
    let ui = &mut ui.new_child(
        egui::UiBuilder::new().max_rect(place).layout(Layout::left_to_right(Align::Center)),
    );
    let outline = Stroke::new(MEDIUM_LINE, Palette::of(ui).ink);
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    let widgets = &mut ui.visuals_mut().widgets;
    for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        widget.bg_stroke = outline;
    }
    // egui flips this copy. The caller makes the real change.
    let mut copy = is_on;
    let response = ui.add(Checkbox::new(&mut copy, Text::small(words.clone()).rich(ui)));
    focus_ring(ui, &response, CORNER);
    input::is_pressed(&response)
}

pub(crate) fn switch_width(ui: &Ui, words: &Message) -> f32 {
    ui.spacing().icon_width + ui.spacing().icon_spacing + Text::small(words.clone()).width(ui)
}

/// Between the edge of the well and a choice.
const CHOICE_MARGIN: f32 = 3.0;
/// The room at either side of a choice's words.
const CHOICE_PADDING: f32 = 14.0;
const CHOICE_RADIUS: f32 = CONTROL / 2.0;

/// What a choice shows: its words, and perhaps an icon before them.
pub(crate) trait ChoiceLabel {
    fn parts(&self) -> (Option<Icon>, &Message);
}

impl ChoiceLabel for Message {
    fn parts(&self) -> (Option<Icon>, &Message) {
        (None, self)
    }
}

impl ChoiceLabel for (Icon, Message) {
    fn parts(&self) -> (Option<Icon>, &Message) {
        (Some(self.0), &self.1)
    }
}

/// In a justified layout it fills the width, as egui's widgets do. Returns the choice that was
/// pressed.
pub(crate) fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    options: &[(T, impl ChoiceLabel)],
    current: T,
) -> Option<T> {
    let grid = choices_grid(ui, options);
    let room = ui.available_width();
    let width = if ui.layout().horizontal_justify() { room } else { grid.width().min(room) };
    let places = grid.allocate(ui, width, grid.per_row(width, options.len()));
    let well = places.iter().copied().fold(Rect::NOTHING, Rect::union);
    ui.painter().rect_filled(well, CHOICE_RADIUS, Palette::of(ui).well);

    let mut pressed = None;
    for ((option, label), place) in options.iter().zip(places) {
        if choice(&mut layout::within(ui, place.shrink(CHOICE_MARGIN)), label, *option == current) {
            pressed = Some(*option);
        }
    }
    pressed
}

/// Measured in bold, so that nothing shifts when a choice becomes the current one.
pub(crate) fn choices_grid<T>(ui: &Ui, options: &[(T, impl ChoiceLabel)]) -> ControlGrid {
    let widths = options.iter().map(|(_, label)| {
        let (icon, words) = label.parts();
        icon_width(icon) + Text::small(words.clone()).bold().width(ui) + 2.0 * CHOICE_PADDING
    });
    ControlGrid { widths: widths.collect(), height: CONTROL, gap: 0.0 }
}

fn choice(ui: &mut Ui, label: &impl ChoiceLabel, is_current: bool) -> bool {
    let (icon, words) = label.parts();
    let palette = Palette::of(ui);
    ui.spacing_mut().button_padding.x = 0.0;
    ui.spacing_mut().interact_size = ui.available_size();
    let visuals = ui.visuals_mut();
    visuals.selection.bg_fill = palette.ink;
    visuals.widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
    visuals.widgets.hovered.weak_bg_fill = palette.card;
    let text = Text::small(words.clone());
    let (text, colour) = if is_current { (text.bold(), palette.page) } else { (text, palette.ink) };
    let button = centred_button(centred_label(ui, icon, text, colour));
    let button = button.selected(is_current).stroke(Stroke::NONE).corner_radius(CHOICE_RADIUS);
    let response = ui.add(button.min_size(ui.available_size()));
    rename(&response, words);
    focus_ring(ui, &response, CHOICE_RADIUS);
    input::is_pressed(&response)
}

/// Between a widget and the ring round it.
const RING_GAP: f32 = 2.0;

/// Makes `rect` a button that a screen reader calls `name`. The caller paints it.
pub(crate) fn tile(ui: &mut Ui, rect: Rect, name: &Message) -> Response {
    let response = ui.interact(rect, ui.next_auto_id().with("tile"), Sense::click());
    ui.skip_ahead_auto_ids(1);
    describe(&response, Role::Button, || name.clone());
    focus_ring(ui, &response, CORNER);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Shows that a widget has the keyboard's focus, if it has.
fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let ring = response.rect.expand(RING_GAP);
        let stroke = (THICK_LINE, Palette::of(ui).ink);
        ui.painter().rect_stroke(ring, radius + RING_GAP, stroke, StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

const HIGHLIGHT_RADIUS: f32 = 8.0;

/// Paints the background of the thing to look at.
pub(crate) fn highlight(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    ui.painter().rect(
        rect,
        HIGHLIGHT_RADIUS,
        palette.glow,
        (MEDIUM_LINE, palette.glow_edge),
        StrokeKind::Inside,
    );
}

/// The same behind a row that is as high as its words. The row is the same size when it is not lit.
pub(crate) fn highlight_frame(ui: &Ui, is_lit: bool) -> Frame {
    let palette = Palette::of(ui);
    let frame = Frame::new().corner_radius(HIGHLIGHT_RADIUS).inner_margin(vec2(GAP, -MEDIUM_LINE));
    if is_lit {
        frame.fill(palette.glow).stroke((MEDIUM_LINE, palette.glow_edge))
    } else {
        frame.stroke((MEDIUM_LINE, Color32::TRANSPARENT))
    }
}

/// The languages, each named in itself. Returns the one that was pressed.
pub(crate) fn language_choices(ui: &mut Ui, current: Language) -> Option<Language> {
    let options: Vec<_> =
        Language::all().map(|language| (language, verbatim(language.name()))).collect();
    choices(ui, &options, current)
}
