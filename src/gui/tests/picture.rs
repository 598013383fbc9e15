//! Finds what is wrong with a frame, from the shapes and the widgets that it holds.

use egui::epaint::TextShape;
use egui::{FontFamily, Shape};

use super::*;
use crate::gui::widgets::text::breaks_a_word;
use crate::words::Language;

/// The names that the tests type or give to files. Only such text may be cut short.
pub(super) const LONG_NAME: &str = "Les Étoiles Filantes de la 6e B 🚀";
const USERS_TEXT: [&str; 6] = [LONG_NAME, "ada", "bob", "cy", "9b-grades", "9b"];

/// Words of code, and names that are the same in every language.
const NOT_TRANSLATED: &str = "MENACE Python Java Rust None Some win checkWin checkDraw";
/// Code in a sentence that is made of ordinary words.
const CODE_IN_SENTENCES: [&str; 3] = ["point_to_square", "square_to_point", "board["];

/// Shapes that share no more than this do not overlap. A glyph's rectangle has a blank pixel round it.
const TOLERANCE: f32 = 2.0;

struct DrawnText<'a> {
    shape: &'a TextShape,
    rect: Rect,
    clip: Rect,
    /// The cards, buttons and cells that were painted before it.
    boxes_before: usize,
}

impl DrawnText<'_> {
    fn words(&self) -> &str {
        self.shape.galley.text()
    }

    fn is_code(&self) -> bool {
        self.shape.galley.job.sections[0].format.font_id.family == FontFamily::Monospace
    }

    fn visible(&self) -> Rect {
        self.rect.intersect(self.clip)
    }
}

/// The page, or the dialog if one covers it.
pub(super) struct Picture<'a> {
    window: &'a Window,
    texts: Vec<DrawnText<'a>>,
    boxes: Vec<Rect>,
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b).size().min_elem() > TOLERANCE
}

fn crosses_edge(inner: Rect, outer: Rect) -> bool {
    overlap(inner, outer) && !outer.expand(TOLERANCE).contains_rect(inner)
}

impl<'a> Picture<'a> {
    pub(super) fn of(window: &'a Window) -> Picture<'a> {
        let mut picture = Picture { window, texts: Vec::new(), boxes: Vec::new() };
        for clipped in &window.harness.output().shapes {
            picture.add(&clipped.shape, clipped.clip_rect);
        }
        picture
    }

    fn screen(&self) -> Rect {
        self.window.harness.ctx.content_rect()
    }

    fn add(&mut self, shape: &'a Shape, clip: Rect) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.add(shape, clip)),
            // A dialog begins by shading the whole page.
            Shape::Rect(shade) if shade.rect.expand(TOLERANCE).contains_rect(self.screen()) => {
                self.texts.clear();
                self.boxes.clear();
            }
            Shape::Rect(shape) if shape.fill.is_opaque() => {
                self.boxes.push(shape.rect.intersect(clip));
            }
            Shape::Text(shape) if !shape.galley.text().trim().is_empty() => {
                let (rect, boxes_before) = (shape.visual_bounding_rect(), self.boxes.len());
                self.texts.push(DrawnText { shape, rect, clip, boxes_before });
            }
            _ => {}
        }
    }

    /// The texts of which no part is scrolled out of view.
    pub(super) fn whole_texts(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().filter(|text| text.visible() == text.rect).map(DrawnText::words)
    }

    /// Every fault, in words.
    pub(super) fn faults(&self) -> Vec<String> {
        assert!(self.texts.len() > 2, "nothing was drawn");
        let mut faults = Vec::new();
        for (index, text) in self.texts.iter().enumerate() {
            faults.extend(
                self.fault_of(text)
                    .map(|fault| format!("{:?} at {:?} {fault}", text.words(), text.rect)),
            );
            let is_over = |other: &&DrawnText| overlap(text.visible(), other.visible());
            let covered = self.texts[..index].iter().filter(is_over);
            faults.extend(
                covered.map(|other| format!("{:?} overlaps {:?}", text.words(), other.words())),
            );
        }
        faults.extend(self.faults_of_controls());
        if self.window.model().language == Language::pseudo() {
            faults
                .extend(self.untranslated().map(|words| format!("{words:?} is from no catalogue")));
        }
        faults
    }

    fn fault_of(&self, text: &DrawnText) -> Option<&'static str> {
        let galley = &text.shape.galley;
        let is_users = text.words().contains(LONG_NAME) || USERS_TEXT.contains(&text.words());
        let is_in_scroll_area = !text.clip.expand(TOLERANCE).contains_rect(self.screen());
        // Any list may scroll up and down, and code to the side as well.
        let sideways = text.clip.x_range().expand(TOLERANCE);
        let is_cut_at_side = text.rect.left() < sideways.min || text.rect.right() > sideways.max;
        let pixels =
            galley.job.sections[0].format.font_id.size * self.window.harness.ctx.zoom_factor();
        let size = self.window.size;
        let boxes = &self.boxes[..text.boxes_before];
        if galley.elided && !is_users {
            Some("is cut short")
        } else if breaks_a_word(galley) && !is_users {
            Some("is broken within a word")
        } else if is_cut_at_side && !(is_in_scroll_area && text.is_code()) {
            Some("is cut off at the side")
        } else if !is_in_scroll_area && !self.screen().contains_rect(text.rect) {
            Some("is outside the window")
        } else if !text.is_code() && boxes.iter().any(|&outer| crosses_edge(text.visible(), outer))
        {
            Some("crosses the edge of a card or a button")
        } else if galley.job.justify && galley.rows.len() > 1 {
            Some("has its letters pulled apart")
        } else if size.x >= 1.25 * size.y && pixels < size.y / 40.0 {
            Some("is too small for the back of a room")
        } else {
            None
        }
    }

    /// Buttons and fields that overlap, or that the edge of the window or of a card cuts through.
    fn faults_of_controls(&self) -> Vec<String> {
        let ctx = &self.window.harness.ctx;
        let layer =
            ctx.memory(egui::Memory::top_modal_layer).unwrap_or(egui::LayerId::background());
        let widgets: Vec<egui::WidgetRect> =
            ctx.viewport(|viewport| viewport.prev_pass.widgets.get_layer(layer).copied().collect());
        let is_control = |widget: &&egui::WidgetRect| {
            widget.sense.senses_click()
                && widget.rect.width() < self.screen().width() - TOLERANCE
                && !widget.sense.senses_drag()
        };
        let controls: Vec<_> = widgets.iter().filter(is_control).collect();
        let mut faults = Vec::new();
        for (index, control) in controls.iter().enumerate() {
            let rect = control.interact_rect;
            let is_outside = rect == control.rect.intersect(self.screen())
                && crosses_edge(control.rect, self.screen());
            let is_card = |outer: &&Rect| outer.height() > 2.0 * control.rect.height() + TOLERANCE;
            if is_outside || self.boxes.iter().filter(is_card).any(|&card| crosses_edge(rect, card))
            {
                faults.push(format!("the control at {rect:?} sticks out"));
            }
            if controls[..index].iter().any(|other| overlap(rect, other.interact_rect)) {
                faults.push(format!("the control at {rect:?} overlaps another"));
            }
        }
        faults
    }

    /// In the pseudo-language: what is shown or spoken with plain letters, and is not code.
    fn untranslated(&self) -> impl Iterator<Item = String> {
        let shown =
            self.texts.iter().filter(|text| !text.is_code()).map(|text| text.words().to_owned());
        let is_code =
            |name: &String| self.texts.iter().any(|text| text.is_code() && text.words() == name);
        let is_a_label = |node: &egui_kittest::Node| node.accesskit_node().role() == Role::Label;
        // A label shows all that it speaks, so only the other widgets have names to check.
        let nodes =
            self.window.harness.root().children_recursive().filter(move |node| !is_a_label(node));
        let spoken = nodes
            .filter_map(|node| node.accesskit_node().label())
            .filter(move |name| !is_code(name));
        shown.chain(spoken).filter(|text| {
            let known = USERS_TEXT.iter().chain(&CODE_IN_SENTENCES);
            let text = known.fold(text.clone(), |text, name| text.replace(name, ""));
            let text =
                Language::all().fold(text, |text, language| text.replace(&language.name(), ""));
            let is_plain = |word: &str| {
                word.len() > 1 && word.is_ascii() && word.contains(|c: char| !"XO".contains(c))
            };
            let mut words = text.split(|c: char| !c.is_alphabetic());
            words
                .any(|word| is_plain(word) && !NOT_TRANSLATED.split(' ').any(|known| known == word))
        })
    }
}
