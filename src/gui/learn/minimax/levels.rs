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
    /// The most boards that one row has room for.
    pub(super) width: usize,
    /// The first row is the path from the root, and not one level.
    pub(super) starts_with_path: bool,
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
    let width = rows.iter().map(Vec::len).max().unwrap_or(1);
    Levels { rows, width, starts_with_path: true }
}

fn whole(tree: &Tree) -> Levels {
    let mut levels = Levels { rows: Vec::new(), width: 0, starts_with_path: false };
    place(tree, item(tree, Tree::ROOT), 0, &mut levels);
    for item in levels.rows.iter_mut().flatten() {
        item.across /= levels.width as f32;
    }
    levels
}

/// Gives each ending the next column, and puts every other board above the middle of its moves.
fn place(tree: &Tree, mut item: Item, depth: usize, levels: &mut Levels) {
    if levels.rows.len() == depth {
        levels.rows.push(Vec::new());
    }
    let first_column = levels.width;
    for child in item.node.map(|node| moves_from(tree, node)).unwrap_or_default() {
        place(tree, child, depth + 1, levels);
    }
    levels.width = levels.width.max(first_column + 1);
    item.across = (first_column + levels.width) as f32 / 2.0;
    levels.rows[depth].push(item);
}
