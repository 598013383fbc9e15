//! Check: how a program finds out, line by line, whether the game is over.

use eframe::egui::Rect;

use super::Stage;
use super::panel::{Quiz, Stride, numbered_board, say, sentence_row, stepper_row};
use crate::gui::Scene;
use crate::gui::board_view::Picture;
use crate::gui::draw::{Canvas, Text};
use crate::gui::layout::{rows, split};
use crate::notation::counted;
use crate::rules::{Board, LINES, Line, Outcome, Place, Player, Square};
use crate::table::AtTable;

/// The eight lines, the test for an empty square, and the result.
const STEPS: usize = LINES.len() + 2;

#[derive(Default)]
pub(super) struct Check {
    step: usize,
}

/// One step: its row of the table, and what to say and to light while it is the current one.
struct Test {
    name: String,
    values: String,
    verdict: String,
    question: String,
    sentence: String,
    lit: Vec<Square>,
}

impl Check {
    /// Whether the class has yet to work out how the game stands.
    pub(super) fn conceals_result(&self, quiz: &Quiz, scene: Scene) -> bool {
        let position = Board::game(scene.table).position();
        quiz.ask((position, STEPS - 1)).is_hidden || self.step < STEPS - 1 && quiz.is_on()
    }

    pub(super) fn show(&mut self, canvas: &mut Canvas, mut stage: Stage) {
        let position = Board::game(stage.scene.table).position();
        let mut tests: Vec<Test> =
            LINES.into_iter().map(|line| line_test(&position, line)).collect();
        tests.extend([empty_test(&position), result(&position)]);
        let (current, question) = (&tests[self.step], stage.quiz.ask((position, self.step)));

        let strikes_lines = !self.conceals_result(stage.quiz, stage.scene);
        let is_giveaway = question.is_hidden && self.step == STEPS - 1;
        let lit = if is_giveaway { Vec::new() } else { current.lit.clone() };
        let board = numbered_board(canvas, stage.board);
        stage.boards.grid.show(
            canvas,
            board,
            &Picture { strikes_lines, lit, ..Picture::live(stage.scene) },
        );
        let stepper = stepper_row(&mut stage.panel);
        say(
            canvas,
            sentence_row(&mut stage.panel),
            if question.is_hidden { &current.question } else { &current.sentence },
        );
        for (step, (test, rect)) in tests.iter().zip(rows::<STEPS>(stage.panel, 0.0)).enumerate() {
            if step == self.step {
                canvas.fill(rect, 8.0, canvas.palette.glow);
                canvas.outline(rect, 8.0, 1.5, canvas.palette.ink);
            }
            let verdict = if step == self.step {
                question.or_hidden(&test.verdict)
            } else {
                test.verdict.clone()
            };
            table_row(canvas, rect, test, (step <= self.step).then_some(verdict));
        }
        match stage.quiz.stepper(canvas, stepper, question, [self.step > 0, self.step + 1 < STEPS])
        {
            Some(Stride::Back) => self.step -= 1,
            Some(Stride::Forward) => self.step += 1,
            None => {}
        }
    }
}

/// A test that has not been reached has no verdict, and shows only its name.
fn table_row(canvas: &Canvas, rect: Rect, test: &Test, verdict: Option<String>) {
    let [name, values, result] = split(rect.shrink2([10.0, 0.0].into()), [2.0, 1.2, 1.5], 4.0);
    let size = (rect.width() / 24.0).min(26.0).min(0.75 * rect.height());
    let colour = if verdict.is_some() { canvas.palette.ink } else { canvas.palette.muted };
    canvas.label(name, &Text::new(&test.name, size).left().colour(colour));
    if let Some(verdict) = verdict {
        canvas.label(values, &Text::new(&test.values, size).code());
        canvas.label(result, &Text::new(verdict, size).bold().left());
    }
}

fn line_test(board: &Board, line: Line) -> Test {
    let marks = line.squares.map(|square| board.mark_at(square));
    let (verdict, sentence) = match board.owner_of(line) {
        Some(owner) => (
            format!("{owner} wins"),
            format!("All three squares of {line} hold {owner}, so {owner} has won."),
        ),
        None if marks == [None; 3] => (
            "all empty".to_owned(),
            format!("The squares of {line} are equal, but empty, and three blanks are no win."),
        ),
        None => (
            "not equal".to_owned(),
            format!("The squares of {line} are not all the same, so nobody wins there."),
        ),
    };
    Test {
        name: line.name[..1].to_uppercase() + &line.name[1..],
        values: marks.map(|mark| mark.map_or('_', Player::letter).to_string()).join(" "),
        verdict,
        question: format!("Does anybody win on {line}?"),
        sentence,
        lit: line.squares.to_vec(),
    }
}

fn empty_test(board: &Board) -> Test {
    let sentence = match (board.is_full(), board.outcome()) {
        (true, Some(Outcome::Win(_))) => "The board is full, yet somebody has won: that is why the tie is tested last.".to_owned(),
        (_, Some(Outcome::Win(_))) => "A line has already won, so the empty squares no longer matter.".to_owned(),
        (true, _) => "No square is empty. We ask this last, because the ninth move could have won.".to_owned(),
        (false, _) => "A square is still empty, so it is no tie. We ask this last, because a full board can also be a win.".to_owned(),
    };
    Test {
        name: "Any square empty?".to_owned(),
        values: board.empty_count().to_string(),
        verdict: if board.is_full() { "no" } else { "yes" }.to_owned(),
        question: "Is any square empty, and why do we ask that last?".to_owned(),
        sentence,
        lit: Square::all().filter(|&square| board.mark_at(square).is_none()).collect(),
    }
}

fn result(board: &Board) -> Test {
    let sentence = match board.outcome() {
        Some(Outcome::Win(winner)) => format!(
            "{winner} has {}, so {winner} wins.",
            counted(board.winning_lines().len(), "line")
        ),
        Some(Outcome::Tie) => {
            "Nobody has a line and no square is empty, so it is a tie.".to_owned()
        }
        None => "Nobody has a line and a square is empty, so the game is not over.".to_owned(),
    };
    Test {
        name: "Result".to_owned(),
        values: String::new(),
        verdict: board.outcome().map_or("not over".to_owned(), |outcome| outcome.to_string()),
        question: "So is it a win, a tie, or not over?".to_owned(),
        sentence,
        lit: board.winning_lines().iter().flat_map(|line| line.squares).collect(),
    }
}
