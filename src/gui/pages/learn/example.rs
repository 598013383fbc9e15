//! The smallest lesson, to copy when you write one. It has no tab, and only its test runs it.

use super::lesson::{Lesson, LessonLayout, say};
use super::quiz::Quiz;
use crate::gui::context::ViewContext;
use crate::gui::game_view;
use crate::gui::widgets::BoardOptions;
use crate::rules::Square;

/// Whatever the lesson must remember from one frame to the next goes in this struct.
pub(super) struct ExampleLesson;

impl Lesson for ExampleLesson {
    fn name(&self) -> &'static str {
        "example"
    }

    fn title(&self) -> &'static str {
        "Example"
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        // The game can be played, with its usual heading and buttons. In place of the last move,
        // the centre is lit.
        let options = BoardOptions { lit: vec![Square::Center], ..game_view::board_options(cx) };
        game_view::show_grid(&mut parts.board, cx, &options);
        parts.show_game_controls(cx);

        // Each board is a new question. With Hide answers on, its answer waits for Reveal.
        let board = cx.board();
        let question = quiz.ask(board);
        let (mut sentence, mut stepper) = parts.footer();
        say(&mut parts.card, question.or_hidden(board.empty_count().to_string()));
        say(&mut sentence, "How many squares are empty?");
        quiz.step_through_game(&mut stepper, question, cx);
    }
}
