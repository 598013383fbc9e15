class Display {
  int[][] board;

  // @begin
  void display() {
    for (int row = 0; row < 3; row++) {
      for (int col = 0; col < 3; col++) {
        int mark = board[row][col];
        System.out.print(mark + " "); // @step mark
      }
      System.out.println(); // @step new-line
    }
  }
  // @end
}
