//! One game at a program's keyboard: we type a move, and read what became of it.

use crate::grading::learning::{Manner, shows_new_mark};
use crate::grading::marks::Marks;
use crate::grading::program::{Halt, Patience, Program, State};
use crate::grading::talk::Talk;
use crate::grading::words;
use crate::rules::{Board, Place, Player, Position, Square};

/// The most marks on the board of a new game, after one move of ours.
const MARKS_OF_A_NEW_GAME: usize = 3;

/// A program that we know how to play.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) program: &'a dyn Program,
    pub(crate) manner: &'a Manner,
}

/// What the screen shows after a move of ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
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

pub(crate) struct Sitting<'a> {
    pub(crate) talk: Talk<'a>,
    /// The board as the rules have it.
    pub(crate) board: Board,
    /// The moves of both sides.
    pub(crate) moves: Vec<Square>,
    pub(super) has_restarted: bool,
    manner: &'a Manner,
    /// The outlines of the questions before the game.
    questions: Vec<String>,
}

impl<'a> Sitting<'a> {
    pub(crate) fn open(subject: Subject<'a>, patience: Patience) -> Result<Sitting<'a>, Halt> {
        let manner = subject.manner;
        let talk = Talk::open(subject.program, &manner.answers, patience)?;
        let earlier_steps = talk.steps.iter().rev().skip(1);
        let questions = earlier_steps.filter_map(|step| step.output.trim_end().lines().last());
        let questions = questions.map(words::outline).collect();
        let board = Board::begun_by(manner.our_mark);
        let mut sitting =
            Sitting { talk, board, moves: Vec::new(), has_restarted: false, manner, questions };

        let opening = manner.layout.opening(&sitting.talk.reply.lines);
        if let [square] = opening.changed_from(Marks::default())[..]
            && let Some(computer) = opening.at(square).filter(|_| manner.has_computer)
        {
            sitting.board = Board::begun_by(computer);
            sitting.record(square);
            sitting.talk.note(opening);
        }
        Ok(sitting)
    }

    /// The board in its last reply.
    pub(crate) fn shown(&self) -> Option<Marks> {
        self.manner.layout.fullest(&self.talk.reply.lines)
    }

    /// All of its last reply but the board.
    pub(crate) fn text(&self) -> Vec<String> {
        self.manner.layout.other_lines(&self.talk.reply.lines)
    }

    pub(crate) fn asks_for_move(&self) -> bool {
        self.talk.is_waiting() && self.manner.asks_for_move(&self.text())
    }

    /// Whether any line of its last reply is a prompt for a move.
    pub(crate) fn has_asked_for_move(&self) -> bool {
        self.text().iter().any(|line| self.manner.starts_with_prompt(line))
    }

    pub(crate) fn asks_for_second_line(&self) -> bool {
        self.talk.is_waiting() && self.manner.asks_for_second_line(&self.text())
    }

    /// Whether its prompt can mean nothing but a move. A menu may use the same words.
    pub(super) fn clearly_asks_for_move(&self) -> bool {
        let text = self.text();
        let prompt = words::outline(words::prompt(&text));
        self.asks_for_move()
            && !prompt.is_empty()
            && !self.questions.contains(&prompt)
            && !text.iter().any(|line| words::offers_another_game(line))
    }

    /// Types a move. Nothing is recorded until [`Sitting::accept`].
    pub(crate) fn type_move(&mut self, square: Square) -> Result<Seen, Halt> {
        let text_before = self.text();
        self.talk.say_all(&self.manner.lines_for(square))?;
        // It may have drawn the move in a way that our layout does not fit.
        if self.talk.is_waiting()
            && self.shown().is_none()
            && shows_new_mark(&text_before, &self.text())
        {
            return Ok(Seen::Unreadable);
        }
        let seen = self.look_for(square);
        // Its computer player may have begun without showing it.
        let is_in_doubt = seen == Seen::OutOfTurn && self.moves.is_empty();
        Ok(if is_in_doubt { Seen::Unreadable } else { seen })
    }

    /// What to type for a bad move in place of `input`. `None` if there is no such move yet, or if
    /// the program has given it a meaning.
    pub(crate) fn lines_of(&self, bad: BadMove, input: usize) -> Option<Vec<String>> {
        let Sitting { manner, board, .. } = self;
        let taken_by = |player| {
            let square = Square::all().find(|&square| board.mark_at(square) == Some(player));
            square.map(|square| manner.lines_for(square))
        };
        let lines = match bad {
            BadMove::OwnSquare => return taken_by(board.to_move()),
            BadMove::OthersSquare => return taken_by(board.to_move().opponent()),
            BadMove::OutOfRange(index) => manner.form.out_of_range(input).swap_remove(index),
            BadMove::Nonsense(index) => manner.form.nonsense(input).swap_remove(index),
            BadMove::Mark(player) => manner.form.stray_letter(manner.layout.symbol(player))?,
        };
        let mut said = self.talk.steps.iter().flat_map(|step| step.output.lines());
        let is_command =
            said.any(|line| lines.iter().any(|typed| words::names_as_command(line, typed)));
        (!is_command).then_some(lines)
    }

    /// Types as much of a bad move as the program asks for.
    pub(crate) fn type_bad_move(&mut self, lines: &[String]) -> Result<(), Halt> {
        self.talk.say(&lines[0])?;
        match lines {
            [_, second] if self.asks_for_second_line() => self.talk.continue_with(second),
            _ => Ok(()),
        }
    }

    /// What its last reply shows of a move at `square`.
    pub(crate) fn look_for(&mut self, square: Square) -> Seen {
        let before = Marks::of(&self.board);
        let Some(shown) = self.shown().filter(|&shown| shown != before) else {
            return Seen::Nothing;
        };
        // Some programs draw lots for who begins.
        if let Some(first) = shown.at(square).filter(|_| self.moves.is_empty()) {
            self.board = Board::begun_by(first);
        }
        if !shown.includes(before) && shown.count() <= before.count().min(MARKS_OF_A_NEW_GAME) {
            self.has_restarted = shown.at(square).is_some();
            return if self.has_restarted { Seen::NewGame } else { Seen::Nothing };
        }
        let Ok(moved) = self.board.after(square) else { return Seen::Unreadable };
        let has_computer = self.manner.has_computer;
        let is_reply =
            |reply| moved.mark_at(reply).is_none() && shown.at(reply) == Some(moved.to_move());
        let is_completed_by = |reply, last| {
            let end = moved.after(reply).and_then(|board| board.after(last));
            end.is_ok_and(|end| end.is_full() && Marks::of(&end) == shown)
        };
        match shown.changed_from(Marks::of(&moved))[..] {
            [] => Seen::Move { reply: None },
            // A game for two may fill the last square itself.
            [reply] if (has_computer || moved.empty_count() == 1) && is_reply(reply) => {
                Seen::Move { reply: Some(reply) }
            }
            // So may a game against the computer, after its reply.
            [reply, last] | [last, reply] if has_computer && is_completed_by(reply, last) => {
                Seen::Move { reply: Some(reply) }
            }
            [odd] if shown.at(odd).is_some() && (odd == square || has_computer) => Seen::OutOfTurn,
            _ if has_computer && shown.includes(Marks::of(&moved)) => Seen::OutOfTurn,
            _ => Seen::Unreadable,
        }
    }

    /// Takes our move, and the reply that was seen, as played.
    pub(crate) fn accept(&mut self, square: Square, seen: Seen) {
        self.record(square);
        if let Seen::Move { reply: Some(reply) } = seen {
            self.record(reply);
            // The program may have played the last square for us.
            if let [last] = self.board.legal_moves()[..]
                && self.shown().is_some_and(|shown| shown.at(last).is_some())
            {
                self.record(last);
            }
        }
        let shown = self.shown().filter(|_| matches!(seen, Seen::Move { .. } | Seen::OutOfTurn));
        self.talk.note(shown.unwrap_or(Marks::of(&self.board)));
    }

    /// A move after the end is left out.
    pub(super) fn record(&mut self, square: Square) {
        if self.board.play(square).is_ok() {
            self.moves.push(square);
        }
    }

    /// Types one more move, to learn whether the program thinks that the game goes on.
    pub(super) fn try_extra_move(&mut self) -> Result<ExtraMove, Halt> {
        let marks = Marks::of(&self.board);
        let (was_asked, may_have_asked) = (self.clearly_asks_for_move(), self.asks_for_move());
        // This move must give the program no reason of its own to end the game.
        let mover = self.board.to_move();
        let is_quiet = |&square: &Square| {
            let mut lines = self.board.open_lines(mover, 1);
            self.board.empty_count() > 1 && !lines.any(|line| line.squares.contains(&square))
        };
        let quiet = marks.free_squares().find(is_quiet);
        let square = quiet.or(marks.free_squares().next()).unwrap_or(Square::Center);
        self.talk.say_all(&self.manner.lines_for(square))?;
        let calls_a_win = self.text().iter().any(|line| words::calls_a_win(line));
        let is_taken = match self.shown() {
            Some(shown) if shown != marks && shown.includes(marks) => true,
            Some(shown) if shown != marks && shown.count() <= MARKS_OF_A_NEW_GAME => {
                self.has_restarted = true;
                false
            }
            _ => was_asked || (may_have_asked && calls_a_win && !self.talk.is_waiting()),
        };
        let has_ended = self.talk.reply.state == State::Exited
            || (calls_a_win && !self.clearly_asks_for_move());
        Ok(match (is_taken, quiet.is_some() && has_ended) {
            (false, _) => ExtraMove::Refused,
            (true, false) => ExtraMove::Taken,
            (true, true) => ExtraMove::TakenAsTheLast,
        })
    }
}
