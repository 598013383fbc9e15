//! What either board shows beside its marks, and its animation. The game changes at once, and the
//! picture follows: a mark is drawn stroke by stroke, and a win throws confetti.
//!
//! What a board must remember from frame to frame is kept in egui's memory, as egui's own
//! widgets do it, so that a caller has nothing to keep.

use std::f32::consts::TAU;

use egui::{Color32, Id, Pos2, Rect, Ui, Vec2};
use fastrand::Rng;

use super::marks::WHOLE;
use super::text::Text;
use crate::game::Game;
use crate::gui::style::{self, Palette};
use crate::rules::{Outcome, Player, Position};
use crate::words::verbatim;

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
    /// Moves to come, by both sides in turn. They are numbered.
    pub(crate) chain: Vec<M>,
    /// The ends of the lines to draw through their places.
    pub(crate) drawn_lines: Vec<[M; 2]>,
    /// An empty place to put a question mark on.
    pub(crate) question: Option<M>,
    /// A move to frame as a mistake.
    pub(crate) wrong_move: Option<M>,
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

    /// Lights these lines and nothing else, and draws each from end to end.
    pub(crate) fn draw_lines<P: Position<Move = M>>(&mut self, lines: &[P::Line]) {
        let ends = |&line| Some([P::places_on(line).next()?, P::places_on(line).last()?]);
        self.lit = lines.iter().copied().flat_map(P::places_on).collect();
        self.drawn_lines = lines.iter().filter_map(ends).collect();
    }

    /// Nothing but the marks.
    pub(crate) fn plain() -> BoardOptions<M> {
        BoardOptions {
            last_move: None,
            lit: Vec::new(),
            hint: None,
            chain: Vec::new(),
            drawn_lines: Vec::new(),
            question: None,
            wrong_move: None,
            previews: false,
            shows_win: false,
            celebrates: false,
            warns: false,
            traces_lines: true,
            stack_area: None,
        }
    }
}

/// As a part of the side of a place.
const SIGN_TEXT: f32 = 0.46;

/// Paints the number or the question mark that `options` has for an empty place. `mover` makes the
/// first move of the chain. Returns whether there was one.
pub(crate) fn paint_sign<M: PartialEq + Copy>(
    ui: &Ui,
    options: &BoardOptions<M>,
    place: M,
    mover: Player,
    (centre, side): (Pos2, f32),
) -> bool {
    let palette = Palette::of(ui);
    let size = SIGN_TEXT * side;
    let sign = match options.chain.iter().position(|&link| link == place) {
        Some(index) => {
            let number =
                Text::new(verbatim(index + 1), size).colour(palette.mark(mover.after(index)));
            if index % 2 == 0 { number.bold() } else { number }
        }
        None if options.question == Some(place) => Text::new(verbatim('?'), size).bold(),
        None => return false,
    };
    // A drawn line would run through the sign.
    if !options.drawn_lines.is_empty() && options.lit.contains(&place) {
        ui.painter().circle_filled(centre, 0.6 * size, palette.glow);
    }
    sign.paint_at(ui, centre);
    true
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

const PIECES: usize = 60;
/// Sizes, as parts of the board's height.
const PIECE_LENGTH: f32 = 0.035;
const PIECE_WIDTH: f32 = 0.014;
const MIN_FLIGHT: f32 = 0.3;
const MAX_FLIGHT: f32 = 0.9;
const FALL: f32 = 0.35;
/// The pieces are strips in colours of their own, so that none can be taken for a mark.
const PIECE_COLOURS: [Color32; 4] = [
    Color32::from_rgb(0xf2, 0xb7, 0x05),
    Color32::from_rgb(0x2f, 0xb3, 0x6b),
    Color32::from_rgb(0xe8, 0x5a, 0xa8),
    Color32::from_rgb(0x9b, 0x6b, 0xf2),
];

/// Paints the shower as it is at `progress`, from 0 to 1. At either end there is nothing to see.
pub(crate) fn throw_confetti(ui: &Ui, board: Rect, progress: f32) {
    if progress <= 0.0 || progress >= 1.0 {
        return;
    }
    // The same seed in every frame gives each piece the same flight.
    let mut rng = Rng::with_seed(1);
    let time_left = 1.0 - progress;
    let flown = 1.0 - time_left * time_left * time_left;
    let fallen = FALL * progress * progress * Vec2::DOWN;
    let size = board.height() * time_left.sqrt();
    for colour in PIECE_COLOURS.into_iter().cycle().take(PIECES) {
        let flight = egui::lerp(MIN_FLIGHT..=MAX_FLIGHT, rng.f32()) * Vec2::angled(TAU * rng.f32());
        let centre = board.center() + board.height() * (flown * flight + fallen);
        let half = PIECE_LENGTH / 2.0 * size * Vec2::angled(TAU * (rng.f32() + progress));
        ui.painter().line(vec![centre - half, centre + half], (PIECE_WIDTH * size, colour));
    }
}
