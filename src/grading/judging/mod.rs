//! From the games that were played to a finding for each check.

mod bad_moves;
mod confirm;
mod coverage;
mod judge;
mod miscount;
mod voice;
mod winner;

use super::findings::{Check, Finding, Findings};
use super::playing::Games;
use super::program::Halt;
use judge::Judge;

pub(super) fn findings(games: &mut Games) -> Result<Findings, Halt> {
    let judge = Judge::new(games);
    let mut findings = Findings::new();
    for check in Check::ALL {
        // Whether a bad move costs a turn cannot be told where turns go wrong anyway.
        let turns_fail = findings.get(&Check::Turns).and_then(Finding::fault).is_some();
        let finding = if !matches!(check, Check::Taken | Check::Range | Check::Text) {
            confirm::suspected(games, &judge, check)?
        } else if turns_fail {
            Some(Finding::OutOfReach(coverage::BLOCKED.to_owned()))
        } else {
            Some(bad_moves::test(games.subject, check)?)
        };
        findings.extend(finding.map(|finding| (check, finding)));
    }
    // Where no fault was seen, the finding depends on how much was seen.
    for check in Check::ALL {
        if !findings.contains_key(&check) {
            findings.insert(check, coverage::finding(games, &judge, check, &findings));
        }
    }
    let has_passed = |check| findings[&check] == Finding::Pass;
    if has_passed(Check::Taken)
        && has_passed(Check::Tie)
        && !games.subject.manner.has_computer
        && let Some(fault) = miscount::fault(games.subject)?
    {
        findings.insert(Check::Tie, Finding::Fail(fault));
    }
    Ok(findings)
}
