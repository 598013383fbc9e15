//! The controls that Play and Learn share: the top bar, the status, and the game's buttons.

use eframe::egui::Rect;

use super::command::Command;
use super::dialogs::Dialog;
use super::draw::{Button, Canvas, Text};
use super::layout::{Cut, GAP};
use super::{Scene, wording};
use crate::players::Who;
use crate::rules::BoardKind;
use crate::settings::{PageName, Settings};
use crate::table::Action;

pub(super) const STATUS_HEIGHT: f32 = 42.0;
pub(super) const MESSAGE_HEIGHT: f32 = 44.0;

/// Returns the part in the middle that is left free.
pub(super) fn top_bar(canvas: &mut Canvas, mut bar: Rect, scene: Scene) -> Rect {
    let boards = [(BoardKind::Grid, "3×3"), (BoardKind::Cube, "4×4×4")];
    if let Some(board) = canvas.choices(bar.cut_left(184.0), &boards, scene.table.board()) {
        canvas.send(Action::SwitchBoard(board));
    }
    let menu = bar.cut_right(88.0 + GAP).cut_right(88.0);
    if let Some(page) = canvas.choices(
        bar.cut_right(176.0),
        &[(PageName::Play, "Play"), (PageName::Learn, "Learn")],
        scene.settings.page,
    ) {
        canvas.send(Settings { page, ..scene.settings.clone() });
    }
    if canvas.button(menu, Button::new("Menu")) {
        canvas.send(Dialog::Menu);
    }
    bar.shrink2([2.0 * GAP, 0.0].into())
}

pub(super) fn status(canvas: &Canvas, rect: Rect, words: String) {
    canvas.live_label("status", rect, &Text::new(words, 32.0).bold());
}

pub(super) fn message(canvas: &Canvas, rect: Rect, scene: Scene) {
    let is_news = scene.notice.is_some() || scene.advice.is_some();
    let colour = if is_news { canvas.palette.ink } else { canvas.palette.muted };
    canvas.live_label("message", rect, &Text::small(wording::message(scene)).colour(colour));
}

/// New game, Undo, Redo, and a fourth: Hint, or Pause and Continue while computers play.
pub(super) fn game_buttons(canvas: &mut Canvas, rects: [Rect; 4], scene: Scene) {
    let table = scene.table;
    let is_computers_turn = matches!(table.mover(), Some(Who::Computer(_)));
    let fourth: (Button, Command) = match scene.advice {
        _ if is_computers_turn && table.contents().paused => {
            (Button::new("Continue").primary(), Action::Pause(false).into())
        }
        _ if is_computers_turn && table.people().is_empty() => {
            (Button::new("Pause"), Action::Pause(true).into())
        }
        Some(advice) if advice.shows_chain => (Button::new("Hide chain"), Command::Hint),
        Some(advice) if advice.chain.len() > 1 => (Button::new("Show chain"), Command::Hint),
        _ => (Button::new("Hint").enabled(table.mover() == Some(Who::Human)), Command::Hint),
    };
    let buttons = [
        (Button::new("New game").primary(), Action::NewGame.into()),
        (Button::new("Undo").enabled(table.can_undo()), Action::Undo.into()),
        (Button::new("Redo").enabled(table.series().can_redo()), Action::Redo.into()),
        (fourth.0.id("Hint"), fourth.1),
    ];
    for ((button, command), rect) in buttons.into_iter().zip(rects) {
        if canvas.button(rect, button) {
            canvas.send(command);
        }
    }
}
