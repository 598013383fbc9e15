//! Every page and dialog, at the sizes of common screens and in every language: all of its text is
//! whole, in its place and from a catalogue. The harness itself fails a test that draws a glyph
//! which the fonts lack.

use super::layout::{LOST_ON_CUBE, LOST_ON_GRID};
use super::picture::{LONG_NAME, Picture};
use super::review::MISSED_BLOCK_ON_CUBE;
use super::*;
use crate::grading::tests::write_class;
use crate::gui::model::ModelUpdate;
use crate::words::Language;

/// After the three commonest come the lowest and the narrowest wide windows, and a tall one.
const SIZES: [[f32; 2]; 6] = [
    [480.0, 560.0],
    [1024.0, 768.0],
    [1920.0, 1080.0],
    [960.0, 660.0],
    [1280.0, 1024.0],
    [600.0, 900.0],
];

#[track_caller]
fn assert_fits(window: &mut Window) {
    assert_fits_in(window, &[Language::all().collect(), vec![Language::pseudo()]].concat());
}

#[track_caller]
fn assert_fits_in(window: &mut Window, languages: &[Language]) {
    let mut faults = Vec::new();
    for size in SIZES {
        window.resize(size);
        for &language in languages {
            window.apply(ModelUpdate::Language(language));
            window.steps(2);
            let found = Picture::of(window).faults();
            faults.extend(found.iter().map(|fault| format!("{language:?} at {size:?}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    // The test goes on to press buttons by their English names.
    window.apply(ModelUpdate::Language(Language::english()));
    window.resize([1280.0, 720.0]);
}

#[test]
fn play_and_its_dialogs_fit() {
    for (board, moves) in [
        ("3x3", "0 1\n1 1\n0 2\n1 2\n1 0\n2 1\n2 0\n2 2"),
        ("4x4x4", "0 0 0\n0 1 0\n1 0 1\n0 1 1\n2 0 2\n0 2 3"),
    ] {
        let mut window = Window::open("");
        window.paste(&format!(
            "tictactoe game 1\nboard: {board}\nX: human {LONG_NAME}\nO: medium\n{moves}"
        ));
        window.click("Hint");
        window.wait_for(" wins with ");
        assert_fits(&mut window);
    }
    let mut window = Window::open("--board 4x4x4");
    for names in [
        &["Seat X"][..],
        &["Menu"],
        &["Menu", "Games"],
        &["Menu", "Settings"],
        &["Menu", "Keys"],
        &["Menu", "For teachers", "Reset for the next class"],
    ] {
        window.click_all(names);
        assert_fits(&mut window);
        window.click("Close");
    }
    window.paste("X.O.X.O...");
    assert_fits(&mut window);
}

#[test]
#[ignore = "a long sweep"]
fn endings_the_list_of_games_and_reviews_fit() {
    for game in [LOST_ON_GRID, LOST_ON_CUBE] {
        let mut window = Window::open("");
        window.paste(game);
        assert_fits(&mut window);
        window.click("Review");
        window.wait_for_mistake();
        assert_fits(&mut window);
        window.click("Best move");
        assert_fits(&mut window);
    }
    let mut window = Window::open("");
    for group in ["Save and open", "For teachers"] {
        window.click_all(&["Menu", group]);
        assert_fits(&mut window);
        window.click("Close");
    }
    window.paste(MISSED_BLOCK_ON_CUBE.trim_end_matches("0 0 2"));
    window.click_cell(2);
    window.click("Review");
    window.wait_for("delayed the loss");
    assert_fits(&mut window);
    window.click_all(&["Play", "3×3"]);
    window.play(&[0, 3, 1, 4, 2]);
    window.click("Menu");
    window.click("Games");
    assert_fits(&mut window);
    window.click("Delete");
    assert_fits(&mut window);
}

#[test]
#[ignore = "a long sweep"]
fn a_win_over_the_computer_fits_with_both_of_its_offers() {
    for (board, line) in [("3x3", &[0, 1, 2][..]), ("4x4x4", &[0, 16, 32, 48])] {
        let try_to_win = |seed| {
            let mut window = Window::open(&format!("--board {board} --o easy --seed {seed}"));
            for &index in line {
                if board == "3x3" {
                    window.play(&[index]);
                } else {
                    window.click_cell(index);
                }
                window.wait_until(|window| window.says("Your move") || window.says("Review"));
            }
            window.says("Try Medium").then_some(window)
        };
        assert_fits(&mut (0..20).find_map(try_to_win).unwrap());
    }
}

#[test]
#[ignore = "a long sweep"]
fn puzzles_and_the_tutorial_fit() {
    let mut window = Window::open("--seed 1");
    window.play(&[0, 3, 1, 8, 2]);
    window.click("Puzzles");
    window.wait_for("1 to try");
    for topic in
        ["Stop a fork", "From your games", "How to play", "4×4×4", "From your games", "Defend"]
    {
        window.click(topic);
        assert_fits(&mut window);
    }
    window.click("How to play");
    window.click_cell(63);
    window.wait_for("Try again");
    assert_fits(&mut window);
}

#[test]
#[ignore = "a long sweep"]
fn set_up_and_a_board_that_no_game_reaches_fit() {
    for board in ["XXXOOO...".to_owned(), format!("{:.<64}", "OOO")] {
        let mut window = Window::open("");
        window.paste(&board);
        assert_fits(&mut window);
        window.click("Open a lesson");
        assert_fits(&mut window);
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_largest_text_fits_in_every_real_language() {
    let scenes = [
        ("--o easy", &[][..]),
        ("--o easy --board 4x4x4", &[]),
        ("--lesson check", &[]),
        ("--lesson minimax", &[]),
        ("--lesson turns", &["Show code", "Bug", "Find"]),
    ];
    for (flags, presses) in scenes {
        let mut window = Window::open(flags);
        window.click_all(presses);
        for _ in 0..3 {
            window.press_with(Modifiers::COMMAND, Key::Plus);
        }
        assert_fits_in(&mut window, &Language::all().collect::<Vec<_>>());
    }
}

#[test]
#[ignore = "a long sweep"]
fn every_lesson_fits_and_comes_to_rest() {
    let lessons = [
        ("array", "element", &["Lab", "Rust"][..]),
        ("array --board 4x4x4", "element", &[]),
        ("array", "element", &["Lab"]),
        ("clicks", "is in row", &[]),
        ("check", "Result", &["Step"; 8]),
        ("values tests/samples/game-1.txt", "was better", &[]),
        ("minimax", "of 549,946", &["Alpha-beta"]),
        ("menace", "304", &["Step"]),
        ("menace", "304", &["Train it"]),
        ("menace", "304", &["Reset"]),
        ("values --board 4x4x4", "wins", &[]),
        ("clicks --board 4x4x4", "Switch", &[]),
        ("array", "element", &["Lab", "Java"]),
        ("array", "element", &["Lab", "C++"]),
        ("display", "holds", &["Next row", "Step"]),
        ("display", "holds", &["Show code", "Next row", "Step"]),
        ("turns", "Display", &["Center", "Step"]),
        ("turns", "Display", &["Show code", "Bug", "Bug", "Find"]),
        ("turns", "Display", &["Show code", "Lab", "Java", "Bug", "Find"]),
        ("clicks", "is in row", &["Bug", "Find"]),
        ("clicks", "is in row", &["Show code", "Lab", "C++", "East", "Step"]),
        ("check", "Result", &["Show code", "Lab", "Java", "Bug", "Bug", "Find"]),
        ("check --board 4x4x4", "Result", &[]),
        ("check --board 4x4x4", "Result", &["Show code"]),
        ("minimax", "of 549,946", &["Alpha-beta", "Show code"]),
        ("minimax", "of 549,946", &["A", "Alpha-beta"]),
    ];
    for (flags, ready, presses) in lessons {
        println!("--lesson {flags}, then {presses:?}");
        let mut window = Window::open(&format!("--lesson {flags}"));
        window.wait_for(ready);
        window.click_all(presses);
        window.wait_until(|window| !window.says("Searching"));
        assert_fits(&mut window);
        window.assert_rests();
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_grades_fit() {
    let mut window = Window::open("");
    window.show_grades();
    assert_fits(&mut window);
    for presses in
        [&["ada:"][..], &["Checks"], &["bob:", "Try it"], &["Enlarge"], &["Back", "Add late work"]]
    {
        window.click_all(presses);
        assert_fits(&mut window);
    }
    // The feedback is in the class's language, whatever the window's.
    window.click_all(&["Close", "ada:", "Feedback"]);
    assert_fits_in(&mut window, &[Language::english()]);
}

#[test]
#[ignore = "a long sweep"]
fn the_way_to_the_grades_fits() {
    let parent = tempfile::tempdir().unwrap();
    let class = write_class(&parent.path().join("9b"), &[("ada.py", ""), ("bob.py", "")]);
    let mut window = Window::open("");
    window.open_grading();
    assert_fits(&mut window);
    window.drop_path(&class);
    window.wait_for("Run 2 programs");
    assert_fits(&mut window);
    window.click_all(&["Mouse lab", "Open"]);
    window.wait_for("All is kept");
    window.click("ada.py:");
    // The things to judge are the rubric's own words, in any language.
    assert_fits_in(&mut window, &Language::all().collect::<Vec<_>>());
}
