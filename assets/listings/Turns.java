import java.util.Scanner;

class Turns {
  static final Scanner IN = new Scanner(System.in);
  static final String[] MARKS = {" ", "X", "O"};

  // @begin
  public static void main(String[] args) {
    int[][] board = new int[3][3];
    int player = 1;
    while (true) {
      display(board); // @step display
      move(board, player);
      String result = check(board); // @step check
      if (result != null) {
        System.out.println("Result: " + result); // @step announce
        return;
      }
      player = player == 1 ? 2 : 1; // @step switch
    }
  }

  static void move(int[][] board, int player) {
    while (true) {
      String text = ask(MARKS[player] + ", 1 to 9? "); // @step ask
      if (!isNumber(text)) { // @step number
        System.out.println("That is not a number."); // @step refuse-text
        continue;
      }
      int n = Integer.parseInt(text);
      if (n < 1 || n > 9) { // @step range @unless minus-one
      // @if minus-one: if (n > 9) { // @step range
        System.out.println("That is not a square."); // @step refuse-range
        continue;
      }
      int row = (n - 1) / 3, col = (n - 1) % 3;
      if (board[row][col] != 0) { // @step free @unless overwrite
        System.out.println("That square is taken."); // @step refuse-taken @unless overwrite
        continue; // @unless overwrite @unless turn-lost
        // @if turn-lost: return;
      } // @unless overwrite
      // @if overwrite: // Nothing tests that the square is free.
      board[row][col] = player; // @step place
      return;
    }
  }

  static void display(int[][] board) {
    for (int[] row : board) {
      System.out.println(MARKS[row[0]] + "|"
          + MARKS[row[1]] + "|" + MARKS[row[2]]);
    }
  }
  // @end

  static String ask(String prompt) {
    System.out.print(prompt);
    return IN.nextLine();
  }

  static boolean isNumber(String text) {
    return text.matches("-?[0-9]{1,8}");
  }

  static String check(int[][] board) {
    int[] squares = new int[9];
    for (int i = 0; i < 9; i++) squares[i] = board[i / 3][i % 3];
    int[][] lines = {{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}};
    for (int[] line : lines) {
      int start = line[0], step = line[1], mark = squares[start];
      if (mark != 0 && squares[start + step] == mark && squares[start + 2 * step] == mark) {
        return "win";
      }
    }
    for (int mark : squares) {
      if (mark == 0) return null;
    }
    return "tie";
  }
}
