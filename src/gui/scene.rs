//! What a view may read, and what it may ask for.

use std::path::PathBuf;

use jiff::civil::Date;

use super::computer::Computer;
use crate::engine::grid::Menace;
use crate::game::{AnyGame, Game, Scoresheet};
use crate::grading::Report;
use crate::notation::grid_with_first;
use crate::puzzles::Progress;
use crate::rules::{Board, BoardKind, Diagram, Place};
use crate::settings::{PageName, Settings};
use crate::table::{Action, Table};

/// All that outlasts a change of page. Only the App changes it.
pub(super) struct Model {
    pub(super) table: Table,
    pub(super) settings: Settings,
    pub(super) menace: Menace,
    pub(super) progress: Progress,
    pub(super) computer: Computer,
    /// The answer to what the user just did, if it needs one.
    pub(super) notice: Option<String>,
    /// A board that no game reaches, which Array and Check show in place of the game.
    pub(super) inspected: Option<Diagram>,
    /// Tells the date where the player is. A test can put another in its place.
    pub(super) calendar: fn() -> Date,
}

/// A view's way to the model: it can read all of it, and ask for changes.
pub(super) struct Scene<'a> {
    pub(super) table: &'a Table,
    pub(super) settings: &'a Settings,
    pub(super) menace: &'a Menace,
    pub(super) progress: &'a Progress,
    pub(super) computer: &'a Computer,
    pub(super) notice: Option<&'a str>,
    pub(super) inspected: Option<&'a Diagram>,
    calendar: fn() -> Date,
    /// The App carries these out once the frame is drawn.
    pub(super) requests: Vec<Request>,
}

/// Something that is said to whatever is on the screen, which decides what it means there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    NewGame,
    Undo,
    Redo,
    Hint,
    /// Copy the board.
    Copy,
    CopyGame,
    Save,
    /// A game was just opened or pasted, and should be in view.
    ShowTable,
    /// A board that no game reaches has just come, and should be in view.
    ShowInspected,
    ShowTutorial,
}

/// A page that is one step away from the main ones.
#[derive(Clone, PartialEq)]
pub(super) enum Visit {
    Games,
    Grade,
    SetUp(Diagram),
    /// A game, and the other ways that it went.
    Review(Box<Scoresheet>, Vec<AnyGame>),
}

pub(super) enum Request {
    Table(Action),
    Settings(Settings),
    /// Keep this MENACE, which has learned or forgotten something.
    Menace(Box<Menace>),
    /// Keep this progress in Puzzles.
    Progress(Progress),
    /// Clear everything but the settings, for the next class.
    Reset,
    Command(Command),
    FindHint,
    /// Play the hint that is being looked for, as soon as it is found.
    PlayHint,
    Notice(String),
    ClearNotice,
    Problem(String),
    /// Say why a text is not a board, and offer to set one up by hand.
    OfferSetUp(String),
    CopyText(String),
    /// Ask the system for the clipboard, which then arrives as [`Request::Paste`].
    AskForPaste,
    Paste(String),
    Save(Box<Scoresheet>),
    /// The name of a class, and its reports.
    SaveGrades(String, Vec<Report>),
    AskForClass,
    AskForProgram,
    AskWhatToOpen,
    /// A file or a folder was dropped. The page that is shown says what it means.
    Open(PathBuf),
    OpenGame(PathBuf),
    ShowKeys,
    /// Show a board that no game reaches.
    Inspect(Diagram),
    /// Open a page over the present one.
    Visit(Visit),
    /// Open Set up on the position that is on the screen.
    SetUp,
    /// Go back from such a page.
    EndVisit,
    OpenPage(PageName),
    FullScreen(bool),
}

impl<'a> Scene<'a> {
    pub(super) fn of(model: &'a Model) -> Scene<'a> {
        Scene {
            table: &model.table,
            settings: &model.settings,
            menace: &model.menace,
            progress: &model.progress,
            computer: &model.computer,
            notice: model.notice.as_deref(),
            inspected: model.inspected.as_ref(),
            calendar: model.calendar,
            requests: Vec::new(),
        }
    }

    /// The game that is being played.
    pub(super) fn game(&self) -> &'a AnyGame {
        self.table.game()
    }

    /// Its position, for a view that is shown only while that game is on 3x3.
    pub(super) fn board(&self) -> Board {
        self.game().on_grid().map_or_else(Board::new, Game::position)
    }

    /// Asks for a person's move, on a square or a cell.
    pub(super) fn play(&mut self, place: impl Place) {
        self.requests.push(Request::Table(Action::Play(place.into_any())));
    }

    pub(super) fn today(&self) -> Date {
        (self.calendar)()
    }

    /// Asks for the settings as they are, but for this change.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.requests.push(Request::Settings(settings));
    }

    /// Opens How to play, from any page.
    pub(super) fn ask_for_tutorial(&mut self) {
        if self.table.board() != BoardKind::Cube {
            self.requests.push(Request::Table(Action::SwitchBoard(BoardKind::Cube)));
        }
        self.requests.push(Request::OpenPage(PageName::Puzzles));
        self.requests.push(Request::Command(Command::ShowTutorial));
    }

    /// The marks of the inspected board, or else of the game at the table.
    pub(super) fn diagram(&self) -> Diagram {
        self.inspected.cloned().unwrap_or_else(|| self.table.game().diagram())
    }

    /// Copy board, Copy game and Save, for a game that is on the screen. Other commands do nothing.
    pub(super) fn hand_out(&mut self, command: Command, sheet: Scoresheet) {
        match command {
            Command::Copy => self.copy(grid_with_first(&sheet.game.diagram()), "Copied the board."),
            Command::CopyGame => self.copy(sheet.to_text(), "Copied the game."),
            Command::Save => self.requests.push(Request::Save(Box::new(sheet))),
            _ => {}
        }
    }

    /// Asks for text to be copied, and for the user to be told so.
    pub(super) fn copy(&mut self, text: String, notice: &str) {
        self.requests.push(Request::CopyText(text));
        self.requests.push(Request::Notice(notice.to_owned()));
    }
}
