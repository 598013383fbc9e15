//! Clicks: the arithmetic from a point to a square, and back to the square's centre.

use eframe::egui::{Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::Stage;
use super::panel::{Question, numbered_board, say, sentence_row};
use crate::gui::board_view::{Picture, in_pixels};
use crate::gui::draw::{Canvas, Text};
use crate::gui::geometry::{point_to_square, square_size, square_to_point, squares_from_corner};
use crate::gui::layout::rows;

/// How far from the board the pointer is still followed, to show what a miss looks like.
const NEARBY: f32 = 24.0;

pub(super) struct Clicks {
    /// The last point shown, as a part of the board's size. It stays while the pointer is away.
    point: Pos2,
}

impl Default for Clicks {
    fn default() -> Clicks {
        Clicks { point: pos2(0.75, 0.42) }
    }
}

impl Clicks {
    pub(super) fn show(&mut self, canvas: &mut Canvas, mut stage: Stage) {
        let board = numbered_board(canvas, stage.board);
        let pointer = canvas.pointer().filter(|&point| board.expand(NEARBY).contains(point));
        let by_key = stage.boards.grid.cursor(canvas).map(|square| square_to_point(board, square));
        let point = pointer.or(by_key).unwrap_or(board.lerp_inside(self.point.to_vec2()));
        self.point = ((point - board.min) / board.size()).to_pos2();

        let (board_in_pixels, pixel) = in_pixels(canvas, board, point);
        let square = point_to_square(board_in_pixels, pixel);
        let question = stage.quiz.ask(square);
        let lit = square.filter(|_| !question.is_hidden);
        stage.boards.grid.show(
            canvas,
            board,
            &Picture {
                lit: lit.into_iter().collect(),
                is_open: false,
                ..Picture::live(stage.scene)
            },
        );
        guides(canvas, board, point, lit.map(|square| square_to_point(board, square)));

        stage.quiz.step_through_game(canvas, &mut stage.panel, question, stage.scene.table);
        let Pos2 { x, y } = pixel;
        say(
            canvas,
            sentence_row(&mut stage.panel),
            match square {
                _ if question.is_hidden => format!("Which square is under ({x}, {y})?"),
                Some(square) => format!(
                    "({x}, {y}) is in row {}, column {}, which is {square}.",
                    square.row(),
                    square.column()
                ),
                None => format!("({x}, {y}) is off the board, so a click there does nothing."),
            },
        );
        let lines = working(board_in_pixels, pixel, question);
        let size = (stage.panel.width() / 24.5).min(stage.panel.height() / 14.5).min(26.0);
        for (line, rect) in lines.into_iter().zip(rows::<11>(stage.panel, 0.0)) {
            let is_heading = line.contains("_to_");
            let text = Text::new(line, size).left();
            canvas.label(
                rect,
                &if is_heading { text.bold().colour(canvas.palette.good) } else { text.code() },
            );
        }
    }
}

/// The sums of `point_to_square` and `square_to_point`, with the numbers filled in.
fn working(board: Rect, point: Pos2, question: Question) -> Vec<String> {
    let (Pos2 { x, y }, Pos2 { x: left, y: top }, size) = (point, board.min, square_size(board).x);
    let squares = squares_from_corner(board, point);
    // Cut, not rounded: 1.996 must not look like 2.00.
    let result = |squares: f32| {
        question.or_hidden(format!(
            "{:.2} → {}",
            (squares * 100.0).floor() / 100.0,
            squares.floor()
        ))
    };
    let square = point_to_square(board, point);
    let mut lines = vec![
        format!("x = {x}, y = {y}"),
        format!("left = {left}, top = {top}, size = {size}"),
        "point_to_square".to_owned(),
        "column = (x - left) / size".to_owned(),
        format!("       = ({x} - {left}) / {size} = {}", result(squares.x)),
        "row    = (y - top) / size".to_owned(),
        format!("       = ({y} - {top}) / {size} = {}", result(squares.y)),
        format!(
            "square = {}",
            question.or_hidden(square.map_or("none".to_owned(), |square| format!("{square:?}")))
        ),
    ];
    if let Some(square) = square.filter(|_| !question.is_hidden) {
        let centre = square_to_point(board, square);
        lines.extend([
            "square_to_point".to_owned(),
            format!("x = {left} + ({} + 0.5) × {size} = {}", square.column(), centre.x),
            format!("y = {top} + ({} + 0.5) × {size} = {}", square.row(), centre.y),
        ]);
    }
    lines
}

/// Dashed lines from the board's edges to the point, and a line on to the square's centre.
fn guides(canvas: &Canvas, board: Rect, point: Pos2, centre: Option<Pos2>) {
    let colour = canvas.palette.good;
    for from in [pos2(board.left(), point.y), pos2(point.x, board.top())] {
        canvas.add(Shape::Vec(Shape::dashed_line(
            &[from, point],
            Stroke::new(2.5, colour),
            7.0,
            5.0,
        )));
    }
    canvas.dot(point, 6.0, colour);
    canvas.dot(board.min, 4.0, canvas.palette.ink);
    if let Some(centre) = centre {
        canvas.thin_line([point, centre], 1.5, canvas.palette.ink);
        for arm in [vec2(8.0, 0.0), vec2(0.0, 8.0)] {
            canvas.thin_line([centre - arm, centre + arm], 2.5, canvas.palette.ink);
        }
    }
}
