//! What the Learn page needs of a lesson.

use super::lesson_layout::LessonLayout;
use super::quiz::Quiz;
use crate::game::{AnyGame, GameRecord};
use crate::gui::context::{Command, ViewContext};
use crate::gui::game_buttons::handle_game_command;
use crate::play::Action;
use crate::rules::{BoardKind, Diagram};
use crate::words::Message;

pub(super) trait Lesson {
    /// What `--lesson` and the stored settings call it.
    fn name(&self) -> &'static str;

    /// What its tab says.
    fn title(&self) -> Message;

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
    fn needs_wide_card(&self) -> bool {
        self.has_code()
    }

    /// The part of the window's width that its board takes.
    fn board_share(&self) -> f32 {
        USUAL_BOARD_SHARE
    }

    /// Starts the background work that it needs, and takes in what is finished.
    fn collect_work(&mut self, _: &mut ViewContext) {}

    /// `quiz` is this lesson's own.
    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext);

    /// The marks on its board, if that is its own and not the board of the game.
    fn own_board(&mut self, _: &ViewContext) -> Option<Diagram> {
        None
    }

    /// Says what Undo, Hint, Copy and the like mean here. Most lessons show the current game.
    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        handle_game_command(command, cx);
    }

    /// Ends its background work, and frees what that found.
    fn leave(&mut self) {}
}

/// Opens a game to be looked at. It is paused, so that a computer in a seat does not play on.
pub(super) fn open_example(game: AnyGame, cx: &mut ViewContext) {
    let record = GameRecord { game, players: None };
    cx.send(Action::Open(Box::new(record)));
    cx.send(Action::Pause);
}

/// For a lesson that shows the values: a game that is played with them in view earns no star.
pub(super) fn note_help(cx: &mut ViewContext) {
    let game = cx.game();
    if game.length() > 0 && game.ending().is_none() && !cx.model.play.meta().is_aided {
        cx.send(Action::TakeHelp);
    }
}

const USUAL_BOARD_SHARE: f32 = 0.44;
