//! Playing a program whose protocol is known. The games are chosen so that few meet every goal.

mod driver;
mod game_log;
mod planner;

use std::sync::LazyLock;
use std::time::Duration;

use fastrand::Rng;
use foldhash::HashSet;

use super::dialogue::TranscriptStep;
use super::program::{GradeError, RunState, WaitPolicy, parallel_map};
use crate::rules::{Board, Outcome, Player, Position, Square};
use planner::{MovePlanner, OpponentModel, RewardFn};

pub(super) use driver::{BadMove, GameDriver, ProgramUnderTest, ScreenChange};
pub(super) use game_log::{EndState, GameLog, GameScript, TurnLog, can_be_won};
pub(super) use planner::CoverageGoal;

/// A fault may cut games short, so the goals that are left are planned for again.
const MAX_PLANS: usize = 3;

/// The limits on games against a computer player. The fewest are played however slow it is.
const MIN_GAMES: usize = 10;
const MAX_GAMES: usize = 60;
const MAX_SERIES_TIME: Duration = Duration::from_secs(10);
/// A game is not played for less than this expected reward.
const MIN_HOPE: f64 = 0.3;
const MIN_TRIES_TO_WIN: usize = 3;
const MIN_HOPE_OF_A_WIN: f64 = 0.001;
/// Each hang costs seconds, so after one a full board is worth less than nothing.
const COST_OF_A_HANG: f64 = 20.0;

static ALL_GOALS: LazyLock<HashSet<CoverageGoal>> = LazyLock::new(CoverageGoal::all);
static FIRST_PLANS: LazyLock<[Vec<Vec<Square>>; 2]> =
    LazyLock::new(|| Player::BOTH.map(|first| plan(first, ALL_GOALS.clone())));

/// The games that have been played against one program.
pub(crate) struct GradingGames<'a> {
    pub(crate) subject: ProgramUnderTest<'a>,
    pub(crate) logs: Vec<GameLog>,
    /// The goals that no game has met.
    pub(crate) unmet: HashSet<CoverageGoal>,
    opponent: OpponentModel,
    rng: Rng,
}

impl<'a> GradingGames<'a> {
    pub(crate) fn play(
        subject: ProgramUnderTest<'a>,
        seed: u64,
    ) -> Result<GradingGames<'a>, GradeError> {
        let (unmet, opponent) = (ALL_GOALS.clone(), OpponentModel::default());
        let mut games =
            GradingGames { subject, logs: Vec::new(), unmet, opponent, rng: Rng::with_seed(seed) };
        if subject.protocol.has_computer {
            games.play_the_computer()?;
            games.try_to_win()?;
        } else {
            games.play_both_sides()?;
        }
        Ok(games)
    }

    /// A fresh game against its computer player, aimed at `target` or an ending of its kind.
    pub(crate) fn aim_at(&mut self, target: &Board) -> Result<GameLog, GradeError> {
        let kind = |board: &Board| (board.outcome(), board.winning_lines(), board.is_full());
        let target_kind = kind(target);
        let reward = |board: &Board, _| {
            let is_alike = target.outcome().is_some() && kind(board) == target_kind;
            f64::from(u8::from(board == target) + u8::from(is_alike))
        };
        let log = self.play_for_reward(&reward, WaitPolicy::Careful)?;
        self.learn_opponent(&log);
        Ok(log)
    }

    /// How many games were followed to their end.
    pub(crate) fn finished(&self) -> usize {
        self.logs.iter().filter(|log| log.board().outcome().is_some()).count()
    }

    /// The shortest of our wins against its computer player.
    pub(crate) fn shortest_win(&self) -> Option<&[TranscriptStep]> {
        let is_ours = |log: &&GameLog| {
            let mark = log.turns.first().and_then(TurnLog::mover);
            log.was_followed()
                && mark.is_some()
                && log.board().outcome().and_then(Outcome::winner) == mark
        };
        let log = self.logs.iter().filter(is_ours).min_by_key(|log| log.turns.len())?;
        Some(&log.steps[..log.turns.last()?.steps])
    }

    fn play_both_sides(&mut self) -> Result<(), GradeError> {
        let subject = self.subject;
        let first = subject.protocol.our_mark;
        let mut scripts = FIRST_PLANS[usize::from(first == Player::O)].clone();
        for _ in 0..MAX_PLANS {
            let unmet_before = self.unmet.len();
            let play = |moves: &Vec<Square>| {
                GameLog::script(
                    subject,
                    WaitPolicy::Usual,
                    &GameScript { first, moves, bad_move: None },
                )
            };
            for log in parallel_map(&scripts, subject.program.runs_at_once(), play) {
                self.add(log?);
            }
            if self.unmet.is_empty() || self.unmet.len() == unmet_before {
                break;
            }
            scripts = plan(first, self.unmet.clone());
        }
        Ok(())
    }

    fn play_the_computer(&mut self) -> Result<(), GradeError> {
        let program = self.subject.program;
        let time_allowed = program.time_taken() + MAX_SERIES_TIME;
        while self.logs.len() < MAX_GAMES {
            let unmet = self.unmet.clone();
            let has_hung = self.logs.iter().any(hangs_on_a_full_board);
            let reward = |board: &Board, square| {
                let cost = if has_hung && board.is_full() { COST_OF_A_HANG } else { 0.0 };
                worth_of(board, square, &unmet) - cost
            };
            if self.logs.len() >= MIN_GAMES
                && (program.time_taken() > time_allowed || self.expected_reward(&reward) < MIN_HOPE)
            {
                break;
            }
            let log = self.play_for_reward(&reward, WaitPolicy::Usual)?;
            self.learn_opponent(&log);
            self.add(log);
        }
        Ok(())
    }

    /// Plays for a win, until one is found or no way that is left seems to lead to one.
    fn try_to_win(&mut self) -> Result<(), GradeError> {
        let program = self.subject.program;
        let time_allowed = program.time_taken() + MAX_SERIES_TIME;
        for game in 0..MAX_GAMES {
            let last = self.logs.last().and_then(|log| log.turns.first());
            let us = last.and_then(TurnLog::mover).unwrap_or(self.subject.protocol.our_mark);
            let reward = |board: &Board, _| f64::from(board.outcome() == Some(Outcome::Win(us)));
            let is_late = game >= MIN_TRIES_TO_WIN && program.time_taken() > time_allowed;
            if self.shortest_win().is_some()
                || is_late
                || self.expected_reward(&reward) < MIN_HOPE_OF_A_WIN
            {
                break;
            }
            let log = self.play_for_reward(&reward, WaitPolicy::Usual)?;
            self.learn_opponent(&log);
            self.add(log);
        }
        Ok(())
    }

    /// The reward to expect from a game that starts as the last one did.
    fn expected_reward(&self, reward: RewardFn) -> f64 {
        let Some(log) = self.logs.last() else { return 0.0 };
        let mut board = Board::begun_by(log.board().first());
        let our_first = log.turns.first().map(|turn| turn.square);
        if let Some(&opening) = log.moves.first().filter(|&&square| Some(square) != our_first) {
            board = board.after(opening).unwrap_or(board);
        }
        let best =
            MovePlanner::new(reward, Some(&self.opponent)).best_of(&board, board.legal_moves());
        best.map_or(0.0, |(_, value)| value)
    }

    fn play_for_reward(
        &mut self,
        reward: RewardFn,
        wait_policy: WaitPolicy,
    ) -> Result<GameLog, GradeError> {
        let mut planner = MovePlanner::new(reward, Some(&self.opponent));
        GameLog::play(self.subject, wait_policy, None, |board| {
            let mut moves = board.legal_moves();
            self.rng.shuffle(&mut moves);
            planner.best_of(board, moves).map(|(square, _)| square)
        })
    }

    fn learn_opponent(&mut self, log: &GameLog) {
        let mut board = Board::begun_by(log.board().first());
        for &square in &log.moves {
            if log.turns.iter().any(|turn| turn.seen == ScreenChange::Move { reply: Some(square) })
            {
                self.opponent.note(board, square);
            }
            board = board.after(square).unwrap_or(board);
        }
    }

    fn add(&mut self, log: GameLog) {
        let moves = &log.moves[..log.moves.len().saturating_sub(usize::from(!log.was_followed()))];
        for goal in CoverageGoal::along(log.board().first(), moves) {
            self.unmet.remove(&goal);
        }
        self.logs.push(log);
    }
}

fn hangs_on_a_full_board(log: &GameLog) -> bool {
    log.turns.last().is_some_and(|turn| turn.board.is_full() && turn.state == RunState::Hanging)
}

fn worth_of(board: &Board, square: Square, unmet: &HashSet<CoverageGoal>) -> f64 {
    let goals = CoverageGoal::met_by(board, square).into_iter();
    goals.filter(|goal| unmet.contains(goal)).map(CoverageGoal::worth).sum()
}

/// Games for both sides that meet all these goals. Each takes as many as it can of those left.
fn plan(first: Player, mut unmet: HashSet<CoverageGoal>) -> Vec<Vec<Square>> {
    let mut games = Vec::new();
    loop {
        let reward = |board: &Board, square| worth_of(board, square, &unmet);
        let mut planner = MovePlanner::new(&reward, None);
        let mut board = Board::begun_by(first);
        let mut moves = Vec::new();
        while let Some((square, _)) = planner.best_of(&board, board.legal_moves()) {
            board = board.after(square).unwrap_or(board);
            moves.push(square);
        }
        let met =
            CoverageGoal::along(first, &moves).iter().filter(|goal| unmet.remove(goal)).count();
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
            let met: HashSet<CoverageGoal> =
                plan.iter().flat_map(|moves| CoverageGoal::along(first, moves)).collect();
            assert_eq!(met, *ALL_GOALS);
            assert!(plan.len() <= 48, "{} games", plan.len());
        }
    }
}
