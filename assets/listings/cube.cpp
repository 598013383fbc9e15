#include <string>
using std::string;

bool won(int board[4][4][4], int z, int y, int x);
int at(int index, int i);
bool is_full(int board[4][4][4]);

// @begin
// Not real indices: they mean 0 to 3, and 3 to 0.
const int UP = 4, DOWN = 5;

string check(int board[4][4][4]) {
  // 48 straight lines: one index runs.
  for (int a = 0; a < 4; a++) {
    for (int b = 0; b < 4; b++) {
      if (won(board, a, b, UP)) { // @step row
        return "win"; // @step row-wins
      }
      if (won(board, a, UP, b)) { // @step column
        return "win"; // @step column-wins
      }
      if (won(board, UP, a, b)) { // @step pillar
        return "win"; // @step pillar-wins
      }
    }
  }
  // 24 diagonals: two run.
  for (int a = 0; a < 4; a++) {
    for (int d = UP; d <= DOWN; d++) {
      if (won(board, a, UP, d)) { // @step flat
        return "win"; // @step flat-wins
      }
      if (won(board, UP, a, d)) { // @step front
        return "win"; // @step front-wins
      }
      if (won(board, UP, d, a)) { // @step side
        return "win"; // @step side-wins
      }
    }
  }
  // 4 from corner to corner: all three run.
  for (int c = UP; c <= DOWN; c++) {
    for (int d = UP; d <= DOWN; d++) {
      if (won(board, UP, c, d)) { // @step corners
        return "win"; // @step corners-wins
      }
    }
  }
  if (is_full(board)) { // @step full
    return "tie"; // @step tie
  }
  return ""; // @step none
}

bool won(int board[4][4][4], int z, int y, int x) {
  int first = board[at(z, 0)][at(y, 0)][at(x, 0)];
  for (int i = 1; i < 4; i++) {
    int mark = board[at(z, i)][at(y, i)][at(x, i)];
    if (mark != first) return false;
  }
  return first != 0;
}

int at(int index, int i) {
  if (index == UP) return i;
  if (index == DOWN) return 3 - i;
  return index;
}
// @end

bool is_full(int board[4][4][4]) {
  for (int i = 0; i < 64; i++) {
    if (board[i / 16][i / 4 % 4][i % 4] == 0) return false;
  }
  return true;
}
