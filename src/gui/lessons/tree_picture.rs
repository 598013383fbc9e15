//! The part of a search tree that is being worked on: three levels of small boards.

use eframe::egui::{Pos2, Rect, Role, WidgetInfo, pos2, vec2};

use crate::engine::grid::{NodeId, Step, Tree};
use crate::gui::draw::{Canvas, Text};
use crate::gui::layout::{Cut, rows};
use crate::notation::plain;
use crate::rules::{Board, Diagram, Player, Position};

const VALUE_HEIGHT: f32 = 26.0;
const LABEL_WIDTH: f32 = 80.0;
const LEVEL_GAP: f32 = 18.0;
/// As many boards as stay legible side by side.
const MOST_IN_A_ROW: usize = 9;

/// A board of the picture. One that alpha-beta cut off has no node.
#[derive(Clone, Copy)]
struct Item {
    board: Board,
    node: Option<NodeId>,
    parent: Option<NodeId>,
}

/// The position being worked on, with its parent, its siblings and its moves.
fn levels(tree: &Tree, step: Step) -> [Vec<Item>; 3] {
    // A finished game has nothing below it, so the picture stays with the position before it.
    let focus =
        tree.parent(step.node()).filter(|_| tree.is_leaf(step.node())).unwrap_or(step.node());
    let top = tree.parent(focus).unwrap_or(focus);
    let moves_from = |parent: NodeId| -> Vec<Item> {
        let (board, mut searched) = (tree.board(parent), tree.children(parent).into_iter());
        board
            .successors()
            .map(|(_, board)| Item { board, node: searched.next(), parent: Some(parent) })
            .collect()
    };
    // Where there is room, what was found under the siblings stays in view too.
    let reached = tree.children(top).into_iter().filter(|&node| node < tree.visited(step));
    let mut bottom: Vec<Item> = reached.flat_map(moves_from).collect();
    if bottom.len() > MOST_IN_A_ROW {
        bottom.retain(|item| item.parent == Some(focus));
    }
    [vec![Item { board: tree.board(top), node: Some(top), parent: None }], moves_from(top), bottom]
}

/// Draws the tree as it stands at `step`. Returns the node that was clicked.
pub(super) fn show(
    canvas: &Canvas,
    mut area: Rect,
    tree: &Tree,
    step: Step,
    is_hidden: bool,
) -> Option<NodeId> {
    let labels = rows::<3>(area.cut_left(LABEL_WIDTH), LEVEL_GAP);
    let (mut clicked, mut drawn) = (None, Vec::<(NodeId, Pos2)>::new());
    for ((items, row), label) in
        levels(tree, step).into_iter().zip(rows::<3>(area, LEVEL_GAP)).zip(labels)
    {
        level_label(canvas, label, &items);
        let pitch = (row.width() / items.len().max(1) as f32).min(2.0 * row.height());
        let side = (row.height() - VALUE_HEIGHT).min(pitch - 4.0);
        for (index, item) in items.iter().enumerate() {
            let x = row.center().x + (index as f32 - (items.len() - 1) as f32 / 2.0) * pitch;
            let rect =
                Rect::from_center_size(pos2(x, row.center().y), vec2(side, side + VALUE_HEIGHT));
            if let Some(&(_, from)) = drawn.iter().find(|&&(node, _)| Some(node) == item.parent) {
                canvas.thin_line([from, rect.center_top()], 1.6, canvas.palette.muted);
            }
            let is_current = item.node == Some(step.node());
            let value = match item.node {
                Some(node) => (tree.is_done(node, step) && !(is_current && is_hidden))
                    .then(|| tree.worth(node).to_string()),
                // A cut-off is not known until the search leaves the position above it.
                None => item
                    .parent
                    .filter(|&parent| tree.is_done(parent, step))
                    .map(|_| "cut".to_owned()),
            };
            if position(canvas, rect, item, value, is_current) {
                clicked = item.node;
            }
            drawn.extend(item.node.map(|node| (node, rect.center_bottom())));
        }
    }
    clicked
}

fn level_label(canvas: &Canvas, rect: Rect, items: &[Item]) {
    if let Some(mover) =
        items.iter().find(|item| item.board.outcome().is_none()).map(|item| item.board.to_move())
    {
        let words = if mover == Player::X { "X takes\nthe max" } else { "O takes\nthe min" };
        canvas.label(rect, &Text::small(words).bold().left().colour(canvas.palette.mark(mover)));
    }
}

/// One small board with its value below it. Returns whether it was clicked.
fn position(
    canvas: &Canvas,
    mut rect: Rect,
    item: &Item,
    value: Option<String>,
    is_current: bool,
) -> bool {
    let (palette, board) = (canvas.palette, plain(&Diagram::of(&item.board)));
    let name = format!("Position {board}, {}", value.as_deref().unwrap_or("not valued yet"));
    let response = canvas.pressable(
        rect,
        &format!("{board} {:?}", item.parent),
        8.0,
        &WidgetInfo::labeled(Role::Button, item.node.is_some(), name),
    );
    let is_lit = response.hovered() && item.node.is_some();
    canvas.fill(
        rect,
        8.0,
        if is_current {
            palette.glow
        } else if is_lit {
            palette.well
        } else {
            palette.page
        },
    );
    canvas.outline(
        rect,
        8.0,
        if is_current { 3.0 } else { 1.2 },
        if is_current { palette.ink } else { palette.edge },
    );
    let badge = rect
        .cut_bottom(VALUE_HEIGHT + 2.0)
        .cut_top(VALUE_HEIGHT - 2.0)
        .centred(rect.width().min(64.0) - 6.0, VALUE_HEIGHT);
    canvas.small_board(rect.largest_square().shrink(0.08 * rect.width()), &item.board);
    match (value, item.node) {
        (Some(value), Some(_)) => {
            canvas.fill(badge, 12.0, palette.ink);
            canvas.caption(badge.center(), &Text::small(value).bold().colour(palette.page));
        }
        (Some(cut), None) => {
            canvas.thin_line(
                [rect.left_bottom() + vec2(5.0, -3.0), rect.right_top() + vec2(-5.0, 5.0)],
                3.0,
                palette.bad,
            );
            canvas.caption(badge.center(), &Text::small(cut).bold().colour(palette.bad));
        }
        (None, _) => canvas.caption(badge.center(), &Text::small("?").colour(palette.muted)),
    }
    response.clicked()
}
