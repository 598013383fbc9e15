"""Retakes the pictures in screenshots/: python3 scripts/screenshots.py [BINARY].

It needs Xvfb, xdotool and ImageMagick. With no BINARY it builds the game first.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from window import PROJECT, Window, virtual_screen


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
LOST = "board: 3x3; X: medium; 0 0; 0 1; 1 1; 2 2; 1 0; 1 2; 2 0"
SHOTS = [
    Shot("play", game="board: 3x3; O: medium; 0 0; 1 1; 2 2; 0 2", pointer=(460, 610)),
    Shot(
        "small-dark",
        game="board: 3x3; X: human Owls; O: human Foxes; 0 0; 0 1; 1 1; 0 2",
        keys=("9",),
        size=(480, 560),
        is_dark=True,
    ),
    Shot("ending", game="board: 3x3; X: human Owls; O: human Foxes", keys=tuple("31547")),
    Shot("review", game=LOST, clicks=((1100, 514),)),
    Shot("cube", game=CUBE, pointer=(1140, 560)),
    Shot("array", "--lesson array", "board: 3x3; 0 0; 1 1; 2 2; 1 2"),
    Shot("clicks", "--lesson clicks", "board: 3x3; 0 0; 1 1", pointer=(420, 370)),
    Shot("check", "--lesson check", "board: 3x3; 0 0; 1 1; 0 1; 1 2", keys=("Next",) * 2),
    Shot("values", "--lesson values", "board: 3x3; 0 0; 0 1; 1 1; 2 2"),
    Shot("minimax", "--lesson minimax", "board: 3x3; start: XO..XOOX.", keys=("Next",) * 16),
    Shot(
        "menace",
        "--lesson menace --seed 1",
        clicks=((750, 102),),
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


def main() -> None:
    if len(sys.argv) < 2:
        subprocess.run(["cargo", "build", "--release"], cwd=PROJECT, check=True)
    binary = sys.argv[1] if len(sys.argv) > 1 else str(PROJECT / "target/release/tictactoe")
    with virtual_screen():
        for shot in SHOTS:
            with tempfile.TemporaryDirectory() as folder:
                take(binary, shot, Path(folder))


if __name__ == "__main__":
    main()
