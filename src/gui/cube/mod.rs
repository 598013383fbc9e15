//! The 4x4x4 board: four flat layers beside a cube that turns. Both can be played on.

mod examples;
mod geometry;
mod picture;

use eframe::egui::{CursorIcon, Id, Key, Pos2, Rect, Role, Sense, Vec2, WidgetInfo, vec2};

pub(super) use examples::paint_example;

use super::Scene;
use super::cursor::{Cursor, TakenCue};
use super::draw::{Canvas, Motion};
use super::layout::{Cut, MARGIN};
use crate::players::Who;
use crate::rules::{Cell, Cube, Place, Position};
use crate::table::{Action, AtTable};
use geometry::{Angle, Layers, Projection, Stack};
use picture::Picture;

const LAYER_KEYS: [Key; 4] = [Key::Num0, Key::Num1, Key::Num2, Key::Num3];
const TURN_KEYS: [(Key, Vec2); 4] = [
    (Key::A, vec2(-0.2, 0.0)),
    (Key::D, vec2(0.2, 0.0)),
    (Key::W, vec2(0.0, -0.1)),
    (Key::S, vec2(0.0, 0.1)),
];
/// How far the cube turns and tilts for each unit that it is dragged.
const DRAG_RATE: Vec2 = vec2(0.008, 0.003);
/// The room for the numbers beside the stack.
const NUMBERS: f32 = 20.0;

pub(super) struct CubeView {
    angle: Angle,
    cursor: Cursor<Cell>,
    motion: Motion<Cube>,
    taken: TakenCue<Cell>,
    /// Where the stack was last drawn.
    stack_area: Rect,
}

impl Default for CubeView {
    fn default() -> Self {
        CubeView {
            angle: Angle::default(),
            cursor: Cursor::at(Cell::FIRST),
            motion: Motion::default(),
            taken: TakenCue::default(),
            stack_area: Rect::NOTHING,
        }
    }
}

/// Where a lesson finds the cells of the flat layers.
pub(super) struct FlatCube {
    layers: Layers,
    pub(super) pointed: Option<Cell>,
}

impl FlatCube {
    pub(super) fn cell_rect(&self, cell: Cell) -> Rect {
        self.layers.cell_rect(cell)
    }
}

impl CubeView {
    pub(super) fn show(&mut self, canvas: &mut Canvas, mut area: Rect, scene: Scene) {
        // The layers come first, since they are for exact clicks. The stack gets what is left.
        let flat_area = if area.width() > 0.8 * area.height() {
            area = area.centred(2.2 * area.height(), area.height());
            area.cut_right(area.height().min(0.62 * area.width()))
        } else {
            area.cut_bottom(area.width().min(0.56 * area.height()))
        };
        area.cut_left(NUMBERS);
        self.stack_area = area.shrink2(vec2(0.0, 4.0)).with_max_x(area.right() - MARGIN / 2.0);
        let layers = Layers::new(flat_area);
        let on_stack = self.use_stack(canvas, scene);
        let on_layers = self.use_layers(canvas, &layers, scene);
        let picture = self.picture(canvas, scene, on_stack.or(on_layers));
        picture.paint_layers(canvas, &layers);
        picture.paint_stack(canvas, &self.stack());
    }

    /// Only the layers, with nothing on the empty cells, so that a lesson can write there.
    pub(super) fn show_flat(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        scene: Scene,
        lit: Option<Cell>,
    ) -> FlatCube {
        let layers = Layers::new(area);
        let pointed = self.use_layers(canvas, &layers, scene);
        let picture = self.picture(canvas, scene, lit.or(pointed));
        Picture { show_lines: false, show_threats: false, is_open: false, ..picture }
            .paint_layers(canvas, &layers);
        FlatCube { layers, pointed }
    }

    fn stack(&self) -> Stack {
        Stack::new(self.stack_area, self.angle)
    }

    #[cfg(test)]
    pub(super) fn point_on_stack(&self, cell: Cell) -> Pos2 {
        self.stack().cell_to_point(cell)
    }

    /// Handles drags, keys and clicks on the stack. Returns the cell under the pointer.
    fn use_stack(&mut self, canvas: &mut Canvas, scene: Scene) -> Option<Cell> {
        let response =
            canvas.interact(self.stack_area, Id::unique("stack"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, "The cube. W, A, S and D turn it.")
        });
        // egui reports a press either as a drag or as a click, never as both.
        self.angle = self.angle.turned(response.drag_delta() / canvas.scale * DRAG_RATE);
        for (key, by) in TURN_KEYS {
            if canvas.pressed(key) {
                self.angle = self.angle.turned(by);
            }
        }
        if let Some(cell) =
            canvas.click_point(&response).and_then(|point| self.stack().point_to_cell(point))
        {
            self.play(canvas, scene, cell);
        }
        let is_turning = response.dragged();
        response.on_hover_cursor(if is_turning { CursorIcon::Grabbing } else { CursorIcon::Grab });
        canvas.pointer().filter(|_| !is_turning).and_then(|point| self.stack().point_to_cell(point))
    }

    /// Handles keys and clicks on the layers. Returns the cell that the pointer or cursor is on.
    fn use_layers(&mut self, canvas: &mut Canvas, layers: &Layers, scene: Scene) -> Option<Cell> {
        self.cursor.follow_keys(canvas, |cell, direction| layers.step(cell, direction));
        for (layer, key) in LAYER_KEYS.into_iter().enumerate() {
            let above_or_below =
                Cell::at(layer, self.cursor.place.row(), self.cursor.place.column());
            if let Some(cell) = above_or_below.filter(|_| canvas.pressed(key)) {
                self.cursor.go_to(canvas, cell);
            }
        }
        let cube = Cube::game(scene.table).position();
        let under = |point: Pos2| layers.point_to_cell(point);
        for cell in Cell::all() {
            let response =
                self.cursor.button(canvas, layers.cell_rect(cell), cell, cube.mark_at(cell));
            let chosen =
                canvas.click_point(&response).map_or(response.clicked().then_some(cell), under);
            if let Some(cell) = chosen {
                self.play(canvas, scene, cell);
            }
        }
        self.cursor.pointed(canvas, canvas.pointer().and_then(under))
    }

    fn play(&mut self, canvas: &mut Canvas, scene: Scene, cell: Cell) {
        if Cube::game(scene.table).position().mark_at(cell).is_some() {
            self.taken.start(canvas, cell);
        }
        canvas.send(Action::Play(cell.into_any()));
    }

    fn picture<'a>(
        &mut self,
        canvas: &Canvas,
        scene: Scene<'a>,
        pointed: Option<Cell>,
    ) -> Picture<'a> {
        let game = Cube::game(scene.table);
        Picture {
            cube: game.position(),
            last_move: game.last_move(),
            progress: self.motion.follow(canvas, game, scene.settings.motion),
            pointed,
            is_open: scene.table.mover() == Some(Who::Human),
            show_threats: scene.settings.show_threats,
            show_lines: true,
            hint: scene.advice.and_then(|advice| Cell::from_index(advice.place)),
            chain: scene
                .advice
                .filter(|advice| advice.shows_chain)
                .map_or(&[], |advice| &advice.chain),
            taken: self.taken.place(canvas),
        }
    }
}
