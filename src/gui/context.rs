//! How a view reads the model, and how it asks for a change.
//!
//! A view is any function that draws a part of the window. It never changes the model. It sends a
//! `Request`, and the App carries that out once the frame is drawn.

use derive_more::From;
use egui::Context;
use jiff::civil::Date;

use super::model::{Model, ModelUpdate};
use super::platform::FileEvent;
use super::platform::files::FileTask;
use super::sounds::Sound;
use crate::game::{AnyGame, Game, GameRecord};
use crate::history::HistoryEntry;
use crate::notation::grid_with_first;
use crate::play::Action;
use crate::rules::{Board, Diagram, Place};
use crate::settings::{PageName, Settings};
use crate::words::{Message, msg};

/// Every view is handed one of these, under the name `cx`.
pub(super) struct ViewContext<'a> {
    pub(super) model: &'a Model,
    pub(super) egui: &'a Context,
    requests: Vec<Request>,
}

/// Something that a view asks the App to do.
#[derive(From)]
pub(super) enum Request {
    /// Change the game, for example by playing a move.
    Action(Action),
    /// Change another part of the model, such as the settings.
    Update(ModelUpdate),
    Command(Command),
    Navigate(Navigate),
    Dialog(Dialog),
    Sound(Sound),
    /// Start to read or write a file.
    File(FileTask),
    /// Take in what came of a file or a paste.
    Receive(FileEvent),
    /// Clear everything but the settings, for the next class.
    Reset,
}

/// A key or a menu item whose meaning depends on the page. Undo takes back a move in Play, and
/// removes the last mark in Set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    NewGame,
    Undo,
    Redo,
    Hint,
    CopyBoard,
    CopyGame,
    Save,
}

/// A change of page.
pub(super) enum Navigate {
    Page(PageName),
    Subpage(Subpage),
    /// Open Set up on the position that is on the screen.
    SetUp,
    /// Close the subpage that is on the screen.
    Back,
}

impl Navigate {
    pub(super) fn review(
        record: GameRecord,
        side_lines: Vec<AnyGame>,
        mistake: Option<usize>,
    ) -> Navigate {
        Navigate::Subpage(Subpage::Review(Box::new(ReviewedGame { record, side_lines, mistake })))
    }
}

/// A page that opens over one of the main pages, and closes again.
#[derive(Clone, PartialEq)]
pub(super) enum Subpage {
    Games,
    Grade,
    SetUp(Diagram),
    Review(Box<ReviewedGame>),
}

/// What Review is opened on.
#[derive(Clone, PartialEq)]
pub(super) struct ReviewedGame {
    pub(super) record: GameRecord,
    /// The other ways that it went.
    pub(super) side_lines: Vec<AnyGame>,
    /// The index of the move to open on. With `None`, Review chooses.
    pub(super) mistake: Option<usize>,
}

/// A dialog that can open over any page.
pub(super) enum Dialog {
    Menu(MenuSection),
    Keys,
    ConfirmReset,
    Problem(Message),
    /// Says why a text is not a board, and offers to set one up by hand.
    UnreadBoard(Message),
}

/// The top of the menu, or one of the groups that open from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MenuSection {
    Top,
    Files,
    Settings,
    Teachers,
}

impl<'a> ViewContext<'a> {
    pub(super) fn new(egui: &'a Context, model: &'a Model) -> ViewContext<'a> {
        ViewContext { model, egui, requests: Vec::new() }
    }

    /// The game that is being played.
    pub(super) fn game(&self) -> &'a AnyGame {
        self.model.play.game()
    }

    /// Its position, for a view that is shown only while that game is on 3x3.
    pub(super) fn board(&self) -> Board {
        self.game().on_grid().map_or_else(Board::new, Game::position)
    }

    /// The marks of the inspected board, or else of the game.
    pub(super) fn diagram(&self) -> Diagram {
        self.model.inspected.clone().unwrap_or_else(|| self.game().diagram())
    }

    pub(super) fn notice(&self) -> Option<Message> {
        self.model.notice.clone()
    }

    pub(super) fn today(&self) -> Date {
        (self.model.calendar)()
    }

    /// Asks for a change. The methods below are short ways to send the commonest requests.
    pub(super) fn send(&mut self, request: impl Into<Request>) {
        self.requests.push(request.into());
    }

    /// Asks for a person's move, on a square or a cell.
    pub(super) fn play(&mut self, place: impl Place) {
        self.send(Action::Play(place.into_any()));
    }

    /// Opens Review on a game of the history, at the move with the index `mistake` if that is given.
    pub(super) fn review_entry(&mut self, entry: &HistoryEntry, mistake: Option<usize>) {
        self.send(Action::NoteReview(entry.id));
        self.send(Navigate::review(entry.game_record(), entry.side_lines.clone(), mistake));
    }

    /// Shows a short answer under the status.
    pub(super) fn notify(&mut self, notice: Message) {
        self.send(ModelUpdate::Notice(Some(notice)));
    }

    pub(super) fn clear_notice(&mut self) {
        self.send(ModelUpdate::Notice(None));
    }

    /// Shows a problem in a dialog.
    pub(super) fn report(&mut self, problem: Message) {
        self.send(Dialog::Problem(problem));
    }

    /// Asks for the settings as they are, but for this change.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.model.settings.clone();
        change(&mut settings);
        self.send(ModelUpdate::Settings(settings));
    }

    /// Copy board, Copy game and Save, for a game that is on the screen. Other commands do nothing.
    pub(super) fn export(&mut self, command: Command, record: &GameRecord) {
        match command {
            Command::CopyBoard => self.copy_board(&record.game.diagram()),
            Command::CopyGame => self.copy(record.to_text(), msg!("copied-game")),
            Command::Save => self.send(FileTask::save_game(record, self.model.language)),
            _ => {}
        }
    }

    pub(super) fn copy_board(&mut self, diagram: &Diagram) {
        self.copy(grid_with_first(diagram), msg!("copied-board"));
    }

    /// Puts text on the clipboard, and tells the user so.
    pub(super) fn copy(&mut self, text: String, notice: Message) {
        self.egui.copy_text(text);
        self.notify(notice);
    }

    pub(super) fn into_requests(self) -> Vec<Request> {
        self.requests
    }
}
