//! Tests of the rules, and the ways of making positions that other tests share.

use std::collections::HashSet;

use super::*;

/// The diagram of a board in its plain form.
pub(crate) fn diagram(plain: &str) -> Diagram {
    let mark = |letter| Player::BOTH.into_iter().find(|player| player.letter() == letter);
    Diagram::new(plain.chars().map(mark).collect()).unwrap()
}

pub(crate) fn position<P: Position>(plain: &str) -> P {
    diagram(plain).position().unwrap()
}

pub(crate) fn played<P: Position>(moves: &[usize]) -> P {
    let play = |position: P, &index| position.after(Place::from_index(index).unwrap()).unwrap();
    moves.iter().fold(P::default(), play)
}

/// Up to `length` random legal moves from the empty board.
pub(crate) fn random_moves<P: Position>(length: usize, rng: &mut fastrand::Rng) -> Vec<P::Move> {
    let mut position = P::default();
    let next = |_| {
        let place = rng.choice(position.legal_moves())?;
        position.play(place).unwrap();
        Some(place)
    };
    (0..length).map_while(next).collect()
}

/// A full cube with no line.
pub(crate) const TIED_CUBE: &str =
    "XOOOXOXXOXXXXXXOXXXOOXXXXOOOOOOXOXOXOOOXOXXXXXOOXOOOXXOOOOXXXOOO";

#[test]
fn walking_every_game_gives_the_known_counts() {
    fn walk(board: Board, ends: &mut [u32; 3], seen: &mut HashSet<Board>) {
        seen.insert(board);
        match board.outcome() {
            Some(Outcome::Win(Player::X)) => ends[0] += 1,
            Some(Outcome::Win(Player::O)) => ends[1] += 1,
            Some(Outcome::Tie) => ends[2] += 1,
            None => board.successors().for_each(|(_, next)| walk(next, ends, seen)),
        }
    }
    let (mut ends, mut seen) = ([0; 3], HashSet::new());
    walk(Board::new(), &mut ends, &mut seen);
    assert_eq!(ends, [131_184, 77_904, 46_080]);
    assert_eq!(seen.len(), 5_478);
    for board in seen {
        check_every_move(board);
    }
}

/// A move is refused exactly when it should be, and then changes nothing.
fn check_every_move<P: Position>(before: P) {
    for place in P::Move::all() {
        let mut after = before;
        let result = after.play(place);
        match (before.outcome(), before.mark_at(place)) {
            (Some(_), _) => assert_eq!((result, after), (Err(IllegalMove::GameOver), before)),
            (None, Some(by)) => assert_eq!((result, after), (Err(IllegalMove::Taken(by)), before)),
            (None, None) => {
                assert_eq!(result, Ok(()));
                assert_eq!(after.mark_at(place), Some(before.to_move()));
                assert_eq!(after.to_move(), before.to_move().opponent());
            }
        }
    }
}

#[test]
fn the_ninth_move_can_win_with_two_lines() {
    let board: Board = played(&[1, 4, 2, 5, 3, 7, 6, 8, 0]);
    assert_eq!(board.outcome(), Some(Outcome::Win(Player::X)));
    let names: Vec<_> = board.winning_lines().iter().map(|line| line.name).collect();
    assert_eq!(names, ["top row", "left column"]);
}

#[test]
fn cube_lines_are_the_evenly_spaced_fours_found_by_brute_force() {
    let point = |cell: Cell| [cell.layer(), cell.row(), cell.column()].map(|n| n as i32);
    let mut found = HashSet::new();
    for a in Cell::all() {
        for b in Cell::all().filter(|&b| b != a) {
            let (from, to) = (point(a), point(b));
            let along = |k: i32| [0, 1, 2].map(|axis| from[axis] + k * (to[axis] - from[axis]));
            let on_line = Cell::all().filter(|&cell| (0..4).any(|k| along(k) == point(cell)));
            found.insert(on_line.collect::<CellSet>());
        }
    }
    found.retain(|set| set.len() == 4);
    assert_eq!(found, CUBE_LINES.iter().map(|line| line.cells()).collect());
    let changing = |line: &&CubeLine| line.changes().into_iter().filter(|&c| c).count();
    let kinds = [1, 2, 3].map(|n| CUBE_LINES.iter().filter(|line| changing(line) == n).count());
    assert_eq!(kinds, [48, 24, 4]);
}

#[test]
fn every_cube_move_is_checked_along_random_games() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        let mut cube = Cube::default();
        for cell in random_moves::<Cube>(64, &mut rng) {
            cube.play(cell).unwrap();
            check_every_move(cube);
            assert_eq!(Diagram::of(&cube).position(), Ok(cube));
        }
    }
}

#[test]
fn a_full_cube_with_no_line_is_a_tie() {
    assert_eq!(position::<Cube>(TIED_CUBE).outcome(), Some(Outcome::Tie));
}

#[test]
fn an_impossible_diagram_says_why() {
    let why = |plain| diagram(plain).position::<Board>().unwrap_err();
    assert_eq!(
        why("OO.X....."),
        ImpossibleBoard::SecondIsAhead { first: Player::X, more: 2, fewer: 1 }
    );
    assert_eq!(why("XX......."), ImpossibleBoard::Uneven { x: 2, o: 0 });
    assert_eq!(why("XXXOOO..."), ImpossibleBoard::BothWon);
    assert_eq!(why("XXXOO.O.."), ImpossibleBoard::PlayedOn(Player::X));
    let two_separate_lines = format!("{:.<64}", "XXXXXXXX........OOO.OOO...O");
    let why = diagram(&two_separate_lines).position::<Cube>();
    assert_eq!(why, Err(ImpossibleBoard::PlayedOn(Player::X)));
}
