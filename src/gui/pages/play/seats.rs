//! The two seats with their scores, and the dialog that chooses who sits in one.

use egui::{Context, Key, Stroke, StrokeKind, TextEdit, Ui, Vec2, vec2};

use crate::gui::context::ViewContext;
use crate::gui::style::{
    BODY_TEXT, CORNER, GAP, LARGE_TEXT, MEDIUM_LINE, Palette, SMALL_LINE, THICK_LINE, THIN_LINE,
};
use crate::gui::widgets::marks::{WHOLE, draw_mark};
use crate::gui::widgets::{
    Button, Text, choices, choices_grid, dialog, take_focus, text_field, tile, translated,
};
use crate::gui::wording::{how_it_plays, level_title, seat_title};
use crate::gui::{input, layout};
use crate::history::Score;
use crate::play::{Action, PlayState};
use crate::players::{Level, PlayerKind, PlayerName, SeatId, Seats};
use crate::rules::{Outcome, Player};
use crate::words::{Message, msg, verbatim};

/// A tall seat has its mark and score above the name. A low one has all in one row.
const LOW_HEIGHT: f32 = 64.0;
const TALL_FROM: f32 = 130.0;
const MAX_HEIGHT: f32 = 168.0;
/// A low seat that is narrower than this has little room for a name.
const MIN_WIDTH: f32 = 215.0;

const MAX_ORDER_WIDTH: f32 = 340.0;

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

/// The two seats with the ties between them, over the turn order. The seats grow to fill `height`.
/// Returns the one that was pressed.
pub(super) fn in_a_column(ui: &mut Ui, cx: &mut ViewContext, height: f32) -> Option<SeatId> {
    let height = (height - turn_order_height(ui) - SMALL_LINE - 3.0 * GAP) / 2.0;
    let pressed = one_over_the_other(ui, &cx.model.play, height.clamp(LOW_HEIGHT, MAX_HEIGHT));
    kept_turn_order(ui, cx);
    pressed
}

fn one_over_the_other(ui: &mut Ui, play: &PlayState, height: f32) -> Option<SeatId> {
    let size = vec2(ui.available_width(), height);
    let left = seat(ui, size, play, SeatId::Left);
    ties(ui, play).at_least(SMALL_LINE).show(ui);
    left.or(seat(ui, size, play, SeatId::Right))
}

/// The two seats with the ties between them, side by side if they fit. Returns the one that was
/// pressed.
pub(super) fn in_a_row(ui: &mut Ui, play: &PlayState) -> Option<SeatId> {
    let ties = ties(ui, play).at_least(LOW_HEIGHT);
    let size = vec2((ui.available_width() - ties.width(ui)) / 2.0 - GAP, LOW_HEIGHT);
    if size.x < MIN_WIDTH {
        return one_over_the_other(ui, play, LOW_HEIGHT);
    }
    let show = |ui: &mut Ui| {
        let left = seat(ui, size, play, SeatId::Left);
        ties.show(ui);
        left.or(seat(ui, size, play, SeatId::Right))
    };
    ui.horizontal(show).inner
}

fn ties(ui: &Ui, play: &PlayState) -> Text {
    Text::small(msg!("ties", count = play.score().ties)).colour(Palette::of(ui).muted)
}

/// A seat is a button that opens its own settings. Returns `id` if it was pressed.
fn seat(ui: &mut Ui, size: Vec2, play: &PlayState, id: SeatId) -> Option<SeatId> {
    let palette = Palette::of(ui);
    let player = play.lineup().mark_of(id);
    let title = seat_title(play.seats(), id);
    let wins = play.score().wins[id];

    let (_, rect) = ui.allocate_space(size);
    // The parts round a seat come and go with the players. An id of its own keeps the focus on it.
    let ui =
        &mut ui.new_child(egui::UiBuilder::new().scope_id(egui::Id::unique(("seat", id as u8))));
    let response = tile(ui, rect, &msg!("seat", player, wins, name = title.clone()));
    let fill = if response.hovered() { palette.well } else { palette.card };
    let outline = if is_active(play, player) {
        Stroke::new(THICK_LINE, palette.mark(player))
    } else {
        Stroke::new(THIN_LINE, palette.edge)
    };
    ui.painter().rect(rect, CORNER, fill, outline, StrokeKind::Inside);

    let is_tall = rect.height() >= TALL_FROM;
    let inside = rect.shrink2(if is_tall { TALL_PADDING } else { LOW_PADDING });
    let (mark_side, score_size) =
        if is_tall { (TALL_MARK, TALL_SCORE_TEXT) } else { (LOW_MARK, LARGE_TEXT) };
    let score = Text::new(verbatim(wins), score_size).bold();
    let score_width = score.width(ui);
    let (score_row, name_row) = if is_tall {
        inside.split_top_bottom_at_y(inside.top() + TALL_MARK)
    } else {
        (
            inside,
            inside
                .with_min_x(inside.left() + mark_side + GAP)
                .with_max_x(inside.right() - score_width - GAP),
        )
    };
    draw_mark(
        ui,
        player,
        score_row.left_center() + vec2(mark_side / 2.0, 0.0),
        MARK_BOOST * mark_side,
        WHOLE,
    );
    score.paint_at(ui, score_row.right_center() - vec2(score_width / 2.0, 0.0));

    let centre = name_row.right_center() - vec2(CHEVRON_WIDTH / 2.0, 0.0);
    ui.painter().line(CHEVRON.map(|offset| centre + offset).to_vec(), (MEDIUM_LINE, palette.muted));
    let name = Text::new(title, BODY_TEXT).bold().left().cut_to(name_row.height());
    name.paint(&mut layout::within(ui, name_row.with_max_x(centre.x - CHEVRON_WIDTH)));
    input::is_pressed(&response).then_some(id)
}

/// Whether a player is to move, or has won.
fn is_active(play: &PlayState, player: Player) -> bool {
    match play.game().outcome() {
        Some(outcome) => outcome == Outcome::Win(player),
        None => play.game().to_move() == player,
    }
}

/// "Go first" and "Go second", which always speak to the person who faces the computer.
fn turn_order(ui: &mut Ui, cx: &mut ViewContext) {
    let Some((person, _)) = cx.model.play.seats().person_and_level() else { return };
    let options = turn_orders(person);
    if let Some(starter) = choices(ui, &options, cx.model.play.lineup().x_seat) {
        cx.send(Action::GoFirst(starter));
    }
}

/// The same in a place that is kept for it, so that nothing moves when it comes and goes.
pub(super) fn kept_turn_order(ui: &mut Ui, cx: &mut ViewContext) {
    let place = &mut layout::space(ui, vec2(f32::INFINITY, turn_order_height(ui)));
    turn_order(&mut layout::narrowed(place, MAX_ORDER_WIDTH.max(turn_order_width(ui))), cx);
}

fn turn_order_height(ui: &Ui) -> f32 {
    choices_grid(ui, &turn_orders(SeatId::Left)).height_in(ui.available_width())
}

fn turn_orders(person: SeatId) -> [(SeatId, Message); 2] {
    [(person, msg!("go-first")), (person.other(), msg!("go-second"))]
}

pub(super) fn turn_order_width(ui: &Ui) -> f32 {
    choices_grid(ui, &turn_orders(SeatId::Left)).width()
}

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
        let title = msg!("seat-question", mark = cx.model.play.lineup().mark_of(self.id));
        dialog(ctx, "seat", title, |ui| {
            let caption = |ui: &mut Ui, words| {
                Text::small(words).left().colour(Palette::of(ui).muted).show(ui)
            };
            caption(ui, msg!("seat-people"));
            ui.horizontal(|ui| {
                self.sit_button(ui, cx, PlayerKind::Human);
                self.name_field(ui, cx);
            });

            let active = cx.model.play.snapshot().current();
            if active.game.outcome().is_none() && active.game.cursor() > 1 {
                caption(ui, msg!("seat-computer-not-scored"));
            } else {
                caption(ui, msg!("seat-computer-caption"));
            }
            for level in Level::ALL {
                ui.horizontal(|ui| {
                    self.sit_button(ui, cx, PlayerKind::Computer(level));
                    ui.vertical(|ui| about_level(ui, &cx.model.play, level));
                });
            }

            caption(ui, msg!("seat-first-caption"));
            if cx.model.play.seats().person_and_level().is_some() {
                turn_order(ui, cx);
            } else if Button::new(msg!("seat-swap")).show(ui) {
                cx.send(Action::GoFirst(cx.model.play.lineup().x_seat.other()));
            }
        })
    }

    fn sit_button(&self, ui: &mut Ui, cx: &mut ViewContext, who: PlayerKind) {
        let person = msg!("seat-person");
        let words = match who {
            PlayerKind::Human => person.clone(),
            PlayerKind::Computer(level) => level_title(level),
        };
        let mut button =
            Button::new(words).room_for([&Level::ALL.map(level_title)[..], &[person]].concat());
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
            .hint_text(translated(ui, &msg!("seat-type-name")))
            .char_limit(PlayerName::MAX_CHARS);
        let response = text_field(ui, field, &msg!("seat-name"));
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
        msg!("seat-no-score")
    } else {
        msg!(
            "seat-results",
            won = score.wins[SeatId::Left],
            tied = score.ties,
            lost = score.wins[SeatId::Right]
        )
    };

    ui.spacing_mut().item_spacing.y = 0.0;
    Text::small(how_it_plays(level, board)).left().show(ui);
    if play.history().is_beaten(board, level) {
        Text::small(Message::join([verbatim('★'), results], " "))
            .bold()
            .left()
            .colour(palette.good)
            .show(ui);
    } else {
        Text::small(results).left().colour(palette.muted).show(ui);
    }
}
