//! Text that shrinks until it fits its space, which egui's own label does not, and the heading that
//! is made of two such texts.

use std::sync::Arc;

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Pos2, Response, RichText, Role, Sense, Ui,
    Vec2, WidgetInfo, pos2,
};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_bidi_mirroring::get_mirrored;
use unicode_segmentation::UnicodeSegmentation;

use crate::gui::layout;
use crate::gui::style::{self, GAP, Palette, SMALL_LINE, SMALL_TEXT, STATUS_TEXT};
use crate::rules::{ImpossibleBoard, Player};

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
        self.font.family = style::bold_font();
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
        style::text_width(ui, &self.words, self.font.clone())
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
        if !has_right_to_left(&self.words) {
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
        let rows: Vec<String> = rows.iter().map(|row| in_screen_order(row.trim_end())).collect();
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

const STATUS_HEIGHT: f32 = 2.0 * SMALL_LINE;

/// The status, and two lines of message.
pub(crate) const HEADING_HEIGHT: f32 = STATUS_HEIGHT + 2.0 * SMALL_LINE;

/// A status in large letters, over a message.
pub(crate) struct Heading {
    pub(crate) status: String,
    /// The player whose colour the status has.
    pub(crate) winner: Option<Player>,
    pub(crate) message: String,
    /// Whether the message stands out.
    pub(crate) is_news: bool,
}

impl Heading {
    pub(crate) fn new(status: impl Into<String>, message: impl Into<String>) -> Heading {
        Heading { status: status.into(), winner: None, message: message.into(), is_news: false }
    }

    /// With a message that stands out.
    pub(crate) fn news(status: impl Into<String>, message: impl Into<String>) -> Heading {
        Heading { is_news: true, ..Heading::new(status, message) }
    }

    pub(crate) fn of_impossible(why: ImpossibleBoard) -> Heading {
        Heading::news("No game reaches this", format!("Reason: {why}."))
    }

    /// With the notice in place of its message, if there is one.
    pub(crate) fn or_notice(self, notice: Option<&str>) -> Heading {
        match notice {
            Some(notice) => Heading { message: notice.to_owned(), is_news: true, ..self },
            None => self,
        }
    }

    pub(crate) fn show(self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        // The two belong together, so the gap between them is part of the status's height.
        let mut above = layout::top(ui, STATUS_HEIGHT - GAP);
        above.set_height(STATUS_HEIGHT);
        let colour = self.winner.map_or(palette.ink, |winner| palette.mark(winner));
        Text::new(self.status, STATUS_TEXT).bold().colour(colour).announce(&mut above);
        let colour = if self.is_news { palette.ink } else { palette.muted };
        Text::small(self.message).colour(colour).announce(ui);
    }
}

fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && ParagraphBidiInfo::new(text, Some(Level::ltr())).has_rtl()
}

/// One row of text, with its words in the order in which they stand from left to right. egui draws
/// each Arabic or Hebrew word rightly, but sets the words from left to right.
fn in_screen_order(row: &str) -> String {
    if !has_right_to_left(row) {
        return row.to_owned();
    }
    let (levels, runs) = ParagraphBidiInfo::new(row, Some(Level::ltr())).visual_runs(0..row.len());
    let mut ordered = String::new();
    for run in runs {
        if levels[run.start].is_ltr() {
            ordered += &row[run];
        } else {
            for word in row[run].split_word_bounds().rev() {
                ordered.extend(word.chars().map(|c| get_mirrored(c).unwrap_or(c)));
            }
        }
    }
    ordered
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_that_run_from_right_to_left_change_places() {
        let (team, light) = ("فريق", "النور");
        let cases = [
            (format!("{team} {light} wins"), format!("{light} {team} wins")),
            (format!("{team} 12"), format!("12 {team}")),
            (format!("{team} ({light})"), format!("({light}) {team}")),
            ("Zoë (6B) wins".to_owned(), "Zoë (6B) wins".to_owned()),
        ];
        for (typed, shown) in cases {
            assert_eq!(in_screen_order(&typed), shown);
        }
    }
}
