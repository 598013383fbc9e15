//! MENACE: the class plays the matchbox learner on a board of its own, or trains it.

use eframe::egui::{Context, Key, Rect};
use fastrand::Rng;

use super::menace_match::Match;
use super::menace_plot::ResultsPlot;
use super::panel::{Quiz, Stride, say, sentence_row, stepper_row};
use super::{Stage, Surround};
use crate::engine::grid::{Menace, Trainer};
use crate::gui::board_view::{Picture, board_rect};
use crate::gui::controls;
use crate::gui::dialogs::Dialog;
use crate::gui::draw::{Button, Canvas, Text};
use crate::gui::geometry::square_rect;
use crate::gui::job::Job;
use crate::gui::layout::{CONTROL, Cut, GAP, split};
use crate::gui::wording::last_move;
use crate::notation::counted;
use crate::rules::{AnyMove, Board, Square};
use crate::table::Action;

const TRAINING_LENGTHS: [(u32, &str); 4] =
    [(10, "10"), (100, "100"), (1000, "1,000"), (10_000, "10,000")];

pub(crate) enum MenaceCommand {
    Draw,
    Reply(Square),
    NewGame,
    Undo,
    Redo,
    Train,
    Trained(Box<Menace>),
    Reset,
}

impl MenaceCommand {
    /// What a click or a key for the table's game means here, on MENACE's own board.
    pub(crate) fn in_place_of(action: &Action) -> Option<MenaceCommand> {
        match action {
            Action::Play(AnyMove::Square(square)) => Some(MenaceCommand::Reply(*square)),
            Action::NewGame => Some(MenaceCommand::NewGame),
            Action::Undo => Some(MenaceCommand::Undo),
            Action::Redo => Some(MenaceCommand::Redo),
            _ => None,
        }
    }
}

pub(crate) struct MenaceLesson {
    rng: Rng,
    game: Match,
    shows_training: bool,
    trainer: Trainer,
    training_length: u32,
    training: Option<Job<Menace>>,
    plot: ResultsPlot,
}

impl MenaceLesson {
    pub(super) fn new(seed: Option<u64>) -> MenaceLesson {
        MenaceLesson {
            rng: seed.map_or_else(Rng::new, Rng::with_seed),
            game: Match::default(),
            shows_training: false,
            trainer: Trainer::Random,
            training_length: 1000,
            training: None,
            plot: ResultsPlot::default(),
        }
    }

    pub(crate) fn board(&self) -> Board {
        self.game.moves().position()
    }

    /// The result of the training that has just ended, if one has.
    pub(crate) fn finished_training(&mut self) -> Option<MenaceCommand> {
        let trained = self.training.as_ref()?.poll()?;
        self.training = None;
        Some(MenaceCommand::Trained(Box::new(trained)))
    }

    pub(crate) fn apply(&mut self, ctx: &Context, command: MenaceCommand, menace: &mut Menace) {
        match command {
            MenaceCommand::Reset => {
                (*menace, self.game, self.training) = (Menace::default(), Match::default(), None);
            }
            MenaceCommand::Trained(trained) => (*menace, self.game) = (*trained, Match::default()),
            // The training works on a copy, which would wipe out anything learned meanwhile.
            _ if self.training.is_some() => {}
            MenaceCommand::Draw => self.game.draw(menace, &mut self.rng),
            MenaceCommand::Reply(square) => {
                self.shows_training = false;
                self.game.reply(square, menace);
            }
            MenaceCommand::NewGame => (self.game, self.shows_training) = (Match::default(), false),
            MenaceCommand::Undo => self.game.step(Stride::Back),
            MenaceCommand::Redo => self.game.step(Stride::Forward),
            MenaceCommand::Train => {
                let (mut pupil, mut rng) = (menace.clone(), self.rng.fork());
                let (games, trainer) = (self.training_length, self.trainer);
                self.training = Some(Job::spawn(ctx, move |worker| {
                    pupil.train(
                        games,
                        trainer,
                        &worker.cancellable(crate::engine::Budget::unlimited()),
                        &mut rng,
                    );
                    worker.send(pupil);
                }));
            }
        }
    }

    pub(super) fn surround(&self, canvas: &mut Canvas, surround: &Surround, notice: Option<&str>) {
        let message = if self.game.moves().cursor() == 0 {
            "MENACE plays X. The class plays O.".to_owned()
        } else {
            last_move(self.game.moves())
        };
        canvas.live_label(
            "message",
            surround.message,
            &Text::small(notice.unwrap_or(&message)).colour(canvas.palette.muted),
        );
        controls::status(canvas, surround.status, self.game.status().to_owned());
        let buttons = [
            (Button::new("New game").primary(), MenaceCommand::NewGame),
            (Button::new("Undo").enabled(self.game.can_step()[0]), MenaceCommand::Undo),
            (Button::new("Redo").enabled(self.game.can_step()[1]), MenaceCommand::Redo),
            (Button::new("Pick").enabled(self.game.awaits_draw()), MenaceCommand::Draw),
        ];
        for ((button, command), rect) in buttons.into_iter().zip(surround.buttons) {
            if canvas.button(rect, button) {
                canvas.send(command);
            }
        }
    }

    pub(super) fn show(&mut self, canvas: &mut Canvas, mut stage: Stage) {
        let moves = self.game.moves();
        let (lit, motion) = (Picture::last_move_or_lines(moves), stage.scene.settings.motion);
        let picture = Picture {
            game: moves,
            is_open: self.game.awaits_reply(),
            motion,
            strikes_lines: true,
            hint: None,
            lit,
        };
        stage.boards.grid.show(canvas, board_rect(canvas, stage.board), &picture);

        let mut header = stage.panel.top_row();
        let tabs = [(false, "Play it"), (true, "Train it")];
        self.shows_training = canvas
            .choices(header.cut_left(230.0), &tabs, self.shows_training)
            .unwrap_or(self.shows_training);
        if canvas.button(header.cut_right(120.0), Button::new("Reset")) {
            canvas.send(Dialog::ConfirmForget);
        }
        if self.shows_training {
            self.show_training(canvas, stage.panel, stage.scene.menace, stage.quiz);
        } else {
            self.show_box(canvas, &mut stage);
        }
    }

    fn show_box(&self, canvas: &mut Canvas, stage: &mut Stage) {
        let menace = stage.scene.menace;
        let opened = self.game.open_box(menace);
        let mut question = stage.quiz.ask((opened.board, menace.games()));
        question.is_hidden &= opened.drawn.is_none() && self.game.awaits_draw();
        let [can_go_back, can_go_on] = self.game.can_step();
        let can = [can_go_back, !self.game.awaits_reply() || can_go_on];
        match stage.quiz.stepper(canvas, stepper_row(&mut stage.panel), question, can) {
            Some(Stride::Back) => canvas.send(MenaceCommand::Undo),
            Some(Stride::Forward) if can_go_on => canvas.send(MenaceCommand::Redo),
            Some(Stride::Forward) if self.game.awaits_draw() => canvas.send(MenaceCommand::Draw),
            Some(Stride::Forward) => canvas.send(MenaceCommand::NewGame),
            None => {}
        }
        let sentence = if question.is_hidden {
            "Which move has the most beads in this box?".to_owned()
        } else {
            self.game.sentence(menace)
        };
        say(canvas, sentence_row(&mut stage.panel), sentence);
        let title = format!(
            "One of {} boxes, after {}. Moves that mirror each other share their beads.",
            Menace::box_count(),
            counted(menace.games(), "game")
        );
        canvas
            .label(stage.panel.cut_bottom(48.0), &Text::small(title).colour(canvas.palette.muted));

        let lid = stage.panel.largest_square();
        canvas.fill(lid, 12.0, canvas.palette.well);
        let board = lid.shrink(10.0);
        if let Some(square) = opened.drawn {
            canvas.fill(square_rect(board, square).shrink(3.0), 8.0, canvas.palette.glow);
            canvas.outline(square_rect(board, square).shrink(3.0), 8.0, 3.0, canvas.palette.ink);
        }
        canvas.small_board(board, &opened.board);
        for (square, count) in opened.beads {
            beads(
                canvas,
                square_rect(board, square).shrink(7.0),
                (!question.is_hidden).then_some(count),
            );
        }
    }

    fn show_training(
        &mut self,
        canvas: &mut Canvas,
        mut panel: Rect,
        menace: &Menace,
        quiz: &mut Quiz,
    ) {
        let [trainer, train] = split(panel.cut_bottom(CONTROL), [2.4, 1.0], GAP);
        let mut lengths = panel.cut_bottom(CONTROL + GAP).cut_top(CONTROL);
        canvas.label(lengths.cut_left(76.0), &Text::small("Games").left());
        self.training_length = canvas
            .choices(lengths, &TRAINING_LENGTHS, self.training_length)
            .unwrap_or(self.training_length);
        let trainers = [(Trainer::Random, "Random O"), (Trainer::Perfect, "Perfect O")];
        self.trainer = canvas.choices(trainer, &trainers, self.trainer).unwrap_or(self.trainer);
        let mut question = quiz.ask(("training", menace.games()));
        question.is_hidden &= menace.games() > 0;
        let button = Button::new(if question.is_hidden { "Reveal" } else { "Train" }).id("Train");
        if canvas.button(train, button.primary().enabled(self.training.is_none()))
            || canvas.pressed(Key::PageDown)
        {
            if question.is_hidden {
                quiz.reveal(question);
                canvas.ui.ctx().request_repaint();
            } else {
                canvas.send(MenaceCommand::Train);
            }
        }
        if question.is_hidden {
            return say(
                canvas,
                panel,
                format!("After {}, how often does it still lose?", counted(menace.games(), "game")),
            );
        }
        self.plot.follow(menace);
        say(
            canvas,
            sentence_row(&mut panel),
            if self.training.is_some() { "Training…".to_owned() } else { self.plot.sentence() },
        );
        self.plot.show(canvas, panel);
    }
}

/// The number of beads for a move, above as many of them as fit.
fn beads(canvas: &Canvas, mut rect: Rect, count: Option<u32>) {
    const IN_A_ROW: u32 = 5;
    let words = count.map_or("?".to_owned(), |count| count.to_string());
    canvas.label(rect.cut_top(0.55 * rect.height()), &Text::new(words, 0.36 * rect.width()).bold());
    let (shown, pitch) = (count.unwrap_or(0).min(2 * IN_A_ROW), rect.width() / IN_A_ROW as f32);
    for bead in 0..shown {
        let (row, column) = (bead / IN_A_ROW, bead % IN_A_ROW);
        let across = (shown - row * IN_A_ROW).min(IN_A_ROW) as f32;
        let offset = [(column as f32 + 0.5 - across / 2.0) * pitch, (row as f32 + 0.5) * pitch];
        canvas.dot(rect.center_top() + offset.into(), 0.42 * pitch, canvas.palette.good);
    }
}
