"""Builds the packages for one system into dist/: python3 packaging/package.py linux|windows|macos.

docs/install.md lists the tools that each needs.
"""

from __future__ import annotations

import argparse
import json
import os
import plistlib
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import licences

PROJECT = Path(__file__).resolve().parent.parent
DIST = PROJECT / "dist"
PROGRAMS = ["tictactoe", "tictactoe-cli"]
OLDEST_GLIBC = "2.28"
OLDEST_MACOS = "11.0"


def run(*words: object) -> None:
    subprocess.run(list(map(str, words)), check=True)


def run_patiently(*words: object) -> None:
    """Tries a command again after each of a few waits."""
    for seconds in [2, 10, 30]:
        try:
            return run(*words)
        except subprocess.CalledProcessError:
            time.sleep(seconds)
    run(*words)


class Packager:
    def __init__(self) -> None:
        metadata = json.loads(licences.cargo("metadata", "--format-version=1", "--no-deps"))
        self.version: str = metadata["packages"][0]["version"]
        self.built = Path(metadata["target_directory"])

    def stage(self, system: str, target: str) -> Path:
        """An empty folder for a package, but for the papers that each one carries."""
        folder = self.built / "packages" / f"tictactoe-{self.version}-{system}"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        shutil.copy("LICENSE", folder / "LICENSE.txt")
        shutil.copy("packaging/READ-ME.txt", folder)
        for file in [Path("lab/test_check.py"), *Path("lab").glob("*.toml")]:
            shutil.copy(file, folder)
        (folder / "THIRD-PARTY.txt").write_text(licences.notice(target), encoding="utf-8")
        return folder

    def archive(self, folder: Path, kind: str) -> None:
        print(shutil.make_archive(str(DIST / folder.name), kind, folder.parent, folder.name))

    def linux(self) -> None:
        target = "x86_64-unknown-linux-gnu"
        run("cargo", "zigbuild", "--release", "--locked", "--target", f"{target}.{OLDEST_GLIBC}")
        folder = self.stage("linux-x86_64", target)
        for program in PROGRAMS:
            shutil.copy(self.built / target / "release" / program, folder)
        shutil.copy("packaging/tictactoe.desktop", folder)
        shutil.copy("packaging/icon.svg", folder / "tictactoe.svg")
        self.archive(folder, "gztar")
        self.autograder(folder)
        # cargo-deb looks for built files beside the programs.
        shutil.copy(folder / "THIRD-PARTY.txt", self.built / target / "release")
        run("cargo", "deb", "--no-build", "--no-strip", "--target", target, "--output", DIST)

    def autograder(self, linux_package: Path) -> None:
        """The zip for Gradescope, which wants its files at the top and in no folder."""
        papers = ["tictactoe-cli", "LICENSE.txt", "THIRD-PARTY.txt"]
        files = [*Path("lab/gradescope").iterdir(), *(linux_package / name for name in papers)]
        path = DIST / f"tictactoe-{self.version}-gradescope.zip"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for file in files:
                archive.write(file, file.name)
        print(path)

    def windows(self) -> None:
        target = "x86_64-pc-windows-" + ("msvc" if sys.platform == "win32" else "gnu")
        build = ["cargo", "build", "--release", "--locked", "--target", target]
        run(*build, "--bin", "tictactoe")
        # Built apart, because MinGW's linker would leave the whole window inside it.
        run(*build, "--no-default-features")
        folder = self.stage("windows-x86_64", target)
        for program in PROGRAMS:
            shutil.copy(self.built / target / "release" / f"{program}.exe", folder)
        self.archive(folder, "zip")

    def macos(self) -> None:
        targets = ["aarch64-apple-darwin", "x86_64-apple-darwin"]
        os.environ["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_MACOS
        for target in targets:
            run("cargo", "build", "--release", "--locked", "--target", target)
        folder = self.stage("macos", targets[0])
        app = folder / "Tic-tac-toe.app"
        programs, resources = app / "Contents/MacOS", app / "Contents/Resources"
        programs.mkdir(parents=True)
        resources.mkdir()
        for program in PROGRAMS:
            halves = [self.built / target / "release" / program for target in targets]
            run("lipo", "-create", "-output", programs / program, *halves)
        for file in [PROJECT / "packaging/icon.icns", *folder.glob("*.txt")]:
            shutil.copy(file, resources)
        (app / "Contents/Info.plist").write_bytes(plistlib.dumps(self.mac_details()))
        # A signature with no identity. Without any, Apple silicon calls the app damaged.
        run("codesign", "--force", "--deep", "--sign", "-", app)
        image = DIST / f"{folder.name}.dmg"
        # hdiutil fails now and then with "Resource busy".
        run_patiently(
            "hdiutil", "create", "-ov", "-volname", "Tic-tac-toe", "-srcfolder", folder, image
        )

    def mac_details(self) -> dict[str, str | bool]:
        return {
            "CFBundleExecutable": "tictactoe",
            "CFBundleIconFile": "icon.icns",
            "CFBundleIdentifier": "rs.tictactoe.game",
            "CFBundleName": "Tic-tac-toe",
            "CFBundlePackageType": "APPL",
            "CFBundleShortVersionString": self.version,
            "CFBundleVersion": self.version,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSHighResolutionCapable": True,
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=["linux", "windows", "macos"])
    system = parser.parse_args().system
    os.chdir(PROJECT)
    DIST.mkdir(exist_ok=True)
    getattr(Packager(), system)()


if __name__ == "__main__":
    main()
