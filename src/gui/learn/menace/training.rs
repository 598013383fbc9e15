//! Training MENACE by many games at once.

use egui::Context;
use fastrand::Rng;

use super::plot::ResultsPlot;
use crate::engine::grid::{Menace, Trainer};
use crate::gui::clicker::Stride;
use crate::gui::job::{Failed, Job};
use crate::gui::learn::quiz::Quiz;
use crate::gui::learn::stage::{Stage, say};
use crate::gui::style::sizes::CONTROL;
use crate::gui::style::{Button, choices, layout};
use crate::notation::counted;

const LENGTHS: [(u32, &str); 4] = [(10, "10"), (100, "100"), (1000, "1,000"), (10_000, "10,000")];
const USUAL_LENGTH: u32 = 1000;
const TRAINERS: [(Trainer, &str); 2] =
    [(Trainer::Random, "Random O"), (Trainer::Perfect, "Perfect O")];
const TRAIN_BUTTON_WIDTH: f32 = 140.0;

pub(super) struct Training {
    trainer: Trainer,
    games: u32,
    job: Option<Job<Menace>>,
    plot: ResultsPlot,
}

impl Default for Training {
    fn default() -> Training {
        Training {
            trainer: Trainer::Random,
            games: USUAL_LENGTH,
            job: None,
            plot: ResultsPlot::default(),
        }
    }
}

impl Training {
    pub(super) fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
    }

    /// The trained MENACE, once the training has ended.
    pub(super) fn take_finished(&mut self) -> Option<Result<Menace, Failed>> {
        Job::take_finished(&mut self.job)
    }

    fn start(&mut self, ctx: &Context, mut pupil: Menace, mut rng: Rng) {
        let Training { games, trainer, .. } = *self;
        self.job = Some(Job::spawn(ctx, move |budget| {
            pupil.train(games, trainer, &budget, &mut rng);
            pupil
        }));
    }

    pub(super) fn show(
        &mut self,
        stage: &mut Stage,
        quiz: &mut Quiz,
        menace: &Menace,
        rng: &mut Rng,
    ) {
        let mut question = quiz.ask(("training", menace.games()));
        question.is_hidden &= menace.games() > 0;
        let mut trainer_row = layout::bottom(&mut stage.card, CONTROL);
        let mut length_row = layout::bottom(&mut stage.card, CONTROL);
        if question.is_hidden {
            let games = counted(menace.games(), "game");
            say(&mut stage.card, format!("After {games}, how often does it still lose?"));
        } else {
            self.plot.follow(menace);
            let sentence =
                if self.is_running() { "Training…".to_owned() } else { self.plot.sentence() };
            say(&mut stage.sentence_row(), sentence);
            self.plot.show(&mut stage.card);
        }

        length_row.horizontal(|ui| {
            ui.label("Games");
            self.games = choices(&mut layout::rest(ui), &LENGTHS, self.games).unwrap_or(self.games);
        });
        let mut corner = layout::right(&mut trainer_row, TRAIN_BUTTON_WIDTH);
        self.trainer = choices(&mut trainer_row, &TRAINERS, self.trainer).unwrap_or(self.trainer);

        let button = Button::new(if question.is_hidden { "Reveal" } else { "Train" }).primary();
        let is_pressed = button.show(&mut corner) || quiz.clicker() == Some(Stride::Forward);
        if is_pressed && question.is_hidden {
            quiz.reveal(question);
        } else if is_pressed && !self.is_running() {
            self.start(corner.ctx(), menace.clone(), rng.fork());
        }
    }
}
