//! The game that is being played, as Play and the lessons show it: the board and the status above
//! it. This is where a chosen square becomes a move.

use egui::Ui;

use super::context::{Request, ViewContext};
use super::model::ModelUpdate;
use super::widgets::{BoardOptions, Heading, ShowBoardFn, cube, grid};
use super::{input, wording};
use crate::game::AnyGame;
use crate::play::Action;
use crate::players::PlayerKind;
use crate::rules::{Cell, Outcome, Place, Position, Square};
use crate::words::{Audience, Message, msg, place_name};

/// Shows the 3x3 game, and plays the square that is chosen.
pub(crate) fn show_grid(ui: &mut Ui, cx: &mut ViewContext, options: &BoardOptions<Square>) {
    accept_hint(ui, cx);
    if let Some(square) = grid(ui, &cx.board(), options) {
        cx.play(square);
    }
}

/// The same for 4x4x4.
pub(crate) fn show_cube(ui: &mut Ui, cx: &mut ViewContext, options: &BoardOptions<Cell>) {
    let AnyGame::Cube(game) = cx.game() else { return };
    accept_hint(ui, cx);
    if let Some(cell) = cube(ui, &game.position(), options) {
        cx.play(cell);
    }
}

/// Shows the inspected board, on which nothing can be played. Returns whether there is one.
pub(crate) fn show_inspected<P: Position>(
    ui: &mut Ui,
    cx: &ViewContext,
    lit: &[P::Move],
    widget: ShowBoardFn<P>,
) -> bool {
    let Some(diagram) = cx.model.inspected.as_ref() else { return false };
    widget(
        ui,
        &diagram.for_drawing(),
        &BoardOptions { lit: lit.to_vec(), ..BoardOptions::plain() },
    );
    true
}

/// While nothing has the focus, Enter plays the hint, even one that is still being looked for.
fn accept_hint(ui: &Ui, cx: &mut ViewContext) {
    let request = match cx.model.computer.found_hint() {
        Some(found_hint) => Request::Action(Action::Play(found_hint.place)),
        None if cx.model.computer.is_finding_hint() => Request::Update(ModelUpdate::PlayHint),
        None => return,
    };
    if input::spare_enter(ui) {
        cx.send(request);
    }
}

/// How the current game usually looks: with its last move, and any hint.
pub(crate) fn board_options<M: Place>(cx: &ViewContext) -> BoardOptions<M> {
    let last_move = cx.game().last_move().and_then(M::from_any);
    let mut options = BoardOptions::after(last_move, cx.game().outcome());
    options.previews = cx.model.play.mover() == Some(PlayerKind::Human);
    options.warns = cx.model.settings.show_threats;
    let lineup = &cx.model.play.meta().lineup;
    let winner = cx.game().outcome().and_then(Outcome::winner);
    options.celebrates =
        winner.is_some_and(|winner| lineup.seats[lineup.seat_of(winner)].who == PlayerKind::Human);
    if let Some(found_hint) = cx.model.computer.found_hint() {
        options.hint = M::from_any(found_hint.place);
        if found_hint.shows_chain {
            options.chain = found_hint.chain.iter().copied().filter_map(M::from_any).collect();
        }
    }
    options
}

/// Whose turn it is or who won, over the last move or anything more urgent.
pub(crate) fn game_heading(cx: &ViewContext, audience: Audience) -> Heading {
    let play = &cx.model.play;
    let news = news(cx, audience);
    Heading {
        status: wording::status(play),
        winner: play.game().outcome().and_then(Outcome::winner),
        is_news: news.is_some(),
        message: news.unwrap_or_else(|| wording::last_move_sentence(play, audience)),
    }
}

/// What needs attention now: an answer to the user, a hint, or a threat on the cube.
fn news(cx: &ViewContext, audience: Audience) -> Option<Message> {
    if let Some(notice) = cx.notice() {
        Some(notice)
    } else if cx.model.computer.is_finding_hint() {
        Some(msg!("finding-hint"))
    } else if let Some(found_hint) = cx.model.computer.found_hint() {
        Some(found_hint.reason.about(place_name(found_hint.place, audience)).capitalised())
    } else if let AnyGame::Cube(game) = cx.game()
        && cx.model.settings.show_threats
    {
        wording::threat_warning(&game.position())
    } else {
        None
    }
}
