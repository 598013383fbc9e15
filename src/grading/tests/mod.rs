//! The grader against stand-ins for beginners' programs: each style with each bug.

mod bugs;
mod results;
mod rubrics;
pub(crate) mod stand_in;
mod wording;

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::program::{Halt, Patience, Program, Reply, Run, State};
use super::report::Report;
use super::rubric::{Rubric, WayIn};
use super::verdict::verdict_on;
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

    fn report(&self, way_in: &WayIn) -> Report {
        let verdict = verdict_on(self, way_in, 0).unwrap();
        let rubric = Rubric::default();
        let (points, full_points) = (rubric.points(&verdict), rubric.full_points());
        Report { name: "ada.py".to_owned(), verdict, points, full_points, is_confined: true }
    }
}

impl Program for StandIn {
    fn start(&self, _: Patience) -> Result<Box<dyn Run + '_>, Halt> {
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

impl Run for (&StandIn, Game) {
    fn type_line(&mut self, line: &str) {
        self.1.take(line);
    }

    fn reply(&mut self) -> Result<Reply, Halt> {
        let (stand_in, game) = self;
        let mut output = std::mem::take(&mut game.output);
        for (words, others) in stand_in.rewording {
            output = output.replace(words, others);
        }
        let lines = output.split('\n').map(str::to_owned).collect();
        let state = match game.ending {
            None => State::Waiting,
            Some(Ending::Exits) => State::Exited,
            Some(Ending::Crashes) => State::Crashed,
            Some(Ending::Floods) => State::Flooding,
            Some(Ending::Hangs) => State::Hanging,
        };
        Ok(Reply { lines, state })
    }
}

pub(crate) fn report_on(style: Style, bug: Bug) -> Report {
    StandIn::new(style, bug).report(&WayIn::default())
}
