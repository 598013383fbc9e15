//! A report for the projector. A student's name may stand in anything that they wrote or that their
//! program printed, and no search would find every form of it, so all such text is left out.

use super::fault::{Breakdown, Fault};
use super::findings::{Doubt, Finding};
use super::report::{ComputerPlayer, Imported, Note, Played, Report, Verdict, Why};
use super::talk::Step;

const LEFT_OUT: &str = "…";
const REASON: &str = "The reason may name the student. Turn off Hide names to read it.";

impl Report {
    pub(crate) fn anonymous(mut self, alias: String) -> Report {
        self.name = alias;
        match &mut self.verdict {
            Verdict::Played(played) => clear_played(played),
            Verdict::NoGame(breakdown) => clear_breakdown(breakdown),
            Verdict::Unsure(why) => *why = Why::new(REASON, LEFT_OUT),
            Verdict::Imported(Imported { checks: _, notes, feedback }) => {
                (*notes, *feedback) = (Vec::new(), LEFT_OUT.to_owned());
            }
            Verdict::Empty => {}
        }
        self
    }
}

fn clear_played(Played { findings, notes, computer, broken_mode }: &mut Played) {
    for finding in findings.values_mut() {
        match finding {
            Finding::Fail(fault) => clear_fault(fault),
            Finding::Unsure(doubt) | Finding::OutOfReach(doubt) => match doubt {
                Doubt::NotRepeated(fault) => clear_fault(fault),
                Doubt::NamesTheLoser(line) => LEFT_OUT.clone_into(line),
                _ => {}
            },
            Finding::Pass => {}
        }
    }
    notes.retain(|note| !matches!(note, Note::MainFile(_)));
    if let Some(ComputerPlayer::Beaten(steps)) = computer {
        clear_steps(steps);
    }
    broken_mode.iter_mut().for_each(clear_breakdown);
}

fn clear_fault(fault: &mut Fault) {
    clear_steps(&mut fault.steps);
    fault.said.fill(LEFT_OUT.to_owned());
    fault.error = None;
}

fn clear_breakdown(breakdown: &mut Breakdown) {
    clear_steps(&mut breakdown.steps);
    breakdown.error = None;
}

fn clear_steps(steps: &mut [Step]) {
    for step in steps {
        LEFT_OUT.clone_into(&mut step.output);
    }
}
