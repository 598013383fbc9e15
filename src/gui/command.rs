//! Everything that a view or a key can ask for.

use std::path::PathBuf;

use super::dialogs::Dialog;
use super::lessons::MenaceCommand;
use crate::settings::Settings;
use crate::table::Action;

pub(super) enum Command {
    Table(Action),
    Menace(MenaceCommand),
    Change(Settings),
    Hint,
    Show(Dialog),
    CloseDialog,
    ToggleFullScreen,
    /// Copies the board, or in the Array lesson its code.
    Copy,
    /// Asks the system for the clipboard, which then arrives as [`Command::Paste`].
    RequestPaste,
    Paste(String),
    AskWhereToSave,
    AskWhatToOpen,
    Open(PathBuf),
}

impl From<Action> for Command {
    fn from(action: Action) -> Command {
        Command::Table(action)
    }
}

impl From<Settings> for Command {
    fn from(settings: Settings) -> Command {
        Command::Change(settings)
    }
}

impl From<Dialog> for Command {
    fn from(dialog: Dialog) -> Command {
        Command::Show(dialog)
    }
}

impl From<MenaceCommand> for Command {
    fn from(command: MenaceCommand) -> Command {
        Command::Menace(command)
    }
}
