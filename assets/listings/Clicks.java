import java.awt.Point;
import java.util.Arrays;
import java.util.Scanner;

class Tictactoe {
  // @begin
  enum Player { None, X, O }
  enum Square {
    NorthWest, North,  NorthEast, // 0, 1, 2
    West,      Center, East,      // 3, 4, 5
    SouthWest, South,  SouthEast  // 6, 7, 8
  }
  Player[] board = new Player[9];
  Player currentPlayer;

  void initialize() {
    Arrays.fill(board, Player.None); // @step empty
    currentPlayer = Player.X; // @step first
  }

  // The board's corner, and the side of a square.
  final int LEFT = 50, TOP = 80, SIZE = 100;

  Square pointToSquare(Point point) {
    if (point.x < LEFT || point.x >= LEFT + 3 * SIZE || // @step test @unless divide-first
        point.y < TOP || point.y >= TOP + 3 * SIZE) { // @unless divide-first
      return null; // @step miss @unless divide-first
    } // @unless divide-first
    int column = (point.x - LEFT) / SIZE; // @step column
    int row = (point.y - TOP) / SIZE; // @step row
    // @if divide-first: if (column < 0 || column > 2 || row < 0 || row > 2) { // @step test-indices
    // @if divide-first:   return null; // @step miss
    // @if divide-first: }
    return Square.values()[3 * row + column]; // @step square
  }

  Point squareToPoint(Square square) {
    int row = square.ordinal() / 3; // @step indices
    int column = square.ordinal() % 3;
    int x = LEFT + column * SIZE + SIZE / 2; // @step centre-x
    int y = TOP + row * SIZE + SIZE / 2; // @step centre-y
    return new Point(x, y); // @step centre
  }

  void mousePressed(Point point) {
    Square square = pointToSquare(point); // @step press
    if (square == null) {
      return; // @step ignore
    }
    if (board[square.ordinal()] == Player.None) { // @step free
      board[square.ordinal()] = currentPlayer; // @step place
      if (currentPlayer == Player.X) { // @step switch
        currentPlayer = Player.O;
      } else {
        currentPlayer = Player.X;
      }
    }
  }

  void drawPlayer(Square square, Player player) {
    Point c = squareToPoint(square); // @step find-centre
    int r = SIZE / 4;
    if (player == Player.X) {
      line(c.x - r, c.y - r, c.x + r, c.y + r); // @step first-arm
      line(c.x - r, c.y + r, c.x + r, c.y - r); // @step second-arm
    } else {
      circle(c.x, c.y, r); // @step circle
    }
  }

  void draw() {
    for (int i = 1; i <= 2; i++) {
      int x = LEFT + i * SIZE;
      int y = TOP + i * SIZE;
      line(x, TOP, x, TOP + 3 * SIZE); // @step down
      line(LEFT, y, LEFT + 3 * SIZE, y); // @step across
    }
    for (Square square : Square.values()) {
      if (board[square.ordinal()] != Player.None) {
        drawPlayer(square, board[square.ordinal()]); // @step mark
      }
    }
  }

  // Your graphics library runs a loop like this.
  void run() {
    initialize();
    while (true) {
      draw();
      mousePressed(nextClick()); // @step wait
    }
  }
  // @end

  // These stand for your graphics library's.
  void line(int x1, int y1, int x2, int y2) {
    System.out.println("line " + x1 + " " + y1 + " " + x2 + " " + y2);
  }

  void circle(int x, int y, int radius) {
    System.out.println("circle " + x + " " + y + " " + radius);
  }

  Scanner in = new Scanner(System.in);

  Point nextClick() {
    return new Point(in.nextInt(), in.nextInt());
  }

  public static void main(String[] args) {
    new Tictactoe().run();
  }
}
