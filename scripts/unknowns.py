#!/usr/bin/env python3
"""Measures how much of 4x4x4 `analyze` leaves unknown.

    scripts/unknowns.py count CLI < BOARDS
    scripts/unknowns.py games CLI COUNT < OPENINGS

`count` analyses the board that starts each line. If the line goes on with `cell:n` for each move (a
win in n plies, a loss in -n, or 0 for a tie), it also counts the moves that are valued wrongly.
`games` plays `best` against itself from each opening, and prints COUNT positions of those games.
"""

import json
import random
import subprocess
import sys
from typing import Any

RANKS = {"loss": -1, "tie": 0, "win": 1}
MILLIS_A_MOVE = "200"


def is_wrong(move: dict[str, Any], truth: int) -> bool:
    rank = (truth > 0) - (truth < 0)
    # Only an unknown value has bounds, and in older programs not even that.
    least = RANKS.get(move.get("at_least", move["value"]), -1)
    most = RANKS.get(move.get("at_most", move["value"]), 1)
    is_too_quick = move["plies"] is not None and move["plies"] < abs(truth)
    return is_too_quick or not least <= rank <= most


def count(cli: str, lines: list[list[str]]) -> None:
    boards = "".join(line[0] + "\n" for line in lines)
    command = [cli, "analyze", "--each-line", "--json"]
    output = subprocess.run(command, input=boards, capture_output=True, text=True, check=True)
    reports = [json.loads(line) for line in output.stdout.splitlines()]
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
            mark = "X" if board.count("X") == board.count("O") else "O"
            board = board[: int(answer)] + mark + board[int(answer) + 1 :]


def main() -> None:
    match sys.argv[1:]:
        case ["count", cli]:
            count(cli, [line.split() for line in sys.stdin])
        case ["games", cli, wanted]:
            positions = {board for line in sys.stdin for board in game(cli, line.split()[0])}
            print(*random.Random(1).sample(sorted(positions), int(wanted)), sep="\n")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
