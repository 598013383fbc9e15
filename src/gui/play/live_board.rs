//! The board of the game at the table. Here a chosen square or cell means "play there".

use egui::Ui;

use crate::gui::board::{Look, grid};
use crate::gui::input::keys;
use crate::gui::scene::{Request, Scene};
use crate::players::Who;
use crate::rules::{AnyMove, Board, Cell, Cube, Outcome, Place, Position, Square};
use crate::table::{Action, AtTable};

pub(crate) fn show_grid(ui: &mut Ui, scene: &mut Scene, look: &Look<Square>) {
    accept_hint(ui, scene);
    let board = Board::game(scene.table).position();
    if let Some(square) = grid(ui, &board, look) {
        scene.requests.push(Request::Table(Action::Play(AnyMove::Square(square))));
    }
}

/// `widget` is `cube` or `flat_cube`.
pub(crate) fn show_cube(
    ui: &mut Ui,
    scene: &mut Scene,
    look: &Look<Cell>,
    widget: fn(&mut Ui, &Cube, &Look<Cell>) -> Option<Cell>,
) {
    accept_hint(ui, scene);
    let cube = Cube::game(scene.table).position();
    if let Some(cell) = widget(ui, &cube, look) {
        scene.requests.push(Request::Table(Action::Play(AnyMove::Cell(cell))));
    }
}

/// Shows the inspected board, on which nothing can be played. Returns whether there is one.
pub(crate) fn show_inspected<P: Position>(
    ui: &mut Ui,
    scene: &Scene,
    lit: &[P::Move],
    widget: impl Fn(&mut Ui, &P, &Look<P::Move>) -> Option<P::Move>,
) -> bool {
    let Some(diagram) = scene.inspected else { return false };
    widget(ui, &diagram.for_drawing(), &Look { lit: lit.to_vec(), ..Look::plain() });
    true
}

/// While nothing has the focus, Enter plays the hint, even one that is still being looked for.
fn accept_hint(ui: &Ui, scene: &mut Scene) {
    let request = match scene.computer.advice() {
        Some(advice) => Request::Table(Action::Play(advice.place)),
        None if scene.computer.is_finding_hint() => Request::PlayHint,
        None => return,
    };
    if keys::spare_enter(ui) {
        scene.requests.push(request);
    }
}

/// How the game at the table usually looks: with its last move, and any hint.
pub(crate) fn look<P: AtTable>(scene: &Scene) -> Look<P::Move> {
    let mut look = Look::of(P::game(scene.table));
    look.previews = scene.table.mover() == Some(Who::Human);
    look.warns = scene.settings.show_threats;
    look.layers_in_line = scene.settings.layers_in_line;
    let lineup = &scene.table.terms().lineup;
    let winner = scene.table.game().outcome().and_then(Outcome::winner);
    look.celebrates =
        winner.is_some_and(|winner| lineup.seats[lineup.seat_of(winner)].who == Who::Human);
    if let Some(advice) = scene.computer.advice() {
        look.hint = P::Move::from_any(advice.place);
        if advice.shows_chain {
            look.chain = advice.chain.iter().copied().filter_map(P::Move::from_any).collect();
        }
    }
    look
}
