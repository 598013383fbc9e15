//! The programs that the lessons show, and the steps that each takes. It knows no window.
//!
//! The code is in `assets/listings/`, a file for each topic and language. The files here work out
//! which of its lines run, and with what values. `tests/real.rs` runs the code itself and compares.

pub(crate) mod check;
pub(crate) mod clicks;
pub(crate) mod display;
mod listing;
mod run;
#[cfg(test)]
mod tests;
pub(crate) mod turns;

use crate::engine::grid::{self, NodeId, SearchMethod, SearchTree};
use listing::VariableValue;

pub(crate) use listing::{
    LessonBug, Listing, ListingLine, ListingName, ListingStep, MAX_LINE_CHARS,
};
pub(crate) use run::{BugEffect, ProgramStep};

/// The variant of the listing for a method.
pub(crate) fn minimax_variant(method: SearchMethod) -> Option<&'static str> {
    (method == SearchMethod::AlphaBeta).then_some("alpha-beta")
}

/// The recursive call that led to `node`. It waits while the search is there or deeper.
pub(crate) fn minimax_call(tree: &SearchTree, node: NodeId) -> Option<ListingStep> {
    let caller = tree.board(tree.parent(node)?);
    Some(ListingStep::new("call", &[("player", VariableValue::Mark(caller.to_move()))]))
}

pub(crate) fn minimax_step(
    tree: &SearchTree,
    method: SearchMethod,
    at: grid::TreeStep,
) -> ListingStep {
    let node = at.node();
    let mut values = vec![("player", VariableValue::Mark(tree.board(node).to_move()))];
    let mut is_cut = false;
    if method == SearchMethod::AlphaBeta {
        let window = tree.window_at(at);
        values.extend([
            ("alpha", VariableValue::Score(window.alpha)),
            ("beta", VariableValue::Score(window.beta)),
        ]);
        is_cut = window.alpha >= window.beta;
    }
    let label = match at {
        grid::TreeStep::Arrive(_) => "start",
        grid::TreeStep::Leave(_) if tree.is_leaf(node) => "over",
        grid::TreeStep::Leave(_) => {
            values.push(("best", VariableValue::Score(tree.score(node))));
            if is_cut { "cut" } else { "best" }
        }
    };
    ListingStep { label, values }
}
