//! A step of a program that keeps a board or prints one, with all that a lesson shows of it.

use super::listing::{ListingStep, VariableValue};
use crate::rules::{Board, Square};
use crate::words::Message;

/// A step. Its variables are as they are before its line runs, and all else as it is afterwards.
/// `D` is what only one lesson needs.
#[derive(Clone)]
pub(crate) struct ProgramStep<D> {
    pub(crate) line: ListingStep,
    pub(crate) sentence: Message,
    /// What the class can be asked before it is told the sentence.
    pub(crate) question: Option<Message>,
    pub(crate) mistake: Option<BugEffect>,
    /// With a bug, it may be one that no game reaches.
    pub(crate) board: Board,
    pub(crate) lit: Vec<Square>,
    pub(crate) printed: String,
    /// How many typed lines or clicks the program has taken so far.
    pub(crate) inputs_read: usize,
    /// Whether the program waits here for a move to begin.
    pub(crate) awaits_move: bool,
    pub(crate) detail: D,
}

/// What a bug makes a step do, and what the right program does.
#[derive(Clone)]
pub(crate) struct BugEffect {
    pub(crate) wrong: Message,
    pub(crate) right: Message,
}

/// The variables that matter at a step.
pub(super) type StepVariables<'a> = &'a [(&'static str, VariableValue)];

impl<D> ProgramStep<D> {
    pub(super) fn new(line: ListingStep, sentence: Message, board: Board, detail: D) -> Self {
        ProgramStep {
            line,
            sentence,
            question: None,
            mistake: None,
            board,
            lit: Vec::new(),
            printed: String::new(),
            inputs_read: 0,
            awaits_move: false,
            detail,
        }
    }

    pub(super) fn asks(&mut self, question: Message) -> &mut Self {
        self.question = Some(question);
        self
    }

    pub(super) fn lights(&mut self, squares: impl IntoIterator<Item = Square>) -> &mut Self {
        self.lit.extend(squares);
        self
    }

    pub(super) fn prints(&mut self, text: &str) -> &mut Self {
        self.printed += text;
        self
    }
}
