//! The verdict on a program that runs: find the way in, play, and judge.

use super::building::Work;
use super::fault::{Action, Breakdown, BreakdownKind, Fault, FaultKind};
use super::findings::{Check, Doubt, Finding};
use super::judging::findings;
use super::learning::{Diagnosis, Entry, Manner, Modes, find_way_in};
use super::lexicon::{Pattern, Word};
use super::marks::Marks;
use super::playing::{Games, Subject};
use super::program::{Halt, Program, State};
use super::report::{ComputerPlayer, Note, Played, Verdict, Why};
use super::rubric::WayIn;
use super::talk::{Step, last_output, transcript, typed};
use crate::rules::{LINES, Player, Square};

const NO_WAY_IN: &str = "We found no way to make a move appear on its board. The opening answers \
    and the form of a move can be given in a rubric.";

pub(super) fn verdict_on(
    program: &dyn Program,
    way_in: &WayIn,
    seed: u64,
) -> Result<Verdict, Halt> {
    let (answers, form) = (way_in.answers.as_deref().unwrap_or_default(), way_in.form.as_ref());
    match find_way_in(program, answers, form)? {
        Entry::Found(manner) => play(program, &Modes::explore(program, *manner, form)?, seed),
        Entry::Broken(Diagnosis::NoGame(breakdown)) => Ok(Verdict::NoGame(breakdown)),
        Entry::Broken(Diagnosis::Spoiled(fault)) => Ok(with_only(*fault).into()),
        Entry::NotFound(steps) => {
            let never_asks = typed(&steps).is_empty() && steps.iter().all(|step| !step.goes_on);
            let reason = if never_asks { "It never asks for input." } else { NO_WAY_IN };
            Ok(Verdict::Unsure(Why::new(reason, &transcript(&steps))))
        }
    }
}

fn play(program: &dyn Program, modes: &Modes, seed: u64) -> Result<Verdict, Halt> {
    let manner = modes.to_grade();
    let mut games = Games::play(Subject { program, manner }, seed)?;
    let mut played = Played {
        findings: findings(&mut games)?,
        notes: vec![way_in(manner)],
        computer: None,
        broken_mode: modes.broken.clone(),
    };
    if let Some(other) = modes.to_beat() {
        if other.answers != manner.answers {
            games = match Games::play(Subject { program, manner: other }, seed) {
                // The grade does not depend on this mode.
                Err(Halt::Hindered { .. } | Halt::OutOfTime) => return Ok(played.into()),
                games => games?,
            };
            played.broken_mode = played.broken_mode.or_else(|| repeated_crash(&games));
        }
        played.computer = match (games.shortest_win(), games.finished()) {
            (Some(steps), _) => Some(ComputerPlayer::Beaten(steps.to_vec())),
            (None, 0) => None,
            (None, games) => {
                Some(ComputerPlayer::Unbeaten { games, answers: other.answers.clone() })
            }
        };
    }
    Ok(played.into())
}

fn way_in(manner: &Manner) -> Note {
    let (answers, top_left) = (manner.answers.clone(), manner.lines_for(Square::NorthWest));
    Note::WayIn { answers, top_left, has_computer: manner.has_computer }
}

/// The shortest game that ended in a crash, if more than one did.
fn repeated_crash(games: &Games) -> Option<Breakdown> {
    let last_turns = games.trials.iter().filter_map(|trial| Some((trial, trial.turns.last()?)));
    let crashes: Vec<_> = last_turns.filter(|(_, turn)| turn.state == State::Crashed).collect();
    let (trial, turn) = crashes.iter().min_by_key(|(_, turn)| turn.steps)?;
    let steps = trial.steps[..turn.steps].to_vec();
    (crashes.len() > 1).then(|| Breakdown::new(BreakdownKind::Breaks(Action::Crashes), steps))
}

/// A game with a fault that keeps us from testing anything else.
fn with_only(mut fault: Fault) -> Played {
    if let Some(step) = fault.steps.last_mut().filter(|_| fault.kind == FaultKind::SharedRows) {
        step.marks = Marks::from_fn(|square| (square.column() == 1).then_some(Player::X));
    }
    let untested = Check::ALL.map(|check| (check, Finding::OutOfReach(Doubt::OtherFault)));
    let mut played = Played { findings: untested.into(), ..Played::default() };
    played.findings.insert(Check::failed_by(fault.kind), fault.into());
    played
}

/// Adds what only the code can tell. It never finds a fault that the games did not show.
pub(super) fn refine_with_source(verdict: Verdict, work: &Work) -> Verdict {
    let output = verdict.output().unwrap_or_default();
    // A corner of a larger board can pass for a 3x3 game in which no line wins.
    let plays_3x3 = matches!(&verdict, Verdict::Played(played)
        if played.faults().all(|fault| fault.missed_lines.len() < LINES.len() || fault.missed_player.is_some()));
    let is_cube = !plays_3x3 && (work.has(Pattern::Cube) || Pattern::Cube.is_in(&output));
    let is_idle = match &verdict {
        Verdict::NoGame(breakdown) => breakdown.kind == BreakdownKind::NeverAsks(Action::Exits),
        Verdict::Unsure(why) => why.reason == NO_WAY_IN && !work.has(Pattern::Loop),
        Verdict::Played(_) | Verdict::Empty | Verdict::Imported(_) => false,
    };
    let has_sign_of_a_game = work.has(Pattern::Mark)
        || work.code().any(|code| Word::Game.is_in(code) || code.contains('|'));
    match verdict {
        Verdict::NoGame(breakdown) if breakdown.kind == BreakdownKind::DoesNotCompile => {
            Verdict::NoGame(locate(breakdown, work))
        }
        _ if is_cube => {
            let reason = "It seems to be a 4x4x4 game, which is left to the teacher.";
            Verdict::Unsure(Why::new(reason, &output))
        }
        _ if is_idle && !has_sign_of_a_game => Verdict::NoGame(Breakdown::new(
            BreakdownKind::NoSignOfAGame,
            vec![Step::of_output(&output)],
        )),
        Verdict::NoGame(breakdown) => Verdict::NoGame(locate(breakdown, work)),
        Verdict::Played(played) => refine_played(*played, work),
        Verdict::Empty | Verdict::Unsure(_) | Verdict::Imported(_) => verdict,
    }
}

fn refine_played(mut played: Played, work: &Work) -> Verdict {
    let fault_of = |kind| played.faults().find(|fault| fault.kind == kind);
    // We read the screen without its colours.
    if let Some(fault) = fault_of(FaultKind::OutOfTurn).filter(|_| work.has(Pattern::Colour)) {
        let reason = "Both sides seem to have the same mark. They may differ only in colour.";
        return Verdict::Unsure(Why::new(reason, &transcript(&fault.steps)));
    }
    // One mark in three rows makes a column, and the game may end before it draws that.
    if let Some(fault) = fault_of(FaultKind::BlanksWin).filter(|_| work.shares_rows()) {
        played = with_only(Fault { kind: FaultKind::SharedRows, ..fault.clone() });
    }
    for fault in played.findings.values_mut().filter_map(Finding::fault_mut) {
        fault.error = work.error_site(last_output(&fault.steps));
    }
    played.broken_mode = played.broken_mode.map(|breakdown| locate(breakdown, work));
    played.into()
}

fn locate(breakdown: Breakdown, work: &Work) -> Breakdown {
    Breakdown { error: work.error_site(last_output(&breakdown.steps)), ..breakdown }
}
