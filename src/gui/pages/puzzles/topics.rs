//! The list of topics on the Puzzles page: a column at its left, or rows along its top.

use egui::{Rect, StrokeKind, Ui, vec2};

use super::words;
use crate::gui::context::ViewContext;
use crate::gui::input;
use crate::gui::layout::{self, ControlGrid};
use crate::gui::style::{CORNER, GAP, MEDIUM_LINE, Palette, SMALL_LINE, THIN_LINE};
use crate::gui::widgets::{Text, tile};
use crate::puzzles::{PuzzleKind, PuzzleTopic, tutorial};
use crate::words::{Message, msg};

/// A tile has two lines of text, and is taller where there is room.
const MIN_HEIGHT: f32 = 2.0 * SMALL_LINE + GAP;
const MAX_HEIGHT: f32 = 68.0;

/// Returns the topic that was pressed, and the rest of `ui`. `to_try` is the number of puzzles from the
/// player's own games that are left.
pub(super) fn show_topics(
    ui: &mut Ui,
    cx: &ViewContext,
    current: Option<PuzzleTopic>,
    to_try: usize,
) -> (Option<PuzzleTopic>, Ui) {
    let mut topics = vec![
        PuzzleTopic::tutorial(cx.model.play.board(), &cx.model.progress),
        PuzzleTopic::Day(cx.today()),
    ];
    topics.extend(PuzzleKind::on(cx.model.play.board()).map(PuzzleTopic::Practice));
    topics.push(PuzzleTopic::OwnGames);
    let labels: Vec<[Message; 2]> =
        topics.iter().map(|&topic| [words::title(topic), topic_note(topic, cx, to_try)]).collect();
    let width_of = |[title, note]: &[Message; 2]| {
        Text::small(title.clone()).bold().width(ui).max(Text::small(note.clone()).width(ui))
            + 2.0 * GAP
            + 1.0
    };
    let mut grid =
        ControlGrid { widths: labels.iter().map(width_of).collect(), height: MIN_HEIGHT, gap: GAP };

    let (places, mut parts) = if layout::is_wide(ui.ctx()) {
        let pitch = (ui.available_height() + GAP) / topics.len() as f32;
        grid.height = (pitch - GAP).clamp(MIN_HEIGHT, MAX_HEIGHT);
        let width = grid.widths.iter().copied().fold(0.0, f32::max) + GAP;
        let mut parts = layout::side_by_side(ui);
        (grid.allocate(&mut parts, width, 1), parts)
    } else {
        let (width, mut parts) = (ui.available_width(), layout::rest(ui));
        (grid.allocate(&mut parts, width, grid.per_row(width, topics.len().div_ceil(2))), parts)
    };

    let mut pressed = None;
    for ((topic, label), place) in topics.into_iter().zip(labels).zip(places) {
        let is_current = current.is_some_and(|current| current.is_listed_with(topic));
        if topic_button(ui, place, label, is_current) {
            pressed = Some(topic);
        }
    }
    (pressed, layout::rest(&mut parts))
}

fn topic_note(topic: PuzzleTopic, cx: &ViewContext, to_try: usize) -> Message {
    let (progress, board) = (&cx.model.progress, cx.model.play.board());
    match topic {
        PuzzleTopic::Tutorial(_) => {
            let (done, all) =
                (progress.tutorial_steps[board as usize], tutorial::steps(board).len());
            msg!("topic-steps", done, all)
        }
        PuzzleTopic::Day(day) => match progress.days_running(day) {
            0 => msg!("topic-daily"),
            days if progress.has_solved(board, day) => msg!("topic-streak-solved", days),
            days => msg!("topic-streak", days),
        },
        PuzzleTopic::Practice(kind) => {
            msg!(
                "topic-level",
                level = progress.of(kind).step + 1,
                levels = PuzzleKind::MAX_STEP + 1
            )
        }
        PuzzleTopic::OwnGames => msg!("topic-to-try", count = to_try),
    }
}

/// Returns whether it was pressed.
fn topic_button(ui: &mut Ui, rect: Rect, label: [Message; 2], is_current: bool) -> bool {
    let palette = Palette::of(ui);
    let (fill, outline, note_colour) = if is_current {
        (palette.glow, (MEDIUM_LINE, palette.glow_edge), palette.ink)
    } else {
        (palette.card, (THIN_LINE, palette.edge), palette.muted)
    };
    ui.painter().rect(rect, CORNER, fill, outline, StrokeKind::Inside);
    let [title, note] = label.clone();
    let inside = &mut layout::within(ui, rect.shrink2(vec2(GAP, rect.height() / 2.0 - SMALL_LINE)));
    inside.spacing_mut().item_spacing.y = 0.0;
    Text::small(title).bold().left().at_least(SMALL_LINE).paint(inside);
    Text::small(note).colour(note_colour).left().at_least(SMALL_LINE).paint(inside);
    input::is_pressed(&tile(ui, rect, &Message::join(label, ", ")))
}
