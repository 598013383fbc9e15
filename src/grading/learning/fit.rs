//! Testing a guess at the layout, and at which input is which square, against sample games.

use std::collections::HashSet;

use super::layout::Layout;
use super::sample::Sample;
use crate::grading::marks::Marks;
use crate::grading::words;
use crate::rules::{Place, Player, Square};

/// The square of each of the nine inputs.
pub(super) type Keys = [Square; 9];

/// A guess that no sample contradicts, and what the samples show if it is right.
#[derive(Clone)]
pub(super) struct Fit {
    pub(super) layout: Layout,
    pub(super) keys: Keys,
    /// The inputs that were seen to put a mark on their square.
    pub(super) landed: HashSet<usize>,
    /// The one input that did not. More than one would mean that the guess is wrong.
    pub(super) missed: Option<usize>,
    /// The outlines of the prompts at which they were typed.
    pub(super) prompts: HashSet<String>,
    /// The mark that our first move made.
    pub(super) our_mark: Option<Player>,
    /// Whether marks appeared that we did not type.
    pub(super) has_computer: bool,
    /// Whether any game lasted long enough for a line.
    pub(super) has_long_game: bool,
    /// The squares on which the program has begun a game, without repeats in a row.
    opened_on: Vec<Square>,
    marks_read: usize,
    has_both_sides: bool,
}

/// The board as one layout reads it, through a sample.
struct Reading<'a> {
    sample: &'a Sample,
    opening: Marks,
    /// After each move: the fullest board, which is empty if only an empty one was shown.
    boards: Vec<Option<Marks>>,
}

impl Fit {
    /// The guess that explains the most.
    pub(super) fn best(samples: &[Sample]) -> Option<Fit> {
        let screens: Vec<&[String]> = samples.iter().flat_map(Sample::screens).collect();
        let mut best: Option<Fit> = None;
        for layout in Layout::guesses(&screens) {
            let readings: Vec<Reading> =
                samples.iter().map(|sample| read(&layout, sample)).collect();
            for keys in all_keys() {
                if let Some(fit) = Fit::test(&layout, keys, &readings)
                    && best.as_ref().is_none_or(|best| fit.merit() > best.merit())
                {
                    best = Some(fit);
                }
            }
        }
        best.filter(|fit| !fit.landed.is_empty())
    }

    pub(super) fn is_complete(&self) -> bool {
        // A computer player that always opens on one square leaves it to be known by elimination.
        let is_opening = |input: usize| self.has_computer && self.opened_on == [self.keys[input]];
        let is_missed =
            |input| self.missed == Some(input) && self.has_both_sides && !self.has_computer;
        let is_known =
            |input| self.landed.contains(&input) || is_opening(input) || is_missed(input);
        (0..self.keys.len()).all(is_known)
    }

    pub(super) fn inputs_known(&self) -> usize {
        self.landed.len() + usize::from(self.missed.is_some())
    }

    /// A guess that needs a fault in the program to be right must explain far more.
    fn merit(&self) -> (usize, usize) {
        const BONUS: usize = 3;
        (self.landed.len() + if self.missed.is_none() { BONUS } else { 0 }, self.marks_read)
    }

    fn test(layout: &Layout, keys: Keys, readings: &[Reading]) -> Option<Fit> {
        let mut fit = Fit {
            layout: layout.clone(),
            keys,
            landed: HashSet::new(),
            missed: None,
            prompts: HashSet::new(),
            has_long_game: false,
            our_mark: None,
            has_computer: false,
            opened_on: Vec::new(),
            marks_read: 0,
            has_both_sides: false,
        };
        let is_consistent = readings.iter().all(|reading| fit.follow(reading));
        let is_always_missed = fit.missed.is_none_or(|input| !fit.landed.contains(&input));
        (is_consistent && is_always_missed).then_some(fit)
    }

    /// Takes in one game. Returns false if it contradicts the guess.
    fn follow(&mut self, reading: &Reading) -> bool {
        let mut marks = reading.opening;
        self.opened_on.extend(marks.changed_from(Marks::default()));
        self.opened_on.dedup();
        let mut screen = reading.sample.opening.as_slice();
        // The moves that were typed since a board was last shown, each with the screen before it.
        let mut unseen = Vec::new();
        for (index, (input, reply)) in reading.sample.moves.iter().enumerate() {
            // What follows the end or a taken square may be the program's fault, and proves nothing.
            if marks.is_finished() || marks.at(self.keys[*input]).is_some() {
                break;
            }
            unseen.push((*input, screen));
            screen = &reply.lines;
            let Some(board) = reading.boards[index] else { continue };
            let is_last = index + 1 == reading.boards.len();
            if !board.includes(marks) || (is_last && board == marks && marks.count() > 0) {
                break;
            }
            // Even a computer player that moves twice adds no more. These signs are not marks.
            if board.count() > marks.count() + 3 * unseen.len() {
                return false;
            }
            // A full board has a mark wherever we guess that several moves went.
            let is_full = board.free_squares().next().is_none();
            if is_full && unseen.len() > 1 {
                break;
            }
            // A game for two may fill the last square itself.
            let has_both_sides =
                |squares: &[Square]| squares.iter().any(|&s| board.at(s) != board.at(squares[0]));
            let added = board.changed_from(marks);
            self.has_computer |= !is_full && added.len() > unseen.len() && has_both_sides(&added);
            self.has_both_sides |= has_both_sides(&board.changed_from(Marks::default()));
            for (input, screen) in unseen.drain(..) {
                let Some(mark) = board.at(self.keys[input]) else {
                    return *self.missed.get_or_insert(input) == input;
                };
                self.landed.insert(input);
                self.prompts
                    .insert(words::outline(words::prompt(&self.layout.other_lines(screen))));
                self.our_mark.get_or_insert(mark);
            }
            marks = board;
            self.marks_read += marks.count();
            self.has_long_game |= marks.count() >= 5;
        }
        true
    }
}

fn read<'a>(layout: &Layout, sample: &'a Sample) -> Reading<'a> {
    let board = |lines| {
        let boards = layout.boards(lines).into_iter().map(|(_, marks)| marks);
        boards.max_by_key(|marks| marks.count())
    };
    let boards = sample.screens().map(board).collect();
    Reading { sample, opening: layout.opening(&sample.opening), boards }
}

/// Programs number their squares from any corner, by rows or by columns: eight ways.
fn all_keys() -> impl Iterator<Item = Keys> {
    (0..8).map(|way| {
        std::array::from_fn(|input| {
            let (mut row, mut column) = (input / 3, input % 3);
            if way & 1 != 0 {
                (row, column) = (column, row);
            }
            if way & 2 != 0 {
                row = 2 - row;
            }
            if way & 4 != 0 {
                column = 2 - column;
            }
            Square::from_index(3 * row + column).unwrap_or(Square::Center)
        })
    })
}
