//! Between points on the screen and cells, for the flat layers and for the turning cube.

use std::f32::consts::SQRT_2;

use egui::emath::Rot2;
use egui::{Pos2, Rect, Ui, Vec2, vec2};

use crate::gui::widgets::geometry::is_inside;
use crate::rules::Cell;

/// Where the cells are drawn. A *spot* is a place within a layer, in cells from its top left.
pub(super) trait Projection {
    fn spot_to_point(&self, layer: usize, spot: Vec2) -> Pos2;
    fn point_to_spot(&self, layer: usize, point: Pos2) -> Vec2;
    /// The side of a square whose mark is as large as the marks here can be.
    fn mark_side(&self) -> f32;

    /// The centre of a cell.
    fn cell_to_point(&self, cell: Cell) -> Pos2 {
        self.spot_to_point(cell.layer(), corner_of(cell) + Vec2::splat(0.5))
    }

    fn point_to_cell(&self, point: Pos2) -> Option<Cell> {
        (0..4).find_map(|layer| {
            let spot = self.point_to_spot(layer, point);
            let is_on_layer =
                is_inside(Rect::from_min_size(Pos2::ZERO, Vec2::splat(4.0)), spot.to_pos2());
            if is_on_layer { Cell::at(layer, spot.y as usize, spot.x as usize) } else { None }
        })
    }

    /// The four corners of a square of `side` cells whose top left is at `spot`.
    fn corners(&self, layer: usize, spot: Vec2, side: f32) -> Vec<Pos2> {
        let corners = [vec2(0.0, 0.0), vec2(side, 0.0), vec2(side, side), vec2(0.0, side)];
        corners.map(|corner| self.spot_to_point(layer, spot + corner)).to_vec()
    }
}

pub(super) fn corner_of(cell: Cell) -> Vec2 {
    vec2(cell.column() as f32, cell.row() as f32)
}

/// Four flat grids, each with a title and with numbers for its rows and columns. They stand in one
/// row or one column, so that a line of the game is a straight line on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LayersProjection {
    origin: Pos2,
    pub(crate) cell_side: f32,
    /// How many stand side by side: 1 or 4.
    across: usize,
}

impl LayersProjection {
    /// To the left of each grid are its rows' numbers, and above it its columns' and its title.
    pub(super) const BORDER: Vec2 = vec2(24.0, 44.0);

    /// Where the layers go in what is left of `ui`: in a row, or in a column if that is larger.
    pub(crate) fn of(ui: &Ui) -> LayersProjection {
        LayersProjection::largest(ui.available_rect_before_wrap())
    }

    fn largest(area: Rect) -> LayersProjection {
        let (row, column) = (LayersProjection::row(area), LayersProjection::column(area));
        if column.cell_side > row.cell_side { column } else { row }
    }

    pub(crate) fn row(area: Rect) -> LayersProjection {
        LayersProjection::new(area, 4)
    }

    pub(crate) fn column(area: Rect) -> LayersProjection {
        LayersProjection::new(area, 1)
    }

    fn new(area: Rect, across: usize) -> LayersProjection {
        let count = vec2(across as f32, (4 / across) as f32);
        let cell_side =
            ((area.size() / count - LayersProjection::BORDER) / 4.0).min_elem().max(1.0);
        let layers = LayersProjection { origin: Pos2::ZERO, cell_side, across };
        LayersProjection { origin: area.center() - layers.size() / 2.0, ..layers }
    }

    fn pitch(&self) -> Vec2 {
        Vec2::splat(4.0 * self.cell_side) + LayersProjection::BORDER
    }

    pub(crate) fn size(&self) -> Vec2 {
        vec2(self.across as f32, (4 / self.across) as f32) * self.pitch()
    }

    pub(crate) fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.cell_to_point(cell), Vec2::splat(self.cell_side))
    }

    /// The cell one step away on the screen, which may be in the next layer.
    pub(super) fn step(&self, cell: Cell, [down, right]: [isize; 2]) -> Option<Cell> {
        let row = (4 * (cell.layer() / self.across) + cell.row()).checked_add_signed(down)?;
        let column =
            (4 * (cell.layer() % self.across) + cell.column()).checked_add_signed(right)?;
        if column / 4 >= self.across {
            return None;
        }
        Cell::at(self.across * (row / 4) + column / 4, row % 4, column % 4)
    }

    fn top_left(&self, layer: usize) -> Pos2 {
        let slot = vec2((layer % self.across) as f32, (layer / self.across) as f32);
        self.origin + slot * self.pitch() + LayersProjection::BORDER
    }
}

impl Projection for LayersProjection {
    fn spot_to_point(&self, layer: usize, spot: Vec2) -> Pos2 {
        self.top_left(layer) + spot * self.cell_side
    }

    fn point_to_spot(&self, layer: usize, point: Pos2) -> Vec2 {
        (point - self.top_left(layer)) / self.cell_side
    }

    fn mark_side(&self) -> f32 {
        self.cell_side
    }
}

/// From where the cube is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ViewAngle {
    /// Around the upright axis, in radians.
    turn: f32,
    /// How far from above: at 1 the layers nearly touch on the screen.
    tilt: f32,
}

impl Default for ViewAngle {
    fn default() -> ViewAngle {
        ViewAngle { turn: ViewAngle::USUAL_TURN, tilt: ViewAngle::MAX_TILT }
    }
}

impl ViewAngle {
    const USUAL_TURN: f32 = 0.33;
    const MIN_TILT: f32 = 0.6;
    const MAX_TILT: f32 = 1.0;

    pub(super) fn turned(self, by: Vec2) -> ViewAngle {
        ViewAngle {
            turn: self.turn - by.x,
            tilt: (self.tilt + by.y).clamp(ViewAngle::MIN_TILT, ViewAngle::MAX_TILT),
        }
    }
}

/// The layers as a stack of plates. There is no perspective, so a line of the game is a straight
/// line on the screen, and the plates never overlap, so no cell is ever hidden.
#[derive(Clone, Copy, Debug)]
pub(super) struct StackProjection {
    area: Rect,
    rotation: Rot2,
    /// The width and the height on the screen of a step of one cell.
    step: Vec2,
}

impl StackProjection {
    /// The part of its quarter of the height that a plate may fill.
    const PLATE_SHARE: f32 = 0.94;
    /// A cell is never higher than this, beside its width, so that it looks to be lying down.
    const MAX_CELL_ASPECT: f32 = 0.8;
    /// The stack is never wider than this, beside its height.
    const MAX_ASPECT: f32 = 1.6;

    pub(super) fn new(area: Rect, angle: ViewAngle) -> StackProjection {
        let plate_depth = 4.0 * (angle.turn.sin().abs() + angle.turn.cos().abs());
        let height = StackProjection::PLATE_SHARE * angle.tilt * area.height() / 4.0 / plate_depth;
        let width = area.width().min(StackProjection::MAX_ASPECT * area.height()) / (4.0 * SQRT_2);
        StackProjection {
            area,
            rotation: Rot2::from_angle(angle.turn),
            step: vec2(width, height.min(StackProjection::MAX_CELL_ASPECT * width)),
        }
    }

    pub(super) fn centre_of(&self, layer: usize) -> Pos2 {
        self.area.center() + vec2(0.0, (layer as f32 - 1.5) * self.area.height() / 4.0)
    }

    /// How far the plates can reach to either side, at any angle.
    pub(super) fn reach(&self) -> f32 {
        2.0 * SQRT_2 * self.step.x
    }
}

impl Projection for StackProjection {
    fn spot_to_point(&self, layer: usize, spot: Vec2) -> Pos2 {
        self.centre_of(layer) + (self.rotation * (spot - Vec2::splat(2.0))) * self.step
    }

    fn point_to_spot(&self, layer: usize, point: Pos2) -> Vec2 {
        self.rotation.inverse() * ((point - self.centre_of(layer)) / self.step) + Vec2::splat(2.0)
    }

    fn mark_side(&self) -> f32 {
        // A mark fills less than its square. These are as large as keeps two neighbours apart.
        const BOOST: f32 = 1.5;
        let neighbours = [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0), vec2(1.0, -1.0)];
        let distances = neighbours.map(|spot| ((self.rotation * spot) * self.step).length());
        (BOOST * distances.into_iter().fold(f32::INFINITY, f32::min))
            .min(2.5 * self.step.y)
            .min(self.step.x)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Place;

    fn check(projection: &dyn Projection, area: Rect, within: Vec2) {
        for cell in Cell::all() {
            let point = projection.spot_to_point(cell.layer(), corner_of(cell) + within);
            assert!(area.expand(0.1).contains(point));
            assert_eq!(projection.point_to_cell(point), Some(cell));
            assert_eq!(projection.point_to_cell(projection.cell_to_point(cell)), Some(cell));
        }
        assert_eq!(projection.point_to_cell(area.min - Vec2::splat(1.0)), None);
    }

    #[test]
    fn the_cursor_crosses_to_the_layer_that_lies_next_on_the_screen() {
        let [column, row] = [100.0, 1600.0].map(|width| {
            LayersProjection::largest(Rect::from_min_size(Pos2::ZERO, vec2(width, 400.0)))
        });
        let corner = Cell::at(1, 3, 3).unwrap();
        assert_eq!(
            [column.step(corner, [1, 0]), column.step(corner, [0, 1])],
            [Cell::at(2, 0, 3), None]
        );
        assert_eq!([row.step(corner, [1, 0]), row.step(corner, [0, 1])], [None, Cell::at(2, 3, 0)]);
    }

    #[test]
    fn every_line_of_the_game_is_straight_on_the_layers() {
        let area = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1000.0));
        for layers in [LayersProjection::new(area, 1), LayersProjection::new(area, 4)] {
            for line in crate::rules::CUBE_LINES {
                let points: Vec<Pos2> =
                    line.cells().iter().map(|cell| layers.cell_to_point(cell)).collect();
                for inner in [1, 2] {
                    assert!(
                        points[0].lerp(points[3], inner as f32 / 3.0).distance(points[inner])
                            < 0.01
                    );
                }
            }
        }
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(300))]

        #[test]
        fn all_of_every_cell_is_in_reach_at_every_angle_and_size(
            size in [200.0..3000_f32, 200.0..2000_f32],
            turn in [-9.0..9_f32, -2.0..2_f32],
            within in [0.01..0.99_f32, 0.01..0.99_f32],
        ) {
            let area = Rect::from_min_size(Pos2::new(30.0, 70.0), size.into());
            check(&LayersProjection::largest(area), area, within.into());
            check(&StackProjection::new(area, ViewAngle::default().turned(turn.into())), area, within.into());
        }
    }
}
