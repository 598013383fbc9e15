struct Game {
    board: [[char; 3]; 3],
    player: char,
    left: i32,
    top: i32,
    size: i32,
}

// @begin
fn mouse_pressed(game: &mut Game, x: i32, y: i32) {
    let Game { left, top, size, player, .. } = *game;
    if x < left || x >= left + 3 * size { // @step test-x @unless divide-first
        return; // @step miss-x @unless divide-first
    } // @unless divide-first
    if y < top || y >= top + 3 * size { // @step test-y @unless divide-first
        return; // @step miss-y @unless divide-first
    } // @unless divide-first
    let col = (x - left) / size; // @step column
    let row = (y - top) / size; // @step row
    // @if divide-first: if col < 0 || col > 2 || row < 0 || row > 2 { // @step test-indices
    // @if divide-first:     return; // @step miss-indices
    // @if divide-first: }
    let board = &mut game.board;
    if board[row as usize][col as usize] == ' ' { // @step free
        board[row as usize][col as usize] = player; // @step place
        draw_player(game, row, col);
    }
}

fn draw_player(game: &Game, row: i32, col: i32) {
    let Game { left, top, size, player, .. } = *game;
    let cx = left + col * size + size / 2; // @step centre-x
    let cy = top + row * size + size / 2; // @step centre-y
    let r = size / 4;
    if player == 'X' {
        line(cx - r, cy - r, cx + r, cy + r); // @step first-arm
        line(cx - r, cy + r, cx + r, cy - r); // @step second-arm
    } else {
        circle(cx, cy, r); // @step circle
    }
}
// @end

// These two stand for your graphics library's.
fn line(x1: i32, y1: i32, x2: i32, y2: i32) {
    println!("line {x1} {y1} {x2} {y2}");
}

fn circle(x: i32, y: i32, radius: i32) {
    println!("circle {x} {y} {radius}");
}
