//! Minimax: a walk through the real search from the position on the board.

mod levels;
mod picture;
mod story;
mod walk;

use egui::{Ui, vec2};

use super::code::{Code, choose_language};
use super::lesson::{Lesson, note_help, open_example};
use super::quiz::{Question, Quiz, Ways};
use super::stage::{Stage, say};
use crate::engine::grid::{Method, Step};
use crate::gui::clicker::Stride;
use crate::gui::job::Job;
use crate::gui::play::live_board;
use crate::gui::scene::Scene;
use crate::gui::style::sizes::{CONTROL, LARGE_TEXT, SMALL_LINE};
use crate::gui::style::{Button, Palette, Text, choices, choices_width, layout};
use crate::listings::{self, Topic};
use crate::notation::{Document, plain};
use crate::rules::Board;
use picture::Picture;
use walk::Walk;

const METHODS: [(Method, &str); 2] =
    [(Method::Minimax, "Minimax"), (Method::AlphaBeta, "Alpha-beta")];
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
pub(super) struct Minimax {
    method: Method,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// What the walk, or the job that records it, is for.
    subject: Option<(Board, Method)>,
    job: Option<Job<Option<Walk>>>,
    walk: Option<Walk>,
    /// Where the class was when it left the lesson. The tree is large, so it is recorded again.
    left_at: Option<((Board, Method), Step)>,
}

impl Lesson for Minimax {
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

    fn collect_work(&mut self, scene: &mut Scene) {
        let root = scene.board();
        let method = self.method;
        note_help(scene);
        if self.subject != Some((root, method)) {
            self.subject = Some((root, method));
            self.walk = None;
            self.job =
                Some(Job::spawn(scene.egui, move |budget| Walk::record(&root, method, &budget)));
        }
        match Job::take_finished(&mut self.job) {
            Some(Ok(walk)) => {
                self.walk = walk;
                if let Some((walk, (subject, step))) = self.walk.as_mut().zip(self.left_at.take())
                    && subject == (root, method)
                {
                    walk.stop_at(step);
                }
            }
            Some(Err(cause)) => {
                scene.report(format!("The search stopped: {cause}."));
            }
            None => {}
        }
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        live_board::show_grid(&mut stage.board, scene, &live_board::look(scene));
        stage.show_table_controls(scene);
        self.show_header(&mut stage.card, stage.shows_code, scene);
        let mut footer = layout::bottom(&mut stage.card, CONTROL);
        let mut sentence_row = layout::bottom(&mut stage.card, 2.0 * SMALL_LINE);
        let Some(walk) = &mut self.walk else {
            return say(
                &mut sentence_row,
                if self.job.is_some() { "Searching…" } else { "The search stopped." },
            );
        };

        let (steps_a_second, _) = SPEEDS[self.speed];
        if let Some(seconds) = walk.run(footer.input(|input| input.time), steps_a_second) {
            footer.request_repaint_after_secs(seconds as f32);
        }

        // The class is asked for a value when the search leaves a position.
        let mut question = quiz.ask((scene.board(), walk.step.node()));
        question.is_hidden &= matches!(walk.step, Step::Leave(_)) && !walk.is_running();
        let picture = Picture { tree: &walk.tree, step: walk.step, is_hidden: question.is_hidden };
        let mut clicked = None;
        if stage.shows_code {
            picture.show_call_stack(&mut layout::bottom(&mut stage.card, CALL_STACK_HEIGHT));
            let step = listings::minimax::step(&walk.tree, self.method, walk.step);
            let variant = listings::minimax::variant(self.method);
            let mut code =
                Code::new(Topic::Minimax, variant, (!question.is_hidden).then_some(step));
            code.caller = listings::minimax::call(&walk.tree, walk.step.node());
            code.show_listing(&mut stage.card, scene.model.settings.language);
        } else {
            show_tally(
                &mut layout::top(&mut stage.card, TALLY_HEIGHT),
                walk,
                self.method,
                question,
            );
            clicked = picture.show(&mut stage.card);
        }
        say(&mut sentence_row, story::sentence(&walk.tree, walk.step, question.is_hidden));
        if let Some(node) = clicked {
            walk.stop_at(walk.tree.entering(node));
        }
        self.show_footer(
            &mut layout::centred(&mut footer, vec2(FOOTER_WIDTH, CONTROL)),
            quiz,
            question,
        );
    }

    fn leave(&mut self) {
        if let Some((subject, walk)) = self.subject.take().zip(self.walk.take()) {
            self.left_at = Some((subject, walk.step));
        }
        self.job = None;
    }
}

fn show_tally(ui: &mut Ui, walk: &Walk, method: Method, question: Question) {
    // The bounds take in the value that the class is being asked for.
    if method == Method::AlphaBeta && !question.is_hidden {
        let bounds =
            Text::new(story::bounds(walk.tree.window_at(walk.step)), LARGE_TEXT).bold().right();
        bounds.show(&mut layout::right(ui, bounds.width(ui).ceil()));
    }
    Text::small(walk.tally(method)).left().colour(Palette::of(ui).muted).show(ui);
}

impl Minimax {
    /// The methods, and beside them the languages or the examples.
    fn show_header(&mut self, ui: &mut Ui, shows_code: bool, scene: &mut Scene) {
        let header = &mut layout::top(ui, CONTROL);
        let methods = &mut layout::left(header, choices_width(ui, &METHODS));
        self.method = choices(methods, &METHODS, self.method).unwrap_or(self.method);
        if shows_code {
            return choose_language(header, scene);
        }
        let on_board = plain(&scene.game().diagram());
        let examples = &mut layout::right(header, choices_width(ui, &EXAMPLES));
        Text::small("Examples").right().colour(Palette::of(ui).muted).show(header);
        if let Some(example) = choices(examples, &EXAMPLES, on_board.as_str())
            && let Ok((sheet, _)) = Document::read(example).and_then(Document::into_scoresheet)
        {
            open_example(sheet.game, scene);
        }
    }

    fn show_footer(&mut self, ui: &mut Ui, quiz: &mut Quiz, question: Question) {
        let Some(walk) = &mut self.walk else { return };
        let mut stepper = layout::left(ui, STEPPER_SHARE * ui.available_width());
        let [mut over, mut run, mut speed] = layout::columns(ui);
        let previous = walk.tree.previous(walk.step);
        let next = walk.tree.next(walk.step);

        let ways = Ways { back: previous.is_some(), forward: next.is_some() };
        let mut target = match quiz.stepper(&mut stepper, question, ways) {
            Some(Stride::Back) => previous,
            Some(Stride::Forward) => next,
            None => None,
        };
        if Button::new("Step over").stepping().enabled(ways.forward).show(&mut over) {
            target = walk.tree.step_over(walk.step);
        }
        if Button::new(if walk.is_running() { "Stop" } else { "Run" }).show(&mut run) {
            if walk.is_running() {
                target = Some(walk.step);
            } else {
                walk.start(ui.input(|input| input.time));
            }
        }
        if let Some(step) = target {
            walk.stop_at(step);
        }
        if Button::new(SPEEDS[self.speed].1).stepping().show(&mut speed) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
    }
}
