//! Walks a proof against every move of the other side. It asks only which move to play, and takes
//! nothing else on trust.

use std::collections::{HashMap, HashSet};

use super::plain::{Marks, Plain, bits};

/// X's move in a position that is to be won.
pub(super) struct Advice {
    /// The position after the move, or any image of that.
    pub(super) after: Marks,
    /// The number of the move by which X is said to have won.
    pub(super) last_move: u32,
}

pub(super) struct WinChecker<'a, F> {
    plain: &'a Plain,
    advise: F,
    /// The positions that are shown to be won, and by which move.
    walked: HashMap<Marks, u32>,
    /// Those in which advice was needed.
    pub(super) free_choices: HashSet<Marks>,
}

impl<'a, F: FnMut(Marks) -> Option<Advice>> WinChecker<'a, F> {
    pub(super) fn new(plain: &'a Plain, advise: F) -> Self {
        WinChecker { plain, advise, walked: HashMap::new(), free_choices: HashSet::new() }
    }

    pub(super) fn first_move(&mut self) -> Result<(), String> {
        self.x_moves((0, 0), 1, 64, &mut Vec::new())
    }

    /// `last` is O's last move. `wins` are the forcing wins that beat O's other moves, and so are
    /// worth trying first.
    fn x_moves(
        &mut self,
        (x, o): Marks,
        last: u64,
        last_move: u32,
        wins: &mut Vec<Vec<u64>>,
    ) -> Result<(), String> {
        let plain = self.plain;
        // Each three takes two moves, and the four one more.
        let most_threes = last_move.saturating_sub((x | o).count_ones() + 1) / 2;
        if most_threes == 0 {
            return Err(format!("X does not win by move {last_move} from {:x?}", (x, o)));
        }
        let mut short_enough = wins.iter().filter(|threes| threes.len() as u32 <= most_threes);
        if short_enough.any(|threes| plain.replays((x, o), last, threes)) {
            return Ok(());
        }
        for depth in [most_threes.min(4), most_threes] {
            if let Some(threes) = plain.search((x, o), last, depth, &mut HashSet::new()) {
                wins.push(threes);
                return Ok(());
            }
        }
        if let Some(block) = bits(plain.gaps(o, x, 3)).next() {
            return self.o_moves((x | block, o), last_move);
        }
        let least = plain.least((x, o));
        if !self.walked.contains_key(&least) {
            let advice = (self.advise)(least).ok_or(format!("no move for {least:x?}"))?;
            self.free_choices.insert(least);
            self.o_moves(advice.after, advice.last_move)?;
            self.walked.insert(least, advice.last_move);
        }
        if self.walked[&least] > last_move {
            return Err(format!("{least:x?} is not won by move {last_move}"));
        }
        Ok(())
    }

    /// Whether X wins by the move numbered `last_move`, whatever O plays.
    pub(super) fn o_moves(&mut self, (x, o): Marks, last_move: u32) -> Result<(), String> {
        let marks = (x | o).count_ones();
        if self.plain.gaps(o, x, 3) != 0 || marks + 2 > last_move {
            return Err(format!("X does not win by move {last_move} from {:x?}", (x, o)));
        }
        // Any move but a block of X's threats loses at once.
        let threats = self.plain.gaps(x, o, 3);
        let replies = match threats.count_ones() {
            0 => !(x | o),
            1 => threats,
            _ => 0,
        };
        let mut wins = Vec::new();
        bits(replies)
            .try_for_each(|reply| self.x_moves((x, o | reply), reply, last_move, &mut wins))
    }
}

/// Shows that O gets at least a tie: every branch ends in a pairing, or in a win for O.
pub(super) struct HoldChecker<'a, F> {
    plain: &'a Plain,
    /// O's move where it has a choice.
    advise: F,
    pub(super) walked: HashSet<Marks>,
}

impl<'a, F: FnMut(Marks) -> Option<u64>> HoldChecker<'a, F> {
    pub(super) fn new(plain: &'a Plain, advise: F) -> Self {
        HoldChecker { plain, advise, walked: HashSet::new() }
    }

    pub(super) fn x_moves(&mut self, (x, o): Marks) -> Result<(), String> {
        if self.plain.gaps(x, o, 3) != 0 {
            return Err(format!("X wins from {:x?}", (x, o)));
        }
        if !self.walked.insert((x, o)) || self.plain.has_pairing((x, o)) {
            return Ok(());
        }
        // A mark on a cell whose lines are all dead is no better than any other move.
        let live = self.plain.lines.iter().filter(|&&line| line & x == 0 || line & o == 0);
        let cells = live.fold(0, |cells, line| cells | line) & !(x | o);
        bits(cells).try_for_each(|cell| self.o_moves((x | cell, o)))
    }

    pub(super) fn o_moves(&mut self, (x, o): Marks) -> Result<(), String> {
        if x | o == u64::MAX || self.plain.gaps(o, x, 3) != 0 {
            return Ok(());
        }
        let block = bits(self.plain.gaps(x, o, 3)).next();
        match block.or_else(|| (self.advise)((x, o))) {
            Some(cell) if cell & (x | o) == 0 => self.x_moves((x, o | cell)),
            _ => Err(format!("no move for {:x?}", (x, o))),
        }
    }
}
