//! A check passes only if the games that test it were played.

use super::judge::Judge;
use crate::grading::findings::{Check, Finding, Findings};
use crate::grading::playing::{Games, Goal, Sequel, Trial};
use crate::notation::listed;
use crate::rules::{Board, LINES, Outcome, Player};

pub(super) const BLOCKED: &str = "Another fault kept the games from getting this far.";

/// The finding for a check of which no game showed a fault. `found` holds the faults of others.
pub(super) fn finding(games: &Games, judge: &Judge, check: Check, found: &Findings) -> Finding {
    if check == Check::Announces
        && let Some(line) = games.trials.iter().find_map(|trial| judge.doubtful_result(trial))
    {
        return Finding::Unsure(format!(
            "It names the loser, in words that we cannot read: {line}"
        ));
    }
    let Some(gap) = gap(games, judge, check) else { return Finding::Pass };
    let has_failed = |check| found.get(&check).is_some_and(|finding| finding.fault().is_some());
    let is_blocked =
        [Check::Turns, Check::Lines, Check::FalseWin, Check::Tie].into_iter().any(has_failed);
    let unclear = games.trials.iter().filter(|trial| !is_complete(trial)).count();
    if is_blocked {
        Finding::OutOfReach(format!("{BLOCKED} {gap}"))
    } else if games.subject.manner.has_computer && 2 * unclear < games.trials.len() {
        Finding::OutOfReach(format!(
            "The games against its computer player did not get there. {gap}"
        ))
    } else {
        Finding::Unsure(format!("Some games could not be followed on its screen. {gap}"))
    }
}

/// Whether we know how the game ended.
fn is_complete(trial: &Trial) -> bool {
    !matches!(trial.sequel, Sequel::Unclear | Sequel::NoReply)
}

/// What was not reached, if the check needs it.
fn gap(games: &Games, judge: &Judge, check: Check) -> Option<String> {
    let endings = || {
        let trials = games.trials.iter().filter(|trial| is_complete(trial));
        trials.map(Trial::board).filter(|board| board.outcome().is_some())
    };
    let unless =
        |is_reached: bool, what: &str| (!is_reached).then(|| format!("Not reached: {what}."));
    match check {
        Check::Lines => lines_not_reached(games),
        Check::FalseWin => {
            let (met, unmet) = games.tally(|goal| matches!(goal, Goal::Three(..)));
            let sets =
                format!("{} of the {} sets of three squares", unmet.len(), met + unmet.len());
            unless(unmet.is_empty(), &sets)
        }
        Check::LastMoveWin => {
            let is_reached = endings().any(|board| board.is_full() && !judge.misses_anyway(&board));
            unless(is_reached, "a win on the ninth move")
        }
        Check::Tie => {
            let is_reached = endings().any(|board| board.outcome() == Some(Outcome::Tie));
            unless(is_reached || judge.sees_ties_coming(), "a tie")
        }
        Check::Announces | Check::Stops => {
            // Against a computer player, a tie may be the only ending within reach.
            let is_telling = |board: Board| match board.outcome() {
                Some(Outcome::Tie) => games.subject.manner.has_computer,
                _ => !judge.misses_anyway(&board),
            };
            unless(endings().any(is_telling), "a win that it notices")
        }
        _ => {
            unless(games.trials.iter().any(|trial| trial.middle_turns().len() >= 2), "a third move")
        }
    }
}

fn lines_not_reached(games: &Games) -> Option<String> {
    let (_, unmet) = games.tally(|goal| matches!(goal, Goal::Line(..)));
    let of_player = |player: Player| {
        let lines = (0..LINES.len()).filter(|&line| unmet.contains(&Goal::Line(player, line)));
        match lines.map(|line| LINES[line]).collect::<Vec<_>>()[..] {
            [] => None,
            ref lines if lines.len() == LINES.len() => Some(format!("any win for {player}")),
            ref lines => Some(format!("a win for {player} on {}", listed(lines))),
        }
    };
    let gaps: Vec<String> = Player::BOTH.into_iter().filter_map(of_player).collect();
    (!gaps.is_empty()).then(|| format!("Not reached: {}.", gaps.join("; ")))
}
