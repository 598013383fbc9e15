//! One try at a puzzle: the moves, the replies, the hints, and why a wrong move is wrong.

use super::progress::AttemptResult;
use super::puzzle::{Puzzle, PuzzleTask};
use crate::engine::{
    Budget, GameValue, Searchable, chain_length_from, forced_block, lines_made_by, own_moves,
    threats,
};
use crate::game::Game;
use crate::rules::{IllegalMove, Player, Position};

pub(crate) enum AttemptStatus<'a, M> {
    Solving,
    /// A move was made, and the reply is not on the board yet.
    Replying,
    Missed(&'a WrongMove<M>),
    Solved,
}

/// What the hints so far show about the next move.
#[derive(Clone)]
pub(crate) struct PuzzleHint<M> {
    /// The places on a line that matters.
    pub(crate) line: Vec<M>,
    /// From the second hint on, the move itself.
    pub(crate) place: Option<M>,
}

pub(crate) struct PuzzleAttempt<P: Searchable> {
    puzzle: Puzzle<P>,
    /// A reply that is still to be shown stands after its cursor.
    game: Game<P>,
    /// The last move, if it missed, and the number of moves before it.
    wrong_move: Option<(WrongMove<P::Move>, usize)>,
    hint: Option<PuzzleHint<P::Move>>,
    /// Whether there has been a hint or a mistake. Starting again does not undo that.
    has_struggled: bool,
}

impl<P: Searchable> PuzzleAttempt<P> {
    pub(crate) fn new(puzzle: Puzzle<P>) -> PuzzleAttempt<P> {
        let game = Game::starting_at(puzzle.position);
        PuzzleAttempt { puzzle, game, wrong_move: None, hint: None, has_struggled: false }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle<P> {
        &self.puzzle
    }

    pub(crate) fn game(&self) -> &Game<P> {
        &self.game
    }

    pub(crate) fn hint(&self) -> Option<&PuzzleHint<P::Move>> {
        self.hint.as_ref()
    }

    pub(crate) fn status(&self) -> AttemptStatus<'_, P::Move> {
        let is_done = match self.puzzle.task {
            PuzzleTask::Win { .. } => self.game.position().outcome().is_some(),
            PuzzleTask::Block | PuzzleTask::Defend => self.game.cursor() > 0,
        };
        match &self.wrong_move {
            _ if self.game.can_redo() => AttemptStatus::Replying,
            Some((wrong_move, _)) => AttemptStatus::Missed(wrong_move),
            None if is_done => AttemptStatus::Solved,
            None => AttemptStatus::Solving,
        }
    }

    /// How it would count if it were left now. `None` for a puzzle that was only looked at.
    pub(crate) fn ending(&self) -> Option<AttemptResult> {
        match (matches!(self.status(), AttemptStatus::Solved), self.has_struggled) {
            (true, false) => Some(AttemptResult::Easily),
            (true, true) => Some(AttemptResult::WithTrouble),
            (false, true) => Some(AttemptResult::GivenUp),
            (false, false) => None,
        }
    }

    /// The position on the board, with what is left of the task.
    pub(crate) fn remainder(&self) -> Puzzle<P> {
        let task = match self.puzzle.task {
            PuzzleTask::Win { moves } => PuzzleTask::Win { moves: moves - self.game.cursor() / 2 },
            defence => defence,
        };
        Puzzle { position: self.game.position(), task }
    }

    /// Judges a move. It is ignored unless the status is [`AttemptStatus::Solving`].
    pub(crate) fn play(&mut self, place: P::Move) -> Result<(), IllegalMove> {
        if !matches!(self.status(), AttemptStatus::Solving) {
            return Ok(());
        }
        let puzzle = self.remainder();
        let before = self.game.cursor();
        self.game.add_move(place)?;
        self.hint = None;
        let after = self.game.position();
        let reply = if !puzzle.is_met_by(place) {
            let wrong_move = explain(&puzzle, place, &after);
            self.has_struggled |= wrong_move.value != GameValue::Win;
            let reply = wrong_move.reply;
            self.wrong_move = Some((wrong_move, before));
            reply
        } else if let PuzzleTask::Win { .. } = puzzle.task {
            // Any other defence loses at once, so the block is the most stubborn.
            forced_block(&after).map(|(block, _)| block)
        } else {
            None
        };
        if let Some(reply) = reply {
            self.game.add_move(reply)?;
            self.game.go_to(before + 1);
        }
        Ok(())
    }

    pub(crate) fn show_reply(&mut self) {
        self.game.go_to(self.game.moves().len());
    }

    /// Takes back a move that missed, or else all the moves.
    pub(crate) fn take_back(&mut self) {
        self.game.go_to(self.wrong_move.take().map_or(0, |(_, before)| before));
        self.game.forget_undone_moves();
        self.hint = None;
    }

    /// Notes that the answer may have been seen elsewhere.
    pub(crate) fn take_help(&mut self) {
        self.has_struggled |= !matches!(self.status(), AttemptStatus::Solved);
    }

    /// The first hint for a move shows a line, and the second the place.
    pub(crate) fn ask_for_hint(&mut self) {
        if self.wrong_move.is_some() {
            self.take_back();
        }
        if !matches!(self.status(), AttemptStatus::Solving) {
            return;
        }
        let puzzle = self.remainder();
        let Some(&solution) = puzzle.solutions().first() else { return };
        let place = self.hint.is_some().then_some(solution);
        self.hint = Some(PuzzleHint { line: fullest_line(&puzzle, solution), place });
        self.has_struggled = true;
    }
}

/// The open line through `place` that is nearest to complete, for the side that attacks.
fn fullest_line<P: Searchable>(puzzle: &Puzzle<P>, place: P::Move) -> Vec<P::Move> {
    let me = puzzle.position.to_move();
    let attacker = if let PuzzleTask::Win { .. } = puzzle.task { me } else { me.opponent() };
    for player in [attacker, attacker.opponent()] {
        for missing in 1..=4 {
            if let Some(line) = puzzle.position.open_lines_through(place, player, missing).next() {
                return P::places_on(line).collect();
            }
        }
    }
    vec![place]
}

/// The search for a proof that a move wins all the same. It takes a few hundredths of a second.
const MAX_PROOF_NODES: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongMoveReason {
    /// The opponent now has a forcing win of this many moves.
    Loses {
        moves: usize,
    },
    /// A line could have been finished.
    NotFinished,
    /// It starts a forcing win, but one that takes `moves` from here, where `enough` would do.
    Slower {
        moves: usize,
        enough: usize,
    },
    /// It makes a threat, but after the block there is no forcing win.
    ChainEnds,
    NoThreat,
}

#[derive(Clone, Debug)]
pub(crate) struct WrongMove<M> {
    pub(crate) reason: WrongMoveReason,
    /// What is proven about the move. If it wins all the same, it is no mistake.
    pub(crate) value: GameValue,
    pub(super) reply: Option<M>,
    /// The rest of the opponent's forcing win, after the reply.
    pub(crate) chain: Vec<M>,
    /// The places on the lines that explain it.
    pub(crate) lit: Vec<M>,
}

/// `place` does not meet the task of `puzzle`, and leads to `after`.
fn explain<P: Searchable>(puzzle: &Puzzle<P>, place: P::Move, after: &P) -> WrongMove<P::Move> {
    let me = puzzle.position.to_move();
    if let Some(chain) = after.forcing_win(me.opponent()) {
        let reason = WrongMoveReason::Loses { moves: own_moves(&chain) };
        let lit = lines_made_by(after, chain[0]).into_iter().flat_map(P::places_on).collect();
        let reply = Some(chain[0]);
        // Two lit lines explain a fork better than numbers do.
        let chain = if own_moves(&chain) > 2 { chain[1..].to_vec() } else { Vec::new() };
        return WrongMove { reason, value: GameValue::Loss, reply, chain, lit };
    }

    let analysis =
        after.evaluate(&P::Cache::default(), &Budget::unlimited().capped(MAX_PROOF_NODES));
    let length = chain_length_from(&puzzle.position, place);
    let value = match &analysis {
        _ if length.is_some() => GameValue::Win,
        Some(found) => found.verdict.value.for_opponent(),
        None => GameValue::Tie,
    };
    // A line that could have been finished matters more than any threat that the move made.
    let threatening =
        if threats(&puzzle.position, me).is_empty() { after } else { &puzzle.position };
    let block = threats(threatening, me).first().map(|&(block, _)| block);
    let reply = block.or(analysis.and_then(|found| found.best.first().copied()));
    let reason = match (puzzle.task, length) {
        (PuzzleTask::Win { moves: 1 }, _) => WrongMoveReason::NotFinished,
        (PuzzleTask::Win { moves: enough }, Some(moves)) => {
            WrongMoveReason::Slower { moves, enough }
        }
        _ if block.is_some() => WrongMoveReason::ChainEnds,
        _ => WrongMoveReason::NoThreat,
    };
    // The line that gets blocked, or else the lines on which a threat could have been made.
    let lit = places_on_lines(threatening, me, 1);
    let lit = if lit.is_empty() { places_on_lines(&puzzle.position, me, 2) } else { lit };
    WrongMove { reason, value, reply, chain: Vec::new(), lit }
}

/// The places on the open lines where `player` lacks this many marks.
fn places_on_lines<P: Position>(position: &P, player: Player, missing: usize) -> Vec<P::Move> {
    position.open_lines(player, missing).flat_map(P::places_on).collect()
}
