#!/usr/bin/env python3
"""Writes the game's three fonts as C arrays, so that it never looks for one as it runs.

Usage: embed_fonts.py OUTPUT DEPFILE [REGULAR BOLD MONO]

Without the three files, fontconfig finds Inter and JetBrains Mono, or else the nearest it has.
"""

import subprocess
import sys
from pathlib import Path

PATTERNS = ["Inter,sans\\-serif:medium", "Inter,sans\\-serif:bold", "JetBrains Mono,monospace"]
BYTES_A_LINE = 32


def find(pattern: str) -> tuple[Path, int]:
    """Returns a file, and the index of the face within it."""
    command = ["fc-match", "--format=%{index} %{file}", f"{pattern}:scalable=true"]
    answer = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    index, _, file = answer.partition(" ")
    if not file:
        sys.exit("fontconfig knows no fonts. Install Inter and JetBrains Mono, or use -Dfonts.")
    return Path(file), int(index)


def array(name: str, data: bytes) -> str:
    rows = (data[start : start + BYTES_A_LINE] for start in range(0, len(data), BYTES_A_LINE))
    lines = "".join(",".join(map(str, row)) + ",\n" for row in rows)
    return f"static const unsigned char {name}[] = {{\n{lines}}};\n"


def main(output: Path, depfile: Path, *given: Path) -> None:
    faces = [(file, 0) for file in given] or [find(pattern) for pattern in PATTERNS]
    text = '/* Made by packaging/embed_fonts.py. */\n#include "platform/canvas.h"\n'
    entries = ""
    for number, (file, index) in enumerate(faces):
        text += array(f"font_{number}", file.read_bytes())
        entries += f"    {{font_{number}, (int)sizeof font_{number}, {index}}},\n"
    text += f"const struct font_file FONT_FILES[FONT_COUNT] = {{\n{entries}}};\n"
    output.write_text(text, encoding="utf-8")

    inputs = " ".join(file.as_posix().replace(" ", "\\ ") for file, _ in faces)
    depfile.write_text(f"{output.as_posix()}: {inputs}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*(Path(argument) for argument in sys.argv[1:]))
