"""A correct game in Python. The tests put bugs into it."""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def display(board: list[list[str]]) -> None:
    print("\n--+---+--\n".join(" | ".join(row) for row in board))


def move(board: list[list[str]], player: str) -> None:
    while True:
        answer = input(f"{player}, choose 1-9: ")
        if answer.isdigit() and 1 <= int(answer) <= 9:
            row, column = divmod(int(answer) - 1, 3)
            if board[row][column] == " ":
                board[row][column] = player
                return


def check(board: list[list[str]]) -> str | None:
    squares = board[0] + board[1] + board[2]
    for a, b, c in LINES:
        if squares[a] == squares[b] == squares[c] != " ":
            return "win"
    return None if " " in squares else "tie"


def main() -> None:
    board = [[" "] * 3 for _ in range(3)]
    display(board)
    for player in "XOXOXOXOX":
        move(board, player)
        display(board)
        if result := check(board):
            print(f"{player} wins!" if result == "win" else "A tie.")
            return


main()
