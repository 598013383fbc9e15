//! Choosing moves that lead to the situations in which we want to see a program. It is minimax with
//! two changes: the score is a reward of our choosing, and the other side either helps us or plays
//! as it has been seen to.

use foldhash::{HashMap, HashSet};

use crate::engine::grid::reachable_boards;
use crate::rules::{Board, LINES, Line, Outcome, Place, Player, Position, Square};

/// Lines and squares are given by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CoverageGoal {
    /// A line is made before the board is full.
    Line(Player, usize),
    /// A line is made while another is empty, which some programs take for three of a kind.
    LineBesideEmpty(usize),
    /// A player holds three squares that are no line, and the game goes on.
    Three(Player, [usize; 3]),
    NinthMoveWin(usize),
    /// A tie, with this player's mark in the centre.
    Tie(Player),
}

impl CoverageGoal {
    /// The goals that are met by the move at `square`, which made `board`.
    pub(super) fn met_by(board: &Board, square: Square) -> Vec<CoverageGoal> {
        let mover = board.to_move().opponent();
        let lines = (0..LINES.len()).filter(|&line| board.owner_of(LINES[line]).is_some());
        match board.outcome() {
            None => {
                threes_with(board, square).map(|three| CoverageGoal::Three(mover, three)).collect()
            }
            Some(Outcome::Tie) => {
                board.mark_at(Square::Center).map(CoverageGoal::Tie).into_iter().collect()
            }
            // Two lines at once prove neither.
            Some(_) if lines.clone().count() > 1 => Vec::new(),
            Some(_) if board.is_full() => lines.map(CoverageGoal::NinthMoveWin).collect(),
            Some(_) => {
                let is_empty =
                    |line: &Line| line.squares.iter().all(|&s| board.mark_at(s).is_none());
                let beside = lines.clone().filter(|_| LINES.iter().any(is_empty));
                let lines = lines.map(|line| CoverageGoal::Line(mover, line));
                lines.chain(beside.map(CoverageGoal::LineBesideEmpty)).collect()
            }
        }
    }

    /// The goals that are met along a game.
    pub(super) fn along(first: Player, moves: &[Square]) -> Vec<CoverageGoal> {
        let mut board = Board::begun_by(first);
        let mut goals = Vec::new();
        for &square in moves {
            if board.play(square).is_ok() {
                goals.extend(CoverageGoal::met_by(&board, square));
            }
        }
        goals
    }

    /// Every goal that some game meets.
    pub(super) fn all() -> HashSet<CoverageGoal> {
        let mut goals = HashSet::default();
        for board in reachable_boards() {
            goals.extend(
                board.successors().flat_map(|(square, next)| CoverageGoal::met_by(&next, square)),
            );
        }
        goals
    }

    /// How much we want it. Endings are fewer, and go wrong more often.
    pub(super) fn worth(self) -> f64 {
        match self {
            CoverageGoal::Three(..) => 1.0,
            CoverageGoal::LineBesideEmpty(_) => 4.0,
            CoverageGoal::Line(..) | CoverageGoal::NinthMoveWin(_) | CoverageGoal::Tie(_) => 8.0,
        }
    }
}

/// Each three squares with one player's marks, of which `square` is one.
fn threes_with(board: &Board, square: Square) -> impl Iterator<Item = [usize; 3]> {
    let is_ally =
        |other: &Square| *other != square && board.mark_at(*other) == board.mark_at(square);
    let allies: Vec<usize> = Square::all().filter(is_ally).map(Square::index).collect();
    let mut threes = Vec::new();
    for (place, &first) in allies.iter().enumerate() {
        for &second in &allies[place + 1..] {
            let mut three = [first, second, square.index()];
            three.sort_unstable();
            threes.push(three);
        }
    }
    threes.into_iter()
}

/// How many sightings a guess is worth, for a player that has and has not been seen to vary.
const GUESS_IF_VARIED: f64 = 4.0;
const GUESS_IF_STEADY: f64 = 0.05;

/// The chance that a guess is wrong. A player that blocks most lines may overlook one.
const SURPRISE: f64 = 0.05;

#[derive(Default)]
pub(super) struct OpponentModel {
    replies: HashMap<Board, Vec<Square>>,
    has_varied: bool,
    has_missed_a_win: bool,
    has_missed_a_block: bool,
}

impl OpponentModel {
    pub(super) fn note(&mut self, board: Board, reply: Square) {
        let wins = completing(&board, board.to_move());
        let blocks = completing(&board, board.to_move().opponent());
        self.has_missed_a_win |= !wins.is_empty() && !wins.contains(&reply);
        self.has_missed_a_block |=
            wins.is_empty() && !blocks.is_empty() && !blocks.contains(&reply);
        let replies = self.replies.entry(board).or_default();
        self.has_varied |= replies.iter().any(|&earlier| earlier != reply);
        replies.push(reply);
    }

    /// Its possible moves, with chances that add up to one. A square may be listed twice.
    pub(super) fn chances(&self, board: &Board) -> Vec<(Square, f64)> {
        let seen = self.replies.get(board).map_or(&[][..], Vec::as_slice);
        let guesses = self.guesses(board);
        let guess_weight = if self.has_varied { GUESS_IF_VARIED } else { GUESS_IF_STEADY };
        let total = seen.len() as f64 + guess_weight;
        let share = |part: f64, squares: Vec<Square>| {
            let each = part * guess_weight / total / squares.len() as f64;
            squares.into_iter().map(move |square| (square, each))
        };
        let seen = seen.iter().map(|&square| (square, 1.0 / total));
        seen.chain(share(1.0 - SURPRISE, guesses))
            .chain(share(SURPRISE, board.legal_moves()))
            .collect()
    }

    /// It is taken to win and to block until it is seen not to.
    fn guesses(&self, board: &Board) -> Vec<Square> {
        let wins = completing(board, board.to_move());
        let blocks = completing(board, board.to_move().opponent());
        if !self.has_missed_a_win && !wins.is_empty() {
            wins
        } else if !self.has_missed_a_block && !blocks.is_empty() {
            blocks
        } else {
            board.legal_moves()
        }
    }
}

/// The free squares that would give `player` a line.
fn completing(board: &Board, player: Player) -> Vec<Square> {
    let squares = board.open_lines(player, 1).flat_map(|line| line.squares);
    squares.filter(|&square| board.mark_at(square).is_none()).collect()
}

/// Each move costs a little, so that of two equal ways the shorter is taken.
const COST_OF_A_MOVE: f64 = 0.001;

/// The reward for the move at this square, which made this board.
pub(super) type RewardFn<'a> = &'a dyn Fn(&Board, Square) -> f64;

pub(super) struct MovePlanner<'a> {
    reward: RewardFn<'a>,
    /// `None` if we move for both sides.
    computer: Option<&'a OpponentModel>,
    /// By the board, and the side that we are choosing for.
    values: HashMap<(Board, Player), f64>,
}

impl<'a> MovePlanner<'a> {
    pub(super) fn new(
        reward: RewardFn<'a>,
        computer: Option<&'a OpponentModel>,
    ) -> MovePlanner<'a> {
        MovePlanner { reward, computer, values: HashMap::default() }
    }

    /// The best of these moves, and the reward to expect from it on. The last of equals is taken.
    pub(super) fn best_of(&mut self, board: &Board, moves: Vec<Square>) -> Option<(Square, f64)> {
        let us = board.to_move();
        let valued =
            moves.into_iter().map(|square| (square, self.value_of_move(board, square, us)));
        valued.max_by(|(_, a), (_, b)| a.total_cmp(b))
    }

    fn value_of_move(&mut self, board: &Board, square: Square, us: Player) -> f64 {
        let Ok(next) = board.after(square) else { return 0.0 };
        let us = if self.computer.is_some() { us } else { next.to_move() };
        (self.reward)(&next, square) - COST_OF_A_MOVE + self.value(&next, us)
    }

    fn value(&mut self, board: &Board, us: Player) -> f64 {
        if let Some(&value) = self.values.get(&(*board, us)) {
            return value;
        }
        let value = match self.computer {
            _ if board.outcome().is_some() => 0.0,
            Some(opponent) if board.to_move() != us => {
                let chances = opponent.chances(board).into_iter();
                chances.map(|(square, chance)| chance * self.value_of_move(board, square, us)).sum()
            }
            _ => self.best_of(board, board.legal_moves()).map_or(0.0, |(_, value)| value),
        };
        self.values.insert((*board, us), value);
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_goals_hold_every_line_and_every_other_three_for_both_players() {
        let goals = CoverageGoal::all();
        let count = |is_kind: fn(&&CoverageGoal) -> bool| goals.iter().filter(is_kind).count();
        assert_eq!(count(|goal| matches!(goal, CoverageGoal::Line(..))), 2 * 8);
        // There are 84 ways to choose three of nine squares.
        assert_eq!(count(|goal| matches!(goal, CoverageGoal::Three(..))), 2 * (84 - 8));
        assert_eq!(count(|goal| matches!(goal, CoverageGoal::Tie(_))), 2);
    }
}
