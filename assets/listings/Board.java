public class Board {
    private int[][] board;

    public Board() {
        // It starts as the board on screen.
        board = new int[][] {
            {0, 0, 0},
            {0, 0, 0},
            {0, 0, 0},
        };
    }
}
