//! Which line of the recursive function goes with each step of a recorded search.

use super::step::{Step, Value};
use crate::engine::grid::{self, Method, NodeId, Tree};

/// The variant of the listing for a method.
pub(crate) fn variant(method: Method) -> Option<&'static str> {
    (method == Method::AlphaBeta).then_some("alpha-beta")
}

/// The recursive call that led to `node`. It waits while the search is there or deeper.
pub(crate) fn call(tree: &Tree, node: NodeId) -> Option<Step> {
    let caller = tree.board(tree.parent(node)?);
    Some(Step::new("call", &[("player", Value::Mark(caller.to_move()))]))
}

pub(crate) fn step(tree: &Tree, method: Method, at: grid::Step) -> Step {
    let node = at.node();
    let mut values = vec![("player", Value::Mark(tree.board(node).to_move()))];
    let mut is_cut = false;
    if method == Method::AlphaBeta {
        let window = tree.window_at(at);
        values.extend([("alpha", Value::Score(window.alpha)), ("beta", Value::Score(window.beta))]);
        is_cut = window.alpha >= window.beta;
    }
    let label = match at {
        grid::Step::Arrive(_) => "start",
        grid::Step::Leave(_) if tree.is_leaf(node) => "over",
        grid::Step::Leave(_) => {
            values.push(("best", Value::Score(tree.score(node))));
            if is_cut { "cut" } else { "best" }
        }
    };
    Step { label, values }
}
