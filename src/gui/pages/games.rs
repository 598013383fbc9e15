//! The Games page: totals for each board, and the history, newest first, to review, resume, save or delete.

use egui::{Key, Rect, Response, ScrollArea, Ui, Vec2, vec2};

use crate::game::AnyGame;
use crate::gui::context::{Command, Navigate, ViewContext};
use crate::gui::page::Page;
use crate::gui::shortcuts::{self, StepDirection};
use crate::gui::style::{BODY_TEXT, CONTROL, CORNER, GAP, Palette, SMALL_LINE, STATUS_TEXT};
use crate::gui::widgets::{
    Button, ButtonRow, Icon, Text, confirm, highlight, small_board, small_cube, tile,
};
use crate::gui::wording::{date_and_time, level_title, seat_title};
use crate::gui::{input, layout};
use crate::history::{GameId, History, HistoryEntry, Totals};
use crate::play::Action;
use crate::players::Level;
use crate::rules::{BoardKind, Outcome, Player};
use crate::settings::PageName;
use crate::words::{Message, board_name, msg, verbatim};

const MAX_WIDTH: f32 = 860.0;
/// A row's picture shrinks to leave its words this much.
const MIN_WORDS_WIDTH: f32 = 500.0;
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
    fn min_height(&self, _: &ViewContext) -> f32 {
        // The list scrolls by itself.
        0.0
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

        let ui = &mut layout::narrowed(ui, MAX_WIDTH);
        ui.horizontal(|ui| {
            Text::new(msg!("games"), STATUS_TEXT).bold().show(ui);
            let count = msg!("games-count", count = entries.len());
            let remark = Text::small(cx.notice().unwrap_or(count)).right().at_least(CONTROL);
            ui.vertical(|ui| remark.colour(Palette::of(ui).muted).announce(ui));
        });
        for board in BoardKind::BOTH {
            show_totals(ui, cx.model.play.history(), board);
        }
        layout::below(ui, "buttons", |ui| self.show_buttons(ui, cx));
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
    fn show_list(&mut self, ui: &mut Ui, cx: &mut ViewContext, follows_choice: bool) {
        let count = cx.model.play.history().entries().len();
        if count == 0 {
            let words = msg!("games-none");
            Text::new(words, BODY_TEXT).colour(Palette::of(ui).muted).fill(ui);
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
                let Some(entry) = listed(cx, place) else { continue };
                let row = show_row(ui, entry, place == self.chosen);
                if input::is_stepped(&row) {
                    self.chosen = place;
                }
                if input::is_opened(&row) {
                    cx.review_entry(entry, None);
                }
            }
        });
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let chosen = listed(cx, self.chosen);
        let button = |words| Button::new(words).enabled(chosen.is_some());
        let buttons = ButtonRow::new([
            button(msg!("review")).icon(Icon::Review).primary(),
            button(msg!("games-resume")),
            button(msg!("games-save")),
            button(msg!("games-delete")),
            Button::new(msg!("close")),
        ]);
        let [wants_review, wants_resume, saves, deletes, closes] = buttons.show(ui);
        if saves {
            cx.send(Command::Save);
        }
        self.is_asking_to_delete |= deletes;
        if closes || input::key_pressed(ui, Key::Escape) {
            cx.send(Navigate::Back);
        }

        let Some(entry) = chosen else { return };
        if wants_review || input::spare_enter(ui) {
            cx.review_entry(entry, None);
        }
        if wants_resume {
            cx.send(Action::Resume(entry.id));
            cx.send(Navigate::Page(PageName::Play));
        }
        let warning = msg!("games-delete-warning");
        if self.is_asking_to_delete
            && let Some(is_confirmed) =
                confirm(ui.ctx(), msg!("games-delete-question"), warning, msg!("games-delete"))
        {
            self.is_asking_to_delete = false;
            if is_confirmed {
                cx.send(Action::Delete(entry.id));
            }
        }
    }
}

/// How the games on a board have gone, and a star for each level that is beaten there.
fn show_totals(ui: &mut Ui, history: &History, board: BoardKind) {
    let palette = Palette::of(ui);
    let Totals { games, won, tied, lost } = history.totals(board);
    let show_row = |ui: &mut Ui| {
        Text::small(msg!("games-on-board", games, board = board_name(board))).bold().show(ui);
        let stars = Level::ALL.map(|level| {
            let is_beaten = history.is_beaten(board, level);
            let (star, colour) =
                if is_beaten { ('★', palette.good) } else { ('☆', palette.muted) };
            Text::small(Message::join([verbatim(star), level_title(level)], " "))
                .bold()
                .colour(colour)
        });
        layout::skip_to_right(ui, stars.iter().map(|star| star.width(ui) + GAP).sum());
        for star in stars {
            star.show(ui);
        }
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = SMALL_LINE;
        ui.horizontal_wrapped(show_row);
        Text::small(msg!("games-totals", won, tied, lost)).left().colour(palette.muted).show(ui);
    });
}

fn show_row(ui: &mut Ui, entry: &HistoryEntry, is_chosen: bool) -> Response {
    let palette = Palette::of(ui);
    let lineup = &entry.meta.lineup;
    let (result, colour) = match entry.ending() {
        Some(Outcome::Win(winner)) => (msg!("games-won", winner), palette.mark(winner)),
        Some(Outcome::Tie) => (Outcome::Tie.into(), palette.ink),
        None => (msg!("games-unfinished"), palette.muted),
    };
    let [x, o] = Player::BOTH.map(|player| seat_title(&lineup.seats, lineup.seat_of(player)));
    let players = msg!("games-players", x = x.clone(), o = o.clone());
    let details = details(entry);

    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = tile(
        ui,
        rect,
        &msg!("games-row", x, o, result = result.clone(), details = details.clone()),
    );
    if is_chosen {
        highlight(ui, rect);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, CORNER, palette.well);
    }
    let inside = rect.shrink2(ROW_PADDING);
    let picture = paint_last_position(ui, inside, entry.game());
    let words = inside.with_max_x(picture.left() - GAP);
    let ui = &mut layout::within(ui, words);
    let line = words.height() / 2.0;
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = line;
    ui.horizontal(|ui| {
        Text::new(result, BODY_TEXT).bold().colour(colour).cut_to(line).paint(ui);
        Text::small(players).cut_to(line).paint(ui);
    });
    Text::small(details).left().colour(palette.muted).cut_to(line).paint(ui);
    response
}

/// "3×3, 7 moves, 25 Dec 2026 at 14:05".
fn details(entry: &HistoryEntry) -> Message {
    let game = entry.game();
    let mut details = vec![board_name(game.kind()), msg!("games-length", count = game.length())];
    details.extend(entry.time.map(date_and_time));
    if entry.ending().is_some() && !entry.meta.counts {
        details.push(msg!("games-not-scored"));
    }
    Message::join(details, ", ")
}

/// Paints it at the right end of a row, and returns its place.
fn paint_last_position(ui: &Ui, row: Rect, game: &AnyGame) -> Rect {
    let width = match game {
        AnyGame::Grid(_) => row.height(),
        AnyGame::Cube(_) => {
            (row.width() - MIN_WORDS_WIDTH).clamp(2.0 * row.height(), 4.0 * row.height())
        }
    };
    let place = row.with_min_x(row.right() - width);
    match game {
        AnyGame::Grid(game) => small_board(ui, place, &game.positions()[game.moves().len()]),
        AnyGame::Cube(game) => small_cube(ui, place, &game.positions()[game.moves().len()]),
    }
    place
}
