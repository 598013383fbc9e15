//! Typing moves that must be refused, and then a good one to see whose turn it still is.

use super::judge::{GameJudge, SuspectedFault};
use crate::grading::dialogue::ShownMarks;
use crate::grading::fault::{
    CheckFinding, CheckFindings, Fault, FaultKind, GradingCheck, ProgramAction, UnsureCheckReason,
};
use crate::grading::playing::{
    BadMove, EndState, GameDriver, GameLog, GameScript, GradingGames, ProgramUnderTest,
    ScreenChange,
};
use crate::grading::program::{GradeError, WaitPolicy, parallel_map};
use crate::rules::{Board, Outcome, Player, Position, Square};

/// The inputs of the good moves. On the diagonal, the row is typed as the column is, so it does not
/// matter which of the two a program asks for again.
const GOOD_INPUTS: [usize; 7] = [0, 4, 8, 1, 5, 3, 2];

/// For each turn of a run, how often the bad move is typed before the good one. The full run tries
/// both players, who may have code of their own, and catches a program that asks again only once.
const FULL_RUN: [usize; 3] = [0, 2, 1];
const SHORT_RUNS: [&[usize]; 5] = [&[1], &[0, 1], &[0, 2], &[0, 0, 1], &FULL_RUN];

/// How many lines of a good move we type after a bad one. A program may first wait for a key.
const MAX_GOOD_LINES: usize = 4;

enum BadMoveResult {
    Right,
    Wrong(Box<Fault>),
    Unclear,
}

pub(super) fn test(
    subject: ProgramUnderTest,
    check: GradingCheck,
) -> Result<CheckFinding, GradeError> {
    let form = &subject.protocol.form;
    let bad_moves: Vec<BadMove> = match check {
        GradingCheck::Range => (0..form.out_of_range(0).len()).map(BadMove::OutOfRange).collect(),
        GradingCheck::Text => {
            let nonsense = (0..form.nonsense(0).len()).map(BadMove::Nonsense);
            nonsense.chain(Player::BOTH.map(BadMove::Mark)).collect()
        }
        _ => vec![BadMove::OthersSquare, BadMove::OwnSquare],
    };
    let full_run = |&bad: &BadMove| run(subject, bad, &FULL_RUN, WaitPolicy::Usual);
    let results = parallel_map(&bad_moves, subject.program.runs_at_once(), full_run);
    let mut finding = CheckFinding::Pass;
    for (&bad, result) in bad_moves.iter().zip(results) {
        match result? {
            BadMoveResult::Right => {}
            BadMoveResult::Unclear => {
                // If a long pause was the cause, this run finds it, and grading starts again.
                run(subject, bad, &FULL_RUN, WaitPolicy::Careful)?;
                finding = CheckFinding::Unsure(UnsureCheckReason::LostAfterBadMove);
            }
            BadMoveResult::Wrong(fault) => {
                for turns in SHORT_RUNS {
                    if let BadMoveResult::Wrong(fault) =
                        run(subject, bad, turns, WaitPolicy::Careful)?
                    {
                        return Ok(CheckFinding::Fail(fault));
                    }
                }
                finding = CheckFinding::Unsure(UnsureCheckReason::NotRepeated(fault));
            }
        }
    }
    Ok(finding)
}

fn run(
    subject: ProgramUnderTest,
    bad: BadMove,
    turns: &[usize],
    wait_policy: WaitPolicy,
) -> Result<BadMoveResult, GradeError> {
    let mut probe = BadMoveTest { subject, bad, driver: GameDriver::open(subject, wait_policy)? };
    for &times in turns {
        let is_quiet = |&input: &usize| probe.keeps_game_going(subject.protocol.keys[input]);
        let Some(input) = GOOD_INPUTS.into_iter().find(is_quiet) else { break };
        match probe.turn(times, input)? {
            BadMoveResult::Right => {}
            other => return Ok(other),
        }
    }
    Ok(BadMoveResult::Right)
}

/// Whether one move and a reply explain the change. A board that differs more may be an example.
fn has_moved(before: ShownMarks, shown: ShownMarks) -> bool {
    let changed = shown.changed_from(before);
    (1..=2).contains(&changed.len()) && changed.iter().all(|&square| shown.at(square).is_some())
}

struct BadMoveTest<'a> {
    subject: ProgramUnderTest<'a>,
    bad: BadMove,
    driver: GameDriver<'a>,
}

impl BadMoveTest<'_> {
    /// Whether neither this move nor a computer's reply can end the game. An ending may not be
    /// drawn.
    fn keeps_game_going(&self, square: Square) -> bool {
        let Ok(board) = self.driver.board.after(square) else { return false };
        let reply_can_end = board.successors().any(|(_, next)| next.outcome().is_some());
        board.outcome().is_none()
            && Some(square) != self.subject.protocol.faulty_square
            && !(self.subject.protocol.has_computer && reply_can_end)
    }

    /// Types the bad move `times` times, and then the good `input`.
    fn turn(&mut self, times: usize, input: usize) -> Result<BadMoveResult, GradeError> {
        if !self.driver.dialogue.is_waiting() {
            return Ok(BadMoveResult::Unclear);
        }
        let square = self.subject.protocol.keys[input];
        let Some(lines) = self.driver.lines_of(self.bad, input).filter(|_| times > 0) else {
            let seen = self.driver.type_move(square)?;
            self.driver.accept(square, seen);
            return Ok(if matches!(seen, ScreenChange::Move { .. }) {
                BadMoveResult::Right
            } else {
                BadMoveResult::Unclear
            });
        };
        let is_in_two_lines = self.subject.protocol.lines_for(square).len() > 1;
        for time in 0..times {
            // A program that asks again for the column alone would take a row for it.
            if time > 0 && is_in_two_lines && !self.driver.asks_for_move() {
                break;
            }
            if let Some(action) = self.type_bad(&lines)? {
                return Ok(self.wrong(action));
            }
        }
        self.recover(square)
    }

    /// Returns what the program did, if it is plainly wrong.
    fn type_bad(&mut self, lines: &[String]) -> Result<Option<ProgramAction>, GradeError> {
        let before = ShownMarks::of(&self.driver.board);
        self.driver.type_bad_move(lines)?;
        let shown = self.driver.shown().filter(|&shown| has_moved(before, shown));
        Ok(match shown {
            Some(shown) => Some(self.change(before, shown)),
            None if self.driver.dialogue.is_waiting() => None,
            None => Some(self.driver.dialogue.reply.state.into()),
        })
    }

    fn change(&self, before: ShownMarks, shown: ShownMarks) -> ProgramAction {
        let mover = Some(self.driver.board.to_move());
        let is_ours = |&square: &Square| shown.at(square) == mover;
        if !shown.includes(before) {
            ProgramAction::Overwrites
        } else if shown.changed_from(before).iter().any(is_ours) {
            ProgramAction::TakesAsMove
        } else {
            ProgramAction::PassesTurn
        }
    }

    /// Types the good move, line by line, until it is on the board.
    fn recover(&mut self, square: Square) -> Result<BadMoveResult, GradeError> {
        let lines = self.subject.protocol.lines_for(square);
        let is_any_line_right = lines.iter().all(|line| *line == lines[0]);
        let (mut silences, mut requests) = (0, 0);
        for _ in 0..MAX_GOOD_LINES {
            if self.driver.asks_for_second_line() {
                self.driver.dialogue.continue_with(&lines[lines.len() - 1])?;
            } else {
                self.driver.dialogue.say(&lines[0])?;
            }
            silences += usize::from(self.driver.dialogue.reply.last_line().is_empty());
            requests += usize::from(self.driver.has_asked_for_move());
            match self.driver.look_for(square) {
                seen @ ScreenChange::Move { .. } => {
                    self.driver.accept(square, seen);
                    return Ok(BadMoveResult::Right);
                }
                ScreenChange::OutOfTurn => return Ok(self.wrong(ProgramAction::PassesTurn)),
                ScreenChange::Nothing if self.driver.dialogue.is_waiting() => {}
                ScreenChange::Nothing if is_any_line_right => {
                    return Ok(self.wrong(self.driver.dialogue.reply.state.into()));
                }
                _ => return Ok(BadMoveResult::Unclear),
            }
        }
        // It ignores us, or asks for a move again and again and takes none.
        let is_stuck = is_any_line_right && (silences == MAX_GOOD_LINES || requests >= 2);
        Ok(if is_stuck {
            self.wrong(ProgramAction::TakesNoMoreMoves)
        } else {
            BadMoveResult::Unclear
        })
    }

    fn wrong(&mut self, action: ProgramAction) -> BadMoveResult {
        if let Some(shown) = self.driver.shown() {
            self.driver.dialogue.note(shown);
        }
        let kind = match self.bad {
            BadMove::OwnSquare | BadMove::OthersSquare => FaultKind::Taken,
            BadMove::OutOfRange(_) => FaultKind::OutOfRange,
            BadMove::Nonsense(_) | BadMove::Mark(_) => FaultKind::Text,
        };
        let steps = self.driver.dialogue.steps.clone();
        BadMoveResult::Wrong(Box::new(Fault::new(kind, steps, self.driver.board, action)))
    }
}

const BAD_MOVES: [(GradingCheck, BadMove); 3] = [
    (GradingCheck::Taken, BadMove::OthersSquare),
    (GradingCheck::Range, BadMove::OutOfRange(0)),
    (GradingCheck::Text, BadMove::Nonsense(0)),
];
const ENDINGS: [fn(&Board) -> bool; 4] = [
    |board| !board.is_full() && board.outcome() == Some(Outcome::Win(Player::X)),
    |board| !board.is_full() && board.outcome() == Some(Outcome::Win(Player::O)),
    |board| board.is_full() && board.outcome() != Some(Outcome::Tie),
    |board| board.outcome() == Some(Outcome::Tie),
];

/// Some faults show only after a refused move: it uses up one of the nine turns, or the result of
/// the next move is lost. So games for two that went well are played again with a bad move in them.
/// Returns the first such fault in a check that has passed so far.
pub(super) fn fault_after_refusal(
    games: &GradingGames,
    judge: &GameJudge,
    found: &CheckFindings,
) -> Result<Option<Fault>, GradeError> {
    let has_passed = |check| found[&check] == CheckFinding::Pass;
    let is_new = |suspect: &SuspectedFault| has_passed(GradingCheck::failed_by(suspect.fault.kind));
    let went_well = |log: &&GameLog| {
        log.end_state == EndState::Over && !judge.suspects_in(log, 0).iter().any(is_new)
    };
    let mut replays: Vec<(Player, Vec<Square>, (usize, BadMove))> = Vec::new();
    for is_ending in ENDINGS {
        let logs = games.logs.iter().filter(|log| is_ending(&log.board()));
        let Some(log) = logs.filter(went_well).min_by_key(|t| t.turns.len()) else { continue };
        let moves: Vec<Square> = log.turns.iter().map(|turn| turn.square).collect();
        // A miscount shows at the end of a full game, and a lost result right after the bad move.
        let early = log.board().is_full().then_some(1);
        for turn in early.into_iter().chain([moves.len() - 1]) {
            for (_, bad) in BAD_MOVES.into_iter().filter(|&(check, _)| has_passed(check)) {
                replays.push((log.board().first(), moves.clone(), (turn, bad)));
            }
        }
    }
    let play = |(first, moves, bad_move): &(Player, Vec<Square>, _), wait_policy| {
        let script = GameScript { first: *first, moves, bad_move: Some(*bad_move) };
        let log = GameLog::script(games.subject, wait_policy, &script)?;
        Ok::<_, GradeError>(judge.suspects_in(&log, 0).into_iter().find(is_new))
    };
    let width = games.subject.program.runs_at_once();
    let suspected = parallel_map(&replays, width, |replay| play(replay, WaitPolicy::Usual));
    for (replay, suspect) in replays.iter().zip(suspected) {
        if suspect?.is_some()
            && let Some(suspect) = play(replay, WaitPolicy::Careful)?
        {
            return Ok(Some(Fault { follows_refusal: true, ..suspect.fault }));
        }
    }
    Ok(None)
}
