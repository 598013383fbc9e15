//! The Learn page: a row of tabs, and the lesson that is open.
//!
//! To add a lesson, copy `example.rs`, declare the new module below, and add a line to `lessons`.

mod array;
mod check;
mod clicks;
mod code_view;
mod console;
mod display;
#[cfg(test)]
mod example;
mod labs;
mod lesson;
mod lesson_layout;
mod menace;
mod minimax;
mod program;
mod quiz;
mod turns;
mod values;

use egui::{Align2, Rect, Ui, vec2};

use crate::gui::context::{Command, Navigate, ViewContext};
use crate::gui::layout::{self, ControlGrid};
use crate::gui::page::{Page, usual_min_height};
use crate::gui::style::{CONTROL, GAP, LARGE_TEXT};
use crate::gui::top_bar::page_choices;
use crate::gui::widgets::{Button, ButtonRow, Text, switch, switch_width};
use crate::play::Action;
use crate::rules::{BoardKind, Diagram};
use crate::settings::PageName;
use crate::words::{Message, msg};
use array::ArrayLesson;
use check::CheckLesson;
use clicks::ClicksLesson;
use display::DisplayLesson;
use labs::{ask_for_lab, lab_button};
use lesson::Lesson;
use lesson_layout::{LessonLayout, MAX_SIDE_SHARE_BESIDE_CODE};
use menace::MenaceLesson;
use minimax::MinimaxLesson;
use quiz::Quiz;
use turns::TurnsLesson;
use values::ValuesLesson;

const MAX_SWITCHES_WIDTH: f32 = 560.0;

/// Every lesson, in the order of the tabs. The lessons of the teacher's lab are moved to the front.
fn lessons(seed: Option<u64>) -> Vec<Box<dyn Lesson>> {
    vec![
        Box::new(ArrayLesson::default()),
        Box::new(DisplayLesson::default()),
        Box::new(TurnsLesson::default()),
        Box::new(CheckLesson::default()),
        Box::new(ClicksLesson::default()),
        Box::new(ValuesLesson::default()),
        Box::new(MinimaxLesson::default()),
        Box::new(MenaceLesson::new(seed)),
    ]
}

pub(crate) fn lesson_names() -> Vec<&'static str> {
    lessons(None).iter().map(|lesson| lesson.name()).collect()
}

struct LessonTab {
    lesson: Box<dyn Lesson>,
    quiz: Quiz,
    /// It is not stored, since the code may be the next class's homework.
    shows_code: bool,
}

pub(crate) struct LearnPage {
    lessons: Vec<LessonTab>,
    hides_answers: bool,
    asks_for_lab: bool,
}

impl LearnPage {
    pub(crate) fn new(seed: Option<u64>) -> LearnPage {
        LearnPage::with(lessons(seed))
    }

    fn with(lessons: Vec<Box<dyn Lesson>>) -> LearnPage {
        let lessons = lessons
            .into_iter()
            .map(|lesson| LessonTab { lesson, quiz: Quiz::default(), shows_code: false })
            .collect();
        LearnPage { lessons, hides_answers: false, asks_for_lab: false }
    }

    /// The place in the list of the lesson that the settings name.
    fn open_index(&self, cx: &ViewContext) -> usize {
        self.lessons
            .iter()
            .position(|tab| tab.lesson.name() == cx.model.settings.lesson)
            .unwrap_or(0)
    }

    /// The open lesson, unless it does not work on the board that is in use.
    fn running(&mut self, cx: &ViewContext) -> Option<&mut LessonTab> {
        let index = self.open_index(cx);
        let tab = &mut self.lessons[index];
        tab.lesson.boards().contains(&cx.model.play.board()).then_some(tab)
    }

    fn tabs(&mut self, ui: &mut Ui, bar: &mut Ui, cx: &mut ViewContext) {
        let mut titles: Vec<(usize, Message)> =
            self.lessons.iter().map(|tab| tab.lesson.title()).enumerate().collect();
        let lab = cx.model.settings.code_language;
        titles.sort_by_key(|&(index, _)| labs::rank(&*self.lessons[index].lesson, lab));
        let open = self.open_index(cx);
        if let Some(chosen) = page_choices(ui, bar, &titles, open)
            && chosen != open
        {
            let name = self.lessons[chosen].lesson.name();
            cx.change_settings(|settings| name.clone_into(&mut settings.lesson));
        }
    }

    fn show_switches(&mut self, ui: &mut Ui, switches: &[LearnSwitch], cx: &ViewContext) {
        let grid = switches_grid(ui, switches, cx);
        let width = ui.available_width().min(MAX_SWITCHES_WIDTH.max(grid.width()));
        let places = grid.allocate(ui, width, grid.per_row(width, switches.len()));
        let whole = places.iter().copied().fold(Rect::NOTHING, Rect::union);
        let open = self.open_index(cx);
        for (kind, place) in switches.iter().zip(places) {
            // The rows run upwards, so that Show code stays in its corner however many there are.
            let mirrored = place.translate(vec2(0.0, 2.0 * (whole.center().y - place.center().y)));
            let ui = &mut layout::within(ui, mirrored);
            match kind {
                LearnSwitch::Code => {
                    let shows_code = &mut self.lessons[open].shows_code;
                    *shows_code ^= code_button(*shows_code).show(ui);
                }
                LearnSwitch::Answers => {
                    if switch(ui, &msg!("hide-answers"), self.hides_answers) {
                        self.hides_answers = !self.hides_answers;
                        for LessonTab { quiz, .. } in &mut self.lessons {
                            *quiz = Quiz::new(self.hides_answers);
                        }
                    }
                }
                LearnSwitch::Lab => {
                    self.asks_for_lab |= lab_button(cx.model.settings.code_language).show(ui);
                }
            }
        }
    }
}

/// The controls that the page adds under a lesson's own.
#[derive(Clone, Copy)]
enum LearnSwitch {
    Code,
    Answers,
    Lab,
}

impl LessonTab {
    /// The lab is picked once, so a lesson with code has its button only if it needs no extra row.
    fn switches(&self, ui: &Ui, cx: &ViewContext) -> &'static [LearnSwitch] {
        let all = &[LearnSwitch::Code, LearnSwitch::Answers, LearnSwitch::Lab];
        let share =
            if self.shows_code { MAX_SIDE_SHARE_BESIDE_CODE } else { self.lesson.board_share() };
        let fits = switches_grid(ui, all, cx).width() <= share * ui.available_width();
        match (self.lesson.has_code(), fits) {
            (false, _) => &all[1..],
            (true, false) => &all[..2],
            (true, true) => all,
        }
    }
}

fn code_button(shows_code: bool) -> Button {
    Button::either(shows_code, msg!("hide-code"), msg!("show-code"))
}

fn switches_grid(ui: &Ui, switches: &[LearnSwitch], cx: &ViewContext) -> ControlGrid {
    let widths = switches.iter().map(|kind| match kind {
        LearnSwitch::Code => code_button(false).least_width(ui),
        LearnSwitch::Answers => switch_width(ui, &msg!("hide-answers")),
        LearnSwitch::Lab => lab_button(cx.model.settings.code_language).least_width(ui),
    });
    ControlGrid { widths: widths.collect(), height: CONTROL, gap: GAP }
}

impl Page for LearnPage {
    fn min_height(&self, cx: &ViewContext) -> f32 {
        let gives_way = self.lessons[self.open_index(cx)].shows_code && layout::is_wide(cx.egui);
        // The board shrinks beside code, so that Step stays in view in the lowest window.
        if gives_way { 0.0 } else { usual_min_height(cx) }
    }

    /// A lesson that is for 3x3 alone has no use for the switch.
    fn board_switch(&self, cx: &ViewContext) -> Option<BoardKind> {
        (self.lessons[self.open_index(cx)].lesson.boards().len() > 1)
            .then_some(cx.model.play.board())
    }

    fn collect_work(&mut self, cx: &mut ViewContext) {
        let running = self.running(cx).map(|tab| tab.lesson.name());
        for LessonTab { lesson, .. } in &mut self.lessons {
            if Some(lesson.name()) == running {
                lesson.collect_work(cx);
            } else {
                lesson.leave();
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, bar: &mut Ui, cx: &mut ViewContext) {
        self.tabs(ui, bar, cx);
        if self.asks_for_lab {
            let lessons: Vec<&dyn Lesson> = self.lessons.iter().map(|tab| &*tab.lesson).collect();
            self.asks_for_lab = ask_for_lab(&lessons, cx);
        }
        let Some(tab) = self.running(cx) else {
            return offer_switch(ui, cx);
        };
        let switches = tab.switches(ui, cx);
        let wishes = (tab.lesson.board_share(), tab.lesson.needs_wide_card());
        let grid = switches_grid(ui, switches, cx);
        let mut parts = LessonLayout::new(ui, wishes, tab.shows_code, &grid, cx);
        layout::below(&mut parts.side, "switches", |ui| self.show_switches(ui, switches, cx));

        let open = self.open_index(cx);
        let LessonTab { lesson, quiz, .. } = &mut self.lessons[open];
        quiz.listen(ui);
        lesson.show(&mut parts, quiz, cx);
    }

    fn position(&mut self, cx: &ViewContext) -> Diagram {
        let own_board = self.running(cx).and_then(|tab| tab.lesson.own_board(cx));
        own_board.unwrap_or_else(|| cx.diagram())
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        // If no lesson runs, no game is in view, so there is none to act on.
        if let Some(tab) = self.running(cx) {
            tab.lesson.handle_command(command, cx);
        }
    }

    /// The open lesson stays if it can show what was opened.
    fn show_opened(&mut self, cx: &mut ViewContext) {
        let lesson = self.running(cx).map(|tab| &mut tab.lesson);
        if cx.model.inspected.is_some() {
            if !lesson.is_some_and(|lesson| lesson.takes_any_marks()) {
                cx.change_settings(|settings| {
                    settings.lesson = ArrayLesson::default().name().into();
                });
            }
        } else if lesson.is_none_or(|lesson| lesson.own_board(cx).is_some()) {
            cx.send(Navigate::Page(PageName::Play));
        }
    }

    fn leave(&mut self) {
        self.asks_for_lab = false;
        for LessonTab { lesson, .. } in &mut self.lessons {
            lesson.leave();
        }
    }
}

fn offer_switch(ui: &mut Ui, cx: &mut ViewContext) {
    const MAX_WIDTH: f32 = 520.0;
    layout::column(ui, "offer", (Align2::CENTER_CENTER, MAX_WIDTH), |ui| {
        let words = msg!("lesson-needs-grid");
        Text::new(words, LARGE_TEXT).bold().announce(ui);
        ui.add_space(GAP);
        let button = Button::new(msg!("lesson-switch")).primary();
        if ButtonRow::new([button]).pressed(ui).is_some() {
            cx.send(Action::SwitchBoard(BoardKind::Grid));
        }
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::gui::model::Model;
    use crate::storage::Store;
    use crate::words::Language;

    #[test]
    fn the_example_lesson_shows_the_board_and_its_answer() {
        let (store, loaded) = Store::open(None, || {});
        let model =
            Model::new(store, loaded, None, Language::english(), std::sync::mpsc::channel().0);
        let mut page = LearnPage::with(vec![Box::new(example::ExampleLesson)]);
        let mut has_fonts = false;
        let harness = Harness::builder().with_size([1280.0, 720.0]).build_ui(|ui| {
            let ctx = &ui.ctx().clone();
            if std::mem::replace(&mut has_fonts, true) {
                let ui = &mut layout::rest(ui);
                let mut bar = layout::space(ui, ui.spacing().interact_size);
                page.show(ui, &mut bar, &mut ViewContext::new(ctx, &model));
            } else {
                // New fonts count from the next frame.
                crate::gui::style::install(ctx);
            }
        });
        for words in ["Center, empty", "How many squares are empty?", "9"] {
            assert!(harness.query_by_label(words).is_some(), "{words}");
        }
    }
}
