//! Where the parts of the Puzzles page go, in a wide and in a tall window.

use egui::{Ui, vec2};

use crate::gui::style::sizes::{CONTROL, GAP};
use crate::gui::style::zoom::{Needs, Room};
use crate::gui::style::{HEADING_HEIGHT, layout};

pub(super) static NEEDS: Needs = Needs {
    wide: Room { usual: vec2(900.0, 720.0), least: vec2(860.0, 620.0) },
    tall: Room { usual: vec2(760.0, 860.0), least: vec2(740.0, 800.0) },
    wide_from: 1.1,
};

const MOST_TOPICS: usize = 8;
const LIST_WIDTH: f32 = 200.0;
const TOPIC_HEIGHT: f32 = 68.0;
const LOW_TOPIC_HEIGHT: f32 = 56.0;
const BUTTONS_WIDTH: f32 = 540.0;

pub(super) struct Parts {
    pub(super) topics: Vec<Ui>,
    pub(super) heading: Ui,
    pub(super) board: Ui,
    /// Hint, Start again and Next.
    pub(super) buttons: [Ui; 3],
}

impl Parts {
    pub(super) fn new(ui: &mut Ui) -> Parts {
        let mut topics = Vec::new();
        if NEEDS.is_wide(ui.ctx()) {
            let column = &mut layout::left(ui, LIST_WIDTH);
            let height = TOPIC_HEIGHT.min(column.available_height() / MOST_TOPICS as f32 - GAP);
            topics.extend((0..MOST_TOPICS).map(|_| layout::top(column, height)));
        } else {
            for _ in 0..2 {
                let row = &mut layout::top(ui, LOW_TOPIC_HEIGHT);
                topics.extend(layout::columns::<{ MOST_TOPICS / 2 }>(row));
            }
        }
        let heading = layout::top(ui, HEADING_HEIGHT);
        let row = &mut layout::bottom(ui, CONTROL);
        let buttons = layout::columns(&mut layout::centred(row, vec2(BUTTONS_WIDTH, CONTROL)));
        Parts { topics, heading, board: layout::rest(ui), buttons }
    }
}
