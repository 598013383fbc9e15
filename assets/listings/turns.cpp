#include <iostream>
#include <stdexcept>
#include <string>
using namespace std;

void move(int board[3][3], int player);
int ask(string prompt);
void display(int board[3][3]);
string check(int board[3][3]);

// @begin
const string MARKS[3] = {" ", "X", "O"};

int main() {
  int board[3][3] = {}; // @step start
  int player = 1;
  display(board); // @step first-display
  while (true) {
    move(board, player); // @step move
    display(board); // @step display
    string result = check(board); // @step check
    if (result == "win") {
      cout << "Player " << MARKS[player] << " wins\n"; // @step win
      return 0;
    }
    if (result == "tie") {
      cout << "Tie\n"; // @step tie
      return 0;
    }
    player = 3 - player; // 1 to 2, and 2 to 1 // @step switch
  }
}

void move(int board[3][3], int player) {
  cout << "Player " << MARKS[player] << "\n";
  while (true) {
    int row, col;
    try {
      row = ask("Row? "); // @step row
      col = ask("Column? "); // @step column
    } catch (const invalid_argument& error) {
      cout << "Not a number.\n"; // @step refuse-text
      continue;
    }
    if (row < 0 || row > 2 || col < 0 || col > 2) { // @step range @unless minus-one
    // @if minus-one: if (row > 2 || col > 2) { // @step range
      cout << "No such square.\n"; // @step refuse-range
      continue;
    }
    if (board[row][col] != 0) { // @step free @unless overwrite
      cout << "Already taken.\n"; // @step refuse-taken @unless overwrite
      continue; // @unless overwrite @unless turn-lost
      // @if turn-lost: return;
    } // @unless overwrite
    // @if overwrite: // Nothing tests that the square is free.
    board[row][col] = player; // @step place
    return;
  }
}

// display and check have lessons of their own.
// ask reads a number, and throws if it gets none.
// @end
int ask(string prompt) {
  string text;
  cout << prompt;
  if (!(cin >> text)) exit(1);
  size_t used;
  int number = stoi(text, &used);
  if (used < text.size()) throw invalid_argument(text);
  return number;
}

void display(int board[3][3]) {
  for (int r = 0; r < 3; r++) {
    cout << " " << MARKS[board[r][0]] << " | " << MARKS[board[r][1]] << " | " << MARKS[board[r][2]];
    cout << (r < 2 ? " \n---+---+---\n" : " \n");
  }
}

string check(int board[3][3]) {
  int squares[9];
  for (int i = 0; i < 9; i++) squares[i] = board[i / 3][i % 3];
  int lines[8][2] = {{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}};
  for (auto& line : lines) {
    int start = line[0], step = line[1], mark = squares[start];
    if (mark != 0 && squares[start + step] == mark && squares[start + 2 * step] == mark) {
      return "win";
    }
  }
  for (int mark : squares) {
    if (mark == 0) return "";
  }
  return "tie";
}
