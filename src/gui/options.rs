//! The window's command line, and how it changes what was stored.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use jiff::Timestamp;

use super::context::Request;
use super::model::{Model, ModelUpdate};
use super::pages::learn::lesson_names;
use super::platform::{FileEvent, files};
use crate::game::{AnyGame, GameRecord};
use crate::history::History;
use crate::play::{Action, PlayState};
use crate::players::{PlayerKind, Seat};
use crate::rules::BoardKind;
use crate::settings::{PageName, Settings};
use crate::words::Language;

/// Tic-tac-toe on 3x3 and 4x4x4. It opens where it was last closed, unless told otherwise.
#[derive(Parser, Clone, Debug, Default)]
#[command(name = "tictactoe", version)]
pub(super) struct WindowOptions {
    /// A game file or a board to open
    file: Option<PathBuf>,
    /// Which board
    #[arg(long, ignore_case = true)]
    board: Option<BoardKind>,
    /// Who plays X: human, easy, medium, hard or best
    #[arg(long, value_name = "WHO")]
    x: Option<PlayerKind>,
    /// Who plays O: human, easy, medium, hard or best
    #[arg(long, value_name = "WHO")]
    o: Option<PlayerKind>,
    /// Open this lesson
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(lesson_names()))]
    lesson: Option<String>,
    /// The language for this run: en, es, pt, fr or de [default: the one chosen in the menu, or else the system's]
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,
    #[arg(skip)]
    pub(super) system_language: Language,
    /// Fill the screen
    #[arg(long)]
    pub(super) fullscreen: bool,
    /// Start a new game, and repeat the computer's choices
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

impl WindowOptions {
    pub(super) fn read(
        arguments: impl Iterator<Item = OsString>,
    ) -> Result<WindowOptions, clap::Error> {
        // On a first launch, older versions of macOS add an argument such as -psn_0_12345.
        let is_ours = |argument: &OsString| !argument.as_encoded_bytes().starts_with(b"-psn_");
        let system_language = Language::preferred(sys_locale::get_locales());
        Ok(WindowOptions {
            system_language,
            ..WindowOptions::try_parse_from(arguments.filter(is_ours))?
        })
    }

    pub(super) fn language(&self, stored: &Settings) -> Language {
        self.lang.or(stored.language).unwrap_or(self.system_language)
    }

    /// The changes to the stored model that the flags ask for.
    pub(super) fn requests(&self, model: &Model) -> Vec<Request> {
        let mut requests = Vec::new();
        if let Some(lesson) = &self.lesson {
            let lesson = lesson.to_lowercase();
            let stored = model.settings.clone();
            requests.push(
                ModelUpdate::Settings(Settings { page: PageName::Learn, lesson, ..stored }).into(),
            );
        }
        // A copy, to see who sits where once the board is switched.
        let mut play = PlayState::with(model.play.snapshot().clone(), History::default());
        if let Some(board) = self.board
            && play.apply(Action::SwitchBoard(board), Timestamp::now()).is_ok()
        {
            requests.push(Request::Action(Action::SwitchBoard(board)));
        }
        let (opened, report) = match self.file.as_deref().map(files::open_now) {
            Some(FileEvent::Game(record, notice)) => {
                (Some(*record), Some(ModelUpdate::Notice(Some(notice)).into()))
            }
            other => (None, other.map(Request::Receive)),
        };
        if let Some(record) = self.new_game(&play, opened) {
            requests.push(Request::Action(Action::Open(Box::new(record))));
        }
        requests.extend(report);
        requests
    }

    /// Other players get a new game, so that Undo brings back the stored one with its players.
    fn new_game(&self, play: &PlayState, opened: Option<GameRecord>) -> Option<GameRecord> {
        let seated = play.lineup().players();
        let has_file = opened.is_some();
        let mut record =
            opened.unwrap_or(GameRecord { game: AnyGame::empty(play.board()), players: None });
        if self.x.is_some() || self.o.is_some() {
            let [x, o] = record.players.unwrap_or_else(|| seated.clone());
            let x = Seat { who: self.x.unwrap_or_default(), ..x };
            let o = Seat { who: self.o.unwrap_or_default(), ..o };
            record.players = Some([x, o]);
        }
        let has_other_players = record.players.as_ref().is_some_and(|players| *players != seated);
        (has_file || has_other_players || self.seed.is_some()).then_some(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_argument_that_macos_adds_is_passed_over() {
        let read = |words: [&str; 3]| WindowOptions::read(words.map(OsString::from).into_iter());
        assert!(read(["tictactoe", "-psn_0_12345", "--fullscreen"]).unwrap().fullscreen);
        assert!(read(["tictactoe", "-p", "--fullscreen"]).is_err());
    }
}
