use std::io::{self, Write};

type Board = [[char; 3]; 3];

// @begin
fn main() {
    let mut board = [[' '; 3]; 3]; // @step start
    let mut player = 'X';
    display(&board); // @step first-display
    loop {
        make_move(&mut board, player); // @step move
        display(&board); // @step display
        let result = check(&board); // @step check
        if result == Some("win") {
            println!("Player {player} wins"); // @step win
            return;
        }
        if result == Some("tie") {
            println!("Tie"); // @step tie
            return;
        }
        player = if player == 'X' { 'O' } else { 'X' }; // @step switch
    }
}

fn make_move(board: &mut Board, player: char) {
    println!("Player {player}");
    loop {
        let Some((row, col)) = ask_for_square() else {
            println!("Not a number."); // @step refuse-text
            continue;
        };
        if row < 0 || row > 2 || col < 0 || col > 2 { // @step range @unless minus-one
        // @if minus-one: if row > 2 || col > 2 { // @step range
            println!("No such square."); // @step refuse-range
            continue;
        }
        if board[row as usize][col as usize] != ' ' { // @step free @unless overwrite
            println!("Already taken."); // @step refuse-taken @unless overwrite
            continue; // @unless overwrite @unless turn-lost
            // @if turn-lost: return;
        } // @unless overwrite
        // @if overwrite: // Nothing tests that the square is free.
        board[row as usize][col as usize] = player; // @step place
        return;
    }
}

fn ask_for_square() -> Option<(i32, i32)> {
    let row: i32 = input("Row? ").parse().ok()?; // @step row
    let col: i32 = input("Column? ").parse().ok()?; // @step column
    Some((row, col))
}

// display and check have lessons of their own.
// input prints the prompt and reads a line.
// @end
fn input(prompt: &str) -> String {
    print!("{prompt}");
    io::stdout().flush().expect("the terminal is open");
    io::stdin().lines().next().and_then(Result::ok).expect("a line is typed")
}

fn display(board: &Board) {
    println!("{}", board.map(|[a, b, c]| format!(" {a} | {b} | {c} ")).join("\n---+---+---\n"));
}

fn check(board: &Board) -> Option<&str> {
    let squares = board.as_flattened();
    for (start, step) in [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)] {
        let mark = squares[start];
        if mark != ' ' && squares[start + step] == mark && squares[start + 2 * step] == mark {
            return Some("win");
        }
    }
    if squares.contains(&' ') { None } else { Some("tie") }
}
