"""Fails if a folder of src includes one that src/CMakeLists.txt does not put below it."""

import re
import sys
from pathlib import Path

SOURCES = Path(__file__).parent.parent / "src"


def allowed_layers() -> dict[str, set[str]]:
    allowed = {"oiio": {"texture"}}
    text = (SOURCES / "CMakeLists.txt").read_text()
    for arguments in re.findall(r"^rampkit_layer\((.*)\)$", text, re.MULTILINE):
        name, *below = arguments.split()
        allowed[name] = {name}.union(*(allowed[layer] for layer in below))
    return allowed


def main() -> int:
    allowed = allowed_layers()
    faults = [f"{file}: must not include from {included}/"
              for file in sorted(SOURCES.rglob("*.[ch]pp"))
              for included in re.findall(r'#include "(\w+)/', file.read_text(encoding="utf-8"))
              if included not in allowed[file.relative_to(SOURCES).parts[0]]]
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
