//! Training MENACE by many games at once, and the plot of how its results change.

use std::ops::RangeInclusive;

use egui::{Color32, Context, Sense, Shape, Stroke, Ui, vec2};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Plot};
use fastrand::Rng;

use crate::engine::grid::{Menace, MenaceResult, TrainingOpponent};
use crate::gui::job::{Job, JobFailed};
use crate::gui::layout;
use crate::gui::pages::learn::lesson::{LessonLayout, say};
use crate::gui::pages::learn::quiz::Quiz;
use crate::gui::shortcuts::StepDirection;
use crate::gui::style::{CONTROL, Palette, SMALL_LINE, THICK_LINE};
use crate::gui::widgets::{Button, Text, choices};
use crate::notation::{counted, with_commas};

const LENGTHS: [(u32, &str); 4] = [(10, "10"), (100, "100"), (1000, "1,000"), (10_000, "10,000")];
const USUAL_LENGTH: u32 = 1000;
const TRAINERS: [(TrainingOpponent, &str); 2] =
    [(TrainingOpponent::Random, "Random O"), (TrainingOpponent::Perfect, "Perfect O")];
const TRAIN_BUTTON_WIDTH: f32 = 140.0;

pub(super) struct TrainingPanel {
    trainer: TrainingOpponent,
    games: u32,
    job: Option<Job<Menace>>,
    plot: ResultsPlot,
}

impl Default for TrainingPanel {
    fn default() -> TrainingPanel {
        TrainingPanel {
            trainer: TrainingOpponent::Random,
            games: USUAL_LENGTH,
            job: None,
            plot: ResultsPlot::default(),
        }
    }
}

impl TrainingPanel {
    pub(super) fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
    }

    /// The trained MENACE, once the training has ended.
    pub(super) fn take_finished(&mut self) -> Option<Result<Menace, JobFailed>> {
        Job::take_finished(&mut self.job)
    }

    fn start(&mut self, ctx: &Context, mut pupil: Menace, mut rng: Rng) {
        let TrainingPanel { games, trainer, .. } = *self;
        self.job = Some(Job::spawn(ctx, move |budget| {
            pupil.train(games, trainer, &budget, &mut rng);
            pupil
        }));
    }

    pub(super) fn show(
        &mut self,
        parts: &mut LessonLayout,
        quiz: &mut Quiz,
        menace: &Menace,
        rng: &mut Rng,
    ) {
        let mut question = quiz.ask(("training", menace.games()));
        question.is_hidden &= menace.games() > 0;
        let mut trainer_row = layout::bottom(&mut parts.card, CONTROL);
        let mut length_row = layout::bottom(&mut parts.card, CONTROL);
        if question.is_hidden {
            let games = counted(menace.games(), "game");
            say(&mut parts.card, format!("After {games}, how often does it still lose?"));
        } else {
            self.plot.follow(menace);
            let sentence =
                if self.is_running() { "Training…".to_owned() } else { self.plot.sentence() };
            say(&mut parts.sentence_row(), sentence);
            self.plot.show(&mut parts.card);
        }

        length_row.horizontal(|ui| {
            ui.label("Games");
            self.games = choices(&mut layout::rest(ui), &LENGTHS, self.games).unwrap_or(self.games);
        });
        let mut corner = layout::right(&mut trainer_row, TRAIN_BUTTON_WIDTH);
        self.trainer = choices(&mut trainer_row, &TRAINERS, self.trainer).unwrap_or(self.trainer);

        let button = Button::new(if question.is_hidden { "Reveal" } else { "Train" }).primary();
        let is_pressed = button.show(&mut corner) || quiz.clicker() == Some(StepDirection::Forward);
        if is_pressed && question.is_hidden {
            quiz.reveal(question);
        } else if is_pressed && !self.is_running() {
            self.start(corner.ctx(), menace.clone(), rng.fork());
        }
    }
}

/// More points than this could not be told apart.
const MAX_POINTS: usize = 120;
/// Each point sums up an eighth of the games, within these bounds.
const SPANS_A_PLOT: usize = 8;
const MIN_SPAN: usize = 10;
const MAX_SPAN: usize = 500;

const LEGEND_WIDTH: f32 = 400.0;
const SAMPLE_WIDTH: f32 = 44.0;
const PERCENT_AXIS_WIDTH: f32 = 54.0;
/// A little more than the curves need, so that no number on an axis is cut off.
const PERCENT_BOUNDS: RangeInclusive<f64> = -8.0..=108.0;
const GAME_BOUNDS: [f64; 2] = [-0.02, 1.1];

/// Each curve has a length of dash as well as a colour.
fn curve_styles(palette: &Palette) -> [(&'static str, Color32, Option<f32>); 3] {
    [
        ("wins", palette.good, None),
        ("ties", palette.ink, Some(12.0)),
        ("losses", palette.bad, Some(4.0)),
    ]
}

#[derive(Default)]
pub(super) struct ResultsPlot {
    games: u64,
    /// How many games each point sums up.
    span: usize,
    /// For wins, ties and losses, the latest first: a game's number, and the percentage up to it.
    curves: [Vec<[f64; 2]>; 3],
}

impl ResultsPlot {
    pub(super) fn follow(&mut self, menace: &Menace) {
        if self.games == menace.games() {
            return;
        }
        let results = menace.results();
        let forgotten = menace.games().saturating_sub(results.len() as u64);
        let span = (results.len() / SPANS_A_PLOT).clamp(MIN_SPAN, MAX_SPAN).min(results.len());
        // The very first games are too few to give a fair percentage.
        let first_end = span.div_ceil(2).max(1);
        let stride = results.len().div_ceil(MAX_POINTS).max(1);
        let curve = |kind| {
            let point = |end: usize| {
                let recent = &results[end.saturating_sub(span)..end];
                let count = recent.iter().filter(|&&result| result == kind).count();
                [(forgotten + end as u64) as f64, 100.0 * count as f64 / recent.len() as f64]
            };
            (first_end..=results.len()).rev().step_by(stride).map(point).collect()
        };
        *self = ResultsPlot { games: menace.games(), span, curves: MenaceResult::ALL.map(curve) };
    }

    pub(super) fn sentence(&self) -> String {
        let latest = self.curves.each_ref().map(|curve| curve.first());
        let [Some([_, won]), Some([_, tied]), Some([_, lost])] = latest else {
            return "MENACE has not played yet. Train it, and watch its results.".to_owned();
        };
        let games = counted(self.games, "game");
        let span = self.span;
        format!(
            "After {games}, it won {won:.0}%, tied {tied:.0}% and lost {lost:.0}% of the last {span}."
        )
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        legend(&mut layout::centred(
            &mut layout::top(ui, SMALL_LINE),
            vec2(LEGEND_WIDTH, SMALL_LINE),
        ));

        let last_game = self.games.max(MIN_SPAN as u64) as f64;
        let magnitude = 10_f64.powf(last_game.log10().floor());
        let round_number = magnitude * (last_game / magnitude).floor();
        Plot::new("results")
            .sense(Sense::hover())
            .allow_zoom(false)
            .allow_drag(false)
            .allow_scroll(false)
            .allow_axis_zoom_drag(false)
            .show_x(false)
            .show_y(false)
            .show_background(false)
            .grid_color(palette.edge)
            .y_axis_min_width(PERCENT_AXIS_WIDTH)
            .x_grid_spacer(marks_every(round_number / 2.0))
            .y_grid_spacer(marks_every(50.0))
            .x_axis_formatter(|mark, _| with_commas(mark.value as u64))
            .y_axis_formatter(|mark, _| format!("{}%", mark.value))
            .show(&mut layout::rest(ui), |plot| {
                plot.set_plot_bounds_x(GAME_BOUNDS[0] * last_game..=GAME_BOUNDS[1] * last_game);
                plot.set_plot_bounds_y(PERCENT_BOUNDS);
                for ((name, colour, dash), curve) in
                    curve_styles(palette).into_iter().zip(&self.curves)
                {
                    let style =
                        dash.map_or(LineStyle::Solid, |length| LineStyle::Dashed { length });
                    plot.line(
                        Line::new(name, curve.clone()).color(colour).width(THICK_LINE).style(style),
                    );
                }
            });
    }
}

fn marks_every(step: f64) -> impl Fn(GridInput) -> Vec<GridMark> {
    // egui_plot fades the marks of small steps, and this keeps them all at full strength.
    const NEVER_FADED: f64 = 1e9;
    move |input| {
        let values = (0..).map(|index| f64::from(index) * step);
        let shown = values.take_while(|&value| value <= input.bounds.1);
        shown.map(|value| GridMark { value, step_size: NEVER_FADED }).collect()
    }
}

fn legend(ui: &mut Ui) {
    for ((name, colour, dash), mut place) in
        curve_styles(Palette::of(ui)).into_iter().zip(layout::columns::<3>(ui))
    {
        let sample = layout::left(&mut place, SAMPLE_WIDTH).max_rect();
        let ends = [sample.left_center(), sample.right_center()];
        let dash = dash.unwrap_or(SAMPLE_WIDTH);
        place.painter().extend(Shape::dashed_line(
            &ends,
            Stroke::new(THICK_LINE, colour),
            dash,
            dash / 2.0,
        ));
        Text::small(name).left().colour(colour).show(&mut place);
    }
}
