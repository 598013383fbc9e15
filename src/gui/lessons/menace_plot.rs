//! The plot of how MENACE's results change as it learns.

use eframe::egui::{FontFamily, Rect, Shape, Stroke, TextStyle, UiBuilder, vec2};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Plot, PlotPoints};

use crate::engine::grid::{Menace, MenaceResult};
use crate::gui::draw::{Canvas, SMALLEST_TEXT, Text};
use crate::gui::layout::{Cut, split};
use crate::notation::{counted, with_commas};

/// More points than this could not be told apart.
const MOST_POINTS: usize = 120;

#[derive(Default)]
pub(super) struct ResultsPlot {
    games: u64,
    /// How many games each point sums up.
    span: usize,
    /// For wins, ties and losses: the game's number, and the percentage of the games up to it.
    curves: [Vec<[f64; 2]>; 3],
}

impl ResultsPlot {
    pub(super) fn follow(&mut self, menace: &Menace) {
        if self.games == menace.games() {
            return;
        }
        let results = menace.results();
        let forgotten = menace.games().saturating_sub(results.len() as u64);
        let span = (results.len() / 8).clamp(10, 500).min(results.len());
        // The very first games are too few to give a fair percentage.
        let ends = (span.div_ceil(2).max(1)..=results.len())
            .rev()
            .step_by(results.len().div_ceil(MOST_POINTS).max(1));
        let curve = |kind| {
            let point = |end: usize| {
                let recent = &results[end.saturating_sub(span)..end];
                let count = recent.iter().filter(|&&result| result == kind).count();
                [(forgotten + end as u64) as f64, 100.0 * count as f64 / recent.len() as f64]
            };
            ends.clone().map(point).collect()
        };
        *self = ResultsPlot { games: menace.games(), span, curves: MenaceResult::ALL.map(curve) };
    }

    pub(super) fn sentence(&self) -> String {
        let [Some(won), Some(tied), Some(lost)] =
            self.curves.each_ref().map(|curve| Some(curve.first()?[1]))
        else {
            return "MENACE has not played yet. Train it, and watch its results.".to_owned();
        };
        let (games, span) = (counted(self.games, "game"), self.span);
        format!(
            "After {games}, it won {won:.0}%, tied {tied:.0}% and lost {lost:.0}% of the last {span}."
        )
    }

    pub(super) fn show(&self, canvas: &mut Canvas, mut area: Rect) {
        let (palette, scale) = (canvas.palette, canvas.scale);
        // Each curve has a dash pattern as well as a colour.
        let looks = [
            ("wins", palette.good, None),
            ("ties", palette.ink, Some(12.0)),
            ("losses", palette.bad, Some(4.0)),
        ];
        for ((name, colour, dash), mut rect) in
            looks.into_iter().zip(split(area.cut_top(30.0).centred(420.0, 30.0), [1.0; 3], 0.0))
        {
            let sample = rect.cut_left(52.0).cut_left(44.0);
            let (ends, dash) =
                ([sample.left_center(), sample.right_center()], dash.unwrap_or(44.0));
            canvas.add(Shape::Vec(Shape::dashed_line(
                &ends,
                Stroke::new(3.0, colour),
                dash,
                0.6 * dash,
            )));
            canvas.label(rect, &Text::small(name).left().colour(colour));
        }

        let font = canvas.font(SMALLEST_TEXT, FontFamily::Proportional);
        let area = area.shrink2(vec2(14.0, 6.0)) * scale;
        let mut ui = canvas.ui.new_child(UiBuilder::new().max_rect(area));
        ui.style_mut().text_styles.insert(TextStyle::Body, font);
        let marks = |step: f64| {
            move |input: GridInput| -> Vec<GridMark> {
                let values =
                    (0..=10).map(|n| f64::from(n) * step).filter(|value| *value <= input.bounds.1);
                values.map(|value| GridMark { value, step_size: 1e9 }).collect()
            }
        };
        let last_game = self.games.max(10) as f64;
        let magnitude = 10_f64.powf(last_game.log10().floor());
        Plot::new("results")
            .width(area.width())
            .height(area.height())
            .sense(eframe::egui::Sense::hover())
            .allow_zoom(false)
            .allow_drag(false)
            .allow_scroll(false)
            .allow_axis_zoom_drag(false)
            .show_x(false)
            .show_y(false)
            .show_background(false)
            .grid_color(palette.edge)
            .y_axis_min_width(54.0 * scale)
            .x_grid_spacer(marks(magnitude * (last_game / magnitude).floor() / 2.0))
            .y_grid_spacer(marks(50.0))
            .x_axis_formatter(|mark, _| with_commas(mark.value as u64))
            .y_axis_formatter(|mark, _| format!("{}%", mark.value))
            .show(&mut ui, |plot| {
                plot.set_plot_bounds_x(-0.02 * last_game..=1.1 * last_game);
                plot.set_plot_bounds_y(-8.0..=108.0);
                for ((name, colour, dash), curve) in looks.into_iter().zip(&self.curves) {
                    let style = dash.map_or(LineStyle::Solid, |dash| LineStyle::Dashed {
                        length: dash * scale,
                    });
                    plot.line(
                        Line::new(name, PlotPoints::new(curve.clone()))
                            .color(colour)
                            .width(3.0 * scale)
                            .style(style),
                    );
                }
            });
    }
}
