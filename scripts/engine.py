#!/usr/bin/env python3
"""Measures and checks the 4x4x4 engine, through the terminal program CLI.

    scripts/engine.py unknowns CLI [MILLIS] < BOARDS
    scripts/engine.py games CLI COUNT < OPENINGS
    scripts/engine.py race OLD_CLI CLI < BOARDS
    scripts/engine.py dictionary CLI < qubic.dictionary
    scripts/engine.py replies CLI

`unknowns` analyses the board that starts each line, and counts what is left unknown. If the line goes
on with `cell:n` for each move (a win in n plies, a loss in -n, or 0 for a tie), it also counts the
moves that are valued wrongly.
`games` plays `best` against itself from each opening, and prints COUNT positions of those games.
`race` has two programs solve each board in turn, and compares their values and their times.
`dictionary` compares the opening table with Oren Patashnik's dictionary of wins.
`replies` prints the rows of the table of O's first replies in docs/engine.md.
"""

import json
import random
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from typing import Any

RANKS = {"loss": -1, "tie": 0, "win": 1}
MILLIS_A_MOVE = "200"
# Too short for a search, so every value comes from the opening table.
NO_TIME = "1"
TABLE_MARKS = 4
# A cell on seven lines, and one on four. Every other first move is an image of one of them.
FIRST_MOVES = (0, 1)


def is_wrong(move: dict[str, Any], truth: int) -> bool:
    rank = (truth > 0) - (truth < 0)
    # Only an unknown value has bounds, and in older programs not even that.
    least = RANKS.get(move.get("at_least", move["value"]), -1)
    most = RANKS.get(move.get("at_most", move["value"]), 1)
    is_too_quick = move["plies"] is not None and move["plies"] < abs(truth)
    return is_too_quick or not least <= rank <= most


def analyses(cli: str, boards: list[str], millis: str) -> list[dict[str, Any]]:
    command = [cli, "analyze", "--each-line", "--json", "--millis", millis]
    text = "".join(board + "\n" for board in boards)
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in output.stdout.splitlines()]


def with_move(board: str, cell: int) -> str:
    mark = "X" if board.count("X") == board.count("O") else "O"
    return board[:cell] + mark + board[cell + 1 :]


def unknowns(cli: str, lines: list[list[str]], millis: str) -> None:
    reports = analyses(cli, [line[0] for line in lines], millis)
    moves = [move for report in reports for move in report["moves"]]
    for name, items in [("positions", reports), ("moves", moves)]:
        unknown = sum(item["value"] == "unknown" for item in items)
        print(f"{name} unknown: {unknown} of {len(items)}, {unknown / len(items):.1%}")
    decided = [item for item in reports + moves if item["value"] in ("win", "loss")]
    print("wins and losses with no length:", sum(item["plies"] is None for item in decided))

    checked = []
    for line, report in zip(lines, reports, strict=True):
        pairs = [word.split(":") for word in line[1:] if ":" in word]
        truths = {int(cell): int(plies) for cell, plies in pairs}
        if truths:
            checked += [is_wrong(move, truths[move["move"]]) for move in report["moves"]]
    if checked:
        print(f"moves wrong: {sum(checked)} of {len(checked)}")


def game(cli: str, board: str) -> list[str]:
    """The positions from this one to the last before the end."""
    positions: list[str] = []
    command = [cli, "move", "--millis", MILLIS_A_MOVE]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True
    ) as player:
        assert player.stdin and player.stdout
        while True:
            print(board, file=player.stdin, flush=True)
            answer = player.stdout.readline().strip()
            if answer == "-":
                return positions
            positions.append(board)
            board = with_move(board, int(answer))


def solve(cli: str, board: str) -> tuple[str, float]:
    """The value, and the seconds that it took."""
    start = time.perf_counter()
    command = [cli, "solve", "--json"]
    output = subprocess.run(command, input=board, capture_output=True, text=True, check=True)
    return json.loads(output.stdout)["value"], time.perf_counter() - start


def race(old_cli: str, cli: str, boards: list[str]) -> None:
    times: dict[str, list[tuple[float, float]]] = {value: [] for value in RANKS}
    for board in boards:
        (old_value, old_time), (value, new_time) = solve(old_cli, board), solve(cli, board)
        if old_value != value:
            sys.exit(f"{board} is a {old_value} to one program and a {value} to the other")
        times[value].append((old_time, new_time))
    for value, pairs in times.items():
        if pairs:
            before, after = (sum(column) for column in zip(*pairs, strict=True))
            median = statistics.median(old / new for old, new in pairs)
            totals = f"{before:.1f} s and {after:.1f} s, {before / after:.2f} times as fast"
            print(f"{value}: {len(pairs)} boards, {totals}; the median ratio is {median:.2f}")


def dictionary(cli: str, text: str) -> None:
    """Each of its positions is a win for X, and so is the move that it gives."""
    boards = []
    for position, cell in re.findall(r"(?m)^([xo\d]*) (\d+)$", text):
        board = re.sub(r"\d+", lambda run: "." * int(run[0]), position).upper().ljust(64, ".")
        boards += [board, with_move(board, int(cell))]
    met = [board for board in boards if board.count(".") >= 64 - TABLE_MARKS]
    reports = analyses(cli, met, NO_TIME)
    agreed = sum(each["value"] == ("win" if each["to_move"] == "X" else "loss") for each in reports)
    print(f"{len(boards) // 2} entries meet the table in {len(met)} positions, and {agreed} agree")
    if not met or agreed < len(met):
        sys.exit(1)


def replies(cli: str) -> None:
    for first in FIRST_MOVES:
        cells = [cell for cell in range(64) if cell != first]
        boards = [with_move(with_move("." * 64, first), cell) for cell in cells]
        alike: dict[tuple[int, int, int, int], list[int]] = {}
        totals: Counter[str] = Counter()
        for cell, report in zip(cells, analyses(cli, boards, NO_TIME), strict=True):
            values = Counter(move["value"] for move in report["moves"])
            totals += values
            row = ((report["plies"] + 1) // 2, values["win"], values["tie"], values["loss"])
            alike.setdefault(row, []).append(cell)
        print(f"X's second moves after cell {first} and any reply: {dict(totals)}")
        for row in sorted(alike, key=lambda row: (-row[0], row[1])):
            print(f"| {first}", ", ".join(map(str, alike[row])), *row, sep=" | ", end=" |\n")


def main() -> None:
    match sys.argv[1:]:
        case ["unknowns", cli, *millis]:
            unknowns(cli, [line.split() for line in sys.stdin], millis[0] if millis else "1000")
        case ["games", cli, wanted]:
            positions = {board for line in sys.stdin for board in game(cli, line.split()[0])}
            print(*random.Random(1).sample(sorted(positions), int(wanted)), sep="\n")
        case ["race", old_cli, cli]:
            race(old_cli, cli, [line.split()[0] for line in sys.stdin])
        case ["dictionary", cli]:
            dictionary(cli, sys.stdin.read())
        case ["replies", cli]:
            replies(cli)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
