//! What stands round the board of the game at the table: the heading and the four buttons.

use egui::Ui;

use super::wording::{self, Voice, capitalised, place_name};
use crate::game::AnyGame;
use crate::gui::model::Update;
use crate::gui::scene::{Command, Navigate, Request, Scene, Visit};
use crate::gui::style::{Button, Heading};
use crate::players::Who;
use crate::rules::Outcome;
use crate::table::{Action, Table};

/// New game, Undo, Redo and Hint, each in one of `places`.
pub(crate) fn table_buttons(places: &mut [Ui; 4], scene: &mut Scene) {
    let table = &scene.model.table;
    history_buttons(places, scene, table.can_undo(), table.game().can_redo());

    // Where there is nothing to hint at, the fourth button reviews, pauses or continues instead.
    let is_computers_turn = matches!(table.mover(), Some(Who::Computer(_)));
    let hint = Request::Command(Command::Hint);
    let (button, request) = match scene.model.computer.advice() {
        _ if table.game().outcome().is_some() => (Button::new("Review"), review(table)),
        _ if is_computers_turn && table.computer_waits() => {
            (Button::new("Continue").primary(), Request::Action(Action::Continue))
        }
        _ if is_computers_turn && table.seats().people().is_empty() => {
            (Button::new("Pause"), Request::Action(Action::Pause))
        }
        Some(advice) if advice.shows_chain => (Button::new("Hide chain"), hint),
        Some(advice) if advice.chain.len() > 1 => (Button::new("Show chain"), hint),
        _ => (Button::new("Hint").enabled(table.mover() == Some(Who::Human)), hint),
    };
    if button.show(&mut places[3]) {
        scene.send(request);
    }
}

fn review(table: &Table) -> Request {
    let entry = table.contents().round().id.and_then(|id| table.record().get(id));
    let side_lines = entry.map(|entry| entry.side_lines.clone()).unwrap_or_default();
    Request::Navigate(Navigate::Subpage(Visit::Review(Box::new(table.scoresheet()), side_lines)))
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
            scene.send(command);
        }
    }
}

/// What a command means while the game that is being played is on the screen.
pub(crate) fn handle_game_command(command: Command, scene: &mut Scene) {
    match command {
        Command::NewGame => scene.send(Action::NewGame),
        Command::Undo => scene.send(Action::Undo),
        Command::Redo => scene.send(Action::Redo),
        Command::Hint if scene.model.table.mover() == Some(Who::Human) => {
            scene.send(Action::TakeHelp);
            scene.send(Update::FindHint);
        }
        Command::Hint => {}
        Command::CopyBoard | Command::CopyGame | Command::Save => {
            scene.export(command, &scene.model.table.scoresheet());
        }
    }
}

/// Whose turn it is or who won, over the last move or anything more urgent.
pub(crate) fn game_heading(scene: &Scene, voice: Voice) -> Heading {
    let table = &scene.model.table;
    let news = news(scene, voice);
    Heading {
        status: wording::status(table),
        winner: table.game().outcome().and_then(Outcome::winner),
        is_news: news.is_some(),
        message: news.unwrap_or_else(|| wording::last_move_at(table, voice)),
    }
}

/// What needs attention now: an answer to the user, a hint, or a threat on the cube.
fn news(scene: &Scene, voice: Voice) -> Option<String> {
    if let Some(notice) = scene.notice() {
        Some(notice.to_owned())
    } else if scene.model.computer.is_finding_hint() {
        Some("Looking for the best move…".to_owned())
    } else if let Some(advice) = scene.model.computer.advice() {
        Some(format!("{} {}", capitalised(&place_name(advice.place, voice)), advice.reason))
    } else if let AnyGame::Cube(game) = scene.game()
        && scene.model.settings.show_threats
    {
        wording::threat_warning(&game.position())
    } else {
        None
    }
}
