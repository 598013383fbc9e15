//! What is wrong with a program that breaks at its first moves, before we have learned its board.
//!
//! We may have typed something that it never asked for. So a diagnosis needs the same behaviour
//! from three different first moves, and a sign that they were of the right form.

use super::form::MoveForm;
use super::layout::{shows_new_mark, shows_three_equal_rows};
use super::questions::{seems_to_ask_for_move, shows_a_grid};
use crate::grading::dialogue::{ProgramDialogue, ShownMarks, TranscriptStep};
use crate::grading::fault::{Fault, FaultCost, FaultKind, NoGameCause, NoGameKind, ProgramAction};
use crate::grading::lexicon::{self, Keyword, LexiconPattern, split};
use crate::grading::program::{GradeError, Program, ProgramReply, RunState, WaitPolicy};
use crate::rules::{Board, Position, Square};

const MAX_ATTEMPTS: usize = 8;
/// The inputs of three games. None has a line in its first four moves, and each ends in a win.
/// Input 4 is the centre, however the squares are numbered.
const GAMES: [[usize; 5]; 3] = [[4, 1, 0, 2, 8], [0, 4, 1, 8, 2], [8, 0, 5, 4, 2]];

/// A way to play that was tried.
pub(super) struct PlayAttempt {
    pub(super) answers: Vec<String>,
    pub(super) form: MoveForm,
    /// What those answers lead to.
    pub(super) screen: ProgramReply,
}

pub(crate) enum StartupDiagnosis {
    NoGame(NoGameCause),
    /// It has a game, which this fault spoils from the start.
    Spoiled(Box<Fault>),
}

struct DiagnosticGame {
    /// The reply to each move, until it stopped asking.
    replies: Vec<ProgramReply>,
    steps: Vec<TranscriptStep>,
}

impl PlayAttempt {
    pub(super) fn is_at_a_move_prompt(&self) -> bool {
        seems_to_ask_for_move(&self.screen)
    }
}

impl StartupDiagnosis {
    /// For a run that crashed at an answer. A guess of ours may have been bad input, but not an
    /// answer that was chosen from its own menu.
    pub(super) fn of_crash(steps: Vec<TranscriptStep>, is_chosen: bool) -> Option<NoGameCause> {
        let [.., menu, last] = &steps[..] else { return None };
        let answer = last.typed.as_deref().unwrap_or_default().to_lowercase();
        let is_offered = is_chosen && split(&menu.output).contains(&answer);
        let output = &last.output;
        let is_at_fault =
            (is_offered || is_bug(output)) && !LexiconPattern::MissingPart.is_in(output);
        is_at_fault.then(|| NoGameCause::new(NoGameKind::Breaks(ProgramAction::Crashes), steps))
    }
}

/// `attempts` are the ways to play that have failed, the likeliest first.
pub(super) fn diagnose(
    program: &dyn Program,
    attempts: &[PlayAttempt],
) -> Result<Option<StartupDiagnosis>, GradeError> {
    for attempt in attempts.iter().filter(|each| each.is_at_a_move_prompt()).take(MAX_ATTEMPTS) {
        let diagnose_all = |wait_policy| -> Result<Option<StartupDiagnosis>, GradeError> {
            let mut all = Vec::new();
            for inputs in GAMES {
                match DiagnosticGame::play(program, attempt, &inputs, wait_policy)?
                    .diagnosis(attempt)
                {
                    Some(next) if all.iter().all(|earlier| is_alike(earlier, &next)) => {
                        all.push(next);
                    }
                    _ => return Ok(None),
                }
            }
            Ok(all.into_iter().next())
        };
        if diagnose_all(WaitPolicy::Usual)?.is_some() {
            return diagnose_all(WaitPolicy::Careful);
        }
    }
    Ok(None)
}

fn is_alike(one: &StartupDiagnosis, other: &StartupDiagnosis) -> bool {
    match (one, other) {
        (StartupDiagnosis::NoGame(one), StartupDiagnosis::NoGame(other)) => {
            one.kind == other.kind && one.steps.len() == other.steps.len()
        }
        (StartupDiagnosis::Spoiled(one), StartupDiagnosis::Spoiled(other)) => {
            one.kind == other.kind
        }
        _ => false,
    }
}

fn is_bug(output: &str) -> bool {
    LexiconPattern::Bug.is_in(output) && !LexiconPattern::DependsOnInput.is_in(output)
}

impl DiagnosticGame {
    fn play(
        program: &dyn Program,
        attempt: &PlayAttempt,
        inputs: &[usize],
        wait_policy: WaitPolicy,
    ) -> Result<DiagnosticGame, GradeError> {
        let mut dialogue = ProgramDialogue::open(program, &attempt.answers, wait_policy)?;
        let mut replies = Vec::new();
        for &input in inputs {
            dialogue.say_all(&attempt.form.lines(input))?;
            replies.push(dialogue.reply.clone());
            let is_telling = result_in(&dialogue.reply, attempt).is_some()
                || shows_three_equal_rows(&attempt.screen.lines, &dialogue.reply.lines);
            if is_telling || !dialogue.is_waiting() {
                break;
            }
        }
        Ok(DiagnosticGame { replies, steps: dialogue.steps })
    }

    fn diagnosis(self, attempt: &PlayAttempt) -> Option<StartupDiagnosis> {
        let (before, last) = (&attempt.screen.lines, self.replies.last()?);
        let is_shown = self.replies.iter().any(|reply| shows_new_mark(before, own_lines(reply)));
        let is_offered = attempt.form.is_offered_on(&attempt.screen);
        let is_right_form = is_shown || is_offered;
        let output = last.text();
        if self.replies.len() == 1 && shows_three_equal_rows(before, &last.lines) {
            return Some(self.spoiled(FaultKind::SharedRows, None));
        }
        if let Some((kind, line)) = result_in(last, attempt).filter(|_| self.replies.len() == 1) {
            let line = line.to_owned();
            return Some(self.spoiled(kind, Some(line)));
        }
        let is_unchanged =
            self.replies.iter().all(|reply| reply == last) && !last.last_line().is_empty();
        let is_early = self.replies.len() < GAMES[0].len();
        let kind = match last.state {
            RunState::Exited | RunState::Crashed | RunState::Flooding | RunState::Hanging
                if !is_early =>
            {
                return None;
            }
            _ if LexiconPattern::MissingPart.is_in(&output) => return None,
            RunState::Crashed if LexiconPattern::MissingInt.is_in(&output) => {
                NoGameKind::MissingInt
            }
            RunState::Crashed if is_bug(&output) => NoGameKind::Breaks(ProgramAction::Crashes),
            RunState::Crashed | RunState::Flooding | RunState::Hanging if is_right_form => {
                NoGameKind::Breaks(last.state.into())
            }
            // A program that did not understand us would say so.
            RunState::Exited
                if is_shown || (shows_a_grid(&attempt.screen) && output.trim().is_empty()) =>
            {
                result_in(last, attempt).is_none().then_some(NoGameKind::NoTurnLoop)?
            }
            // Even a game whose marks we cannot see would have ended by now.
            RunState::Waiting
                if (is_offered || attempt.form.is_implied_on(&attempt.screen))
                    && !is_shown
                    && is_unchanged =>
            {
                NoGameKind::TakesNoMove
            }
            _ => return None,
        };
        Some(StartupDiagnosis::NoGame(NoGameCause::new(kind, self.steps)))
    }

    /// The fault shows after one move, which is in the centre in the game that is reported.
    fn spoiled(mut self, kind: FaultKind, said: Option<String>) -> StartupDiagnosis {
        let board = Board::new().after(Square::Center).unwrap_or_default();
        if let Some(step) = self.steps.last_mut() {
            step.marks = ShownMarks::of(&board);
        }
        let fault = Fault::new(kind, self.steps, board, self.replies[0].state.into());
        let said = Vec::from_iter(said);
        StartupDiagnosis::Spoiled(Box::new(Fault { said, cost: FaultCost::TwoSlips, ..fault }))
    }
}

/// What the program itself printed, before any error message.
fn own_lines(reply: &ProgramReply) -> &[String] {
    let error = reply.lines.iter().position(|line| LexiconPattern::Error.is_in(line));
    &reply.lines[..error.unwrap_or(reply.lines.len())]
}

/// The new line in which it calls a result, and the fault that this is so early in a game.
fn result_in<'a>(reply: &'a ProgramReply, attempt: &PlayAttempt) -> Option<(FaultKind, &'a str)> {
    let lines = own_lines(reply).iter();
    let has_ended = reply.state != RunState::Waiting
        || lexicon::offers_another_game(lexicon::prompt(&reply.lines));
    lines.filter(|line| has_ended && !attempt.screen.lines.contains(line)).find_map(|line| {
        // "You lose" may be how it punishes a move that it did not understand.
        if lexicon::calls_a_win(line) && !Keyword::Loss.is_in(line) {
            Some((FaultKind::BlanksWin, line.trim()))
        } else {
            lexicon::calls_a_tie(line).then_some((FaultKind::EarlyTie, line.trim()))
        }
    })
}
