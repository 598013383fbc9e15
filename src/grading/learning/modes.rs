//! A menu may offer several games. We grade one, play the computer in another, and try them all.

use super::diagnosis::Diagnosis;
use super::form::Form;
use super::manner::Manner;
use super::questions::Mode;
use super::search::{Entry, Search};
use crate::grading::fault::{Breakdown, BreakdownKind};
use crate::grading::program::{Halt, Program};

const MAX_OTHER_MODES: usize = 6;
/// The program is known to work by now, so less is tried than for the first way in.
const MAX_EXPERIMENTS: usize = 30;

pub(crate) struct Modes {
    /// There is at least one.
    playable: Vec<Manner>,
    pub(crate) broken: Option<Breakdown>,
}

impl Modes {
    /// Tries the other options of each menu on the way to `first`. `form` is the teacher's.
    pub(crate) fn explore(
        program: &dyn Program,
        first: Manner,
        form: Option<&Form>,
    ) -> Result<Modes, Halt> {
        let mut untried = other_options(&first, 0);
        let mut modes = Modes { playable: vec![first], broken: None };
        for _ in 0..MAX_OTHER_MODES {
            // An option that we cannot read is the least likely to be a game.
            untried.sort_by_key(|&(mode, _)| (mode != Mode::Unknown, mode));
            let Some((mode, answers)) = untried.pop() else { break };
            let mut search = Search::new(program, form);
            match search.run(&answers, MAX_EXPERIMENTS) {
                Ok(Entry::Found(mut manner)) => {
                    manner.is_hard |= mode == Mode::HardComputer;
                    untried.extend(other_options(&manner, answers.len()));
                    modes.playable.push(*manner);
                }
                Ok(Entry::Broken(Diagnosis::NoGame(breakdown))) if is_crash(&breakdown) => {
                    modes.broken.get_or_insert(breakdown);
                }
                // A game over the network, say, is not ours to try.
                Ok(_) | Err(Halt::Hindered { .. }) => {}
                Err(halt) => return Err(halt),
            }
            modes.broken = modes.broken.or(search.crash_in_game);
        }
        Ok(modes)
    }

    /// A game for two if there is one, since then everything can be tested.
    pub(crate) fn to_grade(&self) -> &Manner {
        self.playable.iter().find(|manner| !manner.has_computer).unwrap_or(&self.playable[0])
    }

    /// The mode with its strongest computer player.
    pub(crate) fn to_beat(&self) -> Option<&Manner> {
        let mut computers = self.playable.iter().filter(|manner| manner.has_computer);
        computers.clone().find(|manner| manner.is_hard).or(computers.next())
    }
}

fn is_crash(breakdown: &Breakdown) -> bool {
    matches!(breakdown.kind, BreakdownKind::Breaks(_) | BreakdownKind::MissingInt)
}

/// The answers up to each option that was not taken, leaving out the first `skipped` questions.
fn other_options(manner: &Manner, skipped: usize) -> Vec<(Mode, Vec<String>)> {
    let mut options = Vec::new();
    for (index, choices) in manner.questions.iter().enumerate().skip(skipped) {
        for choice in choices.iter().rev().filter(|choice| choice.answer != manner.answers[index]) {
            let answers = [&manner.answers[..index], std::slice::from_ref(&choice.answer)].concat();
            options.extend(choice.mode.map(|mode| (mode, answers)));
        }
    }
    options
}
