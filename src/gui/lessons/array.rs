//! Array: the board beside the data that holds it.

use eframe::egui::{Pos2, Rect, vec2};

use super::Stage;
use super::panel::{numbered_board, say, sentence_row};
use crate::gui::board_view::Picture;
use crate::gui::command::Command;
use crate::gui::draw::{Button, Canvas, SMALLEST_TEXT, Text};
use crate::gui::layout::{CONTROL, Cut, GAP};
use crate::notation::{Language, Listing};
use crate::rules::{Board, BoardKind, Cell, Cube, Place, Square};
use crate::settings::Settings;
use crate::table::AtTable;

/// The width of a character of code, as a part of its size, and with room for rounding.
const CHARACTER: f32 = 0.63;
/// The room after each row for its numbers, in characters.
const ROW_LABEL: usize = 8;

pub(super) fn show(canvas: &mut Canvas, mut stage: Stage) {
    let (scene, language) = (stage.scene, stage.scene.settings.language);
    let (board, diagram) = (scene.table.board(), scene.table.diagram());
    let last_move = match board {
        BoardKind::Grid => Board::game(scene.table).last_move().map(Place::index),
        BoardKind::Cube => Cube::game(scene.table).last_move().map(Place::index),
    };
    let question = stage.quiz.ask(diagram.marks());

    let mut header = stage.panel.cut_top(CONTROL + 4.0).cut_top(CONTROL);
    let copy = header.cut_right(124.0 + GAP).cut_right(124.0);
    let languages = Language::ALL.map(|language| (language, language.name()));
    if let Some(language) =
        canvas.choices(header.cut_left(header.width().min(380.0)), &languages, language)
    {
        canvas.send(Settings { language, ..scene.settings.clone() });
    }
    if canvas.button(copy, Button::new("Copy code")) {
        canvas.send(Command::Copy);
    }
    stage.quiz.step_through_game(canvas, &mut stage.panel, question, scene.table);
    let sentence = sentence_row(&mut stage.panel);

    let listing = language.listing(&diagram);
    let sheet = Sheet::new(canvas, stage.panel, &listing, board);
    let on_code = canvas.pointer().and_then(|point| {
        (0..board.place_count()).find(|&index| sheet.element(index).contains(point))
    });
    let pointed = on_code.or(show_board(canvas, &mut stage, on_code));
    if let Some(index) = pointed.or(last_move).filter(|_| !question.is_hidden) {
        canvas.fill(sheet.element(index), 6.0, canvas.palette.glow);
        canvas.outline(sheet.element(index), 6.0, 1.5, canvas.palette.ink);
    }
    sheet.paint(canvas, question.is_hidden);

    let mark_at = |index: usize| diagram.marks()[index];
    let last = last_move.and_then(|index| Some((index, mark_at(index)?)));
    say(
        canvas,
        sentence,
        match (pointed.filter(|&index| Some(index) != last_move), last) {
            _ if question.is_hidden => "What does the array hold now?".to_owned(),
            (Some(index), _) => format!(
                "{} holds {}",
                Language::element(board, index),
                language.value(mark_at(index))
            ),
            (None, Some((index, player))) => {
                format!("The last move ran\n{}", language.assignment(board, index, player))
            }
            (None, None) => format!(
                "Each {} is one element, and {} means empty.",
                board.place_word(),
                language.value(None)
            ),
        },
    );
}

/// Shows the board with the place `lit` lit. Returns the place that is pointed at on it.
fn show_board(canvas: &mut Canvas, stage: &mut Stage, lit: Option<usize>) -> Option<usize> {
    if stage.scene.table.board() == BoardKind::Cube {
        let lit = lit.and_then(Cell::from_index);
        return stage
            .boards
            .cube
            .show_flat(canvas, stage.board, stage.scene, lit)
            .pointed
            .map(Place::index);
    }
    let board = numbered_board(canvas, stage.board);
    let pointed = stage.boards.grid.pointed(canvas, board);
    let mut picture = Picture::live(stage.scene);
    if let Some(square) = lit.and_then(Square::from_index).or(pointed) {
        picture.lit = vec![square];
    }
    stage.boards.grid.show(canvas, board, &picture);
    pointed.map(Place::index)
}

/// A listing laid out as large as it fits, in one column or two.
struct Sheet<'a> {
    listing: &'a Listing,
    board: BoardKind,
    origin: Pos2,
    size: f32,
    character: f32,
    line_height: f32,
    lines_a_column: usize,
    column_width: f32,
}

impl<'a> Sheet<'a> {
    fn new(canvas: &Canvas, mut area: Rect, listing: &'a Listing, board: BoardKind) -> Self {
        // On 3x3 one line is kept for the numbers of the columns.
        let spare = usize::from(board == BoardKind::Grid);
        let characters = listing
            .lines
            .iter()
            .map(String::len)
            .max()
            .unwrap_or(0)
            .max(listing.lines[1].len() + ROW_LABEL) as f32;
        let fit = |columns: usize| {
            let lines = listing.lines.len().div_ceil(columns) + spare;
            (area.height() / lines as f32 / 1.08)
                .min(area.width() / columns as f32 / characters / CHARACTER)
        };
        let columns =
            if fit(1) < SMALLEST_TEXT && area.height() < 330.0 && spare == 0 { 2 } else { 1 };
        let size = fit(columns).clamp(SMALLEST_TEXT, 36.0).floor();
        let lines_a_column = listing.lines.len().div_ceil(columns);
        let line_height = (area.height() / (lines_a_column + spare) as f32).min(1.6 * size);
        let character = canvas.code_width(size);
        area = area.centred(
            columns as f32 * characters * character,
            (lines_a_column + spare) as f32 * line_height,
        );
        let column_width = area.width() / columns as f32;
        Sheet {
            listing,
            board,
            origin: area.min,
            size,
            character,
            line_height,
            lines_a_column,
            column_width,
        }
    }

    /// The rectangle of some characters of a line.
    fn span(&self, line: usize, start: usize, length: usize) -> Rect {
        let row =
            line % self.lines_a_column + usize::from(self.board == BoardKind::Grid && line > 0);
        let left =
            (line / self.lines_a_column) as f32 * self.column_width + start as f32 * self.character;
        Rect::from_min_size(
            self.origin + vec2(left, row as f32 * self.line_height),
            vec2(length as f32 * self.character, self.line_height),
        )
    }

    fn element(&self, index: usize) -> Rect {
        let (line, columns) = &self.listing.elements[index];
        self.span(*line, columns.start, columns.len())
            .expand2(vec2(if columns.len() == 1 { 3.0 } else { 0.0 }, 0.0))
    }

    fn paint(&self, canvas: &Canvas, is_hidden: bool) {
        let mut lines = self.listing.lines.clone();
        for (line, columns) in self.listing.elements.iter().filter(|_| is_hidden) {
            lines[*line].replace_range(columns.clone(), &format!("{:^1$}", "?", columns.len()));
        }
        for (number, line) in lines.iter().enumerate() {
            canvas.label(
                self.span(number, 0, line.len() + 1),
                &Text::new(line, self.size).code().left(),
            );
        }
        let note =
            |words: String| Text::new(words, 0.7 * self.size).code().colour(canvas.palette.muted);
        for (index, (line, _)) in self.listing.elements.iter().enumerate() {
            match self.board.coordinates(index)[..] {
                [row, 0] => canvas.text(
                    self.span(*line, lines[1].len() + 1, ROW_LABEL),
                    &note(format!("row {row}")).left(),
                ),
                // In two columns there is room only in the indentation.
                [layer, row, 0] if self.lines_a_column < lines.len() => {
                    canvas.text(self.span(*line, 0, 4), &note(format!("{layer},{row}")).left());
                }
                [layer, row, 0] => canvas.text(
                    self.span(*line, lines[1].len() + 2, ROW_LABEL),
                    &note(format!("[{layer}][{row}]")).left(),
                ),
                _ => {}
            }
            if self.board == BoardKind::Grid && index < 3 {
                canvas.caption(
                    self.element(index).center() - vec2(0.0, 0.8 * self.line_height),
                    &note(index.to_string()),
                );
            }
        }
    }
}
