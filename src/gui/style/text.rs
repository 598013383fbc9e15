//! A label that shrinks until it fits its space, which egui's own label does not.

use std::sync::Arc;

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Pos2, Response, RichText, Role, Sense, Ui,
    Vec2, WidgetInfo, pos2,
};

use super::sizes::SMALL_TEXT;
use super::{bidi, fonts};

/// The height of a row of text, as a multiple of its size.
const ROW_HEIGHT: f32 = 1.2;
/// How many points smaller each new try is.
const SHRINK_STEP: f32 = 2.0;

#[must_use]
pub(crate) struct Text {
    words: String,
    font: FontId,
    colour: Color32,
    align: Align,
}

impl Text {
    /// Centred, in the ink colour. No text is smaller than [`SMALL_TEXT`].
    pub(crate) fn new(words: impl Into<String>, size: f32) -> Text {
        let font = FontId::proportional(size.floor().max(SMALL_TEXT));
        Text { words: words.into(), font, colour: Color32::PLACEHOLDER, align: Align::Center }
    }

    pub(crate) fn small(words: impl Into<String>) -> Text {
        Text::new(words, SMALL_TEXT)
    }

    pub(crate) fn bold(mut self) -> Text {
        self.font.family = fonts::bold();
        self
    }

    pub(crate) fn code(mut self) -> Text {
        self.font.family = FontFamily::Monospace;
        self
    }

    pub(crate) fn colour(self, colour: Color32) -> Text {
        Text { colour, ..self }
    }

    pub(crate) fn left(self) -> Text {
        Text { align: Align::LEFT, ..self }
    }

    pub(crate) fn right(self) -> Text {
        Text { align: Align::RIGHT, ..self }
    }

    /// For one of egui's own widgets, at the full size.
    pub(crate) fn rich(self) -> RichText {
        RichText::new(self.words).font(self.font).color(self.colour)
    }

    /// Takes as many rows as it needs, at the full size.
    pub(crate) fn paragraph(self, ui: &mut Ui) -> Response {
        // In a justified layout egui would pull the letters apart, to fill each row.
        ui.vertical(|ui| ui.label(self.rich())).inner
    }

    /// How wide it is on one line, at the full size.
    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        fonts::width_of(ui, &self.words, self.font.clone())
    }

    /// Paints it in the middle of what is left of `ui`. A screen reader is not told.
    pub(crate) fn paint(&self, ui: &Ui) {
        let rect = ui.available_rect_before_wrap();
        let galley = self.fitted(ui, rect.size());
        let x = egui::lerp(rect.x_range(), self.align.to_factor());
        let y = rect.center().y - galley.size().y / 2.0;
        ui.painter().galley(pos2(x, y), galley, ui.visuals().text_color());
    }

    /// Takes all that is left of `ui`, as a label.
    pub(crate) fn show(&self, ui: &mut Ui) -> Response {
        self.paint(ui);
        let rect = ui.available_rect_before_wrap();
        let response = ui.allocate_rect(rect, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.words));
        response
    }

    /// Like [`Self::show`], and a screen reader speaks it whenever it changes.
    pub(crate) fn announce(&self, ui: &mut Ui) {
        let response = self.show(ui);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }

    /// Paints a few characters round a point of a picture. A screen reader is not told.
    pub(crate) fn paint_at(self, ui: &Ui, centre: Pos2) {
        let colour = if self.colour == Color32::PLACEHOLDER {
            ui.visuals().text_color()
        } else {
            self.colour
        };
        ui.painter().text(centre, Align2::CENTER_CENTER, self.words, self.font, colour);
    }

    fn fitted(&self, ui: &Ui, room: Vec2) -> Arc<Galley> {
        let mut size = self.font.size;
        let mut galley = self.laid_out(ui, &self.words, size, room);
        while galley.elided && size > SMALL_TEXT {
            size = (size - SHRINK_STEP).max(SMALL_TEXT);
            galley = self.laid_out(ui, &self.words, size, room);
        }
        if !bidi::has_right_to_left(&self.words) {
            return galley;
        }
        // The words are put in order row by row, so that the first of them stay in the first row.
        let mut letters = self.words.chars();
        let mut rows = Vec::new();
        for row in &galley.rows {
            let row: String = letters.by_ref().take(row.char_count_including_newline().0).collect();
            rows.push(row);
        }
        if galley.elided
            && let Some(last) = rows.last_mut()
        {
            last.pop();
            last.push('…');
        }
        let rows: Vec<String> =
            rows.iter().map(|row| bidi::in_screen_order(row.trim_end())).collect();
        self.laid_out(ui, &rows.join("\n"), size, Vec2::INFINITY)
    }

    fn laid_out(&self, ui: &Ui, words: &str, size: f32, room: Vec2) -> Arc<Galley> {
        let font = FontId::new(size, self.font.family.clone());
        let mut job = LayoutJob::simple(words.to_owned(), font, self.colour, room.x);
        job.halign = self.align;
        job.wrap.max_rows = ((room.y / (ROW_HEIGHT * size)) as usize).max(1);
        ui.painter().layout_job(job)
    }
}
