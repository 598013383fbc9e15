//! What each lesson says, checked against the rules and the search.

use super::*;

#[test]
fn array_shows_the_last_assignment_links_both_ways_and_its_code_pastes_back() {
    let mut window = Window::open("--lesson array");
    window.play(&[0, 5]);
    window.assert_says("board[1][2] = \"O\"");
    window.send([Event::PointerMoved(window.square(0).center())]);
    window.assert_says("board[0][0] holds \"X\"");
    let row = window.harness.get_by_label("    [\" \", \" \", \"O\"],").rect();
    window.send([Event::PointerMoved(row.lerp_inside([0.52, 0.5]))]);
    window.assert_says("board[1][1] holds \" \"");
    window.choose_lab("Java");
    window.click("As an array");
    window.assert_says("board[1][2] = 2;");
    let code = window.copy();
    assert!(code.starts_with("int[][] board = {\n    {1, 0, 0},"));
    window.click("4×4×4");
    window.click("Layer 1, row 2, column 3");
    window.assert_says("board[1][2][3] = 1;");
    window.paste(&code);
    assert_eq!(window.board(), "X....O...");
}

#[test]
fn clicks_fills_in_the_numbers_of_the_real_geometry() {
    let mut window = Window::open("--lesson clicks");
    let (corner, square) = (window.square(0).min.round(), window.square(7));
    let (point, size) = ((square.min + Vec2::splat(9.0)).round(), square.width().round());
    window.send([Event::PointerMoved(point)]);
    window
        .assert_says(&format!("({}, {}) is in row 2, column 1, which is South.", point.x, point.y));
    let centre = corner.x + (1.5 * size).floor();
    window.assert_says(&format!("x = {} + 1 * {size} + {size} // 2 = {centre}", corner.x));
    window.send([Event::PointerMoved(corner - Vec2::splat(5.0))]);
    window.assert_says("off the board");
}

#[test]
fn check_steps_through_the_lines_to_the_verdict_of_the_rules() {
    let mut window = Window::open("--lesson check");
    window.assert_says("blanks are no win");
    window.assert_says("board[0][0] == board[0][1] == board[0][2]");
    window.paste("XXXXOOXOO");
    window.assert_says("All of the top row holds X");
    window.press(&[Key::PageDown; 3]);
    window.assert_says("check returns \"win\" at once");
    window.assert_says("never tested");
    window.paste("XOXXOOOXX");
    window.press(&[Key::PageDown; 7]);
    window.assert_says("The board is full. We ask this last");
    window.press(&[Key::PageDown]);
    window.assert_says("check returns \"tie\"");
    window.click("New game");
    window.assert_says("check returns None");
}

#[test]
fn check_walks_the_lines_of_the_cube_by_kind() {
    let mut window = Window::open("--lesson check --board 4x4x4");
    window.assert_says("1 of 48");
    for progress in ["1 of 24", "1 of 4"] {
        window.click("Next kind of line");
        assert!(window.texts().contains(&progress.to_owned()));
    }
    window.click("Show code");
    window.assert_says("c = UP   d = UP");
}

#[test]
fn a_hidden_answer_waits_for_the_clicker() {
    let mut window = Window::open("--lesson check");
    window.paste("OO.XXX...");
    window.click("Hide answers");
    assert!(!window.says("X wins"));
    assert!(window.says("Does anybody win on the top row?") && !window.says("not equal"));
    window.press(&[Key::PageDown]);
    window.assert_says("The marks on the top row differ");
    window.press(&[Key::PageDown]);
    window.assert_says("Does anybody win on the middle row?");
}

#[test]
fn each_lesson_keeps_its_own_answers_hidden() {
    let mut window = Window::open("--lesson array");
    window.click("Hide answers");
    window.click("Reveal");
    window.assert_says("is one element");
    window.click("Values");
    window.assert_says("Can X force a win from here");
}

#[test]
fn no_key_reaches_a_game_that_is_out_of_sight() {
    let mut window = Window::open("");
    window.play(&[4]);
    window.click_all(&["Learn", "MENACE"]);
    window.press(&[Key::H]);
    window.assert_says("no hints against MENACE");
    assert!(
        !window.model().computer.is_finding_hint()
            && window.model().computer.found_hint().is_none()
    );
    assert!(!window.copy().contains('X'));

    window.click_all(&["Play", "4×4×4", "Layer 0, row 0, column 0", "Learn"]);
    window.assert_says("Switch to 3×3");
    window.press(&[Key::N]);
    assert!(window.board().starts_with('X'));
}

#[test]
fn in_menace_save_gives_its_own_game() {
    let mut window = Window::open("--lesson array");
    window.play(&[4, 0]);
    window.click("MENACE");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("menace.txt");
    window.harness.state_mut().files.next_choice = Some(file.clone());
    window.click_all(&["Menu", "Save and open", "Save game"]);
    window.wait_for("Saved as menace.txt");
    let saved = std::fs::read_to_string(file).unwrap();
    assert_eq!(saved, "tictactoe game 1\nboard: 3x3\nmoves:\n# row column\n");
}

#[test]
fn values_agree_with_the_search_and_mark_the_slip() {
    let mut window = Window::open("--lesson values");
    window.play(&[0, 1, 4, 8]);
    window.wait_for("2. O North ▼ fell behind: Center was better");
    window.wait_for("With best play, X wins in 2 moves.");
    let expected = ["ties", "wins in 2", "ties", "wins in 2", "ties"];
    assert!(
        window.texts().windows(expected.len()).any(|texts| texts == expected),
        "{:?}",
        window.texts()
    );
    window.click("1. X North West");
    assert_eq!(window.board(), "X........");
    window.wait_for("this is a tie");
}

#[test]
fn values_on_the_cube_fill_in_as_proofs_arrive() {
    let mut window = Window::open("--lesson values --board 4x4x4");
    // Move 5 is past the opening table, and the book holds no position with O to move.
    window.paste("tictactoe game 1\nboard: 4x4x4\n0 0 0\n1 0 1\n0 0 3\n2 0 2\n0 3 0");
    window.wait_for("With best play, X wins");
    window.wait_for("5. X (0, 3, 0) ▲ wins");
    window.wait_for("4. O (2, 0, 2) ▼ loses");
}

#[test]
fn minimax_steps_both_ways_and_alpha_beta_shows_bounds_and_savings() {
    let mut window = Window::open("--lesson minimax");
    window.wait_for("Position 1 of 549,946");
    window.click("Alpha-beta");
    window.wait_for("Position 1 of 18,297. The cuts save 531,649");
    window.click("Position ....X....");
    window.click("Step over");
    window.assert_says("Position ....X...., ≤ 0");
    window.assert_says("X can already get 0 elsewhere, so 7 moves can be cut off");

    window.click("Minimax");
    window.click("A");
    window.wait_for("X has 3 moves to try");
    window.press(&[Key::PageDown, Key::PageDown, Key::PageUp]);
    window.assert_says("O has 2 moves to try");
    window.click("Step over");
    window.assert_says("O picks the smaller of");
    window.click("Run");
    window.wait_for("X picks the largest of 0, 0 and +1, so this position is worth +1.");
    assert_eq!(window.texts().iter().filter(|text| text.starts_with("Position X")).count(), 12);
    window.assert_rests();
}

#[test]
fn menace_is_rewarded_once_a_game_on_its_own_board_and_can_be_trained_and_reset() {
    let mut window = Window::open("--lesson menace --seed 2");
    window.assert_says("This box holds 12 beads");
    assert_eq!(window.texts().iter().filter(|text| text.starts_with("like ")).count(), 6);
    window.press(&[Key::PageDown]);
    window.assert_says("which had 4 of the 12");
    while !window.says("each move that it drew") {
        let empty = window.texts().into_iter().find(|text| text.ends_with(", empty")).unwrap();
        if window.says("Your move") { window.click(&empty) } else { window.press(&[Key::PageDown]) }
    }
    window.press(&[Key::PageUp, Key::PageDown]);
    let changes: Vec<String> =
        window.texts().into_iter().filter(|text| text.contains(" → ")).collect();
    let before: Vec<&str> = changes.iter().map(|change| &change[..1]).collect();
    assert_eq!(before, ["4", "3", "2", "1"][..changes.len().max(3)]);
    assert_eq!((window.model().menace.games(), window.board().as_str()), (1, "........."));
    window.click_all(&["Train it", "1,000", "Train"]);
    window.wait_for("After 1,001 games, it won");
    window.assert_rests();
    window.click("Reset");
    window.assert_says("cannot be undone");
    window.click("Reset");
    window.assert_says("has not played yet");
    window.paste("XO.......");
    window.assert_says("North, O");
}
