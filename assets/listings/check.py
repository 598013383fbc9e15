Board = list[list[str]]


# @begin
def won(m1: str, m2: str, m3: str) -> bool:
    return m1 == m2 == m3 and m1 != " "  # @unless blanks
    # @if blanks: return m1 == m2 == m3


def check(board: Board) -> str | None:
    # @if tie-first: if is_full(board):  # @step full
    # @if tie-first:     return "tie"  # @step tie
    for r in range(3):
        if won(board[r][0], board[r][1], board[r][2]):  # @step row
            return "win"  # @step row-wins
    for c in range(3):
        if won(board[0][c], board[1][c], board[2][c]):  # @step column
            return "win"  # @step column-wins
    if won(board[0][0], board[1][1], board[2][2]):  # @step diagonal
        return "win"  # @step diagonal-wins
    if won(board[0][2], board[1][1], board[2][0]):  # @step other @unless one-diagonal
        return "win"  # @step other-wins @unless one-diagonal
    # @if one-diagonal: # The other diagonal is forgotten.
    if is_full(board):  # @step full @unless tie-first
        return "tie"  # @step tie @unless tie-first
    return None  # @step none


def is_full(board: Board) -> bool:
    for row in board:
        if " " in row:
            return False
    return True
