//! Choosing whom to play, and who goes first.

use egui::{Ui, vec2};

use super::ending::next_level;
use super::parts::ComputerParts;
use super::wording::level_title;
use crate::gui::scene::Scene;
use crate::gui::style::sizes::CONTROL;
use crate::gui::style::{Button, choices, choices_width, layout};
use crate::players::{SeatId, Who};
use crate::table::Action;

/// Each choice, by the number of people who play.
const OPPONENTS: [(usize, &str); 2] = [(2, "Play a friend"), (1, "Play the computer")];

/// "Play a friend" and "Play the computer", in the top bar or else below it. A second press on
/// the computer returns its seat, so that the levels can be shown.
pub(super) fn friend_or_computer(ui: &mut Ui, bar: &mut Ui, scene: &mut Scene) -> Option<SeatId> {
    let table = &scene.model.table;
    let size = vec2(choices_width(ui, &OPPONENTS), CONTROL);
    let people = table.seats().people().len();
    let chosen = choices(&mut layout::in_bar_or_below(ui, bar, size), &OPPONENTS, people)?;
    if chosen == people {
        return table.seats().person_and_level().map(|(person, _)| person.other());
    }
    let opponent = if chosen == 2 {
        Who::Human
    } else {
        Who::Computer(table.record().level_to_try(table.board()))
    };
    scene.send(Action::Challenge(opponent));
    None
}

/// "Go first" and "Go second", which always speak to the person who faces the computer.
pub(super) fn turn_order(ui: &mut Ui, scene: &mut Scene) {
    let Some((person, _)) = scene.model.table.seats().person_and_level() else { return };
    let options = [(person, "Go first"), (person.other(), "Go second")];
    if let Some(starter) = choices(ui, &options, scene.model.table.lineup().x_seat) {
        scene.send(Action::GoFirst(starter));
    }
}

/// The turn order, and after a level is beaten, the offer of the next.
pub(super) fn against_computer(parts: &mut ComputerParts, scene: &mut Scene) {
    let next = next_level(&scene.model.table);
    if next.is_none() || parts.offer.is_some() {
        turn_order(&mut parts.turn_order, scene);
    }
    if let Some(level) = next {
        let place = parts.offer.as_mut().unwrap_or(&mut parts.turn_order);
        if Button::new(&format!("Try {}", level_title(level))).primary().show(place) {
            scene.send(Action::Challenge(Who::Computer(level)));
        }
    }
}
