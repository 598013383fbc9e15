#include <cstdio>

int board[3][3];
int player = 1;
int left = 0, top = 0, size = 100;

// These two stand for your graphics library's.
void line(int x1, int y1, int x2, int y2) { printf("line %d %d %d %d\n", x1, y1, x2, y2); }
void circle(int x, int y, int radius) { printf("circle %d %d %d\n", x, y, radius); }

void drawPlayer(int row, int col);

// @begin
void mousePressed(int x, int y) {
  if (x < left || x >= left + 3 * size) { // @step test-x @unless divide-first
    return; // @step miss-x @unless divide-first
  } // @unless divide-first
  if (y < top || y >= top + 3 * size) { // @step test-y @unless divide-first
    return; // @step miss-y @unless divide-first
  } // @unless divide-first
  int col = (x - left) / size; // @step column
  int row = (y - top) / size; // @step row
  // @if divide-first: if (col < 0 || col > 2 || row < 0 || row > 2) { // @step test-indices
  // @if divide-first:   return; // @step miss-indices
  // @if divide-first: }
  if (board[row][col] == 0) { // @step free
    board[row][col] = player; // @step place
    drawPlayer(row, col);
  }
}

void drawPlayer(int row, int col) {
  int cx = left + col * size + size / 2; // @step centre-x
  int cy = top + row * size + size / 2; // @step centre-y
  int r = size / 4;
  if (player == 1) {
    line(cx - r, cy - r, cx + r, cy + r); // @step first-arm
    line(cx - r, cy + r, cx + r, cy - r); // @step second-arm
  } else {
    circle(cx, cy, r); // @step circle
  }
}
