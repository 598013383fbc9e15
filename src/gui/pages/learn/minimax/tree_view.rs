//! A search tree as rows of small boards, each with its value.

use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::engine::grid::{NodeId, ScoreBound, SearchTree, TreeStep};
use crate::gui::style::{CORNER, GAP, LARGE_TEXT, MEDIUM_LINE, Palette, THICK_LINE, THIN_LINE};
use crate::gui::widgets::geometry::{square_rect, square_to_point};
use crate::gui::widgets::{Text, small_board, tile};
use crate::gui::{input, layout};
use crate::notation::plain;
use crate::rules::{Board, Diagram, Player, Position, Square};
use crate::words::{msg, verbatim};

/// In less, a board and its value would not fit in a level.
const MIN_HEIGHT: f32 = 200.0;
const VALUE_HEIGHT: f32 = 30.0;
const LEVEL_GAP: f32 = 16.0;
/// The least gap between two boards of a level, and the margin inside each.
const SPACING: f32 = 4.0;
/// The width of the lines along the path from the root.
const PATH_LINE: f32 = 1.5 * THICK_LINE;

/// What stands beside or below a board.
#[derive(Clone, Copy)]
enum NodeScoreLabel {
    NotYet,
    Value(ScoreBound),
    Cut,
}

/// A search at one of its steps.
#[derive(Clone, Copy)]
pub(super) struct TreeView<'a> {
    pub(super) tree: &'a SearchTree,
    pub(super) step: TreeStep,
    /// The value of the current position is kept from the class.
    pub(super) is_hidden: bool,
}

impl TreeView<'_> {
    /// Returns the node that was clicked.
    pub(super) fn show(self, ui: &mut Ui) -> Option<NodeId> {
        layout::at_least(ui, "tree", MIN_HEIGHT, |ui| self.show_levels(ui))
    }

    fn show_levels(self, ui: &mut Ui) -> Option<NodeId> {
        let levels = TreeLayout::at(self.tree, self.step);
        let count = levels.rows.len().max(3) as f32;
        let height = (ui.available_height() - (count - 1.0) * LEVEL_GAP) / count;
        ui.spacing_mut().item_spacing.y = LEVEL_GAP;
        let path = call_stack(self.tree, self.step.node());
        let mut placed: Vec<(Option<NodeId>, Rect)> = Vec::new();
        let mut clicked = None;
        for (level, items) in levels.rows.iter().enumerate() {
            let row = &mut layout::space(ui, vec2(f32::INFINITY, height));
            let mover = items
                .iter()
                .find(|item| item.board.outcome().is_none())
                .map(|item| item.board.to_move());
            let label = if level == 0 && levels.columns.is_none() {
                Some(stack_label())
            } else {
                mover.map(|mover| level_label(row, mover))
            };
            let room = show_label(row, label);
            let pitch = room.width() / levels.columns.unwrap_or(items.len()) as f32;
            for item in items.iter().filter(|item| self.has_reached(item.parent)) {
                let rect = Rect::from_center_size(
                    room.lerp_inside([item.across, 0.5]),
                    tile_size(pitch, height),
                );
                if let Some(&(_, parent)) =
                    placed.iter().find(|(node, _)| node.is_some() && *node == item.parent)
                {
                    link(row, parent, rect, path.iter().any(|call| call.node == item.node));
                }
                if self.show_tile(row, rect, item) {
                    clicked = item.node;
                }
                placed.push((item.node, rect));
            }
        }
        clicked
    }

    /// One row with a board for each call that has not returned.
    pub(super) fn show_call_stack(self, ui: &mut Ui) {
        let room = show_label(ui, Some(stack_label()));
        let calls = call_stack(self.tree, self.step.node());
        let pitch = (room.width() / calls.len() as f32).min(room.height() + SPACING);
        for (depth, call) in calls.iter().enumerate() {
            let centre = pos2(room.left() + (depth as f32 + 0.5) * pitch, room.center().y);
            let rect = Rect::from_center_size(centre, Vec2::splat(pitch - SPACING));
            ui.painter().rect_stroke(rect, SPACING, self.outline(ui, call), StrokeKind::Inside);
            paint_board(ui, rect.shrink(SPACING), call);
        }
    }

    /// A position's moves are drawn only once the search has come to it.
    fn has_reached(self, node: Option<NodeId>) -> bool {
        node.is_none_or(|node| node < self.tree.visited(self.step))
    }

    fn outline(self, ui: &Ui, item: &TreeTile) -> Stroke {
        let palette = Palette::of(ui);
        if item.node == Some(self.step.node()) {
            Stroke::new(THICK_LINE, palette.ink)
        } else {
            Stroke::new(THIN_LINE, palette.edge)
        }
    }

    fn badge(self, item: &TreeTile) -> NodeScoreLabel {
        match (item.node, item.parent) {
            (Some(node), _) if node == self.step.node() && self.is_hidden => NodeScoreLabel::NotYet,
            (Some(node), _) if self.tree.is_done(node, self.step) => {
                NodeScoreLabel::Value(self.tree.worth(node))
            }
            // A cut-off is not known until the search leaves the position above it.
            (None, Some(parent)) if self.tree.is_done(parent, self.step) => NodeScoreLabel::Cut,
            _ => NodeScoreLabel::NotYet,
        }
    }

    /// One small board with its value. Returns whether it was clicked.
    fn show_tile(self, ui: &mut Ui, rect: Rect, item: &TreeTile) -> bool {
        let palette = Palette::of(ui);
        let ui = &mut layout::within(ui, rect);
        let badge = self.badge(item);
        if matches!(badge, NodeScoreLabel::Cut) {
            ui.disable();
        }
        let (value, words, colour) = match badge {
            NodeScoreLabel::NotYet => (msg!("tree-no-value"), verbatim('?'), palette.muted),
            NodeScoreLabel::Value(worth) => {
                (verbatim(worth), verbatim(worth.to_string().replace(' ', "")), palette.page)
            }
            NodeScoreLabel::Cut => (msg!("tree-cut"), msg!("tree-cut"), palette.bad),
        };
        let response =
            tile(ui, rect, &msg!("tree-position", value, marks = plain(&Diagram::of(&item.board))));
        let is_current = item.node == Some(self.step.node());
        let fill = if is_current || response.hovered() { palette.well } else { palette.page };
        ui.painter().rect(rect, CORNER - SPACING, fill, self.outline(ui, item), StrokeKind::Inside);

        let (board, label) = if rect.width() > rect.height() {
            rect.split_left_right_at_x(rect.left() + rect.height())
        } else {
            rect.split_top_bottom_at_y(rect.top() + rect.width())
        };
        let board = board.shrink(SPACING);
        paint_board(ui, board, item);
        let label = Rect::from_center_size(label.center(), vec2(label.width(), VALUE_HEIGHT));
        match badge {
            NodeScoreLabel::Value(_) => {
                ui.painter().rect_filled(label.shrink(MEDIUM_LINE), CORNER - SPACING, palette.ink);
            }
            NodeScoreLabel::Cut => {
                let stroke = (THICK_LINE, palette.bad);
                ui.painter().line_segment([board.left_bottom(), board.right_top()], stroke);
            }
            NodeScoreLabel::NotYet => {}
        }
        Text::new(words, LARGE_TEXT)
            .bold()
            .colour(colour)
            .cut_to(VALUE_HEIGHT)
            .paint(&mut layout::within(ui, label));
        input::is_pressed(&response)
    }
}

/// The value stands below the board or beside it, whichever leaves the board larger.
fn tile_size(pitch: f32, height: f32) -> Vec2 {
    const VALUE_WIDTH: f32 = 54.0;
    let above = (height - VALUE_HEIGHT).min(pitch - SPACING).max(1.0);
    let beside = height.min(pitch - SPACING - VALUE_WIDTH);
    if beside > above {
        vec2(beside + VALUE_WIDTH, beside)
    } else {
        vec2(above, above + VALUE_HEIGHT)
    }
}

fn link(ui: &Ui, parent: Rect, child: Rect, is_on_path: bool) {
    let palette = Palette::of(ui);
    let stroke = if is_on_path { (PATH_LINE, palette.ink) } else { (MEDIUM_LINE, palette.muted) };
    let is_below = child.top() > parent.bottom();
    let ends = if is_below {
        [parent.center_bottom(), child.center_top()]
    } else {
        [parent.right_center(), child.left_center()]
    };
    ui.painter().line_segment(ends, stroke);
}

/// With its new mark lit, and a stroke through any line that is complete.
fn paint_board(ui: &Ui, rect: Rect, item: &TreeTile) {
    let palette = Palette::of(ui);
    let is_new = |&square: &Square| {
        item.before.is_some_and(|before| before.mark_at(square) != item.board.mark_at(square))
    };
    for square in Square::all().filter(is_new) {
        ui.painter().rect(
            square_rect(rect, square),
            0.0,
            palette.glow,
            (THIN_LINE, palette.glow_edge),
            StrokeKind::Middle,
        );
    }
    small_board(ui, rect, &item.board);
    for line in item.board.winning_lines() {
        let [from, _, to] = line.squares.map(|square| square_to_point(rect, square));
        ui.painter()
            .line_segment([from.lerp(to, -0.15), from.lerp(to, 1.15)], (THICK_LINE, palette.ink));
    }
}

fn stack_label() -> Text {
    Text::small(msg!("tree-call-stack")).bold().left()
}

fn level_label(ui: &Ui, mover: Player) -> Text {
    let words = match mover {
        Player::X => msg!("tree-max"),
        Player::O => msg!("tree-min"),
    };
    Text::small(words).bold().left().colour(Palette::of(ui).mark(mover))
}

/// Shows a label at the left of a row, in a place that fits any of them. Returns the rest.
fn show_label(row: &mut Ui, label: Option<Text>) -> Rect {
    let labels = [stack_label(), level_label(row, Player::X), level_label(row, Player::O)];
    let width = labels.iter().map(|label| label.width(row)).fold(0.0, f32::max) + GAP;
    let (left, rest) = row.max_rect().split_left_right_at_x(row.max_rect().left() + width);
    if let Some(label) = label {
        label.fill(&mut layout::within(row, left));
    }
    rest
}

/// As many boards as stay legible side by side.
const MAX_TILES_IN_A_ROW: usize = 9;
/// With no more free squares than this, the whole tree has at most four levels and six endings.
const SMALL_TREE: usize = 3;

/// A board of the picture. One that alpha-beta cut off has no node.
#[derive(Clone, Copy)]
pub(super) struct TreeTile {
    pub(super) board: Board,
    pub(super) node: Option<NodeId>,
    pub(super) parent: Option<NodeId>,
    /// The board before its last move.
    pub(super) before: Option<Board>,
    /// Its middle, from 0 at the left to 1 at the right.
    pub(super) across: f32,
}

pub(super) struct TreeLayout {
    pub(super) rows: Vec<Vec<TreeTile>>,
    /// The endings of a whole tree, which each have a column. `None` if only a part is shown: then
    /// the first row is the path from the root.
    pub(super) columns: Option<usize>,
}

impl TreeLayout {
    pub(super) fn at(tree: &SearchTree, step: TreeStep) -> TreeLayout {
        if tree.board(SearchTree::ROOT).empty_count() <= SMALL_TREE {
            whole(tree)
        } else {
            around(tree, step)
        }
    }
}

/// The calls that have not returned: the path from the root to `node`.
fn call_stack(tree: &SearchTree, node: NodeId) -> Vec<TreeTile> {
    let mut path: Vec<TreeTile> = std::iter::successors(Some(node), |&node| tree.parent(node))
        .map(|node| item(tree, node))
        .collect();
    path.reverse();
    evenly(path)
}

fn item(tree: &SearchTree, node: NodeId) -> TreeTile {
    let parent = tree.parent(node);
    TreeTile {
        board: tree.board(node),
        node: Some(node),
        parent,
        before: parent.map(|parent| tree.board(parent)),
        across: 0.5,
    }
}

fn moves_from(tree: &SearchTree, parent: NodeId) -> Vec<TreeTile> {
    let mut searched = tree.children(parent).into_iter();
    let before = tree.board(parent);
    let item = |(_, board)| TreeTile {
        board,
        node: searched.next(),
        parent: Some(parent),
        before: Some(before),
        across: 0.5,
    };
    before.successors().map(item).collect()
}

fn evenly(mut items: Vec<TreeTile>) -> Vec<TreeTile> {
    let count = items.len() as f32;
    for (index, item) in items.iter_mut().enumerate() {
        item.across = (index as f32 + 0.5) / count;
    }
    items
}

/// The position being worked on, with the path to it, its siblings and its moves.
fn around(tree: &SearchTree, step: TreeStep) -> TreeLayout {
    // A finished game has nothing below it, so the picture stays with the position before it.
    let focus = match tree.parent(step.node()) {
        Some(parent) if tree.is_leaf(step.node()) => parent,
        _ => step.node(),
    };
    let top = tree.parent(focus).unwrap_or(focus);
    // Where there is room, what was found under the siblings stays in view too.
    let reached = tree.children(top).into_iter().filter(|&node| node < tree.visited(step));
    let mut bottom: Vec<TreeTile> = reached.flat_map(|node| moves_from(tree, node)).collect();
    if bottom.len() > MAX_TILES_IN_A_ROW {
        bottom.retain(|item| item.parent == Some(focus));
    }
    let rows = vec![call_stack(tree, top), evenly(moves_from(tree, top)), evenly(bottom)];
    TreeLayout { rows, columns: None }
}

fn whole(tree: &SearchTree) -> TreeLayout {
    let mut rows = vec![Vec::new(); SMALL_TREE + 1];
    let columns = place(tree, item(tree, SearchTree::ROOT), &mut rows, 0);
    for item in rows.iter_mut().flatten() {
        item.across /= columns as f32;
    }
    rows.retain(|row| !row.is_empty());
    TreeLayout { rows, columns: Some(columns) }
}

/// Puts a board in the first of these rows, above the middle of its moves. Each ending takes one
/// column, from `first_column` on. Returns the next column that is free.
fn place(
    tree: &SearchTree,
    mut item: TreeTile,
    rows: &mut [Vec<TreeTile>],
    first_column: usize,
) -> usize {
    let mut next_column = first_column;
    for child in item.node.map(|node| moves_from(tree, node)).unwrap_or_default() {
        next_column = place(tree, child, &mut rows[1..], next_column);
    }
    next_column = next_column.max(first_column + 1);
    item.across = (first_column + next_column) as f32 / 2.0;
    rows[0].push(item);
    next_column
}
