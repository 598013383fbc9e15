//! The window's command line, and how it changes what was stored.

use std::path::PathBuf;

use clap::Parser;

use crate::game::{AnyGame, Scoresheet};
use crate::players::{Seat, Who};
use crate::rules::{BoardKind, Player};
use crate::settings::{PageName, Settings};
use crate::table::{Action, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Lesson {
    Array,
    Clicks,
    Check,
    Values,
    Minimax,
    Menace,
}

impl Lesson {
    pub(super) fn chosen_in(settings: &Settings) -> Lesson {
        clap::ValueEnum::from_str(&settings.lesson, true).unwrap_or(Lesson::Array)
    }

    pub(super) fn open_in(settings: &Settings) -> Option<Lesson> {
        (settings.page == PageName::Learn).then(|| Lesson::chosen_in(settings))
    }

    pub(super) fn opened(self, settings: &Settings) -> Settings {
        let lesson = format!("{self:?}").to_lowercase();
        Settings { page: PageName::Learn, lesson, ..settings.clone() }
    }
}

/// Tic-tac-toe on 3x3 and 4x4x4. It opens where it was last closed, unless told otherwise.
#[derive(Parser, Clone, Debug, Default)]
#[command(name = "tictactoe", version)]
pub(super) struct Options {
    /// A game file or a board to open
    pub(super) file: Option<PathBuf>,
    /// Which board
    #[arg(long, ignore_case = true)]
    board: Option<BoardKind>,
    /// Who plays X: human, easy, medium, hard or best
    #[arg(long, value_name = "WHO")]
    x: Option<Who>,
    /// Who plays O: human, easy, medium, hard or best
    #[arg(long, value_name = "WHO")]
    o: Option<Who>,
    /// Open this lesson
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub(super) lesson: Option<Lesson>,
    /// Fill the screen
    #[arg(long)]
    pub(super) fullscreen: bool,
    /// Start a new game, and repeat the computer's choices
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

impl Options {
    /// Sets the table as the flags ask, with `opened` from the file if there is one. Other players
    /// get a new game, so that Undo brings back the stored one together with its players.
    pub(super) fn set_table(&self, table: &mut Table, opened: Option<Scoresheet>) {
        if let Some(board) = self.board.filter(|&board| board != table.board()) {
            let _ = table.apply(Action::SwitchBoard(board));
        }
        let seated = Player::BOTH.map(|player| table.seat(table.seat_of(player)).clone());
        let has_file = opened.is_some();
        let mut record =
            opened.unwrap_or(Scoresheet { game: AnyGame::empty(table.board()), players: None });
        if self.x.or(self.o).is_some() {
            let [x, o] = record.players.unwrap_or_else(|| seated.clone());
            let seat = |seat: Seat, who: Option<Who>| Seat { who: who.unwrap_or_default(), ..seat };
            record.players = Some([seat(x, self.x), seat(o, self.o)]);
        }
        if has_file
            || self.seed.is_some()
            || record.players.as_ref().is_some_and(|players| *players != seated)
        {
            let _ = table.apply(Action::Open(Box::new(record)));
        }
    }
}
