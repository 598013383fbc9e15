//! The list of topics, each with how far it has got.

use egui::{StrokeKind, Ui, vec2};

use super::words;
use crate::gui::input::presses;
use crate::gui::scene::Scene;
use crate::gui::style::sizes::{CORNER, GAP, MEDIUM_LINE, SMALL_LINE, THIN_LINE};
use crate::gui::style::{Palette, Text, layout, tile};
use crate::notation::counted;
use crate::puzzles::{Kind, Topic, tutorial};
use crate::rules::BoardKind;

/// Returns the topic that was pressed. `to_try` is the number of missed wins that are left.
pub(super) fn show(
    places: &mut [Ui],
    scene: &Scene,
    current: Option<Topic>,
    to_try: usize,
) -> Option<Topic> {
    let board = scene.model.table.board();
    let mut topics = vec![Topic::tutorial(&scene.model.progress), Topic::Day(scene.today())];
    topics.extend(Kind::on(board).map(Topic::Practice));
    topics.push(Topic::OwnGames);

    let mut pressed = None;
    for (topic, place) in topics.into_iter().zip(places) {
        let is_current = current.is_some_and(|current| current.is_listed_with(topic));
        if entry(place, words::title(topic), &note(topic, scene, to_try), is_current) {
            pressed = Some(topic);
        }
    }
    pressed
}

fn note(topic: Topic, scene: &Scene, to_try: usize) -> String {
    let progress = &scene.model.progress;
    match topic {
        Topic::Tutorial(_) => {
            let done = format!("{} of {}", progress.tutorial_steps, tutorial::STEPS.len());
            if scene.model.table.board() == BoardKind::Cube {
                done
            } else {
                format!("4×4×4: {done}")
            }
        }
        Topic::Day(day) => match progress.days_running(day) {
            0 => "New every day".to_owned(),
            days if progress.has_solved(day) => format!("✓ {} in a row", counted(days, "day")),
            days => format!("{} in a row", counted(days, "day")),
        },
        Topic::Practice(kind) => format!("{} solved", progress.of(kind).solved),
        Topic::OwnGames => format!("{to_try} to try"),
    }
}

/// Returns whether it was pressed.
fn entry(ui: &mut Ui, title: &str, note: &str, is_current: bool) -> bool {
    let palette = Palette::of(ui);
    let rect = ui.available_rect_before_wrap();
    let (fill, outline, note_colour) = if is_current {
        (palette.glow, (MEDIUM_LINE, palette.ink), palette.ink)
    } else {
        (palette.card, (THIN_LINE, palette.edge), palette.muted)
    };
    ui.painter().rect(rect, CORNER, fill, outline, StrokeKind::Inside);
    let margin = vec2(GAP, rect.height() / 2.0 - SMALL_LINE);
    let (above, below) = rect.shrink2(margin).split_top_bottom_at_fraction(0.5);
    Text::small(title).bold().left().paint(&layout::within(ui, above));
    Text::small(note).colour(note_colour).left().paint(&layout::within(ui, below));
    presses::is_pressed(&tile(ui, rect, &format!("{title}, {note}")))
}
