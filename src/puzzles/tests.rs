//! Tests of the puzzles, against a plain search that uses only the rules.

use std::collections::HashSet;

use fastrand::Rng;
use jiff::civil::date;

use super::*;
use crate::engine::{Budget, GameValue, Searchable};
use crate::game::Game;
use crate::history::GameId;
use crate::notation::plain;
use crate::players::{Level, Lineup, PlayerKind, SeatId, Seats};
use crate::rules::tests::{played, position};
use crate::rules::{Board, BoardKind, Cube, Diagram, Outcome, Place, Player, Position};

/// The places where `player` completes a line.
fn gaps<P: Position>(position: &P, player: Player) -> Vec<P::Move> {
    let places = position.open_lines(player, 1).flat_map(P::places_on);
    places.filter(|&place| position.mark_at(place).is_none()).collect()
}

/// Whether `place` wins within `moves`, making a threat with each.
fn forces<P: Position>(position: &P, place: P::Move, moves: usize) -> bool {
    let me = position.to_move();
    let after = position.after(place).unwrap();
    if after.outcome().is_some() || moves == 1 {
        return after.outcome() == Some(Outcome::Win(me));
    }
    let blocks = gaps(&after, me);
    gaps(&after, me.opponent()).is_empty()
        && !blocks.is_empty()
        && blocks.into_iter().all(|block| can_force(&after.after(block).unwrap(), moves - 1))
}

fn can_force<P: Position>(position: &P, moves: usize) -> bool {
    let me = position.to_move();
    if position.outcome().is_some() || moves == 0 {
        return false;
    }
    let mut threats = position.open_lines(me, 2).flat_map(P::places_on);
    !gaps(position, me).is_empty()
        || threats.any(|place| position.mark_at(place).is_none() && forces(position, place, moves))
}

#[track_caller]
fn assert_sound<P: Searchable>(puzzle: &Puzzle<P>) {
    let position = &puzzle.position;
    let is_right = |&place: &P::Move| match puzzle.task {
        PuzzleTask::Win { moves } => forces(position, place, moves),
        PuzzleTask::Block => !can_force(&position.after(place).unwrap(), 1),
        PuzzleTask::Defend => !can_force(&position.after(place).unwrap(), 32),
    };
    let right: Vec<P::Move> = position.legal_moves().into_iter().filter(is_right).collect();
    assert_eq!(puzzle.solutions(), right, "{puzzle:?}");
    assert!(!right.is_empty() && right.len() < position.legal_moves().len(), "{puzzle:?}");
    if let PuzzleTask::Win { moves } = puzzle.task {
        assert!(!can_force(position, moves - 1), "{puzzle:?} has a quicker win");
    }
}

fn check_kind<P: Searchable>(kind: PuzzleKind, steps: &[u8], rounds: usize) {
    let mut rng = Rng::with_seed(1);
    for &step in steps.iter().cycle().take(rounds) {
        let spec = kind.spec(step);
        let puzzle = make::<P>(&spec, &mut rng).unwrap();
        assert_sound(&puzzle);
        let marks = P::Move::all().count() - puzzle.position.legal_moves().len();
        assert!(spec.marks.contains(&marks));
        match puzzle.task {
            PuzzleTask::Win { moves } => assert!(spec.moves.contains(&moves) && !spec.defends),
            PuzzleTask::Block | PuzzleTask::Defend => {
                let position = puzzle.position;
                let passed = P::for_drawing(Player::O, |place| position.mark_at(place));
                assert!(spec.defends && can_force(&passed, *spec.moves.end()));
                assert!(!can_force(&passed, spec.moves.start() - 1));
            }
        }
    }
}

#[test]
fn every_kind_has_the_solutions_that_a_plain_search_finds_and_a_wrong_move() {
    for kind in PuzzleKind::ALL {
        match kind {
            PuzzleKind::LongChain => check_kind::<Cube>(kind, &[0], 2),
            _ if kind.board() == BoardKind::Cube => check_kind::<Cube>(kind, &[0, 4, 8], 6),
            _ => check_kind::<Board>(kind, &[0, 4, 8], 30),
        }
    }
}

#[test]
fn every_step_of_every_kind_can_be_made() {
    let rng = &mut Rng::with_seed(2);
    for (kind, step) in
        PuzzleKind::ALL.into_iter().flat_map(|kind| (0..=8).map(move |at| (kind, at)))
    {
        let is_made = match kind.board() {
            BoardKind::Grid => make::<Board>(&kind.spec(step), rng).is_some(),
            BoardKind::Cube => make::<Cube>(&kind.spec(step), rng).is_some(),
        };
        assert!(is_made, "{kind:?} at step {step}");
    }
}

#[test]
fn a_thousand_puzzles_differ_under_the_symmetries_and_their_answers_lie_everywhere() {
    let rng = &mut Rng::with_seed(3);
    let (mut shapes, mut answers) = (HashSet::new(), HashSet::new());
    for _ in 0..1020 {
        let puzzle = make::<Cube>(&PuzzleKind::WinIn2.spec(3), rng).unwrap();
        shapes.insert(puzzle.position.shape());
        answers.insert(puzzle.solutions()[0]);
        assert_eq!(puzzle.position.turned_at_random(rng).shape(), puzzle.position.shape());
    }
    assert!(shapes.len() >= 1000, "{}", shapes.len());
    assert_eq!(answers.len(), 64);
    let lopsided = played::<Cube>(&[0, 1, 6, 40]);
    let images: HashSet<Cube> = (0..200).map(|_| lopsided.turned_at_random(rng)).collect();
    assert!(images.len() > 100);
}

#[test]
fn each_step_of_the_tutorial_is_a_sound_puzzle_and_all_kinds_of_line_are_finished() {
    let mut kinds = HashSet::new();
    for step in tutorial::steps(BoardKind::Cube) {
        let puzzle = step.puzzle::<Cube>().unwrap();
        assert_sound(&puzzle);
        let lines = puzzle.position.open_lines(Player::X, 1);
        kinds.extend(
            lines.map(|line| (line.changes()[0], line.changes().map(u8::from).iter().sum::<u8>())),
        );
    }
    assert_eq!(kinds.len(), 5);
    for step in tutorial::steps(BoardKind::Grid) {
        assert_sound(&step.puzzle::<Board>().unwrap());
    }
}

#[test]
fn the_puzzle_of_a_day_is_fixed_and_the_next_days_is_another() {
    let board = |day| plain(&Diagram::of(&of_the_day::<Cube>(day).unwrap().position));
    // If this changes, people with different versions are set different puzzles.
    assert_eq!(
        board(date(2027, 1, 1)),
        "O..................O......O..........XX.....X..................X"
    );
    assert_ne!(board(date(2027, 1, 1)), board(date(2027, 1, 2)));
    assert_sound(&of_the_day::<Board>(date(2027, 1, 1)).unwrap());
}

/// Plays a move and its reply.
fn play<P: Searchable>(attempt: &mut PuzzleAttempt<P>, index: usize) {
    attempt.play(P::Move::from_index(index).unwrap()).unwrap();
    attempt.show_reply();
}

fn miss_by<P: Searchable>(
    puzzle: Puzzle<P>,
    index: usize,
) -> (WrongMoveReason, GameValue, Option<AttemptResult>) {
    let mut attempt = PuzzleAttempt::new(puzzle);
    play(&mut attempt, index);
    let AttemptStatus::Missed(wrong_move) = attempt.status() else {
        panic!("{index} was accepted")
    };
    (wrong_move.reason, wrong_move.value, attempt.ending())
}

#[test]
fn a_slower_win_is_no_mistake_and_a_mistake_gets_its_reason() {
    let win =
        Puzzle { position: position::<Board>("XO.XX.O.O"), task: PuzzleTask::Win { moves: 1 } };
    assert_eq!(
        miss_by(win, 2),
        (WrongMoveReason::Loses { moves: 1 }, GameValue::Loss, Some(AttemptResult::GivenUp))
    );
    let fork =
        Puzzle { position: position::<Board>("XO..X...O"), task: PuzzleTask::Win { moves: 2 } };
    assert_eq!(
        miss_by(fork, 2),
        (WrongMoveReason::ChainEnds, GameValue::Tie, Some(AttemptResult::GivenUp))
    );

    let fork = tutorial::steps(BoardKind::Cube)[6].puzzle::<Cube>().unwrap();
    assert_eq!(miss_by(fork, 47).0, WrongMoveReason::NoThreat);
    let spare_three = played::<Cube>(&[1, 23, 2, 30, 16, 41, 32, 59, 52, 10, 53, 45]);
    let fork = Puzzle { position: spare_three, task: PuzzleTask::Win { moves: 2 } };
    assert_eq!(
        miss_by(fork, 54),
        (WrongMoveReason::Slower { moves: 3, enough: 2 }, GameValue::Win, None)
    );
}

#[test]
fn any_right_move_is_accepted_and_a_miss_is_taken_back_alone() {
    let puzzle = tutorial::steps(BoardKind::Cube)[7].puzzle::<Cube>().unwrap();
    assert!(puzzle.solutions().len() > 1);
    for first in puzzle.solutions() {
        let mut attempt = PuzzleAttempt::new(puzzle);
        play(&mut attempt, first.index());
        play(&mut attempt, 63);
        assert!(matches!(attempt.status(), AttemptStatus::Missed(_)));
        attempt.take_back();
        assert_eq!(attempt.game().moves().len(), 2);
        for _ in 0..2 {
            attempt.ask_for_hint();
            assert_eq!(attempt.hint().unwrap().place, None);
            attempt.ask_for_hint();
            let hint = attempt.hint().unwrap().clone();
            assert!(hint.line.len() == 4 && hint.line.contains(&hint.place.unwrap()));
            play(&mut attempt, hint.place.unwrap().index());
        }
        assert_eq!(attempt.ending(), Some(AttemptResult::WithTrouble));
    }
}

#[test]
fn the_next_puzzle_follows_how_the_last_ones_went() {
    let mut progress = PuzzleProgress::default();
    for ending in [
        AttemptResult::Easily,
        AttemptResult::Easily,
        AttemptResult::WithTrouble,
        AttemptResult::GivenUp,
    ] {
        progress.note(PuzzleKind::Defend, ending);
    }
    assert_eq!(progress.of(PuzzleKind::Defend), PracticeStats { solved: 3, step: 1 });
    assert_eq!(progress.of(PuzzleKind::Fork), PracticeStats::default());
}

#[test]
fn days_in_a_row_count_once_each_and_end_when_one_is_left_out() {
    let mut progress = PuzzleProgress::default();
    for day in [date(2026, 12, 31), date(2027, 1, 1), date(2027, 1, 1), date(2026, 12, 31)] {
        progress.note_day(BoardKind::Grid, day, day);
    }
    assert_eq!([1, 2, 3].map(|day| progress.days_running(date(2027, 1, day))), [2, 2, 0]);
    progress.note_day(BoardKind::Grid, date(2026, 12, 28), date(2027, 1, 1));
    assert_eq!(progress.days_running(date(2027, 1, 1)), 2, "an old puzzle was still open");
    progress.note_day(BoardKind::Grid, date(2027, 1, 3), date(2027, 1, 3));
    assert_eq!(progress.days_running(date(2027, 1, 3)), 1);
}

#[test]
fn the_days_count_again_as_soon_as_a_fast_clock_is_put_right() {
    let mut progress = PuzzleProgress::default();
    for day in [20, 1, 2].map(|day| date(2027, 1, day)) {
        progress.note_day(BoardKind::Grid, day, day);
    }
    assert_eq!(progress.days_running(date(2027, 1, 2)), 2);
}

#[test]
fn a_clock_that_was_wrong_for_a_day_or_two_does_not_end_a_streak() {
    let days_from =
        |first: jiff::civil::Date| std::iter::successors(Some(first), |day| day.tomorrow().ok());
    for wrong in [date(2031, 5, 5), date(2001, 1, 1), date(2027, 2, 15), date(2027, 1, 20)] {
        for wrong_days in [1, 2] {
            let mut progress = PuzzleProgress::default();
            for day in days_from(date(2027, 1, 1)).take(40).chain(days_from(wrong).take(wrong_days))
            {
                progress.note_day(BoardKind::Grid, day, day);
            }
            let today = date(2027, 2, 10 + wrong_days as i8);
            assert_eq!(progress.days_running(date(2027, 2, 9)), 40, "put right on the same day");
            progress.note_day(BoardKind::Grid, today, today);
            assert_eq!(progress.days_running(today), 41 + wrong_days as u32, "{wrong}");
        }
    }
}

#[test]
fn a_streak_that_really_ended_never_comes_back() {
    let mut progress = PuzzleProgress::default();
    for day in [1, 2, 3, 5, 6].map(|day| date(2027, 1, day)) {
        progress.note_day(BoardKind::Grid, day, day);
    }
    assert_eq!([6, 7, 8, 9].map(|day| progress.days_running(date(2027, 1, day))), [2, 2, 0, 0]);
}

#[test]
fn the_puzzle_of_the_day_is_solved_on_each_board_by_itself() {
    let (mut progress, day) = (PuzzleProgress::default(), date(2027, 1, 1));
    for (board, solved) in [(BoardKind::Cube, [false, true]), (BoardKind::Grid, [true, true])] {
        progress.note_day(board, day, day);
        assert_eq!(BoardKind::BOTH.map(|board| progress.has_solved(board, day)), solved);
        assert_eq!(progress.days_running(day), 1);
    }
}

#[test]
fn after_every_wrong_move_on_3x3_the_lit_lines_are_those_that_the_reply_is_on() {
    let mut checked = 0;
    for position in crate::engine::grid::reachable_boards() {
        let Some(chain) = position.forcing_win(position.to_move()) else { continue };
        let puzzle = Puzzle { position, task: PuzzleTask::Win { moves: chain.len().div_ceil(2) } };
        for place in position.legal_moves() {
            let mut attempt = PuzzleAttempt::new(puzzle);
            play(&mut attempt, place.index());
            let AttemptStatus::Missed(wrong_move) = attempt.status() else { continue };
            let (end, reply) = (attempt.game().position(), attempt.game().last_move().unwrap());
            let won: Vec<_> = end.winning_lines().iter().flat_map(|line| line.squares).collect();
            assert!(won.is_empty() || won == wrong_move.lit, "{place} in {position:?}");
            if wrong_move.reason != WrongMoveReason::NoThreat {
                assert!(wrong_move.lit.contains(&reply), "{place} in {position:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 1000);
}

#[test]
fn a_win_and_a_block_that_a_person_missed_become_puzzles_and_the_computers_do_not() {
    let mut game = Game::<Board>::default();
    for index in [0, 3, 1, 8, 7, 2, 4] {
        game.add_move(Place::from_index(index).unwrap()).unwrap();
    }
    let mut lineup = Lineup { seats: Seats::default(), x_seat: SeatId::Left };
    let own = |index: usize, task| OwnPuzzle {
        puzzle: Puzzle { position: game.positions()[index], task },
        game: GameId(1),
        index,
    };
    let (win, block) = (own(4, PuzzleTask::Win { moves: 1 }), own(3, PuzzleTask::Block));
    let games = [1, 2].map(|id| (GameId(id), game.clone(), lineup.clone()));
    assert_eq!(own_puzzles(&games, &Budget::unlimited()), [win, block]);
    assert_eq!(own_puzzles(&games, &Budget::cancelled()), []);
    lineup.seats[SeatId::Left].who = PlayerKind::Computer(Level::Easy);
    assert_eq!(own_puzzles(&[(GameId(1), game, lineup)], &Budget::unlimited()), [block]);
}
