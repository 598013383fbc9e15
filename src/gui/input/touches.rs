//! Lets any finger tap. egui follows only the first, so a resting hand would block the rest.

use std::collections::BTreeMap;

use egui::{Event, Modifiers, PointerButton, Pos2, TouchId, TouchPhase};

/// Where each finger on the screen came down.
#[derive(Default)]
pub(super) struct Touches(BTreeMap<TouchId, Pos2>);

impl Touches {
    /// If `event` lifts a finger, returns its whole press as a mouse would have made it.
    pub(super) fn tap_ended_by(&mut self, event: &Event) -> Vec<Event> {
        let Event::Touch { id, phase, pos, .. } = *event else { return Vec::new() };
        match phase {
            TouchPhase::Start => drop(self.0.insert(id, pos)),
            TouchPhase::Cancel => drop(self.0.remove(&id)),
            TouchPhase::Move => {}
            TouchPhase::End => {
                if let Some(start) = self.0.remove(&id) {
                    // Whatever else is on the screen was resting, and is not to tap when it lifts.
                    self.0.clear();
                    // The first release lets go of the widget that such a hand holds.
                    return vec![button(start, false), button(start, true), button(pos, false)];
                }
            }
        }
        Vec::new()
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}
