"""Tests a lab's check(board) on every board that a game can reach.

    python3 test_check.py tictactoe.py [more.py ...]

A board is a 3x3 list of "X", "O" and " ". check returns "win", "tie" or None. The file may end
in a bare main(). This runs the student's code with your rights: it is not a sandbox.
"""

from __future__ import annotations

import ast
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pool, TimeoutError
from pathlib import Path
from typing import Any

ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
LINES = [*ROWS, (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
MOST_SECONDS = 20


class GameStarted(BaseException):
    """The file asked for input. It is no Exception, which a loop that asks again would catch."""


def right_answer(squares: str) -> str | None:
    if any(squares[a] == squares[b] == squares[c] != " " for a, b, c in LINES):
        return "win"
    return None if " " in squares else "tie"


def reachable_boards() -> list[str]:
    """Those with the fewest marks come first, so that the simplest mistake is the one shown."""
    boards = [" " * 9]
    latest = boards
    for player in "XOXOXOXOX":
        unfinished = [board for board in latest if right_answer(board) is None]
        moves = [(board, i) for board in unfinished for i in range(9) if board[i] == " "]
        latest = sorted({board[:i] + player + board[i + 1 :] for board, i in moves})
        boards = boards + latest
    return boards


def refuse_input(*_: object) -> str:
    raise GameStarted


def starts_the_game(statement: ast.stmt, functions: set[str]) -> bool:
    """Whether it is a bare call, such as main(), of one of the file's own functions."""
    call = statement.value if isinstance(statement, ast.Expr) else None
    return isinstance(call, ast.Call) and getattr(call.func, "id", None) in functions


def load_check(path: Path) -> Callable[[list[list[str]]], object]:
    """Runs the file, statement by statement, but for those that start its game."""
    statements = ast.parse(path.read_bytes(), path.name).body
    functions = {each.name for each in statements if isinstance(each, ast.FunctionDef)}
    if statements and starts_the_game(statements[-1], functions):
        statements.pop()
    names: dict[str, Any] = {"__name__": "student", "__file__": str(path), "input": refuse_input}
    sys.path.insert(0, str(path.parent))
    sys.dont_write_bytecode = True
    for statement in statements:
        code = compile(ast.Module([statement], []), path.name, "exec", dont_inherit=True)
        with suppress(GameStarted, SystemExit):
            exec(code, names)  # noqa: S102 - running it is the point
    if not callable(names.get("check")):
        raise TypeError("it has no function called check")
    check: Callable[[list[list[str]]], object] = names["check"]
    return check


def mistake(check: Callable[[list[list[str]]], object], squares: str) -> str | None:
    board = [[squares[i] for i in row] for row in ROWS]
    expected = right_answer(squares)
    claim = f"check({board}) should return {expected!r}"
    try:
        answer = check(board)
    except BaseException as error:  # noqa: BLE001 - whatever it raises is its answer
        return f"{claim}, but raises {error!r}"
    if answer != expected:
        return f"{claim}, but returns {answer!r}"
    if board != [[squares[i] for i in row] for row in ROWS]:
        return f"{claim}, and not change the board"
    return None


def problem_of(path: Path) -> str | None:
    # Nothing that the student's code prints, or clears, may reach the teacher's terminal.
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    try:
        check = load_check(path)
    except Exception as error:  # noqa: BLE001 - a student's file can raise anything
        return f"cannot be tested: {type(error).__name__}: {error}"
    mistakes = [found for board in reachable_boards() if (found := mistake(check, board))]
    return f"wrong on {len(mistakes):,} of the boards. First: {mistakes[0]}" if mistakes else None


def main(files: list[str]) -> int:
    if not files:
        print(__doc__, file=sys.stderr)
        return 2
    success = f"right on all {len(reachable_boards()):,} boards"
    has_failed = False
    for file in files:
        # A process of its own can be ended, whatever the student's code does.
        with Pool(1) as pool:
            try:
                problem = pool.apply_async(problem_of, [Path(file)]).get(MOST_SECONDS)
            except TimeoutError:
                problem = f"did not finish in {MOST_SECONDS} seconds"
        line = f"{file}: {problem or success}"
        print("".join(letter if letter.isprintable() else "?" for letter in line), flush=True)
        has_failed |= problem is not None
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
