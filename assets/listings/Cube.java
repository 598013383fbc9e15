abstract class Cube {
  int[][][] board;

  abstract void makeMove(int player);

  // @begin
  public void playGame() {
    int player = 1;
    while (true) {
      makeMove(player);
      if (checkWin()) {
        System.out.println("Player " + player
            + " wins");
        return;
      }
      if (checkDraw()) { // @step full
        System.out.println("Tie"); // @step tie
        return;
      }
      player = 3 - player; // @step none
    }
  }

  // Not real indices: they mean 0 to 3, and 3 to 0.
  static final int UP = 4, DOWN = 5;

  public boolean checkWin() {
    // 48 straight lines: one index runs.
    for (int a = 0; a < 4; a++) {
      for (int b = 0; b < 4; b++) {
        if (won(a, b, UP)) { // @step row
          return true; // @step row-wins
        }
        if (won(a, UP, b)) { // @step column
          return true; // @step column-wins
        }
        if (won(UP, a, b)) { // @step pillar
          return true; // @step pillar-wins
        }
      }
    }
    // 24 diagonals: two run.
    for (int a = 0; a < 4; a++) {
      for (int d = UP; d <= DOWN; d++) {
        if (won(a, UP, d)) { // @step flat
          return true; // @step flat-wins
        }
        if (won(UP, a, d)) { // @step front
          return true; // @step front-wins
        }
        if (won(UP, d, a)) { // @step side
          return true; // @step side-wins
        }
      }
    }
    // 4 from corner to corner: all three run.
    for (int c = UP; c <= DOWN; c++) {
      for (int d = UP; d <= DOWN; d++) {
        if (won(UP, c, d)) { // @step corners
          return true; // @step corners-wins
        }
      }
    }
    return false;
  }

  private boolean won(int z, int y, int x) {
    int first = board[at(z, 0)][at(y, 0)][at(x, 0)];
    for (int i = 1; i < 4; i++) {
      int mark = board[at(z, i)][at(y, i)][at(x, i)];
      if (mark != first) return false;
    }
    return first != 0;
  }

  private int at(int index, int i) {
    if (index == UP) return i;
    if (index == DOWN) return 3 - i;
    return index;
  }
  // @end

  public boolean checkDraw() {
    for (int i = 0; i < 64; i++) {
      if (board[i / 16][i / 4 % 4][i % 4] == 0) return false;
    }
    return true;
  }
}
