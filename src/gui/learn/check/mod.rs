//! Check: how a program finds out, line by line, whether the game is over.

mod picture;
mod view;
mod words;

use egui::Ui;

use super::bugs::{show_reason, show_switch, show_wrong_and_right};
use super::code::Code;
use super::lesson::{Lesson, open_example};
use super::quiz::Quiz;
use super::stage::{Stage, say};
use crate::gui::board::{Look, grid, numbered};
use crate::gui::cube::flat_cube;
use crate::gui::play::{controls, live_board};
use crate::gui::scene::Scene;
use crate::gui::style::{Button, Heading};
use crate::listings::check::{Answer, Call, CheckBug, on_cube, on_grid, shortest_game};
use crate::listings::{Bug, Topic};
use crate::rules::{Board, BoardKind, Cube, Place, Position};
use view::View;

#[derive(Default)]
pub(super) struct Check {
    /// It stays while the board changes, so that one test can be watched.
    step: usize,
    bug: Option<CheckBug>,
}

impl Lesson for Check {
    fn name(&self) -> &'static str {
        "check"
    }

    fn title(&self) -> &'static str {
        "Check"
    }

    fn boards(&self) -> &'static [BoardKind] {
        &BoardKind::BOTH
    }

    fn takes_any_marks(&self) -> bool {
        true
    }

    fn has_code(&self) -> bool {
        true
    }

    /// The cube needs all the room that it can get.
    fn needs_wide_card(&self, board: BoardKind, shows_code: bool) -> bool {
        board == BoardKind::Grid || shows_code
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        match scene.diagram().kind() {
            BoardKind::Grid => self.show_grid(stage, quiz, scene),
            BoardKind::Cube => self.show_cube(stage, quiz, scene),
        }
    }
}

impl Check {
    fn show_grid(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        let board: Board = scene.diagram().for_drawing();
        let view = self.view(board, on_grid(&board, self.bug), quiz, scene);
        let look = view.look(scene);
        let place = &mut numbered(&mut stage.board);
        if !live_board::show_inspected(place, scene, &look.lit, grid) {
            live_board::show_grid(place, scene, &look);
        }
        view.show_controls(stage, scene);

        let [mut sentence, mut stepper, mut switch] = stage.wide_footer();
        show_reason(&mut stage.card, self.bug, quiz);
        if stage.shows_code {
            view.code(Topic::Check, self.bug).show(&mut stage.card, scene);
        } else {
            picture::show_lines(&mut stage.card, &view, scene.model.settings.language);
        }
        view.show_sentence(&mut sentence, on_grid(&board, None).answer(), scene);
        self.show_stepper(&mut stepper, &view, quiz);
        if let Some(game) =
            show_switch(&mut switch, &mut self.bug, "Find a game").and_then(shortest_game)
        {
            self.step = on_grid(&game.position(), self.bug).tests_run();
            open_example(game.into(), scene);
        }
    }

    fn show_cube(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        let cube: Cube = scene.diagram().for_drawing();
        let view = self.view(cube, on_cube(&cube), quiz, scene);
        let look = Look { warns: false, ..view.look(scene) };
        if !live_board::show_inspected(&mut stage.board, scene, &look.lit, flat_cube) {
            live_board::show_cube(&mut stage.board, scene, &look, flat_cube);
        }
        view.show_controls(stage, scene);

        let [mut sentence, mut stepper, mut skip] = stage.wide_footer();
        if stage.shows_code {
            view.code(Topic::CubeCheck, None).show(&mut stage.card, scene);
        } else {
            picture::show_kinds(&mut stage.card, &view, scene.model.settings.language);
        }
        view.show_sentence(&mut sentence, view.call.answer(), scene);
        self.show_stepper(&mut stepper, &view, quiz);
        // Skipping would give the winning line away.
        let can_skip = !view.is_returning() && !quiz.is_on();
        if Button::new("Next kind of line").stepping().enabled(can_skip).show(&mut skip) {
            // It stops at a line that wins, since the function does.
            let last_test = view.call.tests_run() - 1;
            self.step = picture::end_of_kind(view.step).min(last_test).max(view.step + 1);
        }
    }

    fn view<P: Position>(
        &self,
        position: P,
        call: Call<P::Move>,
        quiz: &Quiz,
        scene: &Scene,
    ) -> View<P> {
        let step = self.step.min(call.tests_run());
        let question = quiz.ask((scene.diagram().marks(), step, self.bug));
        let conceals_result = question.is_hidden || (quiz.is_on() && step < call.tests_run());
        View { position, call, step, question, conceals_result }
    }

    fn show_stepper<P: Position>(&mut self, ui: &mut Ui, view: &View<P>, quiz: &mut Quiz) {
        let wanted = quiz.step_to(ui, view.question, view.step, view.call.tests_run());
        self.step = wanted.unwrap_or(self.step);
    }
}

impl<P: Position> View<P> {
    fn look(&self, scene: &Scene) -> Look<P::Move> {
        let is_empty = |&place: &P::Move| self.position.mark_at(place).is_none();
        let lit = match self.line() {
            _ if self.is_returning() && self.conceals_result => Vec::new(),
            Some(line) => line.to_vec(),
            None if self.is_returning() => Vec::new(),
            None => P::Move::all().filter(is_empty).collect(),
        };
        Look { lit, shows_win: !self.conceals_result, ..live_board::look(scene) }
    }

    fn show_controls(&self, stage: &mut Stage, scene: &mut Scene) {
        if self.conceals_result && scene.model.inspected.is_none() {
            Heading::new("Is it over?", "").or_notice(scene.notice()).show(&mut stage.heading);
            controls::table_buttons(&mut stage.buttons, scene);
        } else {
            stage.show_controls(scene);
        }
    }

    fn code(&self, topic: Topic, bug: Option<CheckBug>) -> Code {
        let is_secret = self.is_returning() && self.question.is_hidden;
        Code::new(topic, bug.map(Bug::tag), (!is_secret).then(|| self.call.step(self.step)))
    }

    fn show_sentence(&self, ui: &mut Ui, right: Answer, scene: &Scene) {
        let language = scene.model.settings.language;
        if self.question.is_hidden {
            say(ui, words::question(self));
        } else if self.is_returning() && self.call.answer() != right {
            show_wrong_and_right(
                ui,
                self.call.answer().written_in(language),
                right.written_in(language),
            );
        } else {
            say(ui, words::sentence(self, language));
        }
    }
}
