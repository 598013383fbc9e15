Cube = list[list[list[str]]]

# @begin
# Not real indices: they mean 0 to 3, and 3 to 0.
UP, DOWN = 4, 5


def check(board: Cube) -> str | None:
    # 48 straight lines: one index runs.
    for a in range(4):
        for b in range(4):
            if won(board, a, b, UP):  # @step row
                return "win"  # @step row-wins
            if won(board, a, UP, b):  # @step column
                return "win"  # @step column-wins
            if won(board, UP, a, b):  # @step pillar
                return "win"  # @step pillar-wins
    # 24 diagonals: two run.
    for a in range(4):
        for d in [UP, DOWN]:
            if won(board, a, UP, d):  # @step flat
                return "win"  # @step flat-wins
            if won(board, UP, a, d):  # @step front
                return "win"  # @step front-wins
            if won(board, UP, d, a):  # @step side
                return "win"  # @step side-wins
    # 4 from corner to corner: all three run.
    for c in [UP, DOWN]:
        for d in [UP, DOWN]:
            if won(board, UP, c, d):  # @step corners
                return "win"  # @step corners-wins
    if is_full(board):  # @step full
        return "tie"  # @step tie
    return None  # @step none


def won(board: Cube, z: int, y: int, x: int) -> bool:
    marks = ""
    for i in range(4):
        marks += board[at(z, i)][at(y, i)][at(x, i)]
    return marks == "XXXX" or marks == "OOOO"


def at(index: int, i: int) -> int:
    if index == UP:
        return i
    if index == DOWN:
        return 3 - i
    return index


# @end
def is_full(board: Cube) -> bool:
    return all(" " not in row for layer in board for row in layer)
