//! Check: how a program finds out, line by line, whether the game is over.

use egui::{Ui, vec2};

use super::lesson::Lesson;
use super::quiz::{Quiz, Ways};
use super::stage::{Stage, say};
use crate::gui::board::{grid, numbered};
use crate::gui::clicker::Stride;
use crate::gui::play::controls::{self, Heading};
use crate::gui::play::live_board;
use crate::gui::scene::Scene;
use crate::gui::style::sizes::{GAP, LARGE_TEXT};
use crate::gui::style::{Palette, Text, highlight, layout};
use crate::notation::counted;
use crate::rules::{Board, LINES, Line, Outcome, Place, Player, Square};

/// The eight lines, the test for an empty square, and the result.
const STEPS: usize = LINES.len() + 2;
const LAST_STEP: usize = STEPS - 1;
/// The parts of a row's width that its name and its values take.
const NAME_SHARE: f32 = 0.45;
const VALUES_SHARE: f32 = 0.2;
/// The size of a row's text, as a part of the row's height and of its width.
const TEXT_BY_HEIGHT: f32 = 0.75;
const TEXT_BY_WIDTH: f32 = 0.043;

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

impl Lesson for Check {
    fn name(&self) -> &'static str {
        "check"
    }

    fn title(&self) -> &'static str {
        "Check"
    }

    fn takes_any_marks(&self) -> bool {
        true
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        let board: Board = scene.diagram().for_drawing();
        let mut tests: Vec<Test> = LINES.into_iter().map(|line| line_test(&board, line)).collect();
        tests.extend([empty_test(&board), result(&board)]);
        let current = &tests[self.step];
        let question = quiz.ask((board, self.step));
        // Until the class has worked the result out, nothing else may give it away.
        let conceals_result = question.is_hidden || quiz.is_on() && self.step < LAST_STEP;

        let mut look = live_board::look::<Board>(scene);
        look.shows_win = !conceals_result;
        look.lit.clone_from(&current.lit);
        if conceals_result && self.step == LAST_STEP {
            look.lit.clear();
        }
        let place = &mut numbered(&mut stage.board);
        if !live_board::show_inspected(place, scene, &look.lit, grid) {
            live_board::show_grid(place, scene, &look);
        }
        if conceals_result && scene.inspected.is_none() {
            let heading = Heading { status: "Is it over?".to_owned(), ..Heading::default() };
            heading.or_notice(scene).show(&mut stage.heading);
            controls::table_buttons(&mut stage.buttons, scene);
        } else {
            stage.show_controls(scene);
        }

        let (mut sentence_row, mut stepper) = stage.footer();
        let row_height = stage.card.available_height() / STEPS as f32;
        stage.card.spacing_mut().item_spacing.y = 0.0;
        for (step, test) in tests.iter().enumerate() {
            let row = &mut layout::row(&mut stage.card, row_height);
            if step == self.step {
                highlight(row, row.max_rect());
                table_row(row, test, Some(&question.or_hidden(&test.verdict)));
            } else {
                table_row(row, test, (step < self.step).then_some(&test.verdict));
            }
        }
        say(
            &mut sentence_row,
            if question.is_hidden { &current.question } else { &current.sentence },
        );

        let ways = Ways { back: self.step > 0, forward: self.step < LAST_STEP };
        match quiz.stepper(&mut stepper, question, ways) {
            Some(Stride::Back) => self.step -= 1,
            Some(Stride::Forward) => self.step += 1,
            None => {}
        }
    }
}

/// A test that has not been reached has no verdict, and shows only its name.
fn table_row(ui: &mut Ui, test: &Test, verdict: Option<&str>) {
    let palette = Palette::of(ui);
    let rect = ui.max_rect().shrink2(vec2(GAP, 0.0));
    let size = LARGE_TEXT.min(TEXT_BY_HEIGHT * rect.height()).min(TEXT_BY_WIDTH * rect.width());
    let row = &mut layout::within(ui, rect);
    let colour = if verdict.is_some() { palette.ink } else { palette.muted };
    Text::new(&test.name, size)
        .left()
        .colour(colour)
        .show(&mut layout::left(row, NAME_SHARE * rect.width()));
    if let Some(verdict) = verdict {
        Text::new(&test.values, size)
            .code()
            .show(&mut layout::left(row, VALUES_SHARE * rect.width()));
        Text::new(verdict, size).bold().left().show(row);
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
    let has_line = |player| LINES.into_iter().any(|line| board.owner_of(line) == Some(player));
    let have_both = Player::BOTH.into_iter().all(has_line);
    let sentence = match board.outcome() {
        _ if have_both => "Both have a line, so the program should have stopped sooner.".to_owned(),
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
        verdict: match board.outcome() {
            _ if have_both => "two winners".to_owned(),
            Some(outcome) => outcome.to_string(),
            None => "not over".to_owned(),
        },
        question: "So is it a win, a tie, or not over?".to_owned(),
        sentence,
        lit: board.winning_lines().iter().flat_map(|line| line.squares).collect(),
    }
}
