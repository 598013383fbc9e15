//! MENACE: the class plays the matchbox learner on a board of its own, or trains it.

mod game;
mod training;

use egui::{Sides, Ui};
use fastrand::Rng;

use super::lesson::Lesson;
use super::lesson_layout::LessonLayout;
use super::quiz::{AvailableSteps, Quiz};
use crate::engine::grid::Menace;
use crate::game::GameRecord;
use crate::gui::context::{Command, ViewContext};
use crate::gui::game_buttons::GameButtons;
use crate::gui::model::ModelUpdate;
use crate::gui::shortcuts::StepDirection;
use crate::gui::widgets::{BoardOptions, Button, Heading, choices, confirm, grid};
use crate::gui::{layout, wording};
use crate::rules::Diagram;
use crate::words::{Audience, Message, msg, verbatim};
use game::MenaceGame;
use training::TrainingPanel;

#[derive(Clone, Copy, PartialEq)]
enum MenaceTab {
    Play,
    Train,
}

pub(super) struct MenaceLesson {
    rng: Rng,
    game: MenaceGame,
    training: TrainingPanel,
    tab: MenaceTab,
    is_asking_to_reset: bool,
}

impl Lesson for MenaceLesson {
    fn name(&self) -> &'static str {
        "menace"
    }

    fn title(&self) -> Message {
        verbatim("MENACE")
    }

    fn collect_work(&mut self, cx: &mut ViewContext) {
        match self.training.take_finished() {
            Some(Ok(trained)) => self.start_afresh_with(trained, cx),
            Some(Err(cause)) => {
                cx.report(msg!("problem-training", cause));
            }
            None => {}
        }
    }

    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        self.show_game(parts, cx);
        self.show_header(&mut parts.card, cx);
        match self.tab {
            MenaceTab::Play => self.show_box(parts, quiz, cx),
            MenaceTab::Train => self.training.show(parts, quiz, &cx.model.menace, &mut self.rng),
        }
    }

    fn own_board(&mut self, _: &ViewContext) -> Option<Diagram> {
        Some(self.game.moves().diagram())
    }

    /// Its game is not the current game, so every command is about its own.
    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        match command {
            Command::NewGame => {
                self.game = MenaceGame::default();
                self.tab = MenaceTab::Play;
            }
            Command::Undo => self.game.undo(),
            Command::Redo => self.game.redo(),
            Command::Hint => {
                cx.notify(msg!("menace-no-hints"));
            }
            Command::CopyBoard | Command::CopyGame | Command::Save => {
                cx.export(
                    command,
                    &GameRecord { game: self.game.moves().clone().into(), players: None },
                );
            }
        }
    }

    fn leave(&mut self) {
        self.training.cancel();
        self.is_asking_to_reset = false;
    }
}

impl MenaceLesson {
    pub(super) fn new(seed: Option<u64>) -> MenaceLesson {
        MenaceLesson {
            rng: seed.map_or_else(Rng::new, Rng::with_seed),
            game: MenaceGame::default(),
            training: TrainingPanel::default(),
            tab: MenaceTab::Play,
            is_asking_to_reset: false,
        }
    }

    fn start_afresh_with(&mut self, menace: Menace, cx: &mut ViewContext) {
        self.game = MenaceGame::default();
        self.training.cancel();
        cx.send(ModelUpdate::Menace(Box::new(menace)));
    }

    /// Makes a move, and keeps what MENACE learns if that ends the game.
    fn make_move(
        &mut self,
        cx: &mut ViewContext,
        make: impl FnOnce(&mut MenaceGame, &mut Menace, &mut Rng),
    ) {
        // The training works on a copy, which would wipe out anything that is learned meanwhile.
        if self.training.is_running() {
            return;
        }
        cx.clear_notice();
        let mut menace = cx.model.menace.clone();
        make(&mut self.game, &mut menace, &mut self.rng);
        if menace.games() != cx.model.menace.games() {
            cx.send(ModelUpdate::Menace(Box::new(menace)));
        }
    }

    /// The heading, the board and the buttons. Here a chosen square is the class's reply.
    fn show_game(&mut self, parts: &mut LessonLayout, cx: &mut ViewContext) {
        let moves = self.game.moves();
        let message = match moves.cursor() {
            0 => msg!("menace-sides"),
            _ => wording::last_move(moves, Audience::Programmer),
        };
        let available = self.game.available();
        let pick = Button::new(msg!("menace-pick")).enabled(self.game.awaits_draw());
        let buttons =
            GameButtons { can_undo: available.back, can_redo: available.forward, last: Some(pick) };
        let picks = parts.show_own_controls(Heading::new(self.game.status(), message), buttons, cx);

        let options =
            BoardOptions { previews: self.game.awaits_reply(), ..BoardOptions::of(moves) };
        if let Some(square) = grid(&mut parts.board(), &moves.position(), &options) {
            self.tab = MenaceTab::Play;
            match self.game.refusal(square) {
                Some(why) => cx.notify(why),
                None => self.make_move(cx, |game, menace, _| game.place_mark(square, menace)),
            }
        }

        if picks {
            self.make_move(cx, MenaceGame::draw);
        }
    }

    fn show_header(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let tabs =
            [(MenaceTab::Play, msg!("menace-play")), (MenaceTab::Train, msg!("menace-train"))];
        let (tab, wants_reset) = Sides::new().show(
            ui,
            |ui| choices(ui, &tabs, self.tab),
            |ui| Button::new(msg!("reset")).show(ui),
        );
        self.tab = tab.unwrap_or(self.tab);
        self.is_asking_to_reset |= wants_reset;
        if self.is_asking_to_reset
            && let Some(is_confirmed) = confirm(
                ui.ctx(),
                msg!("menace-reset-question"),
                msg!("menace-reset-warning"),
                msg!("reset"),
            )
        {
            self.is_asking_to_reset = false;
            if is_confirmed {
                self.start_afresh_with(Menace::default(), cx);
            }
        }
    }

    fn show_box(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext) {
        let opened = self.game.open_box(&cx.model.menace);
        let mut question = quiz.ask((opened.board, cx.model.menace.games()));
        question.is_hidden &= opened.drawn.is_none() && self.game.awaits_draw();

        let sentence = if question.is_hidden {
            msg!("menace-question")
        } else {
            self.game.sentence(&cx.model.menace)
        };
        // Step does whatever comes next, except the class's own move.
        let available = self.game.available();
        let forward = available.forward || !self.game.awaits_reply();
        let steps = AvailableSteps { forward, ..available };
        let (direction, []) =
            parts.show_footer(sentence, |ui| quiz.stepper(ui, question, steps, []));
        match self.game.changes() {
            Some(changes) => game::show_changes(&mut parts.card, changes),
            None => {
                layout::at_least(&mut parts.card, "box", game::MIN_BOX_HEIGHT, |ui| {
                    game::show_matchbox(ui, &cx.model.menace, &opened, question.is_hidden);
                });
            }
        }
        match direction {
            Some(StepDirection::Back) => self.game.undo(),
            Some(StepDirection::Forward) if available.forward => self.game.redo(),
            Some(StepDirection::Forward) if self.game.awaits_draw() => {
                self.make_move(cx, MenaceGame::draw);
            }
            Some(StepDirection::Forward) => self.game = MenaceGame::default(),
            None => {}
        }
    }
}
