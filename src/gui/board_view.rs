//! The 3x3 board: from a click or a key to a move, and from the game to the picture.

use eframe::egui::{Key, Pos2, Rect, Vec2};

use super::Scene;
use super::cursor::{Cursor, TakenCue};
use super::draw::{Canvas, Motion};
use super::geometry::{grid_lines, point_to_square, square_rect, square_size, square_to_point};
use super::layout::Cut;
use crate::game::Game;
use crate::players::Who;
use crate::rules::{Board, Place, Square};
use crate::table::{Action, AtTable};

const NUMBER_KEYS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];
/// Sizes, as parts of a square's side.
const MARK_RADIUS: f32 = 0.3;
const GRID_WIDTH: f32 = 0.04;

/// What to show on the board.
pub(super) struct Picture<'a> {
    pub(super) game: &'a Game<Board>,
    /// Whether a click would place a mark now.
    pub(super) is_open: bool,
    pub(super) motion: bool,
    pub(super) strikes_lines: bool,
    pub(super) hint: Option<Square>,
    /// The squares with a glow behind them.
    pub(super) lit: Vec<Square>,
}

impl<'a> Picture<'a> {
    /// What is usually lit: the winning lines, or until there are any, the last move.
    pub(super) fn last_move_or_lines(game: &Game<Board>) -> Vec<Square> {
        let lines = game.position().winning_lines();
        lines.iter().flat_map(|line| line.squares).chain(game.last_move()).collect()
    }

    /// The game at the table.
    pub(super) fn live(scene: Scene<'a>) -> Self {
        let game = Board::game(scene.table);
        Picture {
            game,
            is_open: scene.table.mover() == Some(Who::Human),
            motion: scene.settings.motion,
            strikes_lines: true,
            hint: scene.advice.and_then(|advice| Square::from_index(advice.place)),
            lit: Picture::last_move_or_lines(game),
        }
    }
}

pub(super) struct BoardView {
    cursor: Cursor<Square>,
    motion: Motion<Board>,
    taken: TakenCue<Square>,
}

impl Default for BoardView {
    fn default() -> Self {
        BoardView {
            cursor: Cursor::at(Square::Center),
            motion: Motion::default(),
            taken: TakenCue::default(),
        }
    }
}

/// Where the board goes in `area`. Its squares are a whole number of pixels, so lines are sharp.
pub(super) fn board_rect(canvas: &Canvas, area: Rect) -> Rect {
    let pixels = area.largest_square() * canvas.pixels_per_unit();
    let side = 3.0 * (pixels.width() / 3.0).floor();
    Rect::from_min_size(pixels.min.round(), Vec2::splat(side)) / canvas.pixels_per_unit()
}

/// The board and a point in whole pixels, where the arithmetic is exact even on a grid line.
pub(super) fn in_pixels(canvas: &Canvas, board: Rect, point: Pos2) -> (Rect, Pos2) {
    let (board, point) = (board * canvas.pixels_per_unit(), point * canvas.pixels_per_unit());
    (Rect::from_min_max(board.min.round(), board.max.round()), (point + Vec2::splat(0.01)).floor())
}

fn square_under(canvas: &Canvas, board: Rect, point: Pos2) -> Option<Square> {
    let (board, point) = in_pixels(canvas, board, point);
    point_to_square(board, point)
}

impl BoardView {
    /// The square that the pointer or the keyboard is on.
    pub(super) fn pointed(&self, canvas: &Canvas, board: Rect) -> Option<Square> {
        let hovered = canvas.pointer().and_then(|point| square_under(canvas, board, point));
        self.cursor.pointed(canvas, hovered)
    }

    pub(super) fn cursor(&self, canvas: &Canvas) -> Option<Square> {
        self.cursor.shown(canvas)
    }

    pub(super) fn show(&mut self, canvas: &mut Canvas, board: Rect, picture: &Picture) {
        let position = picture.game.position();
        if let Some(square) = self.chosen_square(canvas, board, &position) {
            if position.mark_at(square).is_some() {
                self.taken.start(canvas, square);
            }
            canvas.send(Action::Play(square.into_any()));
        }
        self.paint(canvas, board, picture);
    }

    /// The square that was clicked, tapped or picked by key in this frame.
    fn chosen_square(&mut self, canvas: &Canvas, board: Rect, position: &Board) -> Option<Square> {
        self.cursor.follow_keys(canvas, |square, [down, right]| {
            Square::at(
                square.row().checked_add_signed(down)?,
                square.column().checked_add_signed(right)?,
            )
        });
        let mut chosen = None;
        for (square, key) in Square::all().zip(NUMBER_KEYS) {
            let response = self.cursor.button(
                canvas,
                square_rect(board, square),
                square,
                position.mark_at(square),
            );
            if let Some(point) = canvas.click_point(&response) {
                chosen = square_under(canvas, board, point);
            } else if response.clicked() || canvas.pressed(key) {
                chosen = Some(square);
            }
        }
        chosen
    }

    fn paint(&mut self, canvas: &Canvas, board: Rect, picture: &Picture) {
        let (position, palette, side) =
            (picture.game.position(), canvas.palette, square_size(board).x);
        let (mark_drawn, stroke_drawn) = self.motion.follow(canvas, picture.game, picture.motion);
        let tile = |square| square_rect(board, square).shrink(0.07 * side);
        let (corner, radius) = (0.1 * side, MARK_RADIUS * side);

        for &square in &picture.lit {
            canvas.fill(tile(square), corner, palette.glow);
            canvas.outline(tile(square), corner, 1.2, palette.edge);
        }
        for ends in grid_lines(board) {
            canvas.line(ends, GRID_WIDTH * side, palette.ink);
        }
        let pointed = self.pointed(canvas, board).filter(|_| picture.is_open);
        for square in Square::all() {
            let centre = square_to_point(board, square);
            match position.mark_at(square) {
                Some(player) if picture.game.last_move() == Some(square) => {
                    canvas.partial_mark(player, centre, radius, palette.mark(player), mark_drawn);
                }
                Some(player) => canvas.mark(player, centre, radius),
                None if [pointed, picture.hint].contains(&Some(square)) => {
                    canvas.faint_mark(position.to_move(), centre, radius);
                }
                None => {}
            }
        }
        let rings = [
            (picture.hint, palette.good),
            (self.cursor.shown(canvas), palette.ink),
            (self.taken.place(canvas), palette.muted),
        ];
        for (square, colour) in rings {
            if let Some(square) = square {
                canvas.outline(tile(square), corner, 0.028 * side, colour);
            }
        }
        for line in position
            .winning_lines()
            .into_iter()
            .filter(|_| picture.strikes_lines && stroke_drawn > 0.0)
        {
            let [first, _, last] = line.squares.map(|square| square_to_point(board, square));
            let (from, to) = (first.lerp(last, -0.17), first.lerp(last, 1.17));
            // Thinner than a mark, so that on a diagonal it does not hide an arm of each X.
            canvas.line([from, from.lerp(to, stroke_drawn)], GRID_WIDTH * side, palette.good);
        }
    }
}
