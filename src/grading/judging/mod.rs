//! From the games that were played to a finding for each check.
//!
//! `claim.rs` reads what the program said after each move, and `judge.rs` compares that with the
//! rules. `confirm.rs` repeats what seems wrong, and `causes.rs` counts one cause as one slip.

mod after_refusal;
mod bad_moves;
mod causes;
mod claim;
mod confirm;
mod coverage;
mod judge;
mod winner;

use super::fault::Cost;
use super::findings::{Check, Doubt, Finding, Findings};
use super::playing::Games;
use super::program::Halt;
use judge::Judge;

pub(super) fn findings(games: &mut Games) -> Result<Findings, Halt> {
    let judge = Judge::new(games);
    let numbered = games.trials.iter().enumerate();
    let mut cases = numbered.flat_map(|(game, trial)| judge.cases_in(trial, game)).collect();
    causes::drop_repeats(&mut cases, games, &judge);
    let mut findings = Findings::new();
    for check in Check::ALL {
        findings.extend(confirm::finding(games, &judge, check, &cases)?.map(|f| (check, f)));
    }
    causes::weigh(&mut findings, &cases, games);

    // A bad move cannot be tested in a game that goes wrong within a few good ones.
    let is_unplayable = [Check::Turns, Check::FalseWin].iter().any(|check| {
        findings.get(check).and_then(Finding::fault).is_some_and(|f| f.cost == Cost::TwoSlips)
    });
    for check in [Check::Taken, Check::Range, Check::Text] {
        let finding = if is_unplayable {
            Finding::OutOfReach(Doubt::OtherFault)
        } else {
            bad_moves::test(games.subject, check)?
        };
        findings.insert(check, finding);
    }
    // Where no fault was seen, the finding depends on how much was seen.
    for check in Check::ALL {
        if !findings.contains_key(&check) {
            findings.insert(check, coverage::finding(games, &judge, check, &findings));
        }
    }
    if !games.subject.manner.has_computer
        && let Some(fault) = after_refusal::fault(games, &judge, &findings)?
    {
        findings.insert(Check::failed_by(fault.kind), fault.into());
    }
    Ok(findings)
}
