//! Text in the window's language, which wraps and shrinks to fit, as egui's own label does not.

use std::sync::Arc;

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, Context, FontFamily, FontId, Galley, Id, Pos2, Rect, Response,
    RichText, Role, Sense, TextEdit, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_bidi_mirroring::get_mirrored;
use unicode_segmentation::UnicodeSegmentation;

use crate::gui::style::{self, BODY_TEXT, CONTROL, SMALL_TEXT};
use crate::words::{Language, Message, verbatim};

/// The height of a row of text, as a multiple of its size.
const ROW_HEIGHT: f32 = 1.2;
/// How many points smaller each new try is.
const SHRINK_STEP: f32 = 2.0;

/// Sets the language in which all widgets show their messages.
pub(crate) fn set_language(ctx: &Context, language: Language) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, language));
}

/// A message in that language.
pub(crate) fn translated(ctx: &Context, message: &Message) -> String {
    language(ctx).say(message)
}

fn language(ctx: &Context) -> Language {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// Tells a screen reader what a widget is. The name is worked out only if one is listening.
pub(crate) fn describe(widget: &Response, role: Role, name: impl Fn() -> Message) {
    // egui is locked while it asks for the name, so the language is read first.
    let language = language(&widget.ctx);
    widget.widget_info(|| WidgetInfo::labeled(role, widget.enabled(), language.say(&name())));
}

/// Changes what a screen reader calls one of egui's own widgets.
pub(crate) fn rename(widget: &Response, name: &Message) {
    let language = language(&widget.ctx);
    widget.ctx.accesskit_node_builder(widget.id, |node| node.set_label(language.say(name)));
}

/// Adds a field for one line, as wide as the space. A screen reader calls it `name`.
pub(crate) fn text_field(ui: &mut Ui, field: TextEdit, name: &Message) -> Response {
    let field = field.desired_width(f32::INFINITY).min_size(vec2(0.0, CONTROL));
    let response = ui.add(field.font(FontId::proportional(BODY_TEXT)).align(Align2::LEFT_CENTER));
    rename(&response, name);
    response
}

#[must_use]
#[derive(Clone)]
pub(crate) struct Text {
    message: Message,
    font: FontId,
    colour: Color32,
    align: Align,
    height: TextHeight,
}

#[derive(Clone, Copy)]
enum TextHeight {
    /// As many rows as it needs at the full size.
    Natural,
    /// It shrinks to fit this, and takes more only if even the smallest size needs more.
    AtLeast(f32),
    /// It shrinks to fit this, and then is cut short.
    Exactly(f32),
}

impl Text {
    /// Centred, in the ink colour. No text is smaller than [`SMALL_TEXT`].
    pub(crate) fn new(message: Message, size: f32) -> Text {
        let font = FontId::proportional(size.floor().max(SMALL_TEXT));
        Text {
            message,
            font,
            colour: Color32::PLACEHOLDER,
            align: Align::Center,
            height: TextHeight::Natural,
        }
    }

    pub(crate) fn small(message: Message) -> Text {
        Text::new(message, SMALL_TEXT)
    }

    /// Code, or a program's output, in a font of fixed width.
    pub(crate) fn code(code: impl std::fmt::Display, size: f32) -> Text {
        Text::new(verbatim(code), size).monospace()
    }

    pub(crate) fn monospace(mut self) -> Text {
        self.font.family = FontFamily::Monospace;
        self
    }

    pub(crate) fn bold(mut self) -> Text {
        self.font.family = style::bold_font();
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

    /// Keeps this much height for it, so that what follows stays still while its words change.
    pub(crate) fn at_least(self, height: f32) -> Text {
        Text { height: TextHeight::AtLeast(height), ..self }
    }

    /// For a user's own text, which can be of any length.
    pub(crate) fn cut_to(self, height: f32) -> Text {
        Text { height: TextHeight::Exactly(height), ..self }
    }

    /// For one of egui's own widgets, at the full size.
    pub(crate) fn rich(&self, ui: &Ui) -> RichText {
        RichText::new(translated(ui, &self.message)).font(self.font.clone()).color(self.colour)
    }

    /// How wide it is at the full size, if it need not wrap.
    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        let words = translated(ui, &self.message);
        self.laid_out(ui, &words, self.font.size, Vec2::INFINITY).size().x.ceil()
    }

    /// Adds it to `ui` as a label.
    pub(crate) fn show(&self, ui: &mut Ui) -> Response {
        let rect = self.paint(ui);
        let response = ui.interact(rect, ui.next_auto_id().with("label"), Sense::hover());
        describe(&response, Role::Label, || self.message.clone());
        response
    }

    /// Like [`Self::show`], and a screen reader speaks it whenever it changes.
    pub(crate) fn announce(&self, ui: &mut Ui) {
        let response = self.show(ui);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }

    /// Shows it in the middle of all that is left of `ui`.
    pub(crate) fn fill(self, ui: &mut Ui) {
        self.at_least(ui.available_height()).show(ui);
    }

    /// Adds it to `ui` as a part of a larger widget, which has the name that a screen reader speaks.
    pub(crate) fn paint(&self, ui: &mut Ui) -> Rect {
        let galley = self.fitted(ui, ui.available_width());
        let width = if ui.layout().is_vertical() { ui.available_width() } else { galley.size().x };
        let height = match self.height {
            TextHeight::Natural => galley.size().y,
            TextHeight::AtLeast(height) if galley.rows.len() > rows_in(height, SMALL_TEXT) => {
                galley.size().y
            }
            TextHeight::AtLeast(height) | TextHeight::Exactly(height) => height,
        };
        let (_, rect) = ui.allocate_space(vec2(width, height).max(Vec2::ZERO));
        let x = egui::lerp(rect.x_range(), self.align.to_factor());
        let y = rect.center().y - galley.size().y / 2.0;
        ui.painter().galley(pos2(x, y), galley, ui.visuals().text_color());
        rect
    }

    /// Paints a few characters round a point of a picture. A screen reader is not told.
    pub(crate) fn paint_at(self, ui: &Ui, centre: Pos2) {
        let colour = if self.colour == Color32::PLACEHOLDER {
            ui.visuals().text_color()
        } else {
            self.colour
        };
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            translated(ui, &self.message),
            self.font,
            colour,
        );
    }

    fn fitted(&self, ui: &Ui, width: f32) -> Arc<Galley> {
        let words = translated(ui, &self.message);
        let unlimited = vec2(width.max(1.0), f32::INFINITY);
        let room = match self.height {
            TextHeight::Natural => unlimited,
            TextHeight::AtLeast(height) | TextHeight::Exactly(height) => vec2(unlimited.x, height),
        };
        let mut size = self.font.size;
        let mut galley = self.laid_out(ui, &words, size, room);
        while (galley.elided || breaks_a_word(&galley)) && size > SMALL_TEXT {
            size = (size - SHRINK_STEP).max(SMALL_TEXT);
            galley = self.laid_out(ui, &words, size, room);
        }
        if galley.elided && matches!(self.height, TextHeight::AtLeast(_)) {
            galley = self.laid_out(ui, &words, size, unlimited);
        }
        if !has_right_to_left(&words) {
            return galley;
        }
        // The words are put in order row by row, so that the first of them stay in the first row.
        let mut letters = words.chars();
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
        job.wrap.max_rows = rows_in(room.y, size);
        ui.painter().layout_job(job)
    }
}

/// Whether a word was too long for a row, so that it goes on in the next.
pub(crate) fn breaks_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|rows| {
        let ends = [rows[0].glyphs.last(), rows[1].glyphs.first()];
        !rows[0].ends_with_newline
            && ends.iter().all(|end| end.is_some_and(|end| end.chr.is_alphabetic()))
    })
}

/// How many rows of text of this size fit in a height.
fn rows_in(height: f32, size: f32) -> usize {
    ((height / (ROW_HEIGHT * size)) as usize).max(1)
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
