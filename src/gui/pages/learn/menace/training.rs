//! Training MENACE by many games at once, and the plot of how its results change.

use std::ops::RangeInclusive;

use egui::{Color32, Context, Sense, Shape, Stroke, Ui, vec2};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Plot};
use fastrand::Rng;

use crate::engine::grid::{Menace, MenaceResult, TrainingOpponent};
use crate::gui::job::{Job, JobFailed};
use crate::gui::layout;
use crate::gui::pages::learn::lesson_layout::{LessonLayout, say};
use crate::gui::pages::learn::quiz::Quiz;
use crate::gui::shortcuts::StepDirection;
use crate::gui::style::{CONTROL, LARGE_TEXT, Palette, SMALL_LINE, THICK_LINE};
use crate::gui::widgets::{Button, Text, choices, translated};
use crate::words::{Message, msg};

const LENGTHS: [u32; 4] = [10, 100, 1000, 10_000];
const USUAL_LENGTH: u32 = 1000;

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
        let is_pressed = parts.show_steps(|ui| self.show_choices(ui, question.is_hidden))
            || quiz.clicker() == Some(StepDirection::Forward);
        if question.is_hidden {
            let words = msg!("training-question", games = menace.games());
            Text::new(words, LARGE_TEXT)
                .bold()
                .at_least(parts.card.available_height())
                .announce(&mut parts.card);
        } else {
            self.plot.follow(menace);
            let sentence = if self.is_running() { msg!("training") } else { self.plot.sentence() };
            parts.show_sentence(|ui| say(ui, sentence));
            self.plot.show(&mut parts.card);
        }

        if is_pressed && question.is_hidden {
            quiz.reveal(question);
        } else if is_pressed && !self.is_running() {
            self.start(parts.card.ctx(), menace.clone(), rng.fork());
        }
    }

    /// How many games, and against whom. Returns whether Train or Reveal was pressed.
    fn show_choices(&mut self, ui: &mut Ui, is_hidden: bool) -> bool {
        let lengths = LENGTHS.map(|games| (games, Message::number(games)));
        let trainers = [
            (TrainingOpponent::Random, msg!("training-random")),
            (TrainingOpponent::Perfect, msg!("training-perfect")),
        ];
        layout::centred_row(ui, "lengths", |ui| {
            Text::small(msg!("games")).at_least(CONTROL).show(ui);
            self.games = choices(ui, &lengths, self.games).unwrap_or(self.games);
        });
        layout::centred_row(ui, "trainers", |ui| {
            self.trainer = choices(ui, &trainers, self.trainer).unwrap_or(self.trainer);
            Button::either(is_hidden, msg!("reveal"), msg!("training-start")).primary().show(ui)
        })
    }
}

/// More points than this could not be told apart.
const MAX_POINTS: usize = 120;
/// Each point sums up an eighth of the games, within these bounds.
const SPANS_A_PLOT: usize = 8;
const MIN_SPAN: usize = 10;
const MAX_SPAN: usize = 500;

const SAMPLE_WIDTH: f32 = 44.0;
const PERCENT_AXIS_WIDTH: f32 = 54.0;
/// A little more than the curves need, so that no number on an axis is cut off.
const PERCENT_BOUNDS: RangeInclusive<f64> = -8.0..=108.0;
const GAME_BOUNDS: [f64; 2] = [-0.02, 1.1];

/// Each curve has a length of dash as well as a colour.
fn curve_styles(palette: &Palette) -> [(Message, Color32, Option<f32>); 3] {
    [
        (msg!("training-wins"), palette.good, None),
        (msg!("training-ties"), palette.ink, Some(12.0)),
        (msg!("training-losses"), palette.bad, Some(4.0)),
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

    pub(super) fn sentence(&self) -> Message {
        let latest = self.curves.each_ref().map(|curve| curve.first());
        let [Some([_, won]), Some([_, tied]), Some([_, lost])] = latest else {
            return msg!("training-none");
        };
        let [won, tied, lost] = [won, tied, lost].map(|percent| format!("{percent:.0}"));
        msg!("training-results", won, tied, lost, games = self.games, span = self.span)
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        layout::centred_row(ui, "legend", legend);
        let ctx = &ui.ctx().clone();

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
            .x_axis_formatter(|mark, _| translated(ctx, &Message::number(mark.value as u64)))
            .y_axis_formatter(|mark, _| {
                translated(ctx, &msg!("percent", number = mark.value as u64))
            })
            .show(&mut layout::rest(ui), |plot| {
                plot.set_plot_bounds_x(GAME_BOUNDS[0] * last_game..=GAME_BOUNDS[1] * last_game);
                plot.set_plot_bounds_y(PERCENT_BOUNDS);
                for ((name, colour, dash), curve) in
                    curve_styles(palette).into_iter().zip(&self.curves)
                {
                    let style =
                        dash.map_or(LineStyle::Solid, |length| LineStyle::Dashed { length });
                    plot.line(
                        Line::new(translated(ctx, &name), curve.clone())
                            .color(colour)
                            .width(THICK_LINE)
                            .style(style),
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
    for (name, colour, dash) in curve_styles(Palette::of(ui)) {
        let (_, sample) = ui.allocate_space(vec2(SAMPLE_WIDTH, SMALL_LINE));
        let ends = [sample.left_center(), sample.right_center()];
        let dash = dash.unwrap_or(SAMPLE_WIDTH);
        ui.painter().extend(Shape::dashed_line(
            &ends,
            Stroke::new(THICK_LINE, colour),
            dash,
            dash / 2.0,
        ));
        Text::small(name).left().colour(colour).show(ui);
    }
}
