//! The opening book, walked against every defence.

use std::collections::{HashMap, HashSet};

use super::checker::{Advice, WinChecker};
use super::plain::{Marks, Plain, bits};
use crate::engine::cube::book::{BOOK, RECORD_BYTES};

/// The position after X's move and the number of the last move, under the least image of the
/// position before it.
type Book = HashMap<Marks, (Marks, u32)>;

fn read(plain: &Plain) -> Book {
    let entry = |record: &[u8]| {
        let [x, o] = [0, 8].map(|at| u64::from_be_bytes(record[at..at + 8].try_into().unwrap()));
        assert_eq!((x | o) >> record[16] & 1, 0, "the book plays on a taken cell");
        (plain.least((x, o)), ((x | 1 << record[16], o), record[17].into()))
    };
    BOOK.chunks(RECORD_BYTES).map(entry).collect()
}

fn checker<'a>(
    plain: &'a Plain,
    book: &Book,
) -> WinChecker<'a, impl FnMut(Marks) -> Option<Advice>> {
    WinChecker::new(plain, |marks| {
        book.get(&marks).map(|&(after, last_move)| Advice { after, last_move })
    })
}

#[test]
fn the_book_beats_every_defence_from_the_empty_board_as_soon_as_it_says() {
    let plain = Plain::new();
    let book = read(&plain);
    let mut checker = checker(&plain, &book);
    assert_eq!(checker.first_move(), Ok(()));
    assert!(checker.free_choices.len() < 2_000, "{} free choices", checker.free_choices.len());
    assert!(BOOK.len() < 500_000);
}

#[test]
#[ignore = "takes a minute; .ci/run runs it"]
fn the_book_beats_every_defence_after_any_first_move() {
    let plain = Plain::new();
    let book = read(&plain);
    let mut checker = checker(&plain, &book);
    let openings: HashSet<Marks> = bits(u64::MAX).map(|first| plain.least((first, 0))).collect();
    assert_eq!(openings.len(), 2);
    assert_eq!(checker.o_moves((0b10, 0), 64), Ok(()));
    assert!(checker.free_choices.len() < 15_000, "{} free choices", checker.free_choices.len());
    for opening in openings {
        assert_eq!(checker.o_moves(opening, 64), Ok(()));
    }
    assert_eq!(checker.free_choices.len() + 1, book.len(), "only the empty board is left over");
}

#[test]
fn the_checker_notices_a_missing_position_and_a_win_that_is_said_to_be_too_quick() {
    let plain = Plain::new();
    let mut book = read(&plain);
    book.retain(|(x, _), _| x.count_ones() != 2);
    assert!(checker(&plain, &book).first_move().unwrap_err().contains("no move"));

    let mut book = read(&plain);
    for (_, last_move) in book.values_mut() {
        *last_move = 21;
    }
    assert!(checker(&plain, &book).first_move().is_err());
}
