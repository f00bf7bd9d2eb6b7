"""Prints a compile_commands.json with only the last command for each source file."""

import json
import sys
from pathlib import Path


def main(database: Path) -> None:
    commands = json.loads(database.read_text(encoding="utf-8"))
    print(json.dumps(list({command["file"]: command for command in commands}.values())))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
