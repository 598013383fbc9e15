//! Values: what each empty place leads to, and which move of the game threw something away.

use std::sync::Arc;

use egui::Ui;

use super::lesson::{Lesson, note_help};
use super::quiz::{Question, Quiz};
use super::stage::{Stage, say};
use crate::engine::{Searchable, Value, Verdict};
use crate::game::{AnyGame, Game};
use crate::gui::board::geometry::{board_rect, square_rect};
use crate::gui::cube::{Layers, flat_cube, pointed_cell};
use crate::gui::play::live_board;
use crate::gui::play::wording::Voice;
use crate::gui::review::move_list::{self, Row, short_name};
use crate::gui::review::words::{how_soon, outlook, sign, unknown};
use crate::gui::review::{Valuation, strip};
use crate::gui::scene::Scene;
use crate::gui::style::sizes::{BODY_TEXT, SMALL_LINE};
use crate::gui::style::{Palette, Text, layout};
use crate::rules::{Board, BoardKind, Cell, Cube, Place, Square};
use crate::table::Action;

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

    fn collect_work(&mut self, scene: &mut Scene) {
        match scene.game() {
            AnyGame::Grid(game) => {
                self.cube = Valuation::default();
                self.grid.follow(scene, game.position(), game, &Arc::default());
            }
            AnyGame::Cube(game) => {
                let memory = &scene.model.computer.cube_memory;
                self.cube.follow(scene, game.position(), game, memory);
            }
        }
        note_help(scene);
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        let question = quiz.ask(scene.game().diagram().marks());
        match scene.game() {
            AnyGame::Grid(game) => {
                show_grid(&mut stage.board, scene, shown_moves(&self.grid, game, question));
                show_card(stage, quiz, scene, game, &self.grid, question, None);
            }
            AnyGame::Cube(game) => {
                let moves = shown_moves(&self.cube, game, question);
                let pointed = show_layers(&mut stage.board, scene, moves);
                show_card(stage, quiz, scene, game, &self.cube, question, pointed);
            }
        }
    }

    fn leave(&mut self) {
        *self = Values::default();
    }
}

fn show_grid(ui: &mut Ui, scene: &mut Scene, moves: &[(Square, Verdict)]) {
    let board = board_rect(ui);
    let mut look = live_board::look(scene);
    // A faint mark would cover the words.
    look.previews = false;
    live_board::show_grid(ui, scene, &look);
    for &(square, verdict) in moves {
        let rect = square_rect(board, square);
        let (above, below) = rect.split_top_bottom_at_fraction(0.5);
        let (shape, colour) = sign(ui, verdict.value);
        Text::new(shape, SIGN_TEXT * rect.width())
            .bold()
            .colour(colour)
            .paint_at(ui, above.center());
        let soon = verdict.winners_moves().map(|moves| format!(" in {moves}")).unwrap_or_default();
        let words =
            Text::new(format!("{}{soon}", Verdict::of(verdict.value)), WORDS_TEXT * rect.width());
        words.bold().colour(colour).show(&mut layout::within(ui, below));
    }
}

/// Returns the cell that is pointed at.
fn show_layers(ui: &mut Ui, scene: &mut Scene, moves: &[(Cell, Verdict)]) -> Option<Cell> {
    let layers = Layers::of(ui);
    let mut look = live_board::look(scene);
    look.previews = false;
    look.warns = false;
    live_board::show_cube(ui, scene, &look, flat_cube);
    for &(cell, verdict) in moves {
        let (shape, colour) = sign(ui, verdict.value);
        Text::small(shape).bold().colour(colour).paint_at(ui, layers.cell_rect(cell).center());
    }
    pointed_cell(ui, &layers)
}

fn shown_moves<'a, P: Searchable>(
    valuation: &'a Valuation<P>,
    game: &Game<P>,
    question: Question,
) -> &'a [(P::Move, Verdict)] {
    match valuation.values.of(&game.position()) {
        Some(analysis) if !question.is_hidden => &analysis.moves,
        _ => &[],
    }
}

fn show_card<P: Searchable>(
    stage: &mut Stage,
    quiz: &mut Quiz,
    scene: &mut Scene,
    game: &Game<P>,
    valuation: &Valuation<P>,
    question: Question,
    pointed: Option<P::Move>,
) {
    stage.show_table_controls(scene);
    show_legend(&mut stage.card, [Value::Win, Value::Tie, Value::Loss, Value::Unknown]);
    if P::KIND == BoardKind::Cube {
        show_legend(&mut stage.card, [Value::AtLeastTie, Value::AtMostTie]);
    }
    let (mut sentence_row, mut stepper) = stage.footer();
    if let Some(count) = show_moves(&mut stage.card, valuation, game, question) {
        scene.send(Action::GoTo(count));
    }
    say(&mut sentence_row, sentence(valuation, game, question, pointed));
    quiz.step_through_game(&mut stepper, question, scene);
}

fn show_legend<const N: usize>(ui: &mut Ui, values: [Value; N]) {
    let places = layout::columns::<N>(&mut layout::top(ui, SMALL_LINE));
    for (value, mut place) in values.into_iter().zip(places) {
        let (shape, colour) = sign(&place, value);
        Text::new(format!("{shape} {}", Verdict::of(value)), BODY_TEXT)
            .bold()
            .colour(colour)
            .show(&mut place);
    }
}

fn sentence<P: Searchable>(
    valuation: &Valuation<P>,
    game: &Game<P>,
    question: Question,
    pointed: Option<P::Move>,
) -> String {
    let position = &game.position();
    let mover = position.to_move();
    if let Some(outcome) = position.outcome() {
        return format!("{outcome}. Click a move to go back to it.");
    }
    if question.is_hidden {
        return format!("Can {mover} force a win from here, and with which move?");
    }
    let moves = valuation.values.of(position).map_or(&[][..], |analysis| &analysis.moves);
    if let Some(&(place, verdict)) = moves.iter().find(|&&(place, _)| Some(place) == pointed) {
        return match verdict.value {
            Value::Unknown => format!("Nothing is proven about {place}."),
            Value::AtLeastTie | Value::AtMostTie => format!("{place} is {verdict} for {mover}."),
            value => {
                format!("{place} {}{} for {mover}.", Verdict::of(value), how_soon(verdict, P::KIND))
            }
        };
    }
    let verdict = valuation.values.verdicts(game)[game.cursor()];
    outlook(position, verdict).unwrap_or_else(|| unknown(valuation.is_searching()).to_owned())
}

/// The moves with their values, over the strip. Returns the number of moves to go to.
fn show_moves<P: Searchable>(
    ui: &mut Ui,
    valuation: &Valuation<P>,
    game: &Game<P>,
    question: Question,
) -> Option<usize> {
    if game.moves().is_empty() {
        let invitation =
            "Play, and the moves are listed here. A number counts the winner's own moves.";
        Text::new(invitation, BODY_TEXT).colour(Palette::of(ui).muted).show(ui);
        return None;
    }
    let mut rows: Vec<Row> =
        (0..game.moves().len()).map(|index| Row::of(ui, game, index, Voice::Programmer)).collect();
    let mut on_strip = None;
    if !question.is_hidden {
        let verdicts = valuation.values.verdicts(game);
        for (index, row) in rows.iter_mut().enumerate() {
            if row.judge(ui, verdicts[index], verdicts[index + 1])
                && let Some(better) = valuation.values.best_move(game, index)
            {
                row.remark = format!(
                    "{}: {} was better",
                    row.remark,
                    short_name(better.into_any(), Voice::Programmer)
                );
            }
        }
        let place = &mut layout::bottom(ui, strip::HEIGHT);
        on_strip = strip::show(place, &valuation.values.standings(game), Some(game.cursor()));
    }
    let on_list = move_list::show(ui, &rows, game.cursor().checked_sub(1));
    on_strip.or(on_list.map(|row| row + 1))
}
