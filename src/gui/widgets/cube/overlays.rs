//! What is to be seen on each cell, worked out once a frame and painted in both views.

use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui};

use super::geometry::Projection;
use crate::gui::style::{MEDIUM_LINE, Palette, SMALL_TEXT, THICK_LINE, THIN_LINE};
use crate::gui::widgets::effects::{self, AnimationProgress, BoardOptions};
use crate::gui::widgets::marks::{draw_faint_mark, draw_line, draw_mark};
use crate::gui::widgets::text::Text;
use crate::rules::{CUBE_LINES, Cell, Cube, CubeLine, Place, Player, Position};
use crate::words::verbatim;

const DASH: f32 = 8.0;
const DASH_GAP: f32 = 5.0;
/// Sizes, as parts of a cell's side.
const BAND_WIDTH: f32 = 0.4;
const DOT_RADIUS: f32 = 0.06;
const WARNING_TEXT: f32 = 0.46;
const WARNING_RADIUS: f32 = 0.3;

pub(super) struct CubeOverlays<'a> {
    cube: &'a Cube,
    options: &'a BoardOptions<Cell>,
    palette: &'static Palette,
    progress: AnimationProgress<Cell>,
    pointed: Option<Cell>,
    refused: Option<Cell>,
    winning_lines: Vec<CubeLine>,
    /// The lines that lack one mark, and whose they are.
    threats: Vec<(Player, CubeLine)>,
    /// The lines through the pointed cell that somebody can still complete, and whose they are.
    pub(super) open_lines: Vec<(Option<Player>, CubeLine)>,
}

/// The centres of the first and the last cell of a line.
pub(super) fn ends(projection: &dyn Projection, line: CubeLine) -> [Pos2; 2] {
    let mut points = line.cells().iter().map(|cell| projection.cell_to_point(cell));
    let first = points.next().unwrap_or_default();
    [first, points.last().unwrap_or(first)]
}

impl<'a> CubeOverlays<'a> {
    pub(super) fn new(
        ui: &Ui,
        cube: &'a Cube,
        options: &'a BoardOptions<Cell>,
        pointed: Option<Cell>,
        chosen: Option<Cell>,
    ) -> Self {
        let mut threats = Vec::new();
        if options.warns && cube.outcome().is_none() {
            for player in Player::BOTH {
                threats.extend(cube.open_lines(player, 1).map(|line| (player, line)));
            }
        }
        CubeOverlays {
            cube,
            options,
            palette: Palette::of(ui),
            progress: effects::animation_progress(ui, cube, options),
            pointed,
            refused: effects::just_refused(ui, cube, chosen),
            winning_lines: cube.open_lines(cube.to_move().opponent(), 0).collect(),
            threats,
            open_lines: Vec::new(),
        }
    }

    pub(super) fn with_open_lines(mut self) -> Self {
        let Some(cell) = self.pointed else { return self };
        // The pointer often just rests on the move that it made.
        let is_taken = self.cube.mark_at(cell).is_some();
        if is_taken || self.cube.outcome().is_some() || !self.options.traces_lines {
            return self;
        }
        for line in CUBE_LINES.into_iter().filter(|line| line.contains(cell)) {
            let is_on_it = |player| self.cube.held_by(player).meets(line.cells());
            match Player::BOTH.map(is_on_it) {
                [true, true] => {}
                [true, false] => self.open_lines.push((Some(Player::X), line)),
                [false, true] => self.open_lines.push((Some(Player::O), line)),
                [false, false] => self.open_lines.push((None, line)),
            }
        }
        self
    }

    /// The open line that a cell is on. The pointed cell is on them all, so it counts for none.
    fn open_line_at(&self, cell: Cell) -> Option<(Option<Player>, CubeLine)> {
        if Some(cell) == self.pointed {
            return None;
        }
        self.open_lines.iter().copied().find(|(_, line)| line.contains(cell))
    }

    fn last_mover(&self) -> Player {
        self.cube.to_move().opponent()
    }

    /// The colour behind a cell, if it is not the plain one.
    pub(super) fn fill(&self, cell: Cell) -> Option<Color32> {
        if self.options.lit.contains(&cell) {
            return Some(self.palette.glow);
        }
        if self.winning_lines.iter().any(|line| line.contains(cell)) {
            return Some(self.palette.tint(self.last_mover()));
        }
        let (owner, _) = self.open_line_at(cell)?;
        Some(owner.map_or(self.palette.wash, |owner| self.palette.tint(owner)))
    }

    /// A dot on each empty cell of an open line, so that colour is not the only sign of it.
    pub(super) fn paint_dots(&self, ui: &Ui, projection: &dyn Projection) {
        for cell in Cell::all() {
            let is_bare = self.cube.mark_at(cell).is_none() && !self.options.chain.contains(&cell);
            if is_bare && let Some((owner, _)) = self.open_line_at(cell) {
                let colour = owner.map_or(self.palette.good, |owner| self.palette.mark(owner));
                let radius = DOT_RADIUS * projection.mark_side();
                ui.painter().circle_filled(projection.cell_to_point(cell), radius, colour);
            }
        }
    }

    /// The cells to draw a frame round. Later frames cover earlier ones.
    pub(super) fn frames(&self) -> Vec<(Cell, Stroke)> {
        let palette = self.palette;
        let lit = Stroke::new(THIN_LINE, palette.glow_edge);
        let mut frames: Vec<_> = self.options.lit.iter().map(|&cell| (cell, lit)).collect();
        for &(player, line) in &self.threats {
            let stroke = Stroke::new(MEDIUM_LINE, palette.mark(player));
            frames.extend(line.cells().iter().map(|cell| (cell, stroke)));
        }
        for line in &self.winning_lines {
            let stroke = Stroke::new(THICK_LINE, palette.mark(self.last_mover()));
            frames.extend(line.cells().iter().map(|cell| (cell, stroke)));
        }
        let single_cells = [
            (self.options.last_move, palette.mark(self.last_mover())),
            (self.options.wrong_move, palette.bad),
            (self.pointed, palette.ink),
            (self.options.hint, palette.good),
            (self.refused, palette.muted),
        ];
        for (cell, colour) in single_cells {
            frames.extend(cell.map(|cell| (cell, Stroke::new(THICK_LINE, colour))));
        }
        frames
    }

    /// The drawn lines, each threat as a dashed line and each win as a band, behind the marks.
    pub(super) fn paint_lines(&self, ui: &Ui, projection: &dyn Projection) {
        for ends in &self.options.drawn_lines {
            let points = ends.map(|cell| projection.cell_to_point(cell));
            draw_line(ui, points, THICK_LINE, self.palette.muted);
        }
        for &(player, line) in &self.threats {
            let stroke = Stroke::new(MEDIUM_LINE, self.palette.mark(player));
            ui.painter().extend(Shape::dashed_line(
                &ends(projection, line),
                stroke,
                DASH,
                DASH_GAP,
            ));
        }
        let width = BAND_WIDTH * projection.mark_side();
        let colour = self.palette.tint(self.last_mover());
        for &line in self.winning_lines.iter().filter(|_| self.progress.of_line > 0.0) {
            let [first, last] = ends(projection, line);
            draw_line(ui, [first, first.lerp(last, self.progress.of_line)], width, colour);
        }
    }

    pub(super) fn paint_confetti(&self, ui: &Ui, area: Rect) {
        effects::throw_confetti(ui, area, self.progress.of_confetti);
    }

    /// On each cell its mark, or else its sign, a faint mark or a warning.
    pub(super) fn paint_marks(&self, ui: &Ui, projection: &dyn Projection) {
        let side = projection.mark_side();
        let mover = self.cube.to_move();
        for cell in Cell::all() {
            let centre = projection.cell_to_point(cell);
            let is_previewed = self.options.previews && self.pointed == Some(cell);
            if let Some(player) = self.cube.mark_at(cell) {
                draw_mark(ui, player, centre, side, self.progress.of_mark(cell));
            } else if effects::paint_sign(ui, self.options, cell, mover, (centre, side)) {
                // The sign is all that the cell shows.
            } else if is_previewed || self.options.hint == Some(cell) {
                draw_faint_mark(ui, mover, centre, side);
            } else if let Some(&(player, _)) =
                self.threats.iter().find(|(_, line)| line.contains(cell))
            {
                let radius = (WARNING_RADIUS * side).max(SMALL_TEXT / 2.0);
                ui.painter().circle_filled(centre, radius, self.palette.mark(player));
                Text::new(verbatim('!'), WARNING_TEXT * side)
                    .bold()
                    .colour(self.palette.page)
                    .paint_at(ui, centre);
            }
        }
    }
}
