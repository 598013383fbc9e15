//! Array: the board beside the data that holds it.

mod sheet;

use egui::Ui;

use super::code::choose_language;
use super::lesson::Lesson;
use super::quiz::Quiz;
use super::stage::{Stage, say};
use crate::gui::board::geometry::board_rect;
use crate::gui::board::{cursor, grid, numbered};
use crate::gui::cube::{Layers, flat_cube, pointed_cell};
use crate::gui::play::controls::handle_game_command;
use crate::gui::play::live_board;
use crate::gui::scene::{Command, Scene};
use crate::gui::style::sizes::CONTROL;
use crate::gui::style::{Button, layout};
use crate::notation::{Language, Listing, compass_enum, java_class};
use crate::rules::{BoardKind, Cell, Place, Square};
use sheet::Sheet;

#[derive(Default)]
pub(super) struct Array {
    /// Java's class or C++'s enum is shown, where there is one.
    prefers_other_form: bool,
}

/// How the board is written.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Array,
    JavaClass,
    CompassEnum,
}

impl Form {
    /// The form that this language offers beside the plain array, and what its button says.
    fn other(scene: &Scene) -> Option<(Form, &'static str)> {
        match (scene.diagram().kind(), scene.model.settings.language) {
            (BoardKind::Grid, Language::Java) => Some((Form::JavaClass, "As a class")),
            (BoardKind::Grid, Language::Cpp) => Some((Form::CompassEnum, "As an enum")),
            _ => None,
        }
    }

    fn listing(self, scene: &Scene) -> Listing {
        match self {
            Form::Array => scene.model.settings.language.listing(&scene.diagram()),
            Form::JavaClass => java_class(&scene.diagram()),
            Form::CompassEnum => compass_enum(&scene.diagram()),
        }
    }
}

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

    fn needs_wide_card(&self, board: BoardKind, _: bool) -> bool {
        board == BoardKind::Grid
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        let diagram = scene.diagram();
        let question = quiz.ask(diagram.marks());
        let mut header = layout::top(&mut stage.card, CONTROL);
        let (mut sentence_row, mut stepper) = stage.footer();
        let form = self.form(scene);
        let listing = form.listing(scene);
        let sheet = Sheet::new(&stage.card, &listing, diagram.kind(), form == Form::Array);

        // Pointing at an element lights its place, and pointing at a place lights its element.
        let on_code = sheet.pointed(&stage.card);
        let (on_board, last_move) = match diagram.kind() {
            BoardKind::Grid => show_grid(&mut stage.board, scene, on_code),
            BoardKind::Cube => show_layers(&mut stage.board, scene, on_code),
        };
        let pointed = on_code.or(on_board);
        let last_move = last_move.filter(|_| scene.model.inspected.is_none());

        stage.show_controls(scene);
        self.show_header(&mut header, scene);
        if question.is_hidden {
            sheet.show_without_values(&mut stage.card);
            say(&mut sentence_row, "What does the program hold now?");
        } else {
            sheet.show(&mut stage.card, pointed.or(last_move));
            let words = match form {
                Form::CompassEnum => enum_sentence(&listing, pointed.or(last_move)),
                _ => sentence(scene, pointed, last_move),
            };
            say(&mut sentence_row, words);
        }
        quiz.step_through_game(&mut stepper, question, scene);
    }

    fn handle_command(&mut self, command: Command, scene: &mut Scene) {
        if command == Command::CopyBoard {
            let code = self.form(scene).listing(scene).text();
            scene.copy(code, "Copied the code.");
        } else {
            handle_game_command(command, scene);
        }
    }
}

impl Array {
    fn form(&self, scene: &Scene) -> Form {
        match Form::other(scene) {
            Some((form, _)) if self.prefers_other_form => form,
            _ => Form::Array,
        }
    }

    fn show_header(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let copy = Button::new("Copy code");
        let copy_part = &mut layout::right(ui, copy.width(ui));
        choose_language(ui, scene);
        if let Some((_, words)) = Form::other(scene) {
            let button = Button::new(if self.prefers_other_form { "As an array" } else { words });
            self.prefers_other_form ^= button.show(&mut layout::right(ui, button.width(ui)));
        }
        if copy.show(copy_part) {
            scene.send(Command::CopyBoard);
        }
    }
}

fn enum_sentence(listing: &Listing, lit: Option<usize>) -> String {
    let Some(index) = lit else {
        return "Each square is a variable of its own, so no loop can visit them.".to_owned();
    };
    let (line, _) = listing.elements[index];
    let words: Vec<&str> = listing.lines[line].split_whitespace().skip(1).collect();
    words.join(" ")
}

/// Returns the indices of the square that is pointed at and of the last move.
fn show_grid(ui: &mut Ui, scene: &mut Scene, lit: Option<usize>) -> (Option<usize>, Option<usize>) {
    let ui = &mut numbered(ui);
    let pointed = cursor::pointed_square(ui, board_rect(ui));
    let mut look = live_board::look(scene);
    let lit = Vec::from_iter(lit.and_then(Square::from_index).or(pointed));
    if !lit.is_empty() {
        look.lit.clone_from(&lit);
    }
    if !live_board::show_inspected(ui, scene, &lit, grid) {
        live_board::show_grid(ui, scene, &look);
    }
    (pointed.map(Place::index), look.last_move.map(Place::index))
}

/// Returns the indices of the cell that is pointed at and of the last move.
fn show_layers(
    ui: &mut Ui,
    scene: &mut Scene,
    lit: Option<usize>,
) -> (Option<usize>, Option<usize>) {
    let pointed = pointed_cell(ui, &Layers::of(ui));
    let mut look = live_board::look(scene);
    look.warns = false;
    let lit = Vec::from_iter(lit.and_then(Cell::from_index).or(pointed));
    if !lit.is_empty() {
        look.lit.clone_from(&lit);
    }
    if !live_board::show_inspected(ui, scene, &lit, flat_cube) {
        live_board::show_cube(ui, scene, &look, flat_cube);
    }
    (pointed.map(Place::index), look.last_move.map(Place::index))
}

fn sentence(scene: &Scene, pointed: Option<usize>, last_move: Option<usize>) -> String {
    let language = scene.model.settings.language;
    let board = scene.model.table.board();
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
