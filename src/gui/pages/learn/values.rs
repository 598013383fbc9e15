//! Values: what each empty place leads to, and which move of the game threw something away.

use std::sync::Arc;

use egui::{Ui, vec2};

use super::lesson::{Lesson, note_help};
use super::lesson_layout::LessonLayout;
use super::quiz::{Quiz, QuizQuestion};
use crate::engine::{GameValue, Searchable, Verdict};
use crate::game::{AnyGame, Game};
use crate::gui::context::ViewContext;
use crate::gui::evaluator::GameEvaluator;
use crate::gui::style::{BODY_TEXT, GAP, Palette};
use crate::gui::widgets::geometry::{board_rect, square_rect};
use crate::gui::widgets::move_list::{self, MoveRow};
use crate::gui::widgets::{LayersProjection, Text, pointed_cell};
use crate::gui::wording::{WinLength, drop_name, outlook, sign, value_name};
use crate::gui::{game_view, layout};
use crate::play::Action;
use crate::rules::{Board, BoardKind, Cell, Cube, Place, Square};
use crate::words::{Audience, Message, msg, place_title, short_place_name};

/// The sizes of the sign and of the words on a square, as parts of its side.
const SIGN_TEXT: f32 = 0.3;
const WORDS_TEXT: f32 = 0.16;
/// The part of its height that the sign takes.
const SIGN_SHARE: f32 = 0.42;

#[derive(Default)]
pub(super) struct ValuesLesson {
    grid: GameEvaluator<Board>,
    cube: GameEvaluator<Cube>,
}

impl Lesson for ValuesLesson {
    fn name(&self) -> &'static str {
        "values"
    }

    fn title(&self) -> Message {
        msg!("lesson-values")
    }

    fn boards(&self) -> &'static [BoardKind] {
        &BoardKind::BOTH
    }

    fn collect_work(&mut self, cx: &mut ViewContext) {
        match cx.game() {
            AnyGame::Grid(game) => {
                self.cube = GameEvaluator::default();
                self.grid.follow(cx, game.position(), game, Vec::new(), &Arc::default());
            }
            AnyGame::Cube(game) => {
                let cache = &cx.model.computer.cube_cache;
                self.cube.follow(cx, game.position(), game, Vec::new(), cache);
            }
        }
        note_help(cx);
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        let question = quiz.ask(cx.game().diagram().marks());
        parts.show_game_controls(cx);
        match cx.game() {
            AnyGame::Grid(game) => {
                show_grid(&mut parts.board(), cx, shown_moves(&self.grid, game, question));
                show_card(parts, quiz, cx, game, &self.grid, question, None);
            }
            AnyGame::Cube(game) => {
                let moves = shown_moves(&self.cube, game, question);
                let pointed = show_layers(&mut parts.board(), cx, moves);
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
        let (above, below) = rect.split_top_bottom_at_fraction(SIGN_SHARE);
        let (shape, colour) = sign(ui, verdict.value);
        Text::new(shape, SIGN_TEXT * rect.width())
            .bold()
            .colour(colour)
            .paint_at(ui, above.center());
        let words = match (verdict.value, verdict.winners_moves()) {
            (GameValue::Win, Some(moves)) => msg!("values-wins-in", moves),
            (GameValue::Loss, Some(moves)) => msg!("values-loses-in", moves),
            (value, _) => value_name(value),
        };
        Text::new(words, WORDS_TEXT * rect.width())
            .bold()
            .colour(colour)
            .fill(&mut layout::within(ui, below));
    }
}

/// Returns the cell that is pointed at.
fn show_layers(ui: &mut Ui, cx: &mut ViewContext, moves: &[(Cell, Verdict)]) -> Option<Cell> {
    let layers = LayersProjection::of(ui);
    let mut options = game_view::board_options(cx);
    options.previews = false;
    options.warns = false;
    game_view::show_cube(ui, cx, &options);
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
    layout::centred_row(&mut parts.card, "legend", |ui| show_legend(ui, P::KIND));
    let sentence = sentence(evaluator, game, question, pointed);
    parts.show_footer(sentence, |ui| quiz.step_through_game(ui, question, [], cx));
    if let Some(count) = show_moves(&mut parts.card, evaluator, game, question) {
        cx.send(Action::GoTo(count));
    }
}

fn show_legend(ui: &mut Ui, board: BoardKind) {
    let mut values = vec![GameValue::Win, GameValue::Tie, GameValue::Loss, GameValue::Unknown];
    if board == BoardKind::Cube {
        values.extend([GameValue::AtLeastTie, GameValue::AtMostTie]);
    }
    ui.spacing_mut().item_spacing = vec2(3.0 * GAP, 0.0);
    for value in values {
        let (shape, colour) = sign(ui, value);
        Text::new(Message::join([shape, value_name(value)], " "), BODY_TEXT)
            .bold()
            .colour(colour)
            .show(ui);
    }
}

fn sentence<P: Searchable>(
    evaluator: &GameEvaluator<P>,
    game: &Game<P>,
    question: QuizQuestion,
    pointed: Option<P::Move>,
) -> Message {
    let position = &game.position();
    let mover = position.to_move();
    if let Some(outcome) = position.outcome() {
        return msg!("values-over", outcome);
    }
    if question.is_hidden {
        return msg!("values-question", mover);
    }
    let moves = evaluator.values.of(position).map_or(&[][..], |analysis| &analysis.moves);
    if let Some(&(place, verdict)) = moves.iter().find(|&&(place, _)| Some(place) == pointed) {
        let place = place_title(place);
        return match (verdict.value, WinLength::of(verdict, P::KIND)) {
            (GameValue::Unknown, _) => msg!("values-unknown", place),
            (GameValue::AtLeastTie, _) => msg!("values-at-least-tie", place, mover),
            (GameValue::AtMostTie, _) => msg!("values-at-most-tie", place, mover),
            (GameValue::Tie, _) => msg!("values-tie", place, mover),
            (GameValue::Win, WinLength::Unknown) => msg!("values-win", place, mover),
            (GameValue::Win, WinLength::Exactly(moves)) => {
                msg!("values-win-in", place, moves, mover)
            }
            (GameValue::Win, WinLength::AtMost(moves)) => {
                msg!("values-win-within", place, moves, mover)
            }
            (GameValue::Loss, WinLength::Unknown) => msg!("values-loss", place, mover),
            (GameValue::Loss, WinLength::Exactly(moves)) => {
                msg!("values-loss-in", place, moves, mover)
            }
            (GameValue::Loss, WinLength::AtMost(moves)) => {
                msg!("values-loss-within", place, moves, mover)
            }
        };
    }
    let verdict = evaluator.values.verdicts(game)[game.cursor()];
    outlook(position, verdict).unwrap_or_else(|| msg!("working"))
}

/// The moves with their values, over the strip. Returns the number of moves to go to.
fn show_moves<P: Searchable>(
    ui: &mut Ui,
    evaluator: &GameEvaluator<P>,
    game: &Game<P>,
    question: QuizQuestion,
) -> Option<usize> {
    if game.moves().is_empty() {
        let invitation = msg!("values-invitation");
        Text::new(invitation, BODY_TEXT).colour(Palette::of(ui).muted).fill(ui);
        return None;
    }
    let mut rows: Vec<MoveRow> = (0..game.moves().len())
        .map(|index| MoveRow::of(ui, game, index, Audience::Programmer))
        .collect();
    let mut on_strip = None;
    if !question.is_hidden {
        let verdicts = evaluator.values.verdicts(game);
        let drops = evaluator.values.drops(game);
        for (index, row) in rows.iter_mut().enumerate() {
            let value = verdicts[index + 1].value.for_opponent();
            let (shape, colour) = sign(ui, value);
            let is_drop = drops.contains(&index);
            let words = if is_drop { drop_name(value) } else { value_name(value) };
            let mut remark = Message::join([shape, words], " ");
            if is_drop && let Some(better) = evaluator.values.best_move(game, index) {
                let place = short_place_name(better.into_any(), Audience::Programmer);
                remark = msg!("values-better", remark, place);
            }
            row.remark = Some(remark);
            row.colour = if is_drop { Palette::of(ui).bad } else { colour };
        }
        let outcomes = evaluator.values.outcomes(game);
        on_strip = layout::below(ui, "chart", |ui| {
            move_list::show_outcome_chart(ui, &outcomes, Some(game.cursor()))
        });
    }
    let on_list = move_list::show_move_list(ui, &rows, game.cursor().checked_sub(1));
    on_strip.or(on_list.map(|row| row + 1))
}
