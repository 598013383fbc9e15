//! The part of a search tree that is being worked on: three levels of small boards.

use egui::{Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::engine::grid::{NodeId, Step, Tree, Worth};
use crate::gui::board::small_board;
use crate::gui::input::presses;
use crate::gui::style::sizes::{CORNER, GAP, MEDIUM_LINE, SMALL_LINE, THICK_LINE, THIN_LINE};
use crate::gui::style::{Palette, Text, layout, tile};
use crate::notation::plain;
use crate::rules::{Board, Diagram, Player, Position};

const VALUE_HEIGHT: f32 = 24.0;
const BADGE_WIDTH: f32 = 58.0;
const LABEL_WIDTH: f32 = 72.0;
const LEVEL_GAP: f32 = 12.0;
/// The least gap between two boards of a level, and the margin inside each.
const SPACING: f32 = 4.0;
/// As many boards as stay legible side by side.
const MOST_IN_A_ROW: usize = 9;

/// A board of the picture. One that alpha-beta cut off has no node.
#[derive(Clone, Copy)]
struct Item {
    board: Board,
    node: Option<NodeId>,
    parent: Option<NodeId>,
}

/// What stands below a board.
#[derive(Clone, Copy)]
enum Badge {
    NotYet,
    Value(Worth),
    Cut,
}

/// The position being worked on, with its parent, its siblings and its moves.
fn levels(tree: &Tree, step: Step) -> [Vec<Item>; 3] {
    // A finished game has nothing below it, so the picture stays with the position before it.
    let focus = match tree.parent(step.node()) {
        Some(parent) if tree.is_leaf(step.node()) => parent,
        _ => step.node(),
    };
    let top = tree.parent(focus).unwrap_or(focus);
    let moves_from = |parent: NodeId| -> Vec<Item> {
        let mut searched = tree.children(parent).into_iter();
        let item = |(_, board)| Item { board, node: searched.next(), parent: Some(parent) };
        tree.board(parent).successors().map(item).collect()
    };
    // Where there is room, what was found under the siblings stays in view too.
    let reached = tree.children(top).into_iter().filter(|&node| node < tree.visited(step));
    let mut bottom: Vec<Item> = reached.flat_map(moves_from).collect();
    if bottom.len() > MOST_IN_A_ROW {
        bottom.retain(|item| item.parent == Some(focus));
    }
    [vec![Item { board: tree.board(top), node: Some(top), parent: None }], moves_from(top), bottom]
}

fn badge(tree: &Tree, step: Step, item: &Item, is_hidden: bool) -> Badge {
    match (item.node, item.parent) {
        (Some(node), _) if node == step.node() && is_hidden => Badge::NotYet,
        (Some(node), _) if tree.is_done(node, step) => Badge::Value(tree.worth(node)),
        // A cut-off is not known until the search leaves the position above it.
        (None, Some(parent)) if tree.is_done(parent, step) => Badge::Cut,
        _ => Badge::NotYet,
    }
}

/// Draws the tree as it stands at `step`. Returns the node that was clicked.
pub(super) fn show(ui: &mut Ui, tree: &Tree, step: Step, is_hidden: bool) -> Option<NodeId> {
    let height = (ui.available_height() - 2.0 * LEVEL_GAP) / 3.0;
    ui.spacing_mut().item_spacing.y = LEVEL_GAP;
    let mut clicked = None;
    // Where the lines to each node's moves start.
    let mut feet: Vec<(NodeId, Pos2)> = Vec::new();
    for items in levels(tree, step) {
        let row = &mut layout::row(ui, height);
        level_label(&mut layout::left(row, LABEL_WIDTH), &items);
        for (item, rect) in items.iter().zip(spread(row.available_rect_before_wrap(), items.len()))
        {
            if let Some(&(_, foot)) = feet.iter().find(|&&(node, _)| Some(node) == item.parent) {
                row.painter()
                    .line_segment([foot, rect.center_top()], (MEDIUM_LINE, Palette::of(row).muted));
            }
            let is_current = item.node == Some(step.node());
            if position(row, rect, item, badge(tree, step, item, is_hidden), is_current) {
                clicked = item.node;
            }
            feet.extend(item.node.map(|node| (node, rect.center_bottom())));
        }
    }
    clicked
}

/// The places of `count` boards with their values, about the middle of `row`.
fn spread(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let pitch = (row.width() / count as f32).min(2.0 * row.height());
    let side = (row.height() - VALUE_HEIGHT).min(pitch - SPACING);
    let first = row.center().x - pitch * (count as f32 - 1.0) / 2.0;
    (0..count).map(move |index| {
        let centre = pos2(first + index as f32 * pitch, row.center().y);
        Rect::from_center_size(centre, vec2(side, side + VALUE_HEIGHT))
    })
}

fn level_label(ui: &mut Ui, items: &[Item]) {
    let Some(unfinished) = items.iter().find(|item| item.board.outcome().is_none()) else { return };
    let mover = unfinished.board.to_move();
    let words = match mover {
        Player::X => "X takes\nthe max",
        Player::O => "O takes\nthe min",
    };
    Text::small(words).bold().left().colour(Palette::of(ui).mark(mover)).show(ui);
}

/// One small board with its value below it. Returns whether it was clicked.
fn position(ui: &mut Ui, rect: Rect, item: &Item, badge: Badge, is_current: bool) -> bool {
    let palette = Palette::of(ui);
    let ui = &mut layout::within(ui, rect);
    if item.node.is_none() {
        ui.disable();
    }
    let value = match badge {
        Badge::NotYet => "not valued yet".to_owned(),
        Badge::Value(worth) => worth.to_string(),
        Badge::Cut => "cut".to_owned(),
    };
    let response =
        tile(ui, rect, &format!("Position {}, {value}", plain(&Diagram::of(&item.board))));
    let (fill, outline) = if is_current {
        (palette.glow, Stroke::new(THICK_LINE, palette.ink))
    } else if response.hovered() {
        (palette.well, Stroke::new(THIN_LINE, palette.edge))
    } else {
        (palette.page, Stroke::new(THIN_LINE, palette.edge))
    };
    ui.painter().rect(rect, CORNER - SPACING, fill, outline, StrokeKind::Inside);

    let board = Rect::from_min_size(rect.min, Vec2::splat(rect.width())).shrink(SPACING);
    let below = rect.center_bottom() - vec2(0.0, VALUE_HEIGHT + SPACING) / 2.0;
    small_board(ui, board, &item.board);
    match badge {
        Badge::NotYet => Text::small("?").colour(palette.muted).paint_at(ui, below),
        Badge::Value(_) => {
            let pill = Rect::from_center_size(
                below,
                vec2(BADGE_WIDTH.min(rect.width() - GAP), SMALL_LINE),
            );
            ui.painter().rect_filled(pill, CORNER, palette.ink);
            Text::small(value).bold().colour(palette.page).paint_at(ui, below);
        }
        Badge::Cut => {
            ui.painter()
                .line_segment([board.left_bottom(), board.right_top()], (THICK_LINE, palette.bad));
            Text::small(value).bold().colour(palette.bad).paint_at(ui, below);
        }
    }
    presses::is_pressed(&response)
}
