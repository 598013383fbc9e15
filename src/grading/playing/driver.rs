//! One game at a program's keyboard: we type a move, and read what became of it.

use crate::grading::dialogue::{ProgramDialogue, ShownMarks};
use crate::grading::learning::{Protocol, shows_new_mark};
use crate::grading::lexicon;
use crate::grading::program::{GradeError, Program, RunState, WaitPolicy};
use crate::rules::{Board, Player, Position, Square};

/// The most marks on the board of a new game, after one move of ours.
const MARKS_OF_A_NEW_GAME: usize = 3;

/// A program that we know how to play.
#[derive(Clone, Copy)]
pub(crate) struct ProgramUnderTest<'a> {
    pub(crate) program: &'a dyn Program,
    pub(crate) protocol: &'a Protocol,
}

/// What the screen shows after a move of ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenChange {
    /// The move, and perhaps the computer's reply.
    Move {
        reply: Option<Square>,
    },
    /// No board, or the old one.
    Nothing,
    /// The move, on an otherwise new board.
    NewGame,
    /// The wrong side's mark, or a computer player that breaks the rules.
    OutOfTurn,
    Unreadable,
}

/// A move that must be refused.
#[derive(Clone, Copy)]
pub(crate) enum BadMove {
    OwnSquare,
    OthersSquare,
    /// These two hold an index into the form's list.
    OutOfRange(usize),
    Nonsense(usize),
    /// A player's mark, which a program may find on its board as it would find a square's number.
    Mark(Player),
}

/// What a program does with a move after the end of the game.
pub(super) enum ExtraMove {
    Refused,
    Taken,
    /// It takes the move, and only then ends the game.
    TakenAsTheLast,
}

pub(crate) struct GameDriver<'a> {
    pub(crate) dialogue: ProgramDialogue<'a>,
    /// The board as the rules have it.
    pub(crate) board: Board,
    /// The moves of both sides.
    pub(crate) moves: Vec<Square>,
    pub(super) has_restarted: bool,
    protocol: &'a Protocol,
    /// The outlines of the questions before the game.
    questions: Vec<String>,
}

impl<'a> GameDriver<'a> {
    pub(crate) fn open(
        subject: ProgramUnderTest<'a>,
        wait_policy: WaitPolicy,
    ) -> Result<GameDriver<'a>, GradeError> {
        let protocol = subject.protocol;
        let dialogue = ProgramDialogue::open(subject.program, &protocol.answers, wait_policy)?;
        let earlier_steps = dialogue.steps.iter().rev().skip(1);
        let questions = earlier_steps.filter_map(|step| step.output.trim_end().lines().last());
        let questions = questions.map(lexicon::outline).collect();
        let board = Board::begun_by(protocol.our_mark);
        let mut driver = GameDriver {
            dialogue,
            board,
            moves: Vec::new(),
            has_restarted: false,
            protocol,
            questions,
        };

        let opening = protocol.layout.opening(&driver.dialogue.reply.lines);
        if let [square] = opening.changed_from(ShownMarks::default())[..]
            && let Some(computer) = opening.at(square).filter(|_| protocol.has_computer)
        {
            driver.board = Board::begun_by(computer);
            driver.record(square);
            driver.dialogue.note(opening);
        }
        Ok(driver)
    }

    /// The board in its last reply.
    pub(crate) fn shown(&self) -> Option<ShownMarks> {
        self.protocol.layout.fullest(&self.dialogue.reply.lines)
    }

    /// All of its last reply but the board.
    pub(crate) fn text(&self) -> Vec<String> {
        self.protocol.layout.other_lines(&self.dialogue.reply.lines)
    }

    pub(crate) fn asks_for_move(&self) -> bool {
        self.dialogue.is_waiting() && self.protocol.asks_for_move(&self.text())
    }

    /// Whether any line of its last reply is a prompt for a move.
    pub(crate) fn has_asked_for_move(&self) -> bool {
        self.text().iter().any(|line| self.protocol.starts_with_prompt(line))
    }

    pub(crate) fn asks_for_second_line(&self) -> bool {
        self.dialogue.is_waiting() && self.protocol.asks_for_second_line(&self.text())
    }

    /// Whether its prompt can mean nothing but a move. A menu may use the same words.
    fn clearly_asks_for_move(&self) -> bool {
        let text = self.text();
        let prompt = lexicon::outline(lexicon::prompt(&text));
        self.asks_for_move()
            && !prompt.is_empty()
            && !self.questions.contains(&prompt)
            && !text.iter().any(|line| lexicon::offers_another_game(line))
    }

    /// Types a move. Nothing is recorded until [`GameDriver::accept`].
    pub(crate) fn type_move(&mut self, square: Square) -> Result<ScreenChange, GradeError> {
        let text_before = self.text();
        self.dialogue.say_all(&self.protocol.lines_for(square))?;
        // It may have drawn the move in a way that our layout does not fit.
        if self.dialogue.is_waiting()
            && self.shown().is_none()
            && shows_new_mark(&text_before, &self.text())
        {
            return Ok(ScreenChange::Unreadable);
        }
        let seen = self.look_for(square);
        // Its computer player may have begun without showing it.
        let is_in_doubt = seen == ScreenChange::OutOfTurn && self.moves.is_empty();
        Ok(if is_in_doubt { ScreenChange::Unreadable } else { seen })
    }

    /// What to type for a bad move in place of `input`. `None` if there is no such move yet, or if
    /// the program has given it a meaning.
    pub(crate) fn lines_of(&self, bad: BadMove, input: usize) -> Option<Vec<String>> {
        let GameDriver { protocol, board, .. } = self;
        let taken_by = |player| {
            let square = Square::all().find(|&square| board.mark_at(square) == Some(player));
            square.map(|square| protocol.lines_for(square))
        };
        let lines = match bad {
            BadMove::OwnSquare => return taken_by(board.to_move()),
            BadMove::OthersSquare => return taken_by(board.to_move().opponent()),
            BadMove::OutOfRange(index) => protocol.form.out_of_range(input).swap_remove(index),
            BadMove::Nonsense(index) => protocol.form.nonsense(input).swap_remove(index),
            BadMove::Mark(player) => protocol.form.stray_letter(protocol.layout.symbol(player))?,
        };
        let mut said = self.dialogue.steps.iter().flat_map(|step| step.output.lines());
        let is_command =
            said.any(|line| lines.iter().any(|typed| lexicon::names_as_command(line, typed)));
        (!is_command).then_some(lines)
    }

    /// Types as much of a bad move as the program asks for.
    pub(crate) fn type_bad_move(&mut self, lines: &[String]) -> Result<(), GradeError> {
        self.dialogue.say(&lines[0])?;
        match lines {
            [_, second] if self.asks_for_second_line() => self.dialogue.continue_with(second),
            _ => Ok(()),
        }
    }

    /// What its last reply shows of a move at `square`.
    pub(crate) fn look_for(&mut self, square: Square) -> ScreenChange {
        let before = ShownMarks::of(&self.board);
        let Some(shown) = self.shown().filter(|&shown| shown != before) else {
            return ScreenChange::Nothing;
        };
        // Some programs draw lots for who begins.
        if let Some(first) = shown.at(square).filter(|_| self.moves.is_empty()) {
            self.board = Board::begun_by(first);
        }
        if !shown.includes(before) && shown.count() <= before.count().min(MARKS_OF_A_NEW_GAME) {
            self.has_restarted = shown.at(square).is_some();
            return if self.has_restarted { ScreenChange::NewGame } else { ScreenChange::Nothing };
        }
        let Ok(moved) = self.board.after(square) else { return ScreenChange::Unreadable };
        let has_computer = self.protocol.has_computer;
        let is_reply =
            |reply| moved.mark_at(reply).is_none() && shown.at(reply) == Some(moved.to_move());
        let is_completed_by = |reply, last| {
            let end = moved.after(reply).and_then(|board| board.after(last));
            end.is_ok_and(|end| end.is_full() && ShownMarks::of(&end) == shown)
        };
        match shown.changed_from(ShownMarks::of(&moved))[..] {
            [] => ScreenChange::Move { reply: None },
            // A game for two may fill the last square itself.
            [reply] if (has_computer || moved.empty_count() == 1) && is_reply(reply) => {
                ScreenChange::Move { reply: Some(reply) }
            }
            // So may a game against the computer, after its reply.
            [reply, last] | [last, reply] if has_computer && is_completed_by(reply, last) => {
                ScreenChange::Move { reply: Some(reply) }
            }
            [odd] if shown.at(odd).is_some() && (odd == square || has_computer) => {
                ScreenChange::OutOfTurn
            }
            _ if has_computer && shown.includes(ShownMarks::of(&moved)) => ScreenChange::OutOfTurn,
            _ => ScreenChange::Unreadable,
        }
    }

    /// Takes our move, and the reply that was seen, as played.
    pub(crate) fn accept(&mut self, square: Square, seen: ScreenChange) {
        self.record(square);
        if let ScreenChange::Move { reply: Some(reply) } = seen {
            self.record(reply);
            // The program may have played the last square for us.
            if let [last] = self.board.legal_moves()[..]
                && self.shown().is_some_and(|shown| shown.at(last).is_some())
            {
                self.record(last);
            }
        }
        let shown = self
            .shown()
            .filter(|_| matches!(seen, ScreenChange::Move { .. } | ScreenChange::OutOfTurn));
        self.dialogue.note(shown.unwrap_or(ShownMarks::of(&self.board)));
    }

    /// A move after the end is left out.
    pub(super) fn record(&mut self, square: Square) {
        if self.board.play(square).is_ok() {
            self.moves.push(square);
        }
    }

    /// Types one more move, to learn whether the program thinks that the game goes on.
    pub(super) fn try_extra_move(&mut self) -> Result<ExtraMove, GradeError> {
        let marks = ShownMarks::of(&self.board);
        let (was_asked, may_have_asked) = (self.clearly_asks_for_move(), self.asks_for_move());
        // This move must give the program no reason of its own to end the game.
        let mover = self.board.to_move();
        let is_quiet = |&square: &Square| {
            let mut lines = self.board.open_lines(mover, 1);
            self.board.empty_count() > 1 && !lines.any(|line| line.squares.contains(&square))
        };
        let quiet = marks.free_squares().find(is_quiet);
        let square = quiet.or(marks.free_squares().next()).unwrap_or(Square::Center);
        self.dialogue.say_all(&self.protocol.lines_for(square))?;
        let calls_a_win = self.text().iter().any(|line| lexicon::calls_a_win(line));
        let is_taken = match self.shown() {
            Some(shown) if shown != marks && shown.includes(marks) => true,
            Some(shown) if shown != marks && shown.count() <= MARKS_OF_A_NEW_GAME => {
                self.has_restarted = true;
                false
            }
            _ => was_asked || (may_have_asked && calls_a_win && !self.dialogue.is_waiting()),
        };
        let has_ended = self.dialogue.reply.state == RunState::Exited
            || (calls_a_win && !self.clearly_asks_for_move());
        Ok(match (is_taken, quiet.is_some() && has_ended) {
            (false, _) => ExtraMove::Refused,
            (true, false) => ExtraMove::Taken,
            (true, true) => ExtraMove::TakenAsTheLast,
        })
    }
}
