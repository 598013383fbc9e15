#include <iostream>
#include <string>
using namespace std;

// @begin
const string MARKS[3] = {" ", "X", "O"};

void display(int board[3][3]) {
  for (int row = 0; row < 3; row++) {
    for (int col = 0; col < 3; col++) {
      int mark = board[row][col];
      cout << " " << MARKS[mark] << " "; // @step mark
      if (col < 2) { // @step test-bar
        cout << "|"; // @step bar
      }
    }
    cout << "\n"; // @step new-line
    if (row < 2) { // @step test-rule
      cout << "---+---+---\n"; // @step rule
    }
  }
}
