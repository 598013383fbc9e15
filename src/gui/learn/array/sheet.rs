//! A listing laid out as large as it fits, so that each of its elements can be pointed at.

use std::ops::Range;

use egui::{Rect, Ui, Vec2, vec2};

use crate::gui::input::presses;
use crate::gui::style::sizes::SMALL_TEXT;
use crate::gui::style::{Palette, Text, highlight, layout};
use crate::notation::Listing;
use crate::rules::BoardKind;

const LARGEST_TEXT: f32 = 36.0;
/// The height of a line, as a multiple of the size of the text.
const TIGHTEST_LINE: f32 = 1.05;
const LOOSEST_LINE: f32 = 1.6;
/// The size of the numbers beside the code, as a part of the code's size.
const NOTE_SCALE: f32 = 0.7;
/// In characters: the room for a note after a row, and the indentation before it.
const NOTE_LENGTH: usize = 7;
const INDENTATION: usize = 4;

/// The code is in a fixed-width font, so it lies on a grid of characters.
pub(super) struct Sheet<'a> {
    listing: &'a Listing,
    board: BoardKind,
    /// Whether the rows and columns are numbered.
    has_numbers: bool,
    area: Rect,
    size: f32,
    /// The width of a character and the height of a line.
    character: Vec2,
    columns: usize,
}

fn character_width(ui: &Ui, size: f32) -> f32 {
    // One character alone would be rounded to whole pixels.
    const SAMPLE: &str = "00000000000000000000";
    Text::new(SAMPLE, size).code().width(ui) / SAMPLE.len() as f32
}

impl<'a> Sheet<'a> {
    /// Lays the listing out in what is left of `ui`: in one column, or in two if it is too long.
    pub(super) fn new(ui: &Ui, listing: &'a Listing, board: BoardKind, has_numbers: bool) -> Self {
        let room = ui.available_rect_before_wrap();
        // On 3x3 there is one more line, for the numbers of the columns.
        let all_lines = listing.lines.len() + usize::from(has_numbers && board == BoardKind::Grid);
        let fits = all_lines as f32 * TIGHTEST_LINE * SMALL_TEXT <= room.height();
        let columns = if fits || board == BoardKind::Grid { 1 } else { 2 };
        let lines = all_lines.div_ceil(columns) as f32;
        let notes = if columns == 1 { NOTE_LENGTH } else { 0 };
        let longest = listing.lines.iter().map(String::len).max().unwrap_or(0);
        let longest = longest.max(listing.lines[1].len() + notes) + 1;
        let characters = (columns * longest) as f32;

        let by_width = room.width() / characters / character_width(ui, LARGEST_TEXT) * LARGEST_TEXT;
        let by_height = room.height() / lines / TIGHTEST_LINE;
        let size = by_width.min(by_height).clamp(SMALL_TEXT, LARGEST_TEXT).floor();
        let character =
            vec2(character_width(ui, size), (room.height() / lines).min(LOOSEST_LINE * size));
        let area = Rect::from_center_size(room.center(), vec2(characters, lines) * character);
        Sheet { listing, board, has_numbers, area, size, character, columns }
    }

    /// The index of the element under the pointer.
    pub(super) fn pointed(&self, ui: &Ui) -> Option<usize> {
        let point = presses::pointer(ui)?;
        (0..self.board.place_count()).find(|&index| self.element(index).contains(point))
    }

    /// The rectangle of some characters of a line.
    fn span(&self, line: usize, characters: Range<usize>) -> Rect {
        let lines_a_column = self.listing.lines.len().div_ceil(self.columns);
        let is_below_numbers = self.has_numbers && self.board == BoardKind::Grid && line > 0;
        let row = line % lines_a_column + usize::from(is_below_numbers);
        let column_left = (line / lines_a_column) as f32 * self.area.width() / self.columns as f32;
        let corner =
            vec2(characters.start as f32, row as f32) * self.character + vec2(column_left, 0.0);
        Rect::from_min_size(
            self.area.min + corner,
            vec2(characters.len() as f32, 1.0) * self.character,
        )
    }

    fn element(&self, index: usize) -> Rect {
        let (line, characters) = self.listing.elements[index].clone();
        // An element of one digit would be too narrow a target.
        let extra = if characters.len() == 1 { self.character.x / 3.0 } else { 0.0 };
        self.span(line, characters).expand2(vec2(extra, 0.0))
    }

    pub(super) fn show(&self, ui: &mut Ui, lit: Option<usize>) {
        if let Some(index) = lit {
            highlight(ui, self.element(index));
        }
        self.show_lines(ui, &self.listing.lines);
    }

    pub(super) fn show_without_values(&self, ui: &mut Ui) {
        let mut lines = self.listing.lines.clone();
        // All get one width, since the length of a value could give it away.
        let width =
            self.listing.elements.iter().map(|(_, characters)| characters.len()).min().unwrap_or(1);
        for (line, characters) in self.listing.elements.iter().rev() {
            lines[*line].replace_range(characters.clone(), &format!("{:^width$}", "?"));
        }
        self.show_lines(ui, &lines);
    }

    fn show_lines(&self, ui: &mut Ui, lines: &[String]) {
        for (number, line) in lines.iter().enumerate() {
            let place = &mut layout::within(ui, self.span(number, 0..line.len() + 1));
            Text::new(line, self.size).code().left().show(place);
        }
        if self.has_numbers {
            self.paint_numbers(ui, lines);
        }
    }

    fn paint_numbers(&self, ui: &Ui, lines: &[String]) {
        let muted = Palette::of(ui).muted;
        let note = |words: String| Text::new(words, NOTE_SCALE * self.size).code().colour(muted);
        let after_row = lines[1].len() + 1..lines[1].len() + 1 + NOTE_LENGTH;
        for (index, &(line, _)) in self.listing.elements.iter().enumerate() {
            let (words, characters) = match self.board.coordinates(index)[..] {
                [row, 0] => (format!("row {row}"), after_row.clone()),
                [layer, row, 0] if self.columns == 1 => {
                    (format!("[{layer}][{row}]"), after_row.clone())
                }
                [layer, row, 0] => (format!("{layer},{row}"), 0..INDENTATION - 1),
                _ => continue,
            };
            note(words).paint_at(ui, self.span(line, characters).center());
        }
        if self.board == BoardKind::Grid {
            for column in 0..self.board.side() {
                let above = self.element(column).center() - vec2(0.0, self.character.y);
                note(column.to_string()).paint_at(ui, above);
            }
        }
    }
}
