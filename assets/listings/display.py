Board = list[list[str]]


# @begin
def display(board: Board) -> None:
    for row in range(3):
        for col in range(3):
            mark = board[row][col]
            print(" " + mark + " ", end="")  # @step mark
            if col < 2:  # @step test-bar
                print("|", end="")  # @step bar
        print()  # @step new-line
        if row < 2:  # @step test-rule
            print("---+---+---")  # @step rule
