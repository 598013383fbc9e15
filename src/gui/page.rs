//! What the App needs of a page. It never asks which page that is.

use std::path::Path;

use egui::Ui;

use super::scene::{Command, Navigate, Scene, Visit};
use super::shell::files::FileTask;
use super::style::zoom::Needs;
use crate::rules::{BoardKind, Diagram};
use crate::settings::PageName;
use crate::table::Action;

pub(super) trait Page {
    /// How much room it takes, which decides the zoom.
    fn needs(&self, scene: &Scene) -> &'static Needs;

    /// Draws the page. `bar` is the free middle of the top bar, and `ui` is everything below it.
    fn show(&mut self, ui: &mut Ui, bar: &mut Ui, scene: &mut Scene);

    /// Does what Undo, Hint, Copy and the like mean for what it shows.
    fn handle_command(&mut self, command: Command, scene: &mut Scene);

    /// Takes in finished background work. It is called even while the window is hidden.
    fn collect_work(&mut self, _: &mut Scene) {}

    /// Ends its background work, when another page opens.
    fn leave(&mut self) {}

    /// For a subpage: whether it holds work that the user should find again on coming back.
    fn has_work(&self) -> bool {
        false
    }

    /// The marks that are on the screen.
    fn position(&mut self, scene: &Scene) -> Diagram {
        scene.diagram()
    }

    /// The board that the top bar shows as chosen.
    fn board(&self, scene: &Scene) -> BoardKind {
        scene.game().kind()
    }

    /// What choosing the other board in the top bar does.
    fn switch_board(&mut self, board: BoardKind, scene: &mut Scene) {
        scene.send(Action::SwitchBoard(board));
        scene.send(Navigate::Page(scene.model.settings.page));
    }

    /// Takes a file or a folder that the user chose, or dropped on the window.
    fn open_path(&mut self, path: &Path, scene: &mut Scene) {
        scene.send(FileTask::Read(path.to_owned()));
    }

    /// Brings into view the game or the board that was just opened or pasted.
    fn show_opened(&mut self, scene: &mut Scene) {
        match scene.model.inspected.clone() {
            Some(diagram) => scene.send(Navigate::Subpage(Visit::SetUp(diagram))),
            None => scene.send(Navigate::Page(PageName::Play)),
        }
    }
}
