//! From the games that were played to a finding for each check.

mod bad_moves;
mod confirm;
mod coverage;
mod judge;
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
        let finding = match check {
            Check::Taken | Check::Range | Check::Text => {
                Some(bad_moves::test(games.subject, check)?)
            }
            _ => confirm::suspected(games, &judge, check)?,
        };
        findings.extend(finding.map(|finding| (check, finding)));
    }
    // Where no fault was seen, the finding depends on how much was seen.
    for check in Check::ALL {
        if !findings.contains_key(&check) {
            findings.insert(check, coverage::finding(games, &judge, check, &findings));
        }
    }
    if findings[&Check::Turns].fault().is_some() && !games.subject.manner.has_computer {
        // Whether a bad move costs a turn cannot be told where turns go wrong anyway.
        for finding in findings.values_mut().filter(|finding| matches!(finding, Finding::Unsure(_)))
        {
            *finding = Finding::OutOfReach(coverage::BLOCKED.to_owned());
        }
    }
    Ok(findings)
}
