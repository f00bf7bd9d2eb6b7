"""Prints "RESULT NAME" for each test in one of Meson's testlog.json files, if there is one."""

import json
import sys
from pathlib import Path


def main(log: Path) -> None:
    if log.exists():
        for line in log.read_text(encoding="utf-8").splitlines():
            test = json.loads(line)
            print(test["result"], test["name"])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
