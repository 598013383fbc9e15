//! Between points on the screen and squares of the 3x3 board. It is all arithmetic.
//!
//! The Clicks lesson shows the two conversions from `assets/listings/clicks.rs`. A test keeps the
//! two files in step.

use egui::{Pos2, Rect, Ui, Vec2, pos2, vec2};

use crate::rules::Square;

/// Where a board goes in what is left of `ui`. Its squares are whole pixels, so lines are sharp.
pub(crate) fn board_rect(ui: &Ui) -> Rect {
    let pixels = ui.available_rect_before_wrap() * ui.pixels_per_point();
    let side = 3.0 * (pixels.size().min_elem() / 3.0).floor();
    let corner = pixels.center() - Vec2::splat(side / 2.0);
    Rect::from_min_size(corner.round(), Vec2::splat(side)) / ui.pixels_per_point()
}

pub(crate) fn square_size(board: Rect) -> Vec2 {
    board.size() / 3.0
}

/// The square under a point. A point on a grid line belongs to the square to its right or below
/// it, so there are no gaps and no overlaps.
pub(crate) fn point_to_square(board: Rect, point: Pos2) -> Option<Square> {
    if !is_inside(board, point) {
        return None;
    }
    let offset = point - board.min;
    let size = square_size(board);
    let column = (offset.x / size.x) as usize;
    let row = (offset.y / size.y) as usize;
    // Rounding can carry a point that is just inside the far edge up to 3.
    Square::at(row.min(2), column.min(2))
}

/// The centre of a square, where its mark is drawn.
pub(crate) fn square_to_point(board: Rect, square: Square) -> Pos2 {
    let row = square.row() as f32;
    let column = square.column() as f32;
    let size = square_size(board);
    let x = board.left() + (column + 0.5) * size.x;
    let y = board.top() + (row + 0.5) * size.y;
    pos2(x, y)
}

pub(crate) fn square_rect(board: Rect, square: Square) -> Rect {
    Rect::from_center_size(square_to_point(board, square), square_size(board))
}

/// The ends of the four lines between the squares.
pub(crate) fn grid_lines(board: Rect) -> [[Pos2; 2]; 4] {
    let at = |columns, rows| board.min + vec2(columns, rows) * square_size(board);
    [
        [at(1.0, 0.0), at(1.0, 3.0)],
        [at(2.0, 0.0), at(2.0, 3.0)],
        [at(0.0, 1.0), at(3.0, 1.0)],
        [at(0.0, 2.0), at(3.0, 2.0)],
    ]
}

/// Unlike `Rect::contains`, this leaves out the right and bottom edges.
pub(crate) fn is_inside(rect: Rect, point: Pos2) -> bool {
    (rect.left()..rect.right()).contains(&point.x) && (rect.top()..rect.bottom()).contains(&point.y)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded_cases(300))]

        #[test]
        fn every_pixel_belongs_to_the_one_square_around_it(left in 0..2000_i32, top in 0..2000_i32, size in 1..700_i32) {
            let board = Rect::from_min_size(pos2(left as f32, top as f32), Vec2::splat(3.0 * size as f32));
            let near_edges = || (0..=3).flat_map(|line| [line * size - 1, line * size, line * size + 1]);
            for (x, y) in near_edges().flat_map(|x| near_edges().map(move |y| (x, y))) {
                let expected = Square::at(y.div_euclid(size) as usize, x.div_euclid(size) as usize);
                prop_assert_eq!(point_to_square(board, pos2((left + x) as f32, (top + y) as f32)), expected);
            }
        }

        #[test]
        fn a_point_is_on_a_square_exactly_when_it_is_on_the_board(
            corner in [0.0..500_f32, 0.0..500_f32], side in 3.0..4000_f32, point in [-99.0..4600_f32, -99.0..4600_f32],
        ) {
            let (board, point) = (Rect::from_min_size(corner.into(), Vec2::splat(side)), Pos2::from(point));
            match point_to_square(board, point) {
                Some(square) => prop_assert!(square_rect(board, square).expand(0.01).contains(point)),
                None => prop_assert!(!board.shrink(0.01).contains(point)),
            }
            for square in Square::all() {
                prop_assert_eq!(point_to_square(board, square_to_point(board, square)), Some(square));
            }
            prop_assert_eq!(point_to_square(board, pos2(board.max.x.next_down(), board.min.y)), Some(Square::NorthEast));
        }
    }

    #[test]
    fn a_board_of_no_size_and_a_point_that_is_no_number_give_no_square() {
        assert_eq!(point_to_square(Rect::ZERO, Pos2::ZERO), None);
        assert_eq!(point_to_square(Rect::EVERYTHING, pos2(f32::NAN, 1.0)), None);
    }
}
