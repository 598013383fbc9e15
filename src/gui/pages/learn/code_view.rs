//! A listing in a lesson's card, with the running line lit and the variables below it.

use std::fmt::Debug;
use std::hash::Hash;

use egui::style::{ScrollAnimation, ScrollStyle};
use egui::{Align, Color32, Frame, Id, Layout, Rect, ScrollArea, StrokeKind, Ui, UiBuilder, vec2};

use crate::gui::context::ViewContext;
use crate::gui::layout;
use crate::gui::style::{BODY_TEXT, GAP, MEDIUM_LINE, Palette, SMALL_TEXT, THICK_LINE};
use crate::gui::widgets::{Button, Text, choices, highlight};
use crate::lessons::{Listing, ListingLine, ListingName, ListingStep, MAX_LINE_CHARS};
use crate::notation::CodeLanguage;
use crate::words::{msg, verbatim};

const MAX_TEXT_SIZE: f32 = 24.0;
/// The height of a line, as a multiple of the size of its text.
const LINE_HEIGHT: f32 = 1.25;
/// The text is no larger than leaves this many lines in view.
const MIN_LINES: f32 = 18.0;
const VALUES_HEIGHT: f32 = 28.0;
/// The lines that stay in view above and below the running one.
const CONTEXT_LINES: f32 = 2.0;

/// A listing at one of its steps.
pub(super) struct CodeView {
    topic: ListingName,
    variant: Option<&'static str>,
    /// `None` while it would give an answer away.
    step: Option<ListingStep>,
    /// A call that waits for the running line.
    pub(super) caller: Option<ListingStep>,
}

impl CodeView {
    pub(super) fn new(
        topic: ListingName,
        variant: Option<&'static str>,
        step: Option<ListingStep>,
    ) -> CodeView {
        CodeView { topic, variant, step, caller: None }
    }

    /// The languages and Copy code, the listing, and the variables.
    pub(super) fn show(&self, ui: &mut Ui, cx: &mut ViewContext) {
        ui.horizontal_wrapped(|ui| {
            choose_language(ui, cx);
            let copy = Button::new(msg!("copy-code"));
            layout::skip_to_right(ui, copy.width(ui));
            if copy.show(ui) {
                cx.copy(self.source(cx.model.settings.code_language).text(), msg!("copied-code"));
            }
        });
        self.show_listing(ui, cx.model.settings.code_language);
    }

    fn source(&self, language: CodeLanguage) -> Listing {
        Listing::of(self.topic, language, self.variant)
    }

    pub(super) fn show_listing(&self, ui: &mut Ui, language: CodeLanguage) {
        layout::below(ui, "values", |ui| self.show_values(ui, language));
        let ui = &mut code_area(ui);
        let by_width = SMALL_TEXT * ui.available_width() / listing_width(ui);
        let by_height = ui.available_height() / (MIN_LINES * LINE_HEIGHT);
        let size = by_width.min(by_height).clamp(SMALL_TEXT, MAX_TEXT_SIZE).floor();
        let source = self.source(language);
        let line_to_see = self.line_to_see(ui, &source, language);
        // The scroll bar lies over the code, to take no room from it.
        ui.spacing_mut().scroll = ScrollStyle {
            floating_allocated_width: 0.0,
            dormant_handle_opacity: 0.6,
            floating_width: THICK_LINE + 1.0,
            ..ScrollStyle::thin()
        };
        ScrollArea::both().id_salt("code").min_scrolled_height(0.0).auto_shrink(false).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let width = ui.available_width();
                for (number, (code, line)) in source.shown().enumerate() {
                    let text = Text::code(code, size).left();
                    let (_, rect) = ui
                        .allocate_space(vec2(width.max(text.width(ui) + GAP), LINE_HEIGHT * size));
                    self.show_line(ui, rect, text, line);
                    if line_to_see == Some(number) {
                        let margin = vec2(0.0, CONTEXT_LINES * rect.height());
                        let around = Rect::from_x_y_ranges(
                            ui.clip_rect().x_range(),
                            rect.expand2(margin).y_range(),
                        );
                        ui.scroll_to_rect_animation(around, None, ScrollAnimation::none());
                    }
                }
            },
        );
    }

    /// The line to scroll to: a new bug's, or a new step's. Otherwise the rest can be read.
    fn line_to_see(&self, ui: &Ui, source: &Listing, language: CodeLanguage) -> Option<usize> {
        let room = ui.available_height() as u32;
        let has_new_step = has_changed(ui, "step", (self.topic, &self.step, language.name(), room));
        let has_new_variant = has_changed(ui, "variant", self.variant);
        let added = source.shown().position(|(_, line)| line.is_added);
        let running = source.shown().position(|(_, line)| is_at(line, self.step.as_ref()));
        match (has_new_step, has_new_variant) {
            (true, _) => running,
            (false, true) => added.or(running),
            (false, false) => None,
        }
    }

    fn show_line(&self, ui: &mut Ui, rect: Rect, mut text: Text, line: &ListingLine) {
        let palette = Palette::of(ui);
        // A band ends before the scroll bar.
        let band = rect.with_max_x(rect.right() - GAP / 2.0);
        if is_at(line, self.step.as_ref()) {
            highlight(ui, band);
        } else if is_at(line, self.caller.as_ref()) {
            ui.painter().rect(
                band,
                GAP,
                palette.well,
                (MEDIUM_LINE, palette.muted),
                StrokeKind::Inside,
            );
        }
        if line.is_added {
            // What alpha-beta adds is no bug.
            let colour =
                if self.topic == ListingName::Minimax { palette.good } else { palette.bad };
            text = text.colour(colour);
            ui.painter().rect_filled(rect.with_max_x(rect.left() + THICK_LINE), 0.0, colour);
        }
        text.fill(&mut layout::within(ui, rect.with_min_x(rect.left() + GAP / 2.0)));
    }

    fn show_values(&self, ui: &mut Ui, language: CodeLanguage) {
        let values = self.step.iter().flat_map(|step| &step.values);
        let values = values.map(|(name, value)| format!("{name} = {}", value.written_in(language)));
        let words = values.collect::<Vec<_>>().join("   ");
        let fill = if words.is_empty() { Color32::TRANSPARENT } else { Palette::of(ui).well };
        Frame::new()
            .fill(fill)
            .corner_radius(GAP)
            .show(ui, |ui| Text::code(words, BODY_TEXT).at_least(VALUES_HEIGHT).show(ui));
    }
}

/// What is left of a card, with its margins, which the longest line needs too.
pub(super) fn code_area(card: &mut Ui) -> Ui {
    let room = card.available_rect_before_wrap().expand2(vec2(GAP, 0.0));
    card.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::LEFT)))
}

/// The width of the longest line of any listing, in the smallest text.
pub(super) fn listing_width(ui: &Ui) -> f32 {
    Text::code("0".repeat(MAX_LINE_CHARS + 2), SMALL_TEXT).width(ui)
}

fn is_at(line: &ListingLine, step: Option<&ListingStep>) -> bool {
    step.is_some_and(|step| line.step == Some(step.label))
}

/// Whether the thing of this name differs from what it was when this was last asked.
pub(super) fn has_changed(ui: &Ui, name: &str, now: impl Hash + Debug) -> bool {
    let (place, now) = (Id::unique(("code", name)), Id::unique(now));
    let before = ui.data(|data| data.get_temp(place));
    ui.data_mut(|data| data.insert_temp(place, now));
    before != Some(now)
}

pub(super) fn choose_language(ui: &mut Ui, cx: &mut ViewContext) {
    let languages = CodeLanguage::ALL.map(|language| (language, verbatim(language.name())));
    if let Some(language) = choices(ui, &languages, cx.model.settings.code_language) {
        cx.change_settings(|settings| settings.code_language = language);
    }
}
