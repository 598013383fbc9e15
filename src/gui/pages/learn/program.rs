//! Stepping through a program that takes moves, as Turns and Clicks do, and explaining each step.

use std::fmt::Debug;
use std::hash::Hash;

use super::lesson_layout::LessonLayout;
use super::quiz::{Quiz, QuizQuestion};
use crate::gui::context::{Command, ViewContext};
use crate::gui::game_buttons::GameButtons;
use crate::lessons::ProgramStep;
use crate::rules::Diagram;
use crate::words::msg;

/// What has been given to a program, and the step that is shown. All else follows from these.
///
/// Another bug or language changes the number of steps. So the step is counted from the last
/// input that was read before it, and the class keeps its place.
pub(super) struct ProgramPlayback<I> {
    pub(super) inputs: Vec<I>,
    inputs_read: usize,
    steps_since: usize,
}

impl<I> Default for ProgramPlayback<I> {
    fn default() -> Self {
        ProgramPlayback { inputs: Vec::new(), inputs_read: 0, steps_since: 0 }
    }
}

impl<I> ProgramPlayback<I> {
    /// The index of the step that is shown.
    pub(super) fn step<D>(&self, trace: &[ProgramStep<D>]) -> usize {
        let first = trace.partition_point(|step| step.inputs_read < self.inputs_read);
        let end = trace.partition_point(|step| step.inputs_read <= self.inputs_read);
        // Every run begins with a step that has read nothing, so `end` is at least 1.
        (first + self.steps_since).min(end - 1)
    }

    pub(super) fn go_to<D>(&mut self, trace: &[ProgramStep<D>], index: usize) {
        self.inputs_read = trace[index].inputs_read;
        self.steps_since =
            index - trace.partition_point(|step| step.inputs_read < self.inputs_read);
    }

    pub(super) fn go_to_mistake<D>(&mut self, trace: &[ProgramStep<D>]) {
        self.go_to(trace, trace.iter().position(|step| step.mistake.is_some()).unwrap_or(0));
    }

    /// Gives the inputs to the program at a step where it waits, in place of any later ones, and
    /// goes to where it has read them.
    pub(super) fn give<D>(&mut self, waiting: &ProgramStep<D>, inputs: Vec<I>) {
        self.inputs.truncate(waiting.inputs_read);
        self.inputs.extend(inputs);
        (self.inputs_read, self.steps_since) = (self.inputs.len(), 0);
    }

    pub(super) fn buttons<D>(&self, trace: &[ProgramStep<D>]) -> GameButtons {
        let step = self.step(trace);
        GameButtons { can_undo: step > 0, can_redo: step + 1 < trace.len(), last: None }
    }

    /// Undo and Redo go from one move to the next.
    pub(super) fn handle_command<D>(
        &mut self,
        command: Command,
        trace: &[ProgramStep<D>],
        cx: &mut ViewContext,
    ) {
        let (step, last) = (self.step(trace), trace.len() - 1);
        let awaits_move = |&index: &usize| trace[index].awaits_move;
        match command {
            Command::NewGame => *self = ProgramPlayback::default(),
            Command::Undo => self.go_to(trace, (0..step).rfind(awaits_move).unwrap_or(0)),
            Command::Redo => self.go_to(trace, (step + 1..=last).find(awaits_move).unwrap_or(last)),
            Command::CopyBoard => cx.copy_board(&Diagram::of(&trace[step].board)),
            Command::Hint | Command::CopyGame | Command::Save => {
                cx.notify(msg!("program-own-board"));
            }
        }
    }
}

/// The question of a step, which `about` tells from all others. Most steps have none to hide.
pub(super) fn ask_about<D>(
    now: &ProgramStep<D>,
    quiz: &Quiz,
    about: impl Hash + Debug,
) -> QuizQuestion {
    let mut question = quiz.ask(about);
    question.is_hidden &= now.question.is_some() || now.mistake.is_some();
    question
}

/// The step's question while its answer is hidden, and otherwise its mistake or its sentence.
pub(super) fn explain_step<D>(
    parts: &mut LessonLayout,
    now: &ProgramStep<D>,
    question: QuizQuestion,
) {
    match (&now.mistake, &now.question) {
        (Some(_), _) if question.is_hidden => parts.explain(msg!("program-ask-bug")),
        (Some(mistake), _) => parts.explain_bug(mistake.clone()),
        (None, Some(words)) if question.is_hidden => parts.explain(words.clone()),
        (None, _) => parts.explain(now.sentence.clone()),
    }
}
