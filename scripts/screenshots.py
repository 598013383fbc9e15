"""Retakes the pictures in screenshots/: python3 scripts/screenshots.py [BINARY].

It needs Xvfb, xdotool and ImageMagick. With no BINARY it builds the game first.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

from window import PROJECT, Window, virtual_screen, xdotool


@dataclass
class Shot:
    name: str
    flags: str = ""
    # The lines of a game file, parted by semicolons.
    game: str = ""
    clicks: tuple[tuple[int, int], ...] = ()
    keys: tuple[str, ...] = ()
    pointer: tuple[int, int] = (1, 1)
    size: tuple[int, int] = (1280, 720)
    is_dark: bool = False


CUBE = "board: 4x4x4; O: hard; 0 0 3; 0 0 0; 1 1 2; 1 1 1; 2 3 1; 2 2 2"
LOST = f"{CUBE}; 3 2 1; 3 3 3"
SHOW_CODE = (70, 684)
CHOOSE_CPP = ((400, 684), (640, 447))
# Show code, Bug, and Find a game.
SHOW_A_BUG = (SHOW_CODE, (950, 670), (1150, 670))
SHOTS = [
    Shot("play", game="board: 3x3; O: medium; 0 0; 1 1; 2 2; 0 2", pointer=(460, 610)),
    Shot(
        "small-dark",
        game="board: 3x3; X: human Owls; O: human Foxes; 0 0; 0 1; 1 1; 0 2",
        keys=("9",),
        size=(480, 560),
        is_dark=True,
    ),
    Shot("spanish", "--lang es", CUBE, size=(1024, 768), is_dark=True),
    Shot("ending", game="board: 3x3; X: human Owls; O: human Foxes", keys=tuple("31547")),
    Shot("review", game=LOST, clicks=((960, 129),)),
    Shot("cube", game=CUBE),
    Shot("puzzles", "--board 4x4x4 --seed 2", clicks=((1030, 36), (110, 335), (1134, 521))),
    Shot("array", "--lesson array", "board: 3x3; 0 0; 1 1; 2 2; 1 2"),
    Shot(
        "display",
        "--lesson display",
        "board: 3x3; 0 0; 1 1; 0 2",
        clicks=(SHOW_CODE,),
        keys=("Next",) * 14,
    ),
    Shot(
        "clicks",
        "--lesson clicks",
        clicks=(*CHOOSE_CPP, SHOW_CODE, (350, 400)),
        keys=("Next",) * 4,
    ),
    Shot("turns", "--lesson turns", clicks=SHOW_A_BUG),
    Shot("check", "--lesson check", clicks=SHOW_A_BUG),
    Shot("values", "--lesson values", "board: 3x3; 0 0; 0 1; 1 1; 2 2"),
    Shot("minimax", "--lesson minimax", "board: 3x3; start: XO..XOOX.", keys=("Next",) * 18),
    Shot(
        "menace",
        "--lesson menace --seed 1",
        clicks=((715, 105),),
        keys=("Next",),
    ),
]


def take(binary: str, shot: Shot, folder: Path) -> None:
    command = [binary, *shot.flags.split()]
    if shot.game:
        game = folder / "game.txt"
        game.write_text("tictactoe game 1\n" + shot.game.replace(";", "\n"), encoding="utf-8")
        command.append(str(game))
    # A first run stores the game, so that the second shows it with no "Opened" message.
    with Window(command, folder) as window:
        time.sleep(0.5)
        stored = window.stored()
    stored["settings"]["theme"] = "dark" if shot.is_dark else "light"
    (folder / "state.json").write_text(json.dumps(stored), encoding="utf-8")
    with Window([binary, *shot.flags.split()], folder) as window:
        window.resize(*shot.size)
        for point in shot.clicks:
            window.click(*point)
        window.press(*shot.keys)
        window.point(*shot.pointer)
        window.picture(PROJECT / "screenshots" / f"{shot.name}.png")


def take_grades(binary: str, folder: Path) -> None:
    """Grades a class that is made by putting bugs into one of the tests' programs."""
    game = (PROJECT / "tests/programs/game.py").read_text(encoding="utf-8")
    bugs = [
        game,
        game.replace("answer.isdigit() and ", ""),
        game.replace(", (2, 4, 6)", ""),
        game.replace('column] == " "', "column]").replace("1 <= int", "0 <= int"),
        game.replace("def main()", "def main"),
        game,
        "import pygame",
        game.replace('"XOXOXOXOX"', '"XOXOXOXO"'),
    ]
    download = folder / "9B, tic-tac-toe.zip"
    with zipfile.ZipFile(download, "w") as archive:
        for number, text in enumerate(bugs, 1):
            late = "LATE_" if number == 2 else ""
            archive.writestr(f"student{number}_{late}{100 + number}_{number}_game.py", text)
    with Window([binary, download]) as window:
        window.resize(1280, 720)
        time.sleep(3)
        window.press("shift+Tab", "Return")
        time.sleep(30)
        window.press("Down", "Down", "Down", "c")
        xdotool("type", "Nearly! Count the lines in your list.")
        window.point(1, 1)
        window.picture(PROJECT / "screenshots/grade.png")


def main() -> None:
    if len(sys.argv) < 2:
        subprocess.run(["cargo", "build", "--release"], cwd=PROJECT, check=True)
    binary = sys.argv[1] if len(sys.argv) > 1 else str(PROJECT / "target/release/tictactoe")
    with virtual_screen():
        for shot in SHOTS:
            with tempfile.TemporaryDirectory() as folder:
                take(binary, shot, Path(folder))
        with tempfile.TemporaryDirectory() as folder:
            take_grades(binary, Path(folder))


if __name__ == "__main__":
    main()
