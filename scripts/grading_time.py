"""Times what confinement and a sleeping program cost: python3 scripts/grading_time.py [BINARY]."""

from __future__ import annotations

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
ROUNDS = 3
CLASSES = {
    "Python": {"game.py": 30},
    "Mixed": {"game.py": 20, "Game.java": 5, "game.c": 4, "game.js": 1},
    "C": {"game.c": 30},
}


def seconds_to_grade(binary: str, folder: str, is_confined: bool) -> float:
    command = [binary, "grade", "--json", folder, *([] if is_confined else ["--unconfined"])]
    start = time.monotonic()
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    seconds = time.monotonic() - start
    # A program that was not played would be graded in no time.
    assert all(json.loads(line)["status"] == "graded" for line in lines)
    return seconds


def time_a_sleeper(binary: str) -> None:
    """Grades 30 programs with and without a sleep of 4 s a move in one of them, in turn."""
    game = (PROJECT / "tests/programs/game.py").read_text(encoding="utf-8")
    move = "        move(board, player)\n"
    assert move in game
    sleeper = "import time\n" + game.replace(move, move + "        time.sleep(4)\n")
    with tempfile.TemporaryDirectory() as folder:
        for number in range(29):
            Path(folder, f"{number}.py").write_text(game, encoding="utf-8")

        def seconds_with(last: str) -> float:
            Path(folder, "last.py").write_text(last, encoding="utf-8")
            return seconds_to_grade(binary, folder, True)

        rounds = [(seconds_with(game), seconds_with(sleeper)) for _ in range(ROUNDS)]
    plain, sleeping = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"Sleeper: {plain:.1f} s without, {sleeping:.1f} s with, {sleeping / plain:.2f}", flush=True)


def main() -> None:
    if len(sys.argv) < 2:
        subprocess.run(["cargo", "build", "--release"], cwd=PROJECT, check=True)
    binary = sys.argv[1] if len(sys.argv) > 1 else str(PROJECT / "target/release/tictactoe-cli")
    time_a_sleeper(binary)
    for name, programs in CLASSES.items():
        with tempfile.TemporaryDirectory() as folder:
            for program, count in programs.items():
                for number in range(count):
                    shutil.copy(PROJECT / "tests/programs" / program, f"{folder}/{number}{program}")
            rounds = [
                (seconds_to_grade(binary, folder, False), seconds_to_grade(binary, folder, True))
                for _ in range(ROUNDS)
            ]
        unconfined, confined = (statistics.median(times) for times in zip(*rounds, strict=True))
        ratio = confined / unconfined
        print(f"{name}: {unconfined:.1f} s unconfined, {confined:.1f} s confined, {ratio:.2f}")


if __name__ == "__main__":
    main()
