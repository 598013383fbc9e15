//! Text that fits the rectangle it is given.

use eframe::egui::accesskit::Live;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Color32, FontFamily, FontId, Id, Pos2, Rect, Role, Sense, WidgetInfo, vec2,
};

use super::Canvas;
use crate::gui::theme;

/// A fortieth of the layout's height, which reads from the back of a classroom.
pub(crate) const SMALLEST_TEXT: f32 = 18.0;
const LINE_SPACING: f32 = 1.21;

#[derive(Clone)]
pub(crate) struct Text {
    words: String,
    size: f32,
    family: FontFamily,
    colour: Option<Color32>,
    align: Align2,
}

impl Text {
    /// Centred, in the ink colour. It shrinks from `size` if it must, to [`SMALLEST_TEXT`].
    pub(crate) fn new(words: impl Into<String>, size: f32) -> Text {
        let (family, align) = (FontFamily::Proportional, Align2::CENTER_CENTER);
        Text { words: words.into(), size: size.max(SMALLEST_TEXT), family, colour: None, align }
    }

    pub(crate) fn small(words: impl Into<String>) -> Text {
        Text::new(words, SMALLEST_TEXT)
    }

    pub(crate) fn bold(self) -> Text {
        Text { family: theme::bold(), ..self }
    }

    pub(crate) fn code(self) -> Text {
        Text { family: FontFamily::Monospace, ..self }
    }

    pub(crate) fn colour(self, colour: Color32) -> Text {
        Text { colour: Some(colour), ..self }
    }

    pub(crate) fn left(self) -> Text {
        Text { align: Align2::LEFT_CENTER, ..self }
    }
}

impl Canvas<'_> {
    /// Whole sizes only, so that resizing the window does not make a new font for every frame.
    pub(crate) fn font(&self, size: f32, family: FontFamily) -> FontId {
        FontId::new((size * self.scale - 0.01).ceil().max(1.0), family)
    }

    /// The width of one character of code.
    pub(crate) fn code_width(&self, size: f32) -> f32 {
        let font = self.font(size, FontFamily::Monospace);
        self.ui.painter().layout_no_wrap("0".repeat(20), font, Color32::BLACK).size().x
            / 20.0
            / self.scale
    }

    /// Paints text that a screen reader learns of some other way.
    pub(crate) fn text(&self, rect: Rect, text: &Text) {
        let colour = text.colour.unwrap_or(self.palette.ink);
        let mut size = text.size;
        let galley = loop {
            let font = self.font(size, text.family.clone());
            let mut job = LayoutJob::simple(
                text.words.clone(),
                font,
                colour,
                rect.width().max(1.0) * self.scale,
            );
            job.halign = text.align.x();
            job.wrap.max_rows = ((rect.height() / (LINE_SPACING * size) + 0.1) as usize).max(1);
            let galley = self.ui.painter().layout_job(job);
            if !galley.elided || size <= SMALLEST_TEXT {
                break galley;
            }
            size = (size * 0.9).max(SMALLEST_TEXT);
        };
        let x = if text.align.x() == Align::Min { rect.left() } else { rect.center().x };
        let corner = Pos2::new(x, rect.center().y) * self.scale - vec2(0.0, galley.size().y / 2.0);
        self.ui.painter().galley(corner, galley, colour);
    }

    /// Paints a few characters around a point.
    pub(crate) fn caption(&self, centre: Pos2, text: &Text) {
        self.text(Rect::from_center_size(centre, vec2(400.0, 1.0)), text);
    }

    /// Paints text, and offers it to screen readers.
    pub(crate) fn label(&self, rect: Rect, text: &Text) {
        self.labelled(Id::unique((rect.min.x.to_bits(), rect.min.y.to_bits())), rect, text);
    }

    /// A label that a screen reader speaks whenever it changes.
    pub(crate) fn live_label(&self, name: &str, rect: Rect, text: &Text) {
        let id = Id::unique(name);
        self.labelled(id, rect, text);
        self.ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }

    fn labelled(&self, id: Id, rect: Rect, text: &Text) {
        self.text(rect, text);
        let response = self.interact(rect, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text.words));
    }
}
