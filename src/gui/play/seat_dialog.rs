//! A seat's own settings: a person and their name, or the computer and its level.

use egui::{Align2, Context, FontId, Key, TextEdit, Ui};

use super::opponent::turn_order;
use super::wording::{how_it_plays, level_title};
use crate::gui::dialogs::frame::{dialog, take_focus};
use crate::gui::input::keys;
use crate::gui::scene::Scene;
use crate::gui::style::sizes::{BODY_TEXT, CONTROL, SMALL_LINE};
use crate::gui::style::{Button, Palette, Text, layout};
use crate::notation::counted;
use crate::players::{Level, Name, SeatId, Seats, Who};
use crate::record::Score;
use crate::table::{Action, Table};

const WHO_WIDTH: f32 = 100.0;
const WIDTH: f32 = 600.0;

pub(super) struct SeatDialog {
    id: SeatId,
    /// The name as it stands in the field, before it is cleaned.
    typed: String,
}

impl SeatDialog {
    pub(super) fn new(table: &Table, id: SeatId) -> SeatDialog {
        SeatDialog { id, typed: table.seats()[id].name.as_str().to_owned() }
    }

    /// Returns whether it is still open.
    pub(super) fn show(&mut self, ctx: &Context, scene: &mut Scene) -> bool {
        let title = format!("Who plays {}?", scene.model.table.lineup().mark_of(self.id));
        dialog(ctx, "seat", &title, WIDTH, |ui| {
            ui.weak("A person or a team");
            let row = &mut layout::row(ui, CONTROL);
            self.sit_button(&mut layout::left(row, WHO_WIDTH), scene, "Person", Who::Human);
            self.name_field(row, scene);

            let round = scene.model.table.contents().round();
            if round.game.outcome().is_none() && round.game.cursor() > 1 {
                ui.weak("The computer. A game that changes players is not scored.");
            } else {
                ui.weak("The computer");
            }
            for level in Level::ALL {
                let row = &mut layout::row(ui, CONTROL);
                let button = &mut layout::left(row, WHO_WIDTH);
                self.sit_button(button, scene, &level_title(level), Who::Computer(level));
                about_level(row, &scene.model.table, level);
            }

            ui.weak("X goes first. Changing this starts a new game.");
            if scene.model.table.seats().person_and_level().is_some() {
                turn_order(ui, scene);
            } else if Button::new("Swap X and O").show(ui) {
                scene.send(Action::GoFirst(scene.model.table.lineup().x_seat.other()));
            }
        })
    }

    fn sit_button(&self, ui: &mut Ui, scene: &mut Scene, words: &str, who: Who) {
        let mut button = Button::new(words);
        if scene.model.table.seats()[self.id].who == who {
            button = button.primary();
        }
        if button.show(ui) {
            scene.send(Action::Sit(self.id, who));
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
            scene.send(Action::Rename(self.id, Name::new(&self.typed)));
            if scene.model.table.seats()[self.id].who != Who::Human {
                scene.send(Action::Sit(self.id, Who::Human));
            }
        }
        if response.lost_focus() && keys::pressed(ui, Key::Enter) {
            ui.close();
        }
        // So that a name can be typed straight away.
        take_focus(ui, &response);
    }
}

/// How a level plays, over a person's results against it.
fn about_level(ui: &mut Ui, table: &Table, level: Level) {
    let palette = Palette::of(ui);
    let board = table.board();
    let mut seats = Seats::default();
    seats[SeatId::Right].who = Who::Computer(level);
    let score = table.record().score(board, &seats);
    let results = if score == Score::default() {
        "No score yet.".to_owned()
    } else {
        format!(
            "You won {}, tied {} and lost {}.",
            counted(score.wins[SeatId::Left], "game"),
            score.ties,
            score.wins[SeatId::Right]
        )
    };

    ui.spacing_mut().item_spacing.y = 0.0;
    Text::small(how_it_plays(level, board)).left().show(&mut layout::row(ui, SMALL_LINE));
    if table.record().is_beaten(board, level) {
        Text::small(format!("✓ {results}")).bold().left().colour(palette.good).show(ui);
    } else {
        Text::small(results).left().colour(palette.muted).show(ui);
    }
}
