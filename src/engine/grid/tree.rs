//! A real search, written down so that a lesson can walk through it in both directions.

use std::fmt;

use super::minimax::{AlphaBetaWindow, MinimaxScore, SearchObserver, alpha_beta, minimax};
use crate::engine::budget::Budget;
use crate::rules::Board;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SearchMethod {
    #[default]
    Minimax,
    AlphaBeta,
}

/// A position of the tree, numbered in the order in which the search reached it.
pub(crate) type NodeId = usize;

/// A moment of the search: arriving at a position, or leaving it with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TreeStep {
    Arrive(NodeId),
    Leave(NodeId),
}

impl TreeStep {
    pub(crate) fn node(self) -> NodeId {
        let (TreeStep::Arrive(node) | TreeStep::Leave(node)) = self;
        node
    }
}

/// What the search learned about a position, from X's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoreBound {
    Exactly(MinimaxScore),
    AtLeast(MinimaxScore),
    AtMost(MinimaxScore),
}

impl fmt::Display for ScoreBound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bound, score) = match *self {
            ScoreBound::Exactly(score) => ("", score),
            ScoreBound::AtLeast(score) => ("≥ ", score),
            ScoreBound::AtMost(score) => ("≤ ", score),
        };
        let number = match score {
            MinimaxScore::MIN => "−∞",
            MinimaxScore::MAX => "+∞",
            0 => "0",
            1.. => "+1",
            _ => "−1",
        };
        write!(f, "{bound}{number}")
    }
}

struct TreeNode {
    board: Board,
    score: MinimaxScore,
    parent: Option<u32>,
    /// One past its last descendant, and so its next sibling if it has one.
    end: u32,
}

pub(crate) struct SearchTree {
    method: SearchMethod,
    nodes: Vec<TreeNode>,
}

/// Writes down each position that a search comes to.
struct TreeRecorder<'a> {
    nodes: Vec<TreeNode>,
    /// The position that the search is at.
    at: Option<u32>,
    budget: &'a Budget,
}

impl SearchObserver for TreeRecorder<'_> {
    fn open(&mut self, board: &Board) -> Option<MinimaxScore> {
        if self.budget.is_spent() {
            // Any score will end the search, whose record is then thrown away.
            return Some(0);
        }
        let parent = self.at.replace(self.nodes.len() as u32);
        self.nodes.push(TreeNode { board: *board, score: 0, parent, end: 0 });
        None
    }

    fn close(&mut self, _: &Board, score: MinimaxScore) {
        let end = self.nodes.len() as u32;
        if let Some(at) = self.at {
            let node = &mut self.nodes[at as usize];
            node.score = score.signum();
            node.end = end;
            self.at = node.parent;
        }
    }
}

impl SearchTree {
    pub(crate) const ROOT: NodeId = 0;

    /// The whole search from `root`, or `None` if the budget ran out first.
    pub(crate) fn record(
        root: &Board,
        method: SearchMethod,
        budget: &Budget,
    ) -> Option<SearchTree> {
        let mut recorder = TreeRecorder { nodes: Vec::new(), at: None, budget };
        match method {
            SearchMethod::Minimax => minimax(root, &mut recorder),
            SearchMethod::AlphaBeta => alpha_beta(root, AlphaBetaWindow::UNBOUNDED, &mut recorder),
        };
        if budget.is_spent() { None } else { Some(SearchTree { method, nodes: recorder.nodes }) }
    }

    pub(crate) fn size(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn board(&self, node: NodeId) -> Board {
        self.nodes[node].board
    }

    pub(crate) fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node].parent.map(|parent| parent as NodeId)
    }

    /// The positions searched below `node`: one for each legal move, up to any cut-off.
    pub(crate) fn children(&self, node: NodeId) -> Vec<NodeId> {
        let inside = |child: NodeId| (child < self.end(node)).then_some(child);
        std::iter::successors(inside(node + 1), |&child| inside(self.end(child))).collect()
    }

    /// How many moves from `node` were cut off.
    pub(crate) fn cut_off(&self, node: NodeId) -> usize {
        if self.is_leaf(node) {
            0
        } else {
            self.board(node).empty_count() - self.children(node).len()
        }
    }

    pub(crate) fn is_leaf(&self, node: NodeId) -> bool {
        self.end(node) == node + 1
    }

    fn end(&self, node: NodeId) -> NodeId {
        self.nodes[node].end as NodeId
    }

    /// The bounds that the search had on arriving at `node`.
    pub(crate) fn window(&self, node: NodeId) -> AlphaBetaWindow {
        let Some(parent) = self.parent(node) else { return AlphaBetaWindow::UNBOUNDED };
        let chooser = self.board(parent).to_move();
        let elders = self.children(parent).into_iter().take_while(|&child| child != node);
        elders.fold(self.window(parent), |w, elder| w.narrowed(chooser, self.nodes[elder].score))
    }

    /// The bounds at this moment: on leaving, they include what the position's moves brought.
    pub(crate) fn window_at(&self, step: TreeStep) -> AlphaBetaWindow {
        match step {
            TreeStep::Leave(node) if !self.is_leaf(node) => {
                self.window(node).narrowed(self.board(node).to_move(), self.nodes[node].score)
            }
            _ => self.window(step.node()),
        }
    }

    /// What the search returned for `node`: +1, 0 or -1.
    pub(crate) fn score(&self, node: NodeId) -> MinimaxScore {
        self.nodes[node].score
    }

    pub(crate) fn worth(&self, node: NodeId) -> ScoreBound {
        let score = self.nodes[node].score;
        if self.method == SearchMethod::Minimax || self.is_complete(node) {
            return ScoreBound::Exactly(score);
        }
        match self.window(node) {
            window if score <= window.alpha => ScoreBound::AtMost(score),
            window if score >= window.beta => ScoreBound::AtLeast(score),
            _ => ScoreBound::Exactly(score),
        }
    }

    /// Whether nothing was cut off anywhere below `node`.
    fn is_complete(&self, node: NodeId) -> bool {
        (node..self.end(node)).all(|inner| self.cut_off(inner) == 0)
    }

    /// How many positions the search has reached by this step.
    pub(crate) fn visited(&self, step: TreeStep) -> usize {
        match step {
            TreeStep::Arrive(node) => node + 1,
            TreeStep::Leave(node) => self.end(node),
        }
    }

    /// Whether the search has left `node` by this step.
    pub(crate) fn is_done(&self, node: NodeId, step: TreeStep) -> bool {
        match step {
            TreeStep::Arrive(at) => self.end(node) <= at,
            TreeStep::Leave(at) => self.end(node) <= at || (at..self.end(at)).contains(&node),
        }
    }

    /// The first step at `node`. A finished game needs no arriving: its value is plain at once.
    pub(crate) fn entering(&self, node: NodeId) -> TreeStep {
        if self.is_leaf(node) { TreeStep::Leave(node) } else { TreeStep::Arrive(node) }
    }

    pub(crate) fn next(&self, step: TreeStep) -> Option<TreeStep> {
        Some(match step {
            TreeStep::Arrive(node) => self.entering(node + 1),
            TreeStep::Leave(node) => match self.parent(node)? {
                parent if self.end(node) == self.end(parent) => TreeStep::Leave(parent),
                _ => self.entering(self.end(node)),
            },
        })
    }

    pub(crate) fn previous(&self, step: TreeStep) -> Option<TreeStep> {
        let node = step.node();
        if step != self.entering(node) {
            return self.children(node).pop().map(TreeStep::Leave);
        }
        let parent = self.parent(node)?;
        let elder = self.children(parent).into_iter().take_while(|&child| child != node).last();
        Some(elder.map_or(TreeStep::Arrive(parent), TreeStep::Leave))
    }

    /// Like [`Self::next`], but past everything below the position that it comes to.
    pub(crate) fn step_over(&self, step: TreeStep) -> Option<TreeStep> {
        let node = match step {
            TreeStep::Arrive(node) if node != SearchTree::ROOT => node,
            _ => self.next(step)?.node(),
        };
        Some(TreeStep::Leave(node))
    }
}
