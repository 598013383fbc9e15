"""Gathers the licences of the crates and fonts that are inside a build."""

from __future__ import annotations

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|unlicense)", re.IGNORECASE)


def cargo(*words: str) -> str:
    return subprocess.run(
        ["cargo", *words, "--locked"], check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def licence_files(crate: Path) -> list[Path]:
    """A font's licence lies beside the font, under any name."""
    own = [file for file in crate.iterdir() if file.is_file() and LICENCE_FILE.match(file.name)]
    return sorted([*own, *crate.glob("LICENSES/*"), *crate.glob("fonts/*.txt")])


def notice(target: str) -> str:
    """Every crate with its terms and authors, then each distinct licence text once."""
    tree = cargo("tree", "--target", target, "--edges=normal", "--prefix=none", "--format={p}")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates: list[str] = []
    texts: dict[str, list[str]] = defaultdict(list)
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if (crate["name"], f"v{crate['version']}") not in used or not crate["source"]:
            continue
        origin = ", ".join(filter(None, [*crate["authors"], crate["repository"]]))
        crates.append(f"{crate['name']} {crate['version']}: {crate['license']}. {origin}")
        for file in licence_files(Path(crate["manifest_path"]).parent):
            text = file.read_text(encoding="utf-8", errors="replace").strip()
            texts[text].append(f"{crate['name']} ({file.name})")
    heading = "This program contains these crates, with the fonts in them."
    sections = [f"{'=' * 78}\n{', '.join(users)}\n\n{text}" for text, users in texts.items()]
    return "\n\n".join([heading, "\n".join(crates), *sections]) + "\n"
