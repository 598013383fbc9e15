public class Tictactoe {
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
