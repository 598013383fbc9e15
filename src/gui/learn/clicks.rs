//! Clicks: the arithmetic from a point to a square, and back to the square's centre.

use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::lesson::Lesson;
use super::quiz::{Question, Quiz};
use super::stage::{Stage, say};
use crate::gui::board::geometry::{
    board_rect, point_to_square, square_size, square_to_point, squares_from_corner,
};
use crate::gui::board::{cursor, numbered};
use crate::gui::input::presses;
use crate::gui::play::live_board;
use crate::gui::scene::Scene;
use crate::gui::style::sizes::{LARGE_TEXT, MEDIUM_LINE, THICK_LINE};
use crate::gui::style::{Palette, Text, layout};
use crate::rules::{Board, Square};

/// How far from the board the pointer is still followed, to show what a miss looks like.
const NEARBY: f32 = 24.0;
/// The point that is shown at first, in parts of the board's size.
const FIRST_POINT: Vec2 = vec2(0.75, 0.42);
/// The working at its largest. The text is sized for this, so that it stays still.
const MOST_LINES: usize = 11;
const LONGEST_LINE: &str = "       = (1000 - 100) / 100 = -0.00 → -1";
/// The size of the text, as a part of a line's height.
const TEXT_BY_HEIGHT: f32 = 0.8;

pub(super) struct Clicks {
    /// The last point shown, in parts of the board's size. It stays while the pointer is away.
    point: Vec2,
}

impl Default for Clicks {
    fn default() -> Clicks {
        Clicks { point: FIRST_POINT }
    }
}

/// A line of the working.
enum Line {
    Heading(&'static str),
    Code(String),
}

impl Lesson for Clicks {
    fn name(&self) -> &'static str {
        "clicks"
    }

    fn title(&self) -> &'static str {
        "Clicks"
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        let ui = &mut numbered(&mut stage.board);
        let rect = board_rect(ui);
        let point = self.follow(ui, rect);

        // A class's program works in whole pixels, so the lesson does too.
        let in_pixels = rect * ui.pixels_per_point();
        let board = Rect::from_min_max(in_pixels.min.round(), in_pixels.max.round());
        let pixel = (point * ui.pixels_per_point()).floor();
        let square = point_to_square(board, pixel);
        let question = quiz.ask(square);
        let lit = if question.is_hidden { None } else { square };

        let mut look = live_board::look::<Board>(scene);
        look.lit = Vec::from_iter(lit);
        look.previews = false;
        live_board::show_grid(ui, scene, &look);
        guides(ui, rect, point, lit);
        stage.show_table_controls(scene);

        let (mut sentence_row, mut stepper) = stage.footer();
        show_working(&mut stage.card, working(board, pixel, question));
        say(&mut sentence_row, sentence(pixel, square, question));
        quiz.step_through_game(&mut stepper, question, scene);
    }
}

impl Clicks {
    /// The point to explain: the pointer's, or else the cursor's, or else the last one.
    fn follow(&mut self, ui: &Ui, board: Rect) -> Pos2 {
        let by_pointer = presses::pointer(ui).filter(|&point| board.expand(NEARBY).contains(point));
        let by_key = cursor::shown(ui).map(|square| square_to_point(board, square));
        let point = by_pointer.or(by_key).unwrap_or(board.lerp_inside(self.point));
        self.point = (point - board.min) / board.size();
        point
    }
}

fn sentence(Pos2 { x, y }: Pos2, square: Option<Square>, question: Question) -> String {
    match square {
        _ if question.is_hidden => format!("Which square is under ({x}, {y})?"),
        Some(square) => {
            format!(
                "({x}, {y}) is in row {}, column {}, which is {square}.",
                square.row(),
                square.column()
            )
        }
        None => format!("({x}, {y}) is off the board, so a click there does nothing."),
    }
}

/// The sums of `point_to_square` and `square_to_point`, with the numbers filled in.
fn working(board: Rect, point: Pos2, question: Question) -> Vec<Line> {
    let Pos2 { x, y } = point;
    let Pos2 { x: left, y: top } = board.min;
    let size = square_size(board).x;
    let squares = squares_from_corner(board, point);
    let result = |squares: f32| {
        // Cut, not rounded: 1.996 must not look like 2.00.
        let cut = (squares * 100.0).floor() / 100.0;
        question.or_hidden(format!("{cut:.2} → {}", squares.floor()))
    };
    let square = point_to_square(board, point);
    let name = square.map_or("none".to_owned(), |square| format!("{square:?}"));
    let mut lines = vec![
        Line::Code(format!("x = {x}, y = {y}")),
        Line::Code(format!("left = {left}, top = {top}, size = {size}")),
        Line::Heading("point_to_square"),
        Line::Code("column = (x - left) / size".to_owned()),
        Line::Code(format!("       = ({x} - {left}) / {size} = {}", result(squares.x))),
        Line::Code("row    = (y - top) / size".to_owned()),
        Line::Code(format!("       = ({y} - {top}) / {size} = {}", result(squares.y))),
        Line::Code(format!("square = {}", question.or_hidden(name))),
    ];
    if let Some(square) = square
        && !question.is_hidden
    {
        let centre = square_to_point(board, square);
        lines.extend([
            Line::Heading("square_to_point"),
            Line::Code(format!("x = {left} + ({} + 0.5) × {size} = {}", square.column(), centre.x)),
            Line::Code(format!("y = {top} + ({} + 0.5) × {size} = {}", square.row(), centre.y)),
        ]);
    }
    lines
}

fn show_working(ui: &mut Ui, lines: Vec<Line>) {
    let height = ui.available_height() / MOST_LINES as f32;
    let by_width =
        LARGE_TEXT * ui.available_width() / Text::new(LONGEST_LINE, LARGE_TEXT).code().width(ui);
    let size = LARGE_TEXT.min(by_width).min(TEXT_BY_HEIGHT * height);
    ui.spacing_mut().item_spacing.y = 0.0;
    for line in lines {
        let text = match line {
            Line::Heading(words) => Text::new(words, size).bold().colour(Palette::of(ui).good),
            Line::Code(words) => Text::new(words, size).code(),
        };
        text.left().show(&mut layout::row(ui, height));
    }
}

/// Dashed lines from the board's edges to the point, and a line on to its square's centre.
fn guides(ui: &Ui, board: Rect, point: Pos2, square: Option<Square>) {
    const DASH: f32 = 6.0;
    const DOT_RADIUS: f32 = 5.0;
    const CROSS_ARM: f32 = 8.0;
    let palette = Palette::of(ui);
    let painter = ui.painter();
    for from in [pos2(board.left(), point.y), pos2(point.x, board.top())] {
        painter.extend(Shape::dashed_line(
            &[from, point],
            Stroke::new(THICK_LINE, palette.good),
            DASH,
            DASH,
        ));
    }
    painter.circle_filled(point, DOT_RADIUS, palette.good);
    painter.circle_filled(board.min, DOT_RADIUS, palette.ink);
    if let Some(square) = square {
        let centre = square_to_point(board, square);
        painter.line_segment([point, centre], (MEDIUM_LINE, palette.ink));
        for arm in [CROSS_ARM * Vec2::X, CROSS_ARM * Vec2::Y] {
            painter.line_segment([centre - arm, centre + arm], (THICK_LINE, palette.ink));
        }
    }
}
