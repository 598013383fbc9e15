//! Tests of storing: round trips and old formats. `trouble.rs` has what can go wrong.

mod results;
mod trouble;

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use super::files::{GAMES_FILE, STATE_FILE};
use super::*;
use crate::engine::Budget;
use crate::engine::grid::TrainingOpponent;
use crate::history::{History, HistoryChange};
use crate::play::tests::{NOW, random_action};
use crate::play::{Action, PlayState};
use crate::players::{Level, PlayerKind, SeatId};
use crate::puzzles::{AttemptResult, PracticeStats, PuzzleKind, PuzzleTopic};
use crate::rules::{Board, BoardKind};
use crate::settings::{PageName, TextSize, ThemeChoice};

// Every later version must open these, so they are never to be edited.
const STATE_1: &str = include_str!("../../../tests/samples/state-1.json");
const STATE_2: &str = include_str!("../../../tests/samples/state-2.json");
const STATE_2_PUZZLES: &str = include_str!("../../../tests/samples/state-2-puzzles.json");
const STATE_2_TOPICS: &str = include_str!("../../../tests/samples/state-2-topics.json");
const GAMES_2: &str = include_str!("../../../tests/samples/games-2.jsonl");

/// What a window that was used at random would store: its state, and the changes to its games.
fn random_use(seed: u64) -> (LoadedData, Vec<HistoryChange>) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut play = PlayState::default();
    for _ in 0..rng.usize(100..600) {
        let _ = play.apply(random_action(&play, play.revision(), &mut rng), NOW);
    }
    let mut state = AppState {
        play: play.snapshot().clone(),
        history_meta: play.history().meta().clone(),
        ..AppState::default()
    };
    state.menace.train(rng.u32(..20), TrainingOpponent::Random, &Budget::unlimited(), &mut rng);
    state.settings.motion = rng.bool();
    state.progress.tutorial_steps = [rng.usize(..=5), rng.usize(..=8)];
    state.settings.sound = rng.bool();
    state.progress.note(rng.choice(PuzzleKind::ALL).unwrap(), AttemptResult::Easily);
    let day = jiff::civil::date(2027, 1, rng.i8(1..=31));
    for day in [jiff::civil::date(2026, 1, 1), day] {
        state.progress.note_day(rng.choice(BoardKind::BOTH).unwrap(), day, day);
    }
    state.progress.topics =
        [Some(PuzzleTopic::Day(day)), rng.choice(PuzzleKind::ALL).map(PuzzleTopic::Practice)];
    state.progress.note_found(&Board::new());
    state.settings.text_size = TextSize::near(rng.u16(..250));
    (LoadedData { state, games: play.history().entries().to_vec() }, play.take_changes())
}

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn open(folder: &Path) -> (Store, LoadedData) {
    Store::open(Some(folder.to_owned()), || {})
}

/// Stores the random use of each seed in turn, and returns all that the user was told.
fn problems_after(mut store: Store, seeds: impl IntoIterator<Item = u64>) -> Vec<String> {
    for seed in seeds {
        let (used, changes) = random_use(seed);
        store.save(used.state, changes);
    }
    store.close();
    std::iter::from_fn(|| store.problem()).map(|problem| problem.to_string()).collect()
}

fn play_state_of(loaded: LoadedData) -> PlayState {
    PlayState::with(loaded.state.play, History::with(loaded.games, loaded.state.history_meta))
}

fn score(play: &PlayState) -> ([u32; 2], u32) {
    (play.score().wins.0, play.score().ties)
}

proptest! {
    #![proptest_config(crate::seeded_cases(40))]

    #[test]
    fn whatever_is_stored_comes_back(seed: u64) {
        let folder = tempdir().unwrap();
        prop_assert!(problems_after(open(folder.path()).0, [seed]).is_empty());
        prop_assert_eq!(open(folder.path()).1, random_use(seed).0);
    }
}

#[test]
fn the_sample_of_format_1_comes_through_whole_and_is_kept() {
    let folder = folder_with(&[(STATE_FILE, STATE_1.as_bytes())]);
    let (store, loaded) = open(folder.path());
    assert!(problems_after(store, []).is_empty());
    assert_eq!(fs::read_to_string(folder.path().join("state.v1.json")).unwrap(), STATE_1);
    assert!(fs::read_to_string(folder.path().join(STATE_FILE)).unwrap().contains("\"version\":2"));
    assert_eq!(open(folder.path()).1, loaded);

    let AppState { settings, menace, play, .. } = &loaded.state;
    assert_eq!(
        (settings.theme, settings.lesson.as_str(), settings.motion),
        (ThemeChoice::Dark, "values", false)
    );
    assert_eq!(
        (menace.games(), menace.results().len(), menace.beads(&Board::new())[0].1),
        (2, 2, 7)
    );
    assert!(play.alternate == Some(true) && play.is_paused);
    let games: Vec<_> = loaded
        .games
        .iter()
        .map(|entry| (entry.game().move_numbers(), entry.game().cursor()))
        .collect();
    assert_eq!(games, [(vec![0, 3, 1, 4, 2], 5), (vec![4], 0)]);
    assert!(loaded.games.iter().all(|entry| entry.meta.lineup.seats == play.seats));

    let mut play = play_state_of(loaded);
    assert_eq!(play.seats()[SeatId::Left].name.as_str(), "Zoë \"Z\"");
    assert_eq!(play.seats()[SeatId::Right].who, PlayerKind::Computer(Level::Hard));
    assert_eq!((play.game().cursor(), play.game().length()), (2, 3));
    play.apply(Action::SwitchBoard(BoardKind::Grid), NOW).unwrap();
    assert_eq!(score(&play), ([4, 1], 2));
    assert_eq!(crate::notation::plain(&play.game().diagram()), "XO.XX...O");
    while play.apply(Action::Undo, NOW).is_ok() {}
    assert_eq!(play.game().move_numbers(), [0, 3, 1, 4, 2]);
}

#[test]
fn a_score_of_format_1_stays_as_it_was_wherever_the_computer_sat_and_whatever_was_undone() {
    let turned = STATE_1.replace("\"human\", \"name\": \"Zoë", "\"best\", \"name\": \"Zoë");
    let undone = STATE_1.replace("\"cursor\": 5", "\"cursor\": 3");
    let replayed = STATE_1.replace("false, \"left_at\": 5", "true, \"left_at\": 5");
    for (text, wins) in [(turned, [4, 1]), (undone, [3, 1]), (replayed, [3, 1])] {
        let folder = folder_with(&[(STATE_FILE, text.as_bytes())]);
        let mut play = play_state_of(open(folder.path()).1);
        play.apply(Action::SwitchBoard(BoardKind::Grid), NOW).unwrap();
        assert_eq!(score(&play), (wins, 2));
    }
}

#[test]
fn a_current_game_of_format_1_whose_ending_was_undone_is_listed() {
    let text =
        STATE_1.replace(r#""XO..X...O", "moves": [3]"#, r#"".........", "moves": [6, 3, 7, 4, 8]"#);
    let folder = folder_with(&[(STATE_FILE, text.as_bytes())]);
    let games = open(folder.path()).1.games;
    assert!(games.iter().any(|entry| entry.game().move_numbers() == [6, 3, 7, 4, 8]));
}

#[test]
fn a_migration_that_was_killed_at_any_step_is_done_again_and_counts_nothing_twice() {
    let finished = folder_with(&[(STATE_FILE, STATE_1.as_bytes())]);
    let expected = open(finished.path()).1;
    let games = fs::read(finished.path().join(GAMES_FILE)).unwrap();
    let steps = [
        (STATE_FILE, STATE_1.as_bytes()),
        ("state.v1.json", STATE_1.as_bytes()),
        (GAMES_FILE, &games[..]),
    ];
    for done in 1..=steps.len() {
        let folder = folder_with(&steps[..done]);
        drop(open(folder.path()));
        let again = open(folder.path()).1;
        let games_of = |loaded: &LoadedData| {
            loaded.games.iter().map(|entry| entry.game().clone()).collect::<Vec<_>>()
        };
        assert_eq!(games_of(&again), games_of(&expected));
        let mut play = play_state_of(again);
        play.apply(Action::SwitchBoard(BoardKind::Grid), NOW).unwrap();
        assert_eq!(score(&play), ([4, 1], 2));
        assert!(!folder.path().join("state.v1-2.json").exists());
    }
}

#[test]
fn going_back_to_the_old_release_for_a_while_loses_no_game() {
    let files = [
        (STATE_FILE, STATE_1.as_bytes()),
        (GAMES_FILE, GAMES_2.as_bytes()),
        ("state.v1.json", b"older"),
    ];
    let folder = folder_with(&files);
    assert_eq!(open(folder.path()).1.games.len(), 4);
    assert_eq!(fs::read(folder.path().join("state.v1.json")).unwrap(), b"older");
}

#[test]
fn the_samples_of_format_2_open_whole_with_or_without_a_byte_order_mark() {
    for mark in ["", "\u{feff}"] {
        let [state, games] = [STATE_2, GAMES_2].map(|text| format!("{mark}{text}"));
        let folder = folder_with(&[(STATE_FILE, state.as_bytes()), (GAMES_FILE, games.as_bytes())]);
        let (store, loaded) = open(folder.path());
        assert!(problems_after(store, []).is_empty());
        let settings = &loaded.state.settings;
        assert_eq!((settings.page, settings.text_size.percent()), (PageName::Learn, 115));
        let lengths: Vec<_> = loaded
            .games
            .iter()
            .map(|entry| (entry.game().length(), entry.side_lines.len()))
            .collect();
        assert_eq!(lengths, [(3, 0), (6, 1)]);
        let play = play_state_of(loaded);
        assert_eq!((score(&play), play.game().cursor()), (([3, 2], 2), 2));
    }
}

#[test]
fn the_sample_with_progress_in_puzzles_opens_whole() {
    let folder = folder_with(&[(STATE_FILE, STATE_2_PUZZLES.as_bytes())]);
    let AppState { progress, settings, .. } = open(folder.path()).1.state;
    assert_eq!((settings.page, progress.tutorial_steps), (PageName::Puzzles, [0, 3]));
    assert_eq!(progress.of(PuzzleKind::StopAFork), PracticeStats { solved: 5, step: 2 });
    assert_eq!(progress.days_running(jiff::civil::date(2027, 1, 3)), 4);
    assert_eq!(progress.found, ["XX.OO...."]);
}

#[test]
fn the_sample_with_topics_and_an_earlier_streak_opens_whole() {
    let files = [(STATE_FILE, STATE_2_TOPICS.as_bytes()), (GAMES_FILE, GAMES_2.as_bytes())];
    let folder = folder_with(&files);
    let (store, LoadedData { state, .. }) = open(folder.path());
    assert!(problems_after(store, []).is_empty());
    assert_eq!(
        state.progress.topics,
        [PuzzleTopic::Practice(PuzzleKind::Fork), PuzzleTopic::Tutorial(3)].map(Some)
    );
    assert_eq!(state.progress.days_running(jiff::civil::date(2027, 2, 11)), 41);
}

#[test]
fn the_sample_with_sound_and_progress_on_each_board_opens_whole() {
    let sample = include_bytes!("../../../tests/samples/state-2-sound.json");
    let AppState { play, progress, settings, .. } =
        open(folder_with(&[(STATE_FILE, sample)]).path()).1.state;
    assert_eq!((play.alternate, settings.sound, progress.tutorial_steps), (None, false, [2, 3]));
    let day = jiff::civil::date(2027, 1, 5);
    assert_eq!(BoardKind::BOTH.map(|board| progress.has_solved(board, day)), [false, true]);

    let earlier = open(folder_with(&[(STATE_FILE, STATE_2_PUZZLES.as_bytes())]).path()).1.state;
    assert_eq!((earlier.play.alternate, earlier.settings.sound), (Some(false), true));
}

#[test]
fn storing_a_move_leaves_the_games_alone_and_storing_a_game_only_adds_to_them() {
    let folder = folder_with(&[(STATE_FILE, STATE_2.as_bytes()), (GAMES_FILE, GAMES_2.as_bytes())]);
    let (store, loaded) = open(folder.path());
    store.save(loaded.state.clone(), Vec::new());
    store.save(loaded.state, vec![HistoryChange::Kept(Box::new(loaded.games[0].clone()))]);
    drop(store);
    let text = fs::read_to_string(folder.path().join(GAMES_FILE)).unwrap();
    assert_eq!(text.strip_prefix(GAMES_2).unwrap().lines().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_a_file_spares_its_neighbours_its_links_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder_with(&[("g.txt", b"old"), ("g.txt.part", b"neighbour")]);
    let path = |name| folder.path().join(name);
    fs::set_permissions(path("g.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    for (link, target) in [("link.txt", "g.txt"), ("dangling.txt", "new.txt")] {
        symlink(target, path(link)).unwrap();
        write_atomically(&path(link), b"saved").unwrap();
        assert!(path(link).is_symlink());
        assert_eq!(fs::read(path(target)).unwrap(), b"saved");
    }
    assert_eq!(fs::read(path("g.txt.part")).unwrap(), b"neighbour");
    assert_eq!(fs::metadata(path("g.txt")).unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(path("g.txt"), fs::Permissions::from_mode(0o440)).unwrap();
    assert_eq!(write_atomically(&path("g.txt"), b"").unwrap_err().to_string(), "it is read-only");
}
