//! What the Learn page needs of a lesson, and the parts of the page that a lesson fills.

use egui::{Ui, vec2};

use super::quiz::Quiz;
use crate::game::{AnyGame, GameRecord};
use crate::gui::context::{Command, Navigate, ViewContext};
use crate::gui::game_view::{self, game_heading, handle_game_command};
use crate::gui::layout;
use crate::gui::style::{CONTROL, GAP, LARGE_TEXT, SMALL_LINE};
use crate::gui::widgets::{Button, HEADING_HEIGHT, Heading, Text};
use crate::gui::wording::Audience;
use crate::play::Action;
use crate::rules::{BoardKind, Diagram};
use crate::settings::PageName;

pub(super) trait Lesson {
    /// What `--lesson` and the stored settings call it.
    fn name(&self) -> &'static str;

    /// What its tab says.
    fn title(&self) -> &'static str;

    /// The boards that it works on.
    fn boards(&self) -> &'static [BoardKind] {
        &[BoardKind::Grid]
    }

    /// Whether it can show a board that no game reaches.
    fn takes_any_marks(&self) -> bool {
        false
    }

    /// Whether it has a listing, which stays hidden until Show code is pressed.
    fn has_code(&self) -> bool {
        false
    }

    /// Whether its card must be as wide as a listing, whatever that leaves for the board.
    fn needs_wide_card(&self, _board: BoardKind, _shows_code: bool) -> bool {
        self.has_code()
    }

    /// The part of the window's width that its board takes.
    fn board_share(&self) -> f32 {
        USUAL_BOARD_SHARE
    }

    /// Starts the background work that it needs, and takes in what is finished.
    fn collect_work(&mut self, _: &mut ViewContext) {}

    /// `quiz` is this lesson's own.
    fn show(&mut self, parts: &mut LessonLayout, quiz: &mut Quiz, cx: &mut ViewContext);

    /// The marks on its board, if that is its own and not the board of the game.
    fn own_board(&mut self, _: &ViewContext) -> Option<Diagram> {
        None
    }

    /// Says what Undo, Hint, Copy and the like mean here. Most lessons show the current game.
    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        handle_game_command(command, cx);
    }

    /// Ends its background work, and frees what that found.
    fn leave(&mut self) {}
}

/// Opens a game to be looked at. It is paused, so that a computer in a seat does not play on.
pub(super) fn open_example(game: AnyGame, cx: &mut ViewContext) {
    let record = GameRecord { game, players: None };
    cx.send(Action::Open(Box::new(record)));
    cx.send(Action::Pause);
}

/// For a lesson that shows the values: a game that is played with them in view earns no tick.
pub(super) fn note_help(cx: &mut ViewContext) {
    let game = cx.game();
    if game.length() > 0 && game.ending().is_none() && !cx.model.play.meta().is_aided {
        cx.send(Action::TakeHelp);
    }
}

const USUAL_BOARD_SHARE: f32 = 0.44;
const MIN_SIDE_WIDTH: f32 = 230.0;
/// In a narrower space than this, the four buttons stand two by two.
const ONE_ROW_FROM: f32 = 400.0;
/// In one row, what New game and Show chain need. Undo and Redo can do with less.
const OUTER_BUTTON_WIDTH: f32 = 116.0;
/// The heading, one row of buttons, and the switch.
const CONTROLS_HEIGHT: f32 = HEADING_HEIGHT + 2.0 * (CONTROL + GAP) + GAP;
const QUIZ_SWITCH_WIDTH: f32 = 160.0;
const CODE_SWITCH_WIDTH: f32 = 124.0;
/// What a card needs for the longest line of a listing, in the smallest text.
const WIDE_CARD: f32 = 616.0;
const SENTENCE_HEIGHT: f32 = 66.0;
const STEPPER_WIDTH: f32 = 210.0;
/// The width over the height of a card that counts as low.
const LOW_CARD_FROM: f32 = 1.45;

/// In a tall window: what the card needs.
const TALL_CARD_HEIGHT: f32 = 500.0;
/// The height of four layers in a row, as a part of their width.
const LAYERS_SHAPE: f32 = 0.26;

/// What a lesson asks of the page.
#[derive(Clone, Copy)]
pub(super) struct LayoutHints {
    pub(super) board_share: f32,
    pub(super) needs_wide_card: bool,
    pub(super) has_code: bool,
}

/// The parts of the page that a lesson fills.
pub(super) struct LessonLayout {
    pub(super) heading: Ui,
    pub(super) board: Ui,
    pub(super) buttons: [Ui; 4],
    pub(super) quiz_switch: Ui,
    pub(super) code_switch: Option<Ui>,
    /// The place for its idea.
    pub(super) card: Ui,
    /// Whether the card is to hold the listing, in place of the picture.
    pub(super) shows_code: bool,
}

impl LessonLayout {
    /// The board, with its heading and buttons, stands to the left of the card.
    pub(super) fn wide(ui: &mut Ui, hints: LayoutHints) -> LessonLayout {
        let mut width = hints.board_share * ui.available_width();
        if hints.needs_wide_card {
            width = width.min(ui.available_width() - WIDE_CARD - GAP);
        }
        let side = &mut layout::left(ui, width.max(MIN_SIDE_WIDTH));
        let is_narrow = side.available_width() < ONE_ROW_FROM;
        let heading = layout::top(side, HEADING_HEIGHT + if is_narrow { SMALL_LINE } else { 0.0 });
        let switches = switches_in(side, hints);
        let buttons = buttons_in(side);
        LessonLayout::of(heading, layout::rest(side), buttons, switches, ui)
    }

    /// The board and its controls stand side by side, above the card.
    pub(super) fn tall(ui: &mut Ui, hints: LayoutHints) -> LessonLayout {
        let board_side = (hints.board_share * ui.available_width())
            .min(ui.available_height() - TALL_CARD_HEIGHT);
        let board_side =
            board_side.min(ui.available_width() - 3.0 * GAP - ONE_ROW_FROM).max(CONTROLS_HEIGHT);
        let above = &mut layout::top(ui, board_side);
        let board = layout::left(above, board_side);
        let side =
            &mut layout::centred(above, vec2(above.available_width() - GAP, CONTROLS_HEIGHT));
        let heading = layout::top(side, HEADING_HEIGHT);
        let switches = switches_in(side, hints);
        LessonLayout::of(heading, board, buttons_in(side), switches, ui)
    }

    /// The cells are large enough only if the layers have the whole width.
    pub(super) fn tall_with_layers(ui: &mut Ui, hints: LayoutHints) -> LessonLayout {
        let above = &mut layout::top(ui, HEADING_HEIGHT - CONTROL / 2.0);
        let code_switch = hints.has_code.then(|| layout::right(above, CODE_SWITCH_WIDTH));
        let heading = layout::rest(above);
        let board = layout::top(ui, LAYERS_SHAPE * ui.available_width());
        let row = &mut layout::top(ui, CONTROL);
        let quiz_switch = layout::right(row, QUIZ_SWITCH_WIDTH);
        LessonLayout::of(heading, board, button_row(row), (quiz_switch, code_switch), ui)
    }

    /// The card covers what is left of `ui`.
    fn of(
        heading: Ui,
        board: Ui,
        buttons: [Ui; 4],
        (quiz_switch, code_switch): (Ui, Option<Ui>),
        ui: &mut Ui,
    ) -> LessonLayout {
        LessonLayout {
            heading,
            board,
            buttons,
            quiz_switch,
            code_switch,
            card: layout::card(ui),
            shows_code: false,
        }
    }

    /// Fills the heading and the buttons for the current game.
    pub(super) fn show_game_controls(&mut self, cx: &mut ViewContext) {
        game_heading(cx, Audience::Programmer).show(&mut self.heading);
        game_view::game_buttons(&mut self.buttons, cx);
    }

    /// Fills them for the inspected board if there is one, and otherwise for the game.
    pub(super) fn show_controls(&mut self, cx: &mut ViewContext) {
        let Some(Err(why)) = cx.model.inspected.as_ref().map(Diagram::outcome) else {
            return self.show_game_controls(cx);
        };
        Heading::of_impossible(why).or_notice(cx.notice()).show(&mut self.heading);
        let [set_up, .., back] = &mut self.buttons;
        if Button::new("Set up").show(set_up) {
            cx.send(Navigate::SetUp);
        }
        if Button::new("My game").show(back) {
            cx.send(Navigate::Page(PageName::Learn));
        }
    }

    /// Takes the places for the sentence and for Back and Step from the bottom of the card.
    pub(super) fn footer(&mut self) -> (Ui, Ui) {
        let size = vec2(STEPPER_WIDTH, CONTROL);
        // A low, wide card has more room beside the sentence than below it.
        if self.card.max_rect().aspect_ratio() > LOW_CARD_FROM {
            let mut sentence = self.sentence_row();
            let stepper = layout::centred(&mut layout::right(&mut sentence, STEPPER_WIDTH), size);
            return (sentence, stepper);
        }
        let stepper = layout::centred(&mut layout::bottom(&mut self.card, CONTROL), size);
        (self.sentence_row(), stepper)
    }

    /// Takes the places for the sentence, for Back and Step, and for more buttons beside those.
    pub(super) fn wide_footer(&mut self) -> [Ui; 3] {
        let mut row = layout::bottom(&mut self.card, CONTROL);
        let stepper = layout::left(&mut row, STEPPER_WIDTH);
        [self.sentence_row(), stepper, layout::rest(&mut row)]
    }

    /// Takes the place for the sentence from the bottom of the card.
    pub(super) fn sentence_row(&mut self) -> Ui {
        layout::bottom(&mut self.card, SENTENCE_HEIGHT)
    }
}

/// Takes the places for Hide answers and any Show code from the bottom of `side`.
fn switches_in(side: &mut Ui, hints: LayoutHints) -> (Ui, Option<Ui>) {
    let both = QUIZ_SWITCH_WIDTH + GAP + CODE_SWITCH_WIDTH;
    if hints.has_code && side.available_width() >= both {
        let row = &mut layout::centred(&mut layout::bottom(side, CONTROL), vec2(both, CONTROL));
        let code_switch = layout::left(row, CODE_SWITCH_WIDTH);
        return (layout::rest(row), Some(code_switch));
    }
    let quiz_switch =
        layout::centred(&mut layout::bottom(side, CONTROL), vec2(QUIZ_SWITCH_WIDTH, CONTROL));
    (quiz_switch, hints.has_code.then(|| layout::bottom(side, CONTROL)))
}

/// Takes the places for the four buttons from the bottom of `side`.
fn buttons_in(side: &mut Ui) -> [Ui; 4] {
    if side.available_width() >= ONE_ROW_FROM {
        return button_row(&mut layout::bottom(side, CONTROL));
    }
    let [undo, redo] = layout::columns(&mut layout::bottom(side, CONTROL));
    let [new_game, hint] = layout::columns(&mut layout::bottom(side, CONTROL));
    [new_game, undo, redo, hint]
}

fn button_row(row: &mut Ui) -> [Ui; 4] {
    let outer_width = OUTER_BUTTON_WIDTH.max((row.available_width() + GAP) / 4.0 - GAP);
    let new_game = layout::left(row, outer_width);
    let hint = layout::right(row, outer_width);
    let [undo, redo] = layout::columns(row);
    [new_game, undo, redo, hint]
}

/// The one plain sentence that says what is happening now.
pub(super) fn say(ui: &mut Ui, sentence: impl Into<String>) {
    Text::new(sentence, LARGE_TEXT).bold().announce(ui);
}
