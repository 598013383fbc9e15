//! What stands round the board of the game at the table: the heading and the four buttons.

use egui::Ui;

use super::wording;
use crate::gui::scene::{Command, Request, Scene};
use crate::gui::style::sizes::{GAP, SMALL_LINE, STATUS_TEXT};
use crate::gui::style::{Button, Palette, Text, layout};
use crate::notation::grid;
use crate::players::Who;
use crate::table::Action;

const STATUS_HEIGHT: f32 = 2.0 * SMALL_LINE;
/// The status, and two lines of message.
pub(crate) const HEADING_HEIGHT: f32 = STATUS_HEIGHT + 2.0 * SMALL_LINE;

/// A status in large letters, over a message. `is_news` makes the message stand out.
pub(crate) fn heading(ui: &mut Ui, status: &str, message: &str, is_news: bool) {
    let palette = Palette::of(ui);
    // The two belong together, so the gap between them is part of the status's height.
    let mut above = layout::top(ui, STATUS_HEIGHT - GAP);
    above.set_height(STATUS_HEIGHT);
    Text::new(status, STATUS_TEXT).bold().announce(&mut above);
    let colour = if is_news { palette.ink } else { palette.muted };
    Text::small(message).colour(colour).announce(ui);
}

pub(crate) fn table_heading(ui: &mut Ui, scene: &Scene) {
    let status = wording::status(scene.table);
    match wording::news(scene) {
        Some(news) => heading(ui, &status, news, true),
        None => heading(ui, &status, &wording::last_move_at(scene.table), false),
    }
}

/// New game, Undo, Redo and Hint, each in one of `places`.
pub(crate) fn table_buttons(places: &mut [Ui; 4], scene: &mut Scene) {
    let table = scene.table;
    history_buttons(places, scene, table.can_undo(), table.series().can_redo());

    // While a computer is to move there is nothing to hint at, so the button pauses instead.
    let is_computers_turn = matches!(table.mover(), Some(Who::Computer(_)));
    let hint = Request::Command(Command::Hint);
    let (button, request) = match scene.computer.advice() {
        _ if is_computers_turn && table.contents().paused => {
            (Button::new("Continue").primary(), Request::Table(Action::Pause(false)))
        }
        _ if is_computers_turn && table.people().is_empty() => {
            (Button::new("Pause"), Request::Table(Action::Pause(true)))
        }
        Some(advice) if advice.shows_chain => (Button::new("Hide chain"), hint),
        Some(advice) if advice.chain.len() > 1 => (Button::new("Show chain"), hint),
        _ => (Button::new("Hint").enabled(table.mover() == Some(Who::Human)), hint),
    };
    if button.show(&mut places[3]) {
        scene.requests.push(request);
    }
}

/// New game, Undo and Redo, in the first three of `places`.
pub(crate) fn history_buttons(
    places: &mut [Ui; 4],
    scene: &mut Scene,
    can_undo: bool,
    can_redo: bool,
) {
    let buttons = [
        (Button::new("New game").primary(), Command::NewGame),
        (Button::new("Undo").stepping().enabled(can_undo), Command::Undo),
        (Button::new("Redo").stepping().enabled(can_redo), Command::Redo),
    ];
    for ((button, command), place) in buttons.into_iter().zip(places) {
        if button.show(place) {
            scene.requests.push(Request::Command(command));
        }
    }
}

/// What a command means while the game at the table is on the screen.
pub(crate) fn answer_for_table(command: Command, scene: &mut Scene) {
    match command {
        Command::NewGame => scene.requests.push(Request::Table(Action::NewGame)),
        Command::Undo => scene.requests.push(Request::Table(Action::Undo)),
        Command::Redo => scene.requests.push(Request::Table(Action::Redo)),
        Command::Hint if scene.table.mover() == Some(Who::Human) => {
            scene.requests.push(Request::FindHint);
        }
        Command::Copy => scene.copy(grid(&scene.table.diagram()), "Copied the board."),
        Command::Save => scene.requests.push(Request::Save(Box::new(scene.table.scoresheet()))),
        Command::Hint | Command::ShowTable => {}
    }
}
