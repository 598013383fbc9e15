//! What is to be seen on each cell, worked out once and painted in both views.

use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::geometry::{Layers, Projection, Stack, corner_of};
use crate::gui::draw::{Canvas, Text};
use crate::rules::{CUBE_LINES, Cell, Cube, CubeLine, Place, Player, Position, cells_in};

#[derive(Default)]
pub(super) struct Picture<'a> {
    pub(super) cube: Cube,
    pub(super) last_move: Option<Cell>,
    /// How far the last mark and the winning stroke are drawn.
    pub(super) progress: (f32, f32),
    pub(super) pointed: Option<Cell>,
    /// Whether a click would place a mark now.
    pub(super) is_open: bool,
    pub(super) show_threats: bool,
    /// Whether to light the open lines through the cell that is pointed at.
    pub(super) show_lines: bool,
    pub(super) hint: Option<Cell>,
    pub(super) chain: &'a [usize],
    pub(super) taken: Option<Cell>,
}

fn cells_of(lines: impl IntoIterator<Item = CubeLine>) -> u64 {
    lines.into_iter().fold(0, |cells, line| cells | line.set())
}

fn ends(projection: &dyn Projection, line: CubeLine) -> [Pos2; 2] {
    let mut points = cells_in(line.set()).map(|cell| projection.cell_to_point(cell));
    let first = points.next().unwrap_or_default();
    [first, points.last().unwrap_or(first)]
}

/// The four plates of the stack, with their grids.
pub(super) fn paint_plates(
    canvas: &Canvas,
    stack: &Stack,
    fill_of: impl Fn(Cell) -> Option<Color32>,
) {
    let palette = canvas.palette;
    for layer in 0..4 {
        canvas.add(Shape::convex_polygon(
            stack.corners(layer, Vec2::ZERO, 4.0),
            palette.card,
            Stroke::NONE,
        ));
    }
    for (cell, fill) in Cell::all().filter_map(|cell| Some((cell, fill_of(cell)?))) {
        canvas.add(Shape::convex_polygon(
            stack.corners(cell.layer(), corner_of(cell), 1.0),
            fill,
            Stroke::NONE,
        ));
    }
    for layer in 0..4 {
        for at in [1.0, 2.0, 3.0] {
            for line in [[vec2(at, 0.0), vec2(at, 4.0)], [vec2(0.0, at), vec2(4.0, at)]] {
                canvas.thin_line(
                    line.map(|spot| stack.spot_to_point(layer, spot)),
                    1.1,
                    palette.edge,
                );
            }
        }
        canvas.add(Shape::closed_line(
            stack.corners(layer, Vec2::ZERO, 4.0),
            Stroke::new(1.4, palette.muted),
        ));
    }
}

/// A line of the game, drawn through the stack.
pub(super) fn paint_line(
    canvas: &Canvas,
    stack: &Stack,
    line: CubeLine,
    width: f32,
    colour: Color32,
) {
    canvas.line(ends(stack, line), width, colour);
}

impl Picture<'_> {
    fn winning_lines(&self) -> Vec<CubeLine> {
        self.cube.open_lines(self.cube.to_move().opponent(), 0).collect()
    }

    fn threats(&self) -> Vec<(Player, CubeLine)> {
        let of = |player| self.cube.open_lines(player, 1).map(move |line| (player, line));
        let is_shown = self.show_threats && self.cube.outcome().is_none();
        Player::BOTH.into_iter().filter(|_| is_shown).flat_map(of).collect()
    }

    /// The lines through the pointed cell that somebody can still complete.
    pub(super) fn open_lines(&self) -> Vec<CubeLine> {
        let pointed = self.pointed.filter(|_| self.show_lines && self.cube.outcome().is_none());
        let is_open = |line: &CubeLine| {
            Player::BOTH.iter().any(|&player| self.cube.held_by(player) & line.set() == 0)
        };
        let is_through = |line: &CubeLine| pointed.is_some_and(|cell| line.set() & cell.bit() != 0);
        CUBE_LINES.into_iter().filter(is_through).filter(is_open).collect()
    }

    fn fills(&self, canvas: &Canvas) -> impl Fn(Cell) -> Option<Color32> + use<> {
        let glowing = cells_of(self.winning_lines()) | self.last_move.map_or(0, Cell::bit);
        let (washed, palette) = (cells_of(self.open_lines()), canvas.palette);
        move |cell| {
            let layers = [(glowing, palette.glow), (washed, palette.wash)];
            layers.into_iter().find(|(cells, _)| cells & cell.bit() != 0).map(|(_, colour)| colour)
        }
    }

    /// The cells to draw a frame around, with its colour and width. Later ones cover earlier ones.
    fn frames(&self, canvas: &Canvas) -> Vec<(Cell, Color32, f32)> {
        let palette = canvas.palette;
        let mut frames = Vec::new();
        for (player, line) in self.threats() {
            frames.extend(cells_in(line.set()).map(|cell| (cell, palette.mark(player), 2.2)));
        }
        frames
            .extend(cells_in(cells_of(self.winning_lines())).map(|cell| (cell, palette.ink, 3.0)));
        let single = [
            (self.last_move, palette.mark(self.cube.to_move().opponent())),
            (self.hint, palette.good),
            (self.pointed, palette.ink),
            (self.taken, palette.muted),
        ];
        frames.extend(single.into_iter().filter_map(|(cell, colour)| Some((cell?, colour, 3.6))));
        frames
    }

    pub(super) fn paint_layers(&self, canvas: &Canvas, layers: &Layers) {
        let (palette, fill_of, corner) =
            (canvas.palette, self.fills(canvas), 0.13 * layers.cell_side);
        let tile = |cell| layers.cell_rect(cell).shrink(1.2);
        for layer in 0..4 {
            let top_left =
                layers.spot_to_point(layer, Vec2::ZERO) - vec2(-2.0, Layers::TITLE - 2.0);
            let title =
                Rect::from_min_size(top_left, vec2(4.0 * layers.cell_side, Layers::TITLE - 2.0));
            canvas.text(title, &Text::small(format!("Layer {layer}")).left().colour(palette.muted));
        }
        for cell in Cell::all() {
            canvas.fill(tile(cell), corner, fill_of(cell).unwrap_or(palette.card));
            canvas.outline(tile(cell), corner, 1.1, palette.edge);
        }
        for (cell, colour, width) in self.frames(canvas) {
            canvas.outline(tile(cell), corner, width, colour);
        }
        // A dot as well as a tint, so that the open lines do not depend on colour.
        let is_bare = |&cell: &Cell| {
            self.cube.mark_at(cell).is_none()
                && Some(cell) != self.pointed
                && !self.chain.contains(&cell.index())
        };
        for cell in cells_in(cells_of(self.open_lines())).filter(is_bare) {
            canvas.dot(layers.cell_to_point(cell), 0.06 * layers.cell_side, palette.good);
        }
        self.paint_marks(canvas, layers);
        for line in self.winning_lines().into_iter().filter(|line| !line.changes()[0]) {
            self.paint_win(canvas, ends(layers, line));
        }
    }

    pub(super) fn paint_stack(&self, canvas: &Canvas, stack: &Stack) {
        let palette = canvas.palette;
        paint_plates(canvas, stack, self.fills(canvas));
        for layer in 0..4 {
            let beside = stack.centre_of(layer) - vec2(stack.reach() + 10.0, 0.0);
            canvas.caption(beside, &Text::small(layer.to_string()).colour(palette.muted));
        }
        for line in self.open_lines() {
            paint_line(canvas, stack, line, 1.8, palette.good);
        }
        for (player, line) in self.threats() {
            let stroke = Stroke::new(3.0, palette.mark(player));
            canvas.add(Shape::Vec(Shape::dashed_line(&ends(stack, line), stroke, 8.0, 5.0)));
        }
        for (cell, colour, width) in self.frames(canvas) {
            let corners = stack.corners(cell.layer(), corner_of(cell), 1.0);
            canvas.add(Shape::closed_line(corners, Stroke::new(0.7 * width, colour)));
        }
        for line in self.winning_lines() {
            self.paint_win(canvas, ends(stack, line));
        }
        self.paint_marks(canvas, stack);
    }

    fn paint_win(&self, canvas: &Canvas, [from, to]: [Pos2; 2]) {
        if self.progress.1 > 0.0 {
            canvas.line([from, from.lerp(to, self.progress.1)], 5.0, canvas.palette.ink);
        }
    }

    fn paint_marks(&self, canvas: &Canvas, projection: &dyn Projection) {
        let (palette, radius, mover) =
            (canvas.palette, projection.mark_radius(), self.cube.to_move());
        let threats = self.threats();
        for cell in Cell::all() {
            let centre = projection.cell_to_point(cell);
            let threat = threats.iter().find(|(_, line)| line.set() & cell.bit() != 0);
            if let Some(player) = self.cube.mark_at(cell) {
                let drawn = if self.last_move == Some(cell) { self.progress.0 } else { 1.0 };
                canvas.partial_mark(player, centre, radius, palette.mark(player), drawn);
            } else if let Some(ply) = self.chain.iter().position(|&index| index == cell.index()) {
                let player = if ply % 2 == 0 { mover } else { mover.opponent() };
                let number =
                    Text::new((ply + 1).to_string(), 1.5 * radius).colour(palette.mark(player));
                canvas.caption(centre, &if player == mover { number.bold() } else { number });
            } else if self.hint == Some(cell) || self.is_open && self.pointed == Some(cell) {
                canvas.faint_mark(mover, centre, radius);
            } else if let Some(&(player, _)) = threat {
                canvas.dot(centre, radius.max(9.0), palette.mark(player));
                canvas.caption(centre, &Text::new("!", 1.5 * radius).bold().colour(palette.page));
            }
        }
    }
}
