"""Baking and previewing, beside ImageMagick."""

import random

from harness import Bench

RAMP_OPTIONS = ["-size", "256x4", "-define", "gradient:direction=East", "-depth", "8"]


def write_presets(bench: Bench, count: int) -> list[tuple[str, str]]:
    """Fills `presets/` with two-colour ramps, and returns their colours."""
    generator = random.Random(1)
    pairs = [(f"#{generator.randrange(1 << 24):06x}", f"#{generator.randrange(1 << 24):06x}")
             for _ in range(count)]
    (bench.folder / "presets").mkdir()
    for index, (first, last) in enumerate(pairs):
        (bench.folder / f"presets/{index}.yaml").write_text(f'gradient: ["{first}", "{last}"]\n')
    return pairs


def job_one_ramp(bench: Bench) -> None:
    [(first, last)] = write_presets(bench, 1)
    ours = [bench.rampkit, "bake", "presets/0.yaml", "-o", "out/ramp.png"]
    peer = ["convert", *RAMP_OPTIONS, f"gradient:{first}-{last}", "out/ramp.png"]
    bench.race("bake one 256x4 ramp", ours, [peer], goal=3, runs=101)
    bench.at_most("its peak memory", bench.peak_megabytes(ours), 20, "MB")


def job_many_presets(bench: Bench) -> None:
    ramps = [f"gradient:{first}-{last}" for first, last in write_presets(bench, 1000)]
    ours = [bench.rampkit, "bake", "presets", "-o", "out"]
    bench.race("bake 1,000 presets", ours, [["convert", *RAMP_OPTIONS, *ramps, "out/%d.png"]],
               goal=8, runs=9)
    bench.at_most("its peak memory", bench.peak_megabytes(ours), 50, "MB")


def job_large_grid(bench: Bench) -> None:
    ours = [bench.rampkit, "bake", "fake-brdf-corners", "--size", "2048", "-o", "out/grid.png"]
    sparse = ["convert", "-size", "2048x2048", "xc:", "-sparse-color", "bilinear",
              "0,0 red 2047,0 white 0,2047 black 2047,2047 blue", "-depth", "8", "out/grid.png"]
    resized = ["convert", "(", "xc:red", "xc:white", "+append", ")", "(", "xc:black", "xc:blue",
               "+append", ")", "-append", "-filter", "triangle", "-resize", "2048x2048!",
               "-depth", "8", "out/grid.png"]
    bench.race("bake a 2048x2048 four-corner PNG", ours, [sparse, resized], goal=5)
    sizes = []
    for command in (ours, sparse):
        bench.run(command)
        sizes.append((bench.folder / "out/grid.png").stat().st_size)
    bench.at_most("its file size", sizes[0] / sizes[1], 2.5, "times the peer's")
    bench.at_most("its peak memory", bench.peak_megabytes(ours), 50 + 2 * 12, "MB")


def job_largest_bakes(bench: Bench) -> None:
    for name, depth, allowed in (("png", "8", 50 + 2 * 192), ("exr", "half", 200 + 2 * 384)):
        command = [bench.rampkit, "bake", "iridescent", "--size", "8192", "--depth", depth,
                   "-o", f"out/large.{name}"]
        bench.at_most(f"peak memory, 8192x8192 {name.upper()}", bench.peak_megabytes(command),
                      allowed, "MB")


def job_preview(bench: Bench) -> None:
    bench.run([bench.rampkit, "bake", "sketch", "-o", "ramp.png"])
    ball = ["--size", "1024", "--samples", "1"]
    bench.run([bench.rampkit, "preview", "--model", "half-lambert", "--workflow", "gamma", *ball,
               "-o", "ndotl.png"])
    ours = [bench.rampkit, "preview", "ramp.png", *ball, "-o", "out/ball.png"]
    peer = ["convert", "ndotl.png", "ramp.png", "-clut", "out/ball.png"]
    bench.race("preview at 1024x1024", ours, [peer], goal=5)
