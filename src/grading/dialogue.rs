//! One run of a program as a dialogue: the lines that we typed, its replies, and the marks that it
//! showed. The transcript is kept as evidence.

use serde::{Deserialize, Serialize};

use super::program::{GradeError, Program, ProgramReply, ProgramRun, RunState, WaitPolicy};
use super::{lexicon, rules_as_json};
use crate::rules::{Board, Place, Player, Position, Square};

/// The most pauses in a row that we press Enter for.
const MAX_PAUSES: usize = 6;

/// One line that we typed, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TranscriptStep {
    /// `None` for the start of the program.
    pub(crate) typed: Option<String>,
    /// Whether it belongs to the same move as the line before, as a column does to its row.
    is_continuation: bool,
    pub(crate) output: String,
    /// The board after it.
    pub(crate) marks: ShownMarks,
    /// Whether the program then waited for more input.
    pub(super) goes_on: bool,
}

impl TranscriptStep {
    /// Output that follows no line of ours, such as a compiler's.
    pub(super) fn of_output(output: &str) -> TranscriptStep {
        let (output, marks) = (lexicon::printable_lines(output), ShownMarks::default());
        TranscriptStep { typed: None, is_continuation: false, output, marks, goes_on: false }
    }
}

/// The lines that were typed.
pub(super) fn typed(steps: &[TranscriptStep]) -> Vec<&str> {
    steps.iter().filter_map(|step| step.typed.as_deref()).collect()
}

/// The lines that were typed, with those of one move together.
pub(super) fn typed_moves(steps: &[TranscriptStep]) -> Vec<Vec<&str>> {
    let moves = steps.chunk_by(|_, next| next.is_continuation).map(typed);
    moves.filter(|lines| !lines.is_empty()).collect()
}

/// What the program printed after the last line that was typed.
pub(super) fn last_output(steps: &[TranscriptStep]) -> &str {
    steps.last().map_or("", |step| &step.output)
}

/// The steps as a terminal shows them.
pub(crate) fn transcript(steps: &[TranscriptStep]) -> String {
    let mut text = String::new();
    for step in steps {
        if let Some(typed) = &step.typed {
            text += typed;
            text.push('\n');
        }
        text += &step.output;
    }
    text.trim_end().to_owned()
}

pub(super) struct ProgramDialogue<'a> {
    run: Box<dyn ProgramRun + 'a>,
    pub(super) steps: Vec<TranscriptStep>,
    /// What it has shown since our last line, across any pauses.
    pub(super) reply: ProgramReply,
}

impl<'a> ProgramDialogue<'a> {
    /// Starts the program, and answers its opening questions.
    pub(super) fn open(
        program: &'a dyn Program,
        answers: &[String],
        wait_policy: WaitPolicy,
    ) -> Result<ProgramDialogue<'a>, GradeError> {
        let reply = ProgramReply { lines: Vec::new(), state: RunState::Waiting };
        let mut dialogue =
            ProgramDialogue { run: program.start(wait_policy)?, steps: Vec::new(), reply };
        dialogue.hear(None, false)?;
        dialogue.pass_pauses()?;
        for answer in answers {
            dialogue.say(answer)?;
        }
        Ok(dialogue)
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.reply.state == RunState::Waiting
    }

    /// Types a line, unless the program is past taking one.
    pub(super) fn say(&mut self, line: &str) -> Result<(), GradeError> {
        self.say_all(&[line])
    }

    /// Types the second line of a move.
    pub(super) fn continue_with(&mut self, line: &str) -> Result<(), GradeError> {
        let index = self.steps.len();
        self.say(line)?;
        if let Some(step) = self.steps.get_mut(index) {
            step.is_continuation = true;
        }
        Ok(())
    }

    /// Types the lines of one move. The replies to them count as one.
    pub(super) fn say_all(&mut self, lines: &[impl AsRef<str>]) -> Result<(), GradeError> {
        if self.is_waiting() {
            self.reply.lines.clear();
        }
        for (index, line) in lines.iter().enumerate() {
            if self.is_waiting() {
                self.hear(Some(line.as_ref()), index > 0)?;
                self.pass_pauses()?;
            }
        }
        Ok(())
    }

    /// Notes the board as it stands after the last step.
    pub(super) fn note(&mut self, marks: ShownMarks) {
        if let Some(step) = self.steps.last_mut() {
            step.marks = marks;
        }
    }

    fn pass_pauses(&mut self) -> Result<(), GradeError> {
        for _ in 0..MAX_PAUSES {
            let last_output = self.steps.last().map_or("", |step| step.output.trim_end());
            let last_line = last_output.lines().last().unwrap_or("");
            if self.is_waiting() && lexicon::is_pause(last_line) {
                self.hear(Some(""), false)?;
            }
        }
        Ok(())
    }

    fn hear(&mut self, typed: Option<&str>, is_continuation: bool) -> Result<(), GradeError> {
        if let Some(line) = typed {
            self.run.type_line(line);
        }
        let reply = self.run.reply()?;
        let marks = self.steps.last().map(|step| step.marks).unwrap_or_default();
        let lines: Vec<String> = reply.lines.iter().map(|line| lexicon::printable(line)).collect();
        self.steps.push(TranscriptStep {
            typed: typed.map(lexicon::printable),
            is_continuation,
            output: lines.join("\n"),
            marks,
            goes_on: reply.state == RunState::Waiting,
        });
        self.reply.lines.extend(lines);
        self.reply.state = reply.state;
        Ok(())
    }
}

/// Any marks on the nine squares. Unlike a `Board`, it can hold what a faulty program shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShownMarks(#[serde(with = "rules_as_json")] [Option<Player>; 9]);

impl ShownMarks {
    pub(super) fn from_fn(mark_at: impl Fn(Square) -> Option<Player>) -> ShownMarks {
        ShownMarks(std::array::from_fn(|index| Square::from_index(index).and_then(&mark_at)))
    }

    pub(super) fn of(board: &Board) -> ShownMarks {
        ShownMarks::from_fn(|square| board.mark_at(square))
    }

    pub(super) fn at(self, square: Square) -> Option<Player> {
        self.0[square.index()]
    }

    pub(super) fn count(self) -> usize {
        self.0.iter().flatten().count()
    }

    pub(super) fn free_squares(self) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self.at(square).is_none())
    }

    /// The squares that differ from those of `other`.
    pub(crate) fn changed_from(self, other: ShownMarks) -> Vec<Square> {
        Square::all().filter(|&square| self.at(square) != other.at(square)).collect()
    }

    /// Whether every mark of `other` is here too.
    pub(super) fn includes(self, other: ShownMarks) -> bool {
        self.changed_from(other).iter().all(|&square| other.at(square).is_none())
    }

    /// Whether a line is complete or no square is free.
    pub(super) fn is_finished(self) -> bool {
        self.for_drawing().outcome().is_some()
    }

    pub(crate) fn for_drawing(self) -> Board {
        Board::for_drawing(Player::X, |square| self.at(square))
    }
}
