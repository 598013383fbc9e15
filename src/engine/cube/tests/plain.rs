//! The cube over again, for checking the engine. It shares no code with it: it has its own lines,
//! its own symmetries and its own searches, all as plain as can be.

use std::collections::{HashMap, HashSet};

/// The attacker's cells and the defender's. Here the attacker is called X.
pub(super) type Marks = (u64, u64);

pub(super) fn bits(set: u64) -> impl Iterator<Item = u64> {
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

pub(super) struct Plain {
    pub(super) lines: Vec<u64>,
    /// The lines through each cell.
    through: Vec<Vec<u64>>,
    symmetries: Vec<[u64; 64]>,
}

impl Plain {
    pub(super) fn new() -> Plain {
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
        Plain { lines, through, symmetries }
    }

    pub(super) fn least(&self, (x, o): Marks) -> Marks {
        self.symmetries.iter().map(|s| (image(s, x), image(s, o))).min().unwrap()
    }

    /// The empty cells of the lines on which `mine` has this many marks and `yours` has none.
    pub(super) fn gaps(&self, mine: u64, yours: u64, marks: u32) -> u64 {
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
    pub(super) fn search(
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

    pub(super) fn replays(&self, marks: Marks, last: u64, threes: &[u64]) -> bool {
        threes.split_last().is_some_and(|(&three, rest)| match self.exchange(marks, last, three) {
            Exchange::Wins => true,
            Exchange::Blocked(next, block) => self.replays(next, block, rest),
            Exchange::Fails => false,
        })
    }

    /// Whether every line that is open to X can be given two empty cells of its own.
    pub(super) fn has_pairing(&self, (x, o): Marks) -> bool {
        fn place(line: u64, owners: &mut HashMap<u64, u64>, seen: &mut u64) -> bool {
            for cell in bits(line) {
                if *seen & cell == 0 {
                    *seen |= cell;
                    if owners.get(&cell).copied().is_none_or(|other| place(other, owners, seen)) {
                        owners.insert(cell, line);
                        return true;
                    }
                }
            }
            false
        }
        let mut owners = HashMap::new();
        let open = self.lines.iter().filter(|&&line| line & o == 0);
        open.flat_map(|line| [line & !x; 2]).all(|line| place(line, &mut owners, &mut 0))
    }

    /// By trying everything: 100 less the moves to a win for the side to move, 0 for a tie, and the
    /// opposite for a loss. Nobody has a line yet.
    pub(super) fn score(&self, (mine, yours): Marks, known: &mut HashMap<Marks, i32>) -> i32 {
        if self.gaps(mine, yours, 3) != 0 {
            return 99;
        }
        if let Some(&score) = known.get(&(mine, yours)) {
            return score;
        }
        let moves = bits(!(mine | yours));
        let score =
            moves.map(|cell| self.score_move((mine, yours), cell, known)).max().unwrap_or(0);
        known.insert((mine, yours), score);
        score
    }

    pub(super) fn score_move(
        &self,
        (mine, yours): Marks,
        cell: u64,
        known: &mut HashMap<Marks, i32>,
    ) -> i32 {
        if self.gaps(mine, yours, 3) & cell != 0 {
            return 99;
        }
        let reply = self.score((yours, mine | cell), known);
        reply.signum() - reply
    }
}

fn image(symmetry: &[u64; 64], set: u64) -> u64 {
    bits(set).map(|bit| symmetry[bit.trailing_zeros() as usize]).sum()
}
