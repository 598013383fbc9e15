"""A correct answer to the Python lab. `regression.toml` puts bugs into it."""

Board = list[list[str]]


def display(board: Board) -> None:
    for row in board:
        print("| " + " | ".join(row) + " |")


def number(prompt: str) -> int:
    answer = input(prompt)
    while answer not in ("0", "1", "2"):
        answer = input(prompt)
    return int(answer)


def move(board: Board, player: str) -> None:
    while True:
        row = number(player + ", which row? ")
        column = number("And the column? ")
        if board[row][column] == " ":
            board[row][column] = player
            return
        print("That one is taken.")


def same(a: str, b: str, c: str) -> bool:
    return a != " " and a == b == c


def check(b: Board) -> str:
    rows = [same(*row) for row in b]
    columns = [same(b[0][i], b[1][i], b[2][i]) for i in range(3)]
    diagonals = [same(b[0][0], b[1][1], b[2][2]), same(b[0][2], b[1][1], b[2][0])]
    if any(rows + columns + diagonals):
        return "win"
    return "" if " " in b[0] + b[1] + b[2] else "tie"


def main() -> None:
    board = [[" ", " ", " "], [" ", " ", " "], [" ", " ", " "]]
    player = "X"
    while True:
        display(board)
        move(board, player)
        result = check(board)
        if result:
            print(player + " has won" if result == "win" else "It is a tie")
            break
        player = "O" if player == "X" else "X"


main()
