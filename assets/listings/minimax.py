Board = list[list[str]]
INFINITY = 2  # More than any score.


# @begin
def minimax(board: Board, player: str) -> int:  # @unless alpha-beta
# @if alpha-beta: def minimax(board: Board, player: str,
# @if alpha-beta:             alpha: int, beta: int) -> int:
    if is_over(board):
        return score(board)  # @step over
    if player == "X":  # @step start
        best = -INFINITY
        other = "O"
    else:
        best = INFINITY
        other = "X"
    for square in range(9):
        row = square // 3
        col = square % 3
        if board[row][col] != " ":
            continue
        board[row][col] = player
        value = minimax(board, other)  # @step call @unless alpha-beta
        # @if alpha-beta: value = minimax(board, other, alpha, beta)  # @step call
        board[row][col] = " "
        if player == "X":
            best = max(best, value)
            # @if alpha-beta: alpha = max(alpha, value)
        else:
            best = min(best, value)
            # @if alpha-beta: beta = min(beta, value)
        # @if alpha-beta: if alpha >= beta:
        # @if alpha-beta:     return best  # @step cut
    return best  # @step best
    # @end


def score(board: Board) -> int:
    """+1 if X has a line, -1 if O has, and otherwise 0."""
    squares = board[0] + board[1] + board[2]
    for start, step in [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)]:
        if squares[start] == squares[start + step] == squares[start + 2 * step] != " ":
            return 1 if squares[start] == "X" else -1
    return 0


def is_over(board: Board) -> bool:
    return score(board) != 0 or " " not in board[0] + board[1] + board[2]
