//! Lets any finger tap. egui follows only the first, so a resting hand would block the rest.

use std::collections::BTreeMap;

use egui::{Event, Modifiers, PointerButton, Pos2, TouchId, TouchPhase};

/// A touch that is this old when another one lands is a hand at rest.
const RESTING_SECONDS: f64 = 0.7;

struct Touch {
    start: Pos2,
    started_at: f64,
    /// The furthest that it has been from its start.
    furthest: Pos2,
}

/// The touches that may yet be taps.
#[derive(Default)]
pub(super) struct Touches(BTreeMap<TouchId, Touch>);

impl Touches {
    /// If `event` lifts a finger, returns its whole press as a mouse would have made it.
    pub(super) fn tap_ended_by(&mut self, event: &Event, now: f64) -> Option<[Event; 4]> {
        let Event::Touch { id, phase, pos, .. } = *event else { return None };
        match phase {
            TouchPhase::Start => {
                self.0.retain(|_, other| now - other.started_at < RESTING_SECONDS);
                self.0.insert(id, Touch { start: pos, started_at: now, furthest: pos });
            }
            TouchPhase::Move => {
                let touch = self.0.get_mut(&id)?;
                if touch.start.distance(pos) > touch.start.distance(touch.furthest) {
                    touch.furthest = pos;
                }
            }
            TouchPhase::Cancel => {
                self.0.remove(&id);
            }
            TouchPhase::End => {
                let Touch { start, furthest, .. } = self.0.remove(&id)?;
                // The first release lets go of any widget that a resting hand holds.
                return Some([
                    button(start, false),
                    button(start, true),
                    Event::PointerMoved(furthest),
                    button(pos, false),
                ]);
            }
        }
        None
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
