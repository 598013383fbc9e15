"""Runs the real game on a virtual screen, to click it and to take its picture."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

PROJECT = Path(__file__).resolve().parent.parent
T = TypeVar("T")


def wait_for(what: str, probe: Callable[[], T], seconds: float = 30) -> T:
    """Returns the first true value that `probe` gives."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if value := probe():
            return value
        time.sleep(0.02)
    raise TimeoutError(f"gave up waiting for {what}")


@contextmanager
def virtual_screen(width: int = 1920, height: int = 1080) -> Iterator[None]:
    """Points DISPLAY at a new Xvfb for as long as the block runs."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout is not None
            os.environ["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
            os.environ.pop("WAYLAND_DISPLAY", None)
            yield
        finally:
            server.terminate()


def xdotool(*words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


class Window:
    """A running game. Leaving its `with` block kills it."""

    def __init__(
        self, command: Sequence[object], data: Path | None = None, env: dict[str, str] | None = None
    ) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        self.data = data or Path(self._scratch.name)
        # The scripts click where the English buttons stand.
        ours = {"TICTACTOE_DATA_DIR": str(self.data), "LANGUAGE": "en"}
        environment = {**os.environ, **ours, **(env or {})}
        # In a group of its own, so that a second attempt that it starts is killed with it.
        words = list(map(str, command))
        self.process = subprocess.Popen(words, env=environment, start_new_session=True)
        self.id = ""

    def __enter__(self) -> Window:  # noqa: PYI034 - Self needs Python 3.11
        try:
            find = ("search", "--onlyvisible", "--name", "^Tic-tac-toe$")
            self.id = wait_for("the window", lambda: xdotool(*find))
        except TimeoutError:
            self.kill()
            raise
        xdotool("windowfocus", self.id)
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def kill(self) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._scratch.cleanup()

    def resize(self, width: int, height: int) -> None:
        # The game fits itself to the screen in its first frames.
        time.sleep(0.4)
        xdotool("windowmove", self.id, 0, 0, "windowsize", self.id, width, height)
        time.sleep(0.6)

    def point(self, x: float, y: float) -> None:
        xdotool("mousemove", "--window", self.id, round(x), round(y))
        time.sleep(0.15)

    def click(self, x: float, y: float) -> None:
        self.point(x, y)
        xdotool("click", 1)
        time.sleep(0.25)

    def press(self, *keys: str) -> None:
        for key in keys:
            xdotool("key", key)
            time.sleep(0.2)

    def picture(self, path: Path | str) -> None:
        time.sleep(0.7)
        subprocess.run(["import", "-window", self.id, "-strip", f"PNG24:{path}"], check=True)

    def games(self) -> dict[int, list[int]]:
        """The moves of each recorded game, by its id. A line that a kill cut off is left out."""
        file = self.data / "games.jsonl"
        lines = file.read_bytes().split(b"\n")[:-1] if file.exists() else []
        games = [json.loads(line)["game"] for line in lines]
        return {game["id"]: game["moves"] for game in games}

    def stored(self) -> Any:
        """What the game has stored, or None if it has stored nothing yet."""
        file = self.data / "state.json"
        return json.loads(file.read_text(encoding="utf-8")) if file.exists() else None
