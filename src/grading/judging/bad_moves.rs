//! Typing moves that must be refused, and then a good one to see whose turn it still is.

use crate::grading::fault::{Action, Fault, FaultKind};
use crate::grading::findings::{Check, Doubt, Finding};
use crate::grading::marks::Marks;
use crate::grading::playing::{BadMove, Seen, Sitting, Subject};
use crate::grading::program::{Halt, Patience};
use crate::grading::together::side_by_side;
use crate::rules::{Player, Position, Square};

/// The inputs of the good moves. On the diagonal, the row is typed as the column is, so it does not
/// matter which of the two a program asks for again.
const GOOD_INPUTS: [usize; 7] = [0, 4, 8, 1, 5, 3, 2];

/// For each turn of a run, how often the bad move is typed before the good one. The full run tries
/// both players, who may have code of their own, and catches a program that asks again only once.
const FULL_RUN: [usize; 3] = [0, 2, 1];
const SHORT_RUNS: [&[usize]; 5] = [&[1], &[0, 1], &[0, 2], &[0, 0, 1], &FULL_RUN];

/// How many lines of a good move we type after a bad one. A program may first wait for a key.
const MAX_GOOD_LINES: usize = 4;

enum Handling {
    Right,
    Wrong(Box<Fault>),
    Unclear,
}

pub(super) fn test(subject: Subject, check: Check) -> Result<Finding, Halt> {
    let form = &subject.manner.form;
    let bad_moves: Vec<BadMove> = match check {
        Check::Range => (0..form.out_of_range(0).len()).map(BadMove::OutOfRange).collect(),
        Check::Text => {
            let nonsense = (0..form.nonsense(0).len()).map(BadMove::Nonsense);
            nonsense.chain(Player::BOTH.map(BadMove::Mark)).collect()
        }
        _ => vec![BadMove::OthersSquare, BadMove::OwnSquare],
    };
    let full_run = |&bad: &BadMove| run(subject, bad, &FULL_RUN, Patience::Usual);
    let handlings = side_by_side(&bad_moves, subject.program.runs_at_once(), full_run);
    let mut finding = Finding::Pass;
    for (&bad, handling) in bad_moves.iter().zip(handlings) {
        match handling? {
            Handling::Right => {}
            Handling::Unclear => {
                // If a long pause was the cause, this run finds it, and grading starts again.
                run(subject, bad, &FULL_RUN, Patience::Careful)?;
                finding = Finding::Unsure(Doubt::LostAfterBadMove);
            }
            Handling::Wrong(fault) => {
                for turns in SHORT_RUNS {
                    if let Handling::Wrong(fault) = run(subject, bad, turns, Patience::Careful)? {
                        return Ok(Finding::Fail(fault));
                    }
                }
                finding = Finding::Unsure(Doubt::NotRepeated(fault));
            }
        }
    }
    Ok(finding)
}

fn run(
    subject: Subject,
    bad: BadMove,
    turns: &[usize],
    patience: Patience,
) -> Result<Handling, Halt> {
    let mut probe = Probe { subject, bad, sitting: Sitting::open(subject, patience)? };
    for &times in turns {
        let is_quiet = |&input: &usize| probe.keeps_game_going(subject.manner.keys[input]);
        let Some(input) = GOOD_INPUTS.into_iter().find(is_quiet) else { break };
        match probe.turn(times, input)? {
            Handling::Right => {}
            other => return Ok(other),
        }
    }
    Ok(Handling::Right)
}

/// Whether one move and a reply explain the change. A board that differs more may be an example.
fn has_moved(before: Marks, shown: Marks) -> bool {
    let changed = shown.changed_from(before);
    (1..=2).contains(&changed.len()) && changed.iter().all(|&square| shown.at(square).is_some())
}

struct Probe<'a> {
    subject: Subject<'a>,
    bad: BadMove,
    sitting: Sitting<'a>,
}

impl Probe<'_> {
    /// Whether neither this move nor a computer's reply can end the game. An ending may not be drawn.
    fn keeps_game_going(&self, square: Square) -> bool {
        let Ok(board) = self.sitting.board.after(square) else { return false };
        let reply_can_end = board.successors().any(|(_, next)| next.outcome().is_some());
        board.outcome().is_none()
            && Some(square) != self.subject.manner.faulty_square
            && !(self.subject.manner.has_computer && reply_can_end)
    }

    /// Types the bad move `times` times, and then the good `input`.
    fn turn(&mut self, times: usize, input: usize) -> Result<Handling, Halt> {
        if !self.sitting.talk.is_waiting() {
            return Ok(Handling::Unclear);
        }
        let square = self.subject.manner.keys[input];
        let Some(lines) = self.sitting.lines_of(self.bad, input).filter(|_| times > 0) else {
            let seen = self.sitting.type_move(square)?;
            self.sitting.accept(square, seen);
            return Ok(if matches!(seen, Seen::Move { .. }) {
                Handling::Right
            } else {
                Handling::Unclear
            });
        };
        let is_in_two_lines = self.subject.manner.lines_for(square).len() > 1;
        for time in 0..times {
            // A program that asks again for the column alone would take a row for it.
            if time > 0 && is_in_two_lines && !self.sitting.asks_for_move() {
                break;
            }
            if let Some(action) = self.type_bad(&lines)? {
                return Ok(self.wrong(action));
            }
        }
        self.recover(square)
    }

    /// Returns what the program did, if it is plainly wrong.
    fn type_bad(&mut self, lines: &[String]) -> Result<Option<Action>, Halt> {
        let before = Marks::of(&self.sitting.board);
        self.sitting.type_bad_move(lines)?;
        let shown = self.sitting.shown().filter(|&shown| has_moved(before, shown));
        Ok(match shown {
            Some(shown) => Some(self.change(before, shown)),
            None if self.sitting.talk.is_waiting() => None,
            None => Some(self.sitting.talk.reply.state.into()),
        })
    }

    fn change(&self, before: Marks, shown: Marks) -> Action {
        let mover = Some(self.sitting.board.to_move());
        let is_ours = |&square: &Square| shown.at(square) == mover;
        if !shown.includes(before) {
            Action::Overwrites
        } else if shown.changed_from(before).iter().any(is_ours) {
            Action::TakesAsMove
        } else {
            Action::PassesTurn
        }
    }

    /// Types the good move, line by line, until it is on the board.
    fn recover(&mut self, square: Square) -> Result<Handling, Halt> {
        let lines = self.subject.manner.lines_for(square);
        let is_any_line_right = lines.iter().all(|line| *line == lines[0]);
        let (mut silences, mut requests) = (0, 0);
        for _ in 0..MAX_GOOD_LINES {
            if self.sitting.asks_for_second_line() {
                self.sitting.talk.continue_with(&lines[lines.len() - 1])?;
            } else {
                self.sitting.talk.say(&lines[0])?;
            }
            silences += usize::from(self.sitting.talk.reply.last_line().is_empty());
            requests += usize::from(self.sitting.has_asked_for_move());
            match self.sitting.look_for(square) {
                seen @ Seen::Move { .. } => {
                    self.sitting.accept(square, seen);
                    return Ok(Handling::Right);
                }
                Seen::OutOfTurn => return Ok(self.wrong(Action::PassesTurn)),
                Seen::Nothing if self.sitting.talk.is_waiting() => {}
                Seen::Nothing if is_any_line_right => {
                    return Ok(self.wrong(self.sitting.talk.reply.state.into()));
                }
                _ => return Ok(Handling::Unclear),
            }
        }
        // It ignores us, or asks for a move again and again and takes none.
        let is_stuck = is_any_line_right && (silences == MAX_GOOD_LINES || requests >= 2);
        Ok(if is_stuck { self.wrong(Action::TakesNoMoreMoves) } else { Handling::Unclear })
    }

    fn wrong(&mut self, action: Action) -> Handling {
        if let Some(shown) = self.sitting.shown() {
            self.sitting.talk.note(shown);
        }
        let kind = match self.bad {
            BadMove::OwnSquare | BadMove::OthersSquare => FaultKind::Taken,
            BadMove::OutOfRange(_) => FaultKind::OutOfRange,
            BadMove::Nonsense(_) | BadMove::Mark(_) => FaultKind::Text,
        };
        let steps = self.sitting.talk.steps.clone();
        Handling::Wrong(Box::new(Fault::new(kind, steps, self.sitting.board, action)))
    }
}
