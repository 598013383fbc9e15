//! The search for a protocol: which answers lead to a game, and in which form it takes a move.
//!
//! It is a best-first search. Experiments wait in a list, each with a cost that says how unlikely
//! it is to help. The cheapest is tried next, in a fresh run.

use std::collections::HashSet;

use super::diagnosis::{PlayAttempt, StartupDiagnosis, diagnose};
use super::form::MoveForm;
use super::protocol::{LayoutFit, Protocol, SampleGame};
use super::questions::{MenuChoice, blind_answers, choices, offered_words, seems_to_ask_for_move};
use crate::grading::dialogue::{ProgramDialogue, TranscriptStep, typed};
use crate::grading::fault::{NoGameCause, NoGameKind, ProgramAction};
use crate::grading::lexicon::{self, Keyword, NAMES};
use crate::grading::program::{GradeError, Program, ProgramReply, RunState, WaitPolicy};
use crate::rules::Player;

const MAX_EXPERIMENTS: usize = 220;
const MAX_ANSWERS: usize = 8;
const MAX_SAMPLES: usize = 14;
/// The games that we play blind while marks appear but no layout is found.
const BLIND_SAMPLES: usize = 3;
const MAX_MOVES_IF_BROKEN: usize = 2;
/// With this many inputs on their squares, we know which squares are free.
const MIN_LANDED_TO_TRUST: usize = 5;
/// The inputs in an order that ends in a tie, however the squares are numbered.
const TIE_ORDER: [usize; 9] = [4, 0, 8, 2, 1, 7, 6, 3, 5];

/// The cost of each further answer or form in a list, and of going against what a prompt seems to
/// say.
const NEXT_ANSWER: usize = 8;
const NEXT_FORM: usize = 1;
const BLIND_ANSWER: usize = 8;
const MOVE_AT_QUESTION: usize = 4;
const AGAINST_THE_PROMPT: usize = 12;

/// What came of the search.
pub(crate) enum ProtocolSearchResult {
    Found(Box<Protocol>),
    /// It goes wrong before a game can get going.
    Broken(StartupDiagnosis),
    /// With our likeliest try.
    NotFound(Vec<TranscriptStep>),
}

enum ProtocolExperiment {
    /// See what these answers lead to.
    Answer(Vec<String>),
    Play(PlayAttempt),
}

pub(super) struct ProtocolSearch<'a> {
    program: &'a dyn Program,
    /// The form that the teacher gave.
    form: Option<&'a MoveForm>,
    waiting: Vec<(usize, ProtocolExperiment)>,
    /// The answers that have led to a new screen, each with that screen.
    screens: Vec<(Vec<String>, ProgramReply)>,
    /// The ways to play that have failed, the likeliest first.
    failures: Vec<PlayAttempt>,
    /// The first run that an answer made crash, with an error that no answer should cause.
    crash: Option<NoGameCause>,
    /// The first sample game that crashed at a move which we knew to be good.
    pub(super) crash_in_game: Option<NoGameCause>,
    /// The most moves that any sample game was seen to take.
    max_moves_shown: usize,
}

/// `answers` and `form` are what the teacher gave, if anything.
pub(crate) fn find_protocol(
    program: &dyn Program,
    answers: &[String],
    form: Option<&MoveForm>,
) -> Result<ProtocolSearchResult, GradeError> {
    let mut first = ProgramDialogue::open(program, &[], WaitPolicy::Learning)?;
    if !first.is_waiting() {
        drop(first);
        first = ProgramDialogue::open(program, &[], WaitPolicy::Careful)?;
    }
    let (state, steps) = (first.reply.state, std::mem::take(&mut first.steps));
    drop(first);
    match state {
        RunState::Waiting => ProtocolSearch::new(program, form).run(answers, MAX_EXPERIMENTS),
        // It may be training a player, or waiting for a click.
        RunState::Hanging => Ok(ProtocolSearchResult::NotFound(steps)),
        _ if !typed(&steps).is_empty() => Ok(ProtocolSearchResult::NotFound(steps)),
        _ => Ok(NoGameCause::new(NoGameKind::NeverAsks(state.into()), steps).into()),
    }
}

impl From<NoGameCause> for ProtocolSearchResult {
    fn from(no_game: NoGameCause) -> ProtocolSearchResult {
        ProtocolSearchResult::Broken(StartupDiagnosis::NoGame(no_game))
    }
}

impl<'a> ProtocolSearch<'a> {
    pub(super) fn new(program: &'a dyn Program, form: Option<&'a MoveForm>) -> ProtocolSearch<'a> {
        let (waiting, screens, failures) = (Vec::new(), Vec::new(), Vec::new());
        ProtocolSearch {
            program,
            form,
            waiting,
            screens,
            failures,
            crash: None,
            crash_in_game: None,
            max_moves_shown: 0,
        }
    }

    /// Looks for a protocol that starts with these answers.
    pub(super) fn run(
        &mut self,
        start: &[String],
        max_experiments: usize,
    ) -> Result<ProtocolSearchResult, GradeError> {
        self.waiting.push((0, ProtocolExperiment::Answer(start.to_vec())));
        for _ in 0..max_experiments {
            let Some((cost, experiment)) = self.cheapest() else { break };
            match experiment {
                ProtocolExperiment::Answer(answers) => self.answer(cost, &answers)?,
                ProtocolExperiment::Play(attempt) => match self.play(&attempt)? {
                    Some(fit) => return self.entry_by(attempt, fit),
                    None => self.failures.push(attempt),
                },
            }
        }
        // A program that has taken several moves does not break at the first. We misread it.
        if self.max_moves_shown <= MAX_MOVES_IF_BROKEN
            && let Some(diagnosis) = diagnose(self.program, &self.failures)?
        {
            return Ok(ProtocolSearchResult::Broken(diagnosis));
        }
        if let Some(crash) = self.crash.take() {
            return Ok(crash.into());
        }
        // This run is careful, since a long pause may be what hid the protocol.
        let likeliest = self.failures.iter().find(|attempt| attempt.is_at_a_move_prompt());
        let answers = likeliest.map_or(start, |attempt| &attempt.answers);
        let mut example = ProgramDialogue::open(self.program, answers, WaitPolicy::Careful)?;
        if let Some(attempt) = likeliest {
            example.say_all(&attempt.form.lines(TIE_ORDER[0]))?;
        }
        Ok(ProtocolSearchResult::NotFound(example.steps))
    }

    fn entry_by(
        &self,
        attempt: PlayAttempt,
        fit: LayoutFit,
    ) -> Result<ProtocolSearchResult, GradeError> {
        if !fit.has_long_game
            && let Some(diagnosis) = diagnose(self.program, std::slice::from_ref(&attempt))?
        {
            return Ok(ProtocolSearchResult::Broken(diagnosis));
        }
        let second_prompts = self.second_prompts(&attempt, &fit)?;
        let PlayAttempt { answers, form, .. } = attempt;
        let questions = (0..answers.len()).map(|count| self.choices_after(&answers[..count]));
        let questions = questions.collect();
        Ok(ProtocolSearchResult::Found(Box::new(Protocol::new(
            answers,
            questions,
            form,
            fit,
            second_prompts,
        ))))
    }

    fn cheapest(&mut self) -> Option<(usize, ProtocolExperiment)> {
        let index = (0..self.waiting.len()).min_by_key(|&index| self.waiting[index].0)?;
        Some(self.waiting.remove(index))
    }

    fn screen_after(&self, answers: &[String]) -> Option<&ProgramReply> {
        self.screens.iter().find(|(given, _)| given == answers).map(|(_, screen)| screen)
    }

    fn choices_after(&self, answers: &[String]) -> Vec<MenuChoice> {
        self.screen_after(answers).map(|screen| choices(screen, answers)).unwrap_or_default()
    }

    /// Lists the experiments that can follow these answers, which led to this screen.
    fn plan(&mut self, cost: usize, answers: &[String], screen: &ProgramReply) {
        let likely: Vec<String> = choices(screen, answers).into_iter().map(|c| c.answer).collect();
        let (play_cost, answer_cost) = match (seems_to_ask_for_move(screen), likely.is_empty()) {
            (true, true) => (0, AGAINST_THE_PROMPT),
            (true, false) => (0, MOVE_AT_QUESTION),
            (false, true) => (MOVE_AT_QUESTION, 0),
            (false, false) => (MOVE_AT_QUESTION + AGAINST_THE_PROMPT, 0),
        };
        let forms =
            self.form.map_or_else(|| MoveForm::likely_on(screen), |form| vec![form.clone()]);
        for (rank, form) in forms.into_iter().enumerate() {
            let attempt = PlayAttempt { answers: answers.to_vec(), form, screen: screen.clone() };
            self.waiting
                .push((cost + play_cost + rank * NEXT_FORM, ProtocolExperiment::Play(attempt)));
        }
        if answers.len() >= MAX_ANSWERS {
            return;
        }
        let blind_cost = BLIND_ANSWER + if likely.is_empty() { 0 } else { AGAINST_THE_PROMPT };
        let mut blind = blind_answers(screen, answers);
        blind.retain(|answer| !likely.contains(answer));
        let blind = blind.into_iter().enumerate().map(|(rank, a)| (blind_cost + rank, a));
        let likely = likely.into_iter().enumerate().map(|(rank, a)| (rank * NEXT_ANSWER, a));
        for (extra, answer) in likely.chain(blind) {
            let experiment = ProtocolExperiment::Answer([answers, &[answer]].concat());
            // Each answer costs a little, so that a shorter way is preferred.
            self.waiting.push((cost + answer_cost + extra + 1, experiment));
        }
    }

    fn answer(&mut self, cost: usize, answers: &[String]) -> Result<(), GradeError> {
        let ProgramDialogue { reply, steps, .. } =
            ProgramDialogue::open(self.program, answers, WaitPolicy::Learning)?;
        if reply.state == RunState::Crashed && self.crash.is_none() {
            self.crash = StartupDiagnosis::of_crash(steps, self.screens.is_empty());
        }
        if reply.state == RunState::Waiting && self.is_new(answers, &reply) {
            self.plan_two_lines_of_words(cost, answers, &reply);
            self.plan(cost, answers, &reply);
            self.screens.push((answers.to_vec(), reply));
        }
        Ok(())
    }

    /// Whether the last of these answers was taken, and has led to a screen that we have not seen.
    fn is_new(&self, answers: &[String], reply: &ProgramReply) -> bool {
        let Some((answer, earlier)) = answers.split_last() else { return true };
        let asked = self.screen_after(earlier).map_or("", ProgramReply::last_line);
        // The two names may be asked for in the same words.
        let wants_second_name = answer == NAMES[0]
            && (Keyword::Name.is_in(asked) || lexicon::prompt(&reply.lines) == reply.text().trim());
        let has_words = !lexicon::prompt(&[asked.to_owned()]).is_empty();
        let is_refused = has_words && reply.last_line() == asked && !wants_second_name;
        // C and Java skip an empty line, and go on waiting.
        let is_skipped = answer.is_empty() && reply.last_line().is_empty();
        let is_old = |(given, screen): &(Vec<String>, ProgramReply)| {
            screen == reply && (given.len() == answers.len() || !wants_second_name)
        };
        !is_refused && !is_skipped && !self.screens.iter().any(is_old)
    }

    /// Two questions in a row that each offer three words may ask for a row and a column.
    fn plan_two_lines_of_words(&mut self, cost: usize, answers: &[String], reply: &ProgramReply) {
        let Some((_, earlier)) = answers.split_last() else { return };
        let Some(screen) = self.screen_after(earlier).cloned() else { return };
        let offered = [&screen, reply].map(|each| offered_words(lexicon::prompt(&each.lines)));
        let [first, second] = offered.map(|words| words.join("|"));
        if let Ok(form) = format!("{{{first}}}{{enter}}{{{second}}}").parse() {
            let attempt = PlayAttempt { answers: earlier.to_vec(), form, screen };
            self.waiting.insert(0, (cost.saturating_sub(1), ProtocolExperiment::Play(attempt)));
        }
    }

    /// Plays sample games until the form's nine inputs have landed on nine squares, or cannot.
    fn play(&mut self, attempt: &PlayAttempt) -> Result<Option<LayoutFit>, GradeError> {
        let mut samples = Vec::new();
        let mut fit = None;
        while samples.len() < MAX_SAMPLES {
            let sample = self.sample(attempt, samples.len(), fit.as_ref())?;
            if samples.is_empty() && !sample.may_show_a_move() {
                break;
            }
            samples.push(sample);
            let known_before = fit.as_ref().map_or(0, LayoutFit::inputs_known);
            fit = LayoutFit::best(&samples);
            let known = fit.as_ref().map_or(0, LayoutFit::inputs_known);
            if fit.as_ref().is_some_and(LayoutFit::is_complete) {
                return Ok(fit);
            }
            // A computer player may keep taking the last squares, so those get more tries.
            let is_promising = known != known_before || known >= TIE_ORDER.len() - 2;
            if samples.len() >= BLIND_SAMPLES && !is_promising {
                break;
            }
        }
        // The program may end a game before it has drawn the last few, which follow from the rest.
        let is_enough =
            |fit: &LayoutFit| fit.inputs_known() >= TIE_ORDER.len() - 2 && fit.has_long_game;
        Ok(fit.filter(|fit| is_enough(fit) && !fit.has_computer))
    }

    /// What it says between the two lines of a move, to each player.
    fn second_prompts(
        &self,
        attempt: &PlayAttempt,
        fit: &LayoutFit,
    ) -> Result<HashSet<String>, GradeError> {
        let PlayAttempt { answers, form, .. } = attempt;
        let mut prompts = HashSet::new();
        if form.lines(0).len() == 1 {
            return Ok(prompts);
        }
        let mut dialogue = ProgramDialogue::open(self.program, answers, WaitPolicy::Usual)?;
        for _ in Player::BOTH {
            let marks = fit.layout.fullest(&dialogue.reply.lines).unwrap_or_default();
            let free_input = fit.keys.iter().position(|&square| marks.at(square).is_none());
            let lines = form.lines(free_input.unwrap_or_default());
            dialogue.say(&lines[0])?;
            prompts.insert(lexicon::outline(lexicon::prompt(&dialogue.reply.lines)));
            dialogue.say_all(&lines[1..])?;
        }
        Ok(prompts)
    }

    /// With a fit to go by, it types at free squares, and first the inputs that have not landed.
    fn sample(
        &mut self,
        attempt: &PlayAttempt,
        number: usize,
        fit: Option<&LayoutFit>,
    ) -> Result<SampleGame, GradeError> {
        let mut dialogue =
            ProgramDialogue::open(self.program, &attempt.answers, WaitPolicy::Usual)?;
        let mut sample = SampleGame { opening: dialogue.reply.lines.clone(), moves: Vec::new() };
        let mut inputs = TIE_ORDER.to_vec();
        inputs.rotate_left(number % TIE_ORDER.len());
        if let Some(fit) = fit {
            inputs.sort_by_key(|input| (fit.missed == Some(*input), fit.landed.contains(input)));
        }
        while dialogue.is_waiting() && !inputs.is_empty() {
            let marks =
                fit.and_then(|fit| fit.layout.fullest(&dialogue.reply.lines)).unwrap_or_default();
            let is_free =
                |&input: &usize| fit.is_none_or(|fit| marks.at(fit.keys[input]).is_none());
            let Some(place) = inputs.iter().position(is_free) else { break };
            if marks.is_finished() || (sample.moves.len() == 2 && !sample.may_show_a_move()) {
                break;
            }
            let input = inputs.remove(place);
            dialogue.say_all(&attempt.form.lines(input))?;
            sample.moves.push((input, dialogue.reply.clone()));
        }
        self.max_moves_shown = self.max_moves_shown.max(sample.moves_shown());
        if dialogue.reply.state == RunState::Crashed
            && fit.is_some_and(|fit| fit.landed.len() >= MIN_LANDED_TO_TRUST)
        {
            let kind = NoGameKind::Breaks(ProgramAction::Crashes);
            self.crash_in_game.get_or_insert(NoGameCause::new(kind, dialogue.steps));
        }
        Ok(sample)
    }
}
