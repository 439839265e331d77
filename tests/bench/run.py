"""Usage: run.py RAMPKIT [NAME...]

Runs each `job_*` function in the `bench_*.py` files here, or those whose name holds a NAME.
Exits with 1 if a goal is missed.
"""

import importlib
import sys
import tempfile
from pathlib import Path

from harness import Bench


def main(rampkit: str, *wanted: str) -> int:
    print("| job | measured | goal | verdict |\n|---|---|---|---|")
    missed: list[str] = []
    for file in sorted(Path(__file__).parent.glob("bench_*.py")):
        for name, job in vars(importlib.import_module(file.stem)).items():
            chosen = not wanted or any(part in f"{file.stem}.{name}" for part in wanted)
            if name.startswith("job_") and chosen:
                with tempfile.TemporaryDirectory(prefix="rampkit-bench-") as folder:
                    job(Bench(str(Path(rampkit).resolve()), Path(folder), missed))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
