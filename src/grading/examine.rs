//! From one submission to its verdict.

use std::env;
use std::ffi::OsString;

use super::building::{Tools, Work};
use super::judging::findings;
use super::learning::{Entry, find_way_in};
use super::playing::{Games, Subject};
use super::program::{Halt, Program, State};
use super::report::{Verdict, Why};
use super::rubric::WayIn;
use super::running::{CommandLine, Executable, Scratch, Waiting};
use super::submission::Source;
use super::talk::typed_list;
use super::together::Cancel;
use super::words;

/// Of a student's several files, this many are tried as the main one.
const MOST_MAIN_FILES: usize = 3;

pub(super) struct Examiner<'a> {
    tools: Tools,
    seed: u64,
    waiting: Waiting,
    cancel: &'a Cancel,
}

impl Examiner<'_> {
    pub(super) fn new(seed: u64, waiting: Waiting, cancel: &Cancel) -> Examiner<'_> {
        Examiner { tools: Tools::default(), seed, waiting, cancel }
    }

    pub(super) fn examine(&self, source: &Source, way_in: &WayIn) -> Verdict {
        let scratch = match Scratch::new() {
            Ok(scratch) => scratch,
            Err(cause) => return Verdict::unsure(format!("No scratch folder was made: {cause}.")),
        };
        let folder = scratch.work();
        let work = match source {
            Source::Command(words) => return self.examine_command(words, &scratch, way_in),
            Source::Alone(file) => Work::of_file(file, &folder),
            Source::Main(file) => Work::of_main_file(file, &folder),
            Source::Folder(student) => Work::of_folder(student, &folder),
        };
        match work {
            Ok(work) => self.examine_work(&work, &scratch, way_in),
            Err(cause) => Verdict::unsure(format!("It could not be copied: {cause}.")),
        }
    }

    fn examine_command(&self, words: &[OsString], scratch: &Scratch, way_in: &WayIn) -> Verdict {
        match env::current_dir() {
            Ok(folder) => self.run(CommandLine { words: words.to_vec(), folder }, scratch, way_in),
            Err(cause) => Verdict::unsure(Halt::CannotStart(cause.to_string())),
        }
    }

    fn examine_work(&self, work: &Work, scratch: &Scratch, way_in: &WayIn) -> Verdict {
        let main_files = work.main_files();
        let mut failures = Vec::new();
        for file in main_files.iter().take(MOST_MAIN_FILES) {
            let mut verdict = match work.build(file, &self.tools, scratch, self.cancel) {
                Ok(command) => self.run(command, scratch, way_in),
                Err(verdict) => verdict,
            };
            if let Verdict::Played { main_file, .. } = &mut verdict {
                *main_file = (main_files.len() > 1).then(|| file.name());
                return verdict;
            }
            failures.push(verdict);
        }
        if main_files.len() > MOST_MAIN_FILES {
            failures.push(Verdict::unsure(
                "It has many files, and we found no main one. Name it to grade it.",
            ));
        }
        // It is "no game" only if that holds for every file.
        failures.sort_by_key(|verdict| !matches!(verdict, Verdict::Unsure(_)));
        failures.into_iter().next().unwrap_or_else(|| work.verdict_without_code())
    }

    fn run(&self, command: CommandLine, scratch: &Scratch, way_in: &WayIn) -> Verdict {
        let program = Executable::new(command, scratch, self.waiting, self.cancel);
        verdict_on(&program, way_in, self.seed).unwrap_or_else(Verdict::unsure)
    }
}

/// Finds the way into a program, plays it, and judges the games.
pub(super) fn verdict_on(
    program: &dyn Program,
    way_in: &WayIn,
    seed: u64,
) -> Result<Verdict, Halt> {
    let answers = way_in.answers.as_deref().unwrap_or_default();
    let manner = match find_way_in(program, answers, way_in.form.as_ref())? {
        Entry::Found(manner) => manner,
        Entry::NeverAsks { state, output } => return Ok(never_asks(state, &output)),
        Entry::NotFound { tried, output } => {
            let help = "The opening answers and the form of a move can be given in a rubric.";
            let reason = format!("No move of ours was seen on a board. {tried} {help}");
            return Ok(Verdict::Unsure(Why::new(reason, &output)));
        }
    };
    let mut games = Games::play(Subject { program, manner: &manner }, seed)?;
    let findings = findings(&mut games)?;
    let mut notes = vec![manner.to_string()];
    if manner.has_computer {
        notes.push(match games.shortest_win() {
            Some(steps) => format!(
                "The shortest way found to beat its computer player, which costs no points: {}.",
                typed_list(steps)
            ),
            None => "No way was found to beat its computer player.".to_owned(),
        });
    }
    Ok(Verdict::Played { findings, notes, main_file: None })
}

fn never_asks(state: State, output: &str) -> Verdict {
    let reason = format!("It {} before it asks for anything.", state.deed());
    if words::lacks_something(output) {
        let reason = "It needs something that it was not given here, such as a library or a file.";
        Verdict::Unsure(Why::new(reason, output))
    } else if state == State::Hanging {
        // It may be training a player, or waiting for a click.
        Verdict::Unsure(Why::new(reason, output))
    } else {
        Verdict::NoGame(Why::new(reason, output))
    }
}
