//! A page that is mostly one board, with a heading above it and some controls.
//!
//! ```text
//!      3x3            4x4x4 in a row          4x4x4 in a tall window
//!    heading              heading               layer   heading
//!     board       layer layer layer layer       layer    stack
//!    controls     controls  stack  controls     layer
//!                                               layer   controls
//! ```

use egui::{Align, Align2, Rect, Ui, vec2};

use super::layout;
use super::style::GAP;
use super::widgets::{BoardOptions, LayersProjection};
use crate::rules::BoardKind;

/// The layers stand in a column once that makes their cells this much larger.
const COLUMN_GAIN: f32 = 1.15;
/// The most that a row of layers takes of the height. The turning stack gets the rest.
const LAYERS_SHARE: f32 = 0.52;
/// The least and the most of the width that controls take beside the stack.
const MIN_SIDE_SHARE: f32 = 0.25;
const MAX_SIDE_SHARE: f32 = 0.36;
/// In a tall window they stand at one side only, and so may take more.
const MAX_SIDE_SHARE_IF_TALL: f32 = 0.56;
const PANEL_SHARE_IF_TALL: f32 = 0.46;

pub(crate) struct BoardPage {
    /// What is added to it stands above the board.
    pub(crate) ui: Ui,
    arrangement: BoardArrangement,
}

enum BoardArrangement {
    Grid,
    /// With the place of the layers.
    LayersInColumn(Rect),
    /// With the space that the controls leave between them, from the top of the highest.
    LayersInRow(Rect),
}

impl BoardPage {
    /// Takes what is left of `ui`.
    pub(crate) fn new(ui: &mut Ui, board: BoardKind) -> BoardPage {
        let area = ui.available_rect_before_wrap();
        let (row, column) = (LayersProjection::row(area), LayersProjection::column(area));
        if board == BoardKind::Cube && column.cell_side >= COLUMN_GAIN * row.cell_side {
            let parts = &mut layout::side_by_side(ui);
            let layers = layout::space(parts, vec2(column.size().x, area.height())).max_rect();
            parts.add_space(GAP);
            let arrangement = BoardArrangement::LayersInColumn(layers);
            return BoardPage { ui: layout::rest(parts), arrangement };
        }
        let arrangement = match board {
            BoardKind::Grid => BoardArrangement::Grid,
            BoardKind::Cube => BoardArrangement::LayersInRow(area.with_min_y(f32::INFINITY)),
        };
        BoardPage { ui: layout::rest(ui), arrangement }
    }

    /// Whether controls stand beside the stack, and not below the board.
    pub(crate) fn has_sides(&self) -> bool {
        matches!(self.arrangement, BoardArrangement::LayersInRow(_))
    }

    /// Adds controls at this side of the stack, or else below the board. They would like `width`.
    pub(crate) fn controls<R>(
        &mut self,
        (side, width): (Align, f32),
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let name = if side == Align::LEFT { "left controls" } else { "right controls" };
        let width = width.clamp(
            MIN_SIDE_SHARE * self.ui.available_width(),
            self.side_width(MAX_SIDE_SHARE_IF_TALL),
        );
        let BoardArrangement::LayersInRow(between) = &mut self.arrangement else {
            return layout::below(&mut self.ui, name, contents);
        };
        let place = (Align2([side, Align::BOTTOM]), width);
        let (result, taken) =
            layout::column(&mut self.ui, name, place, |ui| (contents(ui), ui.min_rect()));
        between.min.y = between.min.y.min(taken.top());
        if side == Align::LEFT {
            between.min.x = taken.right() + GAP;
        } else {
            between.max.x = taken.left() - GAP;
        }
        result
    }

    /// Adds a panel that fills whatever height it gets, such as a list. It stands at the right of
    /// the stack or of the 3x3 board, or below the stack beside a column of layers.
    pub(crate) fn panel(&mut self, contents: impl FnOnce(&mut Ui)) {
        let area = self.ui.available_rect_before_wrap();
        let width = self.side_width(PANEL_SHARE_IF_TALL);
        let panel = match &mut self.arrangement {
            BoardArrangement::LayersInRow(between) => {
                let top = area.top() + layers_height(area) + GAP;
                between.max.x = area.right() - width - GAP;
                area.with_min_y(top).with_min_x(area.right() - width)
            }
            BoardArrangement::Grid => {
                let (board, panel) = area.split_left_right_at_x(area.right() - width);
                self.ui = layout::within(&mut self.ui, board.with_max_x(board.right() - GAP));
                panel
            }
            BoardArrangement::LayersInColumn(_) => {
                let (stack, panel) = area.split_top_bottom_at_fraction(0.5);
                self.ui = layout::within(&mut self.ui, stack);
                panel
            }
        };
        contents(&mut layout::within(&mut self.ui, panel));
    }

    fn side_width(&self, share_if_tall: f32) -> f32 {
        let share = if layout::is_wide(self.ui.ctx()) { MAX_SIDE_SHARE } else { share_if_tall };
        share * self.ui.available_width()
    }

    /// Returns the place for the board's widget, and tells `options` where any stack goes.
    pub(crate) fn finish<M>(mut self, options: &mut BoardOptions<M>) -> Ui {
        let area = self.ui.available_rect_before_wrap();
        let board = match self.arrangement {
            BoardArrangement::Grid => area,
            BoardArrangement::LayersInColumn(layers) => {
                options.stack_area = Some(area);
                layers
            }
            BoardArrangement::LayersInRow(between) => {
                let layers =
                    area.with_max_y((area.top() + layers_height(area)).min(between.top() - GAP));
                options.stack_area =
                    Some(between.with_min_y(layers.bottom() + GAP).with_max_y(area.bottom()));
                layers
            }
        };
        layout::within(&mut self.ui, board)
    }
}

fn layers_height(area: Rect) -> f32 {
    LayersProjection::row(area).size().y.min(LAYERS_SHARE * area.height())
}
