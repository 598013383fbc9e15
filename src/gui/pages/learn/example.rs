//! The smallest lesson, to copy when you write one. It has no tab, and only its test runs it.

use super::lesson::Lesson;
use super::lesson_layout::LessonLayout;
use super::quiz::Quiz;
use crate::gui::context::ViewContext;
use crate::gui::game_view;
use crate::gui::style::LARGE_TEXT;
use crate::gui::widgets::{BoardOptions, Text};
use crate::rules::Square;
use crate::words::{Message, verbatim};

/// Whatever the lesson must remember from one frame to the next goes in this struct.
pub(super) struct ExampleLesson;

impl Lesson for ExampleLesson {
    fn name(&self) -> &'static str {
        "example"
    }

    fn title(&self) -> Message {
        // A real lesson has its words in the catalogues, and asks for them with `msg!`.
        verbatim("Example")
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        // The game can be played, with its usual heading and buttons. In place of the last move,
        // the centre is lit.
        parts.show_game_controls(cx);
        let options = BoardOptions { lit: vec![Square::Center], ..game_view::board_options(cx) };
        game_view::show_grid(&mut parts.board(), cx, &options);

        // Each board is a new question. With Hide answers on, its answer waits for Reveal.
        let board = cx.board();
        let question = quiz.ask(board);
        let sentence = verbatim("How many squares are empty?");
        parts.show_footer(sentence, |ui| quiz.step_through_game(ui, question, [], cx));
        Text::new(question.or_hidden(verbatim(board.empty_count())), LARGE_TEXT)
            .fill(&mut parts.card);
    }
}
