//! What the Puzzles page says. It speaks to a child, and claims only what is proven.

use jiff::civil::Date;

use crate::engine::{GameValue, Searchable};
use crate::gui::widgets::Heading;
use crate::puzzles::{
    AttemptStatus, PuzzleAttempt, PuzzleKind, PuzzleTask, PuzzleTopic, WrongMove, WrongMoveReason,
    tutorial,
};
use crate::rules::{BoardKind, Player};

pub(super) fn title(topic: PuzzleTopic) -> &'static str {
    match topic {
        PuzzleTopic::Tutorial(_) => "How to play",
        PuzzleTopic::Day(_) => "Today's puzzle",
        PuzzleTopic::OwnGames => "From your games",
        PuzzleTopic::Practice(PuzzleKind::Win) => "Win",
        PuzzleTopic::Practice(PuzzleKind::Block) => "Block",
        PuzzleTopic::Practice(PuzzleKind::Fork) => "Fork",
        PuzzleTopic::Practice(PuzzleKind::StopAFork) => "Stop a fork",
        PuzzleTopic::Practice(PuzzleKind::WinIn2) => "Win in 2",
        PuzzleTopic::Practice(PuzzleKind::WinIn3) => "Win in 3",
        PuzzleTopic::Practice(PuzzleKind::WinIn4Or5) => "Win in 4 or 5",
        PuzzleTopic::Practice(PuzzleKind::LongChain) => "Long chains",
        PuzzleTopic::Practice(PuzzleKind::Defend) => "Defend",
    }
}

pub(super) fn nothing_to_try(is_searching: bool) -> Heading {
    if is_searching {
        Heading::new("Looking through your games…", "")
    } else {
        Heading::new(
            "No missed wins",
            "When you miss a win in a game, it comes back here as a puzzle.",
        )
    }
}

pub(super) fn of_attempt<P: Searchable>(
    topic: PuzzleTopic,
    attempt: &PuzzleAttempt<P>,
    today: Date,
) -> Heading {
    let me = attempt.puzzle().position.to_move();
    match attempt.status() {
        AttemptStatus::Solved => Heading { winner: Some(me), ..solved(topic, attempt, today) },
        AttemptStatus::Missed(wrong_move) => missed(wrong_move, topic, me, P::KIND),
        AttemptStatus::Replying => Heading::new(task(topic, attempt).status, ""),
        AttemptStatus::Solving => {
            let task = task(topic, attempt);
            match news(attempt) {
                Some(message) => Heading::news(task.status, message),
                None => task,
            }
        }
    }
}

/// One short of a whole line: "a three".
fn threat(board: BoardKind) -> &'static str {
    match board {
        BoardKind::Grid => "two in a row",
        BoardKind::Cube => "a three",
    }
}

fn task<P: Searchable>(topic: PuzzleTopic, attempt: &PuzzleAttempt<P>) -> Heading {
    if let PuzzleTopic::Tutorial(index) = topic {
        let step = &tutorial::STEPS[index];
        return Heading::new(format!("{}. {}", index + 1, step.title), step.advice);
    }
    let me = attempt.puzzle().position.to_move();
    let you = me.opponent();
    match attempt.puzzle().task {
        PuzzleTask::Win { moves: 1 } => {
            Heading::new(format!("{me} wins in 1 move"), format!("You are {me}. Finish a line."))
        }
        PuzzleTask::Win { moves: 2 } if P::KIND == BoardKind::Grid => Heading::new(
            format!("{me} wins in 2 moves"),
            format!("You are {me}. Make a fork: two ways to win, so that {you} cannot block both."),
        ),
        PuzzleTask::Win { moves: 2 } => Heading::new(
            format!("{me} wins in 2 moves"),
            format!(
                "You are {me}. Make {} on two lines at once: {you} can block only one.",
                threat(P::KIND)
            ),
        ),
        PuzzleTask::Win { moves } => Heading::new(
            format!("{me} wins in {moves} moves"),
            format!(
                "You are {me}. Make {} with every move, so that {you} has no choice.",
                threat(P::KIND)
            ),
        ),
        PuzzleTask::Defend => {
            let danger = match (topic, P::KIND) {
                (PuzzleTopic::Practice(PuzzleKind::Block), _) => "is about to finish a line",
                (_, BoardKind::Grid) => "is about to make a fork: two ways to win",
                (_, BoardKind::Cube) => "can win by making a three with every move",
            };
            Heading::new(
                format!("{me} must stop {you}"),
                format!("You are {me}, and {you} {danger}."),
            )
        }
    }
}

/// The hint, or else how the chain stands.
fn news<P: Searchable>(attempt: &PuzzleAttempt<P>) -> Option<String> {
    if let Some(hint) = attempt.hint() {
        return Some(match hint.place {
            None => "Look at the lit line. Press Hint again for the move.".to_owned(),
            Some(_) => format!("Play on the {} with the ring round it.", P::KIND.place_word()),
        });
    }
    attempt.game().last_move()?;
    let remainder = attempt.remainder();
    let you = remainder.position.to_move().opponent();
    match remainder.task {
        PuzzleTask::Win { moves: 1 } => {
            Some(format!("Good. {you} could block only one. Now finish the other."))
        }
        PuzzleTask::Win { moves } => {
            Some(format!("Good. {you} had to block. You have {moves} moves left."))
        }
        PuzzleTask::Defend => None,
    }
}

fn solved<P: Searchable>(topic: PuzzleTopic, attempt: &PuzzleAttempt<P>, today: Date) -> Heading {
    let you = attempt.puzzle().position.to_move().opponent();
    let message = match (topic, attempt.puzzle().task) {
        (PuzzleTopic::Tutorial(index), _) => tutorial::STEPS[index].moral.to_owned(),
        (PuzzleTopic::Day(day), _) if day != today => {
            "A new day has come, with a new puzzle.".to_owned()
        }
        (PuzzleTopic::Day(_), _) => "There is a new puzzle tomorrow.".to_owned(),
        (PuzzleTopic::OwnGames, _) => "That is the win you could have played.".to_owned(),
        (_, PuzzleTask::Win { .. }) => format!("{you} could not stop that."),
        (_, PuzzleTask::Defend) if P::KIND == BoardKind::Grid => {
            format!("Now {you} cannot force a win.")
        }
        (_, PuzzleTask::Defend) => format!("Now {you} has no winning chain of threes."),
    };
    Heading::news("Well done!", message)
}

fn missed<M>(
    wrong_move: &WrongMove<M>,
    topic: PuzzleTopic,
    me: Player,
    board: BoardKind,
) -> Heading {
    let you = me.opponent();
    // X is so far ahead in the tutorial that most moves win, which a beginner cannot see
    // unless the move starts a chain.
    let is_worth_saying = !matches!(topic, PuzzleTopic::Tutorial(_))
        || matches!(wrong_move.reason, WrongMoveReason::Slower { .. });
    let still_wins = wrong_move.value == GameValue::Win && is_worth_saying;
    let message = match wrong_move.reason {
        WrongMoveReason::Loses { moves: 1 } => format!("That lets {you} finish a line."),
        WrongMoveReason::Loses { moves: 2 } => {
            format!("Now {you} has two lit lines to finish, and you can block only one.")
        }
        WrongMoveReason::Loses { moves } if board == BoardKind::Cube => {
            format!("{you} starts a chain that wins in {moves} moves. The numbers show the rest.")
        }
        WrongMoveReason::Loses { moves } => {
            format!("{you} starts a chain that wins in {moves} moves, and you can only block.")
        }
        WrongMoveReason::NotFinished if still_wins => {
            "But you could have finished a lit line at once.".to_owned()
        }
        WrongMoveReason::NotFinished => {
            format!("That does not finish a line, so {you} blocks the lit one.")
        }
        WrongMoveReason::Slower { moves, enough } => {
            format!("That way takes {moves} moves from here, and {enough} are enough.")
        }
        WrongMoveReason::ChainEnds => {
            format!("{you} blocks the lit line, and your chain of threats ends there.")
        }
        WrongMoveReason::NoThreat => format!(
            "It does not make {}, so {you} gets a free move. The lit lines could have made one.",
            threat(board)
        ),
    };
    let status = match wrong_move.value {
        _ if still_wins => "That wins too, but not as asked",
        GameValue::Loss => "That loses",
        _ => "Not that one",
    };
    Heading::news(status, message)
}
