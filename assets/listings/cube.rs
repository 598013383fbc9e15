type Cube = [[[char; 4]; 4]; 4];

// @begin
// Not real indices: they mean 0 to 3, and 3 to 0.
const UP: usize = 4;
const DOWN: usize = 5;

fn check(board: &Cube) -> Option<&str> {
    // 48 straight lines: one index runs.
    for a in 0..4 {
        for b in 0..4 {
            if won(board, [a, b, UP]) { // @step row
                return Some("win"); // @step row-wins
            }
            if won(board, [a, UP, b]) { // @step column
                return Some("win"); // @step column-wins
            }
            if won(board, [UP, a, b]) { // @step pillar
                return Some("win"); // @step pillar-wins
            }
        }
    }
    // 24 diagonals: two run.
    for a in 0..4 {
        for d in [UP, DOWN] {
            if won(board, [a, UP, d]) { // @step flat
                return Some("win"); // @step flat-wins
            }
            if won(board, [UP, a, d]) { // @step front
                return Some("win"); // @step front-wins
            }
            if won(board, [UP, d, a]) { // @step side
                return Some("win"); // @step side-wins
            }
        }
    }
    // 4 from corner to corner: all three run.
    for c in [UP, DOWN] {
        for d in [UP, DOWN] {
            if won(board, [UP, c, d]) { // @step corners
                return Some("win"); // @step corners-wins
            }
        }
    }
    if is_full(board) { // @step full
        return Some("tie"); // @step tie
    }
    None // @step none
}

fn won(board: &Cube, [z, y, x]: [usize; 3]) -> bool {
    let mark = |i| board[at(z, i)][at(y, i)][at(x, i)];
    let first = mark(0);
    first != ' ' && (1..4).all(|i| mark(i) == first)
}

fn at(index: usize, i: usize) -> usize {
    match index {
        UP => i,
        DOWN => 3 - i,
        _ => index,
    }
}
// @end

fn is_full(board: &Cube) -> bool {
    !board.as_flattened().as_flattened().contains(&' ')
}
