//! The Play page: the game, whom it is played against, and what is said at its end.

mod seats;

use egui::{Align, Align2, Ui};

use super::puzzles::open_tutorial;
use crate::gui::board_layout::BoardPage;
use crate::gui::context::{Command, Navigate, Request, ViewContext};
use crate::gui::game_buttons::{GameButtons, handle_game_command, show_game_buttons};
use crate::gui::game_view::{self, game_heading};
use crate::gui::layout;
use crate::gui::page::Page;
use crate::gui::style::GAP;
use crate::gui::top_bar::page_choices;
use crate::gui::widgets::{Button, Heading, Icon, switch};
use crate::gui::wording::{how_it_plays, level_title, seat_title};
use crate::history::Score;
use crate::play::{Action, PlayState};
use crate::players::{Level, PlayerKind, SeatId};
use crate::rules::{BoardKind, Outcome};
use crate::words::{Audience, Message, msg};
use seats::SeatDialog;

#[derive(Default)]
pub(crate) struct PlayPage {
    seat_dialog: Option<SeatDialog>,
}

impl Page for PlayPage {
    fn board_switch(&self, cx: &ViewContext) -> Option<BoardKind> {
        Some(cx.model.play.board())
    }

    fn show(&mut self, ui: &mut Ui, bar: &mut Ui, cx: &mut ViewContext) {
        let play = &cx.model.play;
        let reopened_seat = friend_or_computer(ui, bar, cx);
        let mut page = BoardPage::new(ui, play.board());
        let pressed_seat = match play.board() {
            BoardKind::Grid if layout::is_wide(ui.ctx()) => beside_grid(&mut page, cx),
            BoardKind::Cube if layout::is_wide(ui.ctx()) => beside_stack(&mut page, cx),
            _ => above_and_below(&mut page, cx),
        };

        // The board gets the room that the controls have left.
        match play.board() {
            BoardKind::Grid => {
                let mut options = game_view::board_options(cx);
                game_view::show_grid(&mut page.finish(&mut options), cx, &options);
            }
            BoardKind::Cube => {
                let mut options = game_view::board_options(cx);
                game_view::show_cube(&mut page.finish(&mut options), cx, &options);
            }
        }

        if let Some(id) = pressed_seat.or(reopened_seat) {
            self.seat_dialog = Some(SeatDialog::new(play, id));
        }
        self.seat_dialog.take_if(|dialog| !dialog.show(ui.ctx(), cx));
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        handle_game_command(command, cx);
    }
}

/// Between the 3x3 board and the controls at its sides.
const BOARD_MARGIN: f32 = 28.0;
/// The part of the width that the seats take. If the turn order needs more, it wraps.
const MIN_FLANK_SHARE: f32 = 0.2;
const MAX_FLANK_SHARE: f32 = 0.235;
const MAX_BUTTON_HEIGHT: f32 = 56.0;

/// The seats to the left of the 3x3 board and the buttons to its right. Like the two functions that
/// follow, it returns the seat that was pressed.
fn beside_grid(page: &mut BoardPage, cx: &mut ViewContext) -> Option<SeatId> {
    let ui = &mut page.ui;
    show_heading(ui, cx);
    ui.add_space(GAP / 2.0);
    let room = ui.available_size();
    // Both sides are equally wide, so that the board is in the middle.
    let for_seats =
        seats::turn_order_width(ui).clamp(MIN_FLANK_SHARE * room.x, MAX_FLANK_SHARE * room.x);
    let width = for_seats.max(GameButtons::of(cx).column_width(ui));
    let spare = (room.x - room.y) / 2.0 - width - BOARD_MARGIN;
    let parts = &mut layout::side_by_side(&mut layout::narrowed(ui, room.x - spare));
    parts.spacing_mut().item_spacing.x = BOARD_MARGIN;

    let pressed = layout::column(parts, "seats", (Align2::LEFT_CENTER, width), |ui| {
        seats::in_a_column(ui, cx, room.y)
    });
    layout::column(parts, "buttons", (Align2::RIGHT_CENTER, width), |ui| {
        ui.spacing_mut().interact_size.y = MAX_BUTTON_HEIGHT;
        show_game_buttons(ui, cx, Some(1));
    });
    parts.spacing_mut().item_spacing.x = GAP;
    page.ui = layout::rest(parts);
    pressed
}

/// The seats to the left of the turning stack and the buttons to its right.
fn beside_stack(page: &mut BoardPage, cx: &mut ViewContext) -> Option<SeatId> {
    show_heading(&mut page.ui, cx);
    let width = controls_width(&page.ui, cx);
    let pressed = page.controls((Align::LEFT, width), |ui| seats::in_a_column(ui, cx, 0.0));
    page.controls((Align::RIGHT, width), |ui| {
        show_game_buttons(ui, cx, Some(2));
        cube_tools(ui, cx);
    });
    pressed
}

/// In a tall window, the seats above the board and the buttons below it.
fn above_and_below(page: &mut BoardPage, cx: &mut ViewContext) -> Option<SeatId> {
    let pressed = seats::in_a_row(&mut page.ui, &cx.model.play);
    show_heading(&mut page.ui, cx);
    let width = controls_width(&page.ui, cx);
    let columns = page.has_sides().then_some(2);
    page.controls((Align::RIGHT, width), |ui| {
        seats::kept_turn_order(ui, cx);
        show_game_buttons(ui, cx, columns);
        if cx.model.play.board() == BoardKind::Cube {
            cube_tools(ui, cx);
        }
    });
    pressed
}

/// The least width in which the turn order has one row, and the buttons stand two by two.
fn controls_width(ui: &Ui, cx: &ViewContext) -> f32 {
    seats::turn_order_width(ui).max(GameButtons::of(cx).pair_width(ui)).ceil()
}

fn cube_tools(ui: &mut Ui, cx: &mut ViewContext) {
    let threats = msg!("show-threats");
    if switch(ui, &threats, cx.model.settings.show_threats) {
        cx.change_settings(|settings| settings.show_threats = !settings.show_threats);
    }
    let button = Button::new(msg!("how-to-play"));
    let button = if is_new_to_the_cube(cx) { button.primary() } else { button };
    if button.show(ui) {
        open_tutorial(cx);
    }
}

/// What is offered at the end of a game stands in the heading, where no other button has been.
fn show_heading(ui: &mut Ui, cx: &mut ViewContext) {
    let play = &cx.model.play;
    let mut offers = Vec::new();
    if play.game().outcome().is_some() {
        offers.push((Button::new(msg!("review")).icon(Icon::Review), review(play)));
    }
    if let Some(level) = next_level(play) {
        let button =
            Button::new(msg!("try-level", level = level_title(level))).icon(Icon::Next).primary();
        offers.push((button, Action::Challenge(PlayerKind::Computer(level)).into()));
    }
    let (buttons, mut requests): (Vec<_>, Vec<_>) = offers.into_iter().unzip();
    if let Some(index) = heading(cx).show_with(ui, &buttons) {
        cx.send(requests.swap_remove(index));
    }
}

fn review(play: &PlayState) -> Request {
    let entry = play.snapshot().current().id.and_then(|id| play.history().get(id));
    let side_lines = entry.map(|entry| entry.side_lines.clone()).unwrap_or_default();
    Navigate::review(play.game_record(), side_lines, None).into()
}

/// Whether the cube is empty, and has never had a game or a step of the tutorial played on it.
fn is_new_to_the_cube(cx: &ViewContext) -> bool {
    let play = &cx.model.play;
    play.board() == BoardKind::Cube
        && play.game().is_blank()
        && cx.model.progress.tutorial_steps[BoardKind::Cube as usize] == 0
        && play.history().entries().iter().all(|entry| entry.game().kind() != BoardKind::Cube)
}

/// Unless there is news, an ending says what it means, and a start says how the level plays or which
/// friend begins.
fn heading(cx: &ViewContext) -> Heading {
    let play = &cx.model.play;
    let mut heading = game_heading(cx, Audience::Child);
    if heading.is_news {
        return heading;
    }
    if let Some(outcome) = play.game().outcome() {
        heading.message = ending_sentence(play, outcome);
    } else if is_new_to_the_cube(cx) {
        heading.message = msg!("new-to-the-cube");
    } else if let Some((_, level)) = play.seats().person_and_level()
        && play.game().is_blank()
    {
        heading.message =
            Message::join([how_it_plays(level, play.board()), msg!("other-level")], " ");
    } else if play.game().is_blank()
        && play.seats().people().len() == 2
        && (play.score() != Score::default() || play.lineup().x_seat == SeatId::Right)
    {
        heading.message = msg!("goes-first", name = seat_title(play.seats(), play.lineup().x_seat));
    }
    heading
}

/// "Play a friend" and "Play the computer", in the top bar or else below it. A second press on
/// the computer returns its seat, so that the levels can be shown.
fn friend_or_computer(ui: &mut Ui, bar: &mut Ui, cx: &mut ViewContext) -> Option<SeatId> {
    let play = &cx.model.play;
    // Each choice, by the number of people who play.
    let options = [
        (2, (Icon::Friends, msg!("play-a-friend"))),
        (1, (Icon::Computer, msg!("play-the-computer"))),
    ];
    let people = play.seats().people().len();
    let chosen = page_choices(ui, bar, &options, people)?;
    if chosen == people {
        return play.seats().person_and_level().map(|(person, _)| person.other());
    }
    let opponent = if chosen == 2 {
        PlayerKind::Human
    } else {
        PlayerKind::Computer(play.history().level_to_try(play.board()))
    };
    cx.send(Action::Challenge(opponent));
    None
}

/// The level that the game on the board has just earned a try against.
fn next_level(play: &PlayState) -> Option<Level> {
    play.meta().level_beaten(play.board(), play.game().outcome())?.next()
}

fn ending_sentence(play: &PlayState, outcome: Outcome) -> Message {
    let meta = play.meta();
    let board = play.board();
    let what_happened = match outcome {
        Outcome::Win(_) => msg!("ending-line", board),
        Outcome::Tie => msg!("ending-no-line", board),
    };
    if !meta.counts {
        return Message::join([what_happened, msg!("ending-not-scored")], " ");
    }
    let Some((person, level)) = meta.lineup.seats.person_and_level() else { return what_happened };
    let level_name = level_title(level);
    match outcome {
        Outcome::Win(winner) if meta.lineup.seat_of(winner) != person => msg!("ending-lost"),
        Outcome::Tie if (board, level) != (BoardKind::Grid, Level::Best) => what_happened,
        _ if meta.is_aided && !play.history().is_beaten(board, level) => msg!("ending-aided"),
        Outcome::Tie => msg!("ending-tied-best"),
        Outcome::Win(_) if play.history().times_beaten(board, level) == 1 && !meta.is_aided => {
            msg!("ending-first-win", level = level_name)
        }
        Outcome::Win(_) => msg!("ending-won-again", level = level_name),
    }
}
