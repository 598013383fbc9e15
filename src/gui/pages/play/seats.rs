//! The two seats with their scores, and the dialog that chooses who sits in one.

use egui::{Align2, Context, FontId, Key, Stroke, StrokeKind, TextEdit, Ui, Vec2, vec2};

use crate::gui::context::ViewContext;
use crate::gui::style::{
    BODY_TEXT, CONTROL, CORNER, LARGE_TEXT, MEDIUM_LINE, Palette, SMALL_LINE, THICK_LINE, THIN_LINE,
};
use crate::gui::widgets::marks::{WHOLE, draw_mark};
use crate::gui::widgets::{Button, Text, choices, dialog, take_focus, tile};
use crate::gui::wording::{how_it_plays, level_title, seat_title};
use crate::gui::{input, layout};
use crate::history::Score;
use crate::notation::counted;
use crate::play::{Action, PlayState};
use crate::players::{Level, PlayerKind, PlayerName, SeatId, Seats};
use crate::rules::{Outcome, Player};

/// A tall seat has its mark and score above the name. A low one has all in one row.
pub(crate) const TALL_SEAT_HEIGHT: f32 = 168.0;
pub(crate) const LOW_SEAT_HEIGHT: f32 = 82.0;
pub(crate) const TIES_WIDTH: f32 = 56.0;
const TALL_FROM: f32 = 110.0;

const TALL_PADDING: Vec2 = vec2(18.0, 12.0);
const LOW_PADDING: Vec2 = vec2(12.0, 8.0);
const TALL_MARK: f32 = 54.0;
const LOW_MARK: f32 = 26.0;
const TALL_SCORE_TEXT: f32 = 44.0;
/// A mark fills less than its square, so its square is this much larger than the room for it.
const MARK_BOOST: f32 = 1.4;
/// The small "v" that says that a seat opens.
const CHEVRON: [Vec2; 3] = [vec2(-5.5, -2.5), vec2(0.0, 3.0), vec2(5.5, -2.5)];
const CHEVRON_WIDTH: f32 = 11.0;

/// A seat is a button that opens its own settings. Returns whether it was pressed.
pub(crate) fn seat(ui: &mut Ui, play: &PlayState, id: SeatId) -> bool {
    let palette = Palette::of(ui);
    let player = play.lineup().mark_of(id);
    let title = seat_title(play.seats(), id);
    let wins = play.score().wins[id];

    // The parts round a seat come and go with the players. An id of its own keeps the focus on it.
    let ui =
        &mut ui.new_child(egui::UiBuilder::new().scope_id(egui::Id::unique(("seat", id as u8))));
    let rect = ui.available_rect_before_wrap();
    let response = tile(ui, rect, &format!("Seat {player}: {title}, {}", counted(wins, "win")));
    let fill = if response.hovered() { palette.well } else { palette.card };
    let outline = if is_active(play, player) {
        Stroke::new(THICK_LINE, palette.mark(player))
    } else {
        Stroke::new(THIN_LINE, palette.edge)
    };
    ui.painter().rect(rect, CORNER, fill, outline, StrokeKind::Inside);

    let is_tall = rect.height() >= TALL_FROM;
    let inside =
        &mut layout::within(ui, rect.shrink2(if is_tall { TALL_PADDING } else { LOW_PADDING }));
    if is_tall {
        mark_and_score(
            &mut layout::top(inside, TALL_MARK),
            player,
            wins,
            TALL_MARK,
            TALL_SCORE_TEXT,
        );
    } else {
        mark_and_score(inside, player, wins, LOW_MARK, LARGE_TEXT);
    }
    let centre = layout::right(inside, CHEVRON_WIDTH).max_rect().center();
    ui.painter().line(CHEVRON.map(|offset| centre + offset).to_vec(), (MEDIUM_LINE, palette.muted));
    Text::new(title, BODY_TEXT).bold().left().paint(inside);
    input::is_pressed(&response)
}

/// Whether a player is to move, or has won.
fn is_active(play: &PlayState, player: Player) -> bool {
    match play.game().outcome() {
        Some(outcome) => outcome == Outcome::Win(player),
        None => play.game().to_move() == player,
    }
}

/// The mark at the left end of `row` and the score at its right end.
fn mark_and_score(row: &mut Ui, player: Player, wins: u32, mark_width: f32, score_size: f32) {
    let centre = layout::left(row, mark_width).max_rect().center();
    draw_mark(row, player, centre, MARK_BOOST * mark_width, WHOLE);
    let score = Text::new(wins.to_string(), score_size).bold();
    let centre = layout::right(row, score.width(row)).max_rect().center();
    score.paint_at(row, centre);
}

pub(crate) fn ties(ui: &mut Ui, play: &PlayState) {
    let ties = counted(play.score().ties, "tie");
    Text::small(ties).colour(Palette::of(ui).muted).show(ui);
}

/// "Go first" and "Go second", which always speak to the person who faces the computer.
pub(crate) fn turn_order(ui: &mut Ui, cx: &mut ViewContext) {
    let Some((person, _)) = cx.model.play.seats().person_and_level() else { return };
    let options = [(person, "Go first"), (person.other(), "Go second")];
    if let Some(starter) = choices(ui, &options, cx.model.play.lineup().x_seat) {
        cx.send(Action::GoFirst(starter));
    }
}

const WHO_WIDTH: f32 = 100.0;
const DIALOG_WIDTH: f32 = 600.0;

pub(crate) struct SeatDialog {
    id: SeatId,
    /// The name as it stands in the field, before it is cleaned.
    typed: String,
}

impl SeatDialog {
    pub(crate) fn new(play: &PlayState, id: SeatId) -> SeatDialog {
        SeatDialog { id, typed: play.seats()[id].name.as_str().to_owned() }
    }

    /// Returns whether it is still open.
    pub(crate) fn show(&mut self, ctx: &Context, cx: &mut ViewContext) -> bool {
        let title = format!("Who plays {}?", cx.model.play.lineup().mark_of(self.id));
        dialog(ctx, "seat", &title, DIALOG_WIDTH, |ui| {
            ui.weak("A person or a team");
            let row = &mut layout::row(ui, CONTROL);
            self.sit_button(&mut layout::left(row, WHO_WIDTH), cx, "Person", PlayerKind::Human);
            self.name_field(row, cx);

            let active = cx.model.play.snapshot().current();
            if active.game.outcome().is_none() && active.game.cursor() > 1 {
                ui.weak("The computer. A game that changes players is not scored.");
            } else {
                ui.weak("The computer");
            }
            for level in Level::ALL {
                let row = &mut layout::row(ui, CONTROL);
                let button = &mut layout::left(row, WHO_WIDTH);
                self.sit_button(button, cx, &level_title(level), PlayerKind::Computer(level));
                about_level(row, &cx.model.play, level);
            }

            ui.weak("X goes first. Changing this starts a new game.");
            if cx.model.play.seats().person_and_level().is_some() {
                turn_order(ui, cx);
            } else if Button::new("Swap X and O").show(ui) {
                cx.send(Action::GoFirst(cx.model.play.lineup().x_seat.other()));
            }
        })
    }

    fn sit_button(&self, ui: &mut Ui, cx: &mut ViewContext, words: &str, who: PlayerKind) {
        let mut button = Button::new(words);
        if cx.model.play.seats()[self.id].who == who {
            button = button.primary();
        }
        if button.show(ui) {
            cx.send(Action::Sit(self.id, who));
            ui.close();
        }
    }

    fn name_field(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let field = TextEdit::singleline(&mut self.typed)
            .hint_text("Type a name")
            .font(FontId::proportional(BODY_TEXT))
            .char_limit(PlayerName::MAX_CHARS)
            .align(Align2::LEFT_CENTER);
        let response = ui.add(field);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label("Name"));
        if response.changed() {
            cx.send(Action::Rename(self.id, PlayerName::new(&self.typed)));
            if cx.model.play.seats()[self.id].who != PlayerKind::Human {
                cx.send(Action::Sit(self.id, PlayerKind::Human));
            }
        }
        if response.lost_focus() && input::key_pressed(ui, Key::Enter) {
            ui.close();
        }
        // So that a name can be typed straight away.
        take_focus(ui, &response);
    }
}

/// How a level plays, over a person's results against it.
fn about_level(ui: &mut Ui, play: &PlayState, level: Level) {
    let palette = Palette::of(ui);
    let board = play.board();
    let mut seats = Seats::default();
    seats[SeatId::Right].who = PlayerKind::Computer(level);
    let score = play.history().score(board, &seats);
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
    if play.history().is_beaten(board, level) {
        Text::small(format!("✓ {results}")).bold().left().colour(palette.good).show(ui);
    } else {
        Text::small(results).left().colour(palette.muted).show(ui);
    }
}
