//! Tests of the table: history, score, seats and the computer's tickets.

use fastrand::Rng;

use super::*;
use crate::notation::Document;
use crate::rules::{Cell, Diagram, Outcome, Place, Square};

const X_WINS: [usize; 5] = [0, 3, 1, 4, 2];
const TIE: [usize; 9] = [0, 4, 8, 1, 7, 6, 2, 5, 3];

fn square(index: usize) -> AnyMove {
    Square::from_index(index).unwrap().into_any()
}

/// Plays each square for whoever is to move, person or computer.
fn play(table: &mut Table, squares: &[usize]) {
    for &index in squares {
        table.apply(Action::ComputerPlays(table.ticket(), square(index))).unwrap();
    }
}

fn apply(table: &mut Table, actions: &[Action]) {
    for action in actions {
        table.apply(action.clone()).unwrap();
    }
}

fn open(text: &str) -> Action {
    Action::Open(Box::new(Document::read(text).unwrap().into_scoresheet().unwrap().0))
}

fn score(table: &Table) -> [u32; 3] {
    let Score { wins, ties } = table.series().score();
    [wins[SeatId::Left], wins[SeatId::Right], ties]
}

fn against_computer() -> Table {
    let mut table = Table::default();
    apply(&mut table, &[Action::Sit(SeatId::Right, Who::Computer(Level::Easy))]);
    table
}

#[test]
fn the_score_follows_undo_and_redo_across_games() {
    let mut table = Table::default();
    play(&mut table, &X_WINS);
    apply(&mut table, &[Action::NewGame]);
    play(&mut table, &TIE);
    assert_eq!(score(&table), [1, 0, 1]);
    apply(&mut table, &vec![Action::Undo; 10]);
    assert_eq!(
        (score(&table), table.series().outcome()),
        ([1, 0, 0], Some(Outcome::Win(Player::X)))
    );
    apply(&mut table, &[Action::Undo]);
    assert_eq!(score(&table), [0, 0, 0]);
    apply(&mut table, &vec![Action::Redo; 11]);
    assert_eq!((score(&table), table.series().can_redo()), ([1, 0, 1], false));
}

#[test]
fn a_new_game_by_mistake_loses_nothing_not_even_undone_moves() {
    let mut table = Table::default();
    play(&mut table, &X_WINS);
    apply(
        &mut table,
        &[Action::Undo, Action::NewGame, Action::NewGame, Action::Undo, Action::Redo],
    );
    assert_eq!(score(&table), [1, 0, 0]);
}

#[test]
fn a_win_that_was_only_looked_through_keeps_its_point_but_an_undone_one_does_not() {
    for (step_back, points) in [(Action::GoTo(2), 1), (Action::Undo, 0)] {
        let mut table = Table::default();
        play(&mut table, &X_WINS);
        apply(&mut table, &[step_back, Action::GoTo(1), Action::NewGame]);
        assert_eq!(score(&table), [points, 0, 0]);
    }
}

#[test]
fn with_alternating_starters_the_score_follows_the_seat_and_outlives_the_history() {
    let mut table = Table::default();
    apply(&mut table, &[Action::Alternate(true)]);
    for _ in 0..=(2 * MAX_ROUNDS) {
        play(&mut table, &X_WINS);
        apply(&mut table, &[Action::NewGame]);
    }
    assert_eq!(score(&table), [MAX_ROUNDS as u32 + 1, MAX_ROUNDS as u32, 0]);
    assert_eq!(table.series().games_before(), MAX_ROUNDS);
    apply(&mut table, &[Action::Reset]);
    assert_eq!(table.contents(), &Contents::default());
}

#[test]
fn games_that_were_not_played_here_from_the_empty_board_do_not_count() {
    let mut table = Table::default();
    apply(&mut table, &[open("XX.OO....")]);
    play(&mut table, &[2]);
    apply(&mut table, &[open("tictactoe game 1\nboard: 3x3\n0 0\n1 0\n0 1\n1 1\n0 2")]);
    assert_eq!(
        (score(&table), table.series().outcome()),
        ([0, 0, 0], Some(Outcome::Win(Player::X)))
    );
}

#[test]
fn undoing_an_open_brings_back_the_players() {
    let mut table = against_computer();
    play(&mut table, &[4, 0]);
    let before = table.scoresheet();
    apply(&mut table, &[open("tictactoe game 1\nboard: 3x3\nX: human Ada\nO: human Bo")]);
    let opened = table.scoresheet();
    assert_eq!(table.seat(SeatId::Right).name.as_str(), "Bo");
    apply(&mut table, &[Action::Undo]);
    assert_eq!(table.scoresheet(), before);
    apply(&mut table, &[Action::Redo]);
    assert_eq!(table.scoresheet(), opened);
}

#[test]
fn undo_and_redo_stop_on_the_persons_turn_and_the_computer_waits_in_the_past() {
    let mut table = against_computer();
    play(&mut table, &[4, 0, 8, 2, 1]);
    assert_eq!(table.apply(Action::Play(square(7))), Err(Refusal::ComputersTurn));
    let mut cursors = Vec::new();
    for action in
        [Action::Undo, Action::Undo, Action::Redo, Action::GoTo(1), Action::Redo, Action::Redo]
    {
        apply(&mut table, &[action]);
        assert_eq!(table.computer_to_move(), None);
        cursors.push(table.series().cursor());
    }
    assert_eq!(cursors, [4, 2, 4, 1, 2, 4]);
    apply(&mut table, &[Action::Redo]);
    assert_eq!(table.computer_to_move(), Some(Level::Easy));
}

/// One of everything that can happen at a table. `old` is a ticket from some time ago.
pub(crate) fn random_action(table: &Table, old: Ticket, rng: &mut Rng) -> Action {
    let seat = SeatId::BOTH[rng.usize(..2)];
    let place = match table.board() {
        BoardKind::Grid => square(rng.usize(..9)),
        // A few cells only, so that games on the cube come to an end too.
        BoardKind::Cube => {
            Cell::from_index(rng.usize(..4) + 16 * rng.usize(..3)).unwrap().into_any()
        }
    };
    match rng.u32(..1000) {
        0..330 => Action::Play(place),
        330..620 => Action::ComputerPlays(table.ticket(), place),
        620..660 => Action::ComputerPlays(old, place),
        660..760 => Action::Undo,
        760..840 => Action::Redo,
        840..855 => Action::GoTo(rng.usize(..12)),
        855..890 => Action::NewGame,
        890..915 => Action::SwitchBoard([BoardKind::Grid, BoardKind::Cube][rng.usize(..2)]),
        915..945 => Action::Sit(
            seat,
            rng.choice([Who::Human, Who::Human, Who::Computer(Level::Hard)]).unwrap(),
        ),
        945..955 => Action::GoFirst(seat),
        955..965 => Action::Alternate(rng.bool()),
        965..975 => Action::Pause(rng.bool()),
        975..985 => {
            Action::Rename(seat, Name::new(["", "Zoë", "\"a\"\n\\b\u{1b}[0m"][rng.usize(..3)]))
        }
        985..992 => open("XO..X...O"),
        992..999 => open("tictactoe game 1\nboard: 4x4x4\nO: best\n0 0 0"),
        _ => {
            if rng.u32(..8) == 0 {
                Action::Reset
            } else {
                Action::Undo
            }
        }
    }
}

/// What the current game adds to the score, found by playing it again from its start.
fn worth<P: Position>(round: &Round<P>) -> [u32; 3] {
    let game = &round.game;
    let end =
        game.played().iter().fold(game.start(), |position, &place| position.after(place).unwrap());
    assert_eq!(Diagram::of(&end).position(), Ok(game.position()));
    let mut worth = [0; 3];
    match end.outcome().filter(|_| game.start() == P::default()) {
        Some(Outcome::Win(winner)) => {
            worth[usize::from((winner == Player::X) != (round.x_seat == SeatId::Left))] = 1;
        }
        Some(Outcome::Tie) => worth[2] = 1,
        None => {}
    }
    worth
}

#[test]
fn a_hundred_thousand_random_actions_keep_the_board_legal_and_the_score_right() {
    let (mut table, mut rng, mut old) = (Table::default(), Rng::with_seed(11), Ticket::default());
    // For each board, the score that each game on the way to the current one began with.
    let mut ledgers = [vec![[0; 3]], vec![[0; 3]]];
    let mut most_games = 0;
    for _ in 0..100_000 {
        let action = random_action(&table, old, &mut rng);
        let (before, ticket) = (table.contents().clone(), table.ticket());
        let result = table.apply(action.clone());
        if matches!(action, Action::ComputerPlays(asked, _) if asked != ticket) {
            assert_eq!(result, Err(Refusal::Stale));
        }
        let now = table.contents();
        assert!(result.is_ok() || *now == before, "{action:?} was refused, but changed something");
        match table.board() {
            _ if action == Action::Reset => ledgers = [vec![[0; 3]], vec![[0; 3]]],
            BoardKind::Grid => audit(&mut ledgers[0], &before.grid, &now.grid, score(&table)),
            BoardKind::Cube => audit(&mut ledgers[1], &before.cube, &now.cube, score(&table)),
        }
        most_games = most_games.max(ledgers[0].len());
        old = if rng.u32(..5) == 0 { ticket } else { old };
    }
    assert!(most_games > MAX_ROUNDS, "the history never overflowed");
}

fn audit<P: Position>(
    ledger: &mut Vec<[u32; 3]>,
    before: &Series<P>,
    now: &Series<P>,
    shown: [u32; 3],
) {
    let total =
        |ledger: &[[u32; 3]], round| [0, 1, 2].map(|i| ledger.last().unwrap()[i] + worth(round)[i]);
    if now.earlier.len() < before.earlier.len() {
        ledger.pop();
    } else if now.earlier != before.earlier {
        let left = now.earlier.last().unwrap();
        assert_eq!(left.game.moves(), before.current.game.moves());
        ledger.push(total(ledger, left));
    }
    assert_eq!(shown, total(ledger, &now.current));
}
