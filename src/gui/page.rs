//! What the App needs of a page. It never asks which page that is.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::context::{Command, Navigate, Subpage, ViewContext};
use super::layout;
use super::platform::FileEvent;
use super::platform::files::FileTask;
use crate::play::Action;
use crate::rules::{BoardKind, Diagram};
use crate::settings::PageName;

/// The least height of a page, in a wide window and in a tall one.
const WIDE_PAGE_HEIGHT: f32 = 536.0;
const TALL_PAGE_HEIGHT: f32 = 720.0;

pub(super) trait Page {
    /// Draws the page. `bar` is the free middle of the top bar, and `ui` is everything below it.
    fn show(&mut self, ui: &mut Ui, bar: &mut Ui, cx: &mut ViewContext);

    /// Does what Undo, Hint, Copy and the like mean for what it shows.
    fn handle_command(&mut self, command: Command, cx: &mut ViewContext);

    /// Takes in finished background work. It is called even while the window is hidden.
    fn collect_work(&mut self, _: &mut ViewContext) {}

    /// Ends its background work, when another page opens.
    fn leave(&mut self) {}

    /// For a subpage: whether it holds work that the user should find again on coming back.
    fn has_work(&self) -> bool {
        false
    }

    /// The marks that are on the screen.
    fn position(&mut self, cx: &ViewContext) -> Diagram {
        cx.diagram()
    }

    /// The least height that it can be used in. Enlarged text may leave less, and then it scrolls.
    fn min_height(&self, cx: &ViewContext) -> f32 {
        self.board_switch(cx).map_or(usual_min_height(cx), |board| min_height_with(board, cx))
    }

    /// The board that the top bar shows as chosen. `None` if there is nothing to switch.
    fn board_switch(&self, _: &ViewContext) -> Option<BoardKind> {
        None
    }

    /// What choosing the other board in the top bar does.
    fn switch_board(&mut self, board: BoardKind, cx: &mut ViewContext) {
        cx.send(Action::SwitchBoard(board));
    }

    /// Takes a file or a folder that the user chose, or dropped on the window.
    fn open_path(&mut self, path: &Path, cx: &mut ViewContext) {
        cx.send(FileTask::Read(path.to_owned()));
    }

    /// Takes a path that has turned out to be a folder or a zip.
    fn open_class(&mut self, path: PathBuf, cx: &mut ViewContext) {
        cx.send(Navigate::Subpage(Subpage::Grade));
        cx.send(FileEvent::Path(path));
    }

    /// Brings into view the game or the board that was just opened or pasted.
    fn show_opened(&mut self, cx: &mut ViewContext) {
        match cx.model.inspected.clone() {
            Some(diagram) => cx.send(Navigate::Subpage(Subpage::SetUp(diagram))),
            None => cx.send(Navigate::Page(PageName::Play)),
        }
    }
}

pub(super) fn usual_min_height(cx: &ViewContext) -> f32 {
    if layout::is_wide(cx.egui) { WIDE_PAGE_HEIGHT } else { TALL_PAGE_HEIGHT }
}

/// For a page that is mostly one board. The 3x3 board can shrink as far as any window asks.
pub(super) fn min_height_with(board: BoardKind, cx: &ViewContext) -> f32 {
    match board {
        BoardKind::Grid => 0.0,
        BoardKind::Cube => usual_min_height(cx),
    }
}
