//! The board of the game at the table. Here a chosen square or cell means "play there".

use egui::Ui;

use crate::game::AnyGame;
use crate::gui::board::{Look, Widget, grid};
use crate::gui::input::keys;
use crate::gui::model::Update;
use crate::gui::scene::{Request, Scene};
use crate::players::Who;
use crate::rules::{Cell, Cube, Outcome, Place, Position, Square};
use crate::table::Action;

/// Shows the 3x3 game, and plays the square that is chosen.
pub(crate) fn show_grid(ui: &mut Ui, scene: &mut Scene, look: &Look<Square>) {
    accept_hint(ui, scene);
    if let Some(square) = grid(ui, &scene.board(), look) {
        scene.play(square);
    }
}

/// The same for 4x4x4. `widget` is `cube` or `flat_cube`.
pub(crate) fn show_cube(ui: &mut Ui, scene: &mut Scene, look: &Look<Cell>, widget: Widget<Cube>) {
    let AnyGame::Cube(game) = scene.game() else { return };
    accept_hint(ui, scene);
    if let Some(cell) = widget(ui, &game.position(), look) {
        scene.play(cell);
    }
}

/// Shows the inspected board, on which nothing can be played. Returns whether there is one.
pub(crate) fn show_inspected<P: Position>(
    ui: &mut Ui,
    scene: &Scene,
    lit: &[P::Move],
    widget: Widget<P>,
) -> bool {
    let Some(diagram) = scene.model.inspected.as_ref() else { return false };
    widget(ui, &diagram.for_drawing(), &Look { lit: lit.to_vec(), ..Look::plain() });
    true
}

/// While nothing has the focus, Enter plays the hint, even one that is still being looked for.
fn accept_hint(ui: &Ui, scene: &mut Scene) {
    let request = match scene.model.computer.advice() {
        Some(advice) => Request::Action(Action::Play(advice.place)),
        None if scene.model.computer.is_finding_hint() => Request::Update(Update::PlayHint),
        None => return,
    };
    if keys::spare_enter(ui) {
        scene.send(request);
    }
}

/// How the game at the table usually looks: with its last move, and any hint.
pub(crate) fn look<M: Place>(scene: &Scene) -> Look<M> {
    let last_move = scene.game().last_move().and_then(M::from_any);
    let mut look = Look::after(last_move, scene.game().outcome());
    look.previews = scene.model.table.mover() == Some(Who::Human);
    look.warns = scene.model.settings.show_threats;
    look.layers_in_line = scene.model.settings.layers_in_line;
    let lineup = &scene.model.table.terms().lineup;
    let winner = scene.game().outcome().and_then(Outcome::winner);
    look.celebrates =
        winner.is_some_and(|winner| lineup.seats[lineup.seat_of(winner)].who == Who::Human);
    if let Some(advice) = scene.model.computer.advice() {
        look.hint = M::from_any(advice.place);
        if advice.shows_chain {
            look.chain = advice.chain.iter().copied().filter_map(M::from_any).collect();
        }
    }
    look
}
