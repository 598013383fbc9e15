//! What the Learn page needs of a lesson. It never asks which lesson that is.

use super::quiz::Quiz;
use super::stage::{Stage, USUAL_BOARD_SHARE};
use crate::game::{AnyGame, Scoresheet};
use crate::gui::play::controls::handle_game_command;
use crate::gui::scene::{Command, Scene};
use crate::rules::{BoardKind, Diagram};
use crate::table::Action;

pub(super) trait Lesson {
    /// What `--lesson` and the stored settings call it.
    fn name(&self) -> &'static str;

    /// What its tab says.
    fn title(&self) -> &'static str;

    /// The boards that it works on.
    fn boards(&self) -> &'static [BoardKind] {
        &[BoardKind::Grid]
    }

    /// Whether it can show a board that no game reaches.
    fn takes_any_marks(&self) -> bool {
        false
    }

    /// Whether it has a listing, which stays hidden until Show code is pressed.
    fn has_code(&self) -> bool {
        false
    }

    /// Whether its card must be as wide as a listing, whatever that leaves for the board.
    fn needs_wide_card(&self, _board: BoardKind, _shows_code: bool) -> bool {
        self.has_code()
    }

    /// The part of the window's width that its board takes.
    fn board_share(&self) -> f32 {
        USUAL_BOARD_SHARE
    }

    /// Starts the background work that it needs, and takes in what is finished.
    fn collect_work(&mut self, _: &mut Scene) {}

    /// `quiz` is this lesson's own.
    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene);

    /// The marks on its board, if that is its own and not the board of the game.
    fn own_board(&mut self, _: &Scene) -> Option<Diagram> {
        None
    }

    /// Says what Undo, Hint, Copy and the like mean here. Most lessons show the game at the table.
    fn handle_command(&mut self, command: Command, scene: &mut Scene) {
        handle_game_command(command, scene);
    }

    /// Ends its background work, and frees what that found.
    fn leave(&mut self) {}
}

/// Puts a game on the table to be looked at, and not to be played on by a computer in a seat.
pub(super) fn open_example(game: AnyGame, scene: &mut Scene) {
    let sheet = Scoresheet { game, players: None };
    scene.send(Action::Open(Box::new(sheet)));
    scene.send(Action::Pause);
}

/// For a lesson that shows the values: a game that is played with them in view earns no tick.
pub(super) fn note_help(scene: &mut Scene) {
    let game = scene.game();
    if game.length() > 0 && game.ending().is_none() && !scene.model.table.terms().is_aided {
        scene.send(Action::TakeHelp);
    }
}
