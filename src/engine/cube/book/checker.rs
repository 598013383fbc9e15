//! Walks every defence against the book. It shares no search code with the prover: it has its own
//! lines, its own symmetries and its own forcing search, all as plain as can be.

use std::collections::{HashMap, HashSet};

use super::{BOOK, RECORD_BYTES};

/// X's cells and O's cells.
type Marks = (u64, u64);

fn bits(set: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(set), |set| Some(set & set.wrapping_sub(1)))
        .take_while(|&set| set != 0)
        .map(|set| set & set.wrapping_neg())
}

enum Exchange {
    Fails,
    Wins,
    /// The position after the block, and the cell of the block.
    Blocked(Marks, u64),
}

struct Checker {
    lines: Vec<u64>,
    /// The lines through each cell.
    through: Vec<Vec<u64>>,
    symmetries: Vec<[u64; 64]>,
    /// The position after X's book move, under the least image of the position before it.
    book: HashMap<Marks, Marks>,
    walked: HashSet<Marks>,
    free_choices: usize,
}

impl Checker {
    fn new(book: &[u8]) -> Checker {
        let runs = [[0; 4], [1; 4], [2; 4], [3; 4], [0, 1, 2, 3], [3, 2, 1, 0]];
        let line = |n: usize| {
            (0..4).fold(0, |set, k| {
                set | 1_u64 << (16 * runs[n / 36][k] + 4 * runs[n / 6 % 6][k] + runs[n % 6][k])
            })
        };
        let lines: HashSet<u64> = (0..216).map(line).filter(|set| set.count_ones() == 4).collect();
        let mut symmetries = Vec::new();
        for axes in [[0, 2, 4], [0, 4, 2], [2, 0, 4], [2, 4, 0], [4, 0, 2], [4, 2, 0]] {
            for n in 0..32 {
                let order = [[0, 1, 2, 3], [0, 2, 1, 3], [1, 0, 3, 2], [2, 0, 3, 1]][n / 8];
                let part = |cell: usize, a: usize| {
                    (order[cell >> axes[a] & 3] ^ (3 * (n >> a & 1))) << (2 * a)
                };
                symmetries.push(std::array::from_fn(|cell| {
                    1 << (0..3).map(|a| part(cell, a)).sum::<usize>()
                }));
            }
        }
        assert_eq!(lines.len(), 76);
        assert!(
            symmetries.iter().all(|s| lines.iter().all(|&line| lines.contains(&image(s, line))))
        );
        let lines: Vec<u64> = lines.into_iter().collect();
        let through = |cell| lines.iter().copied().filter(|line| line & cell != 0).collect();
        let through = bits(u64::MAX).map(through).collect();
        let mut checker = Checker {
            lines,
            through,
            symmetries,
            book: HashMap::new(),
            walked: HashSet::new(),
            free_choices: 0,
        };
        for record in book.chunks(RECORD_BYTES) {
            let [x, o] =
                [0, 8].map(|at| u64::from_be_bytes(record[at..at + 8].try_into().unwrap()));
            assert_eq!((x | o) >> record[16] & 1, 0, "the book plays on a taken cell");
            checker.book.insert(checker.least((x, o)), (x | 1 << record[16], o));
        }
        checker
    }

    fn least(&self, (x, o): Marks) -> Marks {
        self.symmetries.iter().map(|s| (image(s, x), image(s, o))).min().unwrap()
    }

    /// The empty cells of the lines on which `mine` has this many marks and `yours` has none.
    fn gaps(&self, mine: u64, yours: u64, marks: u32) -> u64 {
        let open = self
            .lines
            .iter()
            .filter(|&&line| line & yours == 0 && (line & mine).count_ones() == marks);
        open.fold(0, |gaps, line| gaps | line & !mine)
    }

    /// The cells where `mine` would complete a line through the cell `last`.
    fn threats(&self, last: u64, mine: u64, yours: u64) -> u64 {
        let missing = self.through[last.trailing_zeros() as usize].iter().map(|line| line & !mine);
        missing.filter(|cells| cells.is_power_of_two()).fold(0, |all, cell| all | cell) & !yours
    }

    /// X plays `three`, where O's only threats are those of the cell `last`, and O blocks.
    fn exchange(&self, (x, o): Marks, last: u64, three: u64) -> Exchange {
        if three & (x | o) != 0 || self.threats(last, o, x | three) != 0 {
            return Exchange::Fails;
        }
        match self.threats(three, x | three, o) {
            0 => Exchange::Fails,
            block if block.is_power_of_two() => Exchange::Blocked((x | three, o | block), block),
            _ => Exchange::Wins,
        }
    }

    /// At most `depth` threes with which X wins, the last one first.
    fn search(
        &self,
        marks: Marks,
        last: u64,
        depth: u32,
        failed: &mut HashSet<Marks>,
    ) -> Option<Vec<u64>> {
        bits(self.gaps(marks.0, marks.1, 2)).find_map(|three| {
            match self.exchange(marks, last, three) {
                Exchange::Wins => Some(vec![three]),
                Exchange::Blocked(next, block) if depth > 1 && failed.insert(next) => {
                    Some([self.search(next, block, depth - 1, failed)?, vec![three]].concat())
                }
                _ => None,
            }
        })
    }

    fn replays(&self, marks: Marks, last: u64, threes: &[u64]) -> bool {
        threes.split_last().is_some_and(|(&three, rest)| match self.exchange(marks, last, three) {
            Exchange::Wins => true,
            Exchange::Blocked(next, block) => self.replays(next, block, rest),
            Exchange::Fails => false,
        })
    }

    /// `wins` are the forcing wins that beat O's other moves, and so are worth trying first.
    fn x_moves(
        &mut self,
        (x, o): Marks,
        last: u64,
        wins: &mut Vec<Vec<u64>>,
    ) -> Result<(), String> {
        if wins.iter().any(|threes| self.replays((x, o), last, threes)) {
            return Ok(());
        }
        if let Some(threes) =
            [4, 32].iter().find_map(|&depth| self.search((x, o), last, depth, &mut HashSet::new()))
        {
            wins.push(threes);
            return Ok(());
        }
        let least = self.least((x, o));
        if !self.walked.insert(least) {
            return Ok(());
        }
        if let Some(block) = bits(self.gaps(o, x, 3)).next() {
            return self.o_moves((x | block, o));
        }
        self.free_choices += 1;
        self.o_moves(*self.book.get(&least).ok_or(format!("no move for {least:x?}"))?)
    }

    fn first_move(&mut self) -> Result<(), String> {
        self.x_moves((0, 0), 1, &mut Vec::new())
    }

    fn o_moves(&mut self, (x, o): Marks) -> Result<(), String> {
        if self.gaps(o, x, 3) != 0 || (x | o).count_ones() >= 63 {
            return Err(format!("X does not win from {:x?}", (x, o)));
        }
        // Any move but a block of X's threats loses at once.
        let threats = self.gaps(x, o, 3);
        let replies = match threats.count_ones() {
            0 => !(x | o),
            1 => threats,
            _ => 0,
        };
        let mut wins = Vec::new();
        bits(replies).try_for_each(|reply| self.x_moves((x, o | reply), reply, &mut wins))
    }
}

fn image(symmetry: &[u64; 64], set: u64) -> u64 {
    bits(set).map(|bit| symmetry[bit.trailing_zeros() as usize]).sum()
}

#[test]
fn the_book_beats_every_defence_from_the_empty_board() {
    let mut checker = Checker::new(BOOK);
    assert_eq!(checker.first_move(), Ok(()));
    assert!(checker.free_choices < 2_000, "{} free choices", checker.free_choices);
    assert!(BOOK.len() < 500_000);
}

#[test]
#[ignore = "takes a minute; .ci/run runs it"]
fn the_book_beats_every_defence_after_any_first_move() {
    let mut checker = Checker::new(BOOK);
    let openings: HashSet<Marks> = bits(u64::MAX).map(|first| checker.least((first, 0))).collect();
    assert_eq!(openings.len(), 2);
    assert_eq!(checker.o_moves((0b10, 0)), Ok(()));
    assert!(checker.free_choices < 15_000, "{} free choices", checker.free_choices);
    for opening in openings {
        assert_eq!(checker.o_moves(opening), Ok(()));
    }
    assert_eq!(checker.free_choices + 1, checker.book.len(), "only the empty board is left over");
}

#[test]
fn the_checker_notices_a_missing_position() {
    let mut checker = Checker::new(BOOK);
    checker.book.retain(|(x, _), _| x.count_ones() != 2);
    assert!(checker.first_move().is_err());
}
