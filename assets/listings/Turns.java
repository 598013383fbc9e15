// @begin
import java.util.Scanner;

class Tictactoe {
  // 0 is empty, 1 is player X, and 2 is player O.
  private int[][] board;
  private Scanner in = new Scanner(System.in);

  public Tictactoe() {
    board = new int[3][3]; // @step start
  }

  public void playGame() {
    int player = 1;
    display(); // @step first-display
    while (true) {
      makeMove(player); // @step move
      display(); // @step display
      if (checkWin()) { // @step check
        System.out.println("Player " + player // @step win
            + " wins");
        return;
      }
      if (checkDraw()) { // @step check-draw
        System.out.println("Tie"); // @step tie
        return;
      }
      player = 3 - player; // 1 to 2, and 2 to 1 // @step switch
    }
  }

  public void makeMove(int player) {
    System.out.println("Player " + player);
    while (true) {
      int row, col;
      try {
        System.out.print("Row? "); // @step row
        row = Integer.parseInt(in.next());
        System.out.print("Column? "); // @step column
        col = Integer.parseInt(in.next());
      } catch (NumberFormatException error) {
        System.out.println("Not a number."); // @step refuse-text
        continue;
      }
      if (row < 0 || row > 2 || col < 0 || col > 2) { // @step range @unless minus-one
      // @if minus-one: if (row > 2 || col > 2) { // @step range
        System.out.println("No such square."); // @step refuse-range
        continue;
      }
      if (board[row][col] != 0) { // @step free @unless overwrite
        System.out.println("Already taken."); // @step refuse-taken @unless overwrite
        continue; // @unless overwrite @unless turn-lost
        // @if turn-lost: return;
      } // @unless overwrite
      // @if overwrite: // Nothing tests that the square is free.
      board[row][col] = player; // @step place
      return;
    }
  }

  public boolean checkWin() {
    // The Check lesson shows this.
    // @end
    int[][] lines = {{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}};
    for (int[] line : lines) {
      int start = line[0], step = line[1], mark = markAt(start);
      if (mark != 0 && markAt(start + step) == mark && markAt(start + 2 * step) == mark) {
        return true;
      }
    }
    return false;
    // @begin
  }

  public boolean checkDraw() {
    // The Check lesson shows this.
    // @end
    for (int i = 0; i < 9; i++) {
      if (markAt(i) == 0) return false;
    }
    return true;
    // @begin
  }

  private void display() {
    // The Display lesson shows this.
    // @end
    for (int[] row : board) System.out.println(row[0] + " " + row[1] + " " + row[2] + " ");
    // @begin
  }

  public static void main(String[] args) {
    Tictactoe game = new Tictactoe();
    game.playGame();
  }
  // @end

  private int markAt(int i) {
    return board[i / 3][i % 3];
  }
  // @begin
}
