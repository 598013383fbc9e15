//! The grader against stand-ins for beginners' programs: each style with each bug.

mod bugs;
mod results;
mod rubrics;
pub(crate) mod stand_in;
mod wording;

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::grader::outcome_of;
use super::program::{GradeError, Program, ProgramReply, ProgramRun, RunState, WaitPolicy};
use super::report::GradeReport;
use super::rubric::{InputHints, Rubric};
use stand_in::{Bug, Ending, Game, Style};

/// Runs a stand-in in this process, with no terminal between.
struct StandIn {
    style: Style,
    /// The bug of each run, by its number.
    bug_of_run: Box<dyn Fn(u64) -> Bug + Sync>,
    runs: AtomicU64,
    /// Words that it prints, each with what to print instead.
    rewording: &'static [(&'static str, &'static str)],
}

impl StandIn {
    fn new(style: Style, bug: Bug) -> StandIn {
        StandIn {
            style,
            bug_of_run: Box::new(move |_| bug),
            runs: AtomicU64::new(0),
            rewording: &[],
        }
    }

    fn report(&self, hints: &InputHints) -> GradeReport {
        let outcome = outcome_of(self, hints, 0).unwrap();
        let rubric = Rubric::default();
        let (points, full_points) = (rubric.points(&outcome), rubric.full_points());
        GradeReport { name: "ada.py".to_owned(), outcome, points, full_points, is_confined: true }
    }
}

impl Program for StandIn {
    fn start(&self, _: WaitPolicy) -> Result<Box<dyn ProgramRun + '_>, GradeError> {
        let run = self.runs.fetch_add(1, Ordering::Relaxed);
        Ok(Box::new((self, Game::start(self.style, (self.bug_of_run)(run), run))))
    }

    fn runs_at_once(&self) -> usize {
        1
    }

    fn time_taken(&self) -> Duration {
        Duration::ZERO
    }
}

impl ProgramRun for (&StandIn, Game) {
    fn type_line(&mut self, line: &str) {
        self.1.take(line);
    }

    fn reply(&mut self) -> Result<ProgramReply, GradeError> {
        let (stand_in, game) = self;
        let mut output = std::mem::take(&mut game.output);
        for (words, others) in stand_in.rewording {
            output = output.replace(words, others);
        }
        let lines = output.split('\n').map(str::to_owned).collect();
        let state = match game.ending {
            None => RunState::Waiting,
            Some(Ending::Exits) => RunState::Exited,
            Some(Ending::Crashes) => RunState::Crashed,
            Some(Ending::Floods) => RunState::Flooding,
            Some(Ending::Hangs) => RunState::Hanging,
        };
        Ok(ProgramReply { lines, state })
    }
}

pub(crate) fn report_on(style: Style, bug: Bug) -> GradeReport {
    StandIn::new(style, bug).report(&InputHints::default())
}
