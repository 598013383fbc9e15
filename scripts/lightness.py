"""Measures the game beside a bare eframe window: python3 scripts/lightness.py.

It builds both, and needs Linux with Xvfb, xdotool, openbox and Python's python-xlib.
"""

from __future__ import annotations

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from Xlib import X
from Xlib.display import Display

from window import PROJECT, Window, virtual_screen, wait_for, xdotool

BUILT = PROJECT / "target/release"
PROGRAMS = [BUILT / "bare-window", BUILT / "tictactoe"]
STARTS = 21
LESSONS = ["array", "display", "turns", "check", "clicks", "values", "minimax", "menace"]


def first_pixels(program: Path, screen: Display, data: Path | None = None) -> float:
    """Milliseconds from starting the program until the middle of the screen is drawn on."""

    def middle() -> bytes:
        return bytes(screen.screen().root.get_image(960, 540, 1, 1, X.ZPixmap, 0xFFFFFF).data)

    wait_for("an empty screen", lambda: not any(middle()))
    start = time.perf_counter()
    window = Window([program], data)
    while not any(middle()) and window.process.poll() is None:
        time.sleep(0.002)
    elapsed = time.perf_counter() - start
    window.kill()
    return 1000 * elapsed


def memory(program: Path) -> float:
    """The most MiB ever resident, after the keys for a game against `best`."""
    flags = ["--o", "best"] if program.name == "tictactoe" else []
    with Window([program, *flags]) as window:
        for key in "1379246":
            window.press(key)
            time.sleep(0.6)
        status = Path(f"/proc/{window.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


def wake_ups(window: Window) -> int:
    """How often the window's thread runs in two seconds. No frame is drawn without that."""

    def count() -> int:
        return int(Path(f"/proc/{window.process.pid}/schedstat").read_text().split()[2])

    time.sleep(2.5)
    before = count()
    time.sleep(2)
    return count() - before


def report(what: str, bare: float, game: float) -> None:
    print(f"{what}: bare {bare:.1f}, game {game:.1f}, ratio {game / bare:.3f}", flush=True)


def start_with_many_games(screen: Display) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, count) for count in ["10", "10000"]]
        for folder in folders:
            subprocess.run([BUILT / "devtools", "games", folder.name, folder], check=True)
        runs = [[first_pixels(PROGRAMS[1], screen, data) for data in folders] for _ in range(STARTS)]
    few, many = map(statistics.median, zip(*runs))
    print(f"first pixels, ms: 10 games {few:.1f}, 10,000 games {many:.1f}, ratio {many / few:.3f}")


def main() -> None:
    build = ["cargo", "build", "--release"]
    tools = ["--bin", "bare-window", "--bin", "devtools"]
    subprocess.run([*build, "--features", "devtools", *tools], cwd=PROJECT, check=True)
    subprocess.run(build, cwd=PROJECT, check=True)
    with virtual_screen():
        screen = Display()
        runs = [[first_pixels(program, screen) for program in PROGRAMS] for _ in range(STARTS)]
        report("first pixels, ms", *map(statistics.median, zip(*runs)))
        report("memory, MiB", *map(memory, PROGRAMS))
        start_with_many_games(screen)
        screen.close()
        # Minimising needs a window manager.
        with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as manager:
            for flags in [[], ["--board", "4x4x4"], *(["--lesson", name] for name in LESSONS)]:
                with Window([PROGRAMS[1], *flags]) as window:
                    at_rest = wake_ups(window)
                    xdotool("windowminimize", window.id)
                    print(f"wake-ups {flags}: at rest {at_rest}, minimised {wake_ups(window)}")
            manager.terminate()


if __name__ == "__main__":
    main()
