type Board = [[char; 3]; 3];
const INF: i32 = 2; // More than any score.

// @begin
fn minimax(mut board: Board, player: char) -> i32 { // @unless alpha-beta
// @if alpha-beta: fn minimax(mut board: Board, player: char,
// @if alpha-beta:            mut alpha: i32, mut beta: i32) -> i32 {
    if is_over(&board) {
        return score(&board); // @step over
    }
    let is_x = player == 'X';
    let mut best = if is_x { -INF } else { INF }; // @step start
    let other = if is_x { 'O' } else { 'X' };
    for (row, col) in free_squares(&board) {
        board[row][col] = player;
        let value = minimax(board, other); // @step call @unless alpha-beta
        // @if alpha-beta: let value = minimax(board, other, alpha, beta); // @step call
        board[row][col] = ' ';
        if is_x {
            best = best.max(value);
            // @if alpha-beta: alpha = alpha.max(value);
        } else {
            best = best.min(value);
            // @if alpha-beta: beta = beta.min(value);
        }
        // @if alpha-beta: if alpha >= beta {
        // @if alpha-beta:     return best; // @step cut
        // @if alpha-beta: }
    }
    best // @step best
}
// @end

/// +1 if X has a line, -1 if O has, and otherwise 0.
fn score(board: &Board) -> i32 {
    let squares = board.as_flattened();
    for (start, step) in [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)] {
        let mark = squares[start];
        if mark != ' ' && squares[start + step] == mark && squares[start + 2 * step] == mark {
            return if mark == 'X' { 1 } else { -1 };
        }
    }
    0
}

fn free_squares(board: &Board) -> Vec<(usize, usize)> {
    (0..9).map(|i| (i / 3, i % 3)).filter(|&(row, col)| board[row][col] == ' ').collect()
}

fn is_over(board: &Board) -> bool {
    score(board) != 0 || free_squares(board).is_empty()
}
