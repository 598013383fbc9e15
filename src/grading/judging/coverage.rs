//! A check passes only if the games that test it were played.

use super::judge::Judge;
use crate::grading::fault::FaultKind;
use crate::grading::findings::{Check, Doubt, Finding, Findings, Untested};
use crate::grading::playing::{Games, Goal, Sequel, Trial};
use crate::rules::{LINES, Player};

/// The finding for a check of which no game showed a fault. `found` holds the faults of others.
pub(super) fn finding(games: &Games, judge: &Judge, check: Check, found: &Findings) -> Finding {
    if check == Check::Announces
        && let Some(line) = games.trials.iter().find_map(|trial| judge.doubtful_result(trial))
    {
        return Finding::Unsure(Doubt::NamesTheLoser(line));
    }
    let Some(untested) = untested(games, judge, check) else { return Finding::Pass };
    let is_blocked = found.values().filter_map(Finding::fault).any(|fault| {
        !matches!(
            fault.kind,
            FaultKind::Taken | FaultKind::OutOfRange | FaultKind::Text | FaultKind::NoGridLines
        )
    });
    let unclear = games.trials.iter().filter(|trial| !is_complete(trial)).count();
    if is_blocked {
        Finding::OutOfReach(Doubt::OtherFault)
    } else if games.subject.manner.has_computer && 2 * unclear < games.trials.len() {
        Finding::OutOfReach(Doubt::ComputerPlayer(untested))
    } else {
        Finding::Unsure(Doubt::GamesNotFollowed(untested))
    }
}

/// Whether we know how the game ended.
fn is_complete(trial: &Trial) -> bool {
    trial.was_followed() && trial.sequel != Sequel::NoReply
}

/// What was not reached, if the check needs it.
fn untested(games: &Games, judge: &Judge, check: Check) -> Option<Untested> {
    // A game in which a line was missed, say, shows nothing of how a win is announced.
    let any_passes = |checks: &[Check], is_wanted: &dyn Fn(&Trial) -> bool| {
        games.trials.iter().filter(|trial| is_complete(trial) && is_wanted(trial)).any(|trial| {
            let cases = judge.cases_in(trial, 0);
            !cases.iter().any(|case| checks.contains(&Check::failed_by(case.fault.kind)))
        })
    };
    let is_won = |trial: &Trial| !trial.board().winning_lines().is_empty();
    let unless = |is_reached: bool, untested| (!is_reached).then_some(untested);
    match check {
        Check::Lines => {
            let lines =
                Player::BOTH.into_iter().flat_map(|p| (0..LINES.len()).map(move |l| (p, l)));
            let unmet =
                lines.filter(|&(player, line)| games.unmet.contains(&Goal::Line(player, line)));
            let unmet: Vec<_> = unmet.map(|(player, line)| (player, LINES[line])).collect();
            unless(unmet.is_empty(), Untested::Lines(unmet))
        }
        Check::FalseWin => {
            let sets = games.unmet.iter().filter(|goal| matches!(goal, Goal::Three(..))).count();
            unless(sets == 0, Untested::SetsOfThree(sets))
        }
        Check::LastMoveWin => {
            let is_won_last = |trial: &Trial| is_won(trial) && trial.board().is_full();
            unless(any_passes(&[check], &is_won_last), Untested::LastMoveWin)
        }
        Check::Tie => {
            unless(any_passes(&[Check::Tie, Check::FalseWin], &Trial::is_tie), Untested::Tie)
        }
        Check::Announces | Check::Stops => {
            // Against a computer player, a tie may be the only ending within reach.
            let has_computer = games.subject.manner.has_computer;
            let is_telling = |trial: &Trial| is_won(trial) || (has_computer && trial.is_tie());
            unless(
                any_passes(&[check, Check::Lines, Check::LastMoveWin], &is_telling),
                Untested::NoticedWin,
            )
        }
        _ => unless(
            games.trials.iter().any(|trial| trial.middle_turns().len() >= 2),
            Untested::ThirdMove,
        ),
    }
}
