abstract class Check {
  int[][] board;

  abstract void makeMove(int player);

  // @begin
  public void playGame() {
    int player = 1;
    while (true) {
      makeMove(player);
      // @if tie-first: if (checkDraw()) { // @step full
      // @if tie-first:   System.out.println("Tie"); // @step tie
      // @if tie-first:   return;
      // @if tie-first: }
      if (checkWin()) {
        System.out.println("Player " + player
            + " wins");
        return;
      }
      if (checkDraw()) { // @step full @unless tie-first
        System.out.println("Tie"); // @step tie @unless tie-first
        return; // @unless tie-first
      } // @unless tie-first
      player = 3 - player; // @step none
    }
  }

  private boolean won(int m1, int m2, int m3) {
    return m1 == m2 && m2 == m3 && m1 != 0; // @unless blanks
    // @if blanks: return m1 == m2 && m2 == m3;
  }

  public boolean checkWin() {
    for (int r = 0; r < 3; r++) {
      if (won(board[r][0], board[r][1], board[r][2])) { // @step row
        return true; // @step row-wins
      }
    }
    for (int c = 0; c < 3; c++) {
      if (won(board[0][c], board[1][c], board[2][c])) { // @step column
        return true; // @step column-wins
      }
    }
    if (won(board[0][0], board[1][1], board[2][2])) { // @step diagonal
      return true; // @step diagonal-wins
    }
    if (won(board[0][2], board[1][1], board[2][0])) { // @step other @unless one-diagonal
      return true; // @step other-wins @unless one-diagonal
    } // @unless one-diagonal
    // @if one-diagonal: // The other diagonal is forgotten.
    return false;
  }

  public boolean checkDraw() {
    for (int r = 0; r < 3; r++) {
      for (int c = 0; c < 3; c++) {
        if (board[r][c] == 0) {
          return false;
        }
      }
    }
    return true;
  }
  // @end
}
