import re

Board = list[list[str]]


# @begin
def main() -> None:
    board = [[" "] * 3 for _ in range(3)]
    player = "X"
    while True:
        display(board)  # @step display
        move(board, player)
        result = check(board)  # @step check
        if result is not None:
            print("Result: " + result)  # @step announce
            return
        player = "O" if player == "X" else "X"  # @step switch


def move(board: Board, player: str) -> None:
    while True:
        text = input(player + ", 1 to 9? ")  # @step ask
        if not is_number(text):  # @step number
            print("That is not a number.")  # @step refuse-text
            continue
        n = int(text)
        if n < 1 or n > 9:  # @step range @unless minus-one
        # @if minus-one: if n > 9:  # @step range
            print("That is not a square.")  # @step refuse-range
            continue
        row, col = (n - 1) // 3, (n - 1) % 3
        if board[row][col] != " ":  # @step free @unless overwrite
            print("That square is taken.")  # @step refuse-taken @unless overwrite
            continue  # @unless overwrite @unless turn-lost
            # @if turn-lost: return
        # @if overwrite: # Nothing tests that the square is free.
        board[row][col] = player  # @step place
        return


def display(board: Board) -> None:
    for row in board:
        print("|".join(row))


# @end
def is_number(text: str) -> bool:
    return re.fullmatch("-?[0-9]{1,8}", text) is not None


def check(board: Board) -> str | None:
    squares = board[0] + board[1] + board[2]
    for start, step in [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)]:
        if squares[start] == squares[start + step] == squares[start + 2 * step] != " ":
            return "win"
    return None if " " in squares else "tie"


main()
