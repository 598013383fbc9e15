//! Finding out by experiment how a stranger's program is played. We call that its protocol.
//!
//! `search.rs` finds the first game. A menu may offer several, so this file then tries the others:
//! we grade one, and play the computer in another.

mod diagnosis;
mod form;
mod layout;
mod protocol;
mod questions;
mod search;

use super::fault::{NoGameCause, NoGameKind};
use super::program::{GradeError, Program};
use questions::GameMode;
use search::ProtocolSearch;

pub(super) use diagnosis::StartupDiagnosis;
pub(crate) use form::{MoveForm, bad_move_form};
pub(super) use layout::shows_new_mark;
pub(super) use protocol::Protocol;
pub(super) use search::{ProtocolSearchResult, find_protocol};

const MAX_OTHER_MODES: usize = 6;
/// The program is known to work by now, so less is tried than for the first protocol.
const MAX_MODE_EXPERIMENTS: usize = 30;

pub(crate) struct GameModes {
    /// There is at least one.
    playable: Vec<Protocol>,
    pub(crate) broken: Option<NoGameCause>,
}

impl GameModes {
    /// Tries the other options of each menu on the way to `first`. `form` is the teacher's.
    pub(crate) fn explore(
        program: &dyn Program,
        first: Protocol,
        form: Option<&MoveForm>,
    ) -> Result<GameModes, GradeError> {
        let mut untried = other_options(&first, 0);
        let mut modes = GameModes { playable: vec![first], broken: None };
        for _ in 0..MAX_OTHER_MODES {
            // An option that we cannot read is the least likely to be a game.
            untried.sort_by_key(|&(mode, _)| (mode != GameMode::Unknown, mode));
            let Some((mode, answers)) = untried.pop() else { break };
            let mut search = ProtocolSearch::new(program, form);
            match search.run(&answers, MAX_MODE_EXPERIMENTS) {
                Ok(ProtocolSearchResult::Found(mut protocol)) => {
                    protocol.is_hard |= mode == GameMode::HardComputer;
                    untried.extend(other_options(&protocol, answers.len()));
                    modes.playable.push(*protocol);
                }
                Ok(ProtocolSearchResult::Broken(StartupDiagnosis::NoGame(no_game)))
                    if is_crash(&no_game) =>
                {
                    modes.broken.get_or_insert(no_game);
                }
                // A game over the network, say, is not ours to try.
                Ok(_) | Err(GradeError::Hindered { .. }) => {}
                Err(error) => return Err(error),
            }
            modes.broken = modes.broken.or(search.crash_in_game);
        }
        Ok(modes)
    }

    /// A game for two if there is one, since then everything can be tested.
    pub(crate) fn to_grade(&self) -> &Protocol {
        self.playable.iter().find(|protocol| !protocol.has_computer).unwrap_or(&self.playable[0])
    }

    /// The mode with its strongest computer player.
    pub(crate) fn to_beat(&self) -> Option<&Protocol> {
        let mut computers = self.playable.iter().filter(|protocol| protocol.has_computer);
        computers.clone().find(|protocol| protocol.is_hard).or(computers.next())
    }
}

fn is_crash(no_game: &NoGameCause) -> bool {
    matches!(no_game.kind, NoGameKind::Breaks(_) | NoGameKind::MissingInt)
}

/// The answers up to each option that was not taken, leaving out the first `skipped` questions.
fn other_options(protocol: &Protocol, skipped: usize) -> Vec<(GameMode, Vec<String>)> {
    let mut options = Vec::new();
    for (index, choices) in protocol.questions.iter().enumerate().skip(skipped) {
        for choice in choices.iter().rev().filter(|choice| choice.answer != protocol.answers[index])
        {
            let answers =
                [&protocol.answers[..index], std::slice::from_ref(&choice.answer)].concat();
            options.extend(choice.mode.map(|mode| (mode, answers)));
        }
    }
    options
}
