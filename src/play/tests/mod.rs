//! Tests of the state of play: the history, the score, the seats and the computer's tickets.

mod random;

use jiff::Timestamp;

use super::*;
use crate::game::AnyGame;
use crate::history::{GameId, HistoryChange, HistoryEntry, Score};
use crate::notation::BoardOrGame;
use crate::players::{Level, PlayerKind, PlayerName, SeatId};
use crate::rules::{AnyMove, BoardKind, Cell, Outcome, Place, Player, Square};

pub(crate) use random::random_action;

pub(crate) const NOW: Timestamp = Timestamp::UNIX_EPOCH;
const X_WINS: [usize; 5] = [0, 3, 1, 4, 2];
const TIE: [usize; 9] = [0, 4, 8, 1, 7, 6, 2, 5, 3];
const EASY: PlayerKind = PlayerKind::Computer(Level::Easy);
const BEST: PlayerKind = PlayerKind::Computer(Level::Best);

fn square(index: usize) -> AnyMove {
    Square::from_index(index).unwrap().into_any()
}

/// Plays each square for whoever is to move, person or computer.
fn play_moves(play: &mut PlayState, squares: &[usize]) {
    for &index in squares {
        apply(play, &[Action::ComputerPlays(play.revision(), square(index))]);
    }
}

fn apply(play: &mut PlayState, actions: &[Action]) {
    for action in actions {
        play.apply(action.clone(), NOW).unwrap();
    }
}

fn open(text: &str) -> Action {
    Action::Open(Box::new(BoardOrGame::read(text).unwrap().into_game_record().unwrap().0))
}

fn score(play: &PlayState) -> [u32; 3] {
    let Score { wins, ties } = play.score();
    [wins[SeatId::Left], wins[SeatId::Right], ties]
}

fn listed(play: &PlayState) -> Vec<Vec<usize>> {
    play.history().entries().iter().map(|entry| entry.game().move_numbers()).collect()
}

fn against(opponent: PlayerKind) -> PlayState {
    let mut play = PlayState::default();
    apply(&mut play, &[Action::Challenge(opponent)]);
    play
}

#[test]
fn looking_back_changes_neither_the_game_nor_the_score() {
    let mut play = PlayState::default();
    play_moves(&mut play, &X_WINS);
    let recorded = play.history().entries().to_vec();
    apply(&mut play, &[Action::Undo]);
    assert_eq!(play.game_record().to_text().lines().last(), Some("0 2"));
    apply(&mut play, &[Action::Redo, Action::GoTo(1), Action::Undo, Action::NewGame]);
    assert_eq!((score(&play), play.history().entries()), ([1, 0, 0], &recorded[..]));
}

#[test]
fn a_game_that_is_taken_back_counts_once_by_its_last_ending() {
    let mut play = PlayState::default();
    play_moves(&mut play, &X_WINS);
    apply(&mut play, &[Action::Undo]);
    play_moves(&mut play, &[8]);
    assert_eq!((score(&play), listed(&play)), ([1, 0, 0], vec![X_WINS.to_vec()]));
    play_moves(&mut play, &[5]);
    assert_eq!((score(&play), listed(&play)), ([0, 1, 0], vec![vec![0, 3, 1, 4, 8, 5]]));
    let side_lines = &play.history().entries()[0].side_lines;
    assert_eq!(side_lines.iter().map(AnyGame::move_numbers).collect::<Vec<_>>(), [X_WINS]);
}

#[test]
fn an_unfinished_game_is_recorded_when_replaced_and_can_be_undone_or_resumed() {
    let mut play = PlayState::default();
    play_moves(&mut play, &X_WINS[..4]);
    assert!(listed(&play).is_empty());
    apply(&mut play, &[Action::Undo, Action::NewGame, Action::NewGame, Action::Undo, Action::Redo]);
    assert_eq!(play.game().cursor(), 4);

    apply(&mut play, &[Action::Challenge(EASY)]);
    play_moves(&mut play, &TIE);
    let id = play.history().entries()[0].id;
    apply(&mut play, &[Action::Resume(id)]);
    play_moves(&mut play, &[2]);
    assert_eq!((score(&play), listed(&play)), ([1, 0, 0], vec![TIE.to_vec(), X_WINS.to_vec()]));
}

#[test]
fn each_opponent_has_a_score_of_its_own_and_a_name_changes_none() {
    let mut play = against(EASY);
    play_moves(&mut play, &X_WINS);
    apply(&mut play, &[Action::Rename(SeatId::Left, PlayerName::new("Zoë"))]);
    assert_eq!(score(&play), [1, 0, 0]);
    apply(&mut play, &[Action::Sit(SeatId::Right, BEST)]);
    assert_eq!((score(&play), play.game().is_blank()), ([0, 0, 0], true));
    apply(
        &mut play,
        &[Action::Sit(SeatId::Right, PlayerKind::Human), Action::Sit(SeatId::Left, EASY)],
    );
    assert_eq!(score(&play), [0, 1, 0]);
    apply(&mut play, &[Action::SwitchBoard(BoardKind::Cube)]);
    assert_eq!(score(&play), [0, 0, 0]);
}

#[test]
fn a_name_typed_after_the_ending_goes_with_the_game() {
    let mut play = PlayState::default();
    play_moves(&mut play, &[0, 3, 1, 4, 2]);
    apply(&mut play, &[Action::Rename(SeatId::Left, PlayerName::new("Ann")), Action::NewGame]);
    let entry = play.history().entries().last().unwrap();
    assert_eq!(entry.meta.lineup.seats[SeatId::Left].name.as_str(), "Ann");
}

#[test]
fn nobody_scores_with_another_players_moves_and_an_ending_stays_with_its_players() {
    let mut play = against(EASY);
    play_moves(&mut play, &X_WINS);
    apply(&mut play, &[Action::Undo, Action::Sit(SeatId::Right, BEST)]);
    play_moves(&mut play, &[2]);
    assert_eq!((score(&play), listed(&play).len()), ([0, 0, 0], 2));
    assert!(!play.history().is_beaten(BoardKind::Grid, Level::Best));
    apply(&mut play, &[Action::Challenge(EASY)]);
    assert_eq!(score(&play), [1, 0, 0]);
}

#[test]
fn the_score_can_be_set_to_zero_and_the_games_stay() {
    let mut play = PlayState::default();
    play_moves(&mut play, &X_WINS);
    apply(&mut play, &[Action::NewGame]);
    play_moves(&mut play, &TIE[..4]);
    apply(&mut play, &[Action::ZeroScore]);
    play_moves(&mut play, &TIE[4..]);
    assert_eq!((score(&play), listed(&play).len()), ([0, 0, 1], 2));
    apply(&mut play, &[Action::Reset]);
    assert_eq!((play.snapshot(), listed(&play).len()), (&PlaySnapshot::default(), 0));
}

#[test]
fn a_deleted_game_does_not_find_its_way_back() {
    let mut play = PlayState::default();
    play_moves(&mut play, &X_WINS);
    let id = play.history().entries()[0].id;
    apply(&mut play, &[Action::Delete(id), Action::Undo, Action::Redo, Action::NewGame]);
    assert_eq!((score(&play), listed(&play).len()), ([0, 0, 0], 0));
}

#[test]
fn a_tick_is_earned_only_without_help_and_looking_back_does_not_take_it() {
    let is_beaten = |help: &[Action]| {
        let mut play = against(EASY);
        play_moves(&mut play, &X_WINS[..4]);
        apply(&mut play, help);
        play_moves(&mut play, &[2]);
        apply(&mut play, &[Action::Undo, Action::Redo, Action::NewGame]);
        play.history().level_to_try(BoardKind::Grid) == Level::Medium
    };
    assert!(is_beaten(&[]));
    let mut play = against(EASY);
    play_moves(&mut play, &X_WINS);
    apply(&mut play, &[Action::Undo]);
    play_moves(&mut play, &[8, 5]);
    assert!(play.history().is_beaten(BoardKind::Grid, Level::Easy));
    assert!(!is_beaten(&[Action::TakeHelp]));
    assert!(!is_beaten(&[Action::Undo, Action::Redo]));

    for (opponent, level, is_enough) in [(BEST, Level::Best, true), (EASY, Level::Easy, false)] {
        let mut play = against(opponent);
        play_moves(&mut play, &TIE);
        assert_eq!(play.history().is_beaten(BoardKind::Grid, level), is_enough);
    }
}

#[test]
fn with_alternating_starters_the_score_follows_the_seat() {
    let mut play = PlayState::default();
    apply(&mut play, &[Action::Alternate(true)]);
    for _ in 0..5 {
        play_moves(&mut play, &X_WINS);
        apply(&mut play, &[Action::NewGame]);
    }
    assert_eq!(score(&play), [3, 2, 0]);
}

#[test]
fn games_that_were_not_played_here_from_the_empty_board_do_not_count() {
    let mut play = PlayState::default();
    apply(&mut play, &[open("XX.OO....")]);
    play_moves(&mut play, &[2]);
    apply(&mut play, &[open("tictactoe game 1\nboard: 3x3\n0 0\n1 0\n0 1\n1 1\n0 2")]);
    assert_eq!((score(&play), play.game().outcome()), ([0, 0, 0], Some(Outcome::Win(Player::X))));
}

#[test]
fn a_file_proves_nothing_against_the_computer_but_two_people_may_finish_one() {
    for (opponent, points) in [("best", 0), ("human", 1)] {
        let mut play = PlayState::default();
        apply(
            &mut play,
            &[open(&format!("tictactoe game 1\nboard: 3x3\nO: {opponent}\n0 0\n1 0\n0 1\n1 1"))],
        );
        play_moves(&mut play, &[2]);
        assert_eq!(score(&play), [points, 0, 0]);
    }
}

#[test]
fn an_unfinished_game_keeps_its_players_while_the_other_board_is_used() {
    let mut play = against(EASY);
    play_moves(&mut play, &X_WINS[..4]);
    apply(
        &mut play,
        &[
            Action::SwitchBoard(BoardKind::Cube),
            Action::Challenge(BEST),
            Action::SwitchBoard(BoardKind::Grid),
        ],
    );
    play_moves(&mut play, &[2]);
    assert_eq!((play.seats()[SeatId::Right].who, score(&play)), (EASY, [1, 0, 0]));
}

#[test]
fn undoing_an_open_brings_back_the_players() {
    let mut play = against(EASY);
    play_moves(&mut play, &[4, 0]);
    let before = play.game_record();
    apply(&mut play, &[open("tictactoe game 1\nboard: 3x3\nX: human Ada\nO: human Bo")]);
    assert_eq!(play.seats()[SeatId::Right].name.as_str(), "Bo");
    apply(&mut play, &[Action::Undo]);
    assert_eq!(play.game_record(), before);
}

#[test]
fn undo_and_redo_stop_on_the_persons_turn_and_the_computer_waits_in_the_past() {
    let mut play = against(EASY);
    play_moves(&mut play, &[4, 0, 8, 2, 1]);
    assert_eq!(play.apply(Action::Play(square(7)), NOW), Err(ActionError::ComputersTurn));
    let mut cursors = Vec::new();
    for action in
        [Action::Undo, Action::Undo, Action::Redo, Action::GoTo(1), Action::Redo, Action::Redo]
    {
        apply(&mut play, &[action]);
        assert_eq!(play.computer_to_move(), None);
        cursors.push(play.game().cursor());
    }
    assert_eq!(cursors, [4, 2, 4, 1, 2, 4]);
    for actions in [&[Action::Redo][..], &[Action::GoTo(1), Action::Continue]] {
        apply(&mut play, actions);
        assert_eq!(play.computer_to_move(), Some(Level::Easy));
    }
}

#[test]
fn friends_take_turns_to_go_first_unless_that_was_turned_off() {
    let starters = |play: &mut PlayState| {
        [(); 2].map(|()| {
            play_moves(play, &X_WINS);
            apply(play, &[Action::NewGame]);
            play.lineup().x_seat
        })
    };
    let mut play = PlayState::default();
    assert_eq!(starters(&mut play), [SeatId::Right, SeatId::Left]);
    assert_eq!(starters(&mut against(EASY)), [SeatId::Left; 2]);
    apply(&mut play, &[Action::Alternate(false), Action::Reset]);
    assert_eq!(starters(&mut play), [SeatId::Left; 2]);
}

#[test]
fn the_computer_does_not_get_the_turn_of_a_friend_who_leaves() {
    let sits = Action::Sit(SeatId::Right, EASY);
    for actions in
        [&[Action::Challenge(EASY)][..], &[Action::NewGame, Action::Challenge(EASY)], &[sits]]
    {
        let mut play = PlayState::default();
        play_moves(&mut play, &X_WINS);
        apply(&mut play, actions);
        assert_eq!(play.mover(), Some(PlayerKind::Human), "{actions:?}");
    }
}

#[test]
fn a_game_played_on_from_a_review_leaves_each_friend_in_their_seat() {
    let mut play = PlayState::default();
    apply(&mut play, &[Action::Rename(SeatId::Left, PlayerName::new("Zoë"))]);
    play_moves(&mut play, &[4]);
    let (record, lineup) = (play.game_record(), play.lineup());
    apply(&mut play, &[Action::NewGame, Action::PlayFrom(Box::new(record))]);
    assert_eq!(play.lineup(), lineup);
}

#[test]
fn friends_who_come_to_a_game_that_the_computer_won_get_a_new_one() {
    let mut play = against(EASY);
    play_moves(&mut play, &[0, 3, 1, 4, 8, 5]);
    let [grid, cube] = BoardKind::BOTH.map(Action::SwitchBoard);
    apply(&mut play, &[cube.clone(), grid.clone()]);
    assert_eq!(play.game().length(), 6);
    apply(&mut play, &[cube, Action::Challenge(PlayerKind::Human), grid]);
    assert_eq!((play.game().length(), play.seats().people().len()), (0, 2));
    assert_eq!(play.lineup().x_seat, SeatId::Left, "friends take turns from their first game on");
    apply(&mut play, &[Action::Undo]);
    assert_eq!((play.game().length(), play.seats()[SeatId::Right].who), (6, EASY));
}
