//! From the games that were played to a finding for each check. A check passes only if the games
//! that test it were played.
//!
//! `claim.rs` reads what the program said after each move, and `judge.rs` compares that with the
//! rules. `confirm.rs` repeats what seems wrong, and counts one cause as one slip.

mod bad_moves;
mod claim;
mod confirm;
mod judge;

use super::fault::{
    CheckFinding, CheckFindings, FaultCost, FaultKind, GradingCheck, UnsureCheckReason,
    UntestedCase,
};
use super::playing::{CoverageGoal, EndState, GameLog, GradingGames};
use super::program::GradeError;
use crate::rules::{LINES, Player};
use judge::GameJudge;

pub(super) fn findings(games: &mut GradingGames) -> Result<CheckFindings, GradeError> {
    let judge = GameJudge::new(games);
    let numbered = games.logs.iter().enumerate();
    let mut suspects = numbered.flat_map(|(game, log)| judge.suspects_in(log, game)).collect();
    confirm::drop_repeats(&mut suspects, games, &judge);
    let mut findings = CheckFindings::new();
    for check in GradingCheck::ALL {
        findings.extend(confirm::finding(games, &judge, check, &suspects)?.map(|f| (check, f)));
    }
    confirm::weigh(&mut findings, &suspects, games);

    // A bad move cannot be tested in a game that goes wrong within a few good ones.
    let is_unplayable = [GradingCheck::Turns, GradingCheck::FalseWin].iter().any(|check| {
        findings
            .get(check)
            .and_then(CheckFinding::fault)
            .is_some_and(|f| f.cost == FaultCost::TwoSlips)
    });
    for check in [GradingCheck::Taken, GradingCheck::Range, GradingCheck::Text] {
        let finding = if is_unplayable {
            CheckFinding::OutOfReach(UnsureCheckReason::OtherFault)
        } else {
            bad_moves::test(games.subject, check)?
        };
        findings.insert(check, finding);
    }
    // Where no fault was seen, the finding depends on how much was seen.
    for check in GradingCheck::ALL {
        if !findings.contains_key(&check) {
            findings.insert(check, finding_by_coverage(games, &judge, check, &findings));
        }
    }
    if !games.subject.protocol.has_computer
        && let Some(fault) = bad_moves::fault_after_refusal(games, &judge, &findings)?
    {
        findings.insert(GradingCheck::failed_by(fault.kind), fault.into());
    }
    Ok(findings)
}

/// The finding for a check of which no game showed a fault. `found` holds the faults of others.
fn finding_by_coverage(
    games: &GradingGames,
    judge: &GameJudge,
    check: GradingCheck,
    found: &CheckFindings,
) -> CheckFinding {
    if check == GradingCheck::Announces
        && let Some(line) = games.logs.iter().find_map(|log| judge.doubtful_result(log))
    {
        return CheckFinding::Unsure(UnsureCheckReason::NamesTheLoser(line));
    }
    let Some(untested) = untested(games, judge, check) else { return CheckFinding::Pass };
    let is_blocked = found.values().filter_map(CheckFinding::fault).any(|fault| {
        !matches!(
            fault.kind,
            FaultKind::Taken | FaultKind::OutOfRange | FaultKind::Text | FaultKind::NoGridLines
        )
    });
    let unclear = games.logs.iter().filter(|log| !is_complete(log)).count();
    if is_blocked {
        CheckFinding::OutOfReach(UnsureCheckReason::OtherFault)
    } else if games.subject.protocol.has_computer && 2 * unclear < games.logs.len() {
        CheckFinding::OutOfReach(UnsureCheckReason::ComputerPlayer(untested))
    } else {
        CheckFinding::Unsure(UnsureCheckReason::GamesNotFollowed(untested))
    }
}

/// Whether we know how the game ended.
fn is_complete(log: &GameLog) -> bool {
    log.was_followed() && log.end_state != EndState::NoReply
}

/// What was not reached, if the check needs it.
fn untested(games: &GradingGames, judge: &GameJudge, check: GradingCheck) -> Option<UntestedCase> {
    // A game in which a line was missed, say, shows nothing of how a win is announced.
    let any_passes = |checks: &[GradingCheck], is_wanted: &dyn Fn(&GameLog) -> bool| {
        games.logs.iter().filter(|log| is_complete(log) && is_wanted(log)).any(|log| {
            let suspects = judge.suspects_in(log, 0);
            !suspects
                .iter()
                .any(|suspect| checks.contains(&GradingCheck::failed_by(suspect.fault.kind)))
        })
    };
    let is_won = |log: &GameLog| !log.board().winning_lines().is_empty();
    let unless = |is_reached: bool, untested| (!is_reached).then_some(untested);
    match check {
        GradingCheck::Lines => {
            let lines =
                Player::BOTH.into_iter().flat_map(|p| (0..LINES.len()).map(move |l| (p, l)));
            let unmet = lines
                .filter(|&(player, line)| games.unmet.contains(&CoverageGoal::Line(player, line)));
            let unmet: Vec<_> = unmet.map(|(player, line)| (player, LINES[line])).collect();
            unless(unmet.is_empty(), UntestedCase::Lines(unmet))
        }
        GradingCheck::FalseWin => {
            let sets =
                games.unmet.iter().filter(|goal| matches!(goal, CoverageGoal::Three(..))).count();
            unless(sets == 0, UntestedCase::SetsOfThree(sets))
        }
        GradingCheck::LastMoveWin => {
            let is_won_last = |log: &GameLog| is_won(log) && log.board().is_full();
            unless(any_passes(&[check], &is_won_last), UntestedCase::LastMoveWin)
        }
        GradingCheck::Tie => unless(
            any_passes(&[GradingCheck::Tie, GradingCheck::FalseWin], &GameLog::is_tie),
            UntestedCase::Tie,
        ),
        GradingCheck::Announces | GradingCheck::Stops => {
            // Against a computer player, a tie may be the only ending within reach.
            let has_computer = games.subject.protocol.has_computer;
            let is_telling = |log: &GameLog| is_won(log) || (has_computer && log.is_tie());
            unless(
                any_passes(&[check, GradingCheck::Lines, GradingCheck::LastMoveWin], &is_telling),
                UntestedCase::NoticedWin,
            )
        }
        _ => unless(
            games.logs.iter().any(|log| log.middle_turns().len() >= 2),
            UntestedCase::ThirdMove,
        ),
    }
}
