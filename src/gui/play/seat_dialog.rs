//! A seat's own settings: a person and their name, or the computer and its level.

use egui::{Align2, Context, FontId, Key, TextEdit, Ui};

use super::seats::turn_order;
use crate::gui::dialogs::frame::{USUAL_WIDTH, dialog, take_focus};
use crate::gui::input::keys;
use crate::gui::scene::{Request, Scene};
use crate::gui::style::sizes::{BODY_TEXT, CONTROL};
use crate::gui::style::{Button, layout};
use crate::players::{Level, Name, Who};
use crate::table::{Action, SeatId, Table};

const LEVELS: [(Level, &str); 4] = [
    (Level::Easy, "Easy"),
    (Level::Medium, "Medium"),
    (Level::Hard, "Hard"),
    (Level::Best, "Best"),
];
const PERSON_BUTTON_WIDTH: f32 = 115.0;

pub(super) struct SeatDialog {
    id: SeatId,
    /// The name as it stands in the field, before it is cleaned.
    typed: String,
}

impl SeatDialog {
    pub(super) fn new(table: &Table, id: SeatId) -> SeatDialog {
        SeatDialog { id, typed: table.seat(id).name.as_str().to_owned() }
    }

    /// Returns whether it is still open.
    pub(super) fn show(&mut self, ctx: &Context, scene: &mut Scene) -> bool {
        let title = format!("Who plays {}?", scene.table.mark_of(self.id));
        dialog(ctx, "seat", &title, USUAL_WIDTH, |ui| {
            ui.weak("A person or a team");
            let row = &mut layout::row(ui, CONTROL);
            self.sit_button(
                &mut layout::left(row, PERSON_BUTTON_WIDTH),
                scene,
                "Person",
                Who::Human,
            );
            self.name_field(row, scene);

            ui.weak("The computer");
            let columns = layout::columns::<4>(&mut layout::row(ui, CONTROL));
            for ((level, words), mut column) in LEVELS.into_iter().zip(columns) {
                self.sit_button(&mut column, scene, words, Who::Computer(level));
            }

            ui.weak("X goes first. Changing this starts a new game.");
            turn_order(ui, scene, self.id);
        })
    }

    fn sit_button(&self, ui: &mut Ui, scene: &mut Scene, words: &str, who: Who) {
        let mut button = Button::new(words);
        if scene.table.seat(self.id).who == who {
            button = button.primary();
        }
        if button.show(ui) {
            scene.requests.push(Request::Table(Action::Sit(self.id, who)));
            ui.close();
        }
    }

    fn name_field(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let field = TextEdit::singleline(&mut self.typed)
            .hint_text("Type a name")
            .font(FontId::proportional(BODY_TEXT))
            .char_limit(Name::MAX_CHARS)
            .align(Align2::LEFT_CENTER);
        let response = ui.add(field);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label("Name"));
        if response.changed() {
            scene.requests.push(Request::Table(Action::Rename(self.id, Name::new(&self.typed))));
            if scene.table.seat(self.id).who != Who::Human {
                scene.requests.push(Request::Table(Action::Sit(self.id, Who::Human)));
            }
        }
        if response.lost_focus() && keys::pressed(ui, Key::Enter) {
            ui.close();
        }
        // So that a name can be typed straight away.
        take_focus(ui, &response);
    }
}
