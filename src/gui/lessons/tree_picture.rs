//! The part of a search tree that is being worked on: three levels of small boards.

use eframe::egui::{Pos2, Rect, Role, WidgetInfo, pos2, vec2};

use crate::engine::grid::{NodeId, Step, Tree};
use crate::gui::draw::{Canvas, Text};
use crate::gui::layout::{Cut, rows};
use crate::notation::plain;
use crate::rules::{Board, Diagram, Player, Position};

const VALUE_HEIGHT: f32 = 26.0;
const LABEL_WIDTH: f32 = 72.0;

/// A board of the picture. One that alpha-beta cut off has no node.
#[derive(Clone, Copy)]
struct Item {
    board: Board,
    node: Option<NodeId>,
}

/// Draws the tree as it stands at `step`. Returns the node that was clicked.
pub(super) fn show(
    canvas: &Canvas,
    mut area: Rect,
    tree: &Tree,
    step: Step,
    is_hidden: bool,
) -> Option<NodeId> {
    // A finished game has nothing below it, so the picture stays with the position before it.
    let focus =
        tree.parent(step.node()).filter(|_| tree.is_leaf(step.node())).unwrap_or(step.node());
    let top = tree.parent(focus).unwrap_or(focus);
    let moves_from = |node: NodeId| -> Vec<Item> {
        let searched = tree.children(node);
        let boards = tree.board(node).successors().map(|(_, board)| board).collect::<Vec<_>>();
        boards
            .into_iter()
            .enumerate()
            .map(|(index, board)| Item { board, node: searched.get(index).copied() })
            .collect()
    };
    let mut levels = vec![
        (None, vec![Item { board: tree.board(top), node: Some(top) }]),
        (Some(top), moves_from(top)),
    ];
    if focus != top {
        levels.push((Some(focus), moves_from(focus)));
    }

    let labels = rows::<3>(area.cut_left(LABEL_WIDTH), 14.0);
    let (mut clicked, mut above) = (None, Vec::<(Option<NodeId>, Pos2)>::new());
    for (((parent, items), row), label) in levels.into_iter().zip(rows::<3>(area, 14.0)).zip(labels)
    {
        level_label(canvas, label, &items);
        let pitch = (row.width() / items.len().max(1) as f32).min(2.0 * row.height());
        let side = (row.height() - VALUE_HEIGHT).min(pitch - 4.0);
        let from = above.iter().find(|(node, _)| *node == parent).map(|&(_, point)| point);
        // A cut-off is not known until the search leaves the position above it.
        let cuts_show = parent.is_some_and(|parent| tree.is_done(parent, step));
        above.clear();
        for (index, item) in items.iter().enumerate() {
            let x = row.center().x + (index as f32 - (items.len() - 1) as f32 / 2.0) * pitch;
            let rect =
                Rect::from_center_size(pos2(x, row.center().y), vec2(side, side + VALUE_HEIGHT));
            let is_cut = item.node.is_none() && cuts_show;
            if let Some(from) = from {
                canvas.thin_line(
                    [from, rect.center_top()],
                    1.6,
                    if is_cut { canvas.palette.well } else { canvas.palette.muted },
                );
            }
            let is_current = item.node == Some(step.node());
            let value = match item.node {
                Some(node) if tree.is_done(node, step) && !(is_current && is_hidden) => {
                    Some(tree.worth(node).to_string())
                }
                _ => is_cut.then(|| "cut".to_owned()),
            };
            if position(canvas, rect, item, value, is_current) {
                clicked = item.node;
            }
            above.push((item.node, rect.center_bottom()));
        }
    }
    clicked
}

fn level_label(canvas: &Canvas, rect: Rect, items: &[Item]) {
    if let Some(mover) =
        items.iter().find(|item| item.board.outcome().is_none()).map(|item| item.board.to_move())
    {
        let words = if mover == Player::X { "X takes\nthe max" } else { "O takes\nthe min" };
        canvas.label(
            rect.with_max_x(rect.right() + 6.0),
            &Text::small(words).bold().left().colour(canvas.palette.mark(mover)),
        );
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
        &board,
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
