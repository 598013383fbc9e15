//! Damage, kills, older copies, other windows, and Reset.

use serde_json::{Value, json};

use super::*;
use crate::play::ActiveGame;
use crate::players::{Lineup, PlayerName};
use crate::rules::{Place, Square};
use crate::storage::files::{DELETED_FILE, MAX_BYTES};
use crate::storage::folder::DataFolder;
use crate::words::Message;

const X_WINS: [usize; 5] = [0, 3, 1, 4, 2];
const O_WINS: [usize; 6] = [0, 3, 1, 4, 8, 5];

/// A window that stores each change at once.
struct Session {
    folder: DataFolder,
    state: AppState,
    play: PlayState,
}

impl Session {
    fn open(path: &Path) -> Session {
        let (folder, loaded) = DataFolder::open(path.to_owned());
        let mut session =
            Session { folder, state: loaded.state.clone(), play: play_state_of(loaded) };
        let _ = session.save();
        session
    }

    fn save(&mut self) -> std::io::Result<()> {
        self.state.play = self.play.snapshot().clone();
        self.state.history_meta = self.play.history().meta().clone();
        self.folder.save(&self.state, self.play.take_changes())
    }

    fn apply(&mut self, action: Action) -> std::io::Result<()> {
        self.play.apply(action, NOW).unwrap();
        self.save()
    }

    fn play(&mut self, squares: &[usize]) {
        for &index in squares {
            self.apply(Action::Play(Square::from_index(index).unwrap().into_any())).unwrap();
        }
    }

    fn play_new_game(&mut self, squares: &[usize]) {
        // The same seat stays X, so that the winner of each game is plain to see.
        self.apply(Action::Alternate(false)).unwrap();
        self.apply(Action::NewGame).unwrap();
        self.play(squares);
    }

    /// All that it has told the user since this was last called.
    fn said(&mut self) -> String {
        Message::join(self.folder.take_problems(), "\n").to_string()
    }

    fn wins(&self) -> [u32; 2] {
        score(&self.play).0
    }
}

fn open_samples() -> LoadedData {
    open(folder_with(&[(GAMES_FILE, GAMES_2.as_bytes())]).path()).1
}

#[test]
fn one_wrong_value_costs_only_itself_and_is_named() {
    type Loss = fn(&mut AppState);
    let cases: [(&str, Value, &str, Loss); 7] = [
        ("/settings/theme", json!("sepia"), "settings.theme", |state| {
            state.settings.theme = ThemeChoice::System;
        }),
        ("/seats/1/who", json!("genius"), "seats[1].who", |state| {
            state.play.seats[SeatId::Right].who = PlayerKind::Human;
        }),
        ("/paused", json!("no"), "paused", |_| {}),
        ("/3x3/current/moves/1", json!(-1), "3x3.current.moves[1]", |state| {
            state.play.put(ActiveGame::empty(BoardKind::Grid, Lineup::default()));
        }),
        ("/3x3/replaced/moves/1", json!(0), "a game on 3x3 (move 0 is illegal)", |state| {
            state.play.replaced[0] = None;
        }),
        ("/scores/0/board", json!("5x5"), "scores[0].board", |state| {
            state.history_meta.score_starts.clear();
        }),
        ("/menace", json!(7), "menace", |state| state.menace = AppState::default().menace),
    ];
    let opened = |state: &str| {
        let folder =
            folder_with(&[(STATE_FILE, state.as_bytes()), (GAMES_FILE, GAMES_2.as_bytes())]);
        (Session::open(folder.path()), folder)
    };
    for (place, wrong, words, lose) in cases {
        let mut json: Value = STATE_2.parse().unwrap();
        *json.pointer_mut(place).unwrap() = wrong;
        let (mut session, folder) = opened(&json.to_string());
        let mut expected = opened(STATE_2).0.state;
        lose(&mut expected);
        assert_eq!(session.state, expected, "{place}");
        let said = session.said();
        assert!(said.contains(words) && said.contains("state.kept-1.json"), "{said}");
        assert_eq!(
            fs::read(folder.path().join("state.kept-1.json")).unwrap(),
            json.to_string().as_bytes()
        );
        assert_eq!(Session::open(folder.path()).said(), "");
    }
}

#[test]
fn a_misspelled_name_or_a_missing_state_is_reported() {
    let misspelled = STATE_2.replace("menace", "menacx");
    let files = [(GAMES_FILE, GAMES_2.as_bytes()), (STATE_FILE, misspelled.as_bytes())];
    let mut session = Session::open(folder_with(&files).path());
    assert!(session.said().contains("fresh: menacx") && session.wins() == [3, 2]);
    assert!(
        Session::open(folder_with(&files[..1]).path()).said().contains("state.json is missing")
    );
}

#[test]
fn format_1_loses_only_its_wrong_values_too() {
    let text = STATE_1.replace("dark", "sepia").replace("[0, 21, 63]", "[0, 0]");
    let folder = folder_with(&[(STATE_FILE, text.as_bytes())]);
    let mut session = Session::open(folder.path());
    assert!(session.said().contains("sepia"));
    assert_eq!((session.play.history().entries().len(), session.state.menace.games()), (2, 2));
}

#[test]
fn a_record_that_was_cut_emptied_removed_or_put_back_is_noticed_once() {
    for kept_lines in [None, Some(0), Some(1), Some(3)] {
        let folder = tempdir().unwrap();
        let mut session = Session::open(folder.path());
        (0..4).for_each(|_| session.play_new_game(&X_WINS));
        drop(session);
        let file = folder.path().join(GAMES_FILE);
        let text = fs::read_to_string(&file).unwrap();
        fs::remove_file(&file).unwrap();
        if let Some(count) = kept_lines {
            fs::write(&file, text.split_inclusive('\n').take(count).collect::<String>()).unwrap();
        }
        let mut session = Session::open(folder.path());
        assert!(session.said().contains("and it held 4"));
        // The last two games are still on the state of play.
        let wins = (kept_lines.unwrap_or(0) as u32 + 2).min(4);
        assert_eq!(session.wins(), [wins, 0]);
        drop(session);
        let mut session = Session::open(folder.path());
        assert_eq!((session.said(), session.wins()), (String::new(), [wins, 0]));
    }
}

#[test]
fn a_game_that_was_deleted_is_not_missed_nor_put_back_by_another_window() {
    let folder = tempdir().unwrap();
    let mut session = Session::open(folder.path());
    (0..2).for_each(|_| session.play_new_game(&X_WINS));
    let mut other = Session::open(folder.path());
    session.apply(Action::Delete(session.play.history().entries()[1].id)).unwrap();
    drop(session);
    assert_eq!(Session::open(folder.path()).wins(), [1, 0]);
    other.play_new_game(&O_WINS);
    assert_eq!(other.said(), "");
    drop(other);
    let mut session = Session::open(folder.path());
    assert_eq!((session.said(), session.wins()), (String::new(), [1, 1]));
}

#[test]
fn the_sample_of_deleted_games_keeps_its_game_out_of_the_history() {
    let sample = include_str!("../../../tests/samples/deleted-games-2.txt");
    let from_windows = format!("\u{feff}{}", sample.replace('\n', "\r\n"));
    for (deleted, games) in [("", 1), (sample, 0), (&from_windows, 0)] {
        let files = [(STATE_FILE, STATE_2.as_bytes()), (DELETED_FILE, deleted.as_bytes())];
        assert_eq!(open(folder_with(&files).path()).1.games.len(), games);
    }
}

#[test]
fn an_older_state_is_noticed_and_replaces_no_result() {
    for (moves_then, takes_back) in [(&O_WINS[..4], false), (&O_WINS[..5], true)] {
        let folder = tempdir().unwrap();
        let mut session = Session::open(folder.path());
        session.play(moves_then);
        let older = fs::read(folder.path().join(STATE_FILE)).unwrap();
        if takes_back {
            session.apply(Action::Undo).unwrap();
        }
        session.play(&[2]);
        drop(session);
        fs::write(folder.path().join(STATE_FILE), older).unwrap();

        let mut session = Session::open(folder.path());
        assert!(session.said().contains("state.json is older"));
        if takes_back {
            session.play(&[5]);
        } else {
            assert_eq!(session.play.game().move_numbers(), X_WINS);
        }
        drop(session);
        assert_eq!(Session::open(folder.path()).wins(), [1, u32::from(takes_back)]);
    }
}

#[test]
fn files_that_a_sync_tool_replaces_lose_no_game_of_either_computer() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let copy = |from: &TempDir, to: &TempDir| {
        for name in [STATE_FILE, GAMES_FILE] {
            fs::copy(from.path().join(name), to.path().join(name)).unwrap();
        }
    };
    let mut session = Session::open(here.path());
    session.play_new_game(&X_WINS);
    session.play_new_game(&O_WINS[..4]);
    copy(&here, &there);
    Session::open(there.path()).play(&O_WINS[4..]);
    session.apply(Action::Rename(SeatId::Left, PlayerName::new("Ada"))).unwrap();
    copy(&there, &here);

    session.play(&[2]);
    let said = session.said();
    assert!(said.contains("replaced state.json") && !said.contains("another window"), "{said}");
    copy(&there, &here);
    session.save().unwrap();
    assert!(session.said().contains("took 1 game out of games.jsonl"));
    drop(session);

    let mut session = Session::open(here.path());
    session.apply(Action::NewGame).unwrap();
    assert_eq!((session.said(), session.wins()), (String::new(), [2, 1]));
    assert_eq!(session.play.seats()[SeatId::Left].name.as_str(), "Ada");
    let theirs = fs::read(there.path().join(STATE_FILE)).unwrap();
    assert_eq!(fs::read(here.path().join("state.kept-1.json")).unwrap(), theirs);
}

#[test]
fn a_game_that_two_computers_finished_in_two_ways_is_kept_as_two() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let mut session = Session::open(here.path());
    session.play(&O_WINS[..4]);
    fs::copy(here.path().join(STATE_FILE), there.path().join(STATE_FILE)).unwrap();
    Session::open(there.path()).play(&O_WINS[4..]);
    session.play(&[2]);
    fs::copy(there.path().join(GAMES_FILE), here.path().join(GAMES_FILE)).unwrap();
    session.save().unwrap();
    assert_eq!(open(here.path()).1.games.len(), 2);
    session.apply(Action::Rename(SeatId::Left, PlayerName::new("Ada"))).unwrap();
    drop(session);
    let mut session = Session::open(here.path());
    session.apply(Action::NewGame).unwrap();
    assert_eq!(session.wins(), [1, 1]);
}

#[test]
fn no_game_counts_twice_after_the_record_could_not_be_read_at_a_start() {
    let folder = tempdir().unwrap();
    Session::open(folder.path()).play(&X_WINS);
    let (file, away) = (folder.path().join(GAMES_FILE), folder.path().join("away"));
    fs::rename(&file, &away).unwrap();
    fs::create_dir(&file).unwrap();
    let mut session = Session::open(folder.path());
    fs::remove_dir(&file).unwrap();
    fs::rename(&away, &file).unwrap();
    session.play_new_game(&O_WINS);
    drop(session);
    assert_eq!(Session::open(folder.path()).wins(), [1, 1]);
}

#[test]
fn two_windows_both_store_with_a_lock_or_without() {
    for can_lock in [true, false] {
        let folder = tempdir().unwrap();
        if !can_lock {
            fs::create_dir(folder.path().join("lock")).unwrap();
        }
        let mut first = Session::open(folder.path());
        first.play(&O_WINS[..4]);
        let mut second = Session::open(folder.path());
        first.state.progress.tutorial_steps = [0, 3];
        first.play(&[2]);
        second.state.settings.theme = ThemeChoice::Dark;
        second.play(&O_WINS[4..]);
        first.play_new_game(&X_WINS);
        assert_eq!(first.said(), "");
        drop(first);
        second.play_new_game(&O_WINS);
        assert_eq!(second.said(), "");
        drop(second);

        let mut third = Session::open(folder.path());
        assert_eq!((third.said(), third.wins()), (String::new(), [2, 2]));
        let AppState { progress, settings, .. } = third.state;
        assert_eq!((progress.tutorial_steps, settings.theme), ([0, 3], ThemeChoice::Dark));
    }
}

#[test]
fn closing_puts_back_games_that_went_from_the_file_after_the_last_move() {
    let folder = folder_with(&[(GAMES_FILE, GAMES_2.as_bytes())]);
    let (store, loaded) = open(folder.path());
    fs::write(folder.path().join(GAMES_FILE), "").unwrap();
    drop(store);
    assert_eq!(open(folder.path()).1.games, loaded.games);
}

#[test]
fn a_file_past_its_limit_is_kept_and_saving_goes_on() {
    for name in [GAMES_FILE, STATE_FILE] {
        let folder = tempdir().unwrap();
        let file = fs::File::options().create(true).append(true).open(folder.path().join(name));
        let mut file = file.unwrap();
        file.set_len(MAX_BYTES).unwrap();
        std::io::Write::write_all(&mut file, format!("\n{GAMES_2}").as_bytes()).unwrap();
        drop(file);
        let mut session = Session::open(folder.path());
        assert!(session.said().contains("over the limit of 64 MiB"));
        session.play(&X_WINS);
        let games = open(folder.path()).1.games.len();
        assert_eq!(games, if name == GAMES_FILE { 3 } else { 1 });
        assert!(folder.path().join(name.replace('.', ".kept-1.")).exists());
    }
}

#[test]
fn reset_leaves_no_name_in_any_file_of_ours_and_spares_the_users_own() {
    let ours = [
        "state.v1-2.json",
        "state.kept-12.json",
        "games.kept-1.jsonl",
        "state.json.part",
        ".state.json.a1B2c3",
        ".games.kept-2.jsonl.a1B2c3",
        "crash.log",
    ];
    let users = ["games.txt", "my-state.json"];
    let mut files: Vec<_> =
        ours.iter().chain(&users).map(|&name| (name, "Zoë".as_bytes())).collect();
    files.push((STATE_FILE, STATE_1.as_bytes()));
    let folder = folder_with(&files);
    let mut session = Session::open(folder.path());
    // Even a file that has just come from elsewhere is not kept.
    fs::write(folder.path().join(STATE_FILE), STATE_2).unwrap();
    session.apply(Action::Reset).unwrap();

    let entries = fs::read_dir(folder.path()).unwrap().map(Result::unwrap);
    let with_name = entries
        .filter(|entry| fs::read_to_string(entry.path()).is_ok_and(|text| text.contains("Zoë")));
    let mut with_name: Vec<_> = with_name.map(|entry| entry.file_name()).collect();
    with_name.sort();
    assert_eq!(with_name, users);
    assert_eq!(Session::open(folder.path()).state.settings.theme, ThemeChoice::Dark);
}

#[test]
fn a_reset_that_could_not_be_done_says_so_each_time() {
    let reset_in = |folder: &TempDir| {
        let (store, loaded) = open(folder.path());
        store.save(loaded.state, vec![HistoryChange::Cleared]);
        problems_after(store, []).join("\n")
    };
    for name in [STATE_FILE, GAMES_FILE, "crash.log"] {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join(name)).unwrap();
        assert!(reset_in(&folder).contains(&format!("names may still be stored: {name}")));
    }
    let folder = tempdir().unwrap();
    let other_window = open(folder.path());
    assert!(reset_in(&folder).contains("another window"));
    drop(other_window);
    assert_eq!(reset_in(&folder), "");
}

#[test]
fn a_list_of_games_that_a_kill_cut_short_keeps_its_whole_lines_and_takes_more() {
    let last_line = GAMES_2.trim_end().rfind('\n').unwrap() + 1;
    for length in last_line..GAMES_2.len() {
        let state = br#"{"version": 2, "next_number": 7}"#;
        let folder =
            folder_with(&[(GAMES_FILE, &GAMES_2.as_bytes()[..length]), (STATE_FILE, state)]);
        let (store, loaded) = open(folder.path());
        let mut another = loaded.games[0].clone();
        another.id.0 = 99;
        store.save(loaded.state, vec![HistoryChange::Kept(Box::new(another))]);
        assert!(problems_after(store, []).is_empty());
        let (store, loaded) = open(folder.path());
        assert_eq!((loaded.games.len(), store.problem()), (3, None), "cut at {length}");
        assert!(
            loaded
                .games
                .iter()
                .all(|entry| entry.meta.lineup.seats[SeatId::Left].name.as_str() == "Zoë")
        );
    }
}

#[test]
fn a_damaged_game_costs_only_itself_and_its_file_is_kept() {
    // The other game can do without its time.
    let damaged = GAMES_2.replace("[0,21,63]", "[0,0,63]").replace("\"time\":\"", "\"time\":\"x");
    let folder = folder_with(&[(GAMES_FILE, damaged.as_bytes())]);
    let (store, loaded) = open(folder.path());
    let problems = problems_after(store, []);
    assert!(problems.len() == 1 && problems[0].starts_with("Line 1"), "{problems:?}");
    assert!(problems[0].contains("1 game could not be read") && loaded.games.len() == 1);
    assert_eq!(fs::read_to_string(folder.path().join("games.kept-1.jsonl")).unwrap(), damaged);
    assert_eq!(open(folder.path()).0.problem(), None);
}

#[test]
fn a_damaged_or_newer_state_is_kept_and_the_user_is_told() {
    let folder = tempdir().unwrap();
    let cases = [
        ("{\"version\": 3}", "newer version"),
        ("[1]", "not this game's"),
        (&STATE_2[..200], "damaged"),
        ("", "damaged"),
    ];
    for (number, (text, cause)) in (1..).zip(cases) {
        fs::write(folder.path().join(STATE_FILE), text).unwrap();
        let (store, loaded) = open(folder.path());
        assert_eq!(loaded, LoadedData::default());
        let problems = problems_after(store, []);
        let kept = format!("state.kept-{number}.json");
        assert!(
            problems.len() == 1 && problems[0].contains(cause) && problems[0].contains(&kept),
            "{problems:?}"
        );
        assert_eq!(fs::read_to_string(folder.path().join(kept)).unwrap(), text);
    }
}

#[test]
fn a_file_that_could_not_be_read_is_neither_set_aside_nor_overwritten() {
    for (name, text) in [(STATE_FILE, STATE_2), (GAMES_FILE, GAMES_2)] {
        // A folder cannot be read as a file. The good file is back before anything is stored.
        let folder = tempdir().unwrap();
        let file = folder.path().join(name);
        fs::create_dir(&file).unwrap();
        let (store, _) = open(folder.path());
        fs::remove_dir(&file).unwrap();
        fs::write(&file, text).unwrap();
        let mut game = open_samples().games.remove(0);
        game.id.0 = 99;
        store.save(AppState::default(), vec![HistoryChange::Kept(Box::new(game))]);
        let problems = problems_after(store, []);
        assert!(problems[0].contains("left as it is"), "{problems:?}");
        assert!(fs::read_to_string(file).unwrap().starts_with(text));
        assert!(open(folder.path()).1.games.iter().any(|game| game.id.0 == 99));
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (store, _) = open(&file.path().join("data"));
    (0..20).for_each(|_| store.save(AppState::default(), Vec::new()));
    let problems = problems_after(store, []);
    assert!(problems.len() == 1 && problems[0].contains("cannot save"), "{problems:?}");
}

#[test]
fn games_that_failed_to_be_stored_are_stored_later() {
    let folder = tempdir().unwrap();
    let mut writer = DataFolder::open(folder.path().to_owned()).0;
    let (used, changes) = random_use(1);
    fs::create_dir(folder.path().join(GAMES_FILE)).unwrap();
    assert!(writer.save(&used.state, changes).is_err());
    fs::remove_dir(folder.path().join(GAMES_FILE)).unwrap();
    writer.save(&used.state, Vec::new()).unwrap();
    drop(writer);
    assert_eq!(open(folder.path()).1, used);
}

#[test]
fn a_failure_after_a_recovery_is_reported_again() {
    let folder = tempdir().unwrap();
    let file = folder.path().join(STATE_FILE);
    let (wake, wakings) = std::sync::mpsc::channel();
    let (store, _) = Store::open(Some(folder.path().to_owned()), move || wake.send(()).unwrap());
    for _ in 0..2 {
        fs::create_dir(&file).unwrap();
        store.save(AppState::default(), Vec::new());
        wakings.recv_timeout(std::time::Duration::from_secs(30)).unwrap();
        assert!(store.problem().unwrap().to_string().contains("cannot save"));
        fs::remove_dir(&file).unwrap();
        store.save(AppState::default(), Vec::new());
        while fs::remove_file(&file).is_err() {
            std::thread::yield_now();
        }
    }
}
