//! Values: what each empty place leads to, and which move of the game threw something away.

use eframe::egui::{Color32, Rect, Role, WidgetInfo, vec2};

use super::Stage;
use super::panel::{Question, say, sentence_row};
use super::valuation::Valuation;
use crate::engine::{Searchable, Value, Verdict};
use crate::game::Game;
use crate::gui::board_view::{Picture, board_rect};
use crate::gui::draw::{Canvas, Text};
use crate::gui::geometry::square_rect;
use crate::gui::layout::{Cut, split};
use crate::notation::counted;
use crate::rules::{Board, BoardKind, Cube, Place};
use crate::table::{Action, AtTable};

const ROW_HEIGHT: f32 = 44.0;

#[derive(Default)]
pub(super) struct Values {
    grid: Valuation<Board>,
    cube: Valuation<Cube>,
}

/// A shape for each value, so that colour is never the only sign.
fn sign(canvas: &Canvas, value: Value) -> (&'static str, Color32) {
    match value {
        Value::Win => ("▲", canvas.palette.good),
        Value::Tie => ("=", canvas.palette.ink),
        Value::Loss => ("▼", canvas.palette.bad),
        Value::Unknown => ("?", canvas.palette.muted),
    }
}

impl Values {
    pub(super) fn show(&mut self, canvas: &mut Canvas, mut stage: Stage) {
        let (scene, ctx) = (stage.scene, canvas.ui.ctx().clone());
        let question = stage.quiz.ask(scene.table.diagram().marks());
        match scene.table.board() {
            BoardKind::Grid => {
                self.cube = Valuation::default();
                self.grid.follow(&ctx, Board::game(scene.table), &std::sync::Arc::default());
                let board = board_rect(canvas, stage.board);
                // No faint mark under the pointer: it would cover the words.
                stage.boards.grid.show(
                    canvas,
                    board,
                    &Picture { is_open: false, ..Picture::live(scene) },
                );
                for (square, verdict) in shown_moves(&self.grid, Board::game(scene.table), question)
                {
                    let mut rect = square_rect(board, square).shrink(board.width() / 60.0);
                    let (shape, colour) = sign(canvas, verdict.value);
                    let size = rect.width();
                    let words = rect.cut_bottom((0.5 * size).max(44.0));
                    canvas.text(rect, &Text::new(shape, 0.33 * size).bold().colour(colour));
                    canvas.label(
                        words,
                        &Text::new(verdict.to_string(), 0.17 * size).bold().colour(colour),
                    );
                }
                panel(canvas, &mut stage, &self.grid, question, None);
            }
            BoardKind::Cube => {
                self.cube.follow(&ctx, Cube::game(scene.table), scene.memory);
                let flat = stage.boards.cube.show_flat(canvas, stage.board, scene, None);
                for (cell, verdict) in shown_moves(&self.cube, Cube::game(scene.table), question) {
                    let (shape, colour) = sign(canvas, verdict.value);
                    canvas.caption(
                        flat.cell_rect(cell).center(),
                        &Text::small(shape).bold().colour(colour),
                    );
                }
                panel(canvas, &mut stage, &self.cube, question, flat.pointed);
            }
        }
    }
}

fn shown_moves<P: Searchable>(
    valuation: &Valuation<P>,
    game: &Game<P>,
    question: Question,
) -> Vec<(P::Move, Verdict)> {
    let analysis = valuation.of(&game.position()).filter(|_| !question.is_hidden);
    analysis.map(|analysis| analysis.moves.clone()).unwrap_or_default()
}

fn panel<P: Searchable + AtTable>(
    canvas: &mut Canvas,
    stage: &mut Stage,
    valuation: &Valuation<P>,
    question: Question,
    pointed: Option<P::Move>,
) {
    let game = P::game(stage.scene.table);
    stage.quiz.step_through_game(canvas, &mut stage.panel, question, stage.scene.table);
    say(canvas, sentence_row(&mut stage.panel), sentence(valuation, game, question, pointed));

    let legend = split(stage.panel.cut_top(32.0), [1.0, 1.0, 1.0, 1.4], 0.0);
    for (value, rect) in
        [Value::Win, Value::Tie, Value::Loss, Value::Unknown].into_iter().zip(legend)
    {
        let (shape, colour) = sign(canvas, value);
        canvas.label(
            rect,
            &Text::new(format!("{shape} {}", Verdict::of(value)), 20.0).bold().colour(colour),
        );
    }
    let list = stage.panel.shrink2(vec2(0.0, 6.0));
    if game.moves().is_empty() {
        let invitation =
            "Play, and the moves are listed here. A number counts the moves of both sides.";
        return canvas.label(list, &Text::new(invitation, 20.0).colour(canvas.palette.muted));
    }
    // The list shows the part of the game around the cursor.
    let room = ((list.height() / ROW_HEIGHT) as usize).max(1);
    let first =
        game.cursor().saturating_sub(room / 2 + 1).min(game.moves().len().saturating_sub(room));
    let mut rest = list;
    for number in (first..game.moves().len()).take(room) {
        move_row(canvas, rest.cut_top(ROW_HEIGHT), valuation, game, number, question);
    }
}

fn move_row<P: Searchable>(
    canvas: &mut Canvas,
    rect: Rect,
    valuation: &Valuation<P>,
    game: &Game<P>,
    number: usize,
    question: Question,
) {
    let short = |place: P::Move| match P::KIND {
        BoardKind::Grid => place.to_string(),
        BoardKind::Cube => format!("{:?}", P::KIND.coordinates(place.index())),
    };
    let name = format!(
        "{}. {} {}",
        number + 1,
        game.positions()[number].to_move(),
        short(game.moves()[number])
    );
    let verdict = valuation.of_move(game, number);
    let (shape, colour) = sign(canvas, verdict.value);
    let slip = valuation.slip(game, number);
    let remark = match &slip {
        _ if question.is_hidden => String::new(),
        Some(slip) => {
            format!("{shape} threw away a {}:\n{} was better", slip.lost, short(slip.better))
        }
        None => format!("{shape} {verdict}"),
    };
    let info = WidgetInfo::labeled(
        Role::Button,
        true,
        format!("{name} {}", remark.replace('\n', " ")).trim_end(),
    );
    let response = canvas.pressable(rect, &format!("move {number}"), 8.0, &info);
    if response.clicked() {
        canvas.send(Action::GoTo(number + 1));
    }
    if number + 1 == game.cursor() {
        canvas.fill(rect, 8.0, canvas.palette.glow);
        canvas.outline(rect, 8.0, 1.5, canvas.palette.ink);
    } else if response.hovered() {
        canvas.fill(rect, 8.0, canvas.palette.well);
    }
    let [left, right] = split(rect.shrink2(vec2(10.0, 0.0)), [1.0, 1.3], 4.0);
    canvas.text(left, &Text::new(name, 21.0).left());
    let remark = Text::new(remark, 21.0).left().colour(colour);
    canvas.text(
        right,
        &if slip.is_some() { remark.bold().colour(canvas.palette.bad) } else { remark },
    );
}

fn sentence<P: Searchable>(
    valuation: &Valuation<P>,
    game: &Game<P>,
    question: Question,
    pointed: Option<P::Move>,
) -> String {
    let (position, mover) = (game.position(), game.position().to_move());
    if let Some(outcome) = position.outcome() {
        return format!("{outcome}. Click a move to go back to it.");
    }
    if question.is_hidden {
        return format!("Can {mover} force a win from here, and with which move?");
    }
    let Some(analysis) = valuation.of(&position) else { return "Searching…".to_owned() };
    let bound = if P::KIND == BoardKind::Cube { "at most " } else { "" };
    let soon = |verdict: Verdict| {
        verdict
            .plies
            .map_or(String::new(), |plies| format!(" in {bound}{}", counted(plies, "move")))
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
