//! What either board shows beside its marks, and its animation. The game changes at once, and the
//! picture follows: a mark is drawn stroke by stroke, and a win throws confetti.
//!
//! What a board must remember from frame to frame is kept in egui's memory, as egui's own
//! widgets do it, so that a caller has nothing to keep.

use std::f32::consts::TAU;

use egui::{Id, Rect, Ui, Vec2};
use fastrand::Rng;

use super::marks::{WHOLE, draw_mark};
use crate::game::Game;
use crate::gui::style;
use crate::rules::{Outcome, Player, Position};

/// A board widget: `grid` or `cube`.
pub(crate) type ShowBoardFn<P> =
    fn(&mut Ui, &P, &BoardOptions<<P as Position>::Move>) -> Option<<P as Position>::Move>;

/// `M` is a square or a cell.
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub(crate) struct BoardOptions<M> {
    pub(crate) last_move: Option<M>,
    /// The places with a glow behind them.
    pub(crate) lit: Vec<M>,
    pub(crate) hint: Option<M>,
    /// Moves to come, by both sides in turn. The cube numbers them.
    pub(crate) chain: Vec<M>,
    /// Whether the place that is pointed at shows the mark that it would get.
    pub(crate) previews: bool,
    pub(crate) shows_win: bool,
    /// Whether a win throws confetti.
    pub(crate) celebrates: bool,
    /// Whether the cube shows threats.
    pub(crate) warns: bool,
    /// Whether the cube shows the open lines through the cell that is pointed at.
    pub(crate) traces_lines: bool,
    /// Where the cube shows its turning stack. With `None` it shows only its flat layers.
    pub(crate) stack_area: Option<Rect>,
}

impl<M: Copy> BoardOptions<M> {
    pub(crate) fn of<P: Position<Move = M>>(game: &Game<P>) -> BoardOptions<M> {
        BoardOptions::after(game.last_move(), game.position().outcome())
    }

    /// Lights the last move, unless it won: then its line has a band behind it.
    pub(crate) fn after(last_move: Option<M>, outcome: Option<Outcome>) -> BoardOptions<M> {
        let is_won = matches!(outcome, Some(Outcome::Win(_)));
        let lit = if is_won { Vec::new() } else { Vec::from_iter(last_move) };
        BoardOptions { last_move, lit, shows_win: true, ..BoardOptions::plain() }
    }

    /// Nothing but the marks.
    pub(crate) fn plain() -> BoardOptions<M> {
        BoardOptions {
            last_move: None,
            lit: Vec::new(),
            hint: None,
            chain: Vec::new(),
            previews: false,
            shows_win: false,
            celebrates: false,
            warns: false,
            traces_lines: true,
            stack_area: None,
        }
    }
}

const MARK_SECONDS: f64 = 0.2;
const LINE_SECONDS: f64 = 0.25;
const CONFETTI_SECONDS: f64 = 1.2;
const TAKEN_SECONDS: f64 = 0.7;
const LONG_AGO: f64 = f64::NEG_INFINITY;

/// How far the last mark is drawn, and then any winning line and confetti, each from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct AnimationProgress<M> {
    last_move: Option<M>,
    of_last_mark: f32,
    pub(crate) of_line: f32,
    pub(crate) of_confetti: f32,
}

impl<M: PartialEq + Copy> AnimationProgress<M> {
    pub(crate) fn of_mark(self, place: M) -> f32 {
        if Some(place) == self.last_move { self.of_last_mark } else { WHOLE }
    }
}

pub(crate) fn animation_progress<P: Position>(
    ui: &Ui,
    position: &P,
    options: &BoardOptions<P::Move>,
) -> AnimationProgress<P::Move> {
    let last_move = options.last_move;
    let id = Id::unique("motion");
    let now = ui.input(|input| input.time);
    let (shown, mut since) = ui.data(|data| data.get_temp(id)).unwrap_or((*position, LONG_AGO));
    if shown != *position {
        let is_one_move_on = last_move.is_some_and(|last| shown.after(last) == Ok(*position));
        since = if is_one_move_on && style::is_motion_on(ui) { now } else { LONG_AGO };
    }
    ui.data_mut(|data| data.insert_temp(id, (*position, since)));

    let mark = (now - since) / MARK_SECONDS;
    let line = (now - since - MARK_SECONDS) / LINE_SECONDS;
    let confetti = if options.celebrates && options.shows_win {
        (now - since - MARK_SECONDS) / CONFETTI_SECONDS
    } else {
        1.0
    };
    if mark < 1.0 || confetti < 1.0 || line < 1.0 && position.outcome().is_some() {
        ui.ctx().request_repaint();
    }
    let [of_last_mark, of_line, of_confetti] =
        [mark, line, confetti].map(|part| part.clamp(0.0, 1.0) as f32);
    AnimationProgress { last_move, of_last_mark, of_line, of_confetti }
}

/// A place that was chosen a moment ago although it is taken.
pub(crate) fn just_refused<P: Position>(
    ui: &Ui,
    position: &P,
    chosen: Option<P::Move>,
) -> Option<P::Move> {
    let id = Id::unique("taken");
    let now = ui.input(|input| input.time);
    if let Some(place) = chosen
        && position.mark_at(place).is_some()
    {
        ui.data_mut(|data| data.insert_temp(id, (place, now + TAKEN_SECONDS)));
    }
    let (place, until): (P::Move, f64) = ui.data(|data| data.get_temp(id))?;
    if now >= until || position.mark_at(place).is_none() {
        ui.data_mut(|data| data.remove::<(P::Move, f64)>(id));
        return None;
    }
    ui.ctx().request_repaint_after_secs((until - now) as f32);
    Some(place)
}

const PIECES: usize = 40;
/// Sizes, as parts of the board's height.
const PIECE_SIDE: f32 = 0.09;
const MIN_FLIGHT: f32 = 0.3;
const MAX_FLIGHT: f32 = 0.9;
const FALL: f32 = 0.35;

/// Paints the shower as it is at `progress`, from 0 to 1. At either end there is nothing to see.
pub(crate) fn throw_confetti(ui: &Ui, board: Rect, winner: Player, progress: f32) {
    if progress <= 0.0 || progress >= 1.0 {
        return;
    }
    // The same seed in every frame gives each piece the same flight.
    let mut rng = Rng::with_seed(1);
    let time_left = 1.0 - progress;
    let flown = 1.0 - time_left * time_left * time_left;
    let fallen = FALL * progress * progress * Vec2::DOWN;
    for _ in 0..PIECES {
        let flight = egui::lerp(MIN_FLIGHT..=MAX_FLIGHT, rng.f32()) * Vec2::angled(TAU * rng.f32());
        let centre = board.center() + board.height() * (flown * flight + fallen);
        draw_mark(ui, winner, centre, PIECE_SIDE * board.height() * time_left.sqrt(), WHOLE);
    }
}
