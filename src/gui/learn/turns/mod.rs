//! Turns: the loop of a console game, with whatever the class types at it.

mod picture;
mod words;

use egui::{Align2, Event, FontId, Id, Key, TextEdit, Ui};

use super::bugs::{show_reason, show_switch, show_wrong_and_right};
use super::code::Code;
use super::lesson::Lesson;
use super::quiz::Quiz;
use super::stage::{Stage, say};
use crate::gui::board::{Look, grid};
use crate::gui::input::keys;
use crate::gui::play::controls;
use crate::gui::scene::{Command, Scene};
use crate::gui::style::sizes::{BODY_TEXT, CONTROL};
use crate::gui::style::{Heading, layout};
use crate::listings::turns::{Deed, MOST_DIGITS, Moment, TurnsBug, run, shortest_input};
use crate::listings::{Bug, Topic};
use crate::rules::{Diagram, Place};

const FIELD_WIDTH: f32 = 130.0;

/// It has a board of its own, since a bug can break the rules.
#[derive(Default)]
pub(super) struct Turns {
    /// The lines that have been typed at the program. All else follows from them.
    typed: Vec<String>,
    step: usize,
    bug: Option<TurnsBug>,
    field: String,
}

fn field_id() -> Id {
    Id::unique("the input of Turns")
}

impl Lesson for Turns {
    fn name(&self) -> &'static str {
        "turns"
    }

    fn title(&self) -> &'static str {
        "Turns"
    }

    fn has_code(&self) -> bool {
        true
    }

    /// Whatever is typed goes to the box, before a letter can be taken for a shortcut.
    fn collect_work(&mut self, scene: &mut Scene) {
        let ctx = scene.egui;
        let is_text = |event: &Event| match event {
            Event::Text(text) => text != " ",
            // A letter's key may come a frame before its text.
            Event::Key { key, pressed: true, modifiers, .. } => {
                key.name().len() == 1 && modifiers.is_none()
            }
            _ => false,
        };
        let is_covered = ctx.memory(|memory| memory.top_modal_layer().is_some());
        if !is_covered && ctx.input(|input| input.events.iter().any(is_text)) {
            ctx.memory_mut(|memory| memory.request_focus(field_id()));
        }
    }

    fn show(&mut self, stage: &mut Stage, quiz: &mut Quiz, scene: &mut Scene) {
        let language = scene.model.settings.language;
        let moments = self.moments(scene);
        let now = &moments[self.step];
        let mut question = quiz.ask((&self.typed[..now.lines_read], self.step));
        question.is_hidden &= words::question(now).is_some();
        let mut line = self.show_board(stage, &moments, scene);

        let [mut sentence, mut stepper, mut switch] = stage.wide_footer();
        show_reason(&mut stage.card, self.bug, quiz);
        let field = &mut layout::right(&mut sentence, FIELD_WIDTH);
        if stage.shows_code {
            let code = Code::new(Topic::Turns, self.bug.map(Bug::tag), Some(now.step.clone()));
            code.show(&mut stage.card, scene);
        } else {
            picture::show(&mut stage.card, &moments[..=self.step], &self.typed);
        }
        match words::question(now) {
            Some(words) if question.is_hidden => say(&mut sentence, words),
            _ if now.is_wrong => {
                let right = format!("{} is asked again", now.player);
                show_wrong_and_right(&mut sentence, &words::mistake(now, language), &right);
            }
            _ => say(&mut sentence, words::sentence(now, language)),
        }
        line = self.show_field(field).or(line);

        let wanted = quiz.step_to(&mut stepper, question, self.step, moments.len() - 1);
        self.step = wanted.unwrap_or(self.step);
        if let Some(line) = line {
            self.type_line(line, scene);
        }
        self.show_bugs(&mut switch, scene);
    }

    fn own_board(&mut self, scene: &Scene) -> Option<Diagram> {
        let moments = self.moments(scene);
        Some(Diagram::of(&moments[self.step].board))
    }

    /// Undo and Redo go from one question of the program to the next.
    fn handle_command(&mut self, command: Command, scene: &mut Scene) {
        let moments = self.moments(scene);
        let is_question = |&step: &usize| moments[step].deed == Deed::Ask;
        match command {
            Command::NewGame => (self.typed, self.step) = (Vec::new(), 0),
            Command::Undo => self.step = (0..self.step).rfind(is_question).unwrap_or(0),
            Command::Redo => {
                self.step =
                    (self.step + 1..moments.len()).find(is_question).unwrap_or(moments.len() - 1);
            }
            Command::CopyBoard => {
                scene.copy_board(&Diagram::of(&moments[self.step].board));
            }
            Command::Hint | Command::CopyGame | Command::Save => {
                scene.notify("This board is the program's own.");
            }
        }
    }
}

impl Turns {
    /// Another bug or language can make the run shorter, so the step is kept within it.
    fn moments(&mut self, scene: &Scene) -> Vec<Moment> {
        let moments = run(&self.typed, self.bug, scene.model.settings.language);
        self.step = self.step.min(moments.len() - 1);
        moments
    }

    /// Returns the number of a square that was clicked, as if it had been typed.
    fn show_board(
        &self,
        stage: &mut Stage,
        moments: &[Moment],
        scene: &mut Scene,
    ) -> Option<String> {
        let now = &moments[self.step];
        let message = "Click a square or type a line, then press Step.";
        Heading::new(words::status(now), message)
            .or_notice(scene.notice())
            .show(&mut stage.heading);
        let lit = match now.deed {
            Deed::TestFree { square, .. } | Deed::Place(square) => vec![square],
            _ => Vec::new(),
        };
        let look = Look { lit, shows_win: now.deed == Deed::Announce, ..Look::plain() };
        picture::number_free_squares(&stage.board, &now.board);
        let square = grid(&mut stage.board, &now.board, &look);
        controls::history_buttons(
            &mut stage.buttons,
            scene,
            self.step > 0,
            self.step + 1 < moments.len(),
        );
        square.map(|square| (square.index() + 1).to_string())
    }

    /// Returns the line when Enter is pressed.
    fn show_field(&mut self, ui: &mut Ui) -> Option<String> {
        let field = TextEdit::singleline(&mut self.field)
            .id(field_id())
            .hint_text("Type here")
            .font(FontId::proportional(BODY_TEXT))
            .char_limit(MOST_DIGITS)
            .align(Align2::CENTER_CENTER);
        let response = layout::centred(ui, egui::vec2(FIELD_WIDTH, CONTROL)).add(field);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label("Input"));
        if !(response.lost_focus() && keys::pressed(ui, Key::Enter)) {
            return None;
        }
        Some(std::mem::take(&mut self.field).trim().to_owned())
    }

    /// The line answers the program's next question, in place of any later ones.
    fn type_line(&mut self, line: String, scene: &mut Scene) {
        let moments = self.moments(scene);
        let Some(question) =
            (self.step..moments.len()).find(|&step| moments[step].deed == Deed::Ask)
        else {
            return scene.notify("The program has ended. Press New game.");
        };
        scene.clear_notice();
        self.typed.truncate(moments[question].lines_read);
        self.typed.push(line);
        self.step = question + 1;
    }

    fn show_bugs(&mut self, ui: &mut Ui, scene: &Scene) {
        let wanted = show_switch(ui, &mut self.bug, "Find a game");
        if let Some(typed) =
            wanted.and_then(|bug| shortest_input(bug, scene.model.settings.language))
        {
            self.typed = typed;
            self.step = self.moments(scene).iter().position(|moment| moment.is_wrong).unwrap_or(0);
        }
    }
}
