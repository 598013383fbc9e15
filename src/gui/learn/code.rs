//! A listing in a lesson's card, with the running line lit and the variables below it.

use egui::style::{ScrollAnimation, ScrollStyle};
use egui::{Id, Rect, ScrollArea, Ui, vec2};

use crate::gui::scene::Scene;
use crate::gui::style::sizes::{BODY_TEXT, CONTROL, GAP, SMALL_TEXT, THICK_LINE};
use crate::gui::style::{Button, Palette, Text, choices, choices_width, highlight, layout};
use crate::listings::{Source, Step, Topic};
use crate::notation::Language;

/// In characters, with a margin. A test keeps every listing within it.
const WIDEST_LINE: usize = 57;
const LARGEST_TEXT: f32 = 24.0;
/// The height of a line, as a multiple of the size of its text.
const LINE_HEIGHT: f32 = 1.25;
const VALUES_HEIGHT: f32 = 28.0;
/// The lines that stay in view above and below the running one.
const CONTEXT_LINES: f32 = 2.0;

/// A listing at one of its steps.
pub(super) struct Code {
    pub(super) topic: Topic,
    pub(super) variant: Option<&'static str>,
    pub(super) step: Step,
}

impl Code {
    /// The languages and Copy code, the listing, and the variables.
    pub(super) fn show(&self, ui: &mut Ui, scene: &mut Scene) {
        let header = &mut layout::top(ui, CONTROL);
        let copy = Button::new("Copy code");
        let copy_part = &mut layout::right(header, copy.width(ui));
        choose_language(header, scene);
        if copy.show(copy_part) {
            scene.copy(self.source(scene.settings.language).text(), "Copied the code.");
        }
        self.show_listing(ui, scene.settings.language);
    }

    fn source(&self, language: Language) -> Source {
        Source::of(self.topic, language, self.variant)
    }

    pub(super) fn show_listing(&self, ui: &mut Ui, language: Language) {
        self.show_values(&mut layout::bottom(ui, VALUES_HEIGHT), language);
        // The longest line needs the card's margins too.
        let ui = &mut layout::within(ui, ui.available_rect_before_wrap().expand2(vec2(GAP, 0.0)));
        let widest = Text::new("0".repeat(WIDEST_LINE), LARGEST_TEXT).code().width(ui);
        let size =
            (LARGEST_TEXT * ui.available_width() / widest).clamp(SMALL_TEXT, LARGEST_TEXT).floor();
        // It scrolls to the running line only when that changes, so that the rest can be read.
        let running = Id::unique((
            self.topic,
            self.variant,
            self.step.label,
            language.name(),
            ui.available_height() as u32,
        ));
        let memory = Id::unique("running line");
        let has_moved = ui.data(|data| data.get_temp(memory)) != Some(running);
        ui.data_mut(|data| data.insert_temp(memory, running));

        // The scroll bar lies over the code, to take no room from it.
        ui.spacing_mut().scroll =
            ScrollStyle { floating_allocated_width: 0.0, ..ScrollStyle::thin() };
        ScrollArea::both().id_salt("code").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let width = ui.available_width();
            for (code, line) in self.source(language).shown() {
                let mut text = Text::new(code, size).code().left();
                let (_, rect) = ui.allocate_space(vec2(
                    width.max(text.width(ui) + GAP / 2.0),
                    LINE_HEIGHT * size,
                ));
                if line.step == Some(self.step.label) {
                    highlight(ui, rect);
                    if has_moved {
                        let around = rect
                            .with_max_x(rect.left())
                            .expand2(vec2(0.0, CONTEXT_LINES * rect.height()));
                        ui.scroll_to_rect_animation(around, None, ScrollAnimation::none());
                    }
                }
                if line.is_added {
                    text = text.colour(Palette::of(ui).bad);
                    ui.painter().rect_filled(
                        rect.with_max_x(rect.left() + THICK_LINE),
                        0.0,
                        Palette::of(ui).bad,
                    );
                }
                let place = Rect::from_min_size(rect.min + vec2(GAP / 2.0, 0.0), rect.size());
                text.show(&mut layout::within(ui, place));
            }
        });
    }

    fn show_values(&self, ui: &mut Ui, language: Language) {
        let values = self
            .step
            .values
            .iter()
            .map(|(name, value)| format!("{name} = {}", value.written_in(language)));
        let words = values.collect::<Vec<_>>().join("   ");
        if !words.is_empty() {
            ui.painter().rect_filled(ui.max_rect(), GAP, Palette::of(ui).well);
            Text::new(words, BODY_TEXT).code().show(ui);
        }
    }
}

/// Takes the left of `ui`.
pub(super) fn choose_language(ui: &mut Ui, scene: &mut Scene) {
    let languages = Language::ALL.map(|language| (language, language.name()));
    let place = &mut layout::left(ui, choices_width(ui, &languages));
    if let Some(language) = choices(place, &languages, scene.settings.language) {
        scene.change_settings(|settings| settings.language = language);
    }
}
