//! The Learn page: the live board beside a panel that shows one idea.

mod array;
mod check;
mod clicks;
mod menace;
mod menace_match;
mod menace_plot;
mod minimax;
mod panel;
mod tree_picture;
mod tree_story;
mod valuation;
mod values;

use eframe::egui::Rect;

pub(super) use menace::MenaceCommand;

use super::controls::{self, MESSAGE_HEIGHT, STATUS_HEIGHT};
use super::draw::{Button, Canvas, Text};
use super::layout::{CONTROL, Cut, GAP, MARGIN, split};
use super::play::Boards;
use super::{Scene, wording};
use crate::gui::options::Lesson;
use crate::rules::BoardKind;
use crate::table::Action;
use panel::Quiz;

const TABS: [(Lesson, &str); 6] = [
    (Lesson::Array, "Array"),
    (Lesson::Clicks, "Clicks"),
    (Lesson::Check, "Check"),
    (Lesson::Values, "Values"),
    (Lesson::Minimax, "Minimax"),
    (Lesson::Menace, "MENACE"),
];
const TABS_WIDTH: f32 = 600.0;
const QUIZ_WIDTH: f32 = 170.0;

/// What every lesson is given: the place for its board, the place for its idea, and their data.
struct Stage<'a> {
    scene: Scene<'a>,
    boards: &'a mut Boards,
    quiz: &'a mut Quiz,
    board: Rect,
    panel: Rect,
}

/// The places around the board.
struct Surround {
    status: Rect,
    message: Rect,
    buttons: [Rect; 4],
    quiz: Rect,
}

pub(super) struct Lessons {
    quiz: Quiz,
    clicks: clicks::Clicks,
    check: check::Check,
    values: values::Values,
    minimax: minimax::Minimax,
    pub(super) menace: menace::MenaceLesson,
}

impl Lessons {
    pub(super) fn new(seed: Option<u64>) -> Lessons {
        Lessons {
            quiz: Quiz::default(),
            clicks: clicks::Clicks::default(),
            check: check::Check::default(),
            values: values::Values::default(),
            minimax: minimax::Minimax::default(),
            menace: menace::MenaceLesson::new(seed),
        }
    }

    /// Ends the searches of the lessons that are out of sight, and frees what they found.
    pub(super) fn stop_all_but(&mut self, open: Option<Lesson>) {
        if open != Some(Lesson::Values) {
            self.values = values::Values::default();
        }
        if open != Some(Lesson::Minimax) {
            self.minimax.stop();
        }
    }

    pub(super) fn show(
        &mut self,
        canvas: &mut Canvas,
        bar: Rect,
        mut area: Rect,
        is_wide: bool,
        scene: Scene,
        boards: &mut Boards,
    ) {
        let lesson = Lesson::chosen_in(scene.settings);
        let mut tabs = if bar.width() >= TABS_WIDTH { bar } else { area.top_row() };
        let quiz_beside_tabs = (tabs != bar && tabs.width() >= TABS_WIDTH + QUIZ_WIDTH)
            .then(|| tabs.cut_right(QUIZ_WIDTH));
        if let Some(lesson) = canvas.choices(
            if quiz_beside_tabs.is_some() {
                tabs.cut_left(TABS_WIDTH + 40.0)
            } else {
                tabs.centred(TABS_WIDTH + 40.0, CONTROL)
            },
            &TABS,
            lesson,
        ) {
            canvas.send(lesson.opened(scene.settings));
        }
        if scene.table.board() == BoardKind::Cube
            && !matches!(lesson, Lesson::Array | Lesson::Values)
        {
            return offer_switch(canvas, area);
        }

        let (surround, board, card) = match scene.table.board() {
            BoardKind::Cube if !is_wide => arrange_layers_in_a_row(area, quiz_beside_tabs),
            _ => arrange(area, is_wide, lesson, quiz_beside_tabs),
        };
        canvas.card(card);
        if lesson == Lesson::Menace {
            self.menace.surround(canvas, &surround, scene.notice);
        } else if lesson == Lesson::Check && self.check.conceals_result(&self.quiz, scene) {
            controls::status(canvas, surround.status, "Is it over?".to_owned());
            controls::game_buttons(canvas, surround.buttons, scene);
        } else {
            controls::message(canvas, surround.message, scene);
            controls::status(canvas, surround.status, wording::status(scene.table));
            controls::game_buttons(canvas, surround.buttons, scene);
        }
        self.quiz.switch(canvas, surround.quiz);
        let stage = Stage { scene, boards, quiz: &mut self.quiz, board, panel: card.shrink(14.0) };
        match lesson {
            Lesson::Array => array::show(canvas, stage),
            Lesson::Clicks => self.clicks.show(canvas, stage),
            Lesson::Check => self.check.show(canvas, stage),
            Lesson::Values => self.values.show(canvas, stage),
            Lesson::Minimax => self.minimax.show(canvas, stage),
            Lesson::Menace => self.menace.show(canvas, stage),
        }
    }
}

/// The surround, the board and the panel. The tree of Minimax needs most of the width.
fn arrange(
    mut area: Rect,
    is_wide: bool,
    lesson: Lesson,
    quiz: Option<Rect>,
) -> (Surround, Rect, Rect) {
    let (mut side, board) = if is_wide {
        let width = if lesson == Lesson::Minimax {
            (0.2 * area.width()).max(220.0)
        } else {
            0.43 * area.width()
        };
        (area.cut_left(width + MARGIN).cut_left(width), None)
    } else {
        let height = (area.height() - 470.0).clamp(240.0, 0.55 * area.width());
        let mut strip = area.cut_top(height + GAP).cut_top(height);
        let side = strip.cut_right(0.42 * strip.width()).centred(400.0, 260.0);
        (side, Some(strip.with_max_x(strip.right() - MARGIN)))
    };
    let quiz = quiz.unwrap_or_else(|| side.cut_bottom(CONTROL).centred(QUIZ_WIDTH, CONTROL));
    let buttons = if side.width() >= 395.0 {
        split(side.bottom_row(), [1.5, 1.0, 1.0, 1.3], 6.0)
    } else {
        let [undo, redo] = split(side.bottom_row(), [1.15, 1.0], 6.0);
        let [new_game, fourth] = split(side.bottom_row(), [1.15, 1.0], 6.0);
        [new_game, undo, redo, fourth]
    };
    let status = side.cut_top(STATUS_HEIGHT);
    let message = side.cut_top(if is_wide && lesson == Lesson::Minimax {
        2.0 * MESSAGE_HEIGHT
    } else {
        MESSAGE_HEIGHT
    });
    (Surround { status, message, buttons, quiz }, board.unwrap_or(side.shrink(4.0)), area)
}

/// In a tall window the cells are large enough only if the layers have the whole width.
fn arrange_layers_in_a_row(mut area: Rect, quiz: Option<Rect>) -> (Surround, Rect, Rect) {
    let [status, message] = split(area.cut_top(MESSAGE_HEIGHT), [1.0, 1.4], GAP);
    let board = area.cut_top(0.24 * area.width() + 10.0).shrink(4.0);
    let mut row = area.top_row();
    let quiz = quiz.unwrap_or_else(|| row.cut_right(QUIZ_WIDTH + GAP).cut_right(QUIZ_WIDTH));
    (Surround { status, message, buttons: split(row, [1.0; 4], GAP), quiz }, board, area)
}

fn offer_switch(canvas: &mut Canvas, area: Rect) {
    let mut middle = area.centred(520.0, 170.0);
    if canvas
        .button(middle.bottom_row().centred(200.0, CONTROL), Button::new("Switch to 3×3").primary())
    {
        canvas.send(Action::SwitchBoard(BoardKind::Grid));
    }
    canvas.live_label(
        "sentence",
        middle,
        &Text::new("This lesson is for the 3×3 board. Your 4×4×4 game will be kept.", 26.0).bold(),
    );
}
