//! Values: what each empty place leads to, and which move of the game threw something away.

use std::sync::Arc;

use egui::Ui;

use super::lesson::{Lesson, LessonLayout, note_help, say};
use super::quiz::{Quiz, QuizQuestion};
use crate::engine::{GameValue, Searchable, Verdict};
use crate::game::{AnyGame, Game};
use crate::gui::context::ViewContext;
use crate::gui::evaluator::GameEvaluator;
use crate::gui::style::{BODY_TEXT, Palette, SMALL_LINE};
use crate::gui::widgets::geometry::{board_rect, square_rect};
use crate::gui::widgets::move_list::{self, MoveRow, short_name};
use crate::gui::widgets::{LayersProjection, Text, flat_cube, pointed_cell};
use crate::gui::wording::{Audience, how_soon, outlook, sign, unknown};
use crate::gui::{game_view, layout};
use crate::play::Action;
use crate::rules::{Board, BoardKind, Cell, Cube, Place, Square};

/// The sizes of the sign and of the words on a square, as parts of its side.
const SIGN_TEXT: f32 = 0.3;
const WORDS_TEXT: f32 = 0.16;

#[derive(Default)]
pub(super) struct ValuesLesson {
    grid: GameEvaluator<Board>,
    cube: GameEvaluator<Cube>,
}

impl Lesson for ValuesLesson {
    fn name(&self) -> &'static str {
        "values"
    }

    fn title(&self) -> &'static str {
        "Values"
    }

    fn boards(&self) -> &'static [BoardKind] {
        &BoardKind::BOTH
    }

    fn collect_work(&mut self, cx: &mut ViewContext) {
        match cx.game() {
            AnyGame::Grid(game) => {
                self.cube = GameEvaluator::default();
                self.grid.follow(cx, game.position(), game, &Arc::default());
            }
            AnyGame::Cube(game) => {
                let cache = &cx.model.computer.cube_cache;
                self.cube.follow(cx, game.position(), game, cache);
            }
        }
        note_help(cx);
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        let question = quiz.ask(cx.game().diagram().marks());
        match cx.game() {
            AnyGame::Grid(game) => {
                show_grid(&mut parts.board, cx, shown_moves(&self.grid, game, question));
                show_card(parts, quiz, cx, game, &self.grid, question, None);
            }
            AnyGame::Cube(game) => {
                let moves = shown_moves(&self.cube, game, question);
                let pointed = show_layers(&mut parts.board, cx, moves);
                show_card(parts, quiz, cx, game, &self.cube, question, pointed);
            }
        }
    }

    fn leave(&mut self) {
        *self = ValuesLesson::default();
    }
}

fn show_grid(ui: &mut Ui, cx: &mut ViewContext, moves: &[(Square, Verdict)]) {
    let board = board_rect(ui);
    let mut options = game_view::board_options(cx);
    // A faint mark would cover the words.
    options.previews = false;
    game_view::show_grid(ui, cx, &options);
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
fn show_layers(ui: &mut Ui, cx: &mut ViewContext, moves: &[(Cell, Verdict)]) -> Option<Cell> {
    let layers = LayersProjection::of(ui);
    let mut options = game_view::board_options(cx);
    options.previews = false;
    options.warns = false;
    game_view::show_cube(ui, cx, &options, flat_cube);
    for &(cell, verdict) in moves {
        let (shape, colour) = sign(ui, verdict.value);
        Text::small(shape).bold().colour(colour).paint_at(ui, layers.cell_rect(cell).center());
    }
    pointed_cell(ui, &layers)
}

fn shown_moves<'a, P: Searchable>(
    evaluator: &'a GameEvaluator<P>,
    game: &Game<P>,
    question: QuizQuestion,
) -> &'a [(P::Move, Verdict)] {
    match evaluator.values.of(&game.position()) {
        Some(analysis) if !question.is_hidden => &analysis.moves,
        _ => &[],
    }
}

fn show_card<P: Searchable>(
    parts: &mut LessonLayout,
    quiz: &mut Quiz,
    cx: &mut ViewContext,
    game: &Game<P>,
    evaluator: &GameEvaluator<P>,
    question: QuizQuestion,
    pointed: Option<P::Move>,
) {
    parts.show_game_controls(cx);
    show_legend(
        &mut parts.card,
        [GameValue::Win, GameValue::Tie, GameValue::Loss, GameValue::Unknown],
    );
    if P::KIND == BoardKind::Cube {
        show_legend(&mut parts.card, [GameValue::AtLeastTie, GameValue::AtMostTie]);
    }
    let (mut sentence_row, mut stepper) = parts.footer();
    if let Some(count) = show_moves(&mut parts.card, evaluator, game, question) {
        cx.send(Action::GoTo(count));
    }
    say(&mut sentence_row, sentence(evaluator, game, question, pointed));
    quiz.step_through_game(&mut stepper, question, cx);
}

fn show_legend<const N: usize>(ui: &mut Ui, values: [GameValue; N]) {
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
    evaluator: &GameEvaluator<P>,
    game: &Game<P>,
    question: QuizQuestion,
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
    let moves = evaluator.values.of(position).map_or(&[][..], |analysis| &analysis.moves);
    if let Some(&(place, verdict)) = moves.iter().find(|&&(place, _)| Some(place) == pointed) {
        return match verdict.value {
            GameValue::Unknown => format!("Nothing is proven about {place}."),
            GameValue::AtLeastTie | GameValue::AtMostTie => {
                format!("{place} is {verdict} for {mover}.")
            }
            value => {
                format!("{place} {}{} for {mover}.", Verdict::of(value), how_soon(verdict, P::KIND))
            }
        };
    }
    let verdict = evaluator.values.verdicts(game)[game.cursor()];
    outlook(position, verdict).unwrap_or_else(|| unknown(evaluator.is_searching()).to_owned())
}

/// The moves with their values, over the strip. Returns the number of moves to go to.
fn show_moves<P: Searchable>(
    ui: &mut Ui,
    evaluator: &GameEvaluator<P>,
    game: &Game<P>,
    question: QuizQuestion,
) -> Option<usize> {
    if game.moves().is_empty() {
        let invitation =
            "Play, and the moves are listed here. A number counts the winner's own moves.";
        Text::new(invitation, BODY_TEXT).colour(Palette::of(ui).muted).show(ui);
        return None;
    }
    let mut rows: Vec<MoveRow> = (0..game.moves().len())
        .map(|index| MoveRow::of(ui, game, index, Audience::Programmer))
        .collect();
    let mut on_strip = None;
    if !question.is_hidden {
        let verdicts = evaluator.values.verdicts(game);
        for (index, row) in rows.iter_mut().enumerate() {
            if row.judge(ui, verdicts[index], verdicts[index + 1])
                && let Some(better) = evaluator.values.best_move(game, index)
            {
                row.remark = format!(
                    "{}: {} was better",
                    row.remark,
                    short_name(better.into_any(), Audience::Programmer)
                );
            }
        }
        let place = &mut layout::bottom(ui, move_list::CHART_HEIGHT);
        on_strip = move_list::show_outcome_chart(
            place,
            &evaluator.values.outcomes(game),
            Some(game.cursor()),
        );
    }
    let on_list = move_list::show_move_list(ui, &rows, game.cursor().checked_sub(1));
    on_strip.or(on_list.map(|row| row + 1))
}
