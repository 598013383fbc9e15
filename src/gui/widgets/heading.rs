//! The heading of a page: a status in large letters, over a message.

use egui::{Ui, Vec2, vec2};

use super::buttons::{Button, ButtonRow};
use super::marks::{WHOLE, draw_mark};
use super::text::Text;
use crate::gui::layout;
use crate::gui::style::{CONTROL, CORNER, GAP, Palette, SMALL_LINE, STATUS_TEXT};
use crate::rules::{ImpossibleBoard, Player};
use crate::words::{Message, msg};

const STATUS_HEIGHT: f32 = 40.0;
/// In less width than this, the message gets three rows and not two.
const NARROW: f32 = 420.0;
/// Buttons that would leave the message less than this stand below it.
const MIN_MESSAGE_WIDTH: f32 = 220.0;
const MARK_TILE: f32 = STATUS_HEIGHT + CONTROL;
/// A mark fills less than its square, so its square is this much larger than the tile.
const MARK_BOOST: f32 = 1.2;

pub(crate) struct Heading {
    pub(crate) status: Message,
    /// The player whose colour the status has.
    pub(crate) winner: Option<Player>,
    pub(crate) message: Message,
    /// Whether the message stands out.
    pub(crate) is_news: bool,
}

impl Heading {
    pub(crate) fn new(status: Message, message: Message) -> Heading {
        Heading { status, winner: None, message, is_news: false }
    }

    /// With a message that stands out.
    pub(crate) fn news(status: Message, message: Message) -> Heading {
        Heading { is_news: true, ..Heading::new(status, message) }
    }

    pub(crate) fn of_impossible(why: ImpossibleBoard) -> Heading {
        Heading::news(msg!("impossible"), msg!("impossible-reason", reason = why))
    }

    /// With the notice in place of its message, if there is one.
    pub(crate) fn or_notice(self, notice: Option<Message>) -> Heading {
        match notice {
            Some(message) => Heading { message, is_news: true, ..self },
            None => self,
        }
    }

    /// Its height does not depend on its words, so that the board below it stays still.
    pub(crate) fn height(width: f32) -> f32 {
        STATUS_HEIGHT + if width < NARROW { 3.0 * SMALL_LINE } else { CONTROL }
    }

    pub(crate) fn show(self, ui: &mut Ui) {
        self.show_with(ui, &[]);
    }

    /// The same, with a large mark at its left that shows whose move it is.
    pub(crate) fn show_beside_mark(self, ui: &mut Ui, player: Player) {
        let status = Text::new(self.status.clone(), STATUS_TEXT).bold();
        let width = status.width(ui).max(Text::small(self.message.clone()).width(ui)).max(NARROW);
        let show_row = |ui: &mut Ui| {
            let room = (ui.available_width() - MARK_TILE - GAP).max(0.0);
            // The words stay in the middle of the page if there is room for that.
            ui.add_space(((room - width - MARK_TILE - GAP) / 2.0).max(0.0));
            let (_, tile) = ui.allocate_space(Vec2::splat(MARK_TILE));
            ui.painter().rect_filled(tile, CORNER, Palette::of(ui).tint(player));
            draw_mark(ui, player, tile.center(), MARK_BOOST * MARK_TILE, WHOLE);
            let size = vec2((width + 1.0).min(room), 0.0);
            ui.allocate_ui_with_layout(size, layout::FILLING, |ui| self.show(ui));
        };
        ui.horizontal_top(show_row);
    }

    /// The same, with buttons after the message. Returns the index of the one that was pressed.
    pub(crate) fn show_with(self, ui: &mut Ui, buttons: &[Button]) -> Option<usize> {
        let palette = Palette::of(ui);
        let colour = self.winner.map_or(palette.ink, |winner| palette.mark(winner));
        let status = Text::new(self.status, STATUS_TEXT).bold().colour(colour);
        status.at_least(STATUS_HEIGHT).announce(ui);
        // The two belong together, so they have no gap between them.
        ui.add_space(-GAP);

        let height = Heading::height(ui.available_width()) - STATUS_HEIGHT;
        let colour = if self.is_news { palette.ink } else { palette.muted };
        let message = Text::small(self.message).colour(colour).at_least(height);
        let for_buttons: f32 = buttons.iter().map(|button| GAP + button.width(ui)).sum();
        let for_message =
            (message.width(ui) + 1.0).min(ui.available_width() - for_buttons).max(0.0);
        if for_message < message.width(ui).min(MIN_MESSAGE_WIDTH) && !buttons.is_empty() {
            message.announce(ui);
            return ButtonRow::new(buttons.to_vec()).pressed(ui);
        }
        let show_row = |ui: &mut Ui| {
            ui.add_space((ui.available_width() - for_message - for_buttons) / 2.0);
            let filling = layout::FILLING;
            ui.allocate_ui_with_layout(vec2(for_message, height), filling, |ui| {
                message.announce(ui);
            });
            let pressed: Vec<bool> = buttons.iter().map(|button| button.show(ui)).collect();
            pressed.iter().position(|&is_pressed| is_pressed)
        };
        ui.horizontal(show_row).inner
    }
}
