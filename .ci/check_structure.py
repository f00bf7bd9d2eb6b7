"""check_structure.py BUILD-FOLDER checks that the source keeps the shape of docs/architecture.md.

Includes point down, through the demo's layers and through the library's folders; and no more than
three files call each other in a circle. The build must not be a unity build, as a release is.
"""

import json
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
LARGEST_CIRCLE = 3

# From the top down. A file belongs to the longest name with which its path under src/ starts.
DEMO_LAYERS = ["main.c", "game/", "example/", "game/scenery/", "lessons/", "ui/", "game/rules/",
               "platform/", "inspector/"]
LIBRARY_LAYERS = ["actionlist/", *(f"actionlist/{folder}/" for folder in
                                   ["actions", "debug", "values", "core", "base", "include"])]
# Files that lie apart from their layer, so that src/example/ holds what a newcomer should read.
GUESTS = {
    **{f"example/{name}.": "game/" for name in
       ["states", "intro", "idle", "active", "solved", "menus"]},
    "game/run/": "example/",
}
MAY_INCLUDE_SDL = ("platform/", "hello.c")

Graph = dict[str, set[str]]


def layer_of(name: str) -> str:
    starts = [start for start in [*DEMO_LAYERS, *LIBRARY_LAYERS, *GUESTS] if name.startswith(start)]
    longest = max(starts, key=len, default=name)
    return GUESTS.get(longest, longest)


def layers_below(layer: str) -> list[str]:
    """Those that a file in `layer` may include, its own among them."""
    if layer in LIBRARY_LAYERS:
        return LIBRARY_LAYERS[LIBRARY_LAYERS.index(layer):]
    below = DEMO_LAYERS[DEMO_LAYERS.index(layer):] if layer in DEMO_LAYERS else []
    if layer in ("lessons/", "ui/"):
        below.remove("game/rules/")  # the rules know nothing of the screen, nor it of them
    return [*below, "actionlist/include/"]


def find_header(name: str, including: Path) -> str | None:
    for folder in [including.parent, SOURCE, SOURCE / "actionlist", SOURCE / "actionlist/include"]:
        if (folder / name).is_file():
            return (folder / name).resolve().relative_to(SOURCE).as_posix()
    return None


def check_includes() -> list[str]:
    faults = []
    for path in sorted(SOURCE.rglob("*.[ch]")):
        name = path.relative_to(SOURCE).as_posix()
        text = path.read_text(encoding="utf-8")
        for written in re.findall(r'^#\s*include\s*["<](.+?)[">]', text, re.MULTILINE):
            header = find_header(written, path)
            if written.startswith("SDL") and not name.startswith(MAY_INCLUDE_SDL):
                faults.append(f"src/{name} includes {written}, which is for platform/ to use")
            elif header and layer_of(header) not in layers_below(layer_of(name)):
                faults.append(f"src/{name} includes src/{header}, which is not below it")
    return faults


def read_calls(build: Path) -> Graph:
    """For each source file, the files whose functions or data it uses."""
    owners: dict[str, str] = {}
    needs: Graph = {}
    for command in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = (build / command["file"]).resolve()
        if not (source.is_relative_to(SOURCE) and command["output"].startswith("src/")):
            continue
        name = source.relative_to(SOURCE).as_posix()
        listing = subprocess.check_output(["nm", "-gP", build / command["output"]], text=True)
        symbols = [line.split()[:2] for line in listing.splitlines()]
        needs[name] = {symbol for symbol, kind in symbols if kind == "U"}
        owners.update({symbol: name for symbol, kind in symbols if kind != "U"})
    return {name: {owners[symbol] for symbol in symbols & owners.keys()}
            for name, symbols in needs.items()}


def find_circles(calls: Graph) -> list[set[str]]:
    """Merges each cycle into one group, until the groups can be put in order."""
    group_of = {name: frozenset([name]) for name in calls}
    while True:
        groups = {group: {group_of[callee] for name in group for callee in calls[name]} - {group}
                  for group in group_of.values()}
        try:
            TopologicalSorter(groups).prepare()
        except CycleError as error:
            merged = frozenset().union(*error.args[1])
            group_of.update(dict.fromkeys(merged, merged))
        else:
            return [set(group) for group in groups if len(group) > 1]


def check_calls(build: Path) -> list[str]:
    calls = read_calls(build)
    if not any(name.startswith("actionlist/") for name in calls):
        return [f"{build} has no object files of the library's sources"]
    return [f"{len(circle)} files call each other in a circle: {' '.join(sorted(circle))}"
            for circle in find_circles(calls) if len(circle) > LARGEST_CIRCLE]


def main() -> int:
    faults = check_includes() + check_calls(Path(sys.argv[1]))
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
