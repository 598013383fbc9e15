Board = list[list[str]]


# @begin
def main() -> None:
    board = [[" ", " ", " "],  # @step start @unless one-list
             [" ", " ", " "],  # @unless one-list
             [" ", " ", " "]]  # @unless one-list
    # @if one-list: board = [[" ", " ", " "]] * 3  # @step start
    player = "X"
    display(board)  # @step first-display
    while True:
        move(board, player)  # @step move
        display(board)  # @step display
        result = check(board)  # @step check
        if result == "win":
            print("Player " + player + " wins")  # @step win
            return
        if result == "tie":
            print("Tie")  # @step tie
            return
        if player == "X":  # @step switch
            player = "O"
        else:
            player = "X"


def move(board: Board, player: str) -> None:
    print("Player " + player)
    while True:
        try:
            row = int(input("Row? "))  # @step row @unless no-int
            col = int(input("Column? "))  # @step column @unless no-int
            # @if no-int: row = input("Row? ")  # @step row
            # @if no-int: col = input("Column? ")  # @step column
        except ValueError:  # int() got no number.
            print("Not a number.")  # @step refuse-text
            continue
        if row < 0 or row > 2 or col < 0 or col > 2:  # @step range @unless minus-one
        # @if minus-one: if row > 2 or col > 2:  # @step range
            print("No such square.")  # @step refuse-range
            continue
        if board[row][col] != " ":  # @step free @unless overwrite
            print("Already taken.")  # @step refuse-taken @unless overwrite
            continue  # @unless overwrite @unless turn-lost
            # @if turn-lost: return
        # @if overwrite: # Nothing tests that the square is free.
        board[row][col] = player  # @step place
        return


# display and check have lessons of their own.
# @end
def display(board: Board) -> None:
    print("\n---+---+---\n".join(" " + " | ".join(row) + " " for row in board))


def check(board: Board) -> str | None:
    squares = board[0] + board[1] + board[2]
    for start, step in [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)]:
        if squares[start] == squares[start + step] == squares[start + 2 * step] != " ":
            return "win"
    return None if " " in squares else "tie"


# @begin
main()
