//! One game between MENACE and the class, and the pictures of the matchboxes that it opens.

use egui::{Rect, Ui, Vec2, vec2};
use fastrand::Rng;

use crate::engine::grid::{DrawnBead, Menace, MenaceResult};
use crate::game::Game;
use crate::gui::layout;
use crate::gui::pages::learn::quiz::AvailableSteps;
use crate::gui::style::{CORNER, GAP, LARGE_TEXT, Palette, SMALL_LINE, THICK_LINE};
use crate::gui::widgets::geometry::{board_rect, square_rect};
use crate::gui::widgets::{Text, highlight, small_board};
use crate::gui::wording::taken;
use crate::rules::{Board, BoardKind, Outcome, Player, Position, Square};
use crate::words::{Message, msg, place_title, verbatim};

struct MenaceEnding {
    result: MenaceResult,
    refilled_first_box: bool,
    changes: Vec<BeadChange>,
}

/// What a game did to the beads for one move that was drawn.
pub(super) struct BeadChange {
    pub(super) draw: DrawnBead,
    pub(super) before: u32,
    pub(super) after: u32,
}

#[derive(Default)]
pub(super) struct MenaceGame {
    moves: Game<Board>,
    ending: Option<MenaceEnding>,
}

/// The box that the class is looking into.
pub(super) struct OpenMatchbox {
    pub(super) board: Board,
    pub(super) beads: Vec<(Square, u32)>,
    pub(super) drawn: Option<Square>,
}

impl MenaceGame {
    pub(super) fn moves(&self) -> &Game<Board> {
        &self.moves
    }

    fn awaits(&self, player: Player) -> bool {
        self.ending.is_none() && self.moves.position().to_move() == player
    }

    pub(super) fn awaits_draw(&self) -> bool {
        self.awaits(Player::X)
    }

    pub(super) fn awaits_reply(&self) -> bool {
        self.awaits(Player::O)
    }

    pub(super) fn available(&self) -> AvailableSteps {
        AvailableSteps { back: self.moves.cursor() > 0, forward: self.moves.can_redo() }
    }

    pub(super) fn undo(&mut self) {
        self.moves.go_to(self.moves.cursor().saturating_sub(1));
    }

    pub(super) fn redo(&mut self) {
        self.moves.go_to(self.moves.cursor() + 1);
    }

    pub(super) fn draw(&mut self, menace: &mut Menace, rng: &mut Rng) {
        if !self.awaits_draw() {
            return;
        }
        match menace.draw(&self.moves.position(), rng) {
            Some(draw) => self.place_mark(draw.square, menace),
            None => self.end(MenaceResult::Loss, menace),
        }
    }

    /// Why the class cannot play a square now, if it cannot.
    pub(super) fn refusal(&self, square: Square) -> Option<Message> {
        if self.ending.is_some() {
            Some(msg!("refusal-over"))
        } else if self.awaits_draw() {
            Some(msg!("menace-its-turn"))
        } else if self.moves.position().mark_at(square).is_some() {
            Some(taken(BoardKind::Grid))
        } else {
            None
        }
    }

    pub(super) fn place_mark(&mut self, square: Square, menace: &mut Menace) {
        if self.moves.add_move(square).is_ok()
            && let Some(outcome) = self.moves.position().outcome()
        {
            self.end(MenaceResult::of(outcome), menace);
        }
    }

    fn draws(&self) -> Vec<DrawnBead> {
        let moves = self.moves.positions().iter().zip(self.moves.played());
        moves
            .step_by(2)
            .map(|(&board, &square)| DrawnBead { board, square })
            .filter(|draw| Menace::has_box(&draw.board))
            .collect()
    }

    fn end(&mut self, result: MenaceResult, menace: &mut Menace) {
        let draws = self.draws();
        let change = |&draw: &DrawnBead| {
            let before = menace.beads_for(draw);
            BeadChange { draw, before, after: before.saturating_add_signed(result.reward()) }
        };
        let changes = draws.iter().map(change).collect();
        let refilled_first_box = menace.learn(&draws, result);
        self.ending = Some(MenaceEnding { result, refilled_first_box, changes });
    }

    /// The ending, unless the class has stepped back from it.
    fn shown_ending(&self) -> Option<&MenaceEnding> {
        if self.moves.can_redo() { None } else { self.ending.as_ref() }
    }

    /// What MENACE has learned, while the end of the game is in view.
    pub(super) fn changes(&self) -> Option<&[BeadChange]> {
        self.shown_ending().map(|ending| &ending.changes[..]).filter(|changes| !changes.is_empty())
    }

    /// The box to draw from next, or else the one last drawn from.
    pub(super) fn open_box(&self, menace: &Menace) -> OpenMatchbox {
        let position = self.moves.position();
        let last = if Menace::has_box(&position) { None } else { self.draws().pop() };
        let board = last.map_or(position, |draw| draw.board);
        OpenMatchbox { board, beads: menace.beads(&board), drawn: last.map(|draw| draw.square) }
    }

    pub(super) fn status(&self) -> Message {
        match (self.shown_ending().map(|ending| ending.result), self.moves.position().outcome()) {
            (Some(MenaceResult::Win), _) => msg!("menace-wins"),
            (Some(MenaceResult::Tie), _) => Outcome::Tie.into(),
            (Some(MenaceResult::Loss), Some(_)) => msg!("menace-you-win"),
            (Some(MenaceResult::Loss), None) => msg!("menace-resigns"),
            (None, _) if self.ending.is_some() => msg!("menace-looking-back"),
            (None, _) if self.awaits_draw() => msg!("menace-to-move"),
            (None, _) => msg!("status-your-move"),
        }
    }

    pub(super) fn sentence(&self, menace: &Menace) -> Message {
        let opened = self.open_box(menace);
        let total: u32 = opened.beads.iter().map(|(_, count)| count).sum();
        if let Some(&MenaceEnding { result, refilled_first_box, .. }) = self.shown_ending() {
            let (status, beads) = (self.status(), result.reward().abs());
            return match result.reward() {
                1.. => msg!("menace-gains", status, beads),
                _ if refilled_first_box => msg!("menace-refilled", status, beads),
                _ => msg!("menace-loses", status, beads),
            };
        }
        match opened.drawn {
            _ if self.ending.is_some() => msg!("menace-used-box"),
            _ if self.moves.position().empty_count() == 1 => msg!("menace-last-square"),
            Some(square) => {
                let count = menace.beads_for(DrawnBead { board: opened.board, square });
                let square = place_title(square);
                msg!("menace-drew", square, count, total)
            }
            None if total == 0 => msg!("menace-empty-box"),
            None => msg!("menace-box", total),
        }
    }
}

/// The beads in a square fill a grid that is this many times as wide as it is high.
const BEADS_SHAPE: u32 = 2;
const MIN_BEAD_ROWS: u32 = 3;
/// With more in one square, each dot stands for ten beads, or a hundred, and so on.
const MAX_DOTS: u32 = 288;
/// The part of a square's height that its number takes, and that number's size beside its width.
const NUMBER_SHARE: f32 = 0.45;
const NUMBER_TEXT: f32 = 0.32;
/// A bead's radius, as a part of the distance between two beads.
const BEAD_RADIUS: f32 = 0.42;
const CHANGE_HEIGHT: f32 = 40.0;
/// With its caption. In less, the words would not fit in a square.
pub(super) const MIN_BOX_HEIGHT: f32 = 280.0;

pub(super) fn show_matchbox(ui: &mut Ui, menace: &Menace, opened: &OpenMatchbox, is_hidden: bool) {
    let palette = Palette::of(ui);
    let most = opened.beads.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let beads_a_dot = 10_u32
        .pow((most.saturating_sub(1) / MAX_DOTS).checked_ilog10().map_or(0, |power| power + 1));
    let caption = caption(menace, opened, beads_a_dot);
    let caption = Text::small(caption).colour(palette.muted).at_least(2.0 * SMALL_LINE);
    layout::below(ui, "caption", |ui| caption.show(ui));

    let board = paint_box(ui, &opened.board, opened.drawn);
    for square in Square::all().filter(|&square| opened.board.mark_at(square).is_none()) {
        let rect = square_rect(board, square).shrink(GAP / 2.0);
        let Some(&(_, count)) = opened.beads.iter().find(|&&(other, _)| other == square) else {
            let twin = compass_letters(Menace::twin_of(&opened.board, square));
            Text::small(msg!("menace-like", twin))
                .colour(palette.muted)
                .fill(&mut layout::within(ui, rect));
            continue;
        };
        let (above, below) = rect.split_top_bottom_at_fraction(NUMBER_SHARE);
        let number = if is_hidden { verbatim('?') } else { verbatim(count) };
        Text::new(number, NUMBER_TEXT * rect.width()).bold().fill(&mut layout::within(ui, above));
        if !is_hidden {
            paint_dots(ui, below, count.div_ceil(beads_a_dot), most.div_ceil(beads_a_dot));
        }
    }
}

fn compass_letters(square: Square) -> Message {
    match square {
        Square::NorthWest => msg!("compass-short-nw"),
        Square::North => msg!("compass-short-n"),
        Square::NorthEast => msg!("compass-short-ne"),
        Square::West => msg!("compass-short-w"),
        Square::Center => msg!("compass-short-c"),
        Square::East => msg!("compass-short-e"),
        Square::SouthWest => msg!("compass-short-sw"),
        Square::South => msg!("compass-short-s"),
        Square::SouthEast => msg!("compass-short-se"),
    }
}

fn caption(menace: &Menace, opened: &OpenMatchbox, beads_a_dot: u32) -> Message {
    let (boxes, games) = (Menace::box_count(), menace.games());
    let mut sentences = vec![msg!("menace-caption", boxes, games)];
    if opened.beads.len() < opened.board.empty_count() {
        sentences.push(msg!("menace-symmetry"));
    }
    if beads_a_dot > 1 {
        sentences.push(msg!("menace-dot", beads = beads_a_dot));
    }
    Message::join(sentences, " ")
}

/// Every box of a game, with the beads of the move that was drawn, before and after.
pub(super) fn show_changes(ui: &mut Ui, changes: &[BeadChange]) {
    let caption = Text::small(msg!("menace-changes"));
    layout::below(ui, "caption", |ui| {
        caption.colour(Palette::of(ui).muted).at_least(2.0 * SMALL_LINE).show(ui)
    });
    let room = ui.available_rect_before_wrap();
    let size_with = |across: usize| {
        let down = changes.len().div_ceil(across) as f32;
        (room.width() / across as f32 - 2.0 * GAP)
            .min(room.height() / down - CHANGE_HEIGHT - 2.0 * GAP)
    };
    let across =
        (1..=changes.len()).max_by(|&a, &b| size_with(a).total_cmp(&size_with(b))).unwrap_or(1);
    let cell = room.size() / vec2(across as f32, changes.len().div_ceil(across) as f32);
    for (index, change) in changes.iter().enumerate() {
        let middle = vec2((index % across) as f32 + 0.5, (index / across) as f32 + 0.5);
        let size =
            vec2(cell.x - 2.0 * GAP, size_with(across) + CHANGE_HEIGHT + GAP).max(Vec2::ZERO);
        let whole = Rect::from_center_size(room.min + middle * cell, size);
        let (above, below) = whole.split_top_bottom_at_y(whole.bottom() - CHANGE_HEIGHT);
        let palette = Palette::of(ui);
        let colour = if change.after < change.before { palette.bad } else { palette.good };
        let words =
            Text::new(verbatim(format_args!("{} → {}", change.before, change.after)), LARGE_TEXT)
                .bold();
        words.colour(colour).fill(&mut layout::within(ui, below));
        let DrawnBead { board, square } = change.draw;
        paint_box(&layout::within(ui, above), &board.after(square).unwrap_or(board), Some(square));
    }
}

/// Returns the place of the board on its lid.
fn paint_box(ui: &Ui, position: &Board, drawn: Option<Square>) -> Rect {
    let lid = board_rect(ui);
    let board = lid.shrink(GAP);
    ui.painter().rect_filled(lid, CORNER, Palette::of(ui).well);
    if let Some(square) = drawn {
        highlight(ui, square_rect(board, square).shrink(THICK_LINE));
    }
    small_board(ui, board, position);
    board
}

/// In rows from the top of `rect`. Every square of a box has dots of one size, at which the
/// fullest just fits, so that their areas can be compared.
fn paint_dots(ui: &Ui, rect: Rect, count: u32, most: u32) {
    let rows =
        (MIN_BEAD_ROWS..MAX_DOTS).find(|rows| BEADS_SHAPE * rows * rows >= most).unwrap_or(1);
    let in_a_row = BEADS_SHAPE * rows;
    let pitch = rect.width() / in_a_row as f32;
    for dot in 0..count {
        let (row, column) = (dot / in_a_row, dot % in_a_row);
        let in_this_row = (count - row * in_a_row).min(in_a_row);
        let offset = vec2(column as f32 + 0.5 - in_this_row as f32 / 2.0, row as f32 + 0.5);
        ui.painter().circle_filled(
            rect.center_top() + pitch * offset,
            BEAD_RADIUS * pitch,
            Palette::of(ui).good,
        );
    }
}
