//! The Games page: the history, newest first, to review, resume, save or delete.

use egui::{Key, Rect, ScrollArea, Ui, Vec2, vec2};
use jiff::tz::TimeZone;

use crate::game::AnyGame;
use crate::gui::context::{Command, Navigate, Subpage, ViewContext};
use crate::gui::input;
use crate::gui::layout::{self, PageSize, SizeHints};
use crate::gui::page::Page;
use crate::gui::shortcuts::{self, StepDirection};
use crate::gui::style::{BODY_TEXT, CONTROL, CORNER, GAP, Palette, SMALL_LINE, STATUS_TEXT};
use crate::gui::widgets::{Button, Text, confirm, highlight, paint_small_cube, small_board, tile};
use crate::gui::wording::seat_title;
use crate::history::{GameId, HistoryEntry};
use crate::notation::counted;
use crate::play::Action;
use crate::rules::{Outcome, Player};
use crate::settings::PageName;

static SIZE_HINTS: SizeHints = SizeHints {
    wide: PageSize { usual: vec2(900.0, 720.0), least: vec2(640.0, 480.0) },
    tall: PageSize { usual: vec2(600.0, 720.0), least: vec2(560.0, 560.0) },
    wide_from: 1.25,
};
const MAX_WIDTH: f32 = 860.0;
const ROW_HEIGHT: f32 = 72.0;
const ROW_PADDING: Vec2 = vec2(GAP, 8.0);

#[derive(Default)]
pub(crate) struct GamesPage {
    /// The chosen game, and the place in the list where it was last seen.
    chosen_id: Option<GameId>,
    chosen: usize,
    is_asking_to_delete: bool,
}

/// The game at a place in the list.
fn listed<'a>(cx: &ViewContext<'a>, place: usize) -> Option<&'a HistoryEntry> {
    cx.model.play.history().entries().iter().rev().nth(place)
}

impl Page for GamesPage {
    fn size_hints(&self, _: &ViewContext) -> &'static SizeHints {
        &SIZE_HINTS
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Ui, cx: &mut ViewContext) {
        let entries = cx.model.play.history().entries();
        // A game that ends meanwhile moves the others. If the chosen one is deleted, its place
        // stays.
        if let Some(place) = entries.iter().rev().position(|entry| Some(entry.id) == self.chosen_id)
        {
            self.chosen = place;
        }
        let direction = shortcuts::step_key(ui);
        match direction {
            Some(StepDirection::Back) => self.chosen = self.chosen.saturating_sub(1),
            Some(StepDirection::Forward) => self.chosen += 1,
            None => {}
        }
        self.chosen = self.chosen.min(entries.len().saturating_sub(1));

        let ui = &mut layout::centred(ui, vec2(MAX_WIDTH, f32::INFINITY));
        let title = &mut layout::top(ui, CONTROL);
        let mut buttons = layout::columns(&mut layout::bottom(ui, CONTROL));
        let heading = Text::new("Games", STATUS_TEXT).bold().left();
        heading.show(&mut layout::left(title, heading.width(ui).ceil()));
        let count = counted(entries.len(), "game");
        Text::small(cx.notice().unwrap_or(&count))
            .right()
            .colour(Palette::of(ui).muted)
            .announce(title);
        self.show_buttons(&mut buttons, cx);
        self.show_list(&mut layout::card(ui), cx, direction.is_some());
        self.chosen_id = listed(cx, self.chosen).map(|entry| entry.id);
    }

    fn handle_command(&mut self, command: Command, cx: &mut ViewContext) {
        if let Some(entry) = listed(cx, self.chosen) {
            cx.export(command, &entry.game_record());
        }
    }
}

impl GamesPage {
    fn show_list(&mut self, ui: &mut Ui, cx: &ViewContext, follows_choice: bool) {
        let count = cx.model.play.history().entries().len();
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
        // Only the rows in view are laid out, so a long history costs no more than a short one.
        area.show_rows(ui, ROW_HEIGHT, count, |ui, places| {
            for place in places {
                if let Some(entry) = listed(cx, place)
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
        cx: &mut ViewContext,
    ) {
        let chosen = listed(cx, self.chosen);
        let button = |words| Button::new(words).enabled(chosen.is_some());
        let wants_review = button("Review").primary().show(review);
        let wants_resume = button("Resume").show(resume);
        if button("Save").show(save) {
            cx.send(Command::Save);
        }
        self.is_asking_to_delete |= button("Delete").show(delete);
        if Button::new("Close").show(close) || input::key_pressed(close, Key::Escape) {
            cx.send(Navigate::Back);
        }

        let Some(entry) = chosen else { return };
        if wants_review {
            cx.send(Action::NoteReview(entry.id));
            cx.send(Navigate::Subpage(Subpage::Review(
                Box::new(entry.game_record()),
                entry.side_lines.clone(),
            )));
        }
        if wants_resume {
            cx.send(Action::Resume(entry.id));
            cx.send(Navigate::Page(PageName::Play));
        }
        let warning = "The game and its point go for good. This cannot be undone.";
        if self.is_asking_to_delete
            && let Some(is_confirmed) = confirm(close.ctx(), "Delete this game?", warning, "Delete")
        {
            self.is_asking_to_delete = false;
            if is_confirmed {
                cx.send(Action::Delete(entry.id));
            }
        }
    }
}

/// Returns whether it was pressed.
fn show_row(ui: &mut Ui, entry: &HistoryEntry, is_chosen: bool) -> bool {
    let palette = Palette::of(ui);
    let lineup = &entry.meta.lineup;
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
    input::is_pressed(&response)
}

/// "3×3, 7 moves, 25 Dec 2026 at 14:05".
fn details(entry: &HistoryEntry) -> String {
    let game = entry.game();
    let mut details =
        vec![game.kind().to_string().replace('x', "×"), counted(game.length(), "move")];
    if let Some(time) = entry.time {
        details.push(
            time.to_zoned_datetime(TimeZone::system()).strftime("%-d %b %Y at %H:%M").to_string(),
        );
    }
    if entry.ending().is_some() && !entry.meta.counts {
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
