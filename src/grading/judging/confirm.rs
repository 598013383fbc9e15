//! A suspected fault counts only when a fresh run shows it again, and its game is shortened first.
//! One mistake in the code may show in several ways, and must count as one slip.

use std::time::Duration;

use super::claim::is_too_early_for_a_line;
use super::judge::{GameJudge, SuspectedFault};
use crate::grading::fault::{
    CheckFinding, CheckFindings, Fault, FaultCost, FaultKind, FaultKind as Kind, GradingCheck,
    ProgramAction, UnsureCheckReason,
};
use crate::grading::playing::{EndState, GameLog, GameScript, GradingGames};
use crate::grading::program::{GradeError, WaitPolicy};
use crate::rules::{Board, LINES, Line, Player, Position, Square};

/// How many different games that show a fault we try to repeat.
const MAX_SUSPECTS: usize = 3;
const MAX_SHORTENINGS: usize = 12;
/// A computer player may need many games to come to the same ending again.
const MAX_REPEATS_OF_A_COMPUTER: usize = 30;
const MAX_TIME_FOR_REPEATS: Duration = Duration::from_secs(20);

impl SuspectedFault {
    fn again_in(&self, judge: &GameJudge, log: &GameLog) -> Option<SuspectedFault> {
        judge.suspects_in(log, self.game).into_iter().find(|again| self.is_like(again))
    }

    /// Whether it is the same kind of fault. A missed line must be the same line too.
    fn is_like(&self, other: &SuspectedFault) -> bool {
        let (own, others) = (&self.fault, &other.fault);
        own.kind == others.kind
            && (own.kind != FaultKind::MissedLine
                || own.board.winning_lines() == others.board.winning_lines())
    }
}

/// The finding for a check, or `None` if no game gave cause for suspicion.
pub(super) fn finding(
    games: &mut GradingGames,
    judge: &GameJudge,
    check: GradingCheck,
    all_cases: &[SuspectedFault],
) -> Result<Option<CheckFinding>, GradeError> {
    let mut suspects: Vec<&SuspectedFault> = all_cases
        .iter()
        .filter(|suspect| GradingCheck::failed_by(suspect.fault.kind) == check)
        .collect();
    suspects.sort_by_key(|suspect| (suspect.fault.kind, suspect.moves.len()));
    let Some(SuspectedFault { mut fault, .. }) = first_confirmed(games, judge, &suspects)? else {
        let once = |suspect: &&SuspectedFault| {
            UnsureCheckReason::NotRepeated(Box::new(suspect.fault.clone()))
        };
        return Ok(suspects.first().map(once).map(CheckFinding::Unsure));
    };
    if fault.kind == FaultKind::MissedLine {
        // One missed line is a slip. A second costs more, and so must be confirmed too.
        fault.missed_lines = fault.board.winning_lines();
        suspects.retain(|suspect| {
            let lines = suspect.fault.board.winning_lines();
            suspect.fault.kind == fault.kind
                && !lines.iter().any(|l| fault.missed_lines.contains(l))
        });
        if first_confirmed(games, judge, &suspects)?.is_some() {
            let boards = || suspects.iter().map(|suspect| suspect.fault.board).chain([fault.board]);
            let is_missed = |&line: &_| boards().any(|board| board.owner_of(line).is_some());
            fault.missed_lines = LINES.into_iter().filter(is_missed).collect();
        }
    }
    Ok(Some(fault.into()))
}

fn first_confirmed(
    games: &mut GradingGames,
    judge: &GameJudge,
    suspects: &[&SuspectedFault],
) -> Result<Option<SuspectedFault>, GradeError> {
    for &suspect in suspects.iter().take(MAX_SUSPECTS) {
        let confirmed = if games.subject.protocol.has_computer {
            // Chance may never bring the same game again. Another that we have played will do.
            let is_seen_twice =
                suspects.iter().any(|other| other.game != suspect.game && suspect.is_like(other));
            repeat_against_computer(games, judge, suspect)?
                .or(is_seen_twice.then(|| suspect.clone()))
        } else {
            let shortest = shorten(games, judge, suspect)?;
            replay(games, judge, &shortest, &shortest.moves, WaitPolicy::Careful)?
        };
        if confirmed.is_some() {
            return Ok(confirmed);
        }
    }
    Ok(None)
}

/// The planner takes the shortest way to an ending, so these games need no shortening.
fn repeat_against_computer(
    games: &mut GradingGames,
    judge: &GameJudge,
    suspect: &SuspectedFault,
) -> Result<Option<SuspectedFault>, GradeError> {
    let deadline = games.subject.program.time_taken() + MAX_TIME_FOR_REPEATS;
    for repeat in 0..MAX_REPEATS_OF_A_COMPUTER {
        if repeat > 1 && games.subject.program.time_taken() > deadline {
            break;
        }
        if let Some(again) = suspect.again_in(judge, &games.aim_at(&suspect.fault.board)?) {
            return Ok(Some(again));
        }
    }
    Ok(None)
}

fn replay(
    games: &GradingGames,
    judge: &GameJudge,
    suspect: &SuspectedFault,
    moves: &[Square],
    wait_policy: WaitPolicy,
) -> Result<Option<SuspectedFault>, GradeError> {
    let script = GameScript { first: suspect.fault.board.first(), moves, bad_move: None };
    Ok(suspect.again_in(judge, &GameLog::script(games.subject, wait_policy, &script)?))
}

/// Leaves out one move of each side, again and again, while the fault stays.
fn shorten(
    games: &GradingGames,
    judge: &GameJudge,
    suspect: &SuspectedFault,
) -> Result<SuspectedFault, GradeError> {
    let mut shortest = suspect.clone();
    let mut candidates = shorter_games(suspect);
    for _ in 0..MAX_SHORTENINGS {
        let Some(moves) = candidates.pop() else { break };
        if let Some(shorter) = replay(games, judge, suspect, &moves, WaitPolicy::Usual)? {
            candidates = shorter_games(&shorter);
            shortest = shorter;
        }
    }
    Ok(shortest)
}

/// The games with one earlier move of each side left out, that end on the same lines.
fn shorter_games(suspect: &SuspectedFault) -> Vec<Vec<Square>> {
    let board = suspect.fault.board;
    let side = |parity| suspect.moves.iter().copied().skip(parity).step_by(2).collect::<Vec<_>>();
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
        if moves.last() == suspect.moves.last() && end.is_ok_and(ends_alike) {
            games.push(moves);
        }
    }
    games
}

/// A fault of the first kind, and the kinds that it brings with it.
const CONSEQUENCES: [(Kind, &[Kind]); 8] = [
    (Kind::WinCalledTie, &[Kind::TieCalledWin, Kind::LastMoveTie, Kind::NoTie]),
    (Kind::LateWin, &[Kind::LastMoveTie, Kind::LastMoveMissed, Kind::WrongWinner, Kind::PlaysOn]),
    (Kind::PlaysOn, &[Kind::LastMoveTie]),
    (Kind::NoResult, &[Kind::NoTie, Kind::LastMoveMissed]),
    (Kind::NoTie, &[Kind::LastMoveMissed]),
    (Kind::EarlyTie, &[Kind::WinCalledTie]),
    (Kind::BreaksMidGame, &[Kind::NoResult, Kind::NoTie, Kind::LastMoveMissed]),
    (Kind::BlanksWin, &[Kind::WrongWinner]),
];
/// The first games are a fair sample. Later ones aim at what a fault has kept us from.
const SAMPLE_OF_GAMES: usize = 20;

/// Drops the suspected faults that only repeat another fault on a fuller board, and so show nothing
/// new.
pub(super) fn drop_repeats(
    suspects: &mut Vec<SuspectedFault>,
    games: &GradingGames,
    judge: &GameJudge,
) {
    let lines_in = |kind| -> Vec<(Player, Line)> {
        let of_kind = suspects.iter().filter(|suspect| suspect.fault.kind == kind);
        of_kind.flat_map(|suspect| won_lines(&suspect.fault.board)).collect()
    };
    let (missed, late) = (lines_in(Kind::MissedLine), lines_in(Kind::LateWin));
    let stopped = games.logs.iter().filter(|log| log.end_state == EndState::Over);
    let short_games = stopped.map(GameLog::board).filter(|board| !board.is_full());
    let noticed: Vec<(Player, Line)> = short_games.flat_map(|board| won_lines(&board)).collect();
    let has_false_wins = suspects.iter().any(|suspect| suspect.fault.kind == Kind::FalseWin);
    let is_silent = !judge.profile.announces_wins() && !noticed.is_empty();

    suspects.retain(|suspect| {
        let Fault { kind, board, action, .. } = &suspect.fault;
        // A computer player may have kept us from trying the same line in a shorter game.
        let may_be_missed =
            |line| missed.contains(&line) || (board.is_full() && !noticed.contains(&line));
        let is_repeat = match kind {
            // On a board that is nearly full, a late win cannot be told from a missed one.
            Kind::MissedLine => {
                !late.is_empty()
                    && (board.empty_count() <= 2 || won_lines(board).all(|l| late.contains(&l)))
            }
            Kind::NoTie | Kind::LastMoveMissed
                if is_silent
                    && matches!(action, ProgramAction::EndsGame | ProgramAction::Exits) =>
            {
                true
            }
            Kind::LastMoveTie | Kind::LastMoveMissed | Kind::PlaysOn | Kind::WinCalledTie => {
                !missed.is_empty() && won_lines(board).any(may_be_missed)
            }
            Kind::TieCalledWin => has_false_wins,
            _ => false,
        };
        !is_repeat
    });
}

/// Sets what each confirmed fault costs. `suspected faults` holds every sighting of them.
pub(super) fn weigh(
    findings: &mut CheckFindings,
    suspects: &[SuspectedFault],
    games: &GradingGames,
) {
    let false_wins: Vec<Board> = suspects
        .iter()
        .filter(|suspect| suspect.fault.kind == Kind::FalseWin)
        .map(|suspect| suspect.fault.board)
        .collect();
    let missed = findings.get(&GradingCheck::Lines).and_then(CheckFinding::fault);
    let missed = missed.map(|fault| fault.missed_lines.clone()).unwrap_or_default();
    // One wrong index misses its line, and makes a false one that is much like it.
    let has_one_wrong_line =
        missed.len() == 1 && false_wins.iter().all(|board| resembles(board, missed[0]));
    for fault in findings.values_mut().filter_map(CheckFinding::fault_mut) {
        let spoils_most = spoils_most_games(fault.kind, suspects, games);
        if fault.kind == Kind::FalseWin {
            explain_false_wins(fault, &false_wins);
        }
        if fault.kind == Kind::MissedLine && !games.subject.protocol.has_computer {
            let misses = suspects.iter().filter(|suspect| suspect.fault.kind == Kind::MissedLine);
            let is_always = |&player: &Player| {
                misses.clone().all(|suspect| suspect.fault.board.to_move() != player)
            };
            fault.missed_player = Player::BOTH.into_iter().find(is_always);
        }
        fault.cost = match fault.kind {
            Kind::FalseWin | Kind::BlanksWin if has_one_wrong_line => FaultCost::Nothing,
            Kind::FalseWin if fault.false_line.len() >= 2 => FaultCost::Slip,
            Kind::FalseWin
            | Kind::BlanksWin
            | Kind::BreaksMidGame
            | Kind::OutOfTurn
            | Kind::NoComputerMove
                if spoils_most =>
            {
                FaultCost::TwoSlips
            }
            Kind::EarlyTie if is_too_early_for_a_line(&fault.board) => FaultCost::TwoSlips,
            Kind::MissedLine if fault.missed_lines.len() > 1 => FaultCost::TwoSlips,
            Kind::PlaysOn if never_ends(games) => FaultCost::TwoSlips,
            _ => FaultCost::Slip,
        };
    }
    for (cause, consequences) in CONSEQUENCES {
        let is_cause = |fault: &Fault| fault.kind == cause && fault.cost != FaultCost::Nothing;
        if findings.values().filter_map(CheckFinding::fault).any(is_cause) {
            let faults = findings.values_mut().filter_map(CheckFinding::fault_mut);
            faults
                .filter(|f| consequences.contains(&f.kind))
                .for_each(|f| f.cost = FaultCost::Nothing);
        }
    }
}

/// Finds what all the boards of its false wins have in common: some squares, or an empty line.
fn explain_false_wins(fault: &mut Fault, boards: &[Board]) {
    let is_always_held = |&square: &Square| boards.iter().all(|b| is_held_by_mover(b, square));
    let held: Vec<Square> = Square::all().filter(is_always_held).collect();
    let has_empty_line = |board: &Board| LINES.into_iter().any(|line| is_empty(board, line));
    if boards.len() > 1 && (2..=3).contains(&held.len()) {
        fault.false_line = held;
    } else if is_too_early_for_a_line(&fault.board) && boards.iter().all(has_empty_line) {
        fault.kind = Kind::BlanksWin;
    }
}

/// Whether a faulty test of this line could take the board for a win.
fn resembles(board: &Board, line: Line) -> bool {
    let held = line.squares.into_iter().filter(|&square| is_held_by_mover(board, square));
    held.count() == 2 || is_empty(board, line)
}

fn is_held_by_mover(board: &Board, square: Square) -> bool {
    board.mark_at(square) == Some(board.to_move().opponent())
}

fn is_empty(board: &Board, line: Line) -> bool {
    line.squares.iter().all(|&square| board.mark_at(square).is_none())
}

fn spoils_most_games(kind: Kind, suspects: &[SuspectedFault], games: &GradingGames) -> bool {
    let sample = games.logs.len().min(SAMPLE_OF_GAMES);
    let is_spoiled =
        |&game: &usize| suspects.iter().any(|c| c.game == game && c.fault.kind == kind);
    2 * (0..sample).filter(is_spoiled).count() > sample
}

fn never_ends(games: &GradingGames) -> bool {
    games.logs.iter().all(|log| log.end_state == EndState::AsksForMove)
}

fn won_lines(board: &Board) -> impl Iterator<Item = (Player, Line)> + use<> {
    let winner = board.to_move().opponent();
    board.winning_lines().into_iter().map(move |line| (winner, line))
}
