//! What the App needs of a page. It never asks which page that is.

use std::path::Path;

use egui::{Context, Ui};

use super::scene::{Command, Request, Scene};
use super::style::zoom::Needs;
use crate::rules::{BoardKind, Diagram};
use crate::table::Action;

pub(super) trait Page {
    /// How much room it takes, which decides the zoom.
    fn needs(&self, scene: &Scene) -> &'static Needs;

    /// The board that the top bar shows as chosen.
    fn board(&self, scene: &Scene) -> BoardKind {
        scene.table.board()
    }

    /// The marks that are on the screen.
    fn position(&mut self, scene: &Scene) -> Diagram {
        scene.diagram()
    }

    /// What choosing the other board in the top bar does.
    fn switch_board(&mut self, board: BoardKind, scene: &mut Scene) {
        scene.requests.push(Request::Table(Action::SwitchBoard(board)));
        scene.requests.push(Request::OpenPage(scene.settings.page));
    }

    /// Takes in finished background work. It is called even while the window is hidden.
    fn collect_work(&mut self, _ctx: &Context, _scene: &mut Scene) {}

    /// `bar` is the free middle of the top bar, and `ui` is everything below it.
    fn show(&mut self, ui: &mut Ui, bar: &mut Ui, scene: &mut Scene);

    /// Says what Undo, Hint, Copy and the like mean for what it shows.
    fn answer(&mut self, command: Command, scene: &mut Scene);

    /// A file or a folder was dropped on the window.
    fn take_path(&mut self, _: &Context, path: &Path, scene: &mut Scene) {
        scene.requests.push(Request::OpenGame(path.to_owned()));
    }

    /// Ends its background work, when another page opens.
    fn leave(&mut self) {}

    /// Whether a visit to it holds work, which the same visit should find again.
    fn has_work(&self) -> bool {
        false
    }
}
