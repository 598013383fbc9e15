#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

const string MARKS[] = {" ", "X", "O"};

void move(int board[3][3], int player);
void display(int board[3][3]);
string ask(string prompt);
bool isNumber(string text);
string check(int board[3][3]);

// @begin
int main() {
  int board[3][3] = {};
  int player = 1;
  while (true) {
    display(board); // @step display
    move(board, player);
    string result = check(board); // @step check
    if (result != "") {
      cout << "Result: " << result << endl; // @step announce
      return 0;
    }
    player = player == 1 ? 2 : 1; // @step switch
  }
}

void move(int board[3][3], int player) {
  while (true) {
    string text = ask(MARKS[player] + ", 1 to 9? "); // @step ask
    if (!isNumber(text)) { // @step number
      cout << "That is not a number." << endl; // @step refuse-text
      continue;
    }
    int n = stoi(text);
    if (n < 1 || n > 9) { // @step range @unless minus-one
    // @if minus-one: if (n > 9) { // @step range
      cout << "That is not a square." << endl; // @step refuse-range
      continue;
    }
    int row = (n - 1) / 3, col = (n - 1) % 3;
    if (board[row][col] != 0) { // @step free @unless overwrite
      cout << "That square is taken." << endl; // @step refuse-taken @unless overwrite
      continue; // @unless overwrite @unless turn-lost
      // @if turn-lost: return;
    } // @unless overwrite
    // @if overwrite: // Nothing tests that the square is free.
    board[row][col] = player; // @step place
    return;
  }
}

void display(int board[3][3]) {
  for (int r = 0; r < 3; r++) {
    cout << MARKS[board[r][0]] << "|"
         << MARKS[board[r][1]] << "|"
         << MARKS[board[r][2]] << endl;
  }
}
// @end

string ask(string prompt) {
  string text;
  cout << prompt;
  if (!getline(cin, text)) exit(1);
  return text;
}

bool isNumber(string text) {
  string digits = text.substr(text[0] == '-' ? 1 : 0);
  bool isAllDigits = digits.find_first_not_of("0123456789") == string::npos;
  return isAllDigits && digits.size() >= 1 && digits.size() <= 8;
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
