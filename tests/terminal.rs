//! The real `tictactoe-cli`, driven over pipes.
#![cfg(test)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

struct Answer {
    code: i32,
    out: String,
    err: String,
}

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe-cli"));
    command.args(arguments.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Answer {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // The program may stop reading early, so a failed write is no failure of the test.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Answer {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn analyze(board: &str) -> Value {
    let answer = run("analyze --json", board);
    assert_eq!((answer.code, answer.out.lines().count()), (0, 1), "{}", answer.err);
    serde_json::from_str(&answer.out).unwrap()
}

fn cube(start: &str) -> String {
    format!("{start:.<64}")
}

#[test]
fn two_people_play_with_numbers_on_one_line_or_two() {
    let answer = run("play", "0 0\n0,1\n1\n1\n2 2\n1 0\n2 0\n1 2\n");
    let board =
        "    0   1   2\n0   X | O |\n   ---+---+---\n1     | X |\n   ---+---+---\n2     |   | O\n";
    assert!(answer.out.contains(board) && answer.out.ends_with("X wins\n"), "{}", answer.out);
    assert!(!answer.out.contains('\u{1b}'), "colour in a pipe");
    assert_eq!(answer.code, 0);
}

#[test]
fn bad_answers_are_explained_and_asked_again_until_the_input_ends() {
    let answer = run("play", &b"undo\n1 1\n1 1\n3\nabc\n\n0 0 0\n\xff\nhint\nundo\n"[..]);
    let causes = [
        "nothing to undo",
        "taken by X",
        "no row 3",
        "\"abc\" is not a number",
        "too many",
        "Hint: row",
    ];
    for cause in causes {
        assert!(answer.out.contains(cause), "{cause}: {}", answer.out);
    }
    assert!(answer.out.trim_end().ends_with("X to move, row (0-2):"));
    assert_eq!((answer.code, answer.err.contains("input ended")), (1, true));
    assert_eq!(run("play", "quit\n").code, 0);
}

#[test]
fn a_cube_game_asks_for_layer_row_and_column() {
    let answer =
        run("play --board 4x4x4", "4\n0\n0\n0\n0 0 1\n1 1 1\n0 0 2\n2 2 2\n0 0 3\n3 3 3\n");
    assert!(answer.out.contains("there is no layer 4") && answer.out.ends_with("X wins\n"));
    assert!(answer.out.contains("0   X O O O     . . . .     . . . .     . . . ."));
}

#[test]
fn a_seed_repeats_a_game_and_best_ties_with_itself() {
    let game = |seed| run(&format!("play --board 4x4x4 --x easy --o medium --seed {seed}"), "").out;
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
    assert!(run("play --x best --o best", "").out.ends_with("Tie\n"));
}

#[test]
fn analyze_prints_the_documented_json() {
    assert_eq!(analyze("1 2 0 0 0 0 0 0 0")["notes"], json!(["1 read as X, 2 as O, 0 as empty"]));
    let report = analyze("XO..X...O");
    let expected = json!({"board": "XO..X...O", "status": "playing", "winner": null, "to_move": "X",
        "value": "win", "plies": 3, "best": [3, 6], "notes": []});
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&report[field], value, "{field}");
    }
    assert_eq!(report["moves"][0], json!({"move": 2, "value": "tie", "plies": 5}));
    assert_eq!(analyze("XXXOO....")["winner"], "X");
    assert_eq!(analyze("XOXXOOOXX")["status"], "tied");
}

#[test]
fn an_impossible_board_is_an_answer_that_still_names_its_lines() {
    let answer = run("analyze", "XXX\nOOO\n...");
    assert_eq!((answer.code, &analyze("XXXOOO...")["status"]), (0, &json!("impossible")));
    for words in ["went on after a win", "X has the top row", "O has the middle row"] {
        assert!(answer.out.contains(words), "{}", answer.out);
    }
}

#[test]
fn the_sample_of_game_format_1_opens() {
    let answer = run("analyze --json tests/samples/game-1.txt", "");
    assert!(answer.out.contains("\"board\":\"XO..X...O\""), "{}", answer.err);
}

#[test]
fn puzzles_come_as_a_worksheet_or_as_json_that_analyze_agrees_with() {
    let sheet = run("puzzles --count 3 --seed 1", "").out;
    assert_eq!(sheet, run("puzzles --count 3 --seed 1", "").out);
    assert!(sheet.find("3. ").unwrap() < sheet.find("Answers").unwrap(), "{sheet}");

    let lines = run("puzzles --board 3x3 --moves 2 --count 5 --json", "").out;
    assert_eq!(lines.lines().count(), 5);
    for line in lines.lines() {
        let puzzle: serde_json::Value = serde_json::from_str(line).unwrap();
        let analysis = analyze(puzzle["board"].as_str().unwrap());
        assert_eq!((&analysis["plies"], &puzzle["moves"]), (&json!(3), &json!(2)));
        assert_eq!(analysis["best"], puzzle["solutions"]);
        assert_eq!(analysis["to_move"], puzzle["to_move"]);
    }
    assert!(run("puzzles --board 3x3 --moves 4", "").err.contains("from 1 to 3"));
    let refusal = run("puzzles --board 3x3 --count 500 --seed 1", "").err;
    assert!(refusal.contains("different wins in 2 moves could be made"), "{refusal}");
}

#[test]
fn a_worksheet_is_translated_and_its_json_is_not() {
    let output = |flags: &str| run(&format!("puzzles --count 2 --seed 1 {flags}"), "");
    let sheet = output("--lang es").out;
    assert!(sheet.contains("Respuestas") && !sheet.contains("row"), "{sheet}");
    assert_eq!(output("--lang es --json").out, output("--json").out);
    let refusal = output("--lang klingon");
    assert!(refusal.code == 2 && refusal.err.contains("the languages are"), "{}", refusal.err);
}

#[test]
fn the_cube_is_valued_by_the_book_by_forcing_wins_and_by_proof() {
    let opening = analyze(&cube(""));
    assert!(opening["value"] == "win" && opening["plies"].is_u64(), "{opening}");
    let fork = analyze(&cube(".XX.X...X.......O..O.O.......O"));
    assert_eq!((&fork["plies"], &fork["best"]), (&json!(3), &json!([0])));
    let solved = run("solve --json", cube("X..X.................O....................O"));
    assert!(solved.out.contains("\"value\":\"win\"") && solved.err.is_empty(), "{}", solved.out);
    let hasty = run("solve --json --millis 0", cube("")).out;
    assert!(hasty.contains(r#""value":"unknown","at_least":"loss","at_most":"win""#), "{hasty}");
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    for (command, expected) in [("move", "2"), ("analyze --each-line --json", "{\"board\"")] {
        let mut child = start(command);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..2 {
            writeln!(child.stdin.as_mut().unwrap(), "XX.OO....").unwrap();
            assert!(answers.next().unwrap().unwrap().starts_with(expected));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_bad_line_does_not_stop_the_rest() {
    let input = format!("XQ.......\n\n{}\nXXXOO....\nXX.OO....\n", "X".repeat(2 << 20));
    let moves = run("move --level easy", input.clone());
    assert_eq!((moves.out.as_str(), moves.code), ("-\n-\n-\n2\n", 1));
    assert!(moves.err.contains("1 MiB") && moves.err.contains("the game is over"));
    let reports = run("analyze --each-line --json", input).out;
    let errors: Vec<bool> = reports.lines().map(|line| line.starts_with("{\"error\"")).collect();
    assert_eq!(errors, [true, true, false, false]);
}

#[test]
fn exit_codes_tell_bad_input_from_bad_usage() {
    assert_eq!(run("analyze no-such-file", "").code, 1);
    assert_eq!(run("analyze", "X".repeat(2 << 20)).code, 1);
    assert_eq!(run("play --x wizard", "").code, 2);
}

#[test]
fn positions_lists_every_board_and_ends_quietly_in_a_closed_pipe() {
    let csv = run("positions", "").out;
    assert_eq!(csv.lines().count(), 1 + 5_478);
    assert!(
        csv.starts_with("board,status,winner,to_move,value,best,plies\n.........,playing,,X,tie,")
    );
    assert!(csv.contains("\nXO..X...O,playing,,X,win,3 6,3\n"));

    let mut child = start("positions");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn o_may_begin() {
    let handout = "OXO.XO.OX";
    let released = analyze(handout);
    assert_eq!(released["reason"], "O has more marks than X (4 to 3), but X moves first");
    assert!(run("analyze", handout).out.contains("--first o"));
    for command in ["analyze", "solve"] {
        let answer = run(&format!("{command} --json --first o"), handout);
        assert_eq!(serde_json::from_str::<Value>(&answer.out).unwrap()["to_move"], "X");
    }
    assert_eq!(analyze("XX.OO....\nO to move")["best"], json!([5]));
    assert_eq!(run("move --first o", "XX.OO....").out, "5\n");
    assert_eq!(run("move --first o", cube("XXX.OOO")).out, "7\n");
    assert_eq!(run("analyze --first x", "XX.OO....\nO to move").code, 1);
    assert!(run("play --first o", "0 0\n1 0\n0 1\n1 1\n0 2\n").out.ends_with("O wins\n"));
}
