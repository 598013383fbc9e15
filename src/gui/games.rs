//! The Games page: the record, newest first, to review, resume, save or delete.

use egui::{Key, Rect, ScrollArea, Ui, Vec2, vec2};
use jiff::tz::TimeZone;

use super::board::small_board;
use super::clicker::{self, Stride};
use super::cube::paint_small_cube;
use super::dialogs::frame::confirm;
use super::input::{keys, presses};
use super::page::Page;
use super::play::wording::seat_title;
use super::scene::{Command, Navigate, Scene, Visit};
use super::style::sizes::{BODY_TEXT, CONTROL, CORNER, GAP, SMALL_LINE, STATUS_TEXT};
use super::style::zoom::{Needs, Room};
use super::style::{Button, Palette, Text, highlight, layout, tile};
use crate::game::AnyGame;
use crate::notation::counted;
use crate::record::{Entry, GameId};
use crate::rules::{Outcome, Player};
use crate::settings::PageName;
use crate::table::Action;

static NEEDS: Needs = Needs {
    wide: Room { usual: vec2(900.0, 720.0), least: vec2(640.0, 480.0) },
    tall: Room { usual: vec2(600.0, 720.0), least: vec2(560.0, 560.0) },
    wide_from: 1.25,
};
const WIDEST: f32 = 860.0;
const ROW_HEIGHT: f32 = 72.0;
const ROW_PADDING: Vec2 = vec2(GAP, 8.0);

#[derive(Default)]
pub(super) struct Games {
    /// The chosen game, and the place in the list where it was last seen.
    chosen_id: Option<GameId>,
    chosen: usize,
    is_asking_to_delete: bool,
}

/// The game at a place in the list.
fn listed<'a>(scene: &Scene<'a>, place: usize) -> Option<&'a Entry> {
    scene.model.table.record().entries().iter().rev().nth(place)
}

impl Page for Games {
    fn needs(&self, _: &Scene) -> &'static Needs {
        &NEEDS
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Ui, scene: &mut Scene) {
        let entries = scene.model.table.record().entries();
        // A game that ends meanwhile moves the others. If the chosen one is deleted, its place stays.
        if let Some(place) = entries.iter().rev().position(|entry| Some(entry.id) == self.chosen_id)
        {
            self.chosen = place;
        }
        let stride = clicker::stride(ui);
        match stride {
            Some(Stride::Back) => self.chosen = self.chosen.saturating_sub(1),
            Some(Stride::Forward) => self.chosen += 1,
            None => {}
        }
        self.chosen = self.chosen.min(entries.len().saturating_sub(1));

        let ui = &mut layout::centred(ui, vec2(WIDEST, f32::INFINITY));
        let title = &mut layout::top(ui, CONTROL);
        let mut buttons = layout::columns(&mut layout::bottom(ui, CONTROL));
        let heading = Text::new("Games", STATUS_TEXT).bold().left();
        heading.show(&mut layout::left(title, heading.width(ui).ceil()));
        let count = counted(entries.len(), "game");
        Text::small(scene.notice().unwrap_or(&count))
            .right()
            .colour(Palette::of(ui).muted)
            .announce(title);
        self.show_buttons(&mut buttons, scene);
        self.show_list(&mut layout::card(ui), scene, stride.is_some());
        self.chosen_id = listed(scene, self.chosen).map(|entry| entry.id);
    }

    fn handle_command(&mut self, command: Command, scene: &mut Scene) {
        if let Some(entry) = listed(scene, self.chosen) {
            scene.export(command, &entry.scoresheet());
        }
    }
}

impl Games {
    fn show_list(&mut self, ui: &mut Ui, scene: &Scene, follows_choice: bool) {
        let count = scene.model.table.record().entries().len();
        if count == 0 {
            let words = "No games yet. Each game that you play is kept here.";
            Text::new(words, BODY_TEXT).colour(Palette::of(ui).muted).show(ui);
            return;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = ScrollArea::vertical().auto_shrink(false);
        if follows_choice {
            let middle = (self.chosen as f32 + 0.5) * ROW_HEIGHT;
            area = area.vertical_scroll_offset((middle - ui.available_height() / 2.0).max(0.0));
        }
        // Only the rows in view are laid out, so a long record costs no more than a short one.
        area.show_rows(ui, ROW_HEIGHT, count, |ui, places| {
            for place in places {
                if let Some(entry) = listed(scene, place)
                    && show_row(&mut layout::row(ui, ROW_HEIGHT), entry, place == self.chosen)
                {
                    self.chosen = place;
                }
            }
        });
    }

    fn show_buttons(
        &mut self,
        [review, resume, save, delete, close]: &mut [Ui; 5],
        scene: &mut Scene,
    ) {
        let chosen = listed(scene, self.chosen);
        let button = |words| Button::new(words).enabled(chosen.is_some());
        let wants_review = button("Review").primary().show(review);
        let wants_resume = button("Resume").show(resume);
        if button("Save").show(save) {
            scene.send(Command::Save);
        }
        self.is_asking_to_delete |= button("Delete").show(delete);
        if Button::new("Close").show(close) || keys::pressed(close, Key::Escape) {
            scene.send(Navigate::Back);
        }

        let Some(entry) = chosen else { return };
        if wants_review {
            scene.send(Action::Study(entry.id));
            scene.send(Navigate::Subpage(Visit::Review(
                Box::new(entry.scoresheet()),
                entry.side_lines.clone(),
            )));
        }
        if wants_resume {
            scene.send(Action::Resume(entry.id));
            scene.send(Navigate::Page(PageName::Play));
        }
        let warning = "The game and its point go for good. This cannot be undone.";
        if self.is_asking_to_delete
            && let Some(is_confirmed) = confirm(close.ctx(), "Delete this game?", warning, "Delete")
        {
            self.is_asking_to_delete = false;
            if is_confirmed {
                scene.send(Action::Delete(entry.id));
            }
        }
    }
}

/// Returns whether it was pressed.
fn show_row(ui: &mut Ui, entry: &Entry, is_chosen: bool) -> bool {
    let palette = Palette::of(ui);
    let lineup = &entry.terms.lineup;
    let (result, colour) = match entry.ending() {
        Some(Outcome::Win(winner)) => (format!("{winner} won"), palette.mark(winner)),
        Some(Outcome::Tie) => ("Tie".to_owned(), palette.ink),
        None => ("Unfinished".to_owned(), palette.muted),
    };
    let [x, o] = Player::BOTH.map(|player| seat_title(&lineup.seats, lineup.seat_of(player)));
    let players = format!("X: {x}  ·  O: {o}");
    let details = details(entry);

    let rect = ui.max_rect();
    let response = tile(ui, rect, &format!("{result}. X: {x}. O: {o}. {details}"));
    if is_chosen {
        highlight(ui, rect);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, CORNER, palette.well);
    }
    let inside = &mut layout::within(ui, rect.shrink2(ROW_PADDING));
    paint_last_position(
        ui,
        layout::left(inside, inside.available_height()).max_rect(),
        entry.game(),
    );
    Text::small(details).left().colour(palette.muted).paint(&layout::bottom(inside, SMALL_LINE));
    let result = Text::new(result, BODY_TEXT).bold().left().colour(colour);
    result.paint(&layout::left(inside, result.width(ui).ceil()));
    Text::small(players).left().paint(inside);
    presses::is_pressed(&response)
}

/// "3×3, 7 moves, 25 Dec 2026 at 14:05".
fn details(entry: &Entry) -> String {
    let game = entry.game();
    let mut details =
        vec![game.kind().to_string().replace('x', "×"), counted(game.length(), "move")];
    if let Some(time) = entry.time {
        details.push(
            time.to_zoned_datetime(TimeZone::system()).strftime("%-d %b %Y at %H:%M").to_string(),
        );
    }
    if entry.ending().is_some() && !entry.terms.counts {
        details.push("not scored".to_owned());
    }
    details.join(", ")
}

fn paint_last_position(ui: &Ui, rect: Rect, game: &AnyGame) {
    match game {
        AnyGame::Grid(game) => small_board(ui, rect, &game.positions()[game.moves().len()]),
        AnyGame::Cube(_) => paint_small_cube(ui, rect),
    }
}
