type Board = [[char; 3]; 3];

// @begin
fn display(board: &Board) {
    for row in 0..3 {
        for col in 0..3 {
            let mark = board[row][col];
            print!(" {mark} "); // @step mark
            if col < 2 { // @step test-bar
                print!("|"); // @step bar
            }
        }
        println!(); // @step new-line
        if row < 2 { // @step test-rule
            println!("---+---+---"); // @step rule
        }
    }
}
