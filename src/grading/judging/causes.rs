//! One mistake in the code may show in several ways. It must count as one slip.

use super::claim::is_too_early_for_a_line;
use super::judge::{Case, Judge};
use crate::grading::fault::{Action, Cost, Fault, FaultKind as Kind};
use crate::grading::findings::{Check, Finding, Findings};
use crate::grading::playing::{Games, Sequel, Trial};
use crate::rules::{Board, LINES, Line, Place, Player, Square};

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

/// Drops the cases that only repeat another fault on a fuller board, and so show nothing new.
pub(super) fn drop_repeats(cases: &mut Vec<Case>, games: &Games, judge: &Judge) {
    let lines_in = |kind| -> Vec<(Player, Line)> {
        let of_kind = cases.iter().filter(|case| case.fault.kind == kind);
        of_kind.flat_map(|case| won_lines(&case.fault.board)).collect()
    };
    let (missed, late) = (lines_in(Kind::MissedLine), lines_in(Kind::LateWin));
    let stopped = games.trials.iter().filter(|trial| trial.sequel == Sequel::Over);
    let short_games = stopped.map(Trial::board).filter(|board| !board.is_full());
    let noticed: Vec<(Player, Line)> = short_games.flat_map(|board| won_lines(&board)).collect();
    let has_false_wins = cases.iter().any(|case| case.fault.kind == Kind::FalseWin);
    let is_silent = !judge.profile.announces_wins() && !noticed.is_empty();

    cases.retain(|case| {
        let Fault { kind, board, action, .. } = &case.fault;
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
                if is_silent && matches!(action, Action::EndsGame | Action::Exits) =>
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

/// Sets what each confirmed fault costs. `cases` holds every sighting of them.
pub(super) fn weigh(findings: &mut Findings, cases: &[Case], games: &Games) {
    let false_wins: Vec<Board> = cases
        .iter()
        .filter(|case| case.fault.kind == Kind::FalseWin)
        .map(|case| case.fault.board)
        .collect();
    let missed = findings.get(&Check::Lines).and_then(Finding::fault);
    let missed = missed.map(|fault| fault.missed_lines.clone()).unwrap_or_default();
    // One wrong index misses its line, and makes a false one that is much like it.
    let has_one_wrong_line =
        missed.len() == 1 && false_wins.iter().all(|board| resembles(board, missed[0]));
    for fault in findings.values_mut().filter_map(Finding::fault_mut) {
        let spoils_most = spoils_most_games(fault.kind, cases, games);
        if fault.kind == Kind::FalseWin {
            explain_false_wins(fault, &false_wins);
        }
        if fault.kind == Kind::MissedLine && !games.subject.manner.has_computer {
            let misses = cases.iter().filter(|case| case.fault.kind == Kind::MissedLine);
            let is_always =
                |&player: &Player| misses.clone().all(|case| case.fault.board.to_move() != player);
            fault.missed_player = Player::BOTH.into_iter().find(is_always);
        }
        fault.cost = match fault.kind {
            Kind::FalseWin | Kind::BlanksWin if has_one_wrong_line => Cost::Nothing,
            Kind::FalseWin if fault.false_line.len() >= 2 => Cost::Slip,
            Kind::FalseWin
            | Kind::BlanksWin
            | Kind::BreaksMidGame
            | Kind::OutOfTurn
            | Kind::NoComputerMove
                if spoils_most =>
            {
                Cost::TwoSlips
            }
            Kind::EarlyTie if is_too_early_for_a_line(&fault.board) => Cost::TwoSlips,
            Kind::MissedLine if fault.missed_lines.len() > 1 => Cost::TwoSlips,
            Kind::PlaysOn if never_ends(games) => Cost::TwoSlips,
            _ => Cost::Slip,
        };
    }
    for (cause, consequences) in CONSEQUENCES {
        let is_cause = |fault: &Fault| fault.kind == cause && fault.cost != Cost::Nothing;
        if findings.values().filter_map(Finding::fault).any(is_cause) {
            let faults = findings.values_mut().filter_map(Finding::fault_mut);
            faults.filter(|f| consequences.contains(&f.kind)).for_each(|f| f.cost = Cost::Nothing);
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

fn spoils_most_games(kind: Kind, cases: &[Case], games: &Games) -> bool {
    let sample = games.trials.len().min(SAMPLE_OF_GAMES);
    let is_spoiled = |&game: &usize| cases.iter().any(|c| c.game == game && c.fault.kind == kind);
    2 * (0..sample).filter(is_spoiled).count() > sample
}

fn never_ends(games: &Games) -> bool {
    games.trials.iter().all(|trial| trial.sequel == Sequel::AsksForMove)
}

pub(super) fn won_lines(board: &Board) -> impl Iterator<Item = (Player, Line)> + use<> {
    let winner = board.to_move().opponent();
    board.winning_lines().into_iter().map(move |line| (winner, line))
}
