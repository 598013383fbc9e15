//! A suspicion becomes a fault only when a fresh run shows it again. It is shortened first.

use std::time::Duration;

use super::judge::{Judge, Suspicion};
use super::voice::is_too_early_for_a_line;
use crate::grading::findings::{Check, Fault, Finding};
use crate::grading::playing::{Games, Trial};
use crate::grading::program::{Halt, Patience};
use crate::grading::talk::typed_list;
use crate::notation::listed;
use crate::rules::{Board, Position, Square};

/// How many different games that show a fault we try to repeat.
const MOST_CASES: usize = 3;
const MOST_SHORTENINGS: usize = 12;
/// A computer player may need many games to come to the same ending again.
const MOST_REPEATS_OF_A_COMPUTER: usize = 30;
const LONGEST_REPEATING: Duration = Duration::from_secs(20);

/// A suspicion, with the game up to it.
struct Case {
    fault: Fault,
    check: Check,
    /// Our moves.
    moves: Vec<Square>,
    board: Board,
}

impl Case {
    fn of(judge: &Judge, trial: &Trial, check: Check) -> Option<Case> {
        let Suspicion { turn, expected, got } = judge.suspects(trial, check)?;
        let moves = trial.turns[..=turn].iter().map(|turn| turn.square).collect();
        let turn = &trial.turns[turn];
        let steps = trial.steps[..turn.steps].to_vec();
        let is_serious = check == Check::Turns
            || (check == Check::FalseWin && is_too_early_for_a_line(&turn.board));
        Some(Case {
            fault: Fault { expected, got, steps, is_serious },
            check,
            moves,
            board: turn.board,
        })
    }
}

/// The finding for a check, or `None` if no game gave cause for suspicion.
pub(super) fn suspected(
    games: &mut Games,
    judge: &Judge,
    check: Check,
) -> Result<Option<Finding>, Halt> {
    let mut cases: Vec<Case> =
        games.trials.iter().filter_map(|trial| Case::of(judge, trial, check)).collect();
    cases.sort_by_key(|case| case.moves.len());
    let Some(Case { mut fault, board, .. }) = first_confirmed(games, judge, &cases)? else {
        return Ok(cases.first().map(|case| not_repeated(&case.fault)));
    };
    if check == Check::Lines {
        // One missed line is a slip. With a second, the test for the end is incomplete.
        let missed = board.winning_lines();
        cases.retain(|case| !case.board.winning_lines().iter().any(|line| missed.contains(line)));
        if let Some(second) = first_confirmed(games, judge, &cases)? {
            fault.is_serious = true;
            let lines = listed(second.board.winning_lines());
            fault.got = format!("{}, and misses at least one more line: {lines}", fault.got);
        }
    }
    Ok(Some(Finding::Fail(fault)))
}

pub(super) fn not_repeated(fault: &Fault) -> Finding {
    let typed = typed_list(&fault.steps);
    Finding::Unsure(format!("Once, after {typed}, it {}. That could not be repeated.", fault.got))
}

fn first_confirmed(games: &mut Games, judge: &Judge, cases: &[Case]) -> Result<Option<Case>, Halt> {
    for case in cases.iter().take(MOST_CASES) {
        let confirmed = if games.subject.manner.has_computer {
            repeat_against_computer(games, judge, case)?
        } else {
            let shorter = shorten(games, judge, case)?;
            let case = shorter.as_ref().unwrap_or(case);
            replay(games, judge, case, &case.moves, Patience::Careful)?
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
    let time_before = games.subject.program.time_taken();
    for repeat in 0..MOST_REPEATS_OF_A_COMPUTER {
        if repeat > 1 && games.subject.program.time_taken() > time_before + LONGEST_REPEATING {
            break;
        }
        let again = Case::of(judge, &games.aim_at(&case.board)?, case.check);
        let is_same = |again: &Case| {
            case.check != Check::Lines || again.board.winning_lines() == case.board.winning_lines()
        };
        if let Some(again) = again.filter(is_same) {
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
    let trial = Trial::script(games.subject, patience, case.board.first(), moves)?;
    Ok(Case::of(judge, &trial, case.check))
}

/// Leaves out one move of each side, again and again, while the fault stays.
fn shorten(games: &Games, judge: &Judge, case: &Case) -> Result<Option<Case>, Halt> {
    let mut shortest: Option<Case> = None;
    let mut candidates = shorter_games(case);
    for _ in 0..MOST_SHORTENINGS {
        let Some(moves) = candidates.pop() else { break };
        if let Some(shorter) = replay(games, judge, case, &moves, Patience::Usual)? {
            candidates = shorter_games(&shorter);
            shortest = Some(shorter);
        }
    }
    Ok(shortest)
}

/// The games with one earlier move of each side left out, that end on the same lines.
fn shorter_games(case: &Case) -> Vec<Vec<Square>> {
    let side = |parity| case.moves.iter().copied().skip(parity).step_by(2).collect::<Vec<_>>();
    let (firsts, seconds) = (side(0), side(1));
    let mut games = Vec::new();
    for (first, second) in
        firsts.iter().flat_map(|first| seconds.iter().map(move |second| (first, second)))
    {
        let mut sides =
            [firsts.iter(), seconds.iter()].map(|side| side.filter(|&s| s != first && s != second));
        let moves: Vec<Square> = (0..).map_while(|turn| sides[turn % 2].next().copied()).collect();
        let end =
            moves.iter().try_fold(Board::begun_by(case.board.first()), |board, &s| board.after(s));
        let ends_alike = |end: Board| {
            end.outcome() == case.board.outcome()
                && end.winning_lines() == case.board.winning_lines()
        };
        if moves.last() == case.moves.last() && end.is_ok_and(ends_alike) {
            games.push(moves);
        }
    }
    games
}
