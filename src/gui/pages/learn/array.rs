//! Array: the board beside the data that holds it.

use std::ops::Range;

use egui::emath::GuiRounding;
use egui::{Rect, ScrollArea, Ui, Vec2, vec2};

use super::code_view::code_area;
use super::lesson::Lesson;
use super::lesson_layout::{LessonLayout, has_changed};
use super::quiz::Quiz;
use crate::gui::context::{Command, ViewContext};
use crate::gui::game_buttons::handle_game_command;
use crate::gui::style::{GAP, Palette, SMALL_TEXT};
use crate::gui::widgets::geometry::board_rect;
use crate::gui::widgets::{
    Button, LayersProjection, Text, coloured_line, cube, cursor, grid, highlight,
    number_rows_and_columns, pointed_cell, translated,
};
use crate::gui::{game_view, input, layout};
use crate::notation::{BoardCode, CodeLanguage, CodeSyntax, compass_enum, java_class};
use crate::rules::{BoardKind, Cell, Place, Square};
use crate::words::{Message, msg, verbatim};

#[derive(Default)]
pub(super) struct ArrayLesson {
    /// The lab for which a plain array was asked, in place of its class or its nine variables.
    array_for: Option<CodeLanguage>,
    /// The element that the pointer was on in the last frame. The code is laid out after the board.
    pointed_element: Option<usize>,
}

/// How the board is written.
#[derive(Clone, Copy, PartialEq)]
enum DeclarationStyle {
    Array,
    JavaClass,
    CompassEnum,
}

impl DeclarationStyle {
    /// The form that the lab asks for, if it is no plain array, and what its button says.
    fn other(cx: &ViewContext) -> Option<(DeclarationStyle, Message)> {
        match (cx.diagram().kind(), cx.model.settings.code_language) {
            (BoardKind::Grid, CodeLanguage::Java) => {
                Some((DeclarationStyle::JavaClass, msg!("array-as-class")))
            }
            (BoardKind::Grid, CodeLanguage::Cpp) => {
                Some((DeclarationStyle::CompassEnum, msg!("array-as-enum")))
            }
            _ => None,
        }
    }

    fn listing(self, cx: &ViewContext) -> BoardCode {
        match self {
            DeclarationStyle::Array => cx.model.settings.code_language.listing(&cx.diagram()),
            DeclarationStyle::JavaClass => java_class(&cx.diagram()),
            DeclarationStyle::CompassEnum => compass_enum(&cx.diagram()),
        }
    }
}

impl Lesson for ArrayLesson {
    fn name(&self) -> &'static str {
        "array"
    }

    fn title(&self) -> Message {
        msg!("lesson-array")
    }

    fn boards(&self) -> &'static [BoardKind] {
        &BoardKind::BOTH
    }

    fn takes_any_marks(&self) -> bool {
        true
    }

    fn needs_wide_card(&self) -> bool {
        true
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        let diagram = cx.diagram();
        let question = quiz.ask(diagram.marks());
        let form = self.form(cx);
        let listing = form.listing(cx);
        parts.show_game_controls(cx);
        parts.card.horizontal_wrapped(|ui| self.show_header(ui, cx));

        // Pointing at an element lights its place, and pointing at a place lights its element.
        let (on_board, last_move) = match diagram.kind() {
            BoardKind::Grid => show_grid(&mut parts.board(), cx, self.pointed_element),
            BoardKind::Cube => show_layers(&mut parts.board(), cx, self.pointed_element),
        };
        let pointed = self.pointed_element.or(on_board);
        let last_move = last_move.filter(|_| cx.model.inspected.is_none());
        let words = match form {
            _ if question.is_hidden => msg!("array-question"),
            DeclarationStyle::CompassEnum => enum_sentence(&listing, pointed.or(last_move)),
            _ => sentence(cx, pointed, last_move),
        };
        parts.show_footer(words, |ui| quiz.step_through_game(ui, question, [], cx));

        let has_numbers = form == DeclarationStyle::Array;
        let syntax = cx.model.settings.code_language.syntax();
        let show_code = |ui: &mut Ui| {
            let code_view = BoardCodeView::new(ui, &listing, syntax, diagram.kind(), has_numbers);
            if question.is_hidden {
                code_view.show_without_values(ui);
            } else {
                code_view.show(ui, pointed.or(last_move));
            }
            code_view.pointed(ui)
        };
        let scrolling = ScrollArea::both().id_salt("array").min_scrolled_height(0.0);
        let place = &mut code_area(&mut parts.card);
        let now_pointed = scrolling.auto_shrink(false).show(place, show_code).inner;
        if std::mem::replace(&mut self.pointed_element, now_pointed) != now_pointed {
            parts.card.request_repaint();
        }
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        if command == Command::CopyBoard {
            let code = self.form(cx).listing(cx).text();
            cx.copy(code, msg!("copied-code"));
        } else {
            handle_game_command(command, cx);
        }
    }
}

impl ArrayLesson {
    fn form(&self, cx: &ViewContext) -> DeclarationStyle {
        match DeclarationStyle::other(cx) {
            Some((form, _)) if self.array_for != Some(cx.model.settings.code_language) => form,
            _ => DeclarationStyle::Array,
        }
    }

    fn show_header(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let copy = Button::new(msg!("copy-code"));
        let is_array = self.form(cx) == DeclarationStyle::Array;
        let other = DeclarationStyle::other(cx)
            .map(|(_, words)| Button::either(is_array, words, msg!("array-as-array")));
        layout::skip_to_right(
            ui,
            other.iter().map(|other| other.width(ui) + GAP).sum::<f32>() + copy.width(ui),
        );
        if other.is_some_and(|other| other.show(ui)) {
            self.array_for = (!is_array).then_some(cx.model.settings.code_language);
        }
        if copy.show(ui) {
            cx.send(Command::CopyBoard);
        }
    }
}

fn enum_sentence(listing: &BoardCode, lit: Option<usize>) -> Message {
    let Some(index) = lit else {
        return msg!("array-enum");
    };
    let (line, _) = listing.elements[index];
    let words: Vec<&str> = listing.lines[line].split_whitespace().skip(1).collect();
    verbatim(words.join(" "))
}

/// Returns the indices of the square that is pointed at and of the last move.
fn show_grid(
    ui: &mut Ui,
    cx: &mut ViewContext,
    lit: Option<usize>,
) -> (Option<usize>, Option<usize>) {
    let ui = &mut number_rows_and_columns(ui);
    let pointed = cursor::pointed_square(ui, board_rect(ui));
    let mut options = game_view::board_options(cx);
    let lit = Vec::from_iter(lit.and_then(Square::from_index).or(pointed));
    if !lit.is_empty() {
        options.lit.clone_from(&lit);
    }
    if !game_view::show_inspected(ui, cx, &lit, grid) {
        game_view::show_grid(ui, cx, &options);
    }
    (pointed.map(Place::index), options.last_move.map(Place::index))
}

/// Returns the indices of the cell that is pointed at and of the last move.
fn show_layers(
    ui: &mut Ui,
    cx: &mut ViewContext,
    lit: Option<usize>,
) -> (Option<usize>, Option<usize>) {
    let pointed = pointed_cell(ui, &LayersProjection::of(ui));
    let mut options = game_view::board_options(cx);
    options.warns = false;
    let lit = Vec::from_iter(lit.and_then(Cell::from_index).or(pointed));
    if !lit.is_empty() {
        options.lit.clone_from(&lit);
    }
    if !game_view::show_inspected(ui, cx, &lit, cube) {
        game_view::show_cube(ui, cx, &options);
    }
    (pointed.map(Place::index), options.last_move.map(Place::index))
}

fn sentence(cx: &ViewContext, pointed: Option<usize>, last_move: Option<usize>) -> Message {
    let language = cx.model.settings.code_language;
    let board = cx.model.play.board();
    let diagram = cx.diagram();
    if let Some(index) = pointed
        && pointed != last_move
    {
        let value = language.value(diagram.marks()[index]);
        return msg!("array-holds", value, element = CodeLanguage::element(board, index));
    }
    if let Some(index) = last_move
        && let Some(player) = diagram.marks()[index]
    {
        return msg!("array-last-move", code = language.assignment(board, index, player));
    }
    msg!("array-elements", board, empty = language.value(None))
}

const MAX_TEXT_SIZE: f32 = 36.0;
/// The height of a line, as a multiple of the size of the text.
const MIN_LINE_HEIGHT: f32 = 1.1;
const MAX_LINE_HEIGHT: f32 = 1.6;
/// The size of the numbers beside the code, as a part of the code's size.
const NOTE_SCALE: f32 = 0.7;
/// In characters: the room for a note after a row, and the indentation before it.
const NOTE_LENGTH: usize = 7;
const INDENTATION: usize = 4;

/// The code is in a fixed-width font, so it lies on a grid of characters.
pub(super) struct BoardCodeView<'a> {
    listing: &'a BoardCode,
    syntax: CodeSyntax,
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
    Text::code(SAMPLE, size).width(ui) / SAMPLE.len() as f32
}

impl<'a> BoardCodeView<'a> {
    /// Lays the listing out in what is left of `ui`: in one column, or in two if only that fits.
    /// It takes more room than there is sooner than become too small to read.
    pub(super) fn new(
        ui: &mut Ui,
        listing: &'a BoardCode,
        syntax: CodeSyntax,
        board: BoardKind,
        has_numbers: bool,
    ) -> Self {
        let room = ui.available_size();
        // On 3x3 there is one more line, for the numbers of the columns.
        let all_lines = listing.lines.len() + usize::from(has_numbers && board == BoardKind::Grid);
        let longest = listing.lines.iter().map(String::len).max().unwrap_or(0);
        let is_too_long = all_lines as f32 * MIN_LINE_HEIGHT * SMALL_TEXT > room.y;
        let two_fit = (2 * longest + 4) as f32 * character_width(ui, SMALL_TEXT) <= room.x;
        let columns = if board == BoardKind::Cube && is_too_long && two_fit { 2 } else { 1 };
        let lines = all_lines.div_ceil(columns) as f32;
        let notes = if columns == 1 { NOTE_LENGTH } else { 0 };
        let longest = longest.max(listing.lines[1].len() + notes) + columns;
        let characters = (columns * longest) as f32;

        let by_width = room.x / characters / character_width(ui, MAX_TEXT_SIZE) * MAX_TEXT_SIZE;
        let by_height = room.y / lines / MIN_LINE_HEIGHT;
        let size = by_width.min(by_height).clamp(SMALL_TEXT, MAX_TEXT_SIZE).floor();
        let line_height = (room.y / lines).clamp(MIN_LINE_HEIGHT * size, MAX_LINE_HEIGHT * size);
        let character = vec2(character_width(ui, size), line_height);
        let whole = vec2(characters, lines) * character;
        let corner = ui.cursor().min + (room - whole).max(Vec2::ZERO) / 2.0;
        let area = Rect::from_min_size(corner, whole);
        ui.expand_to_include_rect(area.shrink(1.0).round_ui());
        BoardCodeView { listing, syntax, board, has_numbers, area, size, character, columns }
    }

    /// The index of the element under the pointer.
    pub(super) fn pointed(&self, ui: &Ui) -> Option<usize> {
        let point = input::pointer(ui).filter(|&point| ui.clip_rect().contains(point))?;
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
            if has_changed(ui, "element", (index, ui.clip_rect().height() as u32)) {
                ui.scroll_to_rect(self.element(index), None);
            }
        }
        self.show_lines(ui, &self.listing.lines);
    }

    fn show_without_values(&self, ui: &mut Ui) {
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
            let rect = self.span(number, 0..line.len() + 1);
            coloured_line(&layout::within(ui, rect), rect, line, self.syntax, self.size);
        }
        if self.has_numbers {
            self.paint_numbers(ui, lines);
        }
    }

    fn paint_numbers(&self, ui: &Ui, lines: &[String]) {
        let muted = Palette::of(ui).muted;
        let note = |words: String| Text::code(words, NOTE_SCALE * self.size).colour(muted);
        let after_row = lines[1].len() + 1..lines[1].len() + 1 + NOTE_LENGTH;
        for (index, &(line, _)) in self.listing.elements.iter().enumerate() {
            let (words, characters) = match self.board.coordinates(index)[..] {
                [row, 0] => (translated(ui, &msg!("array-row", row)), after_row.clone()),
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
