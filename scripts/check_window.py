"""Checks of the real binary in a real window: python3 scripts/check_window.py BINARY."""

from __future__ import annotations

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from window import PROJECT, Window, virtual_screen, wait_for, xdotool

KILLS = 100
MIGRATIONS = 30


def click_square(window: Window, square: int) -> None:
    """In a window of 1280x720, the squares are 180 pixels and the centre is at (640, 430)."""
    row, column = divmod(square, 3)
    window.click(640 + 180 * (column - 1), 430 + 180 * (row - 1))


def moves(stored: Any) -> list[int]:
    return list(stored[stored["board"]]["current"]["moves"]) if stored else []


def a_game_is_played_with_the_mouse(binary: str) -> None:
    with Window([binary]) as window:
        window.resize(1280, 720)
        # The second click is on a taken square, and the last comes after X has won.
        for square in [0, 0, 3, 4, 5, 8, 2]:
            click_square(window, square)
        wait_for("the game to be stored", lambda: len(moves(window.stored())) >= 5)
        assert moves(window.stored()) == [0, 3, 4, 5, 8], window.stored()


def a_killed_game_comes_back_whole(binary: str) -> None:
    """The game replays what it loads through the rules, and sets aside a file that fails."""
    chance = random.Random(1)
    keys = [*"123456789" * 3, "n", "ctrl+z", "ctrl+y"]
    seen: set[str] = set()
    recorded: set[int] = set()
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        for kill in range(KILLS + 1):
            with Window([binary], data) as window:
                assert not list(data.glob("*.kept-*")), f"kill {kill} damaged the file"
                assert not (data / "crash.log").exists(), (data / "crash.log").read_text()
                typing = ["xdotool", "key", "--delay", "12", *chance.choices(keys, k=30)]
                with subprocess.Popen(typing):
                    time.sleep(chance.uniform(0.02, 0.35))
                    window.process.kill()
                    window.process.wait()
                stored = window.stored()
                assert stored or not seen, f"kill {kill} lost the file"
                assert recorded <= window.games().keys(), f"kill {kill} lost a game"
                recorded = set(window.games())
                seen |= {str(stored)} if stored else set()
        assert len(seen) > KILLS / 3, f"only {len(seen)} of the runs changed anything"
        assert len(recorded) > 10, f"only {len(recorded)} games were recorded"
        with Window([binary, "--board", "4x4x4"], data) as window:
            wait_for("the switch to be stored", lambda: window.stored()["board"] == "4x4x4")
            assert window.stored()["3x3"] == stored["3x3"], "the games did not come back"


def a_killed_migration_loses_nothing(binary: str) -> None:
    """Each kill falls just after one of the files of the migration has appeared."""
    chance = random.Random(1)
    sample = PROJECT / "tests/samples/state-1.json"
    for kill in range(MIGRATIONS):
        with tempfile.TemporaryDirectory() as folder:
            data = Path(folder)
            shutil.copy(sample, data / "state.json")
            awaited = data / ["lock", "state.v1.json", "games.jsonl"][kill % 3]
            first = Window([binary], data)
            while not awaited.exists():
                assert first.process.poll() is None, "the game ended by itself"
            time.sleep(chance.choice([0, 0, 0.001, 0.003]))
            first.kill()
            with Window([binary], data) as window:
                wait_for("the migration", lambda: window.stored()["version"] == 2)
                assert list(window.games().values()) == [[0, 3, 1, 4, 2], [4]], window.games()
                assert moves(window.stored()) == [0, 21, 63], window.stored()
                assert (data / "state.v1.json").read_bytes() == sample.read_bytes()
                assert not list(data.glob("*.kept-*")), f"kill {kill} damaged a file"


def the_other_renderer_takes_over(binary: str) -> None:
    no_opengl = {"__GLX_VENDOR_LIBRARY_NAME": "none", "__EGL_VENDOR_LIBRARY_FILENAMES": "/none"}
    with Window([binary], env={**no_opengl, "LIBGL_DRIVERS_PATH": "/none"}) as window:
        shown_by = Path(f"/proc/{xdotool('getwindowpid', window.id)}/environ").read_bytes()
        assert b"TICTACTOE_RENDERER=wgpu" in shown_by
        window.press("5")
        wait_for("a move under wgpu", lambda: moves(window.stored()) == [4])


def a_students_program_takes_what_the_teacher_types(binary: str) -> None:
    """The program is confined, so only the list of processes shows what it does."""

    def is_running() -> bool:
        return subprocess.run(["pgrep", "-f", "waits_for_7"], capture_output=True, check=False).returncode == 0

    with tempfile.TemporaryDirectory() as folder:
        programs = Path(folder, "9b")
        programs.mkdir()
        (programs / "waits_for_7.py").write_text("while input() != '7':\n    pass\n")
        (programs / "zoe.py").write_text("")
        # With this rubric the grader itself runs nothing.
        (programs / "rubric.toml").write_text("points = [0]\nby_eye.tidy = 1\n")
        cli = Path(binary).with_name("tictactoe-cli")
        subprocess.run([cli, "grade", programs, "--out", f"{programs}-grades"], capture_output=True, check=True)
        with Window([binary, programs]) as window:
            window.resize(1280, 720)

            def press_try_it() -> bool:
                """Until the class has been read, these clicks land on nothing."""
                window.click(100, 195)
                window.click(1020, 104)
                return is_running()

            wait_for("Try it to start the program", press_try_it)
            window.click(900, 430)
            window.press("6", "Return")
            assert is_running()
            window.press("7", "Return")
            wait_for("the program to end", lambda: not is_running())


def with_no_display_it_says_why(binary: str) -> None:
    env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    result = subprocess.run(
        [binary], env=env, capture_output=True, text=True, timeout=60, check=False
    )
    assert result.returncode == 1 and "tictactoe-cli play" in result.stderr, result


def main() -> None:
    checks = [
        a_game_is_played_with_the_mouse,
        a_killed_game_comes_back_whole,
        a_killed_migration_loses_nothing,
        the_other_renderer_takes_over,
        a_students_program_takes_what_the_teacher_types,
        with_no_display_it_says_why,
    ]
    with virtual_screen():
        for check in checks:
            check(sys.argv[1])
            print(f"{check.__name__} ... ok", flush=True)


if __name__ == "__main__":
    main()
