//! The Play page.

use egui::{Ui, vec2};

use super::controls::{self, game_heading};
use super::parts::Parts;
use super::seat_dialog::SeatDialog;
use super::wording::{Voice, how_it_plays};
use super::{ending, live_board, opponent, seats};
use crate::gui::cube::{cube, has_room_for_a_line};
use crate::gui::page::Page;
use crate::gui::puzzles::open_tutorial;
use crate::gui::scene::{Command, Scene};
use crate::gui::style::zoom::{Needs, Room};
use crate::gui::style::{Button, Heading, switch};
use crate::players::SeatId;
use crate::rules::BoardKind;

static GRID_NEEDS: Needs = Needs {
    wide: Room { usual: vec2(900.0, 720.0), least: vec2(820.0, 520.0) },
    tall: Room { usual: vec2(600.0, 740.0), least: vec2(560.0, 620.0) },
    wide_from: 1.25,
};
static CUBE_NEEDS: Needs = Needs {
    wide: Room { usual: vec2(900.0, 720.0), least: vec2(890.0, 650.0) },
    tall: Room { usual: vec2(600.0, 840.0), least: vec2(560.0, 760.0) },
    wide_from: 1.25,
};

#[derive(Default)]
pub(crate) struct Play {
    seat_dialog: Option<SeatDialog>,
}

impl Page for Play {
    fn needs(&self, scene: &Scene) -> &'static Needs {
        match scene.model.table.board() {
            BoardKind::Grid => &GRID_NEEDS,
            BoardKind::Cube => &CUBE_NEEDS,
        }
    }

    fn show(&mut self, ui: &mut Ui, bar: &mut Ui, scene: &mut Scene) {
        let table = &scene.model.table;
        let mut opened_seat = opponent::friend_or_computer(ui, bar, scene);
        let has_computer = table.seats().person_and_level().is_some();
        let mut parts = match table.board() {
            board if !self.needs(scene).is_wide(ui.ctx()) => Parts::tall(ui, board, has_computer),
            BoardKind::Grid => Parts::wide_grid(ui, has_computer),
            BoardKind::Cube => Parts::wide_cube(ui, has_computer),
        };

        for (id, place) in SeatId::BOTH.into_iter().zip(&mut parts.seats) {
            if seats::seat(place, table, id) {
                opened_seat = Some(id);
            }
        }
        seats::ties(&mut parts.ties, table);
        heading(scene).show(&mut parts.heading);
        if let Some(computer) = &mut parts.computer {
            opponent::against_computer(computer, scene);
        }
        let has_room_for_a_line = has_room_for_a_line(&parts.board);
        match table.board() {
            BoardKind::Grid => {
                live_board::show_grid(&mut parts.board, scene, &live_board::look(scene));
            }
            BoardKind::Cube => {
                live_board::show_cube(&mut parts.board, scene, &live_board::look(scene), cube)
            }
        }
        controls::table_buttons(&mut parts.buttons, scene);
        if let Some(tools) = &mut parts.cube_tools {
            cube_tools(tools, scene, has_room_for_a_line);
        }

        if let Some(id) = opened_seat {
            self.seat_dialog = Some(SeatDialog::new(table, id));
        }
        self.seat_dialog.take_if(|dialog| !dialog.show(ui.ctx(), scene));
    }

    fn handle_command(&mut self, command: Command, scene: &mut Scene) {
        controls::handle_game_command(command, scene);
    }
}

fn cube_tools(
    [threats, in_line, help]: &mut [Ui; 3],
    scene: &mut Scene,
    has_room_for_a_line: bool,
) {
    if switch(threats, "Show threats", scene.model.settings.show_threats) {
        scene.change_settings(|settings| settings.show_threats = !settings.show_threats);
    }
    if has_room_for_a_line
        && switch(in_line, "Layers in a line", scene.model.settings.layers_in_line)
    {
        scene.change_settings(|settings| settings.layers_in_line = !settings.layers_in_line);
    }
    let button = Button::new("How to play");
    let button = if is_new_to_the_cube(scene) { button.primary() } else { button };
    if button.show(help) {
        open_tutorial(scene);
    }
}

/// Whether the cube is empty, and has never had a game or a step of the tutorial played on it.
fn is_new_to_the_cube(scene: &Scene) -> bool {
    let table = &scene.model.table;
    table.board() == BoardKind::Cube
        && table.game().is_blank()
        && scene.model.progress.tutorial_steps == 0
        && table.record().entries().iter().all(|entry| entry.game().kind() != BoardKind::Cube)
}

/// Unless there is news, an ending says what it means, and a start says how the level plays.
fn heading(scene: &Scene) -> Heading {
    let table = &scene.model.table;
    let mut heading = game_heading(scene, Voice::Child);
    if heading.is_news {
        return heading;
    }
    if let Some(outcome) = table.game().outcome() {
        heading.message = ending::sentence(table, outcome);
    } else if is_new_to_the_cube(scene) {
        "New to 4×4×4? Press How to play.".clone_into(&mut heading.message);
    } else if let Some((_, level)) = table.seats().person_and_level()
        && table.game().is_blank()
    {
        heading.message =
            format!("{} Press its seat for another level.", how_it_plays(level, table.board()));
    }
    heading
}
