//! Where the parts of the Review page go, in a wide and in a tall window.

use egui::{Ui, vec2};

use super::strip;
use crate::gui::style::sizes::CONTROL;
use crate::gui::style::zoom::{Needs, Room};
use crate::gui::style::{HEADING_HEIGHT, layout};

pub(super) static NEEDS: Needs = Needs {
    wide: Room { usual: vec2(900.0, 720.0), least: vec2(860.0, 580.0) },
    tall: Room { usual: vec2(640.0, 900.0), least: vec2(600.0, 840.0) },
    wide_from: 1.1,
};

const LIST_WIDTH: f32 = 350.0;
const LOW_LIST_HEIGHT: f32 = 140.0;
const STEPS_WIDTH: f32 = 520.0;

pub(super) struct Parts {
    pub(super) heading: Ui,
    pub(super) board: Ui,
    pub(super) strip: Ui,
    /// First, Back, Next and Last.
    pub(super) steps: [Ui; 4],
    pub(super) list: Ui,
    /// Try again, Show the win, and the way out.
    pub(super) actions: [Ui; 3],
}

impl Parts {
    pub(super) fn new(ui: &mut Ui) -> Parts {
        let (list, actions) = if NEEDS.is_wide(ui.ctx()) {
            let column = &mut layout::right(ui, LIST_WIDTH);
            let close = layout::bottom(column, CONTROL);
            let [again, win] = layout::columns(&mut layout::bottom(column, CONTROL));
            (layout::card(column), [again, win, close])
        } else {
            let actions = layout::columns(&mut layout::bottom(ui, CONTROL));
            (layout::card(&mut layout::bottom(ui, LOW_LIST_HEIGHT)), actions)
        };
        let heading = layout::top(ui, HEADING_HEIGHT);
        let steps = layout::columns(&mut layout::centred(
            &mut layout::bottom(ui, CONTROL),
            vec2(STEPS_WIDTH, CONTROL),
        ));
        let strip = layout::bottom(ui, strip::HEIGHT);
        Parts { heading, board: layout::rest(ui), strip, steps, list, actions }
    }
}
