//! The four buttons of a game, and what their commands mean for the game that is being played.

use egui::Ui;

use super::context::{Command, Request, ViewContext};
use super::layout::ControlGrid;
use super::model::ModelUpdate;
use super::widgets::{Button, ButtonRow, Icon};
use crate::play::Action;
use crate::players::PlayerKind;
use crate::rules::BoardKind;
use crate::words::msg;

/// New game, Undo, Redo and Hint. A lesson with a board of its own has another button for Hint.
pub(crate) struct GameButtons {
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    pub(crate) last: Option<Button>,
}

impl GameButtons {
    /// For the game that is being played.
    pub(crate) fn of(cx: &ViewContext) -> GameButtons {
        let play = &cx.model.play;
        let last = Some(hint_button(cx).0);
        GameButtons { can_undo: play.can_undo(), can_redo: play.game().can_redo(), last }
    }

    /// Each with the command that it sends. Two by two, Undo and Redo stay side by side.
    fn in_order(&self, per_row: usize) -> Vec<(Button, Option<Command>)> {
        let mut buttons = vec![
            (Button::new(msg!("new-game")).icon(Icon::New).primary(), Some(Command::NewGame)),
            (
                Button::new(msg!("undo")).icon(Icon::Undo).stepping().enabled(self.can_undo),
                Some(Command::Undo),
            ),
            (
                Button::new(msg!("redo")).icon(Icon::Redo).stepping().enabled(self.can_redo),
                Some(Command::Redo),
            ),
        ];
        match self.last.clone() {
            Some(last) => buttons.insert(if per_row == 2 { 1 } else { 3 }, (last, None)),
            None if per_row == 2 => buttons.rotate_left(1),
            None => {}
        }
        buttons
    }

    fn row(&self, per_row: usize) -> ButtonRow {
        ButtonRow::new(self.in_order(per_row).into_iter().map(|(button, _)| button))
    }

    /// Their least sizes. One row is as wide in any order, so this holds for that too.
    pub(crate) fn grid(&self, ui: &Ui) -> ControlGrid {
        self.row(2).without_icons().grid(ui)
    }

    /// The width that suits them two by two, with their icons.
    pub(crate) fn pair_width(&self, ui: &Ui) -> f32 {
        self.row(2).grid(ui).width_for(2)
    }

    /// The width that suits them one below the other.
    pub(crate) fn column_width(&self, ui: &Ui) -> f32 {
        self.row(1).in_columns(1).width(ui)
    }

    /// In this many columns, or with `None` in one row if they fit. The first three send
    /// their commands. Returns whether the last was pressed.
    pub(crate) fn show(self, ui: &mut Ui, cx: &mut ViewContext, columns: Option<usize>) -> bool {
        let per_row = self.grid(ui).per_row(ui.available_width(), columns.unwrap_or(usize::MAX));
        let buttons = self.in_order(per_row);
        let row = self.row(per_row);
        let row = if per_row == buttons.len() { row } else { row.in_columns(per_row) };
        let pressed = row.pressed(ui).map(|index| buttons[index].1);
        if let Some(Some(command)) = pressed {
            cx.send(command);
        }
        pressed == Some(None)
    }
}

/// The buttons of the game that is being played. See [`GameButtons::show`].
pub(crate) fn show_game_buttons(ui: &mut Ui, cx: &mut ViewContext, columns: Option<usize>) {
    if GameButtons::of(cx).show(ui, cx, columns) {
        let (_, request) = hint_button(cx);
        cx.send(request);
    }
}

/// While the computer is to move there is nothing to hint at, so it pauses or continues instead.
fn hint_button(cx: &ViewContext) -> (Button, Request) {
    let play = &cx.model.play;
    let hints = [msg!("hint"), msg!("show-chain"), msg!("hide-chain")];
    let pauses = [msg!("pause"), msg!("continue")];
    let [hint, show_chain, hide_chain] = hints.clone();
    let [pause, go_on] = pauses.clone();
    let is_computers_turn = matches!(play.mover(), Some(PlayerKind::Computer(_)));
    let ask = Request::Command(Command::Hint);
    let (button, request) = match cx.model.computer.found_hint() {
        _ if is_computers_turn && play.computer_waits() => {
            (Button::new(go_on).icon(Icon::Play).primary(), Action::Continue.into())
        }
        _ if is_computers_turn && play.seats().people().is_empty() => {
            (Button::new(pause).icon(Icon::Pause), Action::Pause.into())
        }
        Some(found_hint) if found_hint.shows_chain => {
            (Button::new(hide_chain).icon(Icon::Hint), ask)
        }
        Some(found_hint) if found_hint.chain.len() > 1 => {
            (Button::new(show_chain).icon(Icon::Hint), ask)
        }
        _ => (
            Button::new(hint).icon(Icon::Hint).enabled(play.mover() == Some(PlayerKind::Human)),
            ask,
        ),
    };
    // Only the cube has chains.
    let hints = if play.board() == BoardKind::Cube { &hints[..] } else { &hints[..1] };
    (button.room_for([hints, &pauses].concat()), request)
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
