//! What is to be seen on each cell, worked out once a frame and painted in both views.

use egui::{Color32, Pos2, Stroke, Ui};

use super::geometry::Projection;
use crate::gui::board::Look;
use crate::gui::board::marks::{draw_faint_mark, draw_line, draw_mark};
use crate::gui::board::motion::{self, Progress};
use crate::gui::style::sizes::{MEDIUM_LINE, SMALL_TEXT, THICK_LINE};
use crate::gui::style::{Palette, Text};
use crate::rules::{CUBE_LINES, Cell, Cube, CubeLine, Place, Player, Position, cells_in};

const STRIKE_WIDTH: f32 = 5.0;
/// The sizes of a number or a warning on a cell, as parts of the cell's side.
const SIGN_TEXT: f32 = 0.46;
const WARNING_RADIUS: f32 = 0.3;

pub(super) struct Picture<'a> {
    cube: &'a Cube,
    look: &'a Look<Cell>,
    palette: &'static Palette,
    progress: Progress<Cell>,
    pointed: Option<Cell>,
    refused: Option<Cell>,
    pub(super) winning_lines: Vec<CubeLine>,
    /// The lines that lack one mark, and whose they are.
    pub(super) threats: Vec<(Player, CubeLine)>,
    /// The lines through the pointed cell that somebody can still complete.
    pub(super) open_lines: Vec<CubeLine>,
}

/// The centres of the first and the last cell of a line.
pub(super) fn ends(projection: &dyn Projection, line: CubeLine) -> [Pos2; 2] {
    let mut points = cells_in(line.set()).map(|cell| projection.cell_to_point(cell));
    let first = points.next().unwrap_or_default();
    [first, points.last().unwrap_or(first)]
}

impl<'a> Picture<'a> {
    pub(super) fn new(
        ui: &Ui,
        cube: &'a Cube,
        look: &'a Look<Cell>,
        pointed: Option<Cell>,
        chosen: Option<Cell>,
    ) -> Self {
        let mut threats = Vec::new();
        if look.warns && cube.outcome().is_none() {
            for player in Player::BOTH {
                threats.extend(cube.open_lines(player, 1).map(|line| (player, line)));
            }
        }
        Picture {
            cube,
            look,
            palette: Palette::of(ui),
            progress: motion::progress(ui, cube, look.last_move),
            pointed,
            refused: motion::just_refused(ui, cube, chosen),
            winning_lines: cube.open_lines(cube.to_move().opponent(), 0).collect(),
            threats,
            open_lines: Vec::new(),
        }
    }

    pub(super) fn with_open_lines(mut self) -> Self {
        if let Some(cell) = self.pointed
            && self.cube.outcome().is_none()
        {
            let is_open = |line: CubeLine| {
                Player::BOTH.iter().any(|&player| self.cube.held_by(player) & line.set() == 0)
            };
            self.open_lines = CUBE_LINES
                .into_iter()
                .filter(|&line| line.contains(cell) && is_open(line))
                .collect();
        }
        self
    }

    fn is_on_an_open_line(&self, cell: Cell) -> bool {
        self.open_lines.iter().any(|line| line.contains(cell))
    }

    /// The colour behind a cell, if it is not the plain one.
    pub(super) fn fill(&self, cell: Cell) -> Option<Color32> {
        if self.look.lit.contains(&cell) {
            Some(self.palette.glow)
        } else if self.is_on_an_open_line(cell) {
            Some(self.palette.wash)
        } else {
            None
        }
    }

    /// Whether a cell of an open line has room for a dot, so that its colour is not the only sign.
    pub(super) fn has_dot(&self, cell: Cell) -> bool {
        self.is_on_an_open_line(cell)
            && self.cube.mark_at(cell).is_none()
            && Some(cell) != self.pointed
            && !self.look.chain.contains(&cell)
    }

    /// The cells to draw a frame round. Later frames cover earlier ones.
    pub(super) fn frames(&self) -> Vec<(Cell, Stroke)> {
        let palette = self.palette;
        let mut frames = Vec::new();
        for &(player, line) in &self.threats {
            let stroke = Stroke::new(MEDIUM_LINE, palette.mark(player));
            frames.extend(cells_in(line.set()).map(|cell| (cell, stroke)));
        }
        for line in &self.winning_lines {
            let stroke = Stroke::new(THICK_LINE, palette.ink);
            frames.extend(cells_in(line.set()).map(|cell| (cell, stroke)));
        }
        let single_cells = [
            (self.look.last_move, palette.mark(self.cube.to_move().opponent())),
            (self.pointed, palette.ink),
            (self.look.hint, palette.good),
            (self.refused, palette.muted),
        ];
        for (cell, colour) in single_cells {
            frames.extend(cell.map(|cell| (cell, Stroke::new(THICK_LINE, colour))));
        }
        frames
    }

    pub(super) fn paint_strike(&self, ui: &Ui, projection: &dyn Projection, line: CubeLine) {
        let [from, to] = ends(projection, line);
        if self.progress.of_line > 0.0 {
            draw_line(
                ui,
                [from, from.lerp(to, self.progress.of_line)],
                STRIKE_WIDTH,
                self.palette.ink,
            );
        }
    }

    /// On each cell its mark, or else its number in the chain, a faint mark or a warning.
    pub(super) fn paint_marks(&self, ui: &Ui, projection: &dyn Projection) {
        let side = projection.mark_side();
        let mover = self.cube.to_move();
        for cell in Cell::all() {
            let centre = projection.cell_to_point(cell);
            let is_previewed = self.look.previews && self.pointed == Some(cell);
            if let Some(player) = self.cube.mark_at(cell) {
                draw_mark(ui, player, centre, side, self.progress.of_mark(cell));
            } else if let Some(index) = self.look.chain.iter().position(|&link| link == cell) {
                let number = Text::new((index + 1).to_string(), SIGN_TEXT * side);
                if index % 2 == 0 {
                    number.bold().colour(self.palette.mark(mover)).paint_at(ui, centre);
                } else {
                    number.colour(self.palette.mark(mover.opponent())).paint_at(ui, centre);
                }
            } else if is_previewed || self.look.hint == Some(cell) {
                draw_faint_mark(ui, mover, centre, side);
            } else if let Some(&(player, _)) =
                self.threats.iter().find(|(_, line)| line.contains(cell))
            {
                let radius = (WARNING_RADIUS * side).max(SMALL_TEXT / 2.0);
                ui.painter().circle_filled(centre, radius, self.palette.mark(player));
                Text::new("!", SIGN_TEXT * side)
                    .bold()
                    .colour(self.palette.page)
                    .paint_at(ui, centre);
            }
        }
    }
}
