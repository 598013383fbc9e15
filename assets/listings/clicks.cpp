#include <cstdio>
#include <cstdlib>

// These stand for your graphics library's.
void line(int x1, int y1, int x2, int y2) { printf("line %d %d %d %d\n", x1, y1, x2, y2); }
void circle(int x, int y, int radius) { printf("circle %d %d %d\n", x, y, radius); }

// @begin
enum class Player { None, X, O };
enum class Square {
  NorthWest, North,  NorthEast, // 0, 1, 2
  West,      Center, East,      // 3, 4, 5
  SouthWest, South,  SouthEast, // 6, 7, 8
  None
};

Player north_west, north,  north_east;
Player west,       center, east;
Player south_west, south,  south_east;
Player current_player;

void initialize() {
  north_west = north = north_east = Player::None; // @step empty
  west = center = east = Player::None;
  south_west = south = south_east = Player::None;
  current_player = Player::X; // @step first
}

struct Point { int x; int y; };
// The board's corner, and the side of a square.
const int LEFT = 50, TOP = 80, SIZE = 100;

Square point_to_square(Point point) {
  if (point.x < LEFT || point.x >= LEFT + 3 * SIZE || // @step test @unless divide-first
      point.y < TOP || point.y >= TOP + 3 * SIZE) { // @unless divide-first
    return Square::None; // @step miss @unless divide-first
  } // @unless divide-first
  int column = (point.x - LEFT) / SIZE; // @step column
  int row = (point.y - TOP) / SIZE; // @step row
  // @if divide-first: if (column < 0 || column > 2 || row < 0 || row > 2) { // @step test-indices
  // @if divide-first:   return Square::None; // @step miss
  // @if divide-first: }
  // Square(5) is the square whose number is 5.
  return Square(3 * row + column); // @step square
}

Point square_to_point(Square square) {
  // int(square) is the square's number.
  int row = int(square) / 3; // @step indices
  int column = int(square) % 3;
  int x = LEFT + column * SIZE + SIZE / 2; // @step centre-x
  int y = TOP + row * SIZE + SIZE / 2; // @step centre-y
  return Point{x, y}; // @step centre
}

Player player_at(Square square) {
  if (square == Square::NorthWest) return north_west;
  if (square == Square::North) return north;
  // And so on, for the other seven.
  // @end
  if (square == Square::NorthEast) return north_east;
  if (square == Square::West) return west;
  if (square == Square::Center) return center;
  if (square == Square::East) return east;
  if (square == Square::SouthWest) return south_west;
  if (square == Square::South) return south;
  if (square == Square::SouthEast) return south_east;
  // @begin
  return Player::None;
}

void fill(Square square, Player player) {
  if (square == Square::NorthWest) north_west = player;
  if (square == Square::North) north = player;
  // And so on, for the other seven.
  // @end
  if (square == Square::NorthEast) north_east = player;
  if (square == Square::West) west = player;
  if (square == Square::Center) center = player;
  if (square == Square::East) east = player;
  if (square == Square::SouthWest) south_west = player;
  if (square == Square::South) south = player;
  if (square == Square::SouthEast) south_east = player;
  // @begin
}

void mouse_pressed(Point point) {
  Square square = point_to_square(point); // @step press
  if (square == Square::None) {
    return; // @step ignore
  }
  if (player_at(square) == Player::None) { // @step free
    fill(square, current_player); // @step place
    if (current_player == Player::X) { // @step switch
      current_player = Player::O;
    } else {
      current_player = Player::X;
    }
  }
}

void draw_player(Square square, Player player) {
  Point c = square_to_point(square); // @step find-centre
  int r = SIZE / 4;
  if (player == Player::X) {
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
  for (int i = 0; i < 9; i++) {
    Square square = Square(i);
    if (player_at(square) != Player::None) {
      draw_player(square, player_at(square)); // @step mark
    }
  }
}

// @end
Point next_click() {
  Point point;
  if (scanf("%d %d", &point.x, &point.y) != 2) exit(0);
  return point;
}

// @begin
// Your graphics library runs a loop like this.
int main() {
  initialize();
  while (true) {
    draw();
    mouse_pressed(next_click()); // @step wait
  }
}
