//! What stands round the board of the game at the table: the heading and the four buttons.

use egui::Ui;

use super::wording::{self, Voice};
use crate::gui::scene::{Command, Request, Scene, Visit};
use crate::gui::style::sizes::{GAP, SMALL_LINE, STATUS_TEXT};
use crate::gui::style::{Button, Palette, Text, layout};
use crate::players::Who;
use crate::rules::{Impossible, Outcome, Player};
use crate::table::{Action, Table};

const STATUS_HEIGHT: f32 = 2.0 * SMALL_LINE;
/// The status, and two lines of message.
pub(crate) const HEADING_HEIGHT: f32 = STATUS_HEIGHT + 2.0 * SMALL_LINE;

/// A status in large letters, over a message.
pub(crate) struct Heading {
    pub(crate) status: String,
    /// The player whose colour the status has.
    pub(crate) winner: Option<Player>,
    pub(crate) message: String,
    /// Whether the message stands out.
    pub(crate) is_news: bool,
}

impl Heading {
    pub(crate) fn new(status: impl Into<String>, message: impl Into<String>) -> Heading {
        Heading { status: status.into(), winner: None, message: message.into(), is_news: false }
    }

    /// With a message that stands out.
    pub(crate) fn news(status: impl Into<String>, message: impl Into<String>) -> Heading {
        Heading { is_news: true, ..Heading::new(status, message) }
    }

    /// For the game at the table.
    pub(crate) fn of_table(scene: &Scene, voice: Voice) -> Heading {
        let news = wording::news(scene, voice);
        Heading {
            status: wording::status(scene.table),
            winner: scene.table.game().outcome().and_then(Outcome::winner),
            is_news: news.is_some(),
            message: news.unwrap_or_else(|| wording::last_move_at(scene.table, voice)),
        }
    }

    pub(crate) fn of_impossible(why: Impossible) -> Heading {
        Heading::news("No game reaches this", format!("Reason: {why}."))
    }

    /// With the notice in place of its message, if there is one.
    pub(crate) fn or_notice(self, scene: &Scene) -> Heading {
        match scene.notice {
            Some(notice) => Heading { message: notice.to_owned(), is_news: true, ..self },
            None => self,
        }
    }

    pub(crate) fn show(self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        // The two belong together, so the gap between them is part of the status's height.
        let mut above = layout::top(ui, STATUS_HEIGHT - GAP);
        above.set_height(STATUS_HEIGHT);
        let colour = self.winner.map_or(palette.ink, |winner| palette.mark(winner));
        Text::new(self.status, STATUS_TEXT).bold().colour(colour).announce(&mut above);
        let colour = if self.is_news { palette.ink } else { palette.muted };
        Text::small(self.message).colour(colour).announce(ui);
    }
}

/// New game, Undo, Redo and Hint, each in one of `places`.
pub(crate) fn table_buttons(places: &mut [Ui; 4], scene: &mut Scene) {
    let table = scene.table;
    history_buttons(places, scene, table.can_undo(), table.game().can_redo());

    // Where there is nothing to hint at, the fourth button reviews, pauses or continues instead.
    let is_computers_turn = matches!(table.mover(), Some(Who::Computer(_)));
    let hint = Request::Command(Command::Hint);
    let (button, request) = match scene.computer.advice() {
        _ if table.game().outcome().is_some() => (Button::new("Review"), review(table)),
        _ if is_computers_turn && table.computer_waits() => {
            (Button::new("Continue").primary(), Request::Table(Action::Continue))
        }
        _ if is_computers_turn && table.seats().people().is_empty() => {
            (Button::new("Pause"), Request::Table(Action::Pause))
        }
        Some(advice) if advice.shows_chain => (Button::new("Hide chain"), hint),
        Some(advice) if advice.chain.len() > 1 => (Button::new("Show chain"), hint),
        _ => (Button::new("Hint").enabled(table.mover() == Some(Who::Human)), hint),
    };
    if button.show(&mut places[3]) {
        scene.requests.push(request);
    }
}

fn review(table: &Table) -> Request {
    let entry = table.contents().round().id.and_then(|id| table.record().get(id));
    let side_lines = entry.map(|entry| entry.side_lines.clone()).unwrap_or_default();
    Request::Visit(Visit::Review(Box::new(table.scoresheet()), side_lines))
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
            scene.requests.push(Request::Table(Action::TakeHelp));
            scene.requests.push(Request::FindHint);
        }
        Command::Copy | Command::CopyGame | Command::Save => {
            scene.hand_out(command, scene.table.scoresheet());
        }
        Command::ShowInspected => {
            scene.requests.push(Request::Visit(Visit::SetUp(scene.diagram())));
        }
        Command::Hint | Command::ShowTable | Command::ShowTutorial => {}
    }
}
