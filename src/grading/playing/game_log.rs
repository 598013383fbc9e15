//! One game from start to end, and the record of it that is judged.

use super::driver::{BadMove, ExtraMove, GameDriver, ProgramUnderTest, ScreenChange};
use crate::grading::dialogue::TranscriptStep;
use crate::grading::lexicon::Keyword;
use crate::grading::program::{GradeError, RunState, WaitPolicy};
use crate::rules::{Board, Outcome, Player, Position, Square};

/// How often a program that draws lots is started until the right side begins.
const MAX_DRAWS: usize = 8;

pub(crate) struct GameLog {
    /// What it said before our first move.
    pub(crate) opening: Vec<String>,
    /// The moves of both sides.
    pub(crate) moves: Vec<Square>,
    pub(crate) turns: Vec<TurnLog>,
    pub(crate) end_state: EndState,
    /// A further move of ours landed on a new board.
    pub(crate) has_restarted: bool,
    pub(crate) steps: Vec<TranscriptStep>,
}

/// A game in which we move for both sides.
pub(crate) struct GameScript<'a> {
    /// Who begins, if the program allows.
    pub(crate) first: Player,
    pub(crate) moves: &'a [Square],
    /// A move to be refused, and the index of the good move that it comes before.
    pub(crate) bad_move: Option<(usize, BadMove)>,
}

/// One move of ours, and the program's reply.
pub(crate) struct TurnLog {
    pub(crate) square: Square,
    /// The board as the rules have it, after any move of the computer's.
    pub(crate) board: Board,
    pub(crate) seen: ScreenChange,
    /// The lines that are no part of a board.
    pub(crate) text: Vec<String>,
    pub(crate) state: RunState,
    /// The number of steps up to its end.
    pub(crate) steps: usize,
}

/// What came after the last turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndState {
    /// The program treats the game as over.
    Over,
    AsksForMove,
    /// It asks for one more move, and then ends the game.
    EndsLate,
    /// Its computer player moved after the end.
    ComputerMovesOn,
    /// Its computer player left a turn out.
    NoReply,
    OutOfTurn,
    /// Our move did not appear on its square.
    Misplaced,
    /// We lost track of the game.
    Unclear,
}

impl GameLog {
    /// Plays until the game ends, or `choose` has no move.
    pub(super) fn play(
        subject: ProgramUnderTest,
        wait_policy: WaitPolicy,
        bad_move: Option<(usize, BadMove)>,
        mut choose: impl FnMut(&Board) -> Option<Square>,
    ) -> Result<GameLog, GradeError> {
        let mut driver = GameDriver::open(subject, wait_policy)?;
        let opening = driver.text();
        let mut turns = Vec::new();
        let end_state = loop {
            if !driver.dialogue.is_waiting() {
                break EndState::Over;
            }
            let next = if driver.board.outcome().is_none() { choose(&driver.board) } else { None };
            let Some(square) = next else {
                break match driver.try_extra_move()? {
                    ExtraMove::Refused => EndState::Over,
                    ExtraMove::TakenAsTheLast if driver.board.outcome().is_some() => {
                        EndState::EndsLate
                    }
                    ExtraMove::Taken | ExtraMove::TakenAsTheLast => EndState::AsksForMove,
                };
            };
            let bad = bad_move.filter(|&(turn, _)| turn == turns.len()).map(|(_, bad)| bad);
            if let Some(end_state) = take_turn(subject, &mut driver, square, bad, &mut turns)? {
                break end_state;
            }
        };
        let GameDriver { moves, has_restarted, dialogue, .. } = driver;
        Ok(GameLog { opening, moves, turns, end_state, has_restarted, steps: dialogue.steps })
    }

    pub(crate) fn script(
        subject: ProgramUnderTest,
        wait_policy: WaitPolicy,
        script: &GameScript,
    ) -> Result<GameLog, GradeError> {
        let &GameScript { first, moves, bad_move } = script;
        let mut draws = 0;
        loop {
            draws += 1;
            let is_last_draw = draws == MAX_DRAWS;
            let mut moves = moves.iter().copied();
            let choose = |board: &Board| {
                moves
                    .next()
                    .filter(|_| board.first() == first || board.empty_count() == 9 || is_last_draw)
            };
            let log = GameLog::play(subject, wait_policy, bad_move, choose)?;
            if is_last_draw || log.turns.is_empty() || log.board().first() == first {
                return Ok(log);
            }
        }
    }

    /// Whether each move was seen as the rules have it.
    pub(crate) fn was_followed(&self) -> bool {
        !matches!(self.end_state, EndState::Unclear | EndState::OutOfTurn | EndState::Misplaced)
    }

    /// Whether it ended as a tie. A program may call one as soon as no line can be made.
    pub(crate) fn is_tie(&self) -> bool {
        let board = self.board();
        (board.is_full() || self.end_state == EndState::Over) && !can_be_won(&board)
    }

    /// The board at the end.
    pub(crate) fn board(&self) -> Board {
        self.turns.last().map(|turn| turn.board).unwrap_or_default()
    }

    /// The turns after which the game went on, by the rules and in the program.
    pub(crate) fn middle_turns(&self) -> &[TurnLog] {
        let goes_on = self.end_state == EndState::AsksForMove && self.board().outcome().is_none();
        &self.turns[..self.turns.len().saturating_sub(usize::from(!goes_on))]
    }
}

impl TurnLog {
    pub(crate) fn mover(&self) -> Option<Player> {
        self.board.mark_at(self.square)
    }
}

/// Whether any legal moves from here make a line.
pub(crate) fn can_be_won(board: &Board) -> bool {
    matches!(board.outcome(), Some(Outcome::Win(_)))
        || board.successors().any(|(_, next)| can_be_won(&next))
}

/// Plays one move, after the bad one if there is one. Returns the end state if no other can follow.
fn take_turn(
    subject: ProgramUnderTest,
    driver: &mut GameDriver,
    square: Square,
    bad: Option<BadMove>,
    turns: &mut Vec<TurnLog>,
) -> Result<Option<EndState>, GradeError> {
    let was_asked = turns.is_empty() || driver.asks_for_move();
    let bad_lines = bad.and_then(|bad| driver.lines_of(bad, subject.protocol.input_for(square)));
    let bad_lines = bad_lines.filter(|_| was_asked);
    if let Some(lines) = &bad_lines {
        driver.type_bad_move(lines)?;
    }
    let mut seen = driver.type_move(square)?;
    if bad_lines.is_some() {
        // After a refusal, some programs wait for a key without a word.
        if seen == ScreenChange::Nothing && driver.asks_for_move() {
            seen = driver.type_move(square)?;
        }
        let has_ended = seen == ScreenChange::Nothing && !driver.dialogue.is_waiting();
        if !has_ended && !matches!(seen, ScreenChange::Move { .. }) {
            return Ok(Some(EndState::Unclear));
        }
    }
    let is_last = driver.board.after(square).is_ok_and(|board| board.outcome().is_some());
    match seen {
        ScreenChange::Move { .. } => {}
        // Our move went to a new game, or to some question that follows a game.
        ScreenChange::NewGame => return Ok(Some(EndState::Over)),
        _ if !was_asked => return Ok(Some(EndState::Over)),
        // A last board may be drawn in its own way, with the line picked out.
        ScreenChange::Unreadable | ScreenChange::OutOfTurn if is_last => {
            seen = ScreenChange::Nothing;
        }
        ScreenChange::Unreadable | ScreenChange::OutOfTurn | ScreenChange::Nothing => {}
    }
    driver.accept(square, seen);
    let end_state = match seen {
        ScreenChange::Nothing | ScreenChange::Unreadable
            if subject.protocol.faulty_square == Some(square) =>
        {
            Some(if is_last { EndState::Unclear } else { EndState::Misplaced })
        }
        ScreenChange::Unreadable => Some(EndState::Unclear),
        ScreenChange::OutOfTurn => Some(EndState::OutOfTurn),
        ScreenChange::Move { reply: Some(_) } => is_last.then_some(EndState::ComputerMovesOn),
        _ if subject.protocol.has_computer && !is_last => without_reply(driver, seen),
        _ => None,
    };
    let (state, steps) = (driver.dialogue.reply.state, driver.dialogue.steps.len());
    turns.push(TurnLog { square, board: driver.board, seen, text: driver.text(), state, steps });
    Ok(end_state)
}

/// It was the computer's turn, and no move of its own is on the screen.
fn without_reply(driver: &mut GameDriver, seen: ScreenChange) -> Option<EndState> {
    let last_moves = driver.board.successors().filter_map(|(s, board)| Some((s, board.outcome()?)));
    let claims_win = driver.text().iter().any(|line| Keyword::ComputerWins.is_in(line));
    // Many programs do not draw the last move.
    match last_moves.collect::<Vec<_>>()[..] {
        [(square, outcome)] if claims_win || outcome == Outcome::Tie => {
            driver.record(square);
            None
        }
        [] if !driver.asks_for_move() => Some(EndState::Over),
        [] if seen != ScreenChange::Nothing => Some(EndState::NoReply),
        _ => Some(EndState::Unclear),
    }
}
