public class Board {
    private int[][] board;

    public Board() {
        board = new int[][] {
            {0, 0, 0},
            {0, 0, 0},
            {0, 0, 0},
        };
    }
}
