// 0 is empty, 1 is X, and 2 is O.
class Tictactoe {
    private int[][] board;

    public Tictactoe() {
        board = new int[][] {
            {0, 0, 0},
            {0, 0, 0},
            {0, 0, 0},
        };
    }

    // Turns shows playGame and makeMove.
    // Check shows checkWin and checkDraw.
}
