//! Tests of storing: round trips, damage, and disks and windows that get in the way.

use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::folder::STATE_FILE;
use super::format::Unusable;
use super::*;
use crate::engine::Budget;
use crate::engine::grid::Trainer;
use crate::players::{Level, Who};
use crate::settings::{TextSize, ThemeChoice};
use crate::table::tests::random_action;
use crate::table::{Action, SeatId, Table};

/// Written by format 1. Every later version must open it, so it is never to be edited.
const SAMPLE: &str = include_str!("../../tests/samples/state-1.json");

fn random_state(seed: u64) -> Saved {
    let (mut rng, mut table, mut saved) =
        (fastrand::Rng::with_seed(seed), Table::default(), Saved::default());
    for _ in 0..rng.usize(..600) {
        let _ = table.apply(random_action(&table, table.ticket(), &mut rng));
    }
    saved.menace.train(rng.u32(..20), Trainer::Random, &Budget::unlimited(), &mut rng);
    saved.settings.motion = rng.bool();
    saved.settings.text_size = TextSize::near(rng.u16(..250));
    Saved { table: table.contents().clone(), ..saved }
}

fn open(folder: &Path) -> (Store, Saved) {
    Store::open(Some(folder.to_owned()), || {})
}

/// Saves each state in turn, waits for the disk, and returns all that the user was told.
fn problems_after(mut store: Store, states: impl IntoIterator<Item = Saved>) -> Vec<String> {
    states.into_iter().for_each(|saved| store.save(saved));
    let problems = std::mem::replace(&mut store.problems, mpsc::channel().1);
    drop(store);
    problems.iter().collect()
}

proptest! {
    #![proptest_config(crate::seeded_cases(60))]

    #[test]
    fn whatever_is_stored_comes_back(seed: u64) {
        let saved = random_state(seed);
        prop_assert_eq!(Saved::from_json(&saved.to_json().unwrap()), Ok(saved));
    }
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let saved = Saved::from_json(SAMPLE).unwrap();
    assert_eq!(
        (saved.settings.theme, saved.settings.lesson.as_str(), saved.menace.games()),
        (ThemeChoice::Dark, "values", 2)
    );
    assert_eq!(saved.menace.beads(&crate::rules::Board::new())[0].1, 7);
    let mut table = Table::with(saved.table);
    assert_eq!(table.seat(SeatId::Left).name.as_str(), "Zoë \"Z\"");
    assert_eq!(table.seat(SeatId::Right).who, Who::Computer(Level::Hard));
    assert_eq!((table.series().cursor(), table.series().length()), (2, 3));
    table.apply(Action::SwitchBoard(crate::rules::BoardKind::Grid)).unwrap();
    let score = table.series().score();
    assert_eq!((score.wins[SeatId::Left], score.wins[SeatId::Right], score.ties), (4, 1, 2));
    assert!(table.can_undo() && table.series().can_redo());
}

#[test]
fn a_file_cut_at_any_byte_is_damaged_and_never_half_read() {
    let bytes = SAMPLE.trim_end().as_bytes();
    for length in 0..bytes.len() {
        let cut = crate::notation::read_text(&bytes[..length]).unwrap();
        assert!(matches!(Saved::from_json(&cut), Err(Unusable::Damaged(_))), "{length}");
    }
}

#[test]
fn a_damaged_or_newer_file_is_kept_and_the_user_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let illegal = SAMPLE.replace("[0, 3, 1, 4, 2]", "[0, 0]");
    let cases =
        [("{\"version\": 2}", "newer version"), (&illegal, "move 0 is illegal"), ("", "damaged")];
    for (number, (text, cause)) in (1..).zip(cases) {
        fs::write(folder.path().join(STATE_FILE), text).unwrap();
        let (store, saved) = open(folder.path());
        assert_eq!(saved, Saved::default());
        let (problems, kept) =
            (problems_after(store, [random_state(1)]), format!("state.kept-{number}.json"));
        assert!(
            problems.len() == 1 && problems[0].contains(cause) && problems[0].contains(&kept),
            "{problems:?}"
        );
        assert_eq!(fs::read_to_string(folder.path().join(kept)).unwrap(), text);
    }
    assert_eq!(open(folder.path()).1, random_state(1));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let problems = problems_after(open(&file.path().join("data")).0, (0..20).map(random_state));
    assert!(problems.len() == 1 && problems[0].contains("cannot save"), "{problems:?}");
}

#[test]
fn a_failure_after_a_recovery_is_reported_again() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(STATE_FILE);
    let (store, _) = open(folder.path());
    for _ in 0..2 {
        fs::create_dir(&file).unwrap();
        store.save(Saved::default());
        let problem = store.problems.recv_timeout(std::time::Duration::from_secs(30)).unwrap();
        assert!(problem.contains("cannot save"), "{problem}");
        fs::remove_dir(&file).unwrap();
        store.save(Saved::default());
        while fs::remove_file(&file).is_err() {
            std::thread::yield_now();
        }
    }
}

#[test]
fn a_second_window_leaves_the_first_ones_file_alone_even_after_it_closes() {
    let folder = tempfile::tempdir().unwrap();
    let first = Folder::new(Some(folder.path().to_owned()));
    first.save(&random_state(1)).unwrap();
    let second = open(folder.path()).0;
    drop(first);
    let problems = problems_after(second, [random_state(2)]);
    assert!(problems[0].contains("another window"), "{problems:?}");
    assert_eq!(open(folder.path()).1, random_state(1));
}
