board = [[" "] * 3 for _ in range(3)]
player = "X"
left, top, size = 0, 0, 100


# @begin
def mouse_pressed(x: int, y: int) -> None:
    if x < left or x >= left + 3 * size:  # @step test-x @unless divide-first
        return  # @step miss-x @unless divide-first
    if y < top or y >= top + 3 * size:  # @step test-y @unless divide-first
        return  # @step miss-y @unless divide-first
    # int() cuts towards 0, as / does in Java and C++.
    col = int((x - left) / size)  # @step column
    row = int((y - top) / size)  # @step row
    # @if divide-first: if col < 0 or col > 2 or row < 0 or row > 2:  # @step test-indices
    # @if divide-first:     return  # @step miss-indices
    if board[row][col] == " ":  # @step free
        board[row][col] = player  # @step place
        draw_player(row, col)


def draw_player(row: int, col: int) -> None:
    cx = left + col * size + size // 2  # @step centre-x
    cy = top + row * size + size // 2  # @step centre-y
    r = size // 4
    if player == "X":
        line(cx - r, cy - r, cx + r, cy + r)  # @step first-arm
        line(cx - r, cy + r, cx + r, cy - r)  # @step second-arm
    else:
        circle(cx, cy, r)  # @step circle


# @end
# These two stand for your graphics library's.
def line(x1: int, y1: int, x2: int, y2: int) -> None:
    print("line", x1, y1, x2, y2)


def circle(x: int, y: int, radius: int) -> None:
    print("circle", x, y, radius)
