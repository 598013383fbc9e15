/* A game in C. Like most, it prints for ever if it is given letters. Its free squares are zeros. */
#include <stdio.h>

static const int LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
static char board[9];

int main(void) {
    for (int turn = 0; turn < 9; turn++) {
        char player = "XO"[turn % 2];
        int key = 0;
        while (key < 1 || key > 9 || board[key - 1]) {
            printf("Player %c: ", player);
            scanf("%d", &key);
        }
        board[key - 1] = player;
        for (int i = 0; i < 9; i += 3) printf(" %c | %c | %c\n", board[i], board[i + 1], board[i + 2]);
        for (int i = 0; i < 8; i++) {
            const int *line = LINES[i];
            if (board[line[0]] == player && board[line[1]] == player && board[line[2]] == player) {
                printf("%c wins\n", player);
                return 0;
            }
        }
    }
    printf("Tie\n");
    return 0;
}
