//! A status in large letters, over a message.

use egui::Ui;

use super::layout;
use super::palette::Palette;
use super::sizes::{GAP, SMALL_LINE, STATUS_TEXT};
use super::text::Text;
use crate::rules::{Impossible, Player};

const STATUS_HEIGHT: f32 = 2.0 * SMALL_LINE;

/// The status, and two lines of message.
pub(crate) const HEADING_HEIGHT: f32 = STATUS_HEIGHT + 2.0 * SMALL_LINE;

/// A status in large letters, over a message.
pub(crate) struct Heading {
    pub(crate) status: String,
    /// The player whose colour the status has.
    pub(crate) winner: Option<Player>,
    pub(crate) message: String,
    /// Whether the message stands out.
    pub(crate) is_news: bool,
}

impl Heading {
    pub(crate) fn new(status: impl Into<String>, message: impl Into<String>) -> Heading {
        Heading { status: status.into(), winner: None, message: message.into(), is_news: false }
    }

    /// With a message that stands out.
    pub(crate) fn news(status: impl Into<String>, message: impl Into<String>) -> Heading {
        Heading { is_news: true, ..Heading::new(status, message) }
    }

    pub(crate) fn of_impossible(why: Impossible) -> Heading {
        Heading::news("No game reaches this", format!("Reason: {why}."))
    }

    /// With the notice in place of its message, if there is one.
    pub(crate) fn or_notice(self, notice: Option<&str>) -> Heading {
        match notice {
            Some(notice) => Heading { message: notice.to_owned(), is_news: true, ..self },
            None => self,
        }
    }

    pub(crate) fn show(self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        // The two belong together, so the gap between them is part of the status's height.
        let mut above = layout::top(ui, STATUS_HEIGHT - GAP);
        above.set_height(STATUS_HEIGHT);
        let colour = self.winner.map_or(palette.ink, |winner| palette.mark(winner));
        Text::new(self.status, STATUS_TEXT).bold().colour(colour).announce(&mut above);
        let colour = if self.is_news { palette.ink } else { palette.muted };
        Text::small(self.message).colour(colour).announce(ui);
    }
}
