#include <string>
using std::string;

bool is_full(int board[3][3]);

// @begin
bool won(int m1, int m2, int m3) {
  return m1 == m2 && m2 == m3 && m1 != 0; // @unless blanks
  // @if blanks: return m1 == m2 && m2 == m3;
}

string check(int board[3][3]) {
  // @if tie-first: if (is_full(board)) { // @step full
  // @if tie-first:   return "tie"; // @step tie
  // @if tie-first: }
  for (int r = 0; r < 3; r++) {
    if (won(board[r][0], board[r][1], board[r][2])) { // @step row
      return "win"; // @step row-wins
    }
  }
  for (int c = 0; c < 3; c++) {
    if (won(board[0][c], board[1][c], board[2][c])) { // @step column
      return "win"; // @step column-wins
    }
  }
  if (won(board[0][0], board[1][1], board[2][2])) { // @step diagonal
    return "win"; // @step diagonal-wins
  }
  if (won(board[0][2], board[1][1], board[2][0])) { // @step other @unless one-diagonal
    return "win"; // @step other-wins @unless one-diagonal
  } // @unless one-diagonal
  // @if one-diagonal: // The other diagonal is forgotten.
  if (is_full(board)) { // @step full @unless tie-first
    return "tie"; // @step tie @unless tie-first
  } // @unless tie-first
  return ""; // @step none
}

bool is_full(int board[3][3]) {
  for (int i = 0; i < 9; i++) {
    if (board[i / 3][i % 3] == 0) return false;
  }
  return true;
}
