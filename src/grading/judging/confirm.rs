//! A suspicion becomes a fault only when a fresh run shows it again. It is shortened first.

use std::time::Duration;

use super::judge::{Case, Judge};
use crate::grading::fault::FaultKind;
use crate::grading::findings::{Check, Doubt, Finding};
use crate::grading::playing::{Games, Script, Trial};
use crate::grading::program::{Halt, Patience};
use crate::rules::{Board, LINES, Position, Square};

/// How many different games that show a fault we try to repeat.
const MAX_CASES: usize = 3;
const MAX_SHORTENINGS: usize = 12;
/// A computer player may need many games to come to the same ending again.
const MAX_REPEATS_OF_A_COMPUTER: usize = 30;
const MAX_TIME_FOR_REPEATS: Duration = Duration::from_secs(20);

impl Case {
    fn again_in(&self, judge: &Judge, trial: &Trial) -> Option<Case> {
        judge.cases_in(trial, self.game).into_iter().find(|again| self.is_like(again))
    }

    /// Whether it is the same kind of fault. A missed line must be the same line too.
    fn is_like(&self, other: &Case) -> bool {
        let (own, others) = (&self.fault, &other.fault);
        own.kind == others.kind
            && (own.kind != FaultKind::MissedLine
                || own.board.winning_lines() == others.board.winning_lines())
    }
}

/// The finding for a check, or `None` if no game gave cause for suspicion.
pub(super) fn finding(
    games: &mut Games,
    judge: &Judge,
    check: Check,
    all_cases: &[Case],
) -> Result<Option<Finding>, Halt> {
    let mut cases: Vec<&Case> =
        all_cases.iter().filter(|case| Check::failed_by(case.fault.kind) == check).collect();
    cases.sort_by_key(|case| (case.fault.kind, case.moves.len()));
    let Some(Case { mut fault, .. }) = first_confirmed(games, judge, &cases)? else {
        let once = |case: &&Case| Doubt::NotRepeated(Box::new(case.fault.clone()));
        return Ok(cases.first().map(once).map(Finding::Unsure));
    };
    if fault.kind == FaultKind::MissedLine {
        // One missed line is a slip. A second costs more, and so must be confirmed too.
        fault.missed_lines = fault.board.winning_lines();
        cases.retain(|case| {
            let lines = case.fault.board.winning_lines();
            case.fault.kind == fault.kind && !lines.iter().any(|l| fault.missed_lines.contains(l))
        });
        if first_confirmed(games, judge, &cases)?.is_some() {
            let boards = || cases.iter().map(|case| case.fault.board).chain([fault.board]);
            let is_missed = |&line: &_| boards().any(|board| board.owner_of(line).is_some());
            fault.missed_lines = LINES.into_iter().filter(is_missed).collect();
        }
    }
    Ok(Some(fault.into()))
}

fn first_confirmed(
    games: &mut Games,
    judge: &Judge,
    cases: &[&Case],
) -> Result<Option<Case>, Halt> {
    for &case in cases.iter().take(MAX_CASES) {
        let confirmed = if games.subject.manner.has_computer {
            // Chance may never bring the same game again. Another that we have played will do.
            let is_seen_twice =
                cases.iter().any(|other| other.game != case.game && case.is_like(other));
            repeat_against_computer(games, judge, case)?.or(is_seen_twice.then(|| case.clone()))
        } else {
            let shortest = shorten(games, judge, case)?;
            replay(games, judge, &shortest, &shortest.moves, Patience::Careful)?
        };
        if confirmed.is_some() {
            return Ok(confirmed);
        }
    }
    Ok(None)
}

/// Steering takes the shortest way to an ending, so these games need no shortening.
fn repeat_against_computer(
    games: &mut Games,
    judge: &Judge,
    case: &Case,
) -> Result<Option<Case>, Halt> {
    let deadline = games.subject.program.time_taken() + MAX_TIME_FOR_REPEATS;
    for repeat in 0..MAX_REPEATS_OF_A_COMPUTER {
        if repeat > 1 && games.subject.program.time_taken() > deadline {
            break;
        }
        if let Some(again) = case.again_in(judge, &games.aim_at(&case.fault.board)?) {
            return Ok(Some(again));
        }
    }
    Ok(None)
}

fn replay(
    games: &Games,
    judge: &Judge,
    case: &Case,
    moves: &[Square],
    patience: Patience,
) -> Result<Option<Case>, Halt> {
    let script = Script { first: case.fault.board.first(), moves, bad_move: None };
    Ok(case.again_in(judge, &Trial::script(games.subject, patience, &script)?))
}

/// Leaves out one move of each side, again and again, while the fault stays.
fn shorten(games: &Games, judge: &Judge, case: &Case) -> Result<Case, Halt> {
    let mut shortest = case.clone();
    let mut candidates = shorter_games(case);
    for _ in 0..MAX_SHORTENINGS {
        let Some(moves) = candidates.pop() else { break };
        if let Some(shorter) = replay(games, judge, case, &moves, Patience::Usual)? {
            candidates = shorter_games(&shorter);
            shortest = shorter;
        }
    }
    Ok(shortest)
}

/// The games with one earlier move of each side left out, that end on the same lines.
fn shorter_games(case: &Case) -> Vec<Vec<Square>> {
    let board = case.fault.board;
    let side = |parity| case.moves.iter().copied().skip(parity).step_by(2).collect::<Vec<_>>();
    let (firsts, seconds) = (side(0), side(1));
    let mut games = Vec::new();
    for (first, second) in
        firsts.iter().flat_map(|first| seconds.iter().map(move |second| (first, second)))
    {
        let mut sides =
            [firsts.iter(), seconds.iter()].map(|side| side.filter(|&s| s != first && s != second));
        let moves: Vec<Square> = (0..).map_while(|turn| sides[turn % 2].next().copied()).collect();
        let end = moves.iter().try_fold(Board::begun_by(board.first()), |board, &s| board.after(s));
        let ends_alike = |end: Board| {
            end.outcome() == board.outcome() && end.winning_lines() == board.winning_lines()
        };
        if moves.last() == case.moves.last() && end.is_ok_and(ends_alike) {
            games.push(moves);
        }
    }
    games
}
