//! Choosing the games to play, so that few meet every goal.

use std::sync::LazyLock;
use std::time::Duration;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::goal::Goal;
use super::habits::Habits;
use super::sitting::{Seen, Subject};
use super::steering::{Reward, Steering};
use super::trial::{Script, Trial, Turn};
use crate::grading::program::{Halt, Patience, State};
use crate::grading::talk::Step;
use crate::grading::together::side_by_side;
use crate::rules::{Board, Outcome, Player, Position, Square};

/// A fault may cut games short, so the goals that are left are planned for again.
const MAX_PLANS: usize = 3;

/// The limits on games against a computer player. The fewest are played however slow it is.
const MIN_GAMES: usize = 10;
const MAX_GAMES: usize = 60;
const LONGEST_SERIES: Duration = Duration::from_secs(10);
/// A game is not played for less than this expected reward.
const MIN_HOPE: f64 = 0.3;
const MIN_TRIES_TO_WIN: usize = 3;
const MIN_HOPE_OF_A_WIN: f64 = 0.001;
/// Each hang costs seconds, so after one a full board is worth less than nothing.
const COST_OF_A_HANG: f64 = 20.0;

static ALL_GOALS: LazyLock<FxHashSet<Goal>> = LazyLock::new(Goal::all);
static FIRST_PLANS: LazyLock<[Vec<Vec<Square>>; 2]> =
    LazyLock::new(|| Player::BOTH.map(|first| plan(first, ALL_GOALS.clone())));

/// The games that have been played against one program.
pub(crate) struct Games<'a> {
    pub(crate) subject: Subject<'a>,
    pub(crate) trials: Vec<Trial>,
    /// The goals that no game has met.
    pub(crate) unmet: FxHashSet<Goal>,
    habits: Habits,
    chance: Rng,
}

impl<'a> Games<'a> {
    pub(crate) fn play(subject: Subject<'a>, seed: u64) -> Result<Games<'a>, Halt> {
        let (unmet, habits) = (ALL_GOALS.clone(), Habits::default());
        let mut games =
            Games { subject, trials: Vec::new(), unmet, habits, chance: Rng::with_seed(seed) };
        if subject.manner.has_computer {
            games.play_the_computer()?;
            games.try_to_win()?;
        } else {
            games.play_both_sides()?;
        }
        Ok(games)
    }

    /// A fresh game against its computer player, aimed at `target` or an ending of its kind.
    pub(crate) fn aim_at(&mut self, target: &Board) -> Result<Trial, Halt> {
        let kind = |board: &Board| (board.outcome(), board.winning_lines(), board.is_full());
        let target_kind = kind(target);
        let reward = |board: &Board, _| {
            let is_alike = target.outcome().is_some() && kind(board) == target_kind;
            f64::from(u8::from(board == target) + u8::from(is_alike))
        };
        let trial = self.steer(&reward, Patience::Careful)?;
        self.learn_habits(&trial);
        Ok(trial)
    }

    /// How many games were followed to their end.
    pub(crate) fn finished(&self) -> usize {
        self.trials.iter().filter(|trial| trial.board().outcome().is_some()).count()
    }

    /// The shortest of our wins against its computer player.
    pub(crate) fn shortest_win(&self) -> Option<&[Step]> {
        let is_ours = |trial: &&Trial| {
            let mark = trial.turns.first().and_then(Turn::mover);
            trial.was_followed()
                && mark.is_some()
                && trial.board().outcome().and_then(Outcome::winner) == mark
        };
        let trial = self.trials.iter().filter(is_ours).min_by_key(|trial| trial.turns.len())?;
        Some(&trial.steps[..trial.turns.last()?.steps])
    }

    fn play_both_sides(&mut self) -> Result<(), Halt> {
        let subject = self.subject;
        let first = subject.manner.our_mark;
        let mut scripts = FIRST_PLANS[usize::from(first == Player::O)].clone();
        for _ in 0..MAX_PLANS {
            let unmet_before = self.unmet.len();
            let play = |moves: &Vec<Square>| {
                Trial::script(subject, Patience::Usual, &Script { first, moves, bad_move: None })
            };
            for trial in side_by_side(&scripts, subject.program.runs_at_once(), play) {
                self.add(trial?);
            }
            if self.unmet.is_empty() || self.unmet.len() == unmet_before {
                break;
            }
            scripts = plan(first, self.unmet.clone());
        }
        Ok(())
    }

    fn play_the_computer(&mut self) -> Result<(), Halt> {
        let program = self.subject.program;
        let time_allowed = program.time_taken() + LONGEST_SERIES;
        while self.trials.len() < MAX_GAMES {
            let unmet = self.unmet.clone();
            let has_hung = self.trials.iter().any(hangs_on_a_full_board);
            let reward = |board: &Board, square| {
                let cost = if has_hung && board.is_full() { COST_OF_A_HANG } else { 0.0 };
                worth_of(board, square, &unmet) - cost
            };
            if self.trials.len() >= MIN_GAMES
                && (program.time_taken() > time_allowed || self.hope(&reward) < MIN_HOPE)
            {
                break;
            }
            let trial = self.steer(&reward, Patience::Usual)?;
            self.learn_habits(&trial);
            self.add(trial);
        }
        Ok(())
    }

    /// Plays for a win, until one is found or no way that is left seems to lead to one.
    fn try_to_win(&mut self) -> Result<(), Halt> {
        let program = self.subject.program;
        let time_allowed = program.time_taken() + LONGEST_SERIES;
        for game in 0..MAX_GAMES {
            let last = self.trials.last().and_then(|trial| trial.turns.first());
            let us = last.and_then(Turn::mover).unwrap_or(self.subject.manner.our_mark);
            let reward = |board: &Board, _| f64::from(board.outcome() == Some(Outcome::Win(us)));
            let is_late = game >= MIN_TRIES_TO_WIN && program.time_taken() > time_allowed;
            if self.shortest_win().is_some() || is_late || self.hope(&reward) < MIN_HOPE_OF_A_WIN {
                break;
            }
            let trial = self.steer(&reward, Patience::Usual)?;
            self.learn_habits(&trial);
            self.add(trial);
        }
        Ok(())
    }

    /// The reward to expect from a game that starts as the last one did.
    fn hope(&self, reward: Reward) -> f64 {
        let Some(trial) = self.trials.last() else { return 0.0 };
        let mut board = Board::begun_by(trial.board().first());
        let our_first = trial.turns.first().map(|turn| turn.square);
        if let Some(&opening) = trial.moves.first().filter(|&&square| Some(square) != our_first) {
            board = board.after(opening).unwrap_or(board);
        }
        let best = Steering::new(reward, Some(&self.habits)).best_of(&board, board.legal_moves());
        best.map_or(0.0, |(_, value)| value)
    }

    fn steer(&mut self, reward: Reward, patience: Patience) -> Result<Trial, Halt> {
        let mut steering = Steering::new(reward, Some(&self.habits));
        Trial::play(self.subject, patience, None, |board| {
            let mut moves = board.legal_moves();
            self.chance.shuffle(&mut moves);
            steering.best_of(board, moves).map(|(square, _)| square)
        })
    }

    fn learn_habits(&mut self, trial: &Trial) {
        let mut board = Board::begun_by(trial.board().first());
        for &square in &trial.moves {
            if trial.turns.iter().any(|turn| turn.seen == Seen::Move { reply: Some(square) }) {
                self.habits.note(board, square);
            }
            board = board.after(square).unwrap_or(board);
        }
    }

    fn add(&mut self, trial: Trial) {
        let moves =
            &trial.moves[..trial.moves.len().saturating_sub(usize::from(!trial.was_followed()))];
        for goal in Goal::along(trial.board().first(), moves) {
            self.unmet.remove(&goal);
        }
        self.trials.push(trial);
    }
}

fn hangs_on_a_full_board(trial: &Trial) -> bool {
    trial.turns.last().is_some_and(|turn| turn.board.is_full() && turn.state == State::Hanging)
}

fn worth_of(board: &Board, square: Square, unmet: &FxHashSet<Goal>) -> f64 {
    let goals = Goal::met_by(board, square).into_iter();
    goals.filter(|goal| unmet.contains(goal)).map(Goal::worth).sum()
}

/// Games for both sides that meet all these goals. Each takes as many as it can of those left.
fn plan(first: Player, mut unmet: FxHashSet<Goal>) -> Vec<Vec<Square>> {
    let mut games = Vec::new();
    loop {
        let reward = |board: &Board, square| worth_of(board, square, &unmet);
        let mut steering = Steering::new(&reward, None);
        let mut board = Board::begun_by(first);
        let mut moves = Vec::new();
        while let Some((square, _)) = steering.best_of(&board, board.legal_moves()) {
            board = board.after(square).unwrap_or(board);
            moves.push(square);
        }
        let met = Goal::along(first, &moves).iter().filter(|goal| unmet.remove(goal)).count();
        if met == 0 {
            return games;
        }
        games.push(moves);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_dozen_games_meet_every_goal_whoever_begins() {
        for (first, plan) in Player::BOTH.into_iter().zip(FIRST_PLANS.iter()) {
            let met: FxHashSet<Goal> =
                plan.iter().flat_map(|moves| Goal::along(first, moves)).collect();
            assert_eq!(met, *ALL_GOALS);
            assert!(plan.len() <= 48, "{} games", plan.len());
        }
    }
}
