#!/usr/bin/env python3
"""Joins the library into two files, actionlist.h and actionlist.c, that any build can take.

Usage: make_drop_in.py OUTPUT-FOLDER PUBLIC-HEADER LICENCE SOURCE...
"""

import re
import sys
from pathlib import Path

PRIVATE_INCLUDE = re.compile(r'^#include "(.+)".*\n', re.MULTILINE)

OPENING = """\
/* The whole of actionlist, joined into one file from src/actionlist/. Compile it as C11 and link
 * with libm. actionlist.h is the manual.
 *
{licence}
 */

/* The library must see a NaN to report it, and promises the same bits on every platform. */
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(_M_FP_FAST) || \\
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "actionlist.c cannot be built with fast maths: add -fno-fast-math or /fp:precise for it"
#endif

/* That macro is for the code that calls the library, and a build may define it for every file. */
#undef ACT_RECORD_SOURCE
#include "actionlist.h"
"""


def with_includes(path: Path, library: Path, seen: set[Path]) -> str:
    """Returns a file's text with each private header put in where it is first included."""
    if path in seen:
        return ""
    seen.add(path)
    text = path.read_text(encoding="utf-8").replace('#include "actionlist.h"\n', "")
    text = PRIVATE_INCLUDE.sub(lambda line: with_includes(library / line[1], library, seen), text)
    return f"\n/* ======== {path.relative_to(library).as_posix()} ======== */\n\n{text}"


def main() -> None:
    output, header, licence, *sources = (Path(argument) for argument in sys.argv[1:])
    licence_lines = licence.read_text(encoding="utf-8").splitlines()
    opening = OPENING.format(licence="\n".join(f" * {line}".rstrip() for line in licence_lines))

    library = header.parent.parent
    seen: set[Path] = set()
    body = "".join(with_includes(source, library, seen) for source in sources)
    (output / "actionlist.c").write_text(opening + body, encoding="utf-8")
    (output / "actionlist.h").write_bytes(header.read_bytes())

    # Tells the build to run this again when a private header changes.
    inputs = " ".join(path.as_posix().replace(" ", "\\ ") for path in sorted(seen))
    rule = f"{(output / 'actionlist.h').as_posix()}: {inputs}\n"
    (output / "drop-in.d").write_text(rule, encoding="utf-8")


if __name__ == "__main__":
    main()
