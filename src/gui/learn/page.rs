//! The Learn page: the tabs, and the lesson that is open.

use egui::{Ui, vec2};

use super::array::Array;
use super::check::Check;
use super::clicks::Clicks;
use super::lesson::Lesson;
use super::menace::MenaceLesson;
use super::minimax::Minimax;
use super::quiz::Quiz;
use super::stage::{Stage, Wishes};
use super::turns::Turns;
use super::values::Values;
use crate::gui::page::Page;
use crate::gui::scene::{Command, Navigate, Scene};
use crate::gui::style::sizes::{CONTROL, LARGE_TEXT};
use crate::gui::style::zoom::{Needs, Room};
use crate::gui::style::{Button, Text, choices, choices_width, layout, switch};
use crate::rules::{BoardKind, Diagram};
use crate::settings::PageName;
use crate::table::Action;

static NEEDS: Needs = Needs {
    wide: Room { usual: vec2(900.0, 720.0), least: vec2(890.0, 620.0) },
    tall: Room { usual: vec2(740.0, 880.0), least: vec2(720.0, 870.0) },
    wide_from: 1.08,
};

/// Every lesson, in the order of the tabs.
fn lessons(seed: Option<u64>) -> Vec<Box<dyn Lesson>> {
    vec![
        Box::new(Array::default()),
        Box::new(Clicks::default()),
        Box::new(Turns::default()),
        Box::new(Check::default()),
        Box::new(Values::default()),
        Box::new(Minimax::default()),
        Box::new(MenaceLesson::new(seed)),
    ]
}

pub(crate) fn lesson_names() -> Vec<&'static str> {
    lessons(None).iter().map(|lesson| lesson.name()).collect()
}

struct Tab {
    lesson: Box<dyn Lesson>,
    quiz: Quiz,
    /// It is not stored, since the code may be the next class's homework.
    shows_code: bool,
}

pub(crate) struct Learn {
    lessons: Vec<Tab>,
    hides_answers: bool,
}

impl Learn {
    pub(crate) fn new(seed: Option<u64>) -> Learn {
        let lessons = lessons(seed)
            .into_iter()
            .map(|lesson| Tab { lesson, quiz: Quiz::default(), shows_code: false })
            .collect();
        Learn { lessons, hides_answers: false }
    }

    /// The place in the list of the lesson that the settings name.
    fn open_index(&self, scene: &Scene) -> usize {
        self.lessons
            .iter()
            .position(|tab| tab.lesson.name() == scene.model.settings.lesson)
            .unwrap_or(0)
    }

    /// The open lesson, unless it does not work on the board that is in use.
    fn running(&mut self, scene: &Scene) -> Option<&mut Tab> {
        let index = self.open_index(scene);
        let tab = &mut self.lessons[index];
        tab.lesson.boards().contains(&scene.model.table.board()).then_some(tab)
    }

    fn tabs(&mut self, ui: &mut Ui, bar: &mut Ui, scene: &mut Scene) {
        let titles: Vec<(usize, &str)> =
            self.lessons.iter().map(|tab| tab.lesson.title()).enumerate().collect();
        let size = vec2(choices_width(ui, &titles), CONTROL);
        let open = self.open_index(scene);
        if let Some(chosen) = choices(&mut layout::in_bar_or_below(ui, bar, size), &titles, open)
            && chosen != open
        {
            let name = self.lessons[chosen].lesson.name();
            scene.change_settings(|settings| name.clone_into(&mut settings.lesson));
        }
    }

    fn quiz_switch(&mut self, ui: &mut Ui) {
        if switch(ui, "Hide answers", self.hides_answers) {
            self.hides_answers = !self.hides_answers;
            for Tab { quiz, .. } in &mut self.lessons {
                *quiz = Quiz::new(self.hides_answers);
            }
        }
    }
}

impl Page for Learn {
    fn needs(&self, _: &Scene) -> &'static Needs {
        &NEEDS
    }

    fn collect_work(&mut self, scene: &mut Scene) {
        let running = self.running(scene).map(|tab| tab.lesson.name());
        for Tab { lesson, .. } in &mut self.lessons {
            if Some(lesson.name()) == running {
                lesson.collect_work(scene);
            } else {
                lesson.leave();
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, bar: &mut Ui, scene: &mut Scene) {
        self.tabs(ui, bar, scene);
        let Some(Tab { lesson, quiz, shows_code }) = self.running(scene) else {
            return offer_switch(ui, scene);
        };
        let board = scene.model.table.board();
        let wishes = Wishes {
            board_share: lesson.board_share(),
            needs_wide_card: lesson.needs_wide_card(board, *shows_code),
            has_code: lesson.has_code(),
        };
        let mut stage = match board {
            _ if NEEDS.is_wide(ui.ctx()) => Stage::wide(ui, wishes),
            BoardKind::Grid => Stage::tall(ui, wishes),
            BoardKind::Cube => Stage::tall_with_layers(ui, wishes),
        };
        stage.shows_code = *shows_code;
        quiz.listen(ui);
        lesson.show(&mut stage, quiz, scene);
        if let Some(place) = &mut stage.code_switch {
            *shows_code ^=
                Button::new(if *shows_code { "Hide code" } else { "Show code" }).show(place);
        }
        self.quiz_switch(&mut stage.quiz_switch);
    }

    fn position(&mut self, scene: &Scene) -> Diagram {
        let own_board = self.running(scene).and_then(|tab| tab.lesson.own_board(scene));
        own_board.unwrap_or_else(|| scene.diagram())
    }

    fn handle_command(&mut self, command: Command, scene: &mut Scene) {
        // If no lesson runs, no game is in view, so there is none to act on.
        if let Some(tab) = self.running(scene) {
            tab.lesson.handle_command(command, scene);
        }
    }

    /// The open lesson stays if it can show what was opened.
    fn show_opened(&mut self, scene: &mut Scene) {
        let lesson = self.running(scene).map(|tab| &mut tab.lesson);
        if scene.model.inspected.is_some() {
            if !lesson.is_some_and(|lesson| lesson.takes_any_marks()) {
                scene.change_settings(|settings| settings.lesson = Array::default().name().into());
            }
        } else if lesson.is_none_or(|lesson| lesson.own_board(scene).is_some()) {
            scene.send(Navigate::Page(PageName::Play));
        }
    }

    fn leave(&mut self) {
        for Tab { lesson, .. } in &mut self.lessons {
            lesson.leave();
        }
    }
}

fn offer_switch(ui: &mut Ui, scene: &mut Scene) {
    const OFFER: egui::Vec2 = vec2(520.0, 170.0);
    const BUTTON: egui::Vec2 = vec2(200.0, CONTROL);
    let middle = &mut layout::centred(ui, OFFER);
    let mut button = layout::centred(&mut layout::bottom(middle, CONTROL), BUTTON);
    let words = "This lesson is for the 3×3 board. Your 4×4×4 game will be kept.";
    Text::new(words, LARGE_TEXT).bold().announce(middle);
    if Button::new("Switch to 3×3").primary().show(&mut button) {
        scene.send(Action::SwitchBoard(BoardKind::Grid));
    }
}
