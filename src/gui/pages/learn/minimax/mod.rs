//! Minimax: stepping through the real search from the position on the board.

mod tree_view;

use egui::{Ui, vec2};

use super::code_view::{CodeView, choose_language};
use super::lesson::{Lesson, LessonLayout, note_help, open_example, say};
use super::quiz::{AvailableSteps, Quiz, QuizQuestion};
use crate::engine::Budget;
use crate::engine::grid::{
    AlphaBetaWindow, NodeId, ScoreBound, SearchMethod, SearchTree, TreeStep,
};
use crate::gui::context::ViewContext;
use crate::gui::job::Job;
use crate::gui::shortcuts::StepDirection;
use crate::gui::style::{CONTROL, LARGE_TEXT, Palette, SMALL_LINE};
use crate::gui::widgets::{Button, Text, choices, choices_width};
use crate::gui::{game_view, layout};
use crate::lessons::{self, ListingName};
use crate::notation::{BoardOrGame, counted, listed, plain, with_commas};
use crate::rules::{Board, Player};
use tree_view::TreeView;

const METHODS: [(SearchMethod, &str); 2] =
    [(SearchMethod::Minimax, "Minimax"), (SearchMethod::AlphaBeta, "Alpha-beta")];
/// Starting positions with trees that are small enough to finish in class.
const EXAMPLES: [(&str, &str); 4] =
    [("XO..XOOX.", "A"), ("XOX.O..XO", "B"), ("X.O.XX..O", "C"), ("XO..X...O", "D")];
/// Steps a second.
const SPEEDS: [(f64, &str); 3] =
    [(1.0, "Speed: Slow"), (8.0, "Speed: Fast"), (5000.0, "Speed: Race")];
/// The tree needs most of the width.
const BOARD_SHARE: f32 = 0.2;
const TALLY_HEIGHT: f32 = 30.0;
const CALL_STACK_HEIGHT: f32 = 56.0;
const FOOTER_WIDTH: f32 = 720.0;
/// The part of the footer that Back and Step take.
const STEPPER_SHARE: f32 = 0.3;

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

    fn title(&self) -> &'static str {
        "Minimax"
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
                cx.report(format!("The search stopped: {cause}."));
            }
            None => {}
        }
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        game_view::show_grid(&mut parts.board, cx, &game_view::board_options(cx));
        parts.show_game_controls(cx);
        self.show_header(&mut parts.card, parts.shows_code, cx);
        let mut footer = layout::bottom(&mut parts.card, CONTROL);
        let mut sentence_row = layout::bottom(&mut parts.card, 2.0 * SMALL_LINE);
        let Some(playback) = &mut self.playback else {
            return say(
                &mut sentence_row,
                if self.job.is_some() { "Searching…" } else { "The search stopped." },
            );
        };

        let (steps_a_second, _) = SPEEDS[self.speed];
        if let Some(seconds) = playback.run(footer.input(|input| input.time), steps_a_second) {
            footer.request_repaint_after_secs(seconds as f32);
        }

        // The class is asked for a value when the search leaves a position.
        let mut question = quiz.ask((cx.board(), playback.step.node()));
        question.is_hidden &= matches!(playback.step, TreeStep::Leave(_)) && !playback.is_running();
        let view =
            TreeView { tree: &playback.tree, step: playback.step, is_hidden: question.is_hidden };
        let mut clicked = None;
        if parts.shows_code {
            view.show_call_stack(&mut layout::bottom(&mut parts.card, CALL_STACK_HEIGHT));
            let step = lessons::minimax_step(&playback.tree, self.method, playback.step);
            let variant = lessons::minimax_variant(self.method);
            let mut code =
                CodeView::new(ListingName::Minimax, variant, (!question.is_hidden).then_some(step));
            code.caller = lessons::minimax_call(&playback.tree, playback.step.node());
            code.show_listing(&mut parts.card, cx.model.settings.language);
        } else {
            show_tally(
                &mut layout::top(&mut parts.card, TALLY_HEIGHT),
                playback,
                self.method,
                question,
            );
            clicked = view.show(&mut parts.card);
        }
        say(&mut sentence_row, sentence(&playback.tree, playback.step, question.is_hidden));
        if let Some(node) = clicked {
            playback.stop_at(playback.tree.entering(node));
        }
        self.show_footer(
            &mut layout::centred(&mut footer, vec2(FOOTER_WIDTH, CONTROL)),
            quiz,
            question,
        );
    }

    fn leave(&mut self) {
        if let Some((subject, playback)) = self.subject.take().zip(self.playback.take()) {
            self.left_at = Some((subject, playback.step));
        }
        self.job = None;
    }
}

fn show_tally(
    ui: &mut Ui,
    playback: &SearchPlayback,
    method: SearchMethod,
    question: QuizQuestion,
) {
    // The bounds take in the value that the class is being asked for.
    if method == SearchMethod::AlphaBeta && !question.is_hidden {
        let bounds =
            Text::new(bounds(playback.tree.window_at(playback.step)), LARGE_TEXT).bold().right();
        bounds.show(&mut layout::right(ui, bounds.width(ui).ceil()));
    }
    Text::small(playback.tally(method)).left().colour(Palette::of(ui).muted).show(ui);
}

impl MinimaxLesson {
    /// The methods, and beside them the languages or the examples.
    fn show_header(&mut self, ui: &mut Ui, shows_code: bool, cx: &mut ViewContext) {
        let header = &mut layout::top(ui, CONTROL);
        let methods = &mut layout::left(header, choices_width(ui, &METHODS));
        self.method = choices(methods, &METHODS, self.method).unwrap_or(self.method);
        if shows_code {
            return choose_language(header, cx);
        }
        let on_board = plain(&cx.game().diagram());
        let examples = &mut layout::right(header, choices_width(ui, &EXAMPLES));
        Text::small("Examples").right().colour(Palette::of(ui).muted).show(header);
        if let Some(example) = choices(examples, &EXAMPLES, on_board.as_str())
            && let Ok((record, _)) =
                BoardOrGame::read(example).and_then(BoardOrGame::into_game_record)
        {
            open_example(record.game, cx);
        }
    }

    fn show_footer(&mut self, ui: &mut Ui, quiz: &mut Quiz, question: QuizQuestion) {
        let Some(playback) = &mut self.playback else { return };
        let mut stepper = layout::left(ui, STEPPER_SHARE * ui.available_width());
        let [mut over, mut run, mut speed] = layout::columns(ui);
        let previous = playback.tree.previous(playback.step);
        let next = playback.tree.next(playback.step);

        let available = AvailableSteps { back: previous.is_some(), forward: next.is_some() };
        let mut target = match quiz.stepper(&mut stepper, question, available) {
            Some(StepDirection::Back) => previous,
            Some(StepDirection::Forward) => next,
            None => None,
        };
        if Button::new("Step over").stepping().enabled(available.forward).show(&mut over) {
            target = playback.tree.step_over(playback.step);
        }
        if Button::new(if playback.is_running() { "Stop" } else { "Run" }).show(&mut run) {
            if playback.is_running() {
                target = Some(playback.step);
            } else {
                playback.start(ui.input(|input| input.time));
            }
        }
        if let Some(step) = target {
            playback.stop_at(step);
        }
        if Button::new(SPEEDS[self.speed].1).stepping().show(&mut speed) {
            self.speed = (self.speed + 1) % SPEEDS.len();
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

    fn tally(&self, method: SearchMethod) -> String {
        let visited = with_commas(self.tree.visited(self.step) as u64);
        let size = with_commas(self.tree.size() as u64);
        match method {
            SearchMethod::Minimax => {
                format!("Position {visited} of {size}. Values are from X's side.")
            }
            SearchMethod::AlphaBeta => {
                let saved = with_commas((self.full_size - self.tree.size()) as u64);
                format!("Position {visited} of {size}. The cuts save {saved}.")
            }
        }
    }
}

pub(super) fn bounds(window: AlphaBetaWindow) -> String {
    format!("α = {}, β = {}", ScoreBound::Exactly(window.alpha), ScoreBound::Exactly(window.beta))
}

pub(super) fn sentence(tree: &SearchTree, step: TreeStep, is_hidden: bool) -> String {
    let node = step.node();
    let board = tree.board(node);
    let mover = board.to_move();
    let worth = tree.worth(node);
    let (larger, largest) =
        if mover == Player::X { ("larger", "largest") } else { ("smaller", "smallest") };
    match (step, board.outcome()) {
        (TreeStep::Leave(_), _) if is_hidden => "What is this position worth to X?".to_owned(),
        (_, Some(outcome)) => {
            format!("The game is over here ({outcome}), so this position is worth {worth}.")
        }
        (TreeStep::Arrive(_), None) => {
            format!(
                "{mover} has {} to try, and will keep the {largest} value.",
                counted(board.empty_count(), "move")
            )
        }
        (TreeStep::Leave(_), None) if tree.cut_off(node) > 0 => cut_off(tree, node),
        (TreeStep::Leave(_), None) => {
            let values: Vec<ScoreBound> =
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

fn cut_off(tree: &SearchTree, node: NodeId) -> String {
    let mover = tree.board(node).to_move();
    let window = tree.window(node);
    let elsewhere =
        ScoreBound::Exactly(if mover == Player::X { window.beta } else { window.alpha });
    format!(
        "This is worth {}, and {} can already get {elsewhere} elsewhere, so {} can be cut off.",
        tree.worth(node),
        mover.opponent(),
        counted(tree.cut_off(node), "move")
    )
}
