//! Which positions of a search are on the screen, and where across it.

use crate::engine::grid::{NodeId, Step, Tree};
use crate::rules::{Board, Position};

/// As many boards as stay legible side by side.
const MOST_IN_A_ROW: usize = 9;
/// With no more free squares than this, the whole tree has at most four levels and six endings.
const SMALL_TREE: usize = 3;

/// A board of the picture. One that alpha-beta cut off has no node.
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub(super) board: Board,
    pub(super) node: Option<NodeId>,
    pub(super) parent: Option<NodeId>,
    /// The board before its last move.
    pub(super) before: Option<Board>,
    /// Its middle, from 0 at the left to 1 at the right.
    pub(super) across: f32,
}

pub(super) struct Levels {
    pub(super) rows: Vec<Vec<Item>>,
    /// The endings of a whole tree, which each have a column. `None` if only a part is shown: then
    /// the first row is the path from the root.
    pub(super) columns: Option<usize>,
}

impl Levels {
    pub(super) fn at(tree: &Tree, step: Step) -> Levels {
        if tree.board(Tree::ROOT).empty_count() <= SMALL_TREE {
            whole(tree)
        } else {
            around(tree, step)
        }
    }
}

/// The calls that have not returned: the path from the root to `node`.
pub(super) fn call_stack(tree: &Tree, node: NodeId) -> Vec<Item> {
    let mut path: Vec<Item> = std::iter::successors(Some(node), |&node| tree.parent(node))
        .map(|node| item(tree, node))
        .collect();
    path.reverse();
    evenly(path)
}

fn item(tree: &Tree, node: NodeId) -> Item {
    let parent = tree.parent(node);
    Item {
        board: tree.board(node),
        node: Some(node),
        parent,
        before: parent.map(|parent| tree.board(parent)),
        across: 0.5,
    }
}

fn moves_from(tree: &Tree, parent: NodeId) -> Vec<Item> {
    let mut searched = tree.children(parent).into_iter();
    let before = tree.board(parent);
    let item = |(_, board)| Item {
        board,
        node: searched.next(),
        parent: Some(parent),
        before: Some(before),
        across: 0.5,
    };
    before.successors().map(item).collect()
}

fn evenly(mut items: Vec<Item>) -> Vec<Item> {
    let count = items.len() as f32;
    for (index, item) in items.iter_mut().enumerate() {
        item.across = (index as f32 + 0.5) / count;
    }
    items
}

/// The position being worked on, with the path to it, its siblings and its moves.
fn around(tree: &Tree, step: Step) -> Levels {
    // A finished game has nothing below it, so the picture stays with the position before it.
    let focus = match tree.parent(step.node()) {
        Some(parent) if tree.is_leaf(step.node()) => parent,
        _ => step.node(),
    };
    let top = tree.parent(focus).unwrap_or(focus);
    // Where there is room, what was found under the siblings stays in view too.
    let reached = tree.children(top).into_iter().filter(|&node| node < tree.visited(step));
    let mut bottom: Vec<Item> = reached.flat_map(|node| moves_from(tree, node)).collect();
    if bottom.len() > MOST_IN_A_ROW {
        bottom.retain(|item| item.parent == Some(focus));
    }
    let rows = vec![call_stack(tree, top), evenly(moves_from(tree, top)), evenly(bottom)];
    Levels { rows, columns: None }
}

fn whole(tree: &Tree) -> Levels {
    let mut rows = vec![Vec::new(); SMALL_TREE + 1];
    let columns = place(tree, item(tree, Tree::ROOT), &mut rows, 0);
    for item in rows.iter_mut().flatten() {
        item.across /= columns as f32;
    }
    rows.retain(|row| !row.is_empty());
    Levels { rows, columns: Some(columns) }
}

/// Puts a board in the first of these rows, above the middle of its moves. Each ending takes one
/// column, from `first_column` on. Returns the next column that is free.
fn place(tree: &Tree, mut item: Item, rows: &mut [Vec<Item>], first_column: usize) -> usize {
    let mut next_column = first_column;
    for child in item.node.map(|node| moves_from(tree, node)).unwrap_or_default() {
        next_column = place(tree, child, &mut rows[1..], next_column);
    }
    next_column = next_column.max(first_column + 1);
    item.across = (first_column + next_column) as f32 / 2.0;
    rows[0].push(item);
    next_column
}
