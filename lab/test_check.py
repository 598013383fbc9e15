"""Tests a lab's check(board) on every board that a game can reach.

    python3 test_check.py [--unconfined] tictactoe.py [more.py ...]

A board is a 3x3 list of "X", "O" and " ". check returns "win", "tie" or None. The file may end
in a bare main(). It runs in the sandbox of tictactoe-cli, which must be beside this script or on
the PATH. With --unconfined it needs no sandbox, and can do anything that you can.
"""

import os
import sys

# A student's file that lies beside this script must not be imported in place of Python's own.
# That holds for __future__ too, so the types that Python 3.9 cannot read are in quotes.
sys.path = [path for path in sys.path if path != os.path.dirname(os.path.realpath(__file__))]

import ast
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
LINES = [*ROWS, (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
MAX_SECONDS = 20
# The sandbox has a limit of two minutes, for code that keeps our own timer from running.
MAX_SECONDS_IN_ALL = 150
SCRIPT = Path(__file__).resolve()


class GameStarted(BaseException):
    """The file asked for input. It is no Exception, which a loop that asks again would catch."""


def right_answer(squares: str) -> "str | None":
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
    harmless: list[type[BaseException]] = [SystemExit]
    for statement in statements:
        code = compile(ast.Module([statement], []), path.name, "exec", dont_inherit=True)
        with suppress(*harmless):
            try:
                exec(code, names)  # noqa: S102 - running it is the point
            except GameStarted:
                # What follows may fail only because we gave no answer.
                harmless.append(Exception)
    if not callable(names.get("check")):
        raise TypeError("it has no function called check")
    check: Callable[[list[list[str]]], object] = names["check"]
    return check


def mistake(check: Callable[[list[list[str]]], object], squares: str) -> "str | None":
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


def verdict_on(path: Path) -> str:
    try:
        check = load_check(path)
    except BaseException as error:  # noqa: BLE001 - a student's file can raise anything
        return f"cannot be tested: {type(error).__name__}: {error}"
    boards = reachable_boards()
    mistakes = [found for board in boards if (found := mistake(check, board))]
    if mistakes:
        return f"wrong on {len(mistakes):,} of the boards. First: {mistakes[0]}"
    return f"right on all {len(boards):,} boards"


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in " ".join(text.splitlines()))


def test_here(path: Path) -> NoReturn:
    """Runs the student's code in this process, and prints only the verdict."""
    terminal = os.dup(1)
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    # On Windows the old objects can use only a console.
    sys.stdout = sys.stderr = os.fdopen(1, "w", encoding="utf-8")
    sys.stdin = os.fdopen(0)

    def finish(verdict: str) -> NoReturn:
        os.write(terminal, printable(verdict).encode())
        os._exit(0)

    threading.Timer(MAX_SECONDS, finish, [f"did not finish in {MAX_SECONDS} seconds"]).start()
    finish(verdict_on(path.resolve()))


def find_grader() -> "Path | None":
    """The newest of those where a package has it, where Cargo builds it, and on the PATH."""
    name = "tictactoe-cli.exe" if os.name == "nt" else "tictactoe-cli"
    here = SCRIPT.parent
    built = Path(os.environ.get("CARGO_TARGET_DIR", here.parent / "target"))
    folders = [here, here / "Tic-tac-toe.app/Contents/MacOS", built / "release", built / "debug"]
    folders += [Path(folder) for folder in os.get_exec_path() if os.path.isabs(folder)]
    found = [folder / name for folder in folders if (folder / name).is_file()]
    return max(found, key=os.path.getmtime, default=None)


def test_apart(command: list[str], file: str) -> str:
    """A process of its own can be ended, whatever the student's code does."""
    try:
        run = subprocess.run(
            [*command, file], capture_output=True, timeout=MAX_SECONDS_IN_ALL, check=False
        )
    except subprocess.TimeoutExpired:
        return f"did not finish in {MAX_SECONDS} seconds"
    verdict, error = (text.decode(errors="replace").strip() for text in (run.stdout, run.stderr))
    return verdict or f"cannot be tested: {error or 'it ended the test'}"


def main(arguments: list[str]) -> int:
    files = [argument for argument in arguments if argument != "--unconfined"]
    if len(files) == 2 and files[0] == "--here":
        test_here(Path(files[1]))
    if not files or any(file.startswith("-") for file in files):
        print(__doc__, file=sys.stderr)
        return 2
    if "--unconfined" in arguments:
        command = [sys.executable, str(SCRIPT), "--here"]
    elif grader := find_grader():
        command = [str(grader), "lab-test", str(SCRIPT)]
    else:
        print(f"Nothing was run, because tictactoe-cli was not found.\n\n{__doc__}", file=sys.stderr)
        return 1
    has_failed = False
    for file in files:
        verdict = test_apart(command, file) if os.path.isfile(file) else "is no file"
        print(printable(f"{file}: {verdict}"), flush=True)
        has_failed |= not verdict.startswith("right on all")
    return int(has_failed)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
