//! One run of a program as a conversation, of which a transcript is kept.

use serde::{Deserialize, Serialize};

use super::marks::Marks;
use super::program::{Halt, Patience, Program, Reply, Run, State};
use super::words;

/// The most pauses in a row that we press Enter for.
const MAX_PAUSES: usize = 6;

/// One line that we typed, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Step {
    /// `None` for the start of the program.
    pub(crate) typed: Option<String>,
    /// Whether it belongs to the same move as the line before, as a column does to its row.
    is_continuation: bool,
    pub(crate) output: String,
    /// The board after it.
    pub(crate) marks: Marks,
    /// Whether the program then waited for more input.
    pub(super) goes_on: bool,
}

impl Step {
    /// Output that follows no line of ours, such as a compiler's.
    pub(super) fn of_output(output: &str) -> Step {
        let (output, marks) = (words::printable_lines(output), Marks::default());
        Step { typed: None, is_continuation: false, output, marks, goes_on: false }
    }
}

/// The lines that were typed.
pub(super) fn typed(steps: &[Step]) -> Vec<&str> {
    steps.iter().filter_map(|step| step.typed.as_deref()).collect()
}

/// The lines that were typed, with those of one move together.
pub(super) fn typed_moves(steps: &[Step]) -> Vec<Vec<&str>> {
    let moves = steps.chunk_by(|_, next| next.is_continuation).map(typed);
    moves.filter(|lines| !lines.is_empty()).collect()
}

/// What the program printed after the last line that was typed.
pub(super) fn last_output(steps: &[Step]) -> &str {
    steps.last().map_or("", |step| &step.output)
}

/// The steps as a terminal shows them.
pub(crate) fn transcript(steps: &[Step]) -> String {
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

pub(super) struct Talk<'a> {
    run: Box<dyn Run + 'a>,
    pub(super) steps: Vec<Step>,
    /// What it has shown since our last line, across any pauses.
    pub(super) reply: Reply,
}

impl<'a> Talk<'a> {
    /// Starts the program, and answers its opening questions.
    pub(super) fn open(
        program: &'a dyn Program,
        answers: &[String],
        patience: Patience,
    ) -> Result<Talk<'a>, Halt> {
        let reply = Reply { lines: Vec::new(), state: State::Waiting };
        let mut talk = Talk { run: program.start(patience)?, steps: Vec::new(), reply };
        talk.hear(None, false)?;
        talk.pass_pauses()?;
        for answer in answers {
            talk.say(answer)?;
        }
        Ok(talk)
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.reply.state == State::Waiting
    }

    /// Types a line, unless the program is past taking one.
    pub(super) fn say(&mut self, line: &str) -> Result<(), Halt> {
        self.say_all(&[line])
    }

    /// Types the second line of a move.
    pub(super) fn continue_with(&mut self, line: &str) -> Result<(), Halt> {
        let index = self.steps.len();
        self.say(line)?;
        if let Some(step) = self.steps.get_mut(index) {
            step.is_continuation = true;
        }
        Ok(())
    }

    /// Types the lines of one move. The replies to them count as one.
    pub(super) fn say_all(&mut self, lines: &[impl AsRef<str>]) -> Result<(), Halt> {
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
    pub(super) fn note(&mut self, marks: Marks) {
        if let Some(step) = self.steps.last_mut() {
            step.marks = marks;
        }
    }

    fn pass_pauses(&mut self) -> Result<(), Halt> {
        for _ in 0..MAX_PAUSES {
            let last_output = self.steps.last().map_or("", |step| step.output.trim_end());
            let last_line = last_output.lines().last().unwrap_or("");
            if self.is_waiting() && words::is_pause(last_line) {
                self.hear(Some(""), false)?;
            }
        }
        Ok(())
    }

    fn hear(&mut self, typed: Option<&str>, is_continuation: bool) -> Result<(), Halt> {
        if let Some(line) = typed {
            self.run.type_line(line);
        }
        let reply = self.run.reply()?;
        let marks = self.steps.last().map(|step| step.marks).unwrap_or_default();
        let lines: Vec<String> = reply.lines.iter().map(|line| words::printable(line)).collect();
        self.steps.push(Step {
            typed: typed.map(words::printable),
            is_continuation,
            output: lines.join("\n"),
            marks,
            goes_on: reply.state == State::Waiting,
        });
        self.reply.lines.extend(lines);
        self.reply.state = reply.state;
        Ok(())
    }
}
