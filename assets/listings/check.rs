type Board = [[char; 3]; 3];

// @begin
fn won(m1: char, m2: char, m3: char) -> bool {
    m1 == m2 && m2 == m3 && m1 != ' ' // @unless blanks
    // @if blanks: m1 == m2 && m2 == m3
}

fn check(board: &Board) -> Option<&str> {
    // @if tie-first: if is_full(board) { // @step full
    // @if tie-first:     return Some("tie"); // @step tie
    // @if tie-first: }
    for r in 0..3 {
        if won(board[r][0], board[r][1], board[r][2]) { // @step row
            return Some("win"); // @step row-wins
        }
    }
    for c in 0..3 {
        if won(board[0][c], board[1][c], board[2][c]) { // @step column
            return Some("win"); // @step column-wins
        }
    }
    if won(board[0][0], board[1][1], board[2][2]) { // @step diagonal
        return Some("win"); // @step diagonal-wins
    }
    if won(board[0][2], board[1][1], board[2][0]) { // @step other @unless one-diagonal
        return Some("win"); // @step other-wins @unless one-diagonal
    } // @unless one-diagonal
    // @if one-diagonal: // The other diagonal is forgotten.
    if is_full(board) { // @step full @unless tie-first
        return Some("tie"); // @step tie @unless tie-first
    } // @unless tie-first
    None // @step none
}

fn is_full(board: &Board) -> bool {
    !board.as_flattened().contains(&' ')
}
