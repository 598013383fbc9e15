//! The Play page: the game, whom it is played against, and what is said at its end.

mod seats;

use egui::{Ui, vec2};

use super::puzzles::open_tutorial;
use crate::gui::context::{Command, ViewContext};
use crate::gui::game_view::{self, game_heading};
use crate::gui::layout::{self, PageSize, SizeHints};
use crate::gui::page::Page;
use crate::gui::style::{CONTROL, GAP, MARGIN, SMALL_LINE};
use crate::gui::widgets::{
    Button, HEADING_HEIGHT, Heading, choices, choices_width, cube, has_room_for_a_line, switch,
};
use crate::gui::wording::{Audience, capitalised, goal, how_it_plays, level_title};
use crate::play::{Action, PlayState};
use crate::players::{Level, PlayerKind, SeatId};
use crate::rules::{BoardKind, Outcome};
use seats::{LOW_SEAT_HEIGHT, SeatDialog, TALL_SEAT_HEIGHT, TIES_WIDTH, turn_order};

static GRID_SIZE_HINTS: SizeHints = SizeHints {
    wide: PageSize { usual: vec2(900.0, 720.0), least: vec2(820.0, 520.0) },
    tall: PageSize { usual: vec2(600.0, 740.0), least: vec2(560.0, 620.0) },
    wide_from: 1.25,
};
static CUBE_SIZE_HINTS: SizeHints = SizeHints {
    wide: PageSize { usual: vec2(900.0, 720.0), least: vec2(890.0, 650.0) },
    tall: PageSize { usual: vec2(600.0, 840.0), least: vec2(560.0, 760.0) },
    wide_from: 1.25,
};

#[derive(Default)]
pub(crate) struct PlayPage {
    seat_dialog: Option<SeatDialog>,
}

impl Page for PlayPage {
    fn size_hints(&self, cx: &ViewContext) -> &'static SizeHints {
        match cx.model.play.board() {
            BoardKind::Grid => &GRID_SIZE_HINTS,
            BoardKind::Cube => &CUBE_SIZE_HINTS,
        }
    }

    fn show(&mut self, ui: &mut Ui, bar: &mut Ui, cx: &mut ViewContext) {
        let play = &cx.model.play;
        let mut opened_seat = friend_or_computer(ui, bar, cx);
        let has_computer = play.seats().person_and_level().is_some();
        let mut parts = match play.board() {
            board if !self.size_hints(cx).is_wide(ui.ctx()) => {
                PlayLayout::tall(ui, board, has_computer)
            }
            BoardKind::Grid => PlayLayout::wide_grid(ui, has_computer),
            BoardKind::Cube => PlayLayout::wide_cube(ui, has_computer),
        };

        for (id, place) in SeatId::BOTH.into_iter().zip(&mut parts.seats) {
            if seats::seat(place, play, id) {
                opened_seat = Some(id);
            }
        }
        seats::ties(&mut parts.ties, play);
        heading(cx).show(&mut parts.heading);
        if let Some(computer) = &mut parts.computer {
            against_computer(computer, cx);
        }
        let has_room_for_a_line = has_room_for_a_line(&parts.board);
        match play.board() {
            BoardKind::Grid => {
                game_view::show_grid(&mut parts.board, cx, &game_view::board_options(cx));
            }
            BoardKind::Cube => {
                game_view::show_cube(&mut parts.board, cx, &game_view::board_options(cx), cube);
            }
        }
        game_view::game_buttons(&mut parts.buttons, cx);
        if let Some(tools) = &mut parts.cube_tools {
            cube_tools(tools, cx, has_room_for_a_line);
        }

        if let Some(id) = opened_seat {
            self.seat_dialog = Some(SeatDialog::new(play, id));
        }
        self.seat_dialog.take_if(|dialog| !dialog.show(ui.ctx(), cx));
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        game_view::handle_game_command(command, cx);
    }
}

fn cube_tools(
    [threats, in_line, help]: &mut [Ui; 3],
    cx: &mut ViewContext,
    has_room_for_a_line: bool,
) {
    if switch(threats, "Show threats", cx.model.settings.show_threats) {
        cx.change_settings(|settings| settings.show_threats = !settings.show_threats);
    }
    if has_room_for_a_line && switch(in_line, "Layers in a line", cx.model.settings.layers_in_line)
    {
        cx.change_settings(|settings| settings.layers_in_line = !settings.layers_in_line);
    }
    let button = Button::new("How to play");
    let button = if is_new_to_the_cube(cx) { button.primary() } else { button };
    if button.show(help) {
        open_tutorial(cx);
    }
}

/// Whether the cube is empty, and has never had a game or a step of the tutorial played on it.
fn is_new_to_the_cube(cx: &ViewContext) -> bool {
    let play = &cx.model.play;
    play.board() == BoardKind::Cube
        && play.game().is_blank()
        && cx.model.progress.tutorial_steps == 0
        && play.history().entries().iter().all(|entry| entry.game().kind() != BoardKind::Cube)
}

/// Unless there is news, an ending says what it means, and a start says how the level plays.
fn heading(cx: &ViewContext) -> Heading {
    let play = &cx.model.play;
    let mut heading = game_heading(cx, Audience::Child);
    if heading.is_news {
        return heading;
    }
    if let Some(outcome) = play.game().outcome() {
        heading.message = ending_sentence(play, outcome);
    } else if is_new_to_the_cube(cx) {
        "New to 4×4×4? Press How to play.".clone_into(&mut heading.message);
    } else if let Some((_, level)) = play.seats().person_and_level()
        && play.game().is_blank()
    {
        heading.message =
            format!("{} Press its seat for another level.", how_it_plays(level, play.board()));
    }
    heading
}

/// Each choice, by the number of people who play.
const OPPONENTS: [(usize, &str); 2] = [(2, "Play a friend"), (1, "Play the computer")];

/// "Play a friend" and "Play the computer", in the top bar or else below it. A second press on
/// the computer returns its seat, so that the levels can be shown.
fn friend_or_computer(ui: &mut Ui, bar: &mut Ui, cx: &mut ViewContext) -> Option<SeatId> {
    let play = &cx.model.play;
    let size = vec2(choices_width(ui, &OPPONENTS), CONTROL);
    let people = play.seats().people().len();
    let chosen = choices(&mut layout::in_bar_or_below(ui, bar, size), &OPPONENTS, people)?;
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

/// The turn order, and after a level is beaten, the offer of the next.
fn against_computer(parts: &mut OpponentLayout, cx: &mut ViewContext) {
    let next = next_level(&cx.model.play);
    if next.is_none() || parts.offer.is_some() {
        turn_order(&mut parts.turn_order, cx);
    }
    if let Some(level) = next {
        let place = parts.offer.as_mut().unwrap_or(&mut parts.turn_order);
        if Button::new(&format!("Try {}", level_title(level))).primary().show(place) {
            cx.send(Action::Challenge(PlayerKind::Computer(level)));
        }
    }
}

/// The level that the game on the board has just earned a try against.
fn next_level(play: &PlayState) -> Option<Level> {
    play.meta().level_beaten(play.board(), play.game().outcome())?.next()
}

fn ending_sentence(play: &PlayState, outcome: Outcome) -> String {
    let meta = play.meta();
    let board = play.board();
    let what_happened = match outcome {
        Outcome::Win(_) => format!("{}!", capitalised(goal(board))),
        Outcome::Tie => format!("Nobody has {}.", goal(board)),
    };
    if !meta.counts {
        return format!("{what_happened} Not scored: it was opened, or a player changed.");
    }
    let Some((person, level)) = meta.lineup.seats.person_and_level() else { return what_happened };
    let name = level_title(level);
    match outcome {
        Outcome::Win(winner) if meta.lineup.seat_of(winner) != person => {
            "Press Review to see why.".to_owned()
        }
        Outcome::Tie if (board, level) != (BoardKind::Grid, Level::Best) => what_happened,
        _ if meta.is_aided && !play.history().is_beaten(board, level) => {
            "Well done! Now do it with no hint or undo, to earn the tick.".to_owned()
        }
        Outcome::Tie => "Nobody can do better than that against Best.".to_owned(),
        Outcome::Win(_) if play.history().times_beaten(board, level) == 1 && !meta.is_aided => {
            format!("You have beaten {name}, and earned its tick!")
        }
        Outcome::Win(_) => format!("You have beaten {name} again."),
    }
}

/// In a wide window: the least part of the width at either side of the 3x3 board.
const FLANK_SHARE: f32 = 0.25;
const SEAT_WIDTH: f32 = 250.0;
/// The part of the width that a seat takes beside the heading.
const SEAT_SHARE: f32 = 0.27;
const BUTTON_WIDTH: f32 = 200.0;
const BUTTON_HEIGHT: f32 = 56.0;
const BUTTON_ROW_WIDTH: f32 = 560.0;
const TURN_ORDER_WIDTH: f32 = 230.0;

pub(crate) struct PlayLayout {
    pub(crate) seats: [Ui; 2],
    pub(crate) ties: Ui,
    pub(crate) heading: Ui,
    pub(crate) board: Ui,
    pub(crate) buttons: [Ui; 4],
    pub(crate) computer: Option<OpponentLayout>,
    cube_tools: Option<[Ui; 3]>,
}

/// The parts that are there only while one person plays the computer.
pub(crate) struct OpponentLayout {
    pub(crate) turn_order: Ui,
    /// Where the next level is offered. With `None` it takes the place of the turn order.
    pub(crate) offer: Option<Ui>,
}

impl PlayLayout {
    /// The seats stand to the left of the board and the buttons to its right.
    fn wide_grid(ui: &mut Ui, has_computer: bool) -> PlayLayout {
        let heading = layout::top(ui, HEADING_HEIGHT);
        let beside_square = (ui.available_width() - ui.available_height()) / 2.0 - MARGIN;
        let flank = beside_square.max(FLANK_SHARE * ui.available_width());
        let mut left = layout::left(ui, flank);
        let mut right = layout::right(ui, flank);

        let between_seats = SMALL_LINE + 2.0 * GAP;
        let below_seats = if has_computer { CONTROL + GAP } else { 0.0 };
        let height = 2.0 * TALL_SEAT_HEIGHT + between_seats + below_seats;
        let column = &mut layout::centred(&mut left, vec2(SEAT_WIDTH, height));
        let turn_order = has_computer.then(|| layout::bottom(column, CONTROL));
        let seat_height = (column.available_height() - between_seats) / 2.0;
        let seats = [layout::top(column, seat_height), layout::bottom(column, seat_height)];
        let ties = layout::rest(column);

        // The four buttons stay in the middle, with room for the offer above them.
        let height = BUTTON_HEIGHT.min(right.available_height() / 6.0 - GAP);
        let column = &mut layout::centred(&mut right, vec2(BUTTON_WIDTH, 6.0 * (height + GAP)));
        column.spacing_mut().interact_size.y = height;
        let offer = Some(layout::top(column, height));
        let buttons = std::array::from_fn(|_| layout::top(column, height));
        let computer = turn_order.map(|turn_order| OpponentLayout { turn_order, offer });
        PlayLayout {
            seats,
            ties,
            heading,
            board: layout::rest(ui),
            buttons,
            computer,
            cube_tools: None,
        }
    }

    /// The cube needs the width, so the seats flank the heading and the rest stands in one column.
    fn wide_cube(ui: &mut Ui, has_computer: bool) -> PlayLayout {
        let top = &mut layout::top(ui, HEADING_HEIGHT);
        let seat_width = SEAT_WIDTH.max(SEAT_SHARE * ui.available_width());
        let seats = [layout::left(top, seat_width), layout::right(top, seat_width)];
        let heading = layout::rest(top);

        let column = &mut layout::right(ui, BUTTON_WIDTH);
        let ties = layout::top(column, SMALL_LINE);
        let turn_order = has_computer.then(|| layout::top(column, CONTROL));
        let buttons = std::array::from_fn(|_| layout::top(column, CONTROL));
        let foot = &mut layout::bottom(column, 3.0 * (CONTROL + GAP) - GAP);
        let tools = std::array::from_fn(|_| layout::row(foot, CONTROL));
        let computer = turn_order.map(|turn_order| OpponentLayout { turn_order, offer: None });
        PlayLayout {
            seats,
            ties,
            heading,
            board: layout::rest(ui),
            buttons,
            computer,
            cube_tools: Some(tools),
        }
    }

    /// Everything stands above or below the board.
    pub(crate) fn tall(ui: &mut Ui, board: BoardKind, has_computer: bool) -> PlayLayout {
        let top = &mut layout::top(ui, LOW_SEAT_HEIGHT);
        let seat_width = (top.available_width() - TIES_WIDTH) / 2.0 - GAP;
        let seats = [layout::left(top, seat_width), layout::right(top, seat_width)];
        let ties = layout::rest(top);
        let heading = layout::top(ui, HEADING_HEIGHT);

        let cube_tools = (board == BoardKind::Cube)
            .then(|| layout::columns(&mut bottom_row(ui, BUTTON_ROW_WIDTH)));
        let buttons = layout::columns(&mut bottom_row(ui, BUTTON_ROW_WIDTH));
        let computer = has_computer
            .then(|| OpponentLayout { turn_order: bottom_row(ui, TURN_ORDER_WIDTH), offer: None });
        PlayLayout { seats, ties, heading, board: layout::rest(ui), buttons, computer, cube_tools }
    }
}

fn bottom_row(ui: &mut Ui, width: f32) -> Ui {
    layout::centred(&mut layout::bottom(ui, CONTROL), vec2(width, CONTROL))
}
