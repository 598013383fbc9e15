//! MENACE, Donald Michie's learner: a matchbox of beads for each position that X can face.
//!
//! It moves by drawing a bead from the box, and after the game adds or takes beads of the kinds
//! that it drew. Positions that differ only by turning or mirroring the board share a box, and
//! moves that differ only in that way share a kind of bead.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fastrand::Rng;

use super::solution::{best_moves, reachable_boards};
use crate::engine::budget::Budget;
use crate::rules::{Board, Outcome, Place, Player, Position, Square};

/// How many results are kept for the plot. What was learned from older games stays in the boxes.
const MAX_HISTORY: usize = 50_000;
const MAX_BEADS: u32 = 100_000_000;

/// How a game went for MENACE. Resigning is a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenaceResult {
    Win,
    Tie,
    Loss,
}

impl MenaceResult {
    pub(crate) const ALL: [MenaceResult; 3] =
        [MenaceResult::Win, MenaceResult::Tie, MenaceResult::Loss];

    pub(crate) fn of(outcome: Outcome) -> MenaceResult {
        match outcome {
            Outcome::Win(Player::X) => MenaceResult::Win,
            Outcome::Tie => MenaceResult::Tie,
            Outcome::Win(Player::O) => MenaceResult::Loss,
        }
    }

    /// The change in beads for each move that was drawn.
    pub(crate) fn reward(self) -> i32 {
        match self {
            MenaceResult::Win => 3,
            MenaceResult::Tie => 1,
            MenaceResult::Loss => -1,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TrainingOpponent {
    #[default]
    Random,
    Perfect,
}

/// A bead that was drawn: the position, and the square that the bead stood for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DrawnBead {
    pub(crate) board: Board,
    pub(crate) square: Square,
}

/// The beads for each square, under the label of their box.
type Matchboxes = BTreeMap<String, [u32; 9]>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Menace {
    boxes: Matchboxes,
    results: Vec<MenaceResult>,
    games: u64,
}

/// Where each of the eight symmetries of the board takes a square.
fn images(square: Square) -> [usize; 8] {
    let (r, c) = (square.row(), square.column());
    [(r, c), (c, 2 - r), (2 - r, 2 - c), (2 - c, r), (r, 2 - c), (c, r), (2 - r, c), (2 - c, 2 - r)]
        .map(|(row, column)| 3 * row + column)
}

/// The label of a board's box, and for each square the kind of bead that stands for it.
fn look_up(board: &Board) -> (String, [usize; 9]) {
    let labels: [[char; 9]; 8] = std::array::from_fn(|symmetry| {
        let mut label = ['.'; 9];
        for square in Square::all() {
            label[images(square)[symmetry]] = board.mark_at(square).map_or('.', Player::letter);
        }
        label
    });
    let label = labels.into_iter().fold(labels[0], Ord::min);
    let mut kinds = [usize::MAX; 9];
    for symmetry in (0..8).filter(|&symmetry| labels[symmetry] == label) {
        for square in Square::all() {
            kinds[square.index()] = kinds[square.index()].min(images(square)[symmetry]);
        }
    }
    (label.iter().collect(), kinds)
}

/// 4 beads a move in the first box, then 3, 2 and 1.
fn starting_beads(board: &Board) -> u32 {
    board.empty_count() as u32 / 2
}

impl Menace {
    /// A MENACE that has played `games` already, the latest of them with these results.
    pub(crate) fn experienced(boxes: Matchboxes, results: Vec<MenaceResult>, games: u64) -> Menace {
        Menace { boxes, results, games }
    }

    /// How many boxes there are.
    pub(crate) fn box_count() -> usize {
        static COUNT: LazyLock<usize> = LazyLock::new(|| {
            let labels = reachable_boards().filter(Menace::has_box).map(|board| look_up(&board).0);
            labels.collect::<BTreeSet<_>>().len()
        });
        *COUNT
    }

    /// The last empty square is no choice, so it needs no box.
    pub(crate) fn has_box(board: &Board) -> bool {
        board.to_move() == Player::X && board.outcome().is_none() && board.empty_count() > 1
    }

    /// The contents of the box for `board`: each distinct move, and how many beads it has.
    pub(crate) fn beads(&self, board: &Board) -> Vec<(Square, u32)> {
        let (label, kinds) = look_up(board);
        let beads = self.boxes.get(&label).copied().unwrap_or([starting_beads(board); 9]);
        let is_first_of_kind =
            |square: &Square| !kinds[..square.index()].contains(&kinds[square.index()]);
        let distinct = board.legal_moves().into_iter().filter(is_first_of_kind);
        distinct.map(|square| (square, beads[kinds[square.index()]].min(MAX_BEADS))).collect()
    }

    /// The first square that is the same move as `square`, once the board is turned or mirrored.
    pub(crate) fn twin_of(board: &Board, square: Square) -> Square {
        let (_, kinds) = look_up(board);
        Square::all().find(|other| kinds[other.index()] == kinds[square.index()]).unwrap_or(square)
    }

    /// How many beads its box holds for the move of a draw.
    pub(crate) fn beads_for(&self, draw: DrawnBead) -> u32 {
        let twin = Menace::twin_of(&draw.board, draw.square);
        self.beads(&draw.board)
            .iter()
            .find(|&&(square, _)| square == twin)
            .map_or(0, |&(_, count)| count)
    }

    /// MENACE's move, or `None` if the box is empty and it resigns.
    pub(crate) fn draw(&self, board: &Board, rng: &mut Rng) -> Option<DrawnBead> {
        if !Menace::has_box(board) {
            return board.legal_moves().pop().map(|square| DrawnBead { board: *board, square });
        }
        let beads = self.beads(board);
        let mut drawn = rng.choice(0..beads.iter().map(|(_, count)| count).sum())?;
        for (square, count) in beads {
            if drawn < count {
                return Some(DrawnBead { board: *board, square });
            }
            drawn -= count;
        }
        None
    }

    /// Rewards the beads drawn in one game. Returns whether the first box had to be refilled.
    pub(crate) fn learn(&mut self, draws: &[DrawnBead], result: MenaceResult) -> bool {
        for draw in draws.iter().filter(|draw| Menace::has_box(&draw.board)) {
            let (label, kinds) = look_up(&draw.board);
            let beads = self.boxes.entry(label).or_insert([starting_beads(&draw.board); 9]);
            let count = &mut beads[kinds[draw.square.index()]];
            *count = count.saturating_add_signed(result.reward());
        }
        self.games = self.games.saturating_add(1);
        self.results.push(result);
        if self.results.len() > MAX_HISTORY {
            self.results.drain(..MAX_HISTORY / 10);
        }
        // With an empty first box it would resign every game and never learn again.
        let is_empty = self.beads(&Board::new()).iter().all(|&(_, count)| count == 0);
        if is_empty {
            self.boxes.remove(&look_up(&Board::new()).0);
        }
        is_empty
    }

    /// Plays and learns from `games` games against `trainer`, or fewer if the budget runs out.
    pub(crate) fn train(
        &mut self,
        games: u32,
        trainer: TrainingOpponent,
        budget: &Budget,
        rng: &mut Rng,
    ) {
        for _ in 0..games {
            if budget.is_spent() {
                return;
            }
            self.train_once(trainer, rng);
        }
    }

    fn train_once(&mut self, trainer: TrainingOpponent, rng: &mut Rng) {
        let (mut board, mut draws) = (Board::new(), Vec::new());
        loop {
            let square = match (board.to_move(), trainer) {
                (Player::X, _) => {
                    self.draw(&board, rng).inspect(|&d| draws.push(d)).map(|d| d.square)
                }
                (Player::O, TrainingOpponent::Random) => rng.choice(board.legal_moves()),
                (Player::O, TrainingOpponent::Perfect) => {
                    rng.choice(best_moves(&board)).map(|(square, _)| square)
                }
            };
            if square.is_none_or(|square| board.play(square).is_err()) || board.outcome().is_some()
            {
                break;
            }
        }
        self.learn(&draws, board.outcome().map_or(MenaceResult::Loss, MenaceResult::of));
    }

    pub(crate) fn games(&self) -> u64 {
        self.games
    }

    /// The results of the latest games, oldest first.
    pub(crate) fn results(&self) -> &[MenaceResult] {
        &self.results
    }

    /// The label and the beads of each box that is no longer as it started.
    pub(crate) fn changed_boxes(&self) -> &Matchboxes {
        &self.boxes
    }
}
