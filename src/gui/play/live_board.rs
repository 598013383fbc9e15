//! The board of the game at the table. Here a chosen square or cell means "play there".

use egui::Ui;

use crate::gui::board::{Look, grid};
use crate::gui::cube::{cube, flat_cube};
use crate::gui::scene::{Request, Scene};
use crate::players::Who;
use crate::rules::{AnyMove, Board, Cell, Cube, Place, Square};
use crate::table::{Action, AtTable};

pub(crate) fn show_grid(ui: &mut Ui, scene: &mut Scene, look: &Look<Square>) {
    let board = Board::game(scene.table).position();
    if let Some(square) = grid(ui, &board, look) {
        scene.requests.push(Request::Table(Action::Play(AnyMove::Square(square))));
    }
}

pub(crate) fn show_cube(ui: &mut Ui, scene: &mut Scene, look: &Look<Cell>) {
    let position = Cube::game(scene.table).position();
    if let Some(cell) = cube(ui, &position, look) {
        scene.requests.push(Request::Table(Action::Play(AnyMove::Cell(cell))));
    }
}

pub(crate) fn show_flat_cube(ui: &mut Ui, scene: &mut Scene, look: &Look<Cell>) {
    let position = Cube::game(scene.table).position();
    if let Some(cell) = flat_cube(ui, &position, look) {
        scene.requests.push(Request::Table(Action::Play(AnyMove::Cell(cell))));
    }
}

/// How the game at the table usually looks: with its last move, and any hint.
pub(crate) fn look<P: AtTable>(scene: &Scene) -> Look<P::Move> {
    let mut look = Look::of(P::game(scene.table));
    look.previews = scene.table.mover() == Some(Who::Human);
    look.warns = scene.settings.show_threats;
    if let Some(advice) = scene.computer.advice() {
        look.hint = P::Move::from_any(advice.place);
        if advice.shows_chain {
            look.chain = advice.chain.iter().copied().filter_map(P::Move::from_any).collect();
        }
    }
    look
}
