//! Values: what each empty place leads to, and which move of the game threw something away.

mod move_list;
mod valuation;

use std::sync::Arc;

use egui::{Context, Ui};

use super::lesson::Lesson;
use super::quiz::{Question, Quiz};
use super::stage::{Stage, say};
use crate::engine::{Searchable, Value, Verdict};
use crate::gui::board::geometry::{board_rect, square_rect};
use crate::gui::cube::{Layers, flat_cube, pointed_cell};
use crate::gui::play::live_board;
use crate::gui::scene::{Request, Scene};
use crate::gui::style::sizes::{BODY_TEXT, SMALL_LINE};
use crate::gui::style::{Text, layout};
use crate::notation::counted;
use crate::rules::{Board, BoardKind, Cell, Cube};
use crate::table::AtTable;
use move_list::sign;
use valuation::Valuation;

/// The sizes of the sign and of the words on a square, as parts of its side.
const SIGN_TEXT: f32 = 0.3;
const WORDS_TEXT: f32 = 0.16;

#[derive(Default)]
pub(super) struct Values {
    grid: Valuation<Board>,
    cube: Valuation<Cube>,
}

impl Lesson for Values {
    fn name(&self) -> &'static str {
        "values"
    }

    fn title(&self) -> &'static str {
        "Values"
    }

    fn boards(&self) -> &'static [BoardKind] {
        &BoardKind::BOTH
    }

    fn collect_work(&mut self, ctx: &Context, scene: &mut Scene) {
        let outcome = match scene.table.board() {
            BoardKind::Grid => {
                self.cube = Valuation::default();
                self.grid.follow(ctx, Board::game(scene.table), &Arc::default())
            }
            BoardKind::Cube => {
                self.cube.follow(ctx, Cube::game(scene.table), &scene.computer.cube_memory)
            }
        };
        if let Err(cause) = outcome {
            scene.requests.push(Request::Problem(format!("The search stopped: {cause}.")));
        }
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        let question = quiz.ask(scene.table.diagram().marks());
        match scene.table.board() {
            BoardKind::Grid => {
                self.show_grid(&mut stage.board, scene, question);
                show_card(stage, quiz, scene, &self.grid, question, None);
            }
            BoardKind::Cube => {
                let pointed = self.show_layers(&mut stage.board, scene, question);
                show_card(stage, quiz, scene, &self.cube, question, pointed);
            }
        }
    }

    fn leave(&mut self) {
        *self = Values::default();
    }
}

impl Values {
    fn show_grid(&self, ui: &mut Ui, scene: &mut Scene, question: Question) {
        let board = board_rect(ui);
        let mut look = live_board::look::<Board>(scene);
        // A faint mark would cover the words.
        look.previews = false;
        live_board::show_grid(ui, scene, &look);
        for &(square, verdict) in shown_moves(&self.grid, scene, question) {
            let rect = square_rect(board, square);
            let (above, below) = rect.split_top_bottom_at_fraction(0.5);
            let (shape, colour) = sign(ui, verdict.value);
            Text::new(shape, SIGN_TEXT * rect.width())
                .bold()
                .colour(colour)
                .paint_at(ui, above.center());
            let words = Text::new(verdict.to_string(), WORDS_TEXT * rect.width());
            words.bold().colour(colour).show(&mut layout::within(ui, below));
        }
    }

    /// Returns the cell that is pointed at.
    fn show_layers(&self, ui: &mut Ui, scene: &mut Scene, question: Question) -> Option<Cell> {
        let layers = Layers::of(ui);
        let mut look = live_board::look::<Cube>(scene);
        look.previews = false;
        look.warns = false;
        live_board::show_cube(ui, scene, &look, flat_cube);
        for &(cell, verdict) in shown_moves(&self.cube, scene, question) {
            let (shape, colour) = sign(ui, verdict.value);
            Text::small(shape).bold().colour(colour).paint_at(ui, layers.cell_rect(cell).center());
        }
        pointed_cell(ui, &layers)
    }
}

fn shown_moves<'a, P: Searchable + AtTable>(
    valuation: &'a Valuation<P>,
    scene: &Scene,
    question: Question,
) -> &'a [(P::Move, Verdict)] {
    match valuation.of(&P::game(scene.table).position()) {
        Some(analysis) if !question.is_hidden => &analysis.moves,
        _ => &[],
    }
}

fn show_card<P: Searchable + AtTable>(
    stage: &mut Stage,
    quiz: &mut Quiz,
    scene: &mut Scene,
    valuation: &Valuation<P>,
    question: Question,
    pointed: Option<P::Move>,
) {
    stage.show_table_controls(scene);
    let legend = layout::columns::<4>(&mut layout::top(&mut stage.card, SMALL_LINE));
    let (mut sentence_row, mut stepper) = stage.footer();
    for (value, mut place) in
        [Value::Win, Value::Tie, Value::Loss, Value::Unknown].into_iter().zip(legend)
    {
        let (shape, colour) = sign(&place, value);
        Text::new(format!("{shape} {}", Verdict::of(value)), BODY_TEXT)
            .bold()
            .colour(colour)
            .show(&mut place);
    }
    move_list::show(&mut stage.card, scene, valuation, question);
    let position = P::game(scene.table).position();
    say(&mut sentence_row, sentence(valuation, &position, question, pointed));
    quiz.step_through_game(&mut stepper, question, scene);
}

fn sentence<P: Searchable>(
    valuation: &Valuation<P>,
    position: &P,
    question: Question,
    pointed: Option<P::Move>,
) -> String {
    let mover = position.to_move();
    if let Some(outcome) = position.outcome() {
        return format!("{outcome}. Click a move to go back to it.");
    }
    if question.is_hidden {
        return format!("Can {mover} force a win from here, and with which move?");
    }
    let Some(analysis) = valuation.of(position) else {
        return if valuation.is_searching() { "Searching…" } else { "The search stopped." }
            .to_owned();
    };
    let bound = if P::KIND == BoardKind::Cube { "at most " } else { "" };
    let soon = |verdict: Verdict| match verdict.plies {
        Some(plies) => format!(" in {bound}{}", counted(plies, "move")),
        None => String::new(),
    };
    if let Some(&(place, verdict)) =
        analysis.moves.iter().find(|&&(place, _)| Some(place) == pointed)
    {
        return match verdict.value {
            Value::Unknown => format!("Nothing is proven about {place}."),
            value => format!("{place} {}{} for {mover}.", Verdict::of(value), soon(verdict)),
        };
    }
    match analysis.verdict.value {
        Value::Win => format!("With best play, {mover} wins{}.", soon(analysis.verdict)),
        Value::Loss => format!("Against best play, {mover} loses{}.", soon(analysis.verdict)),
        Value::Tie => "With best play on both sides, this is a tie.".to_owned(),
        Value::Unknown if valuation.is_searching() => {
            "The value is unknown so far; the search goes on.".to_owned()
        }
        Value::Unknown => "The value is unknown: the search found no proof.".to_owned(),
    }
}
