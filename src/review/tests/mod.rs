//! Tests of looking back, with no window.

mod mistakes;

use fastrand::Rng;

use super::*;
use crate::engine::cube::TranspositionTable;
use crate::engine::{Analysis, Budget, GameValue, Searchable, Verdict, grid};
use crate::game::Game;
use crate::rules::tests::random_moves;
use crate::rules::{Board, Cell, Cube, Place, Player, Position, Square};

fn game<P: Position>(moves: &[usize]) -> Game<P> {
    let mut game = Game::default();
    for &index in moves {
        game.add_move(P::Move::from_index(index).unwrap()).unwrap();
    }
    game
}

fn valued<P: Searchable>(game: &Game<P>, nodes: u64) -> KnownValues<P> {
    let mut values = KnownValues::default();
    let budget = Budget::unlimited().capped(nodes);
    let cache = P::Cache::default();
    search(game.position(), game, &[], KnownValues::default(), &cache, &budget, |found| {
        values.learn(found);
    });
    values
}

fn opened<P: Searchable>(game: &Game<P>, values: &KnownValues<P>) -> ReviewState<P> {
    let mut state = ReviewState::new(Variations::new(game.clone(), Vec::new()), None);
    state.set_mistakes(mistakes_in(game, &Budget::unlimited()));
    state.follow(values);
    state
}

/// A finding about a position that says nothing of its moves.
fn verdict_only<P: Position>(position: P, verdict: Verdict) -> PositionAnalysis<P> {
    PositionAnalysis {
        position,
        analysis: Analysis { verdict, best: Vec::new(), moves: Vec::new() },
    }
}

#[test]
fn the_deciding_move_is_the_last_that_changed_who_stood_to_win() {
    let turning_point = |moves| {
        let game = game::<Board>(moves);
        valued(&game, 0).turning_point(&game)
    };
    assert_eq!(turning_point(&[0, 1, 4, 8, 3, 5, 6]), TurningPoint::Mistake(1));
    // O gives the game away, X gives it back, and O loses it for good.
    assert_eq!(turning_point(&[0, 1, 2, 3, 4, 8, 6]), TurningPoint::Mistake(3));
    assert_eq!(turning_point(&[0, 4, 8, 1, 7, 6, 2, 5, 3]), TurningPoint::Never);
}

#[test]
fn in_random_games_a_slip_is_a_move_that_minimax_calls_worse_than_the_best() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..200 {
        let moves: Vec<usize> =
            random_moves::<Board>(9, &mut rng).into_iter().map(Place::index).collect();
        let game = game::<Board>(&moves);
        let is_mistake = |index: usize| {
            let analysis = grid::analysis(&game.positions()[index]).unwrap();
            let (_, verdict) =
                analysis.moves.iter().find(|(place, _)| *place == game.moves()[index]).unwrap();
            verdict.value < analysis.verdict.value
        };
        let expected = (0..moves.len())
            .rfind(|&index| is_mistake(index))
            .map_or(TurningPoint::Never, TurningPoint::Mistake);
        assert_eq!(valued(&game, 0).turning_point(&game), expected, "{moves:?}");
    }
}

#[test]
fn review_opens_on_no_move_until_one_is_proven_to_have_decided_the_game() {
    let game = game::<Cube>(&[0, 16, 1, 17, 2, 33, 3]);
    let mut state = ReviewState::new(Variations::new(game.clone(), Vec::new()), None);
    state.set_mistakes(Vec::new());
    let mut values = KnownValues::default();
    state.follow(&values);
    assert_eq!(values.outcomes(&game)[6], ProvenOutcome::Wins(Player::X));
    assert_eq!((state.is_opening(), state.selected()), (true, None));

    values.learn(verdict_only(game.positions()[5], Verdict::of(GameValue::Tie)));
    state.follow(&values);
    assert_eq!((state.is_opening(), state.selected()), (false, Some(5)));
}

#[test]
fn a_hint_at_a_mistake_waits_for_a_first_look_but_not_for_a_proof() {
    // O allows a fork with its second move.
    let game = game::<Board>(&[0, 4, 8, 2, 6, 3, 7]);
    let mut values = KnownValues::default();
    let mut state = opened(&game, &values);
    state.ask(AnswerRequest::Show, &values);
    state.follow(&values);
    assert_eq!((state.selected(), state.hint()), (Some(3), None));

    values.learn(verdict_only(state.position(), Verdict::UNKNOWN));
    state.follow(&values);
    assert!(state.mistake_at(3).unwrap().is_avoided_by(state.hint().unwrap()));
}

#[test]
fn half_an_answer_is_enough_to_blame_a_move_that_loses() {
    let game = game::<Cube>(&[0, 16, 1, 17, 2, 33, 3]);
    let turning_if_o_had = |value| {
        let mut values = KnownValues::default();
        values.learn(verdict_only(game.positions()[5], Verdict::of(value)));
        values.turning_point(&game)
    };
    assert_eq!(turning_if_o_had(GameValue::AtLeastTie), TurningPoint::Mistake(5));
    assert_eq!(turning_if_o_had(GameValue::AtMostTie), TurningPoint::Pending);
}

#[test]
fn a_short_win_that_is_proven_in_one_position_holds_for_those_around_it() {
    let mut game = game::<Cube>(&[43, 18, 25, 8]);
    let mut values = valued(&game, 2000);
    let plies = values.verdicts(&game)[4].plies.unwrap();
    game.add_move(values.best_move(&game, 4).unwrap()).unwrap();
    game.add_move(Cell::from_index(1).unwrap()).unwrap();

    let mut learn = |count: usize, value, plies| {
        values.learn(verdict_only(game.positions()[count], Verdict::within(value, plies)));
        values.verdicts(&game).iter().map(|verdict| verdict.plies.unwrap()).collect::<Vec<u8>>()
    };
    learn(5, GameValue::Loss, 46);
    assert_eq!(learn(6, GameValue::Win, 45)[4..], [plies, plies - 1, plies - 2]);
    assert_eq!(learn(5, GameValue::Loss, 8)[4..], [9, 8, 7]);
}

#[test]
fn on_the_cube_a_missed_block_is_found() {
    // X has a won game, but lets O finish a row.
    let game = game::<Cube>(&[0, 17, 3, 16, 12, 18, 40, 19]);
    let values = valued(&game, 2000);
    assert_eq!(values.turning_point(&game), TurningPoint::Mistake(6));
    assert_eq!(values.best_move(&game, 6).map(Place::index), Some(19));
}

#[test]
fn the_search_goes_on_until_nothing_is_unknown_and_then_stops() {
    let game = game::<Cube>(&[0, 21, 3, 42, 1, 2, 22, 63, 60, 48]);
    let other = game.positions()[9].after(Cell::from_index(15).unwrap()).unwrap();
    let (shown, cache) = (game.position(), TranspositionTable::default());
    // So few nodes a pass that it takes many passes.
    let budget = Budget::unlimited().capped(20);
    let (mut values, mut reported) = (KnownValues::default(), Vec::new());
    search(shown, &game, &[other], KnownValues::default(), &cache, &budget, |found| {
        reported.push(found.position);
        values.learn(found);
    });
    // After the first looks, the game's earlier positions are finished one by one from the end.
    let index_of = |position: &Cube| game.positions()[..10].iter().position(|of| of == position);
    let indices: Vec<usize> = reported[12..].iter().filter_map(index_of).collect();
    assert!(indices.first() > indices.last() && indices.iter().rev().is_sorted(), "{indices:?}");
    let passes = reported.iter().filter(|&&position| position == shown).count();
    assert!(passes > 40, "only {passes} passes");
    assert!(values.of(&shown).unwrap().is_complete());
    assert!(values.of(&other).unwrap().verdict.is_proven());
    assert!(values.verdicts(&game).iter().all(|verdict| verdict.is_proven()));
}

#[test]
fn two_searches_of_a_position_add_up_in_either_order() {
    let position = game::<Cube>(&[0, 21, 3, 42, 1]).position();
    let [safe, other] = [2, 4].map(|index| Cell::from_index(index).unwrap());
    let found = |value, best, values: [GameValue; 2]| {
        let moves = [safe, other].into_iter().zip(values.map(Verdict::of)).collect();
        let analysis = Analysis { verdict: Verdict::of(value), best: vec![best], moves };
        PositionAnalysis { position, analysis }
    };
    let halves = [
        found(GameValue::AtLeastTie, safe, [GameValue::AtLeastTie, GameValue::Unknown]),
        found(GameValue::AtMostTie, other, [GameValue::AtMostTie, GameValue::Loss]),
    ];
    let whole = found(GameValue::Tie, safe, [GameValue::Tie, GameValue::Loss]).analysis;
    for order in [[0, 1], [1, 0]] {
        let mut values = KnownValues::default();
        for index in order {
            values.learn(halves[index].clone());
        }
        assert_eq!(values.of(&position), Some(&whole));
    }
}

#[test]
fn a_move_that_is_tried_is_a_side_line_and_the_game_stays_whole() {
    let played = game::<Board>(&[0, 1, 4, 8, 3, 5, 6]);
    let mut lines = Variations::new(played.clone(), Vec::new());
    lines.go_to(0, 1);
    lines.try_move(Square::Center).unwrap();
    lines.try_move(Square::South).unwrap();
    assert_eq!(
        (lines.all().len(), lines.shown_kind(), lines.branch_point(1)),
        (2, VariationKind::Tried, 1)
    );
    assert!(lines.try_move(Square::South).is_err());

    lines.go_to(1, 1);
    assert_eq!(lines.shown_kind(), VariationKind::Played);
    lines.try_move(Square::North).unwrap();
    assert_eq!((lines.all().len(), lines.shown_kind()), (2, VariationKind::Played));
    assert_eq!(lines.played().moves(), played.moves());
}
