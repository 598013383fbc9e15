//! What the Puzzles page says. It speaks to a child, and claims only what is proven.

use jiff::civil::Date;

use crate::engine::{GameValue, Searchable};
use crate::gui::widgets::Heading;
use crate::gui::wording::{about_block, date_and_time, level_title, seat_title};
use crate::history::HistoryEntry;
use crate::players::PlayerKind;
use crate::puzzles::{
    AttemptStatus, PuzzleAttempt, PuzzleKind, PuzzleTask, PuzzleTopic, WrongMove, WrongMoveReason,
    tutorial,
};
use crate::rules::{BoardKind, Player};
use crate::words::{Message, msg};

pub(super) fn title(topic: PuzzleTopic) -> Message {
    match topic {
        PuzzleTopic::Tutorial(_) => msg!("how-to-play"),
        PuzzleTopic::Day(_) => msg!("topic-today"),
        PuzzleTopic::OwnGames => msg!("topic-own-games"),
        PuzzleTopic::Practice(PuzzleKind::Win) => msg!("topic-win"),
        PuzzleTopic::Practice(PuzzleKind::Block) => msg!("topic-block"),
        PuzzleTopic::Practice(PuzzleKind::Fork) => msg!("topic-fork"),
        PuzzleTopic::Practice(PuzzleKind::StopAFork) => msg!("topic-stop-a-fork"),
        PuzzleTopic::Practice(PuzzleKind::WinIn2) => msg!("topic-win-in-2"),
        PuzzleTopic::Practice(PuzzleKind::WinIn3) => msg!("topic-win-in-3"),
        PuzzleTopic::Practice(PuzzleKind::WinIn4Or5) => msg!("topic-win-in-4-or-5"),
        PuzzleTopic::Practice(PuzzleKind::LongChain) => msg!("topic-long-chains"),
        PuzzleTopic::Practice(PuzzleKind::Defend) => msg!("topic-defend"),
    }
}

pub(super) fn nothing_to_try(is_searching: bool) -> Heading {
    if is_searching {
        Heading::new(msg!("puzzle-searching"), Message::EMPTY)
    } else {
        Heading::new(msg!("puzzle-none"), msg!("puzzle-none-advice"))
    }
}

/// `origin` is the player's own game that the puzzle comes from, and the index of the move in it.
pub(super) fn of_attempt<P: Searchable>(
    topic: PuzzleTopic,
    attempt: &PuzzleAttempt<P>,
    origin: Option<(&HistoryEntry, usize)>,
    today: Date,
) -> Heading {
    let solver = attempt.puzzle().position.to_move();
    match attempt.status() {
        AttemptStatus::Solved => Heading { winner: Some(solver), ..solved(topic, attempt, today) },
        AttemptStatus::Missed(wrong_move) => missed(wrong_move, topic, solver, P::KIND),
        AttemptStatus::Replying => Heading::new(task(topic, attempt).status, Message::EMPTY),
        AttemptStatus::Solving => {
            let task = task(topic, attempt);
            match (news(attempt), origin) {
                (Some(message), _) => Heading::news(task.status, message),
                (None, Some((entry, index))) => Heading::new(
                    task.status,
                    Message::join([task.message, name_game(entry, index)], " "),
                ),
                (None, None) => task,
            }
        }
    }
}

/// "This was move 6 against Easy (25 Dec 2026 at 14:05)."
fn name_game(entry: &HistoryEntry, index: usize) -> Message {
    let lineup = &entry.meta.lineup;
    let seat = lineup.seat_of(entry.game().mover_after(index).opponent());
    let opponent = match lineup.seats[seat].who {
        PlayerKind::Computer(level) => level_title(level),
        PlayerKind::Human => seat_title(&lineup.seats, seat),
    };
    let count = index + 1;
    match entry.time {
        Some(time) => msg!("puzzle-origin-with-time", count, opponent, time = date_and_time(time)),
        None => msg!("puzzle-origin", count, opponent),
    }
}

fn task<P: Searchable>(topic: PuzzleTopic, attempt: &PuzzleAttempt<P>) -> Heading {
    if let PuzzleTopic::Tutorial(index) = topic {
        let step = (tutorial::steps(P::KIND)[index].words)();
        return Heading::new(
            msg!("tutorial-title", number = index + 1, title = step.title),
            step.advice,
        );
    }
    let solver = attempt.puzzle().position.to_move();
    let other = solver.opponent();
    let board = P::KIND;
    match attempt.puzzle().task {
        PuzzleTask::Win { moves } => {
            let advice = match (moves, board) {
                (1, _) => msg!("task-finish", solver),
                (2, BoardKind::Grid) => msg!("task-fork", solver, other),
                (2, BoardKind::Cube) => msg!("task-two-threes", solver, other),
                _ => msg!("task-chain", solver, other, board),
            };
            Heading::new(msg!("task-win", solver, moves), advice)
        }
        task => {
            let danger = match (task, board) {
                (PuzzleTask::Block, _) => msg!("task-block", solver, other),
                (_, BoardKind::Grid) => msg!("task-stop-fork", solver, other),
                (_, BoardKind::Cube) => msg!("task-stop-chain", solver, other),
            };
            Heading::new(msg!("task-defend", solver, other), danger)
        }
    }
}

/// The hint, or else how the chain stands.
fn news<P: Searchable>(attempt: &PuzzleAttempt<P>) -> Option<Message> {
    if let Some(hint) = attempt.hint() {
        return Some(match hint.place {
            None => msg!("puzzle-hint-line"),
            Some(_) => msg!("puzzle-hint-place", board = P::KIND),
        });
    }
    attempt.game().last_move()?;
    let remainder = attempt.remainder();
    let other = remainder.position.to_move().opponent();
    match remainder.task {
        PuzzleTask::Win { moves: 1 } => Some(msg!("puzzle-finish-other", other)),
        PuzzleTask::Win { moves } => Some(msg!("puzzle-moves-left", other, moves)),
        PuzzleTask::Block | PuzzleTask::Defend => None,
    }
}

fn solved<P: Searchable>(topic: PuzzleTopic, attempt: &PuzzleAttempt<P>, today: Date) -> Heading {
    let other = attempt.puzzle().position.to_move().opponent();
    let message = match (topic, attempt.puzzle().task) {
        (PuzzleTopic::Tutorial(index), _) => (tutorial::steps(P::KIND)[index].words)().moral,
        (PuzzleTopic::Day(day), _) if day != today => msg!("solved-new-day"),
        (PuzzleTopic::Day(_), _) => msg!("solved-today"),
        (_, PuzzleTask::Block) => about_block(&attempt.game().position()),
        (PuzzleTopic::OwnGames, _) => msg!("solved-own-game"),
        (_, PuzzleTask::Win { .. }) => msg!("solved-win", other),
        (_, PuzzleTask::Defend) if P::KIND == BoardKind::Grid => msg!("solved-defence", other),
        (_, PuzzleTask::Defend) => msg!("solved-chain-defence", other),
    };
    Heading::news(msg!("solved"), message)
}

fn missed<M>(
    wrong_move: &WrongMove<M>,
    topic: PuzzleTopic,
    solver: Player,
    board: BoardKind,
) -> Heading {
    let other = solver.opponent();
    // X is so far ahead in the tutorial that most moves win, which a beginner cannot see
    // unless the move starts a chain.
    let is_worth_saying = !matches!(topic, PuzzleTopic::Tutorial(_))
        || matches!(wrong_move.reason, WrongMoveReason::Slower { .. });
    let still_wins = wrong_move.value == GameValue::Win && is_worth_saying;
    let message = match wrong_move.reason {
        WrongMoveReason::Loses { moves: 1 } => msg!("wrong-loses-at-once", other),
        WrongMoveReason::Loses { moves: 2 } => msg!("wrong-allows-fork", other),
        WrongMoveReason::Loses { moves } => msg!("wrong-allows-numbered-chain", other, moves),
        WrongMoveReason::NotFinished if still_wins => msg!("wrong-could-finish"),
        WrongMoveReason::NotFinished => msg!("wrong-not-finished", other),
        WrongMoveReason::Slower { moves, enough } => msg!("wrong-slower", moves, enough),
        WrongMoveReason::ChainEnds => msg!("wrong-chain-ends", other),
        WrongMoveReason::NoThreat => msg!("wrong-no-threat", other, board),
    };
    let status = match wrong_move.value {
        _ if still_wins => msg!("wrong-still-wins"),
        GameValue::Loss => msg!("wrong-loses"),
        _ => msg!("wrong"),
    };
    Heading::news(status, message)
}
