#include <algorithm>
using std::max;
using std::min;

const int INF = 2; // More than any score.

int score(int board[3][3]);
bool is_over(int board[3][3]);

// @begin
int minimax(int board[3][3], int player) { // @unless alpha-beta
// @if alpha-beta: int minimax(int board[3][3], int player,
// @if alpha-beta:             int alpha, int beta) {
  if (is_over(board)) {
    return score(board); // @step over
  }
  int best = -INF; // @step start
  if (player == 2) best = INF;
  int other = 3 - player;
  for (int i = 0; i < 9; i++) {
    if (board[i / 3][i % 3] != 0) continue;
    board[i / 3][i % 3] = player;
    int value = minimax(board, other); // @step call @unless alpha-beta
    // @if alpha-beta: int value = minimax(board, other, alpha, beta); // @step call
    board[i / 3][i % 3] = 0;
    if (player == 1) {
      best = max(best, value);
      // @if alpha-beta: alpha = max(alpha, value);
    } else {
      best = min(best, value);
      // @if alpha-beta: beta = min(beta, value);
    }
    // @if alpha-beta: if (alpha >= beta) {
    // @if alpha-beta:   return best; // @step cut
    // @if alpha-beta: }
  }
  return best; // @step best
}
// @end

// +1 if X has a line, -1 if O has, and otherwise 0.
int score(int board[3][3]) {
  int squares[9];
  for (int i = 0; i < 9; i++) squares[i] = board[i / 3][i % 3];
  int lines[8][2] = {{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}};
  for (auto& line : lines) {
    int start = line[0], step = line[1], mark = squares[start];
    if (mark != 0 && squares[start + step] == mark && squares[start + 2 * step] == mark) {
      return mark == 1 ? 1 : -1;
    }
  }
  return 0;
}

bool is_over(int board[3][3]) {
  for (int i = 0; i < 9; i++) {
    if (board[i / 3][i % 3] == 0) return score(board) != 0;
  }
  return true;
}
