//! Array: the board beside the data that holds it.

mod sheet;

use egui::{Sides, Ui};

use super::lesson::Lesson;
use super::quiz::Quiz;
use super::stage::{Stage, say};
use crate::gui::board::geometry::board_rect;
use crate::gui::board::{cursor, grid, numbered};
use crate::gui::cube::{Layers, flat_cube, pointed_cell};
use crate::gui::play::controls::answer_for_table;
use crate::gui::play::live_board;
use crate::gui::scene::{Command, Request, Scene};
use crate::gui::style::sizes::CONTROL;
use crate::gui::style::{Button, choices, layout};
use crate::notation::Language;
use crate::rules::{Board, BoardKind, Cell, Cube, Place, Square};
use crate::table::AtTable;
use sheet::Sheet;

pub(super) struct Array;

impl Lesson for Array {
    fn name(&self) -> &'static str {
        "array"
    }

    fn title(&self) -> &'static str {
        "Array"
    }

    fn boards(&self) -> &'static [BoardKind] {
        &BoardKind::BOTH
    }

    fn takes_any_marks(&self) -> bool {
        true
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        let diagram = scene.diagram();
        let question = quiz.ask(diagram.marks());
        let mut header = layout::top(&mut stage.card, CONTROL);
        let (mut sentence_row, mut stepper) = stage.footer();
        let listing = scene.settings.language.listing(&diagram);
        let sheet = Sheet::new(&stage.card, &listing, diagram.kind());

        // Pointing at an element lights its place, and pointing at a place lights its element.
        let on_code = sheet.pointed(&stage.card);
        let (on_board, last_move) = match diagram.kind() {
            BoardKind::Grid => show_grid(&mut stage.board, scene, on_code),
            BoardKind::Cube => show_layers(&mut stage.board, scene, on_code),
        };
        let pointed = on_code.or(on_board);
        let last_move = last_move.filter(|_| scene.inspected.is_none());

        stage.show_controls(scene);
        show_header(&mut header, scene);
        if question.is_hidden {
            sheet.show_without_values(&mut stage.card);
            say(&mut sentence_row, "What does the array hold now?");
        } else {
            sheet.show(&mut stage.card, pointed.or(last_move));
            say(&mut sentence_row, sentence(scene, pointed, last_move));
        }
        quiz.step_through_game(&mut stepper, question, scene);
    }

    fn answer(&mut self, command: Command, scene: &mut Scene) {
        if command == Command::Copy {
            let code = scene.settings.language.listing(&scene.diagram()).text();
            scene.copy(code, "Copied the code.");
        } else {
            answer_for_table(command, scene);
        }
    }
}

fn show_header(ui: &mut Ui, scene: &mut Scene) {
    let languages = Language::ALL.map(|language| (language, language.name()));
    let (language, wants_copy) = Sides::new().show(
        ui,
        |ui| choices(ui, &languages, scene.settings.language),
        |ui| Button::new("Copy code").show(ui),
    );
    if let Some(language) = language {
        scene.change_settings(|settings| settings.language = language);
    }
    if wants_copy {
        scene.requests.push(Request::Command(Command::Copy));
    }
}

/// Returns the indices of the square that is pointed at and of the last move.
fn show_grid(ui: &mut Ui, scene: &mut Scene, lit: Option<usize>) -> (Option<usize>, Option<usize>) {
    let ui = &mut numbered(ui);
    let pointed = cursor::pointed_square(ui, board_rect(ui));
    let mut look = live_board::look::<Board>(scene);
    let lit = Vec::from_iter(lit.and_then(Square::from_index).or(pointed));
    if !lit.is_empty() {
        look.lit.clone_from(&lit);
    }
    if !live_board::show_inspected(ui, scene, &lit, grid) {
        live_board::show_grid(ui, scene, &look);
    }
    (pointed.map(Place::index), Board::game(scene.table).last_move().map(Place::index))
}

/// Returns the indices of the cell that is pointed at and of the last move.
fn show_layers(
    ui: &mut Ui,
    scene: &mut Scene,
    lit: Option<usize>,
) -> (Option<usize>, Option<usize>) {
    let pointed = pointed_cell(ui, &Layers::of(ui));
    let mut look = live_board::look::<Cube>(scene);
    look.warns = false;
    let lit = Vec::from_iter(lit.and_then(Cell::from_index).or(pointed));
    if !lit.is_empty() {
        look.lit.clone_from(&lit);
    }
    if !live_board::show_inspected(ui, scene, &lit, flat_cube) {
        live_board::show_cube(ui, scene, &look, flat_cube);
    }
    (pointed.map(Place::index), Cube::game(scene.table).last_move().map(Place::index))
}

fn sentence(scene: &Scene, pointed: Option<usize>, last_move: Option<usize>) -> String {
    let language = scene.settings.language;
    let board = scene.table.board();
    let diagram = scene.diagram();
    if let Some(index) = pointed
        && pointed != last_move
    {
        let value = language.value(diagram.marks()[index]);
        return format!("{} holds {value}", Language::element(board, index));
    }
    if let Some(index) = last_move
        && let Some(player) = diagram.marks()[index]
    {
        return format!("The last move ran\n{}", language.assignment(board, index, player));
    }
    format!("Each {} is one element, and {} means empty.", board.place_word(), language.value(None))
}
