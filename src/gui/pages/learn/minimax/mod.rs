//! Minimax: stepping through the real search from the position on the board.

mod tree_view;

use egui::{Sides, Ui, vec2};

use super::code_view::CodeView;
use super::lesson::{Lesson, note_help, open_example};
use super::lesson_layout::LessonLayout;
use super::quiz::{AvailableSteps, Quiz, QuizQuestion};
use crate::engine::Budget;
use crate::engine::grid::{
    AlphaBetaWindow, NodeId, ScoreBound, SearchMethod, SearchTree, TreeStep,
};
use crate::gui::context::ViewContext;
use crate::gui::job::Job;
use crate::gui::shortcuts::StepDirection;
use crate::gui::style::{GAP, LARGE_TEXT, Palette, SMALL_LINE};
use crate::gui::widgets::{Button, Text, choices, choices_grid};
use crate::gui::{game_view, layout};
use crate::lessons::{self, ListingName};
use crate::notation::{BoardOrGame, plain};
use crate::rules::{Board, Player};
use crate::words::{Message, msg, verbatim};
use tree_view::TreeView;

/// Starting positions with trees that are small enough to finish in class.
const EXAMPLES: [(&str, &str); 4] =
    [("XO..XOOX.", "A"), ("XOX.O..XO", "B"), ("X.O.XX..O", "C"), ("XO..X...O", "D")];
/// Steps a second.
const SPEEDS: [f64; 3] = [1.0, 8.0, 5000.0];
/// The tree needs most of the width.
const BOARD_SHARE: f32 = 0.2;
const CALL_STACK_HEIGHT: f32 = 56.0;

#[derive(Default)]
pub(super) struct MinimaxLesson {
    method: SearchMethod,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// What the walk, or the job that records it, is for.
    subject: Option<(Board, SearchMethod)>,
    job: Option<Job<Option<SearchPlayback>>>,
    playback: Option<SearchPlayback>,
    /// Where the class was when it left the lesson. The tree is large, so it is recorded again.
    left_at: Option<((Board, SearchMethod), TreeStep)>,
}

impl Lesson for MinimaxLesson {
    fn name(&self) -> &'static str {
        "minimax"
    }

    fn title(&self) -> Message {
        msg!("lesson-minimax")
    }

    fn has_code(&self) -> bool {
        true
    }

    fn board_share(&self) -> f32 {
        BOARD_SHARE
    }

    fn collect_work(&mut self, cx: &mut ViewContext) {
        let root = cx.board();
        let method = self.method;
        note_help(cx);
        if self.subject != Some((root, method)) {
            self.subject = Some((root, method));
            self.playback = None;
            self.job = Some(Job::spawn(cx.egui, move |budget| {
                SearchPlayback::record(&root, method, &budget)
            }));
        }
        match Job::take_finished(&mut self.job) {
            Some(Ok(playback)) => {
                self.playback = playback;
                if let Some((playback, (subject, step))) =
                    self.playback.as_mut().zip(self.left_at.take())
                    && subject == (root, method)
                {
                    playback.stop_at(step);
                }
            }
            Some(Err(cause)) => {
                cx.report(msg!("problem-search", cause));
            }
            None => {}
        }
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        parts.show_game_controls(cx);
        parts.card.horizontal_wrapped(|ui| self.show_header(ui, cx));
        self.show_search(parts, quiz, cx);
        game_view::show_grid(&mut parts.board(), cx, &game_view::board_options(cx));
    }

    fn leave(&mut self) {
        if let Some((subject, playback)) = self.subject.take().zip(self.playback.take()) {
            self.left_at = Some((subject, playback.step));
        }
        self.job = None;
    }
}

impl MinimaxLesson {
    fn show_search(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        let Some(playback) = &mut self.playback else {
            let words = if self.job.is_some() {
                msg!("minimax-searching")
            } else {
                msg!("minimax-stopped")
            };
            return parts.explain(words);
        };

        if let Some(seconds) = playback.run(cx.egui.input(|input| input.time), SPEEDS[self.speed]) {
            cx.egui.request_repaint_after_secs(seconds as f32);
        }

        // The class is asked for a value when the search leaves a position.
        let mut question = quiz.ask((cx.board(), playback.step.node()));
        question.is_hidden &= matches!(playback.step, TreeStep::Leave(_)) && !playback.is_running();
        let words = sentence(&playback.tree, playback.step, question.is_hidden);
        let mut target =
            parts.show_steps(|ui| show_steps(ui, playback, &mut self.speed, quiz, question));
        if parts.shows_code {
            parts.explain(words);
        } else {
            // The tree needs all the height that it can get.
            let words = Text::new(words, LARGE_TEXT).bold().at_least(2.0 * SMALL_LINE);
            parts.show_sentence(|ui| words.announce(ui));
        }
        let view =
            TreeView { tree: &playback.tree, step: playback.step, is_hidden: question.is_hidden };
        if parts.shows_code {
            let step = lessons::minimax_step(&playback.tree, self.method, playback.step);
            let variant = lessons::minimax_variant(self.method);
            let mut code =
                CodeView::new(ListingName::Minimax, variant, (!question.is_hidden).then_some(step));
            code.caller = lessons::minimax_call(&playback.tree, playback.step.node());
            parts.show_remark("calls", |ui| {
                view.show_call_stack(&mut layout::space(
                    ui,
                    vec2(f32::INFINITY, CALL_STACK_HEIGHT),
                ));
            });
            code.show(&mut parts.card, cx);
        } else {
            show_tally(&mut parts.card, playback, self.method, question);
            target = view.show(&mut parts.card).map(|node| playback.tree.entering(node)).or(target);
        }
        if let Some(step) = target {
            playback.stop_at(step);
        }
    }

    /// The methods, and beside them the examples.
    fn show_header(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let methods = [
            (SearchMethod::Minimax, self.title()),
            (SearchMethod::AlphaBeta, msg!("minimax-alpha-beta")),
        ];
        self.method = choices(ui, &methods, self.method).unwrap_or(self.method);
        let on_board = plain(&cx.game().diagram());
        let examples = EXAMPLES.map(|(board, letter)| (board, verbatim(letter)));
        let label = Text::small(msg!("minimax-examples")).colour(Palette::of(ui).muted);
        layout::skip_to_right(ui, label.width(ui) + GAP + choices_grid(ui, &examples).width());
        label.show(ui);
        if let Some(example) = choices(ui, &examples, on_board.as_str())
            && let Ok((record, _)) =
                BoardOrGame::read(example).and_then(BoardOrGame::into_game_record)
        {
            open_example(record.game, cx);
        }
    }
}

fn show_tally(
    ui: &mut Ui,
    playback: &SearchPlayback,
    method: SearchMethod,
    question: QuizQuestion,
) {
    let tally = Text::small(playback.tally(method))
        .left()
        .colour(Palette::of(ui).muted)
        .at_least(SMALL_LINE + GAP);
    // The bounds take in the value that the class is being asked for.
    let shows_bounds = method == SearchMethod::AlphaBeta && !question.is_hidden;
    let bounds =
        if shows_bounds { bounds(playback.tree.window_at(playback.step)) } else { Message::EMPTY };
    let sides = Sides::new().shrink_left().height(SMALL_LINE + GAP);
    sides.show(ui, |ui| tally.show(ui), |ui| Text::new(bounds, LARGE_TEXT).bold().show(ui));
}

/// Back, Step, Step over, Run and the speed. Returns the step to stop at, if one was asked for.
fn show_steps(
    ui: &mut Ui,
    playback: &mut SearchPlayback,
    speed: &mut usize,
    quiz: &mut Quiz,
    question: QuizQuestion,
) -> Option<TreeStep> {
    let previous = playback.tree.previous(playback.step);
    let next = playback.tree.next(playback.step);
    let available = AvailableSteps { back: previous.is_some(), forward: next.is_some() };
    let speeds = [msg!("minimax-slow"), msg!("minimax-fast"), msg!("minimax-race")];
    let others = [
        Button::new(msg!("minimax-step-over")).stepping().enabled(available.forward),
        Button::either(playback.is_running(), msg!("stop"), msg!("run")),
        Button::new(speeds[*speed].clone()).room_for(speeds).stepping(),
    ];
    let (direction, [steps_over, runs, speeds_up]) = quiz.stepper(ui, question, available, others);
    if speeds_up {
        *speed = (*speed + 1) % SPEEDS.len();
    }
    match direction {
        Some(StepDirection::Back) => previous,
        Some(StepDirection::Forward) => next,
        None if steps_over => playback.tree.step_over(playback.step),
        None if runs && playback.is_running() => Some(playback.step),
        None => {
            if runs {
                playback.start(ui.input(|input| input.time));
            }
            None
        }
    }
}

/// A window that was hidden for longer than this takes up where it left off.
const MAX_GAP_SECONDS: f64 = 1.5;

pub(super) struct SearchPlayback {
    pub(super) tree: SearchTree,
    pub(super) step: TreeStep,
    /// How many positions plain minimax visits from the same board.
    full_size: usize,
    /// While it runs by itself, the time of the last step.
    stepped_at: Option<f64>,
}

impl SearchPlayback {
    /// `None` if the budget ran out.
    pub(super) fn record(
        root: &Board,
        method: SearchMethod,
        budget: &Budget,
    ) -> Option<SearchPlayback> {
        let tree = SearchTree::record(root, method, budget)?;
        let full_size = match method {
            SearchMethod::Minimax => tree.size(),
            SearchMethod::AlphaBeta => {
                SearchTree::record(root, SearchMethod::Minimax, budget)?.size()
            }
        };
        Some(SearchPlayback {
            step: tree.entering(SearchTree::ROOT),
            tree,
            full_size,
            stepped_at: None,
        })
    }

    pub(super) fn is_running(&self) -> bool {
        self.stepped_at.is_some()
    }

    fn stop_at(&mut self, step: TreeStep) {
        self.step = step;
        self.stepped_at = None;
    }

    /// Starts to run, from the beginning if it is at the end.
    pub(super) fn start(&mut self, now: f64) {
        if self.tree.next(self.step).is_none() {
            self.step = self.tree.entering(SearchTree::ROOT);
        }
        self.stepped_at = Some(now);
    }

    /// Takes the steps that are due. If it still runs, returns the seconds until the next one.
    pub(super) fn run(&mut self, now: f64, steps_a_second: f64) -> Option<f64> {
        let since = self.stepped_at?.max(now - MAX_GAP_SECONDS);
        let due = ((now - since) * steps_a_second).floor();
        let steps = std::iter::successors(Some(self.step), |&step| self.tree.next(step));
        self.step = steps.take(due as usize + 1).last().unwrap_or(self.step);
        let is_at_end = self.tree.next(self.step).is_none();
        self.stepped_at = if is_at_end { None } else { Some(since + due / steps_a_second) };
        Some(self.stepped_at? + 1.0 / steps_a_second - now)
    }

    fn tally(&self, method: SearchMethod) -> Message {
        let visited = self.tree.visited(self.step);
        let size = self.tree.size();
        match method {
            SearchMethod::Minimax => msg!("minimax-tally", visited, size),
            SearchMethod::AlphaBeta => {
                let saved = self.full_size - self.tree.size();
                msg!("minimax-tally-with-cuts", visited, size, saved)
            }
        }
    }
}

pub(super) fn bounds(window: AlphaBetaWindow) -> Message {
    let [alpha, beta] = [window.alpha, window.beta].map(ScoreBound::Exactly);
    verbatim(format_args!("α = {alpha}, β = {beta}"))
}

pub(super) fn sentence(tree: &SearchTree, step: TreeStep, is_hidden: bool) -> Message {
    let node = step.node();
    let board = tree.board(node);
    let mover = board.to_move();
    let worth = tree.worth(node).to_string();
    match (step, board.outcome()) {
        (TreeStep::Leave(_), _) if is_hidden => msg!("minimax-question"),
        (_, Some(outcome)) => msg!("minimax-over", worth, outcome),
        (TreeStep::Arrive(_), None) => msg!("minimax-arrive", mover, moves = board.empty_count()),
        (TreeStep::Leave(_), None) if tree.cut_off(node) > 0 => cut_off(tree, node),
        (TreeStep::Leave(_), None) => {
            let children = tree.children(node);
            let values = Message::list(children.iter().map(|&child| verbatim(tree.worth(child))));
            match children.len() {
                1 => msg!("minimax-one-move", mover, worth),
                2 => msg!("minimax-two-moves", mover, values, worth),
                _ => msg!("minimax-many-moves", mover, values, worth),
            }
        }
    }
}

fn cut_off(tree: &SearchTree, node: NodeId) -> Message {
    let mover = tree.board(node).to_move();
    let window = tree.window(node);
    let elsewhere =
        ScoreBound::Exactly(if mover == Player::X { window.beta } else { window.alpha })
            .to_string();
    msg!(
        "minimax-cut-off",
        elsewhere,
        worth = tree.worth(node).to_string(),
        other = mover.opponent(),
        moves = tree.cut_off(node)
    )
}
