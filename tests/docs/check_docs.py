#!/usr/bin/env python3
"""Checks the README, the pages under docs/ and the examples in the public header.

check_docs.py links ROOT
    Every relative link, picture and #anchor leads somewhere. A link to a line, as in
    [`name`](file.c#L12), leads to the first line of code that has that name.

check_docs.py relink ROOT
    Corrects the numbers in such links.

check_docs.py examples ROOT DROP-IN-SOURCE COMPILER...
    Every ```c block compiles without a warning. The blocks of a page are joined in order, so one
    may build on those above it; actionlist.h and the usual libc headers are included for them.
    A block with a main() is also run, and is left out of what follows. A block that quotes a file
    under src/ is not compiled again. A ```cpp block is compiled by itself.
    So are the indented examples in actionlist.h, after header_context.h, which names what they use.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

BLOCK = re.compile(r"^ *```(\S*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
HEADER_BLOCK = re.compile(r"^ \*\n( \* {5}\S.*\n(?:(?: \*\n)? \* {5}.*\n)*)", re.MULTILINE)
LINK = re.compile(r'\]\(([^)\s]+)[^)]*\)|(?:src|href)="([^"]+)"')
LINE_LINK = re.compile(r"\[`([^`]+)`\]\(([^)#]+)#L\d+\)")
HEADERS = ["math.h", "stdbool.h", "stddef.h", "stdint.h", "stdio.h", "stdlib.h", "string.h",
           "actionlist.h"]
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-Wno-unused-function",
            "-Wno-unused-variable", "-Wno-unused-const-variable", "-Wno-unused-parameter"]


@dataclass
class Block:
    language: str
    code: str
    page: Path
    line: int

    def located(self) -> str:
        """The code, marked so that the compiler's messages point into the page."""
        return f'#line {self.line} "{self.page.as_posix()}"\n{self.code}'


def pages(root: Path) -> list[Path]:
    return [*sorted(root.glob("*.md")), root / "src/README.md", *sorted(root.glob("docs/**/*.md"))]


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ +(.*)", BLOCK.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page: Path, link: str) -> bool:
    name, _, anchor = unquote(link).partition("#")
    target = page.parent / name if name else page
    if anchor and target.suffix == ".md" and target.exists():
        return anchor in anchors(target)
    return target.exists()


def line_of(name: str, source: Path) -> int:
    """Where a struct is defined, or else where a name first comes outside a comment; or 0."""
    code = re.sub(r"/\*.*?\*/", lambda comment: "\n" * comment[0].count("\n"), read(source),
                  flags=re.DOTALL)
    ending = r" \{" if name.startswith("struct ") else r"\b"
    found = re.search(rf"\b{re.escape(name)}{ending}", code)
    return code.count("\n", 0, found.start()) + 1 if found else 0


def relinked(page: Path) -> str:
    def mend(link: re.Match[str]) -> str:
        return f"[`{link[1]}`]({link[2]}#L{line_of(link[1], page.parent / link[2])})"

    return LINE_LINK.sub(mend, read(page))


def check_links(root: Path) -> list[str]:
    faults = []
    count = 0
    for page in pages(root):
        if relinked(page) != read(page) or "#L0)" in read(page):
            faults.append(f"{page.relative_to(root)}: a link misses its line; "
                          "try tests/docs/check_docs.py relink .")
        prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", read(page)))
        for match in LINK.finditer(prose):
            link = match[1] or match[2]
            if re.match(r"[a-z]+:", link):
                continue
            count += 1
            if not leads_somewhere(page, link):
                faults.append(f"{page.relative_to(root)}: nothing at {link}")
    print(f"{count} links")
    return faults if count else ["found no links"]


def blocks(page: Path) -> list[Block]:
    text = read(page)
    return [Block(match[1].lower(), match[2], page, text.count("\n", 0, match.start(2)) + 1)
            for match in BLOCK.finditer(text)]


def header_blocks(header: Path) -> list[Block]:
    text = read(header)
    found = []
    for match in HEADER_BLOCK.finditer(text):
        code = re.sub(r"^ \*| \*/$", "", match[1], flags=re.MULTILINE)
        line = text.count("\n", 0, match.start(1)) + 1
        if not code.lstrip().startswith("static "):
            code = f"void example_at_{line}(void) {{{code}}}\n"
        found.append(Block("c", code, header, line))
    return found


def bare_lines(code: str) -> list[str]:
    return [line.strip() for line in code.splitlines() if line.strip()]


def is_quotation(block: Block, sources: list[list[str]]) -> bool:
    """Whether all its lines stand, in order, in one source file."""
    for source in sources:
        rest = iter(source)
        if all(line in rest for line in bare_lines(block.code)):
            return True
    return False


def run(command: list[str], text: str = "") -> list[str]:
    """Returns a fault if the command fails or says anything on stderr."""
    result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=120,
                            check=False)
    if result.returncode == 0 and not result.stderr:
        return []
    return [f"{command[0]} ended with status {result.returncode}:\n{result.stderr}"]


@dataclass
class Examples:
    compiler: list[str]
    flags: list[str]
    library: Path
    sources: list[list[str]]

    def compile(self, joined: list[Block], output: list[str]) -> list[str]:
        text = "".join(f"#include <{header}>\n" for header in HEADERS)
        text += "".join(block.located() for block in joined)
        return run([*self.compiler, "-std=c11", *self.flags, "-xc", "-", "-xnone", *output], text)

    def compile_and_run(self, joined: list[Block]) -> list[str]:
        program = str(self.library.with_name(f"{joined[-1].page.stem}-line-{joined[-1].line}"))
        return self.compile(joined, [str(self.library), "-lm", "-o", program]) or run([program])

    def check_page(self, page: Path) -> list[str]:
        faults = []
        earlier: list[Block] = []
        for block in blocks(page):
            if block.language in ("cpp", "c++") and shutil.which("c++"):
                command = ["c++", "-std=c++17", *self.flags, "-fsyntax-only", "-xc++", "-"]
                faults += run(command, block.located())
            elif block.language != "c" or is_quotation(block, self.sources):
                continue
            elif "int main(" in block.code:
                faults += self.compile_and_run([*earlier, block])
            else:
                earlier.append(block)
        return faults + self.compile(earlier, ["-fsyntax-only"])


def check_examples(root: Path, drop_in: Path, compiler: list[str]) -> list[str]:
    sources = [bare_lines(read(path)) for path in root.glob("src/**/*.[ch]")]
    flags = [*WARNINGS, f"-I{drop_in.parent}", f"-I{root / 'src'}",
             f"-I{root / 'src/actionlist/include'}"]
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "actionlist.o"
        faults = run([*compiler, "-std=c11", "-c", str(drop_in), "-o", str(library)])
        examples = Examples(compiler, flags, library, sources)
        for page in pages(root):
            faults += examples.check_page(page)
        in_header = header_blocks(root / "src/actionlist/include/actionlist.h")
        context = Path(__file__).with_name("header_context.h")
        faults += examples.compile(in_header, ["-fsyntax-only", "-include", str(context)])
    count = sum(block.language == "c" for page in pages(root) for block in blocks(page))
    print(f"{count} C examples in pages, and {len(in_header)} in the header")
    return faults if count and in_header else ["found no C examples"]


def main() -> int:
    root = Path(sys.argv[2])
    if sys.argv[1] == "relink":
        for page in pages(root):
            page.write_text(relinked(page), encoding="utf-8")
    if sys.argv[1] in ("links", "relink"):
        faults = check_links(root)
    else:
        faults = check_examples(root, Path(sys.argv[3]), sys.argv[4:])
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
