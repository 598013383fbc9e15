"""Times confinement, a sleeper and a large class: python3 scripts/grading_time.py [BINARY]."""

from __future__ import annotations

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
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


def time_large_classes(binary: str) -> None:
    """Takes downloads of two sizes to their gradebooks. Each program ends at once, so that the
    time is that of our own work for a class."""

    def measure(students: int) -> tuple[float, int]:
        with tempfile.TemporaryDirectory() as folder:
            with zipfile.ZipFile(f"{folder}/class.zip", "w") as archive:
                for number in range(students):
                    archive.writestr(f"s{number}_{number}_{number + 1}_a.py", f"print({number})")
            rows = "".join(f"S,{number},\n" for number in range(students))
            Path(folder, "export.csv").write_text("Student,ID,Lab (1)\n" + rows, encoding="utf-8")
            command = [binary, "grade", "class.zip", "--out", "out", "--gradebook", "export.csv"]
            start = time.monotonic()
            with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as grader:
                _, status, usage = os.wait4(grader.pid, 0)
            assert status == 0
            return time.monotonic() - start, usage.ru_maxrss

    rounds = [(*measure(30), *measure(300)) for _ in range(ROUNDS)]
    few, few_memory, many, many_memory = (statistics.median(it) for it in zip(*rounds, strict=True))
    print(f"300 students beside 30: time {many / few:.1f}, memory {many_memory / few_memory:.2f}")


def main() -> None:
    if len(sys.argv) < 2:
        subprocess.run(["cargo", "build", "--release"], cwd=PROJECT, check=True)
    binary = sys.argv[1] if len(sys.argv) > 1 else str(PROJECT / "target/release/tictactoe-cli")
    time_large_classes(os.path.abspath(binary))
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
