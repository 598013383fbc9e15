use std::io::{self, Write};

type Board = [[char; 3]; 3];

// @begin
fn main() {
    let mut board = [[' '; 3]; 3];
    let mut player = 'X';
    loop {
        display(&board); // @step display
        make_move(&mut board, player);
        if let Some(result) = check(&board) { // @step check
            println!("Result: {result}"); // @step announce
            return;
        }
        player = if player == 'X' { 'O' } else { 'X' }; // @step switch
    }
}

fn make_move(board: &mut Board, player: char) {
    loop {
        let text = ask(&format!("{player}, 1 to 9? ")); // @step ask
        let Some(n) = number(&text) else { // @step number
            println!("That is not a number."); // @step refuse-text
            continue;
        };
        if n < 1 || n > 9 { // @step range @unless minus-one
        // @if minus-one: if n > 9 { // @step range
            println!("That is not a square."); // @step refuse-range
            continue;
        }
        let (row, col) = ((n - 1) / 3, (n - 1) % 3);
        if board[row as usize][col as usize] != ' ' { // @step free @unless overwrite
            println!("That square is taken."); // @step refuse-taken @unless overwrite
            continue; // @unless overwrite @unless turn-lost
            // @if turn-lost: return;
        } // @unless overwrite
        // @if overwrite: // Nothing tests that the square is free.
        board[row as usize][col as usize] = player; // @step place
        return;
    }
}

fn display(board: &Board) {
    for [a, b, c] in board {
        println!("{a}|{b}|{c}");
    }
}
// @end

fn ask(prompt: &str) -> String {
    print!("{prompt}");
    io::stdout().flush().expect("the terminal is open");
    io::stdin().lines().next().and_then(Result::ok).expect("a line is typed")
}

fn number(text: &str) -> Option<i32> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_plain = digits.len() <= 8 && digits.bytes().all(|byte| byte.is_ascii_digit());
    if is_plain { text.parse().ok() } else { None }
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
