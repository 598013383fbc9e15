//! Tests of the table: the record, the score, the seats and the computer's tickets.

mod random;

use jiff::Timestamp;

use super::*;
use crate::game::AnyGame;
use crate::notation::Document;
use crate::players::{Level, Name, SeatId, Who};
use crate::record::{Change, Entry, GameId, Score};
use crate::rules::{AnyMove, BoardKind, Cell, Outcome, Place, Player, Square};
pub(crate) use random::random_action;

pub(crate) const NOW: Timestamp = Timestamp::UNIX_EPOCH;
const X_WINS: [usize; 5] = [0, 3, 1, 4, 2];
const TIE: [usize; 9] = [0, 4, 8, 1, 7, 6, 2, 5, 3];
const EASY: Who = Who::Computer(Level::Easy);
const BEST: Who = Who::Computer(Level::Best);

fn square(index: usize) -> AnyMove {
    Square::from_index(index).unwrap().into_any()
}

/// Plays each square for whoever is to move, person or computer.
fn play(table: &mut Table, squares: &[usize]) {
    for &index in squares {
        apply(table, &[Action::ComputerPlays(table.ticket(), square(index))]);
    }
}

fn apply(table: &mut Table, actions: &[Action]) {
    for action in actions {
        table.apply(action.clone(), NOW).unwrap();
    }
}

fn open(text: &str) -> Action {
    Action::Open(Box::new(Document::read(text).unwrap().into_scoresheet().unwrap().0))
}

fn score(table: &Table) -> [u32; 3] {
    let Score { wins, ties } = table.score();
    [wins[SeatId::Left], wins[SeatId::Right], ties]
}

fn listed(table: &Table) -> Vec<Vec<usize>> {
    table.record().entries().iter().map(|entry| entry.game().move_numbers()).collect()
}

fn against(opponent: Who) -> Table {
    let mut table = Table::default();
    apply(&mut table, &[Action::Challenge(opponent)]);
    table
}

#[test]
fn looking_back_changes_neither_the_game_nor_the_score() {
    let mut table = Table::default();
    play(&mut table, &X_WINS);
    let recorded = table.record().entries().to_vec();
    apply(&mut table, &[Action::Undo]);
    assert_eq!(table.scoresheet().to_text().lines().last(), Some("0 2"));
    apply(&mut table, &[Action::Redo, Action::GoTo(1), Action::Undo, Action::NewGame]);
    assert_eq!((score(&table), table.record().entries()), ([1, 0, 0], &recorded[..]));
}

#[test]
fn a_game_that_is_taken_back_counts_once_by_its_last_ending() {
    let mut table = Table::default();
    play(&mut table, &X_WINS);
    apply(&mut table, &[Action::Undo]);
    play(&mut table, &[8]);
    assert_eq!((score(&table), listed(&table)), ([1, 0, 0], vec![X_WINS.to_vec()]));
    play(&mut table, &[5]);
    assert_eq!((score(&table), listed(&table)), ([0, 1, 0], vec![vec![0, 3, 1, 4, 8, 5]]));
    let side_lines = &table.record().entries()[0].side_lines;
    assert_eq!(side_lines.iter().map(AnyGame::move_numbers).collect::<Vec<_>>(), [X_WINS]);
}

#[test]
fn an_unfinished_game_is_recorded_when_replaced_and_can_be_undone_or_resumed() {
    let mut table = Table::default();
    play(&mut table, &X_WINS[..4]);
    assert!(listed(&table).is_empty());
    apply(
        &mut table,
        &[Action::Undo, Action::NewGame, Action::NewGame, Action::Undo, Action::Redo],
    );
    assert_eq!(table.game().cursor(), 4);

    apply(&mut table, &[Action::Challenge(EASY)]);
    play(&mut table, &TIE);
    let id = table.record().entries()[0].id;
    apply(&mut table, &[Action::Resume(id)]);
    play(&mut table, &[2]);
    assert_eq!((score(&table), listed(&table)), ([1, 0, 0], vec![TIE.to_vec(), X_WINS.to_vec()]));
}

#[test]
fn each_opponent_has_a_score_of_its_own_and_a_name_changes_none() {
    let mut table = against(EASY);
    play(&mut table, &X_WINS);
    apply(&mut table, &[Action::Rename(SeatId::Left, Name::new("Zoë"))]);
    assert_eq!(score(&table), [1, 0, 0]);
    apply(&mut table, &[Action::Sit(SeatId::Right, BEST)]);
    assert_eq!((score(&table), table.game().is_blank()), ([0, 0, 0], true));
    apply(&mut table, &[Action::Sit(SeatId::Right, Who::Human), Action::Sit(SeatId::Left, EASY)]);
    assert_eq!(score(&table), [0, 1, 0]);
    apply(&mut table, &[Action::SwitchBoard(BoardKind::Cube)]);
    assert_eq!(score(&table), [0, 0, 0]);
}

#[test]
fn a_name_typed_after_the_ending_goes_with_the_game() {
    let mut table = Table::default();
    play(&mut table, &[0, 3, 1, 4, 2]);
    apply(&mut table, &[Action::Rename(SeatId::Left, Name::new("Ann")), Action::NewGame]);
    let entry = table.record().entries().last().unwrap();
    assert_eq!(entry.terms.lineup.seats[SeatId::Left].name.as_str(), "Ann");
}

#[test]
fn nobody_scores_with_another_players_moves_and_an_ending_stays_with_its_players() {
    let mut table = against(EASY);
    play(&mut table, &X_WINS);
    apply(&mut table, &[Action::Undo, Action::Sit(SeatId::Right, BEST)]);
    play(&mut table, &[2]);
    assert_eq!((score(&table), listed(&table).len()), ([0, 0, 0], 2));
    assert!(!table.record().is_beaten(BoardKind::Grid, Level::Best));
    apply(&mut table, &[Action::Challenge(EASY)]);
    assert_eq!(score(&table), [1, 0, 0]);
}

#[test]
fn the_score_can_be_set_to_zero_and_the_games_stay() {
    let mut table = Table::default();
    play(&mut table, &X_WINS);
    apply(&mut table, &[Action::NewGame]);
    play(&mut table, &TIE[..4]);
    apply(&mut table, &[Action::ZeroScore]);
    play(&mut table, &TIE[4..]);
    assert_eq!((score(&table), listed(&table).len()), ([0, 0, 1], 2));
    apply(&mut table, &[Action::Reset]);
    assert_eq!((table.contents(), listed(&table).len()), (&Contents::default(), 0));
}

#[test]
fn a_deleted_game_does_not_find_its_way_back() {
    let mut table = Table::default();
    play(&mut table, &X_WINS);
    let id = table.record().entries()[0].id;
    apply(&mut table, &[Action::Delete(id), Action::Undo, Action::Redo, Action::NewGame]);
    assert_eq!((score(&table), listed(&table).len()), ([0, 0, 0], 0));
}

#[test]
fn a_tick_is_earned_only_without_help_and_looking_back_does_not_take_it() {
    let is_beaten = |help: &[Action]| {
        let mut table = against(EASY);
        play(&mut table, &X_WINS[..4]);
        apply(&mut table, help);
        play(&mut table, &[2]);
        apply(&mut table, &[Action::Undo, Action::Redo, Action::NewGame]);
        table.record().level_to_try(BoardKind::Grid) == Level::Medium
    };
    assert!(is_beaten(&[]));
    let mut table = against(EASY);
    play(&mut table, &X_WINS);
    apply(&mut table, &[Action::Undo]);
    play(&mut table, &[8, 5]);
    assert!(table.record().is_beaten(BoardKind::Grid, Level::Easy));
    assert!(!is_beaten(&[Action::TakeHelp]));
    assert!(!is_beaten(&[Action::Undo, Action::Redo]));

    for (opponent, level, is_enough) in [(BEST, Level::Best, true), (EASY, Level::Easy, false)] {
        let mut table = against(opponent);
        play(&mut table, &TIE);
        assert_eq!(table.record().is_beaten(BoardKind::Grid, level), is_enough);
    }
}

#[test]
fn with_alternating_starters_the_score_follows_the_seat() {
    let mut table = Table::default();
    apply(&mut table, &[Action::Alternate(true)]);
    for _ in 0..5 {
        play(&mut table, &X_WINS);
        apply(&mut table, &[Action::NewGame]);
    }
    assert_eq!(score(&table), [3, 2, 0]);
}

#[test]
fn games_that_were_not_played_here_from_the_empty_board_do_not_count() {
    let mut table = Table::default();
    apply(&mut table, &[open("XX.OO....")]);
    play(&mut table, &[2]);
    apply(&mut table, &[open("tictactoe game 1\nboard: 3x3\n0 0\n1 0\n0 1\n1 1\n0 2")]);
    assert_eq!((score(&table), table.game().outcome()), ([0, 0, 0], Some(Outcome::Win(Player::X))));
}

#[test]
fn a_file_proves_nothing_against_the_computer_but_two_people_may_finish_one() {
    for (opponent, points) in [("best", 0), ("human", 1)] {
        let mut table = Table::default();
        apply(
            &mut table,
            &[open(&format!("tictactoe game 1\nboard: 3x3\nO: {opponent}\n0 0\n1 0\n0 1\n1 1"))],
        );
        play(&mut table, &[2]);
        assert_eq!(score(&table), [points, 0, 0]);
    }
}

#[test]
fn an_unfinished_game_keeps_its_players_while_the_other_board_is_used() {
    let mut table = against(EASY);
    play(&mut table, &X_WINS[..4]);
    apply(
        &mut table,
        &[
            Action::SwitchBoard(BoardKind::Cube),
            Action::Challenge(BEST),
            Action::SwitchBoard(BoardKind::Grid),
        ],
    );
    play(&mut table, &[2]);
    assert_eq!((table.seats()[SeatId::Right].who, score(&table)), (EASY, [1, 0, 0]));
}

#[test]
fn undoing_an_open_brings_back_the_players() {
    let mut table = against(EASY);
    play(&mut table, &[4, 0]);
    let before = table.scoresheet();
    apply(&mut table, &[open("tictactoe game 1\nboard: 3x3\nX: human Ada\nO: human Bo")]);
    assert_eq!(table.seats()[SeatId::Right].name.as_str(), "Bo");
    apply(&mut table, &[Action::Undo]);
    assert_eq!(table.scoresheet(), before);
}

#[test]
fn undo_and_redo_stop_on_the_persons_turn_and_the_computer_waits_in_the_past() {
    let mut table = against(EASY);
    play(&mut table, &[4, 0, 8, 2, 1]);
    assert_eq!(table.apply(Action::Play(square(7)), NOW), Err(Refusal::ComputersTurn));
    let mut cursors = Vec::new();
    for action in
        [Action::Undo, Action::Undo, Action::Redo, Action::GoTo(1), Action::Redo, Action::Redo]
    {
        apply(&mut table, &[action]);
        assert_eq!(table.computer_to_move(), None);
        cursors.push(table.game().cursor());
    }
    assert_eq!(cursors, [4, 2, 4, 1, 2, 4]);
    for actions in [&[Action::Redo][..], &[Action::GoTo(1), Action::Continue]] {
        apply(&mut table, actions);
        assert_eq!(table.computer_to_move(), Some(Level::Easy));
    }
}
