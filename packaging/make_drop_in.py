#!/usr/bin/env python3
"""Joins a library into one C file that any build can take, and copies its headers beside that.

Usage: make_drop_in.py OUTPUT-FOLDER DEPFILE LICENCE PUBLIC-HEADER... SOURCE...

The first header gives the C file its name.
"""

import re
import sys
from pathlib import Path

PUBLIC_INCLUDE = re.compile(r'^#include "actionlist\w*\.h"\n', re.MULTILINE)
PRIVATE_INCLUDE = re.compile(r'^#include "(.+)".*\n', re.MULTILINE)

OPENING = """\
/* The whole of {name}, joined into one file from src/{folder}/. Compile it as C11 and
 * link with libm. {name}.h is the manual.
 *
{licence}
 */

/* The library must see a NaN to report it, and promises the same bits on every platform. */
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(_M_FP_FAST) || \\
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "{name}.c cannot be built with fast maths: add -fno-fast-math or /fp:precise for it"
#endif

/* That macro is for the code that calls the library, and a build may define it for every file. */
#undef ACT_RECORD_SOURCE
#include "{name}.h"
"""


def with_includes(path: Path, library: Path, seen: set[Path]) -> str:
    """Returns a file's text with each private header put in where it is first included."""
    if path in seen:
        return ""
    seen.add(path)
    text = PUBLIC_INCLUDE.sub("", path.read_text(encoding="utf-8"))
    text = PRIVATE_INCLUDE.sub(lambda line: with_includes(library / line[1], library, seen), text)
    return f"\n/* ======== {path.relative_to(library).as_posix()} ======== */\n\n{text}"


def main(output: Path, depfile: Path, licence: Path, *files: Path) -> None:
    headers = [file for file in files if file.suffix != ".c"]
    sources = [file for file in files if file.suffix == ".c"]
    name, library = headers[0].stem, headers[0].parent.parent

    licence_lines = licence.read_text(encoding="utf-8").splitlines()
    comment = "\n".join(f" * {line}".rstrip() for line in licence_lines)
    opening = OPENING.format(name=name, folder=library.name, licence=comment)
    seen: set[Path] = set()
    body = "".join(with_includes(source, library, seen) for source in sources)
    (output / f"{name}.c").write_text(opening + body, encoding="utf-8")
    for header in headers:
        (output / header.name).write_bytes(header.read_bytes())

    # Tells the build to run this again when a private header changes.
    inputs = " ".join(path.as_posix().replace(" ", "\\ ") for path in sorted(seen))
    depfile.write_text(f"{(output / headers[0].name).as_posix()}: {inputs}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*(Path(argument) for argument in sys.argv[1:]))
