//! One game between MENACE and the class. It is rewarded once, and after that only looked at.

use fastrand::Rng;

use crate::engine::grid::{Draw, Menace, MenaceResult};
use crate::game::Game;
use crate::gui::learn::quiz::Ways;
use crate::notation::counted;
use crate::rules::{Board, Player, Square};

struct Ending {
    result: MenaceResult,
    refilled_first_box: bool,
    changes: Vec<Change>,
}

/// What a game did to the beads for one move that was drawn.
pub(super) struct Change {
    pub(super) draw: Draw,
    pub(super) before: u32,
    pub(super) after: u32,
}

#[derive(Default)]
pub(super) struct Match {
    moves: Game<Board>,
    ending: Option<Ending>,
}

/// The box that the class is looking into.
pub(super) struct OpenBox {
    pub(super) board: Board,
    pub(super) beads: Vec<(Square, u32)>,
    pub(super) drawn: Option<Square>,
}

impl Match {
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

    pub(super) fn ways(&self) -> Ways {
        Ways { back: self.moves.cursor() > 0, forward: self.moves.can_redo() }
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
    pub(super) fn refusal(&self, square: Square) -> Option<&'static str> {
        if self.ending.is_some() {
            Some("This game is over. Press New game.")
        } else if self.awaits_draw() {
            Some("It is MENACE's turn. Press Pick.")
        } else if self.moves.position().mark_at(square).is_some() {
            Some("That square is taken. Pick an empty one.")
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

    fn draws(&self) -> Vec<Draw> {
        let moves = self.moves.positions().iter().zip(self.moves.played());
        moves
            .step_by(2)
            .map(|(&board, &square)| Draw { board, square })
            .filter(|draw| Menace::has_box(&draw.board))
            .collect()
    }

    fn end(&mut self, result: MenaceResult, menace: &mut Menace) {
        let draws = self.draws();
        let change = |&draw: &Draw| {
            let before = menace.beads_for(draw);
            Change { draw, before, after: before.saturating_add_signed(result.reward()) }
        };
        let changes = draws.iter().map(change).collect();
        let refilled_first_box = menace.learn(&draws, result);
        self.ending = Some(Ending { result, refilled_first_box, changes });
    }

    /// The ending, unless the class has stepped back from it.
    fn shown_ending(&self) -> Option<&Ending> {
        if self.moves.can_redo() { None } else { self.ending.as_ref() }
    }

    /// What MENACE has learned, while the end of the game is in view.
    pub(super) fn changes(&self) -> Option<&[Change]> {
        self.shown_ending().map(|ending| &ending.changes[..]).filter(|changes| !changes.is_empty())
    }

    /// The box to draw from next, or else the one last drawn from.
    pub(super) fn open_box(&self, menace: &Menace) -> OpenBox {
        let position = self.moves.position();
        let last = if Menace::has_box(&position) { None } else { self.draws().pop() };
        let board = last.map_or(position, |draw| draw.board);
        OpenBox { board, beads: menace.beads(&board), drawn: last.map(|draw| draw.square) }
    }

    pub(super) fn status(&self) -> &'static str {
        match (self.shown_ending().map(|ending| ending.result), self.moves.position().outcome()) {
            (Some(MenaceResult::Win), _) => "MENACE wins",
            (Some(MenaceResult::Tie), _) => "Tie",
            (Some(MenaceResult::Loss), Some(_)) => "You win",
            (Some(MenaceResult::Loss), None) => "MENACE resigns",
            (None, _) if self.ending.is_some() => "Looking back",
            (None, _) if self.awaits_draw() => "MENACE to move",
            (None, _) => "Your move",
        }
    }

    pub(super) fn sentence(&self, menace: &Menace) -> String {
        let opened = self.open_box(menace);
        let total: u32 = opened.beads.iter().map(|(_, count)| count).sum();
        if let Some(&Ending { result, refilled_first_box, .. }) = self.shown_ending() {
            let status = self.status();
            let change = if result.reward() > 0 { "gains" } else { "loses" };
            let beads = counted(result.reward().abs(), "bead");
            let refill =
                if refilled_first_box { ", and its empty first box is refilled" } else { "" };
            return format!("{status}, so each move that it drew {change} {beads}{refill}.");
        }
        match opened.drawn {
            _ if self.ending.is_some() => {
                "This is the box that it used here, as it is after the reward.".to_owned()
            }
            _ if self.moves.position().empty_count() == 1 => {
                "The last square needs no box. Press Step.".to_owned()
            }
            Some(square) => {
                let count = menace.beads_for(Draw { board: opened.board, square });
                format!("It drew a bead for {square}, which had {count} of the {total} in the box.")
            }
            None if total == 0 => {
                "This box is empty, so MENACE will resign. Press Step.".to_owned()
            }
            None => format!(
                "This box holds {}. Press Step to draw one without looking.",
                counted(total, "bead")
            ),
        }
    }
}
