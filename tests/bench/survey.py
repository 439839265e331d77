"""Usage: survey.py RAMPKIT

Times every source, model, format and command at three sizes, then at ten times the usual counts.
It has no goals: it is for finding outliers, and work that grows faster than the job.
"""

import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from bench_bake import write_presets
from harness import Bench, Command

SIZES = ("256x4", "256x256", "2048x2048")
FOUND = (0, 1)
generator = random.Random(2)


def colors(count: int) -> str:
    return "[" + ", ".join(f'"#{generator.randrange(1 << 24):06x}"' for _ in range(count)) + "]"


def layers(count: int) -> str:
    return "layers: [" + "{formula: u * v, blend: overlay, opacity: 0.3}, " * count + "]"


SOURCES = {
    "gradient": f"gradient: {{space: oklch, ease: spline, stops: {colors(8)}}}",
    "gradient along an expression": f"gradient: {{space: oklab, along: u*v, stops: {colors(8)}}}",
    "rows": f"rows: [{colors(3)}, {colors(3)}]",
    "grid": f"grid: {{space: oklab, ease: spline, colors: [{colors(3)}, {colors(3)}]}}",
    "layers": layers(3),
    "channels": "channels: {r: u, g: v, a: u * v}",
    "formula": "formula: rgb(u, v, 0.5 + 0.5 * sin(9 * u * v))",
    "image": "image: 2048x2048.png",
    "table": "table: dfg",
}


def row(bench: Bench, name: str, commands: list[Command]) -> None:
    cells = [f"{bench.medians([command], 1, FOUND)[0] * 1000:.0f}" for command in commands]
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def by_size(bench: Bench) -> None:
    def timed(name: str, arguments: Callable[[str], list[str]]) -> None:
        row(bench, name, [[bench.rampkit, *arguments(size)] for size in SIZES])

    print(f"| ms | {' | '.join(SIZES)} |\n|---|---|---|---|")
    for size in SIZES:
        for preset, name in (("jade", size), ("pearl", f"other-{size}")):
            bench.run([bench.rampkit, "bake", preset, "--size", size, "--engine", "unity",
                       "-o", f"{name}.png"])
    for name, preset in SOURCES.items():
        (bench.folder / "p.yaml").write_text(preset)
        timed(f"bake `{name}`", lambda size: ["bake", "p.yaml", "--size", size, "-o", "out/a.png"])
    for extension in ("png", "ktx2", "dds", "vtf", "tga", "tif", "exr"):
        timed(f"bake to {extension}",
              lambda size: ["bake", "jade", "--size", size, "-o", f"out/a.{extension}"])
    for command in ("preview", "import", "view"):
        timed(command, lambda size: [command, f"{size}.png", "-o", "out/"])
    for command in ("analyze", "check"):
        timed(command, lambda size: [command, f"{size}.png"])
    timed("diff", lambda size: ["diff", f"{size}.png", f"other-{size}.png"])


def by_count(bench: Bench) -> None:
    def timed(name: str, preset: Callable[[int], str], usual: int) -> None:
        for count in (usual, 10 * usual):
            (bench.folder / f"{count}.yaml").write_text(preset(count))
        row(bench, f"{usual} {name}", [[bench.rampkit, "bake", f"{count}.yaml", "-o", "out/"]
                                       for count in (usual, 10 * usual)])

    print("\n| ms | as named | ten times as many |\n|---|---|---|")
    timed("stops", lambda count: f"gradient: {{ease: spline, stops: {colors(count)}}}", 1000)
    timed("layers", layers, 20)
    timed("rows", lambda count: f"rows: [{', '.join(colors(3) for _ in range(count))}]", 100)


def by_model(bench: Bench) -> None:
    times = {}
    for file in (Path(__file__).parents[2] / "presets/models").iterdir():
        model = file.name.split(".")[0]
        command = [bench.rampkit, "preview", "jade", "--model", model, "--size", "2048",
                   "--samples", "1", "-o", "out/"]
        times[model] = bench.run(command) * 1000
    fastest, *_, slowest = sorted(times, key=lambda model: times[model])
    print(f"\npreview at 2048x2048, {len(times)} models: from {times[fastest]:.0f} ms ({fastest}) "
          f"to {times[slowest]:.0f} ms ({slowest})")


def by_files(rampkit: str) -> None:
    print("\n| ramps | bake with Unity sidecars | check |\n|---|---|---|")
    for count in (10_000, 100_000):
        with tempfile.TemporaryDirectory(prefix="rampkit-bench-") as folder:
            bench = Bench(rampkit, Path(folder))
            write_presets(bench, count)
            cells = []
            for arguments in (["bake", "presets", "-o", "ramps", "--engine", "unity"],
                              ["check", "ramps"]):
                seconds, megabytes = bench.seconds_and_megabytes([rampkit, *arguments], FOUND)
                cells.append(f"{seconds:.1f} s, {megabytes:.0f} MB")
            print(f"| {count:,} | {' | '.join(cells)} |", flush=True)


def main(program: str) -> None:
    rampkit = str(Path(program).resolve())
    with tempfile.TemporaryDirectory(prefix="rampkit-bench-") as folder:
        for survey in (by_size, by_count, by_model):
            survey(Bench(rampkit, Path(folder)))
    by_files(rampkit)


if __name__ == "__main__":
    main(sys.argv[1])
