//! Some faults show only after a refused move: it uses up one of the nine turns, or the result of
//! the next move is lost. So games that went well are played again with a bad move in them.

use super::judge::{Case, Judge};
use crate::grading::fault::Fault;
use crate::grading::findings::{Check, Finding, Findings};
use crate::grading::playing::{BadMove, Games, Script, Sequel, Trial};
use crate::grading::program::{Halt, Patience};
use crate::grading::together::side_by_side;
use crate::rules::{Board, Outcome, Player, Position, Square};

const BAD_MOVES: [(Check, BadMove); 3] = [
    (Check::Taken, BadMove::OthersSquare),
    (Check::Range, BadMove::OutOfRange(0)),
    (Check::Text, BadMove::Nonsense(0)),
];
const ENDINGS: [fn(&Board) -> bool; 4] = [
    |board| !board.is_full() && board.outcome() == Some(Outcome::Win(Player::X)),
    |board| !board.is_full() && board.outcome() == Some(Outcome::Win(Player::O)),
    |board| board.is_full() && board.outcome() != Some(Outcome::Tie),
    |board| board.outcome() == Some(Outcome::Tie),
];

/// The first such fault in a check that has passed so far. It is for a game between two people.
pub(super) fn fault(games: &Games, judge: &Judge, found: &Findings) -> Result<Option<Fault>, Halt> {
    let has_passed = |check| found[&check] == Finding::Pass;
    let is_new = |case: &Case| has_passed(Check::failed_by(case.fault.kind));
    let went_well = |trial: &&Trial| {
        trial.sequel == Sequel::Over && !judge.cases_in(trial, 0).iter().any(is_new)
    };
    let mut replays: Vec<(Player, Vec<Square>, (usize, BadMove))> = Vec::new();
    for is_ending in ENDINGS {
        let trials = games.trials.iter().filter(|trial| is_ending(&trial.board()));
        let Some(trial) = trials.filter(went_well).min_by_key(|t| t.turns.len()) else { continue };
        let moves: Vec<Square> = trial.turns.iter().map(|turn| turn.square).collect();
        // A miscount shows at the end of a full game, and a lost result right after the bad move.
        let early = trial.board().is_full().then_some(1);
        for turn in early.into_iter().chain([moves.len() - 1]) {
            for (_, bad) in BAD_MOVES.into_iter().filter(|&(check, _)| has_passed(check)) {
                replays.push((trial.board().first(), moves.clone(), (turn, bad)));
            }
        }
    }
    let play = |(first, moves, bad_move): &(Player, Vec<Square>, _), patience| {
        let script = Script { first: *first, moves, bad_move: Some(*bad_move) };
        let trial = Trial::script(games.subject, patience, &script)?;
        Ok::<_, Halt>(judge.cases_in(&trial, 0).into_iter().find(is_new))
    };
    let width = games.subject.program.runs_at_once();
    let suspected = side_by_side(&replays, width, |replay| play(replay, Patience::Usual));
    for (replay, case) in replays.iter().zip(suspected) {
        if case?.is_some()
            && let Some(case) = play(replay, Patience::Careful)?
        {
            return Ok(Some(Fault { follows_refusal: true, ..case.fault }));
        }
    }
    Ok(None)
}
