//! Minimax: a walk through the real search from the position on the board.

mod picture;
mod story;
mod walk;

use egui::{Context, Sides, Ui, vec2};

use super::lesson::{Lesson, note_help};
use super::quiz::{Question, Quiz, Ways};
use super::stage::{Stage, say};
use crate::engine::grid::{Method, Step};
use crate::gui::clicker::Stride;
use crate::gui::job::Job;
use crate::gui::play::live_board;
use crate::gui::scene::{Request, Scene};
use crate::gui::style::sizes::{CONTROL, SMALL_LINE};
use crate::gui::style::{Button, Palette, Text, choices, layout};
use crate::notation::{Document, plain};
use crate::rules::Board;
use crate::table::{Action, AtTable};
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
}

impl Lesson for Minimax {
    fn name(&self) -> &'static str {
        "minimax"
    }

    fn title(&self) -> &'static str {
        "Minimax"
    }

    fn board_share(&self) -> f32 {
        BOARD_SHARE
    }

    fn collect_work(&mut self, ctx: &Context, scene: &mut Scene) {
        let root = Board::game(scene.table).position();
        let method = self.method;
        note_help(scene);
        if self.subject != Some((root, method)) {
            self.subject = Some((root, method));
            self.walk = None;
            self.job = Some(Job::spawn(ctx, move |budget| Walk::record(&root, method, &budget)));
        }
        match Job::take_finished(&mut self.job) {
            Some(Ok(walk)) => self.walk = walk,
            Some(Err(cause)) => {
                scene.requests.push(Request::Problem(format!("The search stopped: {cause}.")));
            }
            None => {}
        }
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        live_board::show_grid(&mut stage.board, scene, &live_board::look::<Board>(scene));
        stage.show_table_controls(scene);
        self.show_header(&mut stage.card, scene);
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
        let mut question = quiz.ask((Board::game(scene.table).position(), walk.step.node()));
        question.is_hidden &= matches!(walk.step, Step::Leave(_)) && !walk.is_running();
        let tally = Text::small(walk.tally(self.method)).colour(Palette::of(&stage.card).muted);
        tally.show(&mut layout::top(&mut stage.card, SMALL_LINE));
        let clicked = picture::show(&mut stage.card, &walk.tree, walk.step, question.is_hidden);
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
        self.subject = None;
        self.job = None;
        self.walk = None;
    }
}

impl Minimax {
    fn show_header(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let on_board = plain(&scene.table.game().diagram());
        let examples = |ui: &mut Ui| {
            let example = choices(ui, &EXAMPLES, on_board.as_str());
            ui.weak("Examples");
            example
        };
        let (method, example) =
            Sides::new().show(ui, |ui| choices(ui, &METHODS, self.method), examples);
        self.method = method.unwrap_or(self.method);
        if let Some(example) = example
            && let Ok((sheet, _)) = Document::read(example).and_then(Document::into_scoresheet)
        {
            scene.requests.push(Request::Table(Action::Open(Box::new(sheet))));
            // The example is there to be searched, not to be played by a computer in a seat.
            scene.requests.push(Request::Table(Action::Pause));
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
