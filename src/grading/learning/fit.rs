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
    /// The outlines of the prompts at which they were typed.
    pub(super) prompts: HashSet<String>,
    /// The mark that our first move made.
    pub(super) our_mark: Option<Player>,
    /// Whether marks appeared that we did not type.
    pub(super) has_computer: bool,
    /// The squares on which the program has begun a game, without repeats in a row.
    opened_on: Vec<Square>,
    marks_read: usize,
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
        let is_known = |input| self.landed.contains(&input) || is_opening(input);
        (0..self.keys.len()).all(is_known)
    }

    fn merit(&self) -> (usize, usize) {
        (self.landed.len(), self.marks_read)
    }

    fn test(layout: &Layout, keys: Keys, readings: &[Reading]) -> Option<Fit> {
        let mut fit = Fit {
            layout: layout.clone(),
            keys,
            landed: HashSet::new(),
            prompts: HashSet::new(),
            our_mark: None,
            has_computer: false,
            opened_on: Vec::new(),
            marks_read: 0,
        };
        readings.iter().all(|reading| fit.follow(reading)).then_some(fit)
    }

    /// Takes in one game. Returns false if a move at a free square did not land there.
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
            self.has_computer |= !is_full && board.count() > marks.count() + unseen.len();
            for (input, screen) in unseen.drain(..) {
                let Some(mark) = board.at(self.keys[input]) else { return false };
                self.landed.insert(input);
                self.prompts
                    .insert(words::outline(words::prompt(&self.layout.other_lines(screen))));
                self.our_mark.get_or_insert(mark);
            }
            marks = board;
            self.marks_read += marks.count();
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
