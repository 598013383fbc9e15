//! What is happening at a step of the search, in one sentence.

use crate::engine::grid::{NodeId, Step, Tree, Window, Worth};
use crate::notation::{counted, listed};
use crate::rules::Player;

pub(super) fn bounds(window: Window) -> String {
    format!("α = {}, β = {}", Worth::Exactly(window.alpha), Worth::Exactly(window.beta))
}

pub(super) fn sentence(tree: &Tree, step: Step, is_hidden: bool) -> String {
    let node = step.node();
    let board = tree.board(node);
    let mover = board.to_move();
    let worth = tree.worth(node);
    let (larger, largest) =
        if mover == Player::X { ("larger", "largest") } else { ("smaller", "smallest") };
    match (step, board.outcome()) {
        (Step::Leave(_), _) if is_hidden => "What is this position worth to X?".to_owned(),
        (_, Some(outcome)) => {
            format!("The game is over here ({outcome}), so this position is worth {worth}.")
        }
        (Step::Arrive(_), None) => {
            format!(
                "{mover} has {} to try, and will keep the {largest} value.",
                counted(board.empty_count(), "move")
            )
        }
        (Step::Leave(_), None) if tree.cut_off(node) > 0 => cut_off(tree, node),
        (Step::Leave(_), None) => {
            let values: Vec<Worth> =
                tree.children(node).into_iter().map(|child| tree.worth(child)).collect();
            let choice = match values.len() {
                1 => "has only one move".to_owned(),
                2 => format!("picks the {larger} of {}", listed(values)),
                _ => format!("picks the {largest} of {}", listed(values)),
            };
            format!("{mover} {choice}, so this position is worth {worth}.")
        }
    }
}

fn cut_off(tree: &Tree, node: NodeId) -> String {
    let mover = tree.board(node).to_move();
    let window = tree.window(node);
    let elsewhere = Worth::Exactly(if mover == Player::X { window.beta } else { window.alpha });
    format!(
        "This is worth {}, and {} can already get {elsewhere} elsewhere, so {} can be cut off.",
        tree.worth(node),
        mover.opponent(),
        counted(tree.cut_off(node), "move")
    )
}
