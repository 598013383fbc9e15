from enum import Enum
from typing import NamedTuple


class Point(NamedTuple):
    x: int
    y: int


# These stand for your graphics library's.
def line(x1: int, y1: int, x2: int, y2: int) -> None:
    print("line", x1, y1, x2, y2)


def circle(x: int, y: int, radius: int) -> None:
    print("circle", x, y, radius)


def next_click() -> Point:
    x, y = input().split()
    return Point(int(x), int(y))


board: list[str]
current_player: str


# @begin
class Square(Enum):
    NorthWest, North, NorthEast = 0, 1, 2
    West, Center, East = 3, 4, 5
    SouthWest, South, SouthEast = 6, 7, 8


def initialize() -> None:
    global board, current_player
    board = [" "] * 9  # @step empty
    current_player = "X"  # @step first


# The board's corner, and the side of a square.
LEFT, TOP, SIZE = 50, 80, 100


def point_to_square(point: Point) -> Square | None:
    if (point.x < LEFT or point.x >= LEFT + 3 * SIZE or  # @step test @unless divide-first
        point.y < TOP or point.y >= TOP + 3 * SIZE):  # @unless divide-first
        return None  # @step miss @unless divide-first
    # int() cuts towards 0, as / does in Java and C++.
    column = int((point.x - LEFT) / SIZE)  # @step column
    row = int((point.y - TOP) / SIZE)  # @step row
    # @if divide-first: if column < 0 or column > 2 or row < 0 or row > 2:  # @step test-indices
    # @if divide-first:     return None  # @step miss
    return Square(3 * row + column)  # @step square


def square_to_point(square: Square) -> Point:
    row = square.value // 3  # @step indices
    column = square.value % 3
    x = LEFT + column * SIZE + SIZE // 2  # @step centre-x
    y = TOP + row * SIZE + SIZE // 2  # @step centre-y
    return Point(x, y)  # @step centre


def mouse_pressed(point: Point) -> None:
    global current_player
    square = point_to_square(point)  # @step press
    if square is None:
        return  # @step ignore
    if board[square.value] == " ":  # @step free
        board[square.value] = current_player  # @step place
        if current_player == "X":  # @step switch
            current_player = "O"
        else:
            current_player = "X"


def draw_player(square: Square, player: str) -> None:
    c = square_to_point(square)  # @step find-centre
    r = SIZE // 4
    if player == "X":
        line(c.x - r, c.y - r, c.x + r, c.y + r)  # @step first-arm
        line(c.x - r, c.y + r, c.x + r, c.y - r)  # @step second-arm
    else:
        circle(c.x, c.y, r)  # @step circle


def draw() -> None:
    for i in [1, 2]:
        x = LEFT + i * SIZE
        y = TOP + i * SIZE
        line(x, TOP, x, TOP + 3 * SIZE)  # @step down
        line(LEFT, y, LEFT + 3 * SIZE, y)  # @step across
    for square in Square:
        if board[square.value] != " ":
            draw_player(square, board[square.value])  # @step mark


# Your graphics library runs a loop like this.
initialize()
while True:
    draw()
    mouse_pressed(next_click())  # @step wait
