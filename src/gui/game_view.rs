//! The game that is being played, as Play and the lessons show it: the board, the status above it
//! and the four buttons. This is where a chosen square becomes a move.

use egui::Ui;

use super::context::{Command, Navigate, Request, Subpage, ViewContext};
use super::input;
use super::model::ModelUpdate;
use super::widgets::{BoardOptions, Button, Heading, ShowBoardFn, grid};
use super::wording::{self, Audience, capitalised, place_name};
use crate::game::AnyGame;
use crate::play::{Action, PlayState};
use crate::players::PlayerKind;
use crate::rules::{Cell, Cube, Outcome, Place, Position, Square};

/// Shows the 3x3 game, and plays the square that is chosen.
pub(crate) fn show_grid(ui: &mut Ui, cx: &mut ViewContext, options: &BoardOptions<Square>) {
    accept_hint(ui, cx);
    if let Some(square) = grid(ui, &cx.board(), options) {
        cx.play(square);
    }
}

/// The same for 4x4x4. `widget` is `cube` or `flat_cube`.
pub(crate) fn show_cube(
    ui: &mut Ui,
    cx: &mut ViewContext,
    options: &BoardOptions<Cell>,
    widget: ShowBoardFn<Cube>,
) {
    let AnyGame::Cube(game) = cx.game() else { return };
    accept_hint(ui, cx);
    if let Some(cell) = widget(ui, &game.position(), options) {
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
    options.layers_in_line = cx.model.settings.layers_in_line;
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

/// New game, Undo, Redo and Hint, each in one of `places`.
pub(crate) fn game_buttons(places: &mut [Ui; 4], cx: &mut ViewContext) {
    let play = &cx.model.play;
    history_buttons(places, cx, play.can_undo(), play.game().can_redo());

    // Where there is nothing to hint at, the fourth button reviews, pauses or continues instead.
    let is_computers_turn = matches!(play.mover(), Some(PlayerKind::Computer(_)));
    let hint = Request::Command(Command::Hint);
    let (button, request) = match cx.model.computer.found_hint() {
        _ if play.game().outcome().is_some() => (Button::new("Review"), review(play)),
        _ if is_computers_turn && play.computer_waits() => {
            (Button::new("Continue").primary(), Request::Action(Action::Continue))
        }
        _ if is_computers_turn && play.seats().people().is_empty() => {
            (Button::new("Pause"), Request::Action(Action::Pause))
        }
        Some(found_hint) if found_hint.shows_chain => (Button::new("Hide chain"), hint),
        Some(found_hint) if found_hint.chain.len() > 1 => (Button::new("Show chain"), hint),
        _ => (Button::new("Hint").enabled(play.mover() == Some(PlayerKind::Human)), hint),
    };
    if button.show(&mut places[3]) {
        cx.send(request);
    }
}

fn review(play: &PlayState) -> Request {
    let entry = play.snapshot().current().id.and_then(|id| play.history().get(id));
    let side_lines = entry.map(|entry| entry.side_lines.clone()).unwrap_or_default();
    Request::Navigate(Navigate::Subpage(Subpage::Review(Box::new(play.game_record()), side_lines)))
}

/// New game, Undo and Redo, in the first three of `places`.
pub(crate) fn history_buttons(
    places: &mut [Ui; 4],
    cx: &mut ViewContext,
    can_undo: bool,
    can_redo: bool,
) {
    let buttons = [
        (Button::new("New game").primary(), Command::NewGame),
        (Button::new("Undo").stepping().enabled(can_undo), Command::Undo),
        (Button::new("Redo").stepping().enabled(can_redo), Command::Redo),
    ];
    for ((button, command), place) in buttons.into_iter().zip(places) {
        if button.show(place) {
            cx.send(command);
        }
    }
}

/// What a command means while the game that is being played is on the screen.
pub(crate) fn handle_game_command(command: Command, cx: &mut ViewContext) {
    match command {
        Command::NewGame => cx.send(Action::NewGame),
        Command::Undo => cx.send(Action::Undo),
        Command::Redo => cx.send(Action::Redo),
        Command::Hint if cx.model.play.mover() == Some(PlayerKind::Human) => {
            cx.send(Action::TakeHelp);
            cx.send(ModelUpdate::FindHint);
        }
        Command::Hint => {}
        Command::CopyBoard | Command::CopyGame | Command::Save => {
            cx.export(command, &cx.model.play.game_record());
        }
    }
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
fn news(cx: &ViewContext, audience: Audience) -> Option<String> {
    if let Some(notice) = cx.notice() {
        Some(notice.to_owned())
    } else if cx.model.computer.is_finding_hint() {
        Some("Looking for the best move…".to_owned())
    } else if let Some(found_hint) = cx.model.computer.found_hint() {
        Some(format!(
            "{} {}",
            capitalised(&place_name(found_hint.place, audience)),
            found_hint.reason
        ))
    } else if let AnyGame::Cube(game) = cx.game()
        && cx.model.settings.show_threats
    {
        wording::threat_warning(&game.position())
    } else {
        None
    }
}
