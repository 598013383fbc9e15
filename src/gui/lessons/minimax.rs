//! Minimax: a walk through the real search from the position on the board.

use eframe::egui::Rect;

use super::Stage;
use super::panel::{Stride, say};
use super::{tree_picture, tree_story};
use crate::engine::grid::{Method, Step, Tree};
use crate::gui::board_view::{Picture, board_rect};
use crate::gui::draw::{Button, Canvas, Text};
use crate::gui::job::Job;
use crate::gui::layout::{CONTROL, Cut, GAP, split};
use crate::notation::{Document, with_commas};
use crate::rules::Board;
use crate::table::{Action, AtTable};

/// Starting positions with trees that are small enough to finish in class.
const EXAMPLES: [(&str, &str); 4] =
    [("A", "XO..XOOX."), ("B", "XOX.O..XO"), ("C", "X.O.XX..O"), ("D", "XO..X...O")];
/// Steps a second.
const SPEEDS: [(u32, &str); 3] = [(1, "Slow"), (8, "Fast"), (5000, "Race")];

/// A search that has been recorded, and how far the class has come through it.
struct Walk {
    tree: Tree,
    /// How many positions plain minimax visits from the same board.
    full_size: usize,
    step: Step,
}

#[derive(Default)]
pub(super) struct Minimax {
    method: Method,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// What the walk, or the job that records it, is for.
    subject: Option<(Board, Method)>,
    job: Option<Job<Walk>>,
    walk: Option<Walk>,
    /// While running, the time of the last step.
    running_since: Option<f64>,
}

impl Minimax {
    pub(super) fn stop(&mut self) {
        *self = Minimax { method: self.method, speed: self.speed, ..Minimax::default() };
    }

    pub(super) fn show(&mut self, canvas: &mut Canvas, mut stage: Stage) {
        let root = Board::game(stage.scene.table).position();
        stage.boards.grid.show(
            canvas,
            board_rect(canvas, stage.board),
            &Picture::live(stage.scene),
        );
        self.header(canvas, stage.panel.cut_top(CONTROL + 4.0).cut_top(CONTROL), &root);
        self.follow(canvas, root);
        self.run(canvas);
        let footer = stage.panel.cut_bottom(CONTROL).centred(720.0, CONTROL);
        let sentence = stage.panel.cut_bottom(62.0).cut_bottom(56.0);
        let Some(walk) = &mut self.walk else { return say(canvas, sentence, "Searching…") };

        let mut question = stage.quiz.ask((self.subject.map(|(root, _)| root), walk.step.node()));
        question.is_hidden &= matches!(walk.step, Step::Leave(_)) && self.running_since.is_none();
        say(canvas, sentence, tree_story::sentence(&walk.tree, walk.step, question.is_hidden));
        canvas.label(
            stage.panel.cut_top(26.0),
            &Text::small(walk.tally(self.method)).colour(canvas.palette.muted),
        );
        let clicked =
            tree_picture::show(canvas, stage.panel, &walk.tree, walk.step, question.is_hidden);

        let [stepper, over, run, speed] = split(footer, [2.0, 1.15, 0.9, 1.45], GAP);
        let (previous, next) = (walk.tree.previous(walk.step), walk.tree.next(walk.step));
        let stepped = match stage.quiz.stepper(
            canvas,
            stepper,
            question,
            [previous.is_some(), next.is_some()],
        ) {
            Some(Stride::Back) => previous,
            Some(Stride::Forward) => next,
            None => None,
        };
        let stepped_over = canvas.button(over, Button::new("Step over").enabled(next.is_some()));
        let jumped = walk.tree.step_over(walk.step).filter(|_| stepped_over);
        if let Some(step) = stepped.or(jumped).or(clicked.map(|node| walk.tree.entering(node))) {
            (walk.step, self.running_since) = (step, None);
            canvas.ui.ctx().request_repaint();
        }
        let is_running = self.running_since.is_some();
        if canvas.button(run, Button::new(if is_running { "Stop" } else { "Run" }).id("Run")) {
            self.running_since = (!is_running).then(|| canvas.now());
            if next.is_none() {
                walk.step = walk.tree.entering(Tree::ROOT);
            }
        }
        if canvas
            .button(speed, Button::new(&format!("Speed: {}", SPEEDS[self.speed].1)).id("Speed"))
        {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
    }

    fn header(&mut self, canvas: &mut Canvas, mut row: Rect, root: &Board) {
        let methods = [(Method::Minimax, "Minimax"), (Method::AlphaBeta, "Alpha-beta")];
        self.method =
            canvas.choices(row.cut_left(250.0), &methods, self.method).unwrap_or(self.method);
        let examples = EXAMPLES.map(|(name, board)| (board, name));
        let current = crate::notation::plain(&crate::rules::Diagram::of(root));
        if let Some(board) = canvas.choices(row.cut_right(190.0), &examples, current.as_str())
            && let Ok((record, _)) = Document::read(board).and_then(Document::into_scoresheet)
        {
            canvas.send(Action::Open(Box::new(record)));
            // The example is there to be searched, not to be played by a computer in a seat.
            canvas.send(Action::Pause(true));
        }
        canvas.label(row.cut_right(100.0), &Text::small("Examples").colour(canvas.palette.muted));
    }

    /// Records a new tree when the board or the method has changed.
    fn follow(&mut self, canvas: &Canvas, root: Board) {
        let method = self.method;
        if self.subject != Some((root, method)) {
            self.stop();
            self.subject = Some((root, method));
            self.job = Some(Job::spawn(canvas.ui.ctx(), move |worker| {
                let budget = worker.cancellable(crate::engine::Budget::unlimited());
                let Some(tree) = Tree::record(&root, method, &budget) else { return };
                let full_size = match method {
                    Method::Minimax => tree.size(),
                    Method::AlphaBeta => {
                        Tree::record(&root, Method::Minimax, &budget).map_or(0, |tree| tree.size())
                    }
                };
                worker.send(Walk { step: tree.entering(Tree::ROOT), tree, full_size });
            }));
        }
        if let Some(walk) = self.job.as_ref().and_then(Job::poll) {
            (self.job, self.walk) = (None, Some(walk));
        }
    }

    /// Takes as many steps as the clock says are due.
    fn run(&mut self, canvas: &Canvas) {
        let (Some(walk), Some(since)) = (&mut self.walk, self.running_since) else { return };
        let rate = f64::from(SPEEDS[self.speed].0);
        // A window that was hidden for a while takes up where it left off.
        let since = since.max(canvas.now() - 1.5);
        let due = ((canvas.now() - since) * rate).floor();
        let steps = std::iter::successors(Some(walk.step), |&step| walk.tree.next(step));
        walk.step = steps.take(due as usize + 1).last().unwrap_or(walk.step);
        self.running_since = walk.tree.next(walk.step).map(|_| since + due / rate);
        if let Some(last) = self.running_since {
            canvas.ui.ctx().request_repaint_after_secs((last + 1.0 / rate - canvas.now()) as f32);
        }
    }
}

impl Walk {
    fn tally(&self, method: Method) -> String {
        let [visited, size, full_size] =
            [self.tree.visited(self.step), self.tree.size(), self.full_size].map(|n| n as u64);
        let tally = format!("Position {} of {}", with_commas(visited), with_commas(size));
        match method {
            Method::Minimax => format!("{tally}. Values are from X's side."),
            Method::AlphaBeta => {
                let bounds = tree_story::bounds(self.tree.window_at(self.step));
                format!("{tally}, which saves {}.   {bounds}", with_commas(full_size - size))
            }
        }
    }
}
