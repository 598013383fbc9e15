//! MENACE: the class plays the matchbox learner on a board of its own, or trains it.

mod game;
mod matchbox;
mod plot;
mod training;

use egui::{Sides, Ui};
use fastrand::Rng;

use super::lesson::Lesson;
use super::quiz::{Quiz, Ways};
use super::stage::{Stage, say};
use crate::engine::grid::Menace;
use crate::game::Scoresheet;
use crate::gui::board::{Look, grid};
use crate::gui::clicker::Stride;
use crate::gui::dialogs::frame::confirm;
use crate::gui::model::Update;
use crate::gui::play::controls;
use crate::gui::play::wording::{self, Voice};
use crate::gui::scene::{Command, Scene};
use crate::gui::style::{Button, Heading, choices};
use crate::rules::Diagram;
use game::Match;
use training::Training;

const RESET_WARNING: &str =
    "This clears all the beads that MENACE has won and lost. It cannot be undone.";

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Play,
    Train,
}

const TABS: [(Tab, &str); 2] = [(Tab::Play, "Play it"), (Tab::Train, "Train it")];

pub(super) struct MenaceLesson {
    rng: Rng,
    game: Match,
    training: Training,
    tab: Tab,
    is_asking_to_reset: bool,
}

impl Lesson for MenaceLesson {
    fn name(&self) -> &'static str {
        "menace"
    }

    fn title(&self) -> &'static str {
        "MENACE"
    }

    fn collect_work(&mut self, scene: &mut Scene) {
        match self.training.take_finished() {
            Some(Ok(trained)) => self.start_afresh_with(trained, scene),
            Some(Err(cause)) => {
                scene.report(format!("The training stopped: {cause}."));
            }
            None => {}
        }
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        self.show_game(stage, scene);
        self.show_header(&mut stage.card, scene);
        match self.tab {
            Tab::Play => self.show_box(stage, quiz, scene),
            Tab::Train => self.training.show(stage, quiz, &scene.model.menace, &mut self.rng),
        }
    }

    fn own_board(&mut self, _: &Scene) -> Option<Diagram> {
        Some(self.game.moves().diagram())
    }

    /// Its game is not the one at the table, so every command is about its own.
    fn handle_command(&mut self, command: Command, scene: &mut Scene) {
        match command {
            Command::NewGame => {
                self.game = Match::default();
                self.tab = Tab::Play;
            }
            Command::Undo => self.game.undo(),
            Command::Redo => self.game.redo(),
            Command::Hint => {
                scene.notify("There are no hints against MENACE.");
            }
            Command::CopyBoard | Command::CopyGame | Command::Save => {
                scene.export(
                    command,
                    &Scoresheet { game: self.game.moves().clone().into(), players: None },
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
            game: Match::default(),
            training: Training::default(),
            tab: Tab::Play,
            is_asking_to_reset: false,
        }
    }

    fn start_afresh_with(&mut self, menace: Menace, scene: &mut Scene) {
        self.game = Match::default();
        self.training.cancel();
        scene.send(Update::Menace(Box::new(menace)));
    }

    /// Makes a move, and keeps what MENACE learns if that ends the game.
    fn make_move(
        &mut self,
        scene: &mut Scene,
        make: impl FnOnce(&mut Match, &mut Menace, &mut Rng),
    ) {
        // The training works on a copy, which would wipe out anything that is learned meanwhile.
        if self.training.is_running() {
            return;
        }
        scene.clear_notice();
        let mut menace = scene.model.menace.clone();
        make(&mut self.game, &mut menace, &mut self.rng);
        if menace.games() != scene.model.menace.games() {
            scene.send(Update::Menace(Box::new(menace)));
        }
    }

    /// The heading, the board and the buttons. Here a chosen square is the class's reply.
    fn show_game(&mut self, stage: &mut Stage, scene: &mut Scene) {
        let moves = self.game.moves();
        let message = match moves.cursor() {
            0 => "MENACE plays X. The class plays O.".to_owned(),
            _ => wording::last_move(moves, Voice::Programmer),
        };
        Heading::new(self.game.status(), message)
            .or_notice(scene.notice())
            .show(&mut stage.heading);

        let look = Look { previews: self.game.awaits_reply(), ..Look::of(moves) };
        if let Some(square) = grid(&mut stage.board, &moves.position(), &look) {
            self.tab = Tab::Play;
            match self.game.refusal(square) {
                Some(why) => scene.notify(why),
                None => self.make_move(scene, |game, menace, _| game.place_mark(square, menace)),
            }
        }

        let ways = self.game.ways();
        controls::history_buttons(&mut stage.buttons, scene, ways.back, ways.forward);
        if Button::new("Pick").enabled(self.game.awaits_draw()).show(&mut stage.buttons[3]) {
            self.make_move(scene, Match::draw);
        }
    }

    fn show_header(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (tab, wants_reset) = Sides::new().show(
            ui,
            |ui| choices(ui, &TABS, self.tab),
            |ui| Button::new("Reset").show(ui),
        );
        self.tab = tab.unwrap_or(self.tab);
        self.is_asking_to_reset |= wants_reset;
        if self.is_asking_to_reset
            && let Some(is_confirmed) = confirm(ui.ctx(), "Start afresh?", RESET_WARNING, "Reset")
        {
            self.is_asking_to_reset = false;
            if is_confirmed {
                self.start_afresh_with(Menace::default(), scene);
            }
        }
    }

    fn show_box(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        let opened = self.game.open_box(&scene.model.menace);
        let mut question = quiz.ask((opened.board, scene.model.menace.games()));
        question.is_hidden &= opened.drawn.is_none() && self.game.awaits_draw();

        let (mut sentence_row, mut stepper) = stage.footer();
        match self.game.changes() {
            Some(changes) => matchbox::show_changes(&mut stage.card, changes),
            None => {
                matchbox::show(&mut stage.card, &scene.model.menace, &opened, question.is_hidden)
            }
        }
        if question.is_hidden {
            say(&mut sentence_row, "Which move has the most beads in this box?");
        } else {
            say(&mut sentence_row, self.game.sentence(&scene.model.menace));
        }

        // Step does whatever comes next, except the class's own move.
        let ways = self.game.ways();
        let forward = ways.forward || !self.game.awaits_reply();
        match quiz.stepper(&mut stepper, question, Ways { forward, ..ways }) {
            Some(Stride::Back) => self.game.undo(),
            Some(Stride::Forward) if ways.forward => self.game.redo(),
            Some(Stride::Forward) if self.game.awaits_draw() => self.make_move(scene, Match::draw),
            Some(Stride::Forward) => self.game = Match::default(),
            None => {}
        }
    }
}
