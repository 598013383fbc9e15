//! The parts of the Learn page that a lesson fills: the board with its controls, and a card.
//!
//! A lesson adds its heading, its buttons and its sentence before it asks for the board and draws its
//! picture, since those two get what is left. While code is shown, it takes most of the board's room.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align, Id, Layout, ScrollArea, Ui, vec2};

use super::code_view::listing_width;
use super::quiz::stepper_width;
use crate::gui::context::{Navigate, ViewContext};
use crate::gui::game_buttons::{GameButtons, show_game_buttons};
use crate::gui::game_view::game_heading;
use crate::gui::layout::{self, ControlGrid};
use crate::gui::style::{BODY_TEXT, CONTROL, GAP, LARGE_TEXT, Palette, SMALL_LINE};
use crate::gui::widgets::{Button, ButtonRow, Heading, LayersProjection, Text, highlight_frame};
use crate::lessons::BugEffect;
use crate::rules::{BoardKind, Diagram};
use crate::settings::PageName;
use crate::words::{Audience, Message, msg};

/// The part of the width that a 3x3 board takes in a tall window.
const GRID_SHARE: f32 = 0.355;
/// The most of the height that a row of layers takes.
const LAYERS_SHARE: f32 = 0.38;
/// The part of the width that the heading and the buttons would like, under a row of layers.
const SIDE_SHARE_UNDER_LAYERS: f32 = 0.28;
/// The part of the width that a listing leaves for the rest, in a wide window: as a rule, and if
/// that lets the switches stand in one row.
const SIDE_SHARE_BESIDE_CODE: f32 = 0.33;
pub(super) const MAX_SIDE_SHARE_BESIDE_CODE: f32 = 0.36;
/// In less than this, the numbers round a row of layers would overlap.
const MIN_LAYERS_WIDTH: f32 = 400.0;
/// The part of the width that a board and its console take above a listing, in a tall window.
const BOARD_SHARE_ABOVE_CODE: f32 = 0.52;
/// Beside a listing, a side that is lower than this has no status and no buttons of the game.
const MIN_HEIGHT_FOR_CONTROLS: f32 = 520.0;
/// In a narrower side, the buttons take the rows that the status would have.
const MIN_WIDTH_FOR_STATUS: f32 = 330.0;
const SENTENCE_HEIGHT: f32 = 3.0 * SMALL_LINE;
/// The width over the height of a card that counts as low.
const LOW_CARD_FROM: f32 = 1.45;

pub(super) struct LessonLayout {
    /// For the heading and the buttons.
    pub(super) side: Ui,
    /// `None` if the board stands between those.
    board: Option<Ui>,
    /// The place for its idea.
    pub(super) card: Ui,
    /// Whether the card is to hold the listing, in place of the picture.
    pub(super) shows_code: bool,
    /// Whether the sentence stands at the side, to leave the card's whole height for the listing.
    is_beside_code: bool,
    has_controls: bool,
}

impl LessonLayout {
    /// `board_share` and `needs_wide_card` are what the lesson asks for.
    /// `switches` is the size of those that the page adds under the buttons of the game.
    pub(super) fn new(
        ui: &mut Ui,
        (board_share, needs_wide_card): (f32, bool),
        shows_code: bool,
        switches: &ControlGrid,
        cx: &ViewContext,
    ) -> LessonLayout {
        let area = ui.available_rect_before_wrap();
        let room = area.size();
        let buttons = GameButtons::of(cx).grid(ui);
        // The side leaves room for a listing if it can, but its own words come first.
        let for_card = if needs_wide_card { listing_width(ui) + 3.0 * GAP } else { 0.0 };
        let least_width = buttons.width_for(2).max(switches.width_for(1)).ceil();
        let side_width = |share: f32| (share * room.x).min(room.x - for_card).max(least_width);
        let side_height = |width: f32| {
            (if shows_code { CONTROL } else { Heading::height(width) })
                + GAP
                + buttons.height_in(width)
                + GAP
                + switches.height_in(width)
        };

        let is_wide = layout::is_wide(ui.ctx());
        let is_beside_code = shows_code && is_wide;
        let (side, board, mut card) = match (cx.model.play.board(), is_wide) {
            (kind, _) if is_beside_code => {
                let parts = &mut layout::side_by_side(ui);
                let share = SIDE_SHARE_BESIDE_CODE
                    .max((switches.width() / room.x).min(MAX_SIDE_SHARE_BESIDE_CODE));
                let for_board = if kind == BoardKind::Cube { MIN_LAYERS_WIDTH } else { 0.0 };
                let side = layout::space(parts, vec2(side_width(share).max(for_board), room.y));
                (side, None, layout::rest(parts))
            }
            // The card stands at the right of everything else.
            (BoardKind::Grid, true) => {
                let parts = &mut layout::side_by_side(ui);
                let side = layout::space(parts, vec2(side_width(board_share), room.y));
                (side, None, layout::rest(parts))
            }
            // A row of layers needs the whole width, so the rest stands under it.
            (BoardKind::Cube, true) => {
                let width = side_width(SIDE_SHARE_UNDER_LAYERS);
                let most = (LAYERS_SHARE * room.y).min(room.y - side_height(width) - GAP);
                let height = LayersProjection::row(area).size().y.min(most);
                let board = layout::space(ui, vec2(room.x, height));
                let parts = &mut layout::side_by_side(ui);
                let side = layout::space(parts, vec2(width, room.y));
                (side, Some(board), layout::rest(parts))
            }
            // The board and its controls stand side by side, above the card.
            (BoardKind::Grid, false) => {
                let share = if shows_code { BOARD_SHARE_ABOVE_CODE } else { GRID_SHARE };
                let width = (share * room.x).min(room.x - least_width - GAP);
                let height =
                    side_height(room.x - width - GAP).max(if shows_code { 0.0 } else { width });
                let parts = &mut layout::side_by_side(&mut layout::space(ui, vec2(room.x, height)));
                let board = layout::space(parts, vec2(width, height));
                (layout::rest(parts), Some(board), layout::rest(ui))
            }
            // A column of layers needs the whole height, so the rest stands beside it.
            (BoardKind::Cube, false) => {
                let parts = &mut layout::side_by_side(ui);
                let board =
                    layout::space(parts, vec2(LayersProjection::column(area).size().x, room.y));
                let rest = &mut layout::rest(parts);
                let side = layout::space(rest, vec2(room.x, side_height(rest.available_width())));
                (side, Some(board), layout::rest(rest))
            }
        };
        let has_controls = !is_beside_code || room.y >= MIN_HEIGHT_FOR_CONTROLS;
        LessonLayout {
            side,
            board,
            card: layout::card(&mut card),
            shows_code,
            is_beside_code,
            has_controls,
        }
    }

    /// The place for the board. It is asked for once, after the heading and the buttons are added.
    pub(super) fn board(&mut self) -> Ui {
        self.board.take().unwrap_or_else(|| layout::rest(&mut self.side))
    }

    /// The buttons of the game, under this heading.
    pub(super) fn show_controls(&mut self, heading: Heading, cx: &mut ViewContext) {
        self.show_heading(heading, cx);
        self.show_buttons(|ui| show_game_buttons(ui, cx, None));
    }

    /// With code, there is room only for the status or a notice.
    fn show_heading(&mut self, heading: Heading, cx: &ViewContext) {
        let is_narrow = self.is_beside_code && self.side.available_width() < MIN_WIDTH_FOR_STATUS;
        let status = (self.has_controls && !is_narrow).then(|| heading.status.clone());
        if !self.shows_code {
            heading.or_notice(cx.notice()).show(&mut self.side);
        } else if let Some(words) = cx.notice().or(status) {
            let words = Text::new(words, BODY_TEXT).colour(Palette::of(&self.side).muted);
            words.at_least(CONTROL).announce(&mut self.side);
        }
    }

    fn show_buttons<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        self.has_controls.then(|| layout::below(&mut self.side, "game buttons", contents))
    }

    /// For a lesson with a board of its own. Returns whether its last button was pressed.
    pub(super) fn show_own_controls(
        &mut self,
        heading: Heading,
        buttons: GameButtons,
        cx: &mut ViewContext,
    ) -> bool {
        self.show_heading(heading, cx);
        self.show_buttons(|ui| buttons.show(ui, cx, None)) == Some(true)
    }

    /// The heading and the buttons for the inspected board if there is one, or else for the game.
    pub(super) fn show_game_controls(&mut self, cx: &mut ViewContext) {
        let Some(Err(why)) = cx.model.inspected.as_ref().map(Diagram::outcome) else {
            return self.show_controls(game_heading(cx, Audience::Programmer), cx);
        };
        self.show_heading(Heading::of_impossible(why), cx);
        let buttons = ButtonRow::new([msg!("set-up"), msg!("lesson-my-game")].map(Button::new));
        let [sets_up, goes_back] = self.show_buttons(|ui| buttons.show(ui)).unwrap_or_default();
        if sets_up {
            cx.send(Navigate::SetUp);
        }
        if goes_back {
            cx.send(Navigate::Page(PageName::Learn));
        }
    }

    /// Adds Back, Step and the like at the bottom of the card.
    pub(super) fn show_steps<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        layout::below(&mut self.card, "steps", contents)
    }

    /// Adds the sentence above those, or whatever stands in its place.
    pub(super) fn show_sentence<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        self.show_remark("sentence", contents)
    }

    /// Adds something at the bottom of the card, or above the board if a listing needs the card.
    pub(super) fn show_remark<R>(&mut self, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
        if self.is_beside_code {
            contents(&mut self.side)
        } else {
            layout::below(&mut self.card, name, contents)
        }
    }

    /// The side is narrower than the card, so a sentence needs more rows there.
    fn sentence_height(&self) -> f32 {
        SENTENCE_HEIGHT + if self.is_beside_code { SMALL_LINE } else { 0.0 }
    }

    /// Adds the one plain sentence that says what is happening now.
    pub(super) fn explain(&mut self, sentence: Message) {
        let text = Text::new(sentence, LARGE_TEXT).bold().at_least(self.sentence_height());
        self.show_sentence(|ui| text.announce(ui));
    }

    /// Adds what a bug does beside what is right, in place of that sentence and as high.
    pub(super) fn explain_bug(&mut self, BugEffect { wrong, right }: BugEffect) {
        let (palette, height) = (Palette::of(&self.card), self.sentence_height() - SMALL_LINE);
        let sides = [
            (msg!("with-the-bug"), wrong, palette.bad),
            (msg!("right-answer"), right, palette.good),
        ];
        let show_sides = |columns: &mut [Ui; 2]| {
            for ((title, answer, colour), ui) in sides.into_iter().zip(columns) {
                ui.spacing_mut().item_spacing.y = 0.0;
                Text::small(title).colour(colour).at_least(SMALL_LINE).show(ui);
                Text::new(answer, LARGE_TEXT).bold().colour(colour).at_least(height).announce(ui);
            }
        };
        self.show_sentence(|ui| ui.columns_const(show_sides));
    }

    /// Both of those, for a lesson that has no buttons but Back and Step.
    pub(super) fn show_footer<R>(
        &mut self,
        sentence: Message,
        steps: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        if self.card.max_rect().aspect_ratio() <= LOW_CARD_FROM {
            let result = self.show_steps(steps);
            self.explain(sentence);
            return result;
        }
        // A low, wide card has more room beside the sentence than below it.
        let width = stepper_width(&self.card);
        self.show_sentence(|ui| say_beside(ui, width, |ui| say(ui, sentence), steps))
    }
}

/// A sentence, with a control of this width at its right.
pub(super) fn say_beside<R>(
    ui: &mut Ui,
    width: f32,
    sentence: impl FnOnce(&mut Ui),
    control: impl FnOnce(&mut Ui) -> R,
) -> R {
    let show = |ui: &mut Ui| {
        let size = vec2((ui.available_width() - width - GAP).max(0.0), SENTENCE_HEIGHT);
        ui.allocate_ui_with_layout(size, layout::FILLING, sentence);
        control(&mut layout::space(ui, vec2(width, CONTROL)))
    };
    ui.scope(|ui| {
        let size = vec2(ui.available_width(), SENTENCE_HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), show).inner
    })
    .inner
}

/// The one plain sentence that says what is happening now.
pub(super) fn say(ui: &mut Ui, sentence: Message) {
    Text::new(sentence, LARGE_TEXT).bold().at_least(SENTENCE_HEIGHT).announce(ui);
}

/// A table whose rows share the height that is left. It scrolls if that is too little.
/// `contents` gets the height of a row.
pub(super) fn show_rows(ui: &mut Ui, count: usize, contents: impl FnOnce(&mut Ui, f32)) {
    const MAX_ROW_HEIGHT: f32 = 56.0;
    let height = (ui.available_height() / count as f32).floor().clamp(SMALL_LINE, MAX_ROW_HEIGHT);
    ScrollArea::vertical().id_salt("rows").min_scrolled_height(0.0).auto_shrink(false).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = height;
            contents(ui, height);
        },
    );
}

/// One row of such a table. When the lit row changes, it is scrolled into view.
pub(super) fn show_row(ui: &mut Ui, is_lit: bool, contents: impl FnOnce(&mut Ui)) {
    let row = highlight_frame(ui, is_lit).show(ui, contents).response;
    if is_lit && has_changed(ui, "row", (row.id, ui.clip_rect().height() as u32)) {
        row.scroll_to_me(None);
    }
}

/// Remembers `now` under this name, and returns whether it differs from what was there.
pub(super) fn has_changed(ui: &Ui, name: &str, now: impl Hash + Debug) -> bool {
    let (place, now) = (Id::unique(("lesson", name)), Id::unique(now));
    let before = ui.data(|data| data.get_temp(place));
    ui.data_mut(|data| data.insert_temp(place, now));
    before != Some(now)
}
