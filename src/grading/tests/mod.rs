//! The grader against stand-ins for beginners' programs: each style with each bug.

mod bugs;
mod results;
mod rubrics;
pub(crate) mod stand_in;

use std::sync::atomic::{AtomicU64, Ordering};

use super::examine::verdict_on;
use super::program::{Halt, Patience, Program, Reply, Run, State};
use super::report::Report;
use super::rubric::{Rubric, WayIn};
use stand_in::{Bug, Ending, Game, Style};

/// Runs a stand-in in this process, with no terminal between.
struct StandIn {
    style: Style,
    /// The bug of each run, by its number.
    bug_of_run: Box<dyn Fn(u64) -> Bug + Sync>,
    runs: AtomicU64,
}

impl StandIn {
    fn new(style: Style, bug: Bug) -> StandIn {
        StandIn { style, bug_of_run: Box::new(move |_| bug), runs: AtomicU64::new(0) }
    }

    fn report(&self, way_in: &WayIn) -> Report {
        let verdict = verdict_on(self, way_in, 0).unwrap();
        let rubric = Rubric::default();
        let (points, full_points) = (rubric.points(&verdict), rubric.full_points());
        Report { name: "ada.py".to_owned(), verdict, points, full_points }
    }
}

impl Program for StandIn {
    fn start(&self, _: Patience) -> Result<Box<dyn Run + '_>, Halt> {
        let run = self.runs.fetch_add(1, Ordering::Relaxed);
        Ok(Box::new(Game::start(self.style, (self.bug_of_run)(run), run)))
    }

    fn runs_at_once(&self) -> usize {
        1
    }
}

impl Run for Game {
    fn type_line(&mut self, line: &str) {
        self.take(line);
    }

    fn reply(&mut self) -> Result<Reply, Halt> {
        let lines = std::mem::take(&mut self.output).split('\n').map(str::to_owned).collect();
        let state = match self.ending {
            None => State::Waiting,
            Some(Ending::Exits) => State::Exited,
            Some(Ending::Crashes) => State::Crashed,
            Some(Ending::Floods) => State::Flooding,
        };
        Ok(Reply { lines, state })
    }
}

pub(crate) fn report_on(style: Style, bug: Bug) -> Report {
    StandIn::new(style, bug).report(&WayIn::default())
}
